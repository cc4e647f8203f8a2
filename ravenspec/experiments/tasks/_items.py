"""What the tasks on items share: shuffling their options, and naming those behind a failed row."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from ravenspec.experiments.specs.tables import Record
from ravenspec.experiments.specs.task import Causes, Suspect
from ravenspec.items.puzzle import Puzzle

T = TypeVar("T")


def option_order(puzzle: Puzzle, trial: int) -> list[int]:
    """For each place, the index of the option that goes there. Sattolo's shuffle moves them all."""
    order, random = list(range(len(puzzle.options))), Random(f"{trial} {puzzle.digest()}")
    for last in reversed(range(1, len(order))):
        other = random.randrange(last)
        order[last], order[other] = order[other], order[last]
    return order


def put_back(values: Sequence[T], order: list[int]) -> tuple[T, ...]:
    return tuple(values[order.index(index)] for index in range(len(order)))


def blaming(
    row: Record,
    noun: str,
    members: Sequence[T],
    suspect: Callable[[T], Suspect],
    what: str,
    is_blamed: Callable[[T], object],
) -> Causes:
    """The members that pull the row the wrong way come first. `what` says what they did."""
    blamed = sum(bool(is_blamed(each)) for each in members)
    ranked = sorted(members, key=lambda each: not is_blamed(each))
    heading = f"it {what} {blamed:,} of these {len(members):,} {noun}s"
    heading = heading if members[1:] else f"its one {noun}"
    return Causes(row, heading, tuple(map(suspect, ranked)), blamed)
