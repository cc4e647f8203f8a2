"""The rule inducer as a model: its posterior, read as an answer with reasons."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ravenspec.induction.completion import completions
from ravenspec.induction.posterior import InducedRule, Posterior
from ravenspec.induction.search import Effort
from ravenspec.induction.text import TextCells
from ravenspec.induction.text_completion import text_completions
from ravenspec.items.inducing import (
    doubted,
    option_probabilities,
    posterior_of,
    with_catalogue,
)
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.solution import Evidence, Solution
from ravenspec.models.forms import blank_refusal
from ravenspec.pictures.cells import Cell
from ravenspec.rules.catalogue import Catalogue

NO_RULE = "no known rule accounts for the matrix, so the options are about equally likely"


@dataclass(frozen=True)
class InducerSolver:
    temperature: float = 1.0
    clip: float = 0.0
    """The least probability that an option is given, before they are scaled to add up to 1."""
    effort: Effort = field(default_factory=Effort)
    catalogue: Catalogue | None = None
    """Rules and costs for every item, such as those that were learned from a bank."""

    def refusal(self, puzzle: Puzzle) -> str | None:
        if puzzle.as_declared() is None and not puzzle.is_text:
            return "it needs declared figures, and this item has images"
        return blank_refusal(puzzle)

    def solve(self, puzzles: Sequence[Puzzle]) -> list[Solution]:
        declared = (with_catalogue(p.as_declared() or p, self.catalogue) for p in puzzles)
        return [self.solution(puzzle, posterior_of(puzzle, self.effort)) for puzzle in declared]

    def solution(self, puzzle: Puzzle, posterior: Posterior) -> Solution:
        best = posterior.best
        return Solution(
            self._tempered(doubted(puzzle, posterior)),
            tuple(_evidence(rule, puzzle) for rule in best.rules if any(rule.against)),
            rules=tuple(map(str, best.told)),
            programs=tuple(rule.program for rule in best.told),
            caveat=_caveat(puzzle, posterior),
            completions=_completions(puzzle, posterior),
        )

    def _tempered(self, probabilities: Sequence[float]) -> tuple[float, ...]:
        logs = np.log(np.maximum(probabilities, max(self.clip, 1e-300)))
        with np.errstate(over="ignore"):
            weights = np.exp((logs - logs.max(initial=-np.inf)) / self.temperature)
        return tuple((weights / weights.sum()).tolist())


def _evidence(rule: InducedRule, puzzle: Puzzle) -> Evidence:
    return Evidence(rule.name, rule.fit.path, puzzle.per_option(rule.against, 0.0))


def _completions(puzzle: Puzzle, posterior: Posterior) -> tuple[tuple[Cell, float], ...]:
    """Where an option fits, that is the completion, and none need be built."""
    if puzzle.options and posterior.none_fits < 0.9:
        return ()
    if isinstance(posterior.cells, TextCells):
        return tuple((text or (), p) for text, p in text_completions(posterior, posterior.cells))
    return tuple(completions(posterior))


def _caveat(puzzle: Puzzle, posterior: Posterior) -> str | None:
    best = posterior.best
    if best.unexplained:
        is_flat = max(posterior.probabilities, default=1) * len(posterior.probabilities) < 2
        unexplained = f"no known rule accounts for the {', the '.join(best.unexplained)}"
        return NO_RULE if is_flat and puzzle.options and not best.leading else unexplained
    is_unanswered = puzzle.options and not puzzle.none_of_these and posterior.none_fits > 0.9
    if is_unanswered:
        return "no option keeps all the rules found"
    tied = Solution(option_probabilities(puzzle, posterior)).tied if puzzle.options else ()
    return "the rules found do not choose between the best options" if tied[1:] else None
