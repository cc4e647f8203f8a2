"""What people did on some items, and what a model predicts, as arrays with a row for each item."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from ravenspec.psychometrics.norms import NormedItem

Floats = NDArray[np.float64]
RowMask = NDArray[np.bool_]
HumanMeasure = Literal["difficulty", "distractors", "time"]
MEASURES: tuple[HumanMeasure, ...] = get_args(HumanMeasure)


@dataclass(frozen=True, slots=True)
class Observed:
    is_key: RowMask
    """By item and option. Items with fewer options than others are padded."""
    is_wrong: RowMask
    accuracy: Floats
    responses: Floats
    """1 where the norms do not say."""
    is_counted: bool
    """Whether they say so for every item."""
    wrong: Floats
    """How many chose each wrong option."""
    timed: Floats
    """How many response times there are."""
    log_time: Floats
    log_time_sd: Floats

    @classmethod
    def of(cls, norms: Sequence[NormedItem], keys: Sequence[tuple[int, int]]) -> "Observed":
        """`keys` gives each item's answer and its number of options."""
        answers, options = np.array(keys).T[:, :, None]
        places = np.arange(1, options.max() + 1)
        is_key, is_wrong = places == answers, (places != answers) & (places <= options)
        chose = padded([each.chose for each in norms], len(places))
        times = [(t.count, t.mean, t.sd) if (t := each.times) else (0, 0, 0) for each in norms]
        return cls(
            is_key,
            is_wrong,
            np.array([each.proportion_correct for each in norms], float),
            np.array([each.participants or 1 for each in norms], float),
            all(each.participants for each in norms),
            # With one wrong option there is no choice among them.
            chose * is_wrong * (options > 2),
            *np.array(times, float).T,
        )

    def weights(self, measure: HumanMeasure) -> Floats:
        """How many responses to each item bear on the measure."""
        wrong: Floats = self.wrong.sum(axis=1)
        return {"difficulty": self.responses, "distractors": wrong, "time": self.timed}[measure]

    def outcomes(self, measure: HumanMeasure) -> Floats:
        """The counts of right and wrong responses, or of each wrong option."""
        if measure == "distractors":
            return self.wrong
        counts: Floats = (np.stack([self.accuracy, 1 - self.accuracy]) * self.responses).T
        return counts

    def shares(self, weights: Floats) -> Floats:
        """Each wrong option's share of the weight of them all; even where they have none."""
        wrong = weights * self.is_wrong
        wrong = np.where(wrong.sum(axis=1, keepdims=True) > 0, wrong, self.is_wrong)
        shares: Floats = wrong / wrong.sum(axis=1, keepdims=True)
        return shares


@dataclass(frozen=True, slots=True)
class Predicted:
    probabilities: Floats
    """By item and option."""
    costs: Floats | None

    def outcomes(self, observed: Observed, measure: HumanMeasure) -> Floats:
        """The probabilities of what `Observed.outcomes` counts."""
        if measure == "distractors":
            return observed.shares(self.probabilities)
        parts = (observed.is_key, observed.is_wrong)
        return np.stack([(self.probabilities * part).sum(axis=1) for part in parts], axis=1)


def padded(rows: Sequence[Sequence[float]], width: int) -> Floats:
    return np.array([(*row, *(0,) * (width - len(row))) for row in rows], float)
