"""Random panels of a family, cut into views with the right answers about each."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

from ravenspec.items.families.family import Family, FamilyComponent, Levels
from ravenspec.items.families.loading import family_from_text
from ravenspec.perception.slots.questions import LAYOUT, PRESENCE, UNASKED, WHOLE, Questions
from ravenspec.perception.slots.views import LEAST_ZOOM, Frame, slot_views, whole_view
from ravenspec.perception.slots.wear import worn
from ravenspec.pictures.drawing import CELL_SIDE, Pen, draw_cell
from ravenspec.pictures.figures import DEFAULT_STROKE, Picture
from ravenspec.pictures.images import Pixels

_MOST_SLOTS = 5
_EMPTY_KEPT = 0.4
_SEEN_WHOLE = 0.45
_STRANGERS = 0.1
_OTHER_PEN = 0.12

_Example = tuple[Pixels, int, dict[int, int]]


@dataclass(frozen=True)
class Views:
    pixels: Pixels
    """By view, row, column and channel. There is one channel where all are grey."""
    kinds: NDArray[np.int64]
    answers: NDArray[np.int64]
    """By view and question."""


def joined(parts: list[Views]) -> Views:
    channels = max(part.pixels.shape[-1] for part in parts)
    return Views(
        np.concatenate([p.pixels.repeat(channels // p.pixels.shape[-1], -1) for p in parts]),
        np.concatenate([part.kinds for part in parts]),
        np.concatenate([part.answers for part in parts]),
    )


def panel_views(family_text: str, seed: int, numbers: range) -> Views:
    """Each number stands for one panel, whose figures follow no rule."""
    family = family_from_text(family_text)
    questions = Questions(family)
    examples = [
        example
        for number in numbers
        for example in _examples(family, questions, Random(f"panel {seed} {number}"))
    ]
    pixels = np.broadcast_arrays(*(np.atleast_3d(view) for view, _, _ in examples))
    asked = range(len(questions.widths))
    return Views(
        np.stack(pixels),
        np.array([kind for _, kind, _ in examples]),
        np.array([[answers.get(each, UNASKED) for each in asked] for _, _, answers in examples]),
    )


def _examples(family: Family, questions: Questions, random: Random) -> Iterator[_Example]:
    if random.random() < _STRANGERS:
        cell, frame = worn(_stranger(random), random)
        yield whole_view(cell, frame), WHOLE, {LAYOUT: questions.stranger}
        return
    # Small slots are the hardest to read, so they come up most.
    weights = [min(part.room for part in each.components) ** -0.5 for each in family.layouts]
    (layout,) = random.choices(family.layouts, weights)
    copies = [_copies(component, random) for component in layout.components]
    cell, frame = worn(_drawn(family, layout.picture(copies), random), random)
    if random.random() < _SEEN_WHOLE:
        view = whole_view(cell, _with_margins(frame, random))
        yield view, WHOLE, {LAYOUT: family.layouts.index(layout)}
    for component, own in zip(layout.components, copies, strict=True):
        slots = [slot for slot in component.slots if slot in own or random.random() < _EMPTY_KEPT]
        slots = random.sample(slots, min(len(slots), _MOST_SLOTS))
        for slot, view in zip(slots, slot_views(cell, frame, component, slots), strict=True):
            levels = zip(questions.about[component], own.get(slot, ()), strict=False)
            answers = {question.number: question.answers[level] for question, level in levels}
            yield view, questions.kinds[component], answers | {PRESENCE: int(slot in own)}


def _copies(component: FamilyComponent, random: Random) -> dict[int, Levels]:
    slots = list(component.slots)
    if component.placings:
        # Fuller panels teach more, but the sparse ones must be known too.
        slots = random.sample(slots, max(random.randint(1, len(slots)) for _ in range(2)))

    def levels() -> Levels:
        return tuple(random.randrange(len(look.levels)) for look in component.looks)

    shared = levels() if random.random() < 0.3 else None
    return {slot: shared or levels() for slot in slots}


def _drawn(family: Family, picture: Picture, random: Random) -> Pixels:
    if random.random() >= _OTHER_PEN:
        return family.draw(picture)
    # Where the width of a line tells something, another pen must keep it.
    stroke = DEFAULT_STROKE * (1 if _varies_stroke(family) else random.uniform(0.8, 1.3))
    pen = Pen(stroke, join=random.choice(("mitre", "round")), supersampling=3)
    return draw_cell(picture, random.choice((CELL_SIDE, family.document.drawing.side)), pen)


@lru_cache(maxsize=8)
def _varies_stroke(family: Family) -> bool:
    looks = (look for layout in family.layouts for each in layout.components for look in each.looks)
    return any("stroke" in level.changes for look in looks for level in look.levels)


def _with_margins(frame: Frame, random: Random) -> Frame:
    """The layout must be found before it is known where in its cell the panel lies."""
    if random.random() < 0.5:
        return frame
    side = frame.side / random.uniform(LEAST_ZOOM, 1)
    reach = (side - frame.side) / 2 * random.choice((0.2, 1))
    x, y = (each + random.uniform(-reach, reach) for each in frame[:2])
    return Frame(x, y, side)


def _stranger(random: Random) -> Pixels:
    """A cell of scribbles: squeezed polygons, ellipses and lines."""
    cell = np.full((CELL_SIDE, CELL_SIDE), 255, np.uint8)
    count = random.choice((1, 1, 1, 2, 3, 4, 6))
    is_scattered = count > 1 and random.random() < 0.6
    for _ in range(count):
        corners = random.choice((2, 3, 4, 4, 4, 8, 10, 32, 32))
        turns = (np.arange(corners) + random.choice((0, 0.5))) * math.tau / corners
        radii = np.full(corners, random.uniform(6, 18 if is_scattered else 48))
        if corners < 32 and random.random() < 0.5:
            radii *= [random.choice((1, random.uniform(0.3, 0.8))) for _ in range(corners)]
        points = radii * (np.sin(turns) * random.uniform(0.25, 0.75) + 1j * np.cos(turns))
        points *= np.exp(1j * math.tau / 8 * random.randrange(8))
        points += complex(*(random.uniform(20, 80) if is_scattered else 50 for _ in range(2)))
        outline = [np.column_stack([points.real, points.imag]).round().astype(np.int32)]
        if random.random() < 0.6:
            cv2.fillPoly(cell, outline, random.randrange(256))
        cv2.polylines(cell, outline, True, 0, random.choice((1, 2)), cv2.LINE_AA)
    return cell
