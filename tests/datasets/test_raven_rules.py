"""The sequences follow the definitions of Zhang et al. (2019), worked out by hand."""

from pathlib import Path

import pytest

PATH = "set/center_single/RAVEN_0_train.xml"


def panel(attribute, value):
    slots = {"Number": lambda: range(value), "Position": lambda: map(int, value)}
    levels = {"Type": 1, "Size": 1, "Color": 1} | {attribute: value}
    occupied = slots.get(attribute, lambda: [0])()
    return [(slot, levels["Type"], levels["Size"], levels["Color"]) for slot in occupied]


RULES = [
    ("Type", "Constant", [1, 1, 1, 4, 4, 4, 2, 2], 2, 4),
    ("Type", "Progression", [5, 3, 1, 5, 3, 1, 5, 3], 1, 2),
    ("Color", "Distribute_Three", [1, 5, 7, 7, 1, 5, 5, 7], 1, 5),
    ("Color", "Distribute_Three", [1, 5, 7, 5, 7, 1, 7, 1], 5, 7),
    ("Color", "Arithmetic", [2, 3, 5, 1, 1, 2, 4, 2], 6, 2),
    ("Size", "Arithmetic", [0, 0, 1, 1, 2, 4, 2, 2], 5, 4),
    ("Size", "Arithmetic", [5, 1, 3, 4, 0, 3, 3, 2], 0, 1),
    ("Number", "Arithmetic", [1, 1, 2, 1, 2, 3, 3, 1], 4, 2),
    ("Number", "Progression", [1, 2, 3, 2, 3, 4, 1, 2], 3, 4),
    ("Position", "Progression", ["0", "1", "2", "23", "30", "01", "2", "3"], "0", "1"),
    ("Position", "Arithmetic", ["0", "1", "01", "01", "12", "012", "23", "3"], "23", "2"),
    ("Position", "Arithmetic", ["01", "1", "0", "012", "23", "01", "23", "3"], "2", "23"),
]


@pytest.mark.parametrize(("attribute", "name", "context", "right", "wrong"), RULES)
def test_each_rule(make, codes, attribute, name, context, right, wrong):
    make.raven(count=1)
    for first, second, expected in (
        (right, wrong, []),
        (wrong, right, ["answer-breaks-rules"]),
        (right, right, ["ambiguous-answer"]),
    ):
        values = [*context, first, second, *[wrong] * 6]
        make.xml(PATH, [panel(attribute, value) for value in values], [(attribute, name)])
        assert codes("set") == expected


@pytest.mark.parametrize(("uniform", "expected"), [(False, []), (True, ["context-breaks-rules"])])
def test_a_constant_is_noise_among_redrawn_entities(make, codes, uniform, expected):
    make.raven(count=1)
    counts = [1, 2, 3, 2, 3, 4, 1, 2, 3, *[1] * 7]
    panels = [[(slot, 1, 1, index % 7) for slot in range(n)] for index, n in enumerate(counts)]
    make.xml(PATH, panels, [("Number", "Progression"), ("Color", "Constant")], uniform)
    assert codes("set") == expected


def test_files_that_an_interrupted_run_leaves(make, codes):
    make.raven(count=2)
    values = [1] * 9 + [2] * 7
    make.xml(PATH, [panel("Type", value) for value in values], [("Type", "Constant")])
    assert codes("set") == ["missing-rules"]
    assert codes(PATH) == []
    Path(PATH).write_text(Path(PATH).read_text()[:500])
    assert codes(PATH) == ["damaged-file"]
    Path(PATH).with_suffix(".npz").unlink()
    assert codes("set") == ["missing-file"]


def test_entities_in_xml_are_not_expanded(make, codes):
    make.raven(count=1)
    make.xml(PATH, [panel("Type", n) for n in [1] * 9 + [2] * 7], [("Type", "Constant")])
    Path(PATH).write_text('<!DOCTYPE Data [<!ENTITY a "b">]>' + Path(PATH).read_text())
    assert codes("set") == ["damaged-file"]
