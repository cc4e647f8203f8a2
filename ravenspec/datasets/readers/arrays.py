"""RAVEN, I-RAVEN, RAVEN-FAIR and PGM: one .npz to an item."""

import io
import re
import warnings
import zipfile
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ravenspec.datasets.readers.entries import Entry, stamps
from ravenspec.datasets.readers.reading import LoadedItem
from ravenspec.files.archives import decoding, open_zip
from ravenspec.files.disk import MEGABYTE
from ravenspec.findings import Finding
from ravenspec.findings.codes import datasets as codes
from ravenspec.findings.codes.files import INVALID_VALUE, MISSING_KEY
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import Puzzle
from ravenspec.pictures.figures import Picture
from ravenspec.pictures.images import Pixels

MAX_NPZ_BYTES = 50 * MEGABYTE
PANELS = 16
OPTIONS = 8
PANEL_SIDE = 160

PUBLISHED_NAME = re.compile(r"RAVEN_\d+_(train|val|test)|PGM_.+_(train|val|test)_\d+", re.I)

# By the layouts that an item's `structure` names.
CONFIGURATIONS = {
    "Center_Single": "center_single",
    "Distribute_Four": "distribute_four",
    "Distribute_Nine": "distribute_nine",
    "Left_Center_Single": "left_center_single_right_center_single",
    "Up_Center_Single": "up_center_single_down_center_single",
    "In_Center_Single": "in_center_single_out_center_single",
    "In_Distribute_Four": "in_distribute_four_out_center_single",
}
_RAVEN_COLUMNS = "constant progression arithmetic distribute_three number position type size colour"
_PGM_COLUMNS = "shape line colour number position size type progression xor or and consistent_union"
_RULED = _PGM_COLUMNS.split()[:7]
_NEEDED = ("image", "target")
_WANTED = (*_NEEDED, "structure", "meta_matrix", "relation_structure_encoded")

_Arrays = dict[str, NDArray[Any]]


@dataclass(frozen=True)
class Declared:
    """The figures in an item's .xml. Most models never ask, so it is read only when one does."""

    xml: Entry

    def __call__(self) -> tuple[Picture, ...]:
        return self._figures

    @cached_property
    def _figures(self) -> tuple[Picture, ...]:
        from ravenspec.datasets.readers.raven_figures import read_figures

        return read_figures(self.xml)


@dataclass(frozen=True, slots=True)
class ArrayFile:
    entry: Entry
    xml: Entry | None = None
    named: bool = False
    """Whether it was asked for by name, rather than met in a folder."""

    def read(self) -> LoadedItem | None:
        path, stem, folder = str(self.entry), self.entry.stem, self.entry.parent.name
        published = PUBLISHED_NAME.match(stem)
        expected = bool(self.named or published)
        before = stamps(self.entry, self.xml)
        arrays = _load(self.entry, expected)
        if "image" not in arrays:
            if expected:
                raise MISSING_KEY.error("it has no `image` array", path)
            return None
        panels = tuple(_panels(arrays["image"], path))
        answer, findings = _answer(arrays.get("target"), path)
        is_pgm = arrays["image"].shape[-1] == PANELS or stem.upper().startswith("PGM")
        configuration = folder if folder in CONFIGURATIONS.values() else None
        tags = {
            "configuration": _configuration(arrays.get("structure")) or configuration,
            "split": published and (published[1] or published[2]).lower(),
            **_rules(arrays),
        }
        puzzle = Puzzle(panels[:-OPTIONS], panels[-OPTIONS:])
        if self.xml:
            from ravenspec.rules.catalogue import load_catalogue

            puzzle = replace(puzzle, declared=Declared(self.xml), catalogue=load_catalogue("raven"))
        item = MatrixItem(
            # RAVEN uses the same names in every configuration.
            f"{folder}-{stem}" if configuration else stem,
            puzzle,
            answer,
            path,
            "pgm" if is_pgm else "raven",
            tags={name: value for name, value in tags.items() if value},
        )
        return LoadedItem(item, before, findings, needs_answer=True, xml=self.xml)


def _load(entry: Entry, expected: bool) -> _Arrays:
    arrays = {}
    with decoding(".npz file", str(entry)), warnings.catch_warnings(action="ignore"):
        if not expected and _is_unrelated(entry.head(MAX_NPZ_BYTES)):
            return {}
        with open_zip(entry.read(MAX_NPZ_BYTES), str(entry), MAX_NPZ_BYTES) as archive:
            for name in _WANTED:
                if f"{name}.npy" in archive.namelist():
                    # Notes that are pickled, and so never loaded, do not spoil an item.
                    with nullcontext() if name in _NEEDED else suppress(ValueError):
                        arrays[name] = _array(archive, name)
    return arrays


def _is_unrelated(head: bytes) -> bool:
    """A file that is empty or cut short may be what is left of an item."""
    if b"image.npy" in head:
        return False
    return len(head) == MAX_NPZ_BYTES or zipfile.is_zipfile(io.BytesIO(head))


def _array(archive: zipfile.ZipFile, name: str) -> NDArray[Any]:
    with archive.open(f"{name}.npy") as stream:
        try:
            # Memory is only reserved for what a header claims, and filled as the bytes come.
            return np.lib.format.read_array(stream, allow_pickle=False)
        except MemoryError as error:
            raise ValueError(f"`{name}` claims a size that the file does not have") from error


def _panels(image: NDArray[Any], path: str) -> Pixels:
    shape = image.shape
    if len(shape) == 3 and shape[2] == PANELS:
        # PGM records its shape the wrong way round: the bytes are already panel by panel.
        shape = (PANELS, shape[0], shape[1])
    if len(shape) != 3 or shape[0] != PANELS or shape[1] != shape[2] or not shape[1]:
        raise codes.WRONG_SHAPE.error(
            f"`image` has the shape {image.shape}, not (16, 160, 160) or (160, 160, 16)", path
        )
    panels = _grey_levels(image, path).reshape(shape)
    if _interleaved(panels):
        raise codes.SCRAMBLED_PANELS.error(
            "the panels are interleaved, as if the array had been transposed", path
        )
    return panels


def _grey_levels(image: NDArray[Any], path: str) -> Pixels:
    """White is 255 or, where no value is greater, 1."""
    if image.dtype == np.uint8:
        return image
    if image.dtype.kind not in "biuf" or not 0 <= image.min() <= image.max() <= 255:
        message = f"`image` holds {image.dtype} values that are neither from 0 to 1 nor to 255"
        raise INVALID_VALUE.error(message, path, fix="save the panels before they are normalised")
    levels = image.astype(np.float32) * (255 if image.max() <= 1 else 1)
    return levels.round().astype(np.uint8)


def _interleaved(panels: Pixels) -> bool:
    """In a drawing, a pixel is most like its neighbour. Transposing moves the neighbour away."""
    flat = panels[:, ::5].ravel()
    near, *far = (
        np.count_nonzero(flat[step:] != flat[:-step])
        for step in (1, PANELS, max(1, panels.shape[2] // PANELS))
    )
    return bool(near > 1.25 * min(far))


def _answer(target: NDArray[Any] | None, path: str) -> tuple[int | None, tuple[Finding, ...]]:
    if target is None:
        return None, ()
    if target.size == 1 and target.dtype.kind in "iuf" and target.item() in range(OPTIONS):
        return int(target.item()) + 1, ()
    message = f"`target` is {target.ravel()[:3].tolist()}, not one number from 0 to {OPTIONS - 1}"
    return None, (codes.ANSWER_OUT_OF_RANGE.finding(message, path),)


def _configuration(nodes: NDArray[Any] | None) -> str | None:
    for node in nodes.ravel()[:50].tolist() if nodes is not None else ():
        layout = node.decode(errors="replace") if isinstance(node, bytes) else str(node)
        if layout in CONFIGURATIONS:
            return CONFIGURATIONS[layout]
    return None


def _rules(arrays: _Arrays) -> dict[str, str]:
    """The tag `rule`, as in `progression`, and `relation`, as in `size=progression`."""
    table = arrays.get("relation_structure_encoded", arrays.get("meta_matrix"))
    found = set()
    for columns in (_RAVEN_COLUMNS.split(), _PGM_COLUMNS.split()):
        if table is not None and table.dtype.kind in "biuf" and table.shape[1:] == (len(columns),):
            for row in table[:8].tolist():
                words = [word for word, used in zip(columns, row, strict=True) if used]
                ruled = " ".join(word for word in words if word in _RULED)
                found |= {(word.replace("_", "-"), ruled) for word in words if word not in _RULED}
    # Nearly every RAVEN item holds something constant, so that tells only where nothing varies.
    found = {each for each in found if each[0] != "constant"} or {("constant", "") for _ in found}
    return {
        "rule": "|".join(sorted({rule for rule, _ in found})),
        "relation": "|".join(sorted(f"{ruled}={rule}" for rule, ruled in found if ruled)),
    }
