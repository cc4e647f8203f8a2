"""Cells for the blank, built from the likeliest hypotheses.

Each component starts as the given cell that keeps most of its rules, and is then changed to keep
the others.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product

from ravenspec.induction.fits import Fit
from ravenspec.induction.named import RuleFitter, key_in
from ravenspec.induction.parts import Part
from ravenspec.induction.posterior import Posterior, induce
from ravenspec.induction.tables import ValueTable, visible
from ravenspec.induction.writing import placed, written
from ravenspec.pictures.figures import Picture, as_seen, copies, rounded
from ravenspec.rules.catalogue_document import CELLS
from ravenspec.rules.operations import FUNCTIONS, OPERATORS, listed
from ravenspec.rules.values import ABSENT, UndefinedError, Value

_PARTITIONS = 3
_RIVALS = 3
_MOST_CELLS = 12
# A rival rule this many nats behind the best is not worth a cell.
_BEHIND = 4.0
_MOTIONS = {"turned": range(45, 360, 45), "reflected": (0, 90, 45, 135)} | dict.fromkeys(
    ("circled", "shifted", "across", "down"), (1, -1, 2, -2, 3, -3)
)

_Rules = Mapping[Part, Sequence[Fit]]


def completions(posterior: Posterior) -> list[tuple[Picture, float]]:
    """The likeliest first, each with the probability that the blank is just so."""
    built = {as_seen(cell): cell for cell in map(_cell, _hypotheses(posterior))}
    proposed, cells = list(built.values())[:_MOST_CELLS], posterior.cells
    context = map(cells.copies.picture, cells.copies.cells[: cells.grid.given])
    drawn = induce([*context, *proposed], cells.grid, cells.catalogue, posterior.effort).drawn
    shares = (each / max(1, sum(drawn)) for each in drawn)
    return sorted(zip(proposed, shares, strict=True), key=lambda pair: -pair[1])


def _hypotheses(posterior: Posterior) -> Iterator[_Rules]:
    """The best of each of the best partitions; then the very best with one rule exchanged."""
    ranked = sorted(posterior.hypotheses, key=lambda each: -each.weights[:, 0].max())
    found = []
    for hypotheses in ranked[:_PARTITIONS]:
        explanation = posterior.explanation_in(hypotheses)
        rules = [rule for rule in explanation.rules if rule.varies]
        found.append({p: [r.fit for r in rules if r.part is p] for p in explanation.parts})
    yield from found
    for weighed in ranked[0].parts:
        own, fits = found[0][weighed.part], sorted(weighed.fits, key=lambda fit: -fit.log_odds)
        for covers in dict.fromkeys(fit.subject.covers for fit in fits):
            others = [fit for fit in own if fit.subject.covers.isdisjoint(covers)]
            least = sum(fit.log_odds for fit in own if fit not in others) - _BEHIND
            rivals = [f for f in fits if f.subject.covers == covers and f.log_odds > least]
            for rival in (fit for fit in rivals[:_RIVALS] if fit not in own):
                yield {**found[0], weighed.part: [*others, rival]}


def _cell(rules: _Rules) -> Picture:
    builder = _Builder(rules)
    is_linked = any(fit.rule.links for fits in rules.values() for fit in fits)
    for part in [*rules] * (1 + is_linked):
        builder.build(part)
    for part in (part for part in rules if part.group.within and builder.built[part]):
        every = part.cells.copies
        others = (f for other in rules if other is not part for f in builder.built[other])
        taken = {rounded(at, 2) for figure in others for at in figure.centres}
        left = set(every.places(part.group.within & every.cells[0])) - taken
        builder.built[part] = placed(builder.built[part][0], sorted(left))
    return sum(builder.built.values(), ())


class _Builder:
    def __init__(self, rules: _Rules) -> None:
        self.rules = rules
        self.built: dict[Part, Picture] = {}

    def build(self, part: Part) -> None:
        every, catalogue = part.cells.copies, part.cells.catalogue
        # Figures come before their number, and both before how they look.
        fits = sorted(self.rules[part], key=lambda fit: (-_weight(fit), len(fit.rule.links)))
        given = [every.picture(mask) for mask in reversed(part.context)]
        if part not in self.built:
            self.built[part] = max(
                given,
                key=lambda cell: (
                    sum(_weight(f) for f in fits if self._keeps(part, f, f.subject.table, cell)),
                    bool(cell),
                ),
            )
        models = [*dict.fromkeys([*sum(given, ()), *every.written[: every.context.bit_length()]])]
        for fit in fits:
            attribute = fit.subject.table.attribute
            pieces = self._pieces(part, fit)
            for at, (lane, picture) in enumerate(zip(fit.subject.lanes, pieces, strict=True)):
                if self._keeps(part, fit, lane, picture) is not False:
                    continue
                values = self._values(part, fit, lane, _read(lane, picture))
                changed = (written(picture, attribute, v, models, catalogue) for v in values)
                pieces[at] = next((each for each in changed if each is not None), picture)
            self.built[part] = sum(pieces, ())

    def _pieces(self, part: Part, fit: Fit) -> list[Picture]:
        if not fit.subject.places:
            return [self.built[part]]
        singles = [each for figure in self.built[part] for each in copies(figure)]
        places = part.cells.copies.places(part.context[0])
        return [tuple(f for f in singles if rounded(f.position, 2) == at) for at in places]

    def _keeps(self, part: Part, fit: Fit, lane: ValueTable, picture: Picture) -> bool | None:
        if fit.subject.places and lane is fit.subject.table:
            return None
        kept = self._fitter(part, fit, lane, [_read(lane, picture)]).keeps(
            self._settled(part, fit), 0
        )
        return None if kept is None else kept == 1

    def _values(self, part: Part, fit: Fit, lane: ValueTable, now: Value) -> Iterator[Value]:
        """Those that keep the rule: what it says outright, or else what the others suggest."""
        settled = self._settled(part, fit)
        for values in (self._stated(part, settled, lane, now), _suggested(lane)):
            tried = list(dict.fromkeys(values))
            fitter = self._fitter(part, fit, lane, tried)
            yield from (value for n, value in enumerate(tried) if fitter.keeps(settled, n) == 1)

    def _stated(self, part: Part, fit: Fit, lane: ValueTable, now: Value) -> Iterator[Value]:
        for case in self._fitter(part, fit, lane, [now]).cases(fit.rule, fit.path, 0):
            blank = CELLS[case.window.cells.index(lane.given)]
            settings = fit.settings.get(key_in(fit.rule.per, case.scope), ())
            for (equation, *_), setting in product(fit.rule.conditions, settings):
                if equation.operator in ("=", "in") and equation.operands[0].name == blank:
                    with suppress(UndefinedError):
                        value = equation.operands[1].value(case.scope | setting)
                        yield from [value] if equation.operator == "=" else listed(value)

    def _settled(self, part: Part, fit: Fit) -> Fit:
        """With the settings of its parameters, which a composed program does not keep."""
        if fit.settings:
            return fit
        parts, cells = list(self.rules), part.cells
        fitter = RuleFitter(
            fit.subject, cells.grid, lambda n: part.resolve(n, parts), cells.catalogue.noise
        )
        return next(fitter.fits(fit.rule, fit.path, 0), fit)

    def _fitter(
        self, part: Part, fit: Fit, lane: ValueTable, values: Sequence[Value]
    ) -> RuleFitter:
        def resolve(link: str) -> ValueTable | None:
            table = part.resolve(link, list(self.rules))
            if table is None:
                return None
            owner = next((each for each in self.built if each.group == table.group), None)
            now = _read(table, self.built[owner]) if owner else ABSENT
            return table.with_options([now] * len(values))

        subject = replace(fit.subject, table=lane.with_options(values), places=())
        return RuleFitter(subject, part.cells.grid, resolve, part.cells.catalogue.noise)


def _weight(fit: Fit) -> int:
    return 2 * len(fit.subject.covers) + fit.subject.table.attribute.entry.total


def _read(table: ValueTable, picture: Picture) -> Value:
    return visible(table.attribute.read(picture), table.attribute)


def _suggested(lane: ValueTable) -> Iterator[Value]:
    """The values seen, and those that two or three of them combine or one of them moves to."""
    seen = list(dict.fromkeys(v for v in lane.values[: lane.given] if v is not ABSENT))
    yield from seen
    is_set = lane.attribute.type == "set" or lane.is_mixed
    if not is_set and lane.attribute.type == "nominal":
        return
    first, second = ("^", "^") if is_set else ("-", "+")
    for a, b in product(seen, repeat=2):
        for symbol in "|&^" if is_set else "+-*/":
            with suppress(UndefinedError):
                yield OPERATORS[symbol](0, a, b)
        for c in seen:
            with suppress(UndefinedError):
                yield OPERATORS[second](0, c, OPERATORS[first](0, a, b))
    for value, (name, amounts) in product(seen if is_set else (), _MOTIONS.items()):
        with suppress(UndefinedError):
            yield from [FUNCTIONS[name][0](0, value, amount) for amount in amounts]
