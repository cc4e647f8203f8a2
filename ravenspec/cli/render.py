"""`ravenspec render`."""

from contextlib import suppress
from pathlib import Path

import click

from ravenspec.authoring.booklets import Booklet
from ravenspec.authoring.console import print_drawn, print_round
from ravenspec.authoring.rendering import DEFAULT_FOLDER, IMAGE_FORMATS, ZOOM, ImageFormat, Renderer
from ravenspec.authoring.watching import watch
from ravenspec.cli.shared import PATH, force_option, paths_argument
from ravenspec.files.disk import MEGABYTE, read_text
from ravenspec.reports.terminal import console


@click.command("render")
@paths_argument
@click.option(
    "--out",
    "-o",
    type=PATH,
    default=DEFAULT_FOLDER,
    help="A folder, a .pdf file or, for one stimulus, a .png or .svg file.",
)
@click.option(
    "--format",
    "formats",
    type=click.Choice(IMAGE_FORMATS, case_sensitive=False),
    multiple=True,
    default=IMAGE_FORMATS,
    help="What to write into a folder.",
)
@click.option("--zoom", type=click.IntRange(1, 8), default=ZOOM, help="At 1, a cell is 100 pixels.")
@click.option("--title", help="Of a PDF booklet.  [default: its file's name]")
@click.option("--instructions", type=PATH, help="A text file for a booklet's first page.")
@click.option(
    "--practice", type=PATH, multiple=True, help="Items to print first, with their answers."
)
@click.option("--watch", "watching", is_flag=True, help="Redraw and validate on each save.")
@force_option
@click.pass_context
def command(
    ctx: click.Context,
    paths: tuple[Path, ...],
    out: Path,
    formats: tuple[ImageFormat, ...],
    zoom: int,
    title: str | None,
    instructions: Path | None,
    practice: tuple[Path, ...],
    watching: bool,
    force: bool,
) -> None:
    """Draw the items, scenes and stimulus sets in files, folders and zip archives.

    NAME.pdf is a test booklet with an answer sheet, and its key is NAME.key.pdf.
    Where a picture had to be cut into cells, NAME-cut.png shows how.
    An earlier drawing of the same stimulus is replaced, unless it has been edited.
    """
    booklet = Booklet(title, read_text(instructions, MEGABYTE) if instructions else None, practice)
    renderer = Renderer(out, formats, zoom, force, None if booklet == Booklet() else booklet)
    if not watching:
        ctx.exit(0 if print_drawn(renderer.over(paths), console(), console(stderr=True)) else 2)
    console(stderr=True).print("Watching for saves. Press Ctrl+C to stop.")
    with suppress(KeyboardInterrupt):
        for done in watch(paths, renderer):
            print_round(done, console())
