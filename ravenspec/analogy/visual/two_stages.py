"""Geometric analogy by two stages of mapping, after Lovett, Tomai, Forbus and Usher (2009).

First A is compared with B, and C with each option. Then the differences are compared.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial

from ravenspec.analogy.choices import ForcedChoice
from ravenspec.analogy.encoding.filters import Filters
from ravenspec.analogy.encoding.scene import Scene
from ravenspec.analogy.encoding.settings import Encoding
from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.visual.differences import Described, readings
from ravenspec.analogy.visual.mappers import Mapper, sme_mapper
from ravenspec.analogy.visual.parameters import AnalogyParameters
from ravenspec.analogy.visual.problems import analogy_scenes
from ravenspec.items.item import MatrixItem


@dataclass(frozen=True, slots=True)
class AnalogyAnswer(ForcedChoice):
    """Each option's score is the likeness of its differences from C to those of B from A."""

    differences: Case
    """From A to B, in the reading that decided."""
    options: tuple[Case, ...]
    """From C to each option."""
    reading: int
    """The number, from 1, of that reading of A and B."""

    @property
    def choice(self) -> int:
        """The number, from 1, of the first of the best options."""
        return 1 + self.shares.index(max(self.shares))


def solve_analogy(
    problem: MatrixItem | Sequence[Scene],
    parameters: AnalogyParameters | None = None,
    encoding: Encoding | None = None,
    filters: Filters | None = None,
    mapper: Mapper | None = None,
) -> AnalogyAnswer:
    """The problem is an item, or the scenes of A, B, C and the options."""
    scenes = analogy_scenes(problem) if isinstance(problem, MatrixItem) else problem
    given, compare = parameters or AnalogyParameters(), mapper or sme_mapper()
    a, b, c, *options = (Described.of(s, encoding or Encoding(), filters) for s in scenes)

    @cache
    def score(base: Case, target: Case) -> float:
        return next((each.score for each in compare(base, target)), 0.0)

    def likeness(base: Case, target: Case) -> float:
        selves = score(base, base) + score(target, target)
        return 2 * score(base, target) / selves if selves else 0.0

    candidates = [readings(c, option, compare)[: given.readings] for option in options]
    answers = []
    for number, reading in enumerate(readings(a, b, compare)[: given.readings], 1):
        best = [max(its, key=partial(likeness, reading)) for its in candidates]
        scores = tuple(likeness(reading, each) for each in best)
        answers.append(AnalogyAnswer(scores, reading, tuple(best), number))
        if max(scores) >= given.sufficient:
            break
    return max(answers, key=lambda answer: max(answer.scores))
