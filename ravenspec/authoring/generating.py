"""Generated items as files: our own documents, Sandia sheets with a key, or RAVEN's arrays."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import chain, filterfalse
from pathlib import Path
from typing import Literal

import numpy as np

from ravenspec.authoring.aiming import aimed_item, require_reachable
from ravenspec.authoring.raven_files import can_be_raven, raven_files
from ravenspec.authoring.replacing import KEY, generated_in, staged
from ravenspec.datasets.audit.item_audit import audit_item
from ravenspec.datasets.readers.entries import stamps
from ravenspec.datasets.readers.reading import LoadedItem
from ravenspec.datasets.readers.sandia import ANSWERS, CELL, PITCH, RULE
from ravenspec.files.disk import refuse_existing, write_atomically
from ravenspec.findings import StrPath
from ravenspec.findings.codes.families import CANNOT_GENERATE
from ravenspec.items.families.family import Family
from ravenspec.items.families.loading import family_from_text, load_family
from ravenspec.items.generator import Design, ItemCheck, Series, item_name
from ravenspec.items.item import MatrixItem
from ravenspec.items.saving import format_item
from ravenspec.parallel import Workers
from ravenspec.pictures.cells import Cell
from ravenspec.pictures.drawing import draw_cell
from ravenspec.pictures.images import Pixels, encode_png
from ravenspec.pictures.likeness import Likeness

FileFormat = Literal["yaml", "sandia", "npz"]

# In the order of writing.
_SUFFIXES = {"yaml": [".yaml"], "sandia": [".png", f"{ANSWERS}.png"], "npz": [".xml", ".npz"]}
_RAVEN_SPLITS = ("train", "val", "test")
_CHUNK = 200
# In pixels. Past this, a figure's neighbours on each of RAVEN's scales are plain to see.
_SMALL = 30


def generate(
    folder: StrPath,
    count: int,
    *,
    seed: int = 0,
    family: StrPath | Family = "sandia",
    structures: Sequence[str] = (),
    options: Design = "balanced",
    splits: Mapping[str, int] | None = None,
    hold_out: Sequence[str] = (),
    difficulty: float | None = None,
    file_format: FileFormat = "yaml",
    overwrite: bool = False,
    jobs: int | None = None,
    track: Callable[[range], Iterable[int]] = iter,
) -> None:
    """Writes `count` sound items, or nothing if a file is in the way.

    `generate_items` explains what they are made from. `difficulty` keeps only those that the model
    `people` expects about that share of people to get wrong. `track` wraps the item numbers.
    `overwrite` replaces the set that was generated there, once the new one is whole.
    """
    folder = Path(folder)
    job = _Job(
        (family if isinstance(family, Family) else load_family(family)).text,
        seed,
        tuple(structures),
        options,
        None if splits is None else tuple(splits.items()),
        tuple(hold_out),
        difficulty,
        file_format,
    )
    job.rehearse()
    old = generated_in(folder) if overwrite else []
    names = chain([KEY] if file_format == "sandia" else [], job.names(range(count)))
    if overwrite:
        others = filterfalse(set(old).__contains__, names)
        fix = "`--force` replaces only what `generate` wrote; move it, or choose another folder"
        refuse_existing((folder / name for name in others), fix)
    else:
        refuse_existing(folder / name for name in names)
    chunks = [range(first, min(count, first + _CHUNK)) for first in range(0, count, _CHUNK)]
    with staged(folder, old) as stage:
        with closing(Workers(jobs).map(partial(job.write, stage), chunks)) as written:
            rows = chain.from_iterable(written)
            key = [row for _, row in zip(track(range(count)), rows, strict=True) if row]
        if file_format == "sandia":
            aimed = "" if difficulty is None else ",predicted_difficulty"
            write_atomically(stage / KEY, "".join([f"name,answer,structure{aimed}\n", *key]))


@dataclass(frozen=True)
class _Job:
    """Small enough to send to a worker."""

    family: str
    seed: int
    structures: tuple[str, ...]
    options: Design
    splits: tuple[tuple[str, int], ...] | None
    hold_out: tuple[str, ...]
    difficulty: float | None
    file_format: FileFormat

    def rehearse(self) -> None:
        """Finds what would stop the job, before any file is touched."""
        series = _series(self)
        family = series.family
        if self.file_format == "sandia" and not series.coded:
            message = "Sandia sheets hold only items made from structure codes"
            raise CANNOT_GENERATE.error(message, fix="write `yaml`, and `render` that")
        if self.file_format == "npz":
            if series.coded or not can_be_raven(family):
                message = f"RAVEN's files have no words for the family `{family.name}`"
                raise CANNOT_GENERATE.error(message, fix="pass `--family raven`, or write `yaml`")
            if not series.splits or not set(series.splits) <= set(_RAVEN_SPLITS):
                raise CANNOT_GENERATE.error(f"RAVEN's splits are {', '.join(_RAVEN_SPLITS)}")
        if self.difficulty is not None:
            require_reachable(series, self.difficulty)

    def names(self, numbers: range) -> Iterator[str]:
        """Of every file that may be written. In aiming for a difficulty, any layout may be used."""
        series = _series(self)
        is_open = self.difficulty is not None and self.file_format == "npz"
        layouts = [{"configuration": each.name} for each in series.family.layouts if is_open]
        for number in numbers:
            for layout in layouts or [{}]:
                yield from self._names(number, series.tags(number) | layout)

    def write(self, folder: Path, numbers: range) -> list[str]:
        """Gives each item's row of the key, where the format has one."""
        series, check, rows = _series(self), self._check(), []
        for number in numbers:
            if self.difficulty is None:
                item = series.item(number, check)
            else:
                item = aimed_item(series, number, self.difficulty, check)
            names = self._names(number, item.tags)
            for name, content in zip(names, self._contents(item), strict=True):
                write_atomically(folder / name, content, overwrite=True)
            row = ",".join([item.name, str(item.answer), str(item.structure), *item.tags.values()])
            rows.append(f"{row}\n" if self.file_format == "sandia" else "")
        return rows

    def _names(self, number: int, tags: Mapping[str, str]) -> list[str]:
        stem = "/".join(filter(None, [tags.get("split"), item_name(number)]))
        if self.file_format == "npz":
            stem = f"{tags['configuration']}/RAVEN_{number}_{tags['split']}"
        return [stem + suffix for suffix in _SUFFIXES[self.file_format]]

    def _check(self) -> ItemCheck | None:
        series = _series(self)
        if series.coded and self.options == "balanced":
            return None
        # RAVEN's attributes do not hide each other, so only its smallest figures need checking.
        return self._near_copies if self.file_format == "npz" else _fault

    def _near_copies(self, item: MatrixItem) -> str | None:
        family, given = _series(self).family, len(item.puzzle.context)
        figures = (figure for option in (item.puzzle.figures or ())[given:] for figure in option)
        if min(each.drawn_size for each in figures) * family.document.drawing.side > _SMALL:
            return None
        options = _panels(family, item)[given:]
        return "two options look alike" if Likeness(options, noisy=True).near_copies else None

    def _contents(self, item: MatrixItem) -> list[bytes]:
        puzzle, family = item.puzzle, _series(self).family
        if self.file_format == "npz":
            return raven_files(item, family, _panels(family, item))
        if self.file_format == "sandia":
            return [
                _sheet(puzzle.context, 3, 3, ruling=255),
                _sheet(puzzle.options, 2, 4, ruling=0),
            ]
        return [format_item(item).encode()]


@lru_cache(maxsize=1)
def _series(job: _Job) -> Series:
    family, splits = family_from_text(job.family), None if job.splits is None else dict(job.splits)
    return Series(family, job.seed, job.structures, job.options, splits, job.hold_out)


@lru_cache(maxsize=1)
def _panels(family: Family, item: MatrixItem) -> list[Pixels]:
    return [family.draw(picture) for picture in item.puzzle.figures or ()]


def _fault(item: MatrixItem) -> str | None:
    findings, _ = audit_item(LoadedItem(item, stamps()))
    return findings[0].message if findings else None


def _sheet(cells: Sequence[Cell], rows: int, columns: int, ruling: int) -> bytes:
    sheet = np.full((rows * PITCH + RULE, columns * PITCH + RULE), ruling, np.uint8)
    for index, cell in enumerate(cells):
        top, left = (RULE + PITCH * place for place in divmod(index, columns))
        sheet[top : top + CELL, left : left + CELL] = draw_cell(cell, CELL)
    return encode_png(sheet)
