from pathlib import Path

from ravenspec.items.families.loading import load_family
from ravenspec.items.generator import generate_items


def test_a_family_of_version_1_opens_whole():
    family = load_family(Path(__file__).parent / "0.2.0" / "family.yaml")
    frame, emblem = family.layouts[0].components
    assert (frame.figure.size, emblem.figure.size) == (0.85, 0.4)
    assert [kind.name for kind in frame.looks[1].kinds] == ["constant", "progression", "mean"]
    (item,) = generate_items(1, family=family)
    strokes = {cell[0].stroke for cell in item.puzzle.cells}
    assert strokes <= {0.01, 0.03, 0.05, 0.07, 0.09}
