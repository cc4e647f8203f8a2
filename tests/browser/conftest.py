import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

# No name resolves, so that nothing can leave the machine.
FLAGS = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-gpu"]


def missing(why):
    """Whoever supplies jsPsych, as CI does, means these tests to run."""
    (pytest.fail if os.environ.get("RAVENSPEC_JSPSYCH") else pytest.skip)(why)


# Playwright keeps an event loop running, which must be gone before other tests start theirs.
@pytest.fixture(scope="module")
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        missing("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium, {"executable_path": path, "args": FLAGS}


@pytest.fixture(scope="module")
def browser(chromium):
    program, options = chromium
    return program.launch(**options)


@pytest.fixture
def launch(chromium):
    """Starts a browser of its own, which keeps its profile in the folder given."""
    program, options = chromium
    return lambda profile: program.launch_persistent_context(Path(profile).absolute(), **options)


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1200, "height": 720}) as context:
        tab, errors = context.new_page(), []
        tab.on("pageerror", lambda error: errors.append(error))
        yield tab
        assert errors == []


@pytest.fixture(scope="session")
def jspsych():
    folder = os.environ.get("RAVENSPEC_JSPSYCH")
    if not folder:
        missing("RAVENSPEC_JSPSYCH does not name a copy of the npm package jspsych")
    return Path(folder)


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
