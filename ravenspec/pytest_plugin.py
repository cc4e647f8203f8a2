"""Collects each NAME.spec.yaml as a test.

pytest loads this in every project where ravenspec is installed, so the engine is imported only
once a spec is met.
"""

from collections.abc import Iterator
from pathlib import Path

import pytest

_SUFFIXES = (".yaml", ".yml", ".json")
_ROLES = (".spec", ".claims", ".recording")


def pytest_addoption(parser: pytest.Parser) -> None:
    purpose = "a module, or a .py file, that defines your own models for ravenspec specs"
    parser.addoption(
        "--ravenspec-import", action="append", default=[], metavar="MODULE", help=purpose
    )


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    name = Path(file_path.name.lower())
    if name.suffix not in _SUFFIXES or not name.stem.endswith(_ROLES):
        return None
    from ravenspec.specs.naming import files_of

    # Claims and recordings are tests of their own only where they have no spec.
    files = files_of(file_path)
    if files is None or files.is_foreign():
        return None
    if file_path == files.path or parent.session.isinitpath(file_path):
        return SpecFile.from_parent(parent, path=file_path)
    return None


class SpecFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield SpecItem.from_parent(self, name="check")


class SpecItem(pytest.Item):
    def runtest(self) -> None:
        from ravenspec.findings import RavenspecError
        from ravenspec.models.plugins.registry import Registry
        from ravenspec.reports.checks import fault_text
        from ravenspec.specs.checking import check
        from ravenspec.specs.running import Runner

        runner = Runner(Registry(self.config.getoption("ravenspec_import")))
        try:
            faults = "".join(map(fault_text, check([self.path], runner=runner)))
        except RavenspecError as error:
            faults = str(error)
        if faults:
            pytest.fail(faults, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.path.name
