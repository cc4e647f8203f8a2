"""From what a reply gives as a free response to a cell."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from ravenspec.files.documents import declared_kind, read_source
from ravenspec.files.source import Source, plain_key
from ravenspec.files.yaml_text import parse_yaml
from ravenspec.findings import RavenspecError
from ravenspec.findings.codes.files import INVALID_VALUE
from ravenspec.items.free_responses import matches_key, tokens_of
from ravenspec.items.item import MatrixItem
from ravenspec.items.loading import item_from_source
from ravenspec.items.puzzle import Puzzle
from ravenspec.pictures.cells import Cell
from ravenspec.replies.questions import EMPTY, Reading

_BARE_ITEM = {"format": "matrix-item/2", "series": [[], []]}


def key_text(item: MatrixItem) -> str | None:
    """None for a key of figures or pixels."""
    tokens = None if item.answer_cell is None else tokens_of(item.answer_cell)
    return None if tokens is None else " ".join(tokens) or EMPTY


def keyed_by(key: str, tokens: Sequence[str], *, ordered: bool) -> MatrixItem:
    """All of an item that marking needs, from its key in square brackets and its `tokens`."""
    cell = key[1:-1] if tokens else _figures(key, None)
    puzzle = Puzzle((" ".join(tokens),) if tokens else (), (), "series")
    return MatrixItem("", puzzle, answer_cell=cell, ordered=ordered)


def mark_free_response(
    item: MatrixItem, reading: Reading, *, prompted: bool
) -> tuple[Reading, bool]:
    """With whether it is right. Figures that cannot be parsed make it unreadable.

    A prompt spells every figure out, so a reply to one inherits nothing from the item's file.
    """
    if reading.cell is None:
        return reading, False
    if reading.cell.casefold() in (EMPTY, "empty"):
        return reading, matches_key(item, ())
    if item.puzzle.is_text:
        return reading, matches_key(item, reading.cell)
    try:
        cell = _figures(reading.cell, None if prompted else item.path)
    except RavenspecError as error:
        return Reading(reason=f"not a cell: {error.findings[0].message}"), False
    return reading, matches_key(item, cell)


def _figures(text: str, path: str | None) -> Cell:
    written = parse_yaml(text, None).data
    if isinstance(written, dict) and list(written) == ["answer"]:
        written = written["answer"]
    if not isinstance(written, dict | list):
        raise INVALID_VALUE.error("it declares no figures")
    source = Source(path, _document(path) | {"answer": written}, lambda: None)
    return item_from_source(source, _no_file).answer_cell or ()


def _document(path: str | None) -> dict[str, Any]:
    """The item's own, so that its defaults, shapes and components hold of the response."""
    if path and Path(path).is_file():
        with suppress(RavenspecError):
            source = read_source(path)
            if declared_kind(source) == "matrix-item":
                item_from_source(source, _no_file)
                keys = (key for key in source.data if plain_key(key) != "answer")
                return {key: source.data[key] for key in keys}
    return _BARE_ITEM


def _no_file(name: str) -> NoReturn:
    raise INVALID_VALUE.error("a response cannot name a file")
