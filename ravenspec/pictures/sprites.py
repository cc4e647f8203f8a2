"""One copy of a figure in pixels, ready to be put anywhere in a cell."""

import math
from collections.abc import Iterator
from functools import lru_cache
from operator import attrgetter
from typing import Any, Literal, NamedTuple

import numpy as np
import shapely
from PIL import Image, ImageDraw

from ravenspec.pictures.figures import Figure
from ravenspec.pictures.outlines import MITRE_LIMIT, dashes, hatching, ink_of, outline
from ravenspec.pictures.paints import rgb
from ravenspec.pictures.paths import Points

Join = Literal["mitre", "round"]

# All that decides where a figure's paint goes, but for its size.
_FORM = ("shape", "path", "aspect", "orientation", "mirrored", "texture", "line")
_form_of = attrgetter(*_FORM)


class _Patch(NamedTuple):
    """A polygon to paint, as flat runs of x and y."""

    inked: bool
    """Whether it takes the figure's ink, rather than its fill."""
    edge: Points
    holes: list[Points]


def sprite_of(
    figure: Figure, scale: int, width: float, join: Join, mode: str
) -> tuple[Image.Image, Image.Image | None]:
    """One copy, centred on a white rectangle just large enough, and what of that it hides."""
    size, patches = _patches(_form_of(figure), figure.drawn_size, scale, width, join)
    sprite = Image.new(mode, size, "white")
    mask = Image.new("1", size) if figure.opaque else None
    for patch in patches:
        colour = rgb(ink_of(figure) if patch.inked else figure.fill)
        _paint(sprite, patch, colour if mode == "RGB" else colour[0])
        if mask:
            _paint(mask, patch, 1)
    return sprite, mask


@lru_cache(maxsize=2048)
def _patches(
    form: tuple[Any, ...], size: float, scale: int, width: float, join: Join
) -> tuple[tuple[int, int], list[_Patch]]:
    figure = Figure(size=size, **dict(zip(_FORM, form, strict=True)))
    coats = list(_coats(figure, scale, width * scale / 2, join))
    corners = shapely.get_coordinates([region for _, region in coats])
    half = [math.ceil(extent) + 1 for extent in np.abs(corners).max(axis=0, initial=0)]
    patches = []
    for inked, region in coats:
        for part in [region] if isinstance(region, shapely.Polygon) else shapely.get_parts(region):
            rings = shapely.get_rings(part) if shapely.get_num_interior_rings(part) else [part]
            edge, *holes = ((shapely.get_coordinates(ring) + half).ravel() for ring in rings)
            if edge.size:
                patches.append(_Patch(inked, edge, holes))
    return (2 * half[0], 2 * half[1]), patches


def _coats(
    figure: Figure, scale: int, reach: float, join: Join
) -> Iterator[tuple[bool, shapely.Geometry]]:
    """The regions to ink or to fill, in order, in pixels about the figure's centre."""
    shape, solid = outline(figure), reach and figure.line == "solid"

    # Pillow fills every pixel that an edge touches, which fattens a region by half a pixel.
    def widened(regions: shapely.Geometry, *reaches: float) -> list[shapely.Geometry]:
        by = [reach - 0.5 for reach in reaches]
        return list(shapely.buffer(regions, by, join_style=join, mitre_limit=MITRE_LIMIT))

    def stroked(lines: list[Points], reach: float) -> shapely.Geometry:
        joined = shapely.MultiLineString([line * scale for line in lines])
        return shapely.buffer(joined, max(reach - 0.5, 0.05), quad_segs=4)

    if solid and figure.texture == "plain" and figure.geometry.is_polygon:
        outer, inner = widened(shapely.polygons(shape.contours[0].points * scale), reach, -reach)
        yield from ((True, outer), (False, inner))
        return
    if not shape.is_open:
        yield False, widened(shapely.transform(shape.region, lambda points: points * scale), 0)[0]
        marks, width = hatching(shape, figure.texture)
        yield True, stroked(marks, width * scale / 2)
    if solid:
        closed = shapely.MultiLineString([c.trace * scale for c in shape.contours if c.closed])
        yield True, widened(closed, max(reach, 0.55))[0]
        yield True, stroked([c.points for c in shape.contours if not c.closed], reach)
    elif reach:
        yield True, stroked(dashes(shape, figure.line), reach)


def _paint(image: Image.Image, patch: _Patch, colour: int | tuple[int, ...]) -> None:
    if not patch.holes:
        ImageDraw.Draw(image).polygon(patch.edge.tolist(), fill=colour)
        return
    stencil = Image.new("1", image.size)
    pencil = ImageDraw.Draw(stencil)
    pencil.polygon(patch.edge.tolist(), fill=1)
    for hole in patch.holes:
        pencil.polygon(hole.tolist(), fill=0, outline=1)
    image.paste(colour, mask=stencil)
