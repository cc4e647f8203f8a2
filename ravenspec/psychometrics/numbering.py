"""Whether a data file counts options from 0 or from 1."""

from collections.abc import Sequence
from statistics import fmean

from ravenspec.findings import RavenspecError
from ravenspec.findings.codes import psychometrics as codes
from ravenspec.psychometrics.trials import Trial

# How rarely guessing must do as well as the other numbering, for that to cast doubt.
_DOUBT = 0.01
_FIX = "say which with --first-option 0 or --first-option 1"


def first_option(trials: Sequence[Trial], usual: int | None) -> int:
    """The number of the first option in the trials of one program, whose habit is `usual`.

    It is never guessed from the responses: where they speak against the habit, that is an error.
    """
    first = 1 if usual is None else usual
    other = 1 - first
    numbered = [each for each in trials if each.choice and each.choice.written == "number"]
    if not numbered or not all(each.option(other) for each in numbered):
        return first
    if beyond := next((each for each in numbered if not each.option(first)), None):
        message = f"the response {beyond.text} is no option if they count from {first}"
        fix = f"pass --first-option {other}; or, if it stands for none, --skipped {beyond.text}"
        if {each.choice.number for each in numbered if each.choice} <= {0, 1}:
            fix += "; or, if 1 is right and 0 is wrong, --trust marks"
        raise RavenspecError(beyond.row.finding(codes.AMBIGUOUS_NUMBERING, message, fix))
    # Marks are better evidence than luck, and are checked next.
    if any(each.mark is not None for each in numbered):
        return first
    right = [sum(each.is_right(start) for each in numbered) for start in (0, 1)]
    chance = fmean(1 / each.item.options for each in numbered)
    if right[other] > right[first] and _by_luck(right[other], len(numbered), chance) < _DOUBT:
        message = (
            f"of {len(numbered):,} responses, {right[first]:,} are right if options count from "
            f"{first}, and {right[other]:,} if they count from {other}"
        )
        raise codes.AMBIGUOUS_NUMBERING.error(message, numbered[0].row.path, fix=_FIX)
    return first


def _by_luck(right: int, responses: int, chance: float) -> float:
    from scipy.special import bdtrc

    return float(bdtrc(right - 1, responses, chance))
