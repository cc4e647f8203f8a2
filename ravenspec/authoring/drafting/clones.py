"""Clones of an item: the same rules and the same faults, in other shapes, colours and values."""

from collections import Counter
from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from ravenspec.authoring.aiming import MARGIN
from ravenspec.authoring.drafting import substitutions
from ravenspec.authoring.drafting.checks import (
    any_alike,
    as_draft,
    as_written,
    finding_codes,
    rule_check,
)
from ravenspec.datasets.audit.options import cell_digest
from ravenspec.files.source import plain_key
from ravenspec.findings.codes.authoring import NO_RULE_FOUND, NO_SOUND_DRAFT
from ravenspec.findings.codes.files import INVALID_VALUE
from ravenspec.induction.posterior import Hypothesis
from ravenspec.items.inducing import figured, posterior_of
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import Puzzle
from ravenspec.models.people.solver import predicted_difficulty
from ravenspec.pictures.cells import Cell

MAX_CLONES = 100

_DRAFTS = 30


def clones_of(item: MatrixItem, count: int, seed: int = 0) -> list[MatrixItem]:
    """NAME-1, NAME-2 and so on, each tagged with its `template`.

    Each has the item's rules, is upheld by the rule check, and is within 0.05 of its
    `predicted_difficulty`. Where there are not so many, a `RavenspecError` says why.
    """
    if not 1 <= count <= MAX_CLONES:
        raise INVALID_VALUE.error(f"an item can have 1 to {MAX_CLONES} clones")
    template = _Template(as_draft(item))
    return [template.clone(number, seed) for number in range(1, count + 1)]


class _Template:
    def __init__(self, item: MatrixItem) -> None:
        self.item, self.puzzle, self.answer = item, item.keyed_puzzle, item.answer or 1
        check = rule_check(item, self.puzzle.options or self.puzzle.context[:1])
        if not item.has_key:
            fix = "give its `answer`, or let `ravenspec distractors` find it"
            raise NO_RULE_FOUND.error(f"`{item.name}` has no answer", item.path, fix=fix)
        if check.verdict(self.answer).kind != "upheld":
            why = check.no_verdict(self.answer) or "`validate` finds fault with it"
            message = f"the key of `{item.name}` is not upheld: {why}"
            raise NO_RULE_FOUND.error(message, item.path, fix="mend it, or declare its `rules`")
        self.wrong = len(check.wrong)
        self.explanation = _explanation(self.puzzle, self.answer)
        self.known, self.has_alike = finding_codes(item), any_alike(self.puzzle.options)
        self.difficulty = _difficulty(item)
        self.contexts = {_context(item)}

    def clone(self, number: int, seed: int) -> MatrixItem:
        random = Random(f"{seed} {number} {self.puzzle.digest()}")
        # The order is drawn once, so that no check can favour a position of the answer.
        order = random.sample(figured(self.puzzle), len(figured(self.puzzle)))
        faults: Counter[str] = Counter()
        for attempt in range(_DRAFTS):
            cells = self._cells(1 - attempt / _DRAFTS, random)
            draft = as_written(self._with(cells, order, f"{self.item.name}-{number}"))
            fault = self._fault(draft) if draft else "a value is out of range"
            if draft and not fault:
                self.contexts.add(_context(draft))
                rules = "; ".join(rule_check(draft, draft.keyed_puzzle.options).rules)
                return replace(draft, description=f"A clone of {self.item.name}: {rules}.")
            faults[str(fault)] += 1
        message = (
            f"`{self.item.name}` gave {number - 1} clone(s) and no more: "
            f"in most further drafts, {faults.most_common(1)[0][0]}"
        )
        raise NO_SOUND_DRAFT.error(message, self.item.path)

    def _cells(self, boldness: float, random: Random) -> Sequence[Cell]:
        """The given cells and the `figured` options. Each change is made with that probability."""
        puzzle, explanation = self.puzzle, self.explanation
        if puzzle.is_text:
            texts = [cell if isinstance(cell, str) else "" for cell in puzzle.proper_cells]
            return [
                text or () for text in substitutions.other_tokens(texts, puzzle.alphabet, random)
            ]
        cells = [cell for cell in puzzle.proper_cells if isinstance(cell, tuple)]
        if random.random() < boldness:
            cells = substitutions.other_values(explanation, random)
        if random.random() < boldness:
            cells = substitutions.other_pose(cells, explanation, random)
        if random.random() < 2 * boldness:
            cells = substitutions.other_shapes(cells, explanation, random)
        return substitutions.other_paint(cells, random) if random.random() < 2 * boldness else cells

    def _with(self, cells: Sequence[Cell], order: Sequence[int], name: str) -> MatrixItem:
        item, moved = self.item, dict(zip(figured(self.puzzle), order, strict=True))
        sources = [moved.get(n, n) for n in range(1, len(self.puzzle.options) + 1)]
        new = self.puzzle.with_proper_cells(cells).with_options([n - 1 for n in sources])
        tags = {plain_key(key): value for key, value in item.tags.items()}
        kept = {key: value for key, value in item.tags.items() if plain_key(key) != "template"}
        return replace(
            item,
            name=name,
            puzzle=new if item.answer else replace(new, options=()),
            answer=item.answer and sources.index(item.answer) + 1,
            answer_cell=None if item.answer else new.options[0],
            faults=tuple(item.faults[source - 1] for source in sources if item.faults),
            tags=kept | {"template": tags.get("template", item.name)},
        )

    def _fault(self, draft: MatrixItem) -> str | None:
        """The cheapest checks come first."""
        puzzle, answer = draft.keyed_puzzle, draft.answer or 1
        if _context(draft) in self.contexts:
            return "the cells are those of the item or of another clone"
        if _rules(_explanation(puzzle, answer)) != _rules(self.explanation):
            return "other rules are found"
        if not self.has_alike and any_alike(puzzle.options):
            return "two options look alike"
        if new := finding_codes(draft) - self.known:
            return f"`validate` finds `{min(new)}`"
        check = rule_check(draft, puzzle.options)
        if check.verdict(answer).kind != "upheld" or len(check.wrong) < self.wrong:
            return "the rule check does not uphold the key"
        found = _difficulty(draft)
        if (
            found is not None
            and self.difficulty is not None
            and abs(found - self.difficulty) > MARGIN
        ):
            return "the predicted difficulty is another"
        return None


def _explanation(puzzle: Puzzle, answer: int) -> Hypothesis:
    places = figured(puzzle)
    return posterior_of(puzzle).explanation(places.index(answer) if answer in places else None)


def _rules(explanation: Hypothesis) -> Counter[Hashable]:
    """Whatever their steps and angles, and whichever reading of an attribute they are found in."""
    return Counter((rule.fit.rule.name, rule.fit.path) for rule in explanation.leading)


def _context(item: MatrixItem) -> tuple[bytes, ...]:
    return tuple(map(cell_digest, item.puzzle.context))


def _difficulty(item: MatrixItem) -> float | None:
    """None where the model of people does not take such an item."""
    with suppress(ValueError):
        return predicted_difficulty(item)
    return None
