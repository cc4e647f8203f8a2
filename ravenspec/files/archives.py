"""Zip containers (archives, .npz, .xlsx), opened only if they unpack within a limit."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from ravenspec.files.disk import MEGABYTE, decode, encoding_of
from ravenspec.findings import RavenspecError, StrPath
from ravenspec.findings.codes import files as codes

_SAYS_UTF_8 = 0x800


@contextmanager
def decoding(kind: str, path: StrPath) -> Iterator[None]:
    """Reports a decoder's failure as a finding; on damaged bytes they raise errors of any class."""
    try:
        yield
    except RavenspecError:
        raise
    except MemoryError as error:
        raise codes.SYSTEM_REFUSED.error(f"the memory ran out on this {kind}", path) from error
    except Exception as error:
        reason = str(error).split("\n")[0][:120] or type(error).__name__
        raise codes.DAMAGED_FILE.error(f"not a readable {kind}: {reason}", path) from error


def saved_name(member: zipfile.ZipInfo) -> str:
    """macOS and Linux write names in UTF-8 without saying so, and Windows in its DOS code page."""
    if member.flag_bits & _SAYS_UTF_8 or member.filename.isascii():
        return member.filename
    name = member.filename.encode("cp437")
    return decode(name, encoding=encoding_of(name, "cp850"))


def open_zip(content: bytes | StrPath, path: StrPath, limit: int) -> zipfile.ZipFile:
    """Call it under `decoding`."""
    archive = zipfile.ZipFile(io.BytesIO(content) if isinstance(content, bytes) else content)
    members = archive.infolist()
    if (unpacked := sum(member.file_size for member in members)) > limit:
        archive.close()
        raise codes.LIMIT_EXCEEDED.error(
            f"it unpacks to {unpacked / MEGABYTE:,.0f} MB, "
            f"past its limit of {limit / MEGABYTE:,.0f} MB",
            path,
        )
    # zipfile unpacks other methods without bound, whatever size the member declares.
    if {member.compress_type for member in members} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
        archive.close()
        raise codes.UNKNOWN_FORMAT.error(
            "it is packed by a method other than deflate", path, fix="unpack it first"
        )
    return archive
