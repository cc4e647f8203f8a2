"""The CSS cascade of an SVG file. A property is applied, known to be harmless, or reported."""

import re
from collections import ChainMap
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from ravenspec.findings.codes import files as codes
from ravenspec.pictures import css
from ravenspec.pictures.svg_tree import SvgTree

MAX_STYLE_RULES = 500
MAX_STYLE_LENGTH = 100_000

GEOMETRY = ("x", "y", "width", "height", "r", "rx", "ry", "cx", "cy")
MARKERS = ("marker-start", "marker-mid", "marker-end")


class _Property(NamedTuple):
    initial: str
    inherited: bool
    keywords: str = ""
    read: Callable[[str], object] | None = None
    """Raises ValueError unless it can read a value that is no keyword."""


def _paint(text: str) -> object:
    return text.lower().startswith("url(") or css.colour(text)


# In a style, `transform` has a syntax of its own, so the attribute is no declaration of it.
_PROPERTIES = {
    "color": _Property("black", True, "", css.colour),
    "color-scheme": _Property("normal", True, "", str),
    "fill": _Property("black", True, "none", _paint),
    "fill-opacity": _Property("1", True, "", css.share),
    "fill-rule": _Property("nonzero", True, "nonzero evenodd"),
    "stroke": _Property("none", True, "none", _paint),
    "stroke-opacity": _Property("1", True, "", css.share),
    "stroke-width": _Property("1", True, "", lambda text: css.lengths(text) and css.length(text)),
    "stroke-linecap": _Property("butt", True, "butt round square"),
    "stroke-dasharray": _Property("none", True, "none", css.lengths),
    "stroke-dashoffset": _Property("0", True, "", css.length),
    "visibility": _Property("visible", True, "visible hidden collapse"),
    **dict.fromkeys(MARKERS, _Property("none", True, "none", str)),
    "display": _Property("inline", False, "none inline block inline-block contents flex grid"),
    "opacity": _Property("1", False, "", css.share),
    "overflow": _Property("hidden", False, "visible auto hidden scroll clip"),
    "transform": _Property("", False, "none", css.transform),
    "transform-origin": _Property("0 0", False, "", css.origin),
    "transform-box": _Property("view-box", False, "view-box fill-box"),
    "vector-effect": _Property("none", False, "none non-scaling-stroke"),
    "background-color": _Property("transparent", False, "none", css.colour),
    **dict.fromkeys(("clip-path", "mask", "filter"), _Property("none", False, "none", str)),
    "clip": _Property("auto", False, "auto"),
    **dict.fromkeys(GEOMETRY, _Property("auto", False, "auto", css.length)),
    "font-size": _Property("", False, "", str),
}
_INITIAL = {name: each.initial for name, each in _PROPERTIES.items()}
_NOT_INHERITED = {name: each.initial for name, each in _PROPERTIES.items() if not each.inherited}
_ATTRIBUTES = _PROPERTIES.keys() - {
    "transform",
    "transform-box",
    "color-scheme",
    "background-color",
}
_SHORTHANDS = {"marker": MARKERS, "background": ("background-color",), "font": ("font-size",)}
# These change only text, paint servers, the details of a line, or how a page behaves.
_HARMLESS = re.compile(
    r"(font|text|line|letter|word|white|writing|baseline|glyph|shape|stop|flood|lighting|solid"
    r"|color|image|pointer|user|transition|max|min|margin|-inkscape|inkscape)(-.*)?"
    r"|.*-(baseline|select)|stroke-(linejoin|miterlimit)|paint-order|clip-rule|enable-background"
    r"|direction|unicode-bidi|kerning|inline-size|block-progression|cursor|isolation|mask-type"
    r"|vertical-align|position|left|top|z-index|will-change|touch-action"
)
_NEUTRAL = ("none", "normal", "auto", "initial", "unset", "0", "0px")
_ICC = re.compile(r"\s+icc-color\(.*", re.I | re.S)


@dataclass(frozen=True, slots=True)
class Style:
    """The computed values of an element."""

    values: dict[str, str] = field(default_factory=_INITIAL.copy)
    variables: ChainMap[str, str | None] = field(default_factory=ChainMap)
    em: float = css.FONT_SIZE
    """Not a number, where the font's size could not be read."""

    def __getitem__(self, name: str) -> str:
        return self.values[name]

    def colour(self, name: str) -> css.Rgba:
        schemes = self["color-scheme"].lower().split()
        dark = "dark" in schemes and "light" not in schemes
        if self[name] == "none":
            return css.CLEAR
        current = css.colour(self["color"], dark=dark) or (0, 0, 0, 1)
        return css.colour(self[name], dark=dark) or current


class _Declaration(NamedTuple):
    name: str
    value: str
    important: bool = False
    is_attribute: bool = False


class Cascade:
    def __init__(self, tree: SvgTree) -> None:
        self._tree = tree
        self._from_sheets = self._style_sheets()
        self._winners: dict[Element, dict[str, str]] = {}
        self._substituted = 0

    def style(self, element: Element, parent: Style) -> Style:
        if element not in self._winners:
            self._winners[element] = self._cascaded(element)
        own = self._winners[element]
        variables = parent.variables
        if custom := {name: value for name, value in own.items() if name.startswith("--")}:
            variables = variables.new_child()
            for name in custom:
                self._define(name, custom, variables, element, set())
        values = parent.values | _NOT_INHERITED
        for name, written in own.items():
            if name in custom:
                continue
            value: str | None = written
            if _has_variable(written):
                value = self._substitute(written, variables.get, element)
                if value is None or (value := _valid(name, value)) is None:
                    self._report(name, written, element)
            if value == "inherit" or (name, str(value).lower()) == ("color", "currentcolor"):
                values[name] = parent[name]
            elif value == "initial":
                values[name] = "visible" if name == "overflow" else _INITIAL[name]
            elif value not in (None, "unset"):
                values[name] = str(value)
        return Style(values, variables, _em(values["font-size"], parent.em))

    def _cascaded(self, element: Element) -> dict[str, str]:
        """Attributes yield to style sheets, those to its `style`, and all to `!important`."""
        attributes = (
            _Declaration(name, value.strip(), is_attribute=True)
            for name, value in element.items()
            if name in _ATTRIBUTES and value.strip()
        )
        inline = self._declarations(self._limited(element.get("style", ""), element), element)
        declared = [*attributes, *self._from_sheets.get(element, ()), *inline]
        winners: dict[str, str] = {}
        for name, value, _, is_attribute in sorted(declared, key=lambda d: d.important)[::-1]:
            if name in winners:
                continue
            if name.startswith("--") or (name in _PROPERTIES and _has_variable(value)):
                winners[name] = value
            elif name not in _PROPERTIES:
                is_neutral = value.lower() in _NEUTRAL and name not in ("all", "d", "scale")
                if not (is_neutral or _HARMLESS.fullmatch(name)):
                    self._report(name, value, element)
            elif valid := _valid(name, _ICC.sub("", value)):
                winners[name] = valid
                if _ICC.search(value):
                    self._tree.skip(f"an ICC colour is taken for its fallback, {valid}", element)
            elif is_attribute and name in GEOMETRY:
                winners[name] = value  # Refused, if the element has a use for it.
            else:
                self._report(name, value, element)
        return winners

    def _report(self, name: str, value: str, element: Element) -> None:
        self._tree.skip(f"`{name[:40]}: {' '.join(value.split())[:60]}` is not applied", element)

    def _define(
        self,
        name: str,
        own: dict[str, str],
        variables: ChainMap[str, str | None],
        element: Element,
        pending: set[str],
    ) -> str | None:
        """A variable may use another of the same element. One that uses itself has no value."""
        if name in pending:
            return None
        if name in own and name not in variables.maps[0] and own[name] not in ("inherit", "unset"):
            value = self._substitute(
                own[name],
                lambda other: self._define(other, own, variables, element, pending | {name}),
                element,
            )
            variables[name] = None if value == "initial" else value
        return variables.get(name)

    def _substitute(
        self, text: str, look_up: Callable[[str], str | None], element: Element
    ) -> str | None:
        """With each `var()` replaced; None where one has no value and no fallback."""
        if not _has_variable(text):
            return text
        import tinycss2

        def expanded(tokens: list[Any]) -> Iterator[str]:
            for token in tokens:
                if token.type != "function":
                    yield token.serialize()
                elif token.lower_name != "var":
                    yield from (f"{token.name}(", *expanded(token.arguments), ")")
                elif (value := look_up(_variable_of(token))) is not None:
                    self._count(value, element)
                    yield value
                else:
                    yield from expanded(token.arguments[token.arguments.index(",") + 1 :])

        self._count(text, element)
        try:
            return "".join(expanded(tinycss2.parse_component_value_list(text, True))).strip()
        except ValueError:
            return None

    def _count(self, text: str, element: Element) -> None:
        """Variables that use each other can double in length at every step."""
        self._substituted += len(text)
        if self._substituted > 10 * MAX_STYLE_LENGTH:
            message = f"its variables expand past the limit of {10 * MAX_STYLE_LENGTH:,} characters"
            raise self._tree.error(codes.LIMIT_EXCEEDED, message, element)

    def _style_sheets(self) -> dict[Element, list[_Declaration]]:
        root = self._tree.root
        sheets = list(root.iter("style"))
        if not sheets:
            return {}
        import cssselect2

        matcher = cssselect2.Matcher()
        for count, (selector, declared) in enumerate(self._rules(sheets)):
            if count == MAX_STYLE_RULES:
                message = f"the drawing is past the limit of {MAX_STYLE_RULES} style rules"
                raise self._tree.error(codes.LIMIT_EXCEEDED, message, sheets[0])
            if selector.pseudo_element is None:
                matcher.add_selector(selector, declared)
        return {
            each.etree_element: [one for *_, found in matcher.match(each) for one in found]
            for each in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree()
        }

    def _rules(self, sheets: list[Element]) -> Iterator[tuple[Any, list[_Declaration]]]:
        import cssselect2
        import tinycss2

        for sheet in sheets:
            is_css = sheet.get("type", "").lower() in ("", "text/css")
            if not is_css or sheet.get("media", "").lower() not in ("", "all", "screen"):
                self._tree.skip("a style sheet of another `type` or `media` is not applied", sheet)
                continue
            text = self._limited(sheet.text or "", sheet)
            for rule in tinycss2.parse_stylesheet(text, True, True):
                try:
                    # A selector with many steps can take exponential time to fail.
                    if rule.type == "qualified-rule" and _steps(rule.prelude) <= 2:
                        selectors = cssselect2.compile_selector_list(rule.prelude)
                        declared = self._declarations(rule.content, sheet)
                        yield from ((selector, declared) for selector in selectors)
                        continue
                except (cssselect2.SelectorError, RecursionError, SyntaxError):
                    pass
                if getattr(rule, "lower_at_keyword", "") != "font-face":
                    self._tree.skip("a rule of the style sheet is not applied", sheet)

    def _limited(self, text: str, element: Element) -> str:
        if len(text) > MAX_STYLE_LENGTH:
            message = f"a style is past the limit of {MAX_STYLE_LENGTH:,} characters"
            raise self._tree.error(codes.LIMIT_EXCEEDED, message, element)
        return text

    def _declarations(self, content: Any, element: Element) -> list[_Declaration]:
        if not content:
            return []
        import tinycss2

        found = []
        for each in tinycss2.parse_blocks_contents(content, True, True):
            if each.type != "declaration":
                self._tree.skip("a part of a style that is no declaration is not applied", element)
                continue
            name = each.name if each.name.startswith("--") else each.lower_name
            value = tinycss2.serialize(t for t in each.value if t.type != "comment").strip()
            found += [_Declaration(n, value, each.important) for n in _SHORTHANDS.get(name, [name])]
        return found


@lru_cache(maxsize=1024)
def _valid(name: str, value: str) -> str | None:
    """The value, with a keyword in lower case; None if it cannot be read."""
    _, _, keywords, read = _PROPERTIES[name]
    if value.lower() in ("inherit", "initial", "unset", *keywords.split()):
        return value.lower()
    if read is None or not value:
        return None
    try:
        read(value)
    except (ValueError, ArithmeticError):
        return None
    return value


def _em(font_size: str, parent: float) -> float:
    try:
        return parent if font_size == "" else css.length(font_size, parent, parent)
    except ValueError:
        return float("nan")


def _has_variable(value: str) -> bool:
    return "var(" in value.lower()


def _variable_of(function: Any) -> str:
    return next((each.value for each in function.arguments if each.type == "ident"), "")


def _steps(prelude: list[Any]) -> int:
    """The most parts that any selector of a list has, not counting those joined by `>` or `+`."""
    import tinycss2

    text = re.sub(r"[>+] ?", ">", " ".join(tinycss2.serialize(prelude).split())).replace(" >", ">")
    return max(len(one.replace("~", " ").split()) for one in text.split(","))
