"""Facts that declare, in Cyc's words: `(isa p SymmetricBinaryPredicate)`, `(arity p 2)`."""

import re
from collections.abc import Iterable
from dataclasses import replace

from ravenspec.analogy.logic.syntax import without_positions
from ravenspec.analogy.logic.terms import (
    Expression,
    Term,
    format_term,
    head,
    is_membership,
    is_variable,
    name_key,
)
from ravenspec.analogy.logic.vocabulary import Predicate, PredicateKind, Vocabulary

_ARITIES = {"unary": 1, "binary": 2, "ternary": 3, "quaternary": 4, "quintary": 5}
_KINDS: dict[str, PredicateKind] = {
    "predicate": "relation",
    "function": "function",
    "function-denotational": "function",
    "collection": "attribute",
    "logicalconnective": "logical",
}
# Cyc's names for types of predicate are made of these words, as in SymmetricBinaryPredicate.
_PREDICATE_TYPE = re.compile(
    "(?:(?P<commutative>symmetric|commutative)|(?P<ubiquitous>ubiquitous)|(?P<n_ary>variablearity)"
    f"|(?P<arity>{'|'.join(_ARITIES)})|(?P<asymmetric>asymmetric)|antisymmetric"
    "|(?:anti)?transitive|(?:ir)?reflexive|(?:strictly)?functional|(?:un)?reifiable|firstorder|secondorder)*"
    f"(?P<kind>{'|'.join(_KINDS)}|relation)"
)
# CogSketch marks a predicate for analogy in either of two ways: `(MARK p)` or `(isa p TYPE)`.
_MARKS = {
    "ubiquitousforanalogy": Predicate("", ubiquitous=True),
    "notforanalogy": Predicate("", not_for_analogy=True),
    "atomicanalogynat": Predicate("", atomic=True),
}
_MARKING_TYPES = {
    "notforanalogypredicate": _MARKS["notforanalogy"],
    "atomicanalogynat-function": _MARKS["atomicanalogynat"],
}
_ARGUMENT_TYPE = re.compile("arg([1-9]?)isa")
_LINKS = ("genls", "genlpreds")
DISJOINT = "disjointwith"


def vocabulary_of(facts: Iterable[Expression]) -> Vocabulary:
    """What the facts declare, whatever their order."""
    declaring = sorted(map(without_positions, filter(is_declaration, facts)), key=format_term)
    links = [(format_term(f[1]), format_term(f[2])) for f in declaring if head(f) in _LINKS]
    return Vocabulary.of(filter(None, map(declared_predicate, declaring)), links, declaring)


def is_declaration(fact: Expression) -> bool:
    is_link = len(fact) == 3 and head(fact) in (*_LINKS, DISJOINT)
    return is_link or bool(declared_predicate(fact) or declared_argument_type(fact))


def declared_predicate(fact: Expression) -> Predicate | None:
    verb = head(fact)
    if len(fact) == 2 and verb in _MARKS and not is_variable(fact[1]):
        return replace(_MARKS[verb], name=format_term(fact[1]))
    if len(fact) != 3 or is_variable(fact[1]):
        return None
    if verb == "arity":
        arity = _count(fact[2])
        if arity is None and name_key(fact[2]) not in ("n-ary", ":n-ary"):
            return None
        return Predicate(format_term(fact[1]), arity=arity, n_ary=arity is None)
    if verb == "isa" and (marked := _MARKING_TYPES.get(name_key(fact[2]))):
        return replace(marked, name=format_term(fact[1]))
    if verb == "isa" and (words := _PREDICATE_TYPE.fullmatch(name_key(fact[2]))):
        declared = Predicate(
            format_term(fact[1]),
            kind=_KINDS.get(words["kind"]),
            arity=_ARITIES.get(words["arity"]),
            n_ary=bool(words["n_ary"]),
            ubiquitous=bool(words["ubiquitous"]),
        )
        return replace(declared, commutative=True) if words["commutative"] else declared
    return None


def is_predicate_type(collection: Term) -> bool:
    """Whether its members are predicates, functions or collections."""
    key = name_key(collection)
    return key in _MARKING_TYPES or bool(_PREDICATE_TYPE.fullmatch(key))


def declared_asymmetric(fact: Expression) -> str | None:
    """The key of `p` in `(isa p AsymmetricBinaryPredicate)`."""
    words = is_membership(fact) and _PREDICATE_TYPE.fullmatch(name_key(fact[2]))
    return name_key(fact[1]) if words and words["asymmetric"] else None


def declared_argument_type(fact: Expression) -> tuple[Term, int, Term] | None:
    """The predicate, position and type in `(arg1Isa p Thing)` or `(argIsa p 1 Thing)`."""
    found = _ARGUMENT_TYPE.fullmatch(head(fact))
    if not found or len(fact) != (3 if found[1] else 4):
        return None
    position = _count(found[1] or fact[2])
    return (fact[1], position, fact[-1]) if position else None


def _count(term: Term) -> int | None:
    return int(term) if isinstance(term, str) and re.fullmatch("[0-9]{1,4}", term) else None
