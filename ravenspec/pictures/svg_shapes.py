"""The geometry of one SVG element, in its own user space."""

import math
import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from ravenspec.findings.codes import files as codes
from ravenspec.pictures import css
from ravenspec.pictures.svg_styles import GEOMETRY, Style

SHAPES = ("rect", "circle", "ellipse", "line", "path", "polygon", "polyline")

_OTHER_DEGREE = re.compile(r"[cs][-+.,\de\s]++(?=t)|[qt][-+.,\de\s]++(?=s)", re.I)
_SUBPATH = re.compile(r"[Mm][^A-DF-Za-df-z]*+[^Mm]")


@dataclass(frozen=True, slots=True)
class Geometry:
    element: Element
    style: Style
    viewport: css.BoxSize

    def length(self, name: str, default: float = 0, text: str | None = None) -> float:
        """`text` stands in for what the element itself says."""
        text = (text or self._written(name)).strip()
        if text == "auto":
            return default
        whole = self._diagonal if name == "r" else self.viewport["y" in name or name == "height"]
        refusal = codes.INVALID_VALUE.error(f"`{text[:60]}` is no length that `{name}` can have")
        try:
            value = css.length(text, whole, self.style.em)
        except ValueError as error:
            raise refusal from error
        if value < 0 and name[0] in "whr":
            raise refusal
        return value

    def page_size(self, view_box: list[float]) -> css.BoxSize | None:
        """Of the outermost element, whose percentages are of a window that we do not have."""
        texts = {name: self._written(name) for name in ("width", "height")}
        if all(text != "auto" and "%" not in text for text in texts.values()):
            return self.length("width"), self.length("height")
        return (view_box[2], view_box[3]) if view_box else None

    def viewport_size(self, use: Element | None) -> css.BoxSize:
        given = {} if use is None else {k: v for k, v in use.items() if v != "auto"}
        return (
            self.length("width", self.viewport[0], given.get("width")),
            self.length("height", self.viewport[1], given.get("height")),
        )

    def path_data(self) -> str:
        """Empty where it draws nothing."""
        tag = self.element.tag
        if tag == "path":
            data = self.element.get("d", "").strip().removeprefix("none")
            # The path library would reflect the control point of a curve of the other degree.
            return _OTHER_DEGREE.sub(r"\g<0>l0 0", data)
        if tag == "line":
            return "M{},{} {},{}".format(*map(self.length, ("x1", "y1", "x2", "y2")))
        if tag in ("polygon", "polyline"):
            points = " ".join(map(str, css.numbers(self.element.get("points", ""))))
            return points and f"M{points}{'Z' * (tag == 'polygon')}"
        rx, ry = self.length("rx", self.length("ry")), self.length("ry", self.length("rx"))
        if tag == "rect":
            x, y, width, height = map(self.length, ("x", "y", "width", "height"))
            return _rectangle(x, y, width, height, rx, ry)
        if tag == "circle":
            rx = ry = self.length("r")
        x, y = self.length("cx"), self.length("cy")
        ends = (x, y + ry), (x - rx, y), (x, y - ry), (x + rx, y)
        arcs = "".join(f"A{rx},{ry} 0 0 1 {x},{y}" for x, y in ends)
        return f"M{x + rx},{y}{arcs}Z" if rx and ry else ""

    def has_dots(self, contours: int) -> bool:
        """Whether it has subpaths that gave no contour, and so are drawn by their caps alone."""
        is_path = self.element.tag == "path"
        return contours < (len(_SUBPATH.findall(self.path_data())) if is_path else 1)

    def stroke_width(self) -> float:
        return css.length(self.style["stroke-width"], self._diagonal, self.style.em)

    def is_dashed(self, length: float) -> bool | None:
        """Of a line of this length. None where the dashes do not repeat, but only hide a part."""
        if self.style["stroke-dasharray"] == "none":
            return False
        steps = 2 * css.lengths(self.style["stroke-dasharray"], self._diagonal, self.style.em)
        length = float(self.element.get("pathLength") or length)
        offset = css.length(self.style["stroke-dashoffset"], self._diagonal, self.style.em)
        if not any(steps[1::2]) or (not offset and steps[0] >= length):
            return False
        is_seen = any(steps[::2]) or self.style["stroke-linecap"] != "butt"
        return True if is_seen and 2 * max(steps) < length else None

    @property
    def _diagonal(self) -> float:
        return math.hypot(*self.viewport) / math.sqrt(2)

    def _written(self, name: str) -> str:
        return self.style[name] if name in GEOMETRY else self.element.get(name) or "auto"


def _rectangle(x: float, y: float, width: float, height: float, rx: float, ry: float) -> str:
    if not (width and height):
        return ""
    right, bottom, rx, ry = x + width, y + height, min(rx, width / 2), min(ry, height / 2)
    if not (rx and ry):
        return f"M{x},{y}H{right}V{bottom}H{x}Z"
    corner = f"A{rx},{ry} 0 0 1 "
    # A side that rounding alone has left would be an edge of its own.
    across, down = 2 * rx < width, 2 * ry < height
    return (
        f"M{x + rx},{y}{f'H{right - rx}' * across}{corner}{right},{y + ry}"
        f"{f'V{bottom - ry}' * down}{corner}{right - rx},{bottom}"
        f"{f'H{x + rx}' * across}{corner}{x},{bottom - ry}"
        f"{f'V{y + ry}' * down}{corner}{x + rx},{y}Z"
    )
