"""Working files to start from, each linked to a copy of its schema."""

import shlex
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from typing import Literal

from jinja2 import Template

import ravenspec
from ravenspec.files.disk import refuse_existing, write_atomically
from ravenspec.files.documents import DOCUMENT_SUFFIXES, declared_kind
from ravenspec.files.json_text import format_json
from ravenspec.files.yaml_text import parse_yaml
from ravenspec.findings import StrPath
from ravenspec.findings.codes.files import INVALID_VALUE
from ravenspec.reports.terminal import plain

Starter = Literal["item", "scene", "case", "criteria", "experiment", "lab"]

# Beside the file, since no folder above it is sure to move with it.
SCHEMA_FOLDER = f".schemas/{ravenspec.__version__}"

_CASE_SUFFIXES = (".krf", ".meld")
_SPEC_ROLES = (".spec", ".claims")
_LAB = {
    "README.md": "lab.README.md.jinja",
    "models.py": "lab.models.py.jinja",
    "stimuli/first.yaml": "item.yaml",
    "specs/ink.spec.yaml": "lab.spec.yaml.jinja",
    "specs/ink.claims.yaml": "lab.claims.yaml.jinja",
    "pyproject.toml": "lab.pyproject.toml.jinja",
    ".github/workflows/check.yml": "lab.workflow.yml.jinja",
    ".gitignore": "lab.gitignore.jinja",
}


def new(kind: Starter, path: StrPath, *, overwrite: bool = False) -> list[Path]:
    """Writes a starter, or nothing if a file is in the way. Returns the files to edit.

    `path` is given the ending that its kind needs. An experiment is a spec and its claims,
    and a lab is a folder with all that a repository needs to check a model.
    """
    starters = _starters(kind, Path(path))
    if not overwrite:
        refuse_existing(starters)
    for target, name in starters.items():
        text = (files("ravenspec.authoring") / "starters" / name).read_text(encoding="utf-8")
        if kind == "experiment":
            spec = plain(shlex.quote(next(iter(starters)).name.replace("\n", " "))).plain
            text = Template(text, keep_trailing_newline=True).render(spec=spec)
        is_document = ".yaml" in Path(name).suffixes
        write_atomically(target, _linked(text, target) if is_document else text, overwrite=True)
    return list(starters)


def _starters(kind: Starter, path: Path) -> dict[Path, str]:
    """The starter that each new file is a copy of."""
    if kind == "lab":
        return {path / target: name for target, name in _LAB.items()}
    suffixes = _CASE_SUFFIXES if kind == "case" else DOCUMENT_SUFFIXES
    has_suffix = path.suffix.lower() in suffixes
    stem, suffix = (path.with_suffix(""), path.suffix) if has_suffix else (path, suffixes[0])
    for message, fix in _objections(kind, path, stem, suffixes):
        raise INVALID_VALUE.error(message, path, fix=fix)
    if kind != "experiment":
        return {Path(f"{stem}{suffix}"): kind + suffixes[0]}
    if stem.suffix.lower() in _SPEC_ROLES:
        stem = stem.with_suffix("")
    return {Path(f"{stem}{role}{suffix}"): f"{kind}{role}.yaml.jinja" for role in _SPEC_ROLES}


def _objections(
    kind: Starter, path: Path, stem: Path, suffixes: tuple[str, ...]
) -> Iterator[tuple[str, str]]:
    if path.is_dir():
        yield "this is a folder", f"name a file in it, such as {path / kind}"
    if path.name.startswith("."):
        yield "a file whose name starts with a dot is passed over in folders", "leave the dot out"
    if path == stem and path.suffix.lower() in (*_CASE_SUFFIXES, *DOCUMENT_SUFFIXES):
        yield f"a new {kind} cannot be a {path.suffix} file", f"end it with {suffixes[0]}"
    if kind != "experiment" and stem.suffix.lower() in _SPEC_ROLES:
        yield f"`{stem.suffix}` marks the files of an experiment", "choose another name"


def _linked(text: str, target: Path) -> str:
    """The document with a link to its schema, which is copied to where the link leads."""
    source = parse_yaml(text, None)
    schema = f"{declared_kind(source)}.schema.json"
    link = f"./{SCHEMA_FOLDER}/{schema}"
    if not (copy := target.parent / link).exists():
        write_atomically(copy, (files("ravenspec.schemas") / schema).read_bytes())
    if target.suffix.lower() == ".json":
        return format_json({"$schema": link, **source.data})
    return f"# yaml-language-server: $schema={link}\n{text}"
