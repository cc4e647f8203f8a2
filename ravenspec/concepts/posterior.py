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
_MOST_VALUES = 600_000

Test = Literal["exceeding", "agreeing", "resembling"]


@dataclass(frozen=True, slots=True)
class Formula:
    words: str
    """What is true of the pictures that belong, and of no others."""
    length: float
    """In nats."""
    is_exact: bool
    """Whether it rests on no threshold of a magnitude, and has no exception."""
    exception: int | None = None
    """The index of a given picture that it does not hold for."""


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

    def __init__(self, scenes: Sequence[Scene], relations: Relations | None = None) -> None:
        seen = [simplified(each, MAX_FIGURES) for each in scenes]
        terms = Terms(seen, relations or load_relations())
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
        return self._concept(
            [list(self._weighed(np.delete(everyone, n), everyone[[n]])) for n in everyone]
        )

    def concept(self, examples: int, options: int) -> Concept:
        """The pictures are the examples, the counterexamples and the options, in that order."""
        given, everyone = self.pictures - options, np.arange(self.pictures)

        def weighed(answer: int) -> Iterator[_Weighed]:
            belongs = (everyone < examples) | (everyone == answer)
            for exception in (None, *range(given if min(examples, given - examples) > 3 else 0)):
                inside, outside = (
                    everyone[m & (everyone != exception)] for m in (belongs, ~belongs)
                )
                cost = 0 if exception is None else math.log(EXCEPTION)
                both = self._weighed(inside, outside), self._weighed(outside, inside, False)
                for each in (each for side in both for each in side):
                    yield each._replace(weights=each.weights + cost, exception=exception)

        return self._concept([list(weighed(answer)) for answer in range(given, self.pictures)])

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

    def _concept(self, weighed: Sequence[Sequence[_Weighed]]) -> Concept:
        found = np.array([sum(np.exp(w.weights).sum() for w in each) for each in weighed], float)
        odds = NO_RULE + (1 - NO_RULE) * found
        return Concept(
            tuple((odds / odds.sum()).tolist()),
            tuple(
                self._best(each) if any_ else None
                for each, any_ in zip(weighed, found, strict=True)
            ),
            float(NO_RULE * len(odds) / odds.sum()),
        )

    def _best(self, weighed: Sequence[_Weighed]) -> Formula:
        best = max(weighed, key=lambda each: each.weights.max())
        features = self.likenesses if best.test == "resembling" else self.values
        index = int(best.weights.argmax())
        words = _sentence(features, index, best)
        is_exact = best.exception is None and (
            features.is_discrete[index] or best.test != "exceeding"
        )
        return Formula(words, float(features.lengths[index]), bool(is_exact), best.exception)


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
