"""`ravenspec solve`."""

import sys
from pathlib import Path

import click

from ravenspec.cli.shared import (
    PATH,
    by_option,
    catalogue_option,
    import_option,
    jobs_option,
    json_option,
    key_option,
    paths_argument,
)
from ravenspec.models.plugins.registry import Registry
from ravenspec.models.solvers import ModelChoice
from ravenspec.models.solving import solve
from ravenspec.reports.solutions import print_answers, write_answers_json
from ravenspec.reports.terminal import console


@click.command()
@paths_argument
@click.option(
    "--model",
    metavar="NAME",
    help="auto (the default), labels, rook, mekik, sme, people, two-stage, oddity, sage or yours.",
)
@click.option("--weights", type=PATH, metavar="FILE", help="Weights in place of a network's own.")
@click.option("--criteria", metavar="NAME|FILE", help="For labels: paper, extended or a file.")
@click.option("--temperature", type=float, help="Of the Boltzmann choice.  [default: the model's]")
@catalogue_option
@by_option
@key_option
@jobs_option
@import_option
@json_option
@click.pass_context
def command(
    ctx: click.Context,
    paths: tuple[Path, ...],
    model: str | None,
    weights: Path | None,
    criteria: str | None,
    temperature: float | None,
    catalogue: str | None,
    by: tuple[str, ...],
    key: Path | None,
    jobs: int | None,
    modules: tuple[str, ...],
    as_json: bool,
) -> None:
    """Answer the items in files, folders and zip archives.

    Shows the rules found, each option's probability and what told against it. No key is needed.
    """
    choice = ModelChoice(model, weights, criteria, temperature, catalogue=catalogue)
    loaded = choice.load(Registry(modules).near("."))
    answers = solve(paths, loaded, key=key, jobs=jobs)
    if as_json:
        tally = write_answers_json(answers, loaded, sys.stdout.write, by)
    else:
        tally = print_answers(answers, loaded, console(), by)
    ctx.exit(0 if tally.complete else 2)
