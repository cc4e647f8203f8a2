"""A conditions table for a PsychoPy loop."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Any, ClassVar

from ravenspec.authoring.exporting import wording
from ravenspec.authoring.exporting.study import Platform, Shown
from ravenspec.datasets.scoring import EMPTY_CELL
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.sheets import item_image
from ravenspec.pictures.images import Pixels
from ravenspec.reports.tidy_csv import table_of

_ZOOM = 2


@dataclass(frozen=True)
class PsychoPy(Platform):
    """conditions.csv, and an image of each item with its options labelled."""

    is_published: ClassVar[bool] = False

    def trial(self, puzzle: Puzzle) -> Mapping[str, Any]:
        return {
            "keys": _keys(puzzle),
            "typed": wording.question(puzzle, is_typed=True),
            "untyped": wording.question(puzzle, is_typed=False),
        }

    def picture(self, puzzle: Puzzle) -> Pixels:
        return item_image(puzzle, _ZOOM, [str(key).upper() for key in _keys(puzzle)])

    def files(self, items: Sequence[Shown]) -> Mapping[str, str | bytes]:
        return {"conditions.csv": table_of([self._row(each) for each in items])}

    def _row(self, item: Shown) -> dict[str, str | int | None]:
        """Names are left out: PsychoPy evaluates any cell in square brackets as Python."""
        scored, keys = item.scored, item.trial["keys"]
        text = re.sub(r"^\[", "'[", scored.answer_text) * (scored.answer_text != EMPTY_CELL)
        return {
            "item_id": scored.item_id,
            "item_image": self.image(scored.item_id),
            # With no keys at all, PsychoPy would end the trial at any.
            "allowed_keys": str(list(map(str, keys or ["return"]))),
            "corrAns": keys[scored.answer - 1] if keys else text,
            "answer_by": "key" if keys else "typing" if scored.answer_text else "drawing",
            "question": item.trial["typed" if scored.answer_text else "untyped"],
        }


def _keys(puzzle: Puzzle) -> Sequence[int | str]:
    """Letters, where one key cannot spell every option's number."""
    count = len(puzzle.options)
    return range(1, count + 1) if count < 10 else ascii_lowercase[:count]
