"""The default model: it perceives an item in the way that suits it, and induces its rules."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.resources import files
from statistics import fmean
from typing import TYPE_CHECKING

import numpy as np

from ravenspec.induction.search import Effort
from ravenspec.items.inducing import posterior_of, with_catalogue
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.solution import Solution
from ravenspec.models.digests import digest
from ravenspec.models.forms import blank_refusal
from ravenspec.models.inducer import InducerSolver
from ravenspec.models.mekik_sun_dai.selector import select
from ravenspec.models.perceiving import (
    Perception,
    by_shipped_reader,
    is_grey_three_by_three,
    rook,
    without_reader,
)
from ravenspec.perception.percept import DOUBTFUL, Interpretation, Percept
from ravenspec.rules.catalogue import Catalogue

if TYPE_CHECKING:
    from ravenspec.models.networks.perceivers import Familiar

_SURE, _LIKELY, _LOST = 0.95, 0.85, 0.5
# By so much a good tracing's certainty falls short of 1.
_ROUGHNESS = 0.1
_LARGE = 120

# Log odds that the cells are Sandia-style, as `rook` judges them by their look. Plain circles and
# squares could be of any test, so its finding a rule in them counts for so much more.
_PERHAPS_SANDIA, _EVEN_ODDS, _SURELY_SANDIA, _RULE_FOUND = -2.0, 3.4, 3.75, 3.7


@cache
def shipped_digest() -> str:
    """A hash of the weights and catalogues that its answers rest on."""
    folders = (
        files("ravenspec.models.networks") / "weights",
        files("ravenspec.stimuli") / "catalogues",
    )
    shipped = sorted(
        (each for folder in folders for each in folder.iterdir()), key=lambda f: f.name
    )
    return digest(*(f.read_bytes() for f in shipped if f.name.endswith((".safetensors", ".yaml"))))


@dataclass(frozen=True)
class AutoSolver:
    temperature: float = 1.0
    perception: Perception = field(default_factory=Perception)
    catalogue: Catalogue | None = None

    def refusal(self, puzzle: Puzzle) -> str | None:
        return blank_refusal(puzzle)

    def solve(self, puzzles: Sequence[Puzzle]) -> list[Solution]:
        own = {puzzle: self._read_at_once(puzzle) for puzzle in puzzles}
        unread = [each for each in puzzles if not own[each] and is_grey_three_by_three(each)]
        found = rook().perceive_familiar(unread, _PERHAPS_SANDIA) if unread else []
        familiar = dict(zip(unread, found, strict=True))
        return [self._solution(puzzle, own[puzzle], familiar.get(puzzle)) for puzzle in puzzles]

    def _read_at_once(self, puzzle: Puzzle) -> Percept | None:
        """Large cells are seldom Sandia's, so for them the slot reader is asked before `rook`."""
        own = self.perception.by_own_reader(puzzle)
        return own or (by_shipped_reader(puzzle) if _is_large(puzzle) else None)

    def _solution(
        self, puzzle: Puzzle, read: Percept | None, familiar: "Familiar | None"
    ) -> Solution:
        if familiar and _sandia_odds(familiar) > _SURELY_SANDIA:
            return self._by_rook(familiar)
        seen = read or (None if _is_large(puzzle) else by_shipped_reader(puzzle))
        seen = seen or without_reader(puzzle)
        by_figures, is_open = self._weighed(seen)
        if not seen.traced and (not is_open or max(by_figures.probabilities, default=1) > _SURE):
            return by_figures
        if read and is_grey_three_by_three(puzzle):
            (familiar,) = rook().perceive_familiar([puzzle], _PERHAPS_SANDIA)
        if familiar is None:
            return by_figures
        odds = math.exp(4 * (_sandia_odds(familiar) - _EVEN_ODDS))
        # A tracing that settles nothing is no reason to set the network aside.
        odds = max(odds, float(max(by_figures.probabilities, default=1) < _LOST))
        both = _mixed([by_figures, self._by_rook(familiar)], [1, odds])
        return replace(both, sight=f"{seen.method}, and by the network `rook`")

    def _by_rook(self, familiar: "Familiar") -> Solution:
        selected = select(familiar.percepts, rook().criteria, self.temperature)
        return replace(selected, sight="by the network `rook`, as Sandia-style figures")

    def from_figures(self, seen: Percept) -> Solution:
        """Each reading counts by its likelihood, times the probability of the cells so read."""
        return self._weighed(seen)[0]

    def _weighed(self, seen: Percept) -> tuple[Solution, bool]:
        """And whether the likeliest leaves anything unexplained."""
        by_context: dict[object, list[Interpretation]] = {}
        for reading in seen.readings:
            by_context.setdefault(seen.readings[1:] and reading.puzzle.context, []).append(reading)
        solved = list(map(self._from_one_context, by_context.values()))
        best, _, is_open = max(solved, key=lambda each: each[1])
        is_lost = is_open and max(best.probabilities, default=1) < _LOST
        if is_lost and seen.is_of_a_family and _is_uniform(seen.puzzle):
            # Figures like a family's may follow rules that it lacks.
            plain = Interpretation(replace(seen.puzzle, catalogue=None))
            solved.append(self._from_one_context([plain], Effort(depth=0)))
        each, logs, _ = zip(*solved, strict=True)
        mixed = _mixed(each, np.exp(logs - np.max(logs)).tolist())
        if seen.traced and mixed.probabilities:
            mixed = self._with_standard_rules(seen, mixed)
            # As far as the figures fail to redraw the cells, they tell nothing.
            mixed = _flattened(mixed, min(1, fmean(seen.certainty) + _ROUGHNESS))
        unread = sum(each < DOUBTFUL if seen.traced else not each for each in seen.certainty)
        doubt = f"the figures that were seen redraw {unread} of the cells poorly"
        return replace(mixed, sight=seen.method, caveat=doubt if unread else mixed.caveat), is_open

    def _with_standard_rules(self, seen: Percept, rough: Solution) -> Solution:
        """A clean tracing may be exact, and then a rule is found sooner among fewer measures.
        The two catalogues describe different things, so their evidence cannot be compared."""
        is_framed = any(f.component for cell in seen.puzzle.figures or () for f in cell)
        if max(rough.probabilities) > _LIKELY or is_framed or min(seen.certainty) < DOUBTFUL:
            return rough
        exact, *_ = self._from_one_context([Interpretation(replace(seen.puzzle, catalogue=None))])
        return _mixed([rough, exact], [max(each.probabilities) ** 2 for each in (rough, exact)])

    def _from_one_context(
        self, readings: Sequence[Interpretation], effort: Effort | None = None
    ) -> tuple[Solution, float, bool]:
        """With its log weight, and whether anything is unexplained. One search serves them all,
        with their options side by side."""
        first = readings[0].puzzle
        puzzle = with_catalogue(first.as_declared() or first, self.catalogue)
        count, likelihoods = len(puzzle.options), [each.probability for each in readings]
        others = (cell for each in readings[1:] for cell in each.puzzle.options)
        options = (*puzzle.options, *dict.fromkeys(c for c in others if c not in puzzle.options))
        wide = replace(puzzle, options=options) if readings[1:] else puzzle
        posterior = posterior_of(wide, effort)
        solution = InducerSolver(self.temperature).solution(wide, posterior)
        if readings[1:]:
            at = [list(map(options.index, each.puzzle.options)) for each in readings]
            weights = likelihoods @ np.array(solution.probabilities)[at]
            solution = replace(
                solution,
                probabilities=tuple((weights / weights.sum()).tolist()),
                evidence=tuple(
                    replace(e, divergences=e.divergences[:count]) for e in solution.evidence
                ),
            )
        return (
            solution,
            np.log(sum(likelihoods)) + posterior.log_evidence,
            bool(posterior.best.unexplained),
        )


def _sandia_odds(familiar: "Familiar") -> float:
    found = select(familiar.percepts, rook().criteria)
    return familiar.log_odds + _RULE_FOUND * (max(found.probabilities) > _SURE)


def _is_uniform(puzzle: Puzzle) -> bool:
    """Where a component's copies differ, that is the family's own noise, and slow to search."""
    return all(len({f.component for f in cell}) == len(cell) for cell in puzzle.figures or ())


def _is_large(puzzle: Puzzle) -> bool:
    return len(puzzle.context[0]) > _LARGE


def _flattened(solution: Solution, trust: float) -> Solution:
    """What is not trusted is shared equally among the options."""
    share = (1 - trust) / len(solution.probabilities)
    return replace(solution, probabilities=tuple(trust * p + share for p in solution.probabilities))


def _mixed(solutions: Sequence[Solution], weights: Sequence[float]) -> Solution:
    """The mean of their probabilities, with the reasons of the one that counts most."""
    if len(solutions) == 1 or not solutions[0].probabilities:
        return solutions[0]
    mean = np.average([each.probabilities for each in solutions], axis=0, weights=weights)
    return replace(solutions[int(np.argmax(weights))], probabilities=tuple(mean.tolist()))
