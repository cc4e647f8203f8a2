"""A parsed YAML or JSON document that remembers where its parts stood."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ravenspec.findings import Code, Finding

MAX_DEPTH = 40

Step = str | int
Position = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Located:
    """Where a value starts, where its key does, and the same for its parts."""

    value: Position
    key: Position | None
    parts: dict[Step, "Located"]


def plain_key(key: Step) -> Step:
    """A key without the differences of case and separator that people type."""
    return (
        key.strip().casefold().replace("-", "_").replace(" ", "_") if isinstance(key, str) else key
    )


@dataclass(frozen=True, slots=True)
class Source:
    path: str | None
    data: Any
    # A function, as positions in JSON are worth finding only after a failure.
    locate: Callable[[], Located]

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
        for step in at:
            spelled = (
                part for key, part in here.parts.items() if plain_key(key) == plain_key(step)
            )
            here = here.parts.get(step) or next(spelled, here)
        line, column = (here.key if on_key else None) or here.value
        return code.finding(message, self.path, line, column, fix)
