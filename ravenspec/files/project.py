"""The `[tool.ravenspec]` table of a project's pyproject.toml."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ravenspec.files.disk import MEGABYTE, read_text
from ravenspec.findings import StrPath, did_you_mean
from ravenspec.findings.codes import catalogue
from ravenspec.findings.codes import files as codes

SETTINGS_FILE = "pyproject.toml"

_EXAMPLES = {"ignore": "similar-option", "import": "model.py"}


@dataclass(frozen=True, slots=True)
class Project:
    ignore: frozenset[str] = frozenset()
    """The codes that `validate` does not report."""
    imports: tuple[str, ...] = ()
    """The modules, and the absolute paths of the .py files, that define its models."""


def nearest_project(*starts: Path) -> Project:
    """The first table at or above the first of `starts`, or else above the next."""
    folders = (Path(os.path.abspath(start)) for start in starts)  # noqa: PTH100 (it drops `..`)
    for folder in dict.fromkeys(each for start in folders for each in (start, *start.parents)):
        file = folder / SETTINGS_FILE
        if os.access(file, os.R_OK) and (project := read_project(file)):
            return project
    return Project()


def known_codes(
    names: Iterable[str], path: StrPath | None = None, text: str = ""
) -> frozenset[str]:
    """A misspelt code is refused, as it would switch nothing off."""
    names, chosen = list(names), set()
    known = {code.name for subject in catalogue().values() for code in subject} if names else ()
    for name in names:
        if (code := name.strip().casefold().replace("_", "-")) not in known:
            message, fix = f"`{name}` is not a finding code", did_you_mean(code, known)
            raise codes.INVALID_VALUE.error(message, path, _line(text, name), fix=fix)
        chosen.add(code)
    return frozenset(chosen)


def read_project(file: StrPath) -> Project | None:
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
    for key, names in table.items():
        if key not in _EXAMPLES:
            message = f"unknown key `{key}` in [tool.ravenspec]"
            fix = "the keys are `ignore` and `import`"
            raise codes.UNKNOWN_KEY.error(message, file, _line(text, key), fix=fix)
        if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
            message = f'`{key}` takes a list, such as ["{_EXAMPLES[key]}"]'
            raise codes.INVALID_VALUE.error(message, file, _line(text, key))
    imports = (beside(file, each) for each in table.get("import", []))
    return Project(known_codes(table.get("ignore", []), file, text), tuple(imports))


def beside(settings: StrPath, module: str) -> str:
    """A .py file is relative to the file that names it; a module's name is left as it is."""
    path = Path(settings).absolute().parent / module.replace("\\", "/")
    return str(path) if module.lower().endswith(".py") else module


def _line(text: str, word: str) -> int | None:
    offset = text.find(word, max(0, text.find("tool.ravenspec")))
    return None if offset < 0 else text.count("\n", 0, offset) + 1
