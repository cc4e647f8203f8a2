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
from ravenspec.analogy.encoding.relations import load_relations
from ravenspec.analogy.encoding.scene import Scene, scene_warnings
from ravenspec.analogy.encoding.settings import Encoding, Level, Tolerances
from ravenspec.analogy.encoding.shapes import Misfit, misfit
from ravenspec.analogy.logic.terms import Expression, Term, format_term
from ravenspec.analogy.visual.cases import encode, things_of
from ravenspec.analogy.visual.contrasts import contrasts
from ravenspec.analogy.visual.mappers import Mapper, in_common_terms, sme_mapper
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
# Shapes that lie nearer each other than this misfit are copies.
_COPY = 0.02
# A relation of no cost counts as so many facts of edges.
_PLAIN = 40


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
    reason: str | None = None
    """In words, what is true of all the pictures but the odd one; `None` in a tie."""

    @property
    def best(self) -> list[int]:
        """The numbers, from 1, of the likeliest picture and of any tied with it."""
        top = max(self.probabilities)
        return [number for number, p in enumerate(self.probabilities, 1) if p > top - 1e-4]

    @property
    def tied(self) -> bool:
        return len(self.best) > 1

    @property
    def choice(self) -> int:
        """The first of `best`. It means nothing if they are `tied`."""
        return self.best[0]


def oddity(
    pictures: Sequence[Scene | Picture | Pixels | StrPath],
    parameters: OddityParameters | None = None,
    encoding: Encoding | None = None,
    filters: Filters | None = None,
    mapper: Mapper | None = None,
    *,
    explain: bool = True,
) -> Oddity:
    """How likely a person is to pick each picture as the odd one. A folder gives all its own.

    Copies of one shape are compared edge by edge, and so is anything at a given level or under
    filters. Other pictures are compared by the relations that all but one of them share.
    """
    scenes = load_scenes(pictures)
    require_enough(scenes)
    encoding, parameters = encoding or Encoding(), parameters or OddityParameters()
    mapper, relations = mapper or sme_mapper(), load_relations(encoding.relations or "standard")
    is_set = encoding.level or filters or any(each.filters != Filters() for each in scenes)
    is_set = is_set or encoding.relations == "cogsketch"
    if is_set or _are_copies(scenes, encoding.tolerances):
        found = _in_detail(scenes, parameters, encoding, filters, mapper)
        if found.tied or not explain:
            return found
        telling = [] if is_set else contrasts(scenes, relations, mapper)[found.choice - 1]
        return replace(found, reason=telling[0].words if telling else _plain_reason(found))
    each = contrasts(scenes, relations, mapper)
    differences = _PLAIN * np.array([sum(c.weight for c in its) for its in each], float)
    probabilities = choice_probabilities(0 * differences, differences, parameters)
    found = Oddity(
        tuple(scene.name for scene in scenes),
        tuple(probabilities.tolist()),
        tuple(differences.tolist()),
        (0.0,) * len(scenes),
        tuple(tuple(contrast.fact for contrast in its) for its in each),
        "objects",
        tuple(scene_warnings(scenes)),
    )
    telling = each[found.choice - 1]
    return replace(found, reason=telling[0].words if telling and not found.tied else None)


def _in_detail(
    scenes: Sequence[Scene],
    parameters: OddityParameters,
    encoding: Encoding,
    filters: Filters | None,
    mapper: Mapper,
) -> Oddity:
    tolerances = encoding.tolerances
    level = encoding.level or _level(scenes, tolerances)
    seen = [_as_seen(scene, level) for scene in scenes]
    cases = [encode(scene, filters, encoding.at(level)) for scene in seen]
    names, facts = in_common_terms(cases, mapper)
    objects = [
        {its[entity.name]: entity for entity in things_of(scene, level, tolerances)[0]}
        for scene, its in zip(seen, names, strict=True)
    ]
    apart = np.array([[len(one ^ other) for other in facts] for one in facts], float)
    differences = _from_the_others(apart)
    misfits = np.sqrt(_misfits(objects, tolerances))
    return Oddity(
        tuple(scene.name for scene in scenes),
        tuple(choice_probabilities(misfits, differences, parameters).tolist()),
        tuple(differences.tolist()),
        tuple(misfits.tolist()),
        tuple(_reasons(facts)),
        level,
        tuple(scene_warnings(scenes)),
    )


def _are_copies(scenes: Sequence[Scene], tolerances: Tolerances) -> bool:
    """Whether each is one object that was not traced, and all but one have the same shape."""
    if any(len(each.entities) != 1 or each.grain for each in scenes):
        return False
    objects = [each.entities[0] for each in scenes]
    return any(
        sum(misfit(model, each, tolerances).shape > _COPY**2 for each in objects) <= 1
        for model in objects[:2]
    )


def _plain_reason(found: Oddity) -> str:
    facts = found.reasons[found.choice - 1]
    if not facts:
        return "the figures look more alike"
    return f"{facts[0][2:]} {'holds' if facts[0][0] == '-' else 'does not hold'}"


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
