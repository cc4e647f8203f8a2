"""The defining forms of SME's .dgr and .vcb files, read as data."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from typing import cast, get_args

from ravenspec.analogy.logic.slips import MAX_DEPTH, TOO_DEEP
from ravenspec.analogy.logic.syntax import SExpression
from ravenspec.analogy.logic.terms import Expression, Term, excerpt, format_term, head
from ravenspec.analogy.logic.vocabulary import Predicate, PredicateKind
from ravenspec.findings import Code, Finding, RavenspecError, did_you_mean
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes import logic as codes

MAX_EXPANDED_TERMS = 1_000_000

_PACKAGE = re.compile(r"^[a-z][\w.-]*::?(?=[^:])")
_FLAGS = ("commutative", "symmetric", "n-ary", "set")
_NAMED = "((PREDICATE ARGUMENTS) :name NAME)"
_SECTIONS = ("entities", "expressions", "probabilities", "documentation", "notes")
# SME's own vocabulary declares `isa` as a `taxonomy`.
_KINDS: dict[Term, PredicateKind] = {kind: kind for kind in get_args(PredicateKind)} | {
    "taxonomy": "relation"
}


def defining_word(form: SExpression) -> str:
    """The form's first word, without a package prefix such as `sme:`."""
    return _PACKAGE.sub("", head(form))


def as_lisp_reads(form: SExpression) -> SExpression:
    """In lower case and without package prefixes; strings stay as they are."""
    return form.holding(
        tuple(
            _symbol(part) if isinstance(part, str) else as_lisp_reads(cast(SExpression, part))
            for part in form
        )
    )


def read_predicate(form: SExpression, path: str | None) -> Predicate:
    """`(defpredicate NAME (ARGS) KIND :KEYWORD VALUE ...)`."""
    if len(form) < 4 or (isinstance(form[2], str) and form[2] != "nil"):
        raise malformed(form, "(defpredicate NAME (ARGUMENTS) KIND)", path)
    if form[3] not in _KINDS:
        kind = format_term(form[3])
        message = f"`{kind}` is not relation, attribute, function or logical"
        fix = did_you_mean(kind, get_args(PredicateKind))
        raise RavenspecError(form.finding(codes.MALFORMED_DEFINITION, message, path, fix))
    keywords = _keywords(form)
    if len(keywords) % 2:
        raise malformed(form, "(defpredicate NAME (ARGUMENTS) KIND :KEYWORD VALUE ...)", path)
    options = zip(keywords[::2], keywords[1::2], strict=True)
    flags = {format_term(key).strip(":?") for key, value in options if value not in ("nil", ())}
    return Predicate(
        format_term(form[1]),
        kind=_KINDS[form[3]],
        arity=0 if form[2] == "nil" else len(form[2]),
        n_ary=bool(flags & {"n-ary", "set"}),
        commutative=bool(flags & {"commutative", "symmetric", "set"}),
    )


def _keywords(form: SExpression) -> Expression:
    """What follows a predicate's kind, and its docstring if it has one."""
    return form[5:] if form[4:] and _is_string(form[4]) else form[4:]


def _is_string(term: Term) -> bool:
    return isinstance(term, str) and term.startswith('"')


def misspelt_flags(form: SExpression, path: str | None) -> Iterator[Finding]:
    """A `defpredicate` may hold any keyword, so only a near miss of one that counts is named."""
    for keyword in map(format_term, _keywords(form)[::2]):
        flag = keyword.strip(":?")
        if not flag.endswith(_FLAGS):  # As `:asymmetric?` does, which is no slip.
            for meant in get_close_matches(flag, _FLAGS, n=1, cutoff=0.8):
                message, fix = f"`{keyword}` is not read", f"did you mean `:{meant}?`?"
                yield form.finding(codes.STRAY_TEXT, message, path, fix)


@dataclass(frozen=True, slots=True)
class DescriptionForm:
    name: str
    facts: list[SExpression]
    """With their names written out."""
    names: set[Term]
    """Of its entities and expressions."""
    size: int
    """How many terms the facts hold."""
    probabilities: list[float]
    """Of the facts, in their order; empty where none are given."""


def read_description(form: SExpression, path: str | None, room: int) -> DescriptionForm:
    """A `defdescription`, whose facts may hold `room` terms."""
    if len(form) < 2 or not isinstance(form[1], str):
        raise malformed(form, "(defdescription NAME entities (...) expressions (...))", path)
    entities: set[Term] = set()
    entries: list[Term] = []
    probabilities: list[Term] = []
    parts = iter(form[2:])
    for part in parts:
        if _is_string(part):  # A docstring.
            continue
        if not isinstance(part, str):
            is_list = all(isinstance(entry, SExpression) for entry in part)
            entries.extend(part if is_list else [part])
            continue
        section, value = part.lstrip(":"), next(parts, None)
        if section not in _SECTIONS or value is None:
            message = f"`{part}` is not one of {', '.join(_SECTIONS)}, followed by its value"
            fix = did_you_mean(section, _SECTIONS)
            raise RavenspecError(form.finding(codes.MALFORMED_DEFINITION, message, path, fix))
        listed = () if value == "nil" else [value] if isinstance(value, str) else value
        if section == "entities":
            entities.update(listed)
        elif section == "expressions":
            entries.extend(listed)
        elif section == "probabilities":
            probabilities.extend(listed)
    names = _Names(form, entries, entities, path)
    facts, size = names.facts(room)
    if probabilities and len(probabilities) != len(facts):
        message = f"there are {len(probabilities)} probabilities for {len(facts)} expressions"
        raise RavenspecError(form.finding(codes.MALFORMED_DEFINITION, message, path))
    shares = [_probability(each, form, path) for each in probabilities]
    return DescriptionForm(form[1].strip("\"'"), facts, entities | names.named.keys(), size, shares)


def _probability(term: Term, form: SExpression, path: str | None) -> float:
    """As Lisp writes numbers: `0.5`, `0.5d0` or `1/2`."""
    above, _, below = re.sub("[dfsl]", "e", format_term(term)).partition("/")
    with suppress(ValueError, ZeroDivisionError):
        if 0 <= (share := float(above) / float(below or 1)) <= 1:
            return share
    message = f"`{excerpt(term)}` is not a probability from 0 to 1"
    raise RavenspecError(form.finding(codes.MALFORMED_DEFINITION, message, path))


def malformed(form: SExpression, shape: str, path: str | None) -> RavenspecError:
    return RavenspecError(form.finding(codes.MALFORMED_DEFINITION, f"expected `{shape}`", path))


def _symbol(atom: str) -> str:
    return atom if atom.startswith(('"', "|")) else _PACKAGE.sub("", atom.lower())


@dataclass(frozen=True, slots=True)
class _Expanded:
    form: SExpression
    size: int
    depth: int


class _Names:
    """Expands `(FACT :name n)` under a budget, since each name can double the size."""

    def __init__(
        self, description: SExpression, entries: list[Term], entities: set[Term], path: str | None
    ) -> None:
        self.path = path
        self.entities = entities
        self.entries = [self._entry(entry, description) for entry in entries]
        # A name means its latest definition so far, or else its first.
        self.named = {name: fact for fact, name in reversed(self.entries) if name is not None}
        self.expanded: dict[int, _Expanded] = {}

    def facts(self, room: int) -> tuple[list[SExpression], int]:
        facts, size = [], 0
        for fact, name in self.entries:
            expanded = self._expand(fact, ())
            size += expanded.size
            if size > room:
                message = f"with names written out, the file passes {MAX_EXPANDED_TERMS:,} terms"
                raise self._error(file_codes.LIMIT_EXCEEDED, message, fact)
            facts.append(expanded.form)
            if name is not None:
                self.named[name] = fact
        return facts, size

    def _entry(self, entry: Term, description: SExpression) -> tuple[SExpression, Term | None]:
        if not isinstance(entry, SExpression) or not entry:
            message = f"`{format_term(entry)}` stands among the expressions, and is not one"
            raise self._error(codes.MALFORMED_DEFINITION, message, description)
        if not isinstance(entry[0], SExpression):
            if ":name" in entry:
                raise malformed(entry, _NAMED, self.path)
            return entry, None
        if len(entry) == 1:
            return entry[0], None
        if ":name" in entry[:-1]:
            return entry[0], entry[entry.index(":name") + 1]
        # Otherwise this is a fact with a compound predicate, unless `:name` is mistyped.
        if entry[1:-1] == ("name",) or format_term(entry[1]).startswith(":"):
            raise malformed(entry, _NAMED, self.path)
        return entry, None

    def _expand(self, form: SExpression, within: tuple[int, ...]) -> _Expanded:
        if id(form) in within:
            message = "this expression holds itself, by way of a name"
            raise self._error(codes.MALFORMED_DEFINITION, message, form)
        if id(form) not in self.expanded:
            if form and isinstance(form[0], SExpression) and ":name" in form:
                message = f"`:name` belongs in an entry of its own, as `{_NAMED}`"
                raise self._error(codes.MALFORMED_DEFINITION, message, form)
            if len(within) >= MAX_DEPTH:
                raise self._error(file_codes.LIMIT_EXCEEDED, TOO_DEEP, form)
            parts = list(self._arguments(form, (*within, id(form))))
            inner = [part for part in parts if isinstance(part, _Expanded)]
            depth = 1 + max((part.depth for part in inner), default=0)
            if depth > MAX_DEPTH:
                raise self._error(file_codes.LIMIT_EXCEEDED, TOO_DEEP, form)
            terms: Expression = tuple(
                part if isinstance(part, str) else part.form for part in parts
            )
            size = len(form) + sum(part.size for part in inner)
            self.expanded[id(form)] = _Expanded(form.holding(form[:1] + terms), size, depth)
        return self.expanded[id(form)]

    def _arguments(self, form: SExpression, within: tuple[int, ...]) -> Iterator[str | _Expanded]:
        for part in form[1:]:
            if isinstance(part, SExpression):
                yield self._expand(part, within)
            elif part in self.named and part not in self.entities:
                yield self._expand(self.named[part], within)
            else:
                yield format_term(part)

    def _error(self, code: Code, message: str, form: SExpression) -> RavenspecError:
        return RavenspecError(form.finding(code, message, self.path))
