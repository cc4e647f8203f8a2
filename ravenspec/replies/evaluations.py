"""The settings of a run through Inspect, which its log keeps."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from ravenspec.files.models import ANY_CASE, Model, problem
from ravenspec.findings import did_you_mean
from ravenspec.findings.codes.files import MISSING_KEY
from ravenspec.items.variants import VARIANTS
from ravenspec.replies.questions import Labels

KEY = "ravenspec"
"""Where they stand in the log's metadata."""


def _listed(value: Any) -> list[str]:
    values = value if isinstance(value, list | tuple) else [value]
    return [str(each) for each in values if each not in (None, "", "none")]


def _variants(value: Any) -> list[str]:
    names = [name.strip().casefold().replace("colors", "colours") for name in _listed(value)]
    for name in set(names) - {*VARIANTS, "all"}:
        fix = did_you_mean(name, VARIANTS) or f"the variants are {', '.join(VARIANTS)}"
        raise problem(f"`{name}` is not a variant", fix=fix)
    return [name for name in VARIANTS if name in names or "all" in names]


_Texts = Annotated[list[str], BeforeValidator(_listed)]


class Evaluation(Model):
    """Which items a language model is asked, and how. The manual explains each setting."""

    format: Literal["evaluation/1"] = "evaluation/1"
    path: _Texts = []
    key: str | None = None
    select: dict[str, _Texts] = {}
    family: str | None = None
    count: int = Field(default=100, ge=1, le=100_000)
    seed: int = Field(default=0, ge=0)
    medium: Annotated[Literal["picture", "text"], ANY_CASE] | None = None
    free: bool = False
    labels: Annotated[Labels, ANY_CASE] = "letters"
    template: str | None = None
    examples: Annotated[int, Field(ge=0, le=100)] | str = 0
    reasoning: bool = False
    repeats: int = Field(default=1, ge=1, le=100)
    variants: Annotated[list[str], BeforeValidator(_variants)] = []
    beside: _Texts = []
    norms: str | None = None
    norms_column: str | None = None

    @model_validator(mode="after")
    def _has_items(self) -> Self:
        if bool(self.path) == bool(self.family):
            fix = "pass -T path=FOLDER, or -T family=NAME for fresh items"
            raise problem("the task needs either `path` or `family`", code=MISSING_KEY, fix=fix)
        return self
