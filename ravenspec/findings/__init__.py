"""What ravenspec says about bad input: codes, positions, and the one exception."""

import difflib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from os import PathLike
from typing import Literal

Severity = Literal["error", "warning"]
StrPath = str | PathLike[str]


@dataclass(frozen=True, slots=True)
class Finding:
    """One thing wrong in one place. Lines and columns count from 1."""

    code: str
    severity: Severity
    message: str
    path: str | None = None
    line: int | None = None
    column: int | None = None
    fix: str | None = None

    @property
    def place(self) -> str:
        parts = (self.path, self.line, self.column)
        return ":".join(str(part) for part in parts if part is not None)

    def __str__(self) -> str:
        parts = (self.place, f"{self.severity}[{self.code}]", self.message)
        return ": ".join(filter(None, parts)) + (f" ({self.fix})" if self.fix else "")


class RavenspecError(Exception):
    """The input kept a job from being done; `findings` say why."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__(*findings)
        self.findings = findings

    def __str__(self) -> str:
        return "\n".join(map(str, self.findings))


@dataclass(frozen=True, slots=True)
class Code:
    """A kind of finding. `meaning` and `remedy` are its entry in the manual."""

    name: str
    severity: Severity
    meaning: str
    remedy: str

    def finding(
        self,
        message: str,
        path: StrPath | None = None,
        line: int | None = None,
        column: int | None = None,
        fix: str | None = None,
    ) -> Finding:
        where = None if path is None else str(path)
        return Finding(self.name, self.severity, message, where, line, column, fix)

    def error(
        self,
        message: str,
        path: StrPath | None = None,
        line: int | None = None,
        column: int | None = None,
        fix: str | None = None,
    ) -> RavenspecError:
        return RavenspecError(self.finding(message, path, line, column, fix))


def did_you_mean(word: str, known: Iterable[str]) -> str | None:
    """The fix for a likely misspelling of one of `known`, if there is one."""
    spellings = {name.casefold(): name for name in sorted(known)}
    closest = difflib.get_close_matches(word.casefold(), spellings, n=1)
    return f"did you mean `{spellings[closest[0]]}`?" if closest else None


def first_of(names: Sequence[str]) -> str:
    """For a message: the first three, and how many more there are."""
    more = f" and {len(names) - 3:,} more" if names[3:] else ""
    return ", ".join(f"`{name[-80:]}`" for name in names[:3]) + more
