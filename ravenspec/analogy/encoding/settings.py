"""How a picture is encoded, as a spec or a caller says it."""

from typing import Annotated, Literal

from pydantic import Field

from ravenspec.files.documents import DOCUMENT_SUFFIXES
from ravenspec.files.models import ANY_CASE, Model

Level = Literal["groups", "objects", "edges"]

DRAWING_SUFFIXES = (".svg", ".png")
SCENE_SUFFIXES = (*DOCUMENT_SUFFIXES, *DRAWING_SUFFIXES)


class Tolerances(Model):
    """How nearly a property must hold to be encoded."""

    angle: float = Field(default=2, ge=0, le=45)
    """The degrees by which parallels, perpendiculars and equal angles may be out."""
    length: float = Field(default=0.02, ge=0, le=1)
    """The share of the longer by which two equal edges may differ."""
    corner: float = Field(default=7, ge=5.5, le=90)
    """The least change of direction, in degrees, that makes a corner."""
    straightness: float = Field(default=0.03, ge=0, le=0.5)
    """How far a straight edge may bow, as a share of its length."""
    junction: float = Field(default=0.01, gt=0, le=0.2)
    """How far apart lines may be and still meet, as a share of the drawing's extent."""
    proximity: float = Field(default=1, ge=0, le=100)
    """The widest gap between like objects of one group, as a share of their size."""
    few_edges: int = Field(default=16, ge=0, le=100)
    """Up to this many edges, all those of an object are compared; beyond it, only neighbours."""


class Encoding(Model):
    """The level of detail at which scenes and drawings become facts."""

    level: Annotated[Level, ANY_CASE] | None = None
    """`groups`, `objects` or `edges`. The default is `edges` for an SVG or a silhouette that holds
    one object, and `objects` for any other picture."""
    tolerances: Tolerances = Field(default_factory=Tolerances)
    """Any tolerances that differ from the defaults."""
    relations: str | None = None
    """`cogsketch`, `standard`, or the path of a catalogue of relations. The default is `standard`
    for a drawing of several objects, and `cogsketch` for any other picture."""

    def at(self, level: Level | None, relations: str | None = None) -> "Encoding":
        """With these where it leaves them open."""
        chosen = {"level": self.level or level, "relations": self.relations or relations}
        return self.model_copy(update=chosen)
