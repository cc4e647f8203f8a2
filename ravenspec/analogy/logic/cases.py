"""A case: the set of facts that describes one situation."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from ravenspec.analogy.logic.terms import (
    Expression,
    Term,
    format_term,
    is_entity,
    replace_entities,
    subterms,
)
from ravenspec.analogy.logic.vocabulary import NO_VOCABULARY, Vocabulary
from ravenspec.findings import Finding


@dataclass(frozen=True)
class Case:
    """Facts as tuples, such as `("above", "a", "b")`. A repeated fact is kept once."""

    facts: tuple[Expression, ...]
    name: str = "case"
    vocabulary: Vocabulary = field(default=NO_VOCABULARY, compare=False, repr=False)
    """What the case's own file declares."""
    probabilities: Mapping[Expression, float] = field(default_factory=dict, hash=False, repr=False)
    """Of a generalisation or a description. A fact that is not listed is certain."""
    warnings: tuple[Finding, ...] = field(default=(), compare=False, repr=False)
    """The slips that were read past in the case's file."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "facts", tuple(dict.fromkeys(self.facts)))

    def __str__(self) -> str:
        return "\n".join(map(format_term, self.facts))

    @property
    def entities(self) -> tuple[Term, ...]:
        """The things that the facts are about, sorted by name."""
        facts, atomic = self.vocabulary.statements(self.facts), self.vocabulary.atomic
        terms = (term for fact in facts for term in subterms(fact, atomic))
        return tuple(sorted({term for term in terms if is_entity(term, atomic)}, key=format_term))

    def under(self, vocabulary: Vocabulary | None) -> "Case":
        """This case with further declarations, which overrule its own."""
        joined = self.vocabulary | vocabulary
        return self if joined is self.vocabulary else replace(self, vocabulary=joined)

    def with_facts(self, facts: Iterable[Expression]) -> "Case":
        """This case with further facts."""
        return replace(self, facts=(*self.facts, *facts))

    def renamed(self, names: Mapping[Term, Term]) -> "Case":
        """This case with other names for the entities that `names` lists."""
        atomic = self.vocabulary.atomic

        def rename(fact: Expression) -> Expression:
            return replace_entities(fact, lambda entity: names.get(entity, entity), atomic)

        return replace(
            self,
            facts=tuple(map(rename, self.facts)),
            probabilities={rename(fact): share for fact, share in self.probabilities.items()},
        )


def format_case(case: Case) -> str:
    """The case as a microtheory in a knowledge file. Its name must be one term."""
    return f"(in-microtheory {case.name})\n{case}\n"
