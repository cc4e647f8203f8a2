"""Rules that no catalogue lists: equations between a cell and a program of what comes before it.

An equation is `c = T` for a term T, or says that something is left unchanged: the difference
between c and T, or their total. That may be the same everywhere, or wherever some key agrees,
which makes a table to look it up in.
"""

import math
import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from itertools import combinations
from typing import NamedTuple

from ravenspec.induction.fits import NEAR, NEARLY, Fit
from ravenspec.induction.links import LinkedTable
from ravenspec.induction.named import ROUGH, misses_allowed
from ravenspec.induction.paths import Grid, Window
from ravenspec.induction.programs import (
    AMOUNT,
    ANGLE,
    MIRROR,
    NAME,
    NUMBER,
    PLACE,
    SEQUENCE,
    SET,
    TRUTH,
    TURN,
    Term,
    bracketed,
    enumerate_terms,
)
from ravenspec.induction.tables import Checks, Subject, ValueTable
from ravenspec.rules.catalogue_document import CELLS, INDEX, LINE, MOST, RuleEntry
from ravenspec.rules.expressions import MAX_LENGTH
from ravenspec.rules.operations import FUNCTIONS, OPERATORS
from ravenspec.rules.rule import Rule
from ravenspec.rules.sequences import Path
from ravenspec.rules.values import ABSENT, Turn, UndefinedError, Value, same, wrapped

PARAMETER = "k"

_TYPES = {"ordinal": NUMBER, "cyclic": TURN, "set": SET, "nominal": NAME}
_NUMBERS = (1, 2, 3, 4, 10)
_ANGLES = (45, 90, 180, -90, -45, 30, 60)
_MIRRORS = (0, 90)
_LEAST_RATIO = 0.1
_PLACES = (-1, 1, 0, 2, -2, 3)
_AMOUNTS = tuple(range(1, 14))


class _Row(NamedTuple):
    window: Window
    lane: ValueTable
    cells: tuple[int, ...]
    """Indices into a table's values, with an option in place of the blank."""


class _Invariant(NamedTuple):
    """`cell <symbol> term` is the parameter."""

    name: str
    symbol: str
    holds: str


_INVARIANTS = {
    NUMBER: (
        _Invariant("difference", "-", "{cell} = {term} + k"),
        _Invariant("total", "+", "{cell} = k - {bracketed}"),
        _Invariant("ratio", "/", "{cell} = {bracketed} * k"),
    ),
    TURN: (
        _Invariant("difference", "-", "{cell} = {term} + k"),
        _Invariant("total", "+", "{cell} + {bracketed} = k"),
    ),
    SET: (_Invariant("difference", "^", "{cell} = {bracketed} ^ k"),),
}


def type_of(table: ValueTable) -> str:
    if table.attribute.entry.reads == SEQUENCE:
        return SEQUENCE
    return SET if table.is_mixed else _TYPES[table.attribute.type]


def constants(
    cells: Sequence[Term], goal: str, costs: Mapping[str, float], rows: int
) -> list[Term]:
    """The numbers that a program may use, and the step of each cell that is a sequence."""
    kinds = [("number", NUMBER, _NUMBERS), ("angle", ANGLE, _ANGLES), ("angle", MIRROR, _MIRRORS)]
    if goal == SEQUENCE:
        kinds = [("place", PLACE, _PLACES), ("amount", AMOUNT, _AMOUNTS)]
    found = [
        # The first are the likeliest, as in a universal code for the integers.
        Term(str(number), kind, costs[name] + math.log(rank), (number,) * rows, (name,))
        for name, kind, numbers in kinds
        for rank, number in enumerate(numbers if name in costs else (), 1)
    ]
    for cell in cells if goal == SEQUENCE and "step" in costs else ():
        with suppress(UndefinedError):
            steps = tuple(FUNCTIONS["step"][0](0, value) for value in cell.values)
            cost, choices = cell.cost + costs["step"], (*cell.choices, "step")
            found.append(Term(f"step({cell.text})", AMOUNT, cost, steps, choices))
    return found


class Equations:
    """The search for one subject, along one path, over windows of one span."""

    def __init__(
        self,
        subject: Subject,
        links: Sequence[LinkedTable],
        grid: Grid,
        path: Path,
        span: int,
        costs: Mapping[str, float],
        noise: float,
    ) -> None:
        self.subject, self.links, self.path, self.span = subject, links, path, span
        self.costs, self.noise, self.given = costs, noise, grid.given
        self.type, self.cell = type_of(subject.lanes[0]), CELLS[span - 1]
        self.tolerance = subject.table.attribute.tolerance
        self.is_whole_line = span == 3 == max(map(len, grid.lines(path)))
        self.tried = 0
        """How many programs have been held against the cells."""
        lanes = [lane.as_sets if self.type == SET else lane for lane in subject.lanes]
        windows = [(window, lane) for lane in lanes for window in grid.windows(path, span)]
        self.rows = [
            _Row(window, lane, window.cells)
            for window, lane in windows
            if self.given not in window.cells and lane.values[window.cells[-1]] is not ABSENT
        ]
        self.known = len(self.rows)
        """How many of the rows are of given cells alone. Those of the options follow."""
        self.trials: list[list[tuple[int, Value]]] = []
        """For each option, the rows that it is in, each with the value that is to be explained."""
        self._add_options([pair for pair in windows if self.given in pair[0].cells])
        self.targets = [row.lane.values[row.cells[-1]] for row in self.rows[: self.known]]

    def _add_options(self, windows: Sequence[tuple[Window, ValueTable]]) -> None:
        """Options that give a program the same things to read share a row."""
        shared: dict[Hashable, int] = {}
        beside = [link.table for link in self.links if link.beside]
        every = [link.table for link in self.links]
        # With no option, the first cell stands in, so that rivals for the blank are not merged.
        for option in range(self.given, len(self.subject.table.values)) or [0]:
            self.trials.append([])
            for window, lane in windows:
                cells = tuple(option if n == self.given else n for n in window.cells)
                read = beside if window.cells[-1] == self.given else [lane, *every]
                key = window, id(lane), *(table.values[option] for table in read)
                if shared.setdefault(key, len(self.rows)) == len(self.rows):
                    self.rows.append(_Row(window, lane, cells))
                self.trials[-1].append((shared[key], lane.values[cells[-1]]))
        del self.trials[len(self.subject.table.options) :]

    @property
    def ceiling(self) -> float:
        """The most that any equation here could gain."""
        return self.subject.gain(self._checks(range(self.known)))

    def fits(self, cost: float, longest: float, most: int) -> Iterator[Fit]:
        """Those no longer than `longest`. `cost` is added to each, for its path and its subject."""
        leaves = [leaf for leaf in self._leaves() if leaf.cost <= longest]
        lookup = self.costs.get("lookup", math.inf)
        keys = [key for key in self._keys(leaves) if key.cost + lookup <= longest]
        for key in keys:
            yield from self._looked_up(None, None, key, cost + lookup + key.cost)
        for term in enumerate_terms(leaves, self.type, self.costs, longest, most):
            self.tried += 1
            if term.type != self.type or len(term.text) > MAX_LENGTH - 40 or not term.reads:
                continue
            yield from self._equal(term, cost + term.cost)
            for invariant in _INVARIANTS.get(self.type, ()):
                spent = term.cost + self.costs.get(invariant.name, math.inf)
                if spent <= longest:
                    yield from self._looked_up(invariant, term, None, cost + spent)
                for key in keys if term.text in CELLS else ():
                    if (keyed := spent + key.cost + lookup - 1.25) <= longest:
                        yield from self._looked_up(invariant, term, key, cost + keyed)

    def _leaves(self) -> Iterator[Term]:
        costs, before = self.costs, CELLS[: self.span - 1]
        cells = []
        for at, cell in enumerate(before):
            values = tuple(row.lane.values[row.cells[at]] for row in self.rows)
            cells.append(self._leaf(cell, self.type, values, "cell"))
        yield from cells
        yield from _priced(self._linked())
        if "index" in costs and not self.is_whole_line:
            steps = tuple(row.window.step for row in self.rows)
            yield self._leaf(INDEX, NUMBER, steps, "index")
        if self.type == SET and "everything" in costs and self._has_a_universe():
            every = (self.rows[0].lane.extremes[1],) * len(self.rows)
            yield self._leaf(MOST, SET, every, "everything")._replace(reads=frozenset())
        yield from constants(cells, self.type, costs, len(self.rows))
        yield from _priced(self._comparisons())

    def _has_a_universe(self) -> bool:
        """Whether the cells are drawn from one set, and none is alone in showing a member of it."""
        counts = Counter(m for each in self.subject.table.pattern for m in each or ())
        return len(counts) > 3 and min(counts.values()) > 1 and not self.subject.places

    def _leaf(self, name: str, kind: str, values: tuple[Value, ...], *choices: str) -> Term:
        cost = sum(self.costs.get(each, 0) for each in choices)
        return Term(name, kind, cost, values, choices, frozenset([name]))

    def _linked(self) -> Iterator[Term]:
        """What is the same in every window could only stand for a constant."""
        for link in self.links:
            kind = NUMBER if link.table.is_count else link.name
            if link.table.attribute is self.subject.table.attribute:
                kind = self.type
            elif link.table.attribute.type == "cyclic":
                kind = TURN
            table = link.table.as_sets if kind == SET else link.table
            for at, cell in enumerate(CELLS[: self.span - 1 + link.beside]):
                values = tuple(table.values[row.cells[at]] for row in self.rows)
                shown = set(values[: self.known]) - {ABSENT}
                is_mixed = kind != SET and any(type(each) is frozenset for each in shown)
                if shown and (len(set(values) - {ABSENT}) > 1 or self.known < 2):
                    own = link.name if is_mixed else kind
                    yield self._leaf(f"{cell}.{link.name}", own, values, *link.choices)

    def _comparisons(self) -> Iterator[Term]:
        """Of one attribute between two cells before."""
        if "compare" not in self.costs or self.subject.places:
            return
        for link in (LinkedTable("", self.subject.table, ("link",), False), *self.links):
            for first, second in combinations(range(self.span - 1), 2):
                names = [".".join(filter(None, [CELLS[at], link.name])) for at in (first, second)]
                pairs = [
                    [link.table.values[r.cells[at]] for at in (first, second)] for r in self.rows
                ]
                for symbol in "=<" if type_of(link.table) == NUMBER else "=":
                    values = tuple(_applied(symbol, a, b, self.tolerance) for a, b in pairs)
                    if len(set(values) - {ABSENT}) > 1:
                        text = f" {symbol} ".join(names)
                        leaf = self._leaf(text, TRUTH, values, "compare", *link.choices)
                        yield leaf._replace(reads=frozenset(names), operator=symbol)

    def _keys(self, leaves: Sequence[Term]) -> Iterator[Term]:
        """What a table can be looked up by. A key that never comes again predicts nothing."""
        keys = [leaf for leaf in leaves if leaf.reads]
        if LINE in self.costs:
            numbers = tuple(row.window.line for row in self.rows)
            keys.append(self._leaf(LINE, NUMBER, numbers, LINE))
        for key in (each for each in leaves if each.type == NUMBER and each.reads):
            odd = tuple(_applied("%", value, 2) for value in key.values)
            cost = key.cost + self.costs.get("parity", math.inf)
            keys.append(
                Term(f"{key.text} % 2", TRUTH, cost, odd, (*key.choices, "parity"), key.reads)
            )
        if self.span == 3 and len(own := [k for k in keys if k.text in CELLS]) == 2:
            pairs = list(zip(own[0].values, own[1].values, strict=True))
            cost, reads = own[0].cost + own[1].cost, frozenset("ab")
            either = tuple(_applied("|", *pair) for pair in pairs)
            both = tuple(ABSENT if ABSENT in pair else pair for pair in pairs)
            keys += [Term("a | b", SET, cost, either, ("cell", "cell"), reads)]
            keys += [Term("together(a, b)", SET, cost, both, ("cell", "cell"), reads)]
        seen = set()
        for key in sorted(keys, key=lambda each: each.cost):
            numbers = tuple(map(key.values.index, key.values))
            shown = [value for value in key.values[: self.known] if value is not ABSENT]
            if len(set(key.values) - {ABSENT}) > 1 and len(set(shown)) < len(shown):
                if numbers not in seen:
                    yield key
                seen.add(numbers)

    def _equal(self, term: Term, cost: float) -> Iterator[Fit]:
        # A mere copy was found for the attribute that this one only reads anew.
        is_repeated = self.subject.is_rereading and term.text in term.reads and term.text in CELLS
        if is_repeated or not self._spans(term.reads):
            return
        pairs = zip(self.targets, term.values, strict=False)
        judged = ((n, y, t) for n, (y, t) in enumerate(pairs) if t is not ABSENT)
        if (passed := self._passed(judged)) is not None:
            keeps = (self._keeps((y, term.values[n]) for n, y in each) for each in self.trials)
            program = partial(self._rule, f"{self.cell} = {term.text}")
            yield self._fit(program, cost, term.choices, passed, keeps)

    def _looked_up(
        self, invariant: _Invariant | None, term: Term | None, key: Term | None, cost: float
    ) -> Iterator[Fit]:
        if not self._spans(frozenset[str]().union(*(each.reads for each in (term, key) if each))):
            return
        table: dict[Hashable, Value] = {}

        def entry(n: int, target: Value) -> tuple[Hashable, Value]:
            left = (
                _applied(invariant.symbol, target, term.values[n]) if invariant and term else target
            )
            return key.values[n] if key else None, left

        def judged() -> Iterator[tuple[int, Value, Value]]:
            for n, target in enumerate(self.targets):
                at, left = entry(n, target)
                if at is ABSENT or left is ABSENT:
                    continue
                if at in table:
                    yield n, left, table[at]
                else:
                    table[at] = left

        passed = self._passed(judged())
        if passed is None:
            return
        if invariant and all(self._is_nothing(invariant, left) for left in table.values()):
            return
        # A table with an entry for nearly every cell explains nothing.
        if key and len(passed[0]) < 2 and self.known > 2:
            return
        entries = ([entry(n, target) for n, target in each] for each in self.trials)
        keeps = (self._keeps((left, table.get(at, ABSENT)) for at, left in e) for e in entries)
        program = partial(self._rule_of, invariant, term, key, next(iter(table.values())))
        choices = (*(term.choices if term else ()), *([invariant.name] if invariant else ()))
        choices += (*key.choices, "lookup") if key else ()
        fit = self._fit(program, cost, choices, passed, keeps)
        if not fit.keeps or any(each is not None for each in fit.keeps):
            yield fit

    def _spans(self, names: frozenset[str]) -> bool:
        """Whether it reads the window's first cell, as it would be found in a shorter otherwise."""
        needed = self.subject.needs
        if needed and f"{self.cell}.{needed}" not in names:
            return False
        return self.span == 1 or self.is_whole_line or any(name[0] == CELLS[0] for name in names)

    def _passed(self, judged: Iterable[tuple[int, Value, Value]]) -> tuple[list[int], int] | None:
        """The rows in which the two values agree, and how many do not; None if too many."""
        rows, misses = [], 0
        allowed = misses_allowed(self.path, self.noise) if self.known > 3 else 0
        for n, one, other in judged:
            if same(one, other, self.tolerance):
                rows.append(n)
            elif (misses := misses + 1) > allowed:
                return None
        return (rows, misses) if len(rows) > misses else None

    def _keeps(self, pairs: Iterable[tuple[Value, Value]]) -> float | None:
        kept = None
        for one, other in pairs:
            if one is ABSENT or other is ABSENT:
                continue
            if not same(one, other, self.tolerance):
                return NEARLY * (self.noise > ROUGH and same(one, other, self.tolerance * NEAR))
            kept = 1.0
        return kept

    def _is_nothing(self, invariant: _Invariant, left: Value) -> bool:
        # Tiny ratios are all within the tolerance of one another.
        if invariant.symbol == "/":
            return bool(left == 1 or abs(left) < _LEAST_RATIO)
        nothing: Value = (
            Turn(0, 360) if type(left) is Turn else frozenset() if self.type == SET else 0
        )
        return same(left, nothing, self.tolerance)

    def _checks(self, rows: Iterable[int]) -> Checks:
        sites = {(self.rows[n].cells[-1], id(self.rows[n].lane)) for n in rows}
        share, checks = 1 / len(self.subject.lanes), dict[int, tuple[float, float]]()
        for cell in sorted(cell for cell, _ in sites):
            checks[cell] = checks.get(cell, (0, 0))[0] + share, 0
        return checks

    def _fit(
        self,
        program: "partial[Rule]",
        cost: float,
        choices: tuple[str, ...],
        passed: tuple[list[int], int],
        keeps: Iterable[float | None],
    ) -> Fit:
        rows, misses = passed
        checks = self._checks(rows)
        gain = self.subject.gain(checks) + misses * math.log(self.noise)
        return Fit(
            self.subject, program, self.path, cost, gain, tuple(keeps), checks, choices=choices
        )

    def _rule_of(
        self, invariant: _Invariant | None, term: Term | None, key: Term | None, first: Value
    ) -> Rule:
        if not (invariant and term):
            return self._rule(f"{self.cell} = {PARAMETER}", self.cell, key and key.text)
        holds = invariant.holds.format(cell=self.cell, term=term.text, bracketed=bracketed(term))
        is_turn = type(first) is Turn
        if (
            key
            or self.type == SET
            or (invariant.symbol == "/" and first % 1)
            or (is_turn and (first.period != 360 or invariant.symbol == "+"))
        ):
            found = f"{self.cell} {invariant.symbol} {bracketed(term)}"
            return self._rule(holds, found, key and key.text)
        number = wrapped(first.degrees, 360) if is_turn else first
        if holds.endswith("+ k"):
            return self._rule(f"{holds[:-3]}{'-' if number < 0 else '+'} {_digits(abs(number))}")
        return self._rule(re.sub(r"\bk\b", _digits(number), holds))

    def _rule(self, holds: str, found: str | None = None, per: str | None = None) -> Rule:
        is_mixed = self.subject.lanes[0].is_mixed
        return _parsed(holds, found, per, is_mixed, bool(self.subject.places))


def _priced(leaves: Iterable[Term]) -> list[Term]:
    """Each with the length of choosing it among those of its type that cost as much."""
    distinct: dict[Hashable, Term] = {}
    for leaf in sorted(leaves, key=lambda each: each.cost):
        distinct.setdefault((leaf.type, leaf.values), leaf)

    def group(leaf: Term) -> Hashable:
        return leaf.type if leaf.type in (*_TYPES.values(), TRUTH) else None, leaf.cost

    counts = Counter(map(group, distinct.values()))
    return [t._replace(cost=t.cost + math.log(counts[group(t)])) for t in distinct.values()]


@lru_cache(maxsize=256)
def _parsed(holds: str, found: str | None, per: str | None, mixed: bool, placewise: bool) -> Rule:
    keys = {
        "types": mixed and ["set"],
        "parameters": found and {PARAMETER: found},
        "per": per,
        "placewise": placewise,
    }
    entry = {"holds": [holds]} | {key: value for key, value in keys.items() if value}
    return Rule(holds, RuleEntry.model_validate(entry))


def _digits(number: float) -> str:
    return f"{number:.4f}".rstrip("0").rstrip(".")


def _applied(symbol: str, first: Value, second: Value, tolerance: float = 0) -> Value:
    if first is ABSENT or second is ABSENT:
        return ABSENT
    try:
        return OPERATORS[symbol](tolerance, first, second)
    except UndefinedError:
        return ABSENT
