"""Perfect sight: the criteria applied to declared figures."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ravenspec.matrices.matrix import Puzzle
from ravenspec.models.similarity.selector import Percepts
from ravenspec.rules.criteria import Criteria
from ravenspec.rules.relations import Attribute, read_cell, relations
from ravenspec.rules.sequences import sequences


class Labeller:
    def __init__(self, criteria: Criteria) -> None:
        self.criteria = criteria
        self._conditions = [
            [criterion.when.model_dump(exclude_none=True) for criterion in feature.criteria]
            for feature in criteria.features
        ]
        self._attributes: list[Attribute] = sorted(
            {attribute for each in self._conditions for when in each for attribute in when}  # type: ignore[misc]
        )
        # Few combinations of relations ever occur, and training labels millions of sequences.
        self._label = lru_cache(maxsize=20_000)(self._apply_criteria)

    def refusal(self, puzzle: Puzzle) -> str | None:
        return None if puzzle.figures else "it needs declared figures, and this item has images"

    def perceive(self, puzzles: Sequence[Puzzle]) -> list[Percepts]:
        return [self.labels(puzzle) for puzzle in puzzles]

    def labels(self, puzzle: Puzzle) -> Percepts:
        cells = [read_cell(cell) for cell in puzzle.figures or ()]
        columns = [(name, [cell[name] for cell in cells]) for name in self._attributes]
        return np.array(
            [
                [
                    self._label(*[relations(name, (of[a], of[b], of[c])) for name, of in columns])
                    for a, b, c in along_axis
                ]
                for along_axis in sequences(tuple(self.criteria.axes), len(puzzle.options))
            ]
        )

    def _apply_criteria(self, *found: frozenset[str]) -> Percepts:
        holding: dict[str, frozenset[str]] = dict(zip(self._attributes, found, strict=True))
        label = []
        for feature, conditions in zip(self.criteria.features, self._conditions, strict=True):
            met = (
                criterion.probability
                for criterion, when in zip(feature.criteria, conditions, strict=True)
                if all(relation in holding[attribute] for attribute, relation in when.items())
            )
            label += feature.label(next(met, feature.otherwise))
        return np.array(label, dtype=np.float64)
