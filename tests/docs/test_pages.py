"""Runs each page of the manual from top to bottom, in an empty folder.

A fence with `title="NAME"` is written to that file. In a `console` fence each `$` line is run, and
the lines below it must appear in its output, in order. `python` fences are run as one program.
"""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FENCE = re.compile(r'^```(\w*)(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
ENVIRONMENT = {
    **os.environ,
    "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
    "COLUMNS": "200",
}


def steps(page):
    return [
        (language, title, body)
        for language, title, body in FENCE.findall(page.read_text(encoding="utf-8"))
        if title or language in ("console", "python")
    ]


def page_name(page):
    return page.relative_to(ROOT).as_posix()


def run_console(body):
    for step in re.split(r"^\$ ", body.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
        command, *shown = step.splitlines()
        done = subprocess.run(
            ["bash", "-c", command],
            env=ENVIRONMENT,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        status = re.search(r"# exits (\d)$", command)
        assert done.returncode == (int(status[1]) if status else 0), f"{command}\n{done.stdout}"
        rest = " ".join(done.stdout.split())
        for piece in (part for line in shown for part in line.split("...") if part.strip()):
            _, found, rest = rest.partition(" ".join(piece.split()))
            assert found, f"`{command}` does not print `{piece}`:\n{done.stdout}"


@pytest.mark.parametrize("page", [page for page in PAGES if steps(page)], ids=page_name)
def test_the_page_works_as_written(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    namespace = {"__name__": "page"}
    for language, title, body in steps(page):
        if title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(body, encoding="utf-8")
        elif language == "console":
            run_console(body)
        else:
            exec(compile(body, str(page), "exec"), namespace)


def anchors(page):
    prose = FENCE.sub("", page.read_text(encoding="utf-8"))
    headings = re.findall(r"^#+ (.+)$", prose, re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=page_name)
def test_links_lead_somewhere(page):
    prose = FENCE.sub("", page.read_text(encoding="utf-8"))
    broken = []
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [name for name in map(page_name, PAGES[1:]) if f"({name})" not in readme] == []


def test_the_architecture_has_every_layer_in_order_and_names_only_what_exists():
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    _, *layers = settings["tool"]["importlinter"]["contracts"][0]["layers"]
    rows = re.findall(r"^\| (`\w+(?:/|\.py)`[^|]*) \|", page, re.MULTILINE)
    assert [" | ".join(re.findall(r"`(\w+)", row)) for row in rows] == layers
    paths = re.findall(r"`((?:ravenspec|stimuli|tests)/[\w./]*)`", page)
    assert [path for path in paths if not (ROOT / path).exists()] == []
