"""A damaged spec, claims file or recording ends in a verdict, never in a traceback."""

import json
from pathlib import Path
from random import Random

import pytest
from mutation import places

from ravenspec.experiments.specs.audit import audit_spec
from ravenspec.files.documents import read_source
from ravenspec.reports.checks import checks_json, fault_text

ODD = [None, True, -1, 0, 1.5, 10**400, "", "seed", "score", "a\0b", "\ud800", "a.b", [], {}]
ODD += [[[]], [None], [1, "a"], {"where": {}}, {"from": 1}, {"field": "score"}]
FILES = ["study.spec.yaml", "study.claims.yaml", "study.recording.json"]


@pytest.fixture(params=["match", "matrices"])
def study(request, project):
    if request.param == "match":
        axis, measure = "trickle_down", "score"
        project.matching(settings={"required": [["a", "x"]]})
        settings = read_source(FILES[0]).data["settings"]
    else:
        axis, measure = "temperature", "expected_accuracy"
        generate = {"count": 1, "structures": ["A1"]}
        settings = {"generate": generate, "models": [{"model": "labels", "criteria": "paper"}]}
    plot = {"name": "a", "kind": "lines", "x": axis, "y": measure, "where": {axis: [1, 2]}}
    sweep = {axis: {"from": 1, "to": 2}}
    project.spec(request.param, settings, sweep=sweep, plots=[plot], record=["summary"], seeds=1)
    other = {"differs_from": {"where": {axis: 1}}, "at_least": 0, "within": 0}
    project.claims({"where": {axis: [2]}, "expect": {measure: other}, "count": 1})
    assert project.check(update=True).status == "passed"
    return project


def with_odd_value(text, random):
    data = json.loads(text)
    holder, key = random.choice(list(places(data)))
    if isinstance(holder, dict) and random.random() < 0.3:
        holder[str(random.choice(ODD))] = holder.pop(key)
    else:
        holder[key] = random.choice(ODD)
    return json.dumps(data)


def with_odd_text(text, random):
    at = random.randrange(len(text))
    return (
        text[:at]
        + random.choice(["", *'{}[]:,"-&*!#\n\t\u201c'])
        + text[at + random.randrange(4) :]
    )


@pytest.mark.parametrize("name", FILES)
def test_mutated_files(study, name):
    text, random, statuses = Path(name).read_text(), Random(name), set()
    for mutate in [with_odd_value, with_odd_value, with_odd_text] * 10:
        Path(name).write_text(mutate(text, random))
        checked = study.check()
        json.dumps(checks_json([checked]), allow_nan=False)
        assert bool(fault_text(checked)) == (checked.status != "passed")
        assert checked.status == "error" or not [
            each for each in audit_spec(name) if each.severity == "error"
        ]
        statuses.add(checked.status)
    assert "error" in statuses
