"""YAML 1.2 text to JSON's types and back."""

import io
import math
import re
import warnings
from dataclasses import dataclass
from functools import partial
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.composer import Composer
from ruamel.yaml.emitter import Emitter
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.events import Event
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode

from ravenspec.files.source import (
    MAX_DEPTH,
    TOO_DEEP,
    Located,
    Position,
    Source,
    Step,
    require_text,
)
from ravenspec.findings import RavenspecError
from ravenspec.findings.codes import files as codes

# Keys count too. The parser reads some 20,000 a second, so a refusal comes quickly.
MAX_VALUES = 40_000

_TAG = "tag:yaml.org,2002:"
_NO_BREAK_SPACE = re.compile(r"^ *(?:-|[\w$-]+:)?\xa0", re.MULTILINE)
_TYPED = {_TAG + name for name in ("null", "bool", "int", "float")}
_PLAIN = {_TAG + name for name in ("str", "timestamp", "value", "merge", "seq", "map")}


def parse_yaml(text: str, path: str | None) -> Source:
    yaml = YAML(typ="safe", pure=True)
    yaml.Composer = partial(_LimitedComposer, _Budget(path))  # type: ignore[assignment]
    try:
        with warnings.catch_warnings(action="ignore"):
            root = yaml.compose(text)
    except MarkedYAMLError as error:
        raise _syntax_error(error, text, path) from error
    except (YAMLError, AssertionError, ValueError, OverflowError) as error:
        message = str(error).split("\n")[0]
        raise _at_offset(message, text, getattr(error, "position", 0), path) from error
    if root is None:
        return Source(path, None, lambda: Located((1, 1), None, {}))
    data, located = _Reducer(yaml, path).reduce(root, None, 0)
    return Source(path, data, lambda: located)


def format_yaml(data: Any) -> str:
    """Keys stay in their order, and the innermost collections take one line each."""
    yaml = YAML(typ="safe", pure=True)
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.representer.ignore_aliases = lambda _: True
    yaml.width = 120
    yaml.Emitter = _Emitter
    stream = io.StringIO()
    yaml.dump(data, stream)
    return stream.getvalue()


class _Emitter(Emitter):
    def choose_scalar_style(self) -> Any:
        """Within brackets, the parser takes a leading colon or question mark for punctuation."""
        style = super().choose_scalar_style()
        return "'" if style == "" and self.event.value.startswith((":", "?")) else style


@dataclass
class _Budget:
    path: str | None
    values: int = 0

    def spend(self, depth: int, where: Position) -> None:
        self.values += 1
        if self.values > MAX_VALUES:
            message = f"it is past the limit of {MAX_VALUES:,} keys and values, aliases expanded"
            raise codes.LIMIT_EXCEEDED.error(message, self.path, *where)
        if depth > MAX_DEPTH:
            raise codes.LIMIT_EXCEEDED.error(TOO_DEEP, self.path, *where)


class _LimitedComposer(Composer):
    """Stops at a limit without reading the rest."""

    def __init__(self, budget: _Budget, loader: YAML) -> None:
        super().__init__(loader)
        self.budget = budget

    def compose_node(self, parent: Any, index: Any) -> Any:
        self.budget.spend(self.depth, _position(self.parser.peek_event()))
        return super().compose_node(parent, index)


class _Reducer:
    """Expands aliases under a budget, since a few hundred bytes of them can fill the memory."""

    def __init__(self, yaml: YAML, path: str | None) -> None:
        self.constructor = yaml.constructor
        self.path = path
        self.budget = _Budget(path)

    def reduce(self, node: Node, key: Position | None, depth: int) -> tuple[Any, Located]:
        here = Located(_position(node), key, {})
        self.budget.spend(depth, here.value)
        if node.tag not in _TYPED | _PLAIN:
            message = f"the tag {node.tag} has no meaning in a data file"
            raise codes.SYNTAX_ERROR.error(message, self.path, *here.value)
        if isinstance(node, ScalarNode):
            return self._scalar(node), here
        if _is_question_mark(node):
            return "?", here
        if isinstance(node, MappingNode):
            return self._mapping(node, here.parts, depth), here
        items = []
        for index, child in enumerate(node.value):
            item, here.parts[index] = self.reduce(child, None, depth + 1)
            items.append(item)
        return items, here

    def _scalar(self, node: ScalarNode) -> Any:
        if node.tag not in _TYPED:
            return require_text(node.value, self.path, _position(node))
        try:
            with warnings.catch_warnings(action="ignore"):
                value = self.constructor.construct_non_recursive_object(node)
            if value is None or math.isfinite(value):
                return value
        except (ValueError, LookupError, OverflowError):
            pass
        message = f"`{node.value[:40]}` is not a finite number"
        raise codes.INVALID_VALUE.error(message, self.path, *_position(node))

    def _mapping(self, node: MappingNode, parts: dict[Step, Located], depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key, child in node.value:
            where = _position(key)
            if not isinstance(key, ScalarNode):
                raise codes.SYNTAX_ERROR.error("a key must be plain text", self.path, *where)
            self.budget.spend(depth, where)
            if require_text(key.value, self.path, where) in own:
                message = f"`{key.value}` is given twice"
                raise codes.DUPLICATE_KEY.error(message, self.path, *where)
            value, located = self.reduce(child, where, depth + 1)
            if key.tag != _TAG + "merge":
                own[key.value], parts[key.value] = value, located
                continue
            for mapping in value if isinstance(value, list) else [value]:
                if not isinstance(mapping, dict):
                    raise codes.SYNTAX_ERROR.error("`<<` takes mappings", self.path, *where)
                merged = mapping | merged
        return merged | own


def _is_question_mark(node: Node) -> bool:
    """YAML takes a bare `?` for a mapping with an empty key, which no author means."""
    entries = node.value if isinstance(node, MappingNode) else []
    return [(key.value, value.value) for key, value in entries] == [("", "")]


def _position(node: Node | Event) -> Position:
    return node.start_mark.line + 1, node.start_mark.column + 1


def _at_offset(message: str, text: str, offset: int, path: str | None) -> RavenspecError:
    line, column = text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
    return codes.SYNTAX_ERROR.error(message, path, line, column)


def _syntax_error(error: MarkedYAMLError, text: str, path: str | None) -> RavenspecError:
    mark = error.problem_mark or error.context_mark
    message, fix = ", ".join(filter(None, (error.context, error.problem))), None
    opening = text[error.context_mark.index :][:1] if error.context_mark else ""
    if text[mark.index :].startswith("\t"):
        message, fix = "YAML does not allow a tab here", "use spaces"
    elif text[mark.index :].startswith("```"):
        message, fix = "this is a Markdown fence", "delete the lines of backticks"
    elif space := _NO_BREAK_SPACE.search(text, 0, mark.index + 1):
        return _at_offset("a no-break space stands for a space here", text, space.end() - 1, path)
    elif opening in ("[", "{", '"', "'"):
        message = f"this `{opening}` is not closed: on line {mark.line + 1}, {error.problem}"
        mark = error.context_mark
    elif text[mark.index :].startswith("?"):
        fix = 'write the blank cell in quotes, as "?"'
    elif "mapping values are not allowed" in message:
        fix = "check the indentation, and put quotes around text that holds a colon"
    return codes.SYNTAX_ERROR.error(message, path, mark.line + 1, mark.column + 1, fix)
