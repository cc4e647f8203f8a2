"""An expression's text to its syntax tree, by grammar/expressions.lark.

Building the parser takes a tenth of a short command, so the trees of the bundled catalogues'
expressions ship as JSON.
"""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ravenspec.files.bundled import bundled_source
from ravenspec.files.grammars import grammar

if TYPE_CHECKING:
    from lark import Lark

Tree = list["str | Tree"]
"""The name of a rule of the grammar, then its words and subtrees."""

_SHIPPED = Path(__file__).with_suffix(".json")
_CATALOGUES = ("catalogues/standard.yaml", "catalogues/text.yaml")
_KEYS_OF_EXPRESSIONS = ("reads", "holds", "parameters", "per", "somewhere", "by", "rank")


class ExpressionError(ValueError):
    def __init__(self, message: str, fix: str | None = None) -> None:
        super().__init__(message)
        self.fix = fix


def syntax_tree(text: str) -> Tree:
    return _shipped().get(text) or _parsed(text)


def shipped_trees() -> str:
    """What scripts/regenerate.py writes to syntax_trees.json."""
    texts = {text for name in _CATALOGUES for text in _expressions(bundled_source(name).data)}
    lines = (f"{json.dumps(text)}: {json.dumps(_parsed(text))}" for text in sorted(texts))
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _expressions(data: Any, is_one: bool = False) -> Iterator[str]:
    if isinstance(data, dict):
        for key, part in data.items():
            yield from _expressions(part, is_one or key in _KEYS_OF_EXPRESSIONS)
    elif isinstance(data, list):
        for part in data:
            yield from _expressions(part, is_one)
    elif is_one and isinstance(data, str):
        yield data


@cache
def _shipped() -> dict[str, Tree]:
    return dict(json.loads(_SHIPPED.read_bytes()))


def _parsed(text: str) -> Tree:
    from lark import UnexpectedInput

    try:
        return _as_lists(_parser().parse(text.casefold()))
    except UnexpectedInput as error:
        ended = getattr(getattr(error, "token", None), "type", None) == "$END"
        where = "stops short" if ended else f"cannot be read from character {error.column}"
        fix = "write `=` for equality" if "==" in text else None
        if text.count("(") != text.count(")"):
            fix = "a bracket is missing; in a YAML list, quote an expression that has a comma"
        raise ExpressionError(f"`{text}` {where}", fix) from error


@cache
def _parser() -> "Lark":
    from lark import Lark

    return Lark(grammar("expressions"), parser="lalr", lexer="basic")


def _as_lists(tree: Any) -> Tree:
    parts = (str(part) if isinstance(part, str) else _as_lists(part) for part in tree.children)
    return [str(tree.data), *parts]
