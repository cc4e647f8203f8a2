import zipfile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageOps

from ravenspec.datasets import read_items
from ravenspec.findings import Finding, RavenspecError
from ravenspec.psychometrics.norms import NormedItem, read_norms

STUDY = (
    "Number of Relations,Structure,Stimulus Name,Correct Answer,% Correct in Norming Study\n"
    "One Relation,A1,a,1,0.75\nLogic,X,b,8,0.25\nOne Relation,B2,c,3,1\n"
)


def summary(*paths, **options):
    return [
        each.code if isinstance(each, Finding) else (each.name, each.answer)
        for each in read_items(paths, **options)
    ]


def test_sheets_are_cut_into_their_cells(make):
    first = next(read_items(make.sandia()))
    assert (first.name, first.answer, first.family) == ("a", 1, "sandia")
    assert np.array_equal(first.puzzle.cells, make.cells(0))


def test_either_sheet_names_the_item_and_it_is_read_once(make):
    make.sandia()
    assert summary("set/b_Answers.png") == summary("set/b.png", "set/b_Answers.png") == [("b", 8)]
    assert summary("set/b_Answers.png", "set", "set", "set/a.png") == [("b", 8), ("a", 1), ("c", 3)]


def test_sheets_need_no_key(make):
    assert summary(make.sandia(key=None)) == [("a", None), ("b", None), ("c", None)]


def transparent(image):
    return Image.merge("LA", (image.point(lambda _: 0), image.point(lambda grey: 255 - grey)))


@pytest.mark.parametrize(
    ("saved", "tolerance"),
    [
        (lambda image: image.convert("RGB"), 0),
        (lambda image: image.convert("P"), 0),
        (transparent, 0),
        (lambda image: image.resize((image.width * 3, image.height * 3), Image.NEAREST), 0),
        (lambda image: image.resize((round(image.width * 1.3), round(image.height * 1.3))), 3),
        (lambda image: image.resize((image.width // 2, image.height // 2)), 5),
    ],
)
def test_sheets_saved_otherwise_give_the_same_cells(make, saved, tolerance):
    make.sheets("a", make.cells(0))
    for name in ("a.png", "a_Answers.png"):
        saved(Image.open(name)).save(name)
    (item,) = read_items("a.png")
    assert np.abs(np.array(item.puzzle.cells, int) - make.cells(0)).mean() <= tolerance


@pytest.mark.parametrize(
    "key",
    [
        "\ufeffName;Answer\r\na;1\r\nb;8\r\nc;3\r\n",
        "Key, second version\n\nanswer\tname\n1\tA\n\n8.0\tb.png\n 3 \tset/c_Answers.png\n",
        "id,Stimulus Name,Correct Answer\n7,a,1\n8,b,8\n9,c,3\n9,c,3\n",
        "Item,Answer,Correct Answer\na,5,1\nb,5,8\nc,5,3\n",
        "name,answer\na,1\nb,8\nc,3\n".encode("utf-16"),
        "name\tanswer\r\na\t1\r\nb\t8\r\nc\t3\r\n".encode("utf-16-le"),
        "name,answer\na,A\nb,(h)\nc,Option C\n",
    ],
)
def test_keys_as_people_save_them(make, key):
    assert summary(make.sandia(key=key)) == [("a", 1), ("b", 8), ("c", 3)]


def test_a_key_in_a_windows_code_page_is_read_and_the_guess_is_named(make):
    key = "name;answer;Notiz\r\na;1;Müller\r\nb;8;\r\nc;3;5 €\r\n".encode("cp1252")
    assert summary(make.sandia(key=key)) == ["assumed-encoding", ("a", 1), ("b", 8), ("c", 3)]


@pytest.mark.parametrize(
    ("key", "code", "answers"),
    [
        ("name,answer\na,0\nb,7\nc,2\n", "key-from-zero", [None, None, None]),
        ("name,answer\na,0\nb,8\nc,3\n", "answer-out-of-range", [None, 8, 3]),
        ("name,answer\na,1.5\nb,8\nc,3\n", "answer-out-of-range", [None, 8, 3]),
        ("name,answer\na,1\nb,8\nc,3\nA,2\n", "conflicting-key", [None, 8, 3]),
        ("a,1\nb,8\nc,3\n", "missing-key", [None, None, None]),
        (b"name,answer\na,1\n\x81,8\n", "bad-encoding", [None, None, None]),
    ],
)
def test_a_bad_key_gives_a_finding_and_no_wrong_answer(make, key, code, answers):
    assert summary(make.sandia(key=key)) == [code, *zip("abc", answers, strict=True)]


def test_two_tables_that_disagree_key_nothing_silently(make):
    Path(make.sandia(), "old.csv").write_text("name,answer\na,2\n")
    assert summary("set")[:2] == ["conflicting-key", ("a", None)]


def test_other_tables_are_not_keys(make):
    Path(make.sandia(), "data.csv").write_text("participant,item,answer\n1,a,2\n")
    Path("set/norms.csv").write_text("name,proportion_correct\na,0.5\n")
    Path("set/notes.csv").write_bytes(b"caf\xe9")
    assert summary("set")[0] == ("a", 1)


def test_a_key_above_the_sheets_serves_them(make):
    make.sandia("set/images", key=None)
    Path("set/key.csv").write_text("name,answer\na,4\n")
    assert summary("set")[0] == ("a", 4)


def test_a_key_above_that_names_none_of_the_sheets_is_not_theirs(make, codes):
    make.sandia("set/new", key=None)
    Path("set/norms.csv").write_text("name,answer\nx,4\n")
    assert codes("set") == ["no-key"]


def test_a_key_beside_sheets_that_names_none_of_them_shows_its_names(make, codes):
    assert codes(make.sandia(key="name,answer\nx,4\n")) == [*["missing-answer"] * 3, "unused-key"]


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize(
    ("rows", "expected", "found"),
    [
        ("train/a,1\n.\\test\\a.png,2", [("a", 2), ("a", 1)], []),
        ("train/a,1", [("a", None), ("a", 1)], ["missing-answer"]),
        ("a,1", ["conflicting-key", ("a", None), ("a", None)], ["conflicting-key"]),
    ],
)
def test_one_key_for_folders_that_use_the_same_names(make, codes, packed, rows, expected, found):
    make.sheets("set/train/a", make.cells(0)), make.sheets("set/test/a", make.cells(1))
    Path("set/key.csv").write_text(f"name,answer\n{rows}\n")
    path = make.zip("set") if packed else "set"
    assert (summary(path), codes(path)) == (expected, found)


@pytest.mark.parametrize("halves", [1, 3])
def test_copies_of_an_item_share_a_row(make, halves):
    make.sheets("set/a", make.cells(0))
    Path("set/key.csv").write_text("name,answer\nrenamed/a,4\n")
    Path("set/scaled").mkdir()
    for name in ("a", "a_Answers"):
        sheet = Image.open(f"set/{name}.png")
        sheet.resize([side * halves // 2 for side in sheet.size]).save(f"set/scaled/{name}.jpg")
    assert summary("set") == [("a", 4), ("a", 4)]


def test_an_accent_matches_however_it_is_composed(make):
    make.sheets("cafe\u0301", make.cells(0))
    Path("key.csv").write_bytes("name,answer\ncaf\u00e9,4\n".encode())
    assert next(read_items(".")).answer == 4


def test_sheets_whose_names_differ_only_in_case_are_not_dropped_silently(make):
    make.sheets("a", make.cells(0))
    if Path("A.png").exists():
        pytest.skip("this file system ignores letter case")
    make.sheets("A", make.cells(1))
    assert summary(".") == ["unchecked-file", ("a", None), "unchecked-file"]


@pytest.mark.parametrize("left", [b"", b"PK\3\4", b"<html>Not found</html>"])
def test_a_damaged_npz_is_reported_under_any_name(left):
    Path("item1.npz").write_bytes(left)
    assert summary(".") == ["damaged-file"]


def test_the_study_table_gives_structure_and_norms(make):
    Path("study.csv").write_text(STUDY)
    item = next(read_items(make.sandia(key="name,answer\na,5\n"), key="study.csv"))
    assert (item.answer, item.structure, item.norms.proportion_correct) == (1, "A1", 0.75)


@pytest.mark.parametrize(
    "values", [("0.75", "0.25", "1"), ("75%", "25%", "100%"), (75, "25%", 100)]
)
def test_norms_as_proportions_or_percentages(values):
    text = STUDY.replace("0.75", "{}").replace("0.25", "{}").replace("3,1", "3,{}")
    Path("study.csv").write_text(text.format(*values))
    assert read_norms("study.csv") == [
        NormedItem("a", "A1", 1, 0.75),
        NormedItem("b", "X", 8, 0.25),
        NormedItem("c", "B2", 3, 1),
    ]


def test_norms_need_only_names_and_proportions():
    Path("norms.csv").write_text("name,proportion_correct,participants\na,0.5,12\n")
    assert read_norms("norms.csv") == [NormedItem("a", None, None, 0.5, 12)]


def test_norms_pasted_in_a_markdown_fence():
    Path("norms.csv").write_text("```csv\nname,proportion_correct\na,0.5\n```\n")
    assert read_norms("norms.csv") == [NormedItem("a", None, None, 0.5)]


@pytest.mark.parametrize("rows", ["", ",0.5\n,0.25\n"])
def test_norms_that_name_no_item_are_refused(rows):
    Path("norms.csv").write_text("name,proportion_correct\n" + rows)
    with pytest.raises(RavenspecError, match="names an item"):
        read_norms("norms.csv")


def test_norms_out_of_range_are_refused():
    Path("study.csv").write_text(STUDY.replace("0.25", "2.5"))
    with pytest.raises(RavenspecError) as caught:
        read_norms("study.csv")
    assert (caught.value.findings[0].code, caught.value.findings[0].line) == ("invalid-value", 3)


@pytest.mark.parametrize("rules", ["meta_matrix", "relation_structure_encoded"])
def test_pgm_is_reshaped_not_transposed(make, rules):
    panels = make.cells(0, 160)
    image = panels.astype(np.int64).reshape(160, 160, 16)
    make.npz("PGM_neutral_train_1.npz", image, 7, **{rules: np.eye(4, 12, dtype=int)})
    (item,) = read_items(".")
    assert (item.family, item.answer) == ("pgm", 8)
    assert np.array_equal(item.puzzle.cells, panels)


def test_items_come_in_natural_order_past_a_damaged_one(make):
    make.raven(count=11)
    Path("set/center_single/RAVEN_1_train.npz").write_bytes(b"PK")
    expected = [(f"center_single-RAVEN_{index}_train", index % 8 + 1) for index in range(11)]
    expected[1] = "damaged-file"
    assert summary("set") == expected


def test_a_manifest_places_its_images(make):
    first, second = read_items(make.manifest())
    assert (first.family, first.puzzle.side, second.answer) == ("images", 2, 6)
    assert np.array_equal(second.puzzle.cells, make.cells(1, 80, 9))


def test_an_archive_reads_as_its_folder_does(make):
    make.sandia("set/sheets"), make.raven("set/raven"), make.manifest("set/images")
    image = {"image": "images/cells/0-option_1.png"}
    make.document(options=lambda options: [image, *options[1:]])
    unpacked, packed = list(read_items("set")), list(read_items(make.zip("set")))
    assert len(unpacked) == 9
    assert [(each.name, each.answer, each.puzzle.digest()) for each in packed] == [
        (each.name, each.answer, each.puzzle.digest()) for each in unpacked
    ]
    assert packed[0].path == "set.zip/set/item.json"


def test_an_archive_that_unpacks_past_the_limit_is_refused(make):
    with zipfile.ZipFile("bomb.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("RAVEN_0_train.npz", b"0")
        archive.filelist[0].file_size = 2_000_000_000
    assert summary("bomb.zip", make.document()) == ["limit-exceeded", ("item", 6)]


def test_pickles_in_an_npz_are_not_loaded(make):
    assert summary(make.npz("a.npz", np.array([{}], object))) == ["damaged-file"]


def test_pickled_notes_do_not_spoil_an_item(make):
    make.npz("a.npz", make.cells(0, 160), structure=np.array(["Scene", None], object))
    assert summary("a.npz") == [("a", 1)]


def test_unrelated_files_are_passed_over_unless_named(make):
    make.document()
    Path("set/package.json").write_text('{"format": "esm", // not JSON')
    Path("set/spec.yaml").write_text("format: experiment/1\n")
    Path("set/notes.txt").write_text("notes")
    Path("set/mkdocs.yml").write_text("plugins:\n  options: !ENV [A]\n  file: images/1.png\n")
    Path("set/quiz.json").write_text('{"options": ["yes", "no"], "answer": 1}')
    Path("set/._item.json").write_bytes(b"\0\5")
    np.savez("set/embeddings.npz", weights=np.zeros(3))
    Image.new("L", (9, 9)).save("set/logo.png")
    assert summary("set") == [("item", 6)]
    assert summary("set/notes.txt", "set/spec.yaml", "absent") == [
        "unknown-format",
        "unknown-format",
        "unreadable-file",
    ]


def test_a_link_back_up_does_not_loop(make):
    make.document()
    Path("set/again").symlink_to(Path("set").absolute())
    assert summary("set") == [("item", 6)]


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64])
@pytest.mark.parametrize("white", [1, 255])
def test_panels_of_floats(make, dtype, white):
    panels = np.maximum(make.cells(0, 160), 84)
    (item,) = read_items(make.npz("a.npz", (panels / 255 * white).astype(dtype)))
    assert np.array_equal(item.puzzle.cells, panels)


@pytest.mark.parametrize("side", [20_000, 10**7])
def test_an_array_that_only_claims_a_size(side):
    header = {"descr": "|u1", "fortran_order": False, "shape": (16, side, side)}
    with zipfile.ZipFile("a.npz", "w") as archive, archive.open("image.npy", "w") as stream:
        np.lib.format.write_array_header_1_0(stream, header)
    assert summary("a.npz") == ["damaged-file"]


def test_too_many_options_are_refused_without_finding_their_line(make):
    (finding,) = read_items(make.document(options=[{"shape": "tee"}] * 50_000))
    assert (finding.code, finding.line, "`options`" in finding.message) == (
        "invalid-value",
        None,
        True,
    )


def test_sheets_with_uneven_margins_on_tinted_paper(make):
    panels = make.cells(0)
    panels[8:12] = panels[2:6]
    make.sheets("a", panels)
    for name, margins in ("a.png", (31, 4, 9, 22)), ("a_Answers.png", (0, 17, 40, 3)):
        ImageOps.expand(Image.open(name), margins, 255).point(lambda grey: grey * 0.9).save(name)
    (item,) = read_items("a.png")
    cells = np.array(item.puzzle.cells)[:, 1:-1, 1:-1]
    assert item.family == "sandia"
    assert np.mean((cells < 128) != (panels < 128)) < 0.015
