"""The paper's selector on traced figures, where each feature is believed only so far.

A feature is that some attribute of the context's figures follows a rule. An option that breaks
the best rule for it is held to account as far as that rule is surer than any that it keeps.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from itertools import chain
from operator import attrgetter, or_
from statistics import fmean
from typing import NamedTuple

import numpy as np

from ravenspec.items.solution import Evidence, Solution
from ravenspec.models.mekik_sun_dai.rule_solver import NO_RULE, with_words
from ravenspec.models.mekik_sun_dai.selector import Floats, choose, relative_entropy
from ravenspec.perception.percept import Percept
from ravenspec.perception.tracing import CATALOGUE, DOUBTFUL
from ravenspec.pictures.figures import Picture
from ravenspec.rules.catalogue import load_catalogue
from ravenspec.rules.survey import Clue, survey

_CLIP = 1e-6
# A rule that a surer one makes needless still counts for a little.
_RESIDUE = 0.25
# The weights between which a rule goes from a likely coincidence to a sure thing. In a matrix
# too small to confirm any rule, what counts is the share of its changes that rules account for.
_CHANCE, _SURE = 3.0, 6.0
_SOME, _MOST = 0.4, 1.0
_LEAST_TRUST = 0.1


def solution(seen: Percept, temperature: float = 1.0) -> Solution:
    puzzle = seen.puzzle
    catalogue = puzzle.catalogue or load_catalogue(CATALOGUE)
    cells, options = puzzle.figures or (), len(puzzle.options)
    clues = survey(cells, puzzle.shape, catalogue)
    shares = _shares(cells[: len(puzzle.context)])
    features = {
        name: _Feature.of(
            [c for c in clues if name in c.regularity.attribute.covers], shares, options
        )
        for name, attribute in catalogue.attributes.items()
        if attribute.entry.role == "basic"
    }
    evidence = with_words(_evidence(features.values(), clues, options), puzzle)

    changing = {name: feature for name, feature in features.items() if feature.changes}
    favourite = min(
        (at for at, option in enumerate(puzzle.options) if not isinstance(option, str)),
        key=lambda at: sum(each.divergences[at] for each in evidence),
    )
    # The fewer things change, the fewer coincidences there can be.
    enough = np.interp(len(changing), [1, 6], [_CHANCE / 2, _CHANCE]) / (1 + (puzzle.shape[0] < 3))
    leading = [clue for each in changing.values() for clue in each.leading(favourite, enough)]
    freed = {name for clue in leading for name in clue.regularity.attribute.entry.frees}
    accounted = {n: f.accounted(favourite, enough) for n, f in changing.items() if n not in freed}
    trust = _trust(leading, list(accounted.values()))
    if trust < _LEAST_TRUST:
        return replace(choose([], options), caveat=NO_RULE, sight=seen.sight)
    sight = min(1, fmean(seen.certainty) + 0.1)
    return replace(
        choose(evidence, options, temperature / trust / sight),
        rules=tuple(dict.fromkeys(str(clue.regularity) for clue in leading)),
        sight=seen.sight,
        caveat=_caveat(accounted, seen),
    )


class _Feature(NamedTuple):
    clues: Sequence[Clue]
    support: Floats
    """By clue, figure and option, the weight with which that figure is accounted for."""
    shares: Floats

    @classmethod
    def of(cls, clues: Sequence[Clue], shares: Floats, options: int) -> "_Feature":
        support = np.zeros((len(clues) + 1, len(shares), options))
        for row, clue in zip(support, clues, strict=False):
            spoken_of = [clue.figures >> index & 1 for index in range(len(shares))]
            kept = [option in clue.regularity.keepers for option in range(1, options + 1)]
            row += np.outer(spoken_of, kept) * clue.weight
        return cls(clues, support, shares)

    @property
    def changes(self) -> bool:
        """Whether the attribute differs from cell to cell in some figure of the context."""
        steady = (
            clue.figures
            for clue in self.clues
            if not (clue.regularity.varies or clue.regularity.mixed)
            and clue.regularity.attribute.entry.role == "basic"
        )
        return reduce(or_, steady, 0).bit_count() < len(self.shares)

    def charges(self) -> Iterator[tuple[Clue, Floats]]:
        """What tells against each option, under the surest rule for each figure."""
        best = self.support.max(axis=0)
        shortfall = best.max(axis=1, keepdims=True) - best
        divergences = _divergences(shortfall) * self.shares[:, None]
        surest = self.support.max(axis=2).argmax(axis=0)
        for index in np.unique(surest[shortfall.any(axis=1)]):
            spoken_of = self.shares[self.support[index].any(axis=1)].sum()
            yield self.clues[index], divergences[surest == index].sum(axis=0) / spoken_of

    def accounted(self, option: int, enough: float) -> float:
        """The share of the figures for which the option keeps a rule of that weight."""
        return float(
            np.average(self.support[..., option].max(axis=0) >= enough, weights=self.shares)
        )

    def leading(self, option: int, enough: float) -> list[Clue]:
        """The surest rules by which it changes, of those that the option keeps."""
        support = self.support[..., option]
        surest = np.unique(support.argmax(axis=0)[support.max(axis=0) >= enough])
        return [self.clues[index] for index in surest if self.clues[index].regularity.varies]


def _trust(leading: Sequence[Clue], accounted: Sequence[float]) -> float:
    """From 0, where what was found could well be chance, to 1."""
    surest = max((clue.weight for clue in leading), default=0)
    by_one_rule = np.interp(surest, [_CHANCE, _SURE], [0, 1])
    return float(max(by_one_rule, np.interp(fmean(accounted or [1]), [_SOME, _MOST], [0, 1])))


def _caveat(accounted: Mapping[str, float], seen: Percept) -> str | None:
    if unclear := sum(certainty < DOUBTFUL for certainty in seen.certainty):
        return f"the figures that were traced redraw {unclear} of the cells poorly"
    unexplained = [name for name, share in accounted.items() if share < 0.5]
    return f"no known rule accounts for the {', the '.join(unexplained)}" if unexplained else None


def _evidence(features: Iterable[_Feature], clues: Sequence[Clue], options: int) -> list[Evidence]:
    """Breaking a rule counts once, however many attributes the rule accounts for."""
    charged: dict[int, tuple[Clue, Floats]] = {}
    for clue, divergences in chain.from_iterable(feature.charges() for feature in features):
        charged[id(clue)] = clue, np.maximum(charged.get(id(clue), (clue, 0))[1], divergences)
    # Of the clues that part the options in the same way, the surest speaks for all.
    surest = {clue.regularity.keepers: clue for clue in sorted(clues, key=attrgetter("weight"))}
    for keepers, clue in surest.items():
        if 0 < len(keepers) < options:
            broken = np.array([option not in keepers for option in range(1, options + 1)])
            residue = _RESIDUE * clue.weight * broken
            charged[id(clue)] = clue, charged.get(id(clue), (clue, 0))[1] + residue
    return [
        Evidence(clue.regularity.name, clue.regularity.axes[0], tuple(divergences.tolist()))
        for clue, divergences in charged.values()
    ]


def _shares(context: Sequence[Picture]) -> Floats:
    """How much each figure of the context counts."""
    each = [1 / len(cell) for cell in context for _ in cell]
    return np.asarray(np.divide(each or [1], len(context)))


def _divergences(shortfall: Floats) -> Floats:
    """Of a sequence that lacks a feature from those that have it, with these log odds."""
    p = 1 / (1 + np.exp(-shortfall))
    absent = np.full_like(p, _CLIP)
    return relative_entropy(absent, p) - relative_entropy(absent, np.full_like(p, 0.5))
