"""One quick pass over a text's tokens, for what the parser could not explain or should not try."""

import re
from bisect import bisect
from functools import cached_property

from ravenspec.findings import Code, Finding, RavenspecError
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes import logic as codes

MAX_DEPTH = 100
TOO_DEEP = f"the form nests deeper than the limit of {MAX_DEPTH}"

_CURLY = "\u201c\u201d\u201e"
_STRAIGHTEN = 'use straight quotes: "..."'
# A string that holds the end of its form and the start of the next has lost its closing quote.
_RUNS_ON = re.compile(r"\)[^\n)]*+\n\s*+\(")


def find_slips(text: str, tokens: re.Pattern[str], path: str | None) -> list[Finding]:
    """The warnings in a text that will parse; anything worse is raised.

    `tokens` has a group for each terminal of the grammar, and matches any other character too.
    """
    slips = _Slips(text, path)
    opened: list[int] = []
    runs_on = None
    for token in tokens.finditer(text):
        match token.lastgroup:
            case "SYMBOL" | "SPACE":
                pass
            case "OPEN":
                opened.append(token.start())
                if len(opened) > MAX_DEPTH:
                    raise slips.error(file_codes.LIMIT_EXCEEDED, TOO_DEEP, opened[0])
            case "_CLOSE" if opened:
                opened.pop()
            case "_CLOSE":
                raise slips.error(codes.UNOPENED_BRACKET, "this `)` closes nothing", token.start())
            case "CURLY_STRING":
                message = "this string is in curly quotes"
                slips.add(codes.CURLY_QUOTES, message, token.start(), _STRAIGHTEN)
            case "STRING" if _RUNS_ON.search(token[0]):
                runs_on = token.start() if runs_on is None else runs_on
                # Two lost quotes cancel out, but the one that now closes was meant to open a word.
                if text[token.end() : token.end() + 1].isalnum():
                    message = "this string seems to run on over the forms after it"
                    slips.add(codes.RUN_ON_STRING, message, token.start(), 'close it with `"`')
            case None:
                start = runs_on if token[0] == '"' and runs_on is not None else token.start()
                raise slips.error(file_codes.SYNTAX_ERROR, _unreadable(text, start), start)
    if opened:
        raise slips.error(codes.UNCLOSED_BRACKET, "this `(` is never closed", opened[0])
    return slips.findings


class _Slips:
    def __init__(self, text: str, path: str | None) -> None:
        self.text, self.path = text, path
        self.findings: list[Finding] = []

    def add(self, code: Code, message: str, offset: int, fix: str | None = None) -> None:
        line = bisect(self._line_starts, offset)
        column = offset - self._line_starts[line - 1] + 1
        self.findings.append(code.finding(message, self.path, line, column, fix))

    def error(self, code: Code, message: str, offset: int) -> RavenspecError:
        self.add(code, message, offset)
        return RavenspecError(*self.findings)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(newline.end() for newline in re.finditer("\n", self.text))]


def _unreadable(text: str, offset: int) -> str:
    line = text[offset:].partition("\n")[0]
    if line.startswith("#|"):
        return "this `#|` comment is never closed, or holds comments more than one deep"
    if line[0] not in '"' + _CURLY:
        return f"the control character {line[0]!a} cannot stand here"
    if any(quote in line for quote in _CURLY):
        return "this string is never closed; curly quotes do not take the place of straight ones"
    return "this string is never closed"
