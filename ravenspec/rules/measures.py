"""What an attribute can read off one figure. All but `declared_orientation` are as seen."""

from collections.abc import Callable
from dataclasses import fields
from functools import lru_cache
from statistics import fmean

from ravenspec.pictures.figures import Figure, Point
from ravenspec.rules.places import elements, rounded
from ravenspec.rules.values import Place, Value

# What an attribute can ignore, with the value that it then takes for granted.
PLAIN = {field.name: getattr(Figure("ellipse"), field.name) for field in fields(Figure)}


def _seen(name: str) -> Callable[[Figure], Value]:
    return lambda figure: getattr(figure.as_seen(), name)


def _places(figure: Figure) -> frozenset[Place]:
    places = _places_of(figure.layout)
    return frozenset(places[slot] for slot in figure.slots)


@lru_cache(maxsize=256)
def _places_of(layout: tuple[Point, ...]) -> tuple[Place, ...]:
    points = tuple(map(rounded, layout))
    return tuple(Place(*point, points) for point in points)


MEASURES: dict[str, Callable[[Figure], Value]] = {
    **{name: _seen(name) for name in (*PLAIN, "drawn_size", "period", "corners", "mirror_axes")},
    "declared_orientation": lambda figure: figure.orientation,
    "layout": lambda figure: tuple(map(rounded, figure.layout)),
    "number": lambda figure: figure.number,
    "x": lambda figure: fmean(x for x, _ in figure.centres),
    "y": lambda figure: fmean(y for _, y in figure.centres),
    "places": _places,
    "elements": elements,
}
