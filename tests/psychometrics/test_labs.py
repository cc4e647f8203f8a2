"""Data files as labs keep them. In most, ann gets all three items right and bo the first alone."""

import json
import re
import shlex
from dataclasses import fields
from inspect import signature
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from ravenspec import analyse, read_norms, read_responses, save_norms, score_responses
from ravenspec.cli.analyse import command
from ravenspec.experiments.tasks.human_comparison.settings import ResponseFiles
from ravenspec.findings import RavenspecError
from ravenspec.psychometrics.layout import DataLayout
from ravenspec.psychometrics.times import in_milliseconds, read_times

KEY = {"q1": 2, "q2": 4, "q3": 1}
CHOSEN = {"ann": (2, 4, 1), "bo": (2, 3, 3)}
TRIALS = [(who, q, n) for who, own in CHOSEN.items() for q, n in zip(KEY, own, strict=True)]
TRUTH = [(q, n, n == KEY[q]) for _, q, n in TRIALS]


@pytest.fixture(autouse=True)
def key(here):
    Path("key.csv").write_text("name,options,answer\nq1,4,2\nq2,4,4\nq3,4,1\n")


def long(header, row):
    return "\n".join([header, *(row(who, q, n) for who, q, n in TRIALS)]) + "\n"


def read(text, advice="", name="data.csv"):
    """With options as they are typed on the command line."""
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    given = command.make_context("analyse", [name, *shlex.split(advice)]).params
    given = {name: given[name] for name in given.keys() & signature(read_responses).parameters}
    return read_responses(**given | {"scoring": () if given["items"] else "key.csv"})


def seen(responses):
    return [(each.item.name, each.option, each.is_right) for each in responses.counted]


def refusal(text, advice=""):
    with pytest.raises(RavenspecError) as raised:
        read(text, advice)
    return raised.value.findings[0]


def right(q, n):
    return int(n == KEY[q])


def shown(who, q):
    return Random(who + q).sample([1, 2, 3, 4], 4)


def place(who, q, n):
    return shown(who, q).index(n)


LAYOUTS = {
    "R": '"","q1","q2","q3"\n"1",2,4,1\n"2",2,3,3\n"3",NA,NA,NA\n',
    "R, no names": '"q1","q2","q3"\n2,4,1\n2,3,3\n',
    "R, write.table": '"q1" "q2" "q3"\n"1" 2 4 1\n"2" 2 3 3\n',
    "R, write.csv2": '"";"id";"q1";"q2";"q3"\n"1";7;2;4;1\n"2";8;2;3;3\n',
    "wide, with a title": "Pilot 2, spring\n\nID,Age,Q1,Q2,Q3,correct\na,20,B,D,A,3\nb,31,B,C,C,1",
    "wide, with marks": "id,q1_choice,q1_correct,q2_choice,q2_correct,q3_choice,q3_correct\n"
    "a,2,1,4,1,1,1\nb,2,1,3,0,3,0\n",
    "Qualtrics": "StartDate,ResponseId,Q1,Q1_DO,Q2,Q3\n"
    "Start Date,Response ID,Which?,Order,Which?,Which?\n"
    + ",".join(['"{""ImportId"":""x""}"'] * 6)
    + "\n1/5/26,R_1,2,2|1|4|3,4,1\n1/5/26,R_2,Option 2,3|1|4|2,Option 3,Option 3\n",
    "Qualtrics, two rows": "ResponseId,Q1,Q2,Q3\nResponse ID,a,b,c\nR_1,2,4,1\nR_2,2,3,3\n",
    "oTree": "participant.code,participant.label,"
    "quiz.1.player.q1,quiz.1.player.q2,quiz.1.player.q3\n"
    "x1,,2,4,1\nx2,,2,3,3\n",
    "oTree, one app": long(
        "participant.code,player.item,player.choice,player.is_correct",
        lambda who, q, n: f"{who},{q},{n},{right(q, n)}",
    ),
    "oTree, all apps": "participant.code,"
    + ",".join(f"quiz.{n}.player.item,quiz.{n}.player.choice" for n in (1, 2, 3))
    + "\nx1,q1,2,q2,4,q3,1\nx2,q1,2,q2,3,q3,3\n",
    "Gorilla": long(
        "Participant Private ID,Zone Type,Reaction Time,Response,Correct,Timed Out,Matrix",
        lambda who, q, n: (
            f"{who},fixation,250,,0,,{q}.png\n{who},continue_button,700,Next,0,,{q}.png\n"
            f"{who},response_button_text,4100.5,{n},{right(q, n)},,{q}.png"
        ),
    )
    + "END OF FILE\n",
    "PsychoPy": long(
        "stim,corrAns,go.keys,pick.keys,pick.corr,rating.keys,participant,",
        lambda who, q, n: f"pics/{q}.png,{KEY[q]},space,['{n}'],{right(q, n)},1,{who},",
    ),
    "jsPsych 6": long("subject,stimulus,key_press", lambda who, q, n: f"{who},{q},{48 + n}"),
    "jsPsych, HTML": long(
        "subject,trial_type,stimulus,response",
        lambda who, q, n: (
            f"{who},html-button-response,<p>Ready?</p>,0\n"
            f"{who},html-button-response,<img class=a src='https://x.test/{q}.png?v=2'>,{n - 1}"
        ),
    ),
    "jsPsych, fixation": long(
        "subject,trial_type,item,response",
        lambda who, q, n: f"{who},keys,{q},null\n{who},keys,{q},{n}\n{who},keys,{q},null",
    ),
    "jsPsych, survey": json.dumps(
        [{"subject": who, "item": q, "response": {"Q0": "ABCD"[n - 1]}} for who, q, n in TRIALS]
    ),
}


@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
def test_the_same_study_as_each_program_saves_it(text):
    responses = read(text)
    assert (seen(responses), responses.warnings) == (TRUTH, ())
    assert len({each.participant for each in responses.counted}) == 2


ADVISED = {
    "another column holds the option": (
        "marks-disagree",
        long(
            "subject,item,button_pressed,picture_no,correct",
            lambda who, q, n: f"{who},{q},{place(who, q, n)},{n - 1},{n == KEY[q]}",
        ),
    ),
    "the order is recorded": (
        "marks-disagree",
        long(
            "subject,item,button_pressed,layout,correct",
            lambda who, q, n: f'{who},{q},{place(who, q, n)},"{shown(who, q)}",{right(q, n)}',
        ),
    ),
    "the order is recorded, and no marks": (
        "shuffled-options",
        json.dumps(
            [
                {"subject": w, "item": q, "response": place(w, q, n) + 1, "order": shown(w, q)}
                for w, q, n in TRIALS
            ]
        ),
    ),
    "buttons counted from 1": (
        "ambiguous-numbering",
        long("subject,item,button_pressed", lambda who, q, n: f"{who},{q},{n}"),
    ),
    "the program had no key": (
        "marks-disagree",
        long("subject,item,k.keys,k.corr", lambda who, q, n: f"{who},{q},{n},0"),
    ),
    "a rating follows": (
        "several-responses",
        long(
            "subject,part,item,response",
            lambda who, q, n: f"{who},the choice,{q},{n}\n{who},rating,{q},{5 - n}",
        ),
    ),
    "people under another heading": (
        "several-responses",
        long("vp,item,response", lambda who, q, n: f"{who},{q},{n}"),
    ),
    "a code for not seen": ("bad-response", "id,q1,q2,q3\n1,2,4,1\n2,2,3,3\n3,-99,-99,-99\n"),
}


@pytest.mark.parametrize(("code", "text"), ADVISED.values(), ids=ADVISED)
def test_the_advice_of_a_refusal_works(code, text):
    found = refusal(text)
    advice = re.search(r'(--(?!skipped)[a-z-]+ ("[^"]*"|[^\s;,]+) ?)+', found.fix)[0]
    assert (found.code, seen(read(text, advice))) == (code, TRUTH)


@pytest.mark.parametrize(
    ("header", "option"),
    [("subject,no,response", "--item-column no"), ("subject,item,antwort", "--column antwort")],
)
def test_a_refusal_lists_the_headings_to_name(header, option):
    Path("key.csv").write_text("name,options,answer\n1,4,2\n2,4,4\n3,4,1\n")
    text = long(header, lambda who, q, n: f"{who},{q[1]},{n}")
    assert all(word in refusal(text).fix for word in option.split())
    assert [each[1:] for each in seen(read(text, option))] == [each[1:] for each in TRUTH]


def test_every_column_can_be_named():
    text = long(
        "a,b,c,d,e,f,g", lambda w, q, n: f"{w},{q},{place(w, q, n)},2.5,{right(q, n)},x,"
        + "".join("ABCD"[each - 1] for each in shown(w, q))
    )  # fmt: skip
    names = "participant-column item-column column rt-column correct-column group order-column"
    options = " ".join(f"--{name} {h}" for name, h in zip(names.split(), "abcdefg", strict=True))
    responses = read(text, f"{options} --first-option 0")
    assert seen(responses) == TRUTH
    assert {(each.rt, each.group) for each in responses.counted} == {(2500, "x")}
    assert refusal(text, options.replace(" d ", " dd ")).fix == "did you mean `d`?"


def test_marks_name_a_wrong_key():
    text = long("subject,item,response,correct", lambda w, q, n: f"{w},{q},{n},{right(q, n)}")
    Path("key.csv").write_text("name,options,answer\nq1,4,3\nq2,4,4\nq3,4,1\n")
    assert "`q1 is 2, not 3`" in refusal(text).message
    assert sum(each.is_right for each in read(text, "--trust key").counted) == 2
    assert sum(each.is_right for each in read(text, "--trust marks").counted) == 4


def test_marks_show_the_numbering_of_a_small_file():
    text = "item,response,correct\nq1,1,TRUE\nq2,1,FALSE\n"
    assert seen(read(text, refusal(text).fix.removeprefix("pass"))) == [("q1", 2, 1), ("q2", 2, 0)]


def test_shuffling_that_was_not_recorded_leaves_the_marks():
    text = long(
        "subject,item,response,correct_response",
        lambda w, q, n: f"{w},{q},{place(w, q, n) + 1},{place(w, q, KEY[q]) + 1}",
    )
    found = refusal(text)
    assert ("shuffled" in found.message, "--trust marks" in found.fix) == (True, True)
    assert seen(read(text, "--trust marks")) == [(q, None, mark) for q, _, mark in TRUTH]


def test_marks_that_cannot_be_read_are_said_to_check_nothing():
    responses = read("item,response,accuracy\nq1,2,0.5\n")
    assert [each.code for each in responses.warnings] == ["unchecked-marks"]


@pytest.mark.parametrize("marks", ["10", "TF", ("TRUE", "FALSE")])
def test_only_right_and_wrong_give_all_but_the_options(marks):
    rows = ["111", "101", "010"]
    table = [",".join(marks[cell == "0"] for cell in row) for row in rows]
    Path("data.csv").write_text("\n".join(["q1,q2,q3", *table]))
    tables = analyse("data.csv", "key.csv").tables
    assert [row["proportion_correct"] for row in tables["participants"]] == [1, 2 / 3, 1 / 3]
    assert (tables["options"], tables["test"][0]["timed_out"]) == ([], 0)


def test_everyone_right_is_not_everyone_choosing_the_first_option():
    assert all(each.is_right for each in read("q1,q2,q3\n" + "1,1,1\n" * 3).counted)


def test_a_spec_takes_the_same_options():
    files = ResponseFiles.model_validate({"data": "data.csv", "skipped": -99, "trust": "key"})
    given = files.model_dump(exclude={"data", "scoring"})
    assert set(given) == {each.name for each in fields(DataLayout)}
    assert DataLayout(**given) == DataLayout(skipped=["-99"], trust="key")


def test_a_few_marks_are_refused_until_confirmed():
    text = "id,q1,q2,q3\n1,1,0,1\n"
    assert "--trust marks" in refusal(text).fix
    assert [each.is_right for each in read(text, "--trust marks").counted] == [True, False, True]


@pytest.mark.parametrize("code", ["0", "-99", "skip"])
def test_a_skipped_item_is_wrong_and_a_missing_one_is_not_counted(code):
    text = f"id,q1,q2,q3\n1,2,4,{code}\n"
    assert f"--skipped {code}" in refusal(text).fix
    assert seen(read(text, f"--skipped {code}")) == [*TRUTH[:2], ("q3", None, False)]
    assert seen(read(text, f"--missing {code}")) == TRUTH[:2]


@pytest.mark.parametrize("kind", ["html-button-response", "image-button-response"])
def test_a_ready_button_is_not_the_response(kind):
    header, row = "trial_type,item,response,rt", "html-button-response,{0},0,400\n{1},{0},{2},5000"
    rows = [row.format(q, kind, n) for q, n in (("q1", 1), ("q2", 3), ("q3", "null"))]
    responses = read("\n".join([header, *rows]))
    assert seen(responses) == [*TRUTH[:2], ("q3", None, False)]
    assert [each.rt for each in responses.counted] == [5000, 5000, None]
    assert [each.code for each in responses.warnings] == ["uncounted-response"]


def test_a_time_limit_on_a_row_of_its_own_is_wrong():
    text = "Zone Type,item,Response,Timed Out\nfixation,q1,,\nresponse,q1,2,\n"
    text += "fixation,q2,,\ntimelimit_screen,q2,,1\nfixation,q3,,\n"
    assert seen(read(text)) == [TRUTH[0], ("q2", None, False)]


def test_a_name_is_read_through_markup_and_a_row_without_one_is_reported():
    responses = read("item,response\n<b>q1</b>&nbsp;,2\nq2.,4\n,1\n")
    assert (seen(responses), [each.line for each in responses.warnings]) == (TRUTH[:2], [4])


def test_previews_and_stray_columns_are_left_out_aloud():
    text = "ResponseId,DistributionChannel,q1,q2,q33\nR_1,preview,1,1,1\nR_2,anonymous,2,4,1\n"
    responses = read(text)
    assert seen(responses) == TRUTH[:2]
    assert [each.code for each in responses.warnings] == ["uncounted-response", "unscored-item"]


@pytest.mark.parametrize("text", ["id,q1,q2,Q1\n1,2,4,3\n", "item,choice,Choice\nq1,2,3\n"])
def test_two_columns_of_one_heading_are_refused(text):
    assert refusal(text).code == "duplicate-key"


def test_times_beside_the_items_of_a_wide_table():
    text = "id,rt,q1,q1_rt,q2,rt_q2,q3\n1,60000,2,4000,4,5000,1\n"
    assert [each.rt for each in read(text).counted] == [4000, 5000, None]
    assert read("ResponseId,q1,q1_time_Page Submit\nR_1,2,400.5\n").counted[0].rt == 400_500


@pytest.mark.parametrize(
    ("cells", "unit", "expected"),
    [
        (["7,300", "12,050", "840"], None, [7300, 12050, 840]),
        (["7,300", "12,050", "240"], None, [7300, 12050, 240]),
        (["7.300", "840"], 1, [7300, 840]),
        (["7,312", "12"], None, [7312, 12000]),
        (["7,125", "0,84"], None, [7125, 840]),
        (["840.125", "7300.5"], None, [840.125, 7300.5]),
        (["840.125", "910.250"], 1, [840.125, 910.25]),
        (["7,300.5", "1.200,5", "7 300", "7'300"], None, [7300.5, 1200.5, 7300, 7300]),
        (["[2.5]", "900 ms", "[1.0, 2.0]"], 1000, [2500, 900, None]),
    ],
)
def test_times_in_every_notation(cells, unit, expected):
    assert in_milliseconds(read_times(cells, unit)) == expected


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(400, 99_999), min_size=1), st.sampled_from(",. "), st.booleans())
def test_a_separator_between_thousands_never_changes_a_time(times, separator, has_unit):
    cells = [f"{time:,}".replace(",", separator) for time in times]
    assert in_milliseconds(read_times(cells, 1 if has_unit else None)) == times


def test_groups_and_people_by_their_spelling():
    responses = read("pid,group,item,response\nNA,\u00e9t\u00e9,q1,2\nNan,e\u0301te\u0301.,q1,3\n")
    assert [(each.participant, each.group) for each in responses.counted] == [
        ("na", "\u00e9t\u00e9"),
        ("nan", "\u00e9t\u00e9"),
    ]


@pytest.mark.parametrize(
    ("name", "encoding"), [("Иван", "cp1251"), ("山田", "shift_jis"), ("Noël", "mac_roman")]
)
def test_an_encoding_that_was_assumed_is_named(name, encoding):
    text = f"participant,item,response\n{name},q1,2\n"
    try:
        (finding,) = read(text.encode(encoding)).warnings
    except RavenspecError as error:
        (finding,) = error.findings
    assert (finding.code.endswith("encoding"), finding.line) == (True, 2)
    assert "UTF-8" in finding.fix
    assert read(text).counted[0].participant == name.casefold()


def test_pictures_name_their_item_and_their_option():
    Path("bank").mkdir()
    rows = ["name,context_1,context_2,context_3,option_1,option_2,answer"]
    for number, q in enumerate(KEY):
        files = [f"{q}-{part}.png" for part in ("one", "two", "three", "ring", "disc")]
        for size, file in enumerate(files):
            image = Image.new("L", (64, 64), 255)
            ImageDraw.Draw(image).ellipse((5, 5, 20 + 5 * size, 20 + 5 * number), 0)
            image.save(Path("bank", file))
        rows.append(",".join([q, *files, "2"]))
    Path("bank/manifest.csv").write_text("\n".join(rows))
    text = "stimulus,choice\n<img src='img/q1-one.png'>,img/q1-disc.png\nq2-two.png,q2-ring.png\n"
    assert "--items" in refusal(text).fix
    assert "--items" in refusal("item,choice\nq1,q1-disc.png\n").fix
    assert seen(read(text, "--items bank")) == [("q1", 2, True), ("q2", 1, False)]


FREE = "name,options,answer\nsum,0,8 5\nword,0,n a\nnothing,0,[]\nq1,4,2\n"


@pytest.mark.parametrize(
    "text",
    [
        "trial_type,item,response,timed_out\nmatrix-item,sum,8  5,false\n"
        "matrix-item,word,na,false\n"
        "matrix-item,nothing,[],false\nmatrix-item,q1,2,false\n",
        "item,box.text,done.keys,pick.keys\nsum,8 5,return,\nword,na,return,\n"
        "nothing,[],return,\nq1,,,2\n",
    ],
)
def test_typed_responses_are_scored_beside_choices(text):
    Path("key.csv").write_text(FREE)
    responses = read(text)
    assert [each.typed for each in responses.counted][1:] == ["na", "[]", None]
    assert ([each.is_right for each in responses.counted], responses.warnings) == ([True] * 4, ())


def test_typed_responses_give_an_analysis_and_norms():
    Path("key.csv").write_text(FREE)
    random, keys = Random(0), {"sum": "8 5", "word": "n a", "nothing": "[]"}
    rows = [
        (person, name, key if random.random() < person / 24 else random.choice(["3", "null"]))
        for person in range(24)
        for name, key in keys.items()
    ]
    Path("data.csv").write_text(
        "pid,item,response\n" + "".join("{},{},{}\n".format(*r) for r in rows)
    )
    expected = [sum(row[1:] == pair for row in rows) / 24 for pair in keys.items()]
    items = analyse("data.csv", "key.csv", irt="3pl").tables["items"]
    assert [(row["proportion_correct"], row["irt_c"]) for row in items] == [
        (p, 0) for p in expected
    ]
    assert sum(row["timed_out"] for row in items) == sum(row[2] == "null" for row in rows)
    save_norms(score_responses("data.csv", "key.csv"), "norms.csv")
    assert [each.proportion_correct for each in read_norms("norms.csv")] == pytest.approx(expected)


def test_a_drawn_response_needs_a_mark():
    Path("key.csv").write_text("name,options,answer\na,0,\nb,0,\n")
    assert "--correct-column" in refusal("item,response\na,a.png\n").fix
    text = "item,response,judged\na,a.png,1\nb,b.png,0\n"
    assert seen(read(text, "--correct-column judged")) == [("a", None, True), ("b", None, False)]


@pytest.mark.parametrize("heading", ["id", "Name"])
def test_a_row_of_the_key_is_no_participant(heading):
    responses = read(f"{heading},q1,q2,q3\nAnswer key,2,4,1\nann,2,4,1\nbo,2,3,3\n")
    assert (seen(responses), responses.warnings[0].code) == (TRUTH, "uncounted-response")


def test_a_number_is_one_person_however_a_program_saved_it():
    rows = "007,q1,2\n7,q2,4\n7.0,q3,1\n01,q1,2\n1,q1,3\n"
    people = [each.participant for each in read(f"subject,item,response\n{rows}").counted]
    assert people == ["007", "007", "007", "01", "1"]


def test_marks_of_1_and_2_are_not_taken_for_options():
    Path("key.csv").write_text("name,options,answer\nq1,4,3\nq2,4,4\nq3,4,1\n")
    text = "id,q1,q2,q3\n" + "".join(f"p{n},1,{1 + n % 2},2\n" for n in range(7))
    with pytest.raises(RavenspecError, match="all 21 responses are 1 or 2"):
        read(text)
    assert len(read(text, "--trust key").counted) == 21
