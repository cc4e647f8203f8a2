"""The schemas say what the models say, and no damage to a document ends in a traceback."""

import copy
import json
import runpy
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

import pytest
from jsonschema import Draft202012Validator
from mutation import places
from pydantic import ValidationError

from ravenspec import ModelChoice, RavenspecError, generate_items, load_item, solve
from ravenspec.files.documents import declared_format, read_source
from ravenspec.files.yaml_text import format_yaml
from ravenspec.items.rule_check import check_rules
from ravenspec.items.sheets import item_image, item_svg
from ravenspec.validation.formats import KINDS, document_model, validate_file

ROOT = Path(__file__).parents[2]
DOCUMENTS = sorted(
    path
    for folder in ("stimuli", "studies", "examples")
    for pattern in ("*.yaml", "*.json")
    for path in (ROOT / folder).rglob(pattern)
    if path.parent.name != "pictures"
)
ODD = [None, True, -1, 0, 2, 0.5, 1000.5, 10**9, "", "?", "odd", [], {}, [[]], [1], {"odd": 1}]


@cache
def validator(kind):
    return Draft202012Validator(json.loads((ROOT / f"schemas/{kind}.schema.json").read_text()))


def mutants(document, count):
    random = Random(count)
    for _ in range(count):
        data = json.loads(json.dumps(document))
        holder, key = random.choice(list(places(data)))
        if random.random() < 0.2:
            del holder[key]
        else:
            holder[key] = copy.deepcopy(random.choice(ODD))
        yield data


def test_derived_files_are_up_to_date():
    derived = runpy.run_path(str(ROOT / "scripts/regenerate.py"))["derived_files"]()
    stale = [name for name, text in derived.items() if (ROOT / name).read_text("utf-8") != text]
    assert stale == [], "run scripts/regenerate.py"
    assert len(list((ROOT / "schemas").glob("*.json"))) == len(KINDS)


@pytest.mark.parametrize("kind", KINDS)
def test_a_schema_describes_every_key_and_accepts_its_examples(kind):
    schema = validator(kind).schema
    Draft202012Validator.check_schema(schema)
    for definition in [schema, *schema.get("$defs", {}).values()]:
        keys = definition.get("properties", {})
        assert [name for name, key in keys.items() if "description" not in key] == []
    assert schema["examples"]
    for example in schema["examples"]:
        validator(kind).validate(example)
        document_model(kind).model_validate(example)


def test_the_schemas_accept_every_document_in_the_repository():
    for source in map(read_source, DOCUMENTS):
        errors = validator(declared_format(source).partition("/")[0]).iter_errors(source.data)
        assert [error.message for error in errors] == [], source.path


# A spec's settings are checked by its task, after the document.
@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "experiment"])
def test_schema_and_model_refuse_the_same_documents(kind):
    verdicts = set()
    for data in mutants(validator(kind).schema["examples"][0], 150):
        faults = set()
        try:
            document_model(kind).model_validate(data)
        except ValidationError as error:
            faults = {each["type"] for each in error.errors()}
        verdicts.add(accepted := validator(kind).is_valid(data))
        # What is left to the model alone are rules across fields, which it calls problems.
        assert faults <= {"problem"} if accepted else faults, data
    assert verdicts == {True, False}


@pytest.mark.parametrize("kind", KINDS)
def test_damage_ends_in_a_result_or_a_finding(kind, tmp_path):
    example, random = validator(kind).schema["examples"][0], Random(kind)
    texts = [("a.json", json.dumps(data)) for data in mutants(example, 40)]
    for name, clean in [("a.yaml", format_yaml(example)), ("a.json", json.dumps(example))] * 15:
        at, slip = random.randrange(len(clean)), random.choice(["", *'{}[]:,"-&*!#?\n\t\0\u201c'])
        texts.append((name, clean[:at] + slip + clean[at + random.randrange(4) :]))
    findings = []
    for name, text in texts:
        (tmp_path / name).write_text(text, encoding="utf-8")
        findings += validate_file(tmp_path / name)
    assert findings
    assert all(finding.path and finding.message for finding in findings)


@pytest.mark.parametrize("name", ["three-relations-counted", "logic-xor"])
def test_an_odd_item_that_loads_can_be_drawn_and_solved(name, tmp_path):
    items = []
    for data in mutants(read_source(ROOT / f"stimuli/matrices/items/{name}.yaml").data, 200):
        (tmp_path / "a.json").write_text(json.dumps(data))
        with suppress(RavenspecError):
            items.append(load_item(tmp_path / "a.json"))
    assert len(items) > 20
    for item in items:
        assert item_image(item.puzzle).min() == 0
        assert item_svg(item.puzzle).startswith("<svg")
        assert set(check_rules(item.puzzle).fitting) <= set(range(1, 9))
    for model in (ModelChoice(criteria="extended"), "sme"):
        for answer in solve(items, model):
            assert sum(answer.solution.probabilities) == pytest.approx(1)


def test_odd_criteria_that_load_give_probabilities(tmp_path):
    items, totals = list(generate_items(1)), []
    for data in mutants(read_source(ROOT / "stimuli/criteria/extended.yaml").data, 120):
        (tmp_path / "a.json").write_text(json.dumps(data))
        with suppress(RavenspecError):
            (answer,) = solve(items, ModelChoice(criteria=tmp_path / "a.json"))
            totals.append(sum(answer.solution.probabilities))
    assert len(totals) > 10
    assert totals == pytest.approx([1] * len(totals))
