import csv
import io
import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from ravenspec.authoring.exporting import JsPsych, export, score_responses
from ravenspec.authoring.exporting.jspsych import CDN
from ravenspec.datasets import read_items
from ravenspec.pictures.drawing import draw_cell
from ravenspec.specs.naming import bundled_suite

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
    assert page.locator(".page p").inner_text() == "<b>é</b>"
    with page.expect_download() as download:
        page.get_by_role("button", name="Start").click()
    (row,) = rows(download.value.path().read_text())
    assert (row["response"], row["participant"]) == ("null", "_SUM_1_")


@pytest.fixture
def server():
    """Serves study/ on loopback, and keeps what is posted to /save."""
    posted = []

    class Handler(SimpleHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            posted.extend([body] if self.path == "/save" else [])
            self.send_response(200 if self.path == "/save" else 500)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory="study")) as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{running.server_port}/", posted
        running.shutdown()


def test_responses_are_posted(page, site, server):
    site(PATHS[:1], post_to="save")
    url, posted = server
    play(page, f"{url}?PROLIFIC_PID=5f3", [4])
    page.get_by_text("have been sent").wait_for()
    assert [body["filename"] for body in posted] == ["responses-5f3.csv"]
    assert rows(posted[0]["filedata"])[0]["response"] == "4"


def test_responses_that_cannot_be_posted_are_downloaded(page, site, server):
    site(PATHS[:1], post_to="broken")
    with page.expect_download() as download:
        play(page, server[0], [4])
    page.get_by_text("could not be sent").wait_for()
    assert rows(download.value.path().read_text())[0]["response"] == "4"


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
    assert shown in page.locator(".page").inner_text()
    has_style = page.evaluate("getComputedStyle(document.body).fontFamily").startswith(
        '"Open Sans"'
    )
    assert has_style == (not added)


def test_a_missing_image_stops_it_before_it_starts(page, site):
    url = site()
    next(Path("study/images").iterdir()).unlink()
    page.goto(url)
    assert "cannot start" in page.locator(".page").inner_text()
