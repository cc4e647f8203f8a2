"""Features by options: how far each feature tells against each option."""

from dataclasses import dataclass, replace

from ravenspec.items.solution import Evidence, Solution

MAX_FEATURES = 10

# A feature that never reaches this share of the largest value would be a row of zeros.
_SLIGHT = 0.01


@dataclass(frozen=True, slots=True)
class HeatMap:
    rows: tuple[Evidence, ...]
    """With the smallest divergence of any option taken off each row."""
    hottest: float

    def brief(self, value: float) -> str:
        """In four characters or so, which is all that a square holds on a phone."""
        if not 0.1 <= self.hottest < 1000:
            return f"{value:.0e}".replace("e+", "e").replace("e0", "e").replace("e-0", "e-")
        return f"{value:.{0 if self.hottest >= 100 else 1 if self.hottest > 5 else 2}f}"


def heat_map(solution: Solution, answer: int | None) -> HeatMap:
    """Features that part the choice from the answer lead. A last row sums those left out."""
    rows = [
        replace(each, divergences=tuple(d - min(each.divergences) for d in each.divergences))
        for each in solution.evidence
    ]
    keyed, chosen = (answer or solution.choice) - 1, solution.choice - 1
    floor = _SLIGHT * _hottest(rows)
    rows = [row for row in rows if any(row.divergences)]

    def weight(row: Evidence) -> tuple[float, float]:
        gap = abs(row.divergences[keyed] - row.divergences[chosen])
        return gap if gap > floor else 0, max(row.divergences)

    rows.sort(key=weight, reverse=True)
    count = min(MAX_FEATURES, sum(max(row.divergences) > floor for row in rows))
    shown, rest = rows[:count], rows[count:]
    if rest:
        sums = tuple(map(sum, zip(*(row.divergences for row in rest), strict=True)))
        shown.append(Evidence(f"{len(rest)} more, summed", "", sums))
    return HeatMap(tuple(shown), _hottest(shown))


def _hottest(rows: list[Evidence]) -> float:
    return max((max(row.divergences) for row in rows), default=0)
