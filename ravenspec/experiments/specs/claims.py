"""Claims: what a person expects of a result, on the word of a source."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from ravenspec.experiments.specs.conditions import ExpectedCell, Selection
from ravenspec.experiments.specs.experiment import Experiment, require
from ravenspec.experiments.specs.tables import SEED, TableShape
from ravenspec.files.models import ANY_CASE, Document, problem
from ravenspec.files.source import Step
from ravenspec.findings.codes import files as codes

_Words = Annotated[str, Field(pattern=r"\S")]


class Claim(Selection):
    """One statement about some rows of a result."""

    claim: _Words
    """The statement, in words."""
    cite: _Words
    """Where it comes from: a paper and its section, outside data, or the arithmetic."""
    expect: dict[str, ExpectedCell] = Field(default_factory=dict)
    """By column: a value, or a condition."""
    rows: Annotated[Literal["all", "any"], ANY_CASE] = "all"
    """Whether all of the selected rows must meet `expect`, or any one, as among tied mappings."""
    count: Annotated[int, Field(ge=1)] | None = None
    """How many rows `where` must select."""
    over_seeds: Annotated[Literal["mean", "sd", "each"], ANY_CASE] = "mean"
    """Where the spec has seeds, whether a number stands for its mean over them, its standard
    deviation, or each draw."""

    @model_validator(mode="after")
    def _can_fail(self) -> Self:
        if not self.expect and self.count is None:
            raise problem("a claim needs `expect` or `count`", code=codes.MISSING_KEY)
        return self

    def keys_in(self, keys: tuple[str, ...]) -> tuple[str, ...]:
        """The keys of a table that are left once the claim has summarised its seeds."""
        return tuple(key for key in keys if key != SEED or self.over_seeds == "each")

    def names(self, shape: TableShape) -> Iterator[tuple[tuple[Step, ...], str, tuple[str, ...]]]:
        """Each column that it names: where, which, and those that could stand there."""
        keys = self.keys_in(shape.keys)
        columns = keys + shape.measures
        yield from ((("where", column), column, columns) for column in self.where)
        for column, condition in self.expect.items():
            yield ("expect", column), column, columns
            for reference in condition.references():
                yield ("expect", column), reference.field or column, columns
                yield from ((("expect", column), key, keys) for key in reference.where)


class Claims(Document):
    """The claims on one spec. Their file is NAME.claims.yaml, and no command rewrites it."""

    examples: ClassVar[list[dict[str, Any]]] = [
        {
            "format": "claims/1",
            "claims": [
                {
                    "claim": "True labels do better than guessing.",
                    "cite": "Arithmetic: a guess among 8 options is right one time in 8.",
                    "table": "summary",
                    "where": {"model": "labels"},
                    "expect": {"chance": 0.125, "expected_accuracy": {"above": 0.125}},
                }
            ],
        }
    ]

    format: Literal["claims/1"]
    """The kind of document, and the version of its format."""
    claims: list[Claim] = Field(min_length=1)
    """Every one must hold."""


def require_fit(claim: Claim, experiment: Experiment) -> None:
    """Raises a `problem` where the claim names what the spec's tables will not have."""
    shape = experiment.shape(claim.table)
    if claim.over_seeds == "sd" and (experiment.seeds or 1) < 2:
        raise problem("a standard deviation needs a spec with 2 `seeds` or more", "over_seeds")
    for at, name, known in claim.names(shape):
        if name == SEED and SEED in shape.keys and name not in known:
            raise problem("the seeds are averaged", *at, fix="add `over_seeds: each`")
        require(name, known, "column", *at)
