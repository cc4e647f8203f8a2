import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from ravenspec.cli import main

# Tests share the cores, where torch's threads would spin while they wait for one another.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def reference_data():
    folder = os.environ.get("RAVENSPEC_REFERENCE_DATA")
    if not folder:
        pytest.skip("RAVENSPEC_REFERENCE_DATA does not name the folder of outside data")
    return Path(folder)


@pytest.fixture(scope="session")
def cli():
    """Runs the command line in this process; a traceback fails the test."""
    return lambda *words: CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


@pytest.fixture(scope="session")
def dask_scheduler():
    """The address of a real two-worker cluster on loopback."""
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        yield cluster.scheduler_address
