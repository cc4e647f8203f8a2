"""Drawing a matrix's values at random from the same conditions that test them."""

from collections.abc import Mapping, Sequence
from random import Random

from ravenspec.rules.catalogue_document import CELLS, INDEX
from ravenspec.rules.expressions import TOLERANCE
from ravenspec.rules.operations import listed
from ravenspec.rules.rule import Rule, Setting
from ravenspec.rules.sequences import Axis, Line, Shape, lines
from ravenspec.rules.values import UndefinedError, Value, same

_MOST_TRIALS = 400
_TRIALS_IN_A_CELL = 12


class Sampler:
    """Samples tables in which one rule holds along `axes`, out of the values in `domain`.

    `parameters` narrows the rule's own, as in `{"step": [-1, 1]}`.
    """

    def __init__(
        self,
        rule: Rule,
        domain: Sequence[Value],
        tolerance: float,
        axes: Sequence[Axis] = ("row",),
        shape: Shape = (3, 3),
        parameters: Mapping[str, Sequence[Value]] | None = None,
    ) -> None:
        self.rule, self.domain, self.tolerance = rule, list(domain), tolerance
        self.choices = {**rule.listed, **(parameters or {})}
        self.index = {value: index for index, value in enumerate(domain)}
        every = [line for axis in axes for line in lines(axis, shape)]
        # For each cell, the part of each of its lines that ends in it, and that line's length.
        self.ending: list[list[tuple[Line, int]]] = [
            [(line[: line.index(cell) + 1], len(line)) for line in every if cell in line]
            for cell in range(shape[0] * shape[1])
        ]
        self.possible = all(len(line) >= rule.span for line in every)

    def sample(self, random: Random) -> list[int] | None:
        """For each cell by rows, an index into the domain. None where this try came to nothing."""
        setting = {key: random.choice(values) for key, values in self.choices.items()}
        self._trials = 0
        return self._filled([], setting, random) if self.possible else None

    def _filled(self, chosen: list[int], setting: Setting, random: Random) -> list[int] | None:
        if len(chosen) == len(self.ending):
            return chosen
        for index in self._candidates(chosen, setting, random):
            self._trials += 1
            if self._trials > _MOST_TRIALS:
                return None
            longer = [*chosen, index]
            kept = self._kept(longer, setting, random)
            if kept is not None and (whole := self._filled(longer, kept, random)):
                return whole
        return None

    def _kept(self, chosen: list[int], setting: Setting, random: Random) -> Setting | None:
        """The setting under which the last cell breaks no condition, if there is one."""
        rule = self.rule
        for cells, length in self.ending[len(chosen) - 1]:
            line = [self.domain[chosen[cell]] for cell in cells]
            if not rule.found.keys() <= setting.keys():
                if len(line) < rule.span:
                    continue
                found = list(rule.settings([line], self.tolerance))
                if not found:
                    return None
                setting = random.choice(found) | setting
            if not rule.holds(line, setting, self.tolerance, length):
                return None
        return setting

    def _candidates(self, chosen: list[int], setting: Setting, random: Random) -> list[int]:
        """What an equation or a membership leaves for the next cell, or else some of the domain."""
        for cells, length in self.ending[len(chosen)]:
            start = max(0, min(len(cells), length) - self.rule.span)
            before = [self.domain[chosen[cell]] for cell in cells[start:-1]]
            scope = {TOLERANCE: self.tolerance, **setting, **dict(zip(CELLS, before, strict=False))}
            scope.setdefault(INDEX, start + self.rule.span - 1)
            for expression, *_ in self.rule.conditions:
                if expression.operator not in ("=", "in"):
                    continue
                left, right = expression.operands
                if left.name == CELLS[len(before)] and right.names <= scope.keys():
                    try:
                        value = right.value(scope)
                    except UndefinedError:
                        return []
                    values = [value] if expression.operator == "=" else listed(value)
                    found = sorted({i for each in values for i in self._indices(each)})
                    return random.sample(found, len(found))
        return random.sample(range(len(self.domain)), min(len(self.domain), _TRIALS_IN_A_CELL))

    def _indices(self, value: Value) -> list[int]:
        if value in self.index:
            return [self.index[value]]
        return [i for i, each in enumerate(self.domain) if same(each, value, self.tolerance)][:1]
