"""The predicates that scene encoding derives."""

from collections.abc import Iterable

from ravenspec.logic.terms import Expression
from ravenspec.logic.vocabulary import Predicate, Vocabulary

ROTATED = "rotatedShapes"
"""Stated alone, and again with its angle, as in `rotatedShapes-90`."""

SYMMETRIC = (
    *("rcc8-DC", "rcc8-EC", "rcc8-PO", "rcc8-EQ"),
    *("sameShapes", "reflectedOnXAxis", "reflectedOnYAxis", "reflectedShapes", f"{ROTATED}-180"),
)
DIRECTED = (
    *("above", "below", "rightOf", "leftOf"),
    *("rcc8-TPP", "rcc8-TPPi", "rcc8-NTPP", "rcc8-NTPPi", "objectContains"),
    *(ROTATED, "biggerThan", "darkerThan"),
)
# Each with the size that it runs up to.
SIZE_CLASSES = {"SmallSizeGlyph": 0.2, "MediumSizeGlyph": 0.5, "LargeSizeGlyph": float("inf")}
BOOKKEEPING = ("glyphOutline", "glyphNumber")

DERIVED = (*SYMMETRIC, *DIRECTED, *SIZE_CLASSES, *BOOKKEEPING)

VOCABULARY = Vocabulary.of(Predicate(name, "relation", 2, commutative=True) for name in SYMMETRIC)
_ON_DEMAND = {ROTATED: Predicate(ROTATED, "relation", 2, commutative=True)}


def vocabulary_for(facts: Iterable[Expression]) -> Vocabulary:
    """Recordings hash a case's vocabulary, so it declares no more than the facts call for."""
    used = {fact[0] for fact in facts}
    return VOCABULARY | Vocabulary.of(each for name, each in _ON_DEMAND.items() if name in used)
