"""Which pictures of a folder make an item, going by their names as banks give them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial

from ravenspec.datasets.readers.entries import split_name
from ravenspec.datasets.readers.keys import MOST_OPTIONS

_MATRIX = "matrix|question|problem|stem"
_SHEET = "answers|options|opts|choices|alternatives|alts|responses|candidates"
# These may also name a picture of the right option alone.
_SOLUTION = "sols?|solutions?|answer|ans|resp|response"
_OPTION = "option|opt|choice|answer|ans|alternative|alt|response"
_LETTERS = "abcdefghijkl"

_ROLES = {
    "matrix": (
        re.compile(rf"(?:(?P<item>.+?)[ _.-]+)?(?:{_MATRIX})"),
        re.compile(rf"(?:{_MATRIX})[ _.-]*(?P<item>.+)"),
    ),
    "sheet": (
        re.compile(rf"(?:(?P<item>.+?)[ _.-]+)?(?:{_SHEET})"),
        re.compile(rf"(?:{_SHEET})[ _.-]*(?P<item>.+)"),
    ),
    "solution": (re.compile(rf"(?:(?P<item>.+?)[ _.-]+)?(?:{_SOLUTION})"),),
}
_LABELLED = re.compile(
    rf"(?:(?P<item>.+?)[ _.-]+)??(?:(?:{_OPTION})[ _-]?|[oa](?=\d))?(?P<label>\d\d?|[{_LETTERS}])"
)
# MaRs-IB, as in mars_1_T1_ss1_pd beside mars_1_M_ss1.
_MARS_OPTION = re.compile(r"(?P<template>.+)_t(?P<label>\d)_(?P<shapes>ss\d+)_(?P<design>md|pd)")


@dataclass(frozen=True, slots=True)
class PictureGroup:
    """The pictures of one item, by file name."""

    name: str
    """Empty where the item has the folder to itself."""
    context: tuple[str, ...]
    """One for each cell, or one for all."""
    options: tuple[str, ...] = ()
    """One for each option, one for all, or none where the first picture is the whole puzzle."""
    missing: str | None = None
    """What is lacking, if it cannot be read."""
    answer: int | None = None
    """Where the layout itself fixes it."""
    tags: Mapping[str, str] = field(default_factory=dict)

    @property
    def files(self) -> tuple[str, ...]:
        return self.context + self.options


def groups(pictures: Mapping[str, str], is_item: Callable[[str], bool]) -> list[PictureGroup]:
    """Every picture is in one or more. `pictures` gives file names by their stems in lower case.

    A picture for which `is_item` holds, as a key has its name, is no option of another.
    """
    left = dict(pictures)
    found: list[PictureGroup] = []
    for layout in (_mars, _sheets, _labelled, partial(_sheets, role="solution")):
        more = list(layout(left, is_item))
        for file in {file for group in more for file in group.files}:
            del left[_stem(file).casefold()]
        found += more
    return found + [_alone(stem, file) for stem, file in left.items()]


def is_sheet(stem: str) -> bool:
    return any(_items(stem, "sheet"))


def is_solution(stem: str) -> bool:
    return next(_items(stem, "solution"), None) is not None


def _mars(left: Mapping[str, str], is_item: Callable[[str], bool]) -> Iterator[PictureGroup]:
    options: dict[tuple[str, ...], dict[int, str]] = defaultdict(dict)
    for stem, file in left.items():
        if found := _MARS_OPTION.fullmatch(stem):
            options[found.group("template", "shapes", "design")][int(found["label"])] = file
    for (template, shapes, design), files in options.items():
        matrix = left.get(f"{template}_m_{shapes}")
        name = f"{files[min(files)][: len(template)]}_{shapes}_{design}"
        missing = _gap(files, "option", 4) if matrix else "its matrix"
        tags = {"template": template.rpartition("_")[2], "shapes": shapes, "distractors": design}
        yield PictureGroup(name, (matrix,) if matrix else (), _in_order(files), missing, 1, tags)


def _sheets(
    left: Mapping[str, str], is_item: Callable[[str], bool], role: str = "sheet"
) -> Iterator[PictureGroup]:
    """A picture of the matrix, and one of all the options."""
    matrices = _matrices(left)
    for stem, file in left.items():
        for item in _items(stem, role):
            if (matrix := matrices.get(item)) and (role == "sheet" or not is_item(stem)):
                yield PictureGroup(_name(item, matrix), (matrix,), (file,))
                break


def _labelled(left: Mapping[str, str], is_item: Callable[[str], bool]) -> Iterator[PictureGroup]:
    """A picture for each option, with one of the matrix or with one for each cell, from A."""
    matrices = _matrices(left)
    numbered: dict[str, dict[int, str]] = defaultdict(dict)
    lettered: dict[str, dict[int, str]] = defaultdict(dict)
    for stem, file in left.items():
        if (found := _LABELLED.fullmatch(stem)) and not (found["item"] and is_item(stem)):
            item, label = found["item"] or "", found["label"]
            if label.isdigit():
                numbered[item].setdefault(int(label), file)
            else:
                lettered[item].setdefault(_LETTERS.index(label) + 1, file)
    for item in sorted({*numbered, *lettered}):
        numbers, letters = numbered[item], lettered[item]
        options = numbers or letters
        if not 2 <= len(options) <= MOST_OPTIONS:
            continue
        if numbers and len(letters) > 1:
            context, missing = (
                _in_order(letters),
                _gap(letters, "cell", 3 if len(letters) < 4 else 8),
            )
        elif item in matrices:
            context, missing = (matrices[item],), None
        else:
            continue
        missing = missing or _gap(options, "option", 2)
        yield PictureGroup(_name(item, context[0]), context, _in_order(options), missing)


def _alone(stem: str, file: str) -> PictureGroup:
    if is_sheet(stem) and (item := next(_items(stem, "sheet"))):
        return PictureGroup(_name(item, file), (), (file,), "its matrix")
    return PictureGroup(_stem(file), (file,))


def _matrices(left: Mapping[str, str]) -> dict[str, str]:
    """By the name of the item that each would be the matrix of."""
    said = {item or "": file for stem, file in left.items() for item in _items(stem, "matrix")}
    return {**left, **said}


def _items(stem: str, role: str) -> Iterator[str]:
    return (found["item"] or "" for form in _ROLES[role] if (found := form.fullmatch(stem)))


def _gap(files: Mapping[int, str], kind: str, least: int) -> str | None:
    """Pictures may be numbered from 0, which leaves the first of them the first option."""
    first = min(1, *files)
    wanted = range(first, max(first + least - 1, *files) + 1)
    absent = next((number for number in wanted if number not in files), None)
    if absent is None:
        return None
    return f"{kind} {_LETTERS[absent - 1].upper() if kind == 'cell' else absent}"


def _in_order(files: Mapping[int, str]) -> tuple[str, ...]:
    return tuple(files[number] for number in sorted(files))


def _name(item: str, file: str) -> str:
    """An item's name in the letter case of its file."""
    stem = _stem(file)
    if stem.casefold() == item:
        return stem
    found = re.search(re.escape(item), stem, re.I)
    return found[0] if found else item


def _stem(file: str) -> str:
    return split_name(file)[0]
