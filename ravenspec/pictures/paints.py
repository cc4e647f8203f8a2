"""The greys, colours, textures and kinds of line that figures are painted with."""

from functools import lru_cache
from typing import Literal, get_args

import numpy as np

# A shading is a place on this scale of greys; the first five are the Sandia progression.
GREYS = {"white": 255, "pale": 229, "light": 178, "grey": 118, "dark": 64, "black": 0}
SHADINGS = {name: level for level, name in enumerate(GREYS)}

# The hues are Okabe and Ito's, which people with the common kinds of colour blindness tell apart.
COLOURS = {
    "red": "#d55e00",
    "orange": "#e69f00",
    "yellow": "#f0e442",
    "green": "#009e73",
    "sky": "#56b4e9",
    "blue": "#0072b2",
    "pink": "#cc79a7",
    "purple": "#6a3d9a",
    "brown": "#7f4f24",
    **{name: "#" + f"{grey:02x}" * 3 for name, grey in GREYS.items()},
}
BLACK, WHITE = COLOURS["black"], COLOURS["white"]

STRIPES = {
    "vertical": (0,),
    "rising": (45,),
    "horizontal": (90,),
    "falling": (135,),
    "grid": (0, 90),
    "crosshatch": (45, 135),
}
"""The directions of each texture's lines on the page, in degrees clockwise from upright."""
Texture = Literal[
    "plain", "vertical", "rising", "horizontal", "falling", "grid", "crosshatch", "dotted"
]
TEXTURES: tuple[Texture, ...] = get_args(Texture)

DASHES = {"dashed": (0.06, 0.1), "dotted": (0.0, 0.05)}
"""The length of a dash and the distance from one to the next, as shares of the cell."""
LineStyle = Literal["solid", "dashed", "dotted", "none"]
LINES: tuple[LineStyle, ...] = get_args(LineStyle)

Rgb = tuple[int, int, int]


def rgb(colour: str) -> Rgb:
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue


def is_grey(colour: str) -> bool:
    return colour[1:3] == colour[3:5] == colour[5:7]


def level_of(shading: float) -> float:
    """Its grey, from 0 for black to 255 for white."""
    return float(np.interp(shading, range(len(GREYS)), list(GREYS.values())))


def shading_at(level: float) -> float:
    levels = list(GREYS.values())[::-1]
    return round(float(np.interp(level, levels, range(len(levels))[::-1])), 10)


@lru_cache(maxsize=1024)
def grey_of(shading: float) -> str:
    return "#" + f"{round(round(level_of(shading), 6)):02x}" * 3


@lru_cache(maxsize=256)
def shading_of(grey: str) -> float:
    return round(shading_at(rgb(grey)[0]), 3)
