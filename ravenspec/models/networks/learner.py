"""A network with its optimiser: one epoch of a recipe, whatever the network learns from."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator
from random import Random
from typing import Any, Generic, TypeVar

import numpy as np
import torch
from torch import Tensor, nn

from ravenspec.findings.codes.items import BAD_WEIGHTS
from ravenspec.models.networks.building import restore
from ravenspec.models.networks.recipe import AdamW, Recipe
from ravenspec.models.networks.weights import Arrays, EpochScores, Weights
from ravenspec.parallel import Workers

_WARM_UP = 0.02
_GRADIENT_NORM = 2.0
_OPTIMISER = "optimiser."

L = TypeVar("L")
"""A lesson: a set of examples with their labels."""


class Learner(ABC, Generic[L]):
    def __init__(self, recipe: Recipe, network: nn.Module, device: torch.device) -> None:
        self.recipe, self.network, self.device = recipe, network.to(device), device
        self.weights = [each for each in self.network.parameters() if each.dim() > 1]
        self.optimiser = self._optimiser()

    @abstractmethod
    def lesson(self, numbers: range, workers: Workers) -> L:
        """Training examples are numbered from 0 up, and unseen ones from -1 down."""

    @abstractmethod
    def scores(self, lesson: L) -> EpochScores:
        """On about as many examples as the recipe leaves unseen."""

    @abstractmethod
    def errors(self, lesson: L, epoch: int) -> Iterator[tuple[float, Tensor]]:
        """For each batch, the share of the epoch done by its middle, and its cross-entropies."""

    def run_epoch(self, lesson: L, epoch: int) -> None:
        """Epochs count from 0. Their order of batches depends on the seed and the number alone."""
        self.network.train()
        penalty, settings = self.recipe.loss, self.recipe.optimiser
        for done, errors in self.errors(lesson, epoch):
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

    def batches(self, count: int, dealing: int, epoch: int) -> Iterator[tuple[float, Tensor]]:
        """The share of the epoch done by the middle of each batch, and its indices."""
        seed = self.recipe.seed
        dealt = np.random.default_rng([seed, dealing]).permutation(count)
        batches = list(torch.from_numpy(dealt).to(self.device).split(self.recipe.batches.size))
        Random(f"batches {seed} {epoch}").shuffle(batches)
        return (((index + 0.5) / len(batches), batch) for index, batch in enumerate(batches))

    def arrays(self, *, with_optimiser: bool = False) -> Arrays:
        tensors = dict(self.network.state_dict())
        if with_optimiser:
            for index, state in self.optimiser.state_dict()["state"].items():
                tensors |= {f"{_OPTIMISER}{index}.{name}": value for name, value in state.items()}
        return {name: tensor.cpu().numpy() for name, tensor in tensors.items()}

    def start_from(self, weights: Weights) -> None:
        """Takes every array that fits. The outputs for other criteria or families start afresh."""
        theirs, ours = weights.card.recipe.network, self.recipe.network
        if theirs != ours:
            raise BAD_WEIGHTS.error(
                f"they are of the network `{theirs}`, not `{ours}`", weights.path
            )
        own = self.arrays()
        fitting = {
            name: array
            for name, array in weights.arrays.items()
            if name in own and array.shape == own[name].shape
        }
        restore(self.network, own | fitting, weights.path)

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


def _rate(progress: float) -> float:
    return min(1, progress / _WARM_UP) * (1 + math.cos(math.pi * progress)) / 2
