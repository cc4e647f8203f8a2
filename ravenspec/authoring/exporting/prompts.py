"""Prompts for language and vision-language models, as Hugging Face `datasets` loads them."""

import json
import re
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, get_args

from ravenspec.authoring.exporting.describing import describe, notation
from ravenspec.authoring.exporting.study import Platform, Shown
from ravenspec.findings.codes.files import INVALID_VALUE
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.sheets import item_image
from ravenspec.models.digests import digest
from ravenspec.pictures.images import Pixels
from ravenspec.replies.questions import Labels, Question

Medium = Literal["picture", "text"]

# `datasets` takes the name of the split from the folder.
_FOLDER = "test"
_ZOOM = 2
_TASKS = {
    "matrix": "a {0} by {1} matrix of cells, one of which is missing",
    "analogy": "an analogy of four cells, one of which is missing: the first is to the second as "
    "the third is to the fourth",
    "series": "a series of {1} cells, one of which is missing",
    "oddity": "a set of options, all but one of which have something in common",
    "concept": "a concept, given by examples that fit it and any counterexamples that do not",
}
_QUESTIONS = {"oddity": "is the odd one out", "concept": "belongs with the examples"}
_FIELD = re.compile(r"\{(task|item|question)\}")
TEMPLATE = "{task}\n\n{item}\n\n{question}"


@dataclass(frozen=True)
class Prompts(Platform):
    """JSON Lines, with a labelled picture or a description of each item."""

    medium: Medium = "picture"
    seed: int | None = 0
    """By which each item's options are shuffled; None leaves them in their order."""
    labels: Labels = "letters"
    """An item whose options' text could pass for such labels gets the other kind."""
    reasoning: bool = False
    """Whether the model is asked to reason before it answers."""
    template: str = TEMPLATE

    def __post_init__(self) -> None:
        for value, kind in ((self.medium, Medium), (self.labels, Labels)):
            if value not in get_args(kind):
                raise INVALID_VALUE.error(f"`{value}` should be {' or '.join(get_args(kind))}")
        if "{item}" not in self.template:
            fix = "it may also have {task} and {question}"
            raise INVALID_VALUE.error("the template has no {item}", fix=fix)

    def order(self, puzzle: Puzzle, repeat: int = 0) -> tuple[int, ...]:
        """From the seed and the cells alone, so no other item of the set has any effect on it.

        Each repeat moves the options on by a place. One such as "none of the above" stays put.
        """
        if self.seed is None:
            return ()
        content, options = puzzle.digest(), range(1, len(puzzle.options) + 1)
        fixed = puzzle.none_of_these
        free = (n for n in options if n not in fixed)
        moved = deque(sorted(free, key=lambda n: digest(f"{self.seed} {content} {n}")))
        moved.rotate(repeat)
        return tuple(n if n in fixed else moved.popleft() for n in options)

    def trial(self, puzzle: Puzzle) -> Mapping[str, Any]:
        in_words = self.medium == "text" or puzzle.is_text
        return {"prompt": self.prompt(puzzle, in_words), "choices": self.choices(puzzle)}

    def prompt(self, puzzle: Puzzle, in_words: bool) -> str:
        task = _TASKS[puzzle.form].format(*puzzle.shape)
        task = f"This is {task}." if in_words else f"The picture shows {task}."
        if puzzle.options and not in_words:
            task += " Each option stands above its label."
        if puzzle.alphabet:
            task += f" It uses this alphabet, in this order: {' '.join(puzzle.alphabet)}"
        if in_words:
            item = describe(puzzle, self.choices(puzzle))
        else:
            item = "" if puzzle.options or puzzle.is_text else notation(puzzle)
        parts = {"task": task, "item": item, "question": self._question(puzzle)}
        filled = _FIELD.sub(lambda found: parts[found[1]], self.template)
        return re.sub(r"\n{3,}", "\n\n", filled).strip()

    def _question(self, puzzle: Puzzle) -> str:
        if labels := self.choices(puzzle):
            asked = _QUESTIONS.get(puzzle.form, "belongs in the missing cell")
            question = f"Which option, {labels[0]} to {labels[-1]}, {asked}?"
            answer = f"its {self.labels_for(puzzle).removesuffix('s')}"
        else:
            question = "What belongs in the missing cell?"
            answer = f"its {'text' if puzzle.is_text else 'figures'} in square brackets"
        if self.reasoning:
            return f'{question} Reason step by step, then end with "Answer:" and {answer}.'
        return f"{question} Answer with {answer} alone."

    def image(self, item_id: str) -> str | None:
        return f"{_FOLDER}/{item_id}.png" if self.medium == "picture" else None

    def picture(self, puzzle: Puzzle) -> Pixels:
        return item_image(puzzle, _ZOOM, self.choices(puzzle))

    def files(self, items: Sequence[Shown]) -> Mapping[str, str | bytes]:
        rows = [{"name": each.scored.item_id, **each.trial} for each in items]
        if self.medium == "picture":
            rows = [row | {"file_name": f"{row['name']}.png"} for row in rows]
        file = "metadata.jsonl" if self.medium == "picture" else "prompts.jsonl"
        return {f"{_FOLDER}/{file}": "".join(f"{json.dumps(row)}\n" for row in rows)}

    def labels_for(self, puzzle: Puzzle) -> Labels:
        return Question.of(puzzle).safe_labels() or self.labels

    def choices(self, puzzle: Puzzle) -> list[str]:
        return Question(len(puzzle.options), labels=self.labels_for(puzzle)).captions
