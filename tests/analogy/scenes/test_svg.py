import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ravenspec.analogy.case_files import read_case
from ravenspec.analogy.encoding.loading import scene_from_bytes
from ravenspec.analogy.encoding.scene import scene_image, scene_svg
from ravenspec.analogy.encoding.settings import Encoding
from ravenspec.analogy.sme.matching import match
from ravenspec.analogy.visual.cases import encode
from ravenspec.findings import RavenspecError
from ravenspec.pictures.drawing import draw_cell
from ravenspec.pictures.svg_figures import read_picture

# One picture, a grey roof on a white wall, in the manner in which each program saves it.
INKSCAPE = """<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!-- Created with Inkscape (http://www.inkscape.org/) -->
<svg width="50mm" height="50mm" viewBox="0 0 50 50" id="svg5" xmlns="http://www.w3.org/2000/svg"
   xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
   xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd">
  <sodipodi:namedview id="namedview7" pagecolor="#ffffff"/>
  <defs id="defs2"><marker id="Arrow1"><path d="M0,0 5,-5 5,5 z"/></marker></defs>
  <g inkscape:groupmode="layer" id="layer2" inkscape:label="Guides" style="display:none">
    <circle r="9" id="path1"/>
  </g>
  <g inkscape:label="Layer 1" inkscape:groupmode="layer" id="layer1" transform="translate(-60,-90)">
    <rect style="fill:#ffffff;stroke:#000000;stroke-width:0.264583" id="rect846" width="20"
       height="20" x="115" y="-95" transform="rotate(90)" inkscape:label="wall"/>
    <path style="fill:#808080" d="m 75,115 10,-15 10,15 z" id="path1021-3" inkscape:label="roof"/>
  </g>
</svg>"""
ILLUSTRATOR = """<?xml version="1.0" encoding="iso-8859-1"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
  <!ENTITY ns_ai "urn:illustrator">
]>
<svg id="Layer_1" xmlns="http://www.w3.org/2000/svg" xmlns:i="&ns_ai;" x="0px" y="0px"
  viewBox="0 0 200 200" style="enable-background:new 0 0 200 200;" xml:space="preserve">
<style type="text/css">
  .st0{fill:#FFFFFF;}  .st0, .st2{stroke:#000000;stroke-miterlimit:10;}
  .st1{fill:#808080;}
</style>
<switch>
  <foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:pgfRef/></foreignObject>
  <g i:extraneous="self">
    <rect id="wall_1_" x="60" y="100" class="st0" width="80" height="80"/>
    <g id="roof"><polygon id="XMLID_4_" class="st1" points="60,100 100,40 140,100 "/></g>
  </g>
</switch>
</svg>"""
FIGMA = """<svg width="100" height="100" viewBox="0 0 100 100" fill="none"
  xmlns="http://www.w3.org/2000/svg">
<g id="Frame 1" clip-path="url(#clip0_1_2)">
<rect width="100" height="100" fill="white"/>
<g id="wall"><path d="M30 50H70V90H30V50Z" fill="white"/>
<path d="M30 50H70V90H30V50Z" stroke="black"/></g>
<path id="roof" d="M50 20L70 50H30L50 20Z" fill="#808080"/>
</g>
<defs><clipPath id="clip0_1_2"><rect width="100" height="100" fill="white"/></clipPath></defs>
</svg>"""
HOUSE = {
    *("(isa roof Roof)", "(isa wall Wall)", "(above roof wall)", "(rcc8-EC roof wall)"),
    *("(darkerThan roof wall)", "(biggerThan wall roof)"),
}
SQUARE = '<rect x="10" y="10" width="30" height="30"/>'
PEN = 'fill="none" stroke="black"'


@pytest.mark.parametrize("text", [INKSCAPE, ILLUSTRATOR, FIGMA], ids=["ink", "ai", "figma"])
def test_each_program_s_file_gives_the_same_picture(facts, text):
    scene = scene_from_bytes(text.encode(), "house.svg")
    assert (facts(scene), scene.warnings) == (HOUSE, ())
    assert scene.entities[1].region.bounds == pytest.approx((0.3, 0.5, 0.7, 0.9))


@pytest.mark.parametrize("codec", ["utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it_is_the_same(facts, codec):
    assert facts(scene_from_bytes(FIGMA.replace("\n", "\r\n").encode(codec), "A.SVG")) == HOUSE


@pytest.mark.parametrize(
    ("element", "expected"),
    [
        (SQUARE, {"Square"}),
        ('<rect width="30" height="30" transform="skewX(20)"/>', {"Quadrilateral"}),
        ('<circle cx="50%" cy="50" r="20" fill="#00f"/>', {"Circle", "BlueColour"}),
        ('<circle cx="5" cy="50" r="4" transform="scale(9 1)"/>', {"Oval"}),
        (f'<polyline points="10,10 90,10 50,60" {PEN}/>', {"Curve", "OpenCurve"}),
        ('<polyline points="10,10 90,10 50,60"/>', {"Triangle"}),
        (f'<line x2="50" y2="9" {PEN} stroke-dasharray="2"/>', {"Line", "OpenCurve", "DashedLine"}),
        ('<path d="M0,0H90V90H0Z M9,9H30V30H9Z"/>', {"Square"}),
        ('<path d="M0,0H90V90H0Z M9,9V30H30V9Z"/>', {"Square", "ShapeWithHole"}),
        (
            '<path d="M0,0H90V90H0Z M9,9H30V30H9Z" fill-rule="evenodd"/>',
            {"Square", "ShapeWithHole"},
        ),
        ('<circle r="9" cx="9" cy="9"><title>big dog 2</title></circle>', {"BigDog"}),
        ('<circle r="9" cx="9" cy="9" id="Ellipse 12"/>', {"Circle"}),
    ],
)
def test_an_object_is_what_is_painted(drawing, element, expected):
    case = encode(drawing(element), encoding=Encoding(level="objects"))
    assert {fact[2] for fact in case.facts} == expected


@pytest.mark.parametrize(
    ("around", "kind"),
    [
        ('<g inkscape:groupmode="layer" inkscape:label="Слой 2">', "Square"),
        ('<g inkscape:groupmode="layer" inkscape:label="Qatlam 1">', "Square"),
        ('<g id="レイヤー_1" data-name="レイヤー 1">', "Square"),
        ('<g id="Livello_1-2">', "Square"),
        ('<g id="_x3C_Ryhmitelmä_x3E_">', "Square"),
        ('<g data-name="Rechteck 12">', "Square"),
        ('<g inkscape:groupmode="layer" inkscape:label="Tisch">', "Tisch"),
        ('<g data-name="Stern">', "Stern"),
        ('<g data-name="Dog 1">', "Dog"),
    ],
)
def test_an_editor_s_own_name_is_no_kind_in_any_language(drawing, facts, around, kind):
    inkscape = 'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
    (fact,) = facts(drawing(f"{around}{SQUARE}</g>", inkscape), "objects")
    assert fact.endswith(f" {kind})")


@pytest.mark.parametrize(
    ("path", "is_held"),
    [
        ('"M20,30H25V75H75V30H80V80H20Z"', True),
        (f'"M20,30V75H80V30" {PEN}', True),
        ('"M80,30H20V80H80V75H25V35H80Z"', True),
        ('"M20,80H25V35H75V80H80V30H20Z"', False),
        ('"M20,30H25V75H80V80H20Z"', False),
        ('"M20,73H25V75H75V73H80V80H20Z"', False),
    ],
    ids=["cup", "line", "shelf", "table", "corner", "tray"],
)
def test_an_open_container_holds_what_is_in_it(drawing, facts, path, is_held):
    found = facts(drawing(f'<path id="it" d={path}/><circle id="ball" cx="50" cy="65" r="10"/>'))
    assert ("(objectContains it ball)" in found) == is_held
    assert any(fact.startswith(("(above", "(rightOf")) for fact in found) != is_held


def test_a_drawing_as_a_cell_is_painted_as_the_file_is():
    body = """<rect width="100" height="100" fill="#000080"/>
        <circle id="hidden" cx="30" cy="30" r="9" fill="red"/>
        <rect x="10" y="10" width="40" height="40" fill="white"/>
        <path d="M60,75H90" stroke="lime" stroke-width="4"/>"""
    picture, _ = read_picture(f'<svg viewBox="0 0 100 100">{body}</svg>'.encode(), "a.svg")
    drawn = draw_cell(picture)[[30, 76, 79], [30, 75, 75]].tolist()
    assert drawn == [[255, 255, 255], [0, 255, 0], [0, 0, 128]]
    assert "hidden" not in repr(picture)
    assert read_picture(b"<svg/>", "empty.svg") == ((), ())


def test_copies_by_use_are_compared_with_their_original(drawing, facts):
    scene = drawing(
        '<defs><symbol id="ell"><path d="M0,0V30H20V20H10V0Z"/></symbol></defs>'
        '<use id="a" href="#ell" x="10" y="10"/>'
        '<use id="b" href="#ell" transform="translate(90 10) rotate(90)"/>'
        '<use id="c" href="#ell" transform="translate(30 60) scale(-1 1)"/>'
    )
    assert {"(rotatedShapes-90 a b)", "(reflectedOnYAxis a c)"} <= facts(scene)


def test_open_curves_and_shapes_with_holes_are_compared_too(drawing, facts):
    hook, washer = f'd="M0,0H20Q30,0 30,15" {PEN}', 'd="M-15-15H15V15H-15Z M0,0V9H9V0Z"'
    scene = drawing(
        f'<path id="a" {hook} transform="translate(5 5)"/>'
        f'<path id="b" {hook} transform="translate(60 5) rotate(30)"/>'
        f'<path id="c" {washer} transform="translate(20 70)"/>'
        f'<path id="d" {washer} transform="translate(70 70) rotate(20)"/>'
        '<circle id="dot" cx="24" cy="74" r="2"/>'
    )
    assert {"(rotatedShapes-30 a b)", "(rotatedShapes-20 c d)", "(inHoleOf dot c)"} <= facts(scene)


def test_an_author_s_group_is_one_thing_at_the_level_of_groups(drawing, facts):
    eyes = '<circle cx="20" cy="20" r="5"/><circle cx="80" cy="20" r="5"/>'
    scene = drawing(
        f'<g id="eyes">{eyes}</g><rect id="mouth" x="30" y="70" width="40" height="9"/>'
    )
    assert {"(hasMember eyes circle-1)", "(isa eyes Eyes)"} <= facts(scene)
    grouped = facts(scene, "groups")
    assert {"(above eyes mouth)", "(isa eyes RowGroup)", "(isa eyes GroupOfSize-2)"} <= grouped
    assert not any("circle-1" in fact for fact in grouped)


@pytest.mark.parametrize(
    ("element", "said"),
    [
        ("<text>A</text>", "text"),
        ('<image href="photo.png"/>', "image"),
        ('<use href="other.svg#a"/>', "outside this file"),
        (f'<path d="M50,50H90" {PEN} marker-end="url(#m)"/>', "arrowhead"),
        ('<circle cx="70" cy="70" r="9" fill="url(#g)"/>', "gradient"),
        ('<circle cx="70" cy="70" r="9" mask="url(#m)"/>', "mask"),
        (
            f'<g clip-path="url(#c)"><circle cx="70" cy="70" r="9"/></g>'
            f'<clipPath id="c" clipPathUnits="objectBoundingBox">{SQUARE}</clipPath>',
            "clip",
        ),
        ('<style>@import "other.css";</style>', "style sheet"),
        ('<circle cx="100" cy="70" r="9"/>', "50% of `circle-1` lies off"),
    ],
)
def test_what_cannot_be_encoded_is_reported_at_its_line(drawing, element, said):
    (warning,) = encode(drawing(f"{SQUARE}\n{element}")).warnings
    assert (warning.severity, warning.line) == ("warning", 3)
    assert said in warning.message


def tangle():
    points = np.random.default_rng(0).uniform(0, 100, 600).round(1)
    return f'<polygon points="{" ".join(map(str, points))}"/>'


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("<g>" * 70 + "</g>" * 70, "limit-exceeded"),
        ("<g/>" * 10_001, "limit-exceeded"),
        ('<g id="a"><use href="#a"/></g>', "limit-exceeded"),
        (
            "".join(f'<g id="g{n}">' + f'<use href="#g{n + 1}"/>' * 9 + "</g>" for n in range(9)),
            "limit-exceeded",
        ),
        (tangle(), "limit-exceeded"),
        ("".join(f'<path d="M{n},0L50,90" {PEN}/>' for n in range(200)), "limit-exceeded"),
        ("<rect", "damaged-file"),
        ('<path d="M0,0 L9"/>', "invalid-value"),
        ('<rect width="wide" height="9"/>', "invalid-value"),
        ('<rect width="9" height="9" transform="turn(9)"/>', "invalid-value"),
        ("<text>A</text>", "empty-drawing"),
    ],
    ids=range(11),
)
def test_a_bad_drawing_is_refused(drawing, body, code):
    with pytest.raises(RavenspecError) as raised:
        drawing(body)
    assert [(each.code, each.path) for each in raised.value.findings] == [(code, "drawing.svg")]


@pytest.mark.parametrize("entity", ['SYSTEM "notes.txt"', '"&b;&b;"'])
def test_an_entity_is_neither_fetched_nor_nested(entity):
    with pytest.raises(RavenspecError, match="refers to another, or to a file"):
        scene_from_bytes(f"<!DOCTYPE svg [<!ENTITY a {entity}>]><svg>&a;</svg>".encode(), "a.svg")


@given(
    st.sampled_from([INKSCAPE, ILLUSTRATOR, FIGMA]),
    st.data(),
    st.sampled_from(["", "0", "-", "1e99", "1e-300", "nan", "%", ",", " z", "(", "é"]),
)
def test_a_mutated_drawing_gives_facts_or_a_finding(text, data, insert):
    at = data.draw(st.sampled_from([i for i, c in enumerate(text) if c.isdigit()]))
    try:
        scene = scene_from_bytes((text[:at] + insert + text[at + 1 :]).encode(), "a.svg")
        outcome = encode(scene, encoding=Encoding(level="edges")).facts
    except RavenspecError as error:
        outcome = error.findings
    assert outcome


def test_a_card_s_own_svg_reads_back(scene, facts):
    card = scene({"a": {"position": [0.5, 0.8], "kind": "Dog"}, "b": {"position": [0.5, 0.3]}})
    assert "(above a b)" in facts(scene_from_bytes(scene_svg(card).encode(), "card.svg"))


def test_a_drawing_is_rendered_in_its_colours_and_with_its_holes(drawing):
    image = scene_image(drawing('<path d="M0,0H90V90H0Z M30,30V60H60V30Z" fill="red"/>'), side=100)
    assert [image.getpixel((x, x)) for x in (20, 45)] == [(255, 0, 0), (255, 255, 255)]


def test_printed_facts_match_as_their_pictures_do(cli, tmp_path):
    (tmp_path / "house 1.svg").write_text(FIGMA)
    (tmp_path / "b.svg").write_text(FIGMA.replace("L70 50H30", "L70 40H30"))
    printed = tmp_path / "all.krf"
    printed.write_text(cli("facts", tmp_path, "--level", "edges").stdout)
    result = json.loads(cli("match", f"{printed}#b", f'{printed}#"house 1"', "--json").stdout)
    edges = Encoding(level="edges")
    cases = (read_case(tmp_path / name, edges) for name in ("b.svg", "house 1.svg"))
    assert result["mappings"][0]["score"] == match(*cases).score


def test_facts_takes_tolerances_and_can_skip_the_filters(cli, tmp_path):
    path = tmp_path / "a.svg"
    path.write_text('<svg><rect width="100" height="95"/></svg>')
    assert "edgesEqualLength rectangle-1.edge-1 rectangle-1.edge-2" not in cli("facts", path).stdout
    loose = cli("facts", path, "--tolerance", "length", 0.06, "--unfiltered", "--json").stdout
    assert "edgesEqualLength rectangle-1.edge-1 rectangle-1.edge-2" in loose
    assert "glyphNumber" in loose
    assert cli("facts", path, "--tolerance", "angle", 99).exit_code == 2
