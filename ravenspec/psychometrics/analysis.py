"""Item analysis: what the responses to a test say about its items."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Any, TypeVar, get_args

import numpy as np
from numpy.typing import NDArray

from ravenspec.datasets.readers.walk import Paths
from ravenspec.datasets.scoring import ScoredItem
from ravenspec.findings import Finding
from ravenspec.findings.codes import people as codes
from ravenspec.findings.codes.files import INVALID_VALUE, LIMIT_EXCEEDED
from ravenspec.psychometrics.irt import UNSEEN, Floats, Irt, IrtModel, fit_irt
from ravenspec.psychometrics.responses import Response, Responses, are_choices, read_responses

K = TypeVar("K", bound=Hashable)
Record = dict[str, Any]

TABLES = ("test", "items", "options", "participants", "groups", "items-by-group")
MAX_ITEMS = 2_000
MAX_CELLS = 20_000_000
ENOUGH = 20
"""The fewest responses on which an item is judged, and the fewest participants for IRT."""
TOO_EASY = 0.95
LOW_DISCRIMINATION = 0.1
SIGNIFICANCE = 0.05

_IRT_COLUMNS = ("irt_a", "irt_a_se", "irt_b", "irt_b_se", "irt_c")


@dataclass(frozen=True, slots=True)
class Analysis:
    tables: dict[str, list[Record]]
    """The rows of each of the TABLES."""
    warnings: tuple[Finding, ...]


def analyse(
    paths: Paths, scoring: Paths = (), *, irt: IrtModel = "2pl", **reading: Any
) -> Analysis:
    """Analyses the data files under `paths`, which are read as by `read_responses`."""
    if irt not in get_args(IrtModel):
        raise INVALID_VALUE.error(f"the IRT models are {', '.join(get_args(IrtModel))}, not {irt}")
    return analyse_responses(read_responses(paths, scoring, **reading), irt)


def analyse_responses(responses: Responses, irt: IrtModel = "2pl") -> Analysis:
    by_person = _by(lambda each: each.participant, responses.counted)
    by_item = _by(lambda each: each.item, responses.counted)
    people = {name: index for index, name in enumerate(sorted(by_person))}
    right = _right(responses, people)
    rest = _rest_scores(right)
    warnings = list(responses.warnings)
    curves = _curves(right, responses.items, irt, warnings)
    tables: dict[str, list[Record]] = {"test": [], "items": [], "options": []}
    for index, item in enumerate(responses.items):
        own = by_item[item]
        others = rest[[people[each.participant] for each in own], index]
        row, options = _item(item, own, others)
        row |= {
            name: _number(curves.items[name][index]) if curves else None for name in _IRT_COLUMNS
        }
        tables["items"].append(row | {"flags": tuple(_flags(item, row, options))})
        tables["options"] += options
    tables["participants"] = [
        {"participant": name, "group": by_person[name][0].group, **_tally(by_person[name])}
        | {
            column: _number(curves.participants[column][index]) if curves else None
            for column in ("ability", "ability_se")
        }
        for name, index in people.items()
    ]
    tables["test"] = [_test(responses, right, curves)]
    if few := sum(row["responses"] < ENOUGH for row in tables["items"]):
        message = f"{few:,} items have fewer than {ENOUGH} responses, and are not judged"
        warnings.append(codes.TOO_FEW_RESPONSES.finding(message))
    return Analysis(tables | _groups(responses), tuple(warnings))


def _by(key: Callable[[Response], K], responses: Iterable[Response]) -> dict[K, list[Response]]:
    groups: dict[K, list[Response]] = defaultdict(list)
    for each in responses:
        groups[key(each)].append(each)
    return groups


def _right(responses: Responses, people: dict[str, int]) -> NDArray[np.int8]:
    items = {item: index for index, item in enumerate(responses.items)}
    if len(items) > MAX_ITEMS or len(people) * len(items) > MAX_CELLS:
        limits = f"{MAX_ITEMS:,} items, or {MAX_CELLS:,} participants times items"
        raise LIMIT_EXCEEDED.error(f"the analysis is past the limit of {limits}")
    right = np.full((len(people), len(items)), UNSEEN, np.int8)
    for each in responses.counted:
        right[people[each.participant], items[each.item]] = each.is_right
    return right


def _rest_scores(right: NDArray[np.int8]) -> Floats:
    """For each response, how much better than others its participant did on their other items.

    A plain total would favour whoever drew easy items. Where all see all, the two are equivalent.
    """
    seen = right != UNSEEN
    excess = np.where(seen, right - np.mean(right, axis=0, where=seen), 0)
    others = seen.sum(axis=1, keepdims=True) - 1
    rest = excess.sum(axis=1, keepdims=True) - excess
    scores: Floats = np.divide(rest, others, out=np.full(rest.shape, np.nan), where=others > 0)
    return scores


def _curves(
    right: NDArray[np.int8], items: Sequence[ScoredItem], model: IrtModel, warnings: list[Finding]
) -> Irt | None:
    if ((right != UNSEEN).sum(axis=1) >= 3).sum() < ENOUGH:
        message = f"IRT needs {ENOUGH} participants with at least 3 items each, and was left out"
        warnings.append(codes.TOO_FEW_RESPONSES.finding(message))
        return None
    curves = fit_irt(right, np.array(list(map(_chance, items))), model)
    if not curves.converged:
        warnings.append(codes.UNSETTLED_FIT.finding("the IRT estimates did not converge"))
    return curves


def _chance(item: ScoredItem) -> float:
    return 1 / item.options if item.options else 0


def _tally(responses: Sequence[Response]) -> Record:
    times = [each.rt for each in responses if each.rt]
    return {
        "responses": len(responses),
        "proportion_correct": sum(each.is_right for each in responses) / len(responses),
        "timed_out": sum(each.timed_out for each in responses),
        "median_rt": round(median(times)) if times else None,
    }


def _item(
    item: ScoredItem, responses: Sequence[Response], rest: Floats
) -> tuple[Record, list[Record]]:
    """Its row, and those of its options."""
    from scipy.stats import binomtest

    picks = np.array([each.option or 0 for each in responses])
    known = np.isfinite(rest)
    options = []
    for option in range(1, item.options + 1) if are_choices(responses) else ():
        chose = picks == option
        options.append(
            {"item": item.name, "option": option, "is_answer": option == item.answer}
            | {"chosen": int(chose.sum()), "share": float(chose.mean())}
            | {"rest_score": float(rest[chose & known].mean()) if any(chose & known) else None}
            | _point_biserial(chose[known], rest[known])
        )
    right = np.array([each.is_right for each in responses])
    key = _point_biserial(right[known], rest[known])
    interval = binomtest(int(right.sum()), len(right)).proportion_ci(method="wilson")
    row = {
        "item": item.name,
        "answer": item.answer or item.answer_text or None,
        **_tally(responses),
    }
    row |= {"proportion_correct_low": float(interval.low)}
    row |= {"proportion_correct_high": float(interval.high)}
    return row | {f"discrimination{end}": key[f"r{end}"] for end in ("", "_low", "_high")}, options


def _point_biserial(chose: NDArray[np.bool_], rest: Floats) -> Record:
    """`p` is the chance of so positive a correlation, were there none."""
    from scipy.stats import pearsonr

    if len(rest) < 4 or chose.all() or not chose.any() or np.ptp(rest) < 1e-9:
        return dict.fromkeys(("r", "r_low", "r_high", "p"))
    result = pearsonr(chose.astype(float), rest)
    low, high = result.confidence_interval()
    p = result.pvalue / 2 if result.statistic > 0 else 1 - result.pvalue / 2
    return {"r": float(result.statistic), "r_low": float(low), "r_high": float(high), "p": float(p)}


def _flags(item: ScoredItem, row: Record, options: Sequence[Record]) -> Iterator[str]:
    if row["responses"] < ENOUGH:
        return
    key = options[item.answer - 1] if options else {}
    for each in options:
        is_stronger = each["p"] is not None and each["p"] < SIGNIFICANCE and each is not key
        if is_stronger and (key["rest_score"] is None or each["rest_score"] > key["rest_score"]):
            yield f"strong participants prefer option {each['option']}"
    if row["proportion_correct"] > TOO_EASY:
        yield "nearly everyone is right"
        return
    if row["proportion_correct"] <= _chance(item):
        yield "no better than guessing"
    if row["discrimination"] is not None and row["discrimination"] < LOW_DISCRIMINATION:
        yield "low discrimination"
    unused = [str(each["option"]) for each in options if not each["chosen"] and each is not key]
    if unused:
        yield f"nobody picks option {' or '.join(unused)}"


def _test(responses: Responses, right: NDArray[np.int8], curves: Irt | None) -> Record:
    whole = right[(right != UNSEEN).all(axis=1)]
    alpha = None
    # Alpha describes a total over all the items, which in a sparse design nobody has.
    if len(whole) > len(right) / 2 and whole.shape[1] > 1 and np.ptp(whole.sum(axis=1)):
        from mirt import traditional

        alpha = float(traditional(whole).alpha)
    return {
        "items": right.shape[1],
        "participants": len(right),
        "saw_every_item": len(whole),
        **_tally(responses.counted),
        "alpha": alpha,
        "irt_reliability": curves and _number(curves.reliability),
    }


def _groups(responses: Responses) -> dict[str, list[Record]]:
    groups = sorted(_by(lambda each: each.group, responses.counted).items())
    groups = groups if any(name for name, _ in groups) else []
    by_item = {name: _by(lambda each: each.item, own) for name, own in groups}
    return {
        "groups": [
            {"group": name, "participants": len({each.participant for each in own}), **_tally(own)}
            for name, own in groups
        ],
        "items-by-group": [
            {"item": item.name, "group": name, **_tally(own[item])}
            for item in responses.items
            for name, own in by_item.items()
            if item in own
        ],
    }


def _number(value: float) -> float | None:
    return float(value) if math.isfinite(value) else None
