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
