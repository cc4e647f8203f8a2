"""The settings of the models of oddity and geometric analogy."""

from pydantic import Field

from ravenspec.analogy.parameters import Share
from ravenspec.files.models import Model


class OddityParameters(Model):
    """How differences become choices. The defaults are fitted to adults' errors."""

    shape_weight: float = Field(default=16.2, ge=0, le=1000)
    """The evidence in a misfit of 1 between a picture's shapes and those of the others."""
    fact_weight: float = Field(default=1.15, ge=0, le=1000)
    """The evidence in one fact that tells a picture from the others."""
    lapse: Share = 0.016
    """The share of trials on which the choice is a guess."""


class AnalogyParameters(Model):
    """How far the model of geometric analogy looks beyond its first reading of A and B."""

    sufficient: Share = 0.8
    """The score at which an option is accepted, and no other reading of A and B is tried."""
    readings: int = Field(default=4, ge=1, le=20)
    """The most ways in which one pair of pictures is read."""
