"""What a text's forms say: which facts belong to which case, and what is declared."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, takewhile
from pathlib import Path

from ravenspec.analogy.logic import sme_forms
from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.collector import collector_paused
from ravenspec.analogy.logic.declarations import is_declaration, vocabulary_of
from ravenspec.analogy.logic.syntax import SExpression, parse_forms, without_positions
from ravenspec.analogy.logic.terms import (
    Expression,
    excerpt,
    format_term,
    head,
    is_documentation,
    is_variable,
)
from ravenspec.analogy.logic.vocabulary import Predicate, Vocabulary
from ravenspec.findings import Finding, RavenspecError, did_you_mean
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes import logic as codes

SUFFIXES = (".krf", ".meld", ".dgr", ".vcb")

# Brackets occur in any text. So markup and documents are refused under any name, and a file with
# another suffix must hold forms and comments alone.
_OTHER_KIND = re.compile(r"""\s*+(?:<[?!a-zA-Z]|\{|%PDF|(?:#.*\s+|---\s+)*+format\s*:)""")
_OPENING = re.compile(r"[\s\ufeff]*+(?:[(;']|#[|+-]|$)")
_SME_WORDS = ("defdescription", "defpredicate", "defubiquitous-predicate", "defentity")
_NOISE = ("in-package", "defsmetype")


@dataclass
class Knowledge:
    """One file or text, with positions kept."""

    path: str | None
    warnings: list[Finding]
    named: dict[str, list[SExpression]] = field(default_factory=dict)
    """The facts of each microtheory or description."""
    loose: list[SExpression] = field(default_factory=list)
    """The facts outside any."""
    definitions: list[tuple[Predicate, SExpression]] = field(default_factory=list)
    descriptions: set[str] = field(default_factory=set)
    """Which of the named cases are descriptions, and so belong to this file alone."""
    names: set[str] = field(default_factory=set)
    """What SME's forms declare: entities, and the names of expressions."""
    probabilities: dict[str, dict[Expression, float]] = field(default_factory=dict)
    """By description, for the facts that it gives as less than certain."""

    @property
    def facts(self) -> Iterator[SExpression]:
        return chain(self.loose, *self.named.values())

    @property
    def own_name(self) -> str:
        """The name of the case that the loose facts make."""
        name = "case" if self.path is None else Path(self.path).stem
        return f"{name}-top" if name in self.named else name

    def vocabulary(self) -> Vocabulary:
        return vocabulary_of(self.facts) | Vocabulary.of(each for each, _ in self.definitions)

    @collector_paused()
    def cases(self) -> dict[str, Case]:
        """Declarations that only introduce the named cases are not a case themselves."""
        preamble = all(is_declaration(fact) or is_documentation(fact) for fact in self.loose)
        is_case = self.loose and not (self.named and preamble)
        groups = ({self.own_name: self.loose} if is_case else {}) | self.named
        vocabulary, warnings = self.vocabulary(), tuple(self.warnings)
        return {
            name: Case(
                tuple(map(without_positions, facts)),
                name,
                vocabulary,
                self.probabilities.get(name, {}),
                warnings,
            )
            for name, facts in groups.items()
        }


@collector_paused()
def parse_knowledge(text: str, path: str | None = None) -> Knowledge:
    is_named_so = path is None or Path(path).suffix.lower() in SUFFIXES
    if _OTHER_KIND.match(text) or not (is_named_so or _OPENING.match(text)):
        raise _of_another_kind(path)
    parsed = parse_forms(text, path)
    if not is_named_so:
        for stray in (each for each in parsed.warnings if each.code == codes.STRAY_TEXT.name):
            raise _of_another_kind(path, stray.line, stray.column)
    if parsed.warnings and not parsed.forms:
        first = parsed.warnings[0]
        message, fix = "there are words here, but no form", "write each fact as `(above a b)`"
        raise file_codes.SYNTAX_ERROR.error(message, path, first.line, first.column, fix)
    reader = _Reader(Knowledge(path, parsed.warnings), parsed.forms)
    errors: list[Finding] = []
    for form in parsed.forms:
        try:
            reader.read(form)
        except RavenspecError as error:
            errors.extend(error.findings)
            if error.findings[0].code == file_codes.LIMIT_EXCEEDED.name:
                break
    if errors:
        raise RavenspecError(*parsed.warnings, *errors)
    return reader.knowledge


def _of_another_kind(path: str | None, *position: int | None) -> RavenspecError:
    fix = "facts go in a .krf, .meld, .dgr or .vcb file, each in brackets as in `(above a b)`"
    line, column = position or (None, None)
    message = "this is not predicate calculus"
    return file_codes.UNKNOWN_FORMAT.error(message, path, line, column, fix)


class _Reader:
    def __init__(self, knowledge: Knowledge, forms: list[SExpression]) -> None:
        self.knowledge = knowledge
        self.path = knowledge.path
        self.facts = knowledge.loose
        self.room = sme_forms.MAX_EXPANDED_TERMS
        suffix = Path(self.path or "").suffix.lower()
        self.is_lisp = suffix in (".dgr", ".vcb")
        self.only_definitions = self.is_lisp and any(
            sme_forms.defining_word(form) == "defdescription"
            or (suffix == ".vcb" and sme_forms.defining_word(form) == "defpredicate")
            for form in forms
        )

    def read(self, form: SExpression) -> None:
        word = sme_forms.defining_word(form)
        if word in _SME_WORDS:
            self._define(word, sme_forms.as_lisp_reads(form))
        elif word == "in-microtheory":
            self._enter(form)
        elif word not in _NOISE:
            self._state(sme_forms.as_lisp_reads(form) if self.is_lisp else form, self.facts)

    def _enter(self, form: SExpression) -> None:
        if len(form) < 2:
            raise sme_forms.malformed(form, "(in-microtheory NAME)", self.path)
        self.facts = self.knowledge.named.setdefault(format_term(form[1]), [])
        if strays := [part for part in form[2::2] if not format_term(part).startswith(":")]:
            message = f"`{excerpt(strays[0])}` stands inside `in-microtheory`, and is not read"
            fix = "close the bracket after the name, and write the facts after it"
            self.knowledge.warnings.append(form.finding(codes.STRAY_TEXT, message, self.path, fix))

    def _define(self, word: str, form: SExpression) -> None:
        if word == "defdescription":
            read = sme_forms.read_description(form, self.path, self.room)
            self.room -= read.size
            if read.name in self.knowledge.named:
                message = f"`{read.name}` is described twice"
                raise RavenspecError(form.finding(codes.MALFORMED_DEFINITION, message, self.path))
            self.knowledge.named[read.name] = read.facts
            shares = zip(map(without_positions, read.facts), read.probabilities, strict=False)
            self.knowledge.probabilities[read.name] = {f: p for f, p in shares if p < 1}
            self.knowledge.descriptions.add(read.name)
            self.knowledge.names.update(map(format_term, read.names))
        elif word == "defpredicate":
            self.knowledge.definitions.append((sme_forms.read_predicate(form, self.path), form))
            self.knowledge.warnings += sme_forms.misspelt_flags(form, self.path)
        elif len(form) < 2:
            raise sme_forms.malformed(form, f"({word} NAME)", self.path)
        elif word == "defentity":
            self.knowledge.names.add(format_term(form[1]))
        else:
            names = takewhile(lambda name: not name.startswith(":"), map(format_term, form[1:]))
            self.knowledge.definitions += [
                (Predicate(name.lstrip("'"), ubiquitous=True), form) for name in names
            ]

    def _state(self, fact: SExpression, facts: list[SExpression]) -> None:
        is_wrapped = len(fact) == 3 and head(fact) == "ist-information" and not is_variable(fact[1])
        if is_wrapped and isinstance(fact[2], SExpression):
            self._state(fact[2], self.knowledge.named.setdefault(format_term(fact[1]), []))
        elif fact and (not self.only_definitions or is_declaration(fact)):
            facts.append(fact)
        else:
            message = f"`{excerpt(fact)}` states and defines nothing here, and is not read"
            fix = did_you_mean(head(fact), _SME_WORDS)
            self.knowledge.warnings.append(fact.finding(codes.STRAY_TEXT, message, self.path, fix))
