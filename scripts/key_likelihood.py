"""The probability of some items' keys, as a differentiable function of the inducer's prior.

The sums are those of `ravenspec.induction.weights`, over the programs that one search found.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from ravenspec.induction.fits import Fit
from ravenspec.induction.posterior import Posterior
from ravenspec.induction.priors import BEHAVIOURS, PROGRAMS, Behaviour, behaviour_of, form_of
from ravenspec.induction.weights import Floats, Rivals, Weighed, WeightColumns

MOST_OPTIONS = 16
# Programs and partitions so many nats behind are left out.
_NEGLIGIBLE = 12
_NEVER = -1e4


class Prior(NamedTuple):
    """As in `ravenspec.induction.priors`, but in logarithms."""

    costs: Tensor
    kinds: Tensor
    behaviours: Tensor
    roles: Tensor


class Node(NamedTuple):
    """A term of a sum, which is the product of its own weight and of some sums below it."""

    weights: Floats
    """By kind and option, with no cost or prior that is to be learned."""
    choices: tuple[str, ...] = ()
    factors: Sequence[Sequence["Node"]] = ()
    behaviour: Behaviour | None = None
    has_roles: bool = False


class Solved(NamedTuple):
    hypotheses: list[Node]
    form: int
    probabilities: tuple[float, ...]
    prior: Floats
    """The log probability of each option, before any rule."""


def solved(posterior: Posterior, costs: Mapping[str, float]) -> Solved:
    """`costs` are those with which it was found. A named rule's is under `rule NAME`."""
    cells, nothing = posterior.cells, np.zeros((len(BEHAVIOURS), MOST_OPTIONS))
    chosen = WeightColumns(cells.options).chosen

    def node(weights: Floats | float, choices: Sequence[str] = ()) -> Node:
        own = nothing + sum(costs.get(name, 0) for name in choices)
        own[:, : cells.options] += weights
        return Node(own.clip(-60), tuple(name for name in choices if name in costs))

    def choices(fit: Fit) -> tuple[str, ...]:
        is_off_row = fit.path != "row" and cells.grid.shape[0] > 1
        equation = ("equation", *["off-row"] * is_off_row, *fit.choices)
        subject = fit.subject
        reading = "reading" if subject.table.attribute.entry.implies else "summary"
        own = ["placewise"] if subject.places else [reading] * bool(subject.cost)
        own += equation if fit.is_composed else [f"rule {fit.rule.name}"]
        return cells.grid.cost_of(fit.path), *own

    def terms(weighed: Weighed, block: Rivals) -> Iterator[Node]:
        for _, weights, behaviour in block.alternatives:
            if not behaviour:
                prior = 0 if behaviour is None else np.log(BEHAVIOURS[:, behaviour, None])
                yield node((weights - prior)[:, chosen])._replace(behaviour=behaviour)
        for fit in (fit for fit in weighed.fits if fit.subject.covers == block.covers):
            own = fit.log_odds + weighed.columns(fit)[chosen] - np.log(PROGRAMS)
            yield node(own, choices(fit))._replace(behaviour=behaviour_of(fit))

    def tilings(weighed: Weighed) -> list[Node]:
        sums = {b: list(terms(weighed, b)) for blocks, _ in weighed.tilings for b in blocks}
        return [Node(nothing, (), [sums[b] for b in blocks]) for blocks, _ in weighed.tilings]

    shortest = posterior.hypotheses[0]
    offset = shortest.cost + sum(each.part.length for each in shortest.parts)
    hypotheses = [
        node(0, each.partition.choices)._replace(
            weights=node(0, each.partition.choices).weights
            + (offset - each.cost - sum(w.part.length for w in each.parts)),
            factors=list(map(tilings, each.parts)),
            has_roles=each.has_roles,
        )
        for each in posterior.hypotheses
        if each.length < shortest.length + _NEGLIGIBLE
    ]
    prior = np.pad(posterior.repetitions, (0, MOST_OPTIONS - cells.options), constant_values=_NEVER)
    return Solved(hypotheses, form_of(cells.grid), posterior.probabilities, prior)


class _Sums:
    """Many sums of nodes, laid out flat so that they are computed at once."""

    def __init__(self, sums: Sequence[Sequence[Node]], names: Sequence[str]) -> None:
        nodes = [node for each in sums for node in each]
        self.count, self.sum = len(sums), _indices([n for n, s in enumerate(sums) for _ in s])
        self.weights = torch.tensor(np.array([node.weights for node in nodes]), dtype=torch.float32)
        self.behaviour = _indices([-1 if n.behaviour is None else n.behaviour for n in nodes])
        self.has_roles = torch.tensor([float(node.has_roles) for node in nodes])
        self.payer = _indices([n for n, node in enumerate(nodes) for _ in node.choices])
        self.paid = _indices([names.index(name) for node in nodes for name in node.choices])
        below = {id(each): each for node in nodes for each in node.factors}
        place = {key: n for n, key in enumerate(below)}
        self.product = _indices([n for n, node in enumerate(nodes) for _ in node.factors])
        self.factor = _indices([place[id(each)] for node in nodes for each in node.factors])
        self.below = _Sums(list(below.values()), names) if below else None

    def __call__(self, prior: Prior) -> Tensor:
        cost = torch.zeros(len(self.sum)).index_add(0, self.payer, prior.costs[self.paid])
        behaviours = torch.nn.functional.pad(prior.behaviours, (0, 1)).T[self.behaviour]
        own = behaviours + self.has_roles[:, None] * prior.roles - cost[:, None]
        terms = self.weights + own[..., None]
        if self.below:
            terms = terms.index_add(0, self.product, self.below(prior)[self.factor])
        most = torch.full((self.count, *terms.shape[1:]), _NEVER)
        at = self.sum[:, None, None].expand_as(terms)
        most = most.scatter_reduce(0, at, terms.detach(), "amax")
        summed = torch.zeros_like(most).index_add(0, self.sum, (terms - most[self.sum]).exp())
        return most + summed.log()


class Likelihood:
    def __init__(self, items: Sequence[Solved], names: Sequence[str]) -> None:
        """`names` are those of the prior's costs, in order."""
        self._sums = _Sums([each.hypotheses for each in items], names)
        self._form = _indices([each.form for each in items])
        self._prior = torch.tensor(np.array([each.prior for each in items]), dtype=torch.float32)

    def __call__(self, prior: Prior) -> Tensor:
        """For each item, the probability of each option."""
        by_kind = self._sums(prior) + prior.kinds[self._form, :, None]
        return (by_kind.logsumexp(1) + self._prior).softmax(1)


def _indices(numbers: Sequence[int]) -> Tensor:
    return torch.tensor(list(map(int, numbers)), dtype=torch.long)
