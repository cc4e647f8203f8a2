"""Expected scores are worked out by hand: a pair adds its start times 1 + 8 * its arguments'."""

import pytest

from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.reading import parse_case
from ravenspec.analogy.logic.terms import format_term
from ravenspec.analogy.sme.matching import match
from ravenspec.findings import RavenspecError

ATTRIBUTE, RELATION = 0.0045, 0.0085
SYMMETRIC = "(isa near SymmetricBinaryPredicate)"
WATER = """(causes (exceeds (PressureFn beaker) (PressureFn vial)) (flows beaker vial))
    (exceeds (WidthFn beaker) (WidthFn vial)) (near beaker tap) (isa tap Metal)"""
HEAT = "(exceeds (HeatFn tea) (HeatFn ice)) (flows tea ice) (isa ice Cold)"


def texts(inferences):
    return list(map(str, inferences))


def code_of(job):
    with pytest.raises(RavenspecError) as raised:
        job()
    return raised.value.findings[0].code


@pytest.mark.parametrize(
    ("base", "target", "declarations", "score"),
    [
        ("(above a b)", "(ABOVE x y)", "", RELATION),
        ("(isa a Dog)", "(isa x dog)", "", ATTRIBUTE),
        ("(isa a Dog)", "(Dog x)", "", ATTRIBUTE),
        ("(isa a Dog)", "(isa x Cat)", "", 0),
        ("(above a b)", "(above x y z)", "", 0),
        ("(above a a)", "(above x y)", "", 0),
        ("(above a a)", "(above x x)", "", ATTRIBUTE),
        ("(above a b)", "(above (MassFn x) y)", "", 0),
        ('(comment a "x")', '(comment x "x")', "", 0),
        ("(above a b)", "(above (GenEntFn 0 0 p) (GlyphFn x y))", "", RELATION),
        ("(big (MassFn a))", "(big (MassFn x))", "", 0.0005 * (1 + 8 * 9) + ATTRIBUTE),
        ("(big (MassFn a))", "(big (HeatFn x))", "", 0.0005 * (1 + 8 * 9) + 0.0002 * 9),
        ("(big (mass a))", "(big (heat x))", "", 0),
        ("(p (q a b) (r a))", "(p (q x y) (s x))", "", RELATION),
        ("(p (FFn a) (FFn b))", "(p (GFn x) (HFn y))", "", 0.0002 * 9),
        ("(near a b) (above a b)", "(near y x) (above x y)", "", RELATION),
        ("(near a b) (above a b)", "(near y x) (above x y)", SYMMETRIC, 2 * RELATION),
        ("(and (p a) (q b))", "(and (q y) (p x))", "", 0.0005 * (1 + 8 * 18) + 2 * ATTRIBUTE),
        ("(and (p a) (q b))", "(and (p y) (r x))", "", ATTRIBUTE),
        ("(u a b)", "(u x y)", "(defubiquitous-predicate u)", 0),
        ("(p (u a b))", "(p (u x y))", "(defubiquitous-predicate u)", 0.0005 * 137 + RELATION),
    ],
)
@pytest.mark.parametrize("exact", [False, True])
def test_scores(compare, base, target, declarations, score, exact):
    result = compare(base, target, declarations, exact)
    assert result.score == pytest.approx(score)
    assert bool(result.mappings) == bool(score)


def test_the_constants_are_parameters(compare):
    assert compare("(p a b)", "(p x y)", trickle_down=2, same_predicate=1).score == 5


@pytest.mark.parametrize(
    ("method", "divisor"), [("max", 0.013), ("mean", 0.01075), ("base", 0.013), ("target", 0.0085)]
)
def test_normalisations(compare, method, divisor):
    result = compare("(above a b) (isa a Dog)", "(above x y)", normalisation=method)
    assert result.normalised_score == pytest.approx(RELATION / divisor)


def test_a_case_with_a_repeated_argument_is_wholly_like_itself(compare):
    text = "(regrets a (gives a b a))"
    assert compare(text, text).normalised_score == 1


def test_a_long_conjunction_aligns_in_any_order(compare):
    def conjunction(name, order):
        return f"(and {' '.join(f'(next {name}{n} {name}{n + 1})' for n in order)})"

    for exact in False, True:
        result = compare(conjunction("a", range(8)), conjunction("x", range(7, -1, -1)), "", exact)
        assert result.normalised_score == 1
        assert result.mappings[0].entities == {f"a{n}": f"x{n}" for n in range(9)}


def test_one_case_can_be_on_both_sides():
    case = parse_case(chain(20))
    assert [match(case, case).normalised_score for _ in range(2)] == [1, 1]


def test_a_search_that_is_given_up_is_reported(compare):
    def rings(size):
        links = (f"(next e{n} e{n - n % size + (n + 1) % size})" for n in range(12))
        return f"(and {' '.join(links)} {' '.join(f'(p f{n})' for n in range(6))})"

    result = compare(rings(12), rings(6), exact=True, time_limit=0.1)
    assert [warning.code for warning in result.warnings] == ["search-cut-short"]
    assert not result.proof.finished


def test_ties_are_reported_with_the_deeper_inference_first(compare):
    first, second = compare(WATER, HEAT).best
    assert first.tied
    assert second.tied
    assert "(causes (exceeds (HeatFn tea) (HeatFn ice)) (flows tea ice))" in texts(first.inferences)
    assert compare(WATER, HEAT, max_mappings=1).mappings[0].tied
    assert not compare("(p a b)", "(p x y)").mappings[0].tied


def test_at_most_three_mappings_within_the_cutoff(compare):
    assert len(compare("(p a b)", "(p s t) (p u v) (p w x) (p y z)").mappings) == 3
    base, target = "(p a b) (isa a Dog)", "(p w x) (p y z) (isa y Dog)"
    assert [each.score for each in compare(base, target).mappings] == [0.013]
    assert [each.score for each in compare(base, target, cutoff=0.6).mappings] == [0.013, RELATION]


def test_inferences_both_ways(compare):
    mapping = compare(WATER, HEAT).mappings[0]
    assert texts(mapping.inferences)[1:] == [
        "(exceeds (WidthFn tea) (WidthFn ice))",
        "(near tea (:skolem tap))",
    ]
    assert texts(mapping.reverse_inferences) == ["(isa vial Cold)"]


def test_support_and_extrapolation(compare):
    (inference,) = compare("(causes (p a b) (q a))", "(p x y)").mappings[0].inferences
    assert inference.support == RELATION
    # In starting scores: causes 1, p and q 9 each, a 144, b 72. The new part is causes and q.
    assert inference.extrapolation == pytest.approx(10 / 235)
    # SME v4 gives 0.0170 and 0.3333 here. By the published definition, only `causes` is new.
    causal = compare(WATER, HEAT).mappings[0].inferences[0]
    assert (causal.support, round(causal.extrapolation, 4)) == (0.0846, 0.0007)


def test_the_parts_add_up_to_the_score(compare):
    mapping = compare(WATER, HEAT).mappings[0]
    pairs = mapping.entity_correspondences + mapping.expression_correspondences
    assert sum(pair.score for pair in pairs) == pytest.approx(mapping.score)
    assert [kernel.score for kernel in mapping.kernels] == [0.0761, RELATION]


def test_alignable_differences(compare):
    base, target = "(p a b) (isa a Dog) (isa c Fly)", "(p x y) (isa x Cat) (isa y Wet)"
    (difference,) = compare(base, target).mappings[0].differences
    assert format_term(difference.base + difference.target) == "((isa a Dog) (isa x Cat))"


CROSSED = "(p a b) (q a b) (r a b) (isa a Dog)", "(p x y) (q x y) (r y x) (isa y Puppy)"


@pytest.mark.parametrize("exact", [False, True])
@pytest.mark.parametrize(
    "filters",
    [{"required": [("a", "y")]}, {"excluded": [("a", "x")]}, {"same_category": ["Dog"]}],
)
def test_filters(compare, filters, exact):
    assert compare(*CROSSED).mappings[0].entities == {"a": "x", "b": "y"}
    (mapping,) = compare(*CROSSED, "(genls Puppy Dog)", exact, **filters).mappings
    assert (mapping.entities, mapping.score) == ({"a": "y", "b": "x"}, RELATION)


def test_an_expression_pair_can_be_excluded(compare):
    assert (
        compare("(p a b) (q a)", "(p x y) (q x)", excluded=[("(q a)", "(Q x)")]).score == RELATION
    )


def test_a_required_pair_needs_no_support(compare):
    result = compare("(p a b) (q c)", "(p x y) (r z)", required=[("c", "z")])
    assert texts(result.mappings[0].inferences) == ["(q z)"]


def test_identical_functions(compare):
    assert compare(WATER, HEAT, identical_functions=True).score == RELATION


def test_filters_that_cannot_be_meant(compare):
    assert code_of(lambda: compare(*CROSSED, required=[("x", "a")])) == "unknown-item"
    assert code_of(lambda: compare(*CROSSED, required=[("a", "x"), ("a", "y")])) == "invalid-value"
    assert compare(*CROSSED, same_category=["Dgo"]).warnings[0].code == "empty-category"


def test_minimal_ascension_pairs_arguments_when_asked_to(compare):
    links = "(genlPreds nudges pushes) (genlPreds pushes moves) (genlPreds pulls moves)"
    nested, parent = ("(sees (nudges a b))", "(sees (pulls x y))", links), 0.0005
    assert compare(*nested, ascension_depth=2).score == 0
    assert compare(*nested, minimal_ascension=True).score == 0
    far = compare(*nested, minimal_ascension=True, ascension_depth=2)
    assert far.score == pytest.approx(parent + (1 + 8) * RELATION * 0.8**2)
    near = compare("(sees (nudges a b))", "(sees (pushes x y))", links, minimal_ascension=True)
    assert near.score == pytest.approx(parent + (1 + 8) * RELATION * 0.8)
    assert compare("(nudges a b)", "(pushes x y)", links, minimal_ascension=True).score == 0


@pytest.mark.parametrize("exact", [False, True])
@pytest.mark.parametrize(
    ("base", "target", "score"),
    [
        ("(if (licks p q) (purrs q))", "(if (pats r s) (purrs s))", 0.1022),
        ("(over (AgeFn p) (AgeFn q))", "(over (MassFn r) (MassFn s))", 0.0761),
    ],
)
def test_minimal_ascension_scores_as_in_sme_v4(compare, base, target, score, exact):
    links = """(genlPreds licks grooms) (genlPreds pats grooms)
        (genlPreds AgeFn AmountFn) (genlPreds MassFn AmountFn)"""
    result = compare(base, target, links, exact=exact, minimal_ascension=True)
    best = result.mappings[0]
    for parts in best.entity_correspondences + best.expression_correspondences, best.kernels:
        assert [best.score, sum(each.score for each in parts)] == pytest.approx([score, score])
    assert not exact or result.proof.finished


def test_a_subexpression_is_certain_as_in_sme_v4(compare):
    fact = "(defdescription d :expressions ((if (licks p q) (purrs q))) :probabilities ({}))".format
    assert compare(fact(0.5), fact(1), probability_weighting=True).score == pytest.approx(0.06525)
    assert compare(fact(0.5), fact(0.5), probability_as_utility=True).normalised_score == 1


def test_incremental_matching_stays_on_its_path_until_it_remaps(compare):
    first = compare("(p a b)", "(p x y)")
    grown = first.extend(parse_case("(q a b) (r a b) (s a)"), parse_case("(q y x) (r y x) (s x)"))
    assert (grown.mappings[0].entities["a"], grown.score) == ("x", 0.013)
    assert (grown.remap().mappings[0].entities["a"], grown.remap().score) == ("y", 0.017)
    assert first.score == RELATION


def test_incremental_matching_builds_on_mapped_expressions(compare):
    first = compare("(near a b) (q a)", "(near y x) (q x)", SYMMETRIC)
    grown = first.extend(parse_case("(c (near a b) (q a))"), parse_case("(c (near y x) (q x))"))
    assert grown.normalised_score == 1
    assert compare("(p a)", "(q x)").extend(target=parse_case("(p x)")).score == ATTRIBUTE


def test_exact_says_how_far_greedy_fell_short(compare):
    # The one big kernel excludes three small ones, and so does each further attempt's.
    base = "(t a b c) (p a) (q b) (r c)"
    target = "(t d e f) (t g h i) (t j k l) (p x) (q y) (r z)"
    proof = compare(base, target, exact=True).proof
    assert (proof.finished, proof.greedy_score, proof.upper_bound) == (True, 0.0125, 0.0135)
    assert proof.shortfall == pytest.approx(1 - 0.0125 / 0.0135)


def test_exact_says_when_time_ran_out(compare):
    base, target = (" ".join(f"(p e{n} e{n * k % 31})" for n in range(31)) for k in (3, 5))
    result = compare(base, target, exact=True, time_limit=1e-6)
    assert not result.proof.finished
    assert result.proof.greedy_score <= result.score < result.proof.upper_bound


def chain(length):
    return " ".join(f"(next e{n} e{n + 1})" for n in range(length))


@pytest.mark.parametrize(
    ("base", "target"),
    [
        (chain(600), chain(600)),
        (f"(TheList {chain(160)})", chain(160)),
        (f"(and {chain(200)})", f"(and {chain(200)})"),
    ],
    ids=["many hypotheses", "many kernels under one fact", "many ways to pair arguments"],
)
def test_too_large_a_match_is_refused(compare, base, target):
    assert code_of(lambda: compare(base, target)) == "limit-exceeded"


def test_too_large_a_case_is_refused(compare):
    large = Case(tuple(("p", f"e{n}") for n in range(6000)))
    assert code_of(lambda: compare("(q a)", "(q x)").extend(large)) == "limit-exceeded"
