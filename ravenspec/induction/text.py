"""Cells of text, and the rival ways to read them: in slots, as sets, or as sequences.

Each reading is a partition like any other, whose parts the same search gives rules to.
"""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import accumulate, chain, zip_longest
from typing import NamedTuple

from ravenspec.induction.chance import Surprisals, surprisals
from ravenspec.induction.components import CopyGroup
from ravenspec.induction.parts import Cells, Part
from ravenspec.induction.paths import Grid
from ravenspec.induction.search import Effort
from ravenspec.induction.tables import ValueTable, code_of
from ravenspec.induction.text_codes import sequence_code, token_length, value_code
from ravenspec.induction.tokens import SYMBOL, Script, Tokens, framed, unframed
from ravenspec.rules.attributes import Attribute
from ravenspec.rules.catalogue import Catalogue
from ravenspec.rules.strings import MAX_TOKENS
from ravenspec.rules.values import ABSENT, Value

Shown = Mapping[str, Value]
"""What one part shows in one cell, by attribute."""

_SLOTS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_PHASES = {2: ("odd", "even"), 3: ("first of three", "second of three", "third of three")}
_NO_SPACER = "none"
_SHORT_STEP = 3
_MOST_READINGS = 16
# The search is cut back in proportion, in an item of more tokens than this.
_USUAL_TOKENS = 40


class TextReading(NamedTuple):
    parts: tuple["TextPart", ...]
    cost: float
    write: Callable[[Sequence[Shown]], Tokens | None]
    """The tokens of a cell in which each part has these values, if there can be one."""


class TextPart(Part):
    """Some of each cell's tokens. They are read already, so it needs no figures."""

    def __init__(self, cells: "TextCells", group: CopyGroup, shown: Sequence[Shown]) -> None:
        given, known = cells.grid.given, cells.catalogue.attributes
        self.cells, self.group, self.is_lone, self._factors = cells, group, True, {}
        self.masks = [group.copies] * len(shown)
        self.context = self.masks[:given]
        self.basics = {name: known[name] for each in shown[:given] for name in each}
        self._tables = {
            name: ValueTable(
                group, attribute, tuple(each.get(name, ABSENT) for each in shown), given
            )
            for name, attribute in self.basics.items()
        }
        self.patterns = {name: table.pattern for name, table in self._tables.items()}
        self.varying = [name for name, table in self._tables.items() if table.distinct > 1]
        self._codes = {name: cells.code(table) for name, table in self._tables.items()}
        self.codes = {name: self._codes[name] for name in self.varying}
        self.assignments, self.repertoire, self.other_readings = {}, None, []

    def table(self, attribute: Attribute) -> ValueTable:
        absent = ValueTable(self.group, attribute, (ABSENT,) * len(self.masks), len(self.context))
        return self._tables.get(attribute.name, absent)

    def places(self, attribute: Attribute) -> tuple[ValueTable, ...]:
        return ()

    @cached_property
    def steady_length(self) -> float:
        steady = self._codes.keys() - {*self.varying, "kind", "length"}
        return math.fsum(max(self._codes[name]) for name in steady)

    @cached_property
    def glance(self) -> float:
        """The least that it could come to: readings are few, so none is passed over."""
        return self.steady_length

    @cached_property
    def readable(self) -> list[ValueTable]:
        return [self._tables[name] for name in self.varying if name in ("value", "repeats")]


class TextCells(Cells):
    """The given cells and then any options, with a catalogue that is `for_text`."""

    def __init__(
        self, texts: Sequence[str], grid: Grid, catalogue: Catalogue, alphabet: Sequence[str] = ()
    ) -> None:
        self.texts, self.grid, self.catalogue, self.alphabet = texts, grid, catalogue, alphabet
        self.paths, self.options = grid.paths(catalogue.costs), len(texts) - grid.given
        self.script = Script(alphabet, texts[: grid.given])
        self.tokens = [self.script.tokens(text) for text in texts]
        self.given = self.tokens[: grid.given]
        read = [self.script.read(token) for cell in self.given for token in cell]
        self._letters = max((len(self.script.alphabets.get(k, ())) for k, _ in read), default=0)
        self._token = token_length((value for _, value in read), self._letters)
        self.text_readings = list(self._readings())
        self.readings = [(each.parts, each.cost) for each in self.text_readings]

    def with_options(self, options: Sequence[str]) -> "TextCells":
        texts = [*self.texts[: self.grid.given], *options]
        return TextCells(texts, self.grid, self.catalogue, self.alphabet)

    def looks(self) -> Sequence[Hashable]:
        return self.tokens

    def effort(self, usual: Effort) -> Effort:
        """Tokens are quicker to compute with than figures, so the search goes deeper."""
        share = min(1, _USUAL_TOKENS / max(1, sum(map(len, self.tokens))))
        return replace(
            usual,
            partitions=_MOST_READINGS,
            programs=round(usual.programs * share),
            terms=round(2 * usual.terms * math.sqrt(share)),
            longest=usual.longest + 2,
            every_path=True,
        )

    def code(self, table: ValueTable) -> Surprisals:
        """Of the given cells by no rule."""
        values, pattern = table.values[: table.given], table.pattern
        match table.attribute.name:
            case "value" | "symbol":
                return value_code(values, pattern, self._letters)
            case "set":
                return surprisals(pattern, self._token)
            case "sequence":
                return sequence_code(values, pattern, self._token)
        return code_of(pattern, table.attribute)

    def _readings(self) -> Iterator[TextReading]:
        costs, lengths = self.catalogue.costs, set(map(len, self.given))
        slots = max(lengths) if len(lengths) == 1 and max(lengths) <= len(_SLOTS) else 0
        strides = [1, *(n for n in _PHASES if self.grid.shape[0] == 1 and self.grid.given > 2 * n)]
        ways = [partial(self._slots, slots, stride) for stride in strides if slots]
        if slots != 1:
            ways += [partial(self._strands, 1, False), partial(self._strands, 1, True)]
            ways += [partial(self._strands, 2, False)] * (min(lengths) > 3)
            yield self._set()
        seen = set()
        for wraps in (False, True):
            for reading in (way(wraps) for way in ways):
                content = tuple(p.table(a).values for p in reading.parts for a in p.basics.values())
                if content not in seen:
                    seen.add(content)
                    yield reading._replace(cost=reading.cost + wraps * costs.get("wrapping", 0))

    @cached_property
    def _order(self) -> list[int]:
        """Each cell's place in reading order. Every option stands at the blank."""
        given, blank = self.grid.given, self.grid.blank
        return [*(n + (n >= blank) for n in range(given)), *[blank] * self.options]

    def _slots(self, count: int, stride: int, wraps: bool) -> TextReading:
        """Each place in the cells is a part; in an interleaved series, one for each series."""
        parts = []
        for slot in range(count):
            for phase in range(stride):
                names = [f"{_SLOTS[slot]} token"] * (count > 1)
                names += [f"{_PHASES[stride][phase]} cells"] if stride > 1 else []
                key = "_".join(word for name in names for word in name.split()[:-1])
                group = CopyGroup(1 << slot, key, " of ".join(f"the {name}" for name in names))
                own = [at for at, place in enumerate(self._order) if place % stride == phase]
                parts.append(TextPart(self, group, self._slot(slot, own, wraps)))
        lengths = [{"length": len(tokens)} for tokens in self.tokens]
        parts.append(TextPart(self, CopyGroup(1 << count, "cell", "the cell"), lengths))
        cost = self.catalogue.costs.get("interleaved", 0) * (stride - 1)

        def write(values: Sequence[Shown]) -> Tokens | None:
            own = values[self.grid.blank % stride : -1 : stride]
            return _all(
                self.script.spelt(v.get("kind"), v.get("value", v.get("symbol"))) for v in own
            )

        return TextReading(tuple(parts), cost, write)

    def _slot(self, slot: int, own: Sequence[int], wraps: bool) -> list[Shown]:
        tokens = {at: self.tokens[at][slot] for at in own if slot < len(self.tokens[at])}
        read = {at: self.script.read(token) for at, token in tokens.items()}
        shown: list[Shown] = [{} for _ in self.tokens]
        if any(kind == SYMBOL for at, (kind, _) in read.items() if at < self.grid.given):
            return [{"symbol": tokens[at]} if at in tokens else {} for at in range(len(shown))]
        columns = self.grid.shape[1]
        for at, (kind, value) in read.items():
            if wraps:
                # Each letter is counted on from the nearest in its row that is read already.
                here = self._order[at]
                done = (n for n in own if n < min(at, self.grid.given))
                row = (n for n in done if self._order[n] // columns == here // columns)
                last = min(row, key=lambda n: abs(self._order[n] - here), default=None)
                if last is not None and shown[last]["kind"] == kind:
                    value = self.script.nearest(kind, value, shown[last]["value"])
            shown[at] = {"kind": kind, "value": ABSENT if kind == SYMBOL else value}
        return shown

    def _set(self) -> TextReading:
        """Their order is left to chance. A token that comes again is another member."""
        counts = map(Counter, self.tokens)
        sets = [frozenset(f"{t} {n}" for t, k in each.items() for n in range(k)) for each in counts]
        part = TextPart(self, CopyGroup(-1, "", "tokens"), [{"set": each} for each in sets])
        order = sum(math.lgamma(len(each) + 1) for each in self.given)

        def write(values: Sequence[Shown]) -> Tokens:
            tokens = sorted(member.split()[0] for member in values[0]["set"])
            before = Counter(
                later
                for first in set(tokens)
                for later in {t for c in self.given if first in c for t in c[c.index(first) + 1 :]}
            )
            return tuple(sorted(tokens, key=before.__getitem__))

        return TextReading((part,), self.catalogue.costs.get("set", 0) + order, write)

    def _strands(self, count: int, is_framed: bool, wraps: bool) -> TextReading:
        """One sequence, perhaps with its runs and spacers taken out, or two that interleave."""
        is_framed &= any(unframed(each, self.script)[0] != each for each in self.tokens)
        groups = [CopyGroup(-1, "", "tokens")]
        if count > 1:
            groups = [
                CopyGroup(1 << n, key, f"the {key} tokens") for n, key in enumerate(_PHASES[2])
            ]
        parts = tuple(
            TextPart(
                self, group, [self._strand(t[n::count], is_framed, wraps) for t in self.tokens]
            )
            for n, group in enumerate(groups)
        )
        costs = self.catalogue.costs

        def write(values: Sequence[Shown]) -> Tokens | None:
            strands = list(map(self._spelt, values))
            if None in strands:
                return None
            return tuple(filter(None, chain(*zip_longest(*filter(None, strands)))))

        cost = costs.get("sequence", 0) + costs.get("interleaved", 0) * (count - 1)
        return TextReading(parts, cost, write)

    def _strand(self, tokens: Tokens, is_framed: bool, wraps: bool) -> Shown:
        frame: dict[str, Value] = {}
        if is_framed:
            tokens, repeats, spacer = unframed(tokens, self.script)
            frame = {"repeats": repeats, "spacer": spacer or _NO_SPACER}
        kind, values = self.script.string(tokens)
        if wraps:
            values = tuple(accumulate(values, partial(self._run_on, kind)))
        return {"sequence": values, "kind": kind, **frame}

    def _run_on(self, kind: Value, last: Value, value: Value) -> Value:
        """Within a sequence, only a short step is taken to cross the alphabet's end."""
        nearest = self.script.nearest(kind, value, last)
        return nearest if nearest != value and abs(nearest - last) <= _SHORT_STEP else value

    def _spelt(self, values: Shown) -> Tokens | None:
        tokens = _all(self.script.spelt(values.get("kind"), each) for each in values["sequence"])
        repeats, spacer = values.get("repeats", 1), values.get("spacer", _NO_SPACER)
        if tokens is None or repeats % 1 or not 0 < repeats * max(1, len(tokens)) <= MAX_TOKENS:
            return None
        return framed(tokens, int(repeats), None if spacer == _NO_SPACER else spacer)


def _all(tokens: Iterator[str | None]) -> Tokens | None:
    spelt = tuple(tokens)
    return None if None in spelt else tuple(filter(None, spelt))
