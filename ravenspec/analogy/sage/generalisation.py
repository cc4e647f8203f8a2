"""Assimilation: what two aligned cases have in common, and how often each fact has held."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import cast

from ravenspec.analogy.sme.mappings import Mapping
from ravenspec.analogy.sme.nodes import Item
from ravenspec.logic.cases import Case
from ravenspec.logic.terms import (
    GENERALISED_ENTITY,
    SKOLEM,
    Expression,
    Term,
    as_atom,
    format_term,
    replace_entities,
)


@dataclass(frozen=True)
class Generalisation:
    pool: str
    number: int
    examples: tuple[str, ...]
    """The names of the examples assimilated, in order."""
    counts: dict[Expression, int]
    """For each fact, the number of those examples in which a fact aligned with it."""

    @property
    def probabilities(self) -> dict[Expression, float]:
        return {fact: held / len(self.examples) for fact, held in self.counts.items()}

    @cached_property
    def case(self) -> Case:
        name = f"{self.pool}-generalisation-{self.number}"
        return Case(tuple(self.counts), name, probabilities=self.probabilities)

    def assimilated(self, mapping: Mapping, cutoff: float) -> "Generalisation":
        """With one more example: the target of `mapping`, whose base holds these facts."""
        base, example = mapping.base, mapping.target
        spellings: dict[Item | None, Expression] = {item: fact for fact, item in base.facts.items()}
        counts = {fact: self.counts[fact] for fact in spellings.values()}
        carried = (mapping.reverse.carry(item)[0] for item in example.facts.values())
        for fact in {spellings.get(base.find(term), cast(Expression, term)) for term in carried}:
            counts[fact] = counts.get(fact, 0) + 1
        examples = (*self.examples, example.case.name)
        names = self._entity_names(mapping)
        kept = {
            replace_entities(fact, lambda entity: names.get(entity, entity)): held
            for fact, held in counts.items()
            if held / len(examples) >= cutoff
        }
        ordered = sorted(kept.items(), key=lambda entry: (-entry[1], format_term(entry[0])))
        return Generalisation(self.pool, self.number, examples, dict(ordered))

    def _entity_names(self, mapping: Mapping) -> dict[Term, Term]:
        """A place-holder for each pair of different entities, and for each clash of names."""
        in_base = {entity.term for entity in mapping.base.entities}
        taken = in_base | {entity.term for entity in mapping.target.entities}
        place_holders = (self._place_holder(str(index)) for index in count())
        unused = (term for term in place_holders if term not in taken)
        names: dict[Term, Term] = {}
        for entity in dict.fromkeys(_mapped_entities(mapping)):
            term = entity.term
            is_general = len(term) == 4 and term == self._place_holder(term[1])
            if not is_general and term != mapping.forward.partners[entity].term:
                names[term] = next(unused)
        still_named = in_base - names.keys()
        for entity in mapping.target.entities:
            if entity not in mapping.reverse.partners:
                clashes = entity.term in still_named
                names[SKOLEM, entity.term] = next(unused) if clashes else entity.term
        return names

    def _place_holder(self, index: Term) -> Expression:
        return (GENERALISED_ENTITY, index, str(self.number), as_atom(self.pool))


def _mapped_entities(mapping: Mapping) -> Iterator[Item]:
    """Relations first and each from its last argument, which is how the paper's Table 1 counts."""
    mapped = mapping.forward.partners
    for item in sorted(mapped, key=lambda item: (-len(item.arguments), item.key, item.rank)):
        arguments = item.arguments[::-1] if item.predicate else (item,)
        yield from (argument for argument in arguments if argument.kind == "entity")
