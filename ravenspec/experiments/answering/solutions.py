"""All that a model returned for an item, in one row that a recording can hold."""

import math
from collections.abc import Iterable
from dataclasses import astuple
from typing import Any
from zlib import crc32

import numpy as np

from ravenspec.experiments.specs.tables import Probabilities, TableShape, Unsettled
from ravenspec.items.solution import Solution
from ravenspec.pictures.cells import Cell

SOLUTIONS = TableShape(
    ("model", "item"),
    (
        "probabilities",
        "cost",
        "rules",
        "programs",
        "sight",
        "caveat",
        "completion",
        "completions",
        "evidence",
    ),
    shown=False,
)
_SINGLE_PRECISION = 1e-6
# A divergence is a logarithm, which magnifies the rounding of a probability near its clip.
_MAGNIFIED = 10


def checksums(solution: Solution) -> dict[str, float]:
    """Of what is too long to record.

    A hash of rounded numbers would jump at a boundary of the rounding. These are weighted sums,
    which move only as far as their terms do, and so can be compared within a tolerance.
    """
    sums = {}
    if solution.completions:
        sums["completions"] = sum(p * _cell_sum(cell) for cell, p in solution.completions)
    if solution.evidence:
        terms = [
            _weight(each.feature, each.axis, option) * (1 + divergence)
            for each in solution.evidence
            for option, divergence in enumerate(each.divergences)
        ]
        sums["evidence"] = sum(terms) / math.sqrt(len(terms) or 1)
    return sums


def solution_row(solution: Solution, sums: dict[str, float], noise: float) -> dict[str, Any]:
    """`noise` is how far the model's probabilities may differ on another processor."""
    row: dict[str, Any] = {
        "probabilities": Probabilities(map(float, solution.probabilities)),
        "rules": solution.rules or None,
        "programs": solution.programs or None,
        "sight": solution.sight,
        "caveat": solution.caveat,
        **sums,
    }
    if (cost := solution.cost) is not None:
        row["cost"] = Unsettled(float(cost), _SINGLE_PRECISION * abs(cost))
    if noise and "evidence" in sums:
        row["evidence"] = Unsettled(sums["evidence"], _MAGNIFIED * noise)
    if solution.completions:
        (cell, best), *others = solution.completions
        is_close = any(best - p <= 2 * noise + _SINGLE_PRECISION for _, p in others)
        row["completion"] = Unsettled(_in_words(cell)) if is_close else _in_words(cell)
    return row


def _in_words(cell: Cell) -> str:
    if isinstance(cell, tuple):
        return " ".join(sorted(figure.shape for figure in cell))
    return cell if isinstance(cell, str) else "(pixels)"


def _cell_sum(cell: Cell) -> float:
    if isinstance(cell, np.ndarray):
        weights = np.sin(np.arange(cell.size, dtype=float) ** 2)
        return _weight(cell.shape) + float(weights @ cell.ravel()) / 255 / math.sqrt(cell.size or 1)
    if isinstance(cell, str):
        return _weight(cell)
    # Each figure is a term of its own, or two could swap their sizes unnoticed.
    return _weight() + sum(math.sin(_nested_sum(figure.identity())) for figure in cell)


def _nested_sum(parts: Iterable[Any], *at: object) -> float:
    total = 0.0
    for index, part in enumerate(parts):
        match part:
            case int() | float():
                total += _weight(*at, index) * part
            case (str() as name, value):
                total += _weight(*at, name) + _nested_sum([value], *at, name)
            case tuple() | list():
                total += _nested_sum(part, *at, index)
            case _ if hasattr(part, "__dataclass_fields__"):
                total += _nested_sum(astuple(part), *at, index)
            case _:
                total += _weight(*at, index, part if isinstance(part, str) else None)
    return total


def _weight(*label: object) -> float:
    """From -1 to 1 but not near 0, and the same on every machine."""
    share = math.sin(crc32(repr(label).encode()))
    return math.copysign(0.25, share) + 0.75 * share
