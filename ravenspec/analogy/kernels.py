"""Kernels, and the local scores by which greedy merge ranks them."""

from ravenspec.analogy.alignments import Hypothesis
from ravenspec.analogy.hypotheses import Network


def find_kernels(network: Network) -> list[Hypothesis]:
    """The expression pairs that are no other's argument. Each stands for its descendants too."""
    kernels = []
    held: set[Hypothesis] = set()
    for each in reversed(network.hypotheses):
        if each not in held:
            if each.base.predicate is None or each.base.ubiquitous or each.target.ubiquitous:
                continue
            kernels.append(each)
        held.update(each.arguments)
        for row in each.options:
            # An option may not be taken up, so it stays a kernel if it could stand alone.
            held.update(h for h in row if h.base.key != h.target.key or h.base.ubiquitous)
    return kernels[::-1]


def local_scores(network: Network) -> list[float]:
    """By number: the starting score, and what trickles down from parents that are not rivals."""
    hypotheses, trickle_down = network.hypotheses, network.parameters.trickle_down
    scores = [hypothesis.start for hypothesis in hypotheses]
    parents: list[list[int]] = [[] for _ in hypotheses]
    for hypothesis in reversed(hypotheses):
        number = hypothesis.number
        above = parents[number]
        if len(above) > 1:
            above.sort(key=scores.__getitem__, reverse=True)
        taken = set()
        for parent in above:
            base, target = hypotheses[parent].base, hypotheses[parent].target
            if base not in taken and target not in taken:
                taken.update((base, target))
                scores[number] += trickle_down * scores[parent]
        for argument in hypothesis.arguments:
            parents[argument.number].append(number)
        for row in hypothesis.options:
            for option in row:
                parents[option.number].append(number)
    return scores
