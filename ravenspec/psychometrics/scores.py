"""People's scores by the curves of the items, and the tables that turn raw scores into them."""

from collections import Counter
from typing import Any

import numpy as np

from ravenspec.psychometrics.curves import LOG_PRIOR, UNSEEN, Curves, Marks, moments, percentile

AnalysisRow = dict[str, Any]

MOST_FORMS = 5
"""A set of items gets a table of raw scores if one participant in so many answered just those."""
ABILITY_COLUMNS = ("ability", "ability_se", "percentile", "percentile_low", "percentile_high")

_Z = 1.959964
_BANDS = 5


def scores(curves: Curves, marks: Marks) -> tuple[list[AnalysisRow], list[AnalysisRow]]:
    """A row for each participant, and the tables of raw scores of the forms that they took."""
    seen = marks != UNSEEN
    taken = [row.tobytes() for row in seen]
    usual = Counter(each for each, row in zip(taken, seen, strict=True) if row.any()).most_common()
    forms = {
        each: n for n, (each, count) in enumerate(usual, 1) if count * MOST_FORMS >= len(taken)
    }
    people = [
        {"form": forms.get(form), "raw_score": int((row == 1).sum()), "out_of": int(count)}
        | (_ability(*estimate) if count else dict.fromkeys(ABILITY_COLUMNS))
        for form, row, count, *estimate in zip(
            taken, marks, seen.sum(axis=1), *curves.abilities(marks), strict=True
        )
    ]
    tables = (raw_score_table(curves[np.frombuffer(each, bool)], n) for each, n in forms.items())
    return people, [row for table in tables for row in table]


def raw_score_table(curves: Curves, form: int | str) -> list[AnalysisRow]:
    return [
        {"form": form, "raw_score": score, "out_of": len(curves.a)} | _ability(*estimate)
        for score, estimate in enumerate(zip(*curves.abilities_by_score(), strict=True))
    ]


def _ability(ability: float, error: float) -> AnalysisRow:
    ranks = (percentile(ability + errors * error) for errors in (0, -_Z, _Z))
    return dict(zip(ABILITY_COLUMNS, (float(ability), float(error), *ranks), strict=True))


def observed_curves(curves: Curves, marks: Marks, fewest: int) -> list[list[AnalysisRow]]:
    """For each item, how people did on it, in bands of their ability on the other items."""
    posteriors = curves.log_likelihoods(marks) + LOG_PRIOR
    found = []
    for item, column in enumerate(marks.T):
        own = column[seen := column != UNSEEN]
        abilities, _ = moments(posteriors[seen] - curves[[item]].log_likelihoods(own[:, None]))
        shares = np.linspace(0, 1, min(_BANDS, len(own) // fewest) + 1)[1:-1]
        bands = np.searchsorted(np.quantile(abilities.round(9), shares), abilities.round(9))
        found.append(
            [
                {"ability": float(abilities[band].mean()), "responses": int(band.sum())}
                | {"proportion_correct": float(own[band].mean())}
                for band in (bands == number for number in np.unique(bands))
            ]
        )
    return found
