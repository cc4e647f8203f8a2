"""The odd one out: each picture is held against the generalisation of the others."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from ravenspec.analogy.encoding.edges import chains_of
from ravenspec.analogy.encoding.entities import Entity, Group
from ravenspec.analogy.encoding.filters import Filters
from ravenspec.analogy.encoding.kinds import shape_kind
from ravenspec.analogy.encoding.loading import load_scenes
from ravenspec.analogy.encoding.scene import Scene
from ravenspec.analogy.encoding.settings import Encoding, Level, Tolerances
from ravenspec.analogy.encoding.shapes import Misfit, misfit
from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.terms import Expression, Term, format_term
from ravenspec.analogy.visual.cases import encode, things_of
from ravenspec.analogy.visual.mappers import Mapper, carried, entities_of, matchable, sme_mapper
from ravenspec.analogy.visual.parameters import OddityParameters
from ravenspec.findings import Finding, StrPath
from ravenspec.findings.codes import files as codes
from ravenspec.pictures.figures import Picture
from ravenspec.pictures.images import Pixels

MIN_PICTURES, MAX_PICTURES = 3, 50

Numbers = NDArray[np.float64]

# Orientation, size and colour count only where the other pictures agree in them: to within five
# degrees, 3% and a twentieth of the way from black to white. Shape always counts.
_AGREEMENT = np.array(Misfit(np.inf, np.radians(5) ** 2, 0.03**2, 0.05**2))


@dataclass(frozen=True, slots=True)
class Oddity:
    """Each of its tuples follows the order of the pictures."""

    names: tuple[str, ...]
    probabilities: tuple[float, ...]
    differences: tuple[float, ...]
    """How many facts tell each picture from the others."""
    misfits: tuple[float, ...]
    """How far its shapes lie from the mean of theirs."""
    reasons: tuple[tuple[str, ...], ...]
    """The facts that it alone has, as `+ FACT`, and those that it alone lacks, as `- FACT`."""
    level: Level
    warnings: tuple[Finding, ...] = ()

    @property
    def best(self) -> list[int]:
        """The numbers, from 1, of the likeliest picture and of any tied with it."""
        top = max(self.probabilities)
        return [number for number, p in enumerate(self.probabilities, 1) if p > top - 1e-4]

    @property
    def choice(self) -> int:
        return 1 + int(np.argmax(np.round(self.probabilities, 9)))


def oddity(
    pictures: Sequence[Scene | Picture | Pixels | StrPath],
    parameters: OddityParameters | None = None,
    encoding: Encoding | None = None,
    filters: Filters | None = None,
    mapper: Mapper | None = None,
) -> Oddity:
    """How likely a person is to pick each picture as the odd one. A folder gives all its own."""
    scenes = load_scenes(pictures)
    require_enough(scenes)
    encoding = encoding or Encoding()
    tolerances = encoding.tolerances
    level = encoding.level or _level(scenes, tolerances)
    seen = [_as_seen(scene, level) for scene in scenes]
    cases = [encode(scene, filters, encoding.at(level)) for scene in seen]
    names, facts = _in_common_terms(cases, mapper or sme_mapper())
    objects = [
        {its[entity.name]: entity for entity in things_of(scene, level, tolerances)[0]}
        for scene, its in zip(seen, names, strict=True)
    ]
    apart = np.array([[len(one ^ other) for other in facts] for one in facts], float)
    differences = _from_the_others(apart)
    misfits = np.sqrt(_misfits(objects, tolerances))
    return Oddity(
        tuple(scene.name for scene in scenes),
        tuple(
            choice_probabilities(misfits, differences, parameters or OddityParameters()).tolist()
        ),
        tuple(differences.tolist()),
        tuple(misfits.tolist()),
        tuple(_reasons(facts)),
        level,
        tuple(dict.fromkeys(each for scene in scenes for each in scene.warnings)),
    )


def require_enough(scenes: Sequence[Scene]) -> None:
    if not MIN_PICTURES <= len(scenes) <= MAX_PICTURES:
        message = f"it takes {MIN_PICTURES} to {MAX_PICTURES} pictures, not {len(scenes):,}"
        raise codes.INVALID_VALUE.error(message)


def choice_probabilities(
    misfits: Numbers, differences: Numbers, given: OddityParameters
) -> Numbers:
    """Evidence is a distance, on one axis for shape and one for each fact. Trials may be rows."""
    evidence = np.sqrt((given.shape_weight * misfits) ** 2 + given.fact_weight**2 * differences)
    odds = np.exp(evidence - evidence.max(axis=-1, keepdims=True))
    attentive = odds / odds.sum(axis=-1, keepdims=True)
    return np.asarray((1 - given.lapse) * attentive + given.lapse / odds.shape[-1])


def has_few_edges(scene: Scene, tolerances: Tolerances) -> bool:
    chains = (chain for entity in scene.entities for chain in chains_of(entity.figure, tolerances))
    return sum(len(chain.edges) for chain in chains) <= tolerances.few_edges


def _level(scenes: Sequence[Scene], tolerances: Tolerances) -> Level:
    simple = (len(each.entities) <= 1 or has_few_edges(each, tolerances) for each in scenes)
    return "edges" if all(simple) else "objects"


def _as_seen(scene: Scene, level: Level) -> Scene:
    """Nobody sees a label, and one could give the answer away."""
    names = {entity.name: f"object-{number}" for number, entity in enumerate(scene.entities, 1)}

    def unlabelled(entity: Entity) -> Entity:
        form = () if level == "edges" else (shape_kind(entity.figure),)
        return replace(
            entity, name=names[entity.name], kind="Glyph", attributes=(*form, *entity.attributes)
        )

    groups = (
        Group(f"group-{number}", "PerceptualGroup", tuple(map(names.__getitem__, group.members)))
        for number, group in enumerate(scene.groups if level == "groups" else (), 1)
    )
    return replace(scene, entities=tuple(map(unlabelled, scene.entities)), groups=tuple(groups))


def _in_common_terms(
    cases: Sequence[Case], mapper: Mapper
) -> tuple[list[dict[Term, Term]], list[set[Expression]]]:
    """Each case mapped onto the most typical, with its entities renamed for their partners."""
    keys = [frozenset(case.facts) for case in cases]
    counts = Counter(keys)
    distinct = {key: matchable(case) for key, case in dict(zip(keys, cases, strict=True)).items()}
    first, *others = sorted(distinct, key=lambda key: (-counts[key], -len(key), sorted(key)))
    frame = distinct[first]
    names = {first: {entity: entity for entity in entities_of(frame)}}
    facts = {first: carried(frame, {})}
    for number, key in enumerate(others, 2):
        case = distinct[key]
        partners = next((each.entities for each in mapper(frame, case)), {})
        new = {entity: f"{entity}/{number}" for entity in entities_of(case) - {*partners.values()}}
        names[key] = {target: base for base, target in partners.items()} | new
        facts[key] = carried(case, names[key])
        # What the first lacks joins it, so that later cases can share that too.
        if further := sorted(fact for fact in facts[key] if not {*new.values()}.isdisjoint(fact)):
            wider = frame.vocabulary | case.vocabulary
            frame = matchable(replace(frame.with_facts(further), vocabulary=wider))
    return [names[key] for key in keys], [facts[key] for key in keys]


def _from_the_others(apart: Numbers) -> Numbers:
    """From the squared distances between points, each one's from the mean of the others."""
    others, own = len(apart) - 1, apart.sum(axis=0)
    among = apart.sum(axis=(0, 1)) - 2 * own
    return np.asarray(np.maximum(own / others - among / (2 * others**2), 0))


def _misfits(objects: Sequence[dict[Term, Entity]], tolerances: Tolerances) -> Numbers:
    apart = np.zeros((len(objects), len(objects), len(Misfit._fields)))
    for (i, one), (j, other) in combinations(enumerate(objects), 2):
        if pairs := [misfit(one[name], other[name], tolerances) for name in one if name in other]:
            apart[i, j] = apart[j, i] = [
                sum(each) / len(pairs) for each in zip(*pairs, strict=True)
            ]
    spreads = [np.delete(np.delete(apart, i, 0), i, 1).max(axis=(0, 1)) for i in range(len(apart))]
    return np.asarray((_from_the_others(apart) * (spreads <= _AGREEMENT)).sum(axis=1))


def _reasons(facts: Sequence[set[Expression]]) -> list[tuple[str, ...]]:
    held = Counter(fact for its in facts for fact in its)
    usual = {fact for fact, count in held.items() if count == len(facts) - 1}
    return [
        (
            *sorted(f"- {format_term(fact)}" for fact in usual - its),
            *sorted(f"+ {format_term(fact)}" for fact in its if held[fact] == 1),
        )
        for its in facts
    ]
