"""RAVEN, I-RAVEN, RAVEN-FAIR and PGM: one .npz to an item."""

import io
import re
import warnings
import zipfile
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ravenspec.datasets.readers.entries import Entry, stamps
from ravenspec.datasets.readers.reading import Reading
from ravenspec.files.archives import decoding, open_zip
from ravenspec.files.disk import MEGABYTE
from ravenspec.findings import Finding
from ravenspec.findings.codes import datasets as codes
from ravenspec.findings.codes.files import INVALID_VALUE, MISSING_KEY
from ravenspec.matrices.matrix import MatrixItem, Puzzle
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
_RAVEN_COLUMNS = "Constant Progression Arithmetic Distribute_Three Number Position Type Size Color"
_PGM_COLUMNS = "shape line color number position size type progression XOR OR AND consistent_union"
_NEEDED = ("image", "target")
_WANTED = (*_NEEDED, "structure", "meta_matrix", "relation_structure_encoded")

Arrays = dict[str, NDArray[Any]]


@dataclass(frozen=True, slots=True)
class ArrayFile:
    entry: Entry
    xml: Entry | None = None
    named: bool = False
    """Whether it was asked for by name, rather than met in a folder."""

    def read(self) -> Reading | None:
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
        item = MatrixItem(
            # RAVEN uses the same names in every configuration.
            f"{folder}-{stem}" if folder in CONFIGURATIONS.values() else stem,
            Puzzle(panels[:-OPTIONS], panels[-OPTIONS:]),
            answer,
            path,
            "pgm" if is_pgm else "raven",
        )
        split = (published[1] or published[2]).lower() if published else None
        return Reading(
            item, before, findings, split, _topics(arrays), needs_answer=True, xml=self.xml
        )


def _load(entry: Entry, expected: bool) -> Arrays:
    arrays = {}
    with decoding(".npz file", str(entry)), warnings.catch_warnings(action="ignore"):
        if not expected and _is_unrelated(entry.head(MAX_NPZ_BYTES)):
            return {}
        with open_zip(entry.read(MAX_NPZ_BYTES), str(entry), MAX_NPZ_BYTES) as archive:
            for name in _WANTED:
                if f"{name}.npy" in archive.namelist():
                    with archive.open(f"{name}.npy") as stream:
                        array = _array(stream.read(MAX_NPZ_BYTES))
                    if array is not None:
                        arrays[name] = array
                    elif name in _NEEDED:
                        raise ValueError(f"`{name}` holds pickled objects, which are never loaded")
    return arrays


def _is_unrelated(head: bytes) -> bool:
    """A file that is empty or cut short may be what is left of an item."""
    if b"image.npy" in head:
        return False
    return len(head) == MAX_NPZ_BYTES or zipfile.is_zipfile(io.BytesIO(head))


def _array(data: bytes) -> NDArray[Any] | None:
    """None for a pickle. Quicker than `np.load`, it cannot allocate what a header only claims."""
    start = data.index(b"\n", 10) + 1
    shape, by_columns, dtype = _header(data[:start])
    if dtype.hasobject:
        return None
    return np.frombuffer(data, dtype, offset=start).reshape(shape, order="F" if by_columns else "C")


@lru_cache(maxsize=64)
def _header(header: bytes) -> tuple[tuple[int, ...], bool, np.dtype[Any]]:
    stream = io.BytesIO(header)
    if np.lib.format.read_magic(stream) == (1, 0):
        return np.lib.format.read_array_header_1_0(stream)
    return np.lib.format.read_array_header_2_0(stream)


def _panels(image: NDArray[Any], path: str) -> Pixels:
    shape = image.shape
    if len(shape) == 3 and shape[2] == PANELS:
        # PGM records its shape the wrong way round: the bytes are already panel by panel.
        shape = (PANELS, shape[0], shape[1])
    if len(shape) != 3 or shape[0] != PANELS or shape[1] != shape[2] or not shape[1]:
        raise codes.WRONG_SHAPE.error(
            f"`image` has the shape {image.shape}, not (16, 160, 160) or (160, 160, 16)", path
        )
    if image.dtype != np.uint8 and not _holds_grey_levels(image):
        raise INVALID_VALUE.error(
            f"`image` holds {image.dtype} values that are not whole numbers from 0 to 255", path
        )
    panels = image.astype(np.uint8, copy=False).reshape(shape)
    if _interleaved(panels):
        raise codes.SCRAMBLED_PANELS.error(
            "the panels are interleaved, as if the array had been transposed", path
        )
    return panels


def _holds_grey_levels(image: NDArray[Any]) -> bool:
    if image.dtype.kind not in "iuf" or not 0 <= image.min() <= image.max() <= 255:
        return False
    return image.dtype.kind != "f" or bool(image.max() > 1 and (image == image.round()).all())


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


def _topics(arrays: Arrays) -> tuple[tuple[str, str], ...]:
    topics = []
    nodes = arrays.get("structure")
    if nodes is not None and nodes.dtype.kind in "SU":
        for node in nodes.ravel()[:50].tolist():
            layout = node.decode(errors="replace") if isinstance(node, bytes) else node
            if layout in CONFIGURATIONS:
                topics.append(("configuration", CONFIGURATIONS[layout]))
    rules = arrays.get("relation_structure_encoded", arrays.get("meta_matrix"))
    for columns in (_RAVEN_COLUMNS.split(), _PGM_COLUMNS.split()):
        if rules is not None and rules.dtype.kind in "biuf" and rules.shape[1:] == (len(columns),):
            for row in rules[:8].tolist():
                if words := [word for word, used in zip(columns, row, strict=True) if used]:
                    topics.append(("rule", " ".join(words)))
    return tuple(dict.fromkeys(topics))
