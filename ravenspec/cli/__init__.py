"""The command line. Each command is the `command` of the module with its name."""

from contextlib import suppress
from importlib import import_module
from typing import Any

import click

import ravenspec
from ravenspec.findings import RavenspecError
from ravenspec.findings.codes.files import SYSTEM_REFUSED

# Summaries live here so that `--help` need not import the engine.
COMMANDS = {
    "check": "Run specs and compare them with their expected results.",
    "validate": "Find what is wrong in files, folders and datasets.",
    "run": "Run one spec and show its result.",
    "match": "Compare two cases with SME.",
    "solve": "Answer items of any form.",
    "perceive": "Write items of pixels as declared items.",
    "learn": "Learn a catalogue of rules and costs from a bank.",
    "score": "Score a table of answers against the items' keys.",
    "analyse": "Analyse people's responses, or score them by a calibration.",
    "assemble": "Make parallel forms from a calibrated bank.",
    "link": "Put two calibrations on one scale.",
    "oddity": "Pick the odd one among pictures, as people would.",
    "facts": "Print the facts of a picture.",
    "retrieve": "Find the cases most like a probe, with MAC/FAC.",
    "generalise": "Build a SAGE pool from examples.",
    "classify": "Choose the pool that fits each case best.",
    "pool": "Show what a SAGE pool has learned.",
    "render": "Draw items and scenes as PNG or SVG, or print a test as PDF.",
    "generate": "Make matrix items of a family.",
    "distractors": "Find an item's answer, and write options for it.",
    "clone": "Make items with the rules of one, in other shapes, colours and values.",
    "train": "Train a perceiver by a recipe.",
    "new": "Start a working stimulus, criteria file, experiment or lab.",
    "report": "Write a check, a run, an audit or an analysis as one HTML page.",
    "export": "Give items to people, and read their responses back.",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"{__name__}.{cmd_name}").command if cmd_name in COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except RavenspecError as error:
            failure = error
        except OSError as error:
            # Click deals with a closed pipe.
            if isinstance(error, BrokenPipeError):
                raise
            path = None if error.filename is None else str(error.filename)
            failure = SYSTEM_REFUSED.error(str(error.strerror or error).lower(), path)
        from ravenspec.cli.shared import report_failure

        # The output itself may be what failed.
        with suppress(OSError):
            report_failure(ctx, failure)
        raise click.exceptions.Exit(2)


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True}
)
@click.version_option(ravenspec.__version__, prog_name="ravenspec")
def main() -> None:
    """Write stimuli, validate datasets and regression-check models of analogy.

    Exit status: 0 all is well; 1 a check failed or validation found an error; 2 the call was
    wrong, or the input kept the command from doing its job.
    """
