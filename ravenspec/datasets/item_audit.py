"""The faults of one item, and the few facts about it that the audit of its set needs."""

import hashlib
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ravenspec.datasets import guessing
from ravenspec.datasets.arrays import PANEL_SIDE
from ravenspec.datasets.raven_rules import check_rules
from ravenspec.datasets.raven_xml import Component, read_components
from ravenspec.datasets.reading import Reading
from ravenspec.findings import Code, Finding, RavenspecError
from ravenspec.findings.codes import datasets as codes
from ravenspec.items.drawing import draw_cell
from ravenspec.items.figures import as_seen
from ravenspec.items.likeness import is_blank, is_rough_copy, look_alike
from ravenspec.items.matrix import Cell, Pixels
from ravenspec.items.rules import fitting_options

# Images cropped by hand differ by a few pixels.
_SIZE_TOLERANCE = 1.05
_DRAWN_SIDE = 100


@dataclass(frozen=True, slots=True)
class ItemFacts:
    name: str
    path: str
    line: int | None
    split: str | None
    context: str
    """A hash of the context; `content` adds the options, in any order."""
    content: str
    options: int
    answer: int | None
    keyed: str | None
    """A hash of the keyed option."""
    by_pixels: int
    """The option that one would guess without the matrix."""
    by_attributes: int | None
    has_xml: bool | None
    """None outside RAVEN."""
    unkeyed: bool
    """Whether it lacks an answer and no finding says so yet."""
    topics: tuple[tuple[str, str], ...]


def audit_item(reading: Reading) -> tuple[list[Finding], ItemFacts]:
    audit = _ItemAudit(reading)
    return audit.findings(), audit.facts()


def listed(numbers: Sequence[object]) -> str:
    """As in "1, 2 and 5"."""
    *others, last = map(str, numbers)
    return f"{', '.join(others)} and {last}" if others else last


class _ItemAudit:
    def __init__(self, reading: Reading) -> None:
        self.reading, self.item, self.puzzle = reading, reading.item, reading.item.puzzle
        self.digests = [_digest(option) for option in self.puzzle.options]
        self.pictures = _pictures(self.puzzle.options)
        self.distances = _distances(self.pictures)
        self.components: tuple[Component, ...] = ()
        self.xml_faults: tuple[Finding, ...] = ()
        try:
            self.components = read_components(reading.xml) if reading.xml else ()
        except RavenspecError as error:
            self.xml_faults = error.findings

    def findings(self) -> list[Finding]:
        rules = self._raven_rules() if self.components else self._figure_rules()
        return [*self._key(), *self.xml_faults, *self._sizes(), *self._options(), *rules]

    def facts(self) -> ItemFacts:
        item, reading = self.item, self.reading
        context = _hash(*map(_digest, self.puzzle.context))
        by_attributes = None
        if attributes := self._attributes():
            distances = guessing.attribute_distances(attributes)
            by_attributes = guessing.most_typical(distances, self.digests, context)
        return ItemFacts(
            name=item.name,
            path=str(item.path),
            line=reading.line,
            split=reading.split,
            context=context.hex(),
            content=_hash(context, *sorted(self.digests)).hex(),
            options=len(self.digests),
            answer=item.answer,
            keyed=self.digests[item.answer - 1].hex() if item.answer else None,
            by_pixels=guessing.most_typical(list(map(sum, self.distances)), self.digests, context),
            by_attributes=by_attributes,
            has_xml=reading.xml is not None if item.family == "raven" else None,
            unkeyed=not (item.answer or reading.findings or reading.needs_answer),
            topics=(*self._topics(), *reading.topics),
        )

    def _finding(self, code: Code, message: str, fix: str | None = None) -> Finding:
        return code.finding(message, self.item.path, self.reading.line, fix=fix)

    def _key(self) -> Iterator[Finding]:
        yield from self.reading.findings
        if self.reading.needs_answer and not (self.item.answer or self.reading.findings):
            yield self._finding(codes.MISSING_ANSWER, f"`{self.item.name}` has no answer")

    def _sizes(self) -> Iterator[Finding]:
        shapes = sorted({cell.shape for cell in self.puzzle.cells if not isinstance(cell, tuple)})
        sizes = [f"{width} x {height}" for height, width in shapes]
        if self.item.family in ("raven", "pgm") and shapes != [(PANEL_SIDE, PANEL_SIDE)]:
            message = f"the panels are {sizes[0]}, not {PANEL_SIDE} x {PANEL_SIDE}"
            yield self._finding(codes.WRONG_SIZE, message)
        elif any(max(sides) > _SIZE_TOLERANCE * min(sides) for sides in zip(*shapes, strict=True)):
            yield self._finding(codes.WRONG_SIZE, f"its images differ in size: {listed(sizes)}")

    def _options(self) -> Iterator[Finding]:
        for number, picture in enumerate(self.pictures, 1):
            if is_blank(picture):
                yield self._finding(codes.BLANK_OPTION, f"option {number} is blank")
        for group in self._identical:
            if len(group) > 1:
                message = f"options {listed(group)} are identical{self._including_answer(group)}"
                yield self._finding(codes.DUPLICATE_OPTION, message)
        for pair in itertools.combinations((group[0] for group in self._identical), 2):
            if self._look_alike(pair[0] - 1, pair[1] - 1):
                message = f"options {listed(pair)} look alike{self._including_answer(pair)}"
                yield self._finding(codes.SIMILAR_OPTION, message)

    def _look_alike(self, first: int, second: int) -> bool:
        pair = self.pictures[first], self.pictures[second]
        # Declared figures are drawn without noise.
        is_image = not isinstance(self.puzzle.options[first], tuple)
        return look_alike(*pair) or (is_image and is_rough_copy(*pair))

    def _including_answer(self, options: Sequence[int]) -> str:
        return f", and {self.item.answer} is the answer" if self.item.answer in options else ""

    @cached_property
    def _identical(self) -> list[list[int]]:
        """The options, from 1, in groups that are declared the same or drawn the same."""
        groups: dict[int, list[int]] = {}
        for index, digest in enumerate(self.digests):
            first = self.digests.index(digest)
            if isinstance(self.puzzle.options[index], tuple):
                first = self.distances[first].index(0)
            groups.setdefault(first, []).append(index + 1)
        return list(groups.values())

    @cached_property
    def _fitting(self) -> tuple[int, ...] | None:
        return fitting_options(self.puzzle, self.item.structure) if self.puzzle.figures else None

    def _figure_rules(self) -> Iterator[Finding]:
        if self._fitting is not None:
            code = self.item.structure
            rules = f"the rules of {code}" if code else "the rules that the matrix shows"
            broken = None if self.item.answer in self._fitting else rules
            yield from self._verdict(broken, self._fitting)

    def _raven_rules(self) -> Iterator[Finding]:
        check = check_rules(self.components)
        if check.broken_by_context:
            message = f"the context breaks {listed(check.broken_by_context)}"
            yield self._finding(codes.CONTEXT_BREAKS_RULES, message)
        broken = check.broken_by.get(self.item.answer or 0)
        yield from self._verdict(listed(broken) if broken else None, check.rivals)

    def _verdict(self, broken: str | None, fitting: Sequence[int]) -> Iterator[Finding]:
        """`broken` names the rules that the keyed option breaks."""
        answer = self.item.answer
        if answer and broken:
            fix = f"is the answer option {fitting[0]}?" if len(fitting) == 1 else None
            message = f"the keyed option, {answer}, breaks {broken}"
            yield self._finding(codes.ANSWER_BREAKS_RULES, message, fix)
            return
        # Identical options have their own finding.
        distinct = [group[0] for group in self._identical if {answer, *fitting} & set(group)]
        if len(distinct) > 1:
            message = f"options {listed(distinct)} fit the rules equally"
            yield self._finding(codes.AMBIGUOUS_ANSWER, message + self._including_answer(distinct))

    def _attributes(self) -> list[guessing.Attributes]:
        if self.components:
            return guessing.raven_attributes(self.components)
        declared = self.puzzle.figures or ()
        return [guessing.figure_attributes(cell) for cell in declared[len(self.puzzle.context) :]]

    def _topics(self) -> Iterator[tuple[str, str]]:
        side = self.puzzle.side
        yield "family", self.item.family
        yield "layout", f"{side} x {side} with {len(self.digests)} options"
        if self.item.structure:
            yield "structure", self.item.structure
        checked = self.components or self._fitting is not None
        yield "rule check", "made" if checked else "not possible"


def _hash(*parts: bytes) -> bytes:
    return hashlib.sha256(b"".join(parts)).digest()[:16]


def _digest(cell: Cell) -> bytes:
    if not isinstance(cell, tuple):
        return _hash(repr(cell.shape).encode(), cell.tobytes())
    figures = (
        (f.shape, f.grid, f.slots, *map(float, (f.size, f.shading, f.orientation, f.aspect)))
        for f in as_seen(cell)
    )
    return _hash(repr(sorted(figures)).encode())


def _pictures(options: Sequence[Cell]) -> list[Pixels]:
    """The options at one size: their own, unless that is larger than comparing them needs."""
    sides = (_DRAWN_SIDE if isinstance(cell, tuple) else max(cell.shape) for cell in options)
    side = min(max(sides), PANEL_SIDE)
    return [draw_cell(cell, side) for cell in options]


def _distances(pictures: Sequence[Pixels]) -> list[list[int]]:
    """The summed difference in grey between each two."""
    distances = [[0] * len(pictures) for _ in pictures]
    for (i, first), (j, second) in itertools.combinations(enumerate(pictures), 2):
        difference = np.maximum(first, second) - np.minimum(first, second)
        distances[i][j] = distances[j][i] = int(difference.sum(dtype=np.uint32))
    return distances
