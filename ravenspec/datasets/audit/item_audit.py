"""The faults of one item, and the few facts about it that the audit of its set needs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from ravenspec.datasets.audit import guessing, raven_rules
from ravenspec.datasets.audit.blanks import has_empty_parts, runs_out
from ravenspec.datasets.audit.options import ComparedOptions, at_one_size, cell_digest, short_hash
from ravenspec.datasets.readers.arrays import PANEL_SIDE
from ravenspec.datasets.readers.raven_xml import RavenComponent, read_components
from ravenspec.datasets.readers.reading import LoadedItem
from ravenspec.files.source import Step
from ravenspec.findings import Code, Finding, RavenspecError
from ravenspec.findings.codes import datasets as codes
from ravenspec.findings.codes.pictures import COLOUR_BLINDNESS
from ravenspec.items.colour_blindness import confusable_colours
from ravenspec.pictures.likeness import is_blank

if TYPE_CHECKING:
    from ravenspec.items.rule_check import RuleCheck
    from ravenspec.rules.catalogue import Catalogue

# Images cropped by hand differ by a few pixels.
_SIZE_TOLERANCE = 1.05
# The programs that drew these never mean an option to be empty.
_NEVER_EMPTY = ("sandia", "raven")
_ARRAYS = ("raven", "pgm")
_OWN_TOPICS = ("family", "layout", "split", "answer", "rule check")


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
    """A hash of the keyed cell."""
    guesses: tuple[int | None, ...]
    """The option that each of `guessing.WAYS` picks without the matrix."""
    has_xml: bool | None
    """None outside RAVEN."""
    unkeyed: bool
    """Whether it lacks an answer and no finding says so yet."""
    has_scenes: bool
    """Whether its file declares scenes, whose filters and objects are checked as a scene's are."""
    topics: tuple[tuple[str, str], ...]
    rules: tuple[str, ...] | None
    """What the rule check found to hold, in words; None where it could not be made."""
    breaks: tuple[tuple[str, ...], ...]
    programs: tuple[str, ...] = ()
    verdict: str | None = None
    probability: float | None = None
    """That the key is right."""


def audit_item(
    reading: LoadedItem, catalogue: "Catalogue | None" = None
) -> tuple[list[Finding], ItemFacts]:
    audit = _ItemAudit(reading, catalogue)
    return audit.findings(), audit.facts()


def listed(numbers: Sequence[object]) -> str:
    """As in "1, 2 and 5"."""
    *others, last = map(str, numbers)
    return f"{', '.join(others)} and {last}" if others else last


def _percent(probability: float) -> str:
    return "under 0.1%" if probability < 0.001 else f"{probability:.1%}"


class _ItemAudit:
    def __init__(self, reading: LoadedItem, catalogue: "Catalogue | None") -> None:
        self.catalogue = catalogue
        self.reading, self.item, self.puzzle = reading, reading.item, reading.item.puzzle
        self.options = ComparedOptions(self.puzzle, generated=self.item.family in _ARRAYS)
        self._finding = reading.finding
        self.components: tuple[RavenComponent, ...] = ()
        self.xml_faults: tuple[Finding, ...] = ()
        try:
            self.components = read_components(reading.xml) if reading.xml else ()
        except RavenspecError as error:
            self.xml_faults = error.findings

    def findings(self) -> list[Finding]:
        rules = self._raven_rules() if self.components else self._figure_rules()
        images = [*self._sizes(), *self.reading.remarks()]
        unseen = [*self.reading.unseen(), *self._colours()]
        return [*self._key(), *self.xml_faults, *images, *unseen, *self._options(), *rules]

    def facts(self) -> ItemFacts:
        item, reading = self.item, self.reading
        context, digests = self._context_digest(), self.options.digests
        # An oddity trial is meant to be answered from its options alone.
        by_pixels = [] if self.puzzle.is_text else self.options.likeness.distances
        cues = (by_pixels, self._attributes()) if self.puzzle.context else ([], [])
        guesses = guessing.guesses(*cues, lambda index: context + digests[index])
        key = self.puzzle.options[item.answer - 1] if item.answer else item.answer_cell
        rules, breaks = self._in_words()
        return ItemFacts(
            name=item.name,
            path=str(item.path),
            line=reading.line,
            split=item.tags.get("split"),
            context=context.hex(),
            content=short_hash(context, *sorted(digests)).hex(),
            options=len(digests),
            answer=item.answer,
            keyed=None if key is None else cell_digest(key).hex(),
            guesses=tuple(guesses),
            has_xml=reading.xml is not None if item.family == "raven" else None,
            unkeyed=not (item.has_key or reading.findings or reading.needs_answer),
            has_scenes=any(file and file.book for file in item.scene_files),
            topics=tuple(self._topics()),
            rules=rules,
            breaks=breaks,
            **self._judgement(),
        )

    def _context_digest(self) -> bytes:
        puzzle = self.puzzle
        cells = [*map(cell_digest, puzzle.context)] or sorted(self.options.digests)
        layout = puzzle.blank, puzzle.examples, puzzle.alphabet
        return short_hash(*cells, repr(layout).encode())

    def _at_option(self, code: Code, options: Sequence[int], what: str) -> Finding:
        """It points to an option that can be replaced, and so not to the answer."""
        answer = self.item.answer
        message = f"options {listed(options)} {what}"
        message += f", and {answer} is the answer" if answer in options else ""
        last = max(option for option in options if option != answer)
        return self._finding(code, message, *self._place(last))

    def _place(self, option: int) -> tuple[Step, ...]:
        return self.puzzle.place(len(self.puzzle.context) + option - 1)[1]

    def _key(self) -> Iterator[Finding]:
        yield from self.reading.findings
        if self.reading.needs_answer and not (self.item.has_key or self.reading.findings):
            yield self._finding(codes.MISSING_ANSWER, f"`{self.item.name}` has no answer", "answer")

    def _sizes(self) -> Iterator[Finding]:
        for part, cells in ("cells", self.puzzle.context), ("options", self.puzzle.options):
            shapes = sorted({cell.shape[:2] for cell in cells if isinstance(cell, np.ndarray)})
            sizes = [f"{width} x {height}" for height, width in shapes]
            if self.item.family in _ARRAYS and shapes != [(PANEL_SIDE, PANEL_SIDE)]:
                message = f"the panels are {sizes[0]}, not {PANEL_SIDE} x {PANEL_SIDE}"
                yield self._finding(codes.WRONG_SIZE, message)
                return
            if any(
                max(sides) > _SIZE_TOLERANCE * min(sides) for sides in zip(*shapes, strict=True)
            ):
                yield self._finding(
                    codes.UNEVEN_CELLS, f"its {part} differ in size: {listed(sizes)}"
                )

    def _colours(self) -> Iterator[Finding]:
        for message, at in confusable_colours(self.options.cleaned):
            yield self._finding(COLOUR_BLINDNESS, message, *at)

    def _options(self) -> Iterator[Finding]:
        for option in self.options.blank:
            if not self._may_be_empty(option):
                message = f"option {option} is blank"
                yield self._finding(codes.BLANK_OPTION, message, *self._place(option))
        for group in self.options.groups:
            if len(group) > 1 and self._must_differ(group):
                yield self._at_option(codes.DUPLICATE_OPTION, group, "are identical")
        for pair in filter(self._must_differ, self.options.similar):
            yield self._at_option(codes.SIMILAR_OPTION, pair, "look alike")

    def _must_differ(self, options: Sequence[int]) -> bool:
        """In an oddity trial, all but the odd one may be alike."""
        return self.puzzle.form != "oddity" or self.item.answer in options

    def _may_be_empty(self, option: int) -> bool:
        """An empty cell is a value like any other where the matrix has one, or leads up to one."""
        if self.item.family in _NEVER_EMPTY:
            return False
        has_parts = not self.item.structure and has_empty_parts(self.puzzle)
        if has_parts or not self.puzzle.has_blank:
            return True
        context, check = at_one_size(self.options.cleaned.context), self._check
        if any(map(is_blank, context)) or (check and option in check.fitting):
            return True
        if self.puzzle.is_text or (check and check.fitting):
            return False
        return runs_out(context, self.puzzle.shape, self.puzzle.blank_index)

    @property
    def _answer(self) -> int | None:
        """The rule check takes the key of a free response for its one option."""
        return self.item.answer if self.item.answer_cell is None else 1

    @cached_property
    def _check(self) -> "RuleCheck | None":
        if self.item.has_pixels:
            return None
        # Late, as the catalogue takes as long to load as a small set of pictures to audit.
        from ravenspec.items.inducing import with_catalogue
        from ravenspec.items.rule_check import check_rules
        from ravenspec.items.structure_rules import rules_of

        code, puzzle = self.item.structure, self.item.keyed_puzzle
        declared = self.item.rules or (rules_of(code) if code else ())
        return check_rules(
            with_catalogue(puzzle, self.catalogue), declared, induced=not self.item.checked_by_hand
        )

    def _figure_rules(self) -> Iterator[Finding]:
        check, answer = self._check, self._answer
        if check is None:
            if self.puzzle.has_blank and not (self.item.has_pixels or self.item.checked_by_hand):
                yield self._unchecked("the rule check does not take such an item")
            return
        if check.contradicted:
            message = f"the context breaks {listed(check.contradicted)}"
            yield self._finding(codes.CONTEXT_BREAKS_RULES, message, "rules")
        if answer and answer in check.wrong:
            breaks = check.breaks[answer - 1]
            broken = f"the rule that {'; and that '.join(breaks)}" if breaks else "the rules"
            strength = check.verdict(answer).probability
            is_induced = strength and check.fitting and not self.item.rules
            broken += f" (its probability is {_percent(strength or 0)})" if is_induced else ""
            yield from self._verdict(broken, check.fitting)
        else:
            yield from self._verdict(None, check.rivals(answer))
        if not self.item.checked_by_hand and (why := check.no_verdict(answer)):
            yield self._unchecked(why)

    def _unchecked(self, why: str) -> Finding:
        return self._finding(codes.RULES_UNCHECKED, f"`{self.item.name}` has no verdict: {why}")

    @cached_property
    def _xml_check(self) -> raven_rules.RavenRuleCheck:
        return raven_rules.check_rules(self.components)

    def _in_words(self) -> tuple[tuple[str, ...] | None, tuple[tuple[str, ...], ...]]:
        """The rules, and those that each option breaks."""
        if self.components:
            return self._xml_check.rules, tuple(map(tuple, self._xml_check.broken_by.values()))
        return (self._check.rules, self._check.breaks) if self._check else (None, ())

    def _judgement(self) -> dict[str, Any]:
        if self.components or not self._check:
            return {}
        kind, probability = self._check.verdict(self._answer)
        verdict = "checked by hand" if self.item.checked_by_hand and kind != "faulted" else kind
        return {"programs": self._check.programs, "verdict": verdict, "probability": probability}

    def _raven_rules(self) -> Iterator[Finding]:
        check = self._xml_check
        if check.broken_by_context:
            message = f"the context breaks {listed(check.broken_by_context)}"
            yield self._finding(codes.CONTEXT_BREAKS_RULES, message)
        broken = check.broken_by.get(self.item.answer or 0)
        yield from self._verdict(listed(broken) if broken else None, check.rivals)

    def _verdict(self, broken: str | None, fitting: Sequence[int]) -> Iterator[Finding]:
        """`broken` names the rules that the keyed option breaks."""
        answer = self.item.answer
        if broken and not self.puzzle.options:
            yield self._finding(codes.ANSWER_BREAKS_RULES, f"the answer breaks {broken}", "answer")
        elif answer and broken:
            fix = f"is the answer option {fitting[0]}?" if len(fitting) == 1 else None
            message = f"the keyed option, {answer}, breaks {broken}"
            yield replace(self._finding(codes.ANSWER_BREAKS_RULES, message, "answer"), fix=fix)
        else:
            # Identical options have their own finding.
            rivals = [group[0] for group in self.options.groups if {answer, *fitting} & set(group)]
            if len(rivals) > 1:
                yield self._at_option(codes.AMBIGUOUS_ANSWER, rivals, "fit the rules equally")

    def _attributes(self) -> list[guessing.Attributes]:
        if self.components:
            return guessing.raven_attributes(self.components)
        return [] if self.item.has_pixels else guessing.option_attributes(self.puzzle)

    def _topics(self) -> Iterator[tuple[str, str]]:
        puzzle = self.puzzle
        layout = "{} x {}".format(*puzzle.shape) if puzzle.form == "matrix" else puzzle.form
        yield "family", self.item.family
        options = f"{len(puzzle.options)} options" if puzzle.options else "a free response"
        yield "layout", f"{layout} with {options}"
        for tag, values in self.item.tags.items():
            if tag not in _OWN_TOPICS:
                yield from ((tag, value) for value in values.split("|"))
        checked = self.components or (self._check and not self._check.no_verdict(self._answer))
        if self.item.checked_by_hand:
            yield "rule check", "made by hand"
        elif puzzle.has_blank:
            yield "rule check", "made" if checked else "not possible"
