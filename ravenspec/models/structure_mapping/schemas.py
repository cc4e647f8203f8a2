"""What the lines of a matrix have in common, as SME finds it."""

from functools import lru_cache, reduce
from typing import NamedTuple

from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.vocabulary import Predicate, Vocabulary
from ravenspec.analogy.parameters import MatchParameters
from ravenspec.analogy.sme.matching import match
from ravenspec.models.structure_mapping.encoding import BEFORE, ISA, PLACES, SAME, Facts

VOCABULARY = Vocabulary.of([Predicate(SAME, "relation", 2, commutative=True)])


class Schema(NamedTuple):
    """The facts of one line that have aligned with every other line so far."""

    facts: Facts
    cells: int
    in_order: bool
    """Whether each cell must correspond to the one in its own place."""
    score: float = 0
    """That of the last mapping."""

    @property
    def is_complete(self) -> bool:
        """Whether it ties every cell to a value, or all of them to one another."""
        valued = {fact[1] for fact in self.facts if fact[0] == ISA}
        related = [set(fact[1:]) for fact in self.facts if fact[0] not in (ISA, BEFORE)]
        return self.cells in (len(valued), len(set().union(*related)))


@lru_cache(maxsize=4096)  # Values and relations are numbered, so few lines are new.
def schemas(whole: tuple[Facts, ...], cells: int) -> tuple[Schema, ...]:
    """What is common to the lines with their cells in order; in whichever order fits best; and in
    that of their values alone."""
    unordered = tuple(fact for fact in whole[0] if fact[0] != BEFORE and len(fact) == 3)
    values = tuple(fact for fact in unordered if fact[0] == ISA)
    seeds = [Schema(facts, cells, facts is whole[0]) for facts in (whole[0], unordered, values)]
    found = (reduce(aligned, whole, seed) for seed in seeds)
    return tuple(dict.fromkeys(schema for schema in found if schema.is_complete))


@lru_cache(maxsize=16384)
def misfit(schema: Schema, line: Facts) -> tuple[bool, float]:
    """Whether a schema stays complete with one more line, and from 0 to 1 how much it loses."""
    left = aligned(schema, line)
    return left.is_complete, 1 - (left.is_complete + left.score / schema.score) / 2


@lru_cache(maxsize=16384)
def aligned(schema: Schema, line: Facts) -> Schema:
    """The part of a schema that SME's best mapping finds again in a line."""
    required = [[place, place] for place in PLACES[: schema.cells] if schema.in_order]
    parameters = MatchParameters(max_mappings=1, required=required)
    found = match(Case(schema.facts), Case(line), VOCABULARY, parameters=parameters).mappings
    if not found:
        return schema._replace(facts=(), score=0)
    mapped = {each.base for each in found[0].expression_correspondences}
    kept = tuple(fact for fact in schema.facts if fact in mapped)
    return schema._replace(facts=kept, score=found[0].score)
