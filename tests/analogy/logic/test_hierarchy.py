import pytest
from hypothesis import given
from hypothesis import strategies as st

from ravenspec.analogy.logic import hierarchy
from ravenspec.analogy.logic.audit import audit_knowledge
from ravenspec.analogy.logic.hierarchy import inverted, landmarks_above, reach

NAMES = "abcdefg"
some = st.sets(st.sampled_from(NAMES), max_size=3)


def test_distances_are_the_shortest_and_can_be_bounded():
    links = {"a": ["b", "c"], "b": ["c"], "c": ["d"], "d": ["a"]}
    assert reach(links, ["a"]) == {"a": 0, "b": 1, "c": 1, "d": 2}
    assert reach(links, ["a"], 1) == {"a": 0, "b": 1, "c": 1}
    assert reach(inverted(links), ["c"], 1) == {"c": 0, "a": 1, "b": 1}


@given(st.dictionaries(st.sampled_from(NAMES), some), some)
def test_the_short_cuts_lose_and_add_no_landmark(links, landmarks):
    above = landmarks_above(links, landmarks.__contains__)
    for name in NAMES:
        assert above(name) == reach(links, [name]).keys() & landmarks


@pytest.mark.parametrize(
    "step",
    [
        "(genls C{0} C{1}) (genls C{0} Thing) (isa x{0} C{0}) (p x{0})",
        "(in-microtheory M{0}) (genlMt M{0} M{1}) (isa x C500) (p x)",
    ],
)
def test_a_deep_chain_is_not_walked_again_for_each_fact(write, monkeypatch, step):
    walked = []

    def counted(links, starts):
        found = reach(links, starts)
        walked.extend(found)
        return found

    monkeypatch.setattr(hierarchy, "reach", counted)
    steps = "".join(step.format(n, n + 1) for n in range(500))
    text = f"(arg1Isa p C500) (disjointWith C500 Rock) {steps}\n(isa flint Rock) (p flint)"
    findings = audit_knowledge([write("a.krf", text)])
    assert [(each.code, each.line) for each in findings] == [("wrong-argument-type", 2)]
    assert len(walked) < 10 * 500
