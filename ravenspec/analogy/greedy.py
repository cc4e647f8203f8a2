"""Greedy merge: kernels to mappings, as SME v4 does it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from math import fsum

from ravenspec.analogy.alignments import Alignment, Hypothesis, joined, settled
from ravenspec.analogy.hypotheses import Network
from ravenspec.analogy.items import Item
from ravenspec.analogy.kernels import find_kernels, local_scores

# A later attempt may score highest, so asking for fewer mappings must not mean fewer attempts.
MIN_ATTEMPTS = 3


def greedy_merge(network: Network) -> list[Alignment]:
    """Merges the kernels under each top-level base fact, and then those results."""
    scores = local_scores(network)
    kernels = _with_attributes(find_kernels(network))
    ranking = _Ranking(scores)
    by_base: dict[Item, list[Hypothesis]] = defaultdict(list)
    for kernel in kernels:
        by_base[kernel.base].append(kernel)
    pieces: list[Alignment] = []
    for fact in network.base.top_level:
        groups = [by_base[item] for item in fact.parts() if item in by_base]
        group = {kernel.number: kernels[kernel] for group in groups for kernel in group}
        if len(groups) == 1:  # Kernels of one base expression are all rivals.
            pieces += group.values()
        elif groups:
            pieces += _merges(group.values(), group, ranking)
    attempts = max(MIN_ATTEMPTS, network.parameters.max_mappings)
    merges = _merges(pieces, {kernel.number: kernels[kernel] for kernel in kernels}, ranking)
    return [_finished(merge) | network.required for merge in islice(merges, attempts)]


def extend_greedily(network: Network, mappings: Iterable[Alignment]) -> list[Alignment]:
    """Each mapping, with every kernel that it can take in."""
    kernels = _Ranking(local_scores(network)).best_first(find_kernels(network))
    return [_finished(_grow(mapping, kernels)[0]) for mapping in mappings]


def _with_attributes(kernels: list[Hypothesis]) -> dict[Hypothesis, Alignment]:
    """Each kernel, joined by the attribute kernels of the pairs that it holds."""
    attributes: dict[int, list[Hypothesis]] = defaultdict(list)
    for kernel in sorted(filter(_is_attribute, kernels), key=lambda kernel: -kernel.start):
        attributes[kernel.parts[0].number].append(kernel)
    described = frozenset(attributes)
    folded: dict[Hypothesis, Alignment] = {}
    for kernel in kernels:
        folded[kernel] = kernel
        if (held := kernel.pairs & described) and not _is_attribute(kernel):
            folded[kernel], _ = _grow(
                kernel, [h for pair in sorted(held) for h in attributes[pair]]
            )
    return folded


def _is_attribute(kernel: Hypothesis) -> bool:
    return kernel.base.kind == "attribute" and len(kernel.base.arguments) == 1


class _Ranking(dict[Alignment, float]):
    """The sum of each piece's local scores, worked out when it is first needed."""

    def __init__(self, scores: list[float]) -> None:
        self.local_score = scores.__getitem__

    def __missing__(self, piece: Alignment) -> float:
        score = self[piece] = fsum(map(self.local_score, _finished(piece).pairs))
        return score

    def best_first(self, pieces: Iterable[Alignment]) -> list[Alignment]:
        """The sort is stable, so ties stay in the descriptions' canonical order."""
        return sorted(pieces, key=self.__getitem__, reverse=True)


def _merges(
    pieces: Iterable[Alignment], kernels: dict[int, Alignment], ranking: _Ranking
) -> Iterator[Alignment]:
    """Takes the best piece left over, adds the others that fit, then kernels of earlier merges."""
    left = ranking.best_first(pieces)
    unused = set(kernels)
    earlier: list[Alignment] = []
    while left:
        merged, left = _grow(left[0], left[1:], earlier)
        yield merged
        used = unused & merged.pairs
        unused -= used
        earlier = ranking.best_first(earlier + [kernels[number] for number in sorted(used)])


def _grow(
    seed: Alignment, pieces: Iterable[Alignment], spares: Iterable[Alignment] = ()
) -> tuple[Alignment, list[Alignment]]:
    """The seed with each piece, then each spare, that fits so far; and the other pieces."""
    pairs, items = set(seed.pairs), seed.items
    undecided = seed if seed.undecided else None
    refused: list[Alignment] = []
    for offers, refuse in (pieces, refused.append), (spares, [].append):
        for piece in offers:
            # `Alignment.agrees_with`, written out as this is SME's innermost loop.
            shared = piece.items & items
            if shared and (
                pairs.isdisjoint(piece.pairs) or shared.bit_count() != 2 * len(piece.pairs & pairs)
            ):
                refuse(piece)
                continue
            if undecided or piece.undecided:
                grown = joined(undecided or Alignment(set(pairs), items), piece)
                if not grown:
                    refuse(piece)
                    continue
                undecided = grown
            pairs |= piece.pairs
            items |= piece.items
    return undecided or Alignment(pairs, items), refused


def _finished(alignment: Alignment) -> Alignment:
    witness = settled(alignment)
    assert witness, "a piece is only ever taken in with a witness"
    return witness
