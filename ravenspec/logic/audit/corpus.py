"""A set of knowledge files, and what they say between them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ravenspec.logic.declarations import DISJOINT
from ravenspec.logic.knowledge import Knowledge
from ravenspec.logic.syntax import Form
from ravenspec.logic.terms import Term, head, is_documentation, is_membership, name_key
from ravenspec.logic.vocabulary import Vocabulary


@dataclass(frozen=True)
class Theory:
    """The facts that one file gives for one case."""

    name: str
    """Files that share a microtheory share its name. Other cases take their file's."""
    facts: list[Form]
    file: Knowledge

    @cached_property
    def forms(self) -> list[Form]:
        """The facts and all compounds within them, each place in the file once."""
        found = [fact for fact in self.facts if not is_documentation(fact)]
        seen = set(map(id, found))
        for form in found:
            for part in form:
                if isinstance(part, Form) and part and id(part) not in seen:
                    seen.add(id(part))
                    found.append(part)
        return found


class Corpus:
    def __init__(self, files: list[Knowledge], given: Vocabulary) -> None:
        self.files = files
        self.given = given
        self.theories = [theory for file in files for theory in _theories(file)]
        self.vocabulary = Vocabulary.union([*(file.vocabulary() for file in files), given])
        self.ancestors = lru_cache(self.vocabulary.ancestors)
        self._disjoint: dict[str, set[str]] = defaultdict(set)
        for fact in self.vocabulary.declarations:
            if head(fact) == DISJOINT:
                first, second = map(name_key, fact[1:])
                self._disjoint[first].add(second)
                self._disjoint[second].add(first)
        self.types: dict[Term, dict[str, list[Term]]] = defaultdict(lambda: defaultdict(list))
        """For each thing, its collections by the name of the theory that gives them."""
        inheritance = []
        for theory in self.theories:
            for fact in theory.facts:
                if is_membership(fact):
                    self.types[fact[1]][theory.name].append(fact[2])
                elif len(fact) == 3 and head(fact) == "genlmt":
                    inheritance.append((name_key(fact[1]), name_key(fact[2])))
        self._inherited = lru_cache(Vocabulary.of(links=inheritance).ancestors)

    def visible_types(self, thing: Term, theory: Theory) -> list[Term]:
        """By the theory's own facts, and those that it inherits through `genlMt`."""
        stated = self.types.get(thing, {})
        names = stated.keys()
        visible = names if names <= {theory.name} else names & self._inherited(theory.name).keys()
        return [each for name in sorted(visible) for each in stated[name]]

    def disjoint_from(self, collection: Term) -> set[str]:
        """What is declared disjoint with it, or with anything that it specialises."""
        generals = self.ancestors(name_key(collection)) if self._disjoint else ()
        return {other for general in generals for other in self._disjoint.get(general, ())}

    def are_disjoint(self, first: Term, second: Term) -> bool:
        return not self.disjoint_from(first).isdisjoint(self.ancestors(name_key(second)))


def _theories(file: Knowledge) -> Iterator[Theory]:
    yield Theory(str(file.path), file.loose, file)
    for name, facts in file.named.items():
        is_shared = name not in file.descriptions
        yield Theory(name_key(name) if is_shared else f"{file.path}#{name}", facts, file)
