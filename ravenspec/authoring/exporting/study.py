"""A study: a folder that shows the items to people, and beside it the table that scores them."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar, Protocol

from ravenspec.authoring.exporting.scoring import ScoredItem, format_scoring, item_id
from ravenspec.datasets.readers.keys import plain_name
from ravenspec.datasets.readers.walk import Paths, as_paths, read_items
from ravenspec.files.disk import refuse_existing, write_atomically
from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.findings.codes.authoring import NO_STIMULUS, STRAY_FILE, UNSCORABLE_ITEM
from ravenspec.findings.codes.datasets import ANSWER_GUESSABLE, UNBALANCED_ANSWERS
from ravenspec.matrices.matrix import MatrixItem, Puzzle
from ravenspec.pictures.images import Pixels, encode_png
from ravenspec.validation import validate

_GIVEAWAYS = (ANSWER_GUESSABLE.name, UNBALANCED_ANSWERS.name)


@dataclass(frozen=True, slots=True)
class Shown:
    """One item of a study."""

    scored: ScoredItem
    side: int
    path: str

    @property
    def image(self) -> str:
        """Relative to the study's folder."""
        return f"images/{self.scored.item_id}.png"


class Platform(Protocol):
    """A program that runs experiments."""

    is_published: ClassVar[bool]
    """Whether participants can read the whole folder."""

    def picture(self, puzzle: Puzzle) -> Pixels:
        """The image of one item."""

    def files(self, items: Sequence[Shown]) -> Mapping[str, str | bytes]:
        """All else in the folder, by relative path."""


@dataclass(frozen=True, slots=True)
class Study:
    folder: Path
    scoring: Path
    items: int
    warnings: tuple[Finding, ...]


def export(
    paths: Paths,
    out: StrPath,
    platform: Platform,
    *,
    key: StrPath | None = None,
    ignore: Iterable[str] = (),
    overwrite: bool = False,
) -> Study:
    """Writes the matrix items under `paths` into the folder `out`, and OUT.scoring.csv beside it.

    Nothing is written if an item has no answer, or an error whose code is not in `ignore`.
    """
    given, folder = as_paths(paths), Path(out)
    scoring = _beside(folder)
    findings: list[Finding] = []
    items = _told_apart(list(_shown(given, key, findings)))
    if not items and not _errors(findings):
        raise NO_STIMULUS.error("no matrix item is here", given[0] if given else None)
    findings += [*_confusable(items), *_faults(given, key, ignore, items)]
    if errors := _errors(findings):
        raise RavenspecError(*errors)
    files = {folder / name: content for name, content in platform.files(items).items()}
    files[scoring] = format_scoring(each.scored for each in items)
    images = {each.scored.item_id: folder / each.image for each in items}
    if not overwrite:
        refuse_existing([*files, *images.values()])
    # The items are read again, so that memory never holds all their pixels.
    for item in read_items(given, key=key):
        if isinstance(item, MatrixItem) and (path := images.pop(item_id(item.puzzle), None)):
            write_atomically(path, encode_png(platform.picture(item.puzzle)), overwrite=True)
    if images:
        raise UNSCORABLE_ITEM.error("an item changed while it was being exported", given[0])
    for path, content in files.items():
        write_atomically(path, content, overwrite=True)
    if platform.is_published:
        findings += _strays(folder, [*files, *(folder / each.image for each in items)])
    return Study(folder, scoring, len(items), tuple(dict.fromkeys(findings)))


def _beside(folder: Path) -> Path:
    """Outside the folder, so that uploading the one never publishes the other."""
    named = folder if folder.name not in ("", os.pardir) else folder.resolve()
    return Path(f"{named}.scoring.csv")


def _strays(folder: Path, written: Iterable[Path]) -> Iterator[Finding]:
    """Such as the items themselves, or the answers of an earlier export to PsychoPy."""
    own = {each for path in written for each in (path, *path.parents)}
    if others := sorted(p.name for p in folder.glob("[!.]*") if p not in own):
        listed = ", ".join(others[:5]) + ", ..." * bool(others[5:])
        yield STRAY_FILE.finding(f"publishing it would also publish {listed}", folder)


def _errors(findings: Iterable[Finding]) -> list[Finding]:
    return [each for each in dict.fromkeys(findings) if each.severity == "error"]


def _shown(paths: list[Path], key: StrPath | None, findings: list[Finding]) -> Iterator[Shown]:
    for item in read_items(paths, key=key):
        if isinstance(item, Finding):
            findings.append(item)
        elif item.answer is None:
            findings.append(UNSCORABLE_ITEM.finding(f"`{item.name}` has no answer", item.path))
        else:
            puzzle = item.puzzle
            facts = item.name, item.structure or "", len(puzzle.options), item.answer
            yield Shown(ScoredItem(item_id(puzzle), *facts), puzzle.side, str(item.path))


def _told_apart(items: list[Shown]) -> list[Shown]:
    """A spec pairs norms with items by name and, where that is shared, by folder."""
    uses = Counter(plain_name(each.scored.name) for each in items)

    def with_folder(item: Shown) -> Shown:
        name = f"{Path(item.path).absolute().parent.name}/{item.scored.name}"
        return replace(item, scored=replace(item.scored, name=name))

    return [with_folder(i) if uses[plain_name(i.scored.name)] > 1 else i for i in items]


def _confusable(items: Sequence[Shown]) -> Iterator[Finding]:
    seen: dict[tuple[str, str], Shown] = {}
    for item in items:
        for trait in (("content", item.scored.item_id), ("name", item.scored.name.casefold())):
            if (first := seen.setdefault(trait, item)) is not item:
                message = f"`{item.scored.name}` has the same {trait[0]} as an item of {first.path}"
                yield UNSCORABLE_ITEM.finding(message, item.path)


def _faults(
    paths: list[Path], key: StrPath | None, ignore: Iterable[str], items: Sequence[Shown]
) -> list[Finding]:
    """What `validate` finds in the items, but not in other files that lie among them."""
    own = {each.path for each in items}
    audit = validate(paths, key=key, ignore=ignore, jobs=1, resume=False)
    return [each for each in audit.findings if each.path in own or each.code in _GIVEAWAYS]
