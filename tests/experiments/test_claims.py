from pathlib import Path

import pytest

from ravenspec.experiments.specs.claims import Claim
from ravenspec.experiments.specs.tables import Table
from ravenspec.experiments.specs.verdicts import contradictions

COLUMNS = ("model", "score", "chance", "facts", "gap")
TABLE = Table(
    COLUMNS[:1],
    COLUMNS[1:],
    tuple(
        dict(zip(COLUMNS, row, strict=True))
        for row in [("good", 0.9, 0.125, ("a", "b"), None), ("poor", 0.1, 0.125, ("b",), None)]
    ),
)
DRAWS = Table(
    ("seed",),
    ("score", "choice"),
    ({"seed": 1, "score": 1.0, "choice": "a"}, {"seed": 2, "score": 3.0, "choice": "b"}),
)


def holds(table=TABLE, **claim):
    return not contradictions(Claim(claim="So.", cite="Here", **claim), {"table": table})


@pytest.mark.parametrize(
    ("column", "true", "false"),
    [
        ("score", 0.9, 0.900001),
        ("score", {"equals": 0.85, "within": 0.05}, {"equals": 0.85, "within": 0.049}),
        ("score", {"at_least": 0.9}, {"above": 0.9}),
        ("score", {"at_most": 0.9}, {"below": 0.9}),
        ("score", {"above": 0.5, "below": 1}, {"above": 0.5, "below": 0.6}),
        ("score", {"one_of": [0.1, 0.9]}, {"one_of": [0.1, "0.9"]}),
        ("score", {"differs_from": 0.1}, {"differs_from": 0.9}),
        ("score", {"above": {"field": "chance"}}, {"below": {"field": "chance"}}),
        ("score", {"above": {"where": {"model": "poor"}}}, {"above": {"field": "gap"}}),
        ("facts", ["b", "a"], ["a"]),
        ("facts", {"includes": ["a"]}, {"includes": ["a", "c"]}),
        ("facts", {"excludes": ["c"]}, {"excludes": ["a", "c"]}),
        ("gap", None, {"at_most": 1}),
        ("gap", None, {"differs_from": 1}),
        ("gap", None, {"excludes": ["a"]}),
        ("gap", None, {"equals": {"where": {"model": "poor"}}}),
    ],
)
def test_each_condition_can_hold_and_fail(column, true, false):
    assert holds(where={"model": "good"}, expect={column: true})
    assert not holds(where={"model": "good"}, expect={column: false})


def test_any_needs_one_row_to_meet_everything():
    assert not holds(expect={"score": 0.9})
    assert holds(rows="any", expect={"score": 0.9})
    assert not holds(rows="any", expect={"score": 0.9, "facts": ["b"]})


def test_count():
    assert holds(where={"score": {"above": 0}}, count=2)
    assert not holds(where={"score": {"above": 0.5}}, count=2)


def test_seeds_are_summarised():
    assert holds(DRAWS, expect={"score": 2})
    assert holds(DRAWS, over_seeds="sd", expect={"score": 2**0.5})
    assert not holds(DRAWS, over_seeds="each", expect={"score": {"at_least": 2}})


def test_a_word_that_varies_with_the_seed_meets_no_condition():
    assert not holds(DRAWS, expect={"choice": "a"})
    assert not holds(DRAWS, expect={"choice": {"differs_from": "b"}})


def test_any_of_the_tied_mappings_is_accepted(project):
    project.matching("(above a b)", "(above w x) (above y z)", record=[])
    tied = {"table": "mappings", "where": {"rank": 1}, "rows": "any"}
    for entities, codes in [
        (["a -> w", "b -> x"], []),
        (["a -> y", "b -> z"], []),
        (["a -> w", "b -> z"], ["claim-failed"]),
    ]:
        project.claims(tied | {"expect": {"entities": entities}})
        assert project.codes() == codes


@pytest.mark.parametrize(
    ("claim", "code"),
    [
        ({}, "missing-key"),
        ({"cite": " ", "count": 2}, "invalid-value"),
        ({"expect": {"score": {"within": 1}}}, "invalid-value"),
        ({"expect": {"score": {"at_least": None}}}, "invalid-value"),
        ({"expect": {"score": {"atleast": 0}}}, "unknown-key"),
        ({"expect": {"scores": 1}}, "invalid-value"),
        ({"table": "sumary", "count": 2}, "invalid-value"),
        ({"over_seeds": "sd", "expect": {"score": 0}}, "invalid-value"),
        ({"where": {"trickle_down": 5}, "expect": {"score": 1}}, "empty-selection"),
        ({"where": {"trickle_down": [8, 5]}, "expect": {"score": 0.0085}}, "empty-selection"),
        ({"expect": {"score": {"at_most": {"where": {"trickle_down": 8}}}}}, "empty-selection"),
        ({"expect": {"score": {"at_most": {"where": {"trickle_down": 9}}}}}, "empty-selection"),
    ],
)
def test_a_claim_cannot_pass_by_saying_nothing(project, claim, code):
    project.matching(sweep={"trickle_down": [4, 8]}, record=[])
    project.claims(claim)
    assert project.codes() == [code]


def test_a_claim_on_an_empty_table_fails(project):
    project.matching("(above a b)", "(near x y)", record=[])
    project.claims({"table": "mappings", "expect": {"score": {"above": 0}}})
    assert project.codes() == ["empty-selection"]


def test_a_misspelt_column_is_placed_and_corrected(project):
    project.matching()
    project.claims({"expect": {"scor": 1}})
    (error,) = project.check().errors
    assert (error.path, error.line, error.fix) == ("study.claims.yaml", 8, "did you mean `score`?")


@pytest.mark.parametrize(
    ("actual", "condition", "verdict"),
    [
        (("Dog -> Hawk",), {"excludes": ["dog->hawk"]}, False),
        (("(above a (f b))",), {"excludes": ["( above  a(f b) )"]}, False),
        (("(above a b)",), {"excludes": ["(above ab)"]}, True),
        (("Dog -> Hawk",), {"differs_from": ["Dog->Hawk"]}, False),
        ((3,), {"differs_from": 3}, False),
        ("object", {"differs_from": "Object"}, False),
        (3, {"differs_from": "3"}, False),
    ],
)
def test_a_slip_of_spelling_does_not_let_a_forbidden_value_through(actual, condition, verdict):
    assert holds(Table((), ("cell",), ({"cell": actual},)), expect={"cell": condition}) == verdict


def test_a_number_in_quotes_is_called_text():
    claim = Claim(claim="So.", cite="Here", where={"model": "good"}, expect={"score": "0.9"})
    (mismatch,) = contradictions(claim, {"table": TABLE})
    assert (mismatch.expected, mismatch.actual) == ('the text "0.9"', "0.9")


@pytest.mark.parametrize(
    ("where", "codes"), [({}, ["claim-failed"]), ({"target": "target.krf"}, [])]
)
def test_a_point_of_a_sweep_cannot_meet_a_claim_by_giving_no_row(project, where, codes):
    project.matching()
    Path("other.krf").write_text("(near x y)")
    sweep = {"target": ["target.krf", "other.krf"]}
    project.spec("match", {"base": "base.krf"}, sweep=sweep, record=[])
    project.claims({"table": "mappings", "where": where, "expect": {"score": 0.0085}})
    assert project.codes() == codes
