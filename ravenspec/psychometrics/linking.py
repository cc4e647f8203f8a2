"""Two calibrations on one scale, by the items that they have in common."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ravenspec.findings import Finding, StrPath, first_of
from ravenspec.findings.codes import psychometrics as codes
from ravenspec.psychometrics.calibration import (
    CalibratedItem,
    Calibration,
    as_calibration,
    curves_of,
)

FEWEST_COMMON = 3
# A common item has drifted if its difficulty moved by this much, and by so many standard errors.
DRIFT, DRIFT_ERRORS = 0.5, 3

_Pair = tuple[CalibratedItem, CalibratedItem]
_RANGE, _POINTS = (-4.0, 4.0), 61


@dataclass(frozen=True, slots=True)
class Link:
    calibration: Calibration
    """The reference's items as they were, and then the other's own, on the reference's scale."""
    slope: float
    intercept: float
    """An ability on the other's scale, times `slope` plus `intercept`, is one on this scale."""
    common: list[dict[str, Any]]
    """A row for each common item."""
    warnings: tuple[Finding, ...]


def link(reference: Calibration | StrPath, other: Calibration | StrPath) -> Link:
    """By the method of Stocking and Lord (1983), without common items that have drifted."""
    old, new = as_calibration(reference), as_calibration(other)
    twins = list(zip(old.find(each.scored for each in new.items)[0], new.items, strict=True))
    common = [(twin, item) for twin, item in twins if twin]
    anchors = list(common)
    while len(anchors) >= FEWEST_COMMON:
        slope, intercept = _constants(anchors)
        drifts = [_drift(twin, _rescaled(item, slope, intercept)) for twin, item in anchors]
        if max(drifts) <= 1:
            break
        del anchors[drifts.index(max(drifts))]
    if len(anchors) < max(FEWEST_COMMON, len(common) / 2):
        agree = ", and too few of them agree" * (len(anchors) < len(common))
        message = f"linking needs {FEWEST_COMMON} common items; these have {len(common):,}{agree}"
        raise codes.TOO_FEW_ITEMS.error(message)
    rows = [
        {"name": twin.name, "b": twin.b, "b_linked": _rescaled(item, slope, intercept).b}
        | {"drifted": (twin, item) not in anchors}
        for twin, item in common
    ]
    warnings = []
    if drifted := [str(row["name"]) for row in rows if row["drifted"]]:
        message = f"their difficulty has changed, so the link is without them: {first_of(drifted)}"
        warnings.append(codes.DRIFTED_ITEM.finding(message))
    doubts = {twin.scored: item.suspect for twin, item in common if item.suspect}
    doubts |= {pair[0].scored: "its difficulty drifted" for pair in common if pair not in anchors}
    items = [
        *(i.model_copy(update={"suspect": i.suspect or doubts.get(i.scored)}) for i in old.items),
        *(_rescaled(item, slope, intercept) for twin, item in twins if not twin),
    ]
    model = old.model if old.model == new.model else None
    linked = old.model_copy(update={"items": items, "model": model})
    return Link(linked, slope, intercept, rows, tuple(warnings))


def _constants(anchors: Sequence[_Pair]) -> tuple[float, float]:
    import mirt

    old, new = (curves_of(side).as_mirt() for side in zip(*anchors, strict=True))
    each = list(range(len(anchors)))
    found = mirt.link(old, new, each, each, "stocking_lord", _RANGE, _POINTS, np.ones(_POINTS))
    return float(found.constants.A), float(found.constants.B)


def _rescaled(item: CalibratedItem, slope: float, intercept: float) -> CalibratedItem:
    return item.model_copy(
        update={
            "a": item.a / slope,
            "a_se": item.a_se and item.a_se / slope,
            "b": item.b * slope + intercept,
            "b_se": item.b_se and item.b_se * slope,
        }
    )


def _drift(old: CalibratedItem, new: CalibratedItem) -> float:
    """Above 1 where it has drifted."""
    error = float(np.hypot(old.b_se or 0, new.b_se or 0))
    return abs(old.b - new.b) / max(DRIFT, DRIFT_ERRORS * error)
