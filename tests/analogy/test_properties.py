import random
from itertools import permutations

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.reading import parse_vocabulary
from ravenspec.analogy.logic.terms import subterms
from ravenspec.analogy.parameters import MatchParameters
from ravenspec.analogy.sme.description import Description
from ravenspec.analogy.sme.greedy import KernelMerger
from ravenspec.analogy.sme.hypotheses import HypothesisGraph
from ravenspec.analogy.sme.kernels import find_kernels
from ravenspec.analogy.sme.matching import DEFAULTS, match
from ravenspec.analogy.sme.pairing import local_matches
from ravenspec.analogy.sme.rivalry import merges_of_few

VOCABULARY = parse_vocabulary("(isa near SymmetricBinaryPredicate)")

entities = st.sampled_from("abcd")
ordered = st.tuples(st.sampled_from("pq"), entities, entities) | st.tuples(st.just("r"), entities)
amounts = st.tuples(st.sampled_from(["MassFn", "HeatFn"]), entities)
simple = (
    ordered
    | st.tuples(st.just("near"), entities, entities)
    | st.tuples(st.just("exceeds"), amounts, amounts)
)


def cases(facts):
    nested = st.tuples(st.just("causes"), facts, facts)
    return st.lists(facts | nested, min_size=1, max_size=7).map(lambda found: Case(tuple(found)))


rich = cases(simple | st.lists(simple, min_size=2, max_size=5).map(lambda all_: ("and", *all_)))


def expressions(case):
    return {term for fact in case.facts for term in subterms(fact) if isinstance(term, tuple)}


def weight(term):
    return 1 if isinstance(term, str) else 1 + 8 * sum(map(weight, set(term[1:])))


@given(cases(ordered), cases(ordered))
def test_exact_equals_the_best_of_all_renamings(base, target):
    renamed = (base.renamed(dict(zip("abcd", to, strict=True))) for to in permutations("abcd"))
    best = max(sum(map(weight, expressions(each) & expressions(target))) for each in renamed)
    assert match(base, target, exact=True).score == pytest.approx(0.0005 * best)


@given(rich, rich)
def test_mappings_are_one_to_one_and_parallel(base, target):
    result = match(base, target, VOCABULARY, exact=True)
    assert result.proof.greedy_score <= result.score
    assert result.score <= min(result.base_self_score, result.target_self_score)
    for mapping in result.mappings:
        pairs = mapping.entity_correspondences + mapping.expression_correspondences
        partners = {pair.base: pair.target for pair in pairs}
        assert (
            len(partners)
            == len(set(partners.values()))
            == len(mapping.entities) + len(mapping.expression_correspondences)
        )
        for pair in mapping.expression_correspondences:
            assert {partners[argument] for argument in pair.base[1:]} == set(pair.target[1:])


@given(rich, rich, st.integers())
def test_names_and_order_change_no_score(disguise, base, target, seed):
    rng = random.Random(seed)
    plain = match(base, target, VOCABULARY)
    again = match(disguise(base, rng), disguise(target, rng), VOCABULARY)
    assert [each.score for each in again.mappings] == [each.score for each in plain.mappings]
    assert match(base, disguise(base, rng), VOCABULARY, exact=True).normalised_score == 1


@given(rich, rich)
def test_merging_by_bitsets_is_the_plain_greedy_merge(base, target):
    sides = (Description(case, VOCABULARY, DEFAULTS) for case in (base, target))
    graph = local_matches(HypothesisGraph(*sides, DEFAULTS))
    assume(not graph.options)
    roots = sorted(root for group in find_kernels(graph).values() for root in group)
    kernels = [graph.structures[root] for root in roots]
    merger = KernelMerger(graph, dict(zip(roots, kernels, strict=True)))
    quick = merges_of_few(graph, roots, kernels, merger.worths(kernels))
    assert list(map(set, quick)) == list(map(set, merger.merges(kernels, merger.kernels)))


def regular(rng, predicate, degree):
    """Every entity stands in the same places, so only the whole structure tells them apart."""
    links = (enumerate(rng.sample(range(8), 8)) for _ in range(degree))
    return Case(tuple((predicate, f"e{a}", f"e{b}") for each in links for a, b in each))


@pytest.mark.parametrize(("predicate", "degree"), [("p", 1), ("p", 2), ("near", 1), ("near", 2)])
def test_regular_structures_are_name_proof_too(disguise, predicate, degree):
    rng = random.Random(0)
    for _ in range(15):
        pair = regular(rng, predicate, degree), regular(rng, predicate, degree)
        results = (match(*(disguise(case, rng) for case in pair), VOCABULARY) for _ in range(4))
        assert len({result.score for result in results}) == 1


def test_a_filter_does_not_let_names_in():
    rng = random.Random(0)
    for _ in range(15):
        base, target = regular(rng, "p", 1), regular(rng, "p", 1)
        scores = set()
        for _ in range(4):
            names = dict(zip(base.entities, rng.sample(base.entities, 8), strict=True))
            filters = MatchParameters(excluded=[(names["e0"], names["e1"])])
            result = match(base.renamed(names), target.renamed(names), parameters=filters)
            scores.add(tuple(each.score for each in result.mappings))
        assert len(scores) == 1
