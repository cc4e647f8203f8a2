"""A user's own matcher in a spec."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any, Self

from pydantic import Field, model_validator

from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.terms import format_term
from ravenspec.analogy.logic.vocabulary import Vocabulary
from ravenspec.analogy.retrieval import Judge
from ravenspec.analogy.sme.scores import tidy
from ravenspec.experiments.specs.task import Context
from ravenspec.files.models import Model, problem
from ravenspec.models.plugins.matchers import CheckedMatcher
from ravenspec.models.plugins.registry import Plugin

SME = "sme"


class MatcherSettings(Model):
    matcher: str = SME
    """`sme`, or the name of your own matcher."""
    options: dict[str, Any] = Field(default_factory=dict)
    """Keyword arguments for your own matcher."""

    @model_validator(mode="after")
    def _suit_the_matcher(self) -> Self:
        of_others = self.model_fields_set & {"options"}
        for name in of_others if self.matcher.casefold() == SME else self.given_for_sme():
            raise problem(
                f"`{name}` has no effect on the matcher `{self.matcher}`", *name.split(".")
            )
        return self

    def given_for_sme(self) -> Iterable[str]:
        """The settings that were given, and that only SME heeds."""
        return self.model_fields_set & {"match"}

    def plugin(self, context: Context) -> Plugin | None:
        with context.about(self.matcher):
            return context.registry.find(self.matcher, ["matcher"], [SME])

    def own_matcher(self, context: Context) -> tuple[CheckedMatcher | None, dict[str, str]]:
        """None for SME. With it comes the hash of its weights, if it has any."""
        plugin = self.plugin(context)
        if plugin is None:
            return None, {}
        matcher = CheckedMatcher(plugin.name, plugin.make(self.options, context.seed))
        return matcher, {plugin.name: str(own)} if (own := matcher.attribute("digest")) else {}


def with_matcher(*models: str) -> Callable[[MatcherSettings], dict[str, str]]:
    """The `models` of a task that runs these built-in ones on top of a matcher."""
    return lambda settings: {name: name for name in (*models, settings.matcher)}


def as_judge(matcher: CheckedMatcher | None) -> Judge | None:
    """For FAC and SAGE. A score is divided by the larger of the matcher's two self-scores."""
    if matcher is None:
        return None

    @cache
    def self_score(case: Case, vocabulary: Vocabulary) -> float:
        return max((each.score for each in matcher.match(case, case, vocabulary)), default=0.0)

    def judge(
        base: Case, target: Case, vocabulary: Vocabulary
    ) -> tuple[float, dict[str, str]] | None:
        base, target = base.under(vocabulary), target.under(vocabulary)
        for best in matcher.match(base, target, vocabulary)[:1]:
            most = max(map(partial(self_score, vocabulary=vocabulary), (base, target)))
            if best.score < 0 or most <= 0:
                raise matcher.fault("must score a case above 0 with itself, and no pair below 0")
            entities = {
                format_term(one): format_term(other) for one, other in best.entities.items()
            }
            if len(set(entities.values())) < len(entities):
                raise matcher.fault("mapped two entities of the base to one of the target")
            return tidy(best.score / most), entities
        return None

    return judge
