import io
from collections import Counter

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from ravenspec.analogy.encoding.loading import scene_from_bytes
from ravenspec.analogy.encoding.settings import Encoding
from ravenspec.analogy.encoding.shapes import UnitShape
from ravenspec.analogy.sme.matching import match
from ravenspec.analogy.visual import rotation
from ravenspec.analogy.visual.cases import encode
from ravenspec.findings import RavenspecError
from ravenspec.pictures.geometry import valid

PEN = 'fill="none" stroke="black"'
EDGES = Encoding(level="edges")
CONVEX, CONCAVE, SMOOTH = (f"{s}EdgeAfterEdgeInCycle" for s in ("convex", "concave", "smooth"))


def tally(scene):
    return Counter(f[2] if f[0] == "isa" else f[0] for f in encode(scene, encoding=EDGES).facts)


def around(count, radii=1):
    return radii * np.exp(2j * np.pi * np.arange(count) / count)


def polygon(points):
    return f'<polygon points="{" ".join(f"{z.real:.3f},{z.imag:.3f}" for z in points)}"/>'


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        (
            "M0,0H50V50H0Z",
            {
                "StraightEdge": 4,
                CONVEX: 4,
                "edgesParallel": 2,
                "edgesPerpendicular": 4,
                "edgesEqualLength": 6,
                "edgesEndInEqualAngles": 6,
            },
        ),
        ("M0,0H80V40H0Z", {"LongEdge": 2, "ShortEdge": 2, "edgesEqualLength": 2}),
        (
            "M0,0H80L60,40H20Z",
            {
                "edgesParallel": 1,
                "edgesPerpendicular": 0,
                "edgesEqualLength": 1,
                "edgesEndInEqualAngles": 2,
            },
        ),
        ("M0,0V60H40V40H20V0Z", {CONVEX: 5, CONCAVE: 1}),
        (
            "M0,50A40,40 0 0 1 80,50Z",
            {"StraightEdge": 1, "CircularEdge": 1, "ConvexEdge": 1, CONVEX: 2},
        ),
        ("M0,0H60Q30,30 60,60H0Z", {"StraightEdge": 3, "ConcaveEdge": 1}),
        (
            "M20,0H70A20,20 0 0 1 70,40H20A20,20 0 0 1 20,0Z",
            {"StraightEdge": 2, "CircularEdge": 2, SMOOTH: 4, "edgesParallel": 1},
        ),
        ("M0,20A40,20 0 0 1 80,20A40,20 0 0 1 0,20Z", {"CurvedEdge": 1, "CircularEdge": 0}),
        ("M0,50C30,0 60,100 90,50", {"ConvexEdge": 1, "ConcaveEdge": 1, SMOOTH: 1, "hasCurve": 1}),
        ("M0,0C20,0 40,0 60,0L0,50Z", {"StraightEdge": 3, "CurvedEdge": 0}),
        ("M0,0H50V50H0V0.05H.04Z", {"StraightEdge": 4}),
        ("M0,0H90V90H0Z M30,30H60L45,60Z", {"hasOutline": 1, "hasHole": 1, "StraightEdge": 7}),
        ("M0,0H50 M50,50V0 M0,0V50 M0,50H50", {"Square": 1, "hasOutline": 1, CONVEX: 4}),
        ("M0,0H80 M40,0V50", {"TJunction": 1, "edgePassesThrough": 1, "edgeEndsAt": 1}),
        ("M0,0H40 M80,0H40 M40,0V50", {"TJunction": 1, "StraightEdge": 2}),
        ("M0,0L40,30 M80,0L40,30 M40,30V80", {"YJunction": 1, "edgeEndsAt": 3}),
        ("M0,40L40,0 M80,40L40,0 M40,0V80", {"ArrowJunction": 1}),
        ("M0,40H80 M40,0V80", {"XJunction": 1, "edgesPerpendicular": 1}),
        ("M0,0L80,60V0L0,60Z", {"XJunction": 1, "StraightEdge": 4}),
    ],
)
def test_the_facts_of_a_path(drawing, path, expected):
    found = tally(drawing(f'<path d="{path}" {PEN}/>'))
    assert {name: found[name] for name in expected} == expected


def test_separate_lines_and_shapes_are_related(drawing):
    lines = tally(drawing(f'<path d="M0,0L50,9" {PEN}/><path d="M0,30L50,39" {PEN}/>'))
    assert (lines["Line"], lines["edgesParallel"], lines["edgesEqualLength"]) == (2, 1, 1)
    house = tally(drawing('<path d="M0,50H40V90H0Z"/><path d="M0,50L20,9L40,50Z"/>'))
    assert (house["cyclesShareEdge"], house["TJunction"] + house["ArrowJunction"]) == (1, 2)


def test_a_scene_s_circle_is_one_edge_and_its_object_facts_stay(scene, facts):
    card = scene({"a": {"position": [0.5, 0.8], "kind": "Circle"}, "b": {"position": [0.5, 0.3]}})
    assert facts(card) < facts(card, "edges")
    assert (tally(card)["CircularEdge"], tally(card)["StraightEdge"]) == (1, 4)


def test_tolerances_are_data(drawing, facts):
    leaning = drawing('<path d="M0,0H50L53.5,50H0Z"/>')  # One side is 4 degrees out.
    counts = [sum("Parallel" in f for f in facts(leaning, angle=angle)) for angle in (2, 5)]
    assert counts == [1, 2]


@st.composite
def paths(draw):
    """Segments, each as its points: two for a straight side, and three for a curve."""
    count = draw(st.integers(3, 9))
    radii = draw(st.lists(st.sampled_from([20, 20, 31, 47]), min_size=count, max_size=count))
    corners = around(count, np.array(radii)) * 1j ** (draw(st.integers(0, 7)) / 2)
    bows = draw(st.lists(st.sampled_from([0, 0, 0.15, -0.15]), min_size=count, max_size=count))
    sides = zip(corners, np.roll(corners, -1), bows, strict=True)
    segments = [[a, *[(a + b) / 2 + 1j * bow * (b - a)] * bool(bow), b] for a, b, bow in sides]
    closed = draw(st.booleans())
    return segments if closed else segments[:-1], closed


def path_of(segments, closed, scale=1, shift=0):
    def text(points):
        return " ".join(f"{z.real:.5f},{z.imag:.5f}" for z in np.array(points) * scale + shift)

    data = "".join("LQ"[len(each) - 2] + text(each[1:]) for each in segments)
    return f'<path d="M{text(segments[0][:1])}{data}{"Z" * closed}" {PEN}/>'


@given(
    paths(),
    st.floats(0.2, 30),
    st.complex_numbers(max_magnitude=500),
    st.integers(0, 9),
    st.booleans(),
    st.floats(0.1, 0.9),
)
def test_edge_facts_owe_nothing_to_how_a_path_is_written(
    drawing, path, scale, shift, start, backwards, cut
):
    segments, closed = path
    halved = [
        half
        for a, *control, b in segments
        for half in (
            [[a, *control, b]] if control else [[a, a + cut * (b - a)], [a + cut * (b - a), b]]
        )
    ]
    start = start % len(halved) * closed
    other = halved[start:] + halved[:start]
    other = [each[::-1] for each in other[::-1]] if backwards else other
    first, second = (
        encode(drawing(body), encoding=EDGES).facts
        for body in (path_of(segments, closed), path_of(other, closed, scale, shift))
    )
    assert first == second


@pytest.mark.parametrize("inner", [0.7, 0.9])
def test_a_large_case_grows_with_its_edges_and_matches_its_turned_copy(drawing, inner):
    stars = [around(count, np.tile([40, 40 * inner], count // 2)) for count in (30, 60)]
    small, large = (encode(drawing(polygon(star))) for star in stars)
    assert len(large.facts) <= 2 * len(small.facts)
    assert match(small, encode(drawing(polygon(stars[0] * 1j**0.3)))).normalised_score == 1


def test_too_many_edges_are_refused_at_that_level_alone(drawing, facts):
    scene = drawing(polygon(around(1002, np.tile([40, 30], 501))))
    assert facts(scene, "objects") == {"(isa polygon-1 Polygon)"}
    with pytest.raises(RavenspecError, match="1,002 edges"):
        encode(scene)


@pytest.mark.parametrize(("kind", "turn", "smallest"), [("Camel", 130, 130), ("Star", 100, 28)])
def test_the_mapping_of_edges_finds_the_turn(scene, monkeypatch, kind, turn, smallest):
    correlate = UnitShape.turns_onto
    monkeypatch.setattr(UnitShape, "turns_onto", lambda a, b: correlate(a, b) if a is b else [])
    placed = {"kind": kind, "size": 0.31}
    card = scene(
        {
            "a": {"position": [0.2, 0.5], **placed},
            "b": {"position": [0.7, 0.5], "rotation": turn, **placed},
        }
    )
    assert rotation.compare_shapes(*card.glyphs)[0] == rotation.Transformation(False, smallest)


def test_an_oval_s_turn_is_found_though_it_has_no_corner(drawing, facts):
    oval = '<ellipse id="{}" rx="20" ry="9" transform="translate({} 50) rotate({})"/>'
    assert "(rotatedShapes-35 a b)" in facts(
        drawing(oval.format("a", 25, 0) + oval.format("b", 75, 35))
    )


def test_like_objects_that_lie_close_are_a_group(scene, facts):
    dots = {
        f"d{n}": {"kind": "Circle", "position": [0.2 + 0.15 * n, 0.8], "size": 0.1}
        for n in range(3)
    }
    boxes = {f"b{n}": {"position": [0.3, 0.1 + 0.15 * n], "size": 0.1} for n in range(2)}
    found = facts(scene({**dots, **boxes, "far": {"position": [0.9, 0.1], "size": 0.1}}), "groups")
    assert {
        *("(isa group-1 RowGroup)", "(isa group-1 GroupOfCircle)", "(isa group-2 ColumnGroup)"),
        *("(moreNumerousThan group-1 group-2)", "(above group-1 group-2)", "(isa far Square)"),
    } <= found


def silhouette(*rings, ink=0, ground=255, width=0):
    image = Image.new("L", (600, 600), ground)
    for index, ring in enumerate(rings):
        corners = [(z.real, z.imag) for z in 300 + 300j + 250 * ring]
        paint = {"outline": ink, "width": width} if width else {"fill": ground if index else ink}
        ImageDraw.Draw(image).polygon(corners, **paint)
    stream = io.BytesIO()
    image.reduce(3).save(stream, "PNG")
    return scene_from_bytes(stream.getvalue(), "shape.png")


HALF = np.exp(1j * np.linspace(0.4, 0.4 + np.pi, 90))


@pytest.mark.parametrize(
    ("rings", "style", "expected"),
    [
        ([around(4) * 1j**0.2], {}, {"Square": 1, "edgesParallel": 2, "edgesEqualLength": 6}),
        ([around(4)], {"ink": 255, "ground": 40}, {"Square": 1}),
        ([around(6)], {"width": 9}, {"Hexagon": 1, "hasHole": 0}),
        ([around(200), around(3) / 2], {}, {"Circle": 1, "hasHole": 1, "StraightEdge": 3}),
        ([HALF], {"ink": 190}, {"StraightEdge": 1, "CurvedEdge": 1, CONVEX: 2}),
        ([around(10, np.tile([1, 0.4], 5))], {}, {CONVEX: 5, CONCAVE: 5, "StraightEdge": 10}),
    ],
)
def test_a_silhouette_has_the_edges_of_its_shape(rings, style, expected):
    found = tally(silhouette(*rings, **style))
    assert {name: found[name] for name in expected} == expected


def test_a_blank_image_is_refused_and_specks_are_reported():
    with pytest.raises(RavenspecError, match="shows no shape"):
        silhouette()
    (warning,) = silhouette(around(4), around(4) / 50).warnings
    assert warning.message.endswith("are left out: 1")


def test_a_shape_cropped_to_its_bounds_is_not_taken_for_the_ground():
    scene = silhouette(np.array([-2 - 2j, -2j, 0, 2, 2 + 2j, -2 + 2j]))
    assert (tally(scene)["StraightEdge"], scene.warnings[0].code) == (6, "off-the-card")


@pytest.mark.parametrize("seed", range(3))
def test_thin_scrawls_that_touch_are_traced_as_valid_regions(seed):
    random, image = np.random.default_rng(seed), Image.new("L", (96, 96), 255)
    for middle in (24 + 24j, 70 + 30j, 45 + 70j):
        ring = middle + around(14, random.uniform(1, 20, 14))
        ImageDraw.Draw(image).polygon([(z.real, z.imag) for z in ring], outline=0)
    image.save(stream := io.BytesIO(), "PNG")
    scene = scene_from_bytes(stream.getvalue(), "scrawls.png")
    assert [each.region.is_valid for each in scene.entities] == [True] * 3
    assert tally(scene)["PerceptualEdgeCycle"] >= 3


def test_a_region_whose_edges_cross_is_mended_with_all_its_area():
    bow = valid(shapely.Polygon([(0, 0), (2, 2), (2, 0), (0, 2)]))
    assert (bow.is_valid, bow.area) == (True, 2)
