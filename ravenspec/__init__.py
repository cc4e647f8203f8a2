"""Declarative stimuli, schemas and a reference engine for models of analogy."""

import lazy_loader

__version__ = "0.3.0"

# The public names are listed in __init__.pyi, and each is imported when first used.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
