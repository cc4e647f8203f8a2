"""The arguments and options of the commands that run specs."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from ravenspec.cli.shared import SPEC, import_option, jobs_option, scheduler_option
from ravenspec.experiments.specs.running import Runner
from ravenspec.models.plugins.registry import Registry
from ravenspec.parallel import Workers
from ravenspec.reports.terminal import progress

specs_argument = click.argument("paths", metavar="[PATH]...", nargs=-1, type=SPEC)
all_option = click.option(
    "--all", "everything", is_flag=True, help="Also run the specs that give a reason to `skip`."
)


def runner_options(command: Callable[..., None]) -> Callable[..., None]:
    """`--import`, `--jobs` and `--scheduler`, which reach the command as its `runner`."""

    @import_option
    @jobs_option
    @scheduler_option
    @wraps(command)
    def with_runner(
        modules: tuple[str, ...], jobs: int | None, scheduler: str | None, **others: Any
    ) -> None:
        runner = Runner(Registry(modules), Workers(jobs, scheduler), progress=progress)
        command(runner=runner, **others)

    return with_runner
