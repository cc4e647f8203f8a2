"""Kernels, and the local scores by which greedy merge ranks them."""

from itertools import chain
from operator import attrgetter

from ravenspec.analogy.sme.hypotheses import HypothesisGraph
from ravenspec.analogy.sme.nodes import Item


def find_kernels(graph: HypothesisGraph) -> dict[Item, list[int]]:
    """By base expression, the kernels' roots: the pairs that are no other's argument."""
    kernels = {}
    held: set[int] = set()
    bases, targets = graph.bases, graph.targets
    for base in sorted(graph.by_base, key=attrgetter("order"), reverse=True):
        roots = numbers = sorted(graph.by_base[base])
        if base.uses or base.ubiquitous:
            free = [] if base.ubiquitous else [n for n in numbers if n not in held]
            roots = [number for number in free if not targets[number].ubiquitous]
            numbers = [*roots, *held.intersection(numbers)] if base.order > 1 else []
        if roots:
            kernels[base] = roots
        if base.order > 1:
            held.update(*map(graph.parts.__getitem__, numbers))
            for number in graph.options.keys() & numbers:
                # An option may not be taken up, so it stays a kernel if it could stand alone.
                options = chain(*graph.options[number])
                held.update(
                    n for n in options if bases[n].key != targets[n].key or bases[n].ubiquitous
                )
    return kernels


def local_scores(graph: HypothesisGraph) -> list[float]:
    """By number: the starting score, and what trickles down from parents that are not rivals."""
    bases, targets, trickle_down = graph.bases, graph.targets, graph.parameters.trickle_down
    needs, discounts = graph.parts.copy(), graph.discounts
    for number, options in graph.options.items():
        needs[number] = tuple(chain(*options))
    scores = graph.starts.copy()
    parents: list[list[int] | None] = [None] * len(scores)
    for number in reversed(range(len(scores))):
        if above := parents.pop():
            if bases[number].kind == "predicate":
                continue
            rate = trickle_down * discounts.get(number, 1) if discounts else trickle_down
            if len(above) == 1:
                scores[number] += rate * scores[above[0]]
            else:
                above.sort(key=scores.__getitem__, reverse=True)
                score, taken = scores[number], set()
                for parent in above:
                    if bases[parent] not in taken and targets[parent] not in taken:
                        taken.add(bases[parent])
                        taken.add(targets[parent])
                        score += rate * scores[parent]
                scores[number] = score
        for part in needs[number]:
            if others := parents[part]:
                others.append(number)
            else:
                parents[part] = [number]
    return scores
