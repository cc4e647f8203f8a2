"""Which items each row of a table of norms is about."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from operator import itemgetter

from ravenspec.datasets.index import ItemIndex
from ravenspec.experiments.answering.answered import AnsweredItem
from ravenspec.experiments.answering.tags import values_of
from ravenspec.findings import RavenspecError
from ravenspec.findings.codes import specs as codes
from ravenspec.findings.codes.psychometrics import FOREIGN_NORMS
from ravenspec.items.item import MatrixItem
from ravenspec.psychometrics.norms import NormedItem

ITEM, STRUCTURE = "item", "structure"

_Item = MatrixItem | AnsweredItem
Paired = list[tuple[NormedItem, list[int]]]
"""Each row, with the indices of the items that it is about."""


def items_named(items: Sequence[_Item], names: Sequence[str], by: str) -> list[list[int]]:
    """For each, the index of the item of that name, or of all with that value of the tag `by`."""
    if by != ITEM:
        alike, named = defaultdict(list), {name.casefold() for name in names}
        for at, item in enumerate(items):
            is_coded = by == STRUCTURE and item.structure
            values = [str(item.structure)] if is_coded else values_of(item.tags, by)
            values = list(map(str.casefold, values))
            # An item with several values belongs to the row for them all, or else to that of each.
            together = {"|".join(sorted(values))} & named
            for value in together or set(values):
                alike[value].append(at)
        return [alike[name.casefold()] for name in names]
    index = ItemIndex([(item.name, item.path) for item in items])
    found = [(own := index.find(name), index.shared_folders(name, own)) for name in names]
    # Where rows for several folders lead to one item, those of its own folder are its own.
    best = dict(sorted(found, key=itemgetter(1)))
    return [[] if at is None or shared < best[at] else [at] for at, shared in found]


def paired_with(items: Sequence[_Item], norms: Sequence[NormedItem], by: str = ITEM) -> Paired:
    """By `item`, each row takes its item's own name. Some must be about an item."""
    names = [(row.structure or "") if by == STRUCTURE else row.name for row in norms]
    paired = list(zip(norms, items_named(items, names, by), strict=True))
    paired = _consistent(paired, items) if by == ITEM else paired
    if not any(own for _, own in paired):
        what = {ITEM: "name", STRUCTURE: "structure code"}.get(by, f"`{by}`")
        raise codes.EMPTY_SELECTION.error(f"no row of the norms has the {what} of any item")
    # Where a row was written is no part of its content.
    return [(replace(row, place=(None, None)), own) for row, own in paired]


def _consistent(paired: Paired, items: Sequence[_Item]) -> Paired:
    """A table may list a name twice, for two items: the row that fits is then the item's."""
    judged = [(row, own, own and _clash(row, items[own[0]])) for row, own in paired]
    fitted = {own[0] for _, own, clash in judged if own and not clash}
    if faults := [(row, clash) for row, own, clash in judged if clash and own[0] not in fitted]:
        (row, clash), more = faults[0], len(faults) - 1
        message = str(clash) + f" (and {more:,} more rows contradict their items)" * bool(more)
        raise RavenspecError(FOREIGN_NORMS.finding(message, *row.place))
    kept = ((row, [] if clash else own) for row, own, clash in judged)
    return [(replace(row, name=items[own[0]].name if own else ""), own) for row, own in kept]


def _clash(row: NormedItem, item: _Item) -> str | None:
    for what, theirs, ours in (
        ("answer", row.answer, item.answer),
        ("structure", row.structure, item.structure),
    ):
        if theirs and ours and str(theirs).upper() != str(ours).upper():
            return f"the norms give `{row.name}` the {what} {theirs}, but the item's is {ours}"
    return None
