"""The rules that a solver without limits would find in a matrix, each stated once."""

from collections.abc import Sequence

from ravenspec.models.mekik_sun_dai.rule_solver import account_of
from ravenspec.perception.percept import Percept
from ravenspec.rules.catalogue import standard
from ravenspec.rules.regularities import Regularity
from ravenspec.rules.survey import Clue, survey

# Below this weight, a regularity of traced figures is as likely a coincidence.
_CHANCE = 2.9


def rules_in(seen: Percept) -> list[Regularity]:
    puzzle = seen.puzzle
    if not seen.traced:
        account = account_of(puzzle)
        return [*account.leading(), *(each for each in account.regularities if _is_steady(each))]
    clues = survey(puzzle.figures or (), puzzle.shape, puzzle.catalogue or standard())
    least = _CHANCE if len(puzzle.context) > 4 else _CHANCE / 3
    return _each_once([clue for clue in clues if clue.weight >= least and clue.regularity.keepers])


def _is_steady(regularity: Regularity) -> bool:
    return not regularity.varies and regularity.attribute.entry.role == "basic"


def _each_once(clues: Sequence[Clue]) -> list[Regularity]:
    """The plainest first; a later one counts only for what it adds."""
    settled: dict[str, int] = {}
    chosen: list[Clue] = []
    for clue in sorted(clues, key=_plainness):
        rule = clue.regularity
        names = rule.attribute.entry.implies or [rule.attribute.name]
        if any(clue.figures & ~settled.get(name, 0) for name in names):
            if not any(_goes_with(clue, other) for other in chosen):
                chosen.append(clue)
            settled |= {name: settled.get(name, 0) | clue.figures for name in names}
    return [clue.regularity for clue in chosen]


def _plainness(clue: Clue) -> tuple[bool, int, int, float, float]:
    rule = clue.regularity
    breadth = len(rule.attribute.entry.implies)
    return rule.mixed, breadth, clue.figures.bit_count() * rule.varies, rule.rule.cost, -clue.weight


def _goes_with(clue: Clue, other: Clue) -> bool:
    """Attributes that change together, as a shape and its size do, are one rule to a person."""
    one, two = clue.regularity, other.regularity
    alike = (one.rule, one.axes, one.varies) == (two.rule, two.axes, two.varies)
    return alike and bool(clue.figures & other.figures) and one.keepers >= two.keepers
