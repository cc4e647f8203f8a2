"""Changes of a puzzle that should not change which figure is chosen."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ravenspec.experiments.specs.task import Context, Invariance
from ravenspec.experiments.tasks._items import option_order, put_back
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
    if context.invariance == "transposition":
        return answer(model, [replace(item, puzzle=item.puzzle.transposed()) for item in items])
    orders = {item: option_order(item.puzzle, context.trial) for item in items}
    shown = [replace(item, puzzle=item.puzzle.with_options(orders[item])) for item in items]
    return [
        replace(given, solution=Solution(put_back(given.solution.probabilities, orders[item])))
        if given.solution and orders[item]
        else given
        for item, given in zip(items, answer(model, shown), strict=True)
    ]
