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

from ravenspec.authoring.exporting.study import Platform, Shown
from ravenspec.files.disk import MEGABYTE, read_bytes
from ravenspec.findings import StrPath
from ravenspec.findings.codes.files import INVALID_VALUE
from ravenspec.items.puzzle import Puzzle
from ravenspec.models.digests import digest
from ravenspec.pictures.drawing import draw_cell
from ravenspec.pictures.images import Pixels, same_mode

VERSION = "8.3.0"
CDN = f"https://unpkg.com/jspsych@{VERSION}"
DATAPIPE = "https://pipe.jspsych.org/api/data/"
INSTRUCTIONS = """\
Each puzzle is a pattern with one piece missing.

Choose the option that completes the pattern, and then press Next. You cannot go back."""

_CELL_SIDE = 240
_SCRIPT, _STYLE = "dist/index.browser.min.js", "css/jspsych.css"
# A browser refuses whatever else the CDN might send.
_INTEGRITY = {
    _SCRIPT: "sha384-PPMNzYQfqrWFhrOxhpwxXmKK+LDH//fBCLsvA/JIRHOfiuOcZ2j8wJhqo87V4R4B",
    _STYLE: "sha384-+gGUkbtw2BJWSroKW2jzIEXGe7KxdycJ0Bo+CqzpIOSBHOYEHHRWETaV+v2mpdWX",
}
_LONGEST_SECONDS = 86_400
_OWN_FILES = ("screens.js", "sitting.js", "experiment.js", "experiment.css")
_WEB_ADDRESS = TypeAdapter(HttpUrl)


@dataclass(frozen=True)
class JsPsych(Platform):
    instructions: str = INSTRUCTIONS
    """Plain text, with a blank line between paragraphs."""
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
            "given": len(puzzle.context),
            "columns": puzzle.shape[1],
            # The browser draws words, in any script.
            "options": [each if isinstance(each, str) else None for each in puzzle.options],
        }

    def picture(self, puzzle: Puzzle) -> Pixels:
        """The cells side by side; the page cuts them apart."""
        cells = (() if isinstance(cell, str) else cell for cell in puzzle.cells)
        return np.hstack(same_mode([draw_cell(cell, _CELL_SIDE) for cell in cells]))

    def files(self, items: Sequence[Shown]) -> Mapping[str, str | bytes]:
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
        ids = [each.scored.item_id for each in items]
        return {
            "format": "study/2",
            "id": digest(*sorted(ids))[:12],
            "instructions": re.split(r"\n\s*\n", self.instructions.strip()),
            "shuffle": self.shuffle,
            "timeLimitMs": self.time_limit and math.ceil(1000 * self.time_limit),
            "postTo": self.post_to or (self.datapipe and DATAPIPE),
            "dataPipe": self.datapipe,
            "completionUrl": self.completion_url,
            "items": [
                {"id": name, "image": self.image(name), **each.trial}
                for name, each in zip(ids, items, strict=True)
            ],
        }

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
