"""What SME v4 and CogSketch let a file declare, and what each declaration does to a match."""

import json

import pytest

import ravenspec
from ravenspec.analogy.logic.reading import parse_case, parse_vocabulary
from ravenspec.analogy.retrieval import content_vector
from ravenspec.analogy.stimuli import match

ATTRIBUTE, RELATION = 0.0045, 0.0085


def inferred(result):
    best = result.mappings[0]
    return list(map(str, best.inferences)), list(map(str, best.reverse_inferences))


@pytest.mark.parametrize("mark", ["(notForAnalogy {})", "(isa {} NotForAnalogyPredicate)"])
@pytest.mark.parametrize(
    ("name", "bookkeeping"),
    [
        ("drawnAt", "(drawnAt {} (ClockFn 3))"),
        ("ClockFn", "(drawnAt {} (ClockFn 3))"),
        ("Selected", "(since (isa {} Selected) noon)"),
    ],
)
def test_what_is_not_for_analogy_takes_no_part(compare, mark, name, bookkeeping):
    base, target = "(on a b)" + bookkeeping.format("a"), "(on x y)" + bookkeeping.format("y")
    assert compare(base, target).mappings[0].entities["a"] == "y"
    result = compare(base, target, mark.format(name))
    assert (result.mappings[0].entities, result.normalised_score) == ({"a": "x", "b": "y"}, 1)
    assert content_vector(parse_case(base), result.vocabulary) == {"on": 1}
    assert inferred(result) == ([], [])


@pytest.mark.parametrize(
    "mark", ["(atomicAnalogyNat PileFn)", "(isa PileFn AtomicAnalogyNAT-Function)"]
)
def test_an_atomic_term_is_one_entity(compare, mark):
    result = compare("(on (PileFn c d) b) (wet (PileFn e))", "(on x y)", mark)
    assert (result.score, result.mappings[0].entities["(PileFn c d)"]) == (RELATION, "x")
    case = parse_case("(on (PileFn c d) b)").under(result.vocabulary)
    assert (case.entities, content_vector(case)) == ((("PileFn", "c", "d"), "b"), {"on": 1})


def test_a_spec_renames_atomic_terms_whole(tmp_path):
    (tmp_path / "marks.krf").write_text("(atomicAnalogyNat PileFn) (notForAnalogy seen)")
    (tmp_path / "c.krf").write_text("(on (PileFn a) b) (seen b)")
    (tmp_path / "m.spec.yaml").write_text(
        "{format: experiment/1, task: match, invariances: [entity-names],"
        " settings: {base: c.krf, target: c.krf, vocabulary: marks.krf}}"
    )
    (checked,) = ravenspec.check(tmp_path, update=True)
    assert checked.status == "passed"


def test_a_ubiquitous_fact_is_neither_inferred_nor_a_difference(compare):
    result = compare("(on a b) (by a b) (by b c)", "(on x y) (by x y)", "(ubiquitousForAnalogy by)")
    assert inferred(result) == ([], [])
    assert result.mappings[0].differences == []


@pytest.mark.parametrize("declared_by", ["library", "memory", "probe", "later case"])
def test_ubiquitous_predicates_do_not_steer_retrieval(declared_by):
    def case(name, text):
        mark = "(ubiquitousForAnalogy apart)" if name == declared_by else ""
        return parse_case(f"{mark} (in-microtheory {name.split()[0]}) {text}")

    noise = "(apart a b) (apart a c) (apart b c) (apart c d)"
    vocabulary = parse_vocabulary("(ubiquitousForAnalogy apart)" * (declared_by == "library"))
    cases = case("memory", "(on a b)"), case("noise", f"(in a b) {noise}")
    library = ravenspec.CaseLibrary(cases, vocabulary)
    library.add(case("later case", "(by a b)"))
    assert [(c.name, s) for c, s in library.mac(case("probe", f"(on a b) {noise}"))] == [
        ("memory", 1)
    ]


def test_retrieval_sees_what_ascension_would_pair():
    vocabulary = parse_vocabulary("(genlPreds gnaws damages) (genlPreds dents damages)")
    texts = "(in-microtheory kin) (sees (gnaws a b))", "(in-microtheory other) (sees a)"
    parameters = ravenspec.RetrievalParameters(
        match=ravenspec.MatchParameters(minimal_ascension=True)
    )
    probe = parse_case("(sees (dents x y)) (dents y z)")
    assert ravenspec.CaseLibrary(map(parse_case, texts), vocabulary).retrieve(probe) == []
    (found,) = ravenspec.CaseLibrary(map(parse_case, texts), vocabulary, parameters).retrieve(probe)
    assert found.case.name == "kin"


def test_a_predicate_mapped_as_an_argument_is_substituted(compare):
    base, target = "(on a b) (trains a lifts) (lifts a b)", "(on x y) (trains x drags) (drags y x)"
    assert inferred(compare(base, target)) == (["(drags x y)"], ["(lifts b a)"])
    declared = compare(base, "(on x y) (trains x drags)", "(arity drags 2)")
    assert inferred(declared)[0] == ["(drags x y)"]


def test_a_mapped_function_is_substituted_as_an_argument(compare):
    result = compare("(high (MassFn a)) (gauges a MassFn)", "(high (CostFn x))")
    assert inferred(result)[0] == ["(gauges x CostFn)"]


@pytest.mark.parametrize(
    ("base", "target", "inference"),
    [
        ("(on oak b) (oak oak)", "(on elm y) (elm elm)", "(oak elm)"),
        ("(on a flow) (flow a b)", "(on x tap)", "(flow x (:skolem b))"),
    ],
)
def test_a_thing_that_shares_a_predicate_s_name_is_not_substituted(
    compare, base, target, inference
):
    assert inferred(compare(base, target))[0] == [inference]


def test_a_set_takes_any_number_of_arguments_in_any_order(compare, tmp_path):
    declaration = "(defpredicate herd (member) relation :set? t)"
    base = "(herd (old a) (tame b) (wild c))"
    result = compare(base, "(herd (wild z) (old x) (tame y))", declaration)
    assert result.score == pytest.approx(0.0005 * (1 + 8 * 27) + 3 * ATTRIBUTE)
    (tmp_path / "herd.krf").write_text(f"{declaration} {base}")
    assert list(ravenspec.validate(tmp_path / "herd.krf").findings) == []


@pytest.mark.parametrize(
    ("setting", "factor", "own"),
    [
        ({}, 1, 1),
        ({"probability_weighting": True}, 0.6, 1),
        ({"probability_as_utility": True}, 0.16, 0.04),
    ],
)
@pytest.mark.parametrize("exact", [False, True])
def test_probabilities_weigh_as_in_sme_v4(compare, setting, factor, own, exact):
    described = '(defdescription d "Notes." :expressions ((on a b)) :probabilities ({}))'.format
    result = compare(described("1/5"), described("0.6d0"), exact=exact, **setting)
    assert (result.score, result.base_self_score) == pytest.approx(
        (RELATION * factor, RELATION * own)
    )


def test_a_small_normalised_score_keeps_its_digits(cli, tmp_path):
    (tmp_path / "deep.krf").write_text("(p (p (p (p (p (p (p a))))))) (q a)")
    (tmp_path / "flat.krf").write_text("(q x)")
    files = tmp_path / "deep.krf", tmp_path / "flat.krf"
    share = 9 / (9 + sum((8 ** (n + 1) - 1) // 7 for n in range(1, 8)))
    assert f"normalised {share:.4g}" in cli("match", *files).stdout
    assert json.loads(cli("match", *files, "--json").stdout)["mappings"][0]["normalised_score"] > 0


def test_a_scene_stands_wherever_a_case_can(tmp_path):
    path = tmp_path / "two.scene.yaml"
    path.write_text(
        "{format: scene/1, objects: [{kind: Circle, position: [0.5, 0.8]},"
        " {kind: Triangle, position: [0.5, 0.3]}]}"
    )
    scene = ravenspec.load_scene(path)
    pool = ravenspec.Pool("stack", outliers=[scene])
    assert pool.add(scene).examples == ("two", "two")
    assert pool.similarity(scene) == match(scene, scene).normalised_score == 1
    assert ravenspec.classify(scene, [pool]).label == "stack"
    library = ravenspec.CaseLibrary([scene])
    library.add(scene)
    assert [each.score for each in library.retrieve(scene)] == [1, 1]
    with pytest.raises(TypeError, match="a case, a scene or a cell"):
        pool.add(path)
