"""`ravenspec classify`."""

from dataclasses import asdict
from pathlib import Path

import click

from ravenspec.cli._analogy import (
    vocabularies_option,
)
from ravenspec.cli.shared import PATH, json_option, print_json
from ravenspec.reports.findings import print_findings
from ravenspec.reports.terminal import console, progress


@click.command("classify")
@click.argument("paths", metavar="CASE...", nargs=-1, required=True, type=PATH)
@click.option(
    "--pool",
    "saved",
    type=PATH,
    metavar="PATH",
    multiple=True,
    required=True,
    help="A saved pool, or a folder of them. May be repeated.",
)
@vocabularies_option
@json_option
def command(
    paths: tuple[Path, ...], saved: tuple[Path, ...], vocabularies: tuple[Path, ...], as_json: bool
) -> None:
    """Choose the pool that fits each case best.

    A CASE is a knowledge file, FILE#NAME, a scene, a drawing, a folder of them, an item or
    ITEM#CELL. Each pool matches with its own settings, and pictures are encoded as the pools'
    examples were.
    """
    from ravenspec.analogy.case_files import read_cases, read_vocabularies, warnings_of
    from ravenspec.analogy.sage.pool_files import load_pools
    from ravenspec.analogy.sage.pools import classify, common_encoding
    from ravenspec.reports.pools import print_classifications

    pools = load_pools(saved)
    vocabulary, slips = read_vocabularies(vocabularies)
    cases = read_cases(paths, common_encoding(pools), vocabulary)
    warnings = warnings_of(cases, *slips, declared=any(pool.vocabulary for pool in pools))
    print_findings(warnings, console(stderr=True))
    found = {case.name: classify(case, pools) for case in progress(cases, "Classifying")}
    if as_json:
        listed = [
            {"name": name, "label": each.label, "best": each.best, "scores": each.scores}
            for name, each in found.items()
        ]
        print_json({"cases": listed, "findings": list(map(asdict, warnings))})
    else:
        print_classifications(found, console())
