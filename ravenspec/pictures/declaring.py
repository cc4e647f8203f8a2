"""From the keys that an author writes for a figure to the figure, and back."""

import json
import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, get_args

from pydantic import ValidationError

from ravenspec.findings import RavenspecError, did_you_mean
from ravenspec.findings.codes import files as codes
from ravenspec.pictures.entries import LAYOUTS, FigureEntry, Spot
from ravenspec.pictures.figures import (
    EVEN_SHAPES,
    MAX_GRID,
    MIDDLE,
    RING_RADIUS,
    SIZES,
    Figure,
    Point,
    first_slots,
    grid_for,
    ring,
    rounded,
)
from ravenspec.pictures.paints import COLOURS, SHADINGS
from ravenspec.pictures.shapes import shape_names

Keys = dict[str, Any]

DOT = "dot"
DOT_SIZE = 0.12
UNNAMED = "outline"
SPOTS = {
    name: (0.25 * (index % 3 + 1), 0.25 * (index // 3 + 1))
    for index, name in enumerate(get_args(Spot))
}
FILLS = ("shading", "colour", "texture")

# To give one key of a group is to set aside what was inherited of the others.
_RIVALS = (("shape", "path", "ends"), ("shading", "colour"), ("number", "positions"), LAYOUTS)
_AS_WRITTEN = (
    *("path", "aspect", "orientation", "mirrored", "colour", "texture", "opaque", "layer"),
    *("line", "ink", "stroke", "room", "component"),
)
_NAMES: dict[str, dict[Any, str]] = {
    key: {value: name for name, value in names.items()}
    for key, names in (
        ("size", SIZES),
        ("shading", SHADINGS),
        ("colour", COLOURS),
        ("ink", COLOURS),
    )
}
_SPOT_NAMES = {point: name for name, point in SPOTS.items()}
_FIELDS = (
    *("path", "aspect", "size", "shading", "orientation", "mirrored", "colour", "texture"),
    *("layer", "line", "ink", "stroke", "component"),
)


def keys_of(entry: FigureEntry | str) -> Keys:
    if isinstance(entry, str):
        return {"shape": entry}
    given = ((key, getattr(entry, key)) for key in entry.model_fields_set)
    return {key: value for key, value in given if value is not None}


def merged(*layers: Keys) -> Keys:
    """Later layers override earlier ones."""
    keys: Keys = {}
    for layer in filter(None, layers):
        beaten = {key for group in _RIVALS if not layer.keys().isdisjoint(group) for key in group}
        keys = {key: value for key, value in keys.items() if key not in beaten} | layer
    return keys


def catalogue_name(written: str, others: Iterable[str] = ()) -> str:
    """The catalogue's spelling of a shape, whatever its letter case and separators."""
    names, plain = (*shape_names(), DOT), "-".join(written.replace("_", " ").split())
    for name in (plain.casefold(), plain.upper()):
        if name in names:
            return name
    fix = did_you_mean(written, (*others, *names))
    if fix is None:
        fix = f"a cell of text is written {{text: {written}}}" if "-" in plain else None
    raise codes.INVALID_VALUE.error(f"there is no shape called `{written}`", fix=fix)


def slots_of(keys: Keys) -> tuple[int, ...]:
    if "positions" in keys:
        return tuple(sorted(position - 1 for position in keys["positions"]))
    return first_slots(keys.get("number", 1))


def figure_of(keys: Keys, least_grid: int = 1) -> Figure:
    """Copies with no layout get a grid that holds them, and whose side is at least `least_grid`."""
    if "ends" in keys:
        keys = keys | _segment(*keys["ends"])
    if "path" in keys:
        shape = keys.get("shape", UNNAMED)
    elif "shape" in keys:
        shape = catalogue_name(keys["shape"])
    else:
        raise codes.MISSING_KEY.error("the figure has no `shape`, and neither has `defaults`")
    size, shading, at = keys.get("size", "large"), keys.get("shading", 0), keys.get("at", MIDDLE)
    fields = _layout(keys, least_grid) | {key: keys[key] for key in _AS_WRITTEN if key in keys}
    if shape in (*EVEN_SHAPES.values(), DOT) and "path" not in keys:
        fields["aspect"] = 1.0
    figure = Figure(
        shape,
        size=SIZES[size] if isinstance(size, str) else size,
        shading=SHADINGS[shading] if isinstance(shading, str) else shading,
        position=SPOTS[at] if isinstance(at, str) else (at[0], at[1]),
        **fields,
    )
    return _dot(figure, keys) if shape == DOT and not figure.path else figure


def figure_keys(figure: Figure) -> Keys:
    """What an author would write for it: values by their names, and defaults left out."""
    usual = Figure(figure.shape, path=figure.path)
    keys: Keys = {"shape": figure.shape}
    for key in _FIELDS:
        value = getattr(figure, key)
        if value != getattr(usual, key) or (key == "path" and value):
            keys[key] = _NAMES.get(key, {}).get(value, _plain(value))
    if abs(figure.orientation) > 360:
        keys["orientation"] %= 360
    if figure.opaque != any(key in keys for key in FILLS):
        keys["opaque"] = figure.opaque
    if figure.position != MIDDLE:
        keys["at"] = _SPOT_NAMES.get(figure.position) or [*map(_plain, figure.position)]
    if figure.slots != first_slots(figure.number):
        keys["positions"] = [int(slot) + 1 for slot in figure.slots]
    elif figure.number != 1:
        keys["number"] = figure.number
    return keys | _layout_keys(figure)


def changed(figure: Figure, keys: Mapping[str, Any]) -> Figure:
    """With some of its keys written anew, as an item spells them. A wrong one is a ValueError."""
    return _changed(figure, json.dumps(dict(keys)))


def checked(keys: Mapping[str, Any]) -> Keys:
    """Keys as an item spells them, made ready to merge. A wrong one is a ValueError."""
    return _checked(json.dumps(dict(keys)))


@lru_cache(maxsize=16384)
def _changed(figure: Figure, keys: str) -> Figure:
    # An author's names for colours are turned into numbers only where they are checked.
    own = figure_keys(figure)
    own |= {key: getattr(figure, key) for key in ("colour", "ink") if key in own}
    try:
        return figure_of(merged(own, {"opaque": figure.opaque}, _checked(keys)))
    except RavenspecError as error:
        found = error.findings[0]
        raise ValueError("; ".join(filter(None, (found.message, found.fix)))) from error


@lru_cache(maxsize=4096)
def _checked(keys: str) -> Keys:
    try:
        return keys_of(FigureEntry.model_validate(json.loads(keys)))
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(": ".join([*map(str, first["loc"][:1]), first["msg"]])) from error


def _dot(figure: Figure, keys: Mapping[str, Any]) -> Figure:
    """Unless it says otherwise, a black circle of one size in any layout with room for it."""
    size = min(round(DOT_SIZE * figure.size / figure.drawn_size, 9), 1)
    return replace(
        figure,
        shape="circle",
        size=figure.size if "size" in keys else size,
        shading=figure.shading if "shading" in keys or "colour" in keys else SHADINGS["black"],
        opaque=keys.get("opaque", True),
    )


def _segment(start: Point, end: Point) -> Keys:
    right, down = end[0] - start[0], end[1] - start[1]
    return {
        "shape": "line",
        "aspect": 1,
        "size": round(math.hypot(right, down), 6),
        "orientation": round(math.degrees(math.atan2(right, -down)), 4) % 180,
        "at": rounded((start[0] + right / 2, start[1] + down / 2), 6),
    }


def _layout(keys: Keys, least_grid: int) -> Keys:
    slots = slots_of(keys)
    needed = max(slots, default=0) + 1
    places, room = _places(keys)
    if places:
        if needed > len(places):
            message = f"these copies need {needed} places, and their layout has {len(places)}"
            raise codes.INVALID_VALUE.error(message)
        return {"slots": slots, "places": places, "room": room}
    grid = keys.get("grid") or min(max(least_grid, grid_for(needed)), MAX_GRID)
    if grid < grid_for(needed):
        message = f"these copies need a grid of {grid_for(needed)}, not {grid}"
        raise codes.INVALID_VALUE.error(message)
    return {"slots": slots, "grid": grid}


def _places(keys: Keys) -> tuple[tuple[Point, ...], float]:
    """The places of a layout that is no grid, and the room in each."""
    if count := keys.get("ring"):
        radius = keys.get("radius", RING_RADIUS)
        apart = 2 * radius * math.sin(math.pi / max(count, 2))
        return ring(count, radius), round(min(apart, 1 - 2 * radius), 4)
    if count := keys.get("row") or keys.get("column"):
        steps = [round((index + 1) / (count + 1) - 0.5, 6) for index in range(count)]
        places = ((step, 0.0) if "row" in keys else (0.0, step) for step in steps)
        return tuple(places), round(1 / (count + 1), 4)
    return tuple((x, y) for x, y in keys.get("places", ())), 1


def _layout_keys(figure: Figure) -> Keys:
    if not figure.places:
        keys = {"grid": figure.grid} if figure.grid > 1 else {}
        return keys | ({} if figure.room == 1 else {"room": _plain(figure.room)})
    layout, usual_room = _layout_named(figure.places)
    room = figure.room if figure.grid == 1 else figure.drawn_size / figure.size
    return layout | ({} if room == usual_room else {"room": _plain(room)})


@lru_cache(maxsize=256)
def _layout_named(places: tuple[Point, ...]) -> tuple[Keys, float]:
    count, radius = len(places), round(math.hypot(*places[0]), 6)
    layouts: list[Keys] = [{"ring": count}, {"row": count}, {"column": count}]
    layouts += [{"ring": count, "radius": radius}] if 0.01 <= radius <= 0.49 else []
    layouts.append({"places": [[*map(_plain, place)] for place in places]})
    return next((keys, _places(keys)[1]) for keys in layouts if _places(keys)[0] == places)


def _plain(value: Any) -> Any:
    """NumPy's floats are no part of YAML."""
    return float(value) if isinstance(value, float) else value
