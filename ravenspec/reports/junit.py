"""Checks as JUnit XML, for continuous-integration servers."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree

from ravenspec.experiments.specs.checking import Check
from ravenspec.files.disk import MEGABYTE, read_bytes, write_atomically
from ravenspec.findings import StrPath
from ravenspec.findings.codes.files import FILE_EXISTS
from ravenspec.reports.checks import fault_text

_MAX_REPORT_BYTES = 100 * MEGABYTE
_NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def require_junit_room(path: StrPath) -> None:
    """An earlier report may be replaced, as on a rerun, but no other kind of file."""
    if os.path.lexists(path) and not _is_report(Path(path)):
        raise FILE_EXISTS.error(
            "it exists, and is not a JUnit report", path, fix="choose another name"
        )


def _is_report(path: Path) -> bool:
    if not path.is_file():  # A pipe or a device would be waited for, and then replaced.
        return False
    earlier = read_bytes(path, _MAX_REPORT_BYTES)
    return not earlier.strip() or b"<testsuite" in earlier[:1000]


def write_junit(checks: Sequence[Check], path: StrPath) -> None:
    require_junit_room(path)
    write_atomically(path, junit_xml(checks), overwrite=True)


def junit_xml(checks: Sequence[Check]) -> str:
    statuses = [check.status for check in checks]
    counts = {
        "tests": str(len(checks)),
        "failures": str(statuses.count("failed")),
        "errors": str(statuses.count("error")),
        "skipped": str(statuses.count("skipped")),
    }
    root = ElementTree.Element("testsuites", counts)
    suite = ElementTree.SubElement(root, "testsuite", counts, name="ravenspec")
    for check in checks:
        case = ElementTree.SubElement(
            suite, "testcase", classname="ravenspec", name=check.name, file=str(check.path)
        )
        if check.skipped:
            ElementTree.SubElement(case, "skipped", message=check.skipped)
        elif check.status != "passed":
            first = check.errors[0] if check.errors else check.failures[0].finding
            tag = "error" if check.errors else "failure"
            fault = ElementTree.SubElement(case, tag, message=first.message, type=first.code)
            fault.text = fault_text(check)
    ElementTree.indent(root)
    text = _NOT_XML.sub("\ufffd", ElementTree.tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'
