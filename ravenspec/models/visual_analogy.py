"""Two-stage SME, the oddity model and SAGE, as models of items."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

from pydantic import ValidationError

from ravenspec.analogy.encoding.cells import scenes_of
from ravenspec.analogy.encoding.relation_facts import FEW_OBJECTS
from ravenspec.analogy.encoding.relations import Relations, load_relations
from ravenspec.analogy.encoding.settings import Encoding
from ravenspec.analogy.logic.terms import format_term
from ravenspec.analogy.parameters import SageParameters
from ravenspec.analogy.visual.concepts import learn_concept
from ravenspec.analogy.visual.oddity import MIN_PICTURES, oddity
from ravenspec.analogy.visual.parameters import AnalogyParameters, OddityParameters
from ravenspec.analogy.visual.problems import analogy_refusal, analogy_scenes
from ravenspec.analogy.visual.two_stages import AnalogyAnswer, solve_analogy
from ravenspec.findings import RavenspecError
from ravenspec.findings.codes import files as codes
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.solution import Solution
from ravenspec.models.forms import FORM_NAMES

_FACTS_SHOWN = 8
# The inducer is left alone where it is so sure. Elsewhere a perfect analogy has this weight.
_SURE, _TWO_STAGES = 0.95, 0.85


class _ByFacts(ABC):
    """It compares the facts of cells, so it has no way to weigh "none of these"."""

    @abstractmethod
    def _form_refusal(self, puzzle: Puzzle) -> str | None: ...

    @abstractmethod
    def _compared(self, puzzle: Puzzle) -> Solution: ...

    def refusal(self, puzzle: Puzzle) -> str | None:
        worded = 'it compares cells, and an option here is "none of these"'
        return self._form_refusal(puzzle) or (worded if puzzle.none_of_these else None)

    def solve(self, puzzles: Sequence[Puzzle]) -> list[Solution]:
        return list(map(self._solution, puzzles))

    def _solution(self, puzzle: Puzzle) -> Solution:
        count = len(puzzle.options)
        try:
            found = self._compared(replace(puzzle, declared=None))
        except RavenspecError as error:
            caveat = f"it guesses, as the cells could not be compared: {error.findings[0].message}"
            return Solution((1 / count,) * count, caveat=caveat)
        return replace(found, sight=None if puzzle.figures or puzzle.is_text else "by tracing")


@dataclass(frozen=True)
class TwoStageSolver(_ByFacts):
    parameters: AnalogyParameters

    def _form_refusal(self, puzzle: Puzzle) -> str | None:
        return analogy_refusal(puzzle)

    def _compared(self, puzzle: Puzzle) -> Solution:
        found = solve_analogy(MatrixItem("", puzzle), self.parameters)
        return solution_of(found, self.parameters)


def solution_of(found: AnalogyAnswer, parameters: AnalogyParameters) -> Solution:
    is_close = max(found.scores) >= parameters.sufficient
    return Solution(
        found.shares,
        rules=tuple(map(format_term, found.differences.facts[:_FACTS_SHOWN])),
        caveat=None if is_close else "no option changes just as the first pair does",
    )


def second_opinion(puzzle: Puzzle, induced: Solution) -> Solution:
    """Two stages of mapping see relations between figures, which the inducer's attributes miss."""
    is_sure = max(induced.probabilities, default=1) > _SURE
    if is_sure or puzzle.figures is None or puzzle.none_of_these or analogy_refusal(puzzle):
        return induced
    try:
        scenes = analogy_scenes(MatrixItem("", puzzle))
        if any(len(scene.entities) > FEW_OBJECTS for scene in scenes):
            return induced
        found = solve_analogy(scenes)
    except RavenspecError:
        return induced
    weight = _TWO_STAGES * max(found.scores)
    both = zip(found.shares, induced.probabilities, strict=True)
    mixed = replace(induced, probabilities=tuple(weight * a + (1 - weight) * b for a, b in both))
    if mixed.tied == induced.tied:
        return mixed
    return replace(
        solution_of(found, AnalogyParameters()),
        probabilities=mixed.probabilities,
        rules=("the figures and their relations change as they do in the first pair",),
        sight="as declared, and compared by two stages of mapping",
        cost=induced.cost,
        completions=((puzzle.options[mixed.choice - 1], max(mixed.probabilities)),),
    )


@dataclass(frozen=True)
class OdditySolver(_ByFacts):
    parameters: OddityParameters
    encoding: Encoding

    def _form_refusal(self, puzzle: Puzzle) -> str | None:
        if puzzle.form != "oddity":
            return f"it takes an oddity trial, and this item is {FORM_NAMES[puzzle.form]}"
        is_few = len(puzzle.options) < MIN_PICTURES
        return f"it needs {MIN_PICTURES} cells to compare" if is_few else None

    def _compared(self, puzzle: Puzzle) -> Solution:
        found = oddity(scenes_of(puzzle), self.parameters, self.encoding)
        if found.tied:
            shared = fmean(found.probabilities[n - 1] for n in found.best)
            even = (shared if n in found.best else p for n, p in enumerate(found.probabilities, 1))
            return Solution(tuple(even), caveat="no one cell stands out")
        return Solution(found.probabilities, rules=(f"in all but the odd one, {found.reason}",))


@dataclass(frozen=True)
class SageSolver(_ByFacts):
    """It generalises the examples, with the counterexamples as their near misses."""

    parameters: SageParameters
    relations: Relations

    def _form_refusal(self, puzzle: Puzzle) -> str | None:
        is_concept = puzzle.form == "concept"
        return None if is_concept else f"it learns a concept, and this is {FORM_NAMES[puzzle.form]}"

    def _compared(self, puzzle: Puzzle) -> Solution:
        counts = puzzle.examples, len(puzzle.options)
        found = learn_concept(scenes_of(puzzle), *counts, self.parameters, self.relations)
        if found.reason is None:
            caveat = "nothing that sets the examples apart tells between the options"
            return Solution(found.probabilities, caveat=caveat)
        return Solution(found.probabilities, rules=(found.reason,))


def solver_named(name: str, options: Mapping[str, Any]) -> _ByFacts:
    """`options` are its parameters and, for `oddity` and `sage`, the `relations`."""
    try:
        if name == "two-stage":
            return TwoStageSolver(AnalogyParameters.model_validate(dict(options)))
        own = {"assimilation_threshold": 0} if name == "sage" else {}
        own |= options
        encoding = Encoding.model_validate({"relations": own.pop("relations", None)})
        relations = load_relations(encoding.relations or "standard")
        if name == "oddity":
            return OdditySolver(OddityParameters.model_validate(own), encoding)
        return SageSolver(SageParameters.model_validate(own), relations)
    except ValidationError as error:
        first = error.errors()[0]
        where = [f"the options of `{name}`", *map(str, first["loc"])]
        raise codes.INVALID_VALUE.error(": ".join([*where, first["msg"]])) from error
