"""Changes of a puzzle that should not change which figure is chosen."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random

from ravenspec.experiments.specs.task import Context, Invariance
from ravenspec.findings.codes import specs as codes
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.solution import Solution
from ravenspec.models.solvers import LoadedModel
from ravenspec.models.solving import Answer, answer

INVARIANCES = {
    "option-order": Invariance(("options",), trials=2),
    "transposition": Invariance(("options",)),
}


def require_changed(items: Iterable[MatrixItem], context: Context) -> Iterator[MatrixItem]:
    """Passes the items on. An invariance that changes none of them would hold of any model."""
    changed = context.invariance is None
    for item in items:
        changed |= _can_change(item.puzzle, context.invariance)
        yield item
    if not changed:
        kinds = "a free response"
        if context.invariance == "transposition":
            kinds = "a series, an oddity trial or a concept"
        message = f"every item is {kinds}, which `{context.invariance}` leaves as it is"
        raise codes.NOTHING_TO_CHECK.error(message, fix="take it out of `invariances`")


def _can_change(puzzle: Puzzle, invariance: str | None) -> bool:
    if invariance == "transposition":
        return puzzle.form in ("matrix", "analogy")
    return bool(puzzle.options)


def answer_under(context: Context, model: LoadedModel, items: Sequence[MatrixItem]) -> list[Answer]:
    """Answers to the changed puzzles, with the options numbered as they were."""
    if context.invariance is None:
        return answer(model, items)
    changes = [_changed(item.puzzle, context) for item in items]
    shown = [replace(item, puzzle=puzzle) for item, (puzzle, _) in zip(items, changes, strict=True)]
    return [
        replace(given, solution=given.solution and _put_back(given.solution, order))
        for given, (_, order) in zip(answer(model, shown), changes, strict=True)
    ]


def _changed(puzzle: Puzzle, context: Context) -> tuple[Puzzle, list[int]]:
    """The new puzzle, and for each of its options the old index."""
    order = list(range(len(puzzle.options)))
    if context.invariance == "transposition":
        return puzzle.transposed(), order
    # Sattolo's shuffle leaves no option where it was.
    random = Random(f"{context.trial} {puzzle.digest()}")
    for last in reversed(range(1, len(order))):
        other = random.randrange(last)
        order[last], order[other] = order[other], order[last]
    return replace(puzzle, options=tuple(puzzle.options[index] for index in order)), order


def _put_back(solution: Solution, order: list[int]) -> Solution:
    if not order:
        return solution
    return Solution(
        tuple(each for _, each in sorted(zip(order, solution.probabilities, strict=True)))
    )
