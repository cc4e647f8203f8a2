import os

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
