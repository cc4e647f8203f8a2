import runpy
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def made():
    """The benchmark's own items, by the functions that make them."""
    return runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/unusual_items.py"))


@pytest.fixture(scope="session")
def unusual(made):
    return {item.tags["kind"]: item for item in made["unusual_items"](1)}
