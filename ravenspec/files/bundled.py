"""Short names for the stimuli that ship in the package, wherever it is installed."""

from importlib.resources import files
from pathlib import Path

from ravenspec.findings import StrPath

_PREFIX = "bundled:"
_TESTS = {"test": ("items", "bundled-test.spec.yaml"), "further": ("further", "further.spec.yaml")}


def bundled_suite() -> Path:
    return Path(str(files("ravenspec.stimuli")))


def located(path: StrPath, *, spec: bool = False) -> Path:
    """`bundled:test` is the bundled test's items or else its `spec`, and `bundled:PATH` any file
    of the suite. Any other path is itself."""
    written = Path(path).as_posix()
    if not written.casefold().startswith(_PREFIX):
        return Path(path)
    name, _, rest = written[len(_PREFIX) :].partition("/")
    if places := _TESTS.get(name.casefold()):
        return bundled_suite() / "bundled-test" / places[spec] / rest
    return bundled_suite() / name / rest
