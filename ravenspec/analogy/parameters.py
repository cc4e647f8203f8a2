"""The settings of SME, MAC/FAC and SAGE, as a spec file or a caller gives them."""

from typing import Annotated, Literal

from pydantic import Field

from ravenspec.files.models import ANY_CASE, Model

Normalisation = Literal["max", "mean", "base", "target"]
Share = Annotated[float, Field(ge=0, le=1)]
Start = Annotated[float, Field(ge=1e-9, le=1000)]
# Not strict, so that a caller's tuples do as well as a document's lists.
Pair = Annotated[list[str], Field(min_length=2, max_length=2, strict=False)]

MAX_HYPOTHESES = 250_000


class MatchParameters(Model):
    """The settings of SME. The scoring constants default to SME v4's."""

    trickle_down: float = Field(default=8.0, ge=0, le=100)
    """How many times its parents' scores a match hypothesis adds to its own."""
    same_predicate: Start = 0.0005
    """The starting score of two expressions with one predicate."""
    different_predicate: Start = 0.0002
    """The starting score of two different functions."""
    normalisation: Annotated[Normalisation, ANY_CASE] = "max"
    """The self-score that divides a score: the larger, the mean, the base's or the target's."""
    max_mappings: int = Field(default=3, ge=1, le=100)
    """The most mappings to keep."""
    cutoff: Share = 0.8
    """The least share of the best score that a kept mapping has."""
    required: list[Pair] = Field(default=[], strict=False)
    """Pairs of a base and a target entity that every mapping holds."""
    excluded: list[Pair] = Field(default=[], strict=False)
    """Pairs of a base and a target entity, or expression, that no mapping holds."""
    identical_functions: bool = False
    """Pair a function only with itself."""
    same_category: list[str] = Field(default=[], strict=False)
    """Collections whose members pair only with one another."""
    minimal_ascension: bool = False
    """Also pair arguments whose predicates have a near ancestor, by `genls` or `genlPreds`."""
    ascension_depth: int = Field(default=1, ge=1, le=10)
    """The most links from either predicate up to that ancestor."""
    ascension_decay: float = Field(default=0.8, gt=0, le=1)
    """Multiplies such a pair's score, and what trickles down to it, for each link it ascends."""
    probability_weighting: bool = False
    """Multiply each starting score by 1 - |p - q|, for expressions of probabilities p and q."""
    probability_as_utility: bool = False
    """Multiply it by the square of their mean instead, so that improbable facts count little."""
    time_limit: float = Field(default=60.0, gt=0)
    """The seconds that an exact match may spend on its proof."""
    max_hypotheses: int = Field(default=MAX_HYPOTHESES, ge=1, le=MAX_HYPOTHESES)
    """The most match hypotheses to consider; a larger comparison is refused."""

    def __hash__(self) -> int:
        return hash(self.trickle_down)

    @property
    def uses_probabilities(self) -> bool:
        return self.probability_weighting or self.probability_as_utility

    def probability_factor(self, p: float, q: float) -> float:
        """What SME v4 multiplies a starting score by."""
        return ((p + q) / 2) ** 2 if self.probability_as_utility else 1 - abs(p - q)


class RetrievalParameters(Model):
    """The settings of MAC/FAC. Each stage passes on its best case and those close to it."""

    mac_within: Share = 0.1
    """How far below the best dot product, as a share of it, a case still passes MAC."""
    mac_most: int = Field(default=3, ge=1)
    """The most cases that pass MAC. Cases tied with the last pass too, up to 20 in all."""
    fac_within: Share = 0.1
    """How far below the best normalised score, as a share of it, a case still passes FAC."""
    fac_most: int = Field(default=3, ge=1)
    """The most cases that pass FAC."""
    match: MatchParameters = MatchParameters()
    """The settings of the matches that FAC runs."""


class SageParameters(Model):
    """The settings of SAGE. The defaults are those of Kandaswamy and Forbus."""

    assimilation_threshold: Share = 0.8
    """The least normalised score at which an example is merged with what it retrieves."""
    probability_cutoff: Share = 0.2
    """A fact whose probability falls below this leaves its generalisation."""
    retrieval: RetrievalParameters = RetrievalParameters()
    """How the pool is searched and matched."""


class ClassifyParameters(Model):
    """When a pool turns a case down."""

    near_misses: bool = True
    """Hold a case to the criteria that set a pool apart from its near misses."""
    near_miss_threshold: Share = 0.4
    """The least normalised score at which a member of another pool is a near miss."""
    least_score: Share = 0.0
    """The least normalised score at which a pool accepts a case."""
