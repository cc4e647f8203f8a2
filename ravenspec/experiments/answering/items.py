"""The items that a spec, or a call of `score`, is about."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ravenspec.datasets import read_items
from ravenspec.datasets.audit.running import outcomes
from ravenspec.datasets.index import ItemPlace
from ravenspec.datasets.readers.walk import Walk, sound_items
from ravenspec.experiments.answering.answered import structure_kind
from ravenspec.experiments.answering.settings import GeneratedFamily, ItemSettings
from ravenspec.experiments.answering.tags import TagSelection
from ravenspec.experiments.specs.task import Context
from ravenspec.findings import Finding, StrPath
from ravenspec.findings.codes import specs as codes
from ravenspec.items.families.loading import load_family
from ravenspec.items.generator import Series
from ravenspec.items.item import MatrixItem
from ravenspec.items.structure import structures_named
from ravenspec.items.variants import without_options
from ravenspec.parallel import Workers

DATASET = "dataset"
"""The tag that says which of the paths an item came from."""


@dataclass(slots=True)
class Sieve:
    """Passes the selected items on, and keeps what must be said of the rest."""

    selection: TagSelection
    warnings: list[Finding] = field(default_factory=list)
    left_out: list[ItemPlace] = field(default_factory=list)

    def over(self, stream: Iterable[MatrixItem | Finding]) -> Iterator[MatrixItem]:
        """Ends in an error, once all are read, if any could not be."""
        for item in sound_items(stream, self.warnings):
            if self.selection.admits(item.tags):
                yield item
            else:
                self.left_out.append((item.name, item.path))
        self.selection.require_met()


def read_sets(paths: Sequence[Path], key: StrPath | None) -> Iterator[MatrixItem | Finding]:
    uses = Counter(path.name for path in paths)
    for path in paths:
        whole = path.resolve()
        name = f"{whole.parent.name}/{whole.name}" if uses[path.name] > 1 else path.name
        found = None
        for found in read_items(path, key=key):
            yield found if isinstance(found, Finding) else tagged(found, name or whole.name)
        if found is None:
            yield codes.NOTHING_TO_CHECK.finding("no matrix item is here", path)


def tagged(item: MatrixItem, dataset: str) -> MatrixItem:
    coded = (
        {"structure": code, "relations": structure_kind(code)} if (code := item.structure) else {}
    )
    return replace(item, tags={DATASET: dataset, **coded, **item.tags})


def as_free_responses(
    items: Iterable[MatrixItem], left_out: list[ItemPlace]
) -> Iterator[MatrixItem]:
    """Those that cannot do without their options go to `left_out`."""
    for item in items:
        if free := without_options(item):
            yield free
        else:
            left_out.append((item.name, item.path))


def selected_items(
    settings: ItemSettings,
    context: Context,
    warnings: list[Finding],
    left_out: list[ItemPlace] | None = None,
) -> Iterator[MatrixItem]:
    """Those of a spec, under their own names. The lists are filled as the items are read."""
    sieve = Sieve(TagSelection(settings.selected), warnings, [] if left_out is None else left_out)
    with context.about(("settings", "select")):
        yield from sieve.over(_all_items(settings, context))
    fix = "name the splits that you mean, as in `select: {split: test}`"
    warnings += sieve.selection.pooling(fix)


def audit_items(settings: ItemSettings, context: Context) -> Iterator[Finding]:
    if context.thorough:
        yield from _errors(settings, context)
        return
    selection = TagSelection(settings.selected)
    for found in _read(settings, context):
        if isinstance(found, Finding):
            yield found
        else:
            selection.admits(found.tags)
    if settings.generate:
        _series(settings.generate, context)
    else:
        with context.about(("settings", "select")):
            selection.require_met()


def _errors(settings: ItemSettings, context: Context) -> Iterator[Finding]:
    """Those that `validate` finds in the selected items."""
    walk = Walk(context.path(settings.key) if settings.key else None)
    faulty = {
        (each.facts.name, each.facts.path): errors
        for each in outcomes(walk.over(map(context.path, settings.items)), Workers(1), None)
        if each.facts and (errors := [at for at in each.findings if at.severity == "error"])
    }
    places: Iterable[ItemPlace] = faulty
    if faulty and settings.select:
        places = ((item.name, item.path) for item in selected_items(settings, context, []))
    for name, path in places:
        yield from faulty.get((name, str(path)), ())


def _all_items(settings: ItemSettings, context: Context) -> Iterator[MatrixItem | Finding]:
    wanted = settings.generate
    series = wanted and _series(wanted, context)
    yield from _read(settings, context)
    if wanted and series:
        yield from (tagged(series.item(number), "generated") for number in range(wanted.count))


def _read(settings: ItemSettings, context: Context) -> Iterator[MatrixItem | Finding]:
    key = context.path(settings.key) if settings.key else None
    return read_sets(list(map(context.path, settings.items)), key)


def _series(wanted: GeneratedFamily, context: Context) -> Series:
    with context.about(wanted.family):
        family = load_family(context.name_or_path(wanted.family))
    for code in (wanted.structures or ()) if family.document.coded else ():
        with context.about(code):
            structures_named(code)
    with context.about(wanted.family):
        design = wanted.structures, wanted.options, wanted.splits, wanted.hold_out
        return Series(family, wanted.seed, *design)
