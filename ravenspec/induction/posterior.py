"""The posterior over an item's hypotheses, and all that is read off it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ravenspec.induction.components import Component
from ravenspec.induction.congruence import in_common_shapes
from ravenspec.induction.fits import Fit
from ravenspec.induction.parts import ASSIGNMENT, Cells, Part
from ravenspec.induction.paths import Grid
from ravenspec.induction.priors import REPETITION
from ravenspec.induction.search import Effort, Hypotheses, Search
from ravenspec.induction.weights import Floats, Weighed, WeightColumns
from ravenspec.induction.wording import as_declared, name_of, plainest, program_text, sentence
from ravenspec.pictures.figures import Picture
from ravenspec.rules.catalogue import Catalogue
from ravenspec.rules.catalogue_document import DeclaredRule


@dataclass(frozen=True, eq=False)
class InducedRule:
    """What one attribute of one component is taken to follow."""

    fit: Fit
    part: Part
    probability: float
    """That its attributes follow it, or a rule that says the same of every option."""
    against: tuple[float, ...]
    """For each option, the nats by which its attributes tell against that option."""
    said: Fit
    """The plainest program that says the same as `fit` of the given cells and of every option."""

    @property
    def varies(self) -> bool:
        """False where the attribute is merely the same throughout."""
        return self.fit.subject.varies

    @property
    def length(self) -> float:
        """Its description length in nats."""
        return self.fit.cost

    @property
    def consistent(self) -> frozenset[int]:
        """The options, from 1, that do not break it."""
        return self.fit.consistent

    @property
    def name(self) -> str:
        return name_of(self.fit)

    @property
    def declared(self) -> DeclaredRule:
        """As an entry of an item's `rules`."""
        return as_declared(self.said, self.part.cells.catalogue)

    @property
    def program(self) -> str:
        """The same as one line of YAML."""
        return program_text(self.declared)

    def __str__(self) -> str:
        return sentence(self.said, self.part.cells.grid)


@dataclass(frozen=True, eq=False)
class Hypothesis:
    """The likeliest single hypothesis."""

    parts: tuple[Part, ...]
    rules: tuple[InducedRule, ...]
    unruled: tuple[tuple[Part, str], ...]
    """The attributes that vary by no rule."""

    @property
    def components(self) -> list[Component]:
        return [part.cells.copies.component(part.group) for part in self.parts]

    @property
    def leading(self) -> list[InducedRule]:
        """The rules by which something varies, other than places that go with their number."""
        return [rule for rule in self.rules if rule.varies and not rule.fit.subject.needs]

    @property
    def told(self) -> list[InducedRule]:
        """`leading`, with a rule said once where two attributes are the same count."""
        once: dict[Hashable, InducedRule] = {}
        for rule in self.leading:
            fit, table = rule.fit, rule.fit.subject.table
            about = table.values if table.is_whole and fit.subject.cost else rule
            once.setdefault((rule.part, fit.rule.name, fit.path, about), rule)
        return list(once.values())

    @property
    def unexplained(self) -> list[str]:
        """Those of `unruled` that need a rule. Places need none where their number has one, and
        nor does what a rule reads."""
        read = (r.part.resolve(n[2:], self.parts) for r in self.leading for n in r.fit.rule.links)
        inputs = {
            (part, name)
            for table in filter(None, read)
            for part in self.parts
            if part.group == table.group
            for name in part.covers(table.attribute)
        }
        freed = inputs | {
            (rule.part, name)
            for rule in self.leading
            for own in rule.fit.subject.covers & rule.part.basics.keys()
            for name in rule.part.basics[own].entry.frees
        }
        return [
            str(part.table(part.basics[name]))
            for part, name in self.unruled
            if freed.isdisjoint((part, each) for each in part.basics[name].covers)
        ]


class Posterior:
    """Options are indexed from 0 in its tuples."""

    def __init__(self, cells: Cells, effort: Effort) -> None:
        search = Search(cells, effort)
        self.cells, self.effort = cells, effort
        self.hypotheses = search.run()
        """By partition, the likeliest first. Each holds every program that was found."""
        self.programs_tried = search.tried
        self._columns = WeightColumns(cells.options)
        every = np.concatenate([each.weights for each in self.hypotheses])
        summed: Floats = np.logaddexp.reduce(every)
        self.log_evidence = float(summed[0])
        """The log probability of the given cells."""
        self._relative = summed - summed[0]

    @cached_property
    def probabilities(self) -> tuple[float, ...]:
        """That each option is the key, if one of them is."""
        chosen = self._relative[self._columns.chosen] + self.repetitions
        return tuple(np.exp(chosen - np.logaddexp.reduce(chosen, initial=-np.inf)).tolist())

    @property
    def repetitions(self) -> Floats:
        """With one example to go by, a copy of a neighbouring cell is the usual distractor."""
        grid = self.cells.grid
        if grid.shape != (2, 2) or grid.blank != grid.given:
            return np.zeros(self._columns.options)
        a, b, c, *options = self.cells.looks()
        repeats = [(option == b and a != c) or (option == c and a != b) for option in options]
        return np.log(np.where(repeats, REPETITION, 1))

    @cached_property
    def kept(self) -> tuple[float, ...]:
        """That each option breaks no rule, going by the given cells alone."""
        return tuple(np.exp(self._relative[self._columns.kept]).tolist())

    @cached_property
    def drawn(self) -> tuple[float, ...]:
        """That the blank is just as each option is, going by the given cells alone."""
        return tuple(np.exp(self._relative[self._columns.drawn]).tolist())

    @property
    def none_fits(self) -> float:
        """That every option breaks a rule. An accident would seldom predict one of them."""
        most = max(self.kept, default=0)
        ruled_in = most - min(self.kept, default=0)
        return max(0, 1 - most) / (1 + ruled_in * len(self.kept) / 2)

    def explanation(self, option: int | None = None) -> Hypothesis:
        """If that option is the key; with None, going by the given cells alone."""
        column = 0 if option is None else 1 + option
        best = max(self.hypotheses, key=lambda each: np.logaddexp.reduce(each.weights[:, column]))
        return self.explanation_in(best, column)

    @cached_property
    def best(self) -> Hypothesis:
        """With the likeliest option, unless the given cells speak against them all."""
        if not self.probabilities or self.none_fits > 0.9:
            return self.explanation()
        return self.explanation(int(np.argmax(self.probabilities)))

    def explanation_in(self, hypotheses: Hypotheses, column: int = 0) -> Hypothesis:
        kind = int(hypotheses.weights[:, column].argmax())
        rules, unruled = list[InducedRule](), list[tuple[Part, str]]()
        for weighed in hypotheses.parts:
            self._explain(weighed, kind, column, rules, unruled)
        return Hypothesis(tuple(w.part for w in hypotheses.parts), tuple(rules), tuple(unruled))

    def _explains_nothing(self, fit: Fit) -> bool:
        """A program that is clearly longer than the cells that it fixes may tip a choice, but is
        not shown as their rule. In a 2 x 2, any program is."""
        return fit.is_composed and fit.log_odds < -1 and self.cells.grid.given > 3

    def _explain(
        self,
        weighed: Weighed,
        kind: int,
        column: int,
        rules: list[InducedRule],
        unruled: list[tuple[Part, str]],
    ) -> None:
        part, at = weighed.part, (kind, column)
        blocks, _ = max(weighed.tilings, key=lambda tiling: tiling[1][at])
        for block in blocks:
            fit, weights, _ = max(block.alternatives, key=lambda each: each.weights[at])
            if fit is None or self._explains_nothing(fit):
                unruled += [(part, name) for name in part.varying if name in block.covers]
                unruled += [(part, name) for name in part.unassigned if ASSIGNMENT in block.covers]
                continue
            chosen = block.weights[kind, self._columns.chosen]
            against = tuple((chosen.max(initial=-np.inf) - chosen).tolist())
            probability = float(np.exp(weights[at] - block.weights[at]))
            rules.append(InducedRule(fit, part, probability, against, plainest(fit, weighed.fits)))


def induce(
    cells: Sequence[Picture], grid: Grid, catalogue: Catalogue, effort: Effort | None = None
) -> Posterior:
    """`cells` are the given ones, and then any options."""
    return Posterior(Cells(in_common_shapes(cells), grid, catalogue), effort or Effort())
