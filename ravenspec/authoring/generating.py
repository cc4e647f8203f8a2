"""Generated items as files: our own documents, or Sandia sheets with a key."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Literal

import numpy as np

from ravenspec.datasets.audit.item_audit import audit_item
from ravenspec.datasets.readers.entries import stamps
from ravenspec.datasets.readers.reading import Reading
from ravenspec.datasets.readers.sandia import ANSWERS, CELL, PITCH, RULE
from ravenspec.files.disk import refuse_existing, write_atomically
from ravenspec.findings import StrPath
from ravenspec.findings.codes.files import UNWRITABLE_FILE
from ravenspec.matrices.generator import Design, generate_items, item_name
from ravenspec.matrices.matrix import MatrixItem
from ravenspec.matrices.saving import format_item
from ravenspec.matrices.structure import structures_named
from ravenspec.parallel import Workers
from ravenspec.pictures.cells import Cell
from ravenspec.pictures.drawing import draw_cell
from ravenspec.pictures.images import encode_png

FileFormat = Literal["yaml", "sandia"]

_SUFFIXES = {"yaml": [".yaml"], "sandia": [".png", f"{ANSWERS}.png"]}
_KEY = "key.csv"
_CHUNK = 200


def generate(
    folder: StrPath,
    count: int,
    *,
    seed: int = 0,
    structures: Sequence[str] = (),
    options: Design = "balanced",
    file_format: FileFormat = "yaml",
    overwrite: bool = False,
    jobs: int | None = None,
    track: Callable[[range], Iterable[int]] = iter,
) -> None:
    """Writes `count` items, or nothing if a file is in the way. `track` wraps the item numbers."""
    folder = Path(folder)
    for name in structures:
        structures_named(name)
    names = (item_name(n) + suffix for n in range(count) for suffix in _SUFFIXES[file_format])
    paths = (folder / name for name in chain([_KEY] if file_format == "sandia" else [], names))
    (_remove if overwrite else refuse_existing)(paths)
    chunks = [range(first, min(count, first + _CHUNK)) for first in range(0, count, _CHUNK)]
    write = partial(_write, folder.absolute(), seed, structures, options, file_format)
    written = Workers(jobs if len(chunks) > 1 else 1).map(write, chunks)
    rows = (row for chunk in written for row in chunk)
    key = [row for _, row in zip(track(range(count)), rows, strict=True)]
    if file_format == "sandia":
        write_atomically(folder / _KEY, "name,answer,structure\n" + "".join(key), overwrite=True)


def _remove(paths: Iterable[Path]) -> None:
    """The old set goes first, key foremost, so that a run cut short never mixes two sets."""
    for path in paths:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise UNWRITABLE_FILE.error(f"cannot replace it: {error.strerror}", path) from error


def _is_sound(item: MatrixItem) -> bool:
    findings, _ = audit_item(Reading(item, stamps()))
    return not findings


def _write(
    folder: Path,
    seed: int,
    structures: Sequence[str],
    options: Design,
    file_format: FileFormat,
    numbers: range,
) -> list[str]:
    rows = []
    accept = _is_sound if options == "sandia" else lambda _: True
    for item in generate_items(len(numbers), seed, structures, options, numbers.start, accept):
        contents = _sheets(item) if file_format == "sandia" else [format_item(item).encode()]
        for suffix, content in zip(_SUFFIXES[file_format], contents, strict=True):
            write_atomically(folder / (item.name + suffix), content, overwrite=True)
        rows.append(f"{item.name},{item.answer},{item.structure}\n")
    return rows


def _sheets(item: MatrixItem) -> list[bytes]:
    puzzle = item.puzzle
    return [_sheet(puzzle.context, 3, 3, ruling=255), _sheet(puzzle.options, 2, 4, ruling=0)]


def _sheet(cells: Sequence[Cell], rows: int, columns: int, ruling: int) -> bytes:
    sheet = np.full((rows * PITCH + RULE, columns * PITCH + RULE), ruling, np.uint8)
    for index, cell in enumerate(cells):
        top, left = (RULE + PITCH * place for place in divmod(index, columns))
        sheet[top : top + CELL, left : left + CELL] = draw_cell(cell, CELL)
    return encode_png(sheet)
