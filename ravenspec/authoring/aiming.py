"""Generating items of a wanted difficulty, as the model `people` predicts it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from ravenspec.findings.codes.families import CANNOT_GENERATE
from ravenspec.items.generator import ItemCheck, Series, item_name
from ravenspec.items.item import MatrixItem
from ravenspec.models.people.solver import predicted_difficulty

MARGIN = 0.05

_SAMPLE = 150
_ENOUGH = 2
_MOST_DRAFTS = 3000


def require_reachable(series: Series, difficulty: float) -> None:
    """Refuses a difficulty that hardly any of the series' items have."""
    if not 0 <= difficulty <= 1:
        raise CANNOT_GENERATE.error("a difficulty is a share of people, from 0 to 1")
    found: list[float] = []
    for _, predicted in _drafts(series, 0, _SAMPLE):
        found.append(predicted)
        if sum(abs(each - difficulty) <= MARGIN for each in found) == _ENOUGH:
            return
    if not found:
        raise CANNOT_GENERATE.error("the model `people` makes no prediction for these items")
    message = (
        f"too few items have a predicted difficulty near {difficulty:g}: "
        f"a sample of {_SAMPLE} ran from {min(found):.2f} to {max(found):.2f}"
    )
    raise CANNOT_GENERATE.error(message, fix="aim nearer the middle, or use other codes or layouts")


def aimed_item(
    series: Series, number: int, difficulty: float, check: ItemCheck | None
) -> MatrixItem:
    for item, found in _drafts(series, number, _MOST_DRAFTS):
        if abs(found - difficulty) <= MARGIN and not (
            series.fault(item) or (check and check(item))
        ):
            return replace(item, tags={**item.tags, "predicted_difficulty": f"{found:.2f}"})
    message = f"none of {_MOST_DRAFTS} drafts of {item_name(number)} was sound and that difficult"
    raise CANNOT_GENERATE.error(message)


def _drafts(series: Series, number: int, most: int) -> Iterator[tuple[MatrixItem, float]]:
    """Those for which there is a prediction, each with it."""
    for item in islice(series.drafts(number, roaming=True), most):
        try:
            found = predicted_difficulty(item)
        except ValueError:
            continue
        yield item, found
