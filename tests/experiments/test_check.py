"""Each way in which something can be wrong must turn `check` red."""

import json
import os
import shutil
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

import ravenspec
from ravenspec.analogy.parameters import MatchParameters
from ravenspec.experiments.tasks import match
from ravenspec.files.bundled import bundled_suite

WATER = ("check", "-j1", "water-heat.spec.yaml")


def test_the_analogies_pass_as_they_are_bundled(analogies, cli):
    done = cli("check", "-j1", ".")
    assert (done.exit_code, done.stdout.splitlines()[-1]) == (0, "3 passed")


def test_a_changed_stimulus_fails_with_both_values(analogies, cli):
    analogies.edit("heat.krf", "(connects Spoon Tea Ice)", "")
    done = cli(*WATER)
    assert done.exit_code == 1
    assert "the stimuli changed (target)" in done.stdout
    # `connects` gave 0.0005 x 25.
    assert "summary: score\n    expected  0.1051\n    actual    0.0926" in done.stdout


def test_a_changed_stimulus_fails_even_where_no_value_moves(project):
    project.matching(target="(above x y) (near x y)")
    project.check(update=True)
    project.edit("target.krf", "near", "beside")
    (failure,) = project.check().failures
    assert failure.finding.message == "no value moved, but the stimuli changed (target)"


def test_a_changed_setting_fails_and_one_that_a_release_adds_does_not(project):
    project.matching()
    project.check(update=True)
    project.edit("study.recording.json", '"cutoff": 0.8,', "")
    project.edit("study.recording.json", ravenspec.__version__, "0.0.1")
    assert project.check().status == "passed"
    project.matching(settings={"max_mappings": 1})
    (failure,) = project.check().failures
    assert failure.finding.message.endswith("settings changed (max_mappings from 3 to 1)")


@pytest.mark.parametrize(("then", "now"), [({}, {"unused": 2}), ({"unused": 2}, {})])
def test_an_option_that_comes_or_goes_is_a_changed_setting(project, then, now):
    @ravenspec.provides("matcher", "mine")
    class Mine:
        def __init__(self, unused=1):
            pass

        def match(self, base, target, vocabulary):
            return []

    project.matching(settings={"matcher": "mine", "options": then})
    project.check(Mine, update=True)
    project.matching(settings={"matcher": "mine", "options": now})
    (failure,) = project.check(Mine).failures
    assert "the settings changed (options.unused from" in failure.finding.message


def test_layout_comments_and_order_are_no_change(project):
    project.matching(target="(above x y) (near x y)")
    project.check(update=True)
    Path("target.krf").write_bytes(b"\xef\xbb\xbf; Again\r\n(near x y)\r\n(above\tx y)\r\n")
    assert project.check().status == "passed"


def test_a_changed_recorded_number_fails(analogies, cli):
    analogies.edit("water-heat.recording.json", "0.9135", "0.9136")
    done = cli(*WATER)
    assert done.exit_code == 1
    assert "neither stimuli, weights nor settings changed" in done.stdout
    assert "base_self_score\n    expected  0.9136\n    actual    0.9135" in done.stdout


def test_a_changed_claimed_number_fails_at_its_line(analogies, cli):
    analogies.edit("water-heat.claims.yaml", "score: 0.1051", "score: 0.1052")
    done = cli(*WATER)
    assert done.exit_code == 1
    assert "water-heat.claims.yaml:26:5: error[claim-failed]: The scores are" in done.stdout
    assert "expected  0.1052\n    actual    0.1051" in done.stdout


def test_a_changed_trickle_down_constant_fails(analogies, cli, monkeypatch):
    assert MatchParameters().trickle_down == 8

    class Edited(match.MatchSettings):
        trickle_down: float = 7.0

    monkeypatch.setattr(match, "TASK", replace(match.TASK, settings=Edited))
    done = cli(*WATER)
    assert done.exit_code == 1
    assert "the settings changed (trickle_down from 8.0 to 7.0)" in done.stdout
    # 0.0005 x (29 + 22 + 113) + 2 x 0.0002 x 8
    assert "expected  0.1051\n    actual    0.0852" in done.stdout


def test_changed_criteria_are_named_as_weights(items):
    shutil.copy(bundled_suite() / "criteria" / "paper.yaml", "mine.yaml")
    items.spec(
        "matrices", {"items": "items", "models": {"model": "labels", "criteria": "mine.yaml"}}
    )
    items.check(update=True)
    items.edit("mine.yaml", "clip: 0.001", "clip: 0.2")
    (failure,) = items.check().failures
    assert failure.finding.message.endswith("; the weights changed (labels)")


def test_a_changed_key_fails(items):
    items.spec("matrices", {"items": "items", "models": "labels"}, record=["summary"])
    items.check(update=True)
    items.edit("items/one-more.yaml", "answer: 6", "answer: 5")
    assert items.check().changes["stimuli"] == ["one-more"]
    assert items.codes() == ["faulty-stimuli", "answer-breaks-rules", "recording-differs"]


@pytest.mark.parametrize(
    ("lost", "codes"),
    [
        (["recording.json"], ["missing-expectation"]),
        (["claims.yaml"], ["missing-expectation"]),
        (["claims.yaml", "recording.json"], ["missing-expectation"]),
        (["spec.yaml"], ["orphaned-expectation"] * 2),
        (["spec.yaml", "claims.yaml", "recording.json"], ["nothing-to-check"]),
    ],
)
def test_a_lost_file_fails(project, cli, lost, codes):
    project.matching()
    project.claims({"expect": {"score": 0.0085}})
    assert project.check(update=True).status == "passed"
    for ending in lost:
        Path(f"study.{ending}").unlink()
    assert project.codes() == codes
    assert cli("check", ".").exit_code == 1


def test_claims_alone_pass_only_where_the_spec_says_so(project):
    project.matching(record=[])
    assert project.codes() == ["missing-expectation"]
    assert project.check(update=True).status == "failed"
    project.claims({"expect": {"score": 0.0085}})
    assert project.check(update=True).status == "passed"
    assert not Path("study.recording.json").exists()


def test_a_recording_that_nothing_uses_fails(project):
    project.matching()
    project.claims({"expect": {"score": 0.0085}})
    project.check(update=True)
    project.matching(record=[])
    assert project.codes() == ["orphaned-expectation"]


@pytest.mark.parametrize(
    "change", [{"sweep": {"trickle_down": [8]}}, {"record": ["summary"]}, {"seeds": 2}]
)
def test_a_lost_row_table_or_column_fails(project, change):
    sweep = {"sweep": {"trickle_down": [4, 8]}}
    project.matching(**sweep)
    project.check(update=True)
    project.matching(**sweep | change)
    assert project.codes() == ["recording-differs"]


@pytest.mark.parametrize("name", ["other.yaml", "other.spec.yaml.txt", "study.spec.yml"])
def test_a_misnamed_spec_is_not_passed_over(project, cli, name):
    project.matching()
    project.check(update=True)
    shutil.copy("study.spec.yaml", name)
    done = cli("check", ".")
    assert done.exit_code == 2
    assert "misnamed-spec" in done.stdout


def test_update_never_rewrites_claims_or_hides_their_failure(project):
    project.matching()
    project.claims({"expect": {"score": 1}})
    before = Path("study.claims.yaml").read_bytes()
    assert project.check(update=True).status == "failed"
    assert Path("study.claims.yaml").read_bytes() == before


def test_only_update_writes_and_only_what_changed(project):
    project.matching()
    recording = Path("study.recording.json")
    project.check()
    assert not recording.exists()
    assert project.check(update=True).recording == "written"
    first = recording.read_bytes()
    assert project.check(update=True).recording == "compared"
    assert recording.read_bytes() == first


@pytest.mark.parametrize("damage", ["", "{broken", "<<<<<<< HEAD\n{}", '{"format": "recording/1"}'])
def test_a_damaged_recording_is_never_replaced(project, damage):
    project.matching()
    Path("study.recording.json").write_text(damage)
    assert project.check(update=True).status == "error"
    assert Path("study.recording.json").read_text() == damage


def test_update_says_what_it_wrote(project, cli):
    project.matching(record=[])
    project.claims({"expect": {"score": 0.0085}})
    assert "recorded nothing for study" in cli("check", ".", "--update").stdout
    project.matching()
    assert "wrote study.recording.json" in cli("check", ".", "--update").stdout
    assert "no recording was written" in cli("check", ".", "--update").stdout


def test_a_recording_of_empty_tables_checks_nothing(items):
    items.spec("matrices", {"items": "items", "models": "labels"}, record=["norms"])
    assert items.check(update=True).status == "failed"


@pytest.mark.parametrize(("release", "status"), [("0.0.1", "passed"), (None, "failed")])
def test_only_an_earlier_release_s_recording_may_lack_a_measure(project, release, status):
    project.matching()
    project.check(update=True)
    path = Path("study.recording.json")
    recording = json.loads(path.read_text())
    summary = recording["tables"]["summary"]
    summary["measures"].remove("proven")
    del summary["rows"][0]["proven"], recording["tables"]["mappings"]
    path.write_text(json.dumps(recording | {"ravenspec": release or ravenspec.__version__}))
    checked = project.check()
    assert checked.status == status
    if release:
        (warning,) = checked.warnings
        assert warning.message.startswith("`proven`, the table `mappings` came after release 0.0.1")
        project.edit(path, '"score": 0.0085', '"score": 0.009')
        assert project.codes() == ["recording-differs"]


def test_a_check_that_cannot_start_leaves_no_green_report(analogies, cli):
    assert cli(*WATER, "--junit", "report.xml").exit_code == 0
    assert cli(*WATER, "--junit", "report.xml", "--import", "absent.py").exit_code == 2
    assert ElementTree.parse("report.xml").getroot().get("errors") == "1"


def test_a_spec_that_cannot_run_keeps_its_recording(project):
    project.matching()
    project.check(update=True)
    before = Path("study.recording.json").read_bytes()
    Path("base.krf").write_text("(above a")
    assert project.check(update=True).status == "error"
    assert Path("study.recording.json").read_bytes() == before


@pytest.mark.parametrize(("tolerance", "status"), [(0.001, "passed"), (0.0001, "failed")])
def test_numbers_compare_within_the_tolerance(project, tolerance, status):
    project.matching(tolerance=tolerance)
    project.check(update=True)
    project.edit("study.recording.json", '"score": 0.0085', '"score": 0.009')
    assert project.check().status == status


def test_no_tolerance_lets_a_whole_number_move(project):
    project.matching(tolerance=5)
    project.check(update=True)
    project.edit("study.recording.json", '"rank": 1', '"rank": 2')
    assert project.codes() == ["recording-differs"]


@pytest.mark.parametrize("other", ["recording/3", "claims/1"])
def test_another_format_is_refused_and_never_replaced(project, other):
    project.matching()
    project.check(update=True)
    project.edit("study.recording.json", "recording/2", other)
    assert project.check(update=True).status == "error"
    assert project.codes() == ["unknown-format"]


def test_update_does_not_cover_up_lost_claims(project):
    project.matching()
    project.claims({"expect": {"score": 0.0085}})
    project.check(update=True)
    Path("study.claims.yaml").unlink()
    assert project.check(update=True).status == "failed"
    assert project.codes() == ["missing-expectation"]
    Path("study.recording.json").unlink()
    assert project.check(update=True).status == "passed"


def test_update_shows_what_it_changed(project, cli):
    project.matching()
    project.check(update=True)
    project.matching(settings={"trickle_down": 0})
    shown = cli("check", ".", "--update").stdout
    assert "the settings changed (trickle_down from 8.0 to 0.0)" in shown
    assert "summary: score\n    was       0.0085\n    now       0.0005" in shown


@pytest.mark.parametrize("name", ["study.claim.yaml", "Study-claims.yaml", "study.claims.yaml.txt"])
def test_a_spec_that_is_named_does_not_pass_beside_its_misnamed_claims(project, cli, name):
    project.matching()
    project.check(update=True)
    project.claims({"expect": {"score": 1}})
    Path("study.claims.yaml").rename(name)
    done = cli("check", "study.spec.yaml")
    assert (done.exit_code, "misnamed-spec" in done.stdout) == (2, True)


def test_json_and_junit_report_every_spec_past_a_broken_one(analogies, cli):
    analogies.edit("atom.krf", "(orbits Electron Nucleus)", "(orbits Electron")
    analogies.edit("heat.krf", "Liquid", "Hot\u00e9<&>")
    done = cli("check", "-j1", ".", "--json", "--junit", "report.xml")
    assert done.exit_code == 2
    checks = json.loads(done.stdout)["checks"]
    statuses = {"solar-system": "error", "systematicity": "passed", "water-heat": "failed"}
    assert {each["name"]: each["status"] for each in checks} == statuses
    assert checks[0]["findings"][0]["path"] == "atom.krf"
    cases = ElementTree.parse("report.xml").iter("testcase")
    assert [[fault.tag for fault in case] for case in cases] == [["error"], [], ["failure"]]


def test_junit_replaces_only_an_earlier_report(analogies, cli):
    assert [cli(*WATER, "--junit", "report.xml").exit_code for _ in range(2)] == [0, 0]
    before = Path("heat.krf").read_bytes()
    assert cli(*WATER, "--junit", "heat.krf").exit_code == 2
    assert Path("heat.krf").read_bytes() == before


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="there are no named pipes here")
def test_junit_into_a_pipe_is_refused_before_anything_runs(project, cli):
    project.matching()
    os.mkfifo("pipe")
    assert cli("check", ".", "--update", "--junit", "pipe").exit_code == 2
    assert not Path("study.recording.json").exists()


def test_an_empty_list_of_paths_is_not_the_bundled_suite(analogies):
    with pytest.raises(ravenspec.RavenspecError, match="nothing-to-check"):
        ravenspec.check(Path().glob("*.absent"))
    assert [each.name for each in ravenspec.check("water-heat.spec.yaml")] == ["water-heat"]


def test_an_update_with_no_path_does_not_record_the_bundled_suite(project, cli):
    project.matching()
    done = cli("check", "--update")
    assert done.exit_code == 2
    assert "ravenspec check --update ." in done.stderr


def test_the_command_that_a_failure_suggests_mends_it(project, cli):
    project.matching()
    (failure,) = ravenspec.check(".")[0].failures
    _, *arguments = failure.finding.fix.split("`")[1].split()
    assert cli(*arguments).exit_code == 0
    assert cli("check", ".").exit_code == 0


def test_a_path_that_does_not_exist_is_an_error(analogies, cli):
    done = cli(*WATER, "absent")
    assert done.exit_code == 2
    assert "1 passed, 1 could not run" in done.stdout


def test_workers_and_dask_give_the_same_results(analogies, cli, dask_scheduler):
    ways = (["-j1"], ["-j2"], ["--scheduler", dask_scheduler])
    first, *others = (cli("run", "solar-system.spec.yaml", "--json", *way).stdout for way in ways)
    assert json.loads(first)["tables"]["summary"]["rows"][0]["score"] == 0.0985
    assert others == [first, first]
    assert cli("check", ".", "--scheduler", dask_scheduler).exit_code == 0
