import json
import math
from dataclasses import replace

import pytest

import ravenspec
from ravenspec.induction.learning import Choice, _refitted
from ravenspec.items.inducing import posterior_of, with_catalogue

RULE = "c-is-max-a-b"


@pytest.fixture(scope="module")
def bank(made):
    """In each row, the third count is the greater of the other two."""
    kinds = made["KINDS"]
    others = {name: kinds.pop(name) for name in list(kinds) if name != "greater-count"}
    items = list(made["unusual_items"](14))
    kinds.update(others)
    return items


@pytest.fixture(scope="module")
def learned(bank, tmp_path_factory):
    path = tmp_path_factory.mktemp("learned") / "learned.yaml"
    return ravenspec.learn(bank[:10], path, rounds=1), path


def test_a_recurring_program_is_named_and_then_found_with_less_search(bank, learned):
    catalogue = ravenspec.load_catalogue(learned[1])
    assert catalogue.rules[RULE].entry.holds == ["c = max(a, b)"]
    before = [posterior_of(item.puzzle) for item in bank[10:]]
    after = [posterior_of(with_catalogue(item.puzzle, catalogue)) for item in bank[10:]]
    assert sum(p.programs_tried for p in after) < sum(p.programs_tried for p in before)
    assert sum(p.log_evidence for p in after) > sum(p.log_evidence for p in before)


def test_keys_play_no_part(bank, learned):
    unkeyed = [replace(item, answer=None) for item in bank[:10]]
    assert ravenspec.learn(unkeyed, rounds=1).text == learned[0].text


def test_costs_are_the_mean_under_a_dirichlet_prior():
    costs = dict.fromkeys("ab", math.log(4))
    # Of 8 prior uses, each has 4. With 8 more of `a`, they share their half as 12 to 4.
    refitted = _refitted(costs, [(1, Choice("a", ("a", "b")))] * 8, 8)
    assert refitted == {"a": round(-math.log(3 / 8), 1), "b": round(-math.log(1 / 8), 1)}


def test_the_selector_takes_a_learned_rule_as_a_feature(bank, learned):
    feature = {"name": "greater", "criteria": [{"when": {"number": RULE}, "probability": 1}]}
    document = {"format": "criteria/1", "axes": ["row"], "catalogue": learned[1].name}
    path = learned[1].with_name("criteria.json")
    path.write_text(json.dumps(document | {"features": [feature]}))
    for answer in ravenspec.solve(bank[10:], ravenspec.ModelChoice(criteria=path)):
        counts = [option[0].number for option in answer.item.puzzle.options]
        greater = max(cell[0].number for cell in answer.item.puzzle.context[6:])
        assert {counts[n - 1] for n in answer.solution.tied} == {greater}


def test_solve_validate_and_specs_take_the_catalogue(cli, bank, learned, tmp_path):
    (item := tmp_path / "item.yaml").write_text(ravenspec.format_item(bank[10]))
    (catalogue := tmp_path / "own.yaml").write_text(
        learned[0].text.replace("says: is the greater", "says: is the very greatest")
    )
    spec = {"format": "experiment/1", "task": "matrices"}
    spec["settings"] = {"items": "item.yaml", "models": {"model": "auto", "catalogue": "own.yaml"}}
    (tmp_path / "own.spec.json").write_text(json.dumps(spec))
    for command in ("solve", "validate"):
        assert "very greatest" in cli(command, item, "--catalogue", catalogue, "--json").stdout
    assert "very greatest" in cli("run", tmp_path / "own.spec.json", "--json").stdout
    assert cli("solve", item, "--catalogue", catalogue, "--model", "sme").exit_code == 2


def test_the_command_keeps_a_file_and_refuses_a_mixed_bank(cli, bank, tmp_path):
    (folder := tmp_path / "bank").mkdir()
    series = {"format": "matrix-item/2", "series": [{"text": n} for n in (1, 2, 3, 4)]}
    (folder / "text.json").write_text(json.dumps(series | {"answer": {"text": 5}}))
    out = tmp_path / "learned.json"
    assert cli("learn", folder, "--out", out, "-j1").exit_code == 0
    assert ravenspec.load_catalogue(out).is_for_text
    assert "already exists" in cli("learn", folder, "--out", out).stderr
    (folder / "figures.yaml").write_text(ravenspec.format_item(bank[0]))
    assert "share no catalogue" in cli("learn", folder, "--out", out, "--force").stderr
