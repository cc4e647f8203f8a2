"""Text to terms that remember where they stood, by the grammar in `predicate_calculus.lark`."""

import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING, Any, cast
from unicodedata import normalize

from ravenspec.analogy.logic.slips import find_slips
from ravenspec.analogy.logic.terms import Expression, Term, head, quoted
from ravenspec.files.disk import MEGABYTE
from ravenspec.files.grammars import grammar
from ravenspec.findings import Code, Finding
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes import logic as codes

if TYPE_CHECKING:
    from lark import Lark, Token

MAX_BYTES = 10 * MEGABYTE

# What a Lisp printer may put round a name: a package that facts live in, Cyc's `#$`, idle bars.
_DRESSED = re.compile(
    r"(?:#\$|(?i:data|d|cl-user|common-lisp-user|user|sme|sme-data)::)*"
    r"(?:\|(?P<barred>[^\W\d][\w-]*)\||(?P<bare>[\w?<>=+*/|-].*))"
)


class SExpression(tuple[Term, ...]):
    """A compound term with the position of its opening bracket. It equals the plain tuple."""

    line: int
    column: int

    def holding(self, parts: Expression) -> "SExpression":
        """Other contents at the same position."""
        form = SExpression(parts)
        form.line, form.column = self.line, self.column
        return form

    def finding(
        self, code: Code, message: str, path: str | None, fix: str | None = None
    ) -> Finding:
        return code.finding(message, path, self.line, self.column, fix)


@dataclass(frozen=True, slots=True)
class Parsed:
    forms: list[SExpression]
    warnings: list[Finding]


def parse_forms(text: str, path: str | None = None) -> Parsed:
    """The top-level forms of a text, and the slips that could be read past."""
    terms, warnings = _parse(text, path)
    forms = [term for term in terms if isinstance(term, SExpression)]
    return Parsed(forms, warnings + _stray_words(terms, path))


def parse_term(text: str) -> Term:
    """The one atom or compound that `text` holds."""
    terms, _ = _parse(text, None)
    if len(terms) != 1:
        raise file_codes.SYNTAX_ERROR.error(f"`{text[:60]}` is not exactly one term")
    return without_positions(terms[0]) if isinstance(terms[0], SExpression) else _atom(terms[0])


def parse_fact(text: str) -> Expression:
    """The one compound that `text` holds."""
    fact = parse_term(text)
    if isinstance(fact, str) or not fact:
        raise file_codes.SYNTAX_ERROR.error(f"`{text[:60]}` is not a fact such as `(above a b)`")
    return fact


def without_positions(form: Expression) -> Expression:
    return tuple([part if isinstance(part, str) else without_positions(part) for part in form])


def _parse(text: str, path: str | None) -> tuple[list[Any], list[Finding]]:
    """Top-level forms, and the tokens between them."""
    if len(text) > MAX_BYTES:
        message = f"the text is larger than the limit of {MAX_BYTES // MEGABYTE} MB"
        raise file_codes.LIMIT_EXCEEDED.error(message, path)
    warnings = find_slips(text, _tokens(), path)
    terms = cast(list[Any], _parser().parse(text))
    return _without_features(terms, path) if "#+" in text or "#-" in text else terms, warnings


def _without_features(terms: Sequence[Any], path: str | None) -> list[Any]:
    """As Lisp reads `#+FEATURE` and `#-FEATURE` when no feature is set."""
    kept, skipping, waiting = [], 0, None
    stream = iter(terms)
    for term in stream:
        if isinstance(term, str) and term.startswith(("#+", "#-")):
            skipping += _holds(term[2:] or next(stream, "")) != (term[1] == "+")
            waiting = term
        elif skipping:
            skipping, waiting = skipping - 1, waiting if skipping > 1 else None
        else:
            waiting = None
            is_form = isinstance(term, SExpression)
            kept.append(term.holding(tuple(_without_features(term, path))) if is_form else term)
    if waiting:
        place: Any = terms if isinstance(terms, SExpression) else waiting
        message = f"`{waiting}` has nothing after it to keep or leave out"
        raise file_codes.SYNTAX_ERROR.error(message, path, place.line, place.column)
    return kept


def _holds(feature: Term) -> bool:
    connective, parts = head(feature).lstrip(":"), map(_holds, feature[1:])
    if connective == "and":
        return all(parts)
    return connective in ("or", "not") and any(parts) == (connective == "or")


@cache
def _tokens() -> re.Pattern[str]:
    groups = (f"(?P<{each.name}>{each.pattern.to_regexp()})" for each in _parser().terminals)
    return re.compile("|".join([*groups, "."]))


@cache
def _parser() -> "Lark":
    from lark import Lark, Transformer

    class Terms(Transformer["Token", list[Any]]):
        def start(self, terms: list[Any]) -> list[Any]:
            return terms

        def form(self, parts: list[Any]) -> SExpression:
            form = SExpression(
                [part if isinstance(part, SExpression) else _atom(part) for part in parts[1:]]
            )
            form.line, form.column = parts[0].line, parts[0].column
            return form

    return Lark(grammar("predicate_calculus"), parser="lalr", lexer="basic", transformer=Terms())


def _atom(token: "Token") -> str:
    if token.type == "CURLY_STRING":
        return quoted(token[1:-1])
    text: str = token.value
    if ("::" in text or text[0] in "#|") and (name := _DRESSED.fullmatch(text)):
        text = name["barred"] or name["bare"]
    # An accent may be stored apart from its letter, and the name still looks the same.
    return sys.intern(text if text[0] == '"' else normalize("NFC", text))


def _stray_words(terms: list[Any], path: str | None) -> list[Finding]:
    """One finding for each run of words between two forms."""
    findings = []
    for is_form, run in groupby(terms, lambda term: isinstance(term, SExpression)):
        if not is_form:
            words = list(run)
            message = f"`{' '.join(words[:8])[:60]}` is outside any form, and is not read"
            fix = "put a fact in brackets, or start a comment with `;`"
            findings.append(
                codes.STRAY_TEXT.finding(message, path, words[0].line, words[0].column, fix)
            )
    return findings
