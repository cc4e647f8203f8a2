"""Cells as every model sees them: dark figures on white paper, unruled, and of one size."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ravenspec.items.puzzle import Puzzle
from ravenspec.perception.background import background_of, grain, has_dark_background, rim, slope
from ravenspec.pictures.images import Pixels, chroma, grey, same_mode

# Grey levels by which the backgrounds of an item's cells may differ and still be one paper. Where
# they differ by more, the background is part of the puzzle.
_ONE_PAPER = 12
_ONE_SCANNED_PAPER = 70
_DARKEST_PAPER_THAT_HIDES_WHITE = 200
_PALEST_BLACK = 100
_MOST_GRAIN_LEFT = 20
_CAST = 12
_SPECK = 60

# Shares of a cell's side.
_HUGGING = 0.025
_FRAME_WITHIN = 0.08
_SAME_SCALE = 0.08
_CROPPED_BY_HAND = 0.2


def clean(puzzle: Puzzle) -> Puzzle:
    """Takes away the tint, grain and ruling of the paper. Figures keep their colour and place.

    A puzzle that needs none of this is returned as it is.
    """
    cells = list(puzzle.cells)
    places = [index for index, cell in enumerate(cells) if isinstance(cell, np.ndarray)]
    images = [cell for cell in cells if isinstance(cell, np.ndarray)]
    given = sum(place < len(puzzle.context) for place in places)
    if not images or _is_clean(images, given):
        return puzzle
    white = _on_white(same_mode(images), given)
    context, options = _unframed(white[:given], white[given:])
    bare = _one_size([*map(_unruled, context)], [*map(_unruled, options)])
    for place, image in zip(places, bare, strict=True):
        cells[place] = image
    count = len(puzzle.context)
    return replace(puzzle, context=tuple(cells[:count]), options=tuple(cells[count:]))


def _is_clean(images: Sequence[Pixels], given: int) -> bool:
    """A glance at a few pixels, as most sets need nothing."""
    if len({image.shape for image in images}) > 1:
        return False
    stack = np.stack(images).reshape(len(images), *images[0].shape[:2], -1)
    across = stack.swapaxes(1, 2)
    has_frame = np.ones(len(images), bool)
    # Each of the four sides in turn lies at the top.
    for cells in (stack, stack[:, ::-1], across, across[:, ::-1]):
        side, width = cells.shape[1:3]
        probes = cells[:, : 2 + int(_FRAME_WITHIN * side), width // 7 :: width // 4 + 1]
        inked = probes.min(axis=3) < 255
        is_ruled = inked[:, : 2 + int(_HUGGING * side)].max(axis=1).min(axis=1).any()
        dust = (cells[:, 0, :, 0] < 255 - _SPECK) & (cells[:, min(1, side - 1), :, 0] == 255)
        if is_ruled or np.count_nonzero(dust) > len(images) / 8:
            return False
        has_frame &= inked.max(axis=1).min(axis=1)
    return not any(len(group) and group.all() for group in (has_frame[:given], has_frame[given:]))


def _on_white(images: list[Pixels], given: int) -> list[Pixels]:
    if has_dark_background(images):
        images = [_inverted(image) for image in images]
    grains = [grain(image) for image in images]
    is_scan = np.median(grains) >= 1
    images = _despeckled(images)
    if is_scan:
        images = [_smoothed(*each) for each in zip(images, grains, strict=True)]
    papers = [background_of(image) for image in images]
    spread = max(np.ptp(group, axis=0).max() for group in (papers[:given], papers[given:]) if group)
    if spread > _ONE_PAPER and not is_scan:
        # Light that falls off across the page does so within each cell too.
        is_scan = 2 <= np.median([slope(image) for image in images]) <= _ONE_SCANNED_PAPER / 2
    if spread > (_ONE_SCANNED_PAPER if is_scan else _ONE_PAPER):
        papers = [np.max(papers, axis=0)] * len(papers)
    if not is_scan and np.min(papers) == 255:
        return images
    levels = [_against(paper, image) for paper, image in zip(papers, images, strict=True)]
    black = _black(levels)
    tint = max(float(np.ptp(paper)) for paper in papers)
    return _without_cast([_stretched(image, black) for image in levels], tint)


def _inverted(image: Pixels) -> Pixels:
    """Light and dark change places, and hues stay."""
    if image.ndim == 2:
        return 255 - image
    shift = 255 - image.max(axis=2).astype(np.int16) - image.min(axis=2)
    return np.asarray(image + shift[..., None], np.uint8)


def _despeckled(images: list[Pixels]) -> list[Pixels]:
    """Without lone pixels of dust, if they are all over the item."""
    import cv2

    around = np.array([[1, 1, 1], [1, 0, 1], [1, 1, 1]], np.uint8)
    bounds = [(cv2.erode(image, around), cv2.dilate(image, around)) for image in images]
    tamed = [np.clip(image, *ends) for image, ends in zip(images, bounds, strict=True)]
    specks = [cv2.absdiff(*pair) > _SPECK for pair in zip(images, tamed, strict=True)]
    if np.median([np.count_nonzero(rim(each.view(np.uint8))) for each in specks]) < 1:
        return images
    return [np.where(*each) for each in zip(specks, tamed, images, strict=True)]


def _smoothed(image: Pixels, noise: float) -> Pixels:
    import cv2

    reach = max(2.0, noise) * (3 if image.ndim == 3 else 1)
    for strength in (3, 1.5):
        image = np.asarray(cv2.bilateralFilter(image, 7, strength * reach, 3), np.uint8)
    return image


def _against(paper: NDArray[np.float32], image: Pixels) -> Pixels:
    """Ink darkens paper in proportion, so dividing by the paper leaves the ink."""
    levels = image * (255 / np.maximum(paper, 1))
    if paper.mean() < _DARKEST_PAPER_THAT_HIDES_WHITE:
        # White figures show on such a background, and would be lost with it.
        lighter = np.atleast_3d(image - paper).min(axis=2)
        shows = lighter > _MOST_GRAIN_LEFT
        levels[shows] = 255 - lighter[shows].reshape(-1, *[1] * (image.ndim - 2)) / 3
    return np.asarray(levels.clip(0, 255).round(), np.uint8)


def _black(images: Sequence[Pixels]) -> int:
    """The level of the darkest ink, if that is a faded black."""
    pixels = np.concatenate([image.reshape(-1, image[0, 0].size) for image in images])
    darkest = pixels[pixels.max(axis=1).argmin()]
    is_black = darkest.max() <= _PALEST_BLACK and np.ptp(darkest) <= 2 * _CAST
    return int(darkest.min()) if is_black else 0


def _stretched(image: Pixels, black: int) -> Pixels:
    near_white = (edge := rim(image))[edge >= 255 - _MOST_GRAIN_LEFT]
    dimmest = np.percentile(near_white, 3) if near_white.size else 255
    table = np.interp(np.arange(256), [black, 255], [0, 255]).round().astype(np.uint8)
    white = 255 - min(_MOST_GRAIN_LEFT, 2 + 2 * (255 - dimmest))
    stretched = table[image]
    stretched[np.atleast_3d(image).min(axis=2) >= white] = 255
    return stretched


def _without_cast(images: list[Pixels], tint: float) -> list[Pixels]:
    """In grey levels, where the paper was the only colour."""
    import cv2

    def has_colour(image: Pixels) -> bool:
        # JPEG smears the paper's tint over the edges of the ink, in fringes that a blur cancels.
        blurred = np.asarray(cv2.GaussianBlur(image, (0, 0), 2), np.uint8)
        shows = (chroma(image) > _CAST + tint) | (chroma(blurred) > _CAST + tint / 4)
        return bool(shows.mean() > 0.002)

    if images[0].ndim == 2 or any(map(has_colour, images)):
        return images
    return [grey(image) for image in images]


def _unframed(context: list[Pixels], options: list[Pixels]) -> tuple[list[Pixels], list[Pixels]]:
    """A box near the edge is a frame if every cell of the matrix, or every option, has it.

    Where only some of the others have it too, it is a figure.
    """
    first, second = ([_in_frame(image) for image in group] for group in (context, options))

    def chosen(
        group: list[Pixels], own: list[Pixels | None], others: list[Pixels | None]
    ) -> list[Pixels]:
        insides = [inside for inside in own if inside is not None]
        is_frame = len(insides) == len(group) and len({each is None for each in others}) <= 1
        return insides if is_frame else group

    return chosen(context, first, second), chosen(options, second, first)


def _in_frame(image: Pixels) -> Pixels | None:
    """The cell as far as the outside of its frame, which is whitened."""
    ink = grey(image) < 255 - 2 * _MOST_GRAIN_LEFT
    spans = []
    for lines in (ink, ink.T):
        drawn = lines.mean(axis=1) > 1 - 3 * _FRAME_WITHIN
        depth = 1 + int(_FRAME_WITHIN * len(drawn))
        near, far = (_first_run(end, depth) for end in (drawn, drawn[::-1]))
        if near is None or far is None:
            return None
        spans.append([(near[side], len(drawn) - far[side]) for side in (0, 1)])
    outer, inner = (tuple(slice(*span[side]) for span in spans) for side in (0, 1))
    framed = np.full_like(image, 255)
    framed[inner] = image[inner]
    return framed[outer]


def _first_run(drawn: NDArray[np.bool_], depth: int) -> tuple[int, int] | None:
    """Where a thin line starts, and where it and its blurred edge end."""
    start = int(drawn.argmax())
    end = start + int(drawn[start:].argmin())
    return (start, end + 1) if start < depth and 0 < end - start <= depth / 1.5 else None


def _unruled(image: Pixels) -> Pixels:
    """Without what is left of ruling along an edge."""
    ink = grey(image) < 255 - _CAST
    bare = image.copy()
    for lines, pixels in ((ink, bare), (ink.T, bare.swapaxes(0, 1))):
        depth = max(2, round(_HUGGING * len(lines)))
        for end, target in ((lines, pixels), (lines[::-1], pixels[::-1])):
            drawn = end[: depth + 2].mean(axis=1) > 0.9
            if drawn[:depth].any() and not drawn[depth:].all():
                target[: np.flatnonzero(drawn)[-1] + 1] = 255
    return bare


def _one_size(context: list[Pixels], options: list[Pixels]) -> list[Pixels]:
    """Cells cropped a little differently are padded, and those at another scale are resized."""
    usual = [np.median([image.shape[:2] for image in g], axis=0) for g in (context, options) if g]
    target = min(usual, key=max)
    scaled = []
    for group, size in zip(filter(None, (context, options)), usual, strict=True):
        for image in group:
            own = np.array(image.shape[:2])
            frame = size if abs(own / size - 1).max() <= _CROPPED_BY_HAND else own
            factor = float((target / frame).min())
            scaled.append(image if abs(factor - 1) <= _SAME_SCALE else _scaled(image, factor))
    height, width = np.max([image.shape[:2] for image in scaled], axis=0)
    return [_padded(image, height, width) for image in scaled]


def _scaled(image: Pixels, factor: float) -> Pixels:
    size = [max(1, round(factor * side)) for side in image.shape[1::-1]]
    method = Image.Resampling.BOX if factor < 1 else Image.Resampling.BICUBIC
    return np.asarray(Image.fromarray(image).resize(size, method))


def _padded(image: Pixels, height: int, width: int) -> Pixels:
    spare = (height - image.shape[0], width - image.shape[1], 0)[: image.ndim]
    return np.pad(image, [(each // 2, each - each // 2) for each in spare], constant_values=255)
