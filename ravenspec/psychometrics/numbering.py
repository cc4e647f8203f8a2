"""Whether a data file counts options from 0 or from 1."""

from collections.abc import Sequence
from statistics import fmean

from ravenspec.findings.codes import people as codes
from ravenspec.psychometrics.trials import Trial

# How rarely guessing must do as well as the other numbering, for that to cast doubt.
_DOUBT = 0.01
_FEWEST_MARKS = 8
_FIX = "say which with --first-option 0 or --first-option 1"


def first_option(trials: Sequence[Trial], usual: int | None) -> int:
    """The number of the first option in the trials of one program, whose habit is `usual`.

    It is never guessed from the responses: where they speak against the habit, that is an error.
    """
    first = 1 if usual is None else usual
    other = 1 - first
    numbers = [(each, each.number) for each in trials if each.number is not None]
    if not numbers or not all(0 <= n - other < each.item.options for each, n in numbers):
        return first
    beyond = [each for each, n in numbers if not 0 <= n - first < each.item.options]
    if beyond and _are_marks([n for _, n in numbers], beyond[0].item.options):
        message = "every response is 0 or 1, so these look like marks and not the options chosen"
        fix = "name the column of choices with --column; if they are choices, pass --first-option 0"
        raise codes.BAD_RESPONSE.error(message, beyond[0].path, fix=fix)
    if beyond:
        message = f"the response {beyond[0].number} is no option if they count from {first}"
        raise codes.AMBIGUOUS_NUMBERING.error(message, beyond[0].path, beyond[0].line, fix=_FIX)
    right = [sum(n - start + 1 == each.item.answer for each, n in numbers) for start in (0, 1)]
    chance = fmean(1 / each.item.options for each, _ in numbers)
    if right[other] > right[first] and _by_luck(right[other], len(numbers), chance) < _DOUBT:
        message = (
            f"of {len(numbers):,} responses, {right[first]:,} are right if options count from "
            f"{first}, and {right[other]:,} if they count from {other}"
        )
        raise codes.AMBIGUOUS_NUMBERING.error(message, trials[0].path, fix=_FIX)
    return first


def _are_marks(numbers: Sequence[int], options: int) -> bool:
    return options > 2 and len(numbers) >= _FEWEST_MARKS and {*numbers} == {0, 1}


def _by_luck(right: int, responses: int, chance: float) -> float:
    from scipy.special import bdtrc

    return float(bdtrc(right - 1, responses, chance))
