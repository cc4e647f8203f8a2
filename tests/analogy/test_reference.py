"""Against what SME v4 returned."""

import csv
import json
import random

import pytest

from ravenspec.analogy.logic.reading import load_vocabulary, parse_case
from ravenspec.analogy.parameters import SageParameters
from ravenspec.analogy.sage.pools import Pool
from ravenspec.analogy.sme.matching import match


def close(score):
    return pytest.approx(score, rel=1e-5)


@pytest.fixture(scope="module")
def vocabulary(reference_data):
    return load_vocabulary(reference_data / "sme/pairs.vcb")


@pytest.fixture(scope="module")
def pairs(reference_data, vocabulary):
    """Each record, with our greedy match."""
    records = list(map(json.loads, (reference_data / "sme/pairs.jsonl").read_text().splitlines()))
    assert len(records) == 120
    cases = ([parse_case(" ".join(each[side])) for side in ("base", "target")] for each in records)
    return [(each, match(*pair, vocabulary)) for each, pair in zip(records, cases, strict=True)]


@pytest.mark.parametrize("number", range(7))
def test_classic_pairs(cli, reference_data, number):
    folder = reference_data / "sme/classic"
    theirs = json.loads((folder / "results.json").read_text())[number]
    files = folder / theirs["base"], folder / theirs["target"]
    run = cli("match", *files, "--vocabulary", folder / "sys2lang.vcb", "--json")
    ours = json.loads(run.stdout)

    def readings(result):
        mappings = result["mappings"]
        return sorted((sorted(each["entities"].items()), each["inferences"]) for each in mappings)

    assert [m["score"] for m in ours["mappings"]] == close([m["score"] for m in theirs["mappings"]])
    assert readings(ours) == readings(theirs)
    # SME v4 counts a repeated argument twice in a self-score, but once in a mapping. We do not.
    if theirs["base"] != "base-17.dgr":
        for key in "base_self_score", "target_self_score":
            assert ours[key] == close(theirs[key])


def test_greedy_scores(pairs):
    for record, ours in pairs:
        assert ours.base_self_score == close(record["base_self_score"])
        assert ours.target_self_score == close(record["target_self_score"])
        assert record["sme4_lowest"] * 0.99999 <= ours.score <= record["sme4_highest"] * 1.00001
        assert ours.score <= record["optimum"] * 1.00001


def test_entities_and_inferences(pairs):
    settled = [(record, ours) for record, ours in pairs if record.get("entities")]
    assert len(settled) > 90
    for record, ours in settled:
        assert ours.mappings[0].entities == record["entities"]
        assert list(map(str, ours.mappings[0].inferences)) == sorted(record["inferences"])


def test_exact_scores(pairs):
    for record, greedy in pairs:
        exact = greedy.remap(exact=True)
        assert exact.score == close(record["optimum"])
        assert (exact.proof.finished, exact.proof.greedy_score) == (True, greedy.score)


def test_no_score_moves_under_shuffling_and_renaming(pairs, vocabulary, disguise):
    rng = random.Random(0)
    for _, ours in pairs * 3:
        again = match(disguise(ours.base, rng), disguise(ours.target, rng), vocabulary)
        assert [each.score for each in again.mappings] == [each.score for each in ours.mappings]


def test_jiggy_scores(reference_data, vocabulary):
    def card(relations, kinds, extra):
        attributes = (
            f"(isa {name} {kind}{number})"
            for name, kind in zip("ab", kinds, strict=True)
            for number in range(extra + 1)
        )
        return parse_case(" ".join((relations, *attributes)))

    def pool(standards, cutoff):
        parameters = SageParameters(assimilation_threshold=0.1, probability_cutoff=cutoff)
        learnt = Pool("jiggy", vocabulary, parameters)
        for standard in standards:
            learnt.add(standard)
        return learnt

    rows = list(csv.DictReader((reference_data / "sme/jiggy.csv").read_text().splitlines()))
    assert len(rows) == 10
    for extra, row in enumerate(rows):
        first, second, relational = (
            card("(sameShapes a b) (above a b)", (kind, kind), extra)
            for kind in ("Elephant", "Dog", "Cat")
        )
        objects = card("(rightOf a b)", ("Elephant", "Dog"), extra)
        ours = [extra, match(first, second, vocabulary).normalised_score]
        for learnt in pool([first], 0.6), pool([first, second], 0.6), pool([first, second], 0.2):
            ours += learnt.similarity(relational), learnt.similarity(objects)
        assert ours == pytest.approx(list(map(float, row.values())), abs=6e-5)
