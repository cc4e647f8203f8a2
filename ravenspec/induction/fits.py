"""A program that one table's given cells bear out."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ravenspec.induction.tables import Checks, Subject
from ravenspec.rules.rule import Rule, Setting
from ravenspec.rules.sequences import Path

Keeps = tuple[float | None, ...]
"""For each option, 1 if it keeps a rule and 0 if it breaks it; None where the rule is silent."""

SettingsByKey = Mapping[Hashable, Sequence[Setting]]
"""The values that a rule's parameters may have, for each value of its `per`; or under None."""

NEAR = 2.5
"""A value that is roughly measured, and off by under so many tolerances, may yet be right."""
NEARLY = 0.3
"""How far an option with such a value keeps its rule."""


@dataclass(frozen=True, eq=False)
class Fit:
    subject: Subject
    program: Callable[[], Rule]
    """Most fits are never shown, so a composed program is not parsed until it is asked for."""
    path: Path
    cost: float
    """Its description length in nats, with its path and its parameters."""
    gain: float
    """The log of its likelihood over that of no rule."""
    keeps: Keeps
    checks: Checks
    """The given cells that it fixes."""
    settings: SettingsByKey = field(default_factory=dict)
    choices: tuple[str, ...] = ()
    """If it was composed, the names of the costs that its equation pays."""

    @property
    def is_composed(self) -> bool:
        return bool(self.choices)

    @cached_property
    def rule(self) -> Rule:
        return self.program()

    @property
    def setting(self) -> Setting:
        """The values of its parameters, where they are the same throughout."""
        return self.settings.get(None, [{}])[0]

    @property
    def consistent(self) -> frozenset[int]:
        """The options, from 1, that do not break it."""
        return frozenset(n for n, kept in enumerate(self.keeps, 1) if kept is None or kept)

    @property
    def log_odds(self) -> float:
        return self.gain - self.cost

    @cached_property
    def surplus(self) -> float:
        return self.subject.surplus(self.checks)

    @property
    def firmness(self) -> float:
        """Its log odds against an accident, even if its attributes only go together."""
        return self.log_odds - self.surplus

    @property
    def is_kept(self) -> bool:
        """Whether some option keeps it, or there are none to."""
        return not self.keeps or any(self.keeps)
