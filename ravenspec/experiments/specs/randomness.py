"""Whether a user's model takes its random numbers from the seed that it is given."""

from collections.abc import Iterator
from dataclasses import replace

from ravenspec.experiments.specs.comparison import Mismatch, differences
from ravenspec.experiments.specs.results import Result
from ravenspec.experiments.specs.running import Runner
from ravenspec.experiments.specs.tables import SEED, Table, grouped
from ravenspec.experiments.specs.task_names import built_in_tasks
from ravenspec.findings import Finding, RavenspecError
from ravenspec.findings.codes import specs as codes


def unseeded(result: Result, runner: Runner) -> tuple[Finding, tuple[Mismatch, ...]] | None:
    """Runs the first seed again. What comes out otherwise is unseeded."""
    spec = result.experiment
    if not spec.users_models and spec.task in built_in_tasks():
        return None
    once = spec.model_copy(update={"seeds": spec.seeds and 1, "invariances": []})
    (again,) = replace(runner, exhibits=False).run([(result.path, once)])
    if isinstance(again, RavenspecError):
        raise again
    first = {name: _first_seed(table) for name, table in result.tables.items()}
    if not (moved := tuple(differences(first, again.tables, once))):
        return None
    named = [each.row["model"] for each in moved if each.row.get("model") in spec.users_models]
    who = next(iter([*named, *spec.users_models, spec.task]))
    message = f"`{who}` draws unseeded random numbers: two runs with the same seed differ"
    fix = "give it a parameter `seed`, and draw only from a generator made with that"
    return codes.UNSEEDED_MODEL.finding(message, result.path, fix=fix), moved


def _first_seed(table: Table) -> Table:
    rows = tuple(row for row in table.rows if row.get(SEED, 1) == 1)
    return replace(table, rows=rows, empty_runs=())


def ignored_seeds(result: Result, runner: Runner) -> Iterator[Finding]:
    spec = result.experiment
    if (seeds := spec.seeds or 0) < 2:
        return
    # Where the task itself draws responses, seeds have a use beside a model that takes none.
    solutions = result.tables.get("solutions")
    for label, name in spec.users_models.items():
        if solutions and not runner.registry.near(result.path).takes_seed(name):
            continue
        tables = [solutions] if solutions else result.tables.values()
        if all(_is_constant(table, label, seeds) for table in tables):
            message = f"`{label}` ignores its seed: all {seeds:,} seeds give the same result"
            yield codes.SEED_IGNORED.finding(message, result.path)


def _is_constant(table: Table, model: str, seeds: int) -> bool:
    rows = (row for row in table.rows if row.get("model", model) == model)
    return all(
        len(draws) == seeds and len(grouped(draws, table.measures)) == 1
        for draws in grouped(rows, table.keys_but_seed).values()
    )
