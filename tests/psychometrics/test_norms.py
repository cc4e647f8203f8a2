import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ravenspec.authoring.exporting import PsychoPy, export
from ravenspec.authoring.starting import new
from ravenspec.datasets.scoring import read_scoring
from ravenspec.experiments.answering.norms import paired_with
from ravenspec.findings import RavenspecError
from ravenspec.items.generator import generate_items
from ravenspec.psychometrics.counting import score_responses
from ravenspec.psychometrics.norms import NormedItem
from ravenspec.psychometrics.responses import read_responses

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
BUTTONS = [
    {"trial_type": "instructions", "subject": "cy", "rt": 900.5},
    {"trial_type": "html-keyboard-response", "subject": "cy", "name": "easy", "response": None},
    {"trial_type": "image-button-response", "subject": "cy", "name": "easy", "response": 2},
    {"trial_type": "image-button-response", "subject": "cy", "name": "hard", "response": 4},
]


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


@pytest.mark.parametrize("key", ["3", "3.0", "num_3", "C", "['c']", "['3']", '"[""3""]"'])
def test_every_spelling_of_a_key(key):
    assert shares(scored(f"item_id,resp.keys\nitem-a,{key}\n")) == {"easy": (1, 1)}


def test_a_file_from_a_spreadsheet_gives_the_same_norms():
    saved = "My data\r\n\r\nParticipant;Item ID;Response;RT\r\n"
    saved += "ann;ITEM-A;3;2,1\r\n;;\r\nann;item-b;None\r\n"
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


def test_marks_are_not_taken_for_options_counted_from_0():
    rows = "".join(f"p{n},easy,{n % 2}\n" for n in range(8))
    norms = scored("participant,name,response\n" + rows)
    assert (shares(norms), norms.rows[0]["chose_1"]) == ({"easy": (0.5, 8)}, None)
    assert [each.code for each in norms.warnings] == ["only-marks"]


def test_two_columns_of_keys_need_a_choice():
    rated = "item_id,choice.keys,confidence.keys\nitem-a,3,7\n"
    assert refusal(rated).code == "bad-response"
    assert refusal(rated, column="choise.keys").fix == "did you mean `choice_keys`?"
    assert shares(scored(rated, column="choice.keys")) == {"easy": (1, 1)}


@pytest.mark.parametrize(
    ("files", "code", "line"),
    [
        (["item_id,response\nitem-a,0\n"], "ambiguous-numbering", 2),
        (["item_id,response\nitem-b,7\n"], "bad-response", 2),
        (["item_id,response\nitem-a,3.5\n"], "bad-response", 2),
        (["item_id,response\nitem-a,3\nitem-z,3\n"], "unknown-item", 3),
        ([JSPSYCH, JSPSYCH.replace('"3"', '"4"')], "conflicting-responses", 4),
        (["item_id,response\nitem-b,g\n"], "bad-response", 2),
        (["name,response\nother,3\n"], "unknown-item", 2),
        (["age\n30\n"], "no-responses", None),
    ],
)
def test_doubtful_data_stop_the_count(files, code, line):
    finding = refusal(*files)
    assert (finding.code, finding.line) == (code, line)


@pytest.mark.parametrize(
    ("scoring", "code"),
    [
        (SCORING.replace("scoring/1", "scoring/9"), "unknown-format"),
        (SCORING.replace("6,5", "6,7"), "answer-out-of-range"),
        (SCORING + "item-a,easy,A1,8,4,scoring/1\n", "conflicting-key"),
    ],
)
def test_a_faulty_scoring_table(scoring, code):
    assert refusal(JSPSYCH, scoring=scoring).code == code


@given(
    st.integers(0, 3),
    st.integers(0, 250),
    st.integers(0, 12),
    st.text('",;\n\0 019-é[}', max_size=4),
)
def test_mutated_files_end_in_norms_or_findings(which, at, cut, inserted):
    texts = [SCORING, JSPSYCH, PSYCHOPY, json.dumps(BUTTONS)]
    texts[which] = texts[which][:at] + inserted + texts[which][at + cut :]
    with tempfile.TemporaryDirectory() as folder:
        try:
            rows = scored(*texts[1:], scoring=texts[0], folder=Path(folder)).rows
            sound = all(0 <= row["proportion_correct"] <= 1 for row in rows)
        except RavenspecError as error:
            sound = any(finding.severity == "error" for finding in error.findings)
    assert sound


def test_a_spec_compares_a_model_with_the_norms(cli):
    for name, shape in (
        ("items/first", "kite"),
        ("others/first", "square"),
        ("items/-b", "triangle"),
    ):
        path = new("item", name)[0]
        path.write_text(path.read_text().replace("kite", shape))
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


def read(text, name="data.csv", **options):
    Path("scoring.csv").write_text(SCORING)
    Path(name).write_text(text, encoding="utf-8")
    return read_responses(name, "scoring.csv", **options)


def facts(responses, *names):
    return [tuple(getattr(each, name) for name in names) for each in responses.counted]


def test_no_file_in_the_folder_is_left_out_in_silence():
    Path("data").mkdir()
    Path("elsewhere").mkdir()
    Path("data/excel.txt").write_text("participant\titem_id\tresponse\nÅsa\titem-a\t3", "utf-16")
    Path("elsewhere/site.tsv").write_text("participant\titem_id\tresponse\ndi\titem-a\t1")
    Path("data/linked").symlink_to("../elsewhere")
    Path("data/loop").symlink_to(".")
    Path("data/buttons.json").write_text(json.dumps(BUTTONS))
    Path("data/old.csv.bak").write_text(JSPSYCH)
    Path("data/0.psydat").write_text("beside every table of PsychoPy's")
    norms = scored(JSPSYCH)
    assert shares(norms)["easy"] == (0.75, 4)
    assert [each.message for each in norms.warnings] == ["passed over `old.csv.bak`"]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(BUTTONS, indent=1),
        "\n".join(map(json.dumps, BUTTONS)),
        "subject,trial_type,name,response\ncy,html-button-response,easy,2\ncy,button,hard,4\n",
        "subject,stimulus,button_pressed\ncy,img\\Easy.PNG,2\ncy,img/hard.avif,4\n",
        "name,subject,problem,choice\nCy Ray,cy,easy,C\nCy Ray,cy,hard,e\n",
        "Subject,Age,Easy,Hard\ncy,30,3,5\ndi,41,,\n",
    ],
)
def test_the_same_two_right_answers_as_labs_keep_them(text):
    responses = read(text)
    assert facts(responses, "participant", "option", "is_right") == [("cy", 3, 1), ("cy", 5, 1)]
    assert responses.warnings == ()


def test_each_array_in_a_file_of_results_is_one_person():
    sittings = (json.dumps([{"item_id": "item-a", "response": n}]) for n in (3, None))
    assert facts(read("\n".join(sittings), "results.txt"), "option") == [(3,), (None,)]


@pytest.mark.parametrize(
    ("kind", "numbers", "first"), [("", (2, 4), 0), ("html-button-response", (3, 5), 1)]
)
def test_responses_that_fit_the_other_numbering_are_not_scored_unasked(kind, numbers, first):
    rows = [
        f"{p},{kind},{i},{n}" for p in "xy" for i, n in zip(("easy", "hard"), numbers, strict=True)
    ]
    text = "\n".join(["participant,trial_type,name,response", *rows])
    with pytest.raises(RavenspecError, match=r"ambiguous-numbering.*--first-option"):
        read(text)
    assert facts(read(text, first_option=first), "is_right") == [(True,)] * 4


def test_a_numbering_that_is_given_leaves_our_own_study_alone():
    norms = scored(JSPSYCH, "participant,name,response\ndi,easy,2\n", first_option=0)
    assert shares(norms)["easy"] == (1, 2)


@pytest.mark.parametrize(
    ("headings", "time"),
    [("response,rt", "2500"), ("response,RT", "2.5"), ("key.keys,key.rt", "2.5")],
)
def test_times_are_in_milliseconds(headings, time):
    assert facts(read(f"name,{headings}\neasy,3,{time}\n"), "rt") == [(2500,)]


def test_the_unit_in_a_heading_wins_and_an_item_seen_before_has_no_time():
    text = "name,response,RT (ms),resumed\neasy,3,90,false\nhard,3,80,true\n"
    assert facts(read(text), "rt") == [(90,), (None,)]


def test_a_time_that_cannot_be_read_costs_only_the_time():
    responses = read("name,response,rt,\neasy,3,slow,7\nhard,5,-1,7\n")
    assert facts(responses, "is_right", "rt") == [(True, None)] * 2
    assert [(each.code, each.line) for each in responses.warnings] == [("unread-time", 2)]


def test_groups_and_practice_trials():
    text = "pid,Age Band,item,response\n1,Young,easy,3\n1,Young,warm-up,2\n"
    text += "2,young,easy,1\n3,old,easy,3"
    responses = read(text, group="age band", only=["YOUNG"])
    assert facts(responses, "participant", "group") == [("1", "Young"), ("2", "Young")]
    assert [(each.code, each.line) for each in responses.warnings] == [("unscored-item", 3)]
    with pytest.raises(RavenspecError, match="did you mean `Young`"):
        read(text, group="age band", only=["yung"])


def test_twelve_options_and_a_key_typed_by_hand():
    norms = scored(
        "name,response\nwide,12\n",
        "name,key.keys\nwide,j\n",
        scoring="name,options,answer\nwide,12,12\n",
    )
    (row,) = norms.rows
    assert (row["proportion_correct"], row["chose_10"], row["chose_12"]) == (0.5, 1, 1)


@pytest.mark.parametrize(
    ("row", "is_refused"),
    [("first,,3", False), ("first,,4", True), ("first,,4\n0.5,first,,3", False)],
)
def test_norms_whose_answers_contradict_the_items_are_refused(cli, row, is_refused):
    new("item", "items/first")
    Path("norms.csv").write_text(f"proportion_correct,name,structure,answer\n0.5,{row}\n")
    settings = {"items": "items", "models": "labels", "norms": {"table": "norms.csv"}}
    spec = {"format": "experiment/1", "task": "matrices", "settings": settings}
    Path("a.spec.json").write_text(json.dumps(spec))
    result = cli("run", "a.spec.json")
    assert result.exit_code == 2 * is_refused
    assert ("norms.csv:2: error[foreign-norms]" in result.stderr) == is_refused


def test_norms_of_another_structure_are_refused_even_if_the_answer_agrees():
    (item,) = generate_items(1, 0, ["A1"])
    with pytest.raises(RavenspecError, match="the structure B2, but the item's is A1"):
        paired_with([item], [NormedItem(item.name, "B2", item.answer, 0.5)])
