"""An SVG file as a tree of elements. Nothing in it is fetched or run."""

from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from ravenspec.files.disk import MEGABYTE
from ravenspec.findings import Code, Finding, RavenspecError, StrPath
from ravenspec.findings.codes import files as codes
from ravenspec.findings.codes.scenes import NOT_ENCODED

MAX_SVG_BYTES = 10 * MEGABYTE
MAX_ELEMENTS = 10_000
MAX_DEPTH = 60

_SVG = "{http://www.w3.org/2000/svg}"


class SvgTree:
    def __init__(self, data: bytes, path: StrPath) -> None:
        self.path = path
        self.warnings: list[Finding] = []
        self._places: dict[Element, tuple[int, int]] = {}
        self.root = self._parse(data)
        if self.root.tag != "svg":
            raise self.error(codes.UNKNOWN_FORMAT, "this is XML, but not SVG", self.root)
        self.by_id = {each.get("id"): each for each in reversed(self._places)}

    def finding(self, code: Code, message: str, element: Element) -> Finding:
        return code.finding(message, self.path, *self._places[element])

    def error(self, code: Code, message: str, element: Element) -> RavenspecError:
        return RavenspecError(self.finding(code, message, element))

    def skip(self, message: str, element: Element) -> None:
        self.warnings.append(self.finding(NOT_ENCODED, message, element))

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

        def instruct(target: str, _: str) -> None:
            if target == "xml-stylesheet":
                message = "a style sheet outside this file is not applied"
                self.warnings.append(NOT_ENCODED.finding(message, self.path, *place()))

        names: list[str] = []
        parser.ProcessingInstructionHandler = instruct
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


def _name(expanded: str) -> str:
    return f"{{{expanded}".removeprefix(_SVG) if "}" in expanded else expanded
