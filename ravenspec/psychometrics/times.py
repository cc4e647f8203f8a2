"""Response times, in whatever unit and notation they were written."""

import re
import unicodedata
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from ravenspec.psychometrics.cells import unwrapped

# People take neither 300 ms nor 300 s over the median item.
_SECONDS_BELOW = 300
_LONGEST_WHOLE = 100
_LONGEST = 1e12
_WITH_UNIT = re.compile(r"(.*?) ?(ms|msec|s|sec|secs|seconds)?\Z", re.S)
_GROUPED = re.compile(r"([1-9]\d{0,2}([,.'’ ])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d+)?")  # noqa: RUF001
_DECIMAL = re.compile(r"\+?(\d+([.,])?\d*|([.,])\d+)(e[+-]?\d+)?")
_EITHER = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")


class Time(NamedTuple):
    value: float
    milliseconds: int | None
    """How many there are in its unit, where the file itself shows it."""


def milliseconds_in(unit: str | None) -> int | None:
    return None if not unit else 1 if unit.startswith("m") else 1000


def read_times(cells: Sequence[str], milliseconds: int | None) -> list[Time | None]:
    """A column at once, since its other cells tell whether `8,200` has a decimal comma.

    Where they do not, it is 8.2 s or 8200 ms, which is the same time.
    """
    texts = (unicodedata.normalize("NFKC", unwrapped(cell)).casefold() for cell in cells)
    parts = [_WITH_UNIT.findall(text)[0] for text in texts]
    plain = (_DECIMAL.fullmatch(text) for text, _ in parts if not _EITHER.fullmatch(text))
    decimal_marks = {found[2] or found[3] for found in plain if found}
    either = {
        text: float(text.replace(",", "."))
        for text, _ in parts
        if (found := _EITHER.fullmatch(text)) and found[1] not in decimal_marks
    }
    if either and median(either.values()) >= _SECONDS_BELOW:
        either = {}
    values = [None if text in either else _number(text) for text, _ in parts]
    if either and not milliseconds and any(values):
        # Seconds to three places are seldom whole, unless their zeros were trimmed.
        is_trimmed = not any(text.endswith("0") for text in either)
        milliseconds = 1000 if is_trimmed and max(filter(None, values)) < _LONGEST_WHOLE else 1
    times: list[Time | None] = []
    for (text, unit), value in zip(parts, values, strict=True):
        if text in either:
            times.append(Time(round(either[text] * 1000), 1))
        else:
            times.append(Time(value, milliseconds_in(unit) or milliseconds) if value else None)
    return times


def in_milliseconds(times: Sequence[Time | None]) -> list[float | None]:
    """Those of one program, which has one unit."""
    unknown = [each.value for each in times if each and not each.milliseconds]
    unit = 1000 if unknown and median(unknown) < _SECONDS_BELOW else 1
    return [each.value * (each.milliseconds or unit) if each else None for each in times]


def _number(text: str) -> float | None:
    if not _DECIMAL.fullmatch(text):
        if not (grouped := _GROUPED.fullmatch(text)):
            return None
        text = grouped[1].replace(grouped[2], "") + (grouped[3] or "")
    value = float(text.replace(",", "."))
    return value if 0 < value < _LONGEST else None
