"""Bytes and text to and from disk: bounded on the way in, atomic on the way out."""

import os
import re
import uuid
from collections.abc import Container, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from ravenspec.findings import Finding, StrPath
from ravenspec.findings.codes import files as codes

MEGABYTE = 1_000_000

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


def bundled_name(name_or_path: StrPath, names: Container[str]) -> str | None:
    """Which of `names` is meant, in any letter case. A `Path` always means a file."""
    name = name_or_path.casefold() if isinstance(name_or_path, str) else None
    return name if name in names else None


def read_bytes(path: StrPath, limit: int) -> bytes:
    try:
        with Path(path).open("rb") as stream:
            size = os.fstat(stream.fileno()).st_size
            # A pipe has no size, so the read is bounded as well.
            data = b"" if size > limit else stream.read(size or limit + 1)
    except (OSError, ValueError) as error:
        raise codes.UNREADABLE_FILE.error(f"cannot read it: {_reason(error)}", path) from error
    if max(size, len(data)) > limit:
        raise codes.LIMIT_EXCEEDED.error(
            f"the file is larger than the limit of {limit / MEGABYTE:g} MB", path
        )
    return data


def encoding_of(data: bytes, legacy: str = "cp1252") -> str:
    """One of Unicode's, or else the `legacy` code page."""
    import chardet

    # Among so few encodings the choice follows from which are valid, however short the text.
    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=(*_UNICODE, legacy),
        no_match_encoding=None,
    )
    # It names none for text with control characters.
    return found["encoding"] or "utf-8"


def decode(data: bytes, path: StrPath | None = None, *, encoding: str | None = None) -> str:
    """With every line ending as a newline, and without the Ctrl-Z that ends a file of DOS."""
    encoding = encoding or encoding_of(data)
    try:
        text = data.decode(encoding).removesuffix("\x1a")
    except UnicodeDecodeError as error:
        before = error.object[: error.start]
        raise codes.BAD_ENCODING.error(
            f"byte 0x{error.object[error.start]:02x} is not {encoding.upper()} text",
            path,
            before.count(b"\n") + 1,
            len(before) - before.rfind(b"\n"),
            fix="save the file in the UTF-8 encoding",
        ) from error
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decode_and_warn(data: bytes, path: StrPath) -> tuple[str, tuple[Finding, ...]]:
    """With a warning where the encoding had to be assumed, which quotes a word that shows it."""
    text = decode(data, path, encoding=(encoding := encoding_of(data)))
    is_sure = encoding.casefold().startswith(("utf", "ascii"))
    if is_sure or not (found := re.search(r"\w{0,20}[^\0-\x7f]+\w{0,20}", text)):
        return text, ()
    message = f"it is not UTF-8, and was read as Windows-1252, which gives `{found[0][:40]}`"
    line, fix = text.count("\n", 0, found.start()) + 1, "if that is garbled, save the file as UTF-8"
    return text, (codes.ASSUMED_ENCODING.finding(message, path, line, fix=fix),)


def read_text(path: StrPath, limit: int) -> str:
    return decode(read_bytes(path, limit), path)


def refuse_existing(
    paths: Iterable[StrPath], fix: str = "choose another name, or pass --force"
) -> None:
    """Lets a job that writes several files stop before it has written any."""
    for path in paths:
        if os.path.lexists(path):
            raise codes.FILE_EXISTS.error("it already exists", path, fix=fix)


def write_atomically(path: StrPath, content: str | bytes, *, overwrite: bool = False) -> None:
    """Readers see the old file or the whole new one, whenever the writer is stopped."""
    if not overwrite:
        refuse_existing([path])
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{uuid.uuid4().hex}.tmp"
    try:
        if target.exists() and not target.is_file():
            raise codes.UNWRITABLE_FILE.error("it is a folder, a device or a pipe", path)
        target.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        draft.replace(target)
    except OSError as error:
        raise codes.UNWRITABLE_FILE.error(f"cannot write it: {_reason(error)}", path) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def write_files(files: Mapping[Path, str | bytes], *, overwrite: bool = False) -> list[Path]:
    """None is written if any is in the way."""
    if not overwrite:
        refuse_existing(files)
    for path, content in files.items():
        write_atomically(path, content, overwrite=True)
    return list(files)


@contextmanager
def locked(path: StrPath) -> Iterator[None]:
    """Waits for others who have the file locked, so that what is read is what gets replaced."""
    from filelock import FileLock

    target = Path(os.path.realpath(path))
    lock = FileLock(target.with_name(f".{target.name}.lock"))
    try:
        lock.acquire()
    except OSError as error:
        raise codes.UNWRITABLE_FILE.error(f"cannot write it: {_reason(error)}", path) from error
    try:
        yield
    finally:
        lock.release()


def _reason(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
