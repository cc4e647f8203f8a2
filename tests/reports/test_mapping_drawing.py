from xml.etree import ElementTree

from hypothesis import given
from hypothesis import strategies as st

from ravenspec.analogy.logic.reading import parse_case
from ravenspec.analogy.sme.drawing import MAX_ROWS
from ravenspec.analogy.sme.matching import match
from ravenspec.datasets import read_items
from ravenspec.files.bundled import bundled_suite

SVG = "{http://www.w3.org/2000/svg}"


def matched(base, target):
    return match(parse_case(base), parse_case(target))


def boxes(drawable):
    """The look, x and y of each box, by its term."""
    return {
        group.find(f"{SVG}title").text: (
            group.get("class"),
            *(float(group.find(f"{SVG}rect").get(axis)) for axis in "xy"),
        )
        for group in ElementTree.fromstring(drawable._repr_svg_()).iter(f"{SVG}g")
    }


def test_what_corresponds_faces_its_partner():
    found = matched("(causes (pushes a b) (moves b))", "(pushes x y) (shines z)")
    drawn = boxes(found.mappings[0])
    for base, target in [("a", "x"), ("b", "y"), ("(pushes a b)", "(pushes x y)")]:
        (look, left, row), (other_look, right, other_row) = drawn[base], drawn[target]
        assert (look, row) == ("mapped", other_row) == (other_look, row)
        assert left < 0 < right
    assert drawn["(shines z)"][0] == drawn["(moves b)"][0] == "unmapped"
    assert drawn["(causes (pushes x y) (moves y))"][0] == "inferred"
    assert boxes(found) == drawn


def test_a_match_of_nothing_leaves_the_notebook_to_print_it():
    assert matched("(above a b)", "(near x y)")._repr_svg_() is None


def test_names_stay_text():
    fact = '(says a "</title><script>&\x01")'
    assert '"</title><script>&\ufffd"' in boxes(matched(fact, fact))


def test_a_large_mapping_is_cut_and_says_so():
    facts = " ".join(f"(r{n} a{n} a{n + 1})" for n in range(200))
    found = matched(facts, facts.replace("a", "b"))
    assert len({row for _, _, row in boxes(found).values()}) <= MAX_ROWS
    assert "more facts are not drawn" in found._repr_svg_()


TERMS = st.recursive(
    st.sampled_from("abc"),
    lambda inner: st.builds(
        "({} {} {})".format, st.sampled_from(["p", "q", "SumFn"]), inner, inner
    ),
    max_leaves=12,
)
FACTS = st.lists(st.builds("(r {} {})".format, TERMS, TERMS), min_size=1, max_size=12).map(" ".join)


@given(FACTS, FACTS)
def test_every_mapping_is_drawn_with_no_box_on_another(base, target):
    for mapping in matched(base, target).mappings:
        groups = ElementTree.fromstring(mapping._repr_svg_()).iter(f"{SVG}g")
        places = [(g[1].get("x").startswith("-"), g[1].get("y")) for g in groups]
        assert len(set(places)) == len(places) > 0


def test_an_item_draws_itself():
    (item,) = read_items(bundled_suite() / "matrices/items/shape-rows.yaml")
    drawn = ElementTree.fromstring(item._repr_svg_())
    assert len(drawn.findall(f"{SVG}svg")) == 9 + 8  # The blank is framed as a cell.
    assert "?" in [each.text for each in drawn.findall(f"{SVG}text")]
