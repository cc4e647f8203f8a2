import os
import shutil
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

# No name resolves, so that nothing can leave the machine.
FLAGS = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-gpu"]
DESK = {"width": 1200, "height": 720}
# The pauses between trials, and before an image is tried again, take no time.
HASTE = (
    "(wait => setTimeout = (f, ms, ...rest) => wait(f, ms > 2000 ? ms : 0, ...rest))(setTimeout)"
)

running = ExitStack()


def missing(why):
    """Whoever supplies jsPsych, as CI does, means these tests to run."""
    (pytest.fail if os.environ.get("RAVENSPEC_JSPSYCH") else pytest.skip)(why)


@cache
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        missing("chromium is not on PATH")
    running.callback(chromium.cache_clear)
    program = running.enter_context(sync_playwright()).chromium
    return program, {"executable_path": path, "args": FLAGS}


@cache
def shared_tab():
    """Each test has a folder or a port of its own, and so finds no sitting of another."""
    program, options = chromium()
    running.callback(shared_tab.cache_clear)
    context = running.enter_context(program.launch(**options)).new_context()
    context.add_init_script(HASTE)
    context.on("dialog", lambda dialog: dialog.accept())
    return context.new_page()


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.hookimpl(trylast=True)
def pytest_runtest_teardown(nextitem):
    """Playwright runs an event loop, which must be gone before other tests start theirs."""
    if nextitem is None or nextitem.path.parent != Path(__file__).parent:
        running.close()


@pytest.fixture
def launch():
    """Starts a browser of its own, which keeps its profile in the folder given."""
    program, options = chromium()
    return lambda profile: program.launch_persistent_context(Path(profile).absolute(), **options)


@pytest.fixture
def page():
    tab, errors = shared_tab(), []

    def note(error):
        errors.append(error)

    tab.set_viewport_size(DESK)
    tab.on("pageerror", note)
    yield tab
    tab.remove_listener("pageerror", note)
    assert errors == []


@pytest.fixture
def clocked_page():
    """A tab in which time passes only as the test says."""
    with shared_tab().context.browser.new_context(viewport=DESK) as context:
        context.clock.install(time=0)
        context.clock.pause_at(1)
        yield context.new_page()


@pytest.fixture(scope="session")
def jspsych():
    folder = os.environ.get("RAVENSPEC_JSPSYCH")
    if not folder:
        missing("RAVENSPEC_JSPSYCH does not name a copy of the npm package jspsych")
    return Path(folder)
