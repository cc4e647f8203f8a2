"""JSON text to data, refusing the repeated keys and non-numbers that `json` lets through."""

import json
import math
from functools import cache
from typing import Any

from ravenspec.files.grammars import grammar
from ravenspec.files.source import (
    MAX_DEPTH,
    SURROGATE,
    TOO_DEEP,
    Located,
    Position,
    Source,
    require_text,
)
from ravenspec.findings.codes import files as codes

CURLY_QUOTES = "\u201c\u201d\u2018\u2019"
# The grammar takes seconds for each megabyte, and memory a hundred times the text.
_MAX_LOCATED = 500_000
_NESTING = (dict, list)


def parse_json(text: str, path: str | None) -> Source:
    try:
        data = json.loads(
            text, object_pairs_hook=_unique_keys, parse_float=_finite, parse_constant=_finite
        )
    except RecursionError as error:
        raise codes.LIMIT_EXCEEDED.error(TOO_DEEP, path) from error
    except json.JSONDecodeError as error:
        raise codes.SYNTAX_ERROR.error(_slip(error), path, error.lineno, error.colno) from error
    except ValueError as error:
        _locate(text, path)  # Raises the same fault with its position.
        raise codes.INVALID_VALUE.error(str(error), path) from error
    if _nests_too_deep(data):
        raise codes.LIMIT_EXCEEDED.error(TOO_DEEP, path)
    if "\\u" in text and SURROGATE.search(json.dumps(data, ensure_ascii=False)):
        _locate(text, path)
        raise codes.INVALID_VALUE.error("an escape in it spells half of a character", path)
    return Source(path, data, cache(lambda: _locate(text, path)))


def format_json(data: Any) -> str:
    return json.dumps(data, indent=2, ensure_ascii=False, allow_nan=False) + "\n"


def _slip(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if rest.startswith((*CURLY_QUOTES, "'")):
        return "JSON needs straight double quotes, not curly or single ones"
    if rest.startswith("```"):
        return "this is a Markdown fence; delete the lines of backticks"
    if rest.startswith(("#", "//", "/*")):
        return "JSON has no comments"
    if before.endswith(",") and rest.startswith(("]", "}")):
        return "JSON allows no comma before a closing bracket"
    if not rest:
        return "the file ends before its JSON is complete"
    return f"this is not JSON: {error.msg[0].lower()}{error.msg[1:]}"


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        raise ValueError("a key is given twice")
    return mapping


def _finite(word: str) -> float:
    if not math.isfinite(number := float(word)):
        raise ValueError(f"`{word[:40]}` is not a finite number")
    return number


def _nests_too_deep(data: Any) -> bool:
    level = [data] if type(data) in _NESTING else []
    for _ in range(MAX_DEPTH):
        level = [
            part
            for value in level
            for part in (value.values() if type(value) is dict else value)
            if type(part) in _NESTING
        ]
    return any(level)


def _locate(text: str, path: str | None) -> Located | None:
    if len(text) > _MAX_LOCATED:
        return None
    from lark import Lark, UnexpectedInput

    def walk(tree: Any, key: Position | None, depth: int) -> Located:
        here = Located((tree.meta.line, tree.meta.column), key, {})
        if depth > MAX_DEPTH:
            raise codes.LIMIT_EXCEEDED.error(TOO_DEEP, path, *here.value)
        if tree.data == "array":
            here.parts.update(enumerate(walk(item, None, depth + 1) for item in tree.children))
        elif tree.data == "object":
            for token, value in zip(tree.children[::2], tree.children[1::2], strict=True):
                where = token.line, token.column
                name = require_text(json.loads(token), path, where)
                if name in here.parts:
                    raise codes.DUPLICATE_KEY.error(f"`{name}` is given twice", path, *where)
                here.parts[name] = walk(value, where, depth + 1)
        elif (word := tree.children[0]).type == "STRING":
            require_text(json.loads(word), path, here.value)
        elif word not in ("true", "false", "null"):
            try:
                _finite(word)
            except ValueError as error:
                raise codes.INVALID_VALUE.error(str(error), path, *here.value) from error
        return here

    parser = Lark(grammar("json"), start="value", parser="lalr", propagate_positions=True)
    try:
        return walk(parser.parse(text), None, 0)
    except UnexpectedInput as error:
        raise codes.SYNTAX_ERROR.error(
            "this is not JSON", path, error.line, error.column
        ) from error
    except json.JSONDecodeError as error:
        raise codes.SYNTAX_ERROR.error(error.msg, path) from error
