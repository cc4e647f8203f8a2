"""A network with its optimiser: one epoch of a recipe, and scores on a set of examples."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np
import torch
from torch import Tensor

from ravenspec.matrices.generator.draft import OPTIONS
from ravenspec.models.similarity.examples import Examples
from ravenspec.models.similarity.networks import Distributions, build_network, sequence_indices
from ravenspec.models.similarity.perceivers import restore
from ravenspec.models.similarity.recipe import AdamW, Recipe
from ravenspec.models.similarity.selector import select
from ravenspec.models.similarity.weights import Arrays, Scores, Weights
from ravenspec.rules.criteria import Criteria

_WARM_UP = 0.02
_GRADIENT_NORM = 2.0
_SCORING_BATCH = 50
_OPTIMISER = "optimiser."


@dataclass(frozen=True)
class Lesson:
    """Examples on the training device."""

    cells: Tensor
    labels: Tensor
    answers: list[int]


class Learner:
    def __init__(self, recipe: Recipe, criteria: Criteria, device: torch.device) -> None:
        self.recipe, self.criteria, self.device = recipe, criteria, device
        self.network = build_network(recipe.network, criteria, recipe.seed).to(device)
        self.distributions = Distributions([feature.width for feature in criteria.features])
        self.distributions.to(device)
        self.lines = sequence_indices(criteria, OPTIONS).to(device)
        self.weights = [each for each in self.network.parameters() if each.dim() > 1]
        self.optimiser = self._optimiser()

    def lesson(self, examples: Examples) -> Lesson:
        cells, labels = torch.from_numpy(examples.cells), torch.from_numpy(examples.labels)
        return Lesson(cells.to(self.device), labels.to(self.device), examples.answers)

    def run_epoch(self, lesson: Lesson, epoch: int) -> None:
        """Epochs count from 0. Their order of batches depends on the seed and the number alone."""
        self.network.train()
        penalty, settings = self.recipe.loss, self.recipe.optimiser
        for done, cells, lines, labels in self._batches(lesson, epoch):
            with torch.autocast("cuda", torch.bfloat16, enabled=self.device.type == "cuda"):
                logits = self.network(cells, lines)
            errors = self.distributions.cross_entropy(logits.float(), labels)
            loss = errors.sum() if penalty.over_batch == "sum" else errors.mean()
            if penalty.l1 or penalty.l2:
                weights = torch.cat([each.flatten() for each in self.weights])
                loss = loss + penalty.l1 * weights.abs().sum() + penalty.l2 * weights.square().sum()
            self.optimiser.zero_grad()
            torch.autograd.backward(loss)
            if isinstance(settings, AdamW):
                torch.nn.utils.clip_grad_norm_(self.network.parameters(), _GRADIENT_NORM)
                for group in self.optimiser.param_groups:
                    group["lr"] = settings.learning_rate * _rate(
                        (epoch + done) / self.recipe.epochs
                    )
            self.optimiser.step()

    @torch.no_grad()
    def scores(self, lesson: Lesson, most: int) -> Scores:
        self.network.eval()
        batches = lesson.cells[:most].split(_SCORING_BATCH)
        logits = torch.cat([self.network(cells, self.lines) for cells in batches]).double()
        percepts = self.distributions.probabilities(logits).cpu().numpy()
        by_axis = (len(self.criteria.axes), -1, self.criteria.width)
        solved = [
            (select(each.reshape(by_axis), self.criteria), answer)
            for each, answer in zip(percepts, lesson.answers, strict=False)
        ]
        error = self.distributions.cross_entropy(logits, lesson.labels[:most]).mean()
        return Scores.model_construct(
            expected_accuracy=float(np.mean([each.expected_accuracy(key) for each, key in solved])),
            top_choice_accuracy=float(
                np.mean([each.top_choice_accuracy(key) for each, key in solved])
            ),
            cross_entropy=float(error),
        )

    def arrays(self, *, with_optimiser: bool = False) -> Arrays:
        tensors = dict(self.network.state_dict())
        if with_optimiser:
            for index, state in self.optimiser.state_dict()["state"].items():
                tensors |= {f"{_OPTIMISER}{index}.{name}": value for name, value in state.items()}
        return {name: tensor.cpu().numpy() for name, tensor in tensors.items()}

    def resume(self, checkpoint: Weights) -> None:
        arrays = dict(checkpoint.arrays)
        state: dict[int, dict[str, Tensor]] = {}
        for key in [key for key in arrays if key.startswith(_OPTIMISER)]:
            _, index, name = key.split(".")
            state.setdefault(int(index), {})[name] = torch.tensor(arrays.pop(key))
        restore(self.network, arrays, checkpoint.path)
        self.optimiser.load_state_dict(self.optimiser.state_dict() | {"state": state})

    def _optimiser(self) -> torch.optim.Optimizer:
        settings = self.recipe.optimiser
        if not isinstance(settings, AdamW):
            parameters = self.network.parameters()
            return torch.optim.Adadelta(
                parameters, 1.0, settings.rho, settings.epsilon, foreach=True
            )
        others = [each for each in self.network.parameters() if each.dim() <= 1]
        groups: list[dict[str, Any]] = [
            {"params": self.weights},
            {"params": others, "weight_decay": 0},
        ]
        return torch.optim.AdamW(groups, weight_decay=settings.weight_decay, fused=True)

    def _batches(
        self, lesson: Lesson, epoch: int
    ) -> Iterator[tuple[float, Tensor, Tensor, Tensor]]:
        """The share of the epoch done by the middle of each batch, its inputs and its labels."""
        seed, size = self.recipe.seed, self.recipe.batches.size
        items, sequences = lesson.labels.shape[:2]
        whole = self.recipe.batches.of == "items"
        dealer = np.random.default_rng([seed, epoch if whole else 0])
        dealt = dealer.permutation(items if whole else items * sequences)
        batches = list(torch.from_numpy(dealt).to(self.device).split(size))
        Random(f"batches {seed} {epoch}").shuffle(batches)
        alone = torch.arange(3, device=self.device).unsqueeze(0)
        for index, batch in enumerate(batches):
            done = (index + 0.5) / len(batches)
            if whole:
                yield done, lesson.cells[batch], self.lines, lesson.labels[batch]
            else:
                item, sequence = batch.unsqueeze(1) // sequences, batch % sequences
                cells = lesson.cells[item, self.lines[sequence]]
                yield done, cells, alone, lesson.labels[item, sequence.unsqueeze(1)]


def _rate(progress: float) -> float:
    return min(1, progress / _WARM_UP) * (1 + math.cos(math.pi * progress)) / 2
