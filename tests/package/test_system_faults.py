import os
import subprocess
import sys
from pathlib import Path

import pytest

from ravenspec import RavenspecError, Workers


def test_a_worker_that_dies_is_a_finding():
    with pytest.raises(RavenspecError, match="system-refused"):
        list(Workers(2).map(os._exit, [1, 1]))


@pytest.mark.parametrize("command", [("new", "item"), ("render",), ("validate",)])
def test_a_name_too_long_for_the_system_is_a_finding(cli, tmp_path, command):
    done = cli(*command, tmp_path / ("a" * 5000))
    assert done.exit_code == 2
    assert "error" in done.output


def test_a_name_that_the_output_cannot_encode_is_escaped(cli, tmp_path):
    cli("new", "item", tmp_path / "Zoë")
    command = [sys.executable, "-m", "ravenspec", "solve", "--model", "labels", tmp_path]
    narrow = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(command, env=narrow, capture_output=True, check=True)
    assert done.stdout.startswith(rb"Zo\xeb: ")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no full device here")
@pytest.mark.parametrize("words", [("validate", "--json", "absent.yaml"), ("--help",)])
def test_output_to_a_full_disk_is_one_line_and_no_traceback(words):
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "ravenspec", *words]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert (done.returncode, done.stderr) == (2, "error[system-refused]: no space left on device\n")
