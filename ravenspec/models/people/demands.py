"""What an item asks of a person: the rules to find and hold, and the elements to keep apart."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ravenspec.induction.posterior import Hypothesis, Posterior
from ravenspec.items.free_responses import tokens_of
from ravenspec.items.inducing import figured, posterior_of
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.solution import weigh_none_of_these
from ravenspec.models.inducer import InducerSolver
from ravenspec.models.people.elements import Elements, inventory, of_figures, of_tokens
from ravenspec.models.people.rules import HumanRule, held_rules
from ravenspec.models.perceiving import Perception
from ravenspec.pictures.cells import Cell
from ravenspec.pictures.figures import as_seen

# With more misfit than this, an option breaks a rule, and does not merely miss it narrowly.
_BROKEN = 0.9
# A free response is predicted only where the inducer thinks its own likelier than not.
_LIKELY = 0.5


class Demands(NamedTuple):
    rules: tuple[HumanRule, ...]
    elements: Elements
    repeats: tuple[bool, ...]
    """For each option, whether it is a copy of a cell beside the blank."""
    stands_out: tuple[bool, ...]
    """For each option, whether its shapes and fills are not those that the rules call for."""
    completion: Cell | None
    """What the rules build, in a free response."""
    sentences: tuple[str, ...]
    sight: str

    @property
    def held(self) -> list[HumanRule]:
        return [rule for rule in self.rules if rule.varies]


def demands_of(puzzle: Puzzle, perception: Perception) -> Demands | str:
    """Or the reason for which there is no prediction."""
    seen, reason = perception.perceive(puzzle), ""
    is_declared = puzzle.figures is not None or puzzle.is_text
    for reading in _readings(puzzle) if is_declared else [seen.puzzle]:
        found = _demands(reading, posterior_of(reading), seen.method)
        if isinstance(found, Demands):
            return found
        reason = found
    return f"it makes no prediction from part of an explanation, and {reason}"


def _readings(puzzle: Puzzle) -> Iterator[Puzzle]:
    """People see neither an item's catalogue nor its author's components, so those are used only
    for what the standard catalogue cannot explain."""
    cells = [
        tuple(replace(figure, component="") for figure in cell) if isinstance(cell, tuple) else cell
        for cell in puzzle.proper_cells
    ]
    yield replace(puzzle.with_proper_cells(cells), catalogue=None)
    if puzzle.catalogue is not None or any(f.component for c in puzzle.figures or () for f in c):
        yield puzzle


def _demands(puzzle: Puzzle, posterior: Posterior, sight: str) -> Demands | str:
    best = posterior.best
    rules, completion = held_rules(best), None
    if reason := _gap(puzzle, best, rules):
        return reason
    if not puzzle.options:
        built = InducerSolver().solution(puzzle, posterior).completions
        if not built or built[0][1] < _LIKELY:
            return "the rules found do not settle the blank"
        completion = built[0][0]
    elements, looks, inventories = _seen(puzzle, posterior)
    beside = [looks[n] for n in _neighbours(posterior)]
    return Demands(
        _with_words(rules, puzzle),
        elements,
        puzzle.per_option((look in beside for look in looks[len(puzzle.context) :]), False),
        puzzle.per_option(_standing_out(rules, inventories[len(puzzle.context) :]), False),
        completion,
        tuple(map(str, best.leading)),
        sight,
    )


def _keeps_all(rules: Sequence[HumanRule], option: int) -> bool:
    return sum(rule.misfits[option] for rule in rules) < _BROKEN


def _standing_out(rules: Sequence[HumanRule], options: Sequence[Counter[Hashable]]) -> list[bool]:
    expected = [each for n, each in enumerate(options) if _keeps_all(rules, n)]
    return [bool(expected) and each not in expected for each in options]


def _gap(puzzle: Puzzle, explanation: Hypothesis, rules: Sequence[HumanRule]) -> str | None:
    """What varies by no rule does no harm where the other rules leave one option."""
    left = sum(_keeps_all(rules, n) for n in range(len(figured(puzzle))))
    is_ruled = any(rule.varies for rule in rules)
    if explanation.unexplained and not (is_ruled and left == 1):
        return f"no known rule accounts for the {', the '.join(explanation.unexplained)}"
    if puzzle.options and not left and not puzzle.none_of_these:
        return "no option keeps all the rules found"
    return None


def _seen(
    puzzle: Puzzle, posterior: Posterior
) -> tuple[Elements, Sequence[Hashable], Sequence[Counter[Hashable]]]:
    """With the look and the inventory of each given cell, and then each option that is a cell."""
    given = len(puzzle.context)
    if puzzle.is_text:
        tokens = [tokens_of(cell) or () for cell in puzzle.proper_cells]
        as_sets = any(r.fit.subject.table.attribute.type == "set" for r in posterior.best.leading)
        return of_tokens(tokens[:given], as_sets), tokens, [Counter(each) for each in tokens]
    copies = posterior.cells.copies
    pictures = [copies.picture(cell) for cell in copies.cells]
    return (
        of_figures(pictures[:given]),
        list(map(as_seen, pictures)),
        list(map(inventory, pictures)),
    )


def _neighbours(posterior: Posterior) -> Iterator[int]:
    grid = posterior.cells.grid
    for window in (*grid.windows("row", 2), *grid.windows("column", 2)):
        if grid.given in window.cells:
            yield min(window.cells)


def _with_words(rules: Sequence[HumanRule], puzzle: Puzzle) -> tuple[HumanRule, ...]:
    """An option of words breaks one rule where another keeps them all, and otherwise none."""
    own = tuple(rule._replace(misfits=puzzle.per_option(rule.misfits, 0.0)) for rule in rules)
    if puzzle.none_of_these and any(_keeps_all(rules, n) for n in range(len(figured(puzzle)))):
        fits = weigh_none_of_these(puzzle, some_fit=True)
        own += (HumanRule(fits.feature, fits.axis, fits.divergences, False),)
    return own
