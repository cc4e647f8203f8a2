"""What a drawn object is called where its author gave it no label."""

import colorsys
from bisect import bisect

from ravenspec.analogy.encoding.edge_facts import are_equal, is_circular
from ravenspec.analogy.encoding.edges import chains_of
from ravenspec.analogy.encoding.glyphs import Glyph
from ravenspec.analogy.encoding.settings import Tolerances
from ravenspec.pictures.paints import rgb

_TOLERANCES = Tolerances()
_POLYGONS = {3: "Triangle", 4: "Quadrilateral", 5: "Pentagon", 6: "Hexagon"}
# Each with the hue, in degrees, that it runs up to.
_HUES = {"Red": 28, "Orange": 48, "Yellow": 70, "Green": 175, "Blue": 255, "Purple": 335}
_LEAST_CHROMA = 40


def shape_kind(glyph: Glyph) -> str:
    chain, *others = (each for each in chains_of(glyph, _TOLERANCES) if each.role != "hole")
    edges = chain.edges
    if others or (chain.closed and glyph.curves):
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


def colour_kind(colour: str) -> str | None:
    channels = rgb(colour)
    if max(channels) - min(channels) < _LEAST_CHROMA:
        return None
    hue = 360 * colorsys.rgb_to_hsv(*channels)[0]
    return list(_HUES)[bisect(list(_HUES.values()), hue) % len(_HUES)] + "Colour"
