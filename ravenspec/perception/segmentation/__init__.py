"""Segmenting a picture of a matrix, a sheet of options or a whole puzzle into cells.

Frames and ruling are followed where there are any, and bare gutters where there are none. Cells
keep their background, which preprocessing takes away; only ruling and labels are painted out.
"""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np
from PIL import Image, ImageDraw

from ravenspec.findings import RavenspecError
from ravenspec.findings.codes.datasets import WRONG_SHAPE
from ravenspec.items.puzzle import Form
from ravenspec.perception.background import background_of
from ravenspec.perception.segmentation.frames import Frames, Matrix
from ravenspec.perception.segmentation.gutters import Region
from ravenspec.perception.segmentation.marks import column_order, find_labels, is_question_mark
from ravenspec.perception.segmentation.page import Box, PageImage, crop, parts, views
from ravenspec.perception.segmentation.placing import extent, resemblance
from ravenspec.pictures.images import Pixels, rgb

_NO_MATRIX = "no matrix of 2 x 2, 3 x 3 or one row was found, with its last cell blank"
_NO_OPTIONS = "no 2 to 12 options of one size were found in rows"
_UNRULED = "has unruled options"
_UNEVEN = "has an unruled matrix whose rows and columns seem unequally spaced"
_FIX = "crop it to the cells, or save each cell as a picture of its own"

_LEAST_INK = 0.45
_LEAST_SCALE = 0.6
"""Of unruled options, against the cells of the matrix."""

_CONTEXT_COLOUR, _OPTION_COLOUR, _ERASED_COLOUR = "#0072b2", "#d55e00", "#009e73"


@dataclass(frozen=True, slots=True)
class Cut:
    """Where the cells lie in one picture."""

    picture: Pixels
    """As it was cut: straightened, if it was askew."""
    context: tuple[Box, ...] = ()
    options: tuple[Box, ...] = ()
    form: Form = "matrix"
    rules: tuple[Box, ...] = ()
    labels: tuple[Box, ...] = ()
    label_order: tuple[int, ...] = ()
    """The options' indices in the order of their printed labels, if those can be read."""
    blank: Box | None = None
    doubt: str = ""
    """Why it may be wrong."""

    def cells(self, boxes: Sequence[Box]) -> tuple[Pixels, ...]:
        erased = np.zeros(self.picture.shape[:2], np.uint8)
        for box in self.rules + self.labels:
            erased[box.at] = 1
        cells = tuple(crop(self.picture, box, background_of(self.picture[box.at])) for box in boxes)
        for cell, box in zip(cells, boxes, strict=True):
            if (where := crop(erased, box) > 0).any():
                cell[where] = background_of(self.picture[box.scaled(0.94).at])
        return cells

    def by_columns(self) -> "Cut":
        """With its options numbered down the columns."""
        return self._in_order(column_order(self.options) if self.options else [])

    def by_labels(self) -> "Cut":
        """With its options numbered as their printed labels are."""
        return self._in_order(self.label_order) if self.label_order else self

    def _in_order(self, order: Sequence[int]) -> "Cut":
        return replace(self, options=tuple(self.options[index] for index in order), label_order=())

    def image(self) -> Pixels:
        """The picture, with each cell outlined, each option numbered and each label marked."""
        image = Image.fromarray(rgb(self.picture))
        pencil = ImageDraw.Draw(image)
        kinds = (_CONTEXT_COLOUR, _OPTION_COLOUR, _ERASED_COLOUR)
        for boxes, colour in zip((self.context, self.options, self.labels), kinds, strict=True):
            for box in boxes:
                pencil.rectangle((*box[:2], box.right - 1, box.bottom - 1), None, colour, 2)
        for number, box in enumerate(self.options, 1):
            corner, size = (box.right - 5, box.bottom - 4), max(10, box.height // 7)
            pencil.text(corner, str(number), _OPTION_COLOUR, anchor="rd", font_size=size)
        return np.asarray(image)


_T = TypeVar("_T")
_Attempts = Iterator[tuple[PageImage, Cut]]


def cut_matrix(picture: Pixels, options: Sequence[Pixels] = (), path: str | None = None) -> Cut:
    """The pictures of the `options` show how large a cell is, and where figures lie in it."""
    if tiled := _tiled(picture, options):
        return tiled
    pages = views(picture)
    for frames in _framings(pages):
        for matrix in frames.matrices(any_blank=True):
            if _is_whole(frames.page, cut := _cut(frames.page, frames, matrix, [])):
                return _as_options_are(cut, options)
    if found := _best_view(pages, lambda region: region.matrix(options)):
        return _cut(found[0], None, found[1], [])
    if found := _best_view(pages, lambda region: region.matrix(options, any_blank=True)):
        doubt = "has a last cell that is neither empty nor a question mark"
        cut = replace(_cut(found[0], None, found[1], []), doubt=doubt)
        # With no blank to go by, a matrix that has lost a row would pass for a smaller one.
        height, width = cut.picture.shape[:2]
        middles = Box.around(box.scaled(0.2) for box in cut.context)
        if min(middles[:2]) >= 0 and middles.right <= width and middles.bottom <= height:
            return cut
    raise _refusal(_NO_MATRIX, path)


def cut_options(picture: Pixels, context: Sequence[Pixels] = (), path: str | None = None) -> Cut:
    pages = views(picture)
    if framed := _framed_options(pages):
        return framed
    if found := _best_view(pages, lambda region: region.options(context)):
        return _cut(found[0], None, None, found[1])
    raise _refusal(_NO_OPTIONS, path)


def cut_sheets(
    matrix: Pixels, options: Pixels, matrix_path: str | None = None, options_path: str | None = None
) -> tuple[Cut, Cut]:
    """Options that are framed guide the matrix's segmentation; otherwise it guides theirs."""
    if second := _framed_options(views(options)):
        return cut_matrix(matrix, second.cells(second.options), matrix_path), second
    first = cut_matrix(matrix, (), matrix_path)
    return first, cut_options(options, first.cells(first.context), options_path)


def cut_puzzle(picture: Pixels, path: str | None = None) -> Cut:
    """The options are below the matrix or to its right."""
    pages = views(picture)
    framings = list(_framings(pages))
    tried = itertools.chain(
        _both_framed(framings),
        *(way(frames) for way in (_matrix_framed, _options_framed) for frames in framings),
        _neither_framed(pages),
    )
    doubtful = None
    for page, cut in tried:
        if _is_whole(page, cut):
            if not (doubt := _doubt(page, cut)):
                return cut
            doubtful = doubtful or replace(cut, doubt=doubt)
    if doubtful:
        return doubtful
    has_matrix = any(frames.matrices() for frames in framings) or any(
        Region(page, page.inside).matrix_grids() for page in pages
    )
    raise _refusal(f"{_NO_OPTIONS} beside its matrix" if has_matrix else _NO_MATRIX, path)


def _both_framed(framings: Sequence[Frames]) -> _Attempts:
    """Where a pale line was missed, several cells pass for one. So the finest cut comes first."""
    found = [
        (frames, matrix, options)
        for frames in framings
        for matrix in frames.matrices(any_blank=True)
        if (options := frames.options(matrix))
    ]
    for frames, matrix, options in sorted(found, key=lambda each: -len(each[2])):
        yield frames.page, _cut(frames.page, frames, matrix, options)


def _matrix_framed(frames: Frames) -> _Attempts:
    if not (matrix := next(iter(frames.matrices()), None)):
        return
    page, side = frames.page, matrix.blank.width
    cells = _cut(page, frames, matrix, []).cells(matrix.cells)
    whole, inside = matrix.extent.grown(side // 12), page.inside
    below = Box(inside.left, whole.bottom, inside.width, inside.bottom - whole.bottom)
    beside = Box(whole.right, inside.top, inside.right - whole.right, inside.height)
    for box in (below, beside):
        if options := Region(page, box).options(cells, _LEAST_SCALE * side):
            yield page, replace(_cut(page, frames, matrix, options[1]), doubt=_UNRULED)


def _options_framed(frames: Frames) -> _Attempts:
    if not (options := frames.options(None)):
        return
    page, side = frames.page, options[0].width
    cut = _cut(page, frames, None, options)
    whole, inside = Box.around([*options, *cut.labels]).grown(side // 12), page.inside
    boxes = [
        inside._replace(height=whole.top - inside.top),
        inside._replace(width=whole.left - inside.left),
    ]
    if (container := frames.container(options)) and container.width > 1.5 * side:
        boxes.insert(0, container.grown(-3))
    for box in boxes:
        if found := Region(page, box).matrix(cut.cells(cut.options)):
            own = _cut(page, frames, found[1], options)
            yield page, replace(own, doubt=_UNEVEN if _is_uneven(own) else "")


def _is_uneven(cut: Cut) -> bool:
    """Figures that move steadily across their cells pass for cells that lie further apart."""
    if cut.form != "matrix":
        return False
    first, beside, below = (cut.context[at] for at in (0, 1, math.isqrt(len(cut.context) + 1)))
    across, down = beside.left - first.right, below.top - first.bottom
    return abs(across - down) > 0.1 * first.width


def _neither_framed(pages: Sequence[PageImage]) -> _Attempts:
    """A coarse cut can put several figures in each cell, so the finest comes first."""
    found = []
    for page in pages:
        parted = (
            (first.matrix(()), second) for first, second in Region(page, page.inside).halves()
        )
        matrices = ((*each, second) for each, second in parted if each)
        for score, matrix, second in itertools.islice(matrices, 3):
            cells = Cut(page.pixels).cells(matrix.cells)
            if options := second.options(cells, _LEAST_SCALE * matrix.blank.width):
                rank = len(matrix.cells) + len(options[1]), score + options[0]
                found.append((rank, page, matrix, options[1]))
    for _, page, matrix, boxes in sorted(found, key=lambda each: each[0], reverse=True):
        yield page, replace(_cut(page, None, matrix, boxes), doubt=_UNRULED)


def _best_view(
    pages: Sequence[PageImage], fit: Callable[[Region], tuple[float, _T] | None]
) -> tuple[PageImage, _T] | None:
    """Pale marks are left out only if no fit is found with them."""
    for group in (pages, (page.bold for page in pages)):
        fits = [(found, page) for page in group if (found := fit(Region(page, page.inside)))]
        if fits:
            (_, best), page = max(reversed(fits), key=lambda each: each[0][0])
            return page, best
    return None


def _framings(pages: Sequence[PageImage]) -> Iterator[Frames]:
    return (Frames(page, edges) for page in pages for edges in page.edges())


def _framed_options(pages: Sequence[PageImage]) -> Cut | None:
    found = ((frames.options(None), frames) for frames in _framings(pages))
    for boxes, frames in sorted(found, key=lambda each: -len(each[0])):
        if boxes and _is_whole(frames.page, cut := _cut(frames.page, frames, None, boxes)):
            return cut
    return None


def _is_whole(page: PageImage, cut: Cut) -> bool:
    """Whether the cells hold much of the ink, and no figure near them is left out or cut."""
    cells = _all_cells(cut)
    ink, side = page.bold.ink, cells[-1].width
    for one, other in itertools.combinations([cell.scaled(0.8) for cell in cells], 2):
        if one.overlaps(other):
            return False
    # A screenshot of a whole puzzle may hold much else.
    least = _LEAST_INK / 2 if cut.context and cut.options else _LEAST_INK
    if sum(ink[cell.scaled(1.1).at].sum() for cell in cells) < least * ink.sum():
        return False
    for figure in _figures(page, cut):
        narrow, wide = sorted(figure[2:])
        if not 0.15 * side < narrow < 1.3 * side:
            continue
        if homes := [cell for cell in cells if cell.scaled(1.04).holds(figure)]:
            rooms = (cell.scaled(1.12) for cell in homes)
            if wide < side and not any(Box.around([room, figure]) == room for room in rooms):
                return False
        elif narrow > 0.33 * side and any(cell.scaled(4.2).holds(figure) for cell in cells):
            return False
    return True


def _doubt(page: PageImage, cut: Cut) -> str:
    """What speaks against the cut of a whole puzzle, if anything does."""
    matrix = Box.around([*cut.context, cut.blank or cut.context[0]])
    if Box.around(cut.options).overlaps(matrix.grown(-cut.context[0].width // 4)):
        return "seems to have options on two sides of its matrix"
    if cut.form != "matrix" and is_question_mark(page, cut.options[-1].scaled(0.88)):
        return "has a question mark where its last option seems to be"
    cells = _all_cells(cut)
    side, among = cells[-1].width, Box.around(cut.options)
    left = [box for box in _figures(page, cut) if not any(cell.overlaps(box) for cell in cells)]
    # An option's frame may be missed. A cross may pass for a table, which leaves out all else.
    is_missed = any(min(box[2:]) > 0.25 * side and among.holds(box) for box in left)
    if cut.form != "matrix":
        # So may the frame of a row's first cell.
        first = cut.context[0]
        before = first._replace(left=first.left - first.width)
        is_missed |= any(min(box[2:]) > 0.2 * side and before.holds(box) for box in left)
    is_partial = sum(min(box[2:]) > 0.5 * side for box in left) > 1
    return "has figures outside its cells" if is_missed or is_partial else ""


def _all_cells(cut: Cut) -> tuple[Box, ...]:
    return (*cut.context, *cut.options, *([cut.blank] if cut.blank else []))


def _figures(page: PageImage, cut: Cut) -> list[Box]:
    """What is drawn, but for ruling, labels, and long things such as lines of text."""
    ink = page.bold.ink.copy()
    for box in (*cut.rules, *cut.labels):
        ink[box.grown(2).at] = False
    return [box for box, _ in parts(ink) if max(box[2:]) <= 1.8 * min(box[2:])]


def _as_options_are(cut: Cut, options: Sequence[Pixels]) -> Cut:
    """A frame may leave a margin around a cell, or be a figure that the options have too."""
    if not options:
        return cut
    # At the options' own scale, or with the frame as large as all that is drawn in them.
    ratios = [options[0].shape[1] / cut.context[0].width, 1 / extent(options)]
    others = [
        replace(
            cut,
            context=tuple(box.scaled(ratio) for box in cut.context),
            rules=() if ratio > 1 else cut.rules,
        )
        for ratio in ratios
        if 0.65 < ratio < 0.97 or 1.1 < ratio < 1.7
    ]

    def fit(each: Cut) -> float:
        return resemblance(each.cells(each.context), options) * (1.3 if each is cut else 1)

    return max([cut, *others], key=fit) if others else cut


def _tiled(picture: Pixels, options: Sequence[Pixels]) -> Cut | None:
    """A picture that is just its cells side by side, as large as the options."""
    for side in (3, 2) if len({option.shape[:2] for option in options}) == 1 else ():
        height, width = options[0].shape[:2]
        if picture.shape[:2] != (side * height, side * width):
            continue
        boxes = [
            Box(column * width, row * height, width, height)
            for row, column in np.ndindex(side, side)
        ]
        *given, last = (
            np.ptp(picture[box.scaled(0.9).at], axis=(0, 1)).max() > 24 for box in boxes
        )
        seams = [*picture[height::height], *picture[:, width::width].swapaxes(0, 1)]
        crossed = max(np.mean(np.abs(seam - np.median(seam, axis=0)) > 48) for seam in seams)
        if not last and sum(given) > len(given) / 2 and crossed < 0.1:
            return Cut(picture, tuple(boxes[:-1]))
    return None


def _cut(
    page: PageImage, frames: Frames | None, matrix: Matrix | None, options: Sequence[Box]
) -> Cut:
    context = matrix.cells if matrix else ()
    rules = tuple(sorted(frames.rules([*context, *options]))) if frames else ()
    ink = page.bold.ink.copy()
    for rule in rules:
        ink[rule.grown(2).at] = False
    labels = find_labels(page, ink, options, context) if options else None
    own = find_labels(page, ink, context, ()).boxes if context else ()
    return Cut(
        page.pixels,
        _of_one_size(context),
        _of_one_size(options),
        matrix.form if matrix else "matrix",
        rules,
        tuple(box.grown(1) for box in (*own, *(labels.boxes if labels else ()))),
        labels.order if labels else (),
        matrix.blank if matrix else None,
    )


def _of_one_size(boxes: Sequence[Box]) -> tuple[Box, ...]:
    size = np.median([box[2:] for box in boxes], axis=0) if boxes else ()
    return tuple(Box.about(box.x, box.y, *size) for box in boxes)


def _refusal(reason: str, path: str | None) -> RavenspecError:
    return WRONG_SHAPE.error(f"it cannot be cut into cells, as {reason}", path, fix=_FIX)
