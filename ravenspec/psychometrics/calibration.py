"""A calibration: items' IRT parameters, with the keys by which they were estimated."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from ravenspec.datasets.index import ItemIndex
from ravenspec.datasets.readers.keys import MOST_OPTIONS
from ravenspec.datasets.scoring import ScoredItem
from ravenspec.files.disk import write_atomically
from ravenspec.files.documents import load_document
from ravenspec.files.json_text import format_json
from ravenspec.files.models import ANY_CASE, Document, Model, problem
from ravenspec.files.yaml_text import format_yaml
from ravenspec.findings import Finding, RavenspecError, StrPath, first_of
from ravenspec.findings.codes import psychometrics as codes
from ravenspec.findings.codes.files import DUPLICATE_KEY, LIMIT_EXCEEDED
from ravenspec.psychometrics.curves import Curves
from ravenspec.psychometrics.irt import IrtModel

MAX_YAML_ITEMS = 1_000


class CalibratedItem(Model):
    name: str = Field(min_length=1)
    """The item's name."""
    item_id: str | None = None
    """The hash of the cells that people saw. Without it, the item is known by name alone."""
    options: int = Field(ge=0, le=MOST_OPTIONS)
    """How many options it has; 0 for a free response."""
    answer: int | None = Field(default=None, ge=1)
    """The option that counted as right."""
    answer_text: str = ""
    """The text that counted as right in a free response."""
    ordered: bool = True
    """Whether the tokens of that text had to come in order."""
    match_case: bool = False
    """Whether its letter case counted."""
    responses: int | None = Field(default=None, ge=1)
    """How many responses the parameters rest on."""
    a: float = Field(gt=0, le=100)
    """Discrimination, in logits for each unit of ability."""
    a_se: float | None = Field(default=None, ge=0)
    """The standard error of `a`."""
    b: float = Field(ge=-100, le=100)
    """Difficulty."""
    b_se: float | None = Field(default=None, ge=0)
    """The standard error of `b`."""
    c: float = Field(default=0, ge=0, lt=1)
    """The chance that the least able are right."""
    suspect: str | None = None
    """Why it is kept out of parallel forms: a doubtful key, a bias or a drift."""

    @model_validator(mode="after")
    def _has_one_key(self) -> Self:
        if self.options and (self.answer is None or self.answer > self.options):
            raise problem(f"`answer` must be an option from 1 to {self.options}")
        if self.answer_text if self.options else self.answer:
            raise problem("`answer` is for an item with options, and `answer_text` for one without")
        return self

    @property
    def scored(self) -> ScoredItem:
        known = (self.item_id or self.name).casefold(), self.name, "", self.options
        text = " ".join(self.answer_text.split())
        return ScoredItem(
            *known,
            self.answer or 0,
            answer_text=text,
            ordered=self.ordered,
            match_case=self.match_case,
        )


class Calibration(Document):
    """Items' IRT parameters, on a scale on which the reference population has mean 0 and SD 1."""

    examples = [
        {
            "format": "calibration/1",
            "model": "2pl",
            "participants": 300,
            "items": [
                {"name": "first", "options": 6, "answer": 3, "a": 1.2, "b": -0.5, "b_se": 0.1},
                {"name": "next", "options": 0, "answer_text": "c d", "a": 0.9, "b": 0.8},
            ],
        }
    ]

    format: Literal["calibration/1"]
    """The kind of file, and its version."""
    model: Annotated[IrtModel, ANY_CASE] | None = None
    """The model that was fitted."""
    participants: int | None = Field(default=None, ge=1)
    """The size of the sample that sets the scale, and so the percentiles."""
    items: list[CalibratedItem] = Field(min_length=1)
    """The items."""

    @model_validator(mode="after")
    def _lists_each_once(self) -> Self:
        places: dict[str, int] = {}
        for index, item in enumerate(self.items):
            if places.setdefault(item.scored.item_id, index) != index:
                raise problem(f"`{item.name}` is listed twice", "items", index, code=DUPLICATE_KEY)
        return self

    def find(
        self, items: Iterable[ScoredItem]
    ) -> tuple[list[CalibratedItem | None], list[Finding]]:
        """Each of `items` as it is here, and warnings of those that are not.

        They are known by their cells where both sides have a hash of them, and else by name.
        Raises where one has another key here.
        """
        by_id = {each.item_id.casefold(): each for each in self.items if each.item_id}
        index = ItemIndex([(each.name, None) for each in self.items])
        found: list[CalibratedItem | None] = []
        edited, unknown, errors = list[str](), list[str](), list[Finding]()
        taken: dict[str, ScoredItem] = {}
        for item in items:
            namesakes = [self.items[at] for at in index.candidates(item.name)]
            fits = [each for each in namesakes if not (each.item_id and content_id(item))]
            fits = [by_id[item.item_id]] if item.item_id in by_id else fits
            found.append(fits[0] if fits else None)
            if not fits:
                (edited if namesakes else unknown).append(item.name)
            elif fits[1:] or taken.setdefault(fits[0].scored.item_id, item) is not item:
                message = f"`{item.name}` and the calibration's items do not pair off one to one"
                fix = "name each item once, and score by the items or by their scoring table"
                errors.append(codes.UNKNOWN_ITEM.finding(message, item.path or None, fix=fix))
            elif (now := _key(item)) != (then := _key(fits[0].scored)):
                message = f"`{item.name}` has {now}, but was calibrated with {then}"
                errors.append(codes.CHANGED_KEY.finding(message, item.path or None))
        if errors:
            raise RavenspecError(*errors)
        reasons = (edited, "edited since the calibration"), (unknown, "not in the calibration")
        return found, [
            codes.UNCALIBRATED_ITEM.finding(f"left out, as {why}: {first_of(names)}")
            for names, why in reasons
            if names
        ]


def content_id(item: ScoredItem) -> str | None:
    """None for an item that is known only by name."""
    return None if item.item_id == item.name.casefold() else item.item_id


def _key(item: ScoredItem) -> str:
    if item.options:
        return f"the answer {item.answer} of {item.options}"
    how = " in any order" * (not item.ordered) + " with `match_case`" * item.match_case
    return f"the answer `{item.answer_text}`{how}" if item.answer_text else "a drawn answer"


def curves_of(items: Sequence[CalibratedItem]) -> Curves:
    return Curves(*np.array([(each.a, each.b, each.c) for each in items], float).T)


def load_calibration(path: StrPath) -> Calibration:
    return load_document(path, Calibration)


def as_calibration(given: Calibration | StrPath) -> Calibration:
    return given if isinstance(given, Calibration) else load_calibration(given)


def save_calibration(calibration: Calibration, path: StrPath, *, overwrite: bool = False) -> None:
    """As JSON if `path` ends in .json, and else as YAML."""
    is_json = Path(path).suffix.lower() == ".json"
    if not is_json and len(calibration.items) > MAX_YAML_ITEMS:
        message = f"a calibration in YAML is limited to {MAX_YAML_ITEMS:,} items"
        raise LIMIT_EXCEEDED.error(message, path, fix="name a .json file")
    data = calibration.model_dump(exclude_defaults=True)
    for item in data["items"]:
        item |= {name: float(f"{n:.6g}") for name, n in item.items() if isinstance(n, float)}
    write_atomically(path, (format_json if is_json else format_yaml)(data), overwrite=overwrite)
