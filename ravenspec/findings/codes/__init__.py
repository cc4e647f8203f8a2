"""The catalogue of finding codes, one module to a subject."""

import pkgutil
from importlib import import_module

from ravenspec.findings import Code


def catalogue() -> dict[str, list[Code]]:
    """Every code, under the title of its subject."""
    modules = (
        import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__)
    )
    return {
        str(module.__doc__).rstrip("."): [
            value for value in vars(module).values() if isinstance(value, Code)
        ]
        for module in modules
    }
