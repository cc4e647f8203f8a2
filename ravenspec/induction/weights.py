"""Summing over one component's hypotheses: every way to give each attribute a rule or none.

Each weight is a ratio to the likelihood of the given cells by no rule. It is kept, as a logarithm,
for each kind of item and for each of the columns that `WeightColumns` lists.
"""

import math
from collections.abc import Iterator, Sequence, Set
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ravenspec.induction.fits import Fit, Keeps
from ravenspec.induction.parts import ASSIGNMENT, Part
from ravenspec.induction.priors import (
    BEHAVIOURS,
    FREE,
    PROGRAMS,
    STEADY,
    UNSEEN,
    Behaviour,
    behaviour_of,
)
from ravenspec.induction.tables import Subject, ValueTable
from ravenspec.rules.catalogue_document import RuleEntry
from ravenspec.rules.rule import Rule
from ravenspec.rules.values import ABSENT, same

Floats = NDArray[np.float64]

# Of programs that agree on the options and are so near in log odds, the shortest is shown.
_AS_GOOD = 2.5

STEADY_RULE = Rule("constant", RuleEntry(holds=["b = a"], says="stays the same", cost=0))


class WeightColumns(NamedTuple):
    """The first column is the weight of the given cells alone. Three blocks of options follow."""

    options: int

    @property
    def chosen(self) -> slice:
        """With the option as the key, and the others as distractors."""
        return slice(1, 1 + self.options)

    @property
    def kept(self) -> slice:
        """Of the hypotheses under which the option breaks no rule."""
        return slice(1 + self.options, 1 + 2 * self.options)

    @property
    def drawn(self) -> slice:
        """With the option as the next cell, where what follows no rule must come by chance."""
        return slice(1 + 2 * self.options, 1 + 3 * self.options)


class Alternative(NamedTuple):
    """Programs that say the same of every option, under the shortest; or no rule."""

    fit: Fit | None
    weights: Floats
    behaviour: Behaviour | None = None
    """Whose prior is in its weights, if the attribute varies and its prior is not a fixed one."""


class Rivals:
    """The rival hypotheses for one set of attributes."""

    def __init__(self, covers: frozenset[str], alternatives: Sequence[Alternative]) -> None:
        self.covers, self.alternatives = covers, alternatives
        self.weights: Floats = np.logaddexp.reduce([each.weights for each in alternatives])


class Weighed:
    """A component with the programs that were found for it."""

    def __init__(self, part: Part, fits: Sequence[Fit], inputs: Set[str] = frozenset()) -> None:
        """`inputs` are the attributes that a rule for another is sure to read."""
        self.part, self.fits, self.inputs = part, fits, inputs
        self._options, self._noise = len(part.masks) - len(part.context), part.cells.catalogue.noise
        rivals: dict[frozenset[str], list[Alternative]] = {}
        for subject in part.basic_subjects:
            unruled = self._no_rule(subject.table, subject.chance, 0)
            if subject.needs or subject.covers <= inputs:
                unruled = Alternative(None, unruled.weights - _LOG_NO_RULE + math.log(FREE))
            rivals[subject.covers] = [unruled]
        for name in (name for name in part.basics if name not in part.varying):
            rivals[frozenset([name])] = self._steady(part.table(part.basics[name]))
        if part.assignments:
            chance = math.exp(-sum(map(sum, part.assignments.values())) / len(part.context))
            unruled = self._no_rule(None, chance, 0)
            if not part.cells.reads_figures:
                unruled = Alternative(None, unruled.weights - _LOG_NO_RULE)
            rivals[frozenset([ASSIGNMENT])] = [unruled]
        if part.stock_gain is not None:
            covers = part.loose.intersection(part.varying) | {ASSIGNMENT}
            chance = math.exp(
                -sum(part.repertoire[1] if part.repertoire else ()) / len(part.context)
            )
            stock = self._no_rule(None, chance, part.stock_gain)
            rivals.setdefault(covers, []).append(stock)
        for subject, alternative in self._ruled(fits):
            rivals.setdefault(subject.covers, []).append(alternative)
        blocks = [Rivals(covers, each) for covers, each in rivals.items()]
        own = {*part.basics, *[ASSIGNMENT] * bool(part.assignments)}
        self._own = {n: b for b in blocks for n in b.covers if len(b.covers) == 1 and n in own}
        self._wide = [block for block in blocks if block not in self._own.values()]

    @cached_property
    def tilings(self) -> list[tuple[list[Rivals], Floats]]:
        """Each way to cover every attribute once, with its weight."""
        found = []
        for wide in _disjoint(self._wide, frozenset()):
            rest = (b for n, b in self._own.items() if not any(n in w.covers for w in wide))
            blocks = [*wide, *rest]
            nothing = np.zeros((len(BEHAVIOURS), 1 + 3 * self._options))
            found.append((blocks, sum((block.weights for block in blocks), nothing)))
        return found

    @cached_property
    def weights(self) -> Floats:
        """The log probability of the component's cells."""
        summed: Floats = np.logaddexp.reduce([weights for _, weights in self.tilings])
        return summed - self.part.length

    def _no_rule(self, table: ValueTable | None, chance: float, gain: float) -> Alternative:
        seen = [each is not ABSENT for each in table.options] if table else [True] * self._options
        columns = _columns((None,) * self._options, tuple(seen), chance, 0, 1)
        return Alternative(None, _LOG_NO_RULE + gain + columns, Behaviour.NO_RULE)

    def _steady(self, table: ValueTable) -> list[Alternative]:
        """The given cells are paid for already, so its two weights add up to 1."""
        code, shown = table.code, [v for v in table.values[: table.given] if v is not ABSENT]
        tolerance, distinct = table.attribute.tolerance, set(shown)
        keeps = tuple(
            None if value is ABSENT else float(all(same(value, v, tolerance) for v in distinct))
            for value in table.options
        )
        gain = sum(code) - max(code)
        subject = Subject(table, frozenset([table.attribute.name]), (code,))
        fit = Fit(subject, lambda: STEADY_RULE, "row", 0, gain, keeps, {})
        # It may vary after all: by a rule that few cells cannot show, or rarely, among noise.
        varies = (1 - STEADY) * (UNSEEN * math.exp(-gain) + np.exp(_LOG_NO_RULE))
        if len(shown) < 2:
            varies = np.full_like(varies, STEADY)
        return [
            Alternative(fit, np.log(STEADY / (STEADY + varies)) + np.minimum(self.columns(fit), 0)),
            Alternative(
                None,
                self._no_rule(table, subject.chance, 0).weights
                + np.log(varies / (STEADY + varies))
                - _LOG_NO_RULE,
            ),
        ]

    def _ruled(self, fits: Sequence[Fit]) -> Iterator[tuple[Subject, Alternative]]:
        alike: dict[tuple[Subject, Behaviour, Keeps], list[Fit]] = {}
        for fit in fits:
            alike.setdefault((fit.subject, behaviour_of(fit), fit.keeps), []).append(fit)
        surplus: dict[Subject, float] = {}
        for (subject, behaviour, _), some in alike.items():
            best = max(some, key=lambda fit: fit.log_odds)
            summed = best.log_odds + math.log(
                sum(math.exp(f.log_odds - best.log_odds) for f in some)
            )
            near = (fit for fit in some if fit.log_odds > best.log_odds - _AS_GOOD)
            plainest = min(near, key=lambda fit: fit.cost) if best.keeps else best
            prior = np.log(BEHAVIOURS[:, behaviour, None] / PROGRAMS)
            yield subject, Alternative(plainest, prior + summed + self.columns(best), behaviour)
            surplus[subject] = max(surplus.get(subject, 0), best.surplus)
        for subject in (subject for subject in surplus if surplus[subject]):
            yield subject, self._no_rule(subject.table, subject.chance, surplus[subject])

    def columns(self, fit: Fit) -> Floats:
        table = fit.subject.table
        seen = tuple(each is not ABSENT for each in table.options)
        allowed = len({v for v, kept in zip(table.options, fit.keeps, strict=True) if kept})
        # An option without the figure is judged by its number, and gives up nothing here.
        keeps = tuple(
            k if k is not None or s else 1.0 for k, s in zip(fit.keeps, seen, strict=True)
        )
        return _columns(keeps, seen, fit.subject.chance, self._noise, max(1, allowed))


_LOG_NO_RULE = np.log(BEHAVIOURS[:, Behaviour.NO_RULE, None])


@lru_cache(maxsize=2048)
def _columns(
    keeps: Keeps, seen: tuple[bool, ...], chance: float, noise: float, allowed: int
) -> Floats:
    """An option that keeps a rule gains as far as a distractor would be unlikely to. That is
    judged half by chance and half by the options at hand, as distractors are near misses."""
    by_accident = (chance + sum(filter(None, keeps)) / max(1, len(keeps))) / 2
    chosen = [1 if kept is None else kept / by_accident + noise for kept in keeps]
    unbroken = [1 if kept is None else min(1, kept + noise) for kept in keeps]
    drawn = [
        (chance if is_seen else 1) if kept is None else kept / allowed + noise * chance
        for kept, is_seen in zip(keeps, seen, strict=True)
    ]
    logs: Floats = np.log(np.array([1, *chosen, *unbroken, *drawn]) + 1e-300)
    return logs


def _disjoint(blocks: Sequence[Rivals], taken: frozenset[str]) -> Iterator[list[Rivals]]:
    yield []
    for at, block in enumerate(blocks):
        if taken.isdisjoint(block.covers):
            yield from ([block, *r] for r in _disjoint(blocks[at + 1 :], taken | block.covers))
