"""What a result shows of the answers beside its tables, in memory that does not grow with them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ravenspec.findings import Finding
from ravenspec.findings.codes import specs as codes
from ravenspec.models.solving import Answer
from ravenspec.specs.task import Exhibit

MAX_EXHIBITED = 500
"""Of the items that some model misses, and as many again of the others."""


@dataclass(slots=True)
class Remarks:
    exhibiting: bool
    exhibits: list[Exhibit] = field(default_factory=list)
    _seen: Counter[bool] = field(default_factory=Counter)
    _refused: dict[tuple[str, str], list[str]] = field(default_factory=dict)
    _untrained: dict[Finding, None] = field(default_factory=dict)

    def add(self, answers: Sequence[Answer]) -> None:
        """The answers of each model to one item."""
        missed = any(each.missed for each in answers)
        self._seen[missed] += 1
        for each in answers:
            if self.exhibiting and self._seen[missed] <= MAX_EXHIBITED:
                self.exhibits.append(Exhibit(f"{each.item.name}: {each.model}", each))
            if each.refusal:
                self._refused.setdefault((each.model, each.refusal), []).append(each.item.name)
            if each.warning:
                self._untrained[each.warning] = None

    def warnings(self) -> Iterator[Finding]:
        for (model, reason), (first, *rest) in self._refused.items():
            more = f" and {len(rest):,} more" if rest else ""
            yield codes.ITEM_REFUSED.finding(f"`{model}` cannot take `{first}`{more}: {reason}")
        yield from self._untrained
