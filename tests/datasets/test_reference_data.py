import itertools
import json
import re
from pathlib import Path

import pytest

from ravenspec.datasets import read_items
from ravenspec.datasets.audit import raven_rules
from ravenspec.datasets.readers.raven_figures import read_declared
from ravenspec.datasets.readers.raven_xml import read_components
from ravenspec.items.rule_check import check_rules
from ravenspec.psychometrics.norms import read_norms
from ravenspec.validation import validate


def test_every_fault_of_the_sandia_tool_is_found(reference_data):
    expected = json.loads((reference_data / "sandia/faulty.json").read_text())
    found = {name: {"identical_options": [], "blank_options": []} for name in expected}
    for finding in validate(reference_data / "sandia/faulty").findings:
        faults = found[Path(finding.path).stem]
        options = [int(n) for n in re.findall(r"\d(?! is the answer)", finding.message)]
        if finding.code == "duplicate-option":
            faults["identical_options"] += map(list, itertools.combinations(options, 2))
        elif finding.code == "blank-option":
            faults["blank_options"] += options
    assert found == expected


def test_sound_sandia_sets_get_no_error(reference_data):
    audit = validate([reference_data / "sandia/tool", reference_data / "sandia/normed"], jobs=1)
    assert (audit.items, audit.errors) == (171, 0)


def test_raven_and_i_raven(reference_data):
    raven, i_raven = reference_data / "raven", reference_data / "i-raven"
    audit = validate([raven, i_raven])
    found = {code: [Path(f.path) for f in group] for code, group in audit.by_code().items()}
    assert found.pop("answer-guessable") == [raven]
    assert found.pop("split-overlap") == [
        i_raven / f"center_single/RAVEN_{index}_train.npz" for index in range(3)
    ]
    assert set(found) == {"missing-rules"}
    checked = [summary.coverage["rule check"]["made"] for summary in audit.sets]
    assert checked == [len(list(folder.rglob("*.xml"))) for folder in (raven, i_raven)]


def test_the_study_table(reference_data):
    table = reference_data / "sandia/norms.csv"
    (finding,) = validate(table).findings
    assert (finding.code, finding.line) == ("conflicting-key", 15)
    assert "A4_1" in finding.message
    assert len(read_norms(table)) == 840
    normed = reference_data / "sandia/normed"
    by_table = [item.answer for item in read_items(normed, key=table)]
    assert by_table == [item.answer for item in read_items(normed)]


def test_the_catalogue_agrees_with_the_audit_on_raven(reference_data):
    items = [item for item in read_items(reference_data / "i-raven") if item.puzzle.declared]
    assert len(items) == 21
    for item in items:
        xml = item.puzzle.declared.xml
        general = check_rules(item.puzzle.as_declared(), read_declared(xml)[1])
        assert general.fitting == raven_rules.check_rules(read_components(xml)).rivals


@pytest.mark.parametrize(
    ("path", "shape", "answer"),
    [
        ("kbai/Basic Problems B/Basic Problem B-01", (3, 6, 184), 2),
        ("mars/as-published/mars_1_M_ss1.jpeg", (8, 4, 128), 1),
        ("whole-puzzles/puzzle0.jpg", (8, 8, 220), 7),
    ],
)
def test_published_banks_are_read_as_they_lie(reference_data, path, shape, answer):
    (item,) = read_items(reference_data / path)
    puzzle = item.puzzle
    assert (len(puzzle.context), len(puzzle.options), len(puzzle.cells[0])) == shape
    assert item.answer == answer
