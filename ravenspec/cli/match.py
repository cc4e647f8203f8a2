"""`ravenspec match`."""

from pathlib import Path
from typing import Any

import click

from ravenspec.analogy.encoding.settings import Encoding
from ravenspec.analogy.parameters import MatchParameters
from ravenspec.cli._analogy import (
    MATCH_SETTINGS,
    settings_options,
    vocabularies_option,
    with_settings,
)
from ravenspec.cli.facts import encoding_options
from ravenspec.cli.shared import PATH, json_option, print_json, warn
from ravenspec.reports.terminal import console


@click.command("match")
@click.argument("base", type=PATH)
@click.argument("target", type=PATH)
@vocabularies_option
@click.option("--exact", is_flag=True, help="Prove the best mapping, and compare greedy merge.")
@click.option("--full", is_flag=True, help="Print every mapping, with all that can be read off it.")
@encoding_options
@settings_options(*MATCH_SETTINGS)
@json_option
def command(
    base: Path,
    target: Path,
    vocabularies: tuple[Path, ...],
    exact: bool,
    full: bool,
    encoding: Encoding,
    as_json: bool,
    **settings: Any,
) -> None:
    """Compare two cases with SME.

    BASE and TARGET are .krf, .meld or .dgr files, scenes, drawings, or cells such as
    item.yaml#cell-1. Where a file holds several microtheories or descriptions, name one as
    FILE#NAME. The best mapping is summarised; --full and --json give everything.
    """
    from ravenspec.analogy.sme.match_files import match_files
    from ravenspec.reports.mappings import match_json, print_match

    parameters = with_settings(MatchParameters(), settings)
    result = match_files(base, target, vocabularies, exact, parameters, encoding)
    warn(result.warnings)
    if as_json:
        print_json(match_json(result))
    else:
        print_match(result, console(), full=full)
