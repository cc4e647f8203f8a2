"""Learning a word from its standards, and the forced choice that tests what was learnt."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from pydantic import Field

from ravenspec.analogy.choices import ForcedChoice
from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.vocabulary import Vocabulary
from ravenspec.analogy.parameters import RetrievalParameters, SageParameters, Share
from ravenspec.analogy.sage.pools import Pool
from ravenspec.analogy.stimuli import Stimulus, as_case
from ravenspec.analogy.word_learning.cards import StimulusSet
from ravenspec.files.models import Model
from ravenspec.findings.codes import scenes as codes

Presentation = Literal["solo", "comparison", "sequential"]


class LearningParameters(Model):
    """The settings of the model. The defaults are those of Kandaswamy and Forbus."""

    assimilation_threshold: Share = 0.8
    """The least score at which standards that are shown one by one are merged."""
    comparison_threshold: Share = 0.1
    """The same, where the child is invited to compare them."""
    probability_cutoff: Share = 0.6
    """A fact whose probability falls below this leaves the generalisation."""
    retrieval: RetrievalParameters = Field(default_factory=RetrievalParameters)
    """The settings of MAC/FAC and SME."""


@dataclass(frozen=True, slots=True)
class WordTrial:
    condition: Presentation
    pool: Pool
    """The word's generalisation context, once the standards have been shown."""
    standards_score: float | None
    """The last standard's similarity to those before it, which the threshold was held against."""
    choice: ForcedChoice
    """Between the relational match, first, and the object match."""

    @property
    def chosen(self) -> Literal["relational", "object", "tie"]:
        return "tie" if self.choice.tied else "relational" if self.choice.shares[0] else "object"


def run_trial(
    stimuli: StimulusSet, condition: Presentation, parameters: LearningParameters | None = None
) -> WordTrial:
    """Adds the standards to an empty generalisation context, then offers the two choices."""
    pool = Pool(stimuli.word, parameters=_sage(condition, parameters or LearningParameters()))
    *earlier, last = standards_shown(stimuli, condition)
    for standard in earlier:
        pool.add(standard)
    standards_score = _similarity(pool, last) if earlier else None
    pool.add(last)
    choices = stimuli.relational_match.case, stimuli.object_match.case
    return WordTrial(condition, pool, standards_score, forced_choice(pool, choices))


def forced_choice(pool: Pool, choices: Sequence[Stimulus]) -> ForcedChoice:
    """Which of these is one? Each choice probes the pool, and the most similar is chosen."""
    return ForcedChoice(tuple(_similarity(pool, as_case(choice)) for choice in choices))


def standards_shown(stimuli: StimulusSet, condition: Presentation) -> list[Case]:
    standards = [card.case for card in stimuli.standards]
    if condition == "solo":
        return standards[:1]
    if len(standards) == 1:
        message = f"`{stimuli.word}` has one standard, and the {condition} condition needs two"
        raise codes.TOO_FEW_STANDARDS.error(message)
    return standards


def _sage(condition: Presentation, given: LearningParameters) -> SageParameters:
    """The invitation to compare is modelled as a lower threshold, and as nothing else."""
    invited = condition == "comparison"
    threshold = given.comparison_threshold if invited else given.assimilation_threshold
    return SageParameters(
        assimilation_threshold=threshold,
        probability_cutoff=given.probability_cutoff,
        retrieval=given.retrieval,
    )


def _similarity(pool: Pool, case: Case) -> float:
    known = (*(each.case for each in pool.generalisations), *pool.outliers)
    settings = pool.vocabulary, case.vocabulary, pool.parameters.retrieval
    return _answer(_Probe(pool, case, known, settings))


@dataclass(frozen=True)
class _Probe:
    """A question put to a pool. Two are equal where all that bears on the answer is."""

    pool: Pool = field(compare=False)
    case: Case
    known: tuple[Case, ...]
    settings: tuple[Vocabulary, Vocabulary, RetrievalParameters] = field(hash=False)


@lru_cache(maxsize=1024)  # Most points of a sweep leave the pool as a neighbouring point did.
def _answer(probe: _Probe) -> float:
    return probe.pool.similarity(probe.case)
