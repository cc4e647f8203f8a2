"""Sandia structure codes (Matzen et al., 2010), such as A1B2C4."""

import itertools
import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from ravenspec.findings.codes.items import BAD_STRUCTURE

Operator = Literal["or", "and", "xor"]
Ruled = Literal["shape", "shading", "orientation", "size", "number"]

LETTERS: dict[str, Ruled] = {
    "A": "shape",
    "B": "shading",
    "C": "orientation",
    "D": "size",
    "E": "number",
}
LOGIC_LETTERS: dict[str, Operator] = {"X": "or", "Y": "and", "Z": "xor"}
OPERATORS: dict[Operator, Callable[[Any, Any], Any]] = {
    "or": operator.or_,
    "and": operator.and_,
    "xor": operator.xor,
}

CONSTANT = 0
OUTWARD = 5

# For each digit, which of the attribute's values stands in each cell, by rows.
VALUE_INDICES: dict[int, tuple[int, ...]] = {
    CONSTANT: (0, 0, 0, 0, 0, 0, 0, 0, 0),
    1: (0, 0, 0, 1, 1, 1, 2, 2, 2),
    2: (0, 1, 2, 0, 1, 2, 0, 1, 2),
    3: (0, 1, 2, 1, 2, 0, 2, 0, 1),
    4: (0, 1, 2, 2, 0, 1, 1, 2, 0),
    OUTWARD: (0, 1, 2, 1, 2, 3, 2, 3, 4),
}

_PATTERN = "^([XYZ]|(?=.)(A[1-4])?(B[1-5])?(C[1-5])?(D[1-5])?(E[1-5])?)$"
_MOST_RELATIONS = 3
_KINDS = ("logic", "one relation", "two relations", "three relations")


@dataclass(frozen=True, slots=True)
class Structure:
    code: str
    digits: dict[Ruled, int]
    operator: Operator | None = None

    @property
    def kind(self) -> str:
        """The norming study's classes of item."""
        return _KINDS[len(self.digits)]


def parse_structure(text: str) -> Structure:
    code = text.strip().upper()
    if not re.match(_PATTERN, code) or len(code) > 2 * _MOST_RELATIONS:
        raise BAD_STRUCTURE.error(f"`{text}` is not a structure code", fix=BAD_STRUCTURE.remedy)
    digits = {LETTERS[letter]: int(digit) for letter, digit in re.findall(r"(.)(\d)", code)}
    return Structure(code, digits, LOGIC_LETTERS.get(code))


# Every code whose relations run in different directions. The norming study used 553 of them.
STRUCTURE_CODES: tuple[str, ...] = (
    *(
        code
        for count in range(1, _MOST_RELATIONS + 1)
        for letters in itertools.combinations(LETTERS, count)
        for digits in itertools.permutations("12345", count)
        if "A5" not in (code := "".join(map(operator.add, letters, digits)))
    ),
    *LOGIC_LETTERS,
)


@cache
def structures_named(text: str) -> tuple[Structure, ...]:
    """The structure of one code, or all those of a kind, such as `two-relations`."""
    kind = text.strip().casefold().replace("-", " ")
    if kind not in _KINDS:
        return (parse_structure(text),)
    return tuple(each for each in map(parse_structure, STRUCTURE_CODES) if each.kind == kind)
