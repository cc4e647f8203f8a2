"""YAML and JSON files to checked documents, with a finding for each fault."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from ravenspec.files.disk import MEGABYTE, decode_and_warn, read_bytes
from ravenspec.files.json_text import CURLY_QUOTES, parse_json
from ravenspec.files.models import Document
from ravenspec.files.source import Source, Step, plain_key
from ravenspec.files.yaml_text import parse_yaml
from ravenspec.findings import Finding, RavenspecError, StrPath, did_you_mean
from ravenspec.findings.codes import files as codes

DOCUMENT_SUFFIXES = (".yaml", ".yml", ".json")
MAX_YAML_BYTES = 1 * MEGABYTE
MAX_JSON_BYTES = 50 * MEGABYTE

D = TypeVar("D", bound=Document)
M = TypeVar("M", bound=BaseModel)


def load_document(path: StrPath, model: type[D]) -> D:
    return as_document(read_source(path), model)


def read_source(path: StrPath) -> Source:
    return parse_source(read_bytes(path, size_limit(path)), path)


def size_limit(path: StrPath) -> int:
    return MAX_JSON_BYTES if _is_json(path) else MAX_YAML_BYTES


def parse_source(data: bytes, path: StrPath) -> Source:
    parse = parse_json if _is_json(path) else parse_yaml
    text, warnings = decode_and_warn(data, path)
    return replace(parse(text, str(path)), warnings=warnings)


def declared_format(source: Source) -> str | None:
    """The document's `format`, as "KIND/VERSION"."""
    key = _format_key(source)
    return None if key is None else str(source.data[key]).strip().casefold()


def declared_kind(source: Source) -> str:
    """The same without its version; empty where there is none."""
    return (declared_format(source) or "").partition("/")[0]


def as_document(source: Source, model: type[D]) -> D:
    wanted, found = model.format_name(), declared_format(source)
    if found in model.format_names():
        return validated(source, model, source.data | {_format_key(source): found})
    message, fix = f"this is `{found}`, where `{wanted}` is needed", None
    if found is None:
        message, fix = "the document has no `format` key", f"start it with `format: {wanted}`"
    elif found.startswith(wanted.rstrip("0123456789")):
        message, fix = f"this release reads `{wanted}`, not `{found}`", "upgrade ravenspec"
    raise RavenspecError(source.finding(codes.UNKNOWN_FORMAT, message, ["format"], fix=fix))


def validated(source: Source, model: type[M], data: Any, at: tuple[Step, ...] = ()) -> M:
    """`data` as a `model`. Faults are placed as if it stood at `at` in `source`."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        findings = (_finding(source, at, details) for details in error.errors())
        raise RavenspecError(*dict.fromkeys(findings)) from error


def _is_json(path: StrPath) -> bool:
    return Path(path).suffix.lower() == ".json"


def _format_key(source: Source) -> str | None:
    keys = source.data if isinstance(source.data, dict) else ()
    return next((key for key in keys if plain_key(key) == "format"), None)


def _finding(source: Source, start: tuple[Step, ...], error: ErrorDetails) -> Finding:
    at, context, value = (*start, *error["loc"]), error.get("ctx", {}), error["input"]
    if error["type"] == "problem":
        code = context["code"]
        on_key = code in (codes.UNKNOWN_KEY, codes.DUPLICATE_KEY)
        at = (*at, *context["at"])
        return source.finding(code, context["message"], at, fix=context["fix"], on_key=on_key)
    if error["type"] == "missing":
        return source.finding(codes.MISSING_KEY, f"`{at[-1]}` is missing", at[:-1])
    message = re.sub(r"a valid dictionary( or instance of \w+)?", "a mapping", error["msg"])
    message = message.removeprefix("Value error, ").replace(" after validation", "")
    if not isinstance(value, dict | list):
        shown = "an empty value" if value is None else f"`{str(value)[:60]}`"
        message = re.sub("^(Input|String)", lambda _: shown, message)
    return source.finding(codes.INVALID_VALUE, message, at, fix=_likely_fix(error))


def _likely_fix(error: ErrorDetails) -> str | None:
    value, context = error["input"], error.get("ctx", {})
    if isinstance(value, str) and value.startswith(tuple(CURLY_QUOTES)):
        return "use straight quotes, not curly ones"
    if error["type"] == "string_type" and isinstance(value, int | float):
        return "put it in quotes"
    if error["type"] in ("int_type", "float_type") and re.fullmatch(r"[-+.\d]+", str(value)):
        return "remove the quotes" if isinstance(value, str) else None
    choices = context.get("expected") or context.get("expected_tags") or ""
    known = re.findall(r"'([^']+)'", choices)
    return did_you_mean(str(context.get("tag", value))[:100], known) if known else None
