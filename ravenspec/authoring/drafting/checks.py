"""What a drafted item must pass before it is written."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from ravenspec.datasets.audit.item_audit import audit_item
from ravenspec.datasets.readers.entries import stamps
from ravenspec.datasets.readers.reading import LoadedItem
from ravenspec.files.documents import parse_source
from ravenspec.files.source import plain_key
from ravenspec.findings import RavenspecError
from ravenspec.findings.codes.authoring import NO_RULE_FOUND
from ravenspec.items.item import MatrixItem
from ravenspec.items.loading import item_from_source
from ravenspec.items.rule_check import RuleCheck, check_rules
from ravenspec.items.saving import format_item
from ravenspec.items.structure_rules import rules_of
from ravenspec.pictures.cells import Cell
from ravenspec.pictures.drawing import draw_cell
from ravenspec.pictures.figures import Figure, copies
from ravenspec.pictures.likeness import look_alike
from ravenspec.pictures.outlines import footprint
from ravenspec.rules.attributes import Attribute

_MOST_CORNERS = 8


def as_draft(item: MatrixItem) -> MatrixItem:
    """In declared figures, and without what held only of the item as it stood."""
    stale = plain_key("predicted_difficulty")
    tags = {key: value for key, value in item.tags.items() if plain_key(key) != stale}
    puzzle = item.puzzle.as_declared() or item.puzzle
    return replace(item, puzzle=puzzle, tags=tags, norms=None, checked_by_hand=False)


def rule_check(item: MatrixItem, options: Sequence[Cell]) -> RuleCheck:
    """Of these options in place of its own, with the rules that `validate` holds it to."""
    declared = item.rules or (rules_of(item.structure) if item.structure else ())
    check = check_rules(replace(item.puzzle, options=tuple(options)), declared)
    if check is None:
        message = f"`{item.name}` has no blank among declared figures or text"
        fix = "`perceive` writes an item of pixels as figures" if item.puzzle.has_blank else None
        raise NO_RULE_FOUND.error(message, item.path, fix=fix)
    if check.contradicted:
        message = f"the given cells of `{item.name}` break {check.contradicted[0]}"
        raise NO_RULE_FOUND.error(message, item.path, fix="mend the cells, or `rules`")
    return check


def as_written(item: MatrixItem) -> MatrixItem | None:
    """As its file will be read; None where a value has left the range that a file allows."""
    try:
        read = item_from_source(parse_source(format_item(item).encode(), "draft.yaml"))
    except RavenspecError:
        return None
    return replace(read, name=item.name, path=item.path)


def finding_codes(item: MatrixItem) -> set[str]:
    """Of all that `validate` says about it."""
    return {finding.code for finding in audit_item(LoadedItem(item, stamps()))[0]}


def any_alike(cells: Sequence[Cell]) -> bool:
    drawn = [draw_cell(cell) for cell in cells if not isinstance(cell, str)]
    return any(look_alike(*pair) for pair in combinations(drawn, 2))


def is_legible(attribute: Attribute, value: float) -> bool:
    """Polygons of many corners differ in their pixels, but hardly to the eye."""
    return attribute.entry.reads != "corners" or value <= _MOST_CORNERS


def is_inside(figure: Figure) -> bool:
    """Whether the cell holds all of it."""
    return all(-0.01 <= at <= 1.01 for f in copies(figure) for at in footprint(f).region.bounds)
