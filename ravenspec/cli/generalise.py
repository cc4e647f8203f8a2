"""`ravenspec generalise`."""

from pathlib import Path
from typing import Any

import click

from ravenspec.analogy.encoding.settings import Encoding
from ravenspec.cli._analogy import (
    RETRIEVAL_SETTINGS,
    settings_options,
    vocabularies_option,
    was_given,
    with_settings,
)
from ravenspec.cli.facts import encoding_options
from ravenspec.cli.shared import PATH, force_option, json_option, print_json, warn
from ravenspec.reports.terminal import console, plain, progress


@click.command("generalise")
@click.argument("examples", metavar="EXAMPLE...", nargs=-1, required=True, type=PATH)
@click.option("--out", type=PATH, metavar="FILE", help="Save the pool, as YAML or JSON.")
@click.option(
    "--name", help="The concept's name.  [default: that of --out, or of the first EXAMPLE]"
)
@click.option(
    "--pool", "saved", type=PATH, metavar="FILE", help="Go on from this pool, with its settings."
)
@click.option(
    "--near-miss",
    "near_misses",
    type=PATH,
    metavar="PATH",
    multiple=True,
    help="Cases that are no examples, for `classify` to learn from. May be repeated.",
)
@force_option
@vocabularies_option
@encoding_options
@settings_options("assimilation_threshold", "probability_cutoff", *RETRIEVAL_SETTINGS)
@json_option
def command(
    examples: tuple[Path, ...],
    out: Path | None,
    name: str | None,
    saved: Path | None,
    near_misses: tuple[Path, ...],
    force: bool,
    vocabularies: tuple[Path, ...],
    encoding: Encoding,
    as_json: bool,
    **settings: Any,
) -> None:
    """Build a SAGE pool from examples.

    An EXAMPLE is a knowledge file, FILE#NAME, a scene, a drawing, a folder of them, an item or
    ITEM#CELL. They are taken in the order given, and a folder's in the order of their names.
    """
    from ravenspec.analogy.case_files import read_cases, read_vocabularies, warnings_of
    from ravenspec.analogy.sage.pool_files import load_pool, save_pool
    from ravenspec.analogy.sage.pools import Pool
    from ravenspec.files.disk import locked, refuse_existing
    from ravenspec.files.documents import DOCUMENT_SUFFIXES
    from ravenspec.reports.pools import pool_json, print_pool

    if out and out.suffix.lower() not in DOCUMENT_SUFFIXES:
        raise click.BadParameter("its name must end in .yaml or .json", param_hint="--out")
    if saved and (name or any(map(was_given, ("level", "tolerances", "relations")))):
        raise click.UsageError("a saved pool keeps its own name, level, tolerances and relations")
    if out:
        click.get_current_context().with_resource(locked(out))
    if out and not force:
        refuse_existing([out])
    name = name or (out or examples[0]).resolve().name.partition(".")[0] or "pool"
    start = load_pool(saved) if saved else Pool(name, encoding=encoding)
    vocabulary, slips = read_vocabularies(vocabularies)
    pool = Pool(
        start.name,
        start.vocabulary | vocabulary,
        with_settings(start.parameters, settings),
        generalisations=start.generalisations,
        outliers=start.outliers,
        near_misses=start.near_misses,
        encoding=start.encoding,
    )
    cases = read_cases(examples, pool.encoding, pool.vocabulary)
    misses = read_cases(near_misses, pool.encoding, pool.vocabulary)
    warnings = warnings_of([*cases, *misses], *slips)
    warn(warnings)
    for case in progress(cases, "Generalising"):
        pool.add(case)
    for case in misses:
        pool.add_near_miss(case)
    if out:
        save_pool(pool, out, overwrite=force)
    if as_json:
        print_json(pool_json(pool) | {"path": out and str(out)}, warnings)
    else:
        print_pool(pool, console())
        console().print(
            plain(f"\nSaved as {out}." if out else "\nNot saved; --out FILE does that.")
        )
