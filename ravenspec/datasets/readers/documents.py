"""Our own documents, told from the other YAML and JSON files that a folder may hold."""

import re
from dataclasses import dataclass
from typing import get_args

from ravenspec.datasets.readers.entries import Entry, stamps
from ravenspec.datasets.readers.reading import LoadedItem, OtherFile
from ravenspec.files.disk import MEGABYTE
from ravenspec.files.documents import declared_format, declared_kind, parse_source, size_limit
from ravenspec.files.source import Source, plain_key
from ravenspec.findings import did_you_mean
from ravenspec.findings.codes import datasets as codes
from ravenspec.items.document import ItemDocument
from ravenspec.items.item import ITEM_KINDS
from ravenspec.items.loading import item_from_source
from ravenspec.items.puzzle import Form
from ravenspec.pictures.images import MAX_IMAGE_BYTES

_FORMAT = r"[a-z][a-z_-]*/\d+"
# Looked for in the bytes, so that a document of ours is known even where it does not parse.
_SIGNS = re.compile(
    rb"(?i)\bf[ormat]{3,6}[^\w\n]{1,12}(%b(?![\w./])|matrix-item)" % _FORMAT.encode()
    + rb"|(?m:^[^\w\s]{0,3}(matrix|analogy) *:)|\"matrix\" *:"
)


@dataclass(frozen=True, slots=True)
class DocumentFile:
    entry: Entry
    named: bool = False
    """Whether it was asked for by name, rather than met in a folder."""

    def read(self) -> LoadedItem | OtherFile | None:
        before = stamps(self.entry)
        source = self._parse()
        if source is None:
            return None
        if not _is_item(source):
            return OtherFile(self.entry, self.named, declared_format(source) or "")

        def read_image(name: str) -> bytes:
            image = self.entry.parent / name
            before.update(stamps(image))
            return image.read(MAX_IMAGE_BYTES)

        item = item_from_source(source, read=read_image)
        return LoadedItem(item, before, pointer=source.finding, warnings=source.warnings)

    def _parse(self) -> Source | None:
        """None where the file is not one of ours."""
        path = str(self.entry)
        if not self.named:
            head = self.entry.head(MEGABYTE).replace(b"\0", b"")
            if not head.strip():
                raise codes.UNCHECKED_FILE.error("the file is empty", path)
            if not _SIGNS.search(head):
                return None
        source = parse_source(self.entry.read(size_limit(path)), path)
        return source if self.named or _is_ours(source) else None


def _is_item(source: Source) -> bool:
    """Whether it is meant as an item, even with its `format` missing or misspelt."""
    declared = declared_format(source)
    if declared is None:
        return _has_item_keys(source)
    wanted = ItemDocument.format_name()
    return declared_kind(source) in ITEM_KINDS or (
        _has_item_keys(source) and did_you_mean(declared, [wanted]) is not None
    )


def _is_ours(source: Source) -> bool:
    if not isinstance(source.data, dict):
        return False
    return _is_item(source) or any(
        re.fullmatch(_FORMAT, str(value).strip(), re.I) and did_you_mean(key, ["format"])
        for key, value in source.data.items()
        if isinstance(value, str)
    )


def _has_item_keys(source: Source) -> bool:
    keys = set(map(plain_key, source.data)) if isinstance(source.data, dict) else set()
    return not keys.isdisjoint(("options", "answer")) and not keys.isdisjoint(get_args(Form))
