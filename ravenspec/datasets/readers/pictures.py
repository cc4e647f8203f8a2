"""Items kept as pictures: of each cell, of the matrix, of all the options, or of the whole."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ravenspec.datasets.readers import sandia
from ravenspec.datasets.readers.entries import Entry, stamps
from ravenspec.datasets.readers.keys import Claimant, Keyed, KeyRow
from ravenspec.datasets.readers.layouts import is_solution
from ravenspec.datasets.readers.reading import LoadedItem, OtherFile
from ravenspec.files.disk import MEGABYTE, decode
from ravenspec.files.tables import Row
from ravenspec.findings import Finding, RavenspecError
from ravenspec.findings.codes import datasets as codes
from ravenspec.findings.codes.files import INVALID_VALUE
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import Form, Puzzle
from ravenspec.pictures.cells import Cell
from ravenspec.pictures.images import MAX_IMAGE_BYTES, Pixels, cell_sized, decode_image, rgb

if TYPE_CHECKING:
    from ravenspec.perception.segmentation import Cut

LAYOUTS = (
    "name its options NAME_1, NAME_2 and so on, or their sheet NAME_Answers; "
    "or list each item's pictures in a manifest"
)
OUTPUTS = "ravenspec|Matplotlib"
_ICON = 32
_FORMS: tuple[Form, ...] = ("matrix", "analogy", "series")
_GIVEN = {"matrix": (3, 8), "analogy": (3,)}

# At this size, rescaling and compression change a picture by less than a stroke would.
_THUMBNAIL = (48, 48)
_COPY_GREY = 14


@dataclass(frozen=True, slots=True)
class Assembled:
    puzzle: Puzzle
    family: str = "images"
    cuts: tuple["Cut", ...] = ()
    doubt: Finding | None = None
    """Why a key cannot be trusted to number the options as the puzzle does."""


@dataclass(frozen=True, slots=True)
class PictureFiles:
    name: str
    context: tuple[Entry, ...]
    options: tuple[Entry, ...]
    keyed: Keyed
    tags: dict[str, str] = field(default_factory=dict)
    folder: Entry | None = None
    """Its own, if it has one."""
    answer_file: Entry | None = None
    expected: bool = True
    """False for a lone picture that may be anything: nobody named it, and no key does."""

    @property
    def entry(self) -> Entry:
        return self.folder or self.context[0]

    def read(self) -> LoadedItem | None:
        before = stamps(*self.context, *self.options, self.answer_file)
        try:
            made = assemble(
                self.context, self.options, self.keyed.rows[0].row if self.keyed.rows else None
            )
        except RavenspecError as error:
            if self.options or error.findings[0].code != codes.WRONG_SHAPE.name:
                raise
            self._report(error.findings[0])
            return None
        keyed = self._with_answer_file()
        answer, norms, findings = keyed.verdict(len(made.puzzle.options))
        if made.doubt:
            answer, findings = None, (*findings, made.doubt)
        item = MatrixItem(
            self.name,
            made.puzzle,
            answer,
            str(self.entry),
            made.family,
            keyed["structure"].upper() or None,
            norms=norms,
            tags=self.tags | keyed.tags,
            context_files=tuple(each.name for each in self.context),
            option_files=tuple(each.name for each in self.options),
        )
        return LoadedItem(item, before, findings, needs_answer=keyed.has_key, cuts=made.cuts)

    def _with_answer_file(self) -> Keyed:
        if self.answer_file is None:
            return self.keyed
        path = str(self.answer_file)
        answer = decode(self.answer_file.read(MEGABYTE), path).strip()
        row = Row(path, 1, {"name": self.name, "answer": answer})
        return replace(self.keyed, has_key=True, rows=(*self.keyed.rows, KeyRow(row)))

    def _report(self, why: Finding) -> None:
        """Raises what is to be said of a lone picture that is no puzzle, if anything is."""
        entry = self.entry
        if sandia.has_matrix_size(entry):
            message = f"there is no {entry.stem}{sandia.ANSWERS}{entry.suffix} beside this sheet"
            raise codes.MISSING_FILE.error(message, str(entry))
        if self.expected:
            raise RavenspecError(
                replace(why, fix=f"{why.fix}. If it shows a matrix alone, {LAYOUTS}")
            )
        if not is_drawn_by(entry, OUTPUTS) and max(read_image(entry).shape[:2]) > _ICON:
            message = f"it is part of no item, and no whole puzzle: {why.message}"
            raise codes.UNCHECKED_FILE.error(
                message, str(entry), fix=f"if it is part of one, {LAYOUTS}"
            )


def _read_cell(entry: Entry, among: Sequence[object]) -> Pixels:
    """A lone picture is a sheet, and is cut at its full size."""
    return cell_sized(read_image(entry)) if among[1:] else read_image(entry)


def assemble(
    context: Sequence[Entry], options: Sequence[Entry | str], row: Row | None
) -> Assembled:
    """Cuts what must be cut. `row` may state the `form`, and the `option_order` of a sheet."""
    # Any other `form` is a tag, such as the form of a test.
    form = next((each for each in _FORMS if row and row["form"].casefold() == each), None)
    order = _option_order(row) if row else ""
    given = [_read_cell(entry, context) for entry in context]
    offered: list[Cell] = [o if isinstance(o, str) else _read_cell(o, options) for o in options]
    images = [cell for cell in offered if isinstance(cell, np.ndarray)]
    if len(given) > 1 and len(offered) > 1:
        return Assembled(Puzzle(tuple(given), tuple(offered), form or "matrix"))
    has_sheet = len(offered) == len(images) == 1
    if has_sheet and len(given) == 1 and (puzzle := sandia.as_published(given[0], images[0])):
        return Assembled(puzzle, "sandia")

    from ravenspec.perception import segmentation  # Late, as it brings OpenCV.

    matrix_path, options_path = str(context[0]), str((options or context)[0])
    if not offered:
        cuts = [segmentation.cut_puzzle(given[0], matrix_path)]
    elif not has_sheet:
        cuts = [segmentation.cut_matrix(given[0], images, matrix_path)]
    elif len(given) > 1:
        cuts = [segmentation.cut_options(images[0], given, options_path)]
    elif whole := _beside_its_solution(given[0], options[0]):
        cuts = [whole]
    else:
        cuts = list(segmentation.cut_sheets(given[0], images[0], matrix_path, options_path))
    doubt = _order_in_doubt(cuts[-1], order)
    if order == "columns":
        cuts[-1] = cuts[-1].by_columns()
    elif order == "labels":
        cuts[-1] = cuts[-1].by_labels()
    puzzle = Puzzle(
        cuts[0].cells(cuts[0].context) or tuple(given),
        cuts[-1].cells(cuts[-1].options) or tuple(offered),
        form or cuts[0].form,
    )
    if len(puzzle.context) not in _GIVEN.get(puzzle.form, [len(puzzle.context)]):
        message = f"it has {len(puzzle.context)} cells before the blank, which make no {form}"
        raise codes.WRONG_SHAPE.error(message, matrix_path, fix="correct its `form`")
    finding = codes.OPTION_ORDER.finding(doubt, options_path) if doubt else None
    is_sandia = f"{sandia.ANSWERS}.".casefold() in options_path.casefold()
    is_sandia &= len(puzzle.context) == len(puzzle.options) == sandia.OPTIONS
    return Assembled(puzzle, "sandia" if is_sandia else "images", tuple(cuts), finding)


def _beside_its_solution(picture: Pixels, other: Entry | str) -> "Cut | None":
    """NAME_solution is the sheet of options, unless NAME has options of its own."""
    from ravenspec.perception.segmentation import cut_puzzle

    if isinstance(other, str) or not is_solution(other.stem.casefold()):
        return None
    try:
        cut = cut_puzzle(picture)
    except RavenspecError:
        return None
    return None if cut.doubt else cut


def _order_in_doubt(cut: "Cut", order: str) -> str:
    if order == "labels" and cut.options and not cut.label_order:
        return "its `option_order` is `labels`, but no labels could be read"
    if order or list(cut.label_order) == sorted(cut.label_order):
        return ""
    labels = ", ".join(map(str, np.argsort(cut.label_order) + 1))
    return f"its options were numbered by rows, but their labels run {labels}"


def _option_order(row: Row) -> str:
    order = row["option_order"].casefold()
    if order not in ("", "rows", "columns", "labels"):
        message = f"`option_order` is `{order[:40]}`, not `rows`, `columns` or `labels`"
        raise RavenspecError(row.finding(INVALID_VALUE, message, column="option_order"))
    return order


def read_image(entry: Entry) -> Pixels:
    return decode_image(entry.read(MAX_IMAGE_BYTES), str(entry))


def is_drawn_by(entry: Entry, programs: str) -> bool:
    """Whether a PNG or SVG names one of these programs, given as a pattern, as its maker."""
    try:
        data = entry.read(MAX_IMAGE_BYTES) if entry.suffix in (".png", ".svg") else b""
    except RavenspecError:
        return False
    return bool(re.search(rf"(tEXtSoftware\0|<!-- |<dc:title>)({programs}) ".encode(), data))


def is_drawing(file: OtherFile) -> bool:
    """Whether it is an SVG that stands for a scene, rather than a plot or a render of ours."""
    return file.entry.suffix == ".svg" and (file.named or not is_drawn_by(file.entry, OUTPUTS))


def is_copy(first: Claimant, second: Claimant) -> bool:
    """Whether two items show the same in every picture, at any scale and in any format."""
    try:
        return len(first.files) == len(second.files) and all(
            np.abs(_thumbnail(one) - _thumbnail(other)).max() <= _COPY_GREY
            for one, other in zip(first.files, second.files, strict=True)
        )
    except RavenspecError:
        # The damaged one gets its own finding, and no answer.
        return True


def _thumbnail(entry: Entry) -> NDArray[np.int_]:
    image = Image.fromarray(rgb(read_image(entry)))
    return np.array(image.resize(_THUMBNAIL, Image.Resampling.BILINEAR), int)
