"""Pictures and terminal output, in the forms that a page can hold."""

import base64
import io
from collections.abc import Iterable
from typing import Any

from markupsafe import Markup
from rich.console import Console
from rich.terminal_theme import TerminalTheme

from ravenspec.experiments.specs.plots import Plot
from ravenspec.experiments.specs.results import Result
from ravenspec.findings import Finding, RavenspecError
from ravenspec.pictures.cells import Cell
from ravenspec.pictures.drawing import draw_cell
from ravenspec.pictures.images import encode_png
from ravenspec.reports.findings import print_findings
from ravenspec.reports.plots import panel_images
from ravenspec.reports.terminal import plain

_CELL_SIDE = 160
_INK, _RED, _AMBER, _BLUE = (28, 36, 48), (180, 35, 24), (154, 103, 0), (11, 98, 164)
_THEME = TerminalTheme((255, 255, 255), _INK, [_INK, _RED, _INK, _AMBER, _BLUE, _INK, _BLUE, _INK])


def printable(value: object) -> object:
    """Escaping alone would let a name reverse the direction of the text after it."""
    return value if isinstance(value, Markup) else plain(value).plain


def prose(text: str) -> Markup:
    """With what stands between backticks set as code."""
    parts = enumerate(text.split("`"))
    return Markup().join(Markup("<code>%s</code>") % part if at % 2 else part for at, part in parts)


def cell_uri(cell: Cell) -> str:
    return _uri("png", encode_png(draw_cell(cell, _CELL_SIDE)))


def drawing_uri(subject: Any) -> str:
    """As an image, in which nothing that a user's task drew can run or change the page."""
    return _uri("svg+xml", subject._repr_svg_().encode(errors="backslashreplace"))


def plot_uris(plot: Plot, result: Result) -> list[str] | Finding:
    """One for each panel; a finding where the result leaves it nothing to show."""
    try:
        return [_uri("svg+xml", image) for image in panel_images(result, plot)]
    except RavenspecError as error:
        return error.findings[0]


def findings_html(findings: Iterable[Finding]) -> Markup:
    """As the terminal shows them, with the source line and its caret. Rich escapes the text."""
    out = Console(file=io.StringIO(), record=True, soft_wrap=True, force_jupyter=False)
    print_findings(findings, out)
    return Markup(out.export_html(theme=_THEME, code_format="{code}", inline_styles=True))


def _uri(kind: str, content: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"
