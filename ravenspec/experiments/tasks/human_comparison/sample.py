"""The items of a spec that people have answered, with what they did."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ravenspec.datasets.index import Place, told_apart
from ravenspec.datasets.scoring import ScoredItem, item_id, read_scoring
from ravenspec.experiments.answering.items import selected_items
from ravenspec.experiments.answering.tags import UNTAGGED, groups, values_of
from ravenspec.experiments.specs.task import Context
from ravenspec.experiments.tasks.human_comparison.settings import (
    HumanComparisonSettings,
    ResponseFiles,
)
from ravenspec.findings import Finding, RavenspecError, first_of
from ravenspec.findings.codes import psychometrics as codes
from ravenspec.findings.codes import specs as spec_codes
from ravenspec.findings.codes.files import INVALID_VALUE
from ravenspec.items.item import MatrixItem
from ravenspec.psychometrics.comparison import Folds, folds_by, relations_design, tag_design
from ravenspec.psychometrics.counting import count_norms
from ravenspec.psychometrics.layout import Layout
from ravenspec.psychometrics.norms import NormedItem, read_norms
from ravenspec.psychometrics.observations import Floats, Observed
from ravenspec.psychometrics.pairing import paired_with
from ravenspec.psychometrics.responses import responses_to

_FEWEST_ITEMS = 3


@dataclass(frozen=True, slots=True)
class Sample:
    """In the order of the items' names, so that the order of the files makes no difference."""

    items: list[MatrixItem]
    norms: list[NormedItem]
    folds: Folds
    design: Floats
    """What the baseline knows of each item."""
    left_out: list[Place]

    @property
    def observed(self) -> Observed:
        keys = [(item.answer or 0, len(item.puzzle.options)) for item in self.items]
        return Observed.of(self.norms, keys)

    def only(self, indices: Sequence[int]) -> "Sample":
        items, norms = [self.items[i] for i in indices], [self.norms[i] for i in indices]
        kept = list(indices)
        return Sample(items, norms, self.folds[kept], self.design[kept], self.left_out)

    @property
    def is_enough(self) -> bool:
        return len(self.items) >= _FEWEST_ITEMS and len(set(self.folds)) > 1


def read_sample(
    settings: HumanComparisonSettings, context: Context, warnings: list[Finding]
) -> Sample:
    left_out: list[Place] = []
    every = told_apart(list(selected_items(settings, context, warnings, left_out)))
    every.sort(key=lambda item: item.name)
    keyed = [item for item in every if item.answer]
    norms = _by_name(keyed, _norms(settings, context, keyed, left_out, warnings))
    items = [item for item in keyed if item.name in norms]
    if others := [item for item in every if item.name not in norms]:
        names = first_of([item.name for item in others])
        warnings.append(codes.UNPAIRED_ITEM.finding(f"no answer or no responses: {names}"))
    if changed := [i.name for i in items if norms[i.name].item_id not in (None, item_id(i.puzzle))]:
        message = f"people saw other cells than those of {first_of(changed)}"
        warnings.append(codes.CHANGED_ITEM.finding(message))
    validation = settings.cross_validation
    labels = _tag(items, validation.by, context) if validation.by else [i.name for i in items]
    sample = Sample(
        items,
        [norms[item.name] for item in items],
        folds_by(labels, validation.folds),
        _design(items, settings.baseline, context),
        [*left_out, *((item.name, item.path) for item in others)],
    )
    if not sample.is_enough:
        message = f"it takes {_FEWEST_ITEMS} items with responses, in at least 2 folds"
        raise RavenspecError(spec_codes.NOTHING_TO_CHECK.finding(message), *warnings)
    return sample


def _norms(
    settings: HumanComparisonSettings,
    context: Context,
    items: Sequence[MatrixItem],
    left_out: Sequence[Place],
    warnings: list[Finding],
) -> list[NormedItem]:
    if settings.responses:
        return _counted(settings.responses, context, items, left_out, warnings)
    if table := settings.norms:
        rows = read_norms(context.path(table.table))
        return [replace(row, participants=row.participants or table.participants) for row in rows]
    own = [
        NormedItem(item.name, None, None, item.norms.proportion_correct, item.norms.participants)
        for item in items
        if item.norms
    ]
    if not own:
        fix = "give the spec `responses` or `norms`"
        raise codes.NO_RESPONSES.error("the items have no norms of their own", fix=fix)
    return own


def _counted(
    files: ResponseFiles,
    context: Context,
    items: Sequence[MatrixItem],
    left_out: Sequence[Place],
    warnings: list[Finding],
) -> list[NormedItem]:
    scoring = read_scoring(map(context.path, files.scoring))
    responses = responses_to(
        scoring.values() or map(ScoredItem.of, items),
        list(map(context.path, files.data)),
        Layout(**files.model_dump(exclude={"data", "scoring"})),
        unwanted=() if scoring else [name for name, _ in left_out],
    )
    warnings += responses.warnings
    return count_norms(responses)


def _by_name(items: Sequence[MatrixItem], norms: Sequence[NormedItem]) -> dict[str, NormedItem]:
    paired = [row for row in paired_with(items, norms, "item") if row.name]
    for name, count in Counter(row.name for row in paired).items():
        if count > 1:
            raise spec_codes.AMBIGUOUS_ROWS.error(f"the norms have {count} rows for `{name}`")
    rows = {row.name: row for row in paired}
    for item in items:
        chose, options = rows[item.name].chose if item.name in rows else (), item.puzzle.options
        if chose and len(chose) != len(options):
            message = f"the norms give `{item.name}` {len(chose)} options, not {len(options)}"
            raise codes.FOREIGN_NORMS.error(message)
    return rows


def _tag(items: Sequence[MatrixItem], tag: str, context: Context) -> list[str]:
    with context.about(tag):
        if untagged := groups([item.tags for item in items], [tag]).get((tag, UNTAGGED)):
            names = first_of([items[index].name for index in untagged])
            raise INVALID_VALUE.error(f"the tag `{tag}` is missing from {names}")
    return ["|".join(sorted(values_of(item.tags, tag))).casefold() for item in items]


def _design(items: Sequence[MatrixItem], tags: Sequence[str], context: Context) -> Floats:
    if tags:
        return np.hstack([tag_design(_tag(items, tag, context)) for tag in tags])
    structures = [item.structure for item in items if item.structure]
    is_coded = items and len(structures) == len(items)
    return relations_design(structures) if is_coded else np.empty((len(items), 0))
