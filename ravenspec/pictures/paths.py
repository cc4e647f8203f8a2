"""SVG path data to runs of points."""

import math
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ravenspec.findings.codes import files as codes

Points = NDArray[np.float64]

MAX_PATH_LENGTH = 200_000
MAX_POINTS = 20_000

_PIECES_OF_A_CURVE = 24
_PIECES_OF_A_CIRCLE = 64
_MOST_PIECES = 512
_FARTHEST = 1e9


class Contour(NamedTuple):
    points: Points
    closed: bool
    """Whether it bounds a fill. Its first point is then not repeated."""

    @property
    def trace(self) -> Points:
        """The points that a pen passes through."""
        return np.vstack([self.points, self.points[:1]]) if self.closed else self.points


def parse_path(data: str, max_turn: float | None = None) -> tuple[Contour, ...]:
    """One contour for each subpath, with curves cut into short straight pieces: so many, given
    `max_turn`, that one differs from the next by no more degrees than that, but at a cusp."""
    from svgelements import Close, Move

    runs: list[list[Any]] = []
    closed: set[int] = set()
    count = 0
    for segment in _segments(data):
        if isinstance(segment, Move):
            runs.append([(segment.end.x, segment.end.y)])
        elif isinstance(segment, Close):
            closed.add(len(runs) - 1)
            runs.append([runs[-1][0]])
        else:
            points = _along(segment, max_turn)
            runs[-1] += points
            count += len(points)
        if count > MAX_POINTS:
            raise codes.LIMIT_EXCEEDED.error(f"the path is past the limit of {MAX_POINTS:,} points")
    contours = (_contour(np.array(run, float), index in closed) for index, run in enumerate(runs))
    drawn = tuple(contour for contour in contours if len(contour.points) > 1)
    if not drawn:
        raise codes.INVALID_VALUE.error("the path draws nothing")
    return drawn


def format_path(contours: Iterable[Contour], digits: int = 4) -> str:
    def subpath(contour: Contour) -> str:
        points = (contour.points.round(digits) + 0.0).tolist()
        return "M" + " ".join(f"{x:.12g},{y:.12g}" for x, y in points) + " Z" * contour.closed

    return " ".join(map(subpath, contours))


def _segments(data: str) -> list[Any]:
    from svgelements import Path

    if len(data) > MAX_PATH_LENGTH:
        message = f"the path is past the limit of {MAX_PATH_LENGTH:,} characters"
        raise codes.LIMIT_EXCEEDED.error(message)
    fix = "path data looks like `M0,0 L10,0 L5,8 Z`"
    # The library stops without a word at the first character that it does not know.
    if stray := set("".join(data.split())) - set("MmLlHhVvCcSsQqTtAaZz0123456789eE+-.,"):
        raise codes.INVALID_VALUE.error(f"`{min(stray)}` has no meaning in a path", fix=fix)
    if not data.lstrip().startswith(("M", "m")):
        raise codes.INVALID_VALUE.error("a path starts with `M`", fix=fix)
    try:
        segments = list(Path(data))
        if all(abs(segment.end) < _FARTHEST for segment in segments):
            return segments
    except (ValueError, TypeError, AttributeError, IndexError, ArithmeticError):
        pass
    raise codes.INVALID_VALUE.error("a command of the path lacks numbers that it needs", fix=fix)


def _along(segment: Any, max_turn: float | None) -> list[Any]:
    from svgelements import Arc, Line

    end = [(segment.end.x, segment.end.y)]
    if isinstance(segment, Line):
        return end
    pieces = _PIECES_OF_A_CURVE
    if isinstance(segment, Arc):
        turns = np.nan_to_num(abs(segment.sweep) / math.tau)
        pieces = max(1, math.ceil(turns * _PIECES_OF_A_CIRCLE - 1e-6))
    with np.errstate(all="ignore"):
        while True:
            points = np.asarray(segment.npoint(np.linspace(0, 1, pieces + 1)))
            steps = np.diff(points @ [1, 1j])
            turns = np.abs(np.angle(steps[1:] * steps[:-1].conj(), deg=True))
            smooth = max_turn is None or (turns.size and turns.max() <= max_turn)
            if smooth or pieces >= _MOST_PIECES:
                return [*points[1:-1], *end]
            pieces *= 2


def _contour(points: Points, closed: bool) -> Contour:
    if not (np.abs(points) < _FARTHEST).all():
        raise codes.INVALID_VALUE.error("a number of the path is too large")
    points = points[np.r_[True, np.diff(points, axis=0).any(axis=1)]]
    if closed and len(points) > 1 and np.allclose(points[0], points[-1], rtol=0, atol=1e-9):
        points = points[:-1]
    return Contour(points, closed and len(points) > 2)
