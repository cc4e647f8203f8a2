"""What the models on pictures need of a matcher: scores, and which entities correspond."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Protocol

from ravenspec.analogy.parameters import MatchParameters
from ravenspec.analogy.sme.matching import DEFAULTS, match
from ravenspec.logic.cases import Case
from ravenspec.logic.terms import Expression, Term, format_term, replace_entities


class Proposal(Protocol):
    @property
    def score(self) -> float: ...
    @property
    def entities(self) -> Mapping[Any, Any]: ...


Mapper = Callable[[Case, Case], Sequence[Proposal]]
"""From a base and a target to their mappings, best first."""


def sme_mapper(parameters: MatchParameters = DEFAULTS) -> Mapper:
    return lambda base, target: match(base, target, parameters=parameters).mappings


def carried(case: Case, names: Mapping[Term, Term]) -> set[Expression]:
    """Its facts about the entities so renamed, in a form in which equal facts are equal."""

    def plain(facts: Iterable[Expression]) -> Iterable[Expression]:
        for predicate, *arguments in facts:
            if case.vocabulary.role(predicate).commutative:
                arguments.sort(key=format_term)
            yield predicate, *arguments

    statements = case.vocabulary.statements(case.facts)
    return set(plain(replace_entities(fact, lambda e: names.get(e, e)) for fact in statements))
