"""Which item each row of a table of norms is about."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import PureWindowsPath
from typing import Protocol

from ravenspec.datasets.readers.keys import plain_name
from ravenspec.findings import RavenspecError
from ravenspec.findings.codes import specs as codes
from ravenspec.findings.codes.people import FOREIGN_NORMS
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
    """A row's folder counts only where a name alone does not tell the items, or the rows, apart."""
    named: dict[str, list[Named]] = defaultdict(list)
    for item in items:
        named[plain_name(item.name)].append(item)
    folders: dict[str, set[str]] = defaultdict(set)
    for row in norms:
        folders[plain_name(row.name)].add(_folder(row.name))
    for row in norms:
        found, folder = named[plain_name(row.name)], _folder(row.name)
        if folder and (exact := [item for item in found if item.name == row.name]):
            found = exact
        elif folder and (found[1:] or len(folders[plain_name(row.name)]) > 1):
            found = [item for item in found if folder in map(_folder, (item.path or "", item.name))]
        if found[1:]:
            rivals = f"`{found[0].name}` or `{found[1].name}`"
            raise codes.AMBIGUOUS_ROWS.error(
                f"the norms for `{row.name}` could be those of {rivals}"
            )
        yield row, found[0] if found else None


def _folder(path: str) -> str:
    return PureWindowsPath(path).parent.name.casefold()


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
