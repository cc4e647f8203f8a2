"""The case of a picture, at the level of groups, objects or edges."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from ravenspec.analogy.encoding.cells import scene_of
from ravenspec.analogy.encoding.document import MAX_OBJECTS
from ravenspec.analogy.encoding.edge_facts import edge_facts
from ravenspec.analogy.encoding.entities import Entity
from ravenspec.analogy.encoding.filters import Filters
from ravenspec.analogy.encoding.groups import as_entity, group_facts, outermost_groups
from ravenspec.analogy.encoding.predicates import vocabulary_for
from ravenspec.analogy.encoding.relation_facts import relation_facts
from ravenspec.analogy.encoding.relations import Relations, load_relations
from ravenspec.analogy.encoding.scene import Scene
from ravenspec.analogy.encoding.settings import Encoding, Level, Tolerances
from ravenspec.analogy.logic.cases import Case, format_case
from ravenspec.analogy.logic.terms import Expression, as_atom, name_key, split
from ravenspec.analogy.logic.vocabulary import Predicate, Vocabulary
from ravenspec.findings import RavenspecError
from ravenspec.pictures.cells import Cell

_DEFAULT = Encoding()


def encode(
    scene: Scene | Cell, filters: Filters | None = None, encoding: Encoding | None = None
) -> Case:
    """What the author declares of each object, and the derived facts that pass the filters.

    `filters` overrule the scene's own, and those the paper's.
    """
    scene = scene if isinstance(scene, Scene) else scene_of(scene)
    encoding = encoding or _DEFAULT
    level = encoding.level or ("edges" if scene.drawn and not scene.entities[1:] else "objects")
    things, of_groups = things_of(scene, level, encoding.tolerances)
    every = level == "objects" and not scene.drawn and len(things) <= MAX_OBJECTS
    is_sketch = (scene.drawn or scene.grain) and scene.entities[1:]
    relations = load_relations(encoding.relations or ("standard" if is_sketch else "cogsketch"))
    try:
        derived = (*_of_objects(things, relations, every, scene.touching, scene.grain), *of_groups)
        if level == "edges":
            derived += _of_edges(things, encoding.tolerances)
    except RavenspecError as error:
        named = (replace(f, message=f"`{scene.name}`: {f.message}") for f in error.findings)
        raise RavenspecError(*named) from error
    kept = (filters.over(scene.filters) if filters else scene.filters).apply(derived)
    declared = [("isa", g.name, name) for g in things for name in (g.kind, *g.attributes)]
    declared += [("isa", group.name, group.kind) for group in scene.groups if level != "groups"]
    return Case(
        (*kept, *declared), scene.name, _vocabulary(kept, relations), warnings=scene.warnings
    )


def format_cases(cases: Sequence[Case]) -> str:
    """As one knowledge file, with what SME must know to match them as it does the pictures."""
    used = {name_key(split(fact)[0]) for case in cases for fact in case.facts}
    declared = {key: p for case in cases for key, p in case.vocabulary.predicates.items()}
    declarations = "".join(
        f"(isa {p.name} {'SymmetricBinary' if p.commutative else 'NotForAnalogy'}Predicate)\n"
        for key, p in sorted(declared.items())
        if key in used
    )
    uses: Counter[str] = Counter()
    parts = [declarations]
    for case in cases:
        uses[case.name] += 1
        name = case.name if uses[case.name] == 1 else f"{case.name}.{uses[case.name]}"
        parts.append(format_case(replace(case, name=as_atom(name))))
    return "\n".join(filter(None, parts))


def things_of(
    scene: Scene, level: Level, tolerances: Tolerances
) -> tuple[tuple[Entity, ...], list[Expression]]:
    """What counts as one thing at this level, and what is to be said of groups."""
    if level != "groups":
        return scene.entities, [("hasMember", g.name, m) for g in scene.groups for m in g.members]
    groups = {
        group: [entity for entity in scene.entities if entity.name in group.members]
        for group in outermost_groups(scene, tolerances)
    }
    grouped = {name for group in groups for name in group.members}
    alone = (entity for entity in scene.entities if entity.name not in grouped)
    return (*(as_entity(*each) for each in groups.items()), *alone), list(group_facts(groups))


def _vocabulary(facts: Sequence[Expression], relations: Relations) -> Vocabulary:
    vocabulary, used = vocabulary_for(facts), {fact[0] for fact in facts}
    further = [
        Predicate(each.name, "relation", 2, commutative=True)
        for each in relations.serving("facts")
        if each.entry.symmetric and each.figures == 2 and each.name in used
        if not vocabulary.role(each.name).commutative
    ]
    return vocabulary | Vocabulary.of(further) if further else vocabulary


@lru_cache(maxsize=256)  # Every point of a sweep encodes the same scenes.
def _of_objects(
    entities: tuple[Entity, ...], relations: Relations, every: bool, touching: float, grain: float
) -> tuple[Expression, ...]:
    return (
        *relation_facts(Scene("", entities, touching=touching, grain=grain), relations, every),
        *(("glyphOutline", each.name, f'"{each.figure.shape}"') for each in entities),
        *(("glyphNumber", each.name, str(each.number)) for each in entities),
    )


@lru_cache(maxsize=256)
def _of_edges(entities: tuple[Entity, ...], tolerances: Tolerances) -> tuple[Expression, ...]:
    return tuple(edge_facts(entities, tolerances))
