import os
from pathlib import Path

import pytest

from ravenspec.files.disk import read_bytes, write_atomically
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
