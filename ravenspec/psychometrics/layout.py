"""Which column of a data file holds what: as the user says, or by the usual headings."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, get_args

from ravenspec.files.tables import REPEAT, Row, plain_heading
from ravenspec.findings import did_you_mean
from ravenspec.findings.codes.files import DUPLICATE_KEY, INVALID_VALUE
from ravenspec.findings.codes.psychometrics import NO_COLUMN

Trust = Literal["key", "marks"]

# The surest come first.
ITEM = (
    *("item_id", "item_name", "item", "stimulus_name", "problem", "name", "stimulus"),
    *("item_image", "image", "file_name", "filename", "file", "question", "puzzle"),
)
PARTICIPANT = (
    *("participant", "participant_id", "subject", "subject_id", "prolific_pid", "worker_id"),
    *("participant_private_id", "subj", "pid", "run_id", "participant_code", "response_id"),
    *("participant_public_id", "subject_nr", "subj_id", "sub_id", "sub", "sid", "respondent"),
    *("respondent_id", "person", "person_id", "user_id", "id"),
)
RESPONSE = (
    *("response", "button_pressed", "choice", "chosen", "resp", "selected", "key_press"),
    *("response_q_0", "response_1"),
)
MARK = ("correct", "is_correct", "corr", "accuracy", "acc", "was_correct", "response_correct")
KEY = (
    "corr_ans",
    *(f"correct_{what}" for what in ("answer", "ans", "response", "resp", "option", "choice")),
    *(f"correct_{what}" for what in ("key", "button", "index", "position")),
)
TIME = re.compile(r"(?:rt|responsetime|reactiontime|latency)(ms|msec|s|sec|secs|seconds)?")
SCREEN = ("trial_type", "zone_type", "zone_name", "response_type", "screen_name", "screen")


@dataclass(frozen=True)
class DataLayout:
    """What the user says of the data files. `read_responses` describes each field."""

    column: str | None = None
    item_column: str | None = None
    participant_column: str | None = None
    rt_column: str | None = None
    correct_column: str | None = None
    order_column: str | None = None
    group: str | None = None
    only: Collection[str] = ()
    where: Collection[str] = ()
    first_option: int | None = None
    skipped: Collection[str] = ()
    missing: Collection[str] = ()
    trust: Trust | None = None

    def __post_init__(self) -> None:
        for name in ("only", "where", "skipped", "missing"):
            given = getattr(self, name)
            listed = [given] if isinstance(given, str | int) else given
            object.__setattr__(self, name, tuple(map(str, listed)))
        if self.first_option not in (None, 0, 1):
            message = f"the first option is numbered 0 or 1, not {self.first_option}"
            raise INVALID_VALUE.error(message)
        if self.trust not in (None, *get_args(Trust)):
            raise INVALID_VALUE.error(f"trust the `key` or the `marks`, not `{self.trust}`")
        for condition in self.where:
            if "=" not in condition:
                fix = "write it as COLUMN=VALUE"
                raise INVALID_VALUE.error(f"`{condition}` is no condition on rows", fix=fix)

    @cached_property
    def named(self) -> set[str]:
        """The bare headings that the user gave for what differs from trial to trial."""
        columns = (self.column, self.rt_column, self.correct_column, self.order_column)
        return {bare(each) for each in columns if each}

    def is_of_trial(self, heading: str) -> bool:
        """Whether it heads a response, or that response's time or mark."""
        name = bare(heading)
        return name in self.named or name in _OF_TRIAL or bool(TIME.fullmatch(name))


@lru_cache(maxsize=4096)
def unprefixed(heading: str) -> str:
    """Without what oTree and Gorilla put before the experimenter's own names."""
    return re.sub(r"^(.*_)?player_|^spreadsheet_", "", plain_heading(heading))


@lru_cache(maxsize=4096)
def bare(heading: str) -> str:
    """The same for `ResponseId`, `response id` and `player.response_id`."""
    return unprefixed(heading).replace("_", "")


_OF_TRIAL = frozenset(map(bare, (*RESPONSE, *MARK, *KEY)))


class Headings:
    """The columns of some rows of one file."""

    def __init__(self, rows: Sequence[Row], path: str) -> None:
        self.rows, self.path = rows, path
        self.all = list(dict.fromkeys(heading for row in rows for heading in row.cells))
        self._bare: dict[str, str] = {}
        for heading in self.all:
            self._bare.setdefault(bare(heading), heading)

    def among(self, names: Iterable[str]) -> list[str]:
        return [self._bare[name] for name in map(bare, names) if name in self._bare]

    def named(self, wanted: str) -> str:
        if not (
            found := [h for h in self.all if h == plain_heading(wanted)] or self.among([wanted])
        ):
            fix = did_you_mean(plain_heading(wanted), self.all) or f"the columns are {self}"
            raise NO_COLUMN.error(f"there is no column `{wanted}`", self.path, fix=fix)
        return self.sole(found[0])

    def sole(self, heading: str) -> str:
        """Refuses a heading that stands over two columns which differ."""
        twin = heading + REPEAT
        if heading and any(row[twin] not in ("", row[heading]) for row in self.rows):
            message = f"two columns are headed `{heading}`"
            raise DUPLICATE_KEY.error(message, self.path, fix="rename or delete one")
        return heading

    def __str__(self) -> str:
        return ", ".join(filter(None, self.all[:20])) + ", ..." * bool(self.all[20:])
