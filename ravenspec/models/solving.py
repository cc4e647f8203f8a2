"""Answering items, a batch at a time."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from os import PathLike
from typing import TypeVar

from ravenspec.datasets import read_items
from ravenspec.files.disk import MEGABYTE
from ravenspec.findings import Finding, StrPath
from ravenspec.findings.codes import specs as codes
from ravenspec.items.free_responses import marked
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.solution import Solution
from ravenspec.models.accuracy import scores
from ravenspec.models.plugins.registry import Registry
from ravenspec.models.solvers import LoadedModel, ModelChoice
from ravenspec.parallel import Workers
from ravenspec.perception.preprocessing import clean
from ravenspec.pictures.cells import Cell

BATCH = 32
_BATCH_BYTES = 100 * MEGABYTE
_T = TypeVar("_T")

# Workers take seconds to start, which fewer items than this do not repay.
_WORTH_WORKERS = 48
_SHARE = 8


@dataclass(frozen=True, slots=True)
class Answer:
    """What one model made of one item."""

    item: MatrixItem
    model: str
    solution: Solution | None
    """None where the model cannot take the item."""
    refusal: str | None = None
    untrained: bool = False
    """Whether the model answered an item of a family that it was not trained for."""

    @property
    def missed(self) -> bool:
        """Whether there is a key, and the model answered with anything but that alone."""
        scored = scores(self.solution, self.item.answer)
        return scored is not None and scored.top_choice < 1

    @property
    def answer_probability(self) -> float | None:
        """What the model, which has not seen the key, gives it."""
        scored = scores(self.solution, self.item.answer)
        return scored.expected if scored else None

    @property
    def completion(self) -> Cell | None:
        """The likeliest cell for the blank: the model's own, or else the one option it chose."""
        solution, puzzle = self.solution, self.item.puzzle
        if solution is None or not puzzle.has_blank:
            return None
        if solution.completions:
            return solution.completions[0][0]
        is_clear = len(solution.tied) == 1 and solution.choice not in puzzle.none_of_these
        return puzzle.options[solution.choice - 1] if is_clear else None

    @property
    def warning(self) -> Finding | None:
        message = f"`{self.model}` was not trained for items of the family `{self.item.family}`"
        return codes.UNTRAINED_FAMILY.finding(message) if self.untrained else None


def solve(
    items: StrPath | MatrixItem | Iterable[StrPath] | Iterable[MatrixItem],
    model: str | ModelChoice | LoadedModel | None = None,
    *,
    key: StrPath | None = None,
    registry: Registry | None = None,
    jobs: int | None = 1,
) -> Iterator[Answer | Finding]:
    """An answer for each item, given or under a path, and a finding for what cannot be read.

    Memory does not grow with the number of items. `key` is a table of answers for Sandia sheets.
    `auto` and `people` share many items among `jobs` processes, where None is every core.
    """
    if not isinstance(model, LoadedModel):
        model = (model if isinstance(model, ModelChoice) else ModelChoice(model)).load(registry)
    given = [items] if isinstance(items, str | PathLike | MatrixItem) else items
    return _answers(_read(given, key), model, jobs)


def _read(
    given: Iterable[StrPath | MatrixItem], key: StrPath | None
) -> Iterator[MatrixItem | Finding]:
    paths = []
    for each in given:
        if isinstance(each, MatrixItem):
            yield each
        else:
            paths.append(each)
    anything = False
    for found in read_items(paths, key=key):
        anything |= isinstance(found, MatrixItem) or found.severity == "error"
        yield found
    if paths and not anything:
        yield codes.NOTHING_TO_CHECK.finding("no matrix item is here", paths[0])


def _answers(
    read: Iterator[MatrixItem | Finding], model: LoadedModel, jobs: int | None
) -> Iterator[Answer | Finding]:
    first = next(item_batches(read, _WORTH_WORKERS), []) if model.sees and jobs != 1 else []
    shared = len(first) == _WORTH_WORKERS
    waiting: deque[list[MatrixItem | Finding]] = deque()

    def puzzles() -> Iterator[list[Puzzle]]:
        for batch in item_batches(chain(first, read), _SHARE if model.sees else BATCH):
            waiting.append(batch)
            # What a file declares beside the pixels stays with the process that read the file.
            items = (each for each in batch if isinstance(each, MatrixItem))
            yield [replace(i.puzzle, declared=None) if shared else i.puzzle for i in items]

    for outcomes in Workers(jobs if shared else 1).map(partial(_outcomes, model), puzzles()):
        rest = iter(outcomes)
        for each in waiting.popleft():
            yield _answer(model, each, next(rest)) if isinstance(each, MatrixItem) else each


def item_batches(stream: Iterable[_T], size: int = BATCH) -> Iterator[list[_T]]:
    """Of `size`, or fewer where the items' images are large."""
    batch, held = list[_T](), 0
    for each in stream:
        batch.append(each)
        cells = each.puzzle.cells if isinstance(each, MatrixItem) else ()
        held += sum(getattr(cell, "nbytes", 0) for cell in cells)
        if len(batch) == size or held > _BATCH_BYTES:
            yield batch
            batch, held = [], 0
    if batch:
        yield batch


def answer(model: LoadedModel, items: Sequence[MatrixItem]) -> list[Answer]:
    outcomes = _outcomes(model, [item.puzzle for item in items])
    return [_answer(model, *pair) for pair in zip(items, outcomes, strict=True)]


def _outcomes(model: LoadedModel, puzzles: Sequence[Puzzle]) -> list[Solution | str]:
    """A solution or a refusal for each. The model sees the puzzles and nothing else."""
    puzzles = list(map(clean, puzzles))
    refusals = list(map(model.solver.refusal, puzzles))
    taken = [puzzle for puzzle, refusal in zip(puzzles, refusals, strict=True) if not refusal]
    solutions = iter(model.solver.solve(taken) if taken else ())
    return [refusal or next(solutions) for refusal in refusals]


def _answer(model: LoadedModel, item: MatrixItem, outcome: Solution | str) -> Answer:
    if isinstance(outcome, str):
        return Answer(item, model.name, None, outcome)
    known = model.trained_for
    untrained = not (known is None or item.family in known)
    return Answer(item, model.name, marked(item, outcome), None, untrained)
