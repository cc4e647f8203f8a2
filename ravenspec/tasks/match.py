"""The task `match`: one comparison of two cases."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import partial
from operator import itemgetter
from random import Random
from typing import Any, Self

from pydantic import Field, model_validator

from ravenspec.analogy.parameters import MatchParameters
from ravenspec.analogy.sme.matching import match
from ravenspec.files.models import problem
from ravenspec.findings import Finding
from ravenspec.logic.cases import Case
from ravenspec.logic.reading import load_vocabulary, split_case_path
from ravenspec.logic.syntax import parse_term
from ravenspec.logic.terms import Term, format_term, is_entity, replace_entities, split, subterms
from ravenspec.logic.vocabulary import Vocabulary
from ravenspec.models.plugins.matchers import CheckedMatcher
from ravenspec.models.plugins.protocols import Analogy
from ravenspec.models.plugins.registry import Plugin
from ravenspec.specs.tables import Layout, same
from ravenspec.specs.task import Context, Exhibit, Invariance, Outcome, Task
from ravenspec.tasks._cases import case_digest, new_names, shuffled, vocabulary_digest

SME = "sme"

Roles = dict[str, str]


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
    stimuli = {"base": case_digest(base), "target": case_digest(target)}
    if vocabulary:
        stimuli["vocabulary"] = vocabulary_digest(vocabulary)
    base, target, parameters = _changed(base, target, settings, context)
    roles = _roles(base, vocabulary), _roles(target, vocabulary)
    if plugin := _plugin(settings, context):
        matcher = CheckedMatcher(plugin.name, plugin.make(settings.options, context.seed))
        tables = _tables(matcher.match(base, target, vocabulary), roles, {})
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
    exhibits = [Exhibit(f"{base.name} and {target.name}", found)] if context.exhibits else []
    return Outcome(_tables(analogies, roles, summary), stimuli, {}, exhibits, found.warnings)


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
    vocabulary = base.vocabulary | target.vocabulary | named
    return base.under(vocabulary), target.under(vocabulary), vocabulary


def _case(written: str, context: Context) -> Case:
    from ravenspec.analogy.visual.cases import load_case_or_scene

    _, name = split_case_path(context.spec.parent / written)
    part = "" if name is None else f"#{name}"
    return load_case_or_scene(f"{context.path(written.removesuffix(part))}{part}")


def _roles(case: Case, vocabulary: Vocabulary) -> Roles:
    """Each entity without its name: the argument places that it fills, as in `above:1 dog:1`."""
    places = defaultdict(list)
    facts, atomic = vocabulary.statements(case.facts), vocabulary.atomic
    for term in {term for fact in facts for term in subterms(fact, atomic)}:
        if isinstance(term, tuple) and not is_entity(term, atomic):
            name, arguments = split(term)
            role = vocabulary.role(name)
            for place, argument in enumerate(arguments, 1):
                places[argument].append(role.key if role.commutative else f"{role.key}:{place}")
    return {format_term(entity): " ".join(sorted(places[entity])) for entity in case.entities}


def _tables(
    analogies: list[Analogy], roles: tuple[Roles, Roles], summary: dict[str, Any]
) -> dict[str, list[dict[str, Any]]]:
    rows: list[dict[str, Any]] = []
    paired: Counter[tuple[str, str]] = Counter()
    for each in analogies:
        rank = 1 + sum(o.score > each.score and not same(o.score, each.score) for o in analogies)
        pairs = [(format_term(one), format_term(other)) for one, other in each.entities.items()]
        if rank == 1:
            paired.update((roles[0][one], roles[1][other]) for one, other in pairs)
        entities = sorted(map(" -> ".join, pairs))
        inferences = sorted(map(format_term, each.inferences))
        rows.append(
            {"rank": rank, "score": each.score, "entities": entities, "inferences": inferences}
        )
    # Tied mappings share a rank, and stand in an order that no matcher's whim can change.
    rows.sort(key=itemgetter("rank", "entities", "inferences"))
    return {
        "summary": [{"score": analogies[0].score if analogies else 0.0, **summary}],
        "mappings": [{"mapping": number, **row} for number, row in enumerate(rows, 1)],
        "roles": [
            {"base_role": one, "target_role": other, "pairs": count}
            for (one, other), count in sorted(paired.items())
        ],
    }


def _changed(
    base: Case, target: Case, parameters: MatchParameters, context: Context
) -> tuple[Case, Case, MatchParameters]:
    random = Random(context.trial)
    if context.invariance == "fact-order":
        return shuffled(base, random), shuffled(target, random), parameters
    if context.invariance == "entity-names":
        names = new_names(base, "b", random), new_names(target, "t", random)
        renamed = partial(_renamed, base.vocabulary.atomic)
        filters = {
            kind: [list(map(renamed, pair, names)) for pair in getattr(parameters, kind)]
            for kind in ("required", "excluded")
        }
        parameters = parameters.model_copy(update=filters)
        return base.renamed(names[0]), target.renamed(names[1]), parameters
    return base, target, parameters


def _renamed(atomic: frozenset[str], written: str, names: dict[Term, Term]) -> str:
    term = parse_term(written)
    if isinstance(term, str) or is_entity(term, atomic):
        return format_term(names.get(term) or names.get(written.lower(), term))
    return format_term(replace_entities(term, lambda entity: names.get(entity, entity), atomic))


_SUMMARY = ("score", "normalised_score", "base_self_score", "target_self_score", "proven")
TASK = Task(
    MatchSettings,
    {
        "summary": Layout((), _SUMMARY),
        "mappings": Layout(("mapping",), ("rank", "score", "entities", "inferences")),
        "roles": Layout(("base_role", "target_role"), ("pairs",), recorded=False),
    },
    run,
    audit,
    {
        # Interchangeable entities may swap partners when renamed, so their roles are compared.
        "entity-names": Invariance(("summary", "roles"), trials=5),
        "fact-order": Invariance(("summary", "mappings"), trials=5),
    },
)
