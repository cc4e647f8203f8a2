"""Greedy merge of the kernels under one fact, which are few enough to have a bit each.

Every kernel seeds or joins a merge here, so it pays to find each one's rivals beforehand.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ravenspec.analogy.sme.hypotheses import HypothesisGraph, Pairs
from ravenspec.analogy.sme.nodes import Item


def merges_of_few(
    graph: HypothesisGraph, roots: Sequence[int], kernels: Sequence[Pairs], worths: Sequence[float]
) -> Iterator[Pairs]:
    """Takes the best kernel left over, adds the others that fit, then those of earlier merges.

    Of earlier kernels that tie, the one that was used first comes first.
    """
    order = sorted(range(len(roots)), key=worths.__getitem__, reverse=True)
    roots, kernels, worths = (
        [roots[n] for n in order],
        [kernels[n] for n in order],
        [worths[n] for n in order],
    )
    allies = _allies(graph, kernels)
    left = everything = (1 << len(kernels)) - 1
    earlier: dict[float, list[int]] = defaultdict(list)
    while left:
        taken, fitting = [], everything
        merged: Pairs = ()
        while candidates := fitting & left:
            best = candidates & -candidates
            place = best.bit_length() - 1
            taken.append(place)
            merged += kernels[place]
            left ^= best
            fitting &= allies[place]
        while fitting:
            tied = earlier[worths[(fitting & -fitting).bit_length() - 1]]
            for place in tied:
                if fitting >> place & 1:
                    break
            merged += kernels[place]
            fitting &= allies[place]
        yield tuple({*merged})
        if len(taken) > 1:
            taken.sort(key=roots.__getitem__)
        for place in taken:
            earlier[worths[place]].append(place)


def _allies(graph: HypothesisGraph, kernels: Sequence[Pairs]) -> list[int]:
    """For each kernel, the others that use none of its items in another hypothesis."""
    bases, targets = graph.bases, graph.targets
    holders: dict[int, int] = {}
    bit = 1
    for kernel in kernels:
        for number in kernel:
            holders[number] = holders[number] | bit if number in holders else bit
        bit <<= 1
    users: dict[Item, int] = defaultdict(int)
    decisive = []
    for number, holding in holders.items():
        base, target = bases[number], targets[number]
        # Where two hypotheses about an ordered expression are rivals, so are some of their parts.
        if not base.arguments or base.commutative or target.commutative:
            users[base] |= holding
            users[target] |= holding
            decisive.append(number)
    against = {n: (users[bases[n]] | users[targets[n]]) ^ holders[n] for n in decisive}
    allies = []
    for place, kernel in enumerate(kernels):
        rivals = 1 << place
        for number in kernel:
            if number in against:
                rivals |= against[number]
        allies.append(~rivals)
    return allies
