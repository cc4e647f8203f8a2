"""Verdicts on an item's key: thresholds on the rule inducer's posterior, and its declared rules.

benchmarks/induction.py measures how often they accuse a sound item.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ravenspec.induction.declared import HeldRule, as_shown
from ravenspec.induction.parts import Cells
from ravenspec.induction.posterior import InducedRule, Posterior
from ravenspec.induction.wording import along, program_text
from ravenspec.items.inducing import (
    cells_of,
    doubted,
    figured,
    is_all_text,
    option_probabilities,
    posterior_of,
)
from ravenspec.items.puzzle import Puzzle
from ravenspec.rules.catalogue_document import DeclaredRule

SURE = 0.9
"""The probability at which a key is upheld."""
RULED_OUT = 0.05
"""An option is wrong that is at most this much as probable as the best."""
RULED_OUT_IN_TEXT = 0.01
"""The same in text, where one accident can account for an item's only attribute."""
BROKEN = 0.004
"""So is one with no better among the options, if it is at most this likely to keep every rule."""

# An option is a rival of the best if it is this much as probable.
_RIVAL = 0.25
# Rivals are ambiguous only if the rules call for each of them with this probability.
_CALLED_FOR = 1 / 3
# The log odds of a rule that can rule an option out, or stand in for a likelier rule.
_FIRM = 2.0


class Verdict(NamedTuple):
    kind: Literal["upheld", "faulted", "unjudged"]
    probability: float | None
    """The strength of the evidence: the probability that the key is right."""


@dataclass(frozen=True, slots=True)
class RuleCheck:
    """Options count from 1."""

    rules: tuple[str, ...]
    """What holds of the matrix, in words."""
    fitting: tuple[int, ...]
    """The options that keep the rules best."""
    breaks: tuple[tuple[str, ...], ...]
    """For each option, the rules that it does not keep."""
    wrong: frozenset[int]
    """The options that the evidence rules out."""
    unexplained: tuple[str, ...] = ()
    """The attributes that follow no rule that was found."""
    contradicted: tuple[str, ...] = ()
    """The declared rules that the given cells break."""
    programs: tuple[str, ...] = ()
    """Each of `rules` as an entry for an item's own `rules`."""
    probabilities: tuple[float, ...] = ()
    """That each option is right."""
    is_decisive: bool = True
    """Whether the rules are sure enough, and say enough, to call for the `fitting` options."""

    def verdict(self, answer: int | None) -> Verdict:
        """Without a key, on whether the item has one right answer."""
        probability = self.probabilities[answer - 1] if answer and self.probabilities else None
        if self.contradicted or answer in self.wrong or self.rivals(answer):
            return Verdict("faulted", probability)
        is_sole = self.fitting == (answer,) if answer else len(self.fitting) == 1
        return Verdict("upheld" if is_sole and self.is_decisive else "unjudged", probability)

    def rivals(self, answer: int | None) -> tuple[int, ...]:
        """The options, if there are several, that no rule can choose between."""
        is_among = answer is None or answer in self.fitting
        is_open = self.is_decisive and is_among and not self.contradicted
        return self.fitting if is_open and self.fitting[1:] else ()

    def no_verdict(self, answer: int | None) -> str | None:
        """Why the check neither upholds the key nor finds a fault, where that is so."""
        kind, probability = self.verdict(answer)
        if kind != "unjudged":
            return None
        if self.unexplained:
            return f"no known rule accounts for the {', the '.join(self.unexplained)}"
        if not self.fitting:
            return "no option keeps the rules that the matrix seems to follow"
        if probability is None:
            return "the rules found are too weak to single out an option"
        return f"the rules found give its key a probability of {probability:.0%}"


def check_rules(
    puzzle: Puzzle, declared: Sequence[DeclaredRule] = (), *, induced: bool = True
) -> RuleCheck | None:
    """Holds each option to the declared rules and, if `induced`, to those that the cells show.

    A single option is taken for a free response. None unless there is a blank among figures
    or text.
    """
    is_readable = puzzle.figures is not None or is_all_text(puzzle)
    if not (is_readable and puzzle.has_blank and figured(puzzle)):
        return None
    return _Check(puzzle, declared, induced).result()


class _Check:
    """Options are numbered as the puzzle numbers them."""

    def __init__(self, puzzle: Puzzle, declared: Sequence[DeclaredRule], induced: bool) -> None:
        self.puzzle, self.figured, self.induced = puzzle, figured(puzzle), induced
        self.posterior = posterior_of(puzzle)
        self.kept = dict(zip(self.figured, self.posterior.kept, strict=True))
        self.drawn = dict(zip(self.figured, self.posterior.drawn, strict=True))
        self.stated = [(each, _as_shown(each, puzzle, self.posterior)) for each in declared]
        self.held = [held for _, held in self.stated if held]
        self.left = [n for n in self.figured if all(self._keeps(n, each) for each in self.held)]
        """The options that keep the declared rules."""

    def result(self) -> RuleCheck:
        probabilities, options = self._probabilities(), range(1, len(self.puzzle.options) + 1)
        best = max(probabilities.values())
        wrong = {n for n in self.figured if n not in self.left}
        if self.induced:
            wrong |= {n for n in self.left if self._breaks_beyond_doubt(n)}
            least = best * (RULED_OUT_IN_TEXT if self.puzzle.is_text else RULED_OUT)
            wrong |= {n for n in options if options[1:] and probabilities[n] <= least}
        fitting = [n for n in options if n not in wrong and probabilities[n] >= _RIVAL * best]
        explanation = self.posterior.explanation(
            next((self.figured.index(n) for n in fitting if n in self.kept), None)
        )
        found = [rule for rule in explanation.rules if not self._is_declared(rule)]
        leading = [rule for rule in explanation.told if rule in found]
        unruled = (str(part.table(part.basics[name])) for part, name in explanation.unruled)
        unexplained = explanation.unexplained or (unruled if fitting[1:] else ())
        declared = (program_text(each) for each, held in self.stated if held)
        return RuleCheck(
            rules=(*(each.words for each in self.held), *map(str, leading)),
            fitting=tuple(fitting),
            breaks=tuple(() if n in fitting else tuple(self._broken(n, found)) for n in options),
            wrong=frozenset(wrong),
            unexplained=() if self.stated else tuple(unexplained),
            contradicted=tuple(_words(each) for each, held in self.stated if not held),
            programs=(*declared, *(rule.program for rule in leading)),
            probabilities=tuple(probabilities.values()),
            is_decisive=self._is_decisive(fitting, probabilities),
        )

    def _probabilities(self) -> dict[int, float]:
        """Given that the declared rules are meant."""
        found = dict(enumerate(option_probabilities(self.puzzle, self.posterior), 1))
        if len(found) == 1:
            return {1: float(bool(self.left)) if self.held else self.drawn[1]}
        if not self.held:
            return dict(enumerate(doubted(self.puzzle, self.posterior), 1))
        spared = [n for n in self.left if not self._breaks_beyond_doubt(n)]
        meant = spared or self.puzzle.none_of_these or self.left
        weights = {n: max(p, 1e-300) * (n in meant) for n, p in found.items()}
        return {n: weight / (sum(weights.values()) or 1) for n, weight in weights.items()}

    def _is_decisive(self, fitting: Sequence[int], probabilities: dict[int, float]) -> bool:
        if not self.induced and fitting[1:]:
            return False
        if self.held or not fitting:
            return bool(fitting)
        if len(probabilities) == 1:
            return self.kept[1] >= SURE and self.drawn[1] >= _CALLED_FOR
        if sum(probabilities[n] for n in fitting) < SURE or not fitting[1:]:
            return sum(probabilities[n] for n in fitting) >= SURE
        drawn = [self.drawn.get(n, 0) for n in fitting]
        if min(drawn) < _CALLED_FOR or sum(drawn) < SURE:
            return False
        # Rules that allow two different cells are only silent on something; rivals call for each.
        explanations = (self.posterior.explanation(self.figured.index(n)) for n in fitting)
        programs = {tuple(rule.program for rule in each.leading) for each in explanations}
        looks = self.posterior.cells.looks()[len(self.puzzle.context) :]
        return len(programs) >= len({looks[self.figured.index(n)] for n in fitting})

    def _breaks_beyond_doubt(self, option: int) -> bool:
        """Not where other sure rules account for it, nor against the author's own word."""
        shown = self.posterior.explanation()
        if self.kept[option] > BROKEN or (shown.unexplained and not self.held):
            return False
        # A composed rule that no option keeps is more likely an accident than the author's slip.
        # Typed answers are the exception, as nearly all their rules are composed.
        is_typed = self.puzzle.is_text and not self.figured[1:]
        if not is_typed and any(r.fit.is_composed and not r.consistent for r in shown.rules):
            return False
        own = self.posterior.explanation(self.figured.index(option))
        are_sure = all(rule.fit.firmness > _FIRM for rule in own.leading)
        if are_sure and not own.unruled and all(self._keeps(option, rule) for rule in own.rules):
            is_rival = {r.name for r in own.leading} - {r.name for r in shown.leading}
            shown = own if is_rival else shown
        broken = [rule for rule in shown.rules if not self._keeps(option, rule)]
        is_firm = any(rule.fit.firmness > _FIRM for rule in broken)
        return is_firm and not any(map(self._is_declared, broken))

    def _is_declared(self, rule: InducedRule) -> bool:
        covers = rule.fit.subject.table.attribute.covers
        own = (held for held in self.held if held.copies & rule.part.group.copies)
        return any(not covers.isdisjoint(held.covers) for held in own)

    def _keeps(self, option: int, rule: HeldRule | InducedRule) -> bool:
        return option not in self.kept or self.figured.index(option) + 1 in rule.consistent

    def _broken(self, option: int, found: Sequence[InducedRule]) -> Iterator[str]:
        yield from (each.words for each in self.held if not self._keeps(option, each))
        broken = [rule for rule in found if not self._keeps(option, rule)]
        yield from (str(rule) for rule in sorted(broken, key=lambda rule: not rule.varies))


def _as_shown(declared: DeclaredRule, puzzle: Puzzle, posterior: Posterior) -> HeldRule | None:
    """An author may also mean as two shapes what the inducer takes for one."""
    seen = posterior.cells
    if puzzle.is_text:
        return as_shown(declared, seen)
    return as_shown(declared, seen) or as_shown(
        declared, Cells(cells_of(puzzle), seen.grid, seen.catalogue)
    )


def _words(declared: DeclaredRule) -> str:
    rule = declared.rule if isinstance(declared.rule, str) else f"`{declared.rule.holds[0]}`"
    subject = " of ".join(filter(None, [rule, declared.attribute, declared.component]))
    return f"{subject} {along(declared.along or ())}".strip()
