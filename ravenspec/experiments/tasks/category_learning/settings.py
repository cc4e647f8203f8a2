"""The trials of a category-learning experiment, as a spec gives them."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import Discriminator, Field, Tag, model_validator

from ravenspec.analogy.parameters import SageParameters, Share
from ravenspec.experiments.tasks._cases import CasePaths, CaseSettings
from ravenspec.files.models import ANY_CASE, Model, problem
from ravenspec.files.source import plain_key
from ravenspec.findings.codes.files import MISSING_KEY


class Learning(Model):
    """Examples of one category are shown, one after another."""

    learn: str
    """The pool that takes them in. It is made when it is first named, and carries over."""
    examples: CasePaths
    """Names among `cases`, or files and folders."""
    compare: bool = False
    """Whether the learner is invited to compare them, so that `comparison_threshold` applies."""


class ScoredTrial(Model):
    group: str = "all"
    """The group of test trials that it is summarised in."""
    answer: str | None = None
    """The response that counts towards accuracy."""


class Choosing(ScoredTrial):
    """Which of these is one? The choice that is most like what the pool holds is taken."""

    choose: str
    """The pool."""
    choices: CasePaths
    """Two or more: names among `cases`, or files and folders."""


class Classifying(ScoredTrial):
    """What is this? The pool that holds what is most like the case is taken."""

    classify: CasePaths
    """Names among `cases`, or files and folders. Each case is a trial."""
    pools: list[str] | None = Field(default=None, min_length=2)
    """Those to choose among. The default is all that have been named so far."""


def _verb(raw: Any) -> str | None:
    keys = raw if isinstance(raw, dict) else getattr(type(raw), "model_fields", ())
    return next((v for v in ("learn", "choose", "classify") if v in map(plain_key, keys)), None)


def _by_verb(verbs: str) -> Discriminator:
    message = f"a trial here is a mapping with the key {verbs}"
    return Discriminator(_verb, custom_error_type="trial", custom_error_message=message)


_Questions = Annotated[Choosing, Tag("choose")] | Annotated[Classifying, Tag("classify")]
TestTrial = Annotated[_Questions, _by_verb("`choose` or `classify`")]
CategoryTrial = Annotated[
    Annotated[Learning, Tag("learn")] | _Questions, _by_verb("`learn`, `choose` or `classify`")
]


class CategoryLearningSettings(CaseSettings, SageParameters):
    """SAGE learns categories from a sequence of trials, and is tested on them."""

    cases: CasePaths | None = None
    """Files and folders whose cases the trials then give by name."""
    trials: list[CategoryTrial] = []
    """What every learner goes through first, in order."""
    conditions: dict[str, list[CategoryTrial]] = {}
    """For each condition, the further trials of a learner of its own."""
    test: list[TestTrial] = []
    """What every learner is asked at the end."""
    order: Annotated[Literal["given", "shuffled"], ANY_CASE] = "given"
    """`shuffled` mixes the examples between one question and the next, by the spec's `seeds`."""
    comparison_threshold: Share = 0.1
    """The assimilation threshold where the learner is invited to compare."""

    @model_validator(mode="after")
    def _has_trials(self) -> Self:
        if not self.trials and not self.conditions:
            raise problem("`trials` or `conditions` is missing", code=MISSING_KEY)
        return self

    def given_for_sme(self) -> Iterable[str]:
        return ["retrieval.match"] if "match" in self.retrieval.model_fields_set else []

    def sequences(self) -> dict[str, list[CategoryTrial]]:
        conditions = self.conditions or {"all": []}
        return {name: [*self.trials, *own, *self.test] for name, own in conditions.items()}
