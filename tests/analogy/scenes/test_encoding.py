import pytest
from hypothesis import given
from hypothesis import strategies as st

from ravenspec.analogy.encoding.filters import Filters
from ravenspec.analogy.sme.matching import match
from ravenspec.analogy.visual.cases import encode
from ravenspec.pictures.shapes import shape_names

UNFILTERED = {"redundant": {}, "irrelevant": [], "bookkeeping": []}
ANIMALS = shape_names(["animals"])
OUTLINES = (*ANIMALS, "circle", "star", "square", "rectangle", "triangle", "cross", "arrow")
CONVERSES = {
    "above": "below",
    "rightOf": "leftOf",
    "rcc8-TPP": "rcc8-TPPi",
    "rcc8-NTPP": "rcc8-NTPPi",
}


def at(x, y, size=0.2, **keys):
    return {"position": [x, y], "size": size, **keys}


def starting(facts, *prefixes):
    return {fact for fact in facts if fact[1:].startswith(prefixes)}


def shape_facts(facts):
    return starting(facts, "same", "reflected", "rotatedShapes-")


objects = st.fixed_dictionaries(
    {
        "kind": st.sampled_from(sorted(OUTLINES)),
        "position": st.lists(st.integers(0, 10).map(lambda n: n / 10), min_size=2, max_size=2),
        "size": st.sampled_from([0.1, 0.2, 0.4, 0.8]),
        "rotation": st.sampled_from([0, 0, 30, 90, 180]),
        "reflection": st.sampled_from(["none", "left-right", "top-bottom"]),
    }
)
cards = st.lists(objects, min_size=2, max_size=4).map(
    lambda some: dict(zip("abcd", some, strict=False))
)


def test_the_first_standard_is_encoded_as_in_table_1(scene):
    elephants = {
        "Object-99": at(0.5, 0.7, kind="Elephant"),
        "Object-420": at(0.5, 0.3, kind="Elephant"),
    }
    assert set(encode(scene(elephants)).facts) == {
        ("sameShapes", "Object-99", "Object-420"),
        ("above", "Object-99", "Object-420"),
        ("isa", "Object-420", "Elephant"),
        ("isa", "Object-99", "Elephant"),
    }


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        (at(0.9, 0.5), {"(rcc8-DC a b)"}),
        (at(0.8, 0.5), {"(rcc8-EC a b)"}),
        (at(0.7, 0.5), {"(rcc8-PO a b)"}),
        (at(0.5, 0.5, 0.4), {"(rcc8-EQ a b)"}),
        (at(0.6, 0.5), {"(rcc8-TPP b a)", "(rcc8-TPPi a b)", "(objectContains a b)"}),
        (at(0.5, 0.5), {"(rcc8-NTPP b a)", "(rcc8-NTPPi a b)", "(objectContains a b)"}),
        (at(0.5, 0.5, 0.8), {"(rcc8-NTPP a b)", "(rcc8-NTPPi b a)", "(objectContains b a)"}),
    ],
)
def test_rcc8_against_a_square_from_three_to_seven_tenths(relations, other, expected):
    facts = relations({"a": at(0.5, 0.5, 0.4), "b": other}, filters=UNFILTERED)
    assert starting(facts, "rcc8", "objectContains") == expected


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        (at(0.5, 0.8), {"(above b a)"}),
        (at(0.55, 0.2), {"(above a b)"}),
        (at(0.2, 0.45), {"(rightOf a b)"}),
        (at(0.8, 0.8), {"(above b a)", "(rightOf b a)"}),
        (at(0.7, 0.5), {"(rightOf b a)"}),
        (at(0.6, 0.6), set()),
    ],
)
def test_positions(relations, other, expected):
    assert starting(relations({"a": at(0.5, 0.5), "b": other}), "above", "rightOf") == expected


def test_an_object_between_two_others_keeps_them_from_being_related(relations):
    row = {"a": at(0.2, 0.5), "b": at(0.5, 0.5), "c": at(0.8, 0.5)}
    assert starting(relations(row), "rightOf") == {"(rightOf b a)", "(rightOf c b)"}


def test_positions_hold_within_a_container_but_not_across_its_edge(relations):
    card = {
        "box": at(0.3, 0.5, 0.55),
        "a": at(0.3, 0.6, 0.1),
        "b": at(0.3, 0.4, 0.1),
        "c": at(0.8, 0.5),
    }
    assert starting(relations(card), "above", "rightOf") == {"(above a b)", "(rightOf c box)"}


@pytest.mark.parametrize(
    ("kind", "change", "expected"),
    [
        ("Dog", {}, "(sameShapes a b)"),
        ("Dog", {"size": 0.4}, "(sameShapes a b)"),
        ("Dog", {"reflection": "left-right"}, "(reflectedOnYAxis a b)"),
        ("Dog", {"reflection": "top-bottom"}, "(reflectedOnXAxis a b)"),
        ("Dog", {"reflection": "left-right", "rotation": 180}, "(reflectedOnXAxis a b)"),
        ("Dog", {"reflection": "left-right", "rotation": 40}, "(reflectedShapes a b)"),
        ("Dog", {"rotation": 90}, "(rotatedShapes-90 a b)"),
        ("Dog", {"rotation": 270}, "(rotatedShapes-90 b a)"),
        ("Dog", {"rotation": -180}, "(rotatedShapes-180 a b)"),
        ("Circle", {"rotation": 33}, "(sameShapes a b)"),
        ("Square", {"rotation": 90}, "(sameShapes a b)"),
        ("Square", {"rotation": 45}, "(rotatedShapes-45 a b)"),
        ("Rectangle", {"rotation": 90}, "(rotatedShapes-90 a b)"),
        ("Triangle", {"reflection": "left-right"}, "(sameShapes a b)"),
        ("Star", {"rotation": 82}, "(rotatedShapes-10 a b)"),
    ],
)
def test_shapes_are_compared_as_they_look(relations, kind, change, expected):
    card = {"a": at(0.25, 0.5, kind=kind), "b": at(0.75, 0.5, kind=kind) | change}
    assert shape_facts(relations(card)) == {expected}


@given(st.sampled_from(["none", "left-right"]), st.integers(-180, 179))
def test_one_more_degree_never_loses_every_fact_of_shape(relations, reflection, turn):
    def facts(turn):
        other = at(0.75, 0.5, kind="Dog", reflection=reflection, rotation=turn)
        found = relations({"a": at(0.25, 0.5, kind="Dog"), "b": other})
        return starting(found, "same", "reflected", "rotated")

    assert facts(turn) & facts(turn + 1)


def test_any_two_turns_are_both_rotations_whichever_way_they_go(scene):
    clockwise, anticlockwise = (
        encode(scene({"a": at(0.25, 0.5, kind="Pig"), "b": at(0.75, 0.5, kind="Pig", rotation=t)}))
        for t in (60, -140)
    )
    # The rotation and `rightOf`, at 0.0085 each, and two kinds at 0.0045.
    assert match(clockwise, anticlockwise).score == pytest.approx(0.026)


def test_no_two_named_outlines_have_one_shape(relations):
    card = {name: at(0.5, 0.5, kind=name) for name in OUTLINES}
    assert shape_facts(relations(card)) == set()


def test_the_outline_decides_the_shape_and_the_kind_does_not(relations):
    card = {
        "a": at(0.2, 0.5),
        "b": at(0.8, 0.5, kind="Box", outline=[[5, 5], [5, 9], [9, 9], [9, 5]]),
    }
    assert shape_facts(relations(card)) == {"(sameShapes a b)"}


@given(st.sampled_from(ANIMALS), st.integers(0, 359), st.integers(6, 179))
def test_a_turn_is_recovered_from_the_geometry(relations, kind, start, turn):
    card = {
        "a": at(0.25, 0.5, kind=kind, rotation=start),
        "b": at(0.75, 0.5, 0.3, kind=kind, rotation=(start + turn) % 360),
    }
    assert shape_facts(relations(card)) == {f"(rotatedShapes-{turn} a b)"}


@given(st.sampled_from(["Rectangle", "Cross", "Square"]), st.booleans())
def test_a_turn_that_reads_either_way_is_one_fact_whichever_object_is_turned(
    relations, kind, first
):
    turn = 90 if kind == "Rectangle" else 45
    card = {
        "a": at(0.25, 0.5, kind=kind, rotation=turn * first),
        "b": at(0.75, 0.5, kind=kind, rotation=turn * (not first)),
    }
    assert shape_facts(relations(card)) == {f"(rotatedShapes-{turn} a b)"}


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        (at(0.8, 0.5, 0.3), {"(biggerThan b a)"}),
        (at(0.8, 0.5, 0.21), set()),
        (at(0.8, 0.5, 0.23, kind="Star"), set()),
        (at(0.8, 0.5, shade=0.35), {"(darkerThan b a)"}),
        (at(0.8, 0.5, shade=0.3), set()),
    ],
)
def test_contrasts_of_size_and_shade(relations, other, expected):
    assert starting(relations({"a": at(0.2, 0.5), "b": other}), "bigger", "darker") == expected


@given(cards)
def test_each_pair_has_one_topology_and_each_relation_its_converse(scene, card):
    facts = set(encode(scene(card, filters=UNFILTERED)).facts)
    pairs = [frozenset(f[1:]) for f in facts if f[0].startswith("rcc8") and f[0][-1] != "i"]
    assert len(pairs) == len(set(pairs)) == len(card) * (len(card) - 1) // 2
    for predicate, a, b in facts:
        if predicate in CONVERSES:
            assert (CONVERSES[predicate], b, a) in facts
            assert (predicate, b, a) not in facts


@given(cards)
def test_the_order_of_the_objects_in_the_file_changes_nothing(scene, card):
    assert encode(scene(card)) == encode(scene(dict(reversed(card.items()))))


STACK = {"a": at(0.5, 0.8), "b": at(0.5, 0.2)}


@pytest.mark.parametrize(
    ("filters", "restored"),
    [
        ({"redundant": {}}, {("below", "b", "a")}),
        ({"irrelevant": ["rcc8-DC"]}, {("isa", name, "MediumSizeGlyph") for name in "ab"}),
        ({"bookkeeping": ["GLYPHOUTLINE"]}, {("glyphNumber", "a", "1"), ("glyphNumber", "b", "2")}),
    ],
)
def test_each_filter_is_data(scene, filters, restored):
    usual = set(encode(scene(STACK)).facts)
    assert set(encode(scene(STACK, filters=filters)).facts) == usual | restored


def test_a_fact_is_not_redundant_once_its_grounds_are_dropped(relations):
    facts = relations(STACK, filters={"irrelevant": ["above"]})
    assert starting(facts, "above", "below") == {"(below b a)"}


def test_given_filters_overrule_only_those_that_they_state(scene):
    own = scene(STACK, filters={"redundant": {}, "irrelevant": ["above"]})
    predicates = {fact[0] for fact in encode(own, Filters(irrelevant=["sameShapes"])).facts}
    assert predicates == {"above", "below", "rcc8-DC", "isa"}
