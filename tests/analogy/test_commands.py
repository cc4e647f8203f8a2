"""`retrieve`, `generalise`, `classify` and `pool`, and the folders that they read."""

import json
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

import pytest

import ravenspec
from ravenspec.analogy.case_files import read_case, read_cases
from ravenspec.analogy.logic import reading
from ravenspec.analogy.sage.pool_files import load_pool
from ravenspec.findings import RavenspecError

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg"><rect width="{0}" height="{0}"/></svg>'.format


@pytest.fixture(autouse=True)
def put(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(files):
        for name, text in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text)

    write(
        {
            "on/cup2.krf": "(supports table cup) (isa cup Small)",
            "on/cup10.krf": "(supports shelf book)",
            "in/both.krf": "(in-microtheory Key) (contains box key)"
            "(in-microtheory Pen) (contains bag pen)",
            "rug.krf": "(supports floor rug)",
        }
    )
    return write


def document(run):
    assert run.exit_code == 0, run.stderr
    return json.loads(run.stdout)


def test_a_folder_gives_its_cases_in_the_order_of_their_numbers():
    assert [case.name for case in read_cases(["on", "in", "on/cup2.krf"])] == [
        "cup2",
        "cup10",
        "Key",
        "Pen",
    ]


def test_namesakes_are_told_apart_by_their_files(put):
    put({"more/a/one.krf": "(p a)", "more/b/one.krf": "(q a)", "more/b/one.svg": SQUARE(5)})
    assert [case.name for case in read_cases("more")] == [
        "a/one.krf#one",
        "b/one.krf#one",
        "b/one.svg",
    ]


def test_a_folder_s_declarations_apply_and_what_is_left_out_is_reported(put):
    put({"on/words.vcb": "(defpredicate supports (a b) relation :symmetric? t)"})
    put(
        {
            "on/README.md": "(Notes)",
            "on/.hidden.krf": "(p a)",
            "on/cup3.txt": "(p a)",
            "on/empty.krf": "",
        }
    )
    first, _ = read_cases("on")
    assert first.vocabulary.role("supports").commutative
    assert [(w.code, Path(w.path).name) for w in first.warnings] == [
        ("case-left-out", "cup3.txt"),
        ("case-left-out", "empty.krf"),
    ]


def test_every_fault_in_a_folder_is_reported(cli, put):
    put({"on/a.krf": "(p a", "on/b.krf": "p a)"})
    run = cli("retrieve", "rug.krf", "on", "--json")
    codes = [each["code"] for each in json.loads(run.stdout)["findings"]]
    assert (run.exit_code, codes) == (2, ["unclosed-bracket", "unopened-bracket"])


def test_a_vast_case_is_refused_before_it_is_parsed(put, monkeypatch):
    monkeypatch.setattr(reading, "MAX_FORMS", 20)
    facts = "".join(f"(p e{n})" for n in range(30))
    small = f'(in-microtheory Small) (p "{facts}") ; {facts}\n'
    put({"vast.krf": f"{small}(in-microtheory Vast) {facts}"})
    assert len(read_case("vast.krf#Small").facts) == 1
    put({"unclosed.krf": f"{facts} (", "vast.dgr": f"(sme:defdescription v {facts})"})
    put({"wrapped.krf": "(in-microtheory Small) (q a)" + "(ist-Information Vast (p a))" * 15})
    assert len(read_case("wrapped.krf#Small").facts) == 1
    for path in "wrapped.krf#Vast", "vast.krf#vast", "unclosed.krf", "vast.dgr":
        with pytest.raises(RavenspecError, match="limit of 20 forms"):
            read_case(path)


def test_retrieve_gives_both_stages(cli):
    (found,) = document(cli("retrieve", "rug.krf", "on", "in", "--mac-within", 0.3, "--json"))[
        "probes"
    ]
    assert [each["name"] for each in found["mac"]] == ["cup10", "cup2"]
    assert found["mac"][1] == pytest.approx(
        {"name": "cup2", "content_score": 0.5**0.5, "score": 85 / 130}
    )
    assert [(each["name"], each["entities"]) for each in found["fac"]] == [
        ("cup10", {"book": "rug", "shelf": "floor"})
    ]
    assert "rug recalls nothing" in cli("retrieve", "rug.krf", "in").stdout


def test_generalise_then_classify_then_show(cli):
    assert "No example reached" in cli("generalise", "on").stdout
    built = document(
        cli("generalise", "on", "--assimilation-threshold", 0.5, "--out", "pools/on.yaml", "--json")
    )
    (general,) = built["generalisations"]
    assert (general["examples"], [f["probability"] for f in general["facts"]]) == (
        ["cup2", "cup10"],
        [1, 0.5],
    )
    assert cli("generalise", "in", "--out", "pools/in.json").exit_code == 0
    cases = document(cli("classify", "rug.krf", "in", "--pool", "pools", "--json"))["cases"]
    assert [each["label"] for each in cases] == ["on", "in", "in"]
    assert cases[0]["scores"] == pytest.approx({"on": 85 / 130, "in": 0})
    assert [each["name"] for each in document(cli("pool", "pools", "--json"))["pools"]] == [
        "in",
        "on",
    ]
    assert "0.5 (isa (GenEntFn 0 0 on) Small)" in " ".join(
        cli("pool", "pools/on.yaml").stdout.split()
    )


def test_a_saved_pool_goes_on_with_its_settings_and_is_not_replaced_unasked(cli):
    cli("generalise", "on", "--assimilation-threshold", 0.5, "--out", "on.yaml")
    again = "generalise", "rug.krf", "--pool", "on.yaml", "--out", "on.yaml"
    assert "already exists" in cli(*again).stderr
    assert cli(*again, "--force", "--probability-cutoff", 0.4).exit_code == 0
    (general,) = load_pool("on.yaml").generalisations
    assert (len(general.examples), list(general.probabilities.values())) == (3, [1])


def test_pictures_are_classified_at_the_level_of_the_pool(cli, put):
    put({"squares/a.svg": SQUARE(5), "squares/b.svg": SQUARE(9), "c.svg": SQUARE(7)})
    for level in "objects", "edges":
        cli("generalise", "squares", "--level", level, "--out", f"pools/{level}.yaml")
        (found,) = document(cli("classify", "c.svg", "--pool", f"pools/{level}.yaml", "--json"))[
            "cases"
        ]
        assert found["scores"] == {level: 1}
    assert "encode pictures differently" in cli("classify", "c.svg", "--pool", "pools").stderr


def test_two_runs_on_one_pool_keep_the_examples_of_both(cli, tmp_path):
    for name in "first", "second":
        (tmp_path / f"{name}.krf").write_text(f"({name} a b)")
    path = tmp_path / "pool.yaml"
    words = ["generalise", tmp_path / "second.krf", "--pool", path, "--out", path, "--force"]
    ravenspec.save_pool(pool := ravenspec.Pool("pool"), path)
    with ThreadPoolExecutor() as threads, ravenspec.locked(path):
        other = threads.submit(cli, *words)
        assert not wait([other], timeout=0.5).done
        pool.add(*ravenspec.read_cases(tmp_path / "first.krf"))
        ravenspec.save_pool(pool, path, overwrite=True)
    assert [each.name for each in ravenspec.load_pool(path).outliers] == ["first", "second"]
