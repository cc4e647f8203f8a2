"""Which pictures belong together, and why: one posterior over formulas, and no rule."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from ravenspec.analogy.encoding.measures import Column, Index
from ravenspec.analogy.encoding.relations import Relations, load_relations
from ravenspec.analogy.encoding.scene import Scene
from ravenspec.concepts import evidence
from ravenspec.concepts.features import Features, likenesses_of, values_of
from ravenspec.concepts.terms import Terms, simplified

MAX_FIGURES = 40
"""In one picture. Of more, only the largest are looked at."""

SHARPNESS = 1.3
"""The prior of a formula falls by this many nats for each of its length."""
NO_RULE = 0.3
"""The prior probability that the language has no formula for an item."""
OF_COUNTEREXAMPLES = 0.5
"""How much less likely a formula is to say what the counterexamples share."""
DENIAL = 0.7
"""What it adds to a length that the pictures share a lack of something."""
EXCEPTION = 0.01
"""The odds that any one given picture is misread, or breaks the rule."""
ODDITY_GAIN, ODDITY_POWER = 30, 1.5
"""Few pictures say little by themselves, but their author saw to it that one stands out. These
scale the evidence and sharpen the odds, and were set so that the probabilities are calibrated."""
_MOST_VALUES, _MOST_EXCEPTIONS = 600_000, 24
# How much longer, in nats, a statement that needs no threshold may be, and be given as the reason.
_PLAINER = 1.5

Test = Literal["exceeding", "agreeing", "resembling"]


@dataclass(frozen=True, slots=True)
class Formula:
    words: str
    """What is true of the pictures that belong, and of no others."""
    length: float
    """In nats."""
    is_exact: bool
    """Whether it tests no magnitude, and has no exception."""
    exception: int | None = None
    """The number, from 1, of a given picture that it does not hold for."""

    def __str__(self) -> str:
        return self.words + (f" (but for cell {self.exception})" if self.exception else "")


@dataclass(frozen=True, slots=True)
class Concept:
    """Each of its tuples follows the order of the options."""

    probabilities: tuple[float, ...]
    formulas: tuple[Formula | None, ...]
    """The likeliest formula by which each option would be the answer."""
    no_rule: float
    """The probability that no formula accounts for the pictures."""

    @property
    def tied(self) -> tuple[int, ...]:
        """The numbers, from 1, of the likeliest option and of any that are as likely."""
        best = max(self.probabilities)
        return tuple(
            n for n, p in enumerate(self.probabilities, 1) if math.isclose(p, best, rel_tol=1e-6)
        )


Support = tuple[float, Formula | None]
"""The odds of one division of the pictures, and the formula that best accounts for it."""


class _Weighed(NamedTuple):
    weights: Column
    """For each feature, the log of prior times Bayes factor."""
    test: Test
    inside: Index
    outside: Index
    of_examples: bool
    exception: int | None


class Inducer:
    """The formulas of some pictures, to be weighed under any division of them."""

    def __init__(
        self, scenes: Sequence[Scene], relations: Relations | None = None, *, themes: bool = True
    ) -> None:
        """With `themes`, what nearly all the pictures are built on is cheaper to mention."""
        seen = [simplified(each, MAX_FIGURES) for each in scenes]
        terms = Terms(seen, relations or load_relations(), themes)
        self.pictures = len(scenes)
        self.values, self.likenesses = values_of(terms), likenesses_of(terms)
        # Features are in order of length, so the longest are the ones left out.
        self._columns = np.ascontiguousarray(self.values.values[: _MOST_VALUES // len(scenes)].T)
        lengths = self.values.lengths[: self._columns.shape[1]], self.likenesses.lengths
        total = math.log(1 + sum(np.exp(-SHARPNESS * each).sum() for each in lengths))
        self._priors = [-SHARPNESS * each - total for each in lengths]

    def oddity(self) -> Concept:
        """The odd one is the one that lacks what all the others share."""
        everyone = np.arange(self.pictures)
        divisions = (self._weighed(np.delete(everyone, n), everyone[[n]]) for n in everyone)
        return _concept([self._summed(list(each), ODDITY_GAIN) for each in divisions], ODDITY_POWER)

    def concept(self, examples: int, options: int) -> Concept:
        """The pictures are the examples, the counterexamples and the options, in that order."""
        return _concept([self.support(examples, options, (n + 1,)) for n in range(options)])

    def support(self, examples: int, options: int, belong: Sequence[int]) -> Support:
        """For the claim that just these options, numbered from 1, belong with the examples."""
        given, everyone = self.pictures - options, np.arange(self.pictures)
        belongs = (everyone < examples) | np.isin(everyone - given + 1, belong)
        is_ample = min(examples, given - examples) > 3 and given <= _MOST_EXCEPTIONS
        weighed = []
        for exception in (None, *range(given * is_ample)):
            inside, outside = (everyone[m & (everyone != exception)] for m in (belongs, ~belongs))
            cost = 0 if exception is None else math.log(EXCEPTION)
            weighed += [
                each._replace(weights=each.weights + cost, exception=exception)
                for each in (
                    *self._weighed(inside, outside),
                    *self._weighed(outside, inside, False),
                )
            ]
        return self._summed(weighed)

    def _weighed(
        self, inside: Index, outside: Index, of_examples: bool = True
    ) -> Iterator[_Weighed]:
        if not (inside.size and outside.size):
            return
        is_discrete = self.values.is_discrete[: self._columns.shape[1]]
        values = self._columns[inside], self._columns[outside], is_discrete
        is_denied = is_discrete & (self._columns[inside[0]] == 0)
        priors = self._priors[0] - SHARPNESS * DENIAL * is_denied
        factors: dict[Test, Column] = {
            "exceeding": priors + evidence.exceeding(*values),
            "agreeing": priors + evidence.agreeing(*values),
            "resembling": self._priors[1]
            + evidence.resembling(self.likenesses.values, inside, outside),
        }
        cost = math.log((1 if of_examples else OF_COUNTEREXAMPLES) / 2)
        for test, weights in factors.items():
            if weights.size:
                yield _Weighed(weights + cost, test, inside, outside, of_examples, None)

    def _summed(self, weighed: Sequence[_Weighed], gain: float = 1) -> Support:
        found = sum(float(np.exp(each.weights).sum()) for each in weighed)
        return NO_RULE + (1 - NO_RULE) * gain * found, self._reason(weighed) if found else None

    def _reason(self, weighed: Sequence[_Weighed]) -> Formula:
        """The likeliest formula; or, if one is nearly as short, a plain statement that holds."""
        best = max(weighed, key=lambda each: each.weights.max())
        features = self.likenesses if best.test == "resembling" else self.values
        index = int(best.weights.argmax())
        room = features.lengths[index] + _PLAINER
        is_plain = (self.values.is_discrete & (self.values.lengths <= room))[: len(self._columns.T)]
        bonus = _PLAINER * self.values.is_truth[: len(is_plain)]
        # A likeness has no threshold either, so it yields only to what is about as likely.
        least = best.weights[index] if best.test == "resembling" else evidence.NEVER / 2
        plain = [
            (float(weights.max()), int(weights.argmax()), each)
            for each in weighed
            if each.test == "agreeing" and each.exception in (None, best.exception)
            if (weights := np.where(is_plain, each.weights + bonus, -np.inf)).max() > least
        ]
        if plain:
            features, (_, index, best) = self.values, max(plain, key=lambda each: each[0])
        exception = None if best.exception is None else best.exception + 1
        is_exact = not exception and (features.is_discrete[index] or best.test == "resembling")
        words = _sentence(features, index, best)
        return Formula(words, float(features.lengths[index]), bool(is_exact), exception)


def _concept(supports: Sequence[Support], power: float = 1) -> Concept:
    odds = np.array([each for each, _ in supports])
    shares = (odds / odds.max()) ** power
    return Concept(
        tuple((shares / shares.sum()).tolist()),
        tuple(formula for _, formula in supports),
        float(NO_RULE * len(odds) / odds.sum()),
    )


def _sentence(features: Features, index: int, weighed: _Weighed) -> str:
    kind, words = features.described(index)
    unlike = "" if weighed.of_examples else "unlike in the counterexamples, where "
    if kind == "likeness":
        return f"{unlike}{words[0]} throughout"
    inside, outside = (features.values[index, each] for each in (weighed.inside, weighed.outside))
    if kind == "truth":
        return words[bool(inside[0]) == weighed.of_examples]
    if kind == "count" and np.ptp(inside) == 0:
        return f"{words[0]} is {'' if weighed.of_examples else 'not '}{inside[0]:.0f}"
    is_more, is_less = inside.min() > np.nanmax(outside), inside.max() < np.nanmin(outside)
    if not (is_more or is_less) or (
        weighed.test == "agreeing" and np.ptp(inside) < 1 < abs(inside[0])
    ):
        return f"{unlike}{words[0]} is the same"
    if kind == "count":
        bound = f"at least {inside.min():.0f}" if is_more else f"at most {inside.max():.0f}"
        return f"{words[0]} is {'' if weighed.of_examples else 'not '}{bound}"
    return f"{words[0]} is {'greater' if is_more == weighed.of_examples else 'less'}"
