import json
from dataclasses import replace

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import ravenspec
from ravenspec.induction.tokens import Script, Spacer, framed, unframed
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.rule_check import check_rules
from ravenspec.models.inducer import InducerSolver


def puzzle(form, cells, options="", alphabet=""):
    written = [each.strip() for each in cells.split("|")]
    blank = written.index("?")
    context = tuple(each or () for each in written if each != "?")
    return Puzzle(
        context,
        tuple(each.strip() for each in options.split("|") if options),
        form,
        blank=None if blank == len(context) else blank,
        alphabet=tuple(alphabet.split()),
    )


def solved(*written, **keys):
    return InducerSolver().solve([puzzle(*written, **keys)])[0]


@pytest.mark.parametrize(
    ("form", "cells", "answer"),
    [
        ("series", "3 | 4 | 7 | 12 | 19 | 28 | ?", "39"),
        ("series", "5 | -15 | 45 | -135 | ?", "405"),
        ("series", "120000 | 132345 | ? | 157035 | 169380", "144690"),
        ("series", "1 | 40 | 2 | 37 | 4 | 34 | 8 | 31 | ?", "16"),
        ("series", "n | q | t | w | z | ?", "c"),
        ("series", "A2 | C4 | E8 | G16 | ?", "I32"),
        ("series", "d | e e | f f f | g g g g | ?", "h h h h h"),
        ("matrix", "7 | 6 | 42 | 9 | ? | 99 | 4 | 13 | 52", "11"),
        ("matrix", "1 @ | 2 % | 3 & | 4 % | 5 & | 6 @ | 7 & | 8 @ | ?", "9 %"),
        ("matrix", "1 2 | 2 3 | 2 | 4 5 6 | 6 4 7 | 4 6 | 8 | 9 | ?", ()),
        ("analogy", "abc | abd | ijk | ?", "ijl"),
        ("analogy", "e f g h | e f g h i | 20 20 18 18 16 16 | ?", "20 20 18 18 16 16 14 14"),
        ("analogy", "c d q f g | c d e f g | t - s - r - a - p - | ?", "t - s - r - q - p -"),
        ("analogy", "@ % & $ | $ & % @ | ? | + = #", "# = +"),
    ],
)
def test_a_free_response_is_built(form, cells, answer):
    assert solved(form, cells).completions[0][0] == answer


def test_a_rule_that_calls_for_a_fraction_leaves_no_sure_answer():
    ((_, probability),) = solved("series", "48 | 24 | 12 | 6 | 3 | ?").completions[:1]
    assert probability < 0.1


def test_letters_go_by_the_alphabet_that_is_given():
    alphabet = "q w e r t y u i o p a s d f g h j k l z x c v b n m"
    solution = solved("analogy", "w e r t | w e r y | a s d f | ?", alphabet=alphabet)
    assert solution.completions[0][0] == "a s d g"


def test_a_key_is_upheld_and_a_wrong_one_is_faulted_with_its_rule():
    cells = "1 5 | 2 5 | 3 5 | 2 8 | 3 8 | 4 8 | 6 0 | 7 0 | ?"
    check = check_rules(puzzle("matrix", cells, "8 0 | 0 8 | 8 | 8 0 0 | x 0 | 9 0"))
    assert [check.verdict(n).kind for n in range(1, 7)] == ["upheld", *["faulted"] * 5]
    assert check.breaks[5] == ("the value of the first token changes in steps of +1 along rows",)


def test_numbers_by_no_rule_get_no_verdict():
    check = check_rules(puzzle("series", "41 | 7 | 88 | 23 | 60 | ?", "15 | 72 | 34 | 96"))
    assert {check.verdict(n).kind for n in range(1, 5)} == {"unjudged"}
    assert max(check.probabilities) < 0.5


@pytest.mark.parametrize(
    ("form", "cells", "options"),
    [
        ("series", "11 | 12356 | 24701 | 37046 | 49391 | ?", "61736 | 61737"),
        ("analogy", "k l m n | k l m o | e e f f g g | ?", "e e f f h h | e e f f g h"),
    ],
)
def test_a_program_can_be_pasted_into_the_item(form, cells, options, tmp_path):
    item = ravenspec.MatrixItem("pasted", puzzle(form, cells, options), 1)
    programs = check_rules(item.puzzle).programs
    path = tmp_path / "pasted.yaml"
    path.write_text(f"{ravenspec.format_item(item)}rules: [{', '.join(programs)}]\n")
    item = ravenspec.load_item(path)
    check = check_rules(item.puzzle, item.rules, induced=False)
    assert programs
    assert (check.contradicted, check.fitting) == ((), (1,))


def test_solve_and_validate_take_text(cli, tmp_path):
    item = {"format": "matrix-item/2", "series": [{"text": n} for n in (3, 6, 12, 24, 48)]}
    (path := tmp_path / "item.json").write_text(json.dumps(item | {"answer": {"text": 95}}))
    (answered,) = json.loads(cli("solve", path, "--json").stdout)["items"]
    findings = json.loads(cli("validate", path, "--json").stdout)["findings"]
    assert answered["completion"] == {"text": "96"}
    assert [each["code"] for each in findings] == ["answer-breaks-rules"]


def test_text_beside_pictures_is_refused():
    picture = next(ravenspec.generate_items(1, 0)).puzzle.context[0]
    mixed = replace(puzzle("series", "1 | 2 | 3 | ?"), options=(picture, "4"))
    assert "both text and pictures" in InducerSolver().refusal(mixed)
    assert check_rules(mixed) is None


_TOKENS = st.sampled_from([*"abcxZ@", "0", "1", "7", "-3", "10", "9" * 15, "9" * 30, "ab", "007"])
_CELLS = st.lists(_TOKENS, max_size=4).map(lambda tokens: " ".join(tokens) or ())


@settings(max_examples=10, phases=[Phase.generate], derandomize=True, deadline=None)
@given(st.lists(_CELLS, min_size=2, max_size=2), st.lists(_CELLS, max_size=2), st.integers(0, 2))
def test_any_text_gets_probabilities(cells, options, blank):
    form = "analogy" if blank % 2 else "series"
    (solution,) = InducerSolver().solve(
        [Puzzle(("a 1", *cells), tuple(options), form, blank=blank)]
    )
    assert sum(solution.probabilities) == pytest.approx(float(bool(options)))
    assert sum(share for _, share in solution.completions) <= 1 + 1e-9


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from("abc-"), max_size=6),
    st.integers(1, 3),
    st.none() | st.builds(Spacer, st.sampled_from("x-"), st.booleans(), st.booleans()),
)
def test_runs_and_spacers_are_taken_out_without_loss(tokens, repeats, spacer):
    whole = framed(tuple(tokens), repeats, spacer)
    assert framed(*unframed(whole, Script((), []))) == whole
