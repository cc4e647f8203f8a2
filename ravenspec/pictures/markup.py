"""Cells as SVG, mark for mark as `drawing` makes them in pixels."""

import base64
from collections.abc import Iterable, Iterator
from html import escape

from ravenspec.pictures.cells import Cell
from ravenspec.pictures.drawing import CELL_SIDE, DEFAULT_PEN, Pen, has_colour, wrapped
from ravenspec.pictures.figures import Figure
from ravenspec.pictures.images import encode_png
from ravenspec.pictures.outlines import (
    MITRE_LIMIT,
    dashes,
    hatching,
    in_drawing_order,
    ink_of,
    outline,
)
from ravenspec.pictures.paints import BLACK, rgb
from ravenspec.pictures.paths import Contour, Points, format_path


def svg_page(width: float, height: float, content: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}" font-family="sans-serif" text-anchor="middle">\n'
        f'<rect width="{width:g}" height="{height:g}" fill="white"/>\n{content}\n</svg>\n'
    )


def cell_markup(cell: Cell, side: float = CELL_SIDE, pen: Pen = DEFAULT_PEN) -> str:
    """The SVG elements of a cell whose corner is at 0,0. A component's name is its title."""
    if isinstance(cell, str):
        return _words(cell, side)
    if not isinstance(cell, tuple):
        png = base64.b64encode(encode_png(cell)).decode()
        return f'<image width="{side:g}" height="{side:g}" href="data:image/png;base64,{png}"/>'
    figures = "".join(_figure(figure, side, pen) for figure in in_drawing_order(cell))
    join = "miter" if pen.join == "mitre" else pen.join
    return (
        f'<g fill="none" fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="{join}" '
        f'stroke-miterlimit="{MITRE_LIMIT}">{figures}</g>'
    )


def _words(words: str, side: float) -> str:
    lines, height = wrapped(words)
    first = 0.5 + height * (0.35 - 0.6 * (len(lines) - 1))
    return "".join(
        f'<text x="{side / 2:g}" y="{(first + 1.2 * height * index) * side:.1f}" '
        f'font-size="{height * side:.1f}">{escape(line)}</text>'
        for index, line in enumerate(lines)
    )


def _figure(figure: Figure, side: float, pen: Pen) -> str:
    fill, blend = f'fill="{figure.fill}"', ""
    if not figure.opaque and (has_colour((figure,)) or ink_of(figure) != BLACK):
        blend = ' style="mix-blend-mode:multiply"'
    elif not figure.opaque:
        # Black at this opacity multiplies what lies under it, in viewers that cannot blend too.
        fill = f'fill="{BLACK}" fill-opacity="{1 - rgb(figure.fill)[0] / 255:.3f}"'
    marks = "".join(_marks(figure, side, pen, fill))
    title = f"<title>{escape(figure.component)}</title>" if figure.component else ""
    return "".join(
        f'<g transform="translate({(x + pen.offset[0]) * side:.2f} '
        f'{(y + pen.offset[1]) * side:.2f})"{blend}>{title}{marks}</g>'
        for x, y in figure.centres
    )


def _marks(figure: Figure, side: float, pen: Pen, fill: str) -> Iterator[str]:
    shape, width = outline(figure), pen.width(figure)

    def path(contours: Iterable[Contour], paint: str) -> str:
        data = format_path((Contour(c.points * side, c.closed) for c in contours), 1)
        return f'<path d="{data}" {paint}/>' if data else ""

    def inked(width: float) -> str:
        return f'stroke="{ink_of(figure)}" stroke-width="{width * side:g}"'

    def stroked(lines: Iterable[Points], width: float) -> str:
        paint = f'{inked(width)} stroke-linejoin="round"'
        return path((Contour(line, closed=False) for line in lines), paint)

    closed = [contour for contour in shape.contours if contour.closed]
    solid = figure.line == "solid" and width > 0
    if solid and figure.texture == "plain":
        yield path(closed, f"{fill} {inked(width)}")
    else:
        yield path(closed, fill)
        yield stroked(*hatching(shape, figure.texture))
        yield path(closed if solid else (), inked(width))
    if solid:
        yield stroked((contour.points for contour in shape.contours if not contour.closed), width)
    elif width:
        yield stroked(dashes(shape, figure.line), width)
