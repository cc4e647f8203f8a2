"""A generalisation: what some examples have in common, and how often each fact has held."""

from dataclasses import dataclass
from functools import cached_property

from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.terms import Expression, as_atom, format_term
from ravenspec.analogy.parameters import SageParameters
from ravenspec.analogy.sage.merging import Merger
from ravenspec.analogy.sme.mappings import Mapping


@dataclass(frozen=True)
class Generalisation:
    pool: str
    number: int
    examples: tuple[str, ...]
    """The names of the examples assimilated, in order."""
    counts: dict[Expression, int]
    """For each fact, the examples in which one aligned with it, since it last came in."""

    @property
    def probabilities(self) -> dict[Expression, float]:
        return {fact: held / len(self.examples) for fact, held in self.counts.items()}

    @cached_property
    def case(self) -> Case:
        name = f"{self.pool}-generalisation-{self.number}"
        return Case(tuple(self.counts), name, probabilities=self.probabilities)

    def assimilated(self, mapping: Mapping, parameters: SageParameters) -> "Generalisation":
        """With one more example: the target of `mapping`, whose base holds these facts."""
        merger = Merger(mapping, (str(self.number), as_atom(self.pool)), parameters.retrieval.match)
        counts: dict[Expression, int] = {}
        for fact, item in mapping.base.facts.items():
            general = merger.fact(item)
            counts[general] = max(self.counts[fact], counts.get(general, 0))
        for general in set(map(merger.fact, mapping.target.facts.values())):
            counts[general] = counts.get(general, 0) + 1
        examples = (*self.examples, mapping.target.case.name)
        cutoff = parameters.probability_cutoff
        kept = [(fact, held) for fact, held in counts.items() if held / len(examples) >= cutoff]
        kept.sort(key=lambda entry: (-entry[1], format_term(entry[0])))
        return Generalisation(self.pool, self.number, examples, dict(kept))
