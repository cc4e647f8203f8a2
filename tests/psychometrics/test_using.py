"""Calibrations, DIF, linking and forms. reference/mirt.R made the figures that R is held to."""

import csv
import json
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from scipy.special import expit
from scipy.stats import norm

import ravenspec
from ravenspec.datasets.scoring import ScoredItem
from ravenspec.psychometrics.assembly import MATCHED_AT, MISMATCH_COST, parallel_forms
from ravenspec.psychometrics.curves import UNSEEN, Curves
from ravenspec.psychometrics.dif import find_dif

R = json.loads((Path(__file__).parent / "reference/mirt.json").read_text())
STORED = Path(__file__).parents[1] / "stored/0.3.0"


def write(rows, groups=("",), answers=None):
    """Each row is a text of 1 for right, 0 for wrong and . for not seen."""
    names = [f"i{n}" for n in range(len(rows[0]))]
    key = [f"{name},4,{(answers or {}).get(name, 1)}" for name in names]
    Path("key.csv").write_text("\n".join(["name,options,answer", *key]))
    letters = {"1": "A", "0": "C", ".": ""}
    lines = [
        ",".join([f"p{n:03}", groups[n % len(groups)], *map(letters.get, row)])
        for n, row in enumerate(rows)
    ]
    Path("data.csv").write_text("\n".join([",".join(["participant", "group", *names]), *lines]))
    return "data.csv", "key.csv"


def calibration(a, b, c=None, first=0, **more):
    items = [
        {"name": f"i{n}", "options": 4, "answer": 1, "a": a, "b": b, "c": c, **more}
        for n, (a, b, c) in enumerate(zip(a, b, c or [0] * len(a), strict=True), first)
    ]
    return ravenspec.Calibration.model_validate({"format": "calibration/1", "items": items})


def of_r(name):
    return calibration(*(R[name][letter] for letter in "abc"))


def column(rows, name):
    return [row[name] for row in rows]


def codes(caught):
    return [each.code for each in caught.value.findings]


def test_a_pilot_is_calibrated_and_tested_for_bias_as_by_r_and_scores_one_person_alike(cli):
    rows = R["responses"].split()
    write(rows, ["first", "second"])
    pilot = "analyse", "data.csv", "--scoring", "key.csv", "--json", "--save-calibration", "c.yaml"
    tables = json.loads(cli(*pilot).stdout)["tables"]

    # R's fit has no prior on b.
    for name, tolerance in (("a", 0.02), ("b", 0.02), ("a_se", 0.01), ("b_se", 0.01)):
        expected = pytest.approx(R["calibration"][name], abs=tolerance)
        assert column(tables["items"], f"irt_{name}") == expected
    reliability = pytest.approx(R["calibration"]["reliability"], abs=0.005)
    assert tables["test"][0]["irt_reliability"] == reliability
    dif = tables["dif"]
    assert [(row["name"], row["against"]) for row in dif if row["flagged"]] == [("i0", "second")]
    # R fits all the items again for each test.
    signed = [row["effect"] * (1 if row["favours"] == "first" else -1) for row in dif]
    assert signed == pytest.approx(R["dif"]["effect"], abs=0.05)
    assert np.sqrt(column(dif, "chi_square")) == pytest.approx(
        np.sqrt(R["dif"]["chi_square"]), abs=0.25
    )
    assert dif[0]["effect"] / dif[0]["effect_se"] == pytest.approx(
        dif[0]["chi_square"] ** 0.5, 0.05
    )
    assert (
        ravenspec.load_calibration("c.yaml").items[0].suspect == "biased against the group second"
    )
    assert ravenspec.validate("c.yaml").findings == ()
    assert cli(*pilot).exit_code == 2

    write(rows[:1])
    alone = cli("analyse", "data.csv", "--calibration", "c.yaml", "--json")
    (person,), then = json.loads(alone.stdout)["tables"]["participants"], tables["participants"][0]
    assert json.loads(alone.stdout)["findings"][0]["code"] == "suspect-item"
    assert person["ability"] == pytest.approx(then["ability"], abs=1e-4)
    assert person["percentile"] == pytest.approx(100 * norm.cdf(person["ability"]))
    assert (
        cli("analyse", "data.csv", "--scoring", "key.csv", "--save-calibration", "d.yaml").exit_code
        == 2
    )
    assert not Path("d.yaml").exists()


@pytest.mark.parametrize("test", ["short", "long"])
def test_abilities_are_those_of_r_even_with_all_wrong_all_right_or_one_response(test):
    tables = ravenspec.analyse(*write(R[test]["responses"]), calibration=of_r(test)).tables
    assert column(tables["participants"], "ability") == pytest.approx(R[test]["ability"], abs=1e-4)
    assert column(tables["participants"], "ability_se") == pytest.approx(R[test]["se"], abs=1e-4)
    curves = Curves(*(np.array(R[test][letter], float) for letter in "abc"))
    information = curves.information(np.arange(-2.0, 3)).sum(axis=1)
    assert information == pytest.approx(R[test]["information"], rel=1e-4)


def test_each_form_that_was_taken_has_a_table_of_raw_scores_as_in_r():
    taken = write(["1" * 12, "0" * 12, "101" + "." * 9])
    tables = ravenspec.analyse(*taken, calibration=of_r("short")).tables
    whole, part = tables["scores"][:13], tables["scores"][13:]
    assert column(whole, "ability") == pytest.approx(R["sums"]["ability"], abs=1e-4)
    assert column(whole, "ability_se") == pytest.approx(R["sums"]["se"], abs=1e-4)
    assert [(row["form"], row["raw_score"], row["out_of"]) for row in part] == [
        (2, n, 3) for n in range(4)
    ]
    assert [(row["form"], row["raw_score"]) for row in tables["participants"]] == [
        (1, 12),
        (1, 0),
        (2, 2),
    ]


def test_an_unknown_item_is_left_out_aloud_and_a_changed_key_is_refused():
    stored = calibration([1, 1], [-1, 1])
    analysis = ravenspec.analyse(*write(["101", "..1"]), calibration=stored)
    assert column(analysis.tables["participants"], "ability") == [pytest.approx(0), None]
    assert [(each.code, "`i2`" in each.message) for each in analysis.warnings] == [
        ("uncalibrated-item", True)
    ]
    with pytest.raises(ravenspec.RavenspecError) as caught:
        ravenspec.analyse(*write(["10"], answers={"i1": 3}), calibration=stored)
    assert codes(caught) == ["changed-key"]
    with pytest.raises(ravenspec.RavenspecError) as caught:
        ravenspec.analyse(*write(["..1"]), calibration=stored)
    assert codes(caught) == ["uncalibrated-item", "too-few-items"]


@pytest.mark.parametrize(("gap", "guessing", "seen"), [(0, 0, 20), (1, 0.2, 20), (1, 0, 12)])
def test_bias_is_found_and_a_gap_in_ability_is_not_taken_for_it(gap, guessing, seen):
    random, groups = np.random.default_rng(4), np.arange(900) % 2
    a, b = random.lognormal(0.25, 0.3, 20), np.r_[-0.5, -1, random.normal(0, 1, 18)]
    logits = a * ((random.normal(size=900) - gap * groups)[:, None] - b)
    logits[:, :2] -= groups[:, None]
    right = random.random(logits.shape) < guessing + (1 - guessing) * expit(logits)
    marks = np.where(random.random(logits.shape).argsort(axis=1) < seen, right, UNSEEN)
    found = find_dif(marks.astype(np.int8), groups, np.full(20, float(guessing)), 20)
    assert {item: test.against for item, test in found.items() if test.flagged} == {0: 1, 1: 1}


def test_bias_is_tested_among_three_groups_and_what_was_not_tested_is_said():
    rows = [row + "1" for row in R["responses"].split()]
    analysis = ravenspec.analyse(*write(rows, [*"abcb" * 24, "rare", "b", "", "b"]))
    dif = analysis.tables["dif"]
    assert column(dif, "flagged") == [True, *[False] * 11, None]
    assert (dif[0]["against"], dif[0]["df"]) == ("b", 2)
    said = " ".join(each.message for each in analysis.warnings)
    assert ("not made for `i12`" in said, "left out 18 people" in said) == (True, True)


def test_linking_agrees_with_r_and_leaves_out_an_item_that_has_drifted(cli):
    a, b, expected = [*R["link"]["a"], 2], [*R["link"]["b"], 1], R["link"]
    ravenspec.save_calibration(of_r("short"), "old.json")
    ravenspec.save_calibration(calibration(a, b, [0.25] * 13), "new.yaml")
    (constants,) = json.loads(cli("link", "old.json", "new.yaml", "--json").stdout)["tables"][
        "link"
    ]
    assert constants == pytest.approx({name: expected[name] for name in constants}, abs=1e-4)
    *kept, added = ravenspec.load_calibration("linked.yaml").items
    assert kept == of_r("short").items
    slope, intercept = expected["slope"], expected["intercept"]
    assert (added.a, added.b) == pytest.approx((2 / slope, slope + intercept), abs=1e-3)

    b[3] -= 2
    linked = ravenspec.link("old.json", calibration(a, b, [0.25] * 13))
    assert [row["name"] for row in linked.common if row["drifted"]] == ["i3"]
    assert linked.intercept == pytest.approx(intercept, abs=0.03)
    with pytest.raises(ravenspec.RavenspecError) as caught:
        ravenspec.link("old.json", calibration(a, b, first=10))
    assert codes(caught) == ["too-few-items"]


def test_the_forms_are_as_good_as_the_best_of_all_that_are_allowed():
    random, templates = np.random.default_rng(5), "aaabbcdef"
    curves = Curves(random.lognormal(0.25, 0.3, 9), random.normal(0, 1, 9), np.zeros(9))
    right = expit(curves.a * (MATCHED_AT[:, None] - curves.b))
    measures = np.stack([curves.a**2 * right * (1 - right), right])

    def worth(*forms):
        totals = np.array([measures[:, :, form].sum(axis=2) for form in forms])
        least = np.average(totals[:, 0].min(axis=0), weights=norm.pdf(MATCHED_AT))
        return least - MISMATCH_COST * np.ptp(totals, axis=0).mean(axis=1).sum()

    allowed = [own for own in combinations(range(9), 3) if len({templates[n] for n in own}) == 3]
    best = max(worth(*pair) for pair in combinations(allowed, 2) if len({*sum(pair, ())}) == 6)
    forms = parallel_forms(curves, templates, 2, 3)
    assert all(tuple(sorted(form)) in allowed for form in forms)
    assert worth(*forms) == pytest.approx(best, rel=0.01)


def write_item(n, tags, step=1):
    cells = [{"text": str(n + step * place)} for place in range(5)]
    series = {"series": [*cells[:3], "?"], "options": [cells[3 + n % 2], cells[4 - n % 2]]}
    document = {"format": "matrix-item/2", "tags": tags, **series, "answer": 1 + n % 2}
    Path(f"bank/i{n}.json").write_text(json.dumps(document))


def bank():
    """i0 has two clones, i3 and i4 share a template, i5 is of pictures and i6 is biased."""
    Path("bank").mkdir()
    for n, template in enumerate([None, "i0", "I0", "t", "t", None, None]):
        write_item(n, {"template": template} if template else {})
    for n in range(4):
        picture = Image.new("RGB", (100, 100), "white")
        picture.paste("red", (10, 10, 30 + 15 * n, 50))
        picture.save(f"bank/{n}.png")
    cells = [{"image": f"{n}.png"} for n in range(4)]
    pictures = {"series": [*cells[:2], "?"], "options": cells[2:], "answer": 1}
    Path("bank/i5.json").write_text(json.dumps({"format": "matrix-item/2", **pictures}))
    items = [
        {
            "name": it.name,
            "item_id": it.item_id,
            "options": 2,
            "answer": it.answer,
            "a": 1.5,
            "b": b,
        }
        for it, b in zip(
            map(ScoredItem.of, ravenspec.read_items("bank")), [1, 1, 1, -1, -1, 0.9, 0], strict=True
        )
    ]
    items[6]["suspect"] = "biased"
    Path("c.json").write_text(json.dumps({"format": "calibration/1", "items": items}))


def test_forms_keep_clones_apart_and_are_exported_and_scored_like_any_set(cli):
    bank()
    assert cli("assemble", "bank", "--calibration", "c.json", "--length", 3).exit_code == 2
    assembly = ravenspec.assemble("bank", "c.json")
    assert [each.code for each in assembly.warnings] == ["suspect-item"]
    assert column(assembly.tables["items"], "template") == ["t", "i0"] * 2
    assert len(set(column(assembly.tables["items"], "item"))) == 4
    Path("forms/form-a/notes.md").write_text("mine")
    again = "assemble", "bank", "--calibration", "c.json", "--forms", 1
    assert (cli(*again).exit_code, cli(*again, "--force").exit_code) == (2, 0)
    assert [each.name for each in Path("forms").glob("form-*/*.md")] == ["notes.md"]
    assert list(ravenspec.read_items(Path("forms").glob("form-b"))) == []

    assert cli("export", "psychopy", "forms/form-a").exit_code == 0
    rows = list(csv.DictReader(Path("study.scoring.csv").read_text().splitlines()))
    assert rows[1]["name"] == "i5"
    Path("one.csv").write_text(
        "item_id,response\n" + "".join(f"{r['item_id']},{r['answer']}\n" for r in rows)
    )
    scored = ravenspec.analyse("one.csv", "study.scoring.csv", calibration="c.json")
    (person,) = scored.tables["participants"]
    *_, top = csv.DictReader(Path("forms/forms.scores.csv").read_text().splitlines())
    assert (scored.warnings, person["raw_score"]) == ((), 3)
    assert person["ability"] == pytest.approx(float(top["ability"]), abs=1e-5)


def test_an_item_is_known_by_its_cells_so_an_edited_one_is_left_out_and_a_renamed_one_is_not():
    bank()
    write_item(0, {}, step=3)
    Path("bank/i1.json").rename("bank/other.json")
    Path("one.csv").write_text("participant,i0,other,i3\nann,A,B,A\n")
    analysis = ravenspec.analyse("one.csv", items="bank", calibration="c.json")
    (warning,), (person,) = analysis.warnings, analysis.tables["participants"]
    assert warning.message == "left out, as edited since the calibration: `i0`"
    assert (person["raw_score"], person["out_of"]) == (1, 2)


def test_the_stored_calibration_scores_by_its_own_key():
    Path("one.csv").write_text("participant,easy,hard\nann,3,c\n")
    (person,) = ravenspec.analyse("one.csv", calibration=STORED / "calibration.yaml").tables[
        "participants"
    ]
    # Right on one and wrong on the other, which mirror each other about 0.
    assert (person["raw_score"], person["ability"]) == (1, pytest.approx(0))


def test_letter_case_counts_for_new_people_where_it_did_in_the_pilot():
    write(R["responses"].split()[:40])
    Path("key.csv").write_text(
        "name,options,answer,match_case\n" + "".join(f"i{n},0,A,true\n" for n in range(12))
    )
    ravenspec.save_calibration(ravenspec.analyse("data.csv", "key.csv").calibration(), "c.yaml")
    Path("one.csv").write_text("participant,i0,i1\nann,A,a\n")
    (person,) = ravenspec.analyse("one.csv", calibration="c.yaml").tables["participants"]
    assert (person["raw_score"], person["out_of"]) == (1, 2)
    Path("key.csv").write_text("name,options,answer\ni0,0,A\ni1,0,A\n")
    with pytest.raises(ravenspec.RavenspecError) as caught:
        ravenspec.analyse("one.csv", "key.csv", calibration="c.yaml")
    assert set(codes(caught)) == {"changed-key"}


def test_an_item_is_kept_from_its_clones_though_another_folder_has_its_name():
    bank()
    Path("bank/i0.json").rename("i0.json")
    write_item(0, {}, step=3)
    Path("bank/more").mkdir()
    Path("i0.json").rename("bank/more/i0.json")
    rows = ravenspec.assemble("bank", "c.json", forms=1).tables["items"]
    assert len({"more/i0", "i1", "i2"}.intersection(column(rows, "item"))) == 1
