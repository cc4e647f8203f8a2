"""What the inducer has to say of the key of an oddity trial or a concept."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

import numpy as np

from ravenspec.analogy.encoding.cells import scenes_of
from ravenspec.analogy.encoding.entities import Entity
from ravenspec.analogy.encoding.relations import Relations
from ravenspec.analogy.encoding.scene import Scene
from ravenspec.concepts.posterior import Concept, Formula, Inducer
from ravenspec.findings import Code, RavenspecError
from ravenspec.findings.codes import datasets as codes
from ravenspec.findings.codes import perception as seen_codes
from ravenspec.items.item import MatrixItem
from ravenspec.models.concepts import concept_of, crowding, refusal_of
from ravenspec.pictures.motions import transformed

Fault = tuple[Code, str, str | None]

# Probabilities: of a key that is ruled out, of a second odd one, and of a key that is upheld.
_RULED_OUT, _RIVAL, _UPHELD = 0.02, 0.1, 0.6
# That of a key which is still singled out once a cue is taken away.
_SURE = 0.9
# How much likelier the examples must make it that the options divide otherwise than the key says.
_DECISIVE = 100
# Only a formula so short, in nats, is evidence enough for an error.
_GLARING = 2.0
# A cue gives the answer away where it parts the pictures by this ratio.
_CUE = 1.6


def _ink(scene: Scene) -> float:
    def own(entity: Entity) -> float:
        lines = sum(line.length for line in entity.lines) * entity.figure.stroke
        return float(lines + entity.darkness * entity.region.area)

    return sum(map(own, scene.entities))


def _size(scene: Scene) -> float:
    return fmean(each.size for each in scene.entities)


def check_concept(item: MatrixItem, relations: Relations | None = None) -> Fault | None:
    """None where the key is upheld. Pixels and free drawings are never grounds for an error."""
    puzzle, key = item.puzzle, item.answer
    if not key:
        return None
    is_declared = not any(isinstance(cell, np.ndarray) for cell in puzzle.cells)
    try:
        why = refusal_of(puzzle)
        scenes = [] if why else scenes_of(puzzle)
        why = why or crowding(scenes)
    except RavenspecError as error:
        why = error.findings[0].message
    if why is None:
        # In a free drawing, as in pixels, a picture can come to stand out by accident.
        is_plain = not any(each.figure.path for scene in scenes for each in scene.entities)
        # An error must not rest on a guess at what the author had in mind.
        inducer = Inducer(scenes, relations, themes=not (is_declared and is_plain))
        found = concept_of(puzzle, inducer)
        if fault := _against(item, key, inducer, found, is_declared and is_plain):
            return fault
        if found.probabilities[key - 1] >= _UPHELD:
            return _cue(item, key, scenes, relations)
        why = "no short formula singles out its key"
    code = codes.RULES_UNCHECKED if is_declared else seen_codes.ANSWER_UNJUDGED
    return code, f"`{item.name}` has no verdict: {why}", None


def _against(
    item: MatrixItem, key: int, inducer: Inducer, found: Concept, is_plain: bool
) -> Fault | None:
    def is_glaring(formula: Formula | None) -> bool:
        return bool(formula and formula.is_exact and formula.length <= _GLARING)

    def broken(formula: Formula, message: str, fix: str | None = None) -> Fault:
        is_sure = is_plain and is_glaring(formula)
        return codes.ANSWER_BREAKS_RULES if is_sure else seen_codes.ANSWER_DOUBTFUL, message, fix

    def rivalled(formula: Formula, message: str) -> Fault:
        is_sure = is_plain and is_glaring(formula)
        return codes.AMBIGUOUS_ANSWER if is_sure else seen_codes.ANSWER_RIVALLED, message, None

    puzzle, chances, own = item.puzzle, found.probabilities, found.formulas[key - 1]
    options = range(1, len(chances) + 1)
    others = sorted((n for n in options if n != key), key=lambda n: -chances[n - 1])
    if puzzle.form == "oddity":
        rival, formula = others[0], found.formulas[others[0] - 1]
        least = _RIVAL if is_plain else max(_RIVAL, chances[key - 1])
        if not formula or not is_glaring(formula) or chances[rival - 1] < least:
            return None
        but = f"in all but option {rival}, {formula}"
        if is_glaring(own):
            return rivalled(
                formula, f"option {rival} is odd as well as the keyed one, {key}: {but}"
            )
        if chances[key - 1] < _RULED_OUT:
            message = f"the keyed option, {key}, is not the one that stands out: {but}"
            return broken(formula, message, f"is the answer option {rival}?")
        return None
    divisions = [(key,), (), *((n,) for n in others), *((key, n) for n in others)]
    weighed = {each: inducer.support(puzzle.examples, len(chances), each) for each in divisions}
    belong = max(weighed, key=lambda each: weighed[each][0])
    odds, formula = weighed[belong]
    if not formula or odds < _DECISIVE * weighed[key,][0]:
        return None
    rule = f"the rule of the examples, that {formula}"
    if key in belong:
        return rivalled(formula, f"option {belong[1]} keeps {rule}, as does the keyed one, {key}")
    fix = f"is the answer option {belong[0]}?" if belong else None
    return broken(formula, f"the keyed option, {key}, breaks {rule}", fix)


def _cue(
    item: MatrixItem, key: int, scenes: Sequence[Scene], relations: Relations | None
) -> Fault | None:
    """A cue is no fault where it is the rule, and nothing else singles the key out."""
    puzzle, index = item.puzzle, np.arange(len(scenes))
    keyed = (index < puzzle.examples) | (index == len(puzzle.context) + key - 1)
    if puzzle.is_text or not all(scene.entities for scene in scenes):
        return None
    for name, measure in ("size", _size), ("ink", _ink):
        values = np.array([measure(scene) for scene in scenes])
        inside, outside = values[keyed], values[~keyed]
        is_more = inside.min() > _CUE * outside.max()
        if is_more or outside.min() > _CUE * inside.max():
            without = concept_of(puzzle, Inducer(list(map(_levelled, scenes)), relations))
            if without.probabilities[key - 1] >= _SURE:
                which = "the keyed option" + " and the examples" * bool(puzzle.examples)
                message = f"{name} gives the answer away: the figures of {which} have far "
                message += f"{'more' if is_more else 'less'} of it than any others"
                return codes.ANSWER_GUESSABLE, message, f"vary the {name} among all the pictures"
    return None


def _levelled(scene: Scene) -> Scene:
    """Without its shading, and with its figures of one mean size."""
    zoom = 0.3 / _size(scene)
    figures = (replace(transformed(e.figure, zoom), shading=0, colour="") for e in scene.entities)
    entities = tuple(map(Entity, figures))
    return Scene("", entities, touching=scene.touching * zoom, grain=scene.grain * zoom)
