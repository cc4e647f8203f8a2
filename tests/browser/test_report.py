import base64
import json
import re
import shutil
from pathlib import Path

import pypdfium2
import pytest

from ravenspec.authoring.starting import new
from ravenspec.experiments.specs.checking import check
from ravenspec.files.bundled import bundled_suite

MARKUP = "<img src=x onerror=alert(1)>&amp;\"'{{7*7}}"
MODEL = """
from ravenspec import Evidence, Solution, provides

@provides("solver", "mine")
class Mine:
    def solve(self, puzzles):
        evidence = [Evidence(f"f{n}", "row", [n * k for k in range(12)]) for n in range(1, 301)]
        for choice in (1, 2, 6):
            chances = [float(option == choice) for option in range(1, 13)]
            yield Solution(chances, evidence, ("count goes up",), "tracing", "Only one rule fits.")
"""
ANY_FORM = """
from ravenspec import Solution, provides

@provides("solver", "any")
class Any:
    def refusal(self, puzzle):
        return None

    def solve(self, puzzles):
        for count in (len(puzzle.options) for puzzle in puzzles):
            completions = () if count else (("q", 0.75), ("b", 0.25))
            yield Solution(tuple(float(n == 0) for n in range(count)), completions=completions)
"""
CUT_OFF = """[...document.querySelectorAll("html, body *:not(svg *)")]
    .filter(each => each.clientWidth && each.scrollWidth > each.clientWidth + 3)
    .map(each => each.outerHTML.slice(0, 80))"""


@pytest.fixture
def report(cli, page):
    """Opens a new report, which must need no other file, and break none of its own policy."""
    requests, messages = [], []
    listeners = {
        "request": lambda request: requests.append(request.url),
        "console": lambda message: messages.append(message.text),
    }
    page.goto("about:blank")
    for event, listener in listeners.items():
        page.on(event, listener)

    def opened(*words, status=0, jobs=("-j1",)):
        assert cli("report", *words, *jobs, "-o", "page.html").exit_code == status
        page.goto(Path("page.html").absolute().as_uri())
        assert [url for url in requests if not url.startswith("data:")] == [page.url]
        assert messages == []
        assert page.locator("script, [onerror]").count() == 0
        assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0)")
        # A phone, the printed width of A4, and a desk.
        for media, width in (("screen", 360), ("print", 703), ("screen", 1200)):
            page.emulate_media(media=media)
            page.set_viewport_size({"width": width, "height": 720})
            assert page.evaluate(CUT_OFF) == []
            assert media == "screen" or page.locator(".folded:not(:visible)").count() == 0
        return page

    yield opened
    for event, listener in listeners.items():
        page.remove_listener(event, listener)


def write(path, **document):
    Path(path).write_text(json.dumps(document))


def test_failures_come_first_with_expected_beside_actual(report):
    new("experiment", "a-sound-one")
    check(".", update=True)
    new("item", "items/fine")
    (item,) = new("item", f"items/{MARKUP}")
    item.write_text(item.read_text().replace("kite", "square").replace("answer: 3", "answer: 2"))
    settings = {"items": "items", "models": {"model": "labels", "name": MARKUP}}
    plot = {
        "name": "p",
        "kind": "bars",
        "table": "items",
        "x": "item",
        "y": "choice",
        "title": MARKUP,
    }
    spec = {"task": "matrices", "settings": settings, "record": [], "plots": [plot]}
    write("z.spec.json", format="experiment/1", description=MARKUP, **spec)
    claim = {"claim": MARKUP, "cite": MARKUP, "table": "items", "where": {"item": MARKUP}}
    write("z.claims.json", format="claims/1", claims=[claim | {"expect": {"choice": 2}}])

    page = report("check", ".", status=1)
    assert page.title() == "1 failed, 1 passed"
    first = page.locator("section").first
    assert MARKUP in first.locator(".findings").last.inner_text()
    expected, actual = first.locator(".expected"), first.locator(".actual")
    assert (expected.inner_text(), actual.inner_text()) == ("2", "3")
    assert expected.bounding_box()["y"] == actual.bounding_box()["y"]
    assert expected.bounding_box()["x"] < actual.bounding_box()["x"]

    figure = page.locator(".items figure").first
    assert figure.locator("figcaption strong").inner_text() == MARKUP
    assert figure.locator(".pill").inner_text() == "wrong: chose 3"
    assert figure.locator(".keyed .label").inner_text() == "2 answer"
    shares = [
        float(t.strip("%\n")) for t in figure.locator(".probabilities .share").all_inner_texts()
    ]
    assert (len(shares), shares.index(max(shares))) == (8, 2)
    assert sum(shares) == pytest.approx(100, abs=0.4)
    # Option 2 differs from option 3 in size alone.
    row = figure.locator(".heat", has_text="size").first
    colour = "cell => getComputedStyle(cell).backgroundColor"
    second, third = (row.locator("td").nth(index) for index in (1, 2))
    assert (float(second.inner_text()) > 0, third.inner_text()) == (True, "")
    assert second.evaluate(colour) != third.evaluate(colour)


def test_a_claim_draws_the_misses_of_its_own_model_and_group(report):
    options = [{"shape": "star", "colour": "red", "number": count} for count in range(1, 10)]
    options += [{"shape": "heart"}, {"shape": "circle"}, {"text": "none of these"}]
    for name, level in (("a", "easy"), ("b", "hard"), ("c", "hard")):
        item = {
            "series": [*options[:5], "?"],
            "options": options,
            "answer": 6,
            "tags": {"level": level},
        }
        write(f"{name}.json", format="matrix-item/2", **item)
    Path("mine.py").write_text(MODEL)
    Path("other.csv").write_text("name,response\na,1\nb,6\nc,1\n")
    settings = {"items": ["a.json", "b.json", "c.json"], "models": ["mine", "other.csv"]}
    spec = {"task": "matrices", "settings": settings | {"by": "level"}, "record": []}
    write("z.spec.json", format="experiment/1", **spec)
    claim = {"claim": "x", "cite": "y", "table": "groups", "expect": {"top_choice_accuracy": 1}}
    where = {"model": "mine", "value": "hard"}
    write("z.claims.json", format="claims/1", claims=[claim | {"where": where}])

    fault = report("check", ".", "--import", "mine.py", status=1).locator(".fault")
    assert fault.locator(".suspects strong").all_inner_texts() == ["b", "c"]
    assert fault.locator("figcaption strong").all_inner_texts() == ["b"]
    assert fault.locator(".answer strong").all_inner_texts() == ["mine"]
    assert fault.locator(".options li").count() == 12
    for words in ("none of these", "sight: tracing", "count goes up", "Only one rule", "290 more"):
        assert words in fault.inner_text()


def test_a_claim_on_geometric_analogies_names_and_draws_the_miss(report):
    small, large = ({"shape": "square", "size": size} for size in (0.3, 0.7))
    given = [small, large, small | {"shape": "circle"}]
    options = [given[2], large | {"shape": "circle"}, large]
    for name, answer in (("a-hit", 2), ("miss", 3)):
        write(f"{name}.json", format="matrix-item/2", analogy=given, options=options, answer=answer)
    spec = {"task": "geometric-analogy", "settings": {"problems": ["a-hit.json", "miss.json"]}}
    write("z.spec.json", format="experiment/1", record=[], **spec)
    claim = {"claim": "x", "cite": "y", "expect": {"accuracy": 1}}
    write("z.claims.json", format="claims/1", claims=[claim])

    fault = report("check", ".", status=1).locator(".fault")
    assert "missed 1 of these 2" in fault.inner_text()
    assert fault.locator(".suspects li").first.inner_text() == "miss: chose 2; the answer is 3"
    assert fault.locator("figcaption strong").all_inner_texts() == ["miss"]
    assert fault.locator(".options .label").all_inner_texts() == ["1", "2", "3 answer"]
    assert fault.locator(".picked .mark").inner_text() == "chosen by two-stage"


def test_a_mapping_is_drawn_with_its_labels_inside_their_boxes(report):
    Path("base.krf").write_text("(causes (pushes <b>a</b> box) (moves box))")
    Path("target.krf").write_text("(pushes <script>x</script> cart)")
    settings = {"base": "base.krf", "target": "target.krf"}
    write("m.spec.json", format="experiment/1", task="match", settings=settings)
    page = report("run", "m.spec.json")
    assert "<script>x</script>" in page.locator(".mapped text").all_text_contents()
    assert sorted(page.locator(".inferred text").all_text_contents()) == ["causes", "moves"]
    assert "(pushes <b>a</b> box)" in page.locator(".pairs").inner_text()
    assert page.locator(".drawing g").evaluate_all(
        "boxes => boxes.every(g => g.children[2].getBBox().width < g.children[1].getBBox().width)"
    )


def test_a_sweep_shows_its_plot_its_cards_and_what_was_learnt(report):
    shutil.copy(bundled_suite() / "word-learning/sets/jiggy.set.yaml", ".")
    plot = {
        "name": "p",
        "kind": "lines",
        "x": "attributes",
        "y": "relational",
        "colour": "condition",
    }
    spec = {"settings": {"sets": ["jiggy.set.yaml"]}, "sweep": {"attributes": [0, 1, 2]}}
    write("w.spec.json", format="experiment/1", task="word-learning", plots=[plot], **spec)
    page = report("run", "w.spec.json")
    assert page.locator(".plots img").count() == 1
    assert page.locator(".cards svg").count() == 4
    learnt = page.locator(".generalisations figure", has_text="comparison")
    assert learnt.count() == 1
    assert "(above (GenEntFn 1 0 jiggy) (GenEntFn 0 0 jiggy))" in learnt.inner_text()


def test_each_panel_of_a_plot_can_be_read_on_a_phone(report):
    Path("base.krf").write_text("(causes (pushes a box) (moves box))")
    plot = {"name": "p", "kind": "bars", "x": "same_predicate", "y": "score"}
    spec = {
        "settings": {"base": "base.krf", "target": "base.krf"},
        "sweep": {"trickle_down": [0, 1, 8], "same_predicate": [1, 2]},
        "plots": [plot | {"panels": "trickle_down"}],
    }
    write("m.spec.json", format="experiment/1", task="match", **spec)
    page = report("run", "m.spec.json", "--examples", 0)
    page.set_viewport_size({"width": 390, "height": 720})
    labels = []
    for image in page.locator(".plots img").all():
        # matplotlib letters in 10 points, which are 13.3 pixels.
        assert image.evaluate("image => 13.3 * image.width / image.naturalWidth") > 11
        svg = base64.b64decode(image.get_attribute("src").partition(",")[2]).decode()
        labels.append(re.findall(r"<!-- (.*) -->", svg))
    assert [each.pop() for each in labels] == [f"trickle down: {n}" for n in (0, 1, 8)]
    assert labels[0] == labels[1] == labels[2]


def test_a_mapping_stays_with_its_heading_on_paper_and_can_be_enlarged_on_a_phone(report):
    page = report("run", bundled_suite() / "analogies/water-heat.spec.yaml")
    page.emulate_media(media="print")
    sheets = [
        each.get_textpage().get_text_bounded()
        for each in pypdfium2.PdfDocument(page.pdf(format="A4"))
    ]
    headings = [len(re.findall(r"Mapping \d", each)) for each in sheets]
    assert (sum(headings), headings) == (2, [each.count("base: water") for each in sheets])

    page.emulate_media(media="screen")
    page.set_viewport_size({"width": 390, "height": 720})
    page.get_by_label("at full size").first.check()
    assert page.locator(".drawing .mapped text").first.bounding_box()["height"] >= 12


def test_every_form_is_drawn_with_its_key_and_the_model_s_answer(report):
    def texts(*cells):
        return [cell if cell == "?" else {"text": cell} for cell in cells]

    long = " ".join("abcdefghijklmnopqrstuvwx")
    items = {
        "first": {"matrix": [["?", "star"], ["kite", "heart"]], "options": ["tee", "star"]},
        "odd": {"oddity": ["star", "kite", "heart"]},
        "concept": {
            "concept": {"examples": ["star", "kite"], "counterexamples": ["circle"]},
            "options": ["tee", "ellipse"],
        },
        "typed": {"analogy": texts(long, "<b>", "?", "c"), "answer": {"text": "b"}},
        "spelt": {"series": texts("c", "a"), "alphabet": "c a q", "answer": {"text": "q"}},
        "drawn": {"series": ["star", "star"], "answer": {"shape": "star"}},
    }
    for name, item in items.items():
        write(f"{name}.json", **{"format": "matrix-item/2", "answer": 2} | item)
    Path("any.py").write_text(ANY_FORM)
    settings = {"items": [f"{name}.json" for name in items], "models": "any"}
    write("z.spec.json", format="experiment/1", task="matrices", settings=settings)
    page = report("run", "z.spec.json", "--import", "any.py")

    def seen(name, selector):
        return page.locator(f"figure:has(figcaption strong:text-is('{name}')) {selector}")

    assert seen("first", ".matrix .cell").all_inner_texts() == ["?", "", "", ""]
    assert (seen("odd", ".matrix").count(), seen("odd", ".options li").count()) == (0, 3)
    assert seen("concept", "[alt^=example]").count() == 2
    assert seen("concept", "[alt^=counterexample]").count() == 1
    assert seen("typed", ".analogy .cell").all_inner_texts() == [long, "<b>", "?", "c"]
    assert seen("typed", ".keyed .cell").inner_text() == "b"
    assert seen("typed", ".completions .cell").all_inner_texts() == ["q", "b"]
    assert seen("spelt", "code").inner_text() == "c a q"
    assert seen("drawn", ".keyed img").count() == 1
    verdicts = [seen(name, ".pill").inner_text() for name in items]
    assert verdicts == ["wrong: chose 1"] * 3 + ["wrong", "right", "wrong"]


def test_an_audit_draws_the_item_at_fault(report):
    (item,) = new("item", f"{MARKUP}/{MARKUP}")
    item.write_text(item.read_text().replace("tee, shading: light}", "tee, shading: dark}"))
    Path(MARKUP, "broken.yaml").write_text("format: matrix-item/1\n</pre><script>: 1\n")
    page = report("validate", MARKUP, status=1)
    fault = page.locator("#duplicate-option figure")
    assert f"{item}" in fault.inner_text()
    options = fault.locator(".options img")
    assert options.nth(0).get_attribute("src") == options.nth(6).get_attribute("src")
    assert fault.locator(".twin .mark").all_inner_texts() == ["like 7", "like 1"]
    assert "2 | </pre><script>: 1" in page.locator("#unknown-key").inner_text()
    assert MARKUP in page.locator(".set h2").inner_text()


def test_an_analysis_draws_each_item_beside_its_figures_with_the_weak_first(report):
    Path("items").mkdir()
    for n, shape in enumerate(["star", "cross", "heart", "square"]):
        cells = {"series": [shape, shape, "?"], "options": [shape, "circle"]}
        write(f"items/i{n}.json", format="matrix-item/2", **cells, answer=1 + (n == 2))
    free = {"series": [{"text": "a"}, {"text": "b"}, "?"], "answer": {"text": "c"}}
    write("items/typed.json", format="matrix-item/2", **free)
    # Person p is right on whatever is easier than p, but the key of i2 says otherwise.
    rows = [
        [f"p{p}", *("AB"[p < edge] for edge in (8, 16, 10, 30)), "cx"[p < 20]] for p in range(40)
    ]
    Path("data.csv").write_text(
        "\n".join(map(",".join, [["id", "i0", "i1", "i2", "i3", "typed"], *rows]))
    )

    page = report("analyse", "data.csv", "--items", "items", jobs=())

    cards = page.locator(".analysed")
    assert (cards.count(), cards.locator(".item").count(), cards.locator(".curve").count()) == (
        5,
        5,
        5,
    )
    assert cards.first.locator("h2").inner_text().startswith("i2 ")
    assert "strong participants prefer option 1" in cards.first.locator(".flag").inner_text()
    assert cards.first.locator(".options .mark").all_inner_texts() == ["75%", "25%"]
    page.emulate_media(media="print")
    for sheet in pypdfium2.PdfDocument(page.pdf(format="A4")):
        text = sheet.get_textpage().get_text_bounded()
        assert text.count("40 responses") == text.count("chance of being right")
    page.emulate_media(media="screen")
