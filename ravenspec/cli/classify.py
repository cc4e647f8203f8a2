"""`ravenspec classify`."""

from pathlib import Path
from typing import Any

import click

from ravenspec.analogy.parameters import ClassifyParameters
from ravenspec.cli._analogy import vocabularies_option, with_settings
from ravenspec.cli.shared import PATH, json_option, print_json, warn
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
@click.option(
    "--near-misses/--no-near-misses",
    default=True,
    help="Hold a case to what sets each pool apart, or go by similarity alone.",
)
@click.option(
    "--near-miss-threshold",
    type=click.FloatRange(0, 1),
    default=ClassifyParameters().near_miss_threshold,
    show_default=True,
    help="The score from which a member of another pool is a near miss.",
)
@click.option(
    "--least-score", type=click.FloatRange(0, 1), default=0.0, help="Reject what scores less."
)
@vocabularies_option
@json_option
def command(
    paths: tuple[Path, ...],
    saved: tuple[Path, ...],
    vocabularies: tuple[Path, ...],
    as_json: bool,
    **settings: Any,
) -> None:
    """Choose the pool that fits each case best, or reject the case.

    A CASE is a knowledge file, FILE#NAME, a scene, a drawing, a folder of them, an item or
    ITEM#CELL. Each pool matches with its own settings, and pictures are encoded as the pools'
    examples were. Cases in a folder that is named for a pool, or `none`, are scored.
    """
    from ravenspec.analogy.case_files import read_labelled, read_vocabularies, warnings_of
    from ravenspec.analogy.sage.classifying import NO_POOL, Classifier, common_encoding
    from ravenspec.analogy.sage.pool_files import load_pools
    from ravenspec.reports.pools import classifications_json, print_classifications

    pools = load_pools(saved)
    classifier = Classifier(pools, with_settings(ClassifyParameters(), settings))
    vocabulary, slips = read_vocabularies(vocabularies)
    labels = [NO_POOL, *(pool.name for pool in pools)]
    cases = read_labelled(paths, labels, common_encoding(pools), vocabulary)
    declared = any(pool.vocabulary for pool in pools)
    warnings = warnings_of([case for case, _ in cases], *slips, declared=declared)
    warn(warnings)
    found = [(case.name, classifier(case), label) for case, label in progress(cases, "Classifying")]
    if as_json:
        print_json(classifications_json(found), warnings)
    else:
        print_classifications(found, console())
