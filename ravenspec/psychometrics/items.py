"""The items that a data file may speak of."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import PureWindowsPath

from ravenspec.datasets.index import ItemIndex, plain_name
from ravenspec.datasets.scoring import ScoredItem
from ravenspec.files.tables import plain_heading
from ravenspec.psychometrics.cells import picture_paths, words_in
from ravenspec.psychometrics.layout import unprefixed


class Items:
    """Finds an item from a cell or from a heading."""

    def __init__(self, items: Iterable[ScoredItem], unwanted: Iterable[str] = ()) -> None:
        self.all = list(items)
        self.unwanted = set(map(plain_name, unwanted))
        # Pictures called 1.png or A.png lie in every item's folder, so name none.
        aliases = (
            (item.item_id, *(file for file in item.files if len(plain_name(file)) > 2))
            for item in self.all
        )
        self._index = ItemIndex([(item.name, None) for item in self.all], (), aliases)
        self._headings: dict[str, list[str]] = defaultdict(list)
        for item in self.all:
            for heading in {plain_heading(item.name), plain_heading(item.item_id)}:
                self._headings[heading].append(item.name)
        self.named = cache(self._named)

    def _named(self, text: str) -> list[ScoredItem]:
        """By its identifier, its name or its pictures. Several, where they do not tell which."""
        paths = [text] if self._index.candidates(text) else [*picture_paths(text), words_in(text)]
        found = [set(each) for path in paths if (each := self._at(path))]
        indices = (set.intersection(*found) or set.union(*found)) if found else set()
        return [self.all[index] for index in sorted(indices)]

    def _at(self, path: str) -> list[int]:
        found = self._index.candidates(path)
        if len(found) == 1:
            return found
        # An item may have a folder to itself.
        owners = self._index.candidates(PureWindowsPath(path).parent.name)
        return [index for index in found if index in owners] or found or owners

    def heading(self, heading: str) -> str | None:
        """What names the item of a column. R puts an X before a number, and a sheet adds `.png`."""
        own = unprefixed(heading)
        for spelling in (heading, own, re.sub(r"^x_(?=\d)|_(png|jpe?g)$", "", own)):
            if names := self._headings.get(spelling):
                return names[0] if len(set(names)) == 1 else heading
        return None
