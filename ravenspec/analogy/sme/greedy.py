"""Greedy merge: kernels to mappings, as SME v4 does it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, repeat
from math import fsum

from ravenspec.analogy.sme.alignments import grown, settled
from ravenspec.analogy.sme.hypotheses import PARTS_PER_HYPOTHESIS, HypothesisGraph, Pairs
from ravenspec.analogy.sme.kernels import find_kernels, local_scores
from ravenspec.analogy.sme.nodes import Item
from ravenspec.analogy.sme.rivalry import merges_of_few

# A later attempt may score highest, so asking for fewer mappings must not mean fewer attempts.
MIN_ATTEMPTS = 3
# Merging the kernels under one fact compares each with each; so many take a hypothesis's time.
COMPARISONS_PER_HYPOTHESIS = 2000

Kernels = dict[int, Pairs]
"""Kernels with their attributes, by the hypothesis at their root."""


def greedy_merge(graph: HypothesisGraph) -> list[Pairs]:
    """Merges the kernels under each top-level base fact, and then those results."""
    roots = find_kernels(graph)
    facts = _by_fact(roots, graph)
    merger = KernelMerger(graph, _with_attributes(roots, graph))
    pieces: list[Pairs] = []
    for groups in facts:
        pieces += (
            map(merger.kernels.__getitem__, groups[0]) if len(groups) == 1 else merger.under(groups)
        )
    merges = islice(
        merger.merges(pieces, merger.kernels), max(MIN_ATTEMPTS, graph.parameters.max_mappings)
    )
    return [merger.finished(merge) + graph.required for merge in merges]


def extend_greedily(graph: HypothesisGraph, mappings: Iterable[Pairs]) -> list[Pairs]:
    """Each mapping, with every kernel that it can take in."""
    merger, roots = KernelMerger(graph, {}), sorted(chain(*find_kernels(graph).values()))
    kernels = merger.best_first([graph.structures[root] for root in roots])
    return [merger.finished(grown(graph, [mapping, *kernels])[0]) for mapping in mappings]


def _by_fact(roots: dict[Item, list[int]], graph: HypothesisGraph) -> list[list[list[int]]]:
    """For each top-level base fact that has kernels, a group for each of its expressions."""
    facts, comparisons = [], 0
    for fact in graph.base.top_level:
        if fact.order == 1:
            if fact in roots:
                facts.append([roots[fact]])
        elif groups := [roots[part] for part in fact.parts() if part in roots]:
            facts.append(groups)
            comparisons += sum(map(len, groups)) ** 2 if len(groups) > 1 else 0
    graph.charge(comparisons // COMPARISONS_PER_HYPOTHESIS)
    return facts


def _with_attributes(roots: dict[Item, list[int]], graph: HypothesisGraph) -> Kernels:
    """Each kernel, joined by the attribute kernels of the pairs that it holds."""
    structures = graph.structures
    kernels: Kernels = {}
    attributes: list[Pairs] = [()] * len(graph)
    others: list[int] = []
    for base in roots:
        if base.kind == "attribute" and len(base.arguments) == 1:
            for root in roots[base]:
                attributes[graph.parts[root][0]] += (root,)
                kernels[root] = structures[root]
        else:
            others += roots[base]
    if len(kernels) >= PARTS_PER_HYPOTHESIS:
        graph.charge(_count(attributes, others, graph) // PARTS_PER_HYPOTHESIS)
    for root in others:
        kernel = structures[root]
        for number in kernel:
            kernel += attributes[number]
        kernels[root] = kernel
    if graph.parameters.minimal_ascension or graph.options:  # Only then can any be rivals.
        for root in others:
            if held := kernels[root][len(structures[root]) :]:
                best_first = sorted(held, key=lambda number: (-graph.starts[number], number))
                kernels[root], _ = grown(graph, map(structures.__getitem__, [root, *best_first]))
    return kernels


def _count(attributes: list[Pairs], roots: list[int], graph: HypothesisGraph) -> int:
    """How many attributes these kernels will take in, where a pair has enough to matter."""
    if max(map(len, attributes), default=0) < PARTS_PER_HYPOTHESIS // 4:
        return 0
    held = chain.from_iterable(map(graph.structures.__getitem__, roots))
    return sum(map(len, map(attributes.__getitem__, held)))


class KernelMerger:
    def __init__(self, graph: HypothesisGraph, kernels: Kernels) -> None:
        self.graph, self.kernels = graph, kernels
        self._local_score = local_scores(graph).__getitem__

    def worths(self, pieces: Iterable[Pairs]) -> list[float]:
        """Each one's sum of local scores."""
        whole = map(self.finished, pieces) if self.graph.options else pieces
        return list(map(fsum, map(map, repeat(self._local_score), whole)))

    def best_first(self, pieces: Sequence[Pairs]) -> list[Pairs]:
        """The sort is stable, so ties stay in the descriptions' canonical order."""
        if len(pieces) < 2:
            return [*pieces]
        order = sorted(range(len(pieces)), key=self.worths(pieces).__getitem__, reverse=True)
        return list(map(pieces.__getitem__, order))

    def under(self, groups: list[list[int]]) -> Iterable[Pairs]:
        """The merges of the kernels under one fact, which come in a group for each expression."""
        roots = list(chain(*groups))
        kernels = list(map(self.kernels.__getitem__, roots))
        if self.graph.options and not self.graph.options.keys().isdisjoint(chain(*kernels)):
            return self.merges(kernels, dict(zip(roots, kernels, strict=True)))
        return merges_of_few(self.graph, roots, kernels, self.worths(kernels))

    def merges(self, pieces: Sequence[Pairs], kernels: Kernels) -> Iterator[Pairs]:
        """Takes the best piece left over, adds others that fit, then kernels of earlier merges."""
        left = self.best_first(pieces)
        used: dict[int, Pairs] = {}
        while left:
            merged, taken = grown(self.graph, left + self.best_first([*used.values()]))
            yield merged
            gone = set(map(id, taken))
            left = [piece for piece in left if id(piece) not in gone]
            for root in sorted(kernels.keys() & merged):
                used[root] = kernels[root]

    def finished(self, piece: Pairs) -> Pairs:
        witness = settled(self.graph, piece)
        assert witness is not None, "a piece is only ever taken in with a witness"
        return witness
