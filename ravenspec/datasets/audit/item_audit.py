"""The faults of one item, and the few facts about it that the audit of its set needs."""

import hashlib
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ravenspec.datasets.audit import guessing
from ravenspec.datasets.audit.raven_rules import check_rules
from ravenspec.datasets.readers.arrays import PANEL_SIDE
from ravenspec.datasets.readers.raven_xml import Component, read_components
from ravenspec.datasets.readers.reading import Reading
from ravenspec.files.source import Step
from ravenspec.findings import Code, Finding, RavenspecError
from ravenspec.findings.codes import datasets as codes
from ravenspec.matrices.rule_check import fitting_options
from ravenspec.pictures.cells import Cell
from ravenspec.pictures.drawing import draw_cell
from ravenspec.pictures.figures import as_seen
from ravenspec.pictures.images import Pixels
from ravenspec.pictures.likeness import Likeness, is_blank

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
    guesses: tuple[int | None, ...]
    """The option that each of `guessing.WAYS` picks without the matrix."""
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
        # Declared figures are drawn without noise.
        self.likeness = Likeness(self.pictures, noisy=self.puzzle.figures is None)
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
        marks = [context + digest for digest in self.digests]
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
            guesses=tuple(guessing.guesses(self.likeness.distances, self._attributes(), marks)),
            has_xml=reading.xml is not None if item.family == "raven" else None,
            unkeyed=not (item.answer or reading.findings or reading.needs_answer),
            topics=(*self._topics(), *reading.topics),
        )

    def _finding(self, code: Code, message: str, *at: Step) -> Finding:
        pointer = self.reading.pointer
        return pointer(code, message, at) if pointer else code.finding(message, self.item.path)

    def _at_option(self, code: Code, options: Sequence[int], what: str) -> Finding:
        """It points to an option that can be replaced, and so not to the answer."""
        answer = self.item.answer
        message = f"options {listed(options)} {what}"
        message += f", and {answer} is the answer" if answer in options else ""
        last = max(option for option in options if option != answer)
        return self._finding(code, message, "options", last - 1)

    def _key(self) -> Iterator[Finding]:
        yield from self.reading.findings
        if self.reading.needs_answer and not (self.item.answer or self.reading.findings):
            yield self._finding(codes.MISSING_ANSWER, f"`{self.item.name}` has no answer", "answer")

    def _sizes(self) -> Iterator[Finding]:
        images = [cell for cell in self.puzzle.cells if isinstance(cell, np.ndarray)]
        shapes = sorted({image.shape[:2] for image in images})
        sizes = [f"{width} x {height}" for height, width in shapes]
        if self.item.family in ("raven", "pgm") and shapes != [(PANEL_SIDE, PANEL_SIDE)]:
            message = f"the panels are {sizes[0]}, not {PANEL_SIDE} x {PANEL_SIDE}"
            yield self._finding(codes.WRONG_SIZE, message)
        elif any(max(sides) > _SIZE_TOLERANCE * min(sides) for sides in zip(*shapes, strict=True)):
            yield self._finding(codes.WRONG_SIZE, f"its images differ in size: {listed(sizes)}")

    def _options(self) -> Iterator[Finding]:
        for index, picture in enumerate(self.pictures):
            if is_blank(picture) and not self._counts_from_none():
                message = f"option {index + 1} is blank"
                yield self._finding(codes.BLANK_OPTION, message, "options", index)
        for group in self._identical:
            if len(group) > 1:
                yield self._at_option(codes.DUPLICATE_OPTION, group, "are identical")
        for pair in itertools.combinations((group[0] for group in self._identical), 2):
            if (pair[0] - 1, pair[1] - 1) in self.likeness.near_copies:
                yield self._at_option(codes.SIMILAR_OPTION, pair, "look alike")

    def _counts_from_none(self) -> bool:
        """In PGM an empty panel can be a value like any other, as its context then shows."""
        return self.item.family == "pgm" and any(map(is_blank, _pictures(self.puzzle.context)))

    @cached_property
    def _identical(self) -> list[list[int]]:
        """The options, from 1, in groups that are declared the same or drawn the same."""
        groups: dict[int, list[int]] = {}
        for index, digest in enumerate(self.digests):
            first = self.digests.index(digest)
            if isinstance(self.puzzle.options[index], tuple):
                first = self.likeness.distances[first].index(0)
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
            yield replace(self._finding(codes.ANSWER_BREAKS_RULES, message, "answer"), fix=fix)
            return
        # Identical options have their own finding.
        distinct = [group[0] for group in self._identical if {answer, *fitting} & set(group)]
        if len(distinct) > 1:
            yield self._at_option(codes.AMBIGUOUS_ANSWER, distinct, "fit the rules equally")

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
    if isinstance(cell, str):
        return _hash(cell.casefold().encode())
    if not isinstance(cell, tuple):
        return _hash(repr(cell.shape).encode(), cell.tobytes())
    return _hash(repr([figure.identity() for figure in sorted(as_seen(cell))]).encode())


def _pictures(options: Sequence[Cell]) -> list[Pixels]:
    """The options at one size: their own, unless that is larger than comparing them needs."""
    sides = (max(cell.shape) if isinstance(cell, np.ndarray) else _DRAWN_SIDE for cell in options)
    side = min(max(sides), PANEL_SIDE)
    return [draw_cell(cell, side) for cell in options]
