"""The task `match`: one comparison of two cases."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import partial
from operator import itemgetter
from random import Random
from typing import Any

from ravenspec.analogy.case_files import read_case
from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.syntax import parse_term
from ravenspec.analogy.logic.terms import (
    Term,
    format_term,
    is_entity,
    replace_entities,
    split,
    subterms,
)
from ravenspec.analogy.logic.vocabulary import Vocabulary
from ravenspec.analogy.parameters import MatchParameters
from ravenspec.analogy.sme.matching import match
from ravenspec.experiments.specs.tables import TableShape, same
from ravenspec.experiments.specs.task import Context, Exhibit, Invariance, Task, TaskOutput
from ravenspec.experiments.tasks._cases import (
    CaseSettings,
    case_digest,
    case_path,
    new_names,
    shuffled,
    vocabulary_digest,
)
from ravenspec.experiments.tasks._matchers import with_matcher
from ravenspec.findings import Finding
from ravenspec.models.plugins.protocols import Analogy

Roles = dict[str, str]


class MatchSettings(CaseSettings, MatchParameters):
    """Two cases are compared, by SME or by your own matcher."""

    base: str
    """A file of facts, a scene or a drawing; `FILE#NAME` picks one of several cases in a file."""
    target: str
    """The same, for the target."""
    exact: bool = False
    """Prove the best mapping, in place of merging greedily."""

    def __hash__(self) -> int:
        return MatchParameters.__hash__(self)

    def given_for_sme(self) -> Iterable[str]:
        return sorted(self.model_fields_set & {*MatchParameters.model_fields, "exact"})


def run(settings: MatchSettings, context: Context) -> TaskOutput:
    base, target, vocabulary = _read(settings, context)
    stimuli = {"base": case_digest(base), "target": case_digest(target)}
    if vocabulary:
        stimuli["vocabulary"] = vocabulary_digest(vocabulary)
    base, target, parameters = _changed(base, target, settings, context)
    roles = _roles(base, vocabulary), _roles(target, vocabulary)
    matcher, weights = settings.own_matcher(context)
    if matcher:
        tables = _tables(matcher.match(base, target, vocabulary), roles, {})
        return TaskOutput(tables, stimuli, weights, warnings=base.warnings + target.warnings)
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
    return TaskOutput(_tables(analogies, roles, summary), stimuli, {}, exhibits, found.warnings)


def audit(settings: MatchSettings, context: Context) -> Iterable[Finding]:
    base, target, _ = _read(settings, context)
    settings.plugin(context)
    errors = settings.errors([settings.base, settings.target], context)
    return [*errors, *base.warnings, *target.warnings]


def _read(settings: MatchSettings, context: Context) -> tuple[Case, Case, Vocabulary]:
    paths = (case_path(written, context) for written in (settings.base, settings.target))
    base, target = (read_case(path, settings.read_encoding(context)) for path in paths)
    vocabulary = base.vocabulary | target.vocabulary | settings.read_vocabulary(context)
    return base.under(vocabulary), target.under(vocabulary), vocabulary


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
        "summary": TableShape((), _SUMMARY),
        "mappings": TableShape(("mapping",), ("rank", "score", "entities", "inferences")),
        "roles": TableShape(("base_role", "target_role"), ("pairs",), recorded=False),
    },
    run,
    audit,
    {
        # Interchangeable entities may swap partners when renamed, so their roles are compared.
        "entity-names": Invariance(("summary", "roles"), trials=5),
        "fact-order": Invariance(("summary", "mappings"), trials=5),
    },
    models=with_matcher(),
)
