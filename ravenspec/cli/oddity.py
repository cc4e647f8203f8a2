"""`ravenspec oddity`."""

from dataclasses import asdict
from pathlib import Path

import click

from ravenspec.analogy.encoding.settings import Encoding
from ravenspec.cli.facts import encoding_options
from ravenspec.cli.shared import PATH, json_option, print_json, warn
from ravenspec.reports.terminal import console, plain

_REASONS = 8


@click.command("oddity")
@click.argument("pictures", metavar="PICTURE...", nargs=-1, required=True, type=PATH)
@encoding_options
@json_option
def command(pictures: tuple[Path, ...], encoding: Encoding, as_json: bool) -> None:
    """Pick the odd one among pictures, as people would.

    A PICTURE is a scene, an SVG drawing, a PNG silhouette, a folder of them, an item or ITEM#CELL.
    Each gets the probability that an adult picks it, from its shape and from the facts that set it
    apart.
    """
    from ravenspec.analogy.visual.oddity import oddity

    found = oddity(pictures, encoding=encoding)
    warn(found.warnings)
    if as_json:
        print_json({"choice": found.choice, "tied": found.tied, **asdict(found)})
        return
    out, width = console(), max(7, *map(len, found.names))
    out.print(f"    {'picture':<{width}}  probability  misfit  differences", style="dim")
    rows = zip(found.names, found.probabilities, found.misfits, found.differences, strict=True)
    for number, (name, probability, misfit, differences) in enumerate(rows, 1):
        row = f"{number:>2}  {name:<{width}}{probability:>13.3f}{misfit:>8.3f}{differences:>13.1f}"
        out.print(plain(row, "bold" * (number in found.best)))
    if found.tied:
        out.print(f"\nNo one picture stands out: {', '.join(map(str, found.best))} are tied.")
        return
    out.print(plain(f"\nThe odd one is {found.choice}, {found.names[found.choice - 1]}."))
    out.print(plain(f"In the others, {found.reason}."))
    reasons = found.reasons[found.choice - 1]
    if reasons:
        out.print("It alone lacks (-) or has (+):")
    for reason in reasons[:_REASONS]:
        out.print(plain(f"  {reason}"))
    if reasons[_REASONS:]:
        out.print(f"  and {len(reasons) - _REASONS} more, which --json lists")
