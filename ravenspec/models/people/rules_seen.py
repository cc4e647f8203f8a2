"""The rules that a solver without limits would find in a matrix, each stated once."""

from ravenspec.induction.posterior import InducedRule
from ravenspec.items.inducing import posterior_of
from ravenspec.perception.percept import Percept


def rules_in(seen: Percept) -> list[InducedRule]:
    chosen: list[InducedRule] = []
    for rule in posterior_of(seen.puzzle).best.rules:
        if not any(_goes_with(rule, other) for other in chosen):
            chosen.append(rule)
    return chosen


def _goes_with(rule: InducedRule, other: InducedRule) -> bool:
    """Attributes that change together, as a shape and its size do, are one rule to a person."""
    one, two = rule.fit.subject.table, other.fit.subject.table
    is_alike = rule.varies and rule.part is other.part and one.pattern == two.pattern
    return is_alike and rule.keepers >= other.keepers
