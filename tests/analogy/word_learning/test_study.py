import json
import shutil

import pytest

from ravenspec.experiments.specs.running import run_spec


def test_the_study_meets_its_claims_and_recordings(cli, study):
    checks = json.loads(cli("check", study, "--json", "--jobs", 1).stdout)["checks"]
    assert [each["status"] for each in checks] == ["passed"] * 7


@pytest.mark.parametrize(
    ("file", "old", "new", "shown"),
    [
        (
            "sets/jiggy.set.yaml",
            "dog, at: [0.5, 0.28]",
            "pig, at: [0.5, 0.28]",
            "sameShapes",
        ),
        ("jiggy.claims.yaml", "0.653846", "0.66", "0.66"),
        (
            "jiggy.spec.yaml",
            "settings:",
            "settings:\n  retrieval: {match: {trickle_down: 7}}",
            "relational_score",
        ),
    ],
)
def test_a_change_turns_the_jiggy_check_red(cli, study, tmp_path, file, old, new, shown):
    copy = shutil.copytree(study, tmp_path / "study")
    (copy / file).write_text((copy / file).read_text().replace(old, new))
    result = cli("check", copy / "jiggy.spec.yaml", "--jobs", 1)
    assert result.exit_code == 1
    assert shown in result.stdout


def test_a_tie_counts_as_half_and_is_reported(write_set, write_spec):
    write_set(object_match="(sameShapes g h) (above g h) (isa g Pig) (isa h Pig)")
    tables = run_spec(write_spec(conditions=["solo"])).tables
    (summary,), (trial,) = tables["summary"].rows, tables["trials"].rows
    assert (summary["relational"], summary["ties"], trial["choice"]) == (0.5, 1, "tie")


def test_a_spec_takes_its_filters_from_a_file(study, write_spec, tmp_path):
    shutil.copy(study / "sets" / "jiggy.set.yaml", tmp_path)
    (tmp_path / "filters.yaml").write_text("format: scene-filters/1\nredundant: {}\n")
    (trial,) = (
        run_spec(write_spec(conditions=["solo"], filters="filters.yaml")).tables["trials"].rows
    )
    # `below` is now a third relation, beside two kinds.
    assert trial["relational_score"] == pytest.approx(0.0255 / 0.0345)
