"""The items that findings are about, read again so that they can be drawn."""

from collections.abc import Iterable
from contextlib import suppress
from os.path import isfile
from pathlib import Path

from ravenspec.datasets.audit.options import identical_options
from ravenspec.datasets.readers.reading import LoadedItem, OtherFile
from ravenspec.datasets.readers.walk import Walk
from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.findings.codes.datasets import DUPLICATE_OPTION, SIMILAR_OPTION
from ravenspec.items.item import MatrixItem


def faulty_items(findings: Iterable[Finding], key: StrPath | None) -> dict[Finding, MatrixItem]:
    """A finding about anything else, or about an item that cannot be read, is left out."""
    wanted: dict[str, list[Finding]] = {}
    for finding in findings:
        if finding.path:
            wanted.setdefault(finding.path, []).append(finding)
    # The path of an item in an archive runs on past the archive's own.
    files = (next(filter(isfile, (path, *path.parents)), None) for path in map(Path, wanted))
    items: dict[Finding, MatrixItem] = {}
    for found in Walk(key).over(dict.fromkeys(filter(None, files))):
        if isinstance(found, Finding | OtherFile) or str(found.entry) not in wanted:
            continue
        with suppress(RavenspecError):
            if isinstance(reading := found.read(), LoadedItem):
                own = (f for f in wanted[str(found.entry)] if reading.line in (None, f.line))
                items |= dict.fromkeys(own, reading.item)
    return items


def twins(finding: Finding, item: MatrixItem) -> dict[int, str]:
    """For a finding about options that are alike: by number, which others each is like."""
    if finding.code not in (DUPLICATE_OPTION.name, SIMILAR_OPTION.name):
        return {}
    others: dict[int, set[int]] = {}
    for group in identical_options(item.puzzle):
        for option in group:
            others.setdefault(option, set()).update({*group} - {option})
    return {
        option: f"like {', '.join(map(str, sorted(alike)))}" for option, alike in others.items()
    }
