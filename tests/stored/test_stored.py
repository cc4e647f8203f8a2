"""Files as each release stored them. They are never edited: later releases must open them."""

from pathlib import Path

import pytest

import ravenspec
from ravenspec.files.documents import declared_format, read_source
from ravenspec.validation.formats import KINDS, document_model

HERE = Path(__file__).parent
RELEASES = sorted(HERE.glob("[0-9]*"))
MOVED = {}
"""By release and spec, the built-in model whose results have moved since."""


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_a_release_s_files_are_valid_and_its_results_still_hold(release):
    # The samples of each form of item are too small to show their rules beyond doubt.
    undecided = ("rules-unchecked", "answer-guessable") if release.name == "0.3.0" else ()
    assert list(ravenspec.validate(release, ignore=undecided, jobs=1).findings) == []
    checks = ravenspec.check(release)
    assert len(checks) == len(list(release.glob("*.spec.yaml")))
    moved = {Path(each.name).name: each for each in checks if each.status != "passed"}
    assert moved.keys() == MOVED.get(release.name, {}).keys()
    for name, checked in moved.items():
        (failure,) = checked.failures
        assert f"`{MOVED[release.name][name]}` from version" in failure.finding.message
        assert "ravenspec check --update" in failure.finding.fix


def test_a_stored_pool_goes_on_learning():
    pool = ravenspec.load_pool(HERE / "0.1.0/pool.yaml")
    assert len(pool.outliers) == 1
    general = pool.add(ravenspec.parse_case("(supports floor rug)"))
    assert sorted(general.probabilities.values()) == pytest.approx([1 / 3, 1])


def test_every_current_format_has_a_sample():
    documents = [*HERE.glob("*/*.yaml"), *HERE.glob("*/*.json")]
    sampled = {declared_format(read_source(path)) for path in documents}
    assert {document_model(kind).format_name() for kind in KINDS} <= sampled


def test_a_stored_log_of_inspect_is_scored_as_inspect_scored_it():
    logs = pytest.importorskip("inspect_ai.log", reason="the extra `inspect` is not installed")
    path = HERE / "0.3.0/always-f.eval"
    marks = [sample.target == "F" for sample in logs.read_eval_log(path).samples]
    scores = ravenspec.score((), path)
    assert sum(each.correct for each in scores.replies) == sum(marks)
    assert (len(scores.replies), scores.accuracy) == (len(marks), {"mockllm/model": 0.25})
