import csv
import io
import struct
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ravenspec.files.tables import parse_table, read_table
from ravenspec.findings import RavenspecError

COLUMNS = {"name": ("item",), "score": ()}


@given(
    st.lists(st.text('ab ,;|\t"\né', min_size=1).filter(str.strip), max_size=5),
    st.sampled_from(",;\t|"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_whatever_csv_writes_is_read_back(names, separator, encoding):
    stream = io.StringIO()
    rows = [["Scores; a title, with marks"], [], ["Item", "SCORE"], *([name, 1] for name in names)]
    csv.writer(stream, delimiter=separator).writerows(rows)
    table = parse_table(stream.getvalue().encode(encoding), "a.csv", COLUMNS)
    assert [(row["name"], row.number("score")) for row in table] == [(n.strip(), 1) for n in names]


def test_rows_know_their_lines_and_read_numbers():
    text = 'name;score\n\n"two\nlines";0,75\n;\nb;75 %\nname;score\nc;nan\nd\n'
    rows = parse_table(text.encode(), "a.csv", COLUMNS)
    assert [(row.line, row.number("score")) for row in rows] == [
        (3, 0.75),
        (6, 0.75),
        (8, None),
        (9, None),
    ]


def test_json_lines_are_rows_whose_keys_are_the_headings():
    text = """{"Item": "a", "options": [1, "b"], "meta": {"split": "val"}}

    {"Item": 7, "score": 0.5}
    [{"Item": "c", "score": null}, {"Item": "d", "score": NaN, "seen": true}]"""
    rows = parse_table(text.encode("utf-8-sig"), "a.jsonl", COLUMNS)
    found = [(row.line, row["name"], row["score"]) for row in rows]
    assert found == [(1, "a", ""), (3, "7", "0.5"), (4, "c", ""), (4, "d", "")]
    assert (rows[0]["options_2"], rows[0]["meta_split"], rows[3]["seen"]) == ("b", "val", "true")


def test_a_late_key_does_not_replace_a_column():
    text = '{"name": "a", "score": 1}\n' * 60 + '{"item": "b", "score": 2, "note": "late"}'
    last = parse_table(text.encode(), "a.jsonl", COLUMNS)[-1]
    assert (last["name"], last["note"]) == ("", "late")


def test_a_workbook_with_a_cover_sheet():
    book = openpyxl.Workbook()
    book.active.append(["About these scores"])
    sheet = book.create_sheet()
    for row in (["Scores"], [], [None, "Name", "Score"], [None, "a", 3.0]):
        sheet.append(row)
    book.save("a.xlsx")
    assert [(r.line, r["name"], r.number("score")) for r in read_table("a.xlsx", COLUMNS)] == [
        (4, "a", 3)
    ]


def workbook(rows):
    """With these rows, as XML, below the header."""
    book, packed = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["name", "score"])
    book.save("a.xlsx")
    with zipfile.ZipFile("a.xlsx") as old, zipfile.ZipFile(packed, "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</sheetData>", rows + b"</sheetData>"))
    return packed.getvalue()


def test_a_workbook_past_the_limit_is_refused_unparsed(monkeypatch):
    data = workbook(b"<row/>" * 1_048_576)
    monkeypatch.delattr(openpyxl, "load_workbook")
    with pytest.raises(RavenspecError) as caught:
        parse_table(data, "a.xlsx", COLUMNS)
    assert caught.value.findings[0].code == "limit-exceeded"


def test_cells_past_the_last_column_read_do_not_count():
    data = workbook(b'<row r="99999"><c><v>7</v></c><c r="XFD99999"><v>1</v></c></row>')
    assert [row["name"] for row in parse_table(data, "a.xlsx", COLUMNS)] == ["7"]


def test_an_old_excel_file():
    def record(kind, body):
        return struct.pack("<HH", kind, len(body)) + body

    def cell(kind, row, column, value):
        return record(kind, struct.pack("<HH3x", row, column) + value)

    # BIFF2 records: 4 is text, 3 a number and 5 an error, here #DIV/0!, whose code is 7.
    cells = cell(4, 0, 0, b"\4name") + cell(4, 0, 1, b"\5score")
    cells += cell(3, 1, 0, struct.pack("<d", 12)) + cell(5, 1, 1, b"\7\1")
    (row,) = parse_table(record(9, b"\2\0\x10\0") + cells + record(10, b""), "a.xls", COLUMNS)
    assert (row["name"], row.number("score")) == ("12", None)


@pytest.mark.parametrize(("rows", "columns"), [(1_100_000, 0), (5_000, 5_000), (1, 20_000)])
def test_a_table_past_the_limits_is_refused(rows, columns):
    text = "name,score" + ",x" * columns + "\na,1" * rows
    with pytest.raises(RavenspecError) as caught:
        parse_table(text.encode(), "a.csv", COLUMNS)
    assert caught.value.findings[0].code == "limit-exceeded"


@pytest.mark.parametrize(
    ("name", "text", "code", "line"),
    [
        ("a.csv", "a,1\n", "missing-key", 1),
        ("a.csv", "name,score,Score\n", "duplicate-key", 1),
        ("a.csv", "name,score\na,0,75\n", "syntax-error", 2),
        ("a.csv", 'name,score\na,1\n"b,2\nc,3\n', "syntax-error", 3),
        ("a.jsonl", '{"name": "a"}', "missing-key", 1),
        ("a.jsonl", '{"name": "a", "score": 1}\n{"name": ', "syntax-error", 2),
        ("a.jsonl", '{"name": "a", "score": 1}\n7', "syntax-error", 2),
        ("a.jsonl", '\n{"name": "a", "score": 1, "score": 2}', "duplicate-key", 2),
        ("a.xlsx", "name,score\n", "damaged-file", None),
        ("a.xls", "", "damaged-file", None),
        ("a.ods", "", "unknown-format", None),
    ],
)
def test_a_doubtful_table_is_refused(name, text, code, line):
    Path(name).write_text(text)
    with pytest.raises(RavenspecError) as caught:
        read_table(name, COLUMNS)
    assert (caught.value.findings[0].code, caught.value.findings[0].line) == (code, line)
