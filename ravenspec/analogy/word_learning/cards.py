"""Cards, and the stimulus sets that they make up."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from ravenspec.analogy.encoding.filters import Filters
from ravenspec.analogy.encoding.scene import Scene, scene_svg
from ravenspec.analogy.encoding.settings import Encoding
from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.declarations import is_declaration
from ravenspec.analogy.logic.terms import Term, is_entity, name_key, split
from ravenspec.analogy.visual.cases import encode, things_of


@dataclass(frozen=True, slots=True)
class Card:
    case: Case
    kinds: Mapping[Term, str]
    """The kind of each entity that has one."""
    scene: Scene | None = None

    @classmethod
    def of_scene(
        cls, scene: Scene, filters: Filters | None = None, encoding: Encoding | None = None
    ) -> "Card":
        case = encode(scene, filters, (encoding or Encoding()).at(None, "cogsketch"))
        kinds: dict[Term, str] = {g.name: name_key(g.kind) for g in scene.entities}
        if encoding and encoding.level == "groups":
            things, _ = things_of(scene, "groups", encoding.tolerances)
            kinds = {g.name: kinds.get(g.name) or name_key("+".join(g.attributes)) for g in things}
        return cls(case, kinds, scene)

    @classmethod
    def of_case(cls, case: Case) -> "Card":
        """Entities are of one kind where they have just the same attributes."""
        attributes: dict[Term, set[str]] = defaultdict(set)
        for predicate, arguments in (split(f) for f in case.facts if not is_declaration(f)):
            if len(arguments) == 1 and is_entity(arguments[0], case.vocabulary.atomic):
                attributes[arguments[0]].add(name_key(predicate))
        return cls(case, {entity: "+".join(sorted(its)) for entity, its in attributes.items()})


@dataclass(frozen=True, slots=True)
class StimulusSet:
    """The examples of a new word, and two cards that it might extend to."""

    word: str
    standards: tuple[Card, ...]
    relational_match: Card
    object_match: Card

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*self.standards, self.relational_match, self.object_match)

    @property
    def scenes(self) -> tuple[Scene, ...]:
        """The cards that can be drawn, in order."""
        return tuple(card.scene for card in self.cards if card.scene)

    def with_cards(self, change: Callable[[Card], Card]) -> "StimulusSet":
        *standards, relational, by_object = map(change, self.cards)
        return replace(
            self, standards=tuple(standards), relational_match=relational, object_match=by_object
        )

    def _repr_svg_(self) -> str | None:
        return scene_svg(*self.scenes) if self.scenes else None
