"""A spec's plots, drawn by matplotlib."""

import io
import textwrap
import warnings
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from ravenspec.experiments.specs.plots import Plot, Point
from ravenspec.experiments.specs.results import Result
from ravenspec.experiments.specs.tables import Value, is_number, show
from ravenspec.reports.terminal import plain

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_PANEL_INCHES = (5.2, 3.6)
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
    from matplotlib import style

    points, stream = result.plotted(plot), io.BytesIO()
    # matplotlib warns of each character that its font lacks.
    with style.context(["default", _STYLE]), warnings.catch_warnings(action="ignore"):
        metadata = {"Date": None} if kind == "svg" else None
        _figure(plot, points).savefig(stream, format=kind, dpi=150, metadata=metadata)
    return stream.getvalue()


def _figure(plot: Plot, points: list[Point]) -> "Figure":
    from matplotlib.figure import Figure

    panels = list(dict.fromkeys(point.panel for point in points))
    across = min(len(panels), _PANELS_ACROSS)
    down = -(-len(panels) // across)
    size = (_PANEL_INCHES[0] * across + 1.4, _PANEL_INCHES[1] * down)
    figure = Figure(figsize=size, layout="constrained")
    grid = list(figure.subplots(down, across, sharey=True, squeeze=False).flat)
    for unused in grid[len(panels) :]:
        unused.remove()
    draw = {"lines": _lines, "bars": _bars, "heat-map": _heat_map}[plot.kind]
    keys: dict[str, Any] = {}
    for axes, panel in zip(grid, panels, strict=False):
        own = [point for point in points if point.panel == panel]
        keys |= draw(axes, own, points)
        for column in plot.baselines:
            keys |= _baseline(axes, plot, column, own, points)
        axes.set_xlabel(_words(plot.x))
        axes.set_title(f"{_words(plot.panels)}: {_label(panel)}" if plot.panels else "", size=10)
    for axes in grid[: len(panels) : across]:
        axes.set_ylabel(_words(plot.y))
    if plot.kind == "heat-map":
        figure.colorbar(grid[0].images[0], ax=grid[: len(panels)], label=_words(plot.measure))
    elif keys := {label: handle for label, handle in keys.items() if label}:
        figure.legend(keys.values(), keys, title=_words(plot.colour), loc="outside right center")
    # matplotlib's own wrapping reads what stands between two dollar signs as mathematics.
    figure.suptitle(textwrap.fill(plain(plot.title or "").plain, int(_LETTERS_AN_INCH * size[0])))
    return figure


def _lines(axes: "Axes", points: list[Point], everything: list[Point]) -> dict[str, Any]:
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


def _bars(axes: "Axes", points: list[Point], everything: list[Point]) -> dict[str, Any]:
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


def _heat_map(axes: "Axes", points: list[Point], everything: list[Point]) -> dict[str, Any]:
    columns = _ticks(axes.xaxis, _ordered([point.x for point in everything]))
    rows = _ticks(axes.yaxis, _ordered([point.series for point in everything]))
    cells = np.full((len(rows), len(columns)), np.nan)
    for point in points:
        cells[rows[point.series], columns[point.x]] = point.value
    values = [point.value for point in everything]
    axes.imshow(cells, origin="lower", aspect="auto", vmin=min(values), vmax=max(values))
    return {}


def _baseline(
    axes: "Axes", plot: Plot, column: str, points: list[Point], everything: list[Point]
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


def _by_series(points: list[Point], everything: list[Point]) -> list[tuple[int, str, list[Point]]]:
    """Numbered over all panels, so that a series keeps its colour."""
    every = enumerate(dict.fromkeys(point.series for point in everything))
    return [
        (index, "" if series is None else _label(series), own)
        for index, series in every
        if (own := [point for point in points if point.series == series])
    ]


def _places(axes: "Axes", points: list[Point], *, numeric: bool) -> dict[Value, float]:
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
