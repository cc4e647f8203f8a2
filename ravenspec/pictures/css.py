"""The values of CSS and SVG properties. Each reader raises ValueError at a bad one."""

import math
import re
from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

Rgba = tuple[float, float, float, float]
"""In sRGB, each from 0 to 1."""
Affine = NDArray[np.float64]
"""An affine map of the column (x, y, 1)."""
BoxSize = tuple[float, float]

NUMBER = r"[-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?"
FONT_SIZE = 16.0
CLEAR: Rgba = (0, 0, 0, 0)

_QUANTITY = re.compile(rf"({NUMBER})([a-zA-Z%]*)")
_FUNCTION = re.compile(r"[\s,]*+(\w+)\s*\(([^()]*)\)\s*")
_PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_DEGREES = {"": 1, "deg": 1, "grad": 0.9, "rad": 180 / math.pi, "turn": 360}
_ACROSS = {"left": "0%", "center": "50%", "right": "100%"}
_DOWN = {"top": "0%", "center": "50%", "bottom": "100%"}
_ALIGN = re.compile(r"(?:defer\s+)?(?:none|x(Min|Mid|Max)Y(Min|Mid|Max))(?:\s+(meet|slice))?")


def numbers(text: str) -> list[float]:
    if re.sub(NUMBER, "", text).replace(",", "").strip():
        raise ValueError(text)
    return [float(each) for each in re.findall(NUMBER, text)]


def length(text: str, whole: float = 1, em: float = FONT_SIZE) -> float:
    """In pixels. A percentage is of `whole`."""
    return _quantity(text, _PIXELS | {"%": whole / 100, "em": em})


def lengths(text: str, whole: float = 1, em: float = FONT_SIZE) -> list[float]:
    found = [length(each, whole, em) for each in text.replace(",", " ").split()]
    if not found or min(found) < 0:
        raise ValueError(text)
    return found


def share(text: str) -> float:
    return min(1, max(0, _quantity(text, {"": 1, "%": 0.01})))


@lru_cache(maxsize=1024)
def colour(text: str, *, dark: bool = False) -> Rgba | None:
    """None for `currentColor`. One outside sRGB is clipped, as browsers clip it."""
    import tinycss2
    from tinycss2.color4 import parse_color

    token = tinycss2.parse_one_component_value(text, skip_comments=True)
    if token.type == "function" and token.lower_name == "light-dark":
        comma = token.arguments.index(",")
        chosen = token.arguments[comma + 1 :] if dark else token.arguments[:comma]
        return colour(tinycss2.serialize(chosen), dark=dark)
    if (found := parse_color(token)) is None:
        raise ValueError(text)
    if isinstance(found, str):
        return None
    if found.space in ("srgb", "hsl", "hwb"):
        channels = found.to("srgb").coordinates
    else:
        from coloraide import Color

        coordinates = [each or 0 for each in found.coordinates]
        space = "xyz-d65" if found.space == "xyz" else found.space
        channels = Color(space, coordinates).convert("srgb").coords()
    red, green, blue = (min(1.0, max(0.0, each)) for each in channels)
    return red, green, blue, found.alpha


def affine(a: float, b: float, c: float, d: float, e: float, f: float) -> Affine:
    return np.array([[a, c, e], [b, d, f], [0, 0, 1]], float)


def translation(x: float, y: float) -> Affine:
    return affine(1, 0, 0, 1, x, y)


def attribute_transform(text: str) -> Affine:
    """The attribute's syntax has no units, and lets `rotate` name its centre."""

    def step(name: str, arguments: str) -> Affine:
        match name, numbers(arguments):
            case "rotate", [angle, x, y]:
                return translation(x, y) @ _step(name, [angle]) @ translation(-x, -y)
            case "matrix" | "translate" | "scale" | "rotate" | "skewX" | "skewY", values:
                return _step(name.lower(), values)
        raise ValueError(text)

    return _product(text, step)


def transform(text: str, box: BoxSize = (1, 1), em: float = FONT_SIZE) -> Affine:
    def step(name: str, arguments: str) -> Affine:
        texts = [each.strip() for each in arguments.split(",")]
        if name.startswith(("matrix", "scale")):
            return _step(name, [_quantity(each, {"": 1, "%": 0.01}) for each in texts])
        if any(re.fullmatch(NUMBER, each) and float(each) for each in texts):
            raise ValueError(text)
        if name.startswith("translate"):
            sides = box[::-1] if name == "translatey" else box
            return _step(name, [length(t, sides[n % 2], em) for n, t in enumerate(texts)])
        return _step(name, [_quantity(each, _DEGREES) for each in texts])

    return _product(text.lower(), step)


def origin(text: str, box: BoxSize = (1, 1), em: float = FONT_SIZE) -> BoxSize:
    x, y, *_ = *text.lower().split(), "center"
    if x in ("top", "bottom") or y in ("left", "right"):
        x, y = y, x
    return length(_ACROSS.get(x, x), box[0], em), length(_DOWN.get(y, y), box[1], em)


def view_box(box: list[float], size: BoxSize, preserve_aspect_ratio: str) -> Affine:
    """Fits a `viewBox` into a viewport of this size."""
    left, top, width, height = box
    if not (fit := _ALIGN.fullmatch(preserve_aspect_ratio.strip())):
        raise ValueError(preserve_aspect_ratio)
    across, down = size[0] / width, size[1] / height
    if fit[1]:
        across = down = (max if fit[3] == "slice" else min)(across, down)
    x, y = ({"Mid": 0.5, "Max": 1}.get(each, 0) for each in fit.group(1, 2))
    spare = x * (size[0] - width * across), y * (size[1] - height * down)
    return affine(across, 0, 0, down, *spare) @ translation(-left, -top)


def _quantity(text: str, units: dict[str, float]) -> float:
    found = _QUANTITY.fullmatch(text)
    value = float(found[1]) * units.get(found[2].lower(), math.nan) if found else math.nan
    if not math.isfinite(value):
        raise ValueError(text)
    return value


def _product(text: str, step: Callable[[str, str], Affine]) -> Affine:
    matrix, at = np.eye(3), 0
    while at < len(text) and text != "none":
        if not (found := _FUNCTION.match(text, at)):
            raise ValueError(text)
        matrix, at = matrix @ step(found[1], found[2]), found.end()
    return matrix


def _step(name: str, values: list[float]) -> Affine:
    match name, values:
        case "matrix", [a, b, c, d, e, f]:
            return affine(a, b, c, d, e, f)
        case "translate", [x, y]:
            return translation(x, y)
        case "scale", [x, y]:
            return affine(x, 0, 0, y, 0, 0)
        case "skew", [x, y]:
            return affine(1, math.tan(math.radians(y)), math.tan(math.radians(x)), 1, 0, 0)
        case "rotate" | "rotatez", [angle]:
            cosine, sine = math.cos(math.radians(angle)), math.sin(math.radians(angle))
            return affine(cosine, sine, -sine, cosine, 0, 0)
        case "scale", [both]:
            return _step(name, [both, both])
        case "translate" | "skew", [x]:
            return _step(name, [x, 0])
        case _, [value] if name[:-1] in ("translate", "scale", "skew") and name[-1] in "xy":
            other = float(name[:-1] == "scale")
            return _step(name[:-1], [value, other] if name[-1] == "x" else [other, value])
    raise ValueError(name)
