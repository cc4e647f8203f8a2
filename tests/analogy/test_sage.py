import random
from contextlib import suppress
from itertools import permutations

import pytest

from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.reading import parse_case, parse_vocabulary
from ravenspec.analogy.logic.terms import format_term
from ravenspec.analogy.parameters import MatchParameters, RetrievalParameters, SageParameters
from ravenspec.analogy.sage.classifying import classify
from ravenspec.analogy.sage.pool_files import load_pool, save_pool
from ravenspec.analogy.sage.pools import Pool
from ravenspec.analogy.sme.matching import match
from ravenspec.files.documents import MAX_YAML_BYTES
from ravenspec.findings import RavenspecError

VOCABULARY = parse_vocabulary("(isa sameShapes SymmetricBinaryPredicate) (genls Dog Animal)")
STANDARDS = (
    """(sameShapes Object-99 Object-420) (above Object-99 Object-420)
       (isa Object-420 Elephant) (isa Object-99 Elephant)""",
    """(sameShapes Object-104 Object-425) (above Object-104 Object-425)
       (isa Object-425 Dog) (isa Object-104 Dog)""",
)


def pool_of(*texts, name="p", threshold=0.1, cutoff=0.2):
    parameters = SageParameters(assimilation_threshold=threshold, probability_cutoff=cutoff)
    pool = Pool(name, VOCABULARY, parameters)
    for text in texts:
        pool.add(parse_case(text))
    return pool


def probabilities(pool):
    (generalisation,) = pool.generalisations
    return {format_term(fact): share for fact, share in generalisation.probabilities.items()}


def test_table_1_of_kandaswamy_and_forbus():
    assert probabilities(pool_of(*STANDARDS, name="jiggy", cutoff=0.6)) == {
        "(above (GenEntFn 1 0 jiggy) (GenEntFn 0 0 jiggy))": 1,
        "(sameShapes (GenEntFn 1 0 jiggy) (GenEntFn 0 0 jiggy))": 1,
    }


def test_below_the_threshold_examples_stay_outliers():
    pool = pool_of(*STANDARDS, threshold=0.8)
    assert (len(pool.generalisations), len(pool.outliers)) == (0, 2)


def test_probabilities_are_shares_and_rare_facts_go():
    swans = ["(isa a Swan) (isa a Black)", *(f"(isa {x} Swan) (isa {x} White)" for x in "bcdef")]
    assert probabilities(pool_of(*swans[:5])) == {
        "(isa (GenEntFn 0 0 p) Swan)": 1,
        "(isa (GenEntFn 0 0 p) White)": 0.8,
        "(isa (GenEntFn 0 0 p) Black)": 0.2,
    }
    assert "(isa (GenEntFn 0 0 p) Black)" not in probabilities(pool_of(*swans))


def test_a_shared_entity_keeps_its_name_and_namesakes_stay_apart():
    assert probabilities(pool_of("(on a table) (wet c)", "(on b table) (hot c)")) == {
        "(on (GenEntFn 0 0 p) table)": 1,
        "(wet c)": 0.5,
        "(hot (GenEntFn 1 0 p))": 0.5,
    }


def test_a_pool_holds_several_senses_and_outliers():
    pool = pool_of("(on a b)", "(in c d)", "(by e f)", "(in g h)", "(on i j)", "(on k l)")
    assert [(str(each.case)[:3], len(each.examples)) for each in pool.generalisations] == [
        ("(in", 2),
        ("(on", 3),
    ]
    assert list(map(str, pool.outliers)) == ["(by e f)"]


def test_probabilities_weight_a_score_only_when_asked_to():
    general = pool_of("(on a b) (wet a)", "(on c d)").generalisations[0].case
    probe = parse_case("(on x y) (wet x)")
    weighted = match(general, probe, parameters=MatchParameters(probability_weighting=True))
    assert match(general, probe).score == pytest.approx(0.0085 + 0.0045)
    assert weighted.score == pytest.approx(0.0085 + 0.0045 / 2)


def test_a_fact_that_comes_too_late_is_never_learnt():
    """It enters at 1/N, which is below the cutoff of 0.2 from the sixth example on."""
    plain, speckled = "(lays hen egg)", "(lays hen egg) (isa egg Speckled)"
    assert probabilities(pool_of(*[plain] * 4, *[speckled] * 16))["(isa egg Speckled)"] == 0.8
    assert probabilities(pool_of(*[plain] * 5, *[speckled] * 15)) == {plain: 1}


HIERARCHY = """(genlPreds gnaws damages) (genlPreds dents damages) (genlPreds cracks damages)
    (genls Rat Pest) (genls Moth Pest)"""


def learnt(texts, declarations="", **settings):
    retrieval = RetrievalParameters(match=MatchParameters(**settings))
    parameters = SageParameters(assimilation_threshold=0.1, retrieval=retrieval)
    pool = Pool("p", parse_vocabulary(declarations), parameters)
    for text in texts:
        pool.add(parse_case(text))
    return pool


@pytest.mark.parametrize("verbs", list(permutations(["gnaws", "dents", "cracks"])))
def test_different_predicates_become_their_ancestor_in_any_order(verbs):
    kinds = "Rat", "Moth", "Rat"
    texts = [f"(sees c ({v} a b)) (isa a {k})" for v, k in zip(verbs, kinds, strict=True)]
    pool = learnt(texts, HIERARCHY, minimal_ascension=True)
    assert probabilities(pool) == {"(sees c (damages a b))": 1, "(isa a Pest)": 1}


def test_without_ascension_different_kinds_stay_apart():
    pool = learnt(["(on a b) (isa a Rat)", "(on a b) (isa a Moth)"], HIERARCHY)
    assert probabilities(pool) == {"(on a b)": 1, "(isa a Rat)": 0.5, "(isa a Moth)": 0.5}


def test_different_functions_become_one_place_holder(tmp_path):
    texts = [f"(rises ({f} a)) (known ({f} b))" for f in ("MassFn", "CostFn")]
    save_pool(learnt(texts), tmp_path / "pool.yaml")
    pool = load_pool(tmp_path / "pool.yaml")
    pool.add(parse_case("(rises (AgeFn a)) (small (AgeFn a))"))
    assert probabilities(pool) == {
        "(rises ((GenFunctionFn 0 0 p) a))": 1,
        "(known ((GenFunctionFn 0 0 p) b))": pytest.approx(2 / 3),
        "(small ((GenFunctionFn 0 0 p) a))": pytest.approx(1 / 3),
    }


def test_a_ubiquitous_fact_is_counted_in_either_order():
    declarations = "(ubiquitousForAnalogy by) (isa by SymmetricBinaryPredicate)"
    pool = learnt(["(on a b) (by a b)", "(on a b) (by b a)"], declarations)
    assert probabilities(pool) == {"(on a b)": 1, "(by a b)": 1}


def test_a_saved_pool_keeps_marks_and_spellings(tmp_path):
    declarations = f"{HIERARCHY} (notForAnalogy seenAt) (atomicAnalogyNat HeapFn)"
    first = "(on (HeapFn 1) b) (isa b Rat) (seenAt b 9)"
    save_pool(learnt([first], declarations, minimal_ascension=True), tmp_path / "pool.yaml")
    pool = load_pool(tmp_path / "pool.yaml")
    pool.add(parse_case("(on (HeapFn 2 3) b) (isa b Moth) (seenAt b 9)"))
    assert probabilities(pool) == {"(on (GenEntFn 0 0 p) b)": 1, "(isa b Pest)": 1}


def test_classification():
    pools = [pool_of("(on a b)", "(on c d)", name="on"), pool_of("(in a b)", name="in")]
    assert classify(parse_case("(on x y)"), pools).scores == {"on": 1, "in": 0}
    assert classify(parse_case("(in x y)"), pools).label == "in"
    tie = classify(parse_case("(on x y) (in x y)"), pools)
    assert (tie.best, tie.label) == (["in", "on"], None)
    assert classify(parse_case("(by x y)"), pools).best == []
    with pytest.raises(RavenspecError, match="two pools"):
        classify(parse_case("(on x y)"), pools * 2)


@pytest.mark.parametrize("suffix", [".yaml", ".json"])
def test_a_saved_pool_loads_back_whole_and_goes_on_learning(cli, tmp_path, suffix):
    pool = pool_of(*STANDARDS, '(says Zoë "no: \\"#1\\"")', name="a jiggy", cutoff=0.3)
    path = tmp_path / f"pool{suffix}"
    save_pool(pool, path)
    assert cli("validate", path).exit_code == 0
    loaded = load_pool(path)
    for each in pool, loaded:
        each.add(parse_case("(sameShapes b a) (above a b) (isa a Dog)"))
    for part in "name", "parameters", "vocabulary", "generalisations", "outliers":
        assert getattr(loaded, part) == getattr(pool, part)
    with pytest.raises(RavenspecError, match="already exists"):
        save_pool(pool, path)


@pytest.mark.parametrize(
    ("sound", "faulty", "code"),
    [("count: 2", "count: 3", "invalid-value"), ("(above ", "((above ", "syntax-error")],
)
def test_validate_places_a_fault_in_a_pool(cli, tmp_path, sound, faulty, code):
    path = tmp_path / "pool.yaml"
    save_pool(pool_of(*STANDARDS), path)
    text = path.read_text()
    path.write_text(text.replace(sound, faulty, 1))
    run = cli("validate", path)
    line = text[: text.index(sound)].count("\n") + 1
    assert run.exit_code == 1
    assert code in run.stdout
    assert f"pool.yaml:{line}:" in run.stdout


def test_a_pool_that_could_not_be_loaded_back_is_not_saved(tmp_path):
    pool = Pool("large", outliers=[Case((("says", "a", f'"{"x" * MAX_YAML_BYTES}"'),))])
    with pytest.raises(RavenspecError, match=r"save it as \.json"):
        save_pool(pool, tmp_path / "pool.yaml")
    assert not list(tmp_path.iterdir())


def test_mutated_pools_end_in_a_result_or_a_finding(tmp_path):
    path, rng = tmp_path / "pool.json", random.Random(0)
    save_pool(pool_of(*STANDARDS, "(by e f)"), path)
    text = path.read_text()
    for _ in range(80):
        at = rng.randrange(len(text))
        path.write_text(
            text[:at] + rng.choice([*'()09-", ', "()", ""]) + text[at + rng.randint(0, 2) :]
        )
        with suppress(RavenspecError):
            pool = load_pool(path)
            pool.add(parse_case(STANDARDS[0]))
            assert pool.generalisations or pool.outliers


def test_a_pool_keeps_what_its_first_outliers_declare(tmp_path):
    text = "(isa near SymmetricBinaryPredicate) (in-microtheory A) (near a b) (isa a Dog)"
    save_pool(Pool("by", outliers=[parse_case(text)]), tmp_path / "by.yaml")
    assert load_pool(tmp_path / "by.yaml").similarity(parse_case("(near y x) (isa x Dog)")) == 1
