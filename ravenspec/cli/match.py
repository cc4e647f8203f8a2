"""`ravenspec match`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, get_args

import click
from pydantic import ValidationError

from ravenspec.analogy.parameters import MatchParameters, Normalisation
from ravenspec.cli.shared import PATH, json_option, print_json
from ravenspec.reports.findings import print_findings
from ravenspec.reports.terminal import console

F = TypeVar("F", bound=Callable[..., Any])


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _setting(name: str, **attributes: Any) -> Callable[[F], F]:
    """An option for one of the match parameters, with its description and default."""
    field = MatchParameters.model_fields[name]
    return click.option(
        _flag(name),
        default=field.default,
        show_default=bool(field.default),
        help=field.description,
        **attributes,
    )


@click.command("match")
@click.argument("base", type=PATH)
@click.argument("target", type=PATH)
@click.option(
    "--vocabulary",
    "vocabularies",
    type=PATH,
    metavar="FILE",
    multiple=True,
    help="Declarations of predicates. May be repeated; a later file overrules an earlier.",
)
@click.option("--exact", is_flag=True, help="Prove the best mapping, and compare greedy merge.")
@_setting("time_limit")
@_setting("normalisation", type=click.Choice(get_args(Normalisation), case_sensitive=False))
@_setting("max_mappings")
@_setting("cutoff")
@_setting("required", type=str, nargs=2, multiple=True, metavar="BASE TARGET")
@_setting("excluded", type=str, nargs=2, multiple=True, metavar="BASE TARGET")
@_setting("same_category", type=str, multiple=True, metavar="COLLECTION")
@_setting("identical_functions", is_flag=True)
@_setting("minimal_ascension", is_flag=True)
@_setting("ascension_depth")
@_setting("trickle_down")
@_setting("same_predicate")
@_setting("different_predicate")
@_setting("max_hypotheses")
@json_option
def command(
    base: Path,
    target: Path,
    vocabularies: tuple[Path, ...],
    exact: bool,
    as_json: bool,
    **settings: Any,
) -> None:
    """Compare two cases with SME.

    BASE and TARGET are .krf, .meld, .dgr or scene files. Where a file holds several
    microtheories or descriptions, name one as FILE#NAME.
    """
    from ravenspec.analogy.sme.match_files import match_files
    from ravenspec.reports.mappings import match_json, print_match

    result = match_files(base, target, vocabularies, exact, _parameters(settings))
    print_findings(result.warnings, console(stderr=True))
    if as_json:
        print_json(match_json(result))
    else:
        print_match(result, console())


def _parameters(settings: dict[str, Any]) -> MatchParameters:
    try:
        return MatchParameters(**settings)
    except ValidationError as error:
        first = error.errors()[0]
        raise click.BadParameter(first["msg"], param_hint=_flag(str(first["loc"][0]))) from error
