"""The trials of a design: one intruder among turned and scaled copies of a reference shape."""

import cmath
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count, takewhile
from pathlib import Path
from random import Random
from unicodedata import normalize

import numpy as np

from ravenspec.analogy.encoding.drawings import scene_from_page
from ravenspec.analogy.encoding.loading import load_scenes
from ravenspec.analogy.encoding.scene import Scene
from ravenspec.experiments.specs.task import Context
from ravenspec.experiments.tasks.oddity.settings import OddityDesign
from ravenspec.files.tables import Row, plain_heading, read_table
from ravenspec.findings import RavenspecError, did_you_mean
from ravenspec.findings.codes.files import INVALID_VALUE
from ravenspec.pictures.motions import transformed
from ravenspec.pictures.paints import BLACK
from ravenspec.pictures.paths import Contour
from ravenspec.pictures.svg import Mark, Page

MAX_CONDITIONS = 2000


@dataclass(frozen=True, slots=True)
class OddityCondition:
    design: OddityDesign
    reference: str
    intruder: str | None
    observed: float | None
    shape: Scene
    intruders: tuple[Scene, ...]

    @property
    def is_aside(self) -> bool:
        return _names(self.reference, self.intruder or "") in [
            _names(*p) for p in self.design.aside
        ]

    def trials(self, seed: int) -> Iterator[list[Scene]]:
        """The intruder comes first. Turns and scales are evenly spaced, and dealt out by chance."""
        design, random = self.design, Random(f"{seed} {self.reference} {self.intruder}")
        steps = np.linspace(-1, 1, design.pictures).tolist()
        for intruder in self.intruders:
            scenes = [intruder, *[self.shape] * (design.pictures - 1)]
            turns, scales = (random.sample(steps, len(steps)) for _ in range(2))
            yield [
                _changed(
                    scene, cmath.rect(1 + scale * design.scale, np.radians(-turn * design.turn))
                )
                for scene, turn, scale in zip(scenes, turns, scales, strict=True)
            ]


def read_conditions(design: OddityDesign, context: Context) -> list[OddityCondition]:
    shapes, path = _shapes(context.path(design.shapes)), context.path(design.conditions)
    for name in (name for name, its in shapes.items() if 0 not in its):
        message = f"there are deviants of `{name[:40]}`, but no such shape"
        raise INVALID_VALUE.error(message, context.path(design.shapes))
    errors = {plain_heading(design.errors): ()} if design.errors else {}
    rows = read_table(path, {"reference": ("shape",), **errors}, {"intruder": ()})
    if not 0 < len(rows) <= MAX_CONDITIONS:
        message = f"a design takes 1 to {MAX_CONDITIONS:,} conditions, not {len(rows):,}"
        raise INVALID_VALUE.error(message, path)
    conditions: dict[tuple[str, str], OddityCondition] = {}
    for row in rows:
        shape, *deviants = _named(row, "reference", shapes)
        intruders = _named(row, "intruder", shapes)[:1] if row["intruder"] else deviants
        observed = next(map(row.number, errors), None)
        key = _key(row["reference"]), _key(row["intruder"])
        if not intruders:
            raise _fault(row, "reference", "has no deviant, and the row names no intruder")
        if errors and (observed is None or not 0 <= observed <= 1):
            raise _fault(row, next(iter(errors)), "is no error rate from 0 to 1")
        if key in conditions:
            raise _fault(row, "reference", "already has a row for this intruder")
        names = row["reference"], row["intruder"] or None
        conditions[key] = OddityCondition(design, *names, observed, shape, tuple(intruders))
    for pair in design.aside:
        if _names(*pair) not in map(set, conditions):
            with context.about(pair[0]):
                raise INVALID_VALUE.error(f"no condition pairs `{pair[0]}` with `{pair[1]}`")
    return list(conditions.values())


def _names(*names: str) -> set[str]:
    return set(map(_key, names))


def _key(name: str) -> str:
    return normalize("NFKC", name).casefold()


def _fault(row: Row, column: str, complaint: str, fix: str | None = None) -> RavenspecError:
    message = f"`{row[column][:40]}` {complaint}"
    return RavenspecError(row.finding(INVALID_VALUE, message, fix, column=column))


def _named(row: Row, column: str, shapes: dict[str, dict[float, Scene]]) -> list[Scene]:
    """The shape, and then its deviants."""
    found = shapes.get(_key(row[column]), {})
    if 0 not in found:
        raise _fault(row, column, "is none of the shapes", did_you_mean(row[column], shapes))
    return [found[number] for number in sorted(found)]


def _shapes(path: Path) -> dict[str, dict[float, Scene]]:
    """By name, and then by the number of the deviant, which is 0 for the shape itself."""
    shapes: dict[str, dict[float, Scene]] = {}
    if path.is_dir():
        for scene in load_scenes([path]):
            name, _, tail = scene.name.rpartition(".")
            name, deviant = (name, int(tail)) if name and tail.isdecimal() else (scene.name, 0)
            if shapes.setdefault(_key(name), {}).setdefault(deviant, scene) is not scene:
                raise INVALID_VALUE.error(f"two pictures are named `{scene.name}`", path)
        return shapes
    rows = read_table(path, {"shape": ("name",), "x_1": (), "y_1": ()}, {"deviant": ()})
    corners = [_corners(row) for row in rows]
    # One page for all, so that they keep their sizes.
    side = 2 * max((np.ptp(each, axis=0).max() for each in corners), default=1)
    for row, points in zip(rows, corners, strict=True):
        number = row.number("deviant") if row["deviant"] else 0
        its = shapes.setdefault(_key(row["shape"]), {})
        if number is None or number < 0 or number in its:
            raise _fault(row, "shape", "needs a `deviant` number of its own, from 0")
        outline = Contour((points - points.mean(axis=0)) * (1, -1) + side / 2, closed=True)
        its[number] = scene_from_page(Page((Mark((outline,), BLACK, None),), (side, side)), path)
    return shapes


def _corners(row: Row) -> np.ndarray:
    numbers = list(takewhile(lambda n: row[f"x_{n}"] or row[f"y_{n}"], count(1)))
    corners = [(row.number(f"x_{n}"), row.number(f"y_{n}")) for n in numbers]
    if len(corners) < 3 or any(None in corner for corner in corners):
        raise _fault(row, "shape", "needs three corners or more, each with two numbers")
    return np.array(corners, float)


def _changed(scene: Scene, linear: complex) -> Scene:
    middle = complex(*np.mean([g.region.centroid.coords[0] for g in scene.entities], axis=0))
    moved = (replace(e, figure=transformed(e.figure, linear, middle)) for e in scene.entities)
    return replace(scene, entities=tuple(moved))
