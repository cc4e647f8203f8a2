"""Arbitrary figures, for property-based tests."""

from hypothesis import strategies as st

from ravenspec.pictures.figures import Figure, ring
from ravenspec.pictures.paints import LINES, TEXTURES
from ravenspec.pictures.shapes import shape_names

_PATHS = ("M0,0 L4,8 H0 Z", "M0,0 Q5,9 10,0", "M0,0 H9 V6 H0 Z M2,2 H4 V4 Z")
_LAYOUTS = (
    {},
    {"grid": 2, "slots": (0,)},
    {"grid": 3, "slots": (1, 2, 6)},
    {"places": ring(5), "slots": (0, 1), "room": 0.3},
    {"places": ring(4, 0.2), "slots": (3,), "room": 0.25},
    {"places": ((-0.2, 0.1), (0.25, 0.0)), "slots": (0, 1), "room": 0.4},
)


@st.composite
def _figures(draw):
    def one_of(*values):
        return draw(st.sampled_from(values))

    path = one_of("", "", "", *_PATHS)
    shape = one_of("sail", "star") if path else one_of(*shape_names())
    return Figure(
        shape,
        size=one_of(0.75, 0.6, 0.495),
        shading=one_of(0, 2, 3.5),
        orientation=one_of(0, 30, 90, -45.5, 180),
        aspect=0 if shape in ("circle", "square") else one_of(0, 1, 0.5, 2),
        position=one_of((0.5, 0.5), (0.5, 0.25), (0.45, 0.6)),
        path=path,
        mirrored=draw(st.booleans()),
        colour=one_of("", "", "#d55e00", "#123456", "#767676"),
        texture=one_of("plain", *TEXTURES),
        opaque=draw(st.booleans()),
        layer=one_of(0, 1),
        line=one_of("solid", *LINES),
        ink=one_of("#000000", "#0072b2"),
        stroke=one_of(0.02, 0.04, 0),
        component=one_of("", "outer", "inner", "size"),
        **one_of(*_LAYOUTS),
    )


figures = _figures()
