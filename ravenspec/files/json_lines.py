"""JSON Lines, and JSON arrays of objects, as the rows of a table."""

import json
import re
from collections.abc import Iterator
from typing import Any

from ravenspec.files.source import TOO_DEEP
from ravenspec.findings import StrPath
from ravenspec.findings.codes import files as codes

_FILLED = re.compile(r"\S")


def json_records(text: str, path: StrPath) -> Iterator[tuple[int, dict[str, str]]]:
    """Each object with its line. The members of a list `options` are `options_1` and so on."""
    decoder = json.JSONDecoder(object_pairs_hook=_cells, parse_int=str, parse_float=str)
    line, counted, end = 1, 0, 0
    while filled := _FILLED.search(text, end):
        line += text.count("\n", counted, counted := filled.start())
        try:
            value, end = decoder.raw_decode(text, counted)
        except json.JSONDecodeError as error:
            message = f"this is not JSON: {error.msg.lower()}"
            raise codes.SYNTAX_ERROR.error(message, path, error.lineno, error.colno) from error
        except KeyError as error:
            message = f"`{error.args[0]}` is given twice"
            raise codes.DUPLICATE_KEY.error(message, path, line) from error
        except RecursionError as error:
            raise codes.LIMIT_EXCEEDED.error(TOO_DEEP, path, line) from error
        for record in value if isinstance(value, list) else [value]:
            if not isinstance(record, dict):
                raise codes.SYNTAX_ERROR.error("each row must be a JSON object", path, line)
            yield line, record


def _cells(pairs: list[tuple[str, Any]]) -> dict[str, str]:
    """What is nested in an object stands under the two keys joined, as `meta_split`."""
    cells: dict[str, str] = {}
    for key, value in pairs:
        if key in cells:
            raise KeyError(key)
        if isinstance(value, str):
            cells[key] = value.strip()
        elif isinstance(value, list | dict):
            parts = value.items() if isinstance(value, dict) else enumerate(value, 1)
            for name, cell in _cells([(f"{key}_{at}", part) for at, part in parts]).items():
                cells.setdefault(name, cell)
        else:
            # pandas writes a missing value as null, and Python's json as NaN.
            cells[key] = str(value).lower() if isinstance(value, bool) else ""
    return cells
