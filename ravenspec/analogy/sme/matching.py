"""The Structure-Mapping Engine."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import inf

from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.collector import collector_paused
from ravenspec.analogy.logic.terms import format_term
from ravenspec.analogy.logic.vocabulary import Vocabulary
from ravenspec.analogy.parameters import MatchParameters
from ravenspec.analogy.sme.alignments import Alignment
from ravenspec.analogy.sme.description import describe
from ravenspec.analogy.sme.exact import Proof, best_unions
from ravenspec.analogy.sme.greedy import extend_greedily, greedy_merge
from ravenspec.analogy.sme.hypotheses import HypothesisGraph, Pairs
from ravenspec.analogy.sme.mappings import Mapping
from ravenspec.analogy.sme.pairing import local_matches
from ravenspec.analogy.sme.scores import tidy
from ravenspec.findings import Finding

DEFAULTS = MatchParameters()
_NO_FACTS = Case(())


@dataclass(frozen=True)
class Match:
    """The result of one comparison."""

    mappings: list[Mapping]
    """Best first; empty where nothing aligns."""
    base_self_score: float
    target_self_score: float
    hypotheses: int
    """How many complete and consistent match hypotheses there were."""
    proof: Proof | None
    """For an exact match."""
    warnings: tuple[Finding, ...]
    base: Case = field(repr=False)
    target: Case = field(repr=False)
    vocabulary: Vocabulary = field(repr=False)
    parameters: MatchParameters = field(repr=False)

    @property
    def score(self) -> float:
        """The best mapping's, or 0."""
        return self.mappings[0].score if self.mappings else 0.0

    @property
    def normalised_score(self) -> float:
        return self.mappings[0].normalised_score if self.mappings else 0.0

    @property
    def best(self) -> list[Mapping]:
        """The best mapping and those tied with it."""
        return [mapping for mapping in self.mappings if mapping.score == self.score]

    def _repr_svg_(self) -> str | None:
        return self.mappings[0]._repr_svg_() if self.mappings else None

    def extend(self, base: Case = _NO_FACTS, target: Case = _NO_FACTS) -> "Match":
        """Incremental matching: adds these cases' facts, and grows the mappings already made."""
        graph = _graph(
            self.base.with_facts(base.facts),
            self.target.with_facts(target.facts),
            base.vocabulary | target.vocabulary | self.vocabulary,
            self.parameters,
        )
        local_matches(graph)
        kept = [_carried_into(graph, mapping) for mapping in self.mappings]
        grown = extend_greedily(graph, kept) if kept else greedy_merge(graph)
        return _result(graph, _ranked(graph, grown))

    def remap(self, exact: bool = False) -> "Match":
        """The same cases matched afresh, free of what earlier facts led to."""
        return match(self.base, self.target, self.vocabulary, exact, self.parameters)


@collector_paused()
def match(
    base: Case,
    target: Case,
    vocabulary: Vocabulary | None = None,
    exact: bool = False,
    parameters: MatchParameters = DEFAULTS,
) -> Match:
    """Aligns `base` with `target`, by greedy merge or, if `exact`, by proof.

    `vocabulary` adds to what the cases' own files declare, and overrules it.
    """
    graph = _graph(base, target, base.vocabulary | target.vocabulary | vocabulary, parameters)
    alignments = greedy_merge(local_matches(graph))
    mappings = _ranked(graph, alignments)
    if not exact:
        return _result(graph, mappings)
    greedy = mappings[0].score if mappings else 0.0
    optima, finished, bound = best_unions(graph, greedy)
    mappings = _ranked(graph, alignments + optima)
    best = mappings[0].score if mappings else 0.0
    if graph.cut_short:
        finished, bound = False, inf
    selves = graph.base.self_score, graph.target.self_score
    # As a utility, a probable fact lifts an improbable partner above what that scores by itself.
    ceiling = min(bound, max(selves) if parameters.probability_as_utility else min(selves))
    shortfall = tidy(1 - greedy / best) if best else 0.0
    proof = Proof(finished, greedy, shortfall, best if finished else max(best, tidy(ceiling)))
    return _result(graph, mappings, proof)


def match_as_given(
    base: Case, target: Case, vocabulary: Vocabulary, entities: dict[str, str]
) -> Match:
    """The facts that align under another matcher's one-to-one pairs of entities."""
    graph = _graph(base, target, vocabulary, DEFAULTS)
    ours, theirs = (
        {format_term(e.term): e for e in side.entities} for side in (graph.base, graph.target)
    )
    graph.filters.impose({ours[one]: theirs[other] for one, other in entities.items()})
    return _result(graph, _ranked(graph, greedy_merge(local_matches(graph)) or [graph.required]))


def _graph(
    base: Case, target: Case, vocabulary: Vocabulary, parameters: MatchParameters
) -> HypothesisGraph:
    ours = describe(base, "base", vocabulary, parameters)
    return HypothesisGraph(ours, describe(target, "target", vocabulary, parameters), parameters)


def _ranked(graph: HypothesisGraph, alignments: Iterable[Pairs]) -> list[Mapping]:
    """The distinct mappings that are close enough to the best."""
    scores = {pairs: graph.score(pairs) for pairs in map(frozenset, alignments)}
    found = list(scores.values())
    floor = tidy(graph.parameters.cutoff * max(found, default=0))
    close = [
        Mapping(graph, pairs, score, tied=found.count(score) > 1)
        for pairs, score in scores.items()
        if score >= floor
    ]
    close.sort(key=lambda mapping: (mapping.score, mapping.tied and _reach(mapping)), reverse=True)
    return close[: graph.parameters.max_mappings]


def _reach(mapping: Mapping) -> int:
    """Of tied mappings, the one embedded in more base structure supports deeper inferences."""
    return sum([item.uses for item in mapping.partners if item.predicate])


def _carried_into(graph: HypothesisGraph, mapping: Mapping) -> Pairs:
    """An earlier mapping, as hypotheses about the grown cases."""
    terms = mapping.entity_correspondences + mapping.expression_correspondences
    wanted = {(graph.base.find(each.base), graph.target.find(each.target)) for each in terms}
    kept = Alignment(graph, graph.required)
    pairs = zip(graph.bases, graph.targets, graph.structures, strict=True)
    for structure in kept.one_to_one_with(each for *pair, each in pairs if tuple(pair) in wanted):
        kept.add(structure)
    return tuple(kept.pairs)


def _result(graph: HypothesisGraph, mappings: list[Mapping], proof: Proof | None = None) -> Match:
    base, target = graph.base, graph.target
    warnings = (*base.case.warnings, *target.case.warnings, *graph.warnings)
    return Match(
        mappings,
        base.self_score,
        target.self_score,
        len(graph),
        proof,
        tuple(dict.fromkeys(warnings)),
        base.case,
        target.case,
        base.vocabulary,
        graph.parameters,
    )
