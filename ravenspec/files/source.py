"""A parsed YAML or JSON document that remembers where its parts stood."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ravenspec.findings import Code, Finding
from ravenspec.findings.codes.files import INVALID_VALUE

MAX_DEPTH = 40
TOO_DEEP = f"the document nests deeper than the limit of {MAX_DEPTH}"
SURROGATE = re.compile("[\ud800-\udfff]")

Step = str | int
Position = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Located:
    """Where a value starts, where its key does, and the same for its parts."""

    value: Position
    key: Position | None
    parts: dict[Step, "Located"]

    def part(self, at: Sequence[Step]) -> "Located":
        """The one at these keys and list indices, or as near as the document goes."""
        here = self
        for step in at:
            spelled = (
                part for key, part in here.parts.items() if plain_key(key) == plain_key(step)
            )
            here = here.parts.get(step) or next(spelled, here)
        return here


def require_text(text: str, path: str | None, where: Position) -> str:
    """An escape can spell half of a character, which nothing could then print or save."""
    if found := SURROGATE.search(text):
        raise INVALID_VALUE.error(f"`{ascii(found[0])[1:-1]}` is not a character", path, *where)
    return text


def plain_key(key: Step) -> Step:
    """A key without the differences of case and separator that people type."""
    return (
        key.strip().casefold().replace("-", "_").replace(" ", "_") if isinstance(key, str) else key
    )


@dataclass(frozen=True, slots=True)
class Source:
    path: str | None
    data: Any
    # A function, as positions in JSON are worth finding only after a failure, and in a small file.
    locate: Callable[[], Located | None]
    warnings: tuple[Finding, ...] = ()

    def finding(
        self,
        code: Code,
        message: str,
        at: Sequence[Step] = (),
        *,
        fix: str | None = None,
        on_key: bool = False,
    ) -> Finding:
        """A finding at the keys and list indices `at`, or as near as the document goes."""
        here = self.locate()
        if here is None:
            steps = " > ".join(str(step + 1 if isinstance(step, int) else step) for step in at)
            return code.finding(f"at `{steps}`: {message}" if at else message, self.path, fix=fix)
        here = here.part(at)
        line, column = (here.key if on_key else None) or here.value
        return code.finding(message, self.path, line, column, fix)

    def moved(self, finding: Finding, at: Sequence[Step], prefix: str = "") -> Finding:
        """A finding about something that the document names or holds at `at`."""
        there = self.finding(INVALID_VALUE, prefix + finding.message, at, fix=finding.fix)
        return replace(there, code=finding.code, severity=finding.severity)
