"""The defining forms of SME's .dgr and .vcb files, read as data."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast, get_args

from ravenspec.findings import Code, RavenspecError, did_you_mean
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes import logic as codes
from ravenspec.logic.slips import MAX_DEPTH, TOO_DEEP
from ravenspec.logic.syntax import Form
from ravenspec.logic.terms import Expression, Term, format_term, head
from ravenspec.logic.vocabulary import Kind, Predicate

MAX_EXPANDED_TERMS = 1_000_000

_PACKAGE = re.compile(r"^[a-z][\w.-]*::?(?=[^:])")
_SECTIONS = ("entities", "expressions", "documentation", "notes")
# SME's own vocabulary declares `isa` as a `taxonomy`.
_KINDS: dict[Term, Kind] = {kind: kind for kind in get_args(Kind)} | {"taxonomy": "relation"}


def defining_word(form: Form) -> str:
    """The form's first word, without a package prefix such as `sme:`."""
    return _PACKAGE.sub("", head(form))


def as_lisp_reads(form: Form) -> Form:
    """In lower case and without package prefixes; strings stay as they are."""
    return form.holding(
        tuple(
            _symbol(part) if isinstance(part, str) else as_lisp_reads(cast(Form, part))
            for part in form
        )
    )


def read_predicate(form: Form, path: str | None) -> Predicate:
    """`(defpredicate NAME (ARGS) KIND :KEYWORD VALUE ...)`."""
    if len(form) < 4 or (isinstance(form[2], str) and form[2] != "nil"):
        raise malformed(form, "(defpredicate NAME (ARGUMENTS) KIND)", path)
    if form[3] not in _KINDS:
        kind = format_term(form[3])
        message = f"`{kind}` is not relation, attribute, function or logical"
        fix = did_you_mean(kind, get_args(Kind))
        raise RavenspecError(form.finding(codes.MALFORMED_DEFINITION, message, path, fix))
    if len(form) % 2:
        raise malformed(form, "(defpredicate NAME (ARGUMENTS) KIND :KEYWORD VALUE ...)", path)
    options = zip(form[4::2], form[5::2], strict=True)
    flags = {format_term(key).strip(":?") for key, value in options if value not in ("nil", ())}
    return Predicate(
        format_term(form[1]),
        kind=_KINDS[form[3]],
        arity=0 if form[2] == "nil" else len(form[2]),
        n_ary="n-ary" in flags,
        commutative=bool(flags & {"commutative", "symmetric"}),
    )


def read_description(form: Form, path: str | None) -> tuple[str, list[Form], set[Term]]:
    """A `defdescription`: its name, its facts written out, and the names that it declares."""
    if len(form) < 2 or not isinstance(form[1], str):
        raise malformed(form, "(defdescription NAME entities (...) expressions (...))", path)
    entities: set[Term] = set()
    entries: list[Term] = []
    parts = iter(form[2:])
    for part in parts:
        if not isinstance(part, str):
            is_list = all(isinstance(entry, Form) for entry in part)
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
    names = _Names(form, entries, entities, path)
    return form[1].strip('"'), names.facts(), entities | names.named.keys()


def malformed(form: Form, shape: str, path: str | None) -> RavenspecError:
    return RavenspecError(form.finding(codes.MALFORMED_DEFINITION, f"expected `{shape}`", path))


def _symbol(atom: str) -> str:
    return atom if atom.startswith(('"', "|")) else _PACKAGE.sub("", atom.lower())


@dataclass(frozen=True, slots=True)
class _Expanded:
    form: Form
    size: int
    depth: int


class _Names:
    """Expands `(FACT :name n)` under a budget, since each name can double the size."""

    def __init__(
        self, description: Form, entries: list[Term], entities: set[Term], path: str | None
    ) -> None:
        self.path = path
        self.entities = entities
        self.entries = [self._entry(entry, description) for entry in entries]
        # A name means its latest definition so far, or else its first.
        self.named = {name: fact for fact, name in reversed(self.entries) if name is not None}
        self.expanded: dict[int, _Expanded] = {}

    def facts(self) -> list[Form]:
        facts, size = [], 0
        for fact, name in self.entries:
            expanded = self._expand(fact, ())
            size += expanded.size
            if size > MAX_EXPANDED_TERMS:
                message = f"with its names written out it passes {MAX_EXPANDED_TERMS:,} terms"
                raise self._error(file_codes.LIMIT_EXCEEDED, message, fact)
            facts.append(expanded.form)
            if name is not None:
                self.named[name] = fact
        return facts

    def _entry(self, entry: Term, description: Form) -> tuple[Form, Term | None]:
        if not isinstance(entry, Form) or not entry:
            message = f"`{format_term(entry)}` stands among the expressions, and is not one"
            raise self._error(codes.MALFORMED_DEFINITION, message, description)
        if not isinstance(entry[0], Form) or (":name" not in entry and len(entry) > 1):
            if ":name" in entry:
                raise malformed(entry, "((PREDICATE ARGUMENTS) :name NAME)", self.path)
            return entry, None
        if len(entry) == 1:
            return entry[0], None
        if entry[-1] == ":name":
            raise malformed(entry, "((PREDICATE ARGUMENTS) :name NAME)", self.path)
        return entry[0], entry[entry.index(":name") + 1]

    def _expand(self, form: Form, within: tuple[int, ...]) -> _Expanded:
        if id(form) in within:
            message = "this expression holds itself, by way of a name"
            raise self._error(codes.MALFORMED_DEFINITION, message, form)
        if id(form) not in self.expanded:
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

    def _arguments(self, form: Form, within: tuple[int, ...]) -> Iterator[str | _Expanded]:
        for part in form[1:]:
            if isinstance(part, Form):
                yield self._expand(part, within)
            elif part in self.named and part not in self.entities:
                yield self._expand(self.named[part], within)
            else:
                yield format_term(part)

    def _error(self, code: Code, message: str, form: Form) -> RavenspecError:
        return RavenspecError(form.finding(code, message, self.path))
