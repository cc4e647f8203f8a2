"""Verdicts: how often they are false, and what an author can do about them."""

import pytest

import ravenspec
from ravenspec import check_rules

LINKED = """\
format: matrix-item/2
defaults: {shape: arrow}
catalogue:
  rules:
    steered:
      types: [cyclic]
      holds: "b = a + if(a.shading > 0, 45, -45)"
      says: turns right after black and left after white
rules: [{attribute: orientation, rule: steered}]
series:
  - {orientation: 0, shading: black}
  - {orientation: 45, shading: black}
  - {orientation: 90}
  - {orientation: 45}
options: [{orientation: 90}, {orientation: 0}, {orientation: 180}]
answer: 2
"""
SUMS = """\
format: matrix-item/2
defaults: {shape: dot}
matrix:
  - [{number: 2}, {number: 3}, {number: 5}]
  - [{number: 1}, {number: 6}, {number: 7}]
  - [{number: 4}, {number: 4}, "?"]
options: [{number: 2}, {number: 6}, {number: 8}, {number: 9}]
answer: 2
"""


def audited(tmp_path, text):
    (tmp_path / "item.yaml").write_text(text)
    audit = ravenspec.validate(tmp_path / "item.yaml", jobs=1)
    return [finding.code for finding in audit.findings], audit


def test_sound_items_under_unlisted_rules_are_not_accused(unusual):
    items = list(unusual.values())[::3]
    verdicts = [check_rules(item.puzzle).verdict(item.answer).kind for item in items]
    assert "faulted" not in verdicts
    assert verdicts.count("upheld") >= len(items) / 3


def test_random_cells_get_no_verdict_and_no_sure_answer(made):
    for item in made["random_items"](7):
        check = check_rules(item.puzzle)
        assert check.verdict(item.answer).kind == "unjudged", item.name
        assert max(check.probabilities) < 0.9, item.name


@pytest.mark.parametrize("family", ["sandia", "raven"])
def test_generated_keys_are_never_faulted_and_most_wrong_ones_are(family):
    items = list(ravenspec.generate_items(24, seed=7, family=family))
    checks = [check_rules(item.puzzle) for item in items]
    assert all(c.verdict(i.answer).kind != "faulted" for i, c in zip(items, checks, strict=True))
    assert sum(len(check.wrong) for check in checks) >= 0.85 * 7 * len(items)


def test_a_wrong_key_is_faulted_with_its_probability_unless_it_was_checked_by_hand(tmp_path):
    codes, audit = audited(tmp_path, SUMS)
    assert codes == ["answer-breaks-rules"]
    assert "its probability is" in audit.findings[0].message
    assert audit.explanations[0].programs == ("{attribute: number, rule: sum, along: [row]}",)
    codes, audit = audited(tmp_path, SUMS + "checked_by_hand: true\n")
    assert (codes, audit.explanations[0].verdict) == ([], "checked by hand")
    assert "checked_by_hand: true" in ravenspec.format_item(
        ravenspec.load_item(audit.explanations[0].path)
    )
    declared = SUMS + "checked_by_hand: true\nrules: [{attribute: number, rule: sum}]\n"
    assert audited(tmp_path, declared)[0] == ["answer-breaks-rules"]


def test_two_rules_that_fit_alike_make_an_item_ambiguous():
    def tiles(*cells):
        return tuple((ravenspec.Figure("kite", grid=3, slots=each),) for each in cells)

    context = tiles((0, 4), (2, 7), (0, 2, 4, 7), (1, 3), (8,), (1, 3, 8), (5, 6), (0, 6))
    check = check_rules(ravenspec.Puzzle(context, tiles((0, 5, 6), (0, 5), (6,), (1, 2))))
    assert (check.rivals(1), check.verdict(1).kind) == ((1, 2), "faulted")


def test_a_user_s_rule_can_read_another_attribute_under_a_condition(tmp_path):
    codes, audit = audited(tmp_path, LINKED)
    assert codes == []
    assert "turns right after black" in audit.explanations[0].rules[0]
    assert audited(tmp_path, LINKED.replace("answer: 2", "answer: 1"))[0] == ["answer-breaks-rules"]
    assert "context-breaks-rules" in audited(tmp_path, LINKED.replace("> 0", "= 0"))[0]
    codes, audit = audited(tmp_path, LINKED.replace("a.shading", "a.shadng"))
    assert "no attribute `shadng`" in audit.findings[0].message


FAMILY = """\
format: family/1
name: pasted
catalogue:
  rules:
    less-one: {types: [ordinal], holds: [c = a + b - 1]}
    quickening: {types: [ordinal], holds: [b = a + i]}
follows: {shading: [RULE], shape: [constant]}
options: 4
layouts:
  one:
    main: {values: {shape: [circle, square, star, heart]}}
"""


@pytest.mark.parametrize(
    ("rule", "holds"),
    [
        ("less-one", lambda a, b, c: c == a + b - 1),
        ("quickening", lambda a, b, c: (b, c) == (a + 1, a + 3)),
    ],
)
def test_the_generator_samples_from_a_pasted_program(tmp_path, rule, holds):
    (tmp_path / "family.yaml").write_text(FAMILY.replace("RULE", rule))
    for item in ravenspec.generate_items(3, family=tmp_path / "family.yaml"):
        cells = (*item.puzzle.context, item.puzzle.options[item.answer - 1])
        shadings = [cell[0].shading for cell in cells]
        assert all(holds(*shadings[first : first + 3]) for first in (0, 3, 6))


READING = """\
format: family/1
name: linked
catalogue:
  rules:
    own: {types: [ordinal], RULE}
    back: {types: [ordinal], holds: [c = a.main.shading]}
options: 4
layouts:
  one:
    main: {shape: square, row: 2, number: 2, size: 0.5, follows: {shading: [own]}}
    pips: {shape: dot, ring: 5, radius: 0.42, size: 0.3, follows: {number: [PIPS]}}
"""


def rows_drawn(tmp_path, rule, pips="distribution-of-three"):
    """For each item, its rows. A cell is the shading of each square, and the number of pips."""

    def read(cell):
        squares = {at: f.shading for f in cell if f.component == "main" for at in f.slots}
        return squares[0], squares[1], sum(len(f.slots) for f in cell if f.component == "pips")

    (tmp_path / "family.yaml").write_text(READING.replace("RULE", rule).replace("PIPS", pips))
    for item in ravenspec.generate_items(3, family=tmp_path / "family.yaml"):
        cells = [*map(read, (*item.puzzle.context, item.puzzle.options[item.answer - 1]))]
        assert len(set(item.puzzle.options)) == 4
        yield [cells[first : first + 3] for first in (0, 3, 6)]


def test_the_generator_samples_a_link(tmp_path):
    for rows in rows_drawn(tmp_path, "holds: [c = a.pips.number]"):
        assert all(c[0] == a[2] for a, _, c in rows)


def test_the_generator_samples_a_setting_for_each_line(tmp_path):
    rule = "holds: [b = a + k], parameters: {k: [1, -1, 2]}, per: line"
    steps = [
        [{b[0] - a[0], c[0] - b[0]} for a, b, c in rows] for rows in rows_drawn(tmp_path, rule)
    ]
    assert all(each in ({1}, {-1}, {2}) for item in steps for each in item)
    assert any(item[0] != item[1] for item in steps)


def test_the_generator_samples_place_by_place(tmp_path):
    items = rows_drawn(tmp_path, "holds: [c = a + b], placewise: true")
    rows = [row for item in items for row in item]
    assert all(c[at] == a[at] + b[at] for a, b, c in rows for at in (0, 1))
    assert any(cell[0] != cell[1] for row in rows for cell in row)


def test_rules_that_read_each_other_cannot_be_generated(tmp_path):
    with pytest.raises(ravenspec.RavenspecError, match="read each other"):
        list(rows_drawn(tmp_path, "holds: [c = a.pips.number]", "back"))
