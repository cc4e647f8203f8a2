"""A study: a folder that shows the items, and beside it the table that scores the responses."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, ClassVar

from ravenspec.datasets.index import plain_name, told_apart
from ravenspec.datasets.readers.walk import Paths, as_paths, read_items
from ravenspec.datasets.scoring import ScoredItem, item_id, read_again
from ravenspec.files.disk import refuse_existing, write_atomically, write_files
from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.findings.codes.authoring import NO_STIMULUS, STRAY_FILE, UNSCORABLE_ITEM
from ravenspec.findings.codes.datasets import ANSWER_GUESSABLE, UNBALANCED_ANSWERS
from ravenspec.items.puzzle import Puzzle
from ravenspec.pictures.images import Pixels, encode_png
from ravenspec.reports.seals import sealed
from ravenspec.reports.tidy_csv import table_of
from ravenspec.validation import validate


@dataclass(frozen=True, slots=True)
class Shown:
    """One item of a study."""

    scored: ScoredItem
    content: str
    """Its identifier before any shuffling."""
    trial: Mapping[str, Any]
    """What the platform needs to know of it, beside its picture."""


class Platform:
    """A way of putting items to people, or to a model."""

    is_published: ClassVar[bool] = True
    """Whether those who answer can read the whole folder."""

    def order(self, puzzle: Puzzle) -> tuple[int, ...]:
        """The option to show at each place; empty to show them as they are."""
        return ()

    def trial(self, puzzle: Puzzle) -> Mapping[str, Any]:
        """Raises RavenspecError for a puzzle that cannot be shown."""
        raise NotImplementedError

    def image(self, item_id: str) -> str | None:
        """Where the picture goes within the folder, if there is one."""
        return f"images/{item_id}.png"

    def has_picture(self, trial: Mapping[str, Any]) -> bool:
        return True

    def picture(self, puzzle: Puzzle) -> Pixels:
        raise NotImplementedError

    def files(self, items: Sequence[Shown]) -> Mapping[str, str | bytes]:
        """All else in the folder, by relative path."""
        raise NotImplementedError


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
    """Writes the items under `paths` into the folder `out`, and OUT.scoring.csv beside it.

    Nothing is written if an item has no answer, or an error whose code is not in `ignore`.
    """
    given, folder = as_paths(paths), Path(out)
    scoring = _beside(folder)
    findings: list[Finding] = []
    items = _with_own_names(list(_shown(given, key, platform, findings)))
    if not items and not _errors(findings):
        raise NO_STIMULUS.error("no item is here", given[0] if given else None)
    # What the platform cannot show is refused before the slow search for faults.
    contents = {} if _errors(findings) else platform.files(items)
    files = {folder / name: content for name, content in contents.items()}
    findings += [*_confusable(items), *_faults(given, key, ignore, items)]
    if errors := _errors(findings):
        raise RavenspecError(*errors)
    rows = [each.scored.row() for each in items]
    images = {
        each.content: folder / image
        for each in items
        if platform.has_picture(each.trial) and (image := platform.image(each.scored.item_id))
    }
    written = [*files, *images.values()]
    if not overwrite:
        refuse_existing([scoring, *written])
    for item, path in read_again(given, key, images):
        picture = platform.picture(_arranged(item.puzzle, platform.order(item.puzzle)))
        # Sealed, so that it is never read back as an item.
        write_atomically(path, sealed(encode_png(picture), "export"), overwrite=True)
    # The table comes first, so that no study is ever left without the means to score it.
    write_files({scoring: table_of(rows)} | files, overwrite=True)
    if platform.is_published:
        findings += _strays(folder, written)
    return Study(folder, scoring, len(items), tuple(dict.fromkeys(findings)))


def _beside(folder: Path) -> Path:
    """Outside the folder, so that uploading the one never publishes the other."""
    named = folder if folder.name not in ("", os.pardir) else folder.resolve()
    return Path(f"{named}.scoring.csv")


def _strays(folder: Path, written: Iterable[Path]) -> Iterator[Finding]:
    """Such as the items themselves, or the answers or pictures of an earlier export."""
    own = {each for path in written for each in (path, *path.parents)}
    inside = (path for each in own if each.is_relative_to(folder) for path in each.glob("[!.]*"))
    if others := sorted(p.relative_to(folder).as_posix() for p in inside if p not in own):
        listed = ", ".join(others[:5]) + ", ..." * bool(others[5:])
        yield STRAY_FILE.finding(f"publishing it would also publish {listed}", folder)


def _errors(findings: Iterable[Finding]) -> list[Finding]:
    return [each for each in dict.fromkeys(findings) if each.severity == "error"]


def _shown(
    paths: list[Path], key: StrPath | None, platform: Platform, findings: list[Finding]
) -> Iterator[Shown]:
    for item in read_items(paths, key=key):
        if isinstance(item, Finding):
            findings.append(item)
            continue
        try:
            scored, order = ScoredItem.of(item), platform.order(item.puzzle)
            content, puzzle = scored.item_id, _arranged(item.puzzle, order)
            if order:
                place = order.index(scored.answer) + 1
                scored = replace(scored, item_id=item_id(puzzle), answer=place, order=order)
            yield Shown(scored, content, platform.trial(puzzle))
        except RavenspecError as error:
            findings += (replace(each, path=each.path or item.path) for each in error.findings)


def _arranged(puzzle: Puzzle, order: Sequence[int]) -> Puzzle:
    return puzzle.with_options([number - 1 for number in order]) if order else puzzle


def _with_own_names(items: list[Shown]) -> list[Shown]:
    named = told_apart([each.scored for each in items], plain_name)
    return [replace(each, scored=scored) for each, scored in zip(items, named, strict=True)]


def _confusable(items: Sequence[Shown]) -> Iterator[Finding]:
    seen: dict[tuple[str, str], Shown] = {}
    for item in items:
        name = item.scored.name
        traits = ("content", item.content), ("content", item.scored.item_id)
        for trait in (*traits, ("name", name.casefold())):
            if (first := seen.setdefault(trait, item)) is not item:
                message = f"`{name}` has the same {trait[0]} as an item of {first.scored.path}"
                yield UNSCORABLE_ITEM.finding(message, item.scored.path)


def _faults(
    paths: list[Path], key: StrPath | None, ignore: Iterable[str], items: Sequence[Shown]
) -> list[Finding]:
    """What `validate` finds in the items, but not in other files that lie among them."""
    own = {each.scored.path for each in items}
    is_shuffled = any(each.scored.order for each in items)
    giveaways = [ANSWER_GUESSABLE.name, UNBALANCED_ANSWERS.name]
    ignored = [*ignore, *([UNBALANCED_ANSWERS.name] if is_shuffled else [])]
    audit = validate(paths, key=key, ignore=ignored, jobs=1, resume=False)
    return [each for each in audit.findings if each.path in own or each.code in giveaways]
