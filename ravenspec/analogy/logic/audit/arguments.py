"""Arguments, against the types that `arg1Isa` and its like declare for them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import chain

from ravenspec.analogy.logic.audit.corpus import Corpus, Theory
from ravenspec.analogy.logic.declarations import declared_argument_type, is_predicate_type
from ravenspec.analogy.logic.hierarchy import inverted, landmarks_above, reach
from ravenspec.analogy.logic.terms import Term, excerpt, head, is_number, is_variable, name_key
from ravenspec.findings import Code, Finding
from ravenspec.findings.codes import logic as codes

_ANYTHING = frozenset({"thing", "individual", "entity"})
_NUMBERS = re.compile("(?:non)?(?:positive|negative)?(?:integer|(?:real|rational)?number)")
_STRINGS = re.compile("(?:character|subl)?string")


def check_argument_types(corpus: Corpus) -> Iterator[Finding]:
    wanted: dict[str, list[tuple[int, Term]]] = defaultdict(list)
    for fact in sorted(corpus.vocabulary.declarations, key=str):
        if typed := declared_argument_type(fact):
            wanted[name_key(typed[0])].append(typed[1:])
    judge = _Judge(corpus, {name_key(each) for typed in wanted.values() for _, each in typed})
    for theory in corpus.theories:
        for form in theory.forms:
            for position, collection in wanted.get(head(form), ()):
                if position < len(form) and (
                    fault := judge.fault(form[position], collection, theory)
                ):
                    code, nature = fault
                    message = (
                        f"argument {position} of `{excerpt(form[0])}` should be of type "
                        f"`{excerpt(collection)}`, but `{excerpt(form[position])}` is {nature}"
                    )
                    yield form.finding(code, message, theory.file.path)


class _Judge:
    def __init__(self, corpus: Corpus, wanted: set[str]) -> None:
        self.corpus = corpus
        predicates, parents = corpus.vocabulary.predicates, corpus.vocabulary.parents
        introduced = {key for key, each in predicates.items() if each.kind == "attribute"}
        stated = chain.from_iterable(chain(*types.values()) for types in corpus.types.values())
        self.in_use = introduced.union(map(name_key, stated), *parents.values())
        self.open_ended = reach(inverted(parents), (self.in_use | parents.keys()) - introduced)
        """The collections that the files only mention, and all that specialise those."""
        self.generals = landmarks_above(
            parents,
            lambda key: key in wanted or bool(_NUMBERS.fullmatch(key) or _STRINGS.fullmatch(key)),
        )
        self.types_anywhere = cache(self._types_anywhere)
        self.always_fits = cache(self._always_fits)

    def fault(self, argument: Term, wanted: Term, theory: Theory) -> tuple[Code, str] | None:
        """How sure the fault is, and what the argument is instead."""
        key = name_key(wanted)
        if not isinstance(argument, str) or is_variable(argument) or key in _ANYTHING:
            return None
        if is_number(argument) or argument.startswith('"'):
            return self._literal_fault(argument, key)
        if is_predicate_type(wanted) or self.always_fits(argument, key):
            return None
        visible = self.corpus.visible_types(argument, theory)
        types = visible or self.types_anywhere(argument)
        if any(key in self.generals(name_key(each)) for each in types):
            return None
        for each in visible:
            if self.corpus.are_disjoint(each, wanted):
                return codes.WRONG_ARGUMENT_TYPE, f"of the disjoint type `{excerpt(each)}`"
        # Where the files only mention both sides, a knowledge base may well link them.
        if key in self.in_use or not any(name_key(each) in self.open_ended for each in types):
            return codes.DOUBTFUL_ARGUMENT_TYPE, f"of type `{excerpt(types[0])}`"
        return None

    def _types_anywhere(self, thing: str) -> list[Term]:
        return list(dict.fromkeys(chain(*self.corpus.types.get(thing, {}).values())))

    def _always_fits(self, thing: str, wanted: str) -> bool:
        """Whether it fits in each theory that gives it types, so that none need be looked up."""
        return all(
            any(wanted in self.generals(name_key(each)) for each in types)
            for types in self.corpus.types.get(thing, {}).values()
        )

    def _literal_fault(self, literal: str, wanted: str) -> tuple[Code, str] | None:
        nature, own, other = "a string", _STRINGS, _NUMBERS
        if is_number(literal):
            nature, own, other = "a number", _NUMBERS, _STRINGS
        generals = self.generals(wanted)
        if any(map(other.fullmatch, generals)):
            return codes.WRONG_ARGUMENT_TYPE, nature
        is_open = any(map(own.fullmatch, generals)) or literal in self.corpus.types
        return (
            None if is_open or wanted not in self.in_use else (codes.DOUBTFUL_ARGUMENT_TYPE, nature)
        )
