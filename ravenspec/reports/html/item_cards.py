"""All that an analysis says of each item, gathered beside the item."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from ravenspec.datasets.index import plain_name
from ravenspec.datasets.readers.walk import Paths, read_items
from ravenspec.datasets.scoring import item_id
from ravenspec.findings import StrPath
from ravenspec.items.item import MatrixItem
from ravenspec.psychometrics.analysis import Analysis
from ravenspec.psychometrics.calibration import content_id
from ravenspec.psychometrics.curves import Curves
from ravenspec.psychometrics.scores import AnalysisRow

_PLOTTED = np.linspace(-3, 3, 49, dtype=np.float64)


@dataclass(frozen=True, slots=True)
class ItemCard:
    row: AnalysisRow
    item: MatrixItem | None
    options: list[AnalysisRow]
    curve: list[tuple[float, float]]
    """Abilities, each with the model's chance of a right answer."""
    observed: list[AnalysisRow]
    dif: AnalysisRow | None

    @property
    def shares(self) -> dict[int, str]:
        return {each["option"]: f"{each['share']:.0%}" for each in self.options}


def item_cards(analysis: Analysis, paths: Paths, key: StrPath | None) -> list[ItemCard]:
    """Those with flags first, and then the least discriminating."""
    drawable: dict[str, list[MatrixItem]] = defaultdict(list)
    for item in read_items(paths, key=key):
        if isinstance(item, MatrixItem):
            for name in item_id(item.puzzle), plain_name(item.name):
                drawable[name].append(item)
    tables = analysis.tables
    rows: dict[tuple[str, str], list[AnalysisRow]] = defaultdict(list)
    for name in ("options", "curves"):
        for row in tables[name]:
            rows[name, row["item"]].append(row)
    cards = []
    for index, (scored, row) in enumerate(zip(analysis.items, tables["items"], strict=True)):
        found = drawable[content_id(scored) or plain_name(scored.name)]
        # Shares under other options, or a frame round another answer, would mislead.
        key_used = scored.options, scored.answer
        fits = [each for each in found if (len(each.puzzle.options), each.answer or 0) == key_used]
        options, observed = rows["options", scored.name], rows["curves", scored.name]
        dif = tables["dif"][index] if tables["dif"] else None
        drawn = fits[0] if len(fits) == 1 else None
        cards.append(ItemCard(row, drawn, options, _curve(row), observed, dif))
    return sorted(cards, key=lambda card: (not card.row["flags"], card.row["discrimination"] or 0))


def _curve(row: AnalysisRow) -> list[tuple[float, float]]:
    if row["irt_b"] is None:
        return []
    curve = Curves(*np.array([[row[f"irt_{letter}"]] for letter in "abc"], float))
    return list(zip(_PLOTTED.tolist(), curve.probabilities(_PLOTTED)[:, 0].tolist(), strict=True))
