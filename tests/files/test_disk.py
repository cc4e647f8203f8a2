import os
from pathlib import Path

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from ravenspec.files.disk import decode, read_bytes, write_atomically
from ravenspec.findings import RavenspecError


def test_an_existing_file_is_replaced_only_on_request(tmp_path):
    path = tmp_path / "new" / "work.txt"
    write_atomically(path, "mine")
    with pytest.raises(RavenspecError, match="file-exists"):
        write_atomically(path, "theirs")
    assert path.read_text() == "mine"
    write_atomically(path, "theirs", overwrite=True)
    assert path.read_text() == "theirs"


def test_a_write_that_fails_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    path = tmp_path / "work.txt"
    path.write_text("mine")

    def fill_the_disk(draft, content):
        draft.write_text("half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(RavenspecError, match="unwritable-file"):
        write_atomically(path, "theirs", overwrite=True)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["mine"]


def test_reading_stops_at_the_limit(tmp_path):
    (tmp_path / "four").write_bytes(b"1234")
    assert read_bytes(tmp_path / "four", 4) == b"1234"
    with pytest.raises(RavenspecError, match="limit-exceeded"):
        read_bytes(tmp_path / "four", 3)


@pytest.mark.parametrize("name", ["absent", "."])
def test_what_cannot_be_opened_is_a_finding(tmp_path, name):
    with pytest.raises(RavenspecError, match="unreadable-file"):
        read_bytes(tmp_path / name, 10)


def test_a_pipe_is_never_replaced_by_a_file(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(RavenspecError, match="unwritable-file"):
        write_atomically(tmp_path / "pipe", "text", overwrite=True)
    assert (tmp_path / "pipe").is_fifo()


NAMES = st.text("abcxyzÜüéßñ€\u2013\u201c ", min_size=1, max_size=8)
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]


@settings(derandomize=True, deadline=None)
@given(st.lists(NAMES, min_size=1, max_size=3), st.sampled_from([*UNICODE, "cp1252"]))
def test_a_short_table_is_read_however_it_was_saved(names, encoding):
    text = "name\tanswer\n" + "".join(f"item {name}\t1\n" for name in names)
    data = text.replace("\n", "\r\n").encode(encoding)
    # A few pairs of Windows-1252's letters are also valid UTF-8, which nothing can tell apart.
    assume(encoding != "cp1252" or data.isascii() or "\ufffd" in data.decode(errors="replace"))
    assert decode(data) == text


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("text", ["(a b)\n", "name,answer\n图形问题,1\nŁódź,2\n", "€5,1\né,2\n"])
def test_unicode_is_never_taken_for_anything_else(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_one_accent_at_the_end_of_a_long_file_decides():
    text = "a,1\n" * 100_000 + "Müller,2\n"
    assert decode(text.encode("cp1252")) == decode(text.encode()) == text


@settings(derandomize=True, deadline=None)
@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\r\x1a\ufeff")))
@example("name,response\nq1,\x1b[1mC\x1b[0m\n")
def test_valid_utf_8_is_never_refused(text):
    assert decode(text.encode()) == decode(text.encode("utf-8-sig")) == text


def test_the_end_of_file_mark_of_dos_is_no_part_of_the_text():
    assert decode(b"a,1\r\n\x1a") == "a,1\n"
