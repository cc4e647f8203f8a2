"""What the default model, given only pixels, has to say of an item's key."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from ravenspec.findings import Code, StrPath
from ravenspec.findings.codes import perception as codes
from ravenspec.items.item import MatrixItem
from ravenspec.items.rule_check import RULED_OUT
from ravenspec.items.solution import Solution
from ravenspec.models.solvers import LoadedModel, ModelChoice
from ravenspec.models.solving import answer

# An option is offered in the key's place only if it is more probable than this.
_FITS = 0.3
_UPHELD = 0.6
# Options whose probabilities are in a nearer ratio than this fit equally.
_EQUAL = 0.67


class Doubt(NamedTuple):
    code: Code
    message: str
    fix: str | None = None


def doubt_key(item: MatrixItem, catalogue: StrPath | None = None) -> Doubt | None:
    """None where the key is upheld, or the item has no key, or its figures are declared."""
    puzzle = item.puzzle
    if item.checked_by_hand:
        return None
    if not item.has_key or not any(isinstance(cell, np.ndarray) for cell in puzzle.cells):
        return None
    if not puzzle.options:
        return _unjudged(item, "a free response is not judged from pixels")
    model = ModelChoice(catalogue=catalogue).load() if catalogue else _default_model()
    [answered] = answer(model, [item])
    if answered.solution is None:
        return _unjudged(item, str(answered.refusal))
    return judge(item, answered.solution)


def judge(item: MatrixItem, solution: Solution) -> Doubt | None:
    """The same, from a solution that is already at hand."""
    key, chances = item.answer, dict(enumerate(solution.probabilities, 1))
    if not key:
        return None
    best = chances[solution.choice]
    fitting = [option for option, chance in chances.items() if chance >= _EQUAL * best]
    share = sum(map(chances.__getitem__, fitting))
    if chances[key] <= RULED_OUT * best and best > _FITS:
        fix = f"is the answer option {' or '.join(map(str, fitting))}?"
        return Doubt(codes.ANSWER_DOUBTFUL, _against(solution, key), fix)
    rivals = list(_others(item, key, fitting))
    if key in fitting and share > _UPHELD:
        if not rivals:
            return None
        if best > _FITS and not solution.caveat:
            others = " and ".join(f"option {option}" for option in rivals)
            message = f"the keyed option, {key}, seems to fit the rules no better than {others}"
            return Doubt(codes.ANSWER_RIVALLED, message)
    return _unjudged(item, solution.caveat or f"the key has a probability of {chances[key]:.2f}")


@cache
def _default_model() -> LoadedModel:
    return ModelChoice().load()


def _against(solution: Solution, key: int) -> str:
    broken = dict.fromkeys(evidence.feature for evidence, _ in solution.against(key)[:2])
    why = f", as it seems to break the {' and the '.join(broken)}" if broken else ""
    return f"the keyed option, {key}, is unlikely to be right{why}"


def _others(item: MatrixItem, key: int, options: Sequence[int]) -> Iterator[int]:
    """Those that are not the key or a copy of it, which has a finding of its own."""
    cells = item.puzzle.options
    keyed = np.asarray(cells[key - 1])
    return (each for each in options if not np.array_equal(np.asarray(cells[each - 1]), keyed))


def _unjudged(item: MatrixItem, why: str) -> Doubt:
    return Doubt(codes.ANSWER_UNJUDGED, f"the key of `{item.name}` could not be judged: {why}")
