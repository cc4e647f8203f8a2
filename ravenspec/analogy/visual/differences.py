"""What changes from one picture to another, as a case of its own.

A relation is `lost`, `gained` or `reversed`. One that holds in both pictures is kept as it is, to
tell the second stage which object is which. Each object's changes are its attributes, with angles
rounded to 5 degrees. Objects of one shape, size or place share an attribute, so that they align.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import isclose

import shapely

from ravenspec.analogy.encoding.entities import Entity
from ravenspec.analogy.encoding.filters import Filters
from ravenspec.analogy.encoding.outline_measures import outline_of
from ravenspec.analogy.encoding.relation_facts import holds
from ravenspec.analogy.encoding.scene import Scene
from ravenspec.analogy.encoding.settings import Encoding
from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.terms import Expression, Term, is_membership
from ravenspec.analogy.logic.vocabulary import Predicate, Vocabulary
from ravenspec.analogy.visual.cases import encode, things_of
from ravenspec.analogy.visual.mappers import Mapper, carried, entities_of, matchable
from ravenspec.analogy.visual.rotation import Transformation, compare_shapes
from ravenspec.pictures.geometry import centroid_of

# The share of the card that an object must move by to be elsewhere, less what rounding takes.
_ELSEWHERE = 0.08 - 1e-6
_MOVES = ((1, "MovedRight"), (-1, "MovedLeft"), (-1j, "MovedUp"), (1j, "MovedDown"))
_SIDES = ((1, "Right"), (-1, "Left"), (-1j, "Top"), (1j, "Bottom"))
_DIRECTIONS = ("Level", "Falling", "Upright", "Rising")
# Shares of a figure's size: how near two lines are one, and how far from its middle is to one side.
_COINCIDENT, _ASIDE = 0.02, 0.1
_SWAPPED = Vocabulary.of([Predicate("swapped", "relation", 2, commutative=True)])


@dataclass(frozen=True, slots=True)
class Described:
    """A picture's facts, and the things that they are about."""

    case: Case
    things: Mapping[Term, Entity]

    @classmethod
    def of(cls, scene: Scene, encoding: Encoding, filters: Filters | None) -> "Described":
        level = encoding.level or "objects"
        things, _ = things_of(scene, level, encoding.tolerances)
        case = encode(scene, filters, encoding.at(level, "cogsketch"))
        return cls(matchable(case), {entity.name: entity for entity in things})


def readings(before: Described, after: Described, mapper: Mapper) -> list[Case]:
    """The differences under each mapping, best first. Where a shape may have been either reflected
    or turned, the reflection is read first."""
    base, target = _with_likenesses(before, after)
    mappings = [each.entities for each in mapper(base, target)] or [{}]
    found = (
        _differences(before, after, mapping, reflections)
        for mapping in mappings
        for reflections in (True, False)
    )
    return list(dict.fromkeys(found))


def _with_likenesses(before: Described, after: Described) -> tuple[Case, Case]:
    """Things of one shape, size or place get an attribute in common, which draws them together."""
    tests: dict[str, Callable[[Entity, Entity], object]] = {
        "Thing": lambda a, b: True,
        "Shape": _ways,
        "Size": lambda a, b: isclose(a.size, b.size, rel_tol=0.1),
        "Place": lambda a, b: abs(_move(a, b)) < _ELSEWHERE,
    }

    def likenesses(described: Described) -> Iterator[Expression]:
        for entity in described.things.values():
            for name, alike in tests.items():
                firsts = (
                    n for n, one in enumerate(before.things.values(), 1) if alike(one, entity)
                )
                if number := next(firsts, 0):
                    yield "isa", entity.name, f"Like{name}-{number}"

    return before.case.with_facts(likenesses(before)), after.case.with_facts(likenesses(after))


def _differences(
    before: Described, after: Described, mapping: Mapping[Term, Term], reflections: bool
) -> Case:
    """Things are called by their names in the first picture."""
    names = {target: base for base, target in mapping.items()}
    names |= {entity: f"new.{entity}" for entity in entities_of(after.case) if entity not in names}
    old, new = carried(before.case, {}), carried(after.case, names)
    facts = [*_relations(old, new), *_attributes(old, new, {*mapping})]
    for name, entity in before.things.items():
        partner = after.things.get(mapping.get(name, ""))
        changes = list(_changes(entity, partner, reflections)) if partner else ["Removed"]
        facts += [("isa", name, change) for change in changes or ["Unchanged"]]
        if partner and "Reshaped" in changes:
            models = [n for n, other in before.things.items() if _ways(other, partner)]
            facts += [("takesShapeOf", name, model) for model in models]
            facts += [("isa", name, each) for each in _of_parts(entity, partner) if not models]
    for name, entity in after.things.items():
        if name not in mapping.values():
            facts += [("isa", names[name], each) for each in ("Added", *_direction(entity))]
            hosts = (n for n, other in after.things.items() if _is_centred(entity, other))
            facts += [("gained", ("centredOn", names[name], names[host])) for host in hosts]
    vocabulary = before.case.vocabulary | after.case.vocabulary | _SWAPPED
    return Case(tuple(facts), f"{before.case.name}-to-{after.case.name}", vocabulary)


def _relations(old: set[Expression], new: set[Expression]) -> Iterator[Expression]:
    """Those that stay are stated as they are, since they tell which thing is which."""
    for fact in sorted(fact for fact in old | new if not is_membership(fact)):
        converse = (fact[0], *fact[:0:-1])
        holder = ("objectContains", *fact[1:])
        if fact in old and fact in new:
            yield fact
        elif fact[0] == "biggerThan" and holder in new - old and fact not in old:
            continue  # It goes without saying.
        elif fact in old and converse in new - old:
            yield "reversed", fact
            yield "swapped", fact[1], fact[-1]
        elif fact in old:
            yield "lost", fact
        elif converse not in old - new:
            yield "gained", fact


def _attributes(
    old: set[Expression], new: set[Expression], kept: set[Term]
) -> Iterator[Expression]:
    for fact in sorted(filter(is_membership, old ^ new)):
        _, entity, collection = fact
        if fact in new or entity in kept:
            yield "isa", entity, f"{'Becomes' if fact in new else 'CeasesToBe'}{collection}"


def _changes(before: Entity, after: Entity, reflections: bool) -> Iterator[str]:
    yield from _of_shape(_ways(before, after), reflections)
    for change, relation in (("Grown", "biggerThan"), ("Darkened", "darkerThan")):
        if holds(relation, after, before):
            yield change
    for change, relation in (("Shrunk", "biggerThan"), ("Lightened", "darkerThan")):
        if holds(relation, before, after):
            yield change
    move = _move(before, after)
    yield from (name for way, name in _MOVES if (move / way).real >= _ELSEWHERE)


def _of_parts(before: Entity, after: Entity) -> Iterator[str]:
    """Where one figure is part of the other, on which side the rest lies; or else, the corners."""
    old, new = (shapely.MultiLineString(list(each.lines)) for each in (before, after))
    reach = _COINCIDENT * before.size + before.figure.stroke
    for verb, whole, part in ("Loses", old, new), ("Gains", new, old):
        if whole.buffer(reach).covers(part) and (rest := whole - part.buffer(reach)).length:
            yield f"{verb}Part"
            offset = centroid_of(rest) - centroid_of(whole)
            least = max(_ASIDE * before.size, abs(offset) / 2)
            yield from (f"{verb}{side}" for way, side in _SIDES if (offset / way).real >= least)
            return
    had, has = (outline_of(each, 0).corners for each in (before, after))
    if had and has and had != has:
        change = "GainsCorners" if has > had else "LosesCorners"
        yield from (change, f"{change}-{abs(has - had)}")


def _direction(entity: Entity) -> list[str]:
    outline = outline_of(entity, 0)
    return [_DIRECTIONS[round(outline.direction / 45) % 4]] if outline.elongation > 0.5 else []


def _is_centred(inner: Entity, outer: Entity) -> bool:
    apart = abs(centroid_of(inner.region) - centroid_of(outer.region))
    return inner.region.area < outer.region.area and apart < _ASIDE * outer.size


def _ways(before: Entity, after: Entity) -> tuple[Transformation, ...]:
    return compare_shapes(before.figure, after.figure)


def _of_shape(ways: Sequence[Transformation], reflections: bool) -> list[str]:
    if not ways:
        return ["Reshaped"]
    if ways[0].is_slight:
        return []
    way = ways[-1] if reflections and ways[-1].axis else ways[0]
    if way.reflected:
        return ["Reflected", *([f"ReflectedOn{way.axis}Axis"] if way.axis else [])]
    # To the nearest five degrees, as no two drawings are turned by just the same angle.
    degrees = 5 * round(way.turn / 5)
    return ["Rotated", f"Rotated-{abs(degrees)}", f"RotatedClockwise-{degrees % 360}"]


def _move(before: Entity, after: Entity) -> complex:
    def middle(entity: Entity) -> complex:
        left, top, right, bottom = entity.region.bounds
        return complex(left + right, bottom + top) / 2

    return middle(after) - middle(before)
