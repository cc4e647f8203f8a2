"""Perfect perception: the criteria applied to declared figures."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ravenspec.items.puzzle import Puzzle
from ravenspec.models.mekik_sun_dai.selector import Percepts
from ravenspec.pictures.figures import Picture
from ravenspec.rules.criteria import Criteria
from ravenspec.rules.sequences import sequences
from ravenspec.rules.values import CellValues


class Labeller:
    def __init__(self, criteria: Criteria) -> None:
        self.criteria, self._catalogue = criteria, criteria.vocabulary
        self._rules: dict[str, set[str]] = {}
        for feature in criteria.features:
            for criterion in feature.criteria:
                for attribute, rule in criterion.when.items():
                    self._rules.setdefault(attribute, set()).add(rule)
        # Few lines of values, and few combinations of rules, ever occur, and training labels
        # millions of sequences.
        self._holding = lru_cache(maxsize=20_000)(self._test_rules)
        self._label = lru_cache(maxsize=20_000)(self._apply_criteria)

    def refusal(self, puzzle: Puzzle) -> str | None:
        declared = puzzle.as_declared()
        return None if declared else "it needs declared figures, and this item has images"

    def perceive(self, puzzles: Sequence[Puzzle]) -> list[Percepts]:
        return [self.labels(puzzle) for puzzle in puzzles]

    def labels(self, puzzle: Puzzle) -> Percepts:
        declared = puzzle.as_declared()
        return self.labels_of(declared.figures or () if declared else ())

    def labels_of(self, cells: Sequence[Picture]) -> Percepts:
        """`cells` are the eight given ones, then the options."""
        attributes = self._catalogue.attributes
        tables = [(name, list(map(attributes[name].read, cells))) for name in self._rules]
        return np.array(
            [
                [
                    self._label(
                        *[self._holding(name, (of[a], of[b], of[c])) for name, of in tables]
                    )
                    for a, b, c in along_axis
                ]
                for along_axis in sequences(tuple(self.criteria.axes), len(cells) - 8)
            ]
        )

    def _test_rules(self, attribute: str, line: CellValues) -> frozenset[str]:
        rules, tolerance = self._catalogue.rules, self._catalogue.attributes[attribute].tolerance
        asked = self._rules[attribute]
        return frozenset(name for name in asked if rules[name].holds_alone(line, tolerance))

    def _apply_criteria(self, *found: frozenset[str]) -> Percepts:
        holding = dict(zip(self._rules, found, strict=True))
        label = []
        for feature in self.criteria.features:
            met = (
                criterion.probability
                for criterion in feature.criteria
                if all(rule in holding[attribute] for attribute, rule in criterion.when.items())
            )
            label += feature.label(next(met, feature.otherwise))
        return np.array(label, dtype=np.float64)
