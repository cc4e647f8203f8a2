"""Groups: those that an author made, and runs of like objects that lie close together.

Like objects have one kind, size and shade. A group covers the space between its members. Members
on a line make a `LinearGroup`, and a row or a column within 10 degrees of level or upright.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, count
from math import isclose

import numpy as np
import shapely

from ravenspec.analogy.encoding.entities import GROUP, Entity, Group
from ravenspec.analogy.encoding.scene import Scene
from ravenspec.analogy.encoding.settings import Tolerances
from ravenspec.analogy.logic.terms import Expression
from ravenspec.pictures.geometry import centroid_of
from ravenspec.pictures.paints import shading_at
from ravenspec.pictures.paths import Contour
from ravenspec.pictures.svg_figures import figure_through

# How far like objects may differ in size, outline or shade, and members stray from one line.
_ALIKE = 0.1


def outermost_groups(scene: Scene, tolerances: Tolerances) -> list[Group]:
    groups: list[Group] = []
    grouped: set[str] = set()
    for group in scene.groups:
        if grouped.isdisjoint(group.members):
            groups.append(group)
            grouped.update(group.members)
    free = [entity for entity in scene.entities if entity.name not in grouped]
    leaders = {entity.name: entity.name for entity in free}
    for a, b in combinations(free, 2):
        if _belong_together(a, b, tolerances):
            old, new = leaders[b.name], leaders[a.name]
            leaders = {name: new if its == old else its for name, its in leaders.items()}
    taken = {each.name for each in scene.entities} | {each.name for each in scene.groups}
    names = (name for number in count(1) if (name := f"group-{number}") not in taken)
    for leader in dict.fromkeys(leaders.values()):
        members = tuple(name for name, its in leaders.items() if its == leader)
        if members[1:]:
            groups.append(Group(next(names), "PerceptualGroup", members))
    return groups


def as_entity(group: Group, members: Sequence[Entity]) -> Entity:
    """The group as one object, which covers all that lies between its members."""
    region = shapely.GeometryCollection([each.region for each in members]).convex_hull
    hull = figure_through([Contour(shapely.get_coordinates(region)[:-1], closed=True)], GROUP)
    shading = shading_at(255 * (1 - sum(each.darkness for each in members) / len(members)))
    kinds = tuple(
        sorted({f"GroupOf{k}" for each in members for k in (each.kind, *each.attributes)})
    )
    number = min(each.number for each in members)
    return Entity(replace(hull, shading=shading), group.name, group.kind, kinds, number)


def group_facts(groups: dict[Group, list[Entity]]) -> Iterator[Expression]:
    for group, members in groups.items():
        yield "isa", group.name, f"GroupOfSize-{len(members)}"
        centres = np.array([centroid_of(each.region) for each in members])
        centres -= centres.mean()
        spread = (centres**2).sum()
        across = (centres * np.exp(-0.5j * np.angle(spread))).imag
        if np.ptp(across) < _ALIKE * np.abs(centres).max():
            slant = abs(np.angle(spread, deg=True)) / 2
            yield "isa", group.name, "LinearGroup"
            if not 10 < slant < 80:
                yield "isa", group.name, "RowGroup" if slant < 45 else "ColumnGroup"
    for a, b in combinations(groups, 2):
        if len(a.members) == len(b.members):
            yield "equallyNumerous", a.name, b.name
        else:
            more, fewer = (a, b) if len(a.members) > len(b.members) else (b, a)
            yield "moreNumerousThan", more.name, fewer.name


def _belong_together(a: Entity, b: Entity, tolerances: Tolerances) -> bool:
    return (
        (a.kind, a.attributes) == (b.kind, b.attributes)
        and abs(a.darkness - b.darkness) < _ALIKE
        and isclose(a.size, b.size, rel_tol=_ALIKE)
        and isclose(a.region.length, b.region.length, rel_tol=_ALIKE)
        and a.region.distance(b.region) <= tolerances.proximity * a.size * (1 + 1e-6)
    )
