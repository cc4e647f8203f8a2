"""Cards as SVG and as pixels. One scene is one card; several stand in a row."""

from collections.abc import Iterator, Sequence
from html import escape

import numpy as np
import shapely
from PIL import Image, ImageDraw

from ravenspec.encoding.scene import Glyph, Scene
from ravenspec.encoding.spatial import TOUCHING

CARD_SIDE = 300

_MARGIN = 0.02
_FRAME_GREY = 160
_SUPERSAMPLING = 3

_Points = list[tuple[float, float]]


def scene_svg(*scenes: Scene, side: int = CARD_SIDE) -> str:
    width, stroke = side * len(scenes), f'stroke-width="{TOUCHING * side:g}"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{side}" '
        f'viewBox="0 0 {width} {side}" role="img" stroke-linejoin="round" {stroke}>',
        f'<rect width="{width}" height="{side}" fill="white"/>',
    ]
    for glyph, points, fill, line in _strokes(scenes, side):
        corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        title = f"<title>{escape(glyph.name)}</title>" if glyph else ""
        paint = f'fill="{_colour(fill)}" stroke="{_colour(line)}"'
        parts.append(f'<polygon points="{corners}" {paint}>{title}</polygon>')
    return "\n".join([*parts, "</svg>\n"])


def scene_image(*scenes: Scene, side: int = CARD_SIDE) -> Image.Image:
    scale = side * _SUPERSAMPLING
    paper = Image.new("L", (scale * len(scenes), scale), 255)
    pencil = ImageDraw.Draw(paper)
    for _, points, fill, line in _strokes(scenes, scale):
        if fill is not None:
            pencil.polygon(points, fill=fill)
        if line is not None:
            width = max(1, round(TOUCHING * scale))
            pencil.line([*points, points[1]], fill=line, width=width, joint="curve")
    return paper.reduce(_SUPERSAMPLING)


def _colour(grey: int | None) -> str:
    return "none" if grey is None else "#" + f"{grey:02x}" * 3


def _strokes(
    scenes: Sequence[Scene], side: int
) -> Iterator[tuple[Glyph | None, _Points, int | None, int | None]]:
    """What to paint, in order, with the greys of its fill and of its line."""
    card = shapely.box(0, 0, 1, 1)
    # An object that reaches over the edge is shown whole, since its facts are those of the whole.
    regions = [card, *(glyph.region for scene in scenes for glyph in scene.glyphs)]
    span = 2 * (np.abs(shapely.get_coordinates(regions) - 0.5).max() + _MARGIN)

    def on_paper(region: shapely.Polygon, column: int) -> _Points:
        shares = (shapely.get_coordinates(region) - 0.5) / span * (1, -1) + (column + 0.5, 0.5)
        return [(x, y) for x, y in (shares * side).tolist()]

    for column, scene in enumerate(scenes):
        yield None, on_paper(card, column), None, _FRAME_GREY
        # Large before small and lines last, so that no object hides another.
        glyphs = sorted(scene.glyphs, key=lambda glyph: -glyph.region.area)
        for glyph in glyphs:
            yield glyph, on_paper(glyph.region, column), round(255 * (1 - glyph.shade)), None
        for glyph in glyphs:
            yield None, on_paper(glyph.region, column), None, 0
