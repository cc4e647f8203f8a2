"""Matrix items by structure mapping: the best option makes its row and column like the others."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ravenspec.induction.components import Component
from ravenspec.items.inducing import components_of
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.solution import Evidence, Solution, weigh_none_of_these
from ravenspec.models.forms import last_cell_refusal
from ravenspec.models.mekik_sun_dai.selector import boltzmann
from ravenspec.models.structure_mapping.comparisons import Comparison, comparisons_of, fitting
from ravenspec.rules.catalogue import standard


@dataclass(frozen=True)
class SmeSolver:
    temperature: float = 0.05

    def refusal(self, puzzle: Puzzle) -> str | None:
        if puzzle.as_declared() is None and not puzzle.is_text:
            return "it reads declared figures, and this item has images"
        return last_cell_refusal(puzzle)

    def solve(self, puzzles: Sequence[Puzzle]) -> list[Solution]:
        return [self._solution(puzzle.as_declared() or puzzle) for puzzle in puzzles]

    def _solution(self, puzzle: Puzzle) -> Solution:
        catalogue = puzzle.catalogue or standard()
        count, worded = len(puzzle.options), puzzle.none_of_these
        is_cell = puzzle.per_option([True] * count, False)
        left = set(np.flatnonzero(is_cell).tolist())
        evidence: list[Evidence] = []
        beyond: list[str] = []
        for component in _components(puzzle):
            found = comparisons_of(component, puzzle.shape, catalogue)
            evidence += _evidence(found, component, is_cell)
            left = fitting(found.values(), left)
            beyond += (_subject(name, component) for name, rivals in found.items() if not rivals)
        if worded:
            evidence.append(weigh_none_of_these(puzzle, bool(left), 1.0 + len(evidence)))
        misfits = np.reshape([each.divergences for each in evidence], (-1, count)).sum(axis=0)
        caveat = None if left or worded else "no option makes its lines like the others"
        if beyond:
            caveat = f"the item is partly beyond it: no two lines are alike in {', '.join(beyond)}"
        return Solution(boltzmann(misfits, self.temperature), tuple(evidence), caveat=caveat)


def _components(puzzle: Puzzle) -> list[Component]:
    """Overlaid figures are grouped as they are for `labels`, so that only the reasoning differs."""
    cells = puzzle.figures or ()
    if all(len(cell) <= 1 for cell in cells):
        return [Component("", cells, len(puzzle.context))]
    return components_of(puzzle)


def _evidence(
    found: dict[str, list[Comparison]], component: Component, is_cell: Sequence[bool]
) -> Iterator[Evidence]:
    """A schema that no option completes may be an accident, so it tells against none."""
    misfits: dict[tuple[str, str], list[tuple[float, ...]]] = defaultdict(list)
    for each in dict.fromkeys(e for rivals in found.values() for e in rivals if e.consistent):
        misfits[each.attribute.name, each.axis].append(each.misfits)
    for (name, axis), several in misfits.items():
        yield Evidence(
            _subject(name, component), axis, tuple(np.sum(several, 0, where=is_cell).tolist())
        )


def _subject(attribute: str, component: Component) -> str:
    return " of ".join(filter(None, [attribute, component.name]))
