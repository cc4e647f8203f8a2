"""The `[tool.ravenspec]` table of a project's pyproject.toml."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from ravenspec.files.disk import MEGABYTE, read_text
from ravenspec.findings import StrPath, did_you_mean
from ravenspec.findings.codes import catalogue
from ravenspec.findings.codes import files as codes

SETTINGS_FILE = "pyproject.toml"


def project_ignores(paths: Sequence[Path]) -> frozenset[str]:
    """The codes switched off by the nearest table above the working folder, or else the data."""
    starts = (Path.cwd(), *(path.absolute() for path in paths[:1]))
    for folder in dict.fromkeys(each for start in starts for each in (start, *start.parents)):
        file = folder / SETTINGS_FILE
        if os.access(file, os.R_OK) and (ignored := read_ignores(file)) is not None:
            return ignored
    return frozenset()


def known_codes(
    names: Iterable[str], path: StrPath | None = None, text: str = ""
) -> frozenset[str]:
    """A misspelt code is refused, as it would switch nothing off."""
    known = {code.name for subject in catalogue().values() for code in subject}
    chosen = set()
    for name in names:
        if (code := name.strip().casefold().replace("_", "-")) not in known:
            message, fix = f"`{name}` is not a finding code", did_you_mean(code, known)
            raise codes.INVALID_VALUE.error(message, path, _line(text, name), fix=fix)
        chosen.add(code)
    return frozenset(chosen)


def read_ignores(file: StrPath) -> frozenset[str] | None:
    """None where the file has no table of ours."""
    text = read_text(file, MEGABYTE)
    if "ravenspec" not in text:
        return None
    import tomllib

    try:
        tools = tomllib.loads(text).get("tool")
    except (ValueError, RecursionError) as error:
        position = re.search(r"line (\d+), column (\d+)", str(error))
        line, column = map(int, position.groups()) if position else (None, None)
        raise codes.SYNTAX_ERROR.error(str(error), file, line, column) from error
    table = tools.get("ravenspec") if isinstance(tools, dict) else None
    if not isinstance(table, dict):
        return None
    for key in sorted(table.keys() - {"ignore"}):
        message = f"unknown key `{key}` in [tool.ravenspec]"
        raise codes.UNKNOWN_KEY.error(message, file, _line(text, key), fix="the key is `ignore`")
    names = table.get("ignore", [])
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        message = '`ignore` takes a list of codes, such as ["similar-option"]'
        raise codes.INVALID_VALUE.error(message, file, _line(text, "ignore"))
    return known_codes(names, file, text)


def _line(text: str, word: str) -> int | None:
    offset = text.find(word, max(0, text.find("tool.ravenspec")))
    return None if offset < 0 else text.count("\n", 0, offset) + 1
