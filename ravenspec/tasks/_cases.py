"""What the tasks on cases share: content hashes, and the changes that their invariances make."""

from dataclasses import replace
from random import Random

from ravenspec.logic.cases import Case
from ravenspec.logic.terms import ENTITY_FUNCTIONS, Term, format_term
from ravenspec.logic.vocabulary import Vocabulary
from ravenspec.specs.task import digest


def case_digest(case: Case) -> str:
    facts = (f"{format_term(fact)} {case.probabilities.get(fact, 1)}" for fact in case.facts)
    return digest(*sorted(facts))


def vocabulary_digest(vocabulary: Vocabulary) -> str:
    roles = (vocabulary.role(name) for name in sorted(vocabulary.predicates))
    declared = [(each.key, each.kind, each.commutative, each.ubiquitous) for each in roles]
    # Listed apart, so that a vocabulary with none keeps the hash that recordings hold.
    marked = [sorted(vocabulary.not_for_analogy), sorted(vocabulary.atomic - ENTITY_FUNCTIONS)]
    return digest(repr((declared, vocabulary.links, *(marked if any(marked) else ()))))


def shuffled(case: Case, random: Random) -> Case:
    return replace(case, facts=tuple(random.sample(case.facts, len(case.facts))))


def new_names(case: Case, prefix: str, random: Random) -> dict[Term, Term]:
    entities = random.sample(case.entities, len(case.entities))
    return {entity: f"{prefix}{number}" for number, entity in enumerate(entities)}
