"""A jsPsych experiment: a static site that holds neither answers nor names."""

import json
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import Template
from pydantic import HttpUrl, TypeAdapter, ValidationError

from ravenspec.authoring.exporting import wording
from ravenspec.authoring.exporting.study import Platform, Shown
from ravenspec.datasets.scoring import ScoredItem
from ravenspec.files.disk import MEGABYTE, read_bytes
from ravenspec.findings import StrPath
from ravenspec.findings.codes.authoring import UNSCORABLE_ITEM
from ravenspec.findings.codes.files import INVALID_VALUE
from ravenspec.items.puzzle import Puzzle
from ravenspec.models.digests import digest
from ravenspec.pictures.cells import Cell
from ravenspec.pictures.drawing import draw_cell
from ravenspec.pictures.images import Pixels, same_mode

VERSION = "8.3.0"
CDN = f"https://unpkg.com/jspsych@{VERSION}"
DATAPIPE = "https://pipe.jspsych.org/api/data/"

_CELL_SIDE = 240
_SCRIPT, _STYLE = "dist/index.browser.min.js", "css/jspsych.css"
# A browser refuses whatever else the CDN might send.
_INTEGRITY = {
    _SCRIPT: "sha384-PPMNzYQfqrWFhrOxhpwxXmKK+LDH//fBCLsvA/JIRHOfiuOcZ2j8wJhqo87V4R4B",
    _STYLE: "sha384-+gGUkbtw2BJWSroKW2jzIEXGe7KxdycJ0Bo+CqzpIOSBHOYEHHRWETaV+v2mpdWX",
}
_LONGEST_SECONDS = 86_400
_OWN_FILES = ("layout.js", "screens.js", "sitting.js", "experiment.js", "experiment.css")
_WEB_ADDRESS = TypeAdapter(HttpUrl)


@dataclass(frozen=True)
class JsPsych(Platform):
    instructions: str | None = None
    """Plain text, with a blank line between paragraphs. By default they tell of each form used."""
    shuffle: bool = True
    """Whether each participant gets the items in an order of their own."""
    time_limit: float | None = None
    """Seconds for each item."""
    post_to: str | None = None
    """Where the responses are sent. Without it, or if that fails, they are saved as a download."""
    library: StrPath | None = None
    """The folder of the npm package `jspsych`, to copy from. Without it the page uses a CDN."""
    completion_url: str | None = None
    """Where the participant goes once the responses are saved."""
    datapipe: str | None = None
    """The ID of an experiment at DataPipe, to send the responses there, or to `post_to` as if."""

    def __post_init__(self) -> None:
        if self.time_limit is not None and not 0 < self.time_limit <= _LONGEST_SECONDS:
            raise INVALID_VALUE.error(f"a time limit is above 0 and at most {_LONGEST_SECONDS:,} s")
        for address in (self.post_to, self.completion_url):
            if address is not None:
                _require_web_address(address)
        if self.datapipe is not None and not re.fullmatch(r"[\w-]+", self.datapipe):
            fix = "copy the experiment ID from its page at DataPipe"
            raise INVALID_VALUE.error(f"`{self.datapipe[:80]}` is not an experiment ID", fix=fix)

    def trial(self, puzzle: Puzzle) -> Mapping[str, Any]:
        return {
            "form": puzzle.form,
            "question": wording.question(puzzle, is_typed=True),
            "alphabet": " ".join(puzzle.alphabet),
            "given": len(puzzle.context),
            "blank": puzzle.blank_index,
            "examples": puzzle.examples,
            "columns": puzzle.shape[1],
            "isText": puzzle.is_text,
            "cells": [_text(cell, puzzle) for cell in puzzle.cells],
        }

    def has_picture(self, trial: Mapping[str, Any]) -> bool:
        return None in trial["cells"]

    def picture(self, puzzle: Puzzle) -> Pixels:
        """The cells that are not text, side by side; the page cuts them apart."""
        cells = (cell for cell in puzzle.cells if _text(cell, puzzle) is None)
        return np.hstack(same_mode([draw_cell(cell, _CELL_SIDE) for cell in cells]))

    def files(self, items: Sequence[Shown]) -> Mapping[str, str | bytes]:
        _refuse_drawn_responses([each.scored for each in items])
        page = files(__package__) / "page"
        script, style = map(self._link, (_SCRIPT, _STYLE))
        index = Template((page / "index.html.jinja").read_text("utf-8"), autoescape=True)
        return {
            "index.html": index.render(script=script, style=style),
            "study.js": f"const study = {json.dumps(self._settings(items), indent=2)};\n",
            **{name: (page / name).read_bytes() for name in _OWN_FILES},
            **self._copies(),
        }

    def _settings(self, items: Sequence[Shown]) -> dict[str, object]:
        paragraphs = (
            wording.instructions(each.trial["form"] for each in items)
            if self.instructions is None
            else re.split(r"\n\s*\n", self.instructions.strip())
        )
        settings = {
            "format": "study/3",
            "instructions": paragraphs,
            "shuffle": self.shuffle,
            "timeLimitMs": self.time_limit and math.ceil(1000 * self.time_limit),
            "postTo": self.post_to or (self.datapipe and DATAPIPE),
            "dataPipe": self.datapipe,
            "completionUrl": self.completion_url,
        }
        trials = [self._item(each) for each in items]
        shown = [json.dumps(each) for each in trials]
        # A browser keeps its sittings under this, so that a changed study is a new study.
        version = digest(json.dumps(settings), *(sorted(shown) if self.shuffle else shown))
        return {"id": version[:12], **settings, "items": trials}

    def _item(self, item: Shown) -> dict[str, object]:
        name = item.scored.item_id
        image = self.image(name) if self.has_picture(item.trial) else None
        return {"id": name, "image": image, **item.trial}

    def _link(self, file: str) -> dict[str, str]:
        if self.library is not None:
            return {"url": f"jspsych/{file}"}
        return {"url": f"{CDN}/{file}", "integrity": _INTEGRITY[file]}

    def _copies(self) -> dict[str, bytes]:
        if self.library is None:
            return {}
        folder = Path(self.library)
        if not all((folder / file).is_file() for file in _INTEGRITY):
            fix = f"run `npm install jspsych@{VERSION}`, and name node_modules/jspsych"
            raise INVALID_VALUE.error("this is not the jsPsych package", folder, fix=fix)
        return {f"jspsych/{file}": read_bytes(folder / file, 10 * MEGABYTE) for file in _INTEGRITY}


def _text(cell: Cell, puzzle: Puzzle) -> str | None:
    """None for a picture. The browser draws text, in any script."""
    if isinstance(cell, str):
        return cell
    return "" if puzzle.is_text and isinstance(cell, tuple) and not cell else None


def _refuse_drawn_responses(items: Sequence[ScoredItem]) -> None:
    if drawn := [each for each in items if not each.options and not each.answer_text]:
        first, others = drawn[0], f", as are {len(drawn) - 1:,} more" * bool(drawn[1:])
        raise UNSCORABLE_ITEM.error(
            f"`{first.name}` is a free response of figures{others}. In the browser a participant "
            "can choose an option or type text, but cannot draw",
            first.path,
            fix="give it `options`, or use `export psychopy` and have the answer drawn on paper",
        )


def _require_web_address(address: str) -> None:
    """A browser takes an address with no scheme for a file beside the page."""
    try:
        url = _WEB_ADDRESS.validate_python(address, strict=True)
    except ValidationError:
        url = None
    if url is None or url.username or url.password:
        raise INVALID_VALUE.error(
            f"`{address[:200]}` is not a web address that a page can use",
            fix="write it whole, from https:// or http://, with no user name or password",
        )
