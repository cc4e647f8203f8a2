"""A rule: conditions on neighbouring cells, under parameters that every line shares."""

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from string import Template
from typing import NamedTuple

from ravenspec.rules.catalogue_document import CELLS, INDEX, LEAST, LINE, MOST, RuleEntry
from ravenspec.rules.expressions import TOLERANCE, Expression, Scope, parse_expression
from ravenspec.rules.values import ABSENT, Turn, UndefinedError, Value, wrapped

Setting = dict[str, Value]
"""A value for each of a rule's parameters."""

_LOOSE = ("!=", "<", "<=", ">", ">=", "not", "or")
_MOST_TURNS = 12
_OF_ALL = frozenset([LINE, LEAST, MOST])

NOTHING: frozenset[Value] = frozenset()
NOT_PLAIN = "reads more than one attribute along one line, which only the rule inducer can do"


class Condition(NamedTuple):
    expression: Expression
    reach: int
    """How many cells of its window must be known before it can be judged."""
    pins: bool
    """Whether it fixes a cell's value, as an equation does and an inequality does not."""


class Rule:
    def __init__(self, name: str, entry: RuleEntry) -> None:
        self.name, self.entry = name, entry
        parsed = map(parse_expression, entry.holds)
        self.conditions = [
            Condition(each, _reach(each), _reach(each) > 0 and each.operator not in _LOOSE)
            for each in parsed
        ]
        self.found = {
            key: parse_expression(source)
            for key, source in entry.parameters.items()
            if isinstance(source, str)
        }
        """The parameters that are found from the cells."""
        self.listed = {
            key: list(source.values() if isinstance(source, dict) else source)
            for key, source in entry.parameters.items()
            if not isinstance(source, str)
        }
        self.per = parse_expression(entry.per) if entry.per else None
        self.somewhere = parse_expression(entry.somewhere) if entry.somewhere else None
        read = [*(c.expression for c in self.conditions), *self.found.values()]
        read += filter(None, [self.per, self.somewhere])
        self.span = max(map(_reach, read))
        """How many neighbouring cells it speaks of."""
        self.links = entry.links()
        names = {name for each in read for name in each.names} - entry.parameters.keys()
        self.is_plain = not (self.links or self.per or entry.placewise or names & _OF_ALL)
        """Whether one line of one attribute's values is all that it needs."""

    def settings(self, lines: Sequence[Sequence[Value]], tolerance: float) -> Iterator[Setting]:
        """The settings that are worth trying on these lines."""
        choices = dict(self.listed)
        for key, expression in self.found.items():
            choices[key] = self._found(expression, lines, tolerance)
        for values in itertools.product(*choices.values()):
            yield dict(zip(choices, values, strict=True))

    def checks(
        self, line: Sequence[Value], setting: Setting, tolerance: float, length: int | None = None
    ) -> int | None:
        """How many values it pins down in a line, or in the first cells of one of `length`.

        None where a condition fails. Nothing is asked of a value that is `ABSENT`.
        """
        length, absent = length or len(line), ABSENT in line
        if absent and self.span == 2 and not self.entry.parameters:
            # What holds of any two neighbours alike holds across a gap.
            length -= line.count(ABSENT)
            line = [value for value in line if value is not ABSENT]
        scope, pinned = {TOLERANCE: tolerance, **setting}, 0
        try:
            for start in range(length - self.span + 1):
                window = line[start : start + self.span]
                scope.update(zip(CELLS, window, strict=False))
                scope[INDEX] = setting.get(INDEX, start + self.span - 1)
                # Between empty sets nearly any rule holds, which is no sign that it is meant.
                telling = self.span < 3 or window.count(NOTHING) < 2
                for expression, reach, pins in self.conditions:
                    if reach > len(window):
                        continue
                    if absent and any(scope[name] is ABSENT for name in expression.names):
                        continue
                    if not expression.value(scope):
                        return None
                    pinned |= (pins and telling) << start + reach
        except UndefinedError:
            return None
        return pinned.bit_count()

    def holds(
        self, line: Sequence[Value], setting: Setting, tolerance: float, length: int | None = None
    ) -> bool:
        return self.checks(line, setting, tolerance, length) is not None

    def holds_alone(self, line: Sequence[Value], tolerance: float) -> bool:
        """Whether it holds of one whole line, under any setting."""
        return len(line) >= self.span and any(
            self.holds(line, setting, tolerance) for setting in self.settings([line], tolerance)
        )

    @property
    def fixes(self) -> bool:
        """Whether it pins any value down, as a mere inequality does not."""
        return any(condition.pins for condition in self.conditions)

    @property
    def freedom(self) -> int:
        """How many checks go to finding its parameters, and so cannot fail."""
        return len({each.reach for each in self.conditions if each.pins}) if self.found else 0

    @property
    def cost(self) -> float:
        return self.entry.cost + sum(math.log(len(values)) for values in self.listed.values())

    def words(self, setting: Mapping[str, Value]) -> str:
        shown = {key: self._shown(key, value) for key, value in setting.items()}
        return Template(self.entry.says or f"follows the rule `{self.name}`").safe_substitute(shown)

    def _shown(self, key: str, value: Value) -> str:
        source = self.entry.parameters[key]
        if isinstance(source, dict):
            return next((name for name, each in source.items() if each == value), str(value))
        if not isinstance(value, int | float):
            return ""
        is_change = isinstance(source, list) or self.found[key].operator == "-"
        return "+" * (is_change and value > 0) + spelt(value, 3)

    def _found(
        self, expression: Expression, lines: Sequence[Sequence[Value]], tolerance: float
    ) -> list[Value]:
        """From the first window that gives it a value that can be seen."""
        for line in lines:
            for start in range(len(line) - self.span + 1):
                scope = {TOLERANCE: tolerance, **dict(zip(CELLS, line[start:], strict=False))}
                found = found_in(expression, scope | {INDEX: start + self.span - 1})
                if found is not None:
                    return found
        return []


def spelt(number: float, digits: int) -> str:
    """A whole number in full, and any other to so many significant digits."""
    return f"{number:.0f}" if abs(number) >= 10 ** (digits - 1) else f"{number + 0:.{digits}g}"


def cell_of(name: str) -> str | None:
    """The cell that a name such as `b` or `b.size` reads, if any."""
    return name[0] if name[0] in CELLS and name[1:2] in ("", ".") else None


def found_in(expression: Expression, scope: Scope) -> list[Value] | None:
    """The values that one window allows a parameter; None where it shows none."""
    if any(scope[name] is ABSENT for name in expression.names):
        return None
    try:
        value = expression.value(scope)
    except UndefinedError:
        return []
    if type(value) is not Turn:
        return [value]
    if value.period * _MOST_TURNS < 360:
        return None
    # Symmetry hides whole periods of the turn, which another line may show.
    laps = range(max(1, round(360 / value.period)))
    turns = (wrapped(value.degrees + lap * value.period, 360) for lap in laps)
    return sorted(turns, key=lambda turn: (abs(turn), -turn))


def _reach(expression: Expression) -> int:
    return max(
        (CELLS.index(cell) + 1 for name in expression.names if (cell := cell_of(name))), default=0
    )
