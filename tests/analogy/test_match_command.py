import json
import os
import subprocess
import sys

import pytest

import ravenspec


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "base.krf").write_text("(above a b) (isa a Dog) (near b a)")
    (tmp_path / "target.krf").write_text("(above x y) (isa x Cat) (near x y)")
    (tmp_path / "words.vcb").write_text("(defpredicate near (a b) relation :symmetric? t)")


def test_the_python_interface():
    base, target = (
        ravenspec.parse_case("(near a b) (isa a Dog)"),
        ravenspec.parse_case("(near x y)"),
    )
    vocabulary = ravenspec.load_vocabulary("words.vcb")
    result = ravenspec.match(base, target, vocabulary=vocabulary, exact=False)
    assert [mapping.score for mapping in result.mappings] == [0.0085, 0.0085]
    assert ravenspec.match(base, ravenspec.parse_case("(in x y)")).mappings == []


def test_json(cli):
    run = cli("match", "base.krf", "target.krf", "--vocabulary", "words.vcb", "--exact", "--json")
    result = json.loads(run.stdout)
    (mapping,) = result["mappings"]
    assert (result["base_self_score"], result["target_self_score"]) == (0.0215, 0.0215)
    assert (mapping["score"], mapping["entities"]) == (0.017, {"a": "x", "b": "y"})
    assert mapping["inferences"] == ["(isa x Dog)"]
    assert result["proof"]["finished"]


def test_text_explains_the_mapping(cli):
    text = " ".join(cli("match", "base.krf", "target.krf", "--exact", "--full").stdout.split())
    for part in (
        "proven best",
        "(tied)",
        "Score by kernel base target score (above a b) (above x y) 0.0085",
        "Inferences about the base",
        "Alignable differences",
        "(isa a Dog) (isa x Cat)",
    ):
        assert part in text


def test_text_is_brief_unless_more_is_asked_for(cli, tmp_path):
    links = [f"(r{n} a{n} a{n + 1})" for n in range(40)]
    (tmp_path / "base.krf").write_text(" ".join(links) + " ".join(f"(q a{n})" for n in range(9)))
    (tmp_path / "target.krf").write_text(" ".join(links))
    text = cli("match", "base.krf", "target.krf").stdout
    assert "Entities (20 of 41)" in text
    assert "Inferences about the target (5 of 9)" in text
    assert len(text.splitlines()) < 40


def test_filters_are_options(cli):
    run = cli("match", "base.krf", "target.krf", "--required", "a", "y", "--json")
    assert [each["entities"] for each in json.loads(run.stdout)["mappings"]] == [
        {"a": "y", "b": "x"}
    ]


def test_the_faults_of_every_file_are_reported(cli, tmp_path):
    (tmp_path / "base.krf").write_text("\n(above a b")
    run = cli("match", "base.krf", "missing.krf", "--json")
    findings = [(each["code"], each["line"]) for each in json.loads(run.stdout)["findings"]]
    assert (run.exit_code, findings) == (2, [("unclosed-bracket", 2), ("unreadable-file", None)])


@pytest.mark.skipif(os.name == "nt", reason="Windows has no /dev/fd")
def test_a_case_can_come_through_a_pipe(cli):
    reading, writing = os.pipe()
    with os.fdopen(writing, "w") as stream:
        stream.write("(above a b)")
    with os.fdopen(reading):
        assert "score 0.0085" in cli("match", f"/dev/fd/{reading}", "target.krf").stdout


def test_a_bad_setting_is_a_usage_error(cli):
    run = cli("match", "base.krf", "target.krf", "--cutoff", "2")
    assert run.exit_code == 2
    assert "--cutoff" in run.stderr


def test_a_description_without_a_vocabulary_gets_a_warning(cli, tmp_path):
    (tmp_path / "base.dgr").write_text("(defdescription d (above a b))")
    assert "no-vocabulary" in cli("match", "base.dgr", "target.krf").stderr
    assert not cli("match", "base.dgr", "target.krf", "--vocabulary", "words.vcb").stderr


def test_control_characters_do_not_reach_the_terminal(cli, tmp_path):
    (tmp_path / "base.krf").write_text('(above "\x1b[2J[red]" b)' + " (isa b Dog)" * 20)
    assert '"\\x1b[2J[red]"' in cli("match", "base.krf", "target.krf").stdout


def test_the_hash_seed_changes_nothing(tmp_path):
    (tmp_path / "ring.krf").write_text("(near a b) (near b c) (near c a) (and a b c d e)")
    words = ["match", "ring.krf", "ring.krf", "--vocabulary", "words.vcb", "--json"]
    outputs = {
        subprocess.check_output(
            [sys.executable, "-m", "ravenspec", *words], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    }
    assert len(outputs) == 1
