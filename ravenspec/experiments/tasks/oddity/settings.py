"""The settings of the task `oddity`."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ravenspec.analogy.parameters import Pair
from ravenspec.analogy.visual.oddity import MAX_PICTURES, MIN_PICTURES
from ravenspec.analogy.visual.parameters import OddityParameters
from ravenspec.experiments.tasks._pictures import MapperSettings
from ravenspec.files.models import ANY_CASE, Model, problem

ParameterName = Literal["shape_weight", "fact_weight", "lapse"]

LISTED = "trials"
"""What the summary calls the trials that a spec lists one by one."""


class TrialEntry(Model):
    """Pictures that are shown together."""

    name: str
    """Its name in results."""
    pictures: list[str] = Field(min_length=1, max_length=MAX_PICTURES)
    """Scenes, SVG drawings or PNG silhouettes, or folders of them."""
    answer: int | None = Field(default=None, ge=1)
    """The number of the odd picture, from 1."""


class OddityDesign(Model):
    """Trials of one intruder among copies of a reference shape, each turned and scaled."""

    name: str
    """Its name in results."""
    shapes: str
    """A folder of pictures that are named by their files, or a table of polygons with the columns
    `shape`, optionally `deviant`, and `x1`, `y1`, `x2` and so on."""
    conditions: str
    """A table with the columns `reference` (or `shape`) and, optionally, `intruder`. Where there is
    no intruder, each of the shape's deviants is one in turn."""
    errors: str | None = None
    """The column of that table which holds the observed error rates."""
    pictures: int = Field(default=6, ge=MIN_PICTURES, le=MAX_PICTURES)
    """How many are shown, with the intruder."""
    turn: float = Field(default=25, ge=0, le=180)
    """The most degrees by which a picture is turned, either way."""
    scale: float = Field(default=0.125, ge=0, le=0.9)
    """The largest share by which it is enlarged or shrunk."""
    aside: list[Pair] = Field(default_factory=list)
    """Pairs of shapes, in either order, that are kept out of the fit and reported apart."""


class OdditySettings(OddityParameters, MapperSettings):
    """A model of people picks the odd one among pictures."""

    trials: list[TrialEntry] = Field(default_factory=list)
    """Trials, one by one."""
    designs: list[OddityDesign] = Field(default_factory=list)
    """Trials that are made from tables."""
    cues: Annotated[Literal["both", "shape", "facts"], ANY_CASE] = "both"
    """What the model goes by: the graded likeness of `shape`, exact `facts`, or `both`."""
    fit: list[ParameterName] = Field(default_factory=list)
    """The parameters to fit to the designs' observed errors, starting from their values here."""

    @model_validator(mode="after")
    def _has_trials(self) -> Self:
        if not self.trials and not self.designs:
            raise problem("give `trials` or `designs`")
        if self.fit and not any(design.errors for design in self.designs):
            raise problem("no design has `errors` to fit to", "fit")
        for key, names in (
            ("trials", [each.name for each in self.trials]),
            ("designs", [LISTED, *(each.name for each in self.designs)]),
        ):
            if repeated := [name for name in names if names.count(name) > 1]:
                raise problem(f"the name `{repeated[0]}` is already in use", key)
        return self

    @property
    def parameters(self) -> OddityParameters:
        values = {name: getattr(self, name) for name in OddityParameters.model_fields}
        return OddityParameters(**values | dict.fromkeys(self.unused, 0))

    @property
    def unused(self) -> list[str]:
        return {"both": [], "shape": ["fact_weight"], "facts": ["shape_weight"]}[self.cues]
