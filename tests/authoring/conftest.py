import pytest

from ravenspec.authoring.starting import new


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def item():
    """The starter item. Its answer is option 3."""
    return new("item", "items/first")[0]


@pytest.fixture
def edit():
    def replace(path, old, new):
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new), encoding="utf-8")

    return replace
