"""Facts that repeat or contradict others of their case."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from ravenspec.analogy.logic.audit.corpus import Corpus, Theory
from ravenspec.analogy.logic.declarations import declared_asymmetric
from ravenspec.analogy.logic.syntax import SExpression
from ravenspec.analogy.logic.terms import (
    Term,
    excerpt,
    head,
    is_entity,
    is_membership,
    is_statement,
    split,
)
from ravenspec.analogy.logic.vocabulary import Vocabulary
from ravenspec.findings import Finding
from ravenspec.findings.codes import logic as codes

Usage = tuple[str, tuple[int, ...]]


def check_consistency(corpus: Corpus) -> Iterator[Finding]:
    asymmetric = set(map(declared_asymmetric, corpus.vocabulary.declarations))
    for theory in corpus.theories:
        meanings = _Meanings(corpus.vocabulary)
        stated: dict[Usage, SExpression] = {}
        for fact in filter(is_statement, theory.facts):
            earlier = stated.setdefault(meanings.of(fact), fact)
            if earlier is not fact:
                message = f"`{excerpt(fact)}` repeats line {earlier.line}"
                yield fact.finding(codes.REPEATED_FACT, message, theory.file.path)
        # A description lists the parts of its facts too, by name, without asserting them.
        parts = {
            id(part) for form in theory.forms for part in form if isinstance(part, SExpression)
        }
        asserted = {meaning: fact for meaning, fact in stated.items() if id(fact) not in parts}
        for (key, arguments), fact in asserted.items():
            opposite = None
            if key == "not" and len(fact) == 2 and isinstance(fact[1], SExpression) and fact[1]:
                opposite = asserted.get(meanings.of(fact[1]))
            elif key in asymmetric and len(arguments) == 2:
                opposite = asserted.get((key, arguments[::-1]))
            if opposite:
                yield _contradiction(fact, opposite, theory)
        yield from _disjoint_memberships(corpus, theory)


class _Meanings:
    """What is left of a fact without its spelling, or the order of commutative arguments."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.numbers: dict[Term | Usage, int] = defaultdict(count().__next__)

    def of(self, form: tuple[Term, ...]) -> Usage:
        predicate, arguments = split(form)
        role = self.vocabulary.role(predicate)
        numbers = list(map(self._number, arguments))
        return role.key, tuple(sorted(numbers) if role.commutative else numbers)

    def _number(self, term: Term) -> int:
        return self.numbers[term if isinstance(term, str) or is_entity(term) else self.of(term)]


def _disjoint_memberships(corpus: Corpus, theory: Theory) -> Iterator[Finding]:
    # For each thing and exclusive collection, the first fact that puts the one in the other.
    memberships: dict[Term, dict[str, SExpression]] = defaultdict(dict)
    for fact in filter(is_membership, theory.facts):
        earlier, generals = memberships[fact[1]], corpus.exclusive_generals(fact[2])
        for general in sorted(generals):
            for other in sorted(filter(corpus.disjoint[general].__contains__, earlier)):
                yield _contradiction(fact, earlier[other], theory)
        for general in generals:
            earlier.setdefault(general, fact)


def _contradiction(one: SExpression, other: SExpression, theory: Theory) -> Finding:
    earlier, later = sorted((one, other), key=lambda form: (form.line, form.column))
    message = f"`{excerpt(later)}` contradicts `{excerpt(earlier)}` on line {earlier.line}"
    if one is other:
        message = f"`{excerpt(one)}` cannot hold, as `{head(one)}` is asymmetric"
    return later.finding(codes.CONTRADICTORY_FACTS, message, theory.file.path)
