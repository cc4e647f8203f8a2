"""The paper's selector on true features: each regularity of the matrix is one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ravenspec.items.puzzle import Puzzle
from ravenspec.items.solution import Evidence, Solution
from ravenspec.models.forms import last_cell_refusal
from ravenspec.models.mekik_sun_dai.selector import choose, relative_entropy
from ravenspec.models.none_of_these import with_none_of_these
from ravenspec.rules.accounts import Account, account_for
from ravenspec.rules.catalogue import standard
from ravenspec.rules.regularities import Regularity

NO_RULE = "no known rule accounts for the matrix, so every option is as likely as another"

# The log odds that something in a test's item which could be a rule is meant as one.
_PRIOR = 9.0
_IN_DOUBT = 0.5
# A regularity of this strength gains nothing from the support of another.
_SURE = 3.0
# What breaking a rule costs at the least, which an option such as "none of these" must beat.
_BROKEN = 3.0


@dataclass(frozen=True)
class RuleSolver:
    temperature: float = 1.0
    clip: float = 1e-12

    def refusal(self, puzzle: Puzzle) -> str | None:
        if puzzle.as_declared() is None and not puzzle.is_text:
            return "it needs declared figures, and this item has images"
        return last_cell_refusal(puzzle)

    def solve(self, puzzles: Sequence[Puzzle]) -> list[Solution]:
        return [self.solution(puzzle, account_of(puzzle)) for puzzle in puzzles]

    def solution(self, puzzle: Puzzle, account: Account) -> Solution:
        options, leading = len(puzzle.options), account.leading()
        if account.unexplained and not leading:
            return replace(choose([], options), caveat=NO_RULE)
        evidence = [
            self._evidence(each, options) for each in distinct(account.regularities, options)
        ]
        fits = any(map(account.tolerates, _figured(puzzle)))
        solution = choose(with_words(evidence, puzzle, fits), options, self.temperature)
        return replace(
            solution,
            rules=tuple(map(str, leading)),
            caveat=_caveat(account, fits or len(_figured(puzzle)) < options),
        )

    def _evidence(self, regularity: Regularity, options: int) -> Evidence:
        """A sequence that keeps the regularity is labelled as the matrix's own are."""
        # Doubt costs half the log odds, so doubling makes rivals' odds those of their strengths.
        belief = 1 / (1 + np.exp(-max(_PRIOR + 2 * regularity.strength, 0)))
        p = np.full(options, min(belief, 1 - self.clip))
        q = np.where([n in regularity.keepers for n in range(1, options + 1)], p, _IN_DOUBT)
        return Evidence(regularity.name, regularity.axes[0], tuple(relative_entropy(q, p).tolist()))


def account_of(puzzle: Puzzle) -> Account:
    declared = puzzle.as_declared() or puzzle
    return account_for(declared.figures or (), declared.shape, declared.catalogue or standard())


def distinct(regularities: Sequence[Regularity], options: int) -> list[Regularity]:
    """Without those that tell nothing more about the options than plainer ones do together."""
    everyone = frozenset(range(1, options + 1))
    chosen: list[Regularity] = []
    for each in sorted(regularities, key=lambda r: (len(r.attribute.covers), -r.strength)):
        wider = (
            other.keepers
            for other in chosen
            if other.component == each.component
            and other.keepers >= each.keepers
            and other.strength >= min(each.strength, _SURE)
        )
        if everyone.intersection(*wider) != each.keepers:
            chosen.append(each)
    return chosen


def with_words(evidence: Sequence[Evidence], puzzle: Puzzle, fits: bool = False) -> list[Evidence]:
    """`fits` says that some figure is known to, though it may break a rival rule."""
    return with_none_of_these(
        evidence, puzzle, lambda best: best + 2 * _BROKEN if fits else max(0, 2 * _BROKEN - best)
    )


def _figured(puzzle: Puzzle) -> list[int]:
    return [n for n in range(1, len(puzzle.options) + 1) if n not in puzzle.none_of_these]


def _caveat(account: Account, answerable: bool) -> str | None:
    if account.unexplained:
        return f"no known rule accounts for the {', the '.join(account.unexplained)}"
    return None if answerable else "no option keeps all the rules found"
