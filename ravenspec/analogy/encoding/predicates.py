"""The predicates that scene encoding derives."""

from collections.abc import Iterable
from functools import cache

from ravenspec.analogy.logic.terms import Expression
from ravenspec.analogy.logic.vocabulary import Predicate, Vocabulary

ROTATED = "rotatedShapes"
"""Stated alone, and again with its angle, as in `rotatedShapes-90`."""

# Always declared, as the word-learning study has them.
_SYMMETRIC = (
    *("rcc8-DC", "rcc8-EC", "rcc8-PO", "rcc8-EQ"),
    *("sameShapes", "reflectedOnXAxis", "reflectedOnYAxis", "reflectedShapes", f"{ROTATED}-180"),
)
BOOKKEEPING = ("glyphOutline", "glyphNumber")


_FURTHER_SYMMETRIC = (
    *(ROTATED, "equallyNumerous", "cyclesShareEdge"),
    *("edgesParallel", "edgesPerpendicular", "edgesEqualLength", "edgesEndInEqualAngles"),
)
# True of every edge, so that pairing them would tell SME nothing and cost it much.
UNMATCHED = ("hasEdge", "PerceptualEdge")
_FURTHER = (
    *("hasMember", "moreNumerousThan"),
    *("LinearGroup", "RowGroup", "ColumnGroup"),
    *("hasOutline", "hasHole", "hasCurve", "PerceptualEdgeCycle", "PerceptualEdgeChain"),
    *(f"{each}Edge" for each in ("Straight", "Curved", "Convex", "Concave", "Circular")),
    *("LongEdge", "ShortEdge", "edgeEndsAt", "edgePassesThrough"),
    *(f"{each}EdgeAfterEdgeInCycle" for each in ("convex", "concave", "smooth")),
    *(f"{each}Junction" for each in ("L", "T", "Y", "X", "Arrow", "Star", "Tangent")),
)

DERIVED = (*BOOKKEEPING, *_FURTHER_SYMMETRIC, *UNMATCHED, *_FURTHER)
"""Those that are no catalogue's relations."""

VOCABULARY = Vocabulary.of(Predicate(name, "relation", 2, commutative=True) for name in _SYMMETRIC)
_ON_DEMAND = (
    *(Predicate(name, "relation", 2, commutative=True) for name in _FURTHER_SYMMETRIC),
    *(Predicate(name, not_for_analogy=True) for name in UNMATCHED),
)


def vocabulary_for(facts: Iterable[Expression]) -> Vocabulary:
    """Recordings hash a case's vocabulary, so it declares no more than the facts call for."""
    used = {fact[2] if fact[0] == "isa" else fact[0] for fact in facts}
    return _declaring(tuple(each for each in _ON_DEMAND if each.name in used))


@cache
def _declaring(predicates: tuple[Predicate, ...]) -> Vocabulary:
    return VOCABULARY | Vocabulary.of(predicates)
