"""Changing some figures so that an attribute reads as a rule says that it should."""

import cmath
import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from ravenspec.induction.tables import visible
from ravenspec.pictures.declaring import changed
from ravenspec.pictures.figures import MIDDLE, Figure, Picture, Point, copies, rounded
from ravenspec.pictures.shapes import shape_names
from ravenspec.rules.attributes import Attribute
from ravenspec.rules.catalogue import Catalogue
from ravenspec.rules.values import Element, Place, Turn, Value, members, same

_SHAPE = ("shape", "path", "aspect")
_FILL = ("shading", "colour", "opaque")
_LAYOUT = ("grid", "slots", "places", "room", "position")
_FIELDS = {"shape": _SHAPE, "shading": _FILL, "colour": _FILL, "number": _LAYOUT}
_MEASURED = ("size", "shading", "stroke", "aspect")
_HALVINGS = 30


def written(
    picture: Picture, attribute: Attribute, value: Value, models: Sequence[Figure], of: Catalogue
) -> Picture | None:
    """None where no way is found. `models` are figures to borrow from, the aptest first."""
    for each in _attempts(picture or tuple(models[:1]), attribute, value, models, of):
        if same(visible(attribute.read(each), attribute), value, attribute.tolerance):
            return each
    return None


def placed(figure: Figure, places: Sequence[Point]) -> Picture:
    """In its own layout, if that has the places."""
    layout = [rounded(at, 2) for at in figure.layout]
    wanted = sorted({rounded(at, 2) for at in places})
    if wanted and set(wanted) <= set(layout):
        return (replace(figure, slots=tuple(sorted(map(layout.index, wanted)))),)
    return tuple(replace(copies(figure)[0], position=at) for at in sorted(places))


def _attempts(
    picture: Picture, attribute: Attribute, value: Value, models: Sequence[Figure], of: Catalogue
) -> Iterator[Picture]:
    yield ()
    kinds = set(map(type, members(value)))
    if not picture or not kinds:
        return
    if kinds == {Element}:
        yield from _of_elements(picture, attribute, sorted(value), models)
    elif kinds == {Place}:
        yield placed(picture[0], [each[:2] for each in value])
    elif type(value) is frozenset:
        # The figures disagree, so each value takes a figure of its own.
        having = (
            [f for f in models if same(attribute.read((f,)), v, attribute.tolerance)] for v in value
        )
        yield tuple(sorted(some[0] for some in having if some))
    else:
        yield from _moved(picture, attribute, value)
        basic = next(
            (of.attributes[n] for n in attribute.entry.implies if n in of.attributes), None
        )
        key = attribute.entry.sets or (basic and (basic.entry.sets or basic.name)) or attribute.name
        for variant in _variants(picture[0], attribute, key, value, models):
            fields = {name: getattr(variant, name) for name in _FIELDS.get(key, (key,))}
            others = () if attribute.entry.total else (replace(f, **fields) for f in picture[1:])
            yield (variant, *others)


def _of_elements(
    picture: Picture, attribute: Attribute, elements: Sequence[Element], models: Sequence[Figure]
) -> Iterator[Picture]:
    """What the attribute leaves out is taken from the figure that is most like each."""
    if "position" in attribute.entry.ignores:
        look, turn = elements[0].look, elements[0].turn.degrees % 360
        fields = {name: getattr(look, name) for name in (*_SHAPE, "mirrored")}
        yield tuple(replace(figure, orientation=turn, **fields) for figure in picture)
        return
    figures, known = [], [each.as_seen() for each in (*picture, *models)]
    for element in elements:
        look, ignored = element.look, attribute.entry.ignores
        told = [name for name in (*_SHAPE, "size", "shading", "colour") if name not in ignored]
        model = max(known, key=lambda f: sum(getattr(f, n) == getattr(look, n) for n in told))
        fields = {name: getattr(model, name) for name in (*ignored, "opaque", "layer", "component")}
        turn = element.turn.degrees % 360
        figures.append(replace(look, position=element[:2], orientation=turn, **fields))
    yield tuple(figures)


def _moved(picture: Picture, attribute: Attribute, value: Value) -> Iterator[Picture]:
    """For a measure of where the figures lie."""
    reads, middle = attribute.entry.reads, complex(*MIDDLE)
    here = complex(*picture[0].centres[0])
    if reads == "direction":
        there = middle + cmath.rect(abs(here - middle), math.radians(value.degrees - 90))
    elif reads in ("middle_x", "middle_y"):
        there = complex(value, here.imag) if reads == "middle_x" else complex(here.real, value)
    else:
        return
    yield placed(picture[0], [rounded((there.real, there.imag), 4)])


def _variants(
    figure: Figure, attribute: Attribute, key: str, value: Value, models: Sequence[Figure]
) -> Iterator[Figure]:
    """With the key as some model has it, as some value on the scale sets it, or as is computed."""
    if key not in _FIELDS and key not in Figure.__dataclass_fields__:
        return
    for model in models:
        if key == "size":
            yield replace(figure, size=figure.size * model.drawn_size / figure.drawn_size)
        elif type(value) is not Turn:
            yield replace(figure, **{n: getattr(model, n) for n in _FIELDS.get(key, (key,))})
    settings = list(attribute.scale.values())
    if attribute.entry.total and isinstance(value, int | float) and value >= 1:
        count = round(value)
        layouts: tuple[dict[str, int], ...] = (
            ({}, {"ring": count}) if figure.places else ({}, {"grid": math.isqrt(count - 1) + 1})
        )
        settings = [{"number": count, **each} for each in layouts]
    elif key == "shape":
        regular = (name for name in shape_names() if name.endswith(("lateral", "gon")))
        family = (name for name in shape_names() if name.startswith(figure.shape[:4]))
        settings += [{"shape": name} for name in (*family, *regular)]
    for keys in settings:
        with suppress(ValueError):
            yield changed(figure, keys)
    if type(value) is Turn and key == "orientation":
        yield replace(figure, orientation=value.degrees % 360)
    elif key in _MEASURED and isinstance(value, int | float):
        yield _solved(figure, attribute, key, value)


def _solved(figure: Figure, attribute: Attribute, key: str, value: float) -> Figure:
    """By bisection, for a reading that grows with the field."""
    low, high = 0.001, 5.0
    for _ in range(_HALVINGS):
        fields: dict[str, Value] = {key: round((low + high) / 2, 4)}
        read = attribute.read((figure := replace(figure, **fields),))
        is_over = not isinstance(read, int | float) or read >= value
        low, high = (low, fields[key]) if is_over else (fields[key], high)
    return figure
