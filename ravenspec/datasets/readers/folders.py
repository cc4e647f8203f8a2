"""What the files of one folder are, and which of them belong together."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from ravenspec.datasets.index import IMAGE_SUFFIXES, plain_name
from ravenspec.datasets.readers import keys, layouts
from ravenspec.datasets.readers.arrays import PUBLISHED_NAME, ArrayFile
from ravenspec.datasets.readers.entries import Entry, split_name
from ravenspec.datasets.readers.keys import Claimant, Key, Keyed, KeyRow
from ravenspec.datasets.readers.layouts import PictureGroup
from ravenspec.datasets.readers.manifests import ManifestRow, read_manifest
from ravenspec.datasets.readers.oddity_folders import OddityFolder, numbered_drawings
from ravenspec.datasets.readers.pictures import OUTPUTS, PictureFiles, is_copy, is_drawn_by
from ravenspec.datasets.readers.reading import ItemSource, OtherFile
from ravenspec.datasets.readers.used_pictures import UsedPictures
from ravenspec.files.tables import MAX_TABLE_BYTES, TABLE_SUFFIXES, Row, lacks_header, parse_table
from ravenspec.findings import Finding, RavenspecError
from ravenspec.findings.codes import datasets as codes
from ravenspec.findings.codes.files import UNKNOWN_FORMAT

_KEY_NAME = re.compile(r"(?<![a-z])((answer)?keys?|answers|norm(s|ing))(?![a-z])", re.I)
_PACKED = (".zip", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tar.xz", ".7z", ".rar")
# Notepad and TextEdit add .txt to a name, and then hide it.
_SAVED_AS_TEXT = re.compile(r"\.(ya?ml|json|krf|meld|dgr|vcb)\.txt$", re.I)
_ANSWER_FILE = re.compile(r"(problem|correct)?[ _-]?(answer|solution)\.txt", re.I)
_KBAI_NAME = re.compile(r"(basic|challenge|test|raven'?s) problem ([a-e])-\d+", re.I)
_MANIFEST_NAME = re.compile("manifest", re.I)
# A table with one of these has a row for each response, not for each item.
_RESPONSE_COLUMNS = {"participant", "participant_id", "subject", "subject_id", "model", "choice"}


Found = ItemSource | OtherFile | Finding


class Folder:
    """`given` keys the pictures in place of any table; `inherited` does where there is no table."""

    def __init__(
        self, entry: Entry, used: UsedPictures, given: Key | None, inherited: Key | None = None
    ) -> None:
        self.entry = entry
        self._used = used
        self._given = given
        self._inherited = inherited
        self._manifests: dict[str, list[ManifestRow] | RavenspecError] = {}

    @cached_property
    def listing(self) -> tuple[list[str], list[str]]:
        return self.entry.listing()

    def scan(self, only: Entry | None = None) -> None:
        """Notes which pictures its files use, and which rows of a key its pictures."""
        names = [only.name] if only else self.listing[0]
        for name in names:
            rows = self._manifest(name) if is_table(name) else None
            if isinstance(rows, list):
                self._used.add(file for row in rows for file in row.files)
        if any(name.lower().endswith((".yaml", ".yml", ".json")) for name in names):
            self._used.add_documents(self.entry, only)
        if any(name.lower().endswith((".npz", ".yaml", ".yml", ".json")) for name in names):
            self._used.has_stimuli = True
        pictures = [name for name in names if name.lower().endswith(IMAGE_SUFFIXES)]
        groups = {id(group): group for name in pictures for group in self._groups.get(name, ())}
        for group in groups.values():
            item, key = self._claimant(group), self._pictures_key
            is_keyed = plain_name(item.name) in key.rows
            if group.options or (is_keyed and not self._shows_again(group, are_sources_here=True)):
                key.expect(item)
                self._used.has_stimuli = True

    def forget_listing(self) -> None:
        """So that a million names are not kept while other folders are walked."""
        vars(self).pop("listing", None)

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
                if self._is_key(name, rows):
                    key.add(self.entry / name, rows)
        # Pictures left without a key were probably meant to have one of the unreadable tables.
        if doubts and not key.paths and self._pictures:
            named = [each for each in doubts if _KEY_NAME.search(str(each.path).rpartition("/")[2])]
            key.faults += doubts if self._holds_sheets else named
        return key

    @property
    def key(self) -> Key:
        if self.own_key.paths or self.own_key.faults:
            return self.own_key
        return self._given or self._inherited or self.own_key

    @cached_property
    def _pictures_key(self) -> Key:
        """A table further up that names no item here is the key of some other set."""
        key = self.key
        if key is not self._inherited or key is self._given:
            return key
        items = (self._claimant(group) for each in self._groups.values() for group in each)
        return key if any(plain_name(item.name) in key.rows for item in items) else Key()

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
            yield from self._items(entry, named)
        elif entry.suffix == ".svg" and not named and (self._trial or entry in self._used):
            if (trial := self._trial) and entry == trial.files[0]:
                keyed = self.key.look_up(trial, is_copy)
                yield OddityFolder(self.entry, trial.name, trial.files, keyed)
        elif is_table(entry.name):
            yield from self._rows(entry, named)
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
    def _pictures(self) -> dict[str, str]:
        """File names by stem, in any letter case; a PNG is preferred to a lossy copy."""
        names = (name for name in self.listing[0] if name.lower().endswith(IMAGE_SUFFIXES))
        ordered = sorted(names, key=lambda name: split_name(name)[1] == ".png")
        return {split_name(name)[0].casefold(): name for name in ordered}

    @cached_property
    def _trial(self) -> Claimant | None:
        """The oddity trial that its drawings make, if they make one."""
        files = tuple(self.entry / name for name in numbered_drawings(self.listing[0]))
        folder = self.entry.resolved()
        if files and plain_name(folder.name) in self.key.rows and files[0] not in self._used:
            return Claimant(folder.name, folder.parent, files)
        return None

    @cached_property
    def _holds_sheets(self) -> bool:
        return any(map(layouts.is_sheet, self._pictures))

    @cached_property
    def _groups(self) -> dict[str, list[PictureGroup]]:
        """By the name of each picture that is part of them."""
        by_file: dict[str, list[PictureGroup]] = {}
        for group in layouts.groups(self._pictures, lambda stem: plain_name(stem) in self.key.rows):
            for file in group.files:
                by_file.setdefault(file, []).append(group)
        return by_file

    def _items(self, entry: Entry, named: bool) -> Iterator[Found]:
        if not named and entry in self._used:
            return
        if entry.name not in self._groups:
            yield from self._rival(entry, named)
        for group in self._groups.get(entry.name, ()):
            if not named and any(self.entry / file in self._used for file in group.files):
                message = "it was left out, though a manifest or an item lists others of its name"
                yield codes.UNCHECKED_FILE.finding(message, str(entry), fix="list it, or remove it")
            elif named or (
                entry.name == group.files[0]
                and not self._shows_again(group, are_sources_here=self._used.has_stimuli)
            ):
                yield self._item(group, named)

    def _rival(self, entry: Entry, named: bool) -> Iterator[Found]:
        """A picture with the stem of another. If it is named, it is read in the other's place."""
        preferred = self._pictures.get(entry.stem.casefold())
        if named:
            view = Folder(self.entry, self._used, self._given)
            view.own_key = self.own_key
            same = [name for name in self.listing[0] if name.lower().endswith(entry.suffix)]
            stems = {split_name(name)[0].casefold(): name for name in (*same, entry.name)}
            view._pictures = self._pictures | stems
            yield from view._items(entry, named)
        else:
            message = f"it was left out, as {preferred} has the same name and was read"
            yield codes.UNCHECKED_FILE.finding(message, str(entry), fix="rename or remove one")

    def _shows_again(self, group: PictureGroup, *, are_sources_here: bool) -> bool:
        """Whether a lone picture only shows what other files hold, as our own drawings do."""
        if len(group.files) > 1:
            return False
        if group.missing:
            return is_drawn_by(self.entry / group.files[0], OUTPUTS)
        name = plain_name(group.name)
        if self._has_own_item and name == plain_name(self.entry.resolved().name):
            return True
        may_be_ours = are_sources_here or name.endswith("-cut")
        is_ours = may_be_ours and is_drawn_by(self.entry / group.files[0], "ravenspec")
        return is_ours and name not in self.own_key.rows

    @cached_property
    def _has_own_item(self) -> bool:
        return any(not group.name for each in self._groups.values() for group in each)

    def _claimant(self, group: PictureGroup) -> Claimant:
        files = tuple(self.entry / file for file in group.files)
        if group.name:
            return Claimant(group.name, self.entry, files)
        folder = self.entry.resolved()
        return Claimant(folder.name.removesuffix(".zip"), folder.parent, files)

    def _item(self, group: PictureGroup, named: bool) -> Found:
        item, key = self._claimant(group), self._pictures_key
        is_keyed = plain_name(item.name) in key.rows
        if group.missing:
            key.used.add(plain_name(item.name))
            message = f"`{item.name}` lacks the picture of {group.missing}"
            return codes.MISSING_FILE.finding(message, str(item.files[0]))
        keyed = key.look_up(item, is_copy) if group.options or is_keyed else Keyed(bool(key.paths))
        if group.answer:
            row = Row(str(item.files[-1]), 1, {"name": item.name, "answer": str(group.answer)})
            keyed = Keyed(True, (*keyed.rows, KeyRow(row)), keyed.conflict)
        tags, answer_file = dict(group.tags), None
        if not group.name:
            answer_file = next(filter(_ANSWER_FILE.fullmatch, self.listing[0]), None)
            if kbai := _KBAI_NAME.fullmatch(item.name):
                tags |= {"set": kbai[2].upper(), "kind": kbai[1].casefold()}
        given = len(group.context)
        return PictureFiles(
            item.name,
            item.files[:given],
            item.files[given:],
            keyed,
            tags,
            None if group.name else self.entry,
            self.entry / answer_file if answer_file else None,
            named or is_keyed,
        )

    def _is_key(self, name: str, rows: list[Row]) -> bool:
        columns = set(rows[0].cells) if rows else set()
        if columns & _RESPONSE_COLUMNS or isinstance(self._manifest(name), list):
            return False
        if self._holds_sheets or _KEY_NAME.search(name) or columns & set(keys.PROPORTION):
            return True
        return not self._names_nearby.isdisjoint(plain_name(keys.named(row)) for row in rows)

    @cached_property
    def _names_nearby(self) -> set[str]:
        """Of the pictures and folders here and one level down."""
        names = [*self._pictures.values(), *self.listing[1]]
        for name in self.listing[1]:
            with suppress(RavenspecError):
                files, folders = (self.entry / name).listing()
                names += [*folders, *(f for f in files if f.lower().endswith(IMAGE_SUFFIXES))]
        return set(map(plain_name, names))

    def _manifest(self, name: str) -> list[ManifestRow] | RavenspecError:
        if name not in self._manifests:
            try:
                self._manifests[name] = read_manifest(self.entry / name)
            except RavenspecError as error:
                self._manifests[name] = error
        return self._manifests[name]

    def _rows(self, entry: Entry, named: bool) -> Iterator[Found]:
        rows = self._manifest(entry.name)
        if isinstance(rows, RavenspecError):
            if _MANIFEST_NAME.fullmatch(entry.stem) or (named and not lacks_header(rows)):
                raise rows
            yield OtherFile(entry, named)
        else:
            if not rows:
                yield codes.NOTHING_TO_VALIDATE.finding("the manifest has no rows", str(entry))
            yield from rows[0].row.warnings if rows else ()
            yield from rows


def is_table(name: str) -> bool:
    """Excel saves tab-separated text as .txt, which only its name tells from a note."""
    stem, suffix = split_name(name)
    is_titled = _KEY_NAME.fullmatch(stem) or _MANIFEST_NAME.fullmatch(stem)
    return suffix in TABLE_SUFFIXES or bool(suffix == ".txt" and is_titled)


def key_rows(entry: Entry) -> list[Row]:
    required = {**keys.NAME, **keys.ANSWER}
    return parse_table(entry.read(MAX_TABLE_BYTES), str(entry), required, keys.OPTIONAL)


def _partner(entry: Entry, suffix: str) -> Entry | None:
    spellings = (entry.parent / (entry.stem + each) for each in (suffix, suffix.upper()))
    return next((partner for partner in spellings if partner.is_file()), None)
