"""Which item each row of a table of norms is about."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Protocol

from ravenspec.datasets.index import ItemIndex
from ravenspec.findings import RavenspecError
from ravenspec.findings.codes import specs as codes
from ravenspec.findings.codes.psychometrics import FOREIGN_NORMS
from ravenspec.psychometrics.norms import NormedItem


class Named(Protocol):
    """An item, with or without its cells."""

    @property
    def name(self) -> str: ...
    @property
    def path(self) -> str | None: ...
    @property
    def answer(self) -> int | None: ...
    @property
    def structure(self) -> str | None: ...


def unit_of(of: Named | NormedItem, by: str) -> str | None:
    """What norms and items are paired by: `item` or `structure`."""
    return of.structure if by == "structure" else of.name


def paired_with(items: Sequence[Named], norms: Sequence[NormedItem], by: str) -> list[NormedItem]:
    """The rows of a table, under the names of their items. Some must belong to one."""
    if by == "item":
        norms = _consistent(list(_with_items(norms, items)))
    if not ({unit_of(each, by) for each in items} & {unit_of(each, by) for each in norms}) - {None}:
        what = "name" if by == "item" else "structure code"
        raise codes.EMPTY_SELECTION.error(f"no row of the norms has the {what} of any item")
    # Where a row was written is no part of its content.
    return [replace(row, place=(None, None)) for row in norms]


def _with_items(
    norms: Sequence[NormedItem], items: Sequence[Named]
) -> Iterator[tuple[NormedItem, Named | None]]:
    index = ItemIndex([(item.name, item.path) for item in items])
    found = [index.find(row.name) for row in norms]
    # Where rows for several folders lead to one item, those of its own folder are its own.
    own = [index.shared_folders(row.name, at) for row, at in zip(norms, found, strict=True)]
    best = dict(sorted(zip(found, own, strict=True), key=lambda pair: pair[1]))
    for row, at, shared in zip(norms, found, own, strict=True):
        yield row, None if at is None or shared < best[at] else items[at]


def _consistent(pairs: Sequence[tuple[NormedItem, Named | None]]) -> list[NormedItem]:
    """A table may list a name twice, for two items: the row that fits is then the item's."""
    clashes = [_clash(row, item) if item else None for row, item in pairs]
    fitted = {item.name for (_, item), no in zip(pairs, clashes, strict=True) if item and not no}
    rows, faults = [], []
    for (row, item), clash in zip(pairs, clashes, strict=True):
        rows.append(replace(row, name=item.name if item and not clash else ""))
        if item and clash and item.name not in fitted:
            faults.append((row, clash))
    if faults:
        (row, clash), more = faults[0], len(faults) - 1
        message = clash + f" (and {more:,} more rows contradict their items)" * bool(more)
        raise RavenspecError(FOREIGN_NORMS.finding(message, *row.place))
    return rows


def _clash(row: NormedItem, item: Named) -> str | None:
    for what, theirs, ours in (
        ("answer", row.answer, item.answer),
        ("structure", row.structure, item.structure),
    ):
        if theirs and ours and str(theirs).upper() != str(ours).upper():
            return f"the norms give `{row.name}` the {what} {theirs}, but the item's is {ours}"
    return None
