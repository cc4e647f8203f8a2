"""Building and restoring networks, and turning their outputs into distributions over features."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import torch
from torch import Tensor, nn
from torch.nn import functional

from ravenspec.findings.codes.items import BAD_WEIGHTS
from ravenspec.models.mekik_sun_dai.table3 import Table3
from ravenspec.models.networks.recipe import Architecture
from ravenspec.models.networks.rook import Rook
from ravenspec.models.networks.weights import Arrays
from ravenspec.perception.slots.network import SlotNetwork
from ravenspec.perception.slots.questions import Questions
from ravenspec.rules.criteria import Criteria
from ravenspec.rules.sequences import sequences

SequenceNetwork = Table3 | Rook
"""Takes grey levels (items, cells, side, side) and cell indices (sequences, 3); gives logits."""


def build_network(architecture: Architecture, criteria: Criteria, seed: int = 0) -> SequenceNetwork:
    with _seeded(seed):
        if architecture == "rook":
            return Rook(criteria.width)
        return Table3(criteria.width, linear=architecture == "table3-linear")


def slot_network(questions: Questions, seed: int = 0) -> SlotNetwork:
    with _seeded(seed):
        return SlotNetwork(1 + len(questions.kinds), questions.widths)


@contextmanager
def _seeded(seed: int) -> Iterator[None]:
    # Layers draw their first weights from torch's shared generator, which is put back afterwards.
    with torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(seed)
        yield


def restore(network: nn.Module, arrays: Arrays, path: str) -> None:
    try:
        network.load_state_dict({name: torch.tensor(array) for name, array in arrays.items()})
    except (RuntimeError, TypeError) as error:
        raise BAD_WEIGHTS.error("its arrays do not fit the network that it names", path) from error


def sequence_indices(criteria: Criteria, options: int) -> Tensor:
    return torch.tensor(sequences(tuple(criteria.axes), options)).flatten(0, 1)


class Distributions(nn.Module):
    """Logits to a distribution over each feature's values and its absence.

    Absence has the logit 0, so a feature with one value has the paper's logistic output.
    """

    places: Tensor
    owners: Tensor

    def __init__(self, widths: Sequence[int]) -> None:
        super().__init__()
        self.table = len(widths), max(widths) + 1
        cells = [(row, column) for row, width in enumerate(widths) for column in range(width)]
        self.register_buffer("owners", torch.tensor([row for row, _ in cells]))
        places = [row * self.table[1] + column + 1 for row, column in cells]
        self.register_buffer("places", torch.tensor(places))

    def probabilities(self, logits: Tensor) -> Tensor:
        return torch.exp(logits - self._log_totals(logits)[..., self.owners])

    def cross_entropy(self, logits: Tensor, labels: Tensor) -> Tensor:
        """For each sequence, summed over features."""
        return self._log_totals(logits).sum(-1) - (labels * logits).sum(-1)

    def _log_totals(self, logits: Tensor) -> Tensor:
        if self.table[1] == 2:
            return functional.softplus(logits)
        padded = logits.new_full((*logits.shape[:-1], *self.table), -torch.inf)
        padded[..., 0] = 0
        return padded.flatten(-2).index_copy(-1, self.places, logits).view_as(padded).logsumexp(-1)
