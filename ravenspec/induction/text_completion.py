"""Text for the blank: what the likeliest rules of the likeliest readings call for."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice, product

from ravenspec.induction.composed import constants, type_of
from ravenspec.induction.fits import Fit
from ravenspec.induction.named import Bindings, RuleFitter, RuleInstance, key_in
from ravenspec.induction.parts import Part
from ravenspec.induction.posterior import Posterior
from ravenspec.induction.programs import NUMBER, Term, enumerate_terms
from ravenspec.induction.tables import ValueTable
from ravenspec.induction.text import Shown, TextCells
from ravenspec.induction.tokens import Tokens
from ravenspec.induction.weights import Weighed
from ravenspec.rules.catalogue_document import CELLS
from ravenspec.rules.expressions import Expression
from ravenspec.rules.values import ABSENT, UndefinedError, Value

_READINGS = 3
_RULES = 8
_VALUES = 3
_MOST_CELLS = 12
_SUGGESTIONS, _SUGGESTED_LENGTH = 150, 6.0
_SECANT_STEPS = 30


def text_completions(posterior: Posterior, cells: TextCells) -> list[tuple[str, float]]:
    """The likeliest first, each with the probability that the blank is just so."""
    ranked = sorted(posterior.hypotheses, key=lambda each: -each.weights[:, 0].max())
    proposed: list[Tokens] = []
    rivals: list[Tokens] = []
    for hypotheses in ranked[:_READINGS]:
        parts = tuple(weighed.part for weighed in hypotheses.parts)
        write = next(each.write for each in cells.text_readings if each.parts == parts)
        built = [each for each in map(write, _values(hypotheses.parts)) if each is not None]
        proposed += built[:1]
        rivals += built[1:]
    # Every rule may call for what is no token, such as a half.
    distinct = list(dict.fromkeys(proposed + rivals))[:_MOST_CELLS] or cells.given[-1:]
    texts = list(map(cells.script.text, distinct))
    drawn = Posterior(cells.with_options(texts), posterior.effort).drawn
    found: dict[Tokens, tuple[str, float]] = {}
    as_set = "set" in ranked[0].parts[0].part.basics
    for tokens, text, share in sorted(
        zip(distinct, texts, drawn, strict=True), key=lambda e: -e[2]
    ):
        # Of a set, one order stands for all.
        found.setdefault(tuple(sorted(tokens)) if as_set else tokens, (text, share))
    total = max(1, sum(share for _, share in found.values()))
    return [(text, share / total) for text, share in found.values()]


def _values(weighed: Sequence[Weighed]) -> Iterator[list[Shown]]:
    """The likeliest value of each attribute of each part; then those with one exchanged."""
    parts = [each.part for each in weighed]
    choices: dict[ValueTable, list[Value]] = {}
    is_linked = any(fit.rule.links for each in weighed for fit in _likeliest(each.fits))
    for each in [*weighed] * (1 + is_linked):
        for table in map(each.part.table, each.part.basics.values()):
            odds: dict[Value, float] = {}
            fits = _likeliest([fit for fit in each.fits if fit.subject.table is table])
            for fit in fits:
                values = list(islice(_Blank(fit, each.part, parts, choices).values(), _VALUES))
                for value in values:
                    weight = math.exp(fit.log_odds - fits[0].log_odds) / len(values)
                    odds[value] = odds.get(value, 0) + weight
            ranked = sorted(odds, key=lambda value: -odds[value])[:_VALUES]
            choices[table] = ranked or [_neighbour(table, each.part)]

    def cell(changed: ValueTable | None = None, value: Value = None) -> list[Shown]:
        tables = ({name: part.table(a) for name, a in part.basics.items()} for part in parts)
        return [{n: value if t is changed else choices[t][0] for n, t in e.items()} for e in tables]

    yield cell()
    yield from (cell(table, value) for table, values in choices.items() for value in values[1:])


def _likeliest(fits: Sequence[Fit]) -> list[Fit]:
    return sorted(fits, key=lambda fit: -fit.log_odds)[:_RULES]


def _neighbour(table: ValueTable, part: Part) -> Value:
    shown = (at for at in range(table.given) if table.values[at] is not ABSENT)
    nearest = min(shown, key=lambda at: abs(at + 0.6 - part.cells.grid.blank), default=None)
    return ABSENT if nearest is None else table.values[nearest]


class _Blank:
    """One rule, put to the blank. `choices` holds what is taken of its other attributes so far."""

    def __init__(
        self, fit: Fit, part: Part, parts: Sequence[Part], choices: dict[ValueTable, list[Value]]
    ) -> None:
        self.fit, self.part, self.parts, self.choices = fit, part, parts, choices
        self.table = fit.subject.table
        if not fit.settings:
            self.fit = next(self._fitter([]).fits(fit.rule, fit.path, 0), fit)

    def values(self) -> Iterator[Value]:
        """Those that keep it: what it says outright, or else what the other cells suggest."""
        fitter = self._fitter([_neighbour(self.table, self.part)])
        cases = fitter.cases(self.fit.rule, self.fit.path, 0)
        for source in (self._stated, self._suggested):
            tried = list(dict.fromkeys(chain.from_iterable(map(source, cases))))
            fitter = self._fitter(tried)
            if kept := [value for n, value in enumerate(tried) if fitter.keeps(self.fit, n) == 1]:
                yield from kept
                return

    def _fitter(self, values: Sequence[Value]) -> RuleFitter:
        def resolve(link: str) -> ValueTable | None:
            other = self.part.resolve(link, self.parts)
            return other and other.with_options(self.choices.get(other, [ABSENT])[:1] * len(values))

        subject = replace(self.fit.subject, table=self.table.with_options(values))
        return RuleFitter(subject, self.part.cells.grid, resolve)

    def _stated(self, case: RuleInstance) -> Iterator[Value]:
        blank, rule = CELLS[case.window.cells.index(self.table.given)], self.fit.rule
        settings = self.fit.settings.get(key_in(rule.per, case.scope), ())
        for (equation, *_), setting in product(rule.conditions, settings):
            scope = case.scope | setting
            is_known = all(scope[name] is not ABSENT for name in equation.names)
            if equation.operator == "=" and blank in equation.names and is_known:
                with suppress(UndefinedError, ArithmeticError):
                    if equation.operands[0].name == blank:
                        yield equation.operands[1].value(scope)
                    elif type_of(self.table) == NUMBER:
                        yield _root(equation, scope, blank)

    def _suggested(self, case: RuleInstance) -> Iterator[Value]:
        """The values seen, and short programs of the blank's neighbours."""
        given, kind = self.table.given, type_of(self.table)
        yield from (value for value in self.table.values[:given] if value is not ABSENT)
        costs = self.part.cells.catalogue.costs
        others = (self.table.values[at] for at in case.window.cells if at != given)
        leaves = [
            Term(name, kind, costs.get("cell", 1), (value,), ("cell",), frozenset([name]))
            for name, value in zip(CELLS, others, strict=False)
            if value is not ABSENT
        ]
        leaves += constants(leaves, kind, costs, 1)
        terms = enumerate_terms(leaves, kind, costs, _SUGGESTED_LENGTH, _SUGGESTIONS)
        yield from (term.values[0] for term in terms if term.type == kind)


def _root(equation: Expression, scope: Bindings, name: str) -> int:
    """The whole number nearest to where the two sides meet, by the secant method."""

    def gap(number: float) -> float:
        left, right = (side.value(scope | {name: number}) for side in equation.operands)
        return float(left - right)

    last, now = scope[name] + 0.5, scope[name] + 1.5
    for _ in range(_SECANT_STEPS):
        if abs(now - last) < 1e-9 or gap(now) == gap(last):
            break
        last, now = now, now - gap(now) * (now - last) / (gap(now) - gap(last))
    return round(float(now)) if math.isfinite(now) else 0
