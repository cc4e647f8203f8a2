"""Items of pixels, written as declared items that a person can read and correct."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from ravenspec.authoring.rendering import Drawn, FileNames
from ravenspec.authoring.stimuli import Stimulus, read_stimuli
from ravenspec.datasets.readers.entries import stamp
from ravenspec.datasets.readers.walk import Paths, as_paths
from ravenspec.files.disk import refuse_existing, write_atomically
from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.findings.codes import perception as codes
from ravenspec.findings.codes.authoring import SOURCE_FILE
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.saving import format_item
from ravenspec.items.sheets import item_image
from ravenspec.models.perceiving import Perception
from ravenspec.perception.percept import DOUBTFUL, Percept
from ravenspec.perception.preprocessing import clean
from ravenspec.pictures.images import Pixels, encode_png, same_mode
from ravenspec.reports.seals import sealed

_ZOOM = 2
_GUTTER = 40


def perceive(
    paths: Paths, out: StrPath, *, weights: StrPath | None = None, overwrite: bool = False
) -> list[Drawn | Finding]:
    """Writes NAME.yaml for each item of pixels, and NAME-seen.png with the original beside it.

    `weights` are those of a slot reader for a family of your own. A finding says what could not
    be read or written, and which cells were seen poorly.
    """
    return list(Transcriber(Path(out), Perception(weights), overwrite).over(as_paths(paths)))


@dataclass(frozen=True)
class Transcriber:
    out: Path
    perception: Perception = field(default_factory=Perception)
    overwrite: bool = False

    def over(self, paths: Sequence[Path]) -> Iterator[Drawn | Finding]:
        """Writes as it goes, so that memory holds one item at a time."""
        names, anything = FileNames(), False
        for each in read_stimuli(paths):
            if isinstance(each, Finding):
                anything |= each.severity == "error"
                yield each
            elif isinstance(each.subject, MatrixItem) and each.subject.has_pixels:
                anything = True
                try:
                    yield from self._write(each, each.subject, names.of(each))
                except RavenspecError as error:
                    yield from error.findings
        if not anything:
            yield codes.NOTHING_TO_PERCEIVE.finding("no item of pixels is here", paths[0])

    def _write(self, stimulus: Stimulus, item: MatrixItem, name: str) -> Iterator[Drawn | Finding]:
        document, picture = targets = self.out / f"{name}.yaml", self.out / f"{name}-seen.png"
        for target in targets:
            if (state := stamp(str(target))) and state in stimulus.sources.values():
                message = f"`{item.name}` is read from it, and so is not written"
                raise SOURCE_FILE.error(message, target, fix="choose another --out")
        if not self.overwrite:
            refuse_existing(
                targets, "it may hold corrections: choose another --out, or pass --force"
            )
        # The key of a free response is read along with the cells, so that it has their shapes.
        key, whole = item.answer_cell, item.keyed_puzzle
        seen = self.perception.perceive(clean(whole))
        doubtful = _doubtful_cells(seen)
        note = f"Seen {seen.method}, from the pixels of {item.name}."
        note += f" Check {doubtful}." if doubtful else ""
        # Rules that came with the pixels name components that perception knows nothing of.
        declared = replace(
            item, puzzle=seen.puzzle, description=note, rules=(), structure=None, faults=()
        )
        if key is not None:
            free = replace(seen.puzzle, options=())
            declared = replace(declared, puzzle=free, answer_cell=seen.puzzle.options[0])
        write_atomically(document, format_item(declared), overwrite=self.overwrite)
        both = sealed(encode_png(side_by_side(whole, seen.puzzle)), item.name)
        write_atomically(picture, both, overwrite=self.overwrite)
        yield Drawn(item.name, targets, tuple(map(Path, stimulus.sources)))
        if doubtful:
            yield codes.POORLY_SEEN.finding(f"the figures are in doubt in {doubtful}", document)


def side_by_side(original: Puzzle, seen: Puzzle) -> Pixels:
    left, right = same_mode([item_image(original, _ZOOM), item_image(seen, _ZOOM)])
    gutter = np.full((len(left), _GUTTER, *left.shape[2:]), 200, np.uint8)
    return np.hstack([left, gutter, right])


def _doubtful_cells(seen: Percept) -> str:
    given = len(seen.puzzle.context)
    return ", ".join(
        f"cell {at + 1}" if at < given else f"option {at - given + 1}"
        for at, certainty in enumerate(seen.certainty)
        if certainty < DOUBTFUL
    )
