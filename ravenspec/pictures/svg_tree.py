"""An SVG file as a tree of elements with their styles. Nothing in it is fetched or run."""

from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from ravenspec.files.disk import MEGABYTE
from ravenspec.findings import Code, Finding, RavenspecError, StrPath
from ravenspec.findings.codes import files as codes
from ravenspec.findings.codes.scenes import NOT_ENCODED

MAX_SVG_BYTES = 10 * MEGABYTE
MAX_ELEMENTS = 10_000
MAX_DEPTH = 60
MAX_STYLE_RULES = 500
MAX_STYLE_LENGTH = 100_000

_SVG = "{http://www.w3.org/2000/svg}"


class Tree:
    def __init__(self, data: bytes, path: StrPath) -> None:
        self.path = path
        self.warnings: list[Finding] = []
        self._places: dict[Element, tuple[int, int]] = {}
        self.root = self._parse(data)
        if self.root.tag != "svg":
            raise self.error(codes.UNKNOWN_FORMAT, "this is XML, but not SVG", self.root)
        self.by_id = {each.get("id"): each for each in reversed(self._places)}
        self._from_sheets = self._style_sheets()

    def finding(self, code: Code, message: str, element: Element) -> Finding:
        return code.finding(message, self.path, *self._places[element])

    def error(self, code: Code, message: str, element: Element) -> RavenspecError:
        return RavenspecError(self.finding(code, message, element))

    def skip(self, message: str, element: Element) -> None:
        self.warnings.append(self.finding(NOT_ENCODED, message, element))

    def style(self, element: Element) -> dict[str, str]:
        """Its own properties: attributes, under style sheets, under its `style`."""
        inline = self._declared(self._css(element.get("style", ""), element))
        own = element.attrib | self._from_sheets.get(element, {}) | inline
        return {name: value.strip() for name, value in own.items() if value.strip() != "inherit"}

    def _parse(self, data: bytes) -> Element:
        builder, parser = TreeBuilder(), expat.ParserCreate(namespace_separator="}")
        depth = 0

        def refuse(code: Code, message: str) -> RavenspecError:
            return code.error(message, self.path, *place())

        def place() -> tuple[int, int]:
            return parser.CurrentLineNumber, parser.CurrentColumnNumber + 1

        def start(tag: str, attributes: dict[str, str]) -> None:
            nonlocal depth
            depth += 1
            if depth > MAX_DEPTH or len(self._places) == MAX_ELEMENTS:
                limit = f"{MAX_ELEMENTS:,} elements, nested {MAX_DEPTH} deep"
                raise refuse(codes.LIMIT_EXCEEDED, f"the drawing is past the limit of {limit}")
            element = builder.start(_name(tag), {_name(k): v for k, v in attributes.items()})
            self._places[element] = place()

        def end(tag: str) -> None:
            nonlocal depth
            depth -= 1
            builder.end(_name(tag))

        # Illustrator declares its namespaces and styles as entities, so plain ones must pass.
        def declare(name: str, parameter: bool, value: str | None, *_: object) -> None:
            if parameter or value is None or "&" in value:
                message = f"the entity `{name}` refers to another, or to a file"
                raise refuse(codes.INVALID_VALUE, message)
            if len(value) * (data.count(b"&") or 1) > MAX_SVG_BYTES or len(names) == 1000:
                raise refuse(codes.LIMIT_EXCEEDED, "its entities expand past the limit of size")
            names.append(name)

        names: list[str] = []
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler, parser.EntityDeclHandler = builder.data, declare
        try:
            parser.Parse(data, True)
        except expat.ExpatError as error:
            message = f"it is not well-formed XML: {expat.ErrorString(error.code)}"
            at = error.lineno, error.offset + 1
            raise codes.DAMAGED_FILE.error(message, self.path, *at) from error
        except (LookupError, ValueError) as error:
            fix = "save the file in the UTF-8 encoding"
            raise codes.BAD_ENCODING.error(str(error), self.path, 1, fix=fix) from error
        return builder.close()

    def _style_sheets(self) -> dict[Element, dict[str, str]]:
        sheets = list(self.root.iter("style"))
        if not sheets:
            return {}
        import cssselect2

        matcher = cssselect2.Matcher()
        for count, (selector, declared) in enumerate(self._rules(sheets)):
            if count == MAX_STYLE_RULES:
                message = f"the drawing is past the limit of {MAX_STYLE_RULES} style rules"
                raise self.error(codes.LIMIT_EXCEEDED, message, sheets[0])
            matcher.add_selector(selector, declared)
        return {
            each.etree_element: {
                k: v for *_, found in matcher.match(each) for k, v in found.items()
            }
            for each in cssselect2.ElementWrapper.from_xml_root(self.root).iter_subtree()
        }

    def _rules(self, sheets: list[Element]) -> Iterator[tuple[Any, dict[str, str]]]:
        import cssselect2
        import tinycss2

        for sheet in sheets:
            for rule in tinycss2.parse_stylesheet(self._css(sheet.text or "", sheet), True, True):
                try:
                    # A selector with many steps can take exponential time to fail.
                    if rule.type == "qualified-rule" and _steps(rule.prelude) <= 2:
                        selectors = cssselect2.compile_selector_list(rule.prelude)
                        declared = self._declared(rule.content)
                        yield from ((selector, declared) for selector in selectors)
                        continue
                except (cssselect2.SelectorError, RecursionError, SyntaxError):
                    pass
                if getattr(rule, "lower_at_keyword", "") != "font-face":
                    self.skip("a rule of the style sheet is not applied", sheet)

    def _css(self, text: str, element: Element) -> str:
        if len(text) > MAX_STYLE_LENGTH:
            message = f"a style is past the limit of {MAX_STYLE_LENGTH:,} characters"
            raise self.error(codes.LIMIT_EXCEEDED, message, element)
        return text

    @staticmethod
    def _declared(content: Any) -> dict[str, str]:
        if not content:
            return {}
        import tinycss2

        parsed = tinycss2.parse_blocks_contents(content, True, True)
        declarations = (each for each in parsed if each.type == "declaration")
        # In a style, `transform` has a syntax of its own.
        return {
            each.lower_name.replace("transform", "css-transform"): tinycss2.serialize(each.value)
            for each in declarations
        }


def _name(expanded: str) -> str:
    return f"{{{expanded}".removeprefix(_SVG) if "}" in expanded else expanded


def _steps(prelude: list[Any]) -> int:
    """The most parts that any selector of a list has."""
    import tinycss2

    return max(len(one.replace("~", " ").split()) for one in tinycss2.serialize(prelude).split(","))
