"""A browser draws a cell's SVG as the package draws its pixels."""

import numpy as np

from ravenspec.pictures.drawing import draw_cell
from ravenspec.pictures.figures import Figure, ring
from ravenspec.pictures.images import decode_image, rgb
from ravenspec.pictures.markup import cell_markup, svg_page

SIDE = 200
CELLS = [
    (Figure("tee", shading=2, orientation=30), Figure("ellipse", 0.5, shading=3)),
    (Figure("heart", colour="#56b4e9"), Figure("cross", colour="#f0e442", ink="#d55e00")),
    (Figure("square", shading=5, opaque=True), Figure("ring", 0.6, opaque=True, texture="grid")),
    (Figure("spiral", line="dashed", colour="#009e73"), Figure("hexagon", 0.9, line="dotted")),
    (Figure("flag", 0.2, places=ring(6), slots=(0, 1, 4), mirrored=True, line="none", shading=4),),
    (Figure("R", 0.4, stroke=0.05, layer=1), Figure("drop", texture="dotted", opaque=True)),
]


def test_svg_and_pixels_agree(page):
    cells = "".join(
        f'<svg x="{index * SIDE}">{cell_markup(cell, SIDE)}</svg>'
        for index, cell in enumerate(CELLS)
    )
    page.set_content(svg_page(SIDE * len(CELLS), SIDE, cells))
    shown = rgb(decode_image(page.locator("svg").first.screenshot())).astype(int)
    for cell, part in zip(CELLS, np.hsplit(shown, len(CELLS)), strict=True):
        gap = np.abs(part - rgb(draw_cell(cell, SIDE)))
        # Edges differ by a part of a pixel, and nothing else does.
        assert gap.max() < 160, cell
        assert np.mean(gap > 40) < 0.01, cell
