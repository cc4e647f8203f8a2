"""Measurements that differ only by noise, made the same."""

from collections.abc import Iterable, Iterator
from statistics import fmean


def snapped(values: Iterable[float], tolerance: float, share: float = 0) -> dict[float, float]:
    """For each value, the mean of those that lie with it. The tolerance grows by a `share` of
    the value. No run is wider than twice the tolerance, so small even steps are not lost."""
    ordered = sorted(values)
    return {value: fmean(run) for run in _runs(ordered, tolerance, share) for value in run}


def snapped_turns(turns: Iterable[float], period: float, tolerance: float) -> dict[float, float]:
    """The same round a circle. A turn that may be a multiple of 15 degrees is taken to be one."""
    if not period:
        return dict.fromkeys(turns, 0)
    tolerance = min(tolerance, period / 6)
    unwrapped = {turn: (turn + tolerance) % period - tolerance for turn in turns}
    means = snapped(unwrapped.values(), tolerance)
    return {turn: _tidied(means[value], tolerance) % period for turn, value in unwrapped.items()}


def _tidied(turn: float, tolerance: float) -> float:
    for step in (45, 15):
        if abs(turn - round(turn / step) * step) <= tolerance * 0.8:
            return round(turn / step) * step
    return round(turn)


def _runs(ordered: list[float], tolerance: float, share: float) -> Iterator[list[float]]:
    pending = [ordered] if ordered else []
    while pending:
        run = pending.pop()
        allowed = tolerance + share * abs(run[0])
        gap, at = max(((run[i] - run[i - 1], i) for i in range(1, len(run))), default=(0, 0))
        if gap > allowed or run[-1] - run[0] > 2 * allowed:
            pending += [run[:at], run[at:]]
        else:
            yield run
