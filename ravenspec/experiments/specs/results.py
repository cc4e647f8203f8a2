"""The result of a spec, gathered from the outcomes of its runs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import ravenspec
from ravenspec.experiments.specs.comparison import Mismatch, differences
from ravenspec.experiments.specs.experiment import Experiment
from ravenspec.experiments.specs.naming import spec_name
from ravenspec.experiments.specs.plots import Plot, PlotPoint, plot_points
from ravenspec.experiments.specs.sweeps import sweep_values
from ravenspec.experiments.specs.tables import (
    Record,
    Table,
    TableShape,
    Unsettled,
    Value,
    as_value,
    show_row,
)
from ravenspec.experiments.specs.task import Exhibit, TaskOutput, digest
from ravenspec.files.source import plain_key
from ravenspec.findings import Finding, RavenspecError, did_you_mean
from ravenspec.findings.codes import specs as codes
from ravenspec.models.versions import REVISIONS, version


@dataclass(frozen=True, slots=True)
class Run:
    """One point of a sweep with one seed, on the stimuli as they are or as changed."""

    keys: Record
    invariance: str | None = None
    trial: int = 0


@dataclass(frozen=True, slots=True)
class Result:
    path: Path
    experiment: Experiment
    tables: dict[str, Table]
    stimuli: dict[str, str]
    """Content hashes, by name."""
    weights: dict[str, str]
    violations: dict[str, tuple[Mismatch, ...]]
    """For each invariance that was tested, what moved."""
    exhibits: tuple[Exhibit, ...]
    warnings: tuple[Finding, ...]
    faults: tuple[Finding, ...] = ()
    """The errors in its stimuli that the spec does not `ignore`, where they were looked for."""

    @property
    def name(self) -> str:
        return spec_name(self.path)

    def table(self, name: str) -> Table:
        require_table(name, self.experiment, self.path)
        return self.tables[name]

    def plotted(self, plot: Plot) -> list[PlotPoint]:
        """The points of one of the spec's plots."""
        try:
            return plot_points(plot, self.tables)
        except RavenspecError as error:
            (why,) = error.findings
            message = f"the plot `{plot.name}`: {why.message}"
            raise RavenspecError(replace(why, message=message, path=str(self.path))) from error

    @property
    def provenance(self) -> dict[str, Any]:
        """All that is needed to get the same result again, as JSON."""
        spec = self.experiment
        _, first = next(spec.points())
        settings = first.model_dump(mode="json", by_alias=True)
        for swept in spec.sweep:
            _remove(settings, swept.split("."))
        return {
            "ravenspec": ravenspec.__version__,
            "task": spec.task,
            "settings": settings,
            "sweep": sweep_values(spec.sweep),
            "seeds": spec.seeds,
            "stimuli": self.stimuli,
            "weights": self.weights,
            "models": {
                name: version(name) for name in sorted({*spec.models.values()} & {*REVISIONS})
            },
        }


def require_table(name: str, experiment: Experiment, path: Path) -> None:
    if name not in (known := experiment.shapes):
        fix = did_you_mean(name, known) or f"the tables are {', '.join(known)}"
        raise codes.EMPTY_SELECTION.error(f"there is no table `{name}`", path, fix=fix)


def _remove(settings: Any, steps: list[str]) -> None:
    for part in settings if isinstance(settings, list) else [settings]:
        for key in [key for key in part if plain_key(key) == plain_key(steps[0])]:
            if steps[1:]:
                _remove(part[key], steps[1:])
            else:
                del part[key]


def gather(path: Path, experiment: Experiment, done: Sequence[tuple[Run, TaskOutput]]) -> Result:
    variants: dict[tuple[str | None, int], list[tuple[Run, TaskOutput]]] = {}
    for run, outcome in done:
        variants.setdefault((run.invariance, run.trial), []).append((run, outcome))
    plain = variants.pop((None, 0))
    tables = _tables(path, experiment.shapes, plain)
    violations: dict[str, tuple[Mismatch, ...]] = {}
    for (invariance, _), runs in variants.items():
        names = experiment.definition.invariances[str(invariance)].tables
        changed = _tables(path, {name: experiment.shapes[name] for name in names}, runs)
        moved = differences({name: tables[name] for name in names}, changed, experiment)
        violations[str(invariance)] = violations.get(str(invariance)) or tuple(moved)
    return Result(
        path,
        experiment,
        tables,
        _merged(outcome.stimuli for _, outcome in plain),
        _merged(outcome.weights for _, outcome in plain),
        violations,
        tuple(replace(each, point=run.keys) for run, out in plain for each in out.exhibits),
        tuple(dict.fromkeys(warning for _, outcome in plain for warning in outcome.warnings)),
    )


def _tables(
    path: Path, shapes: Mapping[str, TableShape], runs: Sequence[tuple[Run, TaskOutput]]
) -> dict[str, Table]:
    return {name: _table(path, name, shape, runs) for name, shape in shapes.items()}


def _table(
    path: Path, name: str, shape: TableShape, runs: Sequence[tuple[Run, TaskOutput]]
) -> Table:
    rows: dict[tuple[Value, ...], Record] = {}
    leeway: dict[tuple[tuple[Value, ...], str], float] = {}
    for given in (run.keys | dict(row) for run, out in runs for row in out.tables.get(name, ())):
        row = {column: as_value(given.get(column)) for column in shape.columns}
        key = tuple(row[column] for column in shape.keys)
        if rows.setdefault(key, row) is not row:
            keys = show_row(dict(zip(shape.keys, key, strict=True)))
            raise codes.AMBIGUOUS_ROWS.error(f"two rows of `{name}` have {keys}", path)
        leeway |= {(key, at): of.leeway for at, of in given.items() if isinstance(of, Unsettled)}
    empty = tuple(run.keys for run, out in runs if not out.tables.get(name))
    return Table(shape.keys, shape.measures, tuple(rows.values()), leeway, empty)


def _merged(hashes: Iterable[Mapping[str, str]]) -> dict[str, str]:
    """A name that stands for different content in different runs gets the hash of them all."""
    versions: dict[str, set[str]] = {}
    for each in hashes:
        for name, content in each.items():
            versions.setdefault(name, set()).add(content)
    return {
        name: min(seen) if len(seen) == 1 else digest(*sorted(seen))
        for name, seen in sorted(versions.items())
    }
