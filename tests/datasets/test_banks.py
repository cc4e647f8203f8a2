"""Banks of pictures in the layouts that people keep them in."""

import json
import zipfile
from pathlib import Path

import numpy as np
import pytest
from pages import Layout, printed, shapes
from PIL import Image, ImageOps

from ravenspec.authoring.rendering import render
from ravenspec.datasets import read_items
from ravenspec.findings import Finding
from ravenspec.pictures.images import same_mode
from ravenspec.validation import validate

CELLS = shapes(0, 12)
CONTEXT, OPTIONS = CELLS[:8], CELLS[8:]
MATRIX = np.vstack([np.hstack([*CONTEXT, CELLS[0] | 255][row : row + 3]) for row in (0, 3, 6)])
SHEET = printed([], OPTIONS, Layout(labels="below", names="A"))[0]
WHOLE = printed(CONTEXT, OPTIONS, Layout(labels="below", names="A"))[0]


def save(files, folder="set"):
    for name, content in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            path.write_text(content, encoding="utf-8")
        else:
            Image.fromarray(content).save(path)
    return folder


def each(pattern, labels, cells):
    return {pattern.format(label): cell for label, cell in zip(labels, cells, strict=True)}


def summary(*paths):
    return [x.code if isinstance(x, Finding) else (x.name, x.answer) for x in read_items(paths)]


KEY = {"key.csv": "name,answer\nq1,C\n"}
IN_A_FOLDER = each("q1/{}.png", "ABCDEFGH1234", CELLS)
NUMBERED = {"q1.png": MATRIX, **each("q1_{}.png", "1234", OPTIONS)}
BANKS = {
    "a folder each": IN_A_FOLDER | {"q1/ProblemAnswer.txt": "3\n", "q1/q1.PNG": WHOLE},
    "a folder each, and one key": IN_A_FOLDER | KEY | {"q1/q1.png": WHOLE},
    "a matrix in each folder": {"q1/matrix.png": MATRIX, "q1/choices.png": SHEET} | KEY,
    "numbered options": NUMBERED | KEY,
    "options from 0": {"q1_question.png": MATRIX, **each("q1_opt{}.png", "0123", OPTIONS)} | KEY,
    "lettered options": {"q1-matrix.png": MATRIX, **each("q1-option-{}.png", "ABCD", OPTIONS)}
    | KEY,
    "a sheet": {"q1.png": MATRIX, "q1_options.png": SHEET} | KEY,
    "a sheet named as the solutions": {"q1.png": MATRIX, "q1_sol.png": SHEET} | KEY,
    "whole, beside its solution": {"q1.png": WHOLE, "q1_solution.png": OPTIONS[2]} | KEY,
    "whole": {"q1.png": WHOLE} | KEY,
    "whole, with JSON Lines": {
        "images/q1.png": WHOLE,
        "metadata.jsonl": json.dumps({"id": 7, "image": "images/q1.png", "answer": "(c)"}),
    },
    "a manifest with a matrix": NUMBERED
    | {
        "items.csv": "name,answer,matrix,option_1,option_2,option_3,option_4\n"
        "q1,q1_3.png,q1.png,q1_1.png,q1_2.png,q1_3.png,q1_4.png\n"
    },
    "a manifest with a sheet": {
        "a/m.png": MATRIX,
        "a/o.png": SHEET,
        "z/manifest.tsv": "Item\tMatrix\tOptions\tAnswer\nq1\t..\\a\\m.png\t../a/o.png\tc\n",
    },
}


@pytest.mark.parametrize("files", BANKS.values(), ids=BANKS)
def test_each_layout_gives_the_same_item(make, files):
    for path in (save(files), make.zip("set")):
        (item,) = read_items(path)
        assert (item.name, item.answer, len(item.puzzle.context)) == ("q1", 3, 8)
        assert np.array_equal(same_mode(item.puzzle.cells), CELLS)
    assert validate("set").findings == ()


def test_any_picture_names_its_item_once():
    save(NUMBERED | KEY)
    assert summary("set/q1_2.png", "set/q1.png", "set") == [("q1", 3)]


def test_mars_as_published():
    files = {"tf1_7_M_ss2.avif": MATRIX} | each("tf1_7_T{}_ss2_md.jpeg", "1234", OPTIONS)
    items = list(read_items(save(files | each("tf1_7_T{}_ss2_pd.png", "1234", OPTIONS[::-1]))))
    assert [(item.name, item.answer) for item in items] == [
        ("tf1_7_ss2_md", 1),
        ("tf1_7_ss2_pd", 1),
    ]
    assert items[1].tags == {"template": "7", "shapes": "ss2", "distractors": "pd"}
    assert np.abs(np.array(items[1].puzzle.context, int) - CONTEXT).mean() < 2
    assert np.array_equal(items[1].puzzle.options[0], OPTIONS[3])


def test_other_columns_and_names_become_tags():
    files = each("test/Basic Problem B-02/{}.png", "ABC123456", CELLS[:9])
    key = "name,answer,Norm Group,structure\nBasic Problem B-02,6,adults,a1b2\n"
    (item,) = read_items(save(files | {"key.csv": key}))
    assert (item.puzzle.shape, item.answer) == ((2, 2), 6)
    assert item.tags == {
        "set": "B",
        "kind": "basic",
        "norm_group": "adults",
        "split": "test",
        "structure": "A1B2",
        "relations": "two relations",
    }


def test_a_manifest_of_a_series_with_an_option_of_words():
    header = "name,form,context_1,context_2,option_1,option_2,option_3,answer\n"
    files = each("{}.png", "wxyz", CELLS[:4])
    save(files | {"manifest.csv": header + "a,Series,w.png,x.png,y.png,z.png,none of these,C\n"})
    (item,) = read_items("set")
    assert (item.puzzle.form, item.puzzle.options[2], item.answer) == ("series", "none of these", 3)
    assert validate("set").findings == ()
    save({"manifest.csv": header + "a,,w.png,x.png,y.png,z.png,z.png,1\n"})
    assert summary("set") == ["wrong-shape"]
    save({"manifest.csv": header + "a,series,w.png,x.png,y.png,z.png,zz.png,1\n"})
    assert summary("set") == ["missing-file"]


@pytest.mark.parametrize(
    ("files", "absent"),
    [(IN_A_FOLDER, "q1/H.png"), (IN_A_FOLDER, "q1/2.png"), (NUMBERED, "q1_2.png")],
)
def test_an_item_that_lacks_a_picture_is_not_read_without_it(files, absent):
    assert summary(save({k: v for k, v in files.items() if k != absent})) == ["missing-file"]


def test_an_answer_is_held_to_the_options_that_were_cut():
    save({"q1.png": WHOLE, "key.csv": "name,answer\nq1,E\n"})
    assert summary("set") == ["answer-out-of-range", ("q1", None)]


@pytest.mark.parametrize(
    ("order", "expected", "second"),
    [
        ("", ["option-order", ("q1", None)], 2),
        ("columns", [("q1", 2)], 1),
        ("labels", [("q1", 2)], 1),
        ("rows", [("q1", 2)], 2),
    ],
)
def test_a_key_is_not_trusted_where_labels_run_down_the_columns(order, expected, second):
    picture, _ = printed(CONTEXT, OPTIONS, Layout(per_row=2, by_columns=True, labels="left"))
    save({"q1.png": picture, "key.csv": f"name,answer,option_order\nq1,2,{order}\n"})
    assert summary("set") == expected
    assert np.array_equal(list(read_items("set"))[-1].puzzle.options[1], OPTIONS[second])


@pytest.mark.parametrize(("labels", "order"), [("below", ""), ("none", "labels")])
def test_nor_where_they_run_from_the_right_or_cannot_be_read(labels, order):
    picture, _ = printed(CONTEXT, OPTIONS, Layout(labels=labels, numbering=(3, 2, 1, 0)))
    save({"q1.png": picture, "key.csv": f"name,answer,option_order\nq1,2,{order}\n"})
    assert summary("set") == ["option-order", ("q1", None)]


@pytest.mark.parametrize(
    "stray", ["q1.jpg", "q1_3.gif", "left over.png", "deeper/cell.png", "b.yaml.txt"]
)
def test_a_file_that_is_left_out_is_reported(stray):
    save(NUMBERED | KEY | {stray: "format:" if stray.endswith("txt") else CELLS[0]})
    (finding,) = validate("set").findings
    assert (finding.code, finding.path) == ("unchecked-file", f"set/{stray}")


def test_an_option_that_a_manifest_leaves_out_is_reported():
    save(NUMBERED | {"manifest.csv": "name,matrix,option_1,option_2\nq,q1.png,q1_1.png,q1_3.png\n"})
    assert summary("set") == [("q", None), "unchecked-file", "unchecked-file"]


def test_render_tells_of_a_figure_that_cannot_be_seen(make):
    hidden = [{"shape": "square", "shading": "black"}, {"shape": "kite", "size": 0.3}]
    drawn, finding = render(make.document(options=lambda options: [hidden, *options[1:]]), "out")
    assert (drawn.name, finding.code) == ("item", "unseen-figure")


def test_a_picture_that_is_named_is_read_though_another_has_its_stem():
    save({"q1.png": WHOLE, "q1.bmp": printed(CONTEXT, OPTIONS[:3], Layout())[0]})
    assert len(next(read_items("set/q1.bmp")).puzzle.options) == 3


def test_the_pictures_of_a_document_are_not_strays(make):
    save({"images/one.png": CELLS[0]})
    make.document(options=lambda options: [{"image": "images/one.png"}, *options[1:]])
    assert summary("set") == [("item", 6)]


@pytest.mark.parametrize("command", ["validate", "solve", "render"])
def test_pictures_in_no_known_layout_get_a_remedy(cli, command):
    result = cli(command, save(each("cell {} of mine.png", "xy", CELLS[:2])))
    assert (result.exit_code, "manifest" in result.output) == (2, True)


def test_a_keyed_picture_that_cannot_be_cut_is_an_error():
    assert summary(save({"q1.png": MATRIX} | KEY)) == ["wrong-shape"]


def test_two_matrices_with_the_same_options_do_not_share_a_row(make):
    first, second = make.cells(0), make.cells(0)
    second[:8] = make.cells(1)[:8]
    make.sheets("set/A/q1", first), make.sheets("set/B/q1", second)
    assert summary(save(KEY)) == ["conflicting-key", ("q1", None), ("q1", None)]


def test_render_shows_the_cut_and_its_drawings_read_back():
    (drawn,) = render(save({"q1.png": WHOLE}), "out", formats=["png"], zoom=1)
    assert [file.name for file in drawn.files] == ["q1.png", "q1-cut.png"]
    assert (np.asarray(Image.open("out/q1-cut.png")) == (0xD5, 0x5E, 0)).all(axis=2).any()
    (item,) = read_items("out")
    assert np.array_equal(item.puzzle.cells, CELLS)


def test_drawings_do_not_take_the_key_of_their_bank():
    render(save(NUMBERED | KEY), "set/renders")
    assert summary("set") == [("q1", 3)]


def test_folders_and_options_may_both_be_numbered():
    files = each("2/{}.png", "ABCDEFGH1234", CELLS)
    assert summary(save(files | {"key.csv": "id,answer,matrix,options\n2,4,3x3,4\n"})) == [("2", 4)]


def test_drawings_beside_their_items_are_not_items(make):
    render(make.document(), "set/renders")
    assert (summary("set"), validate("set").other_files) == ([("item", 6)], 0)
    assert summary("set/renders") == [("item", None)]


@pytest.mark.parametrize(
    ("changed", "code"),
    [(lambda image: image.resize((72, 72)), "small-cells"), (ImageOps.invert, "dark-ground")],
)
def test_cells_that_a_model_may_misread_are_reported(changed, code):
    files = {name: np.asarray(changed(Image.fromarray(c))) for name, c in IN_A_FOLDER.items()}
    assert summary(save(files | KEY)) == [code, ("q1", 3)]
    assert [finding.code for finding in validate("set").findings] == [code]


@pytest.mark.parametrize("encoding", ["utf-8", "cp850"])
def test_names_in_an_archive_that_does_not_say_how_it_wrote_them(encoding):
    stand_in = "x" * len("Ü".encode(encoding))
    with zipfile.ZipFile("set.zip", "w") as archive:
        archive.write(Path(save({"q.png": WHOLE}), "q.png"), f"{stand_in}bung.png")
        archive.writestr("key.csv", "name,answer\nÜbung,2\n")
    packed = Path("set.zip").read_bytes()
    Path("set.zip").write_bytes(
        packed.replace(f"{stand_in}bung".encode(), "Übung".encode(encoding))
    )
    assert summary("set.zip") == [("Übung", 2)]
