"""Models of items, by name."""

import math
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from ravenspec.files.disk import MEGABYTE, read_bytes
from ravenspec.files.documents import MAX_JSON_BYTES
from ravenspec.findings import StrPath
from ravenspec.findings.codes import files as codes
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.solution import Solution
from ravenspec.models.auto import AutoSolver, shipped_digest
from ravenspec.models.digests import digest
from ravenspec.models.inducer import InducerSolver
from ravenspec.models.mekik_sun_dai.labeller import Labeller
from ravenspec.models.mekik_sun_dai.solver import CriteriaSolver, FeatureSolver, FeatureSource
from ravenspec.models.perceiving import Perception
from ravenspec.models.plugins.checked import CheckedPerceiver, CheckedSolver
from ravenspec.models.plugins.registry import Plugin, Registry
from ravenspec.rules.catalogue import load_catalogue, standard
from ravenspec.rules.criteria import Criteria, load_criteria

if TYPE_CHECKING:
    from ravenspec.models.networks.weights import Weights

DEFAULT_MODEL = "auto"
MAX_USERS_WEIGHTS_BYTES = 1000 * MEGABYTE

# What each built-in model can be given.
_BUILT_IN = {
    "auto": ("weights", "temperature", "catalogue"),
    "concepts": ("options",),
    "labels": ("criteria", "temperature", "clip", "catalogue"),
    "mekik": ("weights", "temperature", "clip"),
    "oddity": ("options",),
    "people": ("weights", "options"),
    "rook": ("weights", "temperature", "clip"),
    "sage": ("options",),
    "sme": ("temperature",),
    "two-stage": ("options",),
}


class _Solver(Protocol):
    def refusal(self, puzzle: Puzzle) -> str | None: ...

    def solve(self, puzzles: Sequence[Puzzle]) -> list[Solution]: ...


def _by_formulas(options: Mapping[str, Any]) -> _Solver:
    from ravenspec.models.concepts import ConceptSolver

    return ConceptSolver.of(options)


def _by_facts(name: str, options: Mapping[str, Any]) -> _Solver:
    from ravenspec.models.visual_analogy import solver_named

    return solver_named(name, options)


@dataclass(frozen=True)
class _Default:
    """Hands an oddity trial or a concept to the model of that form, and an analogy to two."""

    inner: AutoSolver

    @property
    def temperature(self) -> float:
        return self.inner.temperature

    def _solver(self, puzzle: Puzzle) -> _Solver:
        return self.inner if puzzle.has_blank else _by_formulas({})

    def refusal(self, puzzle: Puzzle) -> str | None:
        return self._solver(puzzle).refusal(puzzle)

    def solve(self, puzzles: Sequence[Puzzle]) -> list[Solution]:
        filled = iter(self.inner.solve([puzzle for puzzle in puzzles if puzzle.has_blank]))
        found = (next(filled) if p.has_blank else self._solver(p).solve([p])[0] for p in puzzles)
        return list(map(_with_two_stages, puzzles, found))


def _with_two_stages(puzzle: Puzzle, induced: Solution) -> Solution:
    if puzzle.form != "analogy":
        return induced
    from ravenspec.models.visual_analogy import second_opinion

    return second_opinion(puzzle, induced)


@dataclass(frozen=True, slots=True)
class LoadedModel:
    name: str
    solver: _Solver
    digest: str | None = None
    """A hash of its weights or its criteria."""
    trained_for: tuple[str, ...] | None = None
    """The families of item that it knows; None where it was not trained, or does not say."""
    exact: bool = False
    """Whether its ties are the same on every processor, as a network's are not."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    """Those that were given in place of its defaults."""
    sees: bool = False
    """Whether it is one of ours that may trace pixels, which is slow enough to share out."""


@dataclass(frozen=True, slots=True)
class ModelChoice:
    """A model and its settings.

    Without a name it is the default, or `labels` given criteria.
    """

    model: str | None = None
    weights: StrPath | None = None
    criteria: StrPath | None = None
    temperature: float | None = None
    clip: float | None = None
    options: Mapping[str, Any] = field(default_factory=dict)
    """Keyword arguments for a user's model, or the parameters of a built-in one."""
    catalogue: StrPath | None = None
    """For the rule inducer: rules and costs for every item, such as `learn` writes."""

    @property
    def name(self) -> str:
        default = "labels" if self.criteria and not self.weights else DEFAULT_MODEL
        return (self.model or default).casefold()

    def resolve(self, registry: Registry) -> Plugin | None:
        """The user's model that is meant, if any. Refuses a setting that would have no effect."""
        if self.temperature is not None and not 0 < self.temperature < math.inf:
            raise codes.INVALID_VALUE.error("the temperature must be a finite number above 0")
        plugin = registry.find(self.name, ("solver", "perceiver"), list(_BUILT_IN))
        given = self._given("weights", "criteria", "temperature", "clip", "catalogue")
        if self.catalogue and (plugin or self.criteria):
            message = "only the rule inducer takes a catalogue"
            raise codes.INVALID_VALUE.error(message, fix="criteria name their own `catalogue`")
        for setting in [*given, *(["options"] if self.options else [])]:
            if plugin is None and setting not in _BUILT_IN[self.name]:
                raise codes.INVALID_VALUE.error(
                    f"the model `{self.name}` takes no {setting}",
                    fix=f"it takes {', '.join(_BUILT_IN[self.name])}",
                )
        return plugin

    def load(self, registry: Registry | None = None, seed: int | None = None) -> LoadedModel:
        plugin = self.resolve(registry or Registry())
        model = self._users(plugin, seed) if plugin else self._built_in()
        paths = self._given("weights", "criteria", "catalogue")
        files = {name: str(path) for name, path in paths.items()}
        return replace(model, settings=files | self._given("temperature", "clip"))

    def _built_in(self) -> LoadedModel:
        if self.name == "sme":
            from ravenspec.models.structure_mapping.solver import SmeSolver

            return LoadedModel(self.name, SmeSolver(**self._given("temperature")), exact=True)
        if self.name in ("two-stage", "oddity", "sage"):
            return LoadedModel(self.name, _by_facts(self.name, self.options), exact=True, sees=True)
        if self.name == "concepts":
            return LoadedModel(self.name, _by_formulas(self.options), exact=True, sees=True)
        if self.name == "people":
            from ravenspec.models.people.solver import PeopleSolver

            people = PeopleSolver.of(self.options, Perception(self.weights))
            whole = digest(shipped_digest(), people.perception.digest)
            return LoadedModel(self.name, people, whole, sees=True)
        catalogue = load_catalogue(self.catalogue) if self.catalogue else None
        learned = [catalogue.content] if catalogue else []
        if self.name == "auto":
            own = _weights(self.weights) if self.weights else None
            if own is None or own.reads_slots:
                auto = _Default(
                    AutoSolver(
                        perception=Perception(self.weights),
                        catalogue=catalogue,
                        **self._given("temperature"),
                    )
                )
                return LoadedModel(
                    self.name,
                    auto,
                    digest(shipped_digest(), own.digest if own else "", *learned),
                    sees=True,
                )
        selection = self._given("temperature", "clip")
        if self.name == "labels" and not self.criteria:
            inducer = InducerSolver(catalogue=catalogue, **selection)
            return LoadedModel(self.name, inducer, digest(standard().content, *learned), exact=True)
        if self.name == "labels" and self.criteria:
            labeller = _labeller(self.criteria)
            solver = CriteriaSolver(labeller, **selection)
            return LoadedModel(self.name, solver, digest(_content(labeller.criteria)), exact=True)
        if catalogue:
            raise codes.INVALID_VALUE.error(
                "these weights answer by features, and take no catalogue"
            )
        from ravenspec.models.networks.perceivers import load_perceiver

        network = load_perceiver(self.weights or self.name)
        name = Path(self.weights).stem if self.weights else self.name
        return LoadedModel(name, self._selecting(network), network.digest, network.trained_for)

    def _given(self, *settings: str) -> dict[str, Any]:
        return {name: getattr(self, name) for name in settings if getattr(self, name) is not None}

    def _selecting(self, perceiver: FeatureSource) -> FeatureSolver:
        return FeatureSolver(perceiver, **self._given("temperature", "clip"))

    def _users(self, plugin: Plugin, seed: int | None) -> LoadedModel:
        options = dict(self.options)
        contents: list[str | bytes] = []
        if self.weights:
            options["weights"] = Path(self.weights)
            contents.append(read_bytes(self.weights, MAX_USERS_WEIGHTS_BYTES))
        if self.criteria:
            options["criteria"] = load_criteria(self.criteria)
            contents.append(_content(options["criteria"]))
        user: CheckedSolver | CheckedPerceiver
        solver: _Solver
        if plugin.kind == "solver":
            options |= self._given("temperature", "clip")
            solver = user = CheckedSolver(plugin.name, plugin.make(options, seed))
        else:
            user = CheckedPerceiver(plugin.name, plugin.make(options, seed))
            solver = self._selecting(user)
            contents.append(_content(user.criteria))
        if own := user.attribute("digest"):
            contents.append(str(own))
        whole = digest(*contents) if contents else None
        return LoadedModel(plugin.name, solver, whole, user.trained_for)


def _weights(path: StrPath) -> "Weights":
    from ravenspec.models.networks.weights import read_weights

    return read_weights(path)


def _labeller(criteria: StrPath) -> Labeller:
    is_file = os.path.isfile(criteria)  # noqa: PTH113 (Path.is_file raises on a name too long)
    return _labeller_for(str(criteria), read_bytes(criteria, MAX_JSON_BYTES) if is_file else None)


# Every point of a sweep asks again. The content is part of the key, so an edit is never missed.
@lru_cache(maxsize=8)
def _labeller_for(criteria: str, content: bytes | None) -> Labeller:
    return Labeller(load_criteria(criteria))


def _content(criteria: Criteria) -> str:
    prose: Any = {"description": True, "features": {"__all__": {"definition"}}}
    return criteria.model_dump_json(exclude=prose, exclude_none=True)
