"""Finding a task by the name that a spec gives it."""

import pkgutil
from importlib import import_module
from typing import Any

from ravenspec.specs.task import Task

_TASKS = "ravenspec.tasks"


def task_names() -> list[str]:
    found = (module.name for module in pkgutil.iter_modules(import_module(_TASKS).__path__))
    return sorted(name.replace("_", "-") for name in found if not name.startswith("_"))


def load_task(name: str) -> Task[Any]:
    """The task with one of the `task_names`."""
    task: Task[Any] = import_module(f"{_TASKS}.{name.replace('-', '_')}").TASK
    return task
