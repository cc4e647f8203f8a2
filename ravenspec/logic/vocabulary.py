"""What is known about predicates: their kinds, arities and symmetries, and their hierarchy."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from ravenspec.logic.terms import Expression, Term, head, name_key

Kind = Literal["relation", "attribute", "function", "logical"]

_COMMUTATIVE_UNLESS_DECLARED = frozenset({"and", "or", "theset"})


@dataclass(frozen=True, slots=True)
class Predicate:
    """A declaration. `None` is whatever it leaves unsaid."""

    name: str
    kind: Kind | None = None
    arity: int | None = None
    n_ary: bool = False
    commutative: bool | None = None
    """Whether the arguments come in any order. A symmetric relation is commutative."""
    ubiquitous: bool = False

    def __or__(self, later: "Predicate") -> "Predicate":
        return Predicate(
            self.name,
            later.kind or self.kind,
            self.arity if later.arity is None else later.arity,
            self.n_ary or later.n_ary,
            self.commutative if later.commutative is None else later.commutative,
            self.ubiquitous or later.ubiquitous,
        )


@dataclass(frozen=True, slots=True)
class Role:
    """How a predicate behaves in a match, with the defaults filled in."""

    key: str
    kind: Kind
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
        for specific, general in links:
            parents.setdefault(name_key(specific), set()).add(name_key(general))
        frozen = {key: frozenset(above) for key, above in parents.items()}
        return cls(joined, frozen, frozenset(declarations))

    @classmethod
    def union(cls, vocabularies: Sequence["Vocabulary"]) -> "Vocabulary":
        """A later one overrules an earlier."""
        return cls.of(
            (predicate for each in vocabularies for predicate in each.predicates.values()),
            (link for each in vocabularies for link in each.links),
            (fact for each in vocabularies for fact in each.declarations),
        )

    def __bool__(self) -> bool:
        return bool(self.predicates or self.parents or self.declarations)

    def __or__(self, later: "Vocabulary | None") -> "Vocabulary":
        if not later or later is self:
            return self
        return Vocabulary.union([self, later]) if self else later

    @property
    def links(self) -> list[tuple[str, str]]:
        return sorted((key, general) for key, above in self.parents.items() for general in above)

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

    @cached_property
    def _roles(self) -> dict[Term, Role]:
        return {}


NO_VOCABULARY = Vocabulary()
