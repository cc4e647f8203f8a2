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
from ravenspec.findings import Finding, RavenspecError, StrPath, first_of
from ravenspec.findings.codes import psychometrics as codes
from ravenspec.findings.codes.files import INVALID_VALUE, LIMIT_EXCEEDED
from ravenspec.psychometrics.calibration import (
    CalibratedItem,
    Calibration,
    as_calibration,
    content_id,
)
from ravenspec.psychometrics.curves import UNSEEN, Curves, Floats, Marks
from ravenspec.psychometrics.dif import FEWEST_ANCHORS, Dif, find_dif
from ravenspec.psychometrics.irt import IrtModel, fit_irt
from ravenspec.psychometrics.responses import Response, Responses, are_choices, read_responses
from ravenspec.psychometrics.scores import ABILITY_COLUMNS, AnalysisRow, observed_curves, scores

K = TypeVar("K", bound=Hashable)

TABLES = (
    "test",
    "items",
    "options",
    "participants",
    "groups",
    "items-by-group",
    "dif",
    "scores",
    "curves",
)
MAX_ITEMS = 2_000
MAX_CELLS = 20_000_000
ENOUGH = 20
"""The fewest responses on which an item is judged, and the fewest participants for IRT."""
TOO_EASY = 0.95
LOW_DISCRIMINATION = 0.1
SIGNIFICANCE = 0.05

_PARAMETERS = ("a", "a_se", "b", "b_se", "c")
_DIF_FIGURES = ("effect", "effect_se", "chi_square", "df", "p", "p_adjusted")
_RIVAL, _BIASED = "strong participants prefer option", "biased against the group"


@dataclass(frozen=True, slots=True)
class Analysis:
    tables: dict[str, list[AnalysisRow]]
    """The rows of each of the TABLES."""
    warnings: tuple[Finding, ...]
    items: tuple[ScoredItem, ...] = ()
    """One for each row of the table `items`."""
    model: IrtModel | None = None
    """The model that was fitted; None where a stored calibration was used."""

    def calibration(self) -> Calibration:
        """The parameters of the items that had enough responses, to score other people by."""
        rows = zip(self.items, self.tables["items"], strict=True)
        items = [
            _calibrated(item, row)
            for item, row in rows
            if row["responses"] >= ENOUGH and row["irt_b"] is not None
        ]
        if not (self.model and items):
            message = f"a calibration needs {ENOUGH} responses to each item, and 3 from each person"
            raise codes.TOO_FEW_ITEMS.error(message, fix="collect more responses")
        people = len(self.tables["participants"])
        return Calibration(
            format="calibration/1", model=self.model, participants=people, items=items
        )


def analyse(
    paths: Paths,
    scoring: Paths = (),
    *,
    irt: IrtModel | None = None,
    calibration: Calibration | StrPath | None = None,
    **reading: Any,
) -> Analysis:
    """Analyses the data files under `paths`, which are read as by `read_responses`.

    It fits the model `irt`, by default `2pl`, or else scores people by a stored `calibration`.
    That has a key of its own, which is used where no other is given.
    """
    if irt and irt not in get_args(IrtModel):
        raise INVALID_VALUE.error(f"the IRT models are {', '.join(get_args(IrtModel))}, not {irt}")
    if calibration is None:
        return analyse_responses(read_responses(paths, scoring, **reading), irt or "2pl")
    stored = as_calibration(calibration)
    if irt and irt != stored.model:
        raise INVALID_VALUE.error(f"the calibration is not one of `{irt}`", fix="leave out --irt")
    key = (each.scored for each in stored.items)
    return analyse_responses(read_responses(paths, scoring, fallback=key, **reading), stored)


def analyse_responses(responses: Responses, irt: IrtModel | Calibration = "2pl") -> Analysis:
    by_person = _by(lambda each: each.participant, responses.counted)
    by_item = _by(lambda each: each.item, responses.counted)
    people = {name: index for index, name in enumerate(sorted(by_person))}
    groups = [by_person[name][0].group for name in people]
    items, right = responses.items, _right(responses, people)
    rest = _rest_scores(right)
    warnings = list(responses.warnings)
    model = None if isinstance(irt, Calibration) else irt
    parameters = (
        _stored(irt, items, warnings)
        if isinstance(irt, Calibration)
        else _fitted(right, items, irt, warnings)
    )
    tables: dict[str, list[AnalysisRow]] = {name: [] for name in TABLES} | _groups(responses)
    guessing = np.array([each.get("c", 0) for each in parameters], float)
    tables["dif"] = _dif(right, items, groups, guessing, warnings) if any(groups) else []
    biased = {index: row for index, row in enumerate(tables["dif"]) if row["flagged"]}
    for index, item in enumerate(items):
        own = by_item[item]
        others = rest[[people[each.participant] for each in own], index]
        row, options = _item(item, own, others)
        row |= {f"irt_{name}": parameters[index].get(name) for name in _PARAMETERS}
        bias = [f"{_BIASED} {biased[index]['against']}"] if index in biased else []
        tables["items"].append(row | {"flags": (*_flags(item, row, options), *bias)})
        tables["options"] += options
    abilities = [dict.fromkeys(ABILITY_COLUMNS) for _ in people]
    if used := [index for index, each in enumerate(parameters) if each]:
        curves = Curves(*np.array([[parameters[i][name] for i in used] for name in "abc"], float))
        abilities, tables["scores"] = scores(curves, right[:, used])
        for index, bands in zip(used, observed_curves(curves, right[:, used], ENOUGH), strict=True):
            tables["curves"] += ({"item": items[index].name} | band for band in bands)
    tables["participants"] = [
        {"participant": name, "group": group, **_tally(by_person[name]), **ability}
        for name, group, ability in zip(people, groups, abilities, strict=True)
    ]
    tables["test"] = [_test(responses, right, abilities)]
    if model and (few := sum(row["responses"] < ENOUGH for row in tables["items"])):
        message = f"{few:,} items have fewer than {ENOUGH} responses: they are not judged or stored"
        warnings.append(codes.TOO_FEW_RESPONSES.finding(message))
    return Analysis(tables, tuple(warnings), items, model)


def _by(key: Callable[[Response], K], responses: Iterable[Response]) -> dict[K, list[Response]]:
    groups: dict[K, list[Response]] = defaultdict(list)
    for each in responses:
        groups[key(each)].append(each)
    return groups


def _right(responses: Responses, people: dict[str, int]) -> Marks:
    items = {item: index for index, item in enumerate(responses.items)}
    if len(items) > MAX_ITEMS or len(people) * len(items) > MAX_CELLS:
        limits = f"{MAX_ITEMS:,} items, or {MAX_CELLS:,} participants times items"
        raise LIMIT_EXCEEDED.error(f"the analysis is past the limit of {limits}")
    right = np.full((len(people), len(items)), UNSEEN, np.int8)
    for each in responses.counted:
        right[people[each.participant], items[each.item]] = each.is_right
    return right


def _rest_scores(right: Marks) -> Floats:
    """For each response, how much better than others its participant did on their other items.

    A plain total would favour whoever drew easy items. Where all see all, the two are equivalent.
    """
    seen = right != UNSEEN
    excess = np.where(seen, right - np.mean(right, axis=0, where=seen), 0)
    others = seen.sum(axis=1, keepdims=True) - 1
    rest = excess.sum(axis=1, keepdims=True) - excess
    scores: Floats = np.divide(rest, others, out=np.full(rest.shape, np.nan), where=others > 0)
    return scores


def _fitted(
    right: Marks, items: Sequence[ScoredItem], model: IrtModel, warnings: list[Finding]
) -> list[AnalysisRow]:
    """The _PARAMETERS of each item; empty where it has none."""
    if ((right != UNSEEN).sum(axis=1) >= 3).sum() < ENOUGH:
        message = f"IRT needs {ENOUGH} participants with at least 3 items each, and was left out"
        fix = "to score a few people, give --calibration"
        warnings.append(codes.TOO_FEW_RESPONSES.finding(message, fix=fix))
        return [{} for _ in items]
    fit = fit_irt(right, np.array(list(map(_chance, items))), model)
    if not fit.converged:
        warnings.append(codes.UNSETTLED_FIT.finding("the IRT estimates did not converge"))
    rows = zip(fit.curves.a, fit.a_se, fit.curves.b, fit.b_se, fit.curves.c, strict=True)
    return [dict(zip(_PARAMETERS, map(_number, row), strict=True)) for row in rows]


def _stored(
    calibration: Calibration, items: Sequence[ScoredItem], warnings: list[Finding]
) -> list[AnalysisRow]:
    found, left_out = calibration.find(items)
    if not any(found):
        message, fix = "the calibration has none of the items", "give the one made for this test"
        raise RavenspecError(*left_out, codes.TOO_FEW_ITEMS.finding(message, fix=fix))
    warnings += left_out
    if suspects := [each.name for each in found if each and each.suspect]:
        message = f"the abilities rest in part on items marked `suspect`: {first_of(suspects)}"
        fix = "to score without one, delete it from the calibration"
        warnings.append(codes.SUSPECT_ITEM.finding(message, fix=fix))
    return [each.model_dump(include=set(_PARAMETERS)) if each else {} for each in found]


def _calibrated(item: ScoredItem, row: AnalysisRow) -> CalibratedItem:
    doubts = (flag for flag in row["flags"] if flag.startswith((_RIVAL, _BIASED)))
    return CalibratedItem(
        name=item.name,
        item_id=content_id(item),
        options=item.options,
        answer=item.answer or None,
        answer_text=item.answer_text,
        ordered=item.ordered,
        match_case=item.match_case,
        responses=row["responses"],
        suspect="; ".join(doubts) or None,
        **{name: row[f"irt_{name}"] for name in _PARAMETERS},
    )


def _dif(
    right: Marks,
    items: Sequence[ScoredItem],
    groups: Sequence[str],
    guessing: Floats,
    warnings: list[Finding],
) -> list[AnalysisRow]:
    """A row for each item, with no verdict where it could not be tested."""
    names, members, sizes = np.unique(groups, return_inverse=True, return_counts=True)
    kept = ((sizes >= ENOUGH) & (names != ""))[members]
    found = find_dif(right[kept], members[kept], guessing, ENOUGH)
    gaps = []
    if untested := [item.name for index, item in enumerate(items) if index not in found]:
        gaps.append(
            f"a test of bias needs {FEWEST_ANCHORS + 1} items that some get wrong, each with "
            f"{ENOUGH} responses from two groups, and was not made for {first_of(untested)}"
        )
    if found and (others := int((~kept).sum())):
        gaps.append(f"the tests of bias left out {others:,} people in no group of {ENOUGH} or more")
    warnings += map(codes.TOO_FEW_RESPONSES.finding, gaps)
    return [
        {"name": item.name} | _bias(found.get(index), names.tolist())
        for index, item in enumerate(items)
    ]


def _bias(test: Dif | None, groups: Sequence[str]) -> AnalysisRow:
    verdict = dict.fromkeys(("flagged", "size", "favours", "against"))
    if test:
        values = test.flagged, test.size, groups[test.favours], groups[test.against]
        verdict = dict(zip(verdict, values, strict=True))
    figures = {name: test and getattr(test, name) for name in _DIF_FIGURES}
    return verdict | figures | {"effect_se": test and _number(test.effect_se)}


def _chance(item: ScoredItem) -> float:
    return 1 / item.options if item.options else 0


def _tally(responses: Sequence[Response]) -> AnalysisRow:
    times = [each.rt for each in responses if each.rt]
    return {
        "responses": len(responses),
        "proportion_correct": sum(each.is_right for each in responses) / len(responses),
        "timed_out": sum(each.timed_out for each in responses),
        "median_rt": round(median(times)) if times else None,
    }


def _item(
    item: ScoredItem, responses: Sequence[Response], rest: Floats
) -> tuple[AnalysisRow, list[AnalysisRow]]:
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


def _point_biserial(chose: NDArray[np.bool_], rest: Floats) -> AnalysisRow:
    """`p` is the chance of so positive a correlation, were there none."""
    from scipy.stats import pearsonr

    if len(rest) < 4 or chose.all() or not chose.any() or np.ptp(rest) < 1e-9:
        return dict.fromkeys(("r", "r_low", "r_high", "p"))
    result = pearsonr(chose.astype(float), rest)
    low, high = result.confidence_interval()
    p = result.pvalue / 2 if result.statistic > 0 else 1 - result.pvalue / 2
    return {"r": float(result.statistic), "r_low": float(low), "r_high": float(high), "p": float(p)}


def _flags(item: ScoredItem, row: AnalysisRow, options: Sequence[AnalysisRow]) -> Iterator[str]:
    if row["responses"] < ENOUGH:
        return
    key = options[item.answer - 1] if options else {}
    for each in options:
        is_stronger = each["p"] is not None and each["p"] < SIGNIFICANCE and each is not key
        if is_stronger and (key["rest_score"] is None or each["rest_score"] > key["rest_score"]):
            yield f"{_RIVAL} {each['option']}"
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


def _test(responses: Responses, right: Marks, people: Sequence[AnalysisRow]) -> AnalysisRow:
    scored = [(row["ability"], row["ability_se"]) for row in people if row["ability"] is not None]
    reliability = None
    if len(scored) >= ENOUGH:
        abilities, errors = np.array(scored).T
        spread = abilities.var(ddof=1)
        reliability = float(spread / (spread + np.mean(errors**2)))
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
        "irt_reliability": reliability,
    }


def _groups(responses: Responses) -> dict[str, list[AnalysisRow]]:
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
