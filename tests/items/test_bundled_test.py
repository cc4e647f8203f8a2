"""The bundled test is sound, shows all that the language can say, and matches its gallery."""

import runpy
from functools import cache
from pathlib import Path

import pytest

import ravenspec
from ravenspec.items.rule_check import check_rules

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "stimuli/bundled-test"


@cache
def items_in(name):
    return [ravenspec.load_item(path) for path in sorted(FOLDER.glob(f"{name}/*.yaml"))]


def singles_out_the_key(item, check):
    others = set(range(1, len(item.puzzle.options) + 1)) - {item.answer}
    return (check.fitting, check.wrong, check.contradicted) == ((item.answer,), others, ())


def test_it_has_no_fault_and_cannot_be_guessed():
    assert list(ravenspec.validate(FOLDER / "items", jobs=1).findings) == []


@pytest.mark.parametrize("name", ["items", "further"])
def test_the_declared_rules_uphold_every_key_and_no_other_option(name):
    for item in items_in(name):
        assert item.rules
        assert singles_out_the_key(item, check_rules(item.puzzle, item.rules)), item.name


def test_without_them_nine_keys_in_ten_are_upheld_and_none_is_accused():
    items = (*items_in("items"), *items_in("further"))
    checks = [(item, check_rules(item.puzzle)) for item in items]
    accused = {i.name for i, check in checks if i.answer in check.wrong or check.rivals(i.answer)}
    assert accused == set()
    verdicts = [check.verdict(item.answer).kind for item, check in checks]
    assert verdicts.count("upheld") >= 0.9 * len(checks)


def test_it_uses_every_form_kind_of_rule_and_kind_of_paint():
    items = items_in("items")
    figures = [figure for item in items for cell in item.puzzle.figures for figure in cell]
    assert len(items) >= 48
    assert {item.tags["form"] for item in items} == {"2x2", "3x3", "analogy", "series"}
    assert {2, 12} <= {len(item.puzzle.options) for item in items}
    assert {rule.rule for item in items for rule in item.rules} >= {
        *("constant", "progression", "distribution-of-three", "distribution-of-two", "movement"),
        *("rotation", "reflection", "sum", "difference", "or", "and", "xor", "subtraction"),
    }
    for field in ("path", "colour", "texture", "line", "mirrored", "places", "grid", "layer"):
        assert len({getattr(figure, field) for figure in figures}) > 1, field


def test_the_gallery_is_up_to_date():
    derived = runpy.run_path(str(ROOT / "scripts/gallery.py"))["derived_files"]()
    drawn = {path.relative_to(ROOT).as_posix() for path in ROOT.glob("docs/images/gallery/*")}
    stale = [name for name, text in derived.items() if (ROOT / name).read_text("utf-8") != text]
    assert [*stale, *(drawn - derived.keys())] == [], "run scripts/gallery.py"
