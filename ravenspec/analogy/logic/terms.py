"""Terms, and their printer.

An atom is its own text, with the quotes if it is a string. A compound is a tuple whose first
element is the predicate: `(above a b)` is `("above", "a", "b")`.
"""

import re
from collections.abc import Callable, Container, Iterator
from itertools import product
from typing import TypeAlias
from unicodedata import is_normalized

Term: TypeAlias = str | tuple["Term", ...]
Expression: TypeAlias = tuple[Term, ...]

GENERALISED_ENTITY = "GenEntFn"
SKOLEM = ":skolem"
ENTITY_FUNCTIONS = frozenset({GENERALISED_ENTITY.casefold(), "glyphfn", SKOLEM})
"""The functions whose terms are single entities in any vocabulary."""

_EXCERPT = 60
_NUMBER = re.compile(r"[-+]?(?:\d++(?:\.\d*+)?|\.\d++)(?:[eE][-+]?\d++)?")
_ISA = frozenset(map("".join, product("iI", "sS", "aA")))
_DOCUMENTATION = frozenset({"comment", "namestring"})
_NO_STATEMENTS = ENTITY_FUNCTIONS | _DOCUMENTATION


def format_term(term: Term) -> str:
    """Text that parses back to `term`."""
    if isinstance(term, str):
        return term
    return f"({' '.join([part if isinstance(part, str) else format_term(part) for part in term])})"


def excerpt(term: Term) -> str:
    """The term for a message: on one line, and cut short if it is long."""
    text = " ".join(format_term(term).split())
    return text if len(text) <= _EXCERPT else f"{text[:_EXCERPT]}..."


def quoted(text: str) -> str:
    """The string atom that holds `text`."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def as_atom(name: str) -> str:
    """A symbol where the name can be one, and otherwise a string."""
    return name if re.fullmatch(r"[\w.-]+", name) and is_normalized("NFC", name) else quoted(name)


def name_key(predicate: Term) -> str:
    """What identifies a predicate or a collection, whose letter case means nothing."""
    return (predicate if isinstance(predicate, str) else format_term(predicate)).casefold()


def head(term: Term) -> str:
    """The key of a compound's first element; empty for an atom."""
    if isinstance(term, str) or not term:
        return ""
    first = term[0]
    return first.casefold() if isinstance(first, str) else name_key(first)


def is_entity(term: Term, atomic: Container[str] = ENTITY_FUNCTIONS) -> bool:
    """Whether analogy takes the term whole: an atom, or a term of an `atomic` function."""
    return isinstance(term, str) or not term or head(term) in atomic


def is_variable(term: Term) -> bool:
    return isinstance(term, str) and term.startswith("?")


def is_number(term: Term) -> bool:
    return isinstance(term, str) and bool(_NUMBER.fullmatch(term))


def is_documentation(fact: Expression) -> bool:
    return head(fact) in _DOCUMENTATION


def is_statement(fact: Expression) -> bool:
    """Whether a fact takes part in analogy. Documentation does not, nor does a lone entity."""
    return bool(fact) and not (isinstance(fact[0], str) and fact[0].casefold() in _NO_STATEMENTS)


def is_membership(term: Term) -> bool:
    return len(term) == 3 and term[0] in _ISA


def split(expression: Expression) -> tuple[Term, Expression]:
    """The predicate and its arguments. `(isa x Dog)` is the attribute `Dog` applied to `x`."""
    if len(expression) == 3 and expression[0] in _ISA:
        return expression[2], expression[1:2]
    return expression[0], expression[1:]


def rebuilt(expression: Expression, predicate: Term, arguments: Expression) -> Expression:
    """The inverse of `split`, written in the way that `expression` is."""
    if is_membership(expression):
        return (expression[0], *arguments, predicate)
    return (predicate, *arguments)


def subterms(term: Term, atomic: Container[str] = ENTITY_FUNCTIONS) -> Iterator[Term]:
    """The term, its arguments, their arguments and so on, down to entities."""
    yield term
    if isinstance(term, tuple) and not is_entity(term, atomic):
        for argument in split(term)[1]:
            yield from subterms(argument, atomic)


def replace_entities(
    expression: Expression,
    replace: Callable[[Term], Term],
    atomic: Container[str] = ENTITY_FUNCTIONS,
) -> Expression:
    if is_entity(expression, atomic):
        return expression
    predicate, arguments = split(expression)
    replaced = (
        replace(part)
        if isinstance(part, str) or is_entity(part, atomic)
        else replace_entities(part, replace, atomic)
        for part in arguments
    )
    return rebuilt(expression, predicate, tuple(replaced))
