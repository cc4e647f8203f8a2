"""The schemas that a component's attributes follow, held against each option."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from ravenspec.induction.components import Component
from ravenspec.models.structure_mapping.encoding import encode_line, terms_of
from ravenspec.models.structure_mapping.schemas import misfit, schemas
from ravenspec.pictures.figures import Picture
from ravenspec.rules.aggregates import AGGREGATES
from ravenspec.rules.attributes import Attribute
from ravenspec.rules.catalogue import Catalogue
from ravenspec.rules.rule import Rule
from ravenspec.rules.sequences import Axis, CellLine, GridShape, lines
from ravenspec.rules.values import CellValues

_AXES: tuple[Axis, ...] = ("row", "column")


@dataclass(frozen=True, slots=True)
class Comparison:
    """One schema of one attribute along one axis, held against each option."""

    attribute: Attribute
    axis: Axis
    consistent: frozenset[int]
    """The options, from 0, with which the schema stays complete."""
    misfits: tuple[float, ...]


def comparisons_of(
    component: Component, shape: GridShape, catalogue: Catalogue
) -> dict[str, list[Comparison]]:
    """The rival comparisons for each attribute in which the options differ.

    Where its own values do not settle an attribute, the cells are described again by the derived
    attributes that imply it, as a shape is by its corners.
    """

    @cache
    def compared(attribute: Attribute) -> list[Comparison]:
        values = tuple(map(attribute.read, component.cells))
        return _comparisons(attribute, catalogue.inferred, shape, values)

    attributes, options = catalogue.attributes.values(), component.cells[component.given :]
    derived = [each for each in attributes if each.entry.role == "derived"]
    # One example cannot show which description is right, nor can values pooled over an overlay.
    plain = component.given > 3 and all(len(cell) <= 1 for cell in component.cells)
    found: dict[str, list[Comparison]] = {}
    for basic in attributes:
        if basic.entry.role == "basic" and _cardinality(basic, options) > 1:
            rivals = compared(basic)
            if not (plain and _fulfilled(rivals)):
                others = (each for each in derived if _can_stand_for(each, basic, component))
                rivals = rivals + [each for other in others for each in compared(other)]
            found[basic.name] = _fulfilled(rivals) or rivals
    for each in _fulfilled([each for rivals in found.values() for each in rivals]):
        for name in found.keys() & each.attribute.entry.implies:
            found[name] = [*dict.fromkeys([*_surviving(found[name], each, component), each])]
    freed = {name for own in found if found[own] for name in catalogue.attributes[own].entry.frees}
    found = {name: each for name, each in found.items() if name not in freed or _fulfilled(each)}
    # What implies no basic attribute, such as the gaps in a layout, only breaks a tie.
    left = fitting(found.values(), range(len(options)))
    for other in derived:
        if (
            not other.entry.implies
            and _is_of_figures(other)
            and _cardinality(other, [options[n] for n in left]) > 1
        ):
            telling = [each for each in compared(other) if each.consistent & left]
            found |= {other.name: telling} if telling else {}
    return found


def fitting(rivalries: Iterable[list[Comparison]], options: Iterable[int]) -> set[int]:
    """The options that complete some schema of every attribute that has one."""
    kept = ({n for each in rivals for n in each.consistent} for rivals in rivalries if rivals)
    return set(options).intersection(*kept)


def _is_of_figures(attribute: Attribute) -> bool:
    return not attribute.entry.total and attribute.entry.reads not in AGGREGATES


def _fulfilled(rivals: list[Comparison]) -> list[Comparison]:
    return [each for each in rivals if each.consistent]


def _cardinality(attribute: Attribute, cells: Sequence[Picture]) -> int:
    return len({*map(attribute.read, cells)})


def _surviving(
    rivals: list[Comparison], wider: Comparison, component: Component
) -> list[Comparison]:
    """A schema of whole figures that two lines confirm overrules one of a single attribute."""
    overrules = component.given > 3 and wider.attribute.type == "set"
    return [
        each
        for each in _fulfilled(rivals)
        if not (
            overrules
            and each.attribute.covers < wider.attribute.covers
            and each.consistent.isdisjoint(wider.consistent)
        )
    ]


def _can_stand_for(derived: Attribute, basic: Attribute, component: Component) -> bool:
    """It must tell apart as many of the given cells, which the corners of curves do not."""
    context = component.cells[: component.given]
    return basic.name in derived.entry.implies and _cardinality(derived, context) >= _cardinality(
        basic, context
    )


def _comparisons(
    attribute: Attribute, rules: tuple[Rule, ...], shape: GridShape, values: CellValues
) -> list[Comparison]:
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
            consistent = frozenset(index for index, keeps in enumerate(complete) if keeps)
            found.append(Comparison(attribute, axis, consistent, misfits))
    return found


def _lines(shape: GridShape) -> list[tuple[Axis, Sequence[CellLine]]]:
    """The lines to compare, of which the last ends in the blank. A series is read in runs."""
    rows, columns = shape
    if rows > 1:
        return [(axis, lines(axis, shape)) for axis in _AXES]
    run = min(3, columns - 1)
    return [("row", [tuple(range(start, start + run)) for start in range(columns - run + 1)])]
