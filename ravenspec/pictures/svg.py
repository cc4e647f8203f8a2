"""The marks that an SVG file paints, as Inkscape, Illustrator and Figma save them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np
import shapely
import svgelements

from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.findings.codes import files as codes
from ravenspec.pictures.paths import Contour, parse_path
from ravenspec.pictures.svg_tree import MAX_DEPTH, MAX_ELEMENTS, Tree

MAX_DRAWING_POINTS = 100_000

_SHAPES = {
    "rect": svgelements.Rect,
    "circle": svgelements.Circle,
    "ellipse": svgelements.Ellipse,
    "line": svgelements.SimpleLine,
}
_LENGTHS = ("x", "y", "width", "height", "r", "rx", "ry", "cx", "cy", "x1", "y1", "x2", "y2")
_UNREAD = {"text": "text", "flowRoot": "text", "image": "an image", "foreignObject": "HTML"}
_EFFECTS = {
    "mask": "a mask",
    "filter": "a filter",
    "css-transform": "a transform in a style",
    "transform-origin": "`transform-origin`",
}
_MARKERS = ("marker", "marker-start", "marker-mid", "marker-end")
_INHERITED = (
    *("fill", "fill-opacity", "fill-rule", "stroke", "stroke-opacity", "stroke-width"),
    *("stroke-dasharray", "color", "visibility", *_MARKERS),
)
_INKSCAPE = "{http://www.inkscape.org/namespaces/inkscape}"
_NUMBER = r"[-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?"
_LENGTH = re.compile(rf"{_NUMBER}(?:px|pt|pc|mm|cm|in|%)?")
_TRANSFORM = re.compile(
    r"(?:[\s,]*+(?:matrix|translate|scale|rotate|skew[XY])\s*\([-+.,\deE\s]+\))*"
)
# What the three programs call things that the author has not named.
_UNNAMED = re.compile(
    r"(?:path|rect|circle|ellipse|line|polygon|polyline|g|use|svg|layer|symbol)-?\d[-\d]*"
    r"|(?:Layer|Rectangle|Ellipse|Polygon|Star|Line|Arrow|Frame|Artboard|XMLID)[ _-]\d[ _\d-]*"
    r"|<?(?:Vector|Group|Path|Compound.Path|Clip.path.group|Union|Subtract|Intersect|Exclude)>?"
    r"(?:[ _-]\d[ _\d-]*)?"
)
_MAX_TURN = 4


@dataclass(frozen=True, eq=False)
class Group:
    label: str
    is_layer: bool


@dataclass(frozen=True, slots=True)
class Mark:
    """One painted element, on a page whose y points down."""

    contours: tuple[Contour, ...]
    fill: str | None
    ink: str | None
    """Like `fill`, as `#rrggbb` when painted on white."""
    even_odd: bool = True
    dashed: bool = False
    label: str = ""
    groups: tuple[Group, ...] = ()
    """From the outermost in."""
    line: int | None = None


@dataclass(frozen=True, slots=True)
class Page:
    marks: tuple[Mark, ...]
    size: tuple[float, float] | None
    """Its width and height, where the file gives them."""
    warnings: tuple[Finding, ...] = ()


@dataclass(frozen=True, slots=True)
class _State:
    matrix: Any = field(default_factory=svgelements.Matrix)
    viewport: tuple[float, float] = (100, 100)
    style: dict[str, str] = field(default_factory=dict)
    opacity: float = 1
    groups: tuple[Group, ...] = ()
    depth: int = 0


def read_svg(data: bytes, path: StrPath) -> Page:
    tree = Tree(data, path)
    reader = _Reader(tree)
    marks = tuple(reader.marks(tree.root, _State()))
    return Page(marks, reader.size, tuple(dict.fromkeys(tree.warnings)))


class _Reader:
    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.size: tuple[float, float] | None = None
        self._visits = self._points = 0
        self._styles: dict[Element, dict[str, str]] = {}

    def marks(self, element: Element, state: _State, use: Element | None = None) -> list[Mark]:
        """`use` is the element that refers to it, if one does."""
        self._visits += 1
        if self._visits > MAX_ELEMENTS or state.depth > MAX_DEPTH:
            limit = f"{MAX_ELEMENTS:,} elements, nested {MAX_DEPTH} deep"
            message = f"with each `<use>` written out, the drawing is past the limit of {limit}"
            raise self.tree.error(codes.LIMIT_EXCEEDED, message, element)
        try:
            if element not in self._styles:
                self._styles[element] = self.tree.style(element)
            own = self._styles[element]
            if own.get("display") == "none":
                return []
            inner = _entered(state, own)
            marks = list(self._content(element, own, inner, use))
            if marks:
                self._report_effects(element, own, inner, marks)
        except RavenspecError as error:
            if error.findings[0].path:
                raise
            spot = self.tree.finding(codes.INVALID_VALUE, "", element)
            place = {"path": spot.path, "line": spot.line, "column": spot.column}
            raise RavenspecError(replace(error.findings[0], **place)) from error  # type: ignore[arg-type]
        except (ValueError, IndexError, TypeError, ArithmeticError, RecursionError) as error:
            message = f"this `<{element.tag}>` has a value that cannot be read"
            raise self.tree.error(codes.INVALID_VALUE, message, element) from error
        return marks

    def _content(
        self, element: Element, own: dict[str, str], state: _State, use: Element | None
    ) -> Iterator[Mark]:
        tag = element.tag
        children = list(element)
        if tag in _UNREAD:
            self.tree.skip(f"{_UNREAD[tag]} is left out", element)
        elif tag in (*_SHAPES, "path", "polygon", "polyline"):
            yield from self._shape(element, own, state)
        elif tag == "use":
            yield from self._used(element, own, state)
        elif tag in ("svg", "g", "a", "switch") or (tag == "symbol" and use is not None):
            if tag == "switch":
                children = [c for c in children if "requiredExtensions" not in c.attrib][:1]
            if tag in ("svg", "symbol"):
                state = self._in_viewport(element, own, state, use)
            if element is not self.tree.root:
                is_layer = own.get(f"{_INKSCAPE}groupmode") == "layer"
                state = replace(state, groups=(*state.groups, Group(_label(element), is_layer)))
            for child in children:
                yield from self.marks(child, state)

    def _used(self, element: Element, own: dict[str, str], state: _State) -> list[Mark]:
        link = own.get("href") or own.get("{http://www.w3.org/1999/xlink}href") or ""
        target = self.tree.by_id.get(link[1:]) if link.startswith("#") else None
        if target is None:
            self.tree.skip("a `<use>` of something outside this file is left out", element)
            return []
        lengths = _lengths(own, state)
        shift = svgelements.Matrix.translate(lengths.get("x", 0), lengths.get("y", 0))
        marks = self.marks(target, replace(state, matrix=shift * state.matrix), element)
        if not (label := _label(element)):
            return marks
        if len(marks) == 1:
            return [replace(marks[0], label=label)]
        depth, group = len(state.groups), Group(label, is_layer=False)
        return [replace(m, groups=(*state.groups, group, *m.groups[depth + 1 :])) for m in marks]

    def _in_viewport(
        self, element: Element, own: dict[str, str], state: _State, use: Element | None
    ) -> _State:
        box = [float(each) for each in re.findall(_NUMBER, own.get("viewBox", ""))]
        is_root = element is self.tree.root
        sides = (own | (use.attrib if use is not None else {})).items()
        given = {k: v for k, v in sides if k in ("width", "height") and not (is_root and "%" in v)}
        lengths = _lengths(given, state)
        if is_root and len(lengths) < 2:
            if not box:
                return state
            lengths = {"width": box[2], "height": box[3]}
        size = lengths.get("width", state.viewport[0]), lengths.get("height", state.viewport[1])
        at = {} if is_root else _lengths(own, state)
        corner = at.get("x", 0), at.get("y", 0)
        matrix = svgelements.Matrix.translate(*corner)
        if box:
            fit = own.get("preserveAspectRatio")
            matrix = svgelements.Matrix(
                svgelements.Viewbox.viewbox_transform(*corner, *size, *box, fit)
            )
        if is_root:
            self.size = size
        return replace(
            state, matrix=matrix * state.matrix, viewport=(box[2], box[3]) if box else size
        )

    def _shape(self, element: Element, own: dict[str, str], state: _State) -> Iterator[Mark]:
        style = state.style
        fill = None if element.tag == "line" else self._paint("fill", "black", element, state)
        has_width = float(re.findall(_NUMBER, style.get("stroke-width", "1"))[0]) > 0
        ink = self._paint("stroke", "none", element, state) if has_width else None
        if style.get("visibility", "visible") != "visible" or not (fill or ink):
            return
        if contours := self._contours(element, own, state):
            if any(style.get(name, "none") != "none" for name in _MARKERS):
                self.tree.skip("a marker, such as an arrowhead, is left out", element)
            even_odd = style.get("fill-rule") == "evenodd"
            dashed = bool(ink and re.search("[1-9]", style.get("stroke-dasharray", "")))
            line = self.tree.finding(codes.INVALID_VALUE, "", element).line
            yield Mark(contours, fill, ink, even_odd, dashed, _label(element), state.groups, line)

    def _contours(
        self, element: Element, own: dict[str, str], state: _State
    ) -> tuple[Contour, ...]:
        if element.tag in _SHAPES:
            data = _SHAPES[element.tag](_lengths(own, state)).d()
        elif element.tag == "path":
            data = element.get("d", "")
        else:
            data = (
                f"M{own['points']}{'Z' * (element.tag == 'polygon')}" if own.get("points") else ""
            )
        m = state.matrix
        linear = np.array([[m.a, m.b], [m.c, m.d]], float)
        if not data.strip() or not np.linalg.det(linear):
            return ()
        try:
            # Stretching a curve widens the turns between its pieces.
            contours = parse_path(data, _MAX_TURN / np.linalg.cond(linear))
        except RavenspecError as error:
            if "draws nothing" in error.findings[0].message:
                return ()
            raise
        self._points += sum(len(each.points) for each in contours) + len(data) // 100
        if self._points > MAX_DRAWING_POINTS:
            message = f"the drawing is past the limit of {MAX_DRAWING_POINTS:,} points"
            raise codes.LIMIT_EXCEEDED.error(message)
        placed = tuple(Contour(c.points @ linear + (m.e, m.f), c.closed) for c in contours)
        if not all((np.abs(each.points) < 1e12).all() for each in placed):
            raise codes.INVALID_VALUE.error("a number of the shape is too large")
        return placed

    def _paint(self, name: str, default: str, element: Element, state: _State) -> str | None:
        value = state.style.get(name, default).lower()
        if value == "currentcolor":
            value = state.style.get("color", "black")
        opacity = state.opacity * _share(state.style.get(f"{name}-opacity", "1"))
        if value in ("none", "transparent") or not opacity:
            return None
        if value.startswith(("url", "var")):
            self.tree.skip(f"a gradient, pattern or variable as {name} is taken for grey", element)
            value = "grey"
        colour = svgelements.Color(value)
        opacity *= colour.opacity
        channels = (
            255 - (255 - each) * opacity for each in (colour.red, colour.green, colour.blue)
        )
        return "#" + bytes(map(round, channels)).hex() if opacity else None

    def _report_effects(
        self, element: Element, own: dict[str, str], state: _State, marks: list[Mark]
    ) -> None:
        for name, effect in _EFFECTS.items():
            if own.get(name, "none") != "none":
                self.tree.skip(f"{effect} is not applied", element)
        if own.get("clip-path", "none") == "none":
            return
        # Figma clips every frame to its own bounds, which as a rule cuts nothing.
        clip = self.tree.by_id.get(own["clip-path"].partition("#")[2].rstrip("'\") "))
        within = _entered(replace(state, style={}, opacity=1), {} if clip is None else clip.attrib)
        shapes = [m for child in (() if clip is None else clip) for m in self.marks(child, within)]
        rings = [c.points for mark in shapes for c in mark.contours if len(c.points) > 2]
        windows = [shapely.Polygon(ring).buffer(np.ptp(ring) / 1000) for ring in rings[:1]]
        points = np.vstack([contour.points for mark in marks for contour in mark.contours])
        if not any(shapely.intersects_xy(window, *points.T).all() for window in windows):
            self.tree.skip("a clipping path is not applied, so whole shapes are encoded", element)


def _entered(state: _State, own: dict[str, str]) -> _State:
    matrix, transform = state.matrix, own.get("transform", "none")
    if transform not in ("", "none"):
        if not _TRANSFORM.fullmatch(transform):
            raise codes.INVALID_VALUE.error(f"`{transform[:60]}` is no transform")
        matrix = svgelements.Matrix(re.sub(r"\s+\(", "(", transform)) * matrix
    style = state.style | {name: own[name] for name in _INHERITED if own.get(name)}
    opacity = state.opacity * _share(own.get("opacity", "1"))
    return _State(matrix, state.viewport, style, opacity, state.groups, state.depth + 1)


def _share(text: str) -> float:
    return min(1, max(0, float(text.rstrip("%")) / (100 if text.endswith("%") else 1)))


def _lengths(own: dict[str, str], state: _State) -> dict[str, float]:
    across, down = state.viewport
    lengths = {}
    for name in _LENGTHS:
        if (text := own.get(name, "auto")) != "auto":
            if not _LENGTH.fullmatch(text) or (text[0] == "-" and name[0] in "whr"):
                raise codes.INVALID_VALUE.error(
                    f"`{text[:60]}` is no length that `{name}` can have"
                )
            whole = down if "y" in name or name == "height" else across
            whole = np.hypot(across, down) / np.sqrt(2) if name == "r" else whole
            lengths[name] = float(svgelements.Length(text).value(ppi=96, relative_length=whole))
    return lengths


def _label(element: Element) -> str:
    """The name that its author gave it, or none."""
    names = (element.get(key) for key in (f"{_INKSCAPE}label", "data-name", "aria-label"))
    name = next(filter(None, names), None) or element.findtext("title") or element.get("id", "")
    # Illustrator escapes what an id cannot hold, and numbers the ids that repeat.
    name = re.sub(r"_x([0-9A-F]{2})_", lambda found: chr(int(found[1], 16)), name[:200])
    name = re.sub(r"_\d+_$", lambda found: found[0] * name.startswith("XMLID"), name).strip()
    return "" if _UNNAMED.fullmatch(name) else name
