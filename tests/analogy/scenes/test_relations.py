import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ravenspec
from ravenspec.analogy.encoding.settings import Encoding
from ravenspec.analogy.logic.terms import format_term

DOT = '<circle id="{}" cx="{}" cy="{}" r="2"/>'
BALL_AND_TABLE = '<circle id="ball" cx="50" cy="{}" r="10"/><path id="table" d="M10 60H90V70H10Z"/>'


@pytest.fixture
def catalogue(tmp_path):
    def write(entries):
        path = tmp_path / "own.yaml"
        path.write_text(f"format: relations/1\n{entries}\n")
        return path

    return write


def stated(scene):
    return set(map(format_term, ravenspec.encode(scene).facts))


def test_support_needs_contact_from_above(drawing):
    assert "(supportedBy ball table)" in stated(drawing(BALL_AND_TABLE.format(50)))
    for height in (40, 80):
        assert "(supportedBy ball table)" not in stated(drawing(BALL_AND_TABLE.format(height)))


@settings(max_examples=8, deadline=None, derandomize=True)
@given(st.integers(0, 359))
def test_a_turn_of_the_page_changes_no_core_geometry(drawing, turn):
    dots = DOT.format("p", 25, 40) + DOT.format("q", 50, 40.3) + DOT.format("r", 75, 40)
    kite = '<path id="kite" d="M50 55L58 62 50 85 42 62Z"/>'
    ell = '<path id="l" d="M20 50H24V66H30V70H20Z"/>'
    facts = stated(drawing(f'<g transform="rotate({turn} 50 50)">{dots}{kite}{ell}</g>'))
    assert {"(midwayBetween q p r)", "(isa kite SymmetricShape)", "(isa kite ConvexShape)"} <= facts
    assert {"(isa l RightAngledShape)", "(isa l ConcaveShape)"} <= facts
    assert facts.isdisjoint({"(isa l SymmetricShape)", "(isa kite ParallelSidedShape)"})


def test_sme_matches_a_user_s_symmetric_relation_in_either_order(drawing, catalogue):
    own = catalogue("extends: null\nrelations: {by: {holds: 'gap(a, b) < 0.2', symmetric: true}}")
    scene = drawing(DOT.format("p", 25, 40) + DOT.format("q", 35, 40) + DOT.format("r", 95, 40))
    case = ravenspec.encode(scene, encoding=Encoding(relations=str(own)))
    assert [fact for fact in case.facts if fact[0] != "isa"] == [("by", "p", "q")]
    assert case.vocabulary.role("by").commutative


@pytest.mark.parametrize(
    ("holds", "said"),
    [
        ("a.sise > 1", "no measure or relation `sise`"),
        ("gap(a) > 1", "as in `gap(a, b)`"),
        ("gap(a, b)", "needs true or false"),
        ("a.size and b.size", "`and` needs true or false"),
        ("own(b, a)", "rests on itself"),
        ("1 > 0", "speaks of no figure"),
        ("a > b", "`a` is not a number"),
        ("a.size >", "stops short"),
    ],
)
def test_a_faulty_expression_is_named_with_its_line(catalogue, holds, said):
    [finding] = ravenspec.validate(catalogue(f"relations:\n  own: {{holds: '{holds}'}}")).findings
    assert said in finding.message
    assert finding.line == 3
