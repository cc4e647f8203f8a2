"""What a task is given, and what it gives back."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Generic, TypeVar

from ravenspec.experiments.specs.tables import Record, Table, TableShape
from ravenspec.files.bundled import located
from ravenspec.files.documents import read_source
from ravenspec.files.models import Model
from ravenspec.files.source import Step
from ravenspec.findings import Finding, RavenspecError, did_you_mean
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes import specs as codes
from ravenspec.models.digests import digest as digest
from ravenspec.models.plugins.registry import Registry

S = TypeVar("S", bound=Model)

REFERENCE_DATA = "RAVENSPEC_REFERENCE_DATA"
_IN_REFERENCE_DATA = re.compile(rf"\$(?:{REFERENCE_DATA}|\{{{REFERENCE_DATA}\}})(?:/+|$)")


class Settings(Model):
    """The base of the settings of a user's task."""


@dataclass(frozen=True, slots=True)
class Context:
    """The circumstances of one run of a task."""

    spec: Path
    registry: Registry = field(default_factory=Registry)
    reference_data: str | None = field(default_factory=lambda: os.environ.get(REFERENCE_DATA))
    seed: int | None = None
    """One of the spec's `seeds`; None where it has none."""
    invariance: str | None = None
    """Where set, the task changes its stimuli in this way and reports as for the unchanged ones."""
    trial: int = 0
    """The seed of that change."""
    exhibits: bool = False
    """Whether anyone will look at exhibits."""
    tolerance: float = 0
    """How far the spec lets a number move."""
    thorough: bool = False
    """Whether an audit is to look into the stimuli as `validate` would, not only to read them."""

    def path(self, written: str) -> Path:
        """The file or folder that a setting names, relative to the spec. It must exist."""
        text, folder = written.replace("\\", "/"), self.spec.parent
        with self.about(written):
            if prefix := _IN_REFERENCE_DATA.match(text):
                if not self.reference_data:
                    raise codes.NO_REFERENCE_DATA.error(f"{REFERENCE_DATA} is not set")
                text, folder = text[prefix.end() :], Path(self.reference_data)
            path = folder / located(text)
            if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name too long)
                beside = (each.name for each in _entries(path.parent))
                raise file_codes.UNREADABLE_FILE.error(
                    f"`{written}` does not exist", fix=did_you_mean(path.name, beside)
                )
        return path

    def name_or_path(self, written: str) -> str | Path:
        """A bare word names something bundled; anything else is a file."""
        return written if re.fullmatch(r"[\w-]+", written) else self.path(written)

    @contextmanager
    def about(self, word: str | tuple[Step, ...] | None) -> Iterator[None]:
        """Errors raised inside that name no file are placed at this word or key of the spec."""
        try:
            yield
        except RavenspecError as error:
            raise RavenspecError(*(self.placed(each, word) for each in error.findings)) from error

    def placed(self, finding: Finding, word: str | tuple[Step, ...] | None) -> Finding:
        if finding.path is not None:
            return finding
        source = read_source(self.spec)
        steps = word if isinstance(word, tuple) else next(_steps_to(word, source.data), ())
        spot = source.finding(file_codes.INVALID_VALUE, "", steps)
        return replace(finding, path=spot.path, line=spot.line, column=spot.column)


def _entries(folder: Path) -> list[Path]:
    try:
        return list(folder.iterdir())
    except (OSError, ValueError):
        return []


def _steps_to(word: str | None, data: Any) -> Iterator[tuple[Step, ...]]:
    if data == word:
        yield ()
    elif isinstance(data, dict | list):
        for step, part in data.items() if isinstance(data, dict) else enumerate(data):
            yield from ((step, *rest) for rest in _steps_to(word, part))


@dataclass(frozen=True, slots=True)
class Exhibit:
    """Something to look at in a report, such as a solved item or a match. It is never recorded."""

    title: str
    subject: object
    keys: Record = field(default_factory=dict)
    """Its keys in the tables, by which a report finds the exhibits behind a row that failed."""
    point: Record = field(default_factory=dict)
    """The swept settings and the seed that it came from; the task leaves this empty."""


@dataclass(frozen=True, slots=True)
class TaskOutput:
    tables: Mapping[str, Sequence[Mapping[str, Any]]]
    """Rows, by table. A table or a measure that is left out is empty."""
    stimuli: Mapping[str, str] = field(default_factory=dict)
    """Hashes of content, not of layout, under names that are the same on every machine."""
    weights: Mapping[str, str] = field(default_factory=dict)
    exhibits: Sequence[Exhibit] = ()
    warnings: Sequence[Finding] = ()


@dataclass(frozen=True, slots=True)
class Invariance:
    """A change of the stimuli that a spec can declare to be of no account."""

    tables: tuple[str, ...]
    """The tables that must stay as they are."""
    trials: int = 1


@dataclass(frozen=True, slots=True)
class Suspect:
    """One of the stimuli that a row sums up."""

    name: str
    keys: Record
    """Those of its exhibits. A tuple stands for any of its members."""
    reason: str
    """What became of it, in words."""


@dataclass(frozen=True, slots=True)
class Causes:
    """What lies behind a row that failed."""

    row: Record
    heading: str
    suspects: tuple[Suspect, ...]
    """The likeliest first."""
    blamed: int
    """How many of them pull the row the wrong way."""


Behind = Callable[[Mapping[str, Table], Record, str, bool], Causes | None]


@dataclass(frozen=True)
class Task(Generic[S]):
    settings: type[S]
    tables: Mapping[str, TableShape]
    """Claims and plots that name no table mean the first."""
    run: Callable[[S, Context], TaskOutput]
    """Raises RavenspecError where the input keeps it from a true result."""
    audit: Callable[[S, Context], Iterable[Finding]] = lambda settings, context: ()
    """Yields, or raises, what can be found wrong without running a model or importing torch."""
    invariances: Mapping[str, Invariance] = field(default_factory=dict)
    tolerance: float = 0
    """How far a number may differ between processors, beyond double-precision rounding."""
    behind: Behind = lambda tables, row, field, too_high: None
    """From a result's tables, and the keys and field of a row that failed, to its causes."""
    models: Callable[[S], Mapping[str, str]] = lambda settings: {}
    """The models that it runs, built in or not, each under what its tables call it."""
