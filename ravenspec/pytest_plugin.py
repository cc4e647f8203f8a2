"""Collects each NAME.spec.yaml as a test.

pytest loads this in every project where ravenspec is installed, so the engine is imported only
once a spec is met.
"""

from collections.abc import Iterator
from pathlib import Path

import pytest

from ravenspec.experiments.specs.sniffing import kind_mentioned

_SUFFIXES = (".yaml", ".yml", ".json")
_ROLES = (".spec", ".claims", ".recording")
_WARNING = "ravenspec warning"


def pytest_addoption(parser: pytest.Parser) -> None:
    purpose = "a module, or a .py file, that defines your own models for ravenspec specs"
    parser.addoption(
        "--ravenspec-import", action="append", default=[], metavar="MODULE", help=purpose
    )


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    name = Path(file_path.name.lower())
    is_named_so = name.suffix in _SUFFIXES and name.stem.endswith(_ROLES)
    if not is_named_so and not kind_mentioned(file_path):
        return None
    from ravenspec.experiments.specs.naming import files_of

    # Claims and recordings are tests of their own only where they have no spec.
    files = files_of(file_path)
    if files is None or files.is_foreign():
        return None
    if file_path == files.path or parent.session.isinitpath(file_path):
        return SpecFile.from_parent(parent, path=file_path)
    return None


def pytest_terminal_summary(terminalreporter: "pytest.TerminalReporter") -> None:
    """A spec that passes may still warn, as of items that a model left out."""
    for report in terminalreporter.getreports("passed"):
        for name, text in getattr(report, "user_properties", ()):
            if name == _WARNING:
                terminalreporter.line(text, yellow=True)


def _imports(config: pytest.Config) -> Iterator[str]:
    """A file that pytest's own settings name is relative to them."""
    from ravenspec.files.project import beside

    settings = {word.removeprefix("--ravenspec-import=") for word in config.getini("addopts")}
    for module in config.getoption("ravenspec_import"):
        yield beside(config.inipath, module) if config.inipath and module in settings else module


class SpecFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield SpecItem.from_parent(self, name="check")


class SpecItem(pytest.Item):
    def runtest(self) -> None:
        from ravenspec.experiments.specs.checking import Check, check
        from ravenspec.experiments.specs.expectations import skip_reason
        from ravenspec.experiments.specs.running import Runner
        from ravenspec.findings import RavenspecError
        from ravenspec.models.plugins.registry import Registry
        from ravenspec.reports.checks import fault_text
        from ravenspec.reports.terminal import plain

        if not self.session.isinitpath(self.path) and (reason := skip_reason(self.path)):
            pytest.skip(reason)
        runner = Runner(Registry(_imports(self.config)))
        try:
            checks = check([self.path], runner=runner)
        except RavenspecError as error:
            checks = [Check(self.name, self.path, errors=error.findings)]
        warnings = (warning for each in checks for warning in each.warnings)
        self.user_properties += [(_WARNING, plain(each).plain) for each in warnings]
        if faults := "".join(map(fault_text, checks)):
            pytest.fail(faults, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.path.name
