"""Finding a task by the name that a spec gives it."""

import pkgutil
from dataclasses import replace
from functools import cache, partial
from importlib import import_module
from typing import Any

from ravenspec.experiments.specs.task import Context, Task, TaskOutput
from ravenspec.findings import Finding, did_you_mean
from ravenspec.findings.codes import specs as codes
from ravenspec.models.plugins.guard import users_code
from ravenspec.models.plugins.registry import entry_points

_TASKS = "ravenspec.experiments.tasks"


@cache
def built_in_tasks() -> tuple[str, ...]:
    found = (module.name for module in pkgutil.iter_modules(import_module(_TASKS).__path__))
    return tuple(sorted(task_name(name) for name in found if not name.startswith("_")))


def task_names() -> list[str]:
    """Those that are built in, and those of installed packages."""
    return sorted({*built_in_tasks(), *map(task_name, entry_points("task").names)})


def task_name(written: str) -> str:
    return written.casefold().replace("_", "-")


def load_task(name: str) -> Task[Any]:
    """The task with one of the `task_names`. A package cannot replace one that is built in."""
    if name in built_in_tasks():
        own: Task[Any] = import_module(f"{_TASKS}.{name.replace('-', '_')}").TASK
        return own
    point, *rivals = (each for each in entry_points("task") if task_name(each.name) == name)
    if rivals:
        message = f"`{name}` is the name of a task in both {point.module} and {rivals[0].module}"
        raise codes.MODEL_FAILED.error(message, fix="rename one")
    with users_code(f"the task `{name}`"):
        task = point.load()
    if not isinstance(task, Task):
        raise codes.BAD_MODEL_OUTPUT.error(f"{point.value} is not a ravenspec.Task")
    return replace(task, run=partial(_run, name, task), audit=partial(_audit, name, task))


def _audit(name: str, task: Task[Any], settings: Any, context: Context) -> list[Finding]:
    with users_code(f"the task `{name}`"):
        return list(task.audit(settings, context))


def _run(name: str, task: Task[Any], settings: Any, context: Context) -> TaskOutput:
    """A table or a column that a user's task misspells would otherwise be recorded as empty."""
    with users_code(f"the task `{name}`"):
        output = task.run(settings, context)
        if not isinstance(output, TaskOutput):
            raise codes.BAD_MODEL_OUTPUT.error(f"the task `{name}` returned no TaskOutput")
        tables = {table: list(map(dict, rows)) for table, rows in output.tables.items()}
    for table, rows in tables.items():
        known = task.tables[table].columns if table in task.tables else list(task.tables)
        given = {column for row in rows for column in row} if table in task.tables else {table}
        if odd := sorted(map(str, given - {*known})):
            message = f"the task `{name}` returned `{odd[0]}`, which its `tables` do not declare"
            raise codes.BAD_MODEL_OUTPUT.error(message, fix=did_you_mean(odd[0], known))
    return replace(output, tables=tables)
