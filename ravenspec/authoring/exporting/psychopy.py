"""A conditions table for a PsychoPy loop."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from ravenspec.authoring.exporting.study import Shown
from ravenspec.matrices.matrix import Puzzle
from ravenspec.matrices.sheets import item_image
from ravenspec.pictures.images import Pixels
from ravenspec.reports.tidy_csv import format_csv
from ravenspec.specs.tables import Row

_ZOOM = 2


@dataclass(frozen=True, slots=True)
class PsychoPy:
    """conditions.csv, and an image of each item with its options numbered."""

    is_published: ClassVar[bool] = False

    def picture(self, puzzle: Puzzle) -> Pixels:
        return item_image(puzzle, _ZOOM)

    def files(self, items: Sequence[Shown]) -> Mapping[str, str | bytes]:
        # Names are left out: PsychoPy evaluates any cell in square brackets as Python.
        rows: list[Row] = [
            {
                "item_id": each.scored.item_id,
                "item_image": each.image,
                "allowed_keys": str([str(n + 1) for n in range(each.scored.options)]),
                "corrAns": each.scored.answer,
            }
            for each in items
        ]
        return {"conditions.csv": format_csv(list(rows[0]), rows)}
