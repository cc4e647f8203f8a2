"""A spec's plots, drawn by matplotlib."""

import io
import textwrap
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import numpy as np

from ravenspec.experiments.specs.plots import Plot, PlotPoint
from ravenspec.experiments.specs.results import Result
from ravenspec.experiments.specs.tables import Value, is_number, show
from ravenspec.reports.terminal import plain

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_PANEL_INCHES = (5.2, 3.6)
_LONE_INCHES = (4.0, 3.0)
_LINE_INCHES = 0.22
_PANELS_ACROSS = 3
_LETTERS_AN_INCH = 10
_MOST_TICKS = 25
_LABEL_LENGTH = 40
# Okabe and Ito's colours, which readers with any colour vision can tell apart.
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
_MARKERS = "os^Dv"
_DASHES = ("-", "--", "-.", ":")
_STYLE = {
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
    "svg.hashsalt": "ravenspec",
    "text.parse_math": False,
}


def plot_image(result: Result, plot: Plot, kind: str) -> bytes:
    """With its panels in a grid."""
    points = result.plotted(plot)
    with _styled():
        return _saved(_grid(plot, points), kind)


def panel_images(result: Result, plot: Plot) -> list[bytes]:
    """Each panel as an SVG of its own that can be read on a phone, all to one scale."""
    points = result.plotted(plot)
    with _styled():
        figures = [_lone_panel(plot, panel, points) for panel in _panels(points)]
        limits = [limit for each in figures for limit in each.axes[0].get_ylim()]
        for figure in figures:
            figure.axes[0].set_ylim(min(limits), max(limits))
        return [_saved(figure, "svg") for figure in figures]


@contextmanager
def _styled() -> Iterator[None]:
    from matplotlib import style

    # matplotlib warns of each character that its font lacks.
    with style.context(["default", _STYLE]), warnings.catch_warnings(action="ignore"):
        yield


def _saved(figure: "Figure", kind: str) -> bytes:
    stream = io.BytesIO()
    figure.savefig(stream, format=kind, dpi=150, metadata={"Date": None} if kind == "svg" else None)
    return stream.getvalue()


def _panels(points: list[PlotPoint]) -> list[Value]:
    return list(dict.fromkeys(point.panel for point in points))


def _grid(plot: Plot, points: list[PlotPoint]) -> "Figure":
    from matplotlib.figure import Figure

    panels = _panels(points)
    across = min(len(panels), _PANELS_ACROSS)
    down = -(-len(panels) // across)
    size = (_PANEL_INCHES[0] * across + 1.4, _PANEL_INCHES[1] * down)
    figure = Figure(figsize=size, layout="constrained")
    grid = list(figure.subplots(down, across, sharey=True, squeeze=False).flat)
    for unused in grid[len(panels) :]:
        unused.remove()
    keys: dict[str, Any] = {}
    for axes, panel in zip(grid, panels, strict=False):
        keys |= _draw_panel(axes, plot, panel, points)
    for axes in grid[: len(panels) : across]:
        axes.set_ylabel(_words(plot.y))
    if plot.kind == "heat-map":
        figure.colorbar(grid[0].images[0], ax=grid[: len(panels)], label=_words(plot.measure))
    elif keys:
        figure.legend(keys.values(), keys, title=_words(plot.colour), loc="outside right center")
    # matplotlib's own wrapping reads what stands between two dollar signs as mathematics.
    figure.suptitle(textwrap.fill(plain(plot.title or "").plain, int(_LETTERS_AN_INCH * size[0])))
    return figure


def _lone_panel(plot: Plot, panel: Value, points: list[PlotPoint]) -> "Figure":
    """It grows downwards for its labels and its legend, never sideways."""
    from matplotlib.figure import Figure
    from matplotlib.ticker import FixedLocator

    width, height = _LONE_INCHES
    letters = int(_LETTERS_AN_INCH * width)
    figure = Figure(layout="constrained")
    axes = figure.subplots()
    keys = _draw_panel(axes, plot, panel, points)
    axes.set_title(textwrap.fill(axes.get_title(), letters), size=10)
    axes.set_ylabel(_words(plot.y))
    # Numbers on a continuous axis are spaced by matplotlib.
    is_named = isinstance(axes.xaxis.get_major_locator(), FixedLocator)
    labels = [each.get_text() for each in axes.get_xticklabels()] if is_named else []
    if len(labels) * (longest := max(map(len, labels), default=0)) > letters:
        axes.set_xticks(axes.get_xticks(), labels, rotation=90, ha="center", size=9)
        height += longest / _LETTERS_AN_INCH * 0.75
    if plot.kind == "heat-map":
        rows = [textwrap.fill(each.get_text(), letters // 3) for each in axes.get_yticklabels()]
        axes.set_yticks(axes.get_yticks(), rows)
        height += _LINE_INCHES * max(0, sum(row.count("\n") + 1 for row in rows) - 8)
        figure.colorbar(axes.images[0], label=_words(plot.measure), location="bottom")
    elif keys:
        columns = max(1, letters // (max(map(len, keys)) + 6))
        title = _words(plot.colour)
        figure.legend(keys.values(), keys, title=title, loc="outside lower center", ncols=columns)
        height += _LINE_INCHES * (1 + -(-len(keys) // columns))
    figure.set_size_inches(width, height)
    return figure


def _draw_panel(axes: "Axes", plot: Plot, panel: Value, points: list[PlotPoint]) -> dict[str, Any]:
    """Returns the legend's entries."""
    draw = {"lines": _lines, "bars": _bars, "heat-map": _heat_map}[plot.kind]
    own = [point for point in points if point.panel == panel]
    keys = draw(axes, own, points)
    for column in plot.baselines:
        keys |= _baseline(axes, plot, column, own, points)
    axes.set_xlabel(_words(plot.x))
    axes.set_title(f"{_words(plot.panels)}: {_label(panel)}" if plot.panels else "", size=10)
    return {label: handle for label, handle in keys.items() if label}


def _lines(axes: "Axes", points: list[PlotPoint], everything: list[PlotPoint]) -> dict[str, Any]:
    places = _places(axes, everything, numeric=True)
    keys = {}
    for index, series, own in _by_series(points, everything):
        own.sort(key=lambda point: places[point.x])
        colour = _COLOURS[index % len(_COLOURS)]
        # Open markers and dashes keep two equal curves both visible.
        (keys[series],) = axes.plot(
            [places[point.x] for point in own],
            [point.value for point in own],
            color=colour,
            marker=_MARKERS[index % len(_MARKERS)],
            linestyle=_DASHES[index % len(_DASHES)],
            fillstyle="none",
        )
        if bands := [(places[point.x], *point.interval) for point in own if point.interval]:
            axes.fill_between(*np.transpose(bands), color=colour, alpha=0.15, linewidth=0)
    return keys


def _bars(axes: "Axes", points: list[PlotPoint], everything: list[PlotPoint]) -> dict[str, Any]:
    places = _places(axes, everything, numeric=False)
    count = len({point.series for point in everything})
    keys = {}
    for index, series, own in _by_series(points, everything):
        at = [places[point.x] + 0.8 * ((index + 0.5) / count - 0.5) for point in own]
        heights = [point.value for point in own]
        hatch = "/" * (index // len(_COLOURS))
        colour = _COLOURS[index % len(_COLOURS)]
        keys[series] = axes.bar(at, heights, 0.8 / count, color=colour, hatch=hatch)
        for place, point in zip(at, own, strict=True):
            if point.interval:
                axes.plot([place, place], point.interval, color="0.15", marker="_", linewidth=1)
    return keys


def _heat_map(axes: "Axes", points: list[PlotPoint], everything: list[PlotPoint]) -> dict[str, Any]:
    columns = _ticks(axes.xaxis, _ordered([point.x for point in everything]))
    rows = _ticks(axes.yaxis, _ordered([point.series for point in everything]))
    cells = np.full((len(rows), len(columns)), np.nan)
    for point in points:
        cells[rows[point.series], columns[point.x]] = point.value
    values = [point.value for point in everything]
    axes.imshow(cells, origin="lower", aspect="auto", vmin=min(values), vmax=max(values))
    return {}


def _baseline(
    axes: "Axes", plot: Plot, column: str, points: list[PlotPoint], everything: list[PlotPoint]
) -> dict[str, Any]:
    levels = dict.fromkeys((p.x, at) for p in points if (at := p.baselines[column]) is not None)
    if not levels:
        return {}
    dashes = _DASHES[1 + plot.baselines.index(column)]
    look: dict[str, Any] = {"color": "0.3", "linestyle": dashes, "linewidth": 1}
    if len({round(level, 9) for _, level in levels}) == 1:
        return {_words(column): axes.axhline(next(iter(levels))[1], **look)}
    places = _places(axes, everything, numeric=plot.kind == "lines")
    at, heights = np.transpose(sorted((places[x], level) for x, level in levels))
    if plot.kind == "lines":
        return {_words(column): axes.plot(at, heights, **look)[0]}
    return {_words(column): axes.hlines(heights, at - 0.45, at + 0.45, **look)}


def _by_series(
    points: list[PlotPoint], everything: list[PlotPoint]
) -> list[tuple[int, str, list[PlotPoint]]]:
    """Numbered over all panels, so that a series keeps its colour."""
    every = enumerate(dict.fromkeys(point.series for point in everything))
    return [
        (index, "" if series is None else _label(series), own)
        for index, series in every
        if (own := [point for point in points if point.series == series])
    ]


def _places(axes: "Axes", points: list[PlotPoint], *, numeric: bool) -> dict[Value, float]:
    values = _ordered([point.x for point in points])
    numbers: dict[Value, float] = {value: value for value in values if is_number(value)}
    return numbers if numeric and len(numbers) == len(values) else {**_ticks(axes.xaxis, values)}


def _ordered(values: Sequence[Value]) -> list[Value]:
    distinct = list(dict.fromkeys(values))
    numbers = [value for value in distinct if is_number(value)]
    return [*sorted(numbers)] if len(numbers) == len(distinct) else distinct


def _ticks(axis: Any, values: list[Value]) -> dict[Value, int]:
    every = -(-len(values) // _MOST_TICKS)
    labels = list(map(_label, values[::every]))
    crowded = axis.axis_name == "x" and len(labels) * max(map(len, labels), default=0) > 50
    slant = {"rotation": 30, "ha": "right"} if crowded else {}
    axis.set_ticks(range(0, len(values), every), labels, **slant)
    return {value: place for place, value in enumerate(values)}


def _label(value: Value) -> str:
    text = plain(show(value, 4)).plain
    return text if len(text) <= _LABEL_LENGTH else text[: _LABEL_LENGTH - 3] + "..."


def _words(column: str | None) -> str:
    return (column or "").replace("_", " ")
