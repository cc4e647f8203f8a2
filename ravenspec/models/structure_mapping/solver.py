"""Matrix items by structure mapping: the best option makes its row and column like the others."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ravenspec.matrices.matrix import Puzzle
from ravenspec.matrices.solution import Evidence, Solution
from ravenspec.models.similarity.rule_solver import words_refusal
from ravenspec.models.similarity.selector import boltzmann
from ravenspec.models.structure_mapping.encoding import encode_line, terms_of
from ravenspec.models.structure_mapping.schemas import misfit, schemas
from ravenspec.rules.accounts import account_for
from ravenspec.rules.attributes import Attribute
from ravenspec.rules.catalogue import Catalogue, standard
from ravenspec.rules.components import Component
from ravenspec.rules.rule import Rule
from ravenspec.rules.sequences import Axis, Line, Shape, lines
from ravenspec.rules.values import Table

_AXES: tuple[Axis, ...] = ("row", "column")


@dataclass(frozen=True, slots=True)
class _Comparison:
    """One schema of one attribute along one axis, held against each option."""

    attribute: Attribute
    axis: Axis
    keepers: frozenset[int]
    """The options, from 0, with which the schema stays complete."""
    misfits: tuple[float, ...]


@dataclass(frozen=True)
class SmeSolver:
    temperature: float = 0.05

    def refusal(self, puzzle: Puzzle) -> str | None:
        if puzzle.as_declared() is None:
            return "it reads declared figures, and this item has images"
        return words_refusal(puzzle)

    def solve(self, puzzles: Sequence[Puzzle]) -> list[Solution]:
        return [self._solution(puzzle.as_declared() or puzzle) for puzzle in puzzles]

    def _solution(self, puzzle: Puzzle) -> Solution:
        catalogue = puzzle.catalogue or standard()
        worded = np.array([isinstance(option, str) for option in puzzle.options])
        fitting = set(np.flatnonzero(~worded).tolist())
        evidence: list[Evidence] = []
        beyond: list[str] = []
        for component in _components(puzzle, catalogue):
            found = _by_attribute(component, puzzle.shape, catalogue)
            evidence += _evidence(found, component)
            for name, rivals in found.items():
                if rivals:
                    fitting &= {option for each in rivals for option in each.keepers}
                else:
                    beyond.append(_subject(name, component))
        misfits = np.sum([np.zeros(len(worded)), *(each.divergences for each in evidence)], axis=0)
        # "None of these" is the worst answer where some figure fits, and otherwise the best.
        misfits[worded] = misfits.max() + 1 if fitting else misfits[~worded].min() - 1
        caveat = None if fitting or worded.any() else "no option makes its lines like the others"
        if beyond:
            caveat = f"the item is partly beyond it: no two lines are alike in {', '.join(beyond)}"
        return Solution(boltzmann(misfits, self.temperature), tuple(evidence), caveat=caveat)


def _components(puzzle: Puzzle, catalogue: Catalogue) -> list[Component]:
    """Overlaid figures are grouped as they are for `labels`, so that only the reasoning differs."""
    cells = puzzle.figures or ()
    if all(len(cell) <= 1 for cell in cells):
        return [Component("", cells, len(puzzle.context))]
    return [part.component for part in account_for(cells, puzzle.shape, catalogue).parts]


def _by_attribute(
    component: Component, shape: Shape, catalogue: Catalogue
) -> dict[str, list[_Comparison]]:
    """The comparisons that speak for each basic attribute in which the options differ.

    Where its own values do not settle an attribute, the cells are described again by the derived
    attributes that imply it, as a shape is by its corners.
    """

    def compared(attribute: Attribute) -> tuple[_Comparison, ...]:
        values = tuple(map(attribute.read, component.cells))
        return _comparisons(attribute, catalogue.inferred, shape, values)

    found: dict[str, list[_Comparison]] = {}
    freed: set[str] = set()
    attributes = catalogue.attributes.values()
    for attribute in (each for each in attributes if each.entry.role == "basic"):
        if len({*map(attribute.read, component.cells[component.given :])}) < 2:
            continue
        rivals = list(compared(attribute))
        # A single example cannot show which description is the right one.
        if component.given <= 3 or not any(each.keepers for each in rivals):
            for other in attributes:
                if _can_stand_for(other, attribute, component):
                    rivals += compared(other)
        found[attribute.name] = [each for each in rivals if each.keepers] or rivals
        freed.update(attribute.entry.frees if rivals else ())
    for each in [each for rivals in found.values() for each in rivals if each.keepers]:
        for name in found.keys() & each.attribute.entry.implies:
            found[name] = [*dict.fromkeys([*(r for r in found[name] if r.keepers), each])]
    return {
        name: rivals
        for name, rivals in found.items()
        if name not in freed or any(each.keepers for each in rivals)
    }


def _can_stand_for(derived: Attribute, basic: Attribute, component: Component) -> bool:
    """It must tell apart as many of the given cells, which the corners of curves do not."""
    if derived.entry.role != "derived" or basic.name not in derived.entry.implies:
        return False
    context = component.cells[: component.given]
    return len({*map(derived.read, context)}) >= len({*map(basic.read, context)})


def _comparisons(
    attribute: Attribute, rules: tuple[Rule, ...], shape: Shape, values: Table
) -> tuple[_Comparison, ...]:
    found = []
    for axis, (*indices, last) in _lines(shape):
        whole = [tuple(values[index] for index in line) for line in indices]
        terms = terms_of(attribute, rules, whole)
        common = schemas(tuple(encode_line(line, terms) for line in whole), len(last))
        given, options = [values[index] for index in last[:-1]], values[last[-1] :]
        targets = {each: encode_line((*given, each), terms) for each in set(options) if common}
        for schema in common:
            complete, misfits = zip(
                *(misfit(schema, targets[each]) for each in options), strict=True
            )
            keepers = frozenset(index for index, keeps in enumerate(complete) if keeps)
            found.append(_Comparison(attribute, axis, keepers, misfits))
    return tuple(found)


def _lines(shape: Shape) -> list[tuple[Axis, Sequence[Line]]]:
    """The lines to compare, of which the last ends in the blank. A series is read in runs."""
    rows, columns = shape
    if rows > 1:
        return [(axis, lines(axis, shape)) for axis in _AXES]
    run = min(3, columns - 1)
    return [("row", [tuple(range(start, start + run)) for start in range(columns - run + 1)])]


def _evidence(found: dict[str, list[_Comparison]], component: Component) -> Iterator[Evidence]:
    """A schema that no option completes may be an accident, so it tells against none."""
    for each in dict.fromkeys(e for rivals in found.values() for e in rivals if e.keepers):
        yield Evidence(_subject(each.attribute.name, component), each.axis, each.misfits)


def _subject(attribute: str, component: Component) -> str:
    return " of ".join(filter(None, [attribute, component.name]))
