import csv
import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from ravenspec import load_item, matches_key
from ravenspec.authoring.exporting import JsPsych, PsychoPy, export
from ravenspec.authoring.starting import new
from ravenspec.datasets.scoring import read_scoring
from ravenspec.findings import RavenspecError


def table(path):
    return list(csv.DictReader(Path(path).read_text(encoding="utf-8").splitlines()))


def contents(folder):
    files = filter(Path.is_file, Path(folder).rglob("*"))
    return {file.relative_to(folder): file.read_bytes() for file in files}


def refusal(*arguments, **options):
    with pytest.raises(RavenspecError) as raised:
        export(*arguments, **options)
    return {finding.code for finding in raised.value.findings}


def test_what_participants_get_does_not_depend_on_the_key_or_the_names(item, edit):
    export(item, "one", JsPsych())
    edit(item, "answer: 3", "answer: 5\nsource: elsewhere")
    export(
        item.rename("items/answer-is-5.yaml"), "other", JsPsych(), ignore=["answer-breaks-rules"]
    )
    assert contents("one") == contents("other")
    assert [table(f"{name}.scoring.csv")[0]["answer"] for name in ("one", "other")] == ["3", "5"]


def test_the_scoring_table_stays_outside_even_the_working_folder(item, here, monkeypatch):
    (here / "site").mkdir()
    monkeypatch.chdir("site")
    assert export(here / item, ".", JsPsych()).scoring == here / "site.scoring.csv"


def test_answers_left_in_a_folder_to_be_published_get_a_warning(item):
    def warnings(platform):
        return [each.message for each in export(item, "study", platform, overwrite=True).warnings]

    assert warnings(JsPsych()) == warnings(PsychoPy()) == []
    assert warnings(JsPsych()) == ["publishing it would also publish conditions.csv"]


def test_the_conditions_table(cli, item):
    assert cli("export", "psychopy", "items").exit_code == 0
    (row,) = table("study/conditions.csv")
    assert (row["corrAns"], row["allowed_keys"]) == ("3", str(list("12345678")))
    assert row["item_id"] == table("study.scoring.csv")[0]["item_id"]
    assert Path("study", row["item_image"]).is_file()


# These keys are chosen for how they are typed, and follow no rule.
ANY_KEY = {"checked_by_hand": True}


def free_responses(**keys):
    for name, key in keys.items():
        given = [{"text": name}, {"text": "b"}] if "text" in key else ["star", "star"]
        item = {"format": "matrix-item/2", "series": given, "answer": key}
        Path(f"items/{name}.json").write_text(json.dumps(item | ANY_KEY))
    return "items"


@pytest.mark.parametrize(
    ("given", "right"), [("a b", ["c d", "C D", "cd"]), ("a B", ["c d", "cd"])]
)
def test_people_and_models_are_marked_alike(given, right):
    item = {"format": "matrix-item/2", "series": [{"text": given}] * 2, "answer": {"text": "c d"}}
    Path("typed.json").write_text(json.dumps(item | ANY_KEY))
    export("typed.json", "study", PsychoPy())
    (scored,) = read_scoring(["study.scoring.csv"]).values()
    typed = ["c d", "C D", "cd", "d c", "c", ""]
    assert [each for each in typed if scored.accepts(each)] == right
    assert [each for each in typed if matches_key(load_item("typed.json"), each)] == right


def test_free_responses_in_the_conditions_and_the_scoring_table(item):
    keys = {"a": {"text": "[exit()]"}, "b": {"text": "-1  2", "ordered": False}, "c": {"text": ""}}
    export(free_responses(**keys, d={"shape": "star"}), "study", PsychoPy())
    assert [(row["answer_by"], row["corrAns"]) for row in table("study/conditions.csv")] == [
        ("typing", "'[exit()]"),
        ("typing", "'-1 2"),
        ("typing", ""),
        ("drawing", ""),
        ("key", "3"),
    ]
    _, unordered, empty, drawn, chosen = read_scoring(["study.scoring.csv"]).values()
    assert [unordered.accepts(each) for each in ("2 -1", "'-1 2", "-12")] == [True, True, False]
    assert (empty.accepts("[]"), drawn.answer_text, chosen.answer) == (True, "", 3)


def test_the_browser_refuses_a_free_response_of_figures_and_says_why(cli, item):
    result = cli("export", "jspsych", free_responses(d={"shape": "star"}))
    assert (result.exit_code, Path("study").exists()) == (2, False)
    assert "`d` is a free response of figures" in result.output
    assert "export psychopy" in result.output


def test_a_name_is_never_code_or_a_formula(item):
    export(item.rename("items/=[print(1)].yaml"), "study", PsychoPy())
    assert "print" not in Path("study/conditions.csv").read_text()
    assert table("study.scoring.csv")[0]["name"] == "'=[print(1)]"


def test_an_item_with_an_error_stops_the_export_unless_its_code_is_ignored(item, edit):
    edit(item, "- {shape: tee, shading: light}", "- {shape: tee, shading: dark}")
    assert refusal(item, "study", PsychoPy()) == {"duplicate-option"}
    assert not Path("study").exists()
    assert export(item, "study", PsychoPy(), ignore=["duplicate-option"]).items == 1


def test_a_broken_spec_among_the_items_does_not(item):
    Path("items/draft.spec.yaml").write_text("format: experiment/1\n")
    assert export("items", "study", PsychoPy()).items == 1


def test_items_that_could_not_be_scored_are_refused(item, edit):
    shutil.copy(item, "items/copy.yaml")
    assert "unscorable-item" in refusal("items", "study", PsychoPy())
    edit(item, "answer: 3", "")
    assert refusal(item, "study", PsychoPy()) == {"unscorable-item"}
    new("scene", "scenes/card")
    assert refusal("scenes", "study", PsychoPy()) == {"no-stimulus"}


def test_items_of_one_name_take_their_folders(item, edit):
    edit(new("item", "others/first")[0], "kite", "square")
    export(["items", "others"], "study", PsychoPy())
    assert [row["name"] for row in table("study.scoring.csv")] == ["items/first", "others/first"]


def test_an_earlier_scoring_table_is_kept(item):
    Path("study.scoring.csv").write_text("needed to score last week's data")
    assert refusal(item, "study", JsPsych()) == {"file-exists"}
    assert not Path("study").exists()
    assert export(item, "study", JsPsych(), overwrite=True).items == 1


@pytest.mark.parametrize(
    "option",
    [
        *[
            ("--time-limit", 0),
            ("--time-limit", "nan"),
            ("--jspsych", "."),
            ("--instructions", "x"),
        ],
        *[
            ("--post-to", url)
            for url in ("lab.example/save", "localhost:80/save", "/save", "http:save")
        ],
        *[("--completion-url", "javascript:go()"), ("--datapipe", "https://lab.example/x")],
    ],
)
def test_a_bad_setting_writes_nothing(cli, item, option):
    assert cli("export", "jspsych", item, *option).exit_code == 2
    assert not Path("study").exists()


def test_a_guessable_set_is_exported_with_a_warning(reference_data):
    study = export(reference_data / "raven", "study", PsychoPy())
    assert study.items == 22
    assert "answer-guessable" in {warning.code for warning in study.warnings}


def test_datapipe_s_address_is_the_default_with_its_id(item):
    export(item, "study", JsPsych(datapipe="Ab12"))
    assert '"postTo": "https://pipe.jspsych.org/api/data/"' in Path("study/study.js").read_text()


def test_source_and_licence_reach_the_scoring_table_and_the_norms(cli, item, edit):
    edit(item, "answer: 3", "answer: 3\nsource: Form C, 2031\nlicence: CC0-1.0")
    export(item, "study", JsPsych())
    Path("data.csv").write_text("name,response\nfirst,3\n")
    assert cli("export", "norms", "data.csv").exit_code == 0
    for (row,) in map(table, ("study.scoring.csv", "norms.csv")):
        assert (row["source"], row["licence"]) == ("Form C, 2031", "CC0-1.0")


def test_the_pictures_of_an_earlier_export_get_a_warning(item, edit):
    export(item, "study", JsPsych())
    (old,) = Path("study/images").iterdir()
    edit(item, "kite", "triangle")
    (warning,) = export(item, "study", JsPsych(), overwrite=True).warnings
    assert warning.message.endswith(f"images/{old.name}")


@pytest.fixture
def coloured():
    """An item of images, of which only two options have colour, and those of one brightness."""
    names = [*(f"context_{n}" for n in (1, 2, 3)), *(f"option_{n}" for n in range(1, 7))]
    for index, name in enumerate(names):
        picture = Image.new("RGB", (60, 60), "white")
        colour = {"option_1": (200, 0, 0), "option_2": (0, 102, 0)}.get(name, "black")
        picture.paste(colour, (5, 5, 30 + 3 * index * (index > 4), 55 - 4 * index * (index > 4)))
        picture.save(f"{name}.png")
    cells = ",".join(f"{name}.png" for name in names)
    Path("manifest.csv").write_text(f"name,answer,{','.join(names)}\nhues,1,{cells}\n")
    return "manifest.csv"


@pytest.mark.parametrize("platform", [JsPsych(), PsychoPy()], ids=["jspsych", "psychopy"])
def test_colour_reaches_the_participant(coloured, platform):
    export(coloured, "study", platform)
    (image,) = Path("study").rglob("*.png")
    colours = set(map(tuple, np.asarray(Image.open(image)).reshape(-1, 3).tolist()))
    assert {(200, 0, 0), (0, 102, 0)} <= colours


def test_namesakes_in_folders_of_one_name_take_their_sets(item, edit):
    edit(new("item", "later/items/first")[0], "kite", "square")
    shutil.move("items", "earlier/items")
    export(["earlier", "later"], "study", PsychoPy())
    names = [row["name"] for row in table("study.scoring.csv")]
    assert names == ["earlier/items/first", "later/items/first"]
