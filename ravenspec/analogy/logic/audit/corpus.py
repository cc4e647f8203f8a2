"""A set of knowledge files, and what they say between them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from ravenspec.analogy.logic.declarations import DISJOINT
from ravenspec.analogy.logic.hierarchy import landmarks_above
from ravenspec.analogy.logic.knowledge import Knowledge
from ravenspec.analogy.logic.syntax import SExpression
from ravenspec.analogy.logic.terms import Term, head, is_documentation, is_membership, name_key
from ravenspec.analogy.logic.vocabulary import Vocabulary


@dataclass(frozen=True)
class Theory:
    """The facts that one file gives for one case."""

    name: str
    """Files that share a microtheory share its name. Other cases take their file's."""
    facts: list[SExpression]
    file: Knowledge

    @cached_property
    def forms(self) -> list[SExpression]:
        """The facts and all compounds within them, each place in the file once."""
        found = [fact for fact in self.facts if not is_documentation(fact)]
        seen = set(map(id, found))
        for form in found:
            for part in form:
                if isinstance(part, SExpression) and part and id(part) not in seen:
                    seen.add(id(part))
                    found.append(part)
        return found


class Corpus:
    def __init__(self, files: list[Knowledge], given: Vocabulary) -> None:
        self.files = files
        self.given = given
        self.theories = [theory for file in files for theory in _theories(file)]
        self.vocabulary = Vocabulary.union([*(file.vocabulary() for file in files), given])
        self.disjoint: dict[str, set[str]] = defaultdict(set)
        """For a collection, those that are declared disjoint with it."""
        for fact in self.vocabulary.declarations:
            if head(fact) == DISJOINT:
                first, second = map(name_key, fact[1:])
                self.disjoint[first].add(second)
                self.disjoint[second].add(first)
        self._exclusive = landmarks_above(self.vocabulary.parents, self.disjoint.__contains__)
        self.types: dict[Term, dict[str, list[Term]]] = defaultdict(lambda: defaultdict(list))
        """For each thing, its collections by the name of the theory that gives them."""
        inheritance = []
        for theory in self.theories:
            for fact in theory.facts:
                if is_membership(fact):
                    self.types[fact[1]][theory.name].append(fact[2])
                elif len(fact) == 3 and head(fact) == "genlmt":
                    inheritance.append((name_key(fact[1]), name_key(fact[2])))
        typing = {name for stated in self.types.values() for name in stated}
        parents = Vocabulary.of(links=inheritance).parents
        self._inherited = landmarks_above(parents, typing.__contains__)

    def visible_types(self, thing: Term, theory: Theory) -> list[Term]:
        """By the theory's own facts, and those that it inherits through `genlMt`."""
        stated = self.types.get(thing, {})
        names = stated.keys()
        visible = names if names <= {theory.name} else names & self._inherited(theory.name)
        return [each for name in sorted(visible) for each in stated[name]]

    def exclusive_generals(self, collection: Term) -> set[str]:
        """Of it and all that it specialises, those that are declared disjoint with something."""
        return self._exclusive(name_key(collection))

    def are_disjoint(self, first: Term, second: Term) -> bool:
        others = self.exclusive_generals(second)
        return any(self.disjoint[each] & others for each in self.exclusive_generals(first))


def _theories(file: Knowledge) -> Iterator[Theory]:
    yield Theory(str(file.path), file.loose, file)
    for name, facts in file.named.items():
        is_shared = name not in file.descriptions
        yield Theory(name_key(name) if is_shared else f"{file.path}#{name}", facts, file)
