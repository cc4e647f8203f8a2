"""The inducer of short formulas, as a model of oddity trials and concepts."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from ravenspec.analogy.encoding.cells import scenes_of
from ravenspec.analogy.encoding.relations import Relations, load_relations
from ravenspec.analogy.encoding.scene import Scene
from ravenspec.concepts.posterior import MAX_FIGURES, Concept, Inducer
from ravenspec.findings import StrPath
from ravenspec.findings.codes import files as codes
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.solution import Solution
from ravenspec.models.forms import FORM_NAMES, SceneSolver

NO_RULE = "no short formula accounts for the pictures, so the answer is little more than a guess"
_FEWEST = 3


def refusal_of(puzzle: Puzzle) -> str | None:
    if puzzle.has_blank:
        return f"it takes an oddity trial or a concept, and this item is {FORM_NAMES[puzzle.form]}"
    if puzzle.none_of_these:
        return "it compares pictures, and an option is words"
    is_few = puzzle.form == "oddity" and len(puzzle.options) < _FEWEST
    return f"it needs {_FEWEST} cells to compare" if is_few else None


def crowding(scenes: Sequence[Scene]) -> str | None:
    if any(each.entities[MAX_FIGURES:] for each in scenes):
        return f"a picture has over {MAX_FIGURES} figures, and only its largest are looked at"
    return None


def concept_of(puzzle: Puzzle, inducer: Inducer) -> Concept:
    if puzzle.form == "oddity":
        return inducer.oddity()
    return inducer.concept(puzzle.examples, len(puzzle.options))


def induce_concept(puzzle: Puzzle, relations: StrPath = "standard") -> Concept:
    """Which option of an oddity trial or a concept is the answer, and by what formula."""
    if refusal := refusal_of(puzzle):
        raise codes.INVALID_VALUE.error(refusal)
    return concept_of(puzzle, Inducer(scenes_of(puzzle), load_relations(relations)))


class ConceptSolver(SceneSolver):
    @classmethod
    def of(cls, options: Mapping[str, Any]) -> "ConceptSolver":
        given = options.get("relations", "standard")
        if options.keys() - {"relations"} or not isinstance(given, str):
            message = "the one option of `concepts` is `relations`, the path of a catalogue"
            raise codes.INVALID_VALUE.error(message)
        return cls(refusal_of, partial(_solution, load_relations(given)))


def _solution(relations: Relations, puzzle: Puzzle) -> Solution:
    scenes = scenes_of(puzzle)
    found = concept_of(puzzle, Inducer(scenes, relations))
    formulas = (found.formulas[each - 1] for each in found.tied)
    where = "in all but the odd one" if puzzle.form == "oddity" else "in the examples"
    return Solution(
        found.probabilities,
        rules=tuple(dict.fromkeys(f"{where}, {each}" for each in formulas if each)),
        caveat=crowding(scenes) or (NO_RULE if found.no_rule > 0.5 else None),
    )
