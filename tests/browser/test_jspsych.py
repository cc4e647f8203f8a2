import csv
import io
import json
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


@pytest.fixture
def site(jspsych):
    def made(paths=PATHS, **settings):
        export(paths, "study", JsPsych(**{"library": jspsych, "shuffle": False} | settings))
        return Path("study/index.html").absolute().as_uri()

    return made


def answer(page, option):
    assert page.get_by_role("button", name="Next").is_disabled()
    page.get_by_role("button", name=str(option), exact=True).click()
    page.get_by_role("button", name="Next").click()


def play(page, url, options):
    page.goto(url)
    page.get_by_role("button", name="Start").click()
    for option in options:
        answer(page, option)


def rows(text):
    return [row for row in csv.DictReader(text.splitlines()) if row["item_id"]]


def test_played_through_it_comes_back_as_norms(page, site):
    url, keys = site(), [item.answer for item in read_items(PATHS)]
    wrong = [key % 6 + 1 for key in keys]
    for name, options in {"ann": keys, "bo": [keys[0], *wrong[1:]]}.items():
        with page.expect_download() as download:
            play(page, f"{url}?participant={name}", options)
        assert download.value.suggested_filename == f"responses-{name}.csv"
        download.value.save_as(f"data/{name}.csv")
        page.get_by_text("Thank you").wait_for()
    norms = score_responses("data", "study.scoring.csv")
    assert [(row["name"], row["proportion_correct"]) for row in norms.rows] == [
        ("shape-rows", 1),
        ("one-more", 0.5),
        ("logic-xor", 0.5),
    ]
    assert (norms.participants, norms.warnings) == (2, ())


def test_each_cell_is_shown_in_its_place_without_scrolling(page, site):
    play(page, site(), [])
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
    page.add_init_script("Math.random = () => 0")
    with page.expect_download() as download:
        play(page, url, [1, 2, 3])
    download.value.save_as("data.csv")
    norms = score_responses("data.csv", "study.scoring.csv")
    assert [row[f"chose_{n}"] for row, n in zip(norms.rows, (3, 1, 2), strict=True)] == [1, 1, 1]


def test_time_runs_out_and_text_stays_text(page, site):
    page.goto(site(PATHS[:1], time_limit=0.05, instructions="<b>é</b>") + "?participant==SUM(1)")
    page.get_by_text("<b>é</b>", exact=True).wait_for()
    with page.expect_download() as download:
        page.get_by_role("button", name="Start").click()
    (row,) = rows(download.value.path().read_text())
    assert (row["response"], row["participant"]) == ("null", "_SUM_1_")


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
    page.goto(site(PATHS[:1], library=None))
    page.get_by_text(shown).wait_for()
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

    def rows(self, index=-1):
        body = self.stored[index]
        return rows(body.get("filedata") or body["data"])


class Handler(SimpleHTTPRequestHandler):
    def reply(self, status, **headers):
        self.send_response(status)
        for name, value in {"Content-Length": 0, **headers}.items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()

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
        if self.fails():
            self.reply(500, **self.cors)
        elif self.path == "/save":
            self.reply(301, Location="/save/")
        elif self.path == "/api/data/" and (
            set(body) != {"experimentID", "filename", "data"}
            or body["filename"] in [each["filename"] for each in self.server.stored]
        ):
            self.reply(400, **self.cors)
        else:
            self.server.stored.append(body)
            self.reply(201, **self.cors)

    def log_message(self, *_):
        pass


def press(page, label):
    page.get_by_role("button", name=label).click()


def wait_until_kept(page, count):
    """Transactions run in order, so reading the store waits for the writes before it."""
    page.wait_for_function("n => Sitting.earlier().then(s => s.answered.size === n)", arg=count)
    assert page.evaluate("Sitting.earlier().then(s => s.answered.size)") == count


def column(rows, name):
    return [row[name] for row in rows]


def test_after_a_reload_it_goes_on_in_the_same_order_and_says_so(page, site, server):
    site(post_to=f"{server.url}save/", shuffle=True)
    page.on("dialog", lambda dialog: dialog.accept())
    play(page, server.url, [4])
    wait_until_kept(page, 1)
    order = page.evaluate("Sitting.earlier().then(s => s.order)")
    page.reload()
    page.get_by_text("You have answered 1 of 3").wait_for()
    press(page, "Continue")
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
    assert column(server.rows(), "response") == ["1", "2", "3"]


def test_it_runs_where_the_browser_forbids_storage(page, site, server):
    site(PATHS[:1], post_to=f"{server.url}save/")
    page.add_init_script("indexedDB.open = () => { throw new Error('forbidden') }")
    play(page, server.url, [4])
    page.get_by_text("have been sent").wait_for()
    assert column(server.rows(), "response") == ["4"]


def test_responses_that_could_not_be_sent_are_kept_and_sent_again(page, site, server):
    site(PATHS[:1], post_to=f"{server.url}save/")
    server.failures["/save/"] = 3
    page.on("dialog", lambda dialog: dialog.accept())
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
    page.get_by_text("bo: 1 of 1 answered, sent").wait_for()
    assert [body["filename"] for body in server.stored] == ["responses-bo.csv"]
    assert column(server.rows(), "response") == ["4"]


@pytest.mark.parametrize("fault", ["redirect", "cors"])
def test_sent_is_never_said_of_a_post_that_stored_nothing(page, site, server, fault):
    url = site(PATHS[:1], post_to=server.url + {"redirect": "save", "cors": "save/"}[fault])
    with page.expect_download():
        # A page opened from disk is of another origin than the server.
        play(page, {"redirect": server.url, "cors": url}[fault], [4])
    page.get_by_text("could not be sent").wait_for()
    assert server.stored == []


def test_datapipe_has_the_data_before_a_closing_trial_and_the_completion_link(page, site, server):
    places = {"post_to": f"{server.url}api/data/", "completion_url": f"{server.url}complete?cc=C1"}
    url = site(PATHS[:1], datapipe="Ab12", **places)
    script = Path("study/experiment.js")
    closing = """{type: class {
      static info = { name: "debrief", version: "1", parameters: {}, data: {} };
      trial = (display) => new Promise((done) =>
        display.append(page([], { Agree: () => done({ agreed: 1 }) })));
    }},"""
    script.write_text(script.read_text().replace("// Closing trials", f"{closing} //"))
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
    site(PATHS[:1], post_to=f"{server.url}save/", completion_url=f"{server.url}complete")
    server.failures["/save/"] = 1
    play(page, server.url, [4])
    page.get_by_text("could not be sent").wait_for()
    assert "GET /complete" not in server.log
    press(page, "Send again")
    page.wait_for_url(f"{server.url}complete")
    assert column(server.rows(), "response") == ["4"]


def test_an_image_is_tried_again_and_a_study_cut_short_is_marked(page, site, server):
    site(PATHS[:2], post_to=f"{server.url}save/")
    first, second = (f"/images/{each}.png" for each in read_scoring(["study.scoring.csv"]))
    server.failures[first] = 1
    page.on("dialog", lambda dialog: dialog.accept())
    play(page, f"{server.url}?participant=cy", [4])
    wait_until_kept(page, 1)

    server.failures[second] = 99
    page.reload()
    page.get_by_text("cut short").wait_for()
    assert "Thank you" not in page.inner_text("body")
    assert server.stored[0]["filename"] == "responses-cy-incomplete.csv"
    assert column(server.rows(), "status") == ["incomplete"]
    Path("cut.csv").write_text(server.stored[0]["filedata"])
    norms = score_responses("cut.csv", "study.scoring.csv")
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


def test_a_time_limit_is_shown_and_a_late_click_answers_nothing(page, site, server):
    site(PATHS[::2], post_to=f"{server.url}save/", time_limit=30)
    page.clock.install()
    page.goto(server.url)
    page.get_by_text("You have 30 seconds for each puzzle").wait_for()
    press(page, "Start")
    box = page.get_by_role("button", name="5", exact=True).bounding_box()
    page.clock.fast_forward(20_000)
    assert 0 < int(page.get_by_role("timer").inner_text().split()[0]) <= 10
    page.clock.fast_forward(10_000)
    page.get_by_text("Time is up").wait_for()
    page.wait_for_timeout(400)
    page.mouse.click(box["x"] + 20, box["y"] + 20)
    page.keyboard.press("5")
    page.get_by_role("timer").wait_for()
    page.clock.fast_forward(30_000)
    page.get_by_text("have been sent").wait_for()
    sent = server.rows()
    assert (column(sent, "response"), column(sent, "timed_out")) == (["null"] * 2, ["true"] * 2)


def test_digits_and_letters_pick_an_option(page, site, server):
    site(post_to=f"{server.url}save/")
    play(page, server.url, [])
    for keys in (["3"], ["z", "9", "b"], ["1", "Shift+H"]):
        page.locator(".option[aria-pressed]").first.wait_for(state="detached")
        page.locator(".matrix").wait_for()
        for key in (*keys, "Enter"):
            page.keyboard.press(key)
    page.get_by_text("have been sent").wait_for()
    assert column(server.rows(), "response") == ["3", "2", "8"]


FORMS = {
    "series": """
series: [{number: 1}, {number: 2}, {number: 3}, {number: 4}, {number: 5}, "?"]
options: [{number: 6}, {text: "<b>ни один</b>"}]
""",
    "analogy": """
analogy: [{colour: red}, {colour: blue}, {shape: heart, colour: red}, "?"]
options: [{shape: heart, colour: blue}, """
    + ", ".join(f'{{shape: "{letter}"}}' for letter in "ABCDEFGHJKL")
    + "]",
}


def test_rows_words_and_twelve_options_fit_a_phone(page, site, server):
    for name, cells in FORMS.items():
        head = "format: matrix-item/2\ndefaults: {shape: star}\nanswer: 1"
        Path(f"{name}.yaml").write_text(head + cells, encoding="utf-8")
    site([f"{name}.yaml" for name in FORMS], post_to=f"{server.url}save/")
    page.set_viewport_size({"width": 375, "height": 667})
    play(page, server.url, [])
    for label, cells in (("<b>ни один</b>", 6), ("12 (L)", 4)):
        option = page.get_by_role("button", name=label)
        option.click()
        boxes = [each.bounding_box() for each in page.locator(".matrix img, .gap").all()]
        assert (len(boxes), len({box["y"] for box in boxes})) == (cells, 1)
        for box in (*boxes, option.bounding_box()):
            assert 0 <= box["x"] <= 375 - box["width"]
        press(page, "Next")
    page.get_by_text("have been sent").wait_for()
    Path("data.csv").write_text(server.stored[0]["filedata"])
    series, analogy = score_responses("data.csv", "study.scoring.csv").rows
    assert (series["chose_2"], analogy["chose_12"]) == (1, 1)
