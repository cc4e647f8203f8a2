"""The collections that a figure belongs to where its author names none."""

import colorsys
import re
from bisect import bisect

from ravenspec.analogy.encoding.edge_facts import are_equal, is_circular
from ravenspec.analogy.encoding.edges import chains_of
from ravenspec.analogy.encoding.settings import Tolerances
from ravenspec.pictures.declaring import UNNAMED
from ravenspec.pictures.figures import Figure
from ravenspec.pictures.outlines import ink_of
from ravenspec.pictures.paints import DASHES, rgb
from ravenspec.pictures.svg_figures import DRAWN

_TOLERANCES = Tolerances()
_POLYGONS = {3: "Triangle", 4: "Quadrilateral", 5: "Pentagon", 6: "Hexagon"}
# Each with the hue, in degrees, that it runs up to.
_HUES = {"Red": 28, "Orange": 48, "Yellow": 70, "Green": 175, "Blue": 255, "Purple": 335}
_LEAST_CHROMA = 40


def kind_of(figure: Figure) -> str:
    """By the name of its shape or, where that has none, by its form."""
    name = figure.shape if figure.path else figure.as_seen().shape
    if len(name) == 1 and name.isalnum():
        return f"Character-{name}"
    if name in (UNNAMED, DRAWN) or as_kind(name) in ("Shape", ""):
        return shape_kind(figure)
    return as_kind(name) if figure.path else as_kind(name) + "".join(re.findall(r"-\d+$", name))


def as_kind(label: str) -> str:
    """`big-dog-2` is a BigDog."""
    words = re.findall(r"[^\W_]+", label.strip("0123456789-"))
    return "".join(word[:1].upper() + word[1:] for word in words)


def paint_kinds(figure: Figure) -> tuple[str, ...]:
    hue = _colour_kind(figure.fill) or _colour_kind(ink_of(figure))
    line = figure.line in DASHES and f"{figure.line.title()}Line"
    texture = figure.texture != "plain" and f"{figure.texture.title()}Texture"
    return tuple(each for each in (hue, line, texture) if each)


def shape_kind(figure: Figure) -> str:
    chain, *others = (each for each in chains_of(figure, _TOLERANCES) if each.role != "hole")
    edges = chain.edges
    if others or (chain.closed and chain.role == "curve"):
        return "Shape"
    if not chain.closed:
        return "Line" if len(edges) == 1 and edges[0].is_straight else "Curve"
    if len(edges) == 1:
        return "Circle" if is_circular(edges[0], _TOLERANCES) else "Oval"
    if not all(edge.is_straight for edge in edges):
        return "Shape"
    if len(edges) == 4 and all(abs(turn - 90) <= _TOLERANCES.angle for turn in chain.turns):
        return "Square" if are_equal(edges[0], edges[1], _TOLERANCES) else "Rectangle"
    return _POLYGONS.get(len(edges), "Polygon")


def _colour_kind(colour: str) -> str | None:
    channels = rgb(colour)
    if max(channels) - min(channels) < _LEAST_CHROMA:
        return None
    hue = 360 * colorsys.rgb_to_hsv(*channels)[0]
    return list(_HUES)[bisect(list(_HUES.values()), hue) % len(_HUES)] + "Colour"
