import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ravenspec
from ravenspec import ClassifyParameters, Pool, SageParameters, classify, parse_case
from ravenspec.analogy.case_files import read_labelled

MERGING = SageParameters(assimilation_threshold=0.1)
SIMILARITY = ClassifyParameters(near_misses=False)
STORED = Path(__file__).parents[1] / "stored"


def pool(name, *examples, misses=(), parameters=MERGING):
    made = Pool(name, parameters=parameters, near_misses=map(parse_case, misses))
    for each in examples:
        made.add(parse_case(each))
    return made


def test_a_criterion_overrules_similarity():
    on = pool("on", "(over a b) (touches a b) (p a b) (q a b)", "(over c d) (touches c d) (r c d)")
    above = pool("above", "(over a b) (s a b)", "(over c d) (p c d)")
    case = parse_case("(over x y) (p x y) (q x y) (r x y)")
    assert classify(case, [on, above], SIMILARITY).label == "on"
    found = classify(case, [on, above])
    assert (found.label, found.verdicts["above"].member) == ("above", "above-generalisation-0")
    assert [each.split()[:2] for each in found.deciding] == [["-", "(touches"]]
    assert [each.split()[:2] for each in found.verdicts["on"].broken] == [["+", "(touches"]]


def test_what_a_near_miss_adds_is_forbidden_even_of_a_new_entity():
    arch = pool(
        "arch", "(holds a top) (holds b top)", misses=["(holds a t) (holds b t) (fills w a)"]
    )
    assert classify(parse_case("(holds l r) (holds m r) (isa r Red)"), [arch]).label == "arch"
    assert (
        classify(parse_case("(holds l r) (holds m r) (fills x l) (fills y m)"), [arch]).best == []
    )


def test_what_one_example_lacks_is_no_criterion():
    on = pool("on", "(over a b) (p a b)", "(over c d)", misses=["(over e f)"])
    assert classify(parse_case("(over x y)"), [on]).label == "on"


def test_each_part_of_a_disjunction_has_its_own_criteria():
    examples = ["(over a b) (p a b)"] * 2 + ["(in a b) (q a b)"] * 2
    either = pool("either", *examples, misses=["(over a b)", "(in a b)"])
    texts = "(over x y) (p x y)", "(in x y) (q x y)", "(over x y) (z x y)"
    assert [classify(parse_case(t), [either]).label for t in texts] == ["either", "either", None]


def test_a_case_that_is_too_unlike_every_pool_is_rejected():
    pools, case = [pool("on", "(over a b) (p a b)")], parse_case("(over x y)")
    labels = [classify(case, pools, ClassifyParameters(least_score=s)).label for s in (0.5, 0.6)]
    assert labels == ["on", None]


FACTS = st.tuples(st.sampled_from("pqr"), st.sampled_from(["a b", "b c", "c a"]))


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.lists(st.lists(FACTS, min_size=1, max_size=4), min_size=3, max_size=3))
def test_a_pool_s_only_example_is_never_ruled_out_and_the_order_of_pools_is_nothing(cases):
    own, rival, miss = (" ".join(f"({p} {of})" for p, of in facts) for facts in cases)
    pools = [pool("own", own, misses=[miss]), pool("rival", rival)]
    found = classify(parse_case(own), pools)
    assert found.verdicts["own"].accepts
    assert found == classify(parse_case(own), pools[::-1])


def test_labelled_folders_are_scored_and_near_misses_are_saved(cli, tmp_path):
    files = {
        "examples/1": "(over a b) (touches a b)",
        "misses/1": "(over c d)",
        "test/On/rug": "(over x y) (touches x y)",
        "test/On/wrong": "(over x y)",
        "test/none/bird": "(over x y) (isa x Bird)",
        "test/other": "(over x y)",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / f"{name}.krf").write_text(text)
    saved = tmp_path / "on.yaml"
    cli("generalise", tmp_path / "examples", "--near-miss", tmp_path / "misses", "--out", saved)
    words = "classify", tmp_path / "test", "--pool", saved
    found = json.loads(cli(*words, "--json").stdout)
    assert (found["scored"], found["accuracy"]) == (3, pytest.approx(2 / 3))
    printed = cli(*words).stdout
    assert "wrong: rejected (the answer is on)" in printed
    assert "not on: it breaks + (touches a b)" in printed
    assert "Accuracy 66.7%, on the 3 of 4" in printed
    assert "rejected" not in cli(*words, "--no-near-misses").stdout


@pytest.mark.parametrize("labels", ["Aa", "aA"])
def test_a_folder_is_of_the_pool_with_its_own_letter_case(tmp_path, labels):
    (folder := tmp_path / "A").mkdir()
    (folder / "1.krf").write_text("(over a b)")
    assert [label for _, label in read_labelled(folder, labels)] == ["A"]


def test_a_pool_of_edges_fits_one_screen(cli, tmp_path):
    for side in 10, 20:
        path = f'<path d="M0 0H{side}V{side}H{2 * side}V{2 * side}H0Z"/>'
        (tmp_path / f"{side}.svg").write_text(f"<svg>{path}</svg>")
    cli("generalise", *tmp_path.glob("*.svg"), "--out", saved := tmp_path / "ell.yaml")
    brief, whole = (cli("pool", saved, *more).stdout.splitlines() for more in ([], ["--all"]))
    assert len(brief) <= 24 < len(whole)
    assert any("edgesParallel" in line for line in brief)


def test_stored_pools_keep_their_near_misses_and_their_relations(tmp_path):
    stored = ravenspec.load_pool(STORED / "0.3.0/pool.yaml")
    assert classify(parse_case("(above bird tree)"), [stored]).best == []
    assert ravenspec.load_pool(STORED / "0.1.0/pool.yaml").encoding.relations is None
    (old := tmp_path / "old.yaml").write_text(
        "format: pool/1\nname: a\npredicates: [{name: rcc8-DC}]"
    )
    assert ravenspec.load_pool(old).encoding.relations == "cogsketch"


def test_in_on_and_above_are_learnt_by_containment_and_support(reference_data):
    folder, words = reference_data / "original/prepositions", ("in", "on", "above")
    pools = [Pool(word) for word in words]
    for each in pools:
        for case in ravenspec.read_cases(folder / "train" / each.name):
            each.add(case)
    classifier, tests = ravenspec.Classifier(pools), ravenspec.read_labelled(folder / "test", words)
    reasons = {"in": "+ (objectContains", "on": "+ (supportedBy", "above": "- (supportedBy"}
    assert len(tests) == 12
    for case, word in tests:
        found = classifier(case)
        assert found.label == word
        assert any(each.startswith(reasons[word]) for each in found.deciding)
