"""Greedy merge: kernels to mappings, as SME v4 does it."""

from bisect import insort
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, filterfalse, islice
from math import fsum

from ravenspec.analogy.sme.alignments import Alignment, Hypothesis, joined, settled
from ravenspec.analogy.sme.hypotheses import PARTS_PER_HYPOTHESIS, HypothesisGraph
from ravenspec.analogy.sme.kernels import find_kernels, local_scores
from ravenspec.analogy.sme.nodes import Item

# A later attempt may score highest, so asking for fewer mappings must not mean fewer attempts.
MIN_ATTEMPTS = 3
# Merging the kernels under one fact compares each with each; so many take a hypothesis's time.
COMPARISONS_PER_HYPOTHESIS = 2000

Kernels = dict[int, Alignment]
"""Kernels with their attributes, by the number of the hypothesis at their root."""
Rivals = Mapping[Alignment, Sequence[Alignment]]
"""For some pieces, others that are known to be excluded once that piece is taken."""


def greedy_merge(graph: HypothesisGraph) -> list[Alignment]:
    """Merges the kernels under each top-level base fact, and then those results."""
    found = find_kernels(graph)
    kernels = _with_attributes(found, graph)
    facts = _kernels_by_fact(found, kernels, graph)
    ranking = _Ranking(local_scores(graph))
    pieces: list[Alignment] = []
    for groups in facts:
        pieces += groups[0].values() if len(groups) == 1 else _merges_under(groups, ranking)
    attempts = max(MIN_ATTEMPTS, graph.parameters.max_mappings)
    merges = islice(_merges(pieces, kernels, ranking, {}), attempts)
    return [_finished(merge) | graph.required for merge in merges]


def extend_greedily(graph: HypothesisGraph, mappings: Iterable[Alignment]) -> list[Alignment]:
    """Each mapping, with every kernel that it can take in."""
    kernels = _Ranking(local_scores(graph)).best_first(find_kernels(graph))
    return [_finished(_grow([mapping, *kernels], {})[0]) for mapping in mappings]


def _with_attributes(kernels: list[Hypothesis], graph: HypothesisGraph) -> Kernels:
    """Each kernel, joined by the attribute kernels of the pairs that it holds."""
    folded: Kernels = {kernel.number: kernel for kernel in kernels}
    attributes: dict[int, list[Hypothesis]] = defaultdict(list)
    others = []
    for kernel in kernels:
        if kernel.base.kind == "attribute" and len(kernel.base.arguments) == 1:
            insort(attributes[kernel.parts[0].number], kernel, key=lambda each: -each.start)
        else:
            others.append(kernel)
    described = set(attributes)
    holding = {
        kernel: list(map(attributes.__getitem__, sorted(kernel.pairs & described)))
        for kernel in others
        if not described.isdisjoint(kernel.pairs)
    }
    graph.charge(sum(map(len, chain(*holding.values()))) // PARTS_PER_HYPOTHESIS)
    for kernel, held in holding.items():
        folded[kernel.number], _ = _grow(chain([kernel], *held), {})
    return folded


def _kernels_by_fact(
    found: list[Hypothesis], kernels: Kernels, graph: HypothesisGraph
) -> list[list[Kernels]]:
    """For each top-level base fact that has any, a group for each of its expressions."""
    by_base: dict[Item, Kernels] = defaultdict(dict)
    for kernel in found:
        by_base[kernel.base][kernel.number] = kernels[kernel.number]
    facts, comparisons = [], 0
    for fact in graph.base.top_level:
        if groups := list(filter(None, map(by_base.get, fact.parts()))):
            facts.append(groups)
            comparisons += sum(map(len, groups)) ** 2 if len(groups) > 1 else 0
    graph.charge(comparisons // COMPARISONS_PER_HYPOTHESIS)
    return facts


class _Ranking(dict[Alignment, float]):
    """Each piece's sum of local scores, negated so that the best sorts first."""

    def __init__(self, scores: list[float]) -> None:
        self.local_score = scores.__getitem__

    def __missing__(self, piece: Alignment) -> float:
        pairs = _finished(piece).pairs if piece.undecided else piece.pairs
        key = self[piece] = -fsum(map(self.local_score, pairs))
        return key

    def best_first(self, pieces: Iterable[Alignment]) -> list[Alignment]:
        """The sort is stable, so ties stay in the descriptions' canonical order."""
        return sorted(pieces, key=self.__getitem__)


def _merges_under(groups: list[Kernels], ranking: _Ranking) -> Iterator[Alignment]:
    """The kernels of one base expression are all rivals, so taking one rules out its group."""
    kernels: Kernels = {}
    rivals: dict[Alignment, Sequence[Alignment]] = {}
    for group in groups:
        kernels |= group
        rivals |= dict.fromkeys(group.values(), tuple(group.values()))
    return _merges(kernels.values(), kernels, ranking, rivals)


def _merges(
    pieces: Iterable[Alignment], kernels: Kernels, ranking: _Ranking, rivals: Rivals
) -> Iterator[Alignment]:
    """Takes the best piece left over, adds the others that fit, then kernels of earlier merges."""
    left = dict.fromkeys(ranking.best_first(pieces))
    unused = set(kernels)
    earlier: list[Alignment] = []
    while left:
        merged, taken = _grow(chain(left, earlier), rivals)
        yield merged
        for piece in taken:
            left.pop(piece, None)
        used = unused & merged.pairs
        unused -= used
        for number in sorted(used):
            insort(earlier, kernels[number], key=ranking.__getitem__)


def _grow(pieces: Iterable[Alignment], rivals: Rivals) -> tuple[Alignment, list[Alignment]]:
    """The union of each piece that fits those before it, and those pieces."""
    pairs: set[int] = set()
    items = 0
    undecided: Alignment | None = None
    taken: list[Alignment] = []
    excluded: set[Alignment] = set()
    for piece in filterfalse(excluded.__contains__, pieces) if rivals else pieces:
        # `Alignment.agrees_with`, written out as this is SME's innermost loop.
        shared = piece.items & items
        if shared and (
            pairs.isdisjoint(piece.pairs) or shared.bit_count() != 2 * len(piece.pairs & pairs)
        ):
            continue
        if undecided or piece.undecided:
            grown = joined(undecided or Alignment(set(pairs), items), piece) if taken else piece
            if not grown:
                continue
            undecided = grown
        pairs |= piece.pairs
        items |= piece.items
        taken.append(piece)
        if rivals:
            excluded.update(rivals[piece])
    return taken[0] if len(taken) == 1 else undecided or Alignment(pairs, items), taken


def _finished(alignment: Alignment) -> Alignment:
    witness = settled(alignment)
    assert witness, "a piece is only ever taken in with a witness"
    return witness
