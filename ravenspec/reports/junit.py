"""Checks as JUnit XML, for continuous-integration servers."""

import os
import re
from collections.abc import Sequence
from xml.etree import ElementTree

from ravenspec.files.disk import MEGABYTE, read_bytes, write_atomically
from ravenspec.findings import StrPath
from ravenspec.findings.codes.files import FILE_EXISTS
from ravenspec.reports.checks import fault_text
from ravenspec.specs.checking import Check

_MAX_REPORT_BYTES = 100 * MEGABYTE
_NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def write_junit(checks: Sequence[Check], path: StrPath) -> None:
    """Replaces an earlier report, as a rerun must, but no other kind of file."""
    earlier = read_bytes(path, _MAX_REPORT_BYTES) if os.path.lexists(path) else b""
    if earlier.strip() and b"<testsuite" not in earlier[:1000]:
        raise FILE_EXISTS.error(
            "it exists, and is not a JUnit report", path, fix="choose another name"
        )
    write_atomically(path, junit_xml(checks), overwrite=True)


def junit_xml(checks: Sequence[Check]) -> str:
    statuses = [check.status for check in checks]
    counts = {
        "tests": str(len(checks)),
        "failures": str(statuses.count("failed")),
        "errors": str(statuses.count("error")),
    }
    root = ElementTree.Element("testsuites", counts)
    suite = ElementTree.SubElement(root, "testsuite", counts, name="ravenspec", skipped="0")
    for check in checks:
        case = ElementTree.SubElement(
            suite, "testcase", classname="ravenspec", name=check.name, file=str(check.path)
        )
        if check.status != "passed":
            first = check.errors[0] if check.errors else check.failures[0].finding
            tag = "error" if check.errors else "failure"
            fault = ElementTree.SubElement(case, tag, message=first.message, type=first.code)
            fault.text = fault_text(check)
    ElementTree.indent(root)
    text = _NOT_XML.sub("\ufffd", ElementTree.tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'
