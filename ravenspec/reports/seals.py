"""A mark by which a page or a drawing is known as ravenspec's own work, unchanged since.

Such a file can be made again without asking. Any other is the user's.
"""

import struct
import zlib
from pathlib import Path

from ravenspec.files.disk import MEGABYTE, read_bytes, refuse_existing
from ravenspec.findings import RavenspecError
from ravenspec.models.digests import digest

_PNG = b"\x89PNG"
_PNG_END = 12
_LARGEST = 200 * MEGABYTE


def sealed(content: bytes, origin: str) -> bytes:
    """A PNG, PDF, SVG or HTML file, with a hash of itself and of what it was made from."""
    end = len(content) - _ending(content)
    return content[:end] + _seal(content, origin) + content[end:]


def refuse_foreign(path: Path, origin: str) -> None:
    """Raises where a file is there, unless it is just as it was sealed for `origin`."""
    if not (path.is_file() and _is_sealed(path, origin)):
        fix = "it was made from something else, or edited: choose another --out, or pass --force"
        refuse_existing([path], fix)


def _is_sealed(path: Path, origin: str) -> bool:
    try:
        data = read_bytes(path, _LARGEST)
    except RavenspecError:
        return False
    end = len(data) - _ending(data)
    start = end - len(_seal(data[: len(_PNG)], origin))
    return start > 0 and sealed(data[:start] + data[end:], origin) == data


def _ending(content: bytes) -> int:
    return _PNG_END if content.startswith(_PNG) else 0


def _seal(content: bytes, origin: str) -> bytes:
    words = f"ravenspec {digest(origin, content)[:32]}".encode()
    if content.startswith(b"%PDF"):
        return b"%% %b\n" % words
    if not content.startswith(_PNG):
        return b"<!-- %b -->\n" % words
    text = b"Software\0" + words
    chunk = b"tEXt" + text
    return struct.pack(">I", len(text)) + chunk + struct.pack(">I", zlib.crc32(chunk))
