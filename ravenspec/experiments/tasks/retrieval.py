"""The task `retrieval`: what MAC and FAC each return from a memory, probe by probe."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean
from typing import Annotated, Any

from pydantic import Discriminator, Field, Tag

from ravenspec.analogy.case_files import warnings_of
from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.parameters import RetrievalParameters
from ravenspec.analogy.retrieval import CaseLibrary, Reminding
from ravenspec.experiments.specs.tables import TableShape, grouped
from ravenspec.experiments.specs.task import Context, Exhibit, Invariance, Task, TaskOutput
from ravenspec.experiments.tasks._cases import (
    INVARIANCES,
    CasePaths,
    CaseSettings,
    as_shown,
    declared_digest,
    listed,
)
from ravenspec.experiments.tasks._matchers import as_judge, with_matcher
from ravenspec.files.models import Model
from ravenspec.findings import Finding, did_you_mean
from ravenspec.findings.codes import logic as codes
from ravenspec.findings.codes.files import INVALID_VALUE


class Probes(Model):
    """Some probes, and what they are meant to bring to mind."""

    cases: CasePaths
    """Files of facts, `FILE#NAME`, scenes, drawings or folders."""
    condition: str = "all"
    """The group that they are summarised in."""
    source: str | None = None
    """The case in memory that they were made from. The default is each one's namesake, if any."""


_Probes = Annotated[
    Annotated[str, Tag("path")] | Annotated[Probes, Tag("given")],
    Discriminator(lambda raw: "path" if isinstance(raw, str) else "given"),
]


class RetrievalSettings(CaseSettings, RetrievalParameters):
    """MAC/FAC searches a memory with each probe."""

    memory: CasePaths
    """Files of facts, `FILE#NAME`, scenes, drawings or folders."""
    probes: list[_Probes] = Field(min_length=1)
    """The same, each alone or with a condition and a source."""


@dataclass(frozen=True, slots=True)
class _Probe:
    condition: str
    case: Case
    source: str | None


def run(settings: RetrievalSettings, context: Context) -> TaskOutput:
    memory, probes = _read(settings, context)
    matcher, weights = settings.own_matcher(context)
    shown = {case.name: as_shown(case, context) for case in memory}
    library = CaseLibrary(shown.values(), parameters=settings, judge=as_judge(matcher))
    rows, remindings, exhibits = [], list[dict[str, Any]](), []
    for probe in probes:
        case = as_shown(probe.case, context)
        mac, fac = library.stages(case)
        source = library.compare(shown[probe.source], case) if probe.source else None
        keys = {"condition": probe.condition, "probe": case.name}
        rows.append(keys | _outcome(mac, fac, source))
        remindings += (keys | _reminding(each, fac) for each in mac)
        if fac and context.exhibits and not matcher:
            title = f"{case.name} ({probe.condition}) recalls {fac[0].case.name}"
            exhibits.append(Exhibit(title, fac[0].match, dict(keys)))
    summary = [_summary(alike) for alike in grouped(rows, ["condition"]).values()]
    hashes = {f"memory/{case.name}": declared_digest(case) for case in memory}
    hashes |= {f"probes/{p.condition}/{p.case.name}": declared_digest(p.case) for p in probes}
    warnings = warnings_of([*memory, *(probe.case for probe in probes)])
    tables = {"summary": summary, "probes": rows, "remindings": remindings}
    return TaskOutput(tables, hashes, weights, exhibits, warnings)


def audit(settings: RetrievalSettings, context: Context) -> list[Finding]:
    memory, probes = _read(settings, context)
    settings.plugin(context)
    named = [settings.memory, *(p if isinstance(p, str) else p.cases for p in settings.probes)]
    errors = settings.errors([path for each in named for path in listed(each)], context)
    return errors + warnings_of([*memory, *(probe.case for probe in probes)])


def _read(settings: RetrievalSettings, context: Context) -> tuple[list[Case], list[_Probe]]:
    memory = settings.read(settings.memory, context)
    return memory, list(_probes(settings, {case.name for case in memory}, context))


def _probes(settings: RetrievalSettings, names: set[str], context: Context) -> Iterator[_Probe]:
    seen = set()
    for entry in settings.probes:
        given = Probes(cases=entry) if isinstance(entry, str) else entry
        if given.source is not None and given.source not in names:
            message = f"there is no case `{given.source}` in the memory"
            with context.about(given.source):
                raise codes.UNKNOWN_CASE.error(message, fix=did_you_mean(given.source, names))
        for case in settings.read(given.cases, context):
            if (given.condition, case.name) in seen:
                message = f"two probes of the condition `{given.condition}` are named `{case.name}`"
                with context.about(listed(given.cases)[0]):
                    raise INVALID_VALUE.error(message, fix="give them different conditions")
            seen.add((given.condition, case.name))
            namesake = case.name if case.name in names else None
            yield _Probe(given.condition, case, given.source or namesake)


def _outcome(
    mac: list[Reminding], fac: list[Reminding], source: Reminding | None
) -> dict[str, Any]:
    passed, retrieved = ([each.case.name for each in stage] for stage in (mac, fac))
    best = [each.case.name for each in fac if each.score == fac[0].score]
    row: dict[str, Any] = {"mac": passed, "fac": retrieved, "best": best}
    if source is None:
        return row
    return row | {
        "source": source.case.name,
        "source_passed_mac": source.case.name in passed,
        "source_retrieved": source.case.name in retrieved,
        "source_content_score": source.content_score,
        "source_score": source.score,
    }


def _reminding(reminding: Reminding, fac: list[Reminding]) -> dict[str, Any]:
    return {
        "case": reminding.case.name,
        "content_score": reminding.content_score,
        "score": reminding.score,
        "retrieved": any(reminding is each for each in fac),
    }


def _summary(rows: list[dict[str, Any]]) -> dict[str, Any]:
    sourced = [row for row in rows if "source" in row]
    return {
        "condition": rows[0]["condition"],
        "probes": len(rows),
        "remindings": fmean(len(row["fac"]) for row in rows),
        "sourced": len(sourced),
        **{name: fmean(row[name] for row in sourced) for name in _OF_SOURCE if sourced},
    }


_OF_SOURCE = ("source_passed_mac", "source_retrieved", "source_content_score", "source_score")
_PROBE = ("condition", "probe")
TASK = Task(
    RetrievalSettings,
    {
        "summary": TableShape(("condition",), ("probes", "remindings", "sourced", *_OF_SOURCE)),
        "probes": TableShape(_PROBE, ("mac", "fac", "best", "source", *_OF_SOURCE)),
        "remindings": TableShape((*_PROBE, "case"), ("content_score", "score", "retrieved")),
    },
    run,
    audit,
    dict.fromkeys(INVARIANCES, Invariance(("summary", "probes", "remindings"), trials=2)),
    models=with_matcher("mac-fac"),
)
