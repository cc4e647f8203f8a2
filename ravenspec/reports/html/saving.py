"""A page replaces an earlier report, but no other file."""

from pathlib import Path

from ravenspec.files.disk import write_atomically
from ravenspec.findings import StrPath
from ravenspec.findings.codes.files import INVALID_VALUE
from ravenspec.reports.seals import refuse_foreign, sealed

_ORIGIN = "report"


def require_room(path: StrPath, *, overwrite: bool = False) -> None:
    """Lets a long job stop before it starts, where its page could not be saved."""
    if Path(path).is_dir():
        raise INVALID_VALUE.error("this is a folder", path, fix="name an .html file")
    if not overwrite:
        refuse_foreign(Path(path), _ORIGIN)


def save_page(page: str, path: StrPath, *, overwrite: bool = False) -> None:
    require_room(path, overwrite=overwrite)
    content = sealed(page.encode(errors="backslashreplace"), _ORIGIN)
    write_atomically(path, content, overwrite=True)
