"""What one cell of a data file says: an option, a mark, an order of options, or nothing."""

import re
import unicodedata
from functools import lru_cache
from html import unescape
from string import ascii_lowercase
from typing import Literal, NamedTuple
from urllib.parse import unquote

from ravenspec.datasets.index import plain_name
from ravenspec.datasets.scoring import ScoredItem

# R writes NA in its empty cells, and pandas may write nan.
BLANK = ("", "na", "nan", "n/a", "#n/a", "<na>")
NO_KEY = ("none", "null", "[]")

# PsychoPy gives a key in a list, and a survey of jsPsych gives its answer under a name.
_WRAPPED = re.compile(r"""(?:\[|\{"[^"]*": ?)['"]?([^,'"]+)['"]?[\]}]""")
_LABEL = re.compile(
    r"(?:num_|(?:option|choice|answer)[ _]?)?\(?(?:(\d\d?)(?:[.,]0+)?|([a-z]))[).]?"
)
_SOURCE = re.compile(r"""\bsrc\s*=\s*(?:"([^"]+)"|'([^']+)'|([^\s>]+))""", re.I)
_MARKS = {
    **dict.fromkeys(("1", "true", "t", "yes", "y", "correct", "right", "wahr", "vrai"), True),
    **dict.fromkeys(("0", "false", "f", "no", "n", "incorrect", "wrong", "falsch", "faux"), False),
}


class ChosenOption(NamedTuple):
    number: int
    written: Literal["number", "letter", "name"]
    """A number may count from 0. A name, of a file or in words, goes with its option."""


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """The same in any letter case or Unicode form, and for 3 and 3.0."""
    return re.sub(r"^(-?\d+)[.,]0+$", r"\1", unicodedata.normalize("NFKC", text).casefold())


def is_empty(text: str) -> bool:
    return text.casefold() in BLANK or text.casefold() in NO_KEY


def quoted(argument: str) -> str:
    """As advice can give it, for any shell."""
    return argument if re.fullmatch(r"[\w.=-]+", argument) else f'"{argument}"'


def unwrapped(text: str) -> str:
    return found[1] if (found := _WRAPPED.fullmatch(text)) else text


def picture_paths(text: str) -> list[str]:
    """The paths in a piece of HTML or, where it has none, the text itself."""
    paths = ["".join(found) for found in _SOURCE.findall(text)] or [text]
    return [unquote(re.sub(r"(\.\w{3,4})\?.*", r"\1", path)) for path in paths]


def words_in(text: str) -> str:
    """Without markup, or a full stop."""
    return unescape(re.sub(r"<[^<>]*>", "", text)).strip().removesuffix(".")


@lru_cache(maxsize=4096)
def label_in(text: str) -> ChosenOption | None:
    if not (label := _LABEL.fullmatch(folded(unwrapped(text)))):
        return None
    if label[1]:
        return ChosenOption(int(label[1]), "number")
    return ChosenOption(ascii_lowercase.index(label[2]) + 1, "letter")


def choice_in(text: str, item: ScoredItem) -> ChosenOption | None:
    if (label := label_in(text)) or not item.option_names:
        return label
    name, *others = map(plain_name, picture_paths(unwrapped(text)))
    names = list(map(plain_name, item.option_names))
    return (
        ChosenOption(names.index(name) + 1, "name")
        if name and names.count(name) == 1 and not others
        else None
    )


def mark_in(text: str) -> bool | None:
    return _MARKS.get(folded(text))


def order_in(text: str, item: ScoredItem) -> tuple[int, ...] | None:
    """The option at each place, from `[2, 0, 1]`, `3|1|2`, `CAB` or a list of their files."""
    parts = re.findall(r"""[^\s,;|\[\]()'"]+""", text)
    if len(parts) == 1:
        parts = parts[0].split("-") if "-" in text else list(parts[0][: item.options + 1])
    if len(parts) != item.options:
        return None
    numbers = [choice.number for part in parts if (choice := choice_in(part, item))]
    order = tuple(number + (0 in numbers) for number in numbers)
    return order if order and sorted(order) == list(range(1, item.options + 1)) else None
