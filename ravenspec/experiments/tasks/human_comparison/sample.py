"""The items of a spec that people have answered, with what they did."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from operator import itemgetter

import numpy as np

from ravenspec.datasets.index import ItemPlace, told_apart
from ravenspec.datasets.scoring import ScoredItem, item_id, read_scoring
from ravenspec.experiments.answering.items import as_free_responses, selected_items
from ravenspec.experiments.answering.norms import ITEM, Paired, paired_with
from ravenspec.experiments.answering.tags import UNTAGGED, groups, values_of
from ravenspec.experiments.specs.task import Context
from ravenspec.experiments.tasks.human_comparison.settings import ResponseFiles, SampleSettings
from ravenspec.files.tables import plain_heading
from ravenspec.findings import Finding, RavenspecError, first_of
from ravenspec.findings.codes import psychometrics as codes
from ravenspec.findings.codes import specs as spec_codes
from ravenspec.findings.codes.files import INVALID_VALUE
from ravenspec.items.item import MatrixItem
from ravenspec.psychometrics.comparison import Folds, folds_by, relations_design, tag_design
from ravenspec.psychometrics.counting import count_norms
from ravenspec.psychometrics.layout import DataLayout
from ravenspec.psychometrics.norms import NormedItem
from ravenspec.psychometrics.observations import Floats, Observed
from ravenspec.psychometrics.respondents import key_of
from ravenspec.psychometrics.responses import responses_to

_FEWEST_ITEMS = 3


@dataclass(frozen=True, slots=True)
class Sample:
    """In the order of the items' names, so that the order of the files makes no difference."""

    items: list[MatrixItem]
    norms: list[NormedItem]
    """Its rows: one for each item, or for each of `groups`."""
    groups: list[list[int]] | None
    """Where a row of the norms is about several items, their indices."""
    folds: Folds
    design: Floats
    """What the baseline knows of each row."""
    left_out: list[ItemPlace]

    @property
    def keys(self) -> list[tuple[int, int]]:
        """For each row, which of how many outcomes is right."""
        return [(1, 2)] * len(self.norms) if self.groups else list(map(key_of, self.items))

    @property
    def observed(self) -> Observed:
        return Observed.of(self.norms, self.keys)

    def only(self, indices: Sequence[int]) -> "Sample":
        """With these items, and the rows that are about any of them."""
        anew, rows, groups = {old: new for new, old in enumerate(indices)}, list(indices), None
        if self.groups:
            groups = [[anew[n] for n in group if n in anew] for group in self.groups]
            rows, groups = [n for n, each in enumerate(groups) if each], list(filter(None, groups))
        items, norms = [self.items[n] for n in indices], [self.norms[n] for n in rows]
        return Sample(items, norms, groups, self.folds[rows], self.design[rows], self.left_out)

    @property
    def is_enough(self) -> bool:
        return len(self.norms) >= _FEWEST_ITEMS and len(set(self.folds)) > 1


def read_sample(settings: SampleSettings, context: Context, warnings: list[Finding]) -> Sample:
    left_out: list[ItemPlace] = []
    selected = selected_items(settings, context, warnings, left_out)
    every = told_apart(list(as_free_responses(selected, left_out) if settings.free else selected))
    every.sort(key=lambda item: item.name)
    keyed = [item for item in every if item.has_key]
    read = _norms(settings, context, keyed, left_out, warnings)
    by = settings.norms.by if settings.norms else ITEM
    rows = [(row, [keyed[at] for at in own]) for row, own in _paired(keyed, read, by, context)]
    paired = {item.name for _, own in rows for item in own}
    items = [item for item in keyed if item.name in paired]
    if others := [item for item in every if item.name not in paired]:
        names = first_of([item.name for item in others])
        warnings.append(codes.UNPAIRED_ITEM.finding(f"no answer or no responses: {names}"))
    if changed := [
        own[0].name for row, own in rows if row.item_id and row.item_id != item_id(own[0].puzzle)
    ]:
        message = f"people saw other cells than those of {first_of(changed)}"
        warnings.append(codes.CHANGED_ITEM.finding(message))
    firsts, validation = [own[0] for _, own in rows], settings.cross_validation
    labels = _tag(firsts, validation.by, context) if validation.by else [i.name for i in firsts]
    index = {item.name: n for n, item in enumerate(items)}
    sample = Sample(
        items,
        [row for row, _ in rows],
        [[index[item.name] for item in own] for _, own in rows] if by != ITEM else None,
        folds_by(labels, validation.folds),
        _design(firsts, [row for row, _ in rows], settings, context),
        [*left_out, *((item.name, item.path) for item in others)],
    )
    if not sample.is_enough:
        message = f"it takes {_FEWEST_ITEMS} items with responses, in at least 2 folds"
        raise RavenspecError(spec_codes.NOTHING_TO_CHECK.finding(message), *warnings)
    return sample


def _norms(
    settings: SampleSettings,
    context: Context,
    items: Sequence[MatrixItem],
    left_out: Sequence[ItemPlace],
    warnings: list[Finding],
) -> list[NormedItem]:
    if settings.responses:
        return _counted(settings.responses, context, items, left_out, warnings)
    if table := settings.norms:
        return table.read(context, *map(plain_heading, table.baseline))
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
    left_out: Sequence[ItemPlace],
    warnings: list[Finding],
) -> list[NormedItem]:
    scoring = read_scoring(map(context.path, files.scoring))
    responses = responses_to(
        scoring.values() or map(ScoredItem.of, items),
        list(map(context.path, files.data)),
        DataLayout(**files.model_dump(exclude={"data", "scoring"})),
        unwanted=() if scoring else [name for name, _ in left_out],
    )
    warnings += responses.warnings
    return count_norms(responses)


def _paired(
    items: Sequence[MatrixItem], norms: Sequence[NormedItem], by: str, context: Context
) -> Paired:
    """The rows that are about some item."""
    if by != ITEM:
        _tag(items, by, context)
        norms = sorted(norms, key=lambda row: (row.name, row.proportion_correct))
        # Options differ from one item of a group to another, so only right and wrong are kept.
        norms = [replace(row, chose=(), item_id=None) for row in norms]
        return [(row, own) for row, own in paired_with(items, norms, by) if own]
    paired = sorted((pair for pair in paired_with(items, norms) if pair[1]), key=itemgetter(1))
    counts = Counter(row.name for row, _ in paired)
    for row, (at,) in paired:
        if (count := counts[row.name]) > 1:
            raise spec_codes.AMBIGUOUS_ROWS.error(f"the norms have {count} rows for `{row.name}`")
        if row.chose and len(row.chose) != (options := len(items[at].puzzle.options)):
            message = f"the norms give `{row.name}` {len(row.chose)} options, not {options}"
            raise codes.FOREIGN_NORMS.error(message)
    return paired


def _tag(items: Sequence[MatrixItem], tag: str, context: Context) -> list[str]:
    with context.about(tag):
        if untagged := groups([item.tags for item in items], [tag]).get((tag, UNTAGGED)):
            names = first_of([items[index].name for index in untagged])
            raise INVALID_VALUE.error(f"the tag `{tag}` is missing from {names}")
    return ["|".join(sorted(values_of(item.tags, tag))).casefold() for item in items]


def _design(
    items: Sequence[MatrixItem],
    rows: Sequence[NormedItem],
    settings: SampleSettings,
    context: Context,
) -> Floats:
    columns = [_tag(items, tag, context) for tag in settings.baseline]
    for heading in map(plain_heading, settings.norms.baseline if settings.norms else ()):
        columns.append([row.cells.get(heading, "") for row in rows])
    if columns and items:
        return np.hstack(list(map(tag_design, columns)))
    structures = [item.structure for item in items if item.structure]
    is_coded = items and len(structures) == len(items)
    return relations_design(structures) if is_coded else np.empty((len(items), 0))
