import shutil
import threading
from contextlib import closing
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from ravenspec.authoring.rendering import Drawn, render
from ravenspec.authoring.starting import new
from ravenspec.authoring.watching import watch
from ravenspec.files.bundled import bundled_suite

SVG = "{http://www.w3.org/2000/svg}"


def codes(results):
    return [each.code for each in results if not isinstance(each, Drawn)]


def pixels(path):
    return np.asarray(Image.open(path))


def test_an_item_is_drawn_in_both_formats(cli, item):
    assert cli("render", "items", "--zoom", 1).stdout.split() == [
        str(Path("renders/first.png")),
        str(Path("renders/first.svg")),
    ]
    # The top row is white, light and dark; cells are 100 wide and 8 apart.
    white, light, dark = pixels("renders/first.png")[58, [112, 220, 328]]
    assert 255 == white > light > dark
    assert len(ElementTree.parse("renders/first.svg").findall(f".//{SVG}path")) == 16


def test_the_drawing_does_not_show_the_answer(item, edit):
    render(item, "three.png")
    edit(item, "answer: 3", "answer: 4")
    render(item, "four.png")
    assert np.array_equal(pixels("three.png"), pixels("four.png"))


def test_a_scene_is_one_card_and_a_stimulus_set_a_row_of_them():
    new("scene", "card")
    assert not codes(render(["card.yaml", bundled_suite() / "word-learning/sets/jiggy.set.yaml"]))
    assert pixels("renders/card.png").shape == (600, 600)
    assert pixels("renders/jiggy.png").shape == (600, 4 * 600)
    assert len(ElementTree.parse("renders/card.svg").findall(f".//{SVG}title")) == 3


@pytest.mark.parametrize(("folder", "count"), [("sandia/normed", 21), ("i-raven", 21)])
def test_published_sets_are_drawn_from_an_archive(reference_data, folder, count):
    shutil.make_archive("set", "zip", reference_data / folder)
    drawn = render("set.zip", formats=["png"], zoom=1)
    assert not codes(drawn)
    assert len(list(Path("renders").rglob("*.png"))) == len(drawn) == count


def test_pgm_panels_keep_their_order():
    panels = np.repeat(np.arange(16, dtype=np.uint8) * 10, 160 * 160).reshape(160, 160, 16)
    np.savez("PGM_neutral_train_1.npz", image=panels, target=2, meta_matrix=np.zeros((4, 12)))
    render("PGM_neutral_train_1.npz", "pgm.png", zoom=1)
    assert pixels("pgm.png")[58, [112, 220, 328]].tolist() == [0, 10, 20]


def test_a_manifest_cannot_write_outside_the_folder(here):
    Image.new("L", (20, 20), 90).save("cell.png")
    header = ["name", *(f"context_{n}" for n in (1, 2, 3)), *(f"option_{n}" for n in range(1, 7))]
    rows = [header, *([name, *["cell.png"] * 9] for name in ("../up", "Same", "same", "CON"))]
    Path("manifest.csv").write_text("\n".join(map(",".join, rows)))
    files = [each.files[0] for each in render("manifest.csv", formats=["png"])]
    assert [file.name for file in files] == ["_up.png", "Same.png", "same-2.png", "_CON.png"]
    assert {file.parent for file in files} == {Path("renders")}


def test_a_broken_file_is_named_and_the_rest_are_drawn(cli, item, edit):
    edit(new("item", "items/broken")[0], "shape: kite", "shape: kyte")
    done = cli("render", "items")
    assert done.exit_code == 2
    assert "did you mean `kite`?" in done.stderr
    assert sorted(path.name for path in Path("renders").iterdir()) == ["first.png", "first.svg"]


def test_what_cannot_be_drawn_is_a_finding(item):
    new("case", "other/facts")
    new("item", "items/second")
    assert codes(render("other")) == ["no-stimulus"]
    assert codes(render("other/facts.krf")) == ["unknown-format"]
    assert codes(render("absent.yaml")) == ["unreadable-file"]


def test_one_file_cannot_hold_two_items(cli, item):
    new("item", "items/second")
    assert cli("render", "items", "-o", "both.png").exit_code == 2
    assert not Path("both.png").exists()


def test_a_drawing_is_replaced_until_it_is_edited(item, edit):
    render(item)
    before = pixels("renders/first.png")
    edit(item, "kite", "square")
    assert not codes(render(item))
    assert not np.array_equal(before, pixels("renders/first.png"))
    edit(Path("renders/first.svg"), "white", "ivory")
    assert codes(render(item)) == ["file-exists"]
    assert "ivory" in Path("renders/first.svg").read_text()
    assert not codes(render(item, overwrite=True))


def test_not_even_force_replaces_an_image_of_a_stimulus(item, edit):
    Image.new("L", (20, 20), 90).save("items/first.png")
    edit(item, "{shape: kite, shading: white}", "{image: first.png}")
    assert codes(render(item, "items", overwrite=True)) == ["source-file"]
    assert pixels("items/first.png").shape == (20, 20)


def test_each_save_is_drawn_and_validated(item, edit):
    stop = threading.Event()
    deadline = threading.Timer(60, stop.set)
    deadline.start()
    with closing(watch(item, stop=stop)) as rounds:
        try:
            assert next(rounds).findings == ()
            first = pixels("renders/first.png")

            edit(item, "shape: kite", "shape: kyte")
            assert next(each for each in rounds if each.findings).drawn == ()
            assert np.array_equal(first, pixels("renders/first.png"))

            # As editors save: a new file takes the old one's place.
            draft = Path(shutil.copy(item, "items/draft~"))
            edit(draft, "kyte", "square")
            edit(draft, "- {shape: tee, shading: light}", "- {shape: tee, shading: dark}")
            draft.replace(item)
            assert codes(next(each for each in rounds if each.drawn).findings) == [
                "duplicate-option"
            ]
            assert not np.array_equal(first, pixels("renders/first.png"))
        finally:
            deadline.cancel()


def test_watching_nothing_is_an_error(cli):
    assert cli("render", "--watch", "absent.yaml").exit_code == 2
