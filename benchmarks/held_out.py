"""The third of each outside set that is held out while models are designed."""

from collections.abc import Mapping

# Each set's folder, and the tag whose values are held out whole; with none, single items are.
SETS = {
    "omib": ("omib/items", None),
    "omib-options": ("omib/with-options", None),
    "digit-matrices": ("digit-matrices/items", "type"),
    "letter-strings": ("letter-strings/items", None),
    "imak": ("imak/items", "rules"),
    "original": ("original/matrices", None),
    "cvr": ("cvr/items", "rule"),
    "svrt": ("svrt/items", "problem"),
    "bongard": ("bongard/items", "problem"),
}


def held_out(tags: Mapping[str, Mapping[str, object]], by: str | None) -> set[str]:
    """The names of the held-out items, given every item's tags by its name."""
    units = {name: str(each[by]) if by else name for name, each in tags.items()}
    third = set(sorted(set(units.values()))[2::3])
    return {name for name, unit in units.items() if unit in third}
