"""The files in which harnesses and providers keep replies."""

import csv
import json
from pathlib import Path

import pytest

from ravenspec import RavenspecError, score


def chat(text, reason="stop"):
    return {"message": {"role": "assistant", "content": text}, "finish_reason": reason}


LAYOUTS = {
    "a list": lambda name, text: {"name": name, "response": [text]},
    "a batch of chats": lambda name, text: {
        "id": "batch_req_1",
        "custom_id": name,
        "response": {"status_code": 200, "body": {"model": "m", "choices": [chat(text)]}},
        "error": None,
    },
    "a batch of responses": lambda name, text: {
        "custom_id": name,
        "response": {
            "body": {
                "output": [
                    {"type": "reasoning", "content": [{"text": "The answer is A."}]},
                    {"type": "message", "content": [{"type": "output_text", "text": text}]},
                ]
            }
        },
    },
    "a batch of messages": lambda name, text: {
        "custom_id": name,
        "result": {
            "type": "succeeded",
            "message": {
                "role": "assistant",
                "content": [{"type": "thinking", "thinking": "A"}, {"type": "text", "text": text}],
            },
        },
    },
    "candidates": lambda name, text: {
        "key": name,
        "response": {
            "candidates": [{"content": {"parts": [{"text": "A", "thought": True}, {"text": text}]}}]
        },
    },
    "a harness's samples": lambda name, text: {
        "doc_id": 0,
        "doc": {"name": name, "answer": "A", "choices": ["A", "B"]},
        "target": "A",
        "resps": [[text]],
        "filtered_resps": ["[invalid]"],
    },
    "a conversation": lambda name, text: {
        "id": name,
        "messages": [
            *({"role": role, "content": "A"} for role in ("user", "assistant", "user")),
            {"role": "assistant", "content": text},
        ],
    },
    "a pipeline": lambda name, text: {
        "name": name,
        "answer": "A",
        "prompt": "Which is it? For a start, the answer is A.",
        "generated_text": f"Which is it? For a start, the answer is A. {text}",
    },
    "a structured reply": lambda name, text: {"item": name, "output": {"answer": text, "why": "A"}},
}


def scored(rows, **more):
    Path("m.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return score("items", "m.jsonl", **more)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_reply_and_nothing_else(write_items, layout):
    write_items("digits", "sets")
    scores = scored([LAYOUTS[layout]("digits", "It is B."), LAYOUTS[layout]("sets", "D")])
    assert [(each.text, each.read_as) for each in scores.replies] == [("It is B.", 2), ("D", 4)]
    assert (scores.accuracy, scores.warnings) == ({"m": 0.5}, ())


def test_samples_are_repeats_and_a_failed_request_is_missing(write_items):
    write_items("digits", "sets", "odd")
    rows = [
        {"custom_id": "odd", "response": None, "error": {"message": "The answer is C"}},
        {"custom_id": "digits", "response": {"choices": [chat("B"), chat("A")]}},
        {"custom_id": "sets", "response": {"choices": [chat("So. It is C. But the", "length")]}},
    ]
    scores = scored(rows)
    assert scores.accuracy["m"] == pytest.approx(0.5 / 3)
    assert [each.unreadable for each in scores.replies] == [None, None, "blank", "cut off"]


def test_any_column_can_be_named_and_a_slip_is_an_error(write_items, cli):
    write_items("digits")
    row = {
        "name": "x",
        "meta": {"q": "digits"},
        "response": "A",
        "turns": [{"said": "B"}],
        "by": "m",
    }
    columns = {"item": "meta.q", "response": "turns[0].said", "model": "by"}
    assert scored([row], columns=columns).accuracy == {"m": 1}
    with pytest.raises(RavenspecError, match="did you mean `turns_1_said`"):
        scored([row], columns=columns | {"response": "turn.0.said"})
    Path("m.csv").write_text("Results\n\nQ;name;response;Final Say\ndigits;x;A;B\n")
    words = "score", "items", "--answers", "m.csv", "--json", "--item-column", "q"
    done = cli(*words, "--response-column", "final say")
    assert json.loads(done.stdout)["models"][0]["accuracy"] == 1
    assert cli(*words, "--response-column", "last word").exit_code == 2


def test_each_reply_has_a_row_that_says_what_was_made_of_it(write_items, cli):
    write_items("digits", "letters")
    Path("m.csv").write_text("name,response\ndigits,B or C\nletters,The answer is [i j l].\n")
    assert "hedged" in cli("score", "items", "--answers", "m.csv", "--csv", "out").stdout
    rows = csv.DictReader(Path("out/scores.replies.csv").read_text().splitlines())
    assert [[r[c] for c in ("text", "read_as", "key", "correct", "unreadable")] for r in rows] == [
        ["B or C", "", "2", "false", "hedged"],
        ["The answer is [i j l].", "i j l", "i j l", "true", ""],
    ]


def test_an_accent_typed_two_ways_makes_one_model(write_items):
    write_items("digits", "sets")
    rows = [("Zo\u00eb", "digits", "B"), ("Zoe\u0308", "sets", "C")]
    rows = [dict(zip(("model", "name", "response"), row, strict=True)) for row in rows]
    assert scored(rows).accuracy == {"Zo\u00eb": 1}


def test_a_reader_of_ones_own_takes_the_place_of_ours(write_items):
    write_items("digits", "sets", "odd")
    replies = {"digits": "zwei", "sets": "C", "odd": "neun"}
    rows = [{"name": name, "response": text} for name, text in replies.items()]
    scores = scored(rows, reader=lambda text, _: {"zwei": 2, "neun": 9}.get(text))
    assert [each.read_as for each in scores.replies] == [2, None, None]


def test_a_number_that_is_both_a_label_and_a_text_asks_for_the_labels(write_items):
    write_items("digits")
    item = {"format": "matrix-item/2", "series": [{"shape": "dot", "number": n} for n in (1, 2)]}
    item |= {"options": [{"text": "3"}, {"text": "1"}, {"text": "5"}], "answer": 1}
    Path("items/digits.json").write_text(json.dumps(item))
    rows = [{"name": "digits", "response": "3"}]
    assert "--labels" in scored(rows).warnings[0].fix
    assert [scored(rows, labels=kind).accuracy["m"] for kind in ("letters", "numbers")] == [1, 0]
