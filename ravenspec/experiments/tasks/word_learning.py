"""The task `word-learning`: a new word is learnt from standards, then tested by forced choice."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Annotated, Any, Self, get_args

from pydantic import Field, model_validator

from ravenspec.analogy.logic.reading import load_vocabulary
from ravenspec.analogy.logic.terms import format_term
from ravenspec.analogy.word_learning.attributes import Sharing, with_attributes
from ravenspec.analogy.word_learning.audit import certain_tie, kindless_cards, slips
from ravenspec.analogy.word_learning.cards import Card, StimulusSet
from ravenspec.analogy.word_learning.loading import load_stimulus_set
from ravenspec.analogy.word_learning.trials import (
    LearningParameters,
    Presentation,
    WordTrial,
    run_trial,
    standards_shown,
)
from ravenspec.experiments.specs.tables import TableShape
from ravenspec.experiments.specs.task import Context, Exhibit, Invariance, Task, TaskOutput, digest
from ravenspec.experiments.tasks._cases import case_digest, new_names, shuffled, vocabulary_digest
from ravenspec.experiments.tasks._pictures import PictureSettings, documents_at
from ravenspec.files.gathering import each_loaded
from ravenspec.files.models import ANY_CASE, problem
from ravenspec.findings import Finding
from ravenspec.findings.codes import scenes as codes

MAX_ATTRIBUTES = 100

_Condition = Annotated[Presentation, ANY_CASE]


class WordLearningSettings(LearningParameters, PictureSettings):
    """The model of Kandaswamy and Forbus learns the word of each stimulus set."""

    sets: list[str] = Field(min_length=1)
    """Stimulus sets, or folders of them."""
    conditions: list[_Condition] = Field(default=list(get_args(Presentation)), min_length=1)
    """How the standards are shown: the first alone, all for comparison, or one after another."""
    attributes: int = Field(default=0, ge=0, le=MAX_ATTRIBUTES)
    """How many synthetic attributes each object has beside its kind."""
    shared_attributes: int = Field(default=0, ge=0, le=MAX_ATTRIBUTES)
    """How many of those a kind takes from a stock that is common to kinds."""
    sharing: Annotated[Sharing, ANY_CASE] = "all"
    """Who takes which: `all` kinds the same ones, only the kinds in the `standards`, or each kind
    a `random` choice that follows the spec's `seeds`."""
    vocabulary: str | None = None
    """A file that declares predicates."""

    @model_validator(mode="after")
    def _shares_what_there_is(self) -> Self:
        if self.shared_attributes > self.attributes:
            message = f"{self.shared_attributes} of {self.attributes} attributes cannot be shared"
            raise problem(message, "shared_attributes", fix="raise `attributes`")
        return self


def run(settings: WordLearningSettings, context: Context) -> TaskOutput:
    sets = _read(settings, context)
    shown = [_as_shown(stimuli, settings, context) for stimuli in sets.values()]
    trials = {
        condition: [_trial(stimuli, condition, settings, context) for stimuli in shown]
        for condition in settings.conditions
    }
    every = [trial for each in trials.values() for trial in each]
    tables = {
        "summary": [_summary(condition, each) for condition, each in trials.items()],
        "trials": list(map(_row, every)),
        "generalisations": [row for trial in every for row in _generalisations(trial)],
    }
    hashes = {stimuli.word: _digest(stimuli) for stimuli in sets.values()}
    warnings = [each for stimuli in sets.values() for each in _warnings(stimuli, settings)]
    exhibits = list(_exhibits(shown, every)) if context.exhibits else []
    return TaskOutput(tables, hashes, exhibits=exhibits, warnings=warnings)


def audit(settings: WordLearningSettings, context: Context) -> Iterator[Finding]:
    for path, stimuli in _read(settings, context).items():
        yield from _warnings(stimuli, settings)
        yield from certain_tie(stimuli, path, settings)
        for condition in settings.conditions:
            with context.about(condition):
                standards_shown(stimuli, condition)


def _read(settings: WordLearningSettings, context: Context) -> dict[Path, StimulusSet]:
    vocabulary = load_vocabulary(context.path(settings.vocabulary)) if settings.vocabulary else None
    filters, sets = settings.read_filters(context), dict[Path, StimulusSet]()

    def read(path: Path) -> None:
        stimuli = load_stimulus_set(path, filters, vocabulary, settings.read_encoding(context))
        for other in (other for other, its in sets.items() if its.word == stimuli.word):
            message = f"`{stimuli.word}` is also the word of {other.name}"
            raise codes.REPEATED_WORD.error(message, path)
        sets[path] = stimuli

    each_loaded(read, documents_at(settings.sets, context, "stimulus set"))
    return sets


def _warnings(stimuli: StimulusSet, settings: WordLearningSettings) -> list[Finding]:
    return slips(stimuli) + (kindless_cards(stimuli) if settings.attributes else [])


def _digest(stimuli: StimulusSet) -> str:
    cases = [card.case for card in stimuli.cards]
    return digest(*map(case_digest, cases), vocabulary_digest(cases[0].vocabulary))


def _as_shown(
    stimuli: StimulusSet, settings: WordLearningSettings, context: Context
) -> StimulusSet:
    sharing = settings.shared_attributes, settings.sharing, context.seed or 0
    described = with_attributes(stimuli, settings.attributes, *sharing)
    random = Random(context.trial)

    def changed(card: Card) -> Card:
        if context.invariance == "fact-order":
            return replace(card, case=shuffled(card.case, random))
        return Card.of_case(card.case.renamed(new_names(card.case, "thing", random)))

    return described.with_cards(changed) if context.invariance else described


def _trial(
    stimuli: StimulusSet, condition: Presentation, settings: WordLearningSettings, context: Context
) -> WordTrial:
    with context.about(condition):
        return run_trial(stimuli, condition, settings)


def _summary(condition: Presentation, trials: list[WordTrial]) -> dict[str, Any]:
    return {
        "condition": condition,
        "relational": fmean(trial.choice.shares[0] for trial in trials),
        "generalised": fmean(bool(trial.pool.generalisations) for trial in trials),
        "ties": sum(trial.choice.tied for trial in trials),
        "sets": len(trials),
    }


def _row(trial: WordTrial) -> dict[str, Any]:
    return {
        "word": trial.pool.name,
        "condition": trial.condition,
        "choice": trial.chosen,
        "relational": trial.choice.shares[0],
        "relational_score": trial.choice.scores[0],
        "object_score": trial.choice.scores[1],
        "standards_score": trial.standards_score,
    }


def _generalisations(trial: WordTrial) -> Iterator[dict[str, Any]]:
    for each in trial.pool.generalisations:
        yield {
            "word": trial.pool.name,
            "condition": trial.condition,
            "generalisation": each.number,
            "facts": [format_term(fact) for fact in each.counts],
            "lowest_probability": min(each.probabilities.values(), default=None),
        }


def _exhibits(sets: list[StimulusSet], trials: list[WordTrial]) -> Iterator[Exhibit]:
    yield from (Exhibit(f"{each.word}: the cards", each) for each in sets if each.scenes)
    for trial in trials:
        if trial.pool.generalisations:
            yield Exhibit(f"{trial.pool.name}, {trial.condition}: what was learnt", trial.pool)


_SCORES = ("relational_score", "object_score", "standards_score")
TASK = Task(
    WordLearningSettings,
    {
        "summary": TableShape(("condition",), ("relational", "generalised", "ties", "sets")),
        "trials": TableShape(("word", "condition"), ("choice", "relational", *_SCORES)),
        "generalisations": TableShape(
            ("word", "condition", "generalisation"), ("facts", "lowest_probability"), shown=False
        ),
    },
    run,
    audit,
    {name: Invariance(("summary", "trials"), trials=2) for name in ("entity-names", "fact-order")},
    models=lambda settings: {"sage": "sage", "sme": "sme"},
)
