"""Two-stage SME, the oddity model and SAGE, as models of items."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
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
from ravenspec.models.forms import FORM_NAMES, SceneSolver

_FACTS_SHOWN = 8
# The inducer is left alone where it is so sure. Elsewhere a perfect analogy has this weight.
_SURE, _TWO_STAGES = 0.95, 0.85


def _two_stages(parameters: AnalogyParameters, puzzle: Puzzle) -> Solution:
    return solution_of(solve_analogy(MatrixItem("", puzzle), parameters), parameters)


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


def _oddity_refusal(puzzle: Puzzle) -> str | None:
    if puzzle.form != "oddity":
        return f"it takes an oddity trial, and this item is {FORM_NAMES[puzzle.form]}"
    is_few = len(puzzle.options) < MIN_PICTURES
    return f"it needs {MIN_PICTURES} cells to compare" if is_few else None


def _odd_one(parameters: OddityParameters, encoding: Encoding, puzzle: Puzzle) -> Solution:
    found = oddity(scenes_of(puzzle), parameters, encoding)
    if found.tied:
        shared = fmean(found.probabilities[n - 1] for n in found.best)
        even = (shared if n in found.best else p for n, p in enumerate(found.probabilities, 1))
        return Solution(tuple(even), caveat="no one cell stands out")
    return Solution(found.probabilities, rules=(f"in all but the odd one, {found.reason}",))


def _concept_refusal(puzzle: Puzzle) -> str | None:
    is_concept = puzzle.form == "concept"
    return None if is_concept else f"it learns a concept, and this is {FORM_NAMES[puzzle.form]}"


def _by_sage(parameters: SageParameters, relations: Relations, puzzle: Puzzle) -> Solution:
    """It generalises the examples, with the counterexamples as their near misses."""
    counts = puzzle.examples, len(puzzle.options)
    found = learn_concept(scenes_of(puzzle), *counts, parameters, relations)
    if found.reason is None:
        caveat = "nothing that sets the examples apart tells between the options"
        return Solution(found.probabilities, caveat=caveat)
    return Solution(found.probabilities, rules=(found.reason,))


def solver_named(name: str, options: Mapping[str, Any]) -> SceneSolver:
    """`options` are its parameters and, for `oddity` and `sage`, the `relations`."""
    try:
        if name == "two-stage":
            given = AnalogyParameters.model_validate(dict(options))
            return SceneSolver(analogy_refusal, partial(_two_stages, given))
        own = {"assimilation_threshold": 0} if name == "sage" else {}
        own |= options
        encoding = Encoding.model_validate({"relations": own.pop("relations", None)})
        relations = load_relations(encoding.relations or "standard")
        if name == "oddity":
            odd_one = partial(_odd_one, OddityParameters.model_validate(own), encoding)
            return SceneSolver(_oddity_refusal, odd_one)
        by_sage = partial(_by_sage, SageParameters.model_validate(own), relations)
        return SceneSolver(_concept_refusal, by_sage)
    except ValidationError as error:
        first = error.errors()[0]
        where = [f"the options of `{name}`", *map(str, first["loc"])]
        raise codes.INVALID_VALUE.error(": ".join([*where, first["msg"]])) from error
