"""A stored item of version 2 goes on meaning what it did."""

from pathlib import Path

import pytest

import ravenspec


def test_a_stored_item_keeps_its_figures():
    item = ravenspec.load_item(Path(__file__).parent / "0.2.0/item.yaml")
    frame, boat, buoy = item.puzzle.options[item.answer - 1]
    assert (frame.shape, frame.line, frame.drawn_size) == ("square", "dashed", 0.9)
    assert (boat.component, boat.fill, boat.opaque) == ("boat", "#0072b2", True)
    assert (*buoy.centres[0], buoy.drawn_size) == pytest.approx((0.5, 0.18, 0.12))
    assert (item.puzzle.options[-1], item.tags) == ("none of these", {"level": "medium"})


def test_stored_items_of_the_further_forms_keep_their_meaning():
    items = {
        each.name: each for each in ravenspec.read_items(Path(__file__).parent / "0.3.0/items")
    }
    letters, digits, growing = items["letters"], items["digits"], items["growing"]
    assert letters.puzzle.grid == ("x q", "q c", None, "d m")
    assert (letters.puzzle.alphabet, letters.answer_cell) == (tuple("xqcdm"), "c d")
    assert not letters.ordered
    assert digits.puzzle.grid[3:] == ("4 5", None, "5", "7", "8", ())
    assert digits.puzzle.none_of_these == (4,)
    assert (growing.puzzle.options, growing.answer_cell[0].size) == ((), 0.8)
    assert [cell[0].corners for cell in items["odd"].puzzle.options] == [4, 4, 3, 4]
    concept = items["inside"].puzzle
    assert (concept.examples, [*map(len, concept.context)]) == (2, [2, 2, 2, 0])
