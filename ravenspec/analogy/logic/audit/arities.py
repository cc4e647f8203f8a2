"""Numbers of arguments, against the declarations and against a predicate's other uses."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain

from ravenspec.analogy.logic.audit.corpus import Corpus, Theory
from ravenspec.analogy.logic.declarations import declared_argument_type, declared_predicate
from ravenspec.analogy.logic.knowledge import Knowledge
from ravenspec.analogy.logic.syntax import SExpression
from ravenspec.analogy.logic.terms import excerpt, head, name_key
from ravenspec.analogy.logic.vocabulary import Predicate
from ravenspec.findings import Finding
from ravenspec.findings.codes import logic as codes

# How many facts must agree on the arity of an undeclared predicate for one more to stand out.
_USUAL = 3
_BUILT_IN = {"not": 1} | dict.fromkeys(("isa", "genls", "genlpreds", "arity", "disjointwith"), 2)
_ANY_ARITY = frozenset({"<==", "and", "or", "theset", "thelist", "different"})
_DOT = "."

Arities = dict[str, set[int | None]]
"""By predicate. `None` stands for any number."""


def check_arities(corpus: Corpus) -> Iterator[Finding]:
    """A given vocabulary overrules a file's own declarations, and those overrule other files'."""
    given = _arities(corpus.given.predicates.values())
    own = {file.path: _arities(each for each, _ in _declared(file)) for file in corpus.files}
    anywhere: Arities = defaultdict(set)
    for key, declared in chain(*(each.items() for each in own.values())):
        anywhere[key] |= declared
    for file in corpus.files:
        yield from _conflicts(file, own[file.path])
    undeclared: dict[str, dict[int, list[tuple[SExpression, Theory]]]] = {}
    for theory in corpus.theories:
        stated = set(map(id, theory.facts))
        for form in theory.forms:
            key, count = head(form), len(form) - 1
            arities = given.get(key) or own[theory.file.path].get(key) or anywhere.get(key)
            if not arities and key in _BUILT_IN:
                arities = {_BUILT_IN[key]}
            if not arities:
                if id(form) in stated and key not in _ANY_ARITY:
                    undeclared.setdefault(key, {}).setdefault(count, []).append((form, theory))
            elif arities.isdisjoint((count, None)) and _DOT not in form:
                wanted = " or ".join(map(str, sorted(each or 0 for each in arities)))
                message = f"the arity of `{excerpt(form[0])}` is {wanted}, but here it is {count}"
                yield form.finding(codes.WRONG_ARITY, message, theory.file.path)
    for uses in undeclared.values():
        yield from _odd_one_out(uses)


def _declared(file: Knowledge) -> list[tuple[Predicate, SExpression]]:
    by_facts = ((declared_predicate(fact), fact) for fact in file.facts)
    found = [(declared, fact) for declared, fact in by_facts if declared] + file.definitions
    return sorted(found, key=lambda each: (each[1].line, each[1].column))


def _arities(predicates: Iterable[Predicate]) -> Arities:
    arities: Arities = {}
    for each in predicates:
        if each.n_ary or each.arity is not None:
            arities.setdefault(name_key(each.name), set()).add(None if each.n_ary else each.arity)
    return arities


def _conflicts(file: Knowledge, arities: Arities) -> Iterator[Finding]:
    first: dict[str, tuple[int, SExpression]] = {}
    for declared, form in _declared(file):
        key = name_key(declared.name)
        if declared.arity is not None and None not in arities[key]:
            arity, earlier = first.setdefault(key, (declared.arity, form))
            if arity != declared.arity:
                message = (
                    f"`{excerpt(declared.name)}` has arity {declared.arity} here, "
                    f"and {arity} on line {earlier.line}"
                )
                yield form.finding(codes.CONFLICTING_DECLARATION, message, file.path)
    for fact in file.facts:
        if typed := declared_argument_type(fact):
            predicate, position, _ = typed
            if all(
                each is not None and each < position
                for each in arities.get(name_key(predicate), {None})
            ):
                message = f"by its arity, `{excerpt(predicate)}` has no argument {position}"
                yield fact.finding(codes.CONFLICTING_DECLARATION, message, file.path)


def _odd_one_out(uses: dict[int, list[tuple[SExpression, Theory]]]) -> Iterator[Finding]:
    if len(uses) == 2:
        (odd, few), (usual, many) = sorted(uses.items(), key=lambda entry: len(entry[1]))
        if len(few) == 1 and len(many) >= _USUAL:
            form, theory = few[0]
            message = (
                f"the arity of `{excerpt(form[0])}` is {odd} here, "
                f"and {usual} in its {len(many)} other facts"
            )
            yield form.finding(codes.UNUSUAL_ARITY, message, theory.file.path)
