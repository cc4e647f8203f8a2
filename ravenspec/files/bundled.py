"""The stimuli that ship in the package, wherever it is installed."""

import json
from importlib.resources import files
from pathlib import Path
from zlib import crc32

from ravenspec.files.source import Source
from ravenspec.findings import StrPath

_PREFIX = "bundled:"
_TESTS = {"test": ("items", "bundled-test.spec.yaml"), "further": ("further", "further.spec.yaml")}
_PARSED = Path(__file__).with_name("parsed.json")
_ALWAYS_READ = (
    "catalogues/standard.yaml",
    "catalogues/text.yaml",
    "pictures/shapes.yaml",
    "relations/cogsketch.yaml",
    "relations/standard.yaml",
)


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


def bundled_source(name: str) -> Source:
    """YAML is slow to parse, so the files that every run needs also ship as JSON."""
    path = bundled_suite() / name
    copy = json.loads(_PARSED.read_bytes()).get(name) if name in _ALWAYS_READ else None
    if copy and copy["checksum"] == _checksum(path):
        return Source(str(path), copy["data"], lambda: _parsed(path).locate())
    return _parsed(path)


def parsed_copies() -> str:
    """What scripts/regenerate.py writes to parsed.json."""
    paths = {name: bundled_suite() / name for name in _ALWAYS_READ}
    copies = {
        name: {"checksum": _checksum(at), "data": _parsed(at).data} for name, at in paths.items()
    }
    return json.dumps(copies) + "\n"


def _parsed(path: Path) -> Source:
    from ravenspec.files.documents import read_source

    return read_source(path)


def _checksum(path: Path) -> int:
    return crc32(path.read_text(encoding="utf-8").encode())
