"""Declared figures."""

from ravenspec.findings import Code

UNSEEN_FIGURE = Code(
    "unseen-figure",
    "warning",
    "A declared figure leaves no mark on the drawing, so a model reads what a person cannot see.",
    "Move it, give it another fill, raise its `layer`, or make it `opaque`.",
)
