"""What a reply is read as."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ravenspec.replies.questions import Question
from ravenspec.replies.reading import read_reply

LETTERS = "ABCDEFGH"
QUESTIONS = {
    "letters": Question(8),
    "oddity": Question(4, oddity=True),
    "digits": Question(4, ("2 7 8", "2 8 7", "[]", "none of these")),
    "free": Question(0, tokens=frozenset("abcdijk")),
}


def corpus():
    text = Path(__file__).with_name("replies.txt").read_text(encoding="utf-8")
    for section in text.split("\n== ")[1:]:
        heading, *replies = filter(None, section.split("\n"))
        yield heading, [reply.replace("¶", "\n") for reply in replies]


CORPUS = dict(corpus())


def meaning(text, question=QUESTIONS["letters"], **more):
    reading = read_reply(text, question, **more)
    assert bool(reading.reason) != bool(reading.option or reading.cell)
    return LETTERS[reading.option - 1] if reading.option else reading.cell or "-"


@pytest.mark.parametrize("heading", CORPUS)
def test_replies_in_the_manner_of_real_models(heading):
    kind, means = heading.split(" ", 1)
    read = {text: meaning(text, QUESTIONS[kind]) for text in CORPUS[heading]}
    assert {text: each for text, each in read.items() if each != means} == {}


DOUBTS = [
    *("Or maybe {}.", "It could also be {}.", "Perhaps the answer is {}.", "Is it {}?"),
    *("{} might work too.", "I am not sure that the answer is {}.", "Possibly {}.", "Not {}."),
    *("I don't think the answer is {}.", "The answer is not {}.", "{} is wrong.", "{}?"),
    *("A tempting but wrong answer is {}.", "Some would say the answer is {}.", "Never {}."),
    *("If the rule ran down the columns, the answer would be {}.", "We can rule out {}."),
    *("{} fits the rows but not the columns.", "The second best answer is {}.", "{} is too big."),
    *("I would not choose {}.", "Wrong answer: {}", "I doubt that {} is correct."),
    *("Rejected:\n{}", "The answer cannot be {}.", "Actually, {} does not fit.", "{}: no."),
    *("Wait, could it be {}?", "The final answer is not {}.", "My first guess was {}."),
    *("The runner-up is {}.", "It would be a mistake to say the answer is {}.", "{}) wrong size"),
]
SPELLINGS = ["{}", "({})", "**{}**", "option {}", r"\boxed{{{}}}", '"{}"']


@settings(max_examples=400)
@given(
    st.sampled_from(CORPUS["letters C"]),
    st.lists(
        st.tuples(*map(st.sampled_from, (DOUBTS, SPELLINGS, "ABDEFGH", [" ", "\n", "\n\n"]))),
        min_size=1,
        max_size=2,
    ),
    st.booleans(),
)
def test_a_hedge_or_a_rejected_option_never_makes_it_another_option(reply, doubts, is_before):
    for doubt, spelling, other, gap in doubts:
        added = doubt.format(spelling.format(other))
        first, second = (added, reply) if is_before else (reply, added)
        reply = first + ("." if gap == " " and first[-1] not in ".?!" else "") + gap + second
    assert meaning(reply) in ("C", "-")


@pytest.mark.parametrize("doubt", DOUBTS)
def test_a_hedge_or_a_rejection_alone_is_no_answer(doubt):
    texts = [doubt.format(spelling.format(label)) for spelling in SPELLINGS for label in "AD4"]
    assert [text for text in texts if meaning(text) != "-"] == []


def test_a_reply_that_ran_out_of_tokens_counts_only_for_an_answer_that_was_whole():
    whole = ["C", "C. Each row loses", "The answer is C. Each row", "Hm. Final answer: C\nNote th"]
    broken = [
        "The answer is C",
        "Rows shrink. So the answer is C. Let me check the",
        "Rows.\nC",
        "",
    ]
    assert {meaning(text, cut_off=True) for text in whole} == {"C"}
    assert {read_reply(text, 8, cut_off=True).reason for text in broken} == {"cut off"}


@given(st.text("ABCai13 \n.,:()[]*?\\{}<>", max_size=40), st.sampled_from(list(QUESTIONS)))
def test_any_text_is_read_or_has_a_reason(text, kind):
    meaning(text, QUESTIONS[kind])


@pytest.mark.parametrize(
    ("text", "labels", "means"),
    [
        *[("4", None, "-"), ("4", "letters", "B"), ("4", "numbers", "D"), ("Option 4", None, "D")],
        *[("6", None, "C"), ("[4]", None, "B"), ("B", None, "B"), ("3", "letters", "-")],
        ("The answer is 4.", "letters", "B"),
    ],
)
def test_a_number_may_be_a_label_or_the_text_of_an_option(text, labels, means):
    assert meaning(text, Question(4, ("2", "4", "6", "5"), labels)) == means
