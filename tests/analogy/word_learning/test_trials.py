import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ravenspec.analogy.logic.reading import parse_case
from ravenspec.analogy.parameters import MatchParameters, RetrievalParameters
from ravenspec.analogy.sage.pools import Pool
from ravenspec.analogy.word_learning.attributes import with_attributes
from ravenspec.analogy.word_learning.loading import load_stimulus_set
from ravenspec.analogy.word_learning.trials import LearningParameters, forced_choice, run_trial

TABLE_1 = """
    (above (GenEntFn 1 0 jiggy) (GenEntFn 0 0 jiggy))
    (sameShapes (GenEntFn 1 0 jiggy) (GenEntFn 0 0 jiggy))
"""
LOW_CUTOFF = LearningParameters(probability_cutoff=0.2)


@pytest.fixture(params=["drawn", "written"])
def either_jiggy(request, jiggy, write_set):
    return jiggy if request.param == "drawn" else load_stimulus_set(write_set())


@pytest.mark.parametrize("attributes", [0, 9])
def test_comparison_leaves_the_generalisation_of_table_1(either_jiggy, attributes):
    pool = run_trial(with_attributes(either_jiggy, attributes), "comparison").pool
    (generalisation,) = pool.generalisations
    assert generalisation.probabilities == dict.fromkeys(parse_case(TABLE_1).facts, 1)
    assert pool.outliers == []


def test_the_scores_are_those_of_sme_v4(either_jiggy, reference_data):
    rows = list(csv.DictReader((reference_data / "sme" / "jiggy.csv").read_text().splitlines()))
    assert len(rows) == 10
    for row in rows:
        stimuli = with_attributes(either_jiggy, int(row.pop("extra_attributes")))
        trials = {
            "solo": run_trial(stimuli, "solo"),
            "comparison": run_trial(stimuli, "comparison"),
            "low_cutoff": run_trial(stimuli, "comparison", LOW_CUTOFF),
        }
        ours = {"standard_to_standard": trials["comparison"].standards_score}
        for name, trial in trials.items():
            ours[f"{name}_relational"], ours[f"{name}_object"] = trial.choice.scores
        # The table has four decimals.
        assert ours == pytest.approx({key: float(row[key]) for key in row}, abs=5.001e-5)


def test_sequential_keeps_both_standards_apart(jiggy):
    pool = run_trial(jiggy, "sequential").pool
    assert (pool.generalisations, pool.outliers) == ([], [card.case for card in jiggy.standards])


@pytest.mark.parametrize(("attributes", "chosen"), [(16, "relational"), (17, "object")])
def test_comparison_fails_once_attributes_swamp_the_relations(jiggy, attributes, chosen):
    # The standards score 0.017 / (0.026 + 0.009 n), which is the threshold of 0.1 at n = 16.
    assert run_trial(with_attributes(jiggy, attributes), "comparison").chosen == chosen


def test_a_score_is_not_reused_under_other_settings(jiggy):
    retrieval = RetrievalParameters(match=MatchParameters(trickle_down=0))
    settings = LearningParameters(), LearningParameters(retrieval=retrieval)
    scores = [run_trial(jiggy, "solo", each).choice.scores[0] for each in settings]
    assert scores == pytest.approx([0.017 / 0.026, 2 / 4])


def test_a_forced_choice_follows_the_pool_as_it_grows_and_splits_ties():
    pool = Pool("dax")
    choices = [parse_case(text) for text in ("(above a b)", "(above c d)", "(inside a b)")]
    assert forced_choice(pool, choices).shares == (1 / 3, 1 / 3, 1 / 3)
    pool.add(parse_case("(above x y)"))
    assert forced_choice(pool, choices).shares == (0.5, 0.5, 0)


def test_the_eight_sets_differ_in_pattern_and_their_choices_are_what_they_say(study):
    def relations(card):
        return sorted(fact[0] for fact in card.case.facts if fact[0] != "isa")

    sets = [load_stimulus_set(path) for path in sorted(study.glob("sets/*.yaml"))]
    assert len({tuple(relations(each.relational_match)) for each in sets}) == 8
    for each in sets:
        seen = {kind for card in each.standards for kind in card.kinds.values()}
        assert all(relations(card) == relations(each.relational_match) for card in each.standards)
        assert seen.isdisjoint(each.relational_match.kinds.values())
        assert seen.issuperset(each.object_match.kinds.values())
        assert set(relations(each.object_match)).isdisjoint(relations(each.relational_match))


@given(st.integers(0, 9), st.integers(0, 9), st.sampled_from(["all", "standards", "random"]))
def test_kinds_share_as_many_attributes_as_asked(jiggy, own, shared, sharing):
    stimuli = with_attributes(jiggy, own + shared, shared, sharing, seed=own)
    by_kind = {}
    for card in stimuli.cards:
        for entity, kind in card.kinds.items():
            held = {fact[2] for fact in card.case.facts if fact[:2] == ("isa", entity)}
            assert by_kind.setdefault(kind, held) == held
            assert len(held) == 1 + own + shared
    standards = by_kind["elephant"] & by_kind["dog"]
    if sharing == "random":
        assert shared - own <= len(standards) <= shared
    else:
        assert len(standards) == shared
        assert len(standards & by_kind["cat"]) == (shared if sharing == "all" else 0)
