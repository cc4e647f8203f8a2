"""A conditions table for a PsychoPy loop."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Any, ClassVar

from ravenspec.authoring.exporting.study import Platform, Shown
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.sheets import item_image
from ravenspec.pictures.images import Pixels
from ravenspec.reports.tidy_csv import format_csv

_ZOOM = 2


@dataclass(frozen=True)
class PsychoPy(Platform):
    """conditions.csv, and an image of each item with its options labelled."""

    is_published: ClassVar[bool] = False

    def trial(self, puzzle: Puzzle) -> Mapping[str, Any]:
        return {"keys": _keys(puzzle)}

    def picture(self, puzzle: Puzzle) -> Pixels:
        return item_image(puzzle, _ZOOM, [str(key).upper() for key in _keys(puzzle)])

    def files(self, items: Sequence[Shown]) -> Mapping[str, str | bytes]:
        # Names are left out: PsychoPy evaluates any cell in square brackets as Python.
        rows = [
            {
                "item_id": each.scored.item_id,
                "item_image": self.image(each.scored.item_id),
                "allowed_keys": str(list(map(str, each.trial["keys"]))),
                "corrAns": each.trial["keys"][each.scored.answer - 1],
            }
            for each in items
        ]
        return {"conditions.csv": format_csv(list(rows[0]), rows)}


def _keys(puzzle: Puzzle) -> Sequence[int | str]:
    """Letters, where one key cannot spell every option's number."""
    count = len(puzzle.options)
    return range(1, count + 1) if count < 10 else ascii_lowercase[:count]
