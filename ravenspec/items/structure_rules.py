"""The rules that a Sandia structure code stands for."""

from functools import cache

from ravenspec.items.structure import OUTWARD, parse_structure
from ravenspec.rules.catalogue_document import DeclaredRule
from ravenspec.rules.sequences import AXES, PATHS


@cache
def rules_of(code: str) -> tuple[DeclaredRule, ...]:
    structure, both = parse_structure(code), list(PATHS[:2])
    if structure.operator:
        return (DeclaredRule(attribute="edges", rule=structure.operator, along=both),)
    return tuple(
        DeclaredRule(attribute=name, rule="progression", along=both)
        if digit == OUTWARD
        else DeclaredRule(attribute=name, rule="constant", along=[AXES[digit - 1]])
        for name, digit in structure.digits.items()
    )
