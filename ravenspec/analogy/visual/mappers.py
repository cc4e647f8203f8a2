"""What the models on pictures need of a matcher: scores, and which entities correspond."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Protocol

from ravenspec.analogy.encoding.predicates import UNMATCHED, vocabulary_for
from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.terms import Expression, Term
from ravenspec.analogy.parameters import MatchParameters
from ravenspec.analogy.sme.matching import DEFAULTS, match


class Proposal(Protocol):
    @property
    def score(self) -> float: ...
    @property
    def entities(self) -> Mapping[Any, Any]: ...


Mapper = Callable[[Case, Case], Sequence[Proposal]]
"""From a base and a target to their mappings, best first."""


def sme_mapper(parameters: MatchParameters = DEFAULTS) -> Mapper:
    return lambda base, target: match(base, target, parameters=parameters).mappings


def matchable(case: Case) -> Case:
    """A picture's case without the facts that take no part in a match."""
    facts = tuple(f for f in case.facts if f[0] not in UNMATCHED and f[-1] not in UNMATCHED)
    return Case(facts, case.name, case.vocabulary | vocabulary_for(facts))


def entities_of(case: Case) -> set[Term]:
    """A picture's facts are flat, which makes this and `carried` quick."""
    return {each for fact in case.facts for each in fact[1 : 2 if fact[0] == "isa" else None]}


def carried(case: Case, names: Mapping[Term, Term]) -> set[Expression]:
    """A picture's facts about the entities so renamed, in a form in which equal facts are equal."""

    def renamed(predicate: Term, *arguments: Term) -> Expression:
        if predicate == "isa":
            return predicate, names.get(arguments[0], arguments[0]), arguments[1]
        terms = [names.get(each, each) for each in arguments]
        return predicate, *(sorted(terms) if case.vocabulary.role(predicate).commutative else terms)

    return {renamed(*fact) for fact in case.facts}


def in_common_terms(
    cases: Sequence[Case], mapper: Mapper
) -> tuple[list[dict[Term, Term]], list[set[Expression]]]:
    """Each case mapped onto the most typical, with its entities renamed for their partners."""
    keys = [frozenset(case.facts) for case in cases]
    counts = Counter(keys)
    distinct = {key: matchable(case) for key, case in dict(zip(keys, cases, strict=True)).items()}
    first, *others = sorted(distinct, key=lambda key: (-counts[key], -len(key), sorted(key)))
    frame = distinct[first]
    names = {first: {entity: entity for entity in entities_of(frame)}}
    facts = {first: carried(frame, {})}
    for number, key in enumerate(others, 2):
        case = distinct[key]
        partners = next((each.entities for each in mapper(frame, case)), {})
        new = {entity: f"{entity}/{number}" for entity in entities_of(case) - {*partners.values()}}
        names[key] = {target: base for base, target in partners.items()} | new
        facts[key] = carried(case, names[key])
        # What the first lacks joins it, so that later cases can share that too.
        if further := sorted(fact for fact in facts[key] if not {*new.values()}.isdisjoint(fact)):
            wider = frame.vocabulary | case.vocabulary
            frame = matchable(replace(frame.with_facts(further), vocabulary=wider))
    return [names[key] for key in keys], [facts[key] for key in keys]
