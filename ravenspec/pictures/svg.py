"""The marks that an SVG file paints: as a browser would paint them, or with a warning."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple
from unicodedata import normalize
from xml.etree.ElementTree import Element

import numpy as np
import shapely

from ravenspec.files.yaml_text import parse_yaml
from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.findings.codes import files as codes
from ravenspec.pictures import css
from ravenspec.pictures.compositing import Fade, PaintedShape, blended, clipped
from ravenspec.pictures.paths import Contour, parse_path
from ravenspec.pictures.svg_shapes import SHAPES, Geometry
from ravenspec.pictures.svg_styles import MARKERS, Cascade, Style
from ravenspec.pictures.svg_tree import MAX_DEPTH, MAX_ELEMENTS, SvgTree

MAX_DRAWING_POINTS = 100_000

_GROUPS = ("svg", "g", "a", "switch")
_UNREAD = {"text": "text", "flowRoot": "text", "image": "an image", "foreignObject": "HTML"}
_DRAWN = (*SHAPES, *_GROUPS, *_UNREAD, "use")
_XHTML = "{http://www.w3.org/1999/xhtml}"
# These act on the picture from wherever they stand.
_ACTIVE = {
    **dict.fromkeys(("animate", "animateMotion", "animateTransform", "set"), "an animation"),
    **dict.fromkeys(("script", f"{_XHTML}script"), "a script"),
    **dict.fromkeys((f"{_XHTML}link", f"{_XHTML}style"), "a style sheet of HTML"),
    "{http://www.w3.org/2001/XInclude}include": "an included file",
}
_INKSCAPE = "{http://www.inkscape.org/namespaces/inkscape}"
_MAX_TURN = 4
_GREY: css.Rgba = (128 / 255, 128 / 255, 128 / 255, 1)

# A line is a shape in its own right at these shares of what it outlines and of the page.
_WIDE_FOR_A_SHAPE = 0.25
_WIDE_FOR_A_PAGE = 0.03
_WIDE_FOR_ANYTHING = 0.1


@dataclass(frozen=True, eq=False)
class SvgGroup:
    label: str
    is_layer: bool


@dataclass(frozen=True, slots=True)
class Mark:
    """One painted element, on a page whose y points down."""

    contours: tuple[Contour, ...]
    fill: str | None
    ink: str | None
    """Like `fill`, as `#rrggbb` as it is seen over what lies under it."""
    even_odd: bool = True
    dashed: bool = False
    label: str = ""
    groups: tuple[SvgGroup, ...] = ()
    """From the outermost in."""
    line: int | None = None
    width: float = 0
    """Of its ink."""


@dataclass(frozen=True, slots=True)
class Page:
    marks: tuple[Mark, ...]
    size: tuple[float, float] | None
    """Its width and height, where the file gives them."""
    warnings: tuple[Finding, ...] = ()


class _Found(NamedTuple):
    shape: PaintedShape
    mark: Mark
    """Its colours and its contours are settled last, from `shape`."""


@dataclass(frozen=True, slots=True)
class _State:
    matrix: css.Affine = field(default_factory=lambda: np.eye(3))
    viewport: css.BoxSize = (100, 100)
    style: Style = field(default_factory=Style)
    fades: tuple[Fade, ...] = ()
    groups: tuple[SvgGroup, ...] = ()
    depth: int = 0
    is_measuring: bool = False
    """Whether only geometry is wanted, whatever its paint."""


def read_svg(data: bytes, path: StrPath) -> Page:
    tree = SvgTree(data, path)
    for element in tree.root.iter():
        if element.tag in _ACTIVE:
            tree.skip(f"{_ACTIVE[element.tag]} is not applied", element)
    reader = _Reader(tree)
    found = reader.read(tree.root, _State())
    marks = []
    colours = blended([each.shape for each in found])
    for (shape, mark), (fill, ink, is_even) in zip(found, colours, strict=True):
        if not is_even:
            tree.skip("what shows through a part of this translucent shape is lost", shape.element)
        marks.append(replace(mark, contours=shape.contours, fill=fill, ink=ink))
    return Page(tuple(marks), reader.size, tuple(dict.fromkeys(tree.warnings)))


class _Reader:
    def __init__(self, tree: SvgTree) -> None:
        self.tree = tree
        self.size: css.BoxSize | None = None
        self._cascade = Cascade(tree)
        self._visits = self._points = 0

    def read(self, element: Element, state: _State, use: Element | None = None) -> list[_Found]:
        """`use` is the element that refers to it, if one does."""
        self._visits += 1
        if self._visits > MAX_ELEMENTS or state.depth > MAX_DEPTH:
            limit = f"{MAX_ELEMENTS:,} elements, nested {MAX_DEPTH} deep"
            message = f"with each `<use>` written out, the drawing is past the limit of {limit}"
            raise self.tree.error(codes.LIMIT_EXCEEDED, message, element)
        is_drawn = element.tag in _DRAWN or (element.tag == "symbol" and use is not None)
        if not is_drawn or not self._passes_conditions(element):
            return []
        try:
            with np.errstate(over="raise", invalid="raise"):
                return self._element(element, state, use)
        except RavenspecError as error:
            if error.findings[0].path:
                raise
            spot = self.tree.finding(codes.INVALID_VALUE, "", element)
            place = {"path": spot.path, "line": spot.line, "column": spot.column}
            raise RavenspecError(replace(error.findings[0], **place)) from error  # type: ignore[arg-type]
        except (ValueError, IndexError, TypeError, ArithmeticError, RecursionError) as error:
            message = f"this `<{element.tag}>` has a value that cannot be read"
            raise self.tree.error(codes.INVALID_VALUE, message, element) from error

    def _passes_conditions(self, element: Element) -> bool:
        if (languages := element.get("systemLanguage")) is not None:
            self.tree.skip("what is drawn depends on the language, taken for English", element)
            if not re.search(r"(^|,)\s*en\b", languages):
                return False
        return "requiredExtensions" not in element.attrib

    def _element(self, element: Element, state: _State, use: Element | None) -> list[_Found]:
        style = self._cascade.style(element, state.style)
        opacity = 1 if state.is_measuring else css.share(style["opacity"])
        if element.tag == "symbol" and style["display"] == "none":
            self.tree.skip("programs differ on a hidden `<symbol>`, which is left out", element)
        is_boxless = style["display"] == "contents" and element.tag in SHAPES
        if style["display"] == "none" or is_boxless or not opacity:
            return []
        fades = (*state.fades, Fade(opacity)) if opacity < 1 else state.fades
        state = replace(state, style=style, fades=fades, depth=state.depth + 1)
        matrix = state.matrix @ self._transform(element, state, use)
        if element.tag == "use":
            at = Geometry(element, style, state.viewport)
            matrix = matrix @ css.translation(at.length("x"), at.length("y"))
        if not np.linalg.det(matrix):
            return []
        state = replace(state, matrix=matrix)
        found = list(self._content(element, state, use))
        for effect in ("mask", "filter"):
            # A filter can paint where there is no shape.
            if style[effect] != "none":
                self.tree.skip(f"a {effect} is not applied", element)
        if found and style["clip-path"] != "none":
            if (window := self._clip_path(element, state)) is not None:
                return self._clipped(found, window)
            self.tree.skip("a clipping path is not applied, so whole shapes are encoded", element)
        return found

    def _transform(self, element: Element, state: _State, use: Element | None) -> css.Affine:
        style, written = state.style, element.get("transform", "").strip()
        if (style["transform"] or written or "none") == "none":
            return np.eye(3)
        if element is self.tree.root or element.tag == "symbol":
            self.tree.skip(f"a transform of this `<{element.tag}>` is not applied", element)
            return np.eye(3)
        corner, box = np.zeros(2), state.viewport
        if style["transform-box"] == "fill-box":
            bare = replace(state, matrix=np.eye(3), is_measuring=True)
            if points := [each.shape.points for each in self._content(element, bare, use)]:
                corner = np.vstack(points).min(axis=0)
                box = tuple(np.ptp(np.vstack(points), axis=0))
        if style["transform"]:
            matrix = css.transform(style["transform"], box, style.em)
        else:
            try:
                matrix = css.attribute_transform(written)
            except ValueError as error:
                raise codes.INVALID_VALUE.error(f"`{written[:60]}` is no transform") from error
        x, y = corner + css.origin(style["transform-origin"], box, style.em)
        return css.translation(x, y) @ matrix @ css.translation(-x, -y)

    def _content(self, element: Element, state: _State, use: Element | None) -> Iterator[_Found]:
        if element.tag in _UNREAD:
            self.tree.skip(f"{_UNREAD[element.tag]} is left out", element)
        elif element.tag in SHAPES:
            yield from self._shape(element, state)
        elif element.tag == "use":
            yield from self._used(element, state)
        elif element.tag in ("svg", "symbol"):
            yield from self._in_viewport(element, state, use)
        else:
            yield from self._children(element, state)

    def _children(self, element: Element, state: _State) -> list[_Found]:
        children = list(element)
        if element.tag == "switch":
            children = [*filter(self._passes_conditions, children)]
            if children and children[0].tag not in _DRAWN:
                self.tree.skip("programs differ on a `<switch>` that starts with no shape", element)
            children = [child for child in children if child.tag in _DRAWN][:1]
        if element is not self.tree.root:
            is_layer = element.get(f"{_INKSCAPE}groupmode") == "layer"
            state = replace(state, groups=(*state.groups, SvgGroup(_label(element), is_layer)))
        return [found for child in children for found in self.read(child, state)]

    def _used(self, element: Element, state: _State) -> list[_Found]:
        link = element.get("href", element.get("{http://www.w3.org/1999/xlink}href", "")).strip()
        target = self.tree.by_id.get(link[1:]) if link.startswith("#") else None
        if target is None:
            self.tree.skip("a `<use>` of something outside this file is left out", element)
            return []
        found = self.read(target, state, element)
        if not (label := _label(element)):
            return found
        if len(found) == 1:
            return [_Found(found[0].shape, replace(found[0].mark, label=label))]
        outer = (*state.groups, SvgGroup(label, is_layer=False))
        return [
            _Found(shape, replace(mark, groups=(*outer, *mark.groups[len(outer) :])))
            for shape, mark in found
        ]

    def _in_viewport(self, element: Element, state: _State, use: Element | None) -> list[_Found]:
        box = css.numbers(element.get("viewBox", ""))
        if len(box) not in (0, 4) or min(box[2:], default=0) < 0:
            raise codes.INVALID_VALUE.error("a `viewBox` is four numbers: x, y, width and height")
        if element.attrib.keys() & {"refX", "refY"}:
            self.tree.skip("`refX` and `refY` are not applied", element)
        own, is_root = Geometry(element, state.style, state.viewport), element is self.tree.root
        if is_root:
            self._check_background(state.style)
            size = self.size = own.page_size(box)
            if size is None:
                return self._children(element, state)
            placed = state.matrix
        else:
            size = own.viewport_size(use)
            placed = state.matrix @ css.translation(own.length("x"), own.length("y"))
        if not all((*size, *box[2:])):
            return []
        inner = replace(state, matrix=placed, viewport=size)
        if box:
            fit = css.view_box(box, size, element.get("preserveAspectRatio") or "xMidYMid")
            inner = replace(state, matrix=placed @ fit, viewport=(box[2], box[3]))
        found = self._children(element, inner)
        # What reaches past the page is kept whole, and reported once it is an object.
        if is_root or state.is_measuring or state.style["overflow"] in ("visible", "auto"):
            return found
        corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * size
        kept = self._clipped(found, shapely.Polygon(_mapped(corners, placed)))
        if (
            element.tag == "symbol"
            and not box
            and [f.shape for f in found] != [k.shape for k in kept]
        ):
            self.tree.skip(
                "a `<symbol>` with no `viewBox` is clipped, as only browsers do", element
            )
        return kept

    def _check_background(self, style: Style) -> None:
        *channels, alpha = style.colour("background-color")
        if alpha and min(channels) < 1:
            self.tree.skip("the page's `background` is taken for white", self.tree.root)

    def _clip_path(self, element: Element, state: _State) -> Any:
        """The window, or None unless it is made of simple shapes in the element's own space."""
        link = re.fullmatch(r"""url\(\s*["']?#([^"')\s]+)["']?\s*\)""", state.style["clip-path"])
        clip = self.tree.by_id.get(link[1]) if link else None
        if clip is None or clip.tag != "clipPath" or element is self.tree.root:
            return None
        style = self._cascade.style(clip, Style())
        if (
            clip.get("clipPathUnits", "userSpaceOnUse") != "userSpaceOnUse"
            or style["clip-path"] != "none"
            or style["display"] == "none"
            or any(child.tag in (*_GROUPS, *_UNREAD) for child in clip)
        ):
            return None
        inner = replace(state, style=style, groups=(), is_measuring=True)
        inner = replace(inner, matrix=state.matrix @ self._transform(clip, inner, None))
        found = [each for child in clip for each in self.read(child, inner)]
        if not all(shape.polygon and not mark.groups for shape, mark in found):
            return None
        return shapely.union_all([shapely.Polygon(), *(shape.polygon for shape, _ in found)])

    def _clipped(self, found: list[_Found], window: Any) -> list[_Found]:
        kept = []
        for shape, mark in found:
            self._count(shapely.get_num_coordinates(window) // 10)
            part, fault = clipped(shape, window)
            if fault:
                self.tree.skip(fault, shape.element)
            if part:
                kept.append(_Found(part, mark))
        return kept

    def _shape(self, element: Element, state: _State) -> Iterator[_Found]:
        style, geometry = state.style, Geometry(element, state.style, state.viewport)
        if style["visibility"] != "visible" or not (data := geometry.path_data()):
            return
        contours = self._contours(data, state.matrix)
        if state.is_measuring:
            if contours:
                yield _Found(PaintedShape(element, contours, _GREY, css.CLEAR, ()), _bare(state))
            return
        if any(style[name] != "none" for name in MARKERS):
            self.tree.skip("a marker, such as an arrowhead, is left out", element)
        scale = math.sqrt(abs(np.linalg.det(state.matrix)))
        width = geometry.stroke_width() * (scale if style["vector-effect"] == "none" else 1)
        fill = css.CLEAR if element.tag == "line" else self._paint("fill", element, style)
        ink = self._paint("stroke", element, style) if width else css.CLEAR
        if ink[3] and style["stroke-linecap"] != "butt" and geometry.has_dots(len(contours)):
            self.tree.skip("a dot that is drawn as a line of no length is left out", element)
        if not contours or not (fill[3] or ink[3]):
            return
        shape, dashed = PaintedShape(element, contours, fill, ink, state.fades), False
        if ink[3]:
            self._check_width(shape, width)
            longest = max(shapely.LineString(each.trace).length for each in contours) / scale
            if (is_dashed := geometry.is_dashed(longest)) is None:
                self.tree.skip("dashes that hide a stretch of a line are not applied", element)
            dashed = is_dashed is not False
        mark = replace(
            _bare(state),
            even_odd=style["fill-rule"] == "evenodd",
            dashed=dashed,
            label=_label(element),
            line=self.tree.finding(codes.INVALID_VALUE, "", element).line,
            width=width if ink[3] else 0,
        )
        yield _Found(shape, mark)

    def _check_width(self, shape: PaintedShape, width: float) -> None:
        extent = float(np.ptp(shape.points, axis=0).max())
        of_page = width / max(self.size or [extent])
        is_wide = width > _WIDE_FOR_A_SHAPE * extent and of_page > _WIDE_FOR_A_PAGE
        if is_wide or of_page > _WIDE_FOR_ANYTHING:
            self.tree.skip("a line as wide as a shape is encoded by its middle", shape.element)

    def _contours(self, data: str, matrix: css.Affine) -> tuple[Contour, ...]:
        try:
            # Stretching a curve widens the turns between its pieces.
            contours = parse_path(data, _MAX_TURN / np.linalg.cond(matrix[:2, :2]))
        except RavenspecError as error:
            if "draws nothing" in error.findings[0].message:
                return ()
            raise
        self._count(sum(len(each.points) for each in contours) + len(data) // 100)
        placed = tuple(Contour(_mapped(each.points, matrix), each.closed) for each in contours)
        if not all((np.abs(each.points) < 1e12).all() for each in placed):
            raise codes.INVALID_VALUE.error("a number of the shape is too large")
        return placed

    def _count(self, points: int) -> None:
        self._points += points
        if self._points > MAX_DRAWING_POINTS:
            message = f"the drawing is past the limit of {MAX_DRAWING_POINTS:,} points"
            raise codes.LIMIT_EXCEEDED.error(message)

    def _paint(self, name: str, element: Element, style: Style) -> css.Rgba:
        opacity = css.share(style[f"{name}-opacity"])
        is_server = style[name].lower().startswith("url(")
        if is_server and opacity:
            self.tree.skip(f"a gradient or pattern as {name} is taken for grey", element)
        red, green, blue, alpha = _GREY if is_server else style.colour(name)
        return red, green, blue, alpha * opacity


def _bare(state: _State) -> Mark:
    return Mark((), None, None, groups=state.groups)


def _mapped(points: Any, matrix: css.Affine) -> Any:
    return points @ matrix[:2, :2].T + matrix[:2, 2]


def _label(element: Element) -> str:
    """The name that its author gave it, or none."""
    names = (element.get(key) for key in (f"{_INKSCAPE}label", "data-name", "aria-label"))
    name = next(filter(None, names), None) or element.findtext("title") or element.get("id", "")
    # Illustrator escapes what an id cannot hold, and numbers the ids that repeat.
    name = re.sub(r"_x([0-9A-F]{2})_", lambda found: chr(int(found[1], 16)), name[:200])
    name = re.sub(r"_\d+_$", lambda found: found[0] * name.startswith("XMLID"), name).strip()
    return "" if _default_names().fullmatch(normalize("NFC", name).replace("_", " ")) else name


@cache
def _default_names() -> re.Pattern[str]:
    text = (files("ravenspec.stimuli") / "pictures" / "default-names.yaml").read_text("utf-8")
    words = {key: "|".join(map(re.escape, its)) for key, its in parse_yaml(text, None).data.items()}
    # Illustrator puts its own names in angle brackets, in any language.
    return re.compile(
        rf"<.*>[ \d-]*|({words['elements']})-?\d[-\d]*|({words['shapes']})[ -]\d[ \d-]*"
        rf"|(\d+\. )?((?i:{words['layers']})|{words['containers']})([ -]?\d.*)?"
    )
