"""The representation analysis of Mekik, Sun and Dai (2018), section 4.3."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Linkage = Literal["single", "average", "complete", "ward"]


@dataclass(frozen=True, slots=True)
class Agreement:
    index: float
    """The Fowlkes-Mallows index."""
    chance: float
    """Its mean over all ways of dealing the sequences into clusters of the same sizes."""


def fowlkes_mallows(first: Sequence[Hashable], second: Sequence[Hashable]) -> Agreement:
    together = _pairs(zip(first, second, strict=True))
    scale = math.sqrt(_pairs(first) * _pairs(second))
    return Agreement(together / scale, scale / math.comb(len(first), 2))


def agreement(activations: NDArray[np.float64], answer: int, linkage: Linkage) -> Agreement:
    """Cuts one item's sequences into two clusters, and compares them with the reference.

    `activations` are by axis, sequence and node. The reference puts the matrix sequences and the
    answer's in one cluster, and the distractors' in the other.
    """
    from scipy.cluster import hierarchy

    axes, sequences, nodes = activations.shape
    reference = [index in (0, 1, 1 + answer) for index in range(sequences)] * axes
    tree = hierarchy.linkage(activations.reshape(-1, nodes), linkage, "euclidean")
    return fowlkes_mallows(hierarchy.cut_tree(tree, 2).ravel().tolist(), reference)


def _pairs(clusters: Iterable[Hashable]) -> int:
    return sum(math.comb(size, 2) for size in Counter(clusters).values())
