"""What the tasks on pictures share."""

from typing import Annotated

import shapely
from pydantic import Discriminator, Field, Tag

from ravenspec.encoding.filters import Filters, load_filters
from ravenspec.encoding.scene import Scene
from ravenspec.encoding.settings import Encoding
from ravenspec.files.models import Model
from ravenspec.specs.task import Context, digest

_Filters = Annotated[
    Annotated[Filters, Tag("given")] | Annotated[str, Tag("path")],
    Discriminator(lambda raw: "path" if isinstance(raw, str) else "given"),
]


class PictureSettings(Model):
    encoding: Encoding = Field(default_factory=Encoding)
    """The level at which pictures become facts, and the tolerances."""
    filters: _Filters = Field(default_factory=Filters)
    """Changes to the filters of every scene, or a `scene-filters` file that holds them."""

    def read_filters(self, context: Context) -> Filters:
        given = self.filters
        return load_filters(context.path(given)) if isinstance(given, str) else given


def scene_digest(scene: Scene) -> str:
    """Of what it shows, coarsely enough that no machine's rounding changes it."""
    glyphs = (
        (
            *(g.kind, g.attributes, round(g.shade, 3), g.colour, g.ink),
            [(shapely.get_coordinates(line).round(4) + 0.0).tolist() for line in g.lines],
        )
        for g in scene.glyphs
    )
    return digest(*map(repr, glyphs), repr(scene.groups), scene.filters.model_dump_json())
