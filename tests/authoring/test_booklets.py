import shutil
from pathlib import Path

import pypdfium2
import pytest

import ravenspec

ITEMS = Path(__file__).parents[1] / "stored/0.3.0/items"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def pages(path):
    texts = (page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(path))
    return [" ".join(text.split()) for text in texts]


def test_a_booklet_has_instructions_practice_items_and_an_answer_sheet_and_its_key_is_apart(cli):
    shutil.copytree(ITEMS, "items")
    example = "format: matrix-item/2\nseries: [{text: a}, {text: b}, '?']\nanswer: {text: c}\n"
    Path("items/example.yaml").write_text(example)
    words = "render", "items", "--practice", "items/example.yaml", "--zoom", 1, "-o", "test.pdf"
    assert cli(*words).exit_code == 0
    first = Path("test.pdf").read_bytes()
    assert (cli(*words).exit_code, Path("test.pdf").read_bytes()) == (0, first)

    items = list(ravenspec.read_items(ITEMS))
    cover, practice, *puzzles, sheet = pages("test.pdf")
    assert f"This test has {len(items)} puzzles" in cover
    assert "Practice 1. Write the missing piece. The answer is c" in practice
    assert len(puzzles) == len(items)
    (key,) = pages("test.key.pdf")
    for number, (item, puzzle) in enumerate(zip(items, puzzles, strict=True), 1):
        assert f"{number}. " in puzzle
        assert "answer" not in puzzle
        assert " ".join([f"{number}.", *map(str, range(1, len(item.puzzle.options) + 1))]) in sheet
        text = item.answer_cell if isinstance(item.answer_cell, str) else ""
        assert f"{number}. {item.name} {item.answer or text}" in key


def test_own_words_stay_text_and_gaps_are_named():
    Path("a.yaml").write_text("format: matrix-item/2\noddity: [circle, circle, circle, star]\n")
    booklet = ravenspec.Booklet("<b>Größe & Form", "Один.\n\n<img src='x'/> 一")
    *warnings, _ = ravenspec.render("a.yaml", "a.pdf", zoom=1, booklet=booklet)
    assert [each.code for each in warnings] == ["incomplete-key", "unprintable-text"]
    assert "<b>Größe & Form Один. <img src='x'/>" in pages("a.pdf")[0]
    (refusal,) = ravenspec.render(
        ITEMS, "b.pdf", zoom=1, booklet=ravenspec.Booklet(practice="a.yaml")
    )
    assert (refusal.code, Path("b.pdf").exists()) == ("unscorable-item", False)


@pytest.mark.parametrize("mine", ["test.pdf", "test.key.pdf"])
def test_a_file_of_the_user_s_is_not_replaced(cli, mine):
    Path(mine).write_bytes(b"%PDF of my own")
    for out in (["test.pdf"], ["test.jpg"], ["folder", "--title", "A"]):
        assert cli("render", ITEMS, "--out", *out).exit_code == 2
    assert [each.read_bytes() for each in Path().iterdir()] == [b"%PDF of my own"]
