"""What the files of one folder are, and which of them belong together."""

import re
from collections.abc import Iterator
from functools import cached_property

from ravenspec.datasets.readers import keys, manifests
from ravenspec.datasets.readers.arrays import PUBLISHED_NAME, ArrayFile
from ravenspec.datasets.readers.entries import Entry, split_name
from ravenspec.datasets.readers.keys import Key, plain_name
from ravenspec.datasets.readers.reading import ItemSource, OtherFile
from ravenspec.datasets.readers.sandia import (
    ANSWERS,
    IMAGE_SUFFIXES,
    Sheets,
    has_matrix_size,
    is_copy,
)
from ravenspec.files.tables import MAX_TABLE_BYTES, TABLE_SUFFIXES, Row, lacks_header, parse_table
from ravenspec.findings import Finding, RavenspecError
from ravenspec.findings.codes import datasets as codes
from ravenspec.findings.codes.files import UNKNOWN_FORMAT

_KEY_NAME = re.compile(r"(?<![a-z])((answer)?keys?|answers|norm(s|ing))(?![a-z])", re.I)
_PACKED = (".zip", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tar.xz", ".7z", ".rar")
# Notepad and TextEdit add .txt to a name, and then hide it.
_SAVED_AS_TEXT = re.compile(r"\.(ya?ml|json|krf|meld|dgr|vcb)\.txt$", re.I)
_MANIFEST_NAME = re.compile("manifest", re.I)
# A table with one of these has a row for each response, not for each item.
_RESPONSE_COLUMNS = {"participant", "participant_id", "subject", "subject_id", "model", "choice"}


Found = ItemSource | OtherFile | Finding


class Folder:
    """`given` keys the sheets in place of any table; `inherited` does where there is no table."""

    def __init__(self, entry: Entry, given: Key | None, inherited: Key | None = None) -> None:
        self.entry = entry
        self._given = given
        self._inherited = inherited

    @cached_property
    def listing(self) -> tuple[list[str], list[str]]:
        return self.entry.listing()

    @cached_property
    def own_key(self) -> Key:
        """From every table here that is a key: where two disagree, neither is believed."""
        key, doubts = Key(), list[Finding]()
        for name in self.listing[0] if self._given is None else ():
            stem = split_name(name)[0]
            if not is_table(name) or _MANIFEST_NAME.search(stem):
                continue
            try:
                rows = key_rows(self.entry / name)
            except RavenspecError as error:
                if _KEY_NAME.fullmatch(stem) and not lacks_header(error):
                    key.faults += error.findings
                elif _KEY_NAME.search(stem) or not lacks_header(error):
                    doubts += error.findings
            else:
                if self._is_key(stem, rows):
                    key.add(self.entry / name, rows)
        # Sheets left without a key were probably meant to have one of the unreadable tables.
        if doubts and not key.paths and self._holds_sheets:
            key.faults += doubts
        return key

    @property
    def key(self) -> Key:
        if self.own_key.paths or self.own_key.faults:
            return self.own_key
        return self._given or self._inherited or self.own_key

    @cached_property
    def _sheets_key(self) -> Key:
        """A table further up that names no sheet here is the key of some other set."""
        key = self.key
        if key is not self._inherited or key is self._given:
            return key
        return key if any(plain_name(stem) in key.rows for stem in self._images) else Key()

    def sources(self, entry: Entry, *, named: bool) -> Iterator[Found]:
        """The items that one of its files stands for."""
        if entry.suffix == ".npz":
            yield ArrayFile(entry, _partner(entry, ".xml"), named)
        elif entry.suffix == ".xml" and (arrays := _partner(entry, ".npz")):
            if named:
                yield ArrayFile(arrays, entry, named)
        elif entry.suffix == ".xml" and PUBLISHED_NAME.fullmatch(entry.stem):
            yield codes.MISSING_FILE.finding(f"there is no {entry.stem}.npz beside it", str(entry))
        elif entry.suffix in IMAGE_SUFFIXES:
            yield from self._sheets(entry, named)
        elif is_table(entry.name):
            yield from self._manifest(entry, named)
        elif entry.name.lower().endswith(_PACKED):
            code = UNKNOWN_FORMAT if named else codes.UNCHECKED_FILE
            message = "only zip archives are opened, and none within another"
            yield code.finding(message, str(entry), fix="unpack it")
        elif not named and _SAVED_AS_TEXT.search(entry.name):
            message = "its name ends in .txt, so it was not read"
            yield codes.UNCHECKED_FILE.finding(message, str(entry), fix="take .txt off its name")
        elif entry.suffix != ".xml" or named:
            # Late, as documents bring libraries that take as long to load as all else together.
            from ravenspec.datasets.readers.documents import DocumentFile
            from ravenspec.files.documents import DOCUMENT_SUFFIXES

            yield (DocumentFile if entry.suffix in DOCUMENT_SUFFIXES else OtherFile)(entry, named)

    @cached_property
    def _images(self) -> dict[str, str]:
        """File names by stem, in any letter case; a PNG is preferred to a lossy copy."""
        names = (name for name in self.listing[0] if split_name(name)[1] in IMAGE_SUFFIXES)
        ordered = sorted(names, key=lambda name: split_name(name)[1] == ".png")
        return {split_name(name)[0].casefold(): name for name in ordered}

    @cached_property
    def _holds_sheets(self) -> bool:
        return any(stem.endswith(ANSWERS.casefold()) for stem in self._images)

    def _sheets(self, entry: Entry, named: bool) -> Iterator[Found]:
        stem = entry.stem.casefold().removesuffix(ANSWERS.casefold())
        is_answers = stem != entry.stem.casefold()
        partner = self._images.get(stem if is_answers else stem + ANSWERS.casefold())
        if partner is None:
            if named or is_answers or self._is_lone_matrix(entry):
                wanted = entry.stem[: -len(ANSWERS)] if is_answers else entry.stem + ANSWERS
                self._sheets_key.used.add(plain_name(stem))
                message = f"there is no {wanted}{entry.suffix} beside this sheet"
                yield codes.MISSING_FILE.finding(message, str(entry))
        elif named or (not is_answers and self._images[stem] == entry.name):
            other = entry.parent / partner
            matrix, answers = (other, entry) if is_answers else (entry, other)
            yield Sheets(matrix, answers, self._sheets_key.look_up(answers, is_copy))
        elif not is_answers and split_name(self._images[stem])[0] != entry.stem:
            message = f"its name differs from {self._images[stem]} only in letter case"
            yield codes.UNCHECKED_FILE.finding(message, str(entry), fix="rename its two sheets")

    def _is_lone_matrix(self, entry: Entry) -> bool:
        if plain_name(entry.stem) in self.key.rows:
            return True
        return self._holds_sheets and has_matrix_size(entry)

    def _is_key(self, stem: str, rows: list[Row]) -> bool:
        columns = set(rows[0].cells) if rows else set()
        if columns & {*_RESPONSE_COLUMNS, "option_1"}:
            return False
        return bool(self._holds_sheets or _KEY_NAME.search(stem) or columns & set(keys.PROPORTION))

    def _manifest(self, entry: Entry, named: bool) -> Iterator[Found]:
        try:
            data = entry.read(MAX_TABLE_BYTES)
            rows = parse_table(data, str(entry), manifests.REQUIRED, manifests.OPTIONAL)
        except RavenspecError as error:
            if _MANIFEST_NAME.fullmatch(entry.stem) or (named and not lacks_header(error)):
                raise
            yield OtherFile(entry, named)
        else:
            if not rows:
                yield codes.NOTHING_TO_VALIDATE.finding("the manifest has no rows", str(entry))
            yield from manifests.manifest_rows(entry, rows)


def is_table(name: str) -> bool:
    """Excel saves tab-separated text as .txt, which only its name tells from a note."""
    stem, suffix = split_name(name)
    is_titled = _KEY_NAME.fullmatch(stem) or _MANIFEST_NAME.fullmatch(stem)
    return suffix in TABLE_SUFFIXES or bool(suffix == ".txt" and is_titled)


def key_rows(entry: Entry) -> list[Row]:
    required, optional = {**keys.NAME, **keys.ANSWER}, {**keys.STRUCTURE, **keys.PROPORTION}
    return parse_table(entry.read(MAX_TABLE_BYTES), str(entry), required, optional)


def _partner(entry: Entry, suffix: str) -> Entry | None:
    spellings = (entry.parent / (entry.stem + each) for each in (suffix, suffix.upper()))
    return next((partner for partner in spellings if partner.is_file()), None)
