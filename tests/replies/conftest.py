import json
from pathlib import Path

import pytest


def texts(*cells):
    return [cell if cell in ("?", []) else {"text": cell} for cell in cells]


ITEMS = {
    "digits": {
        "matrix": [
            texts("1 5", "2 5", "3 5"),
            texts("2 7", "3 7", "4 7"),
            texts("3 0", "4 0", "?"),
        ],
        "options": texts("5 7", "5 0", "0 5", "4 0"),
        "answer": 2,
        "norms": {"proportion_correct": 0.9},
    },
    "sets": {
        "matrix": [texts("1", "2", "1 2"), texts("3", "4", "4 3"), texts("5", "6", "?")],
        "options": texts("5", [], "6 5", "none of these"),
        "answer": 3,
        "norms": {"proportion_correct": 0.5},
    },
    "letters": {"analogy": texts("a b c", "a b d", "i j k"), "answer": {"text": "i j l"}},
    "gap": {
        "alphabet": "x q m b k",
        "series": texts("x", "?", "m", "b"),
        "options": texts("k", "q", "b"),
        "answer": 2,
    },
    "stars": {
        "defaults": {"shape": "star", "colour": "red"},
        "series": [{"number": 1}, {"number": 2}, {"number": 3}],
        "answer": {"number": 4},
    },
    "odd": {
        "oddity": [{"shape": s} for s in ("square", "square", "circle", "square")],
        "answer": 3,
    },
    "concept": {
        "concept": {
            "examples": [{"shape": s, "shading": "black"} for s in ("star", "circle")],
            "counterexamples": [{"shape": "star"}, {"shape": "circle"}],
        },
        "options": [{"shape": "square"}, {"shape": "square", "shading": "black"}],
        "answer": 2,
    },
}


@pytest.fixture
def write_items(tmp_path, monkeypatch):
    """Writes some of the items, or one of every form, into `items` in the working directory."""
    monkeypatch.chdir(tmp_path)

    def write(*names):
        Path("items").mkdir(exist_ok=True)
        for name in names or ITEMS:
            document = {"format": "matrix-item/2", "tags": {"kind": f"tagged-{name}"}}
            Path(f"items/{name}.json").write_text(json.dumps(document | ITEMS[name]))

    return write
