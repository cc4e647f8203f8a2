"""Prompts for language and vision-language models, as Hugging Face `datasets` loads them."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any, Literal, get_args

from ravenspec.authoring.exporting.describing import describe
from ravenspec.authoring.exporting.study import Platform, Shown
from ravenspec.findings.codes.files import INVALID_VALUE
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.sheets import item_image
from ravenspec.models.digests import digest
from ravenspec.pictures.images import Pixels

Medium = Literal["picture", "text"]
Labels = Literal["letters", "numbers"]

# `datasets` takes the name of the split from the folder.
_FOLDER = "test"
_ZOOM = 2
_TASKS = {
    "matrix": "a {0} by {1} matrix of cells whose last cell is missing",
    "analogy": "an analogy of four cells: the first is to the second as the third is to the last, "
    "which is missing",
    "series": "a series of {1} cells whose last cell is missing",
}


@dataclass(frozen=True)
class Prompts(Platform):
    """JSON Lines, with a labelled picture or a description of each item."""

    medium: Medium = "picture"
    seed: int | None = 0
    """By which each item's options are shuffled; None leaves them in their order."""
    labels: Labels = "letters"

    def __post_init__(self) -> None:
        for value, kind in ((self.medium, Medium), (self.labels, Labels)):
            if value not in get_args(kind):
                raise INVALID_VALUE.error(f"`{value}` should be {' or '.join(get_args(kind))}")

    def order(self, puzzle: Puzzle) -> tuple[int, ...]:
        """From the seed and the cells alone, so no other item of the set has any effect on it."""
        if self.seed is None:
            return ()
        content, options = puzzle.digest(), range(1, len(puzzle.options) + 1)
        return tuple(sorted(options, key=lambda n: digest(f"{self.seed} {content} {n}")))

    def trial(self, puzzle: Puzzle) -> Mapping[str, Any]:
        labels, task = self._labels(puzzle), _TASKS[puzzle.form].format(*puzzle.shape)
        if self.medium == "picture":
            shown = f"The picture shows {task}. Below it are the options, each above its label."
        else:
            shown = f"This is {task}.\n\n{describe(puzzle, labels)}"
        question = (
            f"Which option, {labels[0]} to {labels[-1]}, belongs in the missing cell? "
            f"Answer with its {self.labels.removesuffix('s')} alone."
        )
        return {"prompt": f"{shown}\n\n{question}", "choices": labels}

    def image(self, item_id: str) -> str | None:
        return f"{_FOLDER}/{item_id}.png" if self.medium == "picture" else None

    def picture(self, puzzle: Puzzle) -> Pixels:
        return item_image(puzzle, _ZOOM, self._labels(puzzle))

    def files(self, items: Sequence[Shown]) -> Mapping[str, str | bytes]:
        rows = [{"name": each.scored.item_id, **each.trial} for each in items]
        if self.medium == "picture":
            rows = [row | {"file_name": f"{row['name']}.png"} for row in rows]
        file = "metadata.jsonl" if self.medium == "picture" else "prompts.jsonl"
        return {f"{_FOLDER}/{file}": "".join(f"{json.dumps(row)}\n" for row in rows)}

    def _labels(self, puzzle: Puzzle) -> list[str]:
        places = range(len(puzzle.options))
        return [ascii_uppercase[n] if self.labels == "letters" else str(n + 1) for n in places]
