"""Drawing a matrix's values at random from the same conditions that test them."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from random import Random

from ravenspec.rules.catalogue_document import CELLS, INDEX, LEAST, LINE, MOST
from ravenspec.rules.expressions import TOLERANCE
from ravenspec.rules.operations import listed
from ravenspec.rules.rule import Rule, Setting, found_in
from ravenspec.rules.sequences import Axis, CellLine, GridShape, lines
from ravenspec.rules.values import UndefinedError, Value, extremes, same

_MOST_TRIALS = 400
_TRIALS_IN_A_CELL = 12

Linked = Callable[[str, int, int], Value]
"""What a link such as `a.size` reads in a cell, if that cell has this index into the domain."""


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
        shape: GridShape = (3, 3),
        parameters: Mapping[str, Sequence[Value]] | None = None,
    ) -> None:
        self.rule, self.domain, self.tolerance = rule, list(domain), tolerance
        self.choices = {**rule.listed, **(parameters or {})}
        self.index = {value: index for index, value in enumerate(domain)}
        every = [line for axis in axes for line in lines(axis, shape)]
        # For each cell, the part of each of its lines that ends in it, and that line's length.
        self.ending: list[list[tuple[CellLine, int]]] = [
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


class ProgramSampler:
    """The same for a rule that reads other attributes or the line, or has a `per`."""

    def __init__(
        self,
        rule: Rule,
        domain: Sequence[Value],
        tolerance: float,
        axes: Sequence[Axis],
        shape: GridShape,
        linked: Linked | None = None,
    ) -> None:
        self.rule, self.domain, self.tolerance, self.linked = rule, domain, tolerance, linked
        self._extremes = extremes(domain)
        self.ending: list[list[tuple[Axis, int, CellLine]]] = [
            [] for _ in range(shape[0] * shape[1])
        ]
        """For each cell, the lines whose last window it completes, as far as that window."""
        for axis in axes:
            for number, line in enumerate(lines(axis, shape), 1):
                for end in range(rule.span, len(line) + 1):
                    self.ending[max(line[end - rule.span : end])].append((axis, number, line[:end]))

    def sample(self, random: Random) -> list[int] | None:
        self._trials = 0
        return self._filled([], {}, random) if any(self.ending) else None

    def _filled(
        self, chosen: list[int], settings: dict[Hashable, Setting], random: Random
    ) -> list[int] | None:
        if len(chosen) == len(self.ending):
            return chosen
        self._trials += 1
        for index in random.sample(range(len(self.domain)), len(self.domain)):
            if self._trials > _MOST_TRIALS:
                return None
            longer, kept = [*chosen, index], dict(settings)
            holds = all(self._holds(*at, longer, kept, random) for at in self.ending[len(chosen)])
            if holds and (whole := self._filled(longer, kept, random)):
                return whole
        return None

    def _holds(
        self,
        axis: Axis,
        number: int,
        line: CellLine,
        chosen: list[int],
        settings: dict[Hashable, Setting],
        random: Random,
    ) -> bool:
        """Of the line's last window. A value of `per` that is new is added to `settings`."""
        rule = self.rule
        cells = dict(zip(CELLS, line[-rule.span :], strict=False))
        scope: Setting = {TOLERANCE: self.tolerance, INDEX: len(line) - 1, LINE: number}
        scope[LEAST], scope[MOST] = self._extremes
        scope |= {name: self.domain[chosen[cell]] for name, cell in cells.items()}
        for link in rule.links:
            assert self.linked
            scope[link] = self.linked(link, cells[link[0]], chosen[cells[link[0]]])
        try:
            key = axis, rule.per and rule.per.value(scope)
            if key not in settings:
                found = {name: found_in(each, scope) or [] for name, each in rule.found.items()}
                if not all(found.values()):
                    return False
                settings[key] = {n: random.choice(v) for n, v in (rule.listed | found).items()}
            return all(each.expression.value(scope | settings[key]) for each in rule.conditions)
        except UndefinedError:
            return False
