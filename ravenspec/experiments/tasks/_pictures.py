"""What the tasks on pictures share."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import shapely
from pydantic import Discriminator, Field, Tag

from ravenspec.analogy.encoding.filters import Filters, load_filters
from ravenspec.analogy.encoding.loading import stimuli_in
from ravenspec.analogy.encoding.scene import Scene, scene_svg
from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.parameters import MatchParameters
from ravenspec.analogy.visual.mappers import Mapper, sme_mapper
from ravenspec.experiments.specs.task import Context, digest
from ravenspec.experiments.tasks._encoding import EncodingSettings
from ravenspec.experiments.tasks._matchers import MatcherSettings
from ravenspec.files.documents import DOCUMENT_SUFFIXES
from ravenspec.findings.codes.specs import NOTHING_TO_CHECK
from ravenspec.models.plugins.protocols import Analogy

_Filters = Annotated[
    Annotated[Filters, Tag("given")] | Annotated[str, Tag("path")],
    Discriminator(lambda raw: "path" if isinstance(raw, str) else "given"),
]


class PictureSettings(EncodingSettings):
    filters: _Filters = Field(default_factory=Filters)
    """Changes to the filters of every scene, or a `scene-filters` file that holds them."""

    def read_filters(self, context: Context) -> Filters:
        given = self.filters
        return load_filters(context.path(given)) if isinstance(given, str) else given


class MapperSettings(PictureSettings, MatcherSettings):
    match: MatchParameters = MatchParameters()
    """The settings of SME."""

    def mapper(self, context: Context) -> tuple[Mapper, dict[str, str]]:
        """With the hash of its weights, if it has any."""
        matcher, weights = self.own_matcher(context)
        if matcher is None:
            return sme_mapper(self.match), weights

        def mapper(base: Case, target: Case) -> list[Analogy]:
            found = matcher.match(base, target, base.vocabulary | target.vocabulary)
            if any(len({*each.entities.values()}) < len(each.entities) for each in found):
                raise matcher.fault("mapped two entities of the base to one of the target")
            return found

        return mapper, weights


@dataclass(frozen=True, slots=True)
class Cards:
    """Pictures in a row, for a report to draw."""

    scenes: Sequence[Scene]

    def _repr_svg_(self) -> str:
        return scene_svg(*self.scenes)


def documents_at(written: Sequence[str], context: Context, kind: str) -> Iterator[Path]:
    """A folder gives every document in it that is not named as a scene."""
    for each in written:
        path = context.path(each)
        if not path.is_dir():
            yield path
            continue
        documents = sorted(stimuli_in(path, DOCUMENT_SUFFIXES))
        if not (paths := [one for one in documents if not one.stem.lower().endswith(".scene")]):
            with context.about(each):
                raise NOTHING_TO_CHECK.error(f"`{each}` holds no {kind}")
        yield from paths


def scene_digest(scene: Scene) -> str:
    """Of what it shows, coarsely enough that no machine's rounding changes it."""
    entities = (
        (
            *(g.kind, g.attributes, g.figure.fill, g.figure.ink, g.figure.texture),
            [(shapely.get_coordinates(line).round(4) + 0.0).tolist() for line in g.lines],
        )
        for g in scene.entities
    )
    return digest(*map(repr, entities), repr(scene.groups), scene.filters.model_dump_json())
