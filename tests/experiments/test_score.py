"""`ravenspec score`, and tables of answers as models."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from scipy import stats

from ravenspec.datasets import read_items
from ravenspec.datasets.index import ItemIndex
from ravenspec.datasets.scoring import item_id
from ravenspec.experiments.scoring import score
from ravenspec.experiments.specs.statistics import paired_interval, sign_test
from ravenspec.findings import RavenspecError

# Name, answer, split and rules. The odd option out is the answer to the first three.
BANK = [
    ("a", 1, "train", "sum"),
    ("b", 2, "train", "sum|order"),
    ("c", 3, "test", "order"),
    ("d", 4, "test", "order"),
]
POOLED = {"select": {"split": ["train", "test"]}}


@pytest.fixture
def bank(project):
    Path("bank").mkdir()
    for shade in range(6):
        pixels = np.full((100, 100), 255, np.uint8)
        pixels[10 : 20 + 4 * shade + 40 * (shade == 5), 10:90] = 0
        Image.fromarray(pixels).save(f"bank/{shade}.png")
    lines = [
        "name,answer,split,rule,context_1,context_2,context_3,option_1,option_2,option_3,option_4"
    ]
    for index, facts in enumerate(BANK):
        options = [0, 1, 2]
        options.insert(index % 3, 5)
        cells = [f"{shade}.png" for shade in (index, 3, 4, *options)]
        lines.append(",".join([*map(str, facts), *cells]))
    Path("bank/manifest.csv").write_text("\n".join(lines))
    return project


def scored(text, name="m.csv", items="bank", **more):
    Path(name).write_text(text)
    return score(items, name, **more)


def codes(scores):
    return [each.code for each in scores.warnings if each.code != "splits-pooled"]


def refusal(text, **more):
    with pytest.raises(RavenspecError) as caught:
        scored(text, **more)
    return caught.value.findings[0]


def test_missing_and_unreadable_answers_are_wrong_and_reported(bank):
    scores = scored("name,response\na,A\nb,perhaps\nc,\nz,1\n")
    (row,) = scores.tables["models"].rows
    counts = [row[name] for name in ("name", "accuracy", "answers", "missing", "unreadable")]
    assert counts == ["m", 0.25, 4, 2, 1]
    ends = stats.binomtest(1, 4).proportion_ci(method="wilson")
    assert (row["accuracy_low"], row["accuracy_high"]) == pytest.approx(tuple(ends))
    assert codes(scores) == ["unknown-item", "response-missing", "response-unreadable"]
    assert scores.warnings[-1].line == 3


def test_a_total_or_another_letter_case_makes_no_further_model(bank):
    assert scored("model,name,response\nGPT,a,1\ngpt,b,\uff22\nTotal,,\n").accuracy == {"GPT": 0.5}


def test_a_score_stands_beside_chance_and_the_options_alone(bank):
    scores = scored("name,response\na,1\n", by="split")
    (row,) = scores.tables["models"].rows
    assert (row["chance"], row["options_alone"]) == (0.25, 0.75)
    assert scores.guessing == "least like the others by pixels"
    assert [row["options_alone"] for row in scores.tables["groups"].rows] == [0.5, 1]


def test_models_are_grouped_by_tag_and_compared_item_by_item(bank, cli):
    responses = {"big": "ABCA", "small": "1114"}
    rows = [
        {"model": model, "name": name, "response": response}
        for model, own in responses.items()
        for name, response in zip("abcd", own, strict=True)
    ]
    Path("m.jsonl").write_text("\n".join(map(json.dumps, rows)))
    done = cli("score", "bank", "--answers", "m.jsonl", "--by", "Rule", "--json", "--csv", "out")
    shown = json.loads(done.stdout)
    assert {row["name"]: row["accuracy"] for row in shown["models"]} == {"big": 0.75, "small": 0.5}
    groups = {(row["model"], row["value"]): row["accuracy"] for row in shown["groups"]}
    wanted = {("big", "order"): 2 / 3, ("small", "order"): 1 / 3}
    assert groups == pytest.approx(wanted | {("big", "sum"): 1, ("small", "sum"): 0.5})
    (pair,) = shown["comparisons"]
    assert (pair["better"], pair["worse"], pair["difference"]) == (2, 1, 0.25)
    assert Path("out/scores.groups.csv").read_text().count("\n") == 5
    assert cli("score", "bank", "--answers", "m.jsonl", "--csv", "out").exit_code == 2


def test_the_paired_statistics_are_the_textbook_ones():
    assert sign_test(15, 5) == pytest.approx(stats.binomtest(15, 20).pvalue)
    assert sign_test(0, 0) == 1
    # With half a pair added to each cell: (15.5 - 5.5) / 102, and Wald's error of that.
    margin = 1.959964 * np.sqrt(21 - 10**2 / 102) / 102
    gaps = np.array([1.0] * 15 + [-1.0] * 5 + [0.0] * 80)
    assert paired_interval(gaps) == pytest.approx((10 / 102 - margin, 10 / 102 + margin))


def test_each_item_counts_once_however_often_it_is_repeated(bank):
    scores = scored("name,response\na,1\na,1\na,1\na,2\nb,2\nc,1\nd,1\n")
    assert (scores.accuracy, codes(scores)) == ({"m": (0.75 + 1) / 4}, ["uneven-repeats"])


def test_numbered_repeats_are_due_of_every_item(bank):
    text = "name,run,response\na,1,1\na,2,1\nb,1,2\nc,1,3\nc,2,3\nd,1,4\nd,2,4\n"
    scores = scored(text)
    assert (scores.accuracy, codes(scores)) == ({"m": 7 / 8}, ["response-missing"])
    assert refusal(text + "d,2,4\n").code == "duplicate-key"


def test_a_selection_leaves_the_other_answers_out_and_pooled_splits_are_named(bank):
    text = "name,response\na,1\nb,2\nc,3\nd,1\n"
    assert [each.code for each in scored(text).warnings] == ["splits-pooled"]
    scores = scored(text, select={"split": "Test"})
    assert (scores.accuracy, scores.warnings) == ({"m": 0.5}, ())
    assert scored(text, select={"split": ["train", "test"]}).warnings == ()


@pytest.mark.parametrize(
    ("slip", "fix"),
    [
        ({"by": "rules"}, "did you mean `rule`?"),
        ({"select": {"spilt": "test"}}, "did you mean `split`?"),
        ({"select": {"split": ["train", "tset"]}}, "did you mean `test`?"),
    ],
)
def test_a_slip_in_a_tag_is_an_error(bank, slip, fix):
    found = refusal("name,response\na,1\n", **slip)
    assert (found.code, found.fix) == ("unknown-tag", fix)


def test_options_counted_from_0_are_not_scored_in_silence(bank):
    text = "name,response\na,0\nb,1\nc,2\nd,3\n"
    assert refusal(text).code == "responses-from-zero"
    assert [scored(text, first=first).accuracy["m"] for first in (0, 1)] == [1, 0]
    assert scored("name,response\na,1\nb,2\nc,3\nd,0\n").accuracy["m"] == 0.75


def test_counting_from_0_is_noticed_where_no_response_is_0(bank):
    rows = "b,1\nc,2\nd,3\n"
    assert refusal("name,response\n" + rows * 2).code == "responses-from-zero"
    assert scored("name,response\n" + rows).accuracy["m"] == 0


def test_conditions_are_not_averaged_in_silence(bank):
    rows = [f"{name},{key},plain,{key}0\n{name},1,hinted,{key}1\n" for name, key, *_ in BANK]
    (warning,) = scored("name,response,prompt,seconds\n" + "".join(rows), **POOLED).warnings
    assert warning.code == "conditions-pooled"
    assert "`prompt`" in warning.message
    apart = scored("name,response,LLM,seconds\n" + "".join(rows), **POOLED)
    assert (apart.accuracy, apart.warnings) == ({"plain": 1, "hinted": 0.25}, ())


def test_a_column_of_keys_is_never_taken_for_the_responses(bank):
    assert scored("name,answer,prediction\na,1,2\n").accuracy["m"] == 0
    assert scored("name,answer\na,1\n").accuracy["m"] == 0.25
    assert refusal("name,answer,said\na,1,2\n").code == "missing-key"


def test_namesakes_are_told_apart_by_the_folders_that_the_table_gives(bank):
    shutil.copytree("bank", "other")
    both = {"items": ["bank", "other"]}
    assert refusal("name,response\na,1\n", **both).code == "ambiguous-rows"
    text = "name,response\n/far/away/bank/A.png,1\nother\\a,2\nother/b,2\n"
    rows = scored(text, by="dataset", **both).tables["groups"].rows
    assert [(row["value"], row["accuracy"]) for row in rows] == [("bank", 0.25), ("other", 0.25)]


def test_an_item_is_found_by_the_name_of_its_file():
    places = [(f"{kind}-RAVEN_0", f"raven/{kind}/RAVEN_0.npz") for kind in ("left", "up", "out")]
    directory = ItemIndex(places[:2], left_out=places[2:])
    written = ["UP-raven_0", "/data/up/RAVEN_0.npz", "out/RAVEN_0", "up/RAVEN_1"]
    assert list(map(directory.find, written)) == [1, 1, 2, None]
    assert ItemIndex(places[:1], left_out=places[1:]).find("RAVEN_0") == 0


def test_tables_of_one_name_in_two_folders_are_two_models(bank):
    for folder, response in (("x", 1), ("y", 2)):
        Path(folder).mkdir()
        Path(folder, "out.csv").write_text(f"name,response\na,{response}\n")
    assert score("bank", ["x/out.csv", "y/out.csv"]).accuracy == {"x/out": 0.25, "y/out": 0}


def test_answers_to_shuffled_options_are_put_back(bank):
    name = item_id(next(read_items("bank")).puzzle)
    table = f"item_id,name,options,answer,order\n{name},a,4,3,2 4 1 3\n"
    Path("key.csv").write_text(table)
    text = f"name,response\n{name},C\n"
    assert "--scoring" in refusal(text).fix
    assert scored(text, scoring="key.csv").accuracy["m"] == 0.25
    Path("key.csv").write_text(table.replace(",3,2 4", ",1,2 4"))
    assert refusal(text, scoring="key.csv").code == "conflicting-key"


def test_a_table_stands_as_a_model_and_is_regression_checked(bank):
    Path("m.csv").write_text("model,name,response\nbig,c,C\nbig,d,\nsmall,c,1\nsmall,d,1\n")
    settings = {"items": "bank", "select": {"split": "test"}, "models": "m.csv"}
    bank.spec("matrices", settings)
    bank.claims({"where": {"model": "big"}, "expect": {"top_choice_accuracy": 0.5}})
    checked = bank.check(update=True)
    assert checked.status == "passed"
    assert [row["missing"] for row in checked.result.table("answers").rows] == [1, 0]
    bank.edit("m.csv", "small,d,1", "small,d,2")
    assert bank.codes() == ["recording-differs"]
    assert bank.check().changes["weights"] == ["small"]


@pytest.mark.parametrize(
    ("model", "more"),
    [
        ({"answers": "m.csv", "model": "absent"}, {}),
        ({"answers": "m.csv", "temperature": 2}, {}),
        ({"model": "labels", "first": 0}, {}),
        ("m.csv", {"invariances": ["option-order"]}),
    ],
)
def test_what_a_table_cannot_do_is_refused(bank, model, more):
    Path("m.csv").write_text("name,response\na,1\n")
    bank.spec("matrices", {"items": "bank", "models": model}, **more)
    assert bank.check().status == "error"


@pytest.mark.parametrize(
    ("claim", "heading", "names"),
    [
        ({"at_least": 0.9}, "it missed 1 of these 3 items", ["d", "b", "c"]),
        ({"below": 0.5}, "it was right on 2 of these 3 items", ["b", "c", "d"]),
    ],
)
def test_a_failed_claim_lists_the_items_of_its_model_and_group(bank, cli, claim, heading, names):
    rows = [f"big,{name},{said}" for name, said in zip("abcd", "2231", strict=True)]
    Path("m.csv").write_text("\n".join(["model,name,response", "small,b,1", *rows]))
    bank.spec("matrices", {"items": "bank", "models": "m.csv", "by": "rule"}, record=[])
    where = {"model": "big", "value": "order"}
    bank.claims({"table": "groups", "where": where, "expect": {"top_choice_accuracy": claim}})
    ((causes,),) = (failure.causes for failure in bank.check().failures)
    assert (causes.heading, [each.name for each in causes.suspects]) == (heading, names)
    assert f"{heading}\n    {names[0]}: chose" in cli("check", ".").stdout
