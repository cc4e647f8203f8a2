"""`ravenspec learn`."""

from pathlib import Path

import click

from ravenspec.authoring.learning import ROUNDS, learn
from ravenspec.cli.shared import PATH, force_option, jobs_option, paths_argument


@click.command("learn")
@paths_argument
@click.option("--out", "-o", type=PATH, required=True, help="The catalogue to write.")
@click.option(
    "--rounds", type=click.IntRange(1, 20), default=ROUNDS, help="How often the bank is solved."
)
@jobs_option
@force_option
def command(paths: tuple[Path, ...], out: Path, rounds: int, jobs: int | None, force: bool) -> None:
    """Learn a catalogue from a bank of items, without its keys.

    It refits the costs of rules, paths and primitives, and names the programs that recur. Give it
    to `solve` or `validate` with --catalogue.
    """
    learned = learn(paths, out, rounds=rounds, jobs=jobs, force=force)
    library = learned.library
    for name, rule in library.named.items():
        click.echo(f"{name}: {rule.holds[0]}  (about {library.uses[name]:.0f} uses)")
    skipped = f", leaving out {learned.skipped} of another form" * bool(learned.skipped)
    moved = len(library.costs) + len(library.refitted)
    click.echo(
        f"Learned from {learned.items} item(s){skipped}: {len(library.named)} new rule(s) and "
        f"{moved} refitted cost(s), in {click.format_filename(out)}."
    )
