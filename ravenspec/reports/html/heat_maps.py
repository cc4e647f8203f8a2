"""Features by options: how far each feature tells against each option."""

from dataclasses import dataclass

from ravenspec.vision.solution import Solution

MAX_FEATURES = 10

# A feature that never reaches this share of the largest value would be a row of zeros.
_SLIGHT = 0.01


@dataclass(frozen=True, slots=True)
class HeatRow:
    feature: str
    axis: str
    excesses: tuple[float, ...]
    """Each option's divergence, less that of the option which fits this feature best."""


@dataclass(frozen=True, slots=True)
class HeatMap:
    rows: tuple[HeatRow, ...]
    hottest: float


def heat_map(solution: Solution, answer: int | None) -> HeatMap:
    """Features that part the choice from the answer lead. A last row sums those left out."""
    rows = [
        HeatRow(each.feature, each.axis, tuple(d - min(each.divergences) for d in each.divergences))
        for each in solution.evidence
    ]
    floor = _SLIGHT * _hottest(rows)
    rows = [row for row in rows if any(row.excesses)]

    def weight(row: HeatRow) -> tuple[float, float]:
        gap = abs(row.excesses[answer - 1] - row.excesses[solution.choice - 1]) if answer else 0
        return gap if gap > floor else 0, max(row.excesses)

    rows.sort(key=weight, reverse=True)
    count = min(MAX_FEATURES, sum(max(row.excesses) > floor for row in rows))
    shown, rest = rows[:count], rows[count:]
    if rest:
        sums = tuple(map(sum, zip(*(row.excesses for row in rest), strict=True)))
        shown.append(HeatRow(f"{len(rest)} more, summed", "", sums))
    return HeatMap(tuple(shown), _hottest(shown))


def _hottest(rows: list[HeatRow]) -> float:
    return max((max(row.excesses) for row in rows), default=0)
