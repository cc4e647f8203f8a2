import random

import pytest

from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.reading import parse_case
from ravenspec.analogy.parameters import RetrievalParameters
from ravenspec.analogy.retrieval import CaseLibrary, content_vector


def library(settings=None, **texts):
    cases = (Case(parse_case(text).facts, name) for name, text in texts.items())
    return CaseLibrary(cases, parameters=RetrievalParameters(**settings or {}))


def names(remindings):
    return [each.case.name for each in remindings]


def test_a_content_vector_counts_distinct_expressions():
    case = parse_case('(c (p a b) (P b a)) (p a b) (isa a Dog) (isa b Dog) (comment a "x")')
    assert content_vector(case) == pytest.approx({"c": 1 / 3, "p": 2 / 3, "dog": 2 / 3})


def test_mac_sees_content_and_fac_structure():
    memory = library(chain="(p a b) (p b c)", fork="(p a b) (p a c)", other="(q a b)")
    probe = parse_case("(p x y) (p x z)")
    assert [(case.name, score) for case, score in memory.mac(probe)] == [("chain", 1), ("fork", 1)]
    assert names(memory.retrieve(probe)) == ["fork"]
    assert memory.retrieve(parse_case("(r x)")) == memory.retrieve(Case(())) == []


def test_both_stages_are_parameters():
    texts = {"same": "(p a b)", "more": "(p a b) (q a b)"}
    probe = parse_case("(p x y)")
    assert names(library({"fac_within": 1}, **texts).retrieve(probe)) == ["same"]
    assert names(library({"mac_within": 1}, **texts).retrieve(probe)) == ["same"]
    wide = {"mac_within": 0.3, "fac_within": 0.5}
    assert names(library(wide, **texts).retrieve(probe)) == ["same", "more"]
    for limit in "mac_most", "fac_most":
        assert names(library(wide | {limit: 1}, **texts).retrieve(probe)) == ["same"]


def test_a_tie_in_mac_is_left_to_fac():
    chains = {f"chain{n}": "(p a b) (p b c)" for n in range(5)}
    memory = library(**chains, fork="(p a b) (p a c)")
    assert names(memory.retrieve(parse_case("(p x y) (p x z)"))) == ["fork"]


def test_inferences_are_about_the_probe():
    (reminding,) = library(story="(p a b) (q b)").retrieve(parse_case("(p x y)"))
    assert list(map(str, reminding.match.mappings[0].inferences)) == ["(q y)"]


def test_a_removed_case_is_not_retrieved():
    memory = library(same="(p a b)", more="(p a b) (q a b)")
    memory.remove(next(iter(memory)))
    assert (len(memory), names(memory.retrieve(parse_case("(p x y)")))) == (1, ["more"])


def test_the_index_agrees_with_plain_dot_products_in_any_order():
    rng = random.Random(0)
    cases = [
        Case(tuple((f"p{rng.randrange(12)}", *rng.sample("abcde", 2)) for _ in range(12)), str(n))
        for n in range(300)
    ]
    stored, probes = cases[10:], cases[:10]
    memory, backwards = CaseLibrary(stored), CaseLibrary(reversed(stored))
    vectors = list(map(content_vector, stored))
    for probe in probes:
        wanted = content_vector(probe)
        products = [sum(wanted.get(key, 0) * n for key, n in each.items()) for each in vectors]
        best = [each for each in sorted(products)[:-4:-1] if each >= 0.9 * max(products)]
        assert [product for _, product in memory.mac(probe)][:3] == pytest.approx(best)
        assert backwards.mac(probe) == memory.mac(probe)
