"""`ravenspec facts`."""

from collections.abc import Callable
from dataclasses import asdict
from functools import wraps
from pathlib import Path
from typing import Any, get_args

import click
from pydantic import ValidationError

from ravenspec.analogy.encoding.settings import Encoding, Level, Tolerances
from ravenspec.cli.shared import PATH, json_option, print_json, warn
from ravenspec.reports.terminal import console, plain


def encoding_options(command: Callable[..., None]) -> Callable[..., None]:
    """`--level`, `--tolerance` and `--relations`, which reach the command as its `encoding`."""

    @click.option(
        "--level",
        type=click.Choice(get_args(Level), case_sensitive=False),
        help="How finely pictures are encoded.  [default: to suit the picture]",
    )
    @click.option(
        "--tolerance",
        "tolerances",
        type=(click.Choice(list(Tolerances.model_fields), case_sensitive=False), float),
        multiple=True,
        metavar="NAME VALUE",
        help=f"Change one of {', '.join(Tolerances.model_fields)}.",
    )
    @click.option(
        "--relations",
        metavar="CATALOGUE",
        help="`cogsketch`, `standard` or a file of relations.  [default: to suit the picture]",
    )
    @wraps(command)
    def with_encoding(
        level: Level | None, tolerances: Any, relations: str | None, **others: Any
    ) -> None:
        try:
            given = Tolerances.model_validate(dict(tolerances), strict=False)
        except ValidationError as error:
            first = error.errors()[0]
            message = f"{first['loc'][0]}: {first['msg']}"
            raise click.BadParameter(message, param_hint="--tolerance") from error
        if relations and Path(relations).suffix:
            relations = str(Path(relations).absolute())  # A pool keeps it.
        command(encoding=Encoding(level=level, tolerances=given, relations=relations), **others)

    return with_encoding


@click.command("facts")
@click.argument("pictures", metavar="PICTURE...", nargs=-1, required=True, type=PATH)
@encoding_options
@click.option("--unfiltered", is_flag=True, help="Keep the facts that the filters would drop.")
@json_option
def command(
    pictures: tuple[Path, ...], encoding: Encoding, unfiltered: bool, as_json: bool
) -> None:
    """Print the facts of a picture, as a knowledge file.

    A PICTURE is a scene, an SVG drawing, a PNG silhouette, or a folder of them. It may also be an
    item, for all its cells, or one cell, as in item.yaml#cell-1 or item.yaml#option-2.
    """
    from ravenspec.analogy.encoding.filters import Filters
    from ravenspec.analogy.encoding.loading import load_scenes
    from ravenspec.analogy.logic.terms import format_term
    from ravenspec.analogy.visual.cases import encode, format_cases

    filters = Filters(redundant={}, irrelevant=[], bookkeeping=[]) if unfiltered else None
    cases = [encode(scene, filters, encoding) for scene in load_scenes(pictures)]
    warnings = list(dict.fromkeys(each for case in cases for each in case.warnings))
    warn(warnings)
    if as_json:
        listed = [{"name": c.name, "facts": list(map(format_term, c.facts))} for c in cases]
        print_json({"pictures": listed, "warnings": list(map(asdict, warnings))})
    else:
        console().print(plain(format_cases(cases)), end="")
