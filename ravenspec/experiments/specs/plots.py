"""Plots as a spec declares them, and the points that they show."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ravenspec.experiments.specs.conditions import Selection
from ravenspec.experiments.specs.statistics import mean_interval
from ravenspec.experiments.specs.tables import SEED, Record, Table, Value, grouped, is_number, show
from ravenspec.files.models import ANY_CASE, problem
from ravenspec.files.source import Step
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes import specs as codes

MAX_PANELS = 24
MAX_SERIES = 24
MAX_POINTS = 10_000


class Plot(Selection):
    """A figure drawn from one table."""

    name: str = Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]*$", max_length=60)
    """Part of the name of its file."""
    kind: Annotated[Literal["lines", "bars", "heat-map"], ANY_CASE]
    """How it is drawn."""
    title: str | None = Field(default=None, max_length=200)
    """Its heading."""
    x: str
    """The column along the horizontal axis."""
    y: str
    """The column along the vertical axis."""
    colour: str | None = None
    """The column that gives each line or bar its colour, or each square of a heat map."""
    panels: str | None = None
    """The column whose values each get a panel."""
    interval: list[str] | None = Field(default=None, min_length=2, max_length=2)
    """The columns with the lower and upper ends of `y`. Over seeds, the default is the 95%
    confidence interval of the mean."""
    baseline: str | Annotated[list[str], Field(max_length=3)] | None = None
    """A column, or several, to draw as dashed lines, such as the chance level."""

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if self.kind == "heat-map" and self.colour is None:
            raise problem("a heat map needs `colour`", code=file_codes.MISSING_KEY)
        if self.kind == "heat-map" and (self.interval or self.baseline):
            raise problem("a heat map has no `interval` or `baseline`")
        return self

    @property
    def measure(self) -> str:
        return str(self.colour) if self.kind == "heat-map" else self.y

    @property
    def series(self) -> str | None:
        """The column that tells lines, bars or the rows of a heat map apart."""
        return self.y if self.kind == "heat-map" else self.colour

    @property
    def baselines(self) -> list[str]:
        return [self.baseline] if isinstance(self.baseline, str) else self.baseline or []

    def columns(self) -> Iterator[tuple[tuple[Step, ...], str]]:
        """Each column that it names, and where."""
        for key in ("x", "y", "colour", "panels"):
            if (column := getattr(self, key)) is not None:
                yield (key,), column
        yield from ((("interval", at), column) for at, column in enumerate(self.interval or ()))
        yield from ((("baseline", at), column) for at, column in enumerate(self.baselines))
        yield from ((("where", column), column) for column in self.where)


@dataclass(frozen=True, slots=True)
class PlotPoint:
    panel: Value
    series: Value
    x: Value
    value: float
    interval: tuple[float, float] | None
    baselines: dict[str, float | None]


def plot_points(plot: Plot, tables: Mapping[str, Table]) -> list[PlotPoint]:
    """One point to a row, or to the rows that differ only in their seed."""
    table = tables[plot.table or next(iter(tables))]
    rows = [row for row in plot.select(table.rows) if is_number(row[plot.measure])]
    if not rows:
        raise codes.EMPTY_SELECTION.error(f"`{plot.measure}` holds no numbers")
    axes = [column for column in (plot.panels, plot.series, plot.x) if column]
    points = [_point(plot, table, group) for group in grouped(rows, axes).values()]
    sizes = {
        "panels": (len({point.panel for point in points}), MAX_PANELS),
        "colours": (len({p.series for p in points if plot.kind != "heat-map"}), MAX_SERIES),
        "points": (len(points), MAX_POINTS),
    }
    for what, (size, limit) in sizes.items():
        if size > limit:
            raise file_codes.LIMIT_EXCEEDED.error(f"it has {size:,} {what}; the limit is {limit:,}")
    return points


def _point(plot: Plot, table: Table, rows: list[Record]) -> PlotPoint:
    first = rows[0]
    for key in table.keys:
        if key != SEED and any(row[key] != first[key] for row in rows):
            raise codes.AMBIGUOUS_ROWS.error(
                f"rows that differ in `{key}` fall on the point {plot.x}={show(first[plot.x])}",
                fix=f"name `{key}` in `where`, `colour` or `panels`",
            )
    values = _numbers(rows, plot.measure)
    interval = mean_interval(values)
    if plot.interval:
        low, high = (_mean(rows, column) for column in plot.interval)
        interval = None if low is None or high is None else (low, high)
    return PlotPoint(
        panel=first.get(plot.panels or ""),
        series=first.get(plot.series or ""),
        x=first[plot.x],
        value=sum(values) / len(values),
        interval=interval,
        baselines={column: _mean(rows, column) for column in plot.baselines},
    )


def _numbers(rows: list[Record], column: str) -> list[float]:
    return [value for row in rows if is_number(value := row[column])]


def _mean(rows: list[Record], column: str) -> float | None:
    values = _numbers(rows, column)
    return sum(values) / len(values) if values else None
