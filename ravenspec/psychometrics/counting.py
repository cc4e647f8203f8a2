"""Responses counted into human norms, in the table that a spec's `norms` reads."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

import numpy as np

from ravenspec.datasets.readers.walk import Paths
from ravenspec.datasets.scoring import ScoredItem
from ravenspec.findings import Finding
from ravenspec.psychometrics.calibration import content_id
from ravenspec.psychometrics.norms import FORMAT, NormedItem, Times
from ravenspec.psychometrics.responses import Response, Responses, are_choices, read_responses

# A table has at least this many columns of choices, so that tables of different studies line up.
_USUAL_OPTIONS = 8


@dataclass(frozen=True, slots=True)
class HumanNorms:
    rows: tuple[dict[str, Any], ...]
    """One for each item that anyone answered."""
    participants: int
    responses: int
    warnings: tuple[Finding, ...]


def score_responses(paths: Paths, scoring: Paths = (), **reading: Any) -> HumanNorms:
    """Scores the data files under `paths`, which are read as by `read_responses`.

    Only a participant's first response to an item counts. Running out of time counts as wrong.
    """
    responses = read_responses(paths, scoring, **reading)
    width = max(_USUAL_OPTIONS, *(item.options for item in responses.items))
    pairs = zip(responses.items, count_norms(responses), strict=True)
    late = Counter(each.item for each in responses.counted if each.timed_out)
    rows = tuple(_row(item, norms, late[item], width) for item, norms in pairs)
    people = {each.participant for each in responses.counted}
    return HumanNorms(rows, len(people), len(responses.counted), responses.warnings)


def count_norms(responses: Responses) -> list[NormedItem]:
    """One for each of the items, in order."""
    by_item: dict[ScoredItem, list[Response]] = defaultdict(list)
    for each in responses.counted:
        by_item[each.item].append(each)
    return [_normed(item, by_item[item]) for item in responses.items]


def _normed(item: ScoredItem, responses: Sequence[Response]) -> NormedItem:
    choices = Counter(each.option for each in responses)
    logs = [math.log(each.rt) for each in responses if each.rt]
    return NormedItem(
        item.name,
        item.structure or None,
        item.answer or None,
        sum(each.is_right for each in responses) / len(responses),
        len(responses),
        tuple(choices[n + 1] for n in range(item.options)) if are_choices(responses) else (),
        Times(len(logs), fmean(logs), float(np.std(logs, ddof=len(logs) > 1))) if logs else None,
        content_id(item),
    )


def _row(item: ScoredItem, norms: NormedItem, timed_out: int, width: int) -> dict[str, Any]:
    times = norms.times
    return {
        "name": item.name,
        "structure": item.structure,
        "answer": norms.answer,
        "participants": norms.participants,
        "proportion_correct": norms.proportion_correct,
        **{
            f"chose_{n + 1}": norms.chose[n] if n < len(norms.chose) else None for n in range(width)
        },
        "timed_out": timed_out,
        "rt_count": times.count if times else 0,
        "geometric_mean_rt": times and round(math.exp(times.mean), 2),
        "log_rt_sd": times and round(times.sd, 6),
        "item_id": norms.item_id,
        "source": item.source,
        "licence": item.licence,
        "format": FORMAT,
    }
