import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ravenspec.authoring.exporting import PsychoPy, export, score_responses
from ravenspec.authoring.exporting.scoring import read_scoring
from ravenspec.authoring.starting import new
from ravenspec.findings import RavenspecError

SCORING = """\
item_id,name,structure,options,answer,format
item-a,easy,A1,8,3,scoring/1
item-b,hard,,6,5,scoring/1
"""
JSPSYCH = """\
"trial_type","participant","item_id","response","rt"
"matrix-instructions","ann","","",""
"matrix-item","ann","item-b","null","null"
"matrix-item","ann","item-a","3","2100"
"""
# As Builder saves it: a byte-order mark, a row for the instructions, and trailing commas.
PSYCHOPY = """\ufeff\
item_id,image,allowed_keys,corrAns,start.keys,key_resp.keys,key_resp.corr,trials.key_resp.keys,participant,
,,,,space,,,,bo,
item-a,a.png,"['1', '2']",3,,num_3,1,num_3,bo,
item-b,b.png,"['1', '2']",5,,5,1,5,bo,
"""


def scored(*files, scoring=SCORING, folder=Path(), **options):
    (folder / "data").mkdir(exist_ok=True)
    (folder / "scoring.csv").write_text(scoring, encoding="utf-8")
    for number, text in enumerate(files):
        (folder / f"data/{number}.csv").write_text(text, encoding="utf-8")
    return score_responses(folder / "data", folder / "scoring.csv", **options)


def shares(norms):
    return {row["name"]: (row["proportion_correct"], row["participants"]) for row in norms.rows}


def refusal(*files, **options):
    with pytest.raises(RavenspecError) as raised:
        scored(*files, **options)
    return raised.value.findings[-1]


def test_both_programs_pool_and_running_out_of_time_is_wrong():
    norms = scored(JSPSYCH, PSYCHOPY)
    assert shares(norms) == {"easy": (1, 2), "hard": (0.5, 2)}
    assert (norms.participants, norms.responses, norms.warnings) == (2, 4, ())
    hard = norms.rows[1]
    assert (hard["chose_5"], hard["timed_out"], hard["chose_6"], hard["chose_7"]) == (1, 1, 0, None)


@pytest.mark.parametrize("key", ["3", "3.0", "num_3", "['3']", '"[""3""]"'])
def test_every_spelling_of_a_key(key):
    assert shares(scored(f"item_id,resp.keys\nitem-a,{key}\n")) == {"easy": (1, 1)}


def test_a_file_from_a_spreadsheet_gives_the_same_norms():
    saved = (
        "My data\r\n\r\nParticipant;Item ID;Response\r\nann;ITEM-A;3\r\n;;\r\nann;item-b;None\r\n"
    )
    assert scored(saved, scoring=SCORING.replace(",", ";")).rows == scored(JSPSYCH).rows


def test_a_blank_is_left_out_unless_the_trial_was_marked():
    norms = scored("item_id,resp.keys,resp.corr\nitem-a,,0\nitem-b,,\n", PSYCHOPY)
    assert shares(norms) == {"easy": (0.5, 2), "hard": (1, 1)}
    assert [(each.code, each.line) for each in norms.warnings] == [("uncounted-response", 3)]


def test_a_file_downloaded_twice_counts_once():
    norms = scored(JSPSYCH, JSPSYCH.replace("ann", "Ann"))
    assert shares(norms) == {"easy": (1, 1), "hard": (0, 1)}
    assert [each.code for each in norms.warnings] == ["uncounted-response"]


def test_only_the_first_of_repeated_trials_counts():
    assert shares(scored("item_id,response\nitem-a,1\nitem-a,3\n")) == {"easy": (0, 1)}


def test_files_without_identifiers_are_different_people():
    files = (f"item_id,response,participant\nitem-a,{n},\n" for n in (3, 3, 1, 3))
    assert shares(scored(*files)) == {"easy": (0.75, 4)}


def test_other_tables_in_the_folder_are_passed_over_aloud():
    norms = scored(JSPSYCH, "age,hand\n30,left\n", SCORING)
    assert (norms.responses, len(norms.warnings)) == (2, 2)


def test_two_columns_of_keys_need_a_choice():
    rated = "item_id,choice.keys,confidence.keys\nitem-a,3,7\n"
    assert refusal(rated).code == "bad-response"
    assert refusal(rated, column="choise.keys").fix == "did you mean `choice_keys`?"
    assert shares(scored(rated, column="choice.keys")) == {"easy": (1, 1)}


@pytest.mark.parametrize(
    ("files", "code", "line"),
    [
        (["item_id,response\nitem-a,0\n"], "bad-response", 2),
        (["item_id,response\nitem-b,7\n"], "bad-response", 2),
        (["item_id,response\nitem-a,3.5\n"], "bad-response", 2),
        (["item_id,response\nitem-a,3\nitem-z,3\n"], "unknown-item", 3),
        ([JSPSYCH, JSPSYCH.replace('"3"', '"4"')], "conflicting-responses", 4),
        (["age\n30\n"], "no-responses", None),
    ],
)
def test_doubtful_data_stop_the_count(files, code, line):
    finding = refusal(*files)
    assert (finding.code, finding.line) == (code, line)


@pytest.mark.parametrize(
    ("scoring", "code"),
    [
        (SCORING.replace("scoring/1", "scoring/2"), "unknown-format"),
        (SCORING.replace("6,5", "6,7"), "answer-out-of-range"),
        (SCORING + "item-a,easy,A1,8,4,scoring/1\n", "conflicting-key"),
    ],
)
def test_a_faulty_scoring_table(scoring, code):
    assert refusal(JSPSYCH, scoring=scoring).code == code


@given(
    st.integers(0, 2), st.integers(0, 250), st.integers(0, 12), st.text('",;\n\0 19-é[', max_size=4)
)
def test_mutated_files_end_in_norms_or_findings(which, at, cut, inserted):
    texts = [SCORING, JSPSYCH, PSYCHOPY]
    texts[which] = texts[which][:at] + inserted + texts[which][at + cut :]
    with tempfile.TemporaryDirectory() as folder:
        try:
            rows = scored(*texts[1:], scoring=texts[0], folder=Path(folder)).rows
            sound = all(0 <= row["proportion_correct"] <= 1 for row in rows)
        except RavenspecError as error:
            sound = any(finding.severity == "error" for finding in error.findings)
    assert sound


def test_a_spec_compares_a_model_with_the_norms(cli, item, edit):
    edit(new("item", "others/first")[0], "kite", "square")
    edit(new("item", "items/-second")[0], "kite", "triangle")
    export(["items", "others"], "study", PsychoPy())
    ids = list(read_scoring(["study.scoring.csv"]))
    # Of four people, 4, 3 and 2 get the three items right.
    rows = [f"p{p},{i},{3 if p >= n else 1}" for p in range(4) for n, i in enumerate(ids)]
    Path("data.csv").write_text("\n".join(["participant,item_id,response", *rows]))
    assert "participants: 4" in cli("export", "norms", "data.csv").stdout
    assert cli("export", "norms", "data.csv").exit_code == 2

    settings = {"items": ["items", "others"], "models": "labels", "norms": {"table": "norms.csv"}}
    spec = {"format": "experiment/1", "task": "matrices", "settings": settings}
    Path("people.spec.json").write_text(json.dumps(spec))
    (row,) = json.loads(cli("run", "people.spec.json", "--json").stdout)["tables"]["norms"]["rows"]
    assert (row["pairs"], row["unpaired"], row["human_accuracy"]) == (3, 0, 0.75)
