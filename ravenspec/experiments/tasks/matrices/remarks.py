"""What a result shows of the answers beside its tables, in memory that does not grow with them."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field

from ravenspec.experiments.answering.answered import AnsweredItem, structure_kind
from ravenspec.experiments.answering.tags import values_of
from ravenspec.experiments.specs.task import Exhibit
from ravenspec.findings import Finding
from ravenspec.findings.codes import specs as codes
from ravenspec.models.solving import Answer

MAX_EXHIBITED = 500
"""Of the items that some model misses, and as many again of the others."""
MAX_OF_A_GROUP = 12
"""Kept beyond those, of each model's misses in each group, so that any failure can be drawn."""


@dataclass(slots=True)
class Remarks:
    exhibiting: bool
    by: Sequence[str] = ()
    _kept: list[tuple[int, Answer]] = field(default_factory=list)
    _seen: Counter[Hashable] = field(default_factory=Counter)
    _refused: dict[tuple[str, str], list[str]] = field(default_factory=dict)
    _untrained: dict[Finding, None] = field(default_factory=dict)

    def add(self, index: int, answers: Sequence[Answer]) -> None:
        """The answers of each model to the item with this index."""
        if self.exhibiting and answers and self._has_room_for(answers):
            self._kept += ((index, each) for each in answers)
        for each in answers:
            if each.refusal:
                self._refused.setdefault((each.model, each.refusal), []).append(each.item.name)
            if each.warning:
                self._untrained[each.warning] = None

    def _has_room_for(self, answers: Sequence[Answer]) -> bool:
        item, missed = answers[0].item, any(each.missed for each in answers)
        groups = [(tag, value) for tag in self.by for value in values_of(item.tags, tag)]
        groups.append(("", structure_kind(item.structure)))
        misses = [(each.model, group) for each in answers if each.missed for group in groups]
        self._seen.update([missed, *misses])
        is_rare = any(self._seen[each] <= MAX_OF_A_GROUP for each in misses)
        # A tag with a value for every item would otherwise keep them all.
        self._seen["rare"] += is_rare
        is_rare &= self._seen["rare"] <= 2 * MAX_EXHIBITED
        return is_rare or self._seen[missed] <= MAX_EXHIBITED

    def exhibits(self, trials: Sequence[AnsweredItem]) -> list[Exhibit]:
        """Under the names that the tables give the items."""
        return [
            Exhibit(name := trials[index].name, each, {"item": name, "model": each.model})
            for index, each in self._kept
        ]

    def warnings(self) -> Iterator[Finding]:
        for (model, reason), (first, *rest) in self._refused.items():
            more = f" and {len(rest):,} more" if rest else ""
            yield codes.ITEM_REFUSED.finding(f"`{model}` cannot take `{first}`{more}: {reason}")
        yield from self._untrained
