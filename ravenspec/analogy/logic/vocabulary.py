"""What is known about predicates: their kinds, arities and symmetries, and their hierarchy."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal

from ravenspec.analogy.logic.hierarchy import reach
from ravenspec.analogy.logic.terms import (
    ENTITY_FUNCTIONS,
    Expression,
    Term,
    head,
    is_statement,
    name_key,
    split,
    subterms,
)

PredicateKind = Literal["relation", "attribute", "function", "logical"]

_COMMUTATIVE_UNLESS_DECLARED = frozenset({"and", "or", "theset"})


@dataclass(frozen=True, slots=True)
class Predicate:
    """A declaration. `None` is whatever it leaves unsaid."""

    name: str
    kind: PredicateKind | None = None
    arity: int | None = None
    n_ary: bool = False
    commutative: bool | None = None
    """Whether the arguments come in any order. A symmetric relation is commutative."""
    ubiquitous: bool = False
    not_for_analogy: bool = False
    """Whether the facts that use it take no part in a match, as timestamps should not."""
    atomic: bool = False
    """Whether a term of this function is a single entity."""

    def __or__(self, later: "Predicate") -> "Predicate":
        return Predicate(
            self.name,
            later.kind or self.kind,
            self.arity if later.arity is None else later.arity,
            self.n_ary or later.n_ary,
            self.commutative if later.commutative is None else later.commutative,
            self.ubiquitous or later.ubiquitous,
            self.not_for_analogy or later.not_for_analogy,
            self.atomic or later.atomic,
        )


@dataclass(frozen=True, slots=True)
class Role:
    """How a predicate behaves in a match, with the defaults filled in."""

    key: str
    kind: PredicateKind
    commutative: bool
    ubiquitous: bool


@dataclass(frozen=True)
class Vocabulary:
    """Declarations by `name_key`. `first | second` joins two, and the second has the last word."""

    predicates: Mapping[str, Predicate] = field(default_factory=dict)
    parents: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """What each collection or predicate specialises, by `genls` and `genlPreds`."""
    declarations: frozenset[Expression] = field(default=frozenset(), compare=False, repr=False)
    """The facts that it was read from. They also give what only an audit needs, such as types."""
    spellings: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)
    """How the names in the hierarchy were written."""
    _roles: dict[Term, Role] = field(default_factory=dict, init=False, compare=False, repr=False)

    @classmethod
    def of(
        cls,
        predicates: Iterable[Predicate] = (),
        links: Iterable[tuple[str, str]] = (),
        declarations: Iterable[Expression] = (),
    ) -> "Vocabulary":
        """From declarations, several to a name if need be, and (specific, general) pairs."""
        joined: dict[str, Predicate] = {}
        for predicate in predicates:
            key = name_key(predicate.name)
            joined[key] = joined[key] | predicate if key in joined else predicate
        parents: dict[str, set[str]] = {}
        spellings: dict[str, str] = {}
        for specific, general in links:
            parents.setdefault(name_key(specific), set()).add(name_key(general))
            spellings |= {name_key(specific): specific, name_key(general): general}
        frozen = {key: frozenset(above) for key, above in parents.items()}
        return cls(joined, frozen, frozenset(declarations), spellings)

    @classmethod
    def union(cls, vocabularies: Sequence["Vocabulary"]) -> "Vocabulary":
        """A later one overrules an earlier."""
        # Many cases share one file's, and only the last place of each counts.
        vocabularies = list({id(each): each for each in vocabularies[::-1] if each}.values())[::-1]
        if len(vocabularies) == 1:
            return vocabularies[0]
        return cls.of(
            (predicate for each in vocabularies for predicate in each.predicates.values()),
            (link for each in vocabularies for link in each.spelt_links),
            (fact for each in vocabularies for fact in each.declarations),
        )

    def __hash__(self) -> int:
        return len(self.predicates)

    def __bool__(self) -> bool:
        return bool(self.predicates or self.parents or self.declarations)

    def __or__(self, later: "Vocabulary | None") -> "Vocabulary":
        if later is self or not later:
            return self
        return _joined((id(self), id(later)), self, later) if self else later

    @property
    def links(self) -> list[tuple[str, str]]:
        return sorted((key, general) for key, above in self.parents.items() for general in above)

    @property
    def spelt_links(self) -> list[tuple[str, str]]:
        spelt = self.spellings.get
        return [(spelt(key, key), spelt(general, general)) for key, general in self.links]

    @cached_property
    def atomic(self) -> frozenset[str]:
        """The keys of the functions whose terms are single entities."""
        return ENTITY_FUNCTIONS | {key for key, each in self.predicates.items() if each.atomic}

    @cached_property
    def ubiquitous(self) -> frozenset[str]:
        return frozenset(key for key, each in self.predicates.items() if each.ubiquitous)

    @cached_property
    def not_for_analogy(self) -> frozenset[str]:
        return frozenset(key for key, each in self.predicates.items() if each.not_for_analogy)

    @cached_property
    def names(self) -> frozenset[str]:
        """Of the declared predicates, as they were written."""
        return frozenset(each.name for each in self.predicates.values())

    def statements(self, facts: Iterable[Expression]) -> list[Expression]:
        """Those of the facts that take part in analogy."""
        kept = list(filter(is_statement, facts))
        if self.not_for_analogy or len(self.atomic) > len(ENTITY_FUNCTIONS):
            return list(filter(self._is_for_analogy, kept))
        return kept

    def _is_for_analogy(self, fact: Expression) -> bool:
        parts = (part for part in subterms(fact, self.atomic) if part and isinstance(part, tuple))
        keys = (name_key(name) for part in parts for name in (part[0], split(part)[0]))
        return head(fact) not in self.atomic and self.not_for_analogy.isdisjoint(keys)

    def common_ancestor(self, one: str, other: str, most: int) -> tuple[int, str] | None:
        """The nearest within `most` links of both keys, after its distance from the further."""
        above, also = reach(self.parents, [one], most), reach(self.parents, [other], most)
        shared = (
            (max(up, also[key]), up + also[key], key) for key, up in above.items() if key in also
        )
        nearest = min(shared, default=None)
        return nearest and (nearest[0], self.spellings.get(nearest[2], nearest[2]))

    def role(self, predicate: Term) -> Role:
        """An undeclared predicate is a relation, or a function where its name ends in `Fn`."""
        role = self._roles.get(predicate)
        if role is None:
            key = name_key(predicate)
            declared = self.predicates.get(key) or Predicate(key)
            commutative = declared.commutative
            role = self._roles[predicate] = Role(
                key,
                declared.kind
                or ("function" if (head(predicate) or key).endswith("fn") else "relation"),
                key in _COMMUTATIVE_UNLESS_DECLARED if commutative is None else commutative,
                declared.ubiquitous,
            )
        return role


@lru_cache(maxsize=256)  # Many cases share a file's, and each of their matches joins the same two.
def _joined(identities: tuple[int, int], first: Vocabulary, later: Vocabulary) -> Vocabulary:
    """Equal vocabularies may differ in their declarations, so each pair has its own entry."""
    is_same = first == later and first.declarations == later.declarations
    return first if is_same else Vocabulary.union([first, later])


NO_VOCABULARY = Vocabulary()
