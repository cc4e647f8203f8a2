"""Learning the features of sequences of three cells, from whole items."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from ravenspec.items.generator.draft import OPTIONS
from ravenspec.models.mekik_sun_dai.selector import select
from ravenspec.models.networks.building import Distributions, build_network, sequence_indices
from ravenspec.models.networks.examples import make_examples
from ravenspec.models.networks.learner import Learner
from ravenspec.models.networks.recipe import Recipe
from ravenspec.models.networks.weights import EpochScores
from ravenspec.parallel import Workers
from ravenspec.rules.criteria import Criteria

_SCORING_BATCH = 50


@dataclass(frozen=True)
class SequenceData:
    """Examples on the training device."""

    cells: Tensor
    labels: Tensor
    answers: list[int]


class SequenceLearner(Learner[SequenceData]):
    def __init__(
        self, recipe: Recipe, criteria: Criteria, family: str | None, device: torch.device
    ) -> None:
        network = build_network(recipe.network, criteria, recipe.seed)
        super().__init__(recipe, network, device)
        self.criteria, self.family, self.side = criteria, family, network.side
        self.distributions = Distributions([feature.width for feature in criteria.features])
        self.distributions.to(device)
        self.lines = sequence_indices(criteria, OPTIONS).to(device)

    def lesson(self, numbers: range, workers: Workers) -> SequenceData:
        made = make_examples(self.recipe, self.criteria, self.side, numbers, workers, self.family)
        cells, labels = torch.from_numpy(made.cells), torch.from_numpy(made.labels)
        return SequenceData(cells.to(self.device), labels.to(self.device), made.answers)

    def errors(self, lesson: SequenceData, epoch: int) -> Iterator[tuple[float, Tensor]]:
        for done, cells, lines, labels in self._inputs(lesson, epoch):
            with torch.autocast("cuda", torch.bfloat16, enabled=self.device.type == "cuda"):
                logits = self.network(cells, lines)
            yield done, self.distributions.cross_entropy(logits.float(), labels)

    @torch.no_grad()
    def scores(self, lesson: SequenceData) -> EpochScores:
        self.network.eval()
        most = self.recipe.unseen
        batches = lesson.cells[:most].split(_SCORING_BATCH)
        logits = torch.cat([self.network(cells, self.lines) for cells in batches]).double()
        percepts = self.distributions.probabilities(logits).cpu().numpy()
        by_axis = (len(self.criteria.axes), -1, self.criteria.width)
        solved = [
            (select(each.reshape(by_axis), self.criteria), answer)
            for each, answer in zip(percepts, lesson.answers, strict=False)
        ]
        error = self.distributions.cross_entropy(logits, lesson.labels[:most]).mean()
        return EpochScores.model_construct(
            expected_accuracy=float(np.mean([each.expected_accuracy(key) for each, key in solved])),
            top_choice_accuracy=float(
                np.mean([each.top_choice_accuracy(key) for each, key in solved])
            ),
            cross_entropy=float(error),
        )

    def _inputs(
        self, lesson: SequenceData, epoch: int
    ) -> Iterator[tuple[float, Tensor, Tensor, Tensor]]:
        items, sequences = lesson.labels.shape[:2]
        if self.recipe.batches.of == "items":
            for done, batch in self.batches(items, epoch, epoch):
                yield done, lesson.cells[batch], self.lines, lesson.labels[batch]
            return
        alone = torch.arange(3, device=self.device).unsqueeze(0)
        for done, batch in self.batches(items * sequences, 0, epoch):
            item, sequence = batch.unsqueeze(1) // sequences, batch % sequences
            cells = lesson.cells[item, self.lines[sequence]]
            yield done, cells, alone, lesson.labels[item, sequence.unsqueeze(1)]
