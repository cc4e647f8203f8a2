"""A rule that is written out, in a catalogue or an item, held against a table."""

import itertools
import math
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from ravenspec.induction.components import CopyGroup
from ravenspec.induction.fits import NEAR, NEARLY, Fit, SettingsByKey
from ravenspec.induction.paths import Grid, Window
from ravenspec.induction.tables import Resolver, Subject, ValueTable
from ravenspec.rules.attributes import Attribute
from ravenspec.rules.catalogue_document import CELLS, INDEX, LEAST, LINE, MOST
from ravenspec.rules.expressions import TOLERANCE, Expression
from ravenspec.rules.rule import Condition, Rule, Setting, found_in
from ravenspec.rules.sequences import GridShape, Path
from ravenspec.rules.values import ABSENT, UndefinedError, Value

Bindings = dict[str, Value]

ROUGH = 0.005
"""With more noise than this, values are taken to be measured, and one given cell may be wrong."""


class RuleInstance(NamedTuple):
    """One window of one lane, with what a rule can read there."""

    window: Window
    lane: ValueTable
    scope: Bindings


class _Outcome(NamedTuple):
    setting: Setting
    checks: dict[tuple[int, int], float]
    """For each cell and lane that is fixed, the nats that are left open."""
    misses: int


class RuleFitter:
    """Tries rules on one subject. It keeps the windows that they share."""

    def __init__(self, subject: Subject, grid: Grid, resolve: Resolver, noise: float = 0) -> None:
        self.subject, self.grid, self.resolve, self.noise = subject, grid, resolve, noise
        self.is_rough = noise > ROUGH
        self.tried = 0
        """How many programs have been held against the cells."""
        self._cases: dict[Hashable, list[RuleInstance]] = {}

    def applies(self, rule: Rule) -> bool:
        table, types = self.subject.lanes[0], rule.entry.types
        suits = table.attribute.type in types or ("set" in types and table.is_mixed)
        return suits and all(self.resolve(link[2:]) for link in rule.links)

    def is_shown(self, rule: Rule, path: Path) -> bool:
        """Whether the given cells meet the condition under which it is looked for."""
        scopes = (case.scope for case in self.cases(rule, path))
        return not rule.somewhere or any(key_in(rule.somewhere, s) is True for s in scopes)

    def fits(self, rule: Rule, path: Path, cost: float) -> Iterator[Fit]:
        """One for each setting that the given cells bear out. `cost` leaves the settings out."""
        cases = self.cases(rule, path)
        if not any(self.grid.given in case.window.cells for case in cases):
            return
        if rule.per:
            yield from self._by_key(rule, path, cost, cases)
            return
        settings = self._settings(rule, cases)
        # The first are the likeliest, as in a universal code for the integers.
        whole = sum(1 / rank for rank in range(1, len(settings) + 1))
        for rank, setting in enumerate(settings, 1):
            outcome = self._outcome(rule, setting, cases)
            if outcome and outcome.misses <= misses_allowed(path, self.noise):
                spent = cost + math.log(whole * rank)
                yield self._fit(rule, path, spent, [outcome], {None: [setting]})

    def cases(self, rule: Rule, path: Path, option: int | None = None) -> list[RuleInstance]:
        """Those of the given cells, where the blank is absent; or those that an option is in."""
        as_sets = self.subject.table.attribute.type not in rule.entry.types
        bridges = rule.entry.holds == ["b = a"]
        key = path, rule.span, tuple(rule.links), as_sets, bridges, option
        if key not in self._cases:
            lanes = (lane.as_sets if as_sets else lane for lane in self.subject.lanes)
            self._cases[key] = [
                RuleInstance(window, lane, self._scope(rule, lane, window, option))
                for lane in lanes
                for window in self._windows(lane, path, rule.span, bridges)
                if option is None or self.grid.given in window.cells
            ]
        return self._cases[key]

    def _windows(self, lane: ValueTable, path: Path, span: int, bridges: bool) -> Sequence[Window]:
        given = self.grid.given
        if not bridges or ABSENT not in lane.values[:given]:
            return self.grid.windows(path, span)
        # What stays the same does so across a gap.
        return [
            Window(pair, number, line.index(pair[1]))
            for number, line in enumerate(self.grid.lines(path), 1)
            for pair in itertools.pairwise(
                n for n in line if n == given or lane.values[n] is not ABSENT
            )
        ]

    def _scope(self, rule: Rule, lane: ValueTable, window: Window, option: int | None) -> Bindings:
        given = self.grid.given

        def value(table: ValueTable | None, cell: int) -> Value:
            if table is None or (cell == given and option is None):
                return ABSENT
            return table.values[given + (option or 0) if cell == given else cell]

        scope: Bindings = {
            TOLERANCE: lane.attribute.tolerance,
            INDEX: window.step,
            LINE: window.line,
        }
        scope[LEAST], scope[MOST] = lane.extremes
        for name, cell in zip(CELLS, window.cells, strict=False):
            scope[name] = value(lane, cell)
        for link in rule.links:
            scope[link] = value(self.resolve(link[2:]), window.cells[CELLS.index(link[0])])
        return scope

    def _settings(self, rule: Rule, cases: Sequence[RuleInstance]) -> list[Setting]:
        choices = dict(rule.listed)
        for name, expression in rule.found.items():
            shown = (found_in(expression, case.scope) for case in cases)
            choices[name] = next((each for each in shown if each is not None), [])
        return [dict(zip(choices, v, strict=True)) for v in itertools.product(*choices.values())]

    def _outcome(
        self, rule: Rule, setting: Setting, cases: Sequence[RuleInstance]
    ) -> _Outcome | None:
        """None where the given cells break the rule."""
        self.tried += 1
        passed, misses = [], 0
        for case in cases:
            scope = case.scope | setting
            held = _held(rule.conditions, scope)
            if held is None:
                misses += 1
                if misses > self.is_rough or len(cases) < 4:
                    return None
            elif held:
                passed.append((case, scope, held))
        # The cells that a parameter was found from could not have broken the rule.
        free = {
            (id(case.lane), cell)
            for found in rule.found.values()
            for case in itertools.islice((c for c in cases if found_in(found, c.scope)), 1)
            for cell in case.window.cells
        }
        checks: dict[tuple[int, int], float] = {}
        for case, scope, held in passed:
            for reach in {each.reach for each in held if each.pins}:
                if (site := (id(case.lane), case.window.cells[reach - 1])) not in free:
                    left = _left_open(held, reach, case.lane, scope)
                    checks[site] = min(left, checks.get(site, left))
        # A small step is likelier than a large one, so the cell that shows it is partly fixed.
        for name in rule.found if rule.span == 2 and not rule.per else ():
            if (length := _step_length(setting[name], cases[0].lane)) is not None:
                checks[max(free)] = length
        return _Outcome(setting, checks, misses)

    def _by_key(
        self, rule: Rule, path: Path, cost: float, cases: list[RuleInstance]
    ) -> Iterator[Fit]:
        """Each group of windows that agree in the rule's `per` has a setting of its own."""
        groups: dict[Hashable, list[RuleInstance]] = {}
        for case in cases:
            if (key := key_in(rule.per, case.scope)) is not ABSENT:
                groups.setdefault(key, []).append(case)
        outcomes, allowed = [], {}
        for key, group in groups.items():
            settings = self._settings(rule, group)
            found = list(filter(None, (self._outcome(rule, each, group) for each in settings)))
            if found:
                outcomes.append(min(found, key=lambda each: each.misses))
                allowed[key] = [each.setting for each in found]
                cost += math.log(len(settings) / len(found))
            elif settings:
                return
        if outcomes and sum(each.misses for each in outcomes) <= 1:
            yield self._fit(rule, path, cost, outcomes, allowed)

    def _fit(
        self,
        rule: Rule,
        path: Path,
        cost: float,
        outcomes: Sequence[_Outcome],
        allowed: SettingsByKey,
    ) -> Fit:
        share, checks = 1 / len(self.subject.lanes), dict[int, tuple[float, float]]()
        for outcome in outcomes:
            for (_, cell), left in outcome.checks.items():
                checks[cell] = checks.get(cell, (0, 0))[0] + share, left
        misses = sum(each.misses for each in outcomes)
        gain = self.subject.gain(checks) + (misses and misses * math.log(self.noise))
        options = range(len(self.subject.table.options))
        keeps = tuple(self._keeps(rule, self.cases(rule, path, n), allowed) for n in options)
        return Fit(self.subject, lambda: rule, path, cost, gain, keeps, checks, allowed)

    def keeps(self, fit: Fit, option: int) -> float | None:
        """Whether one of this fitter's options, from 0, keeps a rule that was fitted elsewhere."""
        return self._keeps(fit.rule, self.cases(fit.rule, fit.path, option), fit.settings)

    def _keeps(
        self, rule: Rule, cases: Sequence[RuleInstance], allowed: SettingsByKey
    ) -> float | None:
        kept = None
        for case in cases:
            settings = allowed.get(key_in(rule.per, case.scope), ())
            blank = CELLS[case.window.cells.index(self.grid.given)]
            if not settings or (case.scope[blank] is ABSENT and not rule.links):
                continue
            held = [_held(rule.conditions, case.scope | each) for each in settings]
            if all(each is None for each in held):
                lenient = case.scope | {TOLERANCE: case.scope[TOLERANCE] * NEAR}
                near = self.is_rough and any(_held(rule.conditions, lenient | s) for s in settings)
                return NEARLY * near
            if any(held):
                kept = 1.0
        return kept


def fits_of_values(
    attribute: Attribute, rules: Sequence[Rule], shape: GridShape, values: Sequence[Value]
) -> list[Fit]:
    """For one attribute, each rule along its own axes. Options follow the cells before the last."""
    grid = Grid(shape, shape[0] * shape[1] - 1)
    table = ValueTable.of(CopyGroup(0), attribute, values, grid.given)
    fitter = RuleFitter(Subject(table, attribute.covers, (table.code,)), grid, lambda _: None)
    tried = ((rule, axis) for rule in filter(fitter.applies, rules) for axis in rule.entry.axes)
    return [fit for rule, axis in tried for fit in fitter.fits(rule, axis, rule.entry.cost)]


def misses_allowed(path: Path, noise: float) -> int:
    """A diagonal that fails once is seldom misread: more often it just does not wrap round."""
    return int(noise > ROUGH and not path.endswith("diagonal"))


def key_in(per: Expression | None, scope: Bindings) -> Hashable:
    """Which group of windows this one shares its parameters with; `ABSENT` if with none."""
    if per is None:
        return None
    try:
        key: Hashable = ABSENT if any(scope[n] is ABSENT for n in per.names) else per.value(scope)
    except UndefinedError:
        return ABSENT
    return key


def _held(conditions: Sequence[Condition], scope: Bindings) -> list[Condition] | None:
    """Those that could be judged, or None where one of them fails."""
    if ABSENT in scope.values():
        conditions = [
            c for c in conditions if all(scope[n] is not ABSENT for n in c.expression.names)
        ]
    try:
        for condition in conditions:
            if not condition.expression.value(scope):
                return None
    except UndefinedError:
        return None
    return list(conditions)


def _step_length(step: Value, lane: ValueTable) -> float | None:
    """The description length of a round step, with its sign; None for any other."""
    if type(step) not in (int, float) or not step:
        return None
    size = abs(step) / 45 if lane.attribute.type == "cyclic" else abs(step) * lane.is_whole
    return math.log(2 * size * (size + 1)) if size and size % 1 == 0 else None


def _left_open(held: Sequence[Condition], reach: int, lane: ValueTable, scope: Bindings) -> float:
    """The log of how many of the values seen would have done as well in that cell."""
    own = [each for each in held if each.reach == reach]
    if any(each.expression.operator == "=" and each.pins for each in own):
        return 0
    seen = dict(zip(lane.pattern, lane.values, strict=False))
    tried = (scope | {CELLS[reach - 1]: value} for kind, value in seen.items() if kind is not None)
    return math.log(max(1, sum(bool(_held(own, each)) for each in tried)))
