import csv
import io
import json
import re
import threading
from collections import Counter
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import Error

from ravenspec.authoring.exporting import JsPsych, export
from ravenspec.authoring.exporting.jspsych import CDN
from ravenspec.datasets import read_items
from ravenspec.datasets.scoring import read_scoring
from ravenspec.files.bundled import bundled_suite
from ravenspec.pictures.drawing import draw_cell
from ravenspec.psychometrics.counting import score_responses

NAMES = ["items/shape-rows", "two-by-two/one-more", "items/logic-xor"]
PATHS = [bundled_suite() / f"matrices/{name}.yaml" for name in NAMES]
SCORING = "study.scoring.csv"


@pytest.fixture
def site(jspsych, monkeypatch):
    """By default, of three items that are quick to draw. Validation is tested elsewhere."""
    monkeypatch.setattr("ravenspec.authoring.exporting.study._faults", lambda *_: [])

    def made(paths=3, **settings):
        if isinstance(paths, int):
            cells = [{"series": ["star", {"number": n}, "?"]} for n in range(1, paths + 1)]
            paths = written(*(each | {"options": texts(*"abcdefgh")} for each in cells))
        platform = JsPsych(**{"library": jspsych, "shuffle": False} | settings)
        export(paths, "study", platform, overwrite=True)
        return Path("study/index.html").absolute().as_uri()

    return made


def written(*items):
    head = {"format": "matrix-item/2", "defaults": {"shape": "circle"}, "answer": 1}
    for number, item in enumerate(items):
        Path(f"q{number}.json").write_text(json.dumps(head | item))
    return [f"q{number}.json" for number in range(len(items))]


def texts(*cells):
    return [cell if cell in ("?", []) else {"text": cell} for cell in cells]


def before_the_study(script):
    with Path("study/study.js").open("a") as file:
        file.write(script)


def closing_trial(data):
    script = Path("study/experiment.js")
    closing = f"""{{type: class {{
      static info = {{ name: "debrief", version: "1", parameters: {{}}, data: {{}} }};
      trial = (display) => new Promise((done) =>
        display.append(page([], {{ Agree: () => done({json.dumps(data)}) }})));
    }}}},"""
    script.write_text(script.read_text().replace("// Closing trials", f"{closing} //"))


def button(page, label):
    return page.locator(f"button:text-is({json.dumps(label)})")


def press(page, label):
    """Without the frames that a real click waits for; the test of layout uses those."""
    button(page, label).dispatch_event("click")


def answer(page, option):
    page.locator(".controls button:disabled").evaluate(
        "(next, n) => (document.querySelectorAll('.option')[n - 1].click(), next.click())", option
    )


def play(page, url, options):
    page.goto(url)
    press(page, "Start")
    for option in options:
        answer(page, option)


def type_in(page, *keys):
    """On the next item, and then Enter."""
    page.locator(".controls button:disabled").wait_for()
    for key in (*keys, "Enter"):
        page.keyboard.press(key)


def rows(text):
    return [row for row in csv.DictReader(text.splitlines()) if row["item_id"]]


def test_played_through_it_comes_back_as_norms(page, site):
    url, keys = site(PATHS), [item.answer for item in read_items(PATHS)]
    wrong = [key % 6 + 1 for key in keys]
    for name, options in {"ann": keys, "bo": [keys[0], *wrong[1:]]}.items():
        with page.expect_download() as download:
            play(page, f"{url}?participant={name}", options)
        assert download.value.suggested_filename == f"responses-{name}.csv"
        download.value.save_as(f"data/{name}.csv")
        page.get_by_text("Thank you").wait_for()
    norms = score_responses("data", SCORING)
    assert [(row["name"], row["proportion_correct"]) for row in norms.rows] == [
        ("shape-rows", 1),
        ("one-more", 0.5),
        ("logic-xor", 0.5),
    ]
    assert (norms.participants, norms.warnings) == (2, ())


def test_each_cell_is_shown_in_its_place_without_scrolling(page, site):
    play(page, site(PATHS[:1]), [])
    page.locator(".matrix").wait_for()
    cells = next(read_items(PATHS)).puzzle.cells
    screen = Image.open(io.BytesIO(page.screenshot())).convert("L")
    drawn = np.array([draw_cell(cell, 48) for cell in cells], float)
    images = page.locator(".cells img").all()
    assert len(images) == len(cells)
    for index, image in enumerate(images):
        x, y, width, height = image.bounding_box().values()
        seen = screen.resize((48, 48), box=(x + 1, y + 1, x + width - 1, y + height - 1))
        errors = np.abs(drawn - np.asarray(seen)).mean(axis=(1, 2))
        assert errors[index] == errors.min()
    button = page.get_by_role("button", name="Next").bounding_box()
    assert button["y"] + button["height"] <= 720


def test_shuffled_items_keep_their_identifiers(page, site):
    url = site(shuffle=True)
    # With every draw at 0, a Fisher-Yates shuffle moves the first item to the end.
    before_the_study("Math.random = () => 0")
    with page.expect_download() as download:
        play(page, url, [1, 2, 3])
    download.value.save_as("data.csv")
    norms = score_responses("data.csv", SCORING)
    assert [row[f"chose_{n}"] for row, n in zip(norms.rows, (3, 1, 2), strict=True)] == [1, 1, 1]


def test_time_runs_out_and_text_stays_text(page, site):
    page.goto(site(1, time_limit=0.05, instructions="<b>é</b>") + "?participant==SUM(1)")
    page.get_by_text("<b>é</b>", exact=True).wait_for()
    with page.expect_download() as download:
        page.get_by_role("button", name="Start").click()
    (row,) = rows(download.value.path().read_text())
    assert (row["response"], row["participant"]) == ("null", "'=SUM(1)")
    assert re.fullmatch(r"responses-_SUM_1_-\w+\.csv", download.value.suggested_filename)


@pytest.mark.parametrize(("added", "shown"), [(b"", "Start"), (b";", "jsPsych did not load")])
def test_the_pinned_release_is_taken_from_the_cdn_and_nothing_else(
    page, site, jspsych, added, shown
):
    def from_local_copy(route):
        file = jspsych / route.request.url.removeprefix(f"{CDN}/")
        kind = "text/css" if file.suffix == ".css" else "text/javascript"
        headers = {"Access-Control-Allow-Origin": "*", "Content-Type": kind}
        route.fulfill(body=file.read_bytes() + added, headers=headers)

    page.route(f"{CDN}/**", from_local_copy)
    page.goto(site(1, library=None))
    page.get_by_text(shown).wait_for()
    page.unroute_all()
    has_style = page.evaluate("getComputedStyle(document.body).fontFamily").startswith(
        '"Open Sans"'
    )
    assert has_style == (not added)


@pytest.fixture
def server():
    with Server() as running:
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield running
        running.shutdown()


class Server(ThreadingHTTPServer):
    """Serves study/ on loopback. It also stands in for a lab's script, DataPipe and Prolific."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory="study"))
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.stored, self.log, self.failures = [], [], Counter()

    def lose_images(self):
        self.failures = Counter({f"/images/{each}.png": 99 for each in read_scoring([SCORING])})

    def rows(self, index=-1):
        body = self.stored[index]
        return rows(body.get("filedata") or body["data"])


class Handler(SimpleHTTPRequestHandler):
    def reply(self, status, body=b"", **headers):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        self.wfile.write(body)

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def fails(self):
        path = self.path.partition("?")[0]
        self.server.log.append(f"{self.command} {path}")
        self.server.failures[path] -= 1
        return self.server.failures[path] >= 0

    def do_GET(self):
        if self.fails():
            self.reply(503)
        elif self.path.startswith(("/save", "/complete")):
            self.reply(200, Content_Type="text/html")
        else:
            super().do_GET()

    def do_OPTIONS(self):
        self.reply(204, **self.cors)

    @property
    def cors(self):
        allowed = {"Access_Control_Allow_Origin": "*", "Access_Control_Allow_Headers": "*"}
        return allowed if self.path == "/api/data/" else {}

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        stored = self.server.stored
        if self.fails():
            self.reply(500, **self.cors)
        elif self.path == "/save":
            self.reply(301, Location="/save/")
        elif self.path == "/api/data/" and set(body) != {"experimentID", "filename", "data"}:
            self.reply(400, **self.cors)
        elif self.path == "/api/data/" and body["filename"] in column(stored, "filename"):
            self.reply(400, b'{"error": "OSF_FILE_EXISTS"}', **self.cors)
        else:
            stored.append(body)
            self.server.failures["reply"] -= 1
            self.reply(504 if self.server.failures["reply"] >= 0 else 201, **self.cors)

    def log_message(self, *_):
        pass


def wait_until_kept(page, count):
    """Transactions run in order, so reading the store waits for the writes before it."""
    page.wait_for_function("n => Sitting.earlier().then(s => s.answered.size === n)", arg=count)
    assert page.evaluate("Sitting.earlier().then(s => s.answered.size)") == count


def column(rows, name):
    return [row[name] for row in rows]


def test_after_a_reload_it_goes_on_in_the_same_order_and_says_so(page, site, server):
    site(post_to=f"{server.url}save/", shuffle=True)
    play(page, server.url, [4])
    wait_until_kept(page, 1)
    order = page.evaluate("Sitting.earlier().then(s => s.order)")
    page.reload()
    page.get_by_text("You have answered 1 of 3").wait_for()
    page.keyboard.press("Enter")
    answer(page, 2)
    answer(page, 1)
    page.get_by_text("have been sent").wait_for()
    sent = server.rows()
    assert (column(sent, "item_id"), column(sent, "response")) == (order, ["4", "2", "1"])
    assert column(sent, "resumed") == ["false", "true", "false"]
    assert (len({*column(sent, "participant")}), {*column(sent, "status")}) == (1, {"complete"})

    page.reload()
    press(page, "Start as a new participant")
    page.get_by_role("button", name="Start", exact=True).wait_for()
    assert len(server.stored) == 1


def test_the_responses_outlive_a_crash_of_the_whole_browser(launch, site, server):
    site(post_to=f"{server.url}save/")
    url = f"{server.url}?participant=ann"
    first = launch("profile")
    play(first.pages[0], url, [3, 5])
    wait_until_kept(first.pages[0], 2)
    with suppress(Error):
        first.new_cdp_session(first.pages[0]).send("Browser.crash")

    with launch("profile") as second:
        page = second.pages[0]
        page.goto(url)
        press(page, "Continue")
        answer(page, 1)
        page.get_by_text("have been sent").wait_for()
    assert column(server.rows(), "response") == ["3", "5", "1"]


def test_an_old_tab_never_writes_over_a_new_one(page, site, server):
    site(post_to=f"{server.url}save/")
    play(page, server.url, [1])
    wait_until_kept(page, 1)
    other = page.context.new_page()
    other.goto(server.url)
    press(other, "Continue")
    answer(other, 2)
    answer(page, 6)
    page.get_by_text("another tab").wait_for()
    answer(other, 3)
    other.get_by_text("have been sent").wait_for()
    other.close()
    assert column(server.rows(), "response") == ["1", "2", "3"]


def test_it_runs_where_the_browser_forbids_storage(page, site, server):
    site(1, post_to=f"{server.url}save/")
    before_the_study("indexedDB.open = () => { throw new Error('forbidden') }")
    play(page, server.url, [4])
    page.get_by_text("have been sent").wait_for()
    assert column(server.rows(), "response") == ["4"]


def test_responses_that_could_not_be_sent_are_kept_and_sent_again(page, site, server):
    site(1, post_to=f"{server.url}save/")
    server.failures["/save/"] = 4
    with page.expect_download() as download:
        play(page, f"{server.url}?participant=bo", [4])
    assert column(rows(download.value.path().read_text()), "response") == ["4"]
    with page.expect_response("**/save/"):
        press(page, "Send again")
    page.get_by_text("could not be sent").wait_for()
    page.reload()
    page.get_by_text("could not be sent").wait_for()
    assert server.stored == []

    page.goto(f"{server.url}?recover")
    page.get_by_text("bo: 1 of 1 answered, not sent").wait_for()
    press(page, "Send")
    page.get_by_text("the server answered 500").wait_for()
    press(page, "Send")
    page.get_by_text("bo: 1 of 1 answered, sent").wait_for()
    assert [body["filename"] for body in server.stored] == ["responses-bo.csv"]
    assert column(server.rows(), "response") == ["4"]


@pytest.mark.parametrize("fault", ["redirect", "cors"])
def test_sent_is_never_said_of_a_post_that_stored_nothing(page, site, server, fault):
    url = site(1, post_to=server.url + {"redirect": "save", "cors": "save/"}[fault])
    with page.expect_download():
        # A page opened from disk is of another origin than the server.
        play(page, {"redirect": server.url, "cors": url}[fault], [4])
    page.get_by_text("could not be sent").wait_for()
    assert server.stored == []


def test_datapipe_has_the_data_before_a_closing_trial_and_the_completion_link(page, site, server):
    places = {"post_to": f"{server.url}api/data/", "completion_url": f"{server.url}complete?cc=C1"}
    url = site(1, datapipe="Ab12", **places)
    closing_trial({"agreed": 1})
    play(page, f"{url}?PROLIFIC_PID=5f3&STUDY_ID=st9&SESSION_ID=se7", [4])
    page.get_by_role("button", name="Agree").wait_for()
    (row,) = server.rows()
    kept = [row[name] for name in ("participant", "PROLIFIC_PID", "STUDY_ID", "SESSION_ID")]
    assert (kept, row["response"]) == (["5f3", "5f3", "st9", "se7"], "4")
    assert server.stored[0]["experimentID"] == "Ab12"

    press(page, "Agree")
    page.wait_for_url(places["completion_url"])
    assert server.log[:3] == ["POST /api/data/", "POST /api/data/", "GET /complete"]
    assert '"agreed"' in server.stored[1]["data"]


def test_the_completion_link_waits_while_the_data_are_unsent(page, site, server):
    site(1, post_to=f"{server.url}save/", completion_url=f"{server.url}complete")
    server.failures["/save/"] = 1
    play(page, server.url, [4])
    page.get_by_text("could not be sent").wait_for()
    assert "GET /complete" not in server.log
    press(page, "Send again")
    page.wait_for_url(f"{server.url}complete")
    assert column(server.rows(), "response") == ["4"]


def test_an_image_is_tried_again_and_a_study_cut_short_is_marked(page, site, server):
    site(2, post_to=f"{server.url}save/")
    first, second = (f"/images/{each}.png" for each in read_scoring([SCORING]))
    server.failures[first] = 1
    play(page, f"{server.url}?participant=cy", [4])
    wait_until_kept(page, 1)

    server.failures[second] = 99
    page.reload()
    page.get_by_text("cut short").wait_for()
    assert "Thank you" not in page.inner_text("body")
    assert server.stored[0]["filename"] == "responses-cy-incomplete.csv"
    assert column(server.rows(), "status") == ["incomplete"]
    Path("cut.csv").write_text(server.stored[0]["filedata"])
    norms = score_responses("cut.csv", SCORING)
    assert (norms.responses, [each.code for each in norms.warnings]) == (1, ["incomplete-study"])

    server.failures.clear()
    press(page, "Try again")
    press(page, "Continue")
    answer(page, 2)
    page.get_by_text("have been sent").wait_for()
    assert column(server.rows(), "status") == ["complete", "complete"]


def test_a_missing_image_stops_it_before_it_starts(page, site):
    url = site()
    next(Path("study/images").iterdir()).unlink()
    page.goto(url)
    page.get_by_text("cannot start").wait_for()


def test_a_time_limit_is_shown_and_a_late_click_answers_nothing(clocked_page, site, server):
    site(2, post_to=f"{server.url}save/", time_limit=30)
    page = clocked_page

    def run_until(selector):
        for _ in range(400):
            if page.locator(selector).count():
                return
            page.clock.run_for(50)
        pytest.fail(f"{selector} never came")

    page.goto(server.url)
    page.get_by_text("You have 30 seconds for each puzzle").wait_for()
    press(page, "Start")
    run_until(".clock")
    box = button(page, "5").bounding_box()
    page.clock.fast_forward(20_000)
    assert page.get_by_role("timer").inner_text() == "10 s left"
    page.clock.fast_forward(10_000)
    run_until("[role=status]")
    page.clock.fast_forward(1400)
    page.mouse.click(box["x"] + 20, box["y"] + 20)
    page.keyboard.press("5")
    run_until(".clock")
    page.clock.fast_forward(30_000)
    run_until("[role=status]")
    page.clock.fast_forward(1500)
    page.clock.resume()
    page.get_by_text("have been sent").wait_for()
    sent = server.rows()
    assert (column(sent, "response"), column(sent, "timed_out")) == (["null"] * 2, ["true"] * 2)


def test_digits_and_letters_pick_an_option(page, site, server):
    typed = {
        (8, "z 9 b"): 2,
        (8, "1 Shift+H"): 8,
        (8, "1 2"): 2,
        (12, "1 2"): 12,
        (12, "1 0"): 10,
        (12, "1"): 1,
        (12, "1 3"): 3,
        (12, "a 2"): 2,
        (12, "Shift+Digit1 Shift+Digit1"): 11,
    }
    items = (
        {"series": texts(keys, "x", "?"), "options": texts(*"abcdefghijkl"[:count])}
        for count, keys in typed
    )
    site(written(*items), post_to=f"{server.url}save/")
    page.goto(server.url)
    page.get_by_text("You cannot go back").click()
    page.keyboard.press("Enter")
    for _, keys in typed:
        type_in(page, *keys.split())
    page.get_by_text("have been sent").wait_for()
    assert column(server.rows(), "response") == list(map(str, typed.values()))


def test_once_begun_it_needs_no_server(page, site, server):
    site(2)
    play(page, server.url, [])
    server.log.clear()
    server.lose_images()
    with page.expect_download() as download:
        for option in (1, 2):
            page.locator(".controls button:disabled").wait_for()
            assert page.evaluate("[...document.images].map(each => each.naturalWidth)") == [480] * 2
            answer(page, option)
    assert column(rows(download.value.path().read_text()), "status") == ["complete"] * 2
    assert server.log == []


def test_a_changed_study_is_a_new_study_and_the_pilot_can_still_be_had(page, site, server):
    site(1)
    play(page, server.url, [4])
    page.get_by_text("Thank you").wait_for()
    site(1, post_to=f"{server.url}save/", time_limit=30)
    play(page, server.url, [2])
    page.get_by_text("have been sent").wait_for()
    assert (len(server.stored), column(server.rows(), "response")) == (1, ["2"])

    page.goto(f"{server.url}?recover")
    pilot = page.locator(".page", has_text="earlier version")
    with page.expect_download() as download:
        press(pilot, "Download")
    assert pilot.locator("button").all_inner_texts() == ["Download", "Delete"]
    (row,) = rows(download.value.path().read_text())
    assert row["response"] == "4"
    assert row["study_version"] != server.rows()[0]["study_version"]


def test_other_identifiers_are_another_sitting_and_another_file(page, site, server):
    site(1, post_to=f"{server.url}save/")
    visits = [f"PROLIFIC_PID=a&SESSION_ID={number}" for number in (1, 2)]
    visits += [f"participant={'x' * 70}{name}" for name in ("1.2", "1%202")]
    for option, visit in enumerate(visits, 1):
        play(page, f"{server.url}?{visit}", [option])
        page.get_by_text("have been sent").wait_for()
    sent = [server.rows(index)[0] for index in range(len(visits))]
    assert column(sent, "response") == list("1234")
    assert [each.lstrip("x") for each in column(sent, "participant")] == ["a", "a", "1.2", "1 2"]
    names = column(server.stored, "filename")
    assert len(set(names)) == 4
    assert all(re.fullmatch(r"[\w-]{1,70}\.csv", name) for name in names)


def test_datapipe_gets_one_file_through_every_mishap(page, site, server):
    site(2, datapipe="Ab12", post_to=f"{server.url}api/data/")
    closing_trial({"rt": 5, "stimulus": "Thanks", "response": None})
    play(page, server.url, [4])
    wait_until_kept(page, 1)
    server.lose_images()
    page.reload()
    button(page, "Stop, and send what I answered").wait_for()

    server.failures = Counter(reply=1)
    press(page, "Try again")
    press(page, "Continue")
    answer(page, 2)
    press(page, "Send again")
    press(page, "Agree")
    page.get_by_text("have been sent").wait_for()
    assert (len(server.stored), column(server.rows(), "response")) == (1, ["4", "2"])


def test_a_free_response_is_typed(page, site, server):
    keys = {"m o p": "M O  P", "-3": "-3", "8 5 1": "1 8 5", "": "[]", "7": "<b>7"}
    items = [
        {"series": texts("a", "?", str(index)), "answer": {"text": key, "ordered": False}}
        for index, key in enumerate(keys)
    ]
    items[0]["alphabet"] = "m a o p"
    site(written(*items), post_to=f"{server.url}save/")
    assert not Path("study/images").exists()
    page.goto(server.url)
    assert "typing an option" not in page.locator(".page", has_text="type []").inner_text()
    press(page, "Start")
    assert page.locator(".alphabet").inner_text() == "The alphabet is, in order: m a o p"
    assert page.locator(".matrix > *").all_inner_texts() == ["a", "?", "0"]
    type_in(page, " ")
    for typed in keys.values():
        type_in(page, *typed)
    page.get_by_text("have been sent").wait_for()
    assert column(server.rows(), "response") == ["m o p", "'-3", "1 8 5", "[]", "<b>7"]
    Path("data.csv").write_text(server.stored[0]["filedata"])
    assert column(score_responses("data.csv", SCORING).rows, "proportion_correct") == [
        1,
        1,
        1,
        1,
        0,
    ]


STARS = [{"shape": "star", "number": count} for count in range(1, 13)]
SENTENCE = "None of these fits, because it cannot be told from what is shown here"
LETTERS = "a b c d e f g h i j k l m n o p q r"
FORMS = {
    "matrix": {"matrix": [STARS[:3], [STARS[3], "?", STARS[4]], STARS[5:8]], "options": STARS[:8]},
    "series": {
        "series": [*STARS[:10], "?"],
        "options": [*STARS[:3], *texts("<b>ни один</b>", "Unverhältnismäßig", SENTENCE)],
    },
    "analogy": {"analogy": STARS[:3], "options": STARS},
    "oddity": {"oddity": STARS[:6]},
    "concept": {
        "concept": {"examples": STARS[:6], "counterexamples": STARS[6:]},
        "options": ["heart", "kite"],
    },
    "digits": {
        "matrix": [texts("1 2 3 4 5", "2", []), texts("3", "4", "5"), texts("6", "7", "?")],
        "options": texts("1 2 3 4 5", [], *"345678"),
    },
    "letters": {
        "analogy": texts(LETTERS, "a b", "?", "c d"),
        "alphabet": f"{LETTERS} z y x w v u t s",
        "answer": {"text": "c"},
    },
}
UNREADABLE = """[...document.querySelectorAll(".trial *")].filter(each => {
    const { left, right, top, bottom, width } = each.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight
        || (each.clientWidth && each.scrollWidth > each.clientWidth + 1)
        || (each.matches(".words") && each.scrollHeight > each.clientHeight + 1)
        || (each.src && width < 48) || parseFloat(getComputedStyle(each).fontSize) < 13;
}).map(each => each.outerHTML.slice(0, 80))"""


def test_every_form_fits_a_phone_upright_and_sideways(page, site, server):
    site(written(*FORMS.values()), post_to=f"{server.url}save/")
    page.goto(server.url)
    told = page.locator(".page", has_text="Start").inner_text()
    assert all(words in told for words in ("series", "analogy", "all but one", "counterexamples"))
    press(page, "Start")
    shown = {}
    for form in FORMS:
        page.locator(".controls button:disabled").wait_for()
        for width, height in ((375, 630), (667, 330)):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("dispatchEvent(new Event('resize'))")
            assert page.evaluate(UNREADABLE) == [], (form, width)
            shown.setdefault(form, page.locator(".trial").inner_text())
        if form == "matrix":
            assert page.locator(".matrix > :nth-child(5)").inner_text() == "?"
        if form == "concept":
            assert page.locator(".group", has_text="Counter").locator("img").count() == 6
        if form == "letters":
            page.keyboard.type("c")
        else:
            page.locator(".option").last.click()
        button(page, "Next").click()
    assert "<b>ни один</b>" in shown["series"]
    assert [form for form in FORMS if "one series" in shown[form]] == ["series"]
    assert "odd one" in shown["oddity"]
    assert "belongs with the examples" in shown["concept"]
    page.get_by_text("have been sent").wait_for()
    assert column(server.rows(), "response") == ["8", "6", "12", "6", "2", "8", "c"]
    Path("data.csv").write_text(server.stored[0]["filedata"])
    norms = score_responses("data.csv", SCORING).rows
    assert [row["proportion_correct"] for row in norms] == [0] * 6 + [1]
    assert (norms[1]["chose_6"], norms[2]["chose_12"]) == (1, 1)
