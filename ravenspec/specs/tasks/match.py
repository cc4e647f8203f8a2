"""The task `match`: one comparison of two cases."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import Any, Self

from pydantic import Field, model_validator

from ravenspec.analogy.parameters import MatchParameters
from ravenspec.analogy.sme import match
from ravenspec.files.models import problem
from ravenspec.findings import Finding
from ravenspec.logic.cases import Case
from ravenspec.logic.reading import load_vocabulary, split_case_path
from ravenspec.logic.syntax import parse_term
from ravenspec.logic.terms import Term, format_term, is_entity, replace_entities
from ravenspec.logic.vocabulary import Vocabulary
from ravenspec.models.matchers import CheckedMatcher
from ravenspec.models.protocols import Analogy
from ravenspec.models.registry import Plugin
from ravenspec.specs.tables import Layout, same
from ravenspec.specs.task import Context, Exhibit, Invariance, Outcome, Task, digest

SME = "sme"


class MatchSettings(MatchParameters):
    """Two cases are compared, by SME or by your own matcher."""

    base: str
    """A file of facts, or a scene; `FILE#NAME` picks one of several cases in it."""
    target: str
    """The same, for the target."""
    vocabulary: str | None = None
    """A file that declares predicates."""
    exact: bool = False
    """Prove the best mapping, in place of merging greedily."""
    matcher: str = SME
    """`sme`, or the name of your own matcher."""
    options: dict[str, Any] = Field(default_factory=dict)
    """Keyword arguments for your own matcher."""

    @model_validator(mode="after")
    def _suit_the_matcher(self) -> Self:
        of_sme = [*MatchParameters.model_fields, "exact"]
        for name in ["options"] if self.matcher.casefold() == SME else of_sme:
            if name in self.model_fields_set:
                raise problem(f"`{name}` has no effect on the matcher `{self.matcher}`", name)
        return self


def run(settings: MatchSettings, context: Context) -> Outcome:
    base, target, vocabulary = _read(settings, context)
    stimuli = {"base": _digest(base), "target": _digest(target)}
    if vocabulary:
        roles = (vocabulary.role(name) for name in sorted(vocabulary.predicates))
        declared = [(each.key, each.kind, each.commutative, each.ubiquitous) for each in roles]
        stimuli["vocabulary"] = digest(repr((declared, vocabulary.links)))
    base, target, parameters = _changed(base, target, settings, context)
    title = f"{base.name} and {target.name}"
    if plugin := _plugin(settings, context):
        matcher = CheckedMatcher(plugin.name, plugin.make(settings.options, context.seed))
        analogies = matcher.match(base, target, vocabulary)
        tables = _tables(analogies, {})
        weights = {plugin.name: str(own)} if (own := matcher.attribute("digest")) else {}
        return Outcome(tables, stimuli, weights, warnings=base.warnings + target.warnings)
    found = match(base, target, vocabulary, settings.exact, parameters)
    analogies = [
        Analogy(
            each.score,
            dict(each.entities.items()),
            [inference.term for inference in each.inferences],
        )
        for each in found.mappings
    ]
    summary = {
        "normalised_score": found.normalised_score,
        "base_self_score": found.base_self_score,
        "target_self_score": found.target_self_score,
        "proven": found.proof and found.proof.finished,
    }
    exhibits = [Exhibit(title, found)] if context.exhibits else []
    return Outcome(_tables(analogies, summary), stimuli, {}, exhibits, found.warnings)


def audit(settings: MatchSettings, context: Context) -> Iterable[Finding]:
    base, target, _ = _read(settings, context)
    _plugin(settings, context)
    return base.warnings + target.warnings


def _plugin(settings: MatchSettings, context: Context) -> Plugin | None:
    with context.about(settings.matcher):
        return context.registry.find(settings.matcher, ["matcher"], [SME])


def _read(settings: MatchSettings, context: Context) -> tuple[Case, Case, Vocabulary]:
    base, target = (_case(written, context) for written in (settings.base, settings.target))
    named = load_vocabulary(context.path(settings.vocabulary)) if settings.vocabulary else None
    return base, target, base.vocabulary | target.vocabulary | named


def _case(written: str, context: Context) -> Case:
    from ravenspec.analogy.scenes.encoding import load_case_or_scene

    _, name = split_case_path(context.spec.parent / written)
    part = "" if name is None else f"#{name}"
    return load_case_or_scene(f"{context.path(written.removesuffix(part))}{part}")


def _digest(case: Case) -> str:
    facts = (f"{format_term(fact)} {case.probabilities.get(fact, 1)}" for fact in case.facts)
    return digest(*sorted(facts))


def _tables(analogies: list[Analogy], summary: dict[str, Any]) -> dict[str, list[dict[str, Any]]]:
    best = analogies[0].score if analogies else 0.0
    rows = [
        {
            "rank": 1
            + sum(o.score > each.score and not same(o.score, each.score) for o in analogies),
            "score": each.score,
            "entities": sorted(
                " -> ".join(map(format_term, pair)) for pair in each.entities.items()
            ),
            "inferences": sorted(map(format_term, each.inferences)),
        }
        for each in analogies
    ]
    # Tied mappings share a rank, and stand in an order that no matcher's whim can change.
    rows.sort(key=lambda row: (row["rank"], row["entities"], row["inferences"]))
    return {
        "summary": [{"score": best, **summary}],
        "mappings": [{"mapping": number, **row} for number, row in enumerate(rows, 1)],
    }


def _changed(
    base: Case, target: Case, parameters: MatchParameters, context: Context
) -> tuple[Case, Case, MatchParameters]:
    random = Random(context.trial)
    if context.invariance == "fact-order":
        base, target = (
            replace(case, facts=tuple(random.sample(case.facts, len(case.facts))))
            for case in (base, target)
        )
    elif context.invariance == "entity-names":
        names = _new_names(base, "b", random), _new_names(target, "t", random)
        filters = {
            kind: [list(map(_renamed, pair, names)) for pair in getattr(parameters, kind)]
            for kind in ("required", "excluded")
        }
        return (
            base.renamed(names[0]),
            target.renamed(names[1]),
            parameters.model_copy(update=filters),
        )
    return base, target, parameters


def _new_names(case: Case, prefix: str, random: Random) -> dict[Term, Term]:
    entities = random.sample(case.entities, len(case.entities))
    return {entity: f"{prefix}{number}" for number, entity in enumerate(entities)}


def _renamed(written: str, names: dict[Term, Term]) -> str:
    term = parse_term(written)
    if isinstance(term, str) or is_entity(term):
        return format_term(names.get(term) or names.get(written.lower(), term))
    return format_term(replace_entities(term, lambda entity: names.get(entity, entity)))


_SUMMARY = ("score", "normalised_score", "base_self_score", "target_self_score", "proven")
TASK = Task(
    MatchSettings,
    {
        "summary": Layout((), _SUMMARY),
        "mappings": Layout(("mapping",), ("rank", "score", "entities", "inferences")),
    },
    run,
    audit,
    {name: Invariance(("summary",), trials=5) for name in ("entity-names", "fact-order")},
)
