"""What is wrong in a stimulus set."""

from collections.abc import Iterator
from itertools import product
from typing import get_args

from ravenspec.analogy.word_learning.attributes import with_attributes
from ravenspec.analogy.word_learning.cards import StimulusSet
from ravenspec.analogy.word_learning.loading import load_stimulus_set
from ravenspec.analogy.word_learning.trials import LearningParameters, Presentation, run_trial
from ravenspec.files.documents import read_source
from ravenspec.findings import Finding, StrPath
from ravenspec.findings.codes import scenes as codes

# The ends of the ranges that the paper explores.
_ATTRIBUTES = (0, 9)
_CUTOFFS = (0.6, 0.2)


def audit_stimulus_set(path: StrPath) -> list[Finding]:
    stimuli = load_stimulus_set(path)
    return [*slips(stimuli), *certain_tie(stimuli, path, LearningParameters())]


def slips(stimuli: StimulusSet) -> list[Finding]:
    """What was read past in the cards' facts."""
    return list(dict.fromkeys(slip for card in stimuli.cards for slip in card.case.warnings))


def kindless_cards(stimuli: StimulusSet) -> list[Finding]:
    """The cards that `with_attributes` leaves as they are."""
    return [
        codes.NO_KINDS.finding(f"nothing in `{card.case.name}` has a kind to take `attributes`")
        for card in stimuli.cards
        if not card.kinds
    ]


def certain_tie(
    stimuli: StimulusSet, path: StrPath, parameters: LearningParameters
) -> Iterator[Finding]:
    """A finding if no condition, attribute count or cutoff tells the two choices apart."""
    conditions = get_args(Presentation) if stimuli.standards[1:] else ("solo",)
    highest = 0.0
    for attributes, cutoff, condition in product(_ATTRIBUTES, _CUTOFFS, conditions):
        varied = parameters.model_copy(update={"probability_cutoff": cutoff})
        choice = run_trial(with_attributes(stimuli, attributes), condition, varied).choice
        if not choice.tied:
            return
        highest = max(highest, *choice.scores)
    reason = "both choices align equally well" if highest else "neither choice aligns at all"
    message = f"the forced choice for `{stimuli.word}` can only tie: {reason} with the standards"
    yield read_source(path).finding(codes.CERTAIN_TIE, message, ["object_match"], on_key=True)
