"""Declared figures."""

from ravenspec.findings import Code

UNSEEN_FIGURE = Code(
    "unseen-figure",
    "warning",
    "A declared figure leaves no mark on the drawing, so a model reads what a person cannot see.",
    "Move it, give it another fill, raise its `layer`, or make it `opaque`.",
)
SHRUNK_FIGURE = Code(
    "shrunk-figure",
    "warning",
    "A lone figure is drawn small, in a corner, because other cells have copies in a grid.",
    "Write `grid: 1` to keep its size and place, or `number: 1` if it is one copy in that grid.",
)
COLOUR_BLINDNESS = Code(
    "colour-blindness",
    "warning",
    "Two options, or two colours that the cells differ in, look alike with colour blindness.",
    "Use the named colours, make one colour much darker, or vary a texture along with the colour.",
)
