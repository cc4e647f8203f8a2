from dataclasses import replace

import pytest

from ravenspec.datasets.index import ItemIndex, plain_name
from ravenspec.experiments.answering.norms import items_named, paired_with
from ravenspec.items.generator import generate_items
from ravenspec.psychometrics.norms import NormedItem

SPELLINGS = ["q1", "Q1.npz", "q1_Answers.png", "C:\\bank\\q1.PNG", "far/q1.yaml", "q1/"]


@pytest.mark.parametrize("written", SPELLINGS)
def test_every_table_knows_an_item_by_the_same_spellings(written):
    assert plain_name(written) == "q1"
    assert ItemIndex([("q0", None), ("q1", "set/manifest.csv")]).find(written) == 1


def test_a_manifest_is_not_the_name_of_its_items():
    assert ItemIndex([("q1", "set/manifest.csv")]).find("manifest.csv") is None


def test_of_the_norms_of_two_folders_an_item_takes_its_own():
    item = replace(next(iter(generate_items(1, 0, ["A1"]))), name="q1", path="easy/q1.png")
    norms = [NormedItem(f"{folder}/q1.npz", None, None, 0.5) for folder in ("hard", "easy")]
    assert [row.name for row, _ in paired_with([item], norms)] == ["", "q1"]


def test_an_item_of_several_values_counts_for_each_unless_a_row_has_them_all():
    item = next(iter(generate_items(1, 0, ["A1"])))
    items = [replace(item, tags={"rule": rules}) for rules in ("sum", "Turn|sum")]
    assert items_named(items, ["sum", "turn"], "rule") == [[0, 1], [1]]
    assert items_named(items, ["sum", "turn", "sum|turn"], "rule") == [[0], [], [1]]
