import os
from pathlib import Path

import pytest

from ravenspec.datasets.audit.running import BATCH, HANDFUL
from ravenspec.parallel import Workers
from ravenspec.validation import validate


@pytest.fixture
def large(make):
    make.raven(count=HANDFUL + 5, target=lambda index: index % 3)
    make.raven(count=2, split="test")
    make.sandia("set/sheets", key="name,answer\na,1\nb,9\n")
    Path("set/center_single/RAVEN_50_train.npz").write_bytes(b"")
    return "set"


def stop_after(count):
    def progress(steps, total):
        for index, step in enumerate(steps):
            if index == count:
                raise KeyboardInterrupt
            yield step

    return progress


def stopped(path):
    with pytest.raises(KeyboardInterrupt):
        validate(path, jobs=1, progress=stop_after(BATCH + 1))


def test_one_worker_two_workers_and_dask_agree(large, dask_scheduler):
    alone = validate(large, jobs=1)
    assert set(alone.by_code()) == {
        "answer-out-of-range",
        "damaged-file",
        "missing-answer",
        "split-overlap",
        "unbalanced-answers",
    }
    assert validate(large, jobs=2) == alone
    assert validate(large, scheduler=dask_scheduler) == alone


def test_a_handful_of_files_starts_no_workers(make, monkeypatch):
    used, original = [], Workers.map
    monkeypatch.setattr(Workers, "map", lambda *given: used.append(given[0]) or original(*given))
    validate(make.raven())
    assert used == [Workers(jobs=1)]


def test_a_stopped_run_resumes_and_then_leaves_nothing_behind(large):
    stopped(large)
    fresh, resumed = validate(large, jobs=1, resume=False), validate(large, jobs=1)
    assert (fresh.resumed, resumed.resumed) == (0, 2 * BATCH - 1)
    assert resumed == fresh
    assert list(Path(".cache/ravenspec").iterdir()) == []


def test_resuming_notices_changed_files_and_keys(make, large):
    make.sandia("set")
    stopped(large)
    path = Path("set/center_single/RAVEN_2_train.npz")
    before, panels = path.stat(), make.cells(2, 160)
    panels[9] = 255
    make.npz(path, panels)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    Path("set/center_single/RAVEN_3_train.xml").write_text("<Data>")
    Path("set/key.csv").write_text("name,answer\na,2\nb,8\nc,3\n")
    resumed = validate(large, jobs=1)
    assert resumed.resumed
    assert "blank-option" in resumed.by_code()
    assert resumed == validate(large, jobs=1)


def test_a_damaged_journal_costs_only_the_resuming(large):
    stopped(large)
    (journal,) = Path(".cache/ravenspec").iterdir()
    journal.write_bytes(b"damaged" * 999)
    audit = validate(large, jobs=1)
    assert (audit.resumed, audit.items) == (0, HANDFUL + 9)
    assert not journal.exists()


def test_progress_knows_its_total(make):
    totals = []

    def progress(steps, total):
        steps = list(steps)
        totals.extend([total, len(steps)])
        return steps

    validate(make.raven(), progress=progress)
    assert totals == [3, 3]
