"""A trained network as a perceiver."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple, TypeVar

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from ravenspec.findings import StrPath
from ravenspec.findings.codes.items import BAD_WEIGHTS
from ravenspec.items.puzzle import Puzzle
from ravenspec.models.mekik_sun_dai.selector import Percepts
from ravenspec.models.mekik_sun_dai.table3 import Table3
from ravenspec.models.networks.building import (
    Distributions,
    build_network,
    restore,
    sequence_indices,
)
from ravenspec.models.networks.examples import cell_pixels
from ravenspec.models.networks.familiarity import Familiarity, load_familiarity
from ravenspec.models.networks.rook import Rook
from ravenspec.models.networks.weights import Weights, read_weights
from ravenspec.perception.layers import freeze, one_thread
from ravenspec.rules.criteria import Criteria

T = TypeVar("T")


class Familiar(NamedTuple):
    percepts: Percepts
    log_odds: float
    """That the cells are of the kind that the network was trained on."""


class NetworkPerceiver:
    trained_for: tuple[str, ...] = ("figures", "sandia")

    def __init__(self, weights: Weights) -> None:
        self.criteria: Criteria = weights.criteria
        self.digest = weights.digest
        self.network = build_network(weights.card.recipe.network, self.criteria).eval()
        restore(self.network, weights.arrays, weights.path)
        if isinstance(self.network, Rook):
            freeze(self.network)
        self._distributions = Distributions([feature.width for feature in self.criteria.features])

    def refusal(self, puzzle: Puzzle) -> str | None:
        return None

    def perceive(self, puzzles: Sequence[Puzzle]) -> list[Percepts]:
        return each_alone(self._percepts, puzzles)

    def perceive_familiar(self, puzzles: Sequence[Puzzle], least: float) -> list[Familiar | None]:
        """For the shipped `rook`: None where the log odds that it knows the cells are too low."""
        return each_alone(partial(self._if_familiar, load_familiarity(), least), puzzles)

    @torch.inference_mode()
    def hidden_layers(self, puzzle: Puzzle) -> dict[int, NDArray[np.float64]]:
        """The activations of the paper's layers 5 and 6, by axis, sequence and node."""
        if not isinstance(self.network, Table3):
            raise BAD_WEIGHTS.error("only the paper's network has these layers")
        layer5, layer6 = self.network.hidden_layers(*self._inputs(puzzle))
        return {5: self._by_axis(layer5), 6: self._by_axis(layer6)}

    @torch.inference_mode()
    def _percepts(self, puzzle: Puzzle) -> Percepts:
        return self._probabilities(self.network(*self._inputs(puzzle)))

    @torch.inference_mode()
    def _if_familiar(self, judge: Familiarity, least: float, puzzle: Puzzle) -> Familiar | None:
        assert isinstance(self.network, Rook)
        cells, lines = self._inputs(puzzle)
        encoded = self.network.encode(cells[0])
        if (log_odds := judge.of_item(encoded.impressions)) < least:
            return None
        return Familiar(self._probabilities(self.network.compare(encoded, lines)), log_odds)

    def _probabilities(self, logits: Tensor) -> Percepts:
        return self._by_axis(self._distributions.probabilities(logits.double()))

    def _inputs(self, puzzle: Puzzle) -> tuple[Tensor, Tensor]:
        """Each distinct cell once, in an order that does not depend on where it stands."""
        cells = cell_pixels(puzzle, self.network.side)
        contents = [cell.tobytes() for cell in cells]
        distinct = sorted(set(contents))
        places = torch.tensor([distinct.index(each) for each in contents])
        lines = places[sequence_indices(self.criteria, len(puzzle.options))]
        return torch.from_numpy(cells[[contents.index(each) for each in distinct]])[None], lines

    def _by_axis(self, outputs: Tensor) -> NDArray[np.float64]:
        return outputs.double().reshape(len(self.criteria.axes), -1, outputs.shape[-1]).numpy()


def each_alone(work: Callable[[Puzzle], T], puzzles: Sequence[Puzzle]) -> list[T]:
    """One thread to a puzzle: neighbours or more cores would change its last decimals."""
    with one_thread() as threads, ThreadPoolExecutor(threads) as pool:
        return list(pool.map(work, puzzles))


def load_perceiver(name_or_path: StrPath) -> NetworkPerceiver:
    """`mekik`, `rook`, or a weights file."""
    return NetworkPerceiver(read_weights(name_or_path))
