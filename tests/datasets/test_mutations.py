"""Mutated files end in a result or a finding. `validate` would catch a crash, so it is bypassed."""

from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ravenspec.datasets.audit.item_audit import audit_item
from ravenspec.datasets.readers.reading import LoadedItem, OtherFile
from ravenspec.datasets.readers.walk import Walk
from ravenspec.findings import Finding, RavenspecError

EDITS = st.lists(
    st.tuples(
        st.floats(0, 1),
        st.integers(0, 4),
        st.binary(max_size=3) | st.sampled_from([b"0", b"9", b"-", b",", b'"', b"\n", b"[]"]),
    ),
    min_size=1,
    max_size=3,
)


def results(path):
    walk = Walk()
    for found in walk.over([Path(path)]):
        try:
            result = found if isinstance(found, Finding | OtherFile) else found.read()
        except RavenspecError as error:
            result = error.findings
        yield audit_item(result) if isinstance(result, LoadedItem) else result
    yield from (key.audit() for key in walk.keys)


def build(make):
    make.sheets("sheets/a", make.cells(0))
    Path("sheets/key.csv").write_text("name,answer,structure,percent correct\na,1,A1,0.5\n")
    make.sheets("book/a", make.cells(0))
    book = openpyxl.Workbook()
    book.active.append(["name", "answer"]), book.active.append(["a", 1])
    book.save("book/key.xlsx")
    make.npz("arrays/RAVEN_0_train.npz", make.cells(0, 20))
    rules = [("Position", "Progression"), ("Size", "Arithmetic"), ("Type", "Constant")]
    make.xml("arrays/RAVEN_0_train.xml", [[(n % 4, 1, n % 3, 1)] for n in range(16)], rules)
    make.manifest("cells", [1], "a"), make.document("items/a.json"), make.zip("sheets", "a.zip")


@pytest.mark.parametrize(
    "file",
    [
        "sheets/a_Answers.png",
        "sheets/key.csv",
        "book/key.xlsx",
        "arrays/RAVEN_0_train.npz",
        "arrays/RAVEN_0_train.xml",
        "cells/manifest.csv",
        "items/a.json",
        "a.zip",
    ],
)
def test_a_mutated_file(make, file):
    build(make)
    original = Path(file).read_bytes()

    @given(EDITS)
    def check(edits):
        data = bytearray(original)
        for place, length, inserted in edits:
            start = int(place * len(data))
            data[start : start + length] = inserted
        Path(file).write_bytes(data)
        assert list(results(Path(file).parts[0]))

    check()
