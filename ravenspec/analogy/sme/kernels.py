"""Kernels, and the local scores by which greedy merge ranks them."""

from itertools import chain

from ravenspec.analogy.sme.alignments import Hypothesis
from ravenspec.analogy.sme.hypotheses import HypothesisGraph


def find_kernels(graph: HypothesisGraph) -> list[Hypothesis]:
    """The expression pairs that are no other's argument. Each stands for its descendants too."""
    kernels = []
    held: set[Hypothesis] = set()
    for each in reversed(graph.hypotheses):
        if each not in held:
            if each.base.predicate is None or each.base.ubiquitous or each.target.ubiquitous:
                continue
            kernels.append(each)
        held.update(each.parts)
        for row in each.options:
            # An option may not be taken up, so it stays a kernel if it could stand alone.
            held.update(h for h in row if h.base.key != h.target.key or h.base.ubiquitous)
    return kernels[::-1]


def local_scores(graph: HypothesisGraph) -> list[float]:
    """By number: the starting score, and what trickles down from parents that are not rivals."""
    hypotheses, trickle_down = graph.hypotheses, graph.parameters.trickle_down
    scores = [hypothesis.start for hypothesis in hypotheses]
    parents: list[list[Hypothesis]] = [[] for _ in hypotheses]
    for hypothesis in reversed(hypotheses):
        if above := parents.pop():
            if len(above) > 1:
                above = _compatible(sorted(above, key=lambda each: -scores[each.number]))
            for parent in above:
                scores[hypothesis.number] += trickle_down * scores[parent.number]
        for part in hypothesis.parts or chain(*hypothesis.options):
            if part.base.kind != "predicate":
                parents[part.number].append(hypothesis)
    return scores


def _compatible(parents: list[Hypothesis]) -> list[Hypothesis]:
    """Each parent that has no item in common with one before it."""
    kept, taken = [], set()
    for parent in parents:
        if parent.base not in taken and parent.target not in taken:
            kept.append(parent)
            taken.add(parent.base)
            taken.add(parent.target)
    return kept
