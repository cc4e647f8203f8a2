"""From a family's document to the family, with a finding for each name that means nothing."""

import itertools
from collections.abc import Iterable
from dataclasses import fields
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from ravenspec.files.disk import bundled_name
from ravenspec.files.documents import as_document, read_source
from ravenspec.files.json_text import parse_json
from ravenspec.files.source import Source, Step
from ravenspec.findings import RavenspecError, StrPath, did_you_mean
from ravenspec.findings.codes.families import UNKNOWN_FAMILY
from ravenspec.findings.codes.files import INVALID_VALUE
from ravenspec.items.families.document import (
    MAX_PLACES,
    ComponentEntry,
    FamilyDocument,
    KindEntry,
)
from ravenspec.items.families.family import (
    AttributeLevel,
    Dimension,
    Family,
    FamilyComponent,
    Layout,
    RuleKind,
)
from ravenspec.pictures.declaring import Keys, changed, figure_of, keys_of, merged
from ravenspec.pictures.entries import FigureEntry
from ravenspec.pictures.figures import Figure
from ravenspec.rules.attributes import Attribute
from ravenspec.rules.catalogue import catalogue_in

BUNDLED_FAMILIES = ("sandia", "raven")

# The keys of a figure that say where its copies are, rather than what they look like.
_COUNT, _PLACES = "number", "positions"

_At = tuple[Step, ...]


def load_family(name_or_path: StrPath) -> Family:
    """A bundled family by name, or a file."""
    if name := bundled_name(name_or_path, BUNDLED_FAMILIES):
        return _bundled(name)
    if not Path(name_or_path).suffix:
        fix = did_you_mean(str(name_or_path), BUNDLED_FAMILIES) or UNKNOWN_FAMILY.remedy
        raise UNKNOWN_FAMILY.error(f"no family is named `{name_or_path}`", fix=fix)
    return _Resolver(read_source(name_or_path)).family()


@lru_cache(maxsize=8)
def family_from_text(text: str, path: str = "") -> Family:
    """From the `text` of a family. `path` is that of the file that it was stored in."""
    return _Resolver(parse_json(text, path)).family()


@cache
def _bundled(name: str) -> Family:
    path = str(files("ravenspec.stimuli") / "families" / f"{name}.yaml")
    return _Resolver(read_source(path)).family()


class _Resolver:
    def __init__(self, source: Source) -> None:
        self.source, self.document = source, as_document(source, FamilyDocument)
        self.catalogue = catalogue_in(self.document.catalogue, source, "catalogue")

    def family(self) -> Family:
        document, layouts = self.document, []
        for name, kind in document.kinds.items():
            for index, rule in enumerate(kind.rules):
                self._require("rule", rule, self.catalogue.rules, ("kinds", name, "rules", index))
        for name, entries in document.layouts.items():
            parts = [
                self._component(entry, ("layouts", name, key)) for key, entry in entries.items()
            ]
            varying = tuple(part for part in parts if not part.is_fixed)
            if not any(each.kinds for part in varying for each in (*part.looks, *part.placings)):
                message = f"nothing in `{name}` follows a rule"
                raise self._error(message, ("layouts", name), "list attributes under `follows`")
            fixed = tuple(part.figure for part in parts if part.is_fixed)
            layouts.append(Layout(name, varying, fixed))
        return Family(document, self.catalogue, tuple(layouts))

    def _component(self, entry: ComponentEntry, at: _At) -> FamilyComponent:
        document = self.document
        follows = {} if entry.fixed else document.follows | entry.follows
        noise = [] if entry.fixed else [name for name in document.noise if name not in follows]
        attributes = []
        for name in (*follows, *noise, *document.values, *entry.values):
            key = "follows" if name in follows else "noise" if name in noise else "values"
            where = (*at, key, name) if name in getattr(entry, key, ()) else (key, name)
            self._require("attribute", name, self.catalogue.attributes, where)
            if follows.get(name) or name in noise:
                attributes.append((self.catalogue.attributes[name], where))
        scales = {each: (self._scale(each, entry, at, where), where) for each, where in attributes}
        firsts = (next(iter(scale.values())) for scale, _ in scales.values() if scale)
        figure = self._figure(entry, [keys for keys in firsts if _COUNT not in keys], at)
        looks, placings = [], []
        for attribute, (scale, where) in scales.items():
            names = follows.get(attribute.name, ())
            kinds = tuple(self._kind(name, attribute, (*where, i)) for i, name in enumerate(names))
            if attribute.entry.sets in (_COUNT, _PLACES):
                levels = self._placings(attribute, scale, figure, at)
                if not kinds:
                    raise self._error(f"`{attribute.name}` places copies, and needs rules", where)
                placings.append(Dimension(attribute, levels, kinds))
            else:
                looks.append(Dimension(attribute, self._looks(scale, figure, where), kinds))
        return FamilyComponent(figure, tuple(looks), tuple(placings))

    def _scale(
        self, attribute: Attribute, entry: ComponentEntry, at: _At, where: _At
    ) -> dict[str, Keys]:
        """The keys that each of the component's values of the attribute sets, by its name."""
        name = attribute.name
        values = entry.values.get(name) or self.document.values.get(name)
        listed = (*at, "values", name) if name in entry.values else ("values", name)
        if attribute.entry.sets == _PLACES:
            if values:
                raise self._error(f"`{name}` takes every choice of the places", listed)
            return {}
        if not (values or attribute.scale):
            message = f"`{name}` has no scale to take values from"
            raise self._error(message, where, f"list them, as in `values: {{{name}: [...]}}`")
        scale = {}
        for index, value in enumerate(values or ()):
            try:
                scale[str(value)] = attribute.keys(value)
                changed(Figure("kite", grid=3), scale[str(value)])
            except ValueError as error:
                raise self._error(str(error), (*listed, index)) from error
        return scale or attribute.scale

    def _figure(self, entry: ComponentEntry, firsts: list[Keys], at: _At) -> Figure:
        own = {
            key: value for key, value in keys_of(entry).items() if key in FigureEntry.model_fields
        }
        keys = merged(keys_of(self.document.defaults), own, {"component": str(at[-1])})
        # Its shape may be left to an attribute, and a dot or a square brings defaults of its own.
        shaping = {k: v for first in firsts for k, v in first.items() if k in ("shape", "path")}
        try:
            figure = figure_of(keys if keys.keys() & {"shape", "path", "ends"} else keys | shaping)
            for name, value in (self.document.defaults.attributes | entry.attributes).items():
                self._require("attribute", name, self.catalogue.attributes, at)
                figure = self.catalogue.attributes[name].set(figure, value)
        except RavenspecError as error:
            raise self._error(error.findings[0].message, at, error.findings[0].fix) from error
        except ValueError as error:
            raise self._error(str(error), at) from error
        if len(figure.layout) > MAX_PLACES:
            raise self._error(f"a component has at most {MAX_PLACES} places", at)
        return figure

    def _looks(self, scale: dict[str, Keys], figure: Figure, at: _At) -> tuple[AttributeLevel, ...]:
        try:
            looks = {name: changed(figure, keys) for name, keys in scale.items()}
        except ValueError as error:
            raise self._error(str(error), at) from error
        return tuple(
            AttributeLevel(name, _differences(figure, each)) for name, each in looks.items()
        )

    def _placings(
        self, attribute: Attribute, scale: dict[str, Keys], figure: Figure, at: _At
    ) -> tuple[AttributeLevel, ...]:
        places = range(len(figure.layout))
        if attribute.entry.sets != _COUNT:
            return _subsets(len(places))
        counts = {name: keys.get(_COUNT, 0) for name, keys in scale.items()}
        choices = {n: tuple(places[:c]) for n, c in counts.items() if 0 < c <= len(places)}
        if not choices:
            message = f"no value of `{attribute.name}` fits its {len(places)} place(s)"
            raise self._error(message, at, "give it a `grid`, `ring`, `row` or `column`")
        return tuple(AttributeLevel(name, {"slots": slots}) for name, slots in choices.items())

    def _kind(self, name: str, attribute: Attribute, at: _At) -> RuleKind:
        self._require("rule", name, [*self.document.kinds, *self.catalogue.rules], at)
        entry = self.document.kinds.get(name) or KindEntry(rules=[name])
        rules = (self.catalogue.rules[each] for each in entry.rules)
        suited = tuple(rule for rule in rules if attribute.type in rule.entry.types)
        if not suited:
            message = f"`{attribute.name}` is {attribute.type}, which `{name}` does not apply to"
            raise self._error(message, at)
        for link in (link for rule in suited for link in rule.links):
            if not self.catalogue.linked(link):
                raise self._error(f"`{name}` reads `{link}`, which is no attribute", at)
        return RuleKind(name, suited, tuple(entry.along))

    def _require(self, what: str, name: str, known: Iterable[str], at: _At) -> None:
        if name not in (names := list(known)):
            fix = did_you_mean(name, names) or f"the {what}s are {', '.join(names)}"
            raise self._error(f"the catalogue has no {what} `{name}`", at, fix)

    def _error(self, message: str, at: _At, fix: str | None = None) -> RavenspecError:
        return RavenspecError(self.source.finding(INVALID_VALUE, message, at, fix=fix))


@cache  # There are thousands, and every component with as many places has the same.
def _subsets(places: int) -> tuple[AttributeLevel, ...]:
    subsets = (each for n in range(places) for each in itertools.combinations(range(places), n + 1))
    return tuple(
        AttributeLevel(" ".join(str(at + 1) for at in each), {"slots": each}) for each in subsets
    )


def _differences(before: Figure, after: Figure) -> dict[str, Any]:
    values = ((field.name, getattr(after, field.name)) for field in fields(Figure))
    return {name: value for name, value in values if value != getattr(before, name)}
