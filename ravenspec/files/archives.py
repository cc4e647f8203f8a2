"""Zip containers (archives, .npz, .xlsx), opened only if they unpack within a limit."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from ravenspec.files.disk import MEGABYTE
from ravenspec.findings import RavenspecError, StrPath
from ravenspec.findings.codes import files as codes


@contextmanager
def decoding(kind: str, path: StrPath) -> Iterator[None]:
    """Reports a decoder's failure as a finding; on damaged bytes they raise errors of any class."""
    try:
        yield
    except RavenspecError:
        raise
    except Exception as error:
        reason = str(error).split("\n")[0][:120] or type(error).__name__
        raise codes.DAMAGED_FILE.error(f"not a readable {kind}: {reason}", path) from error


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
