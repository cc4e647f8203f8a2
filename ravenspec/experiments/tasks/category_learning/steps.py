"""From a spec's trials to the cases that each learner meets, one step at a time."""

import os
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from random import Random

from ravenspec.analogy.logic.cases import Case
from ravenspec.experiments.specs.task import Context, digest
from ravenspec.experiments.tasks._cases import as_shown, declared_digest, listed
from ravenspec.experiments.tasks.category_learning.settings import (
    CategoryLearningSettings,
    CategoryTrial,
    Choosing,
    Classifying,
    Learning,
    ScoredTrial,
)
from ravenspec.findings import did_you_mean
from ravenspec.findings.codes import logic as codes
from ravenspec.findings.codes.files import INVALID_VALUE


@dataclass(frozen=True, slots=True)
class Example:
    pool: str
    case: Case
    compared: bool


@dataclass(frozen=True, slots=True)
class Decision:
    """A question. Each response is scored by how like a case is to what a pool holds."""

    about: str
    """The pool that a choice is made for, or the case that is classified."""
    responses: dict[str, tuple[str, Case]]
    group: str
    answer: str | None


Event = Example | Decision


class Plan:
    """The steps of each condition, with all that is wrong in them found before any is taken."""

    def __init__(self, settings: CategoryLearningSettings, context: Context) -> None:
        self._settings, self._context = settings, context
        known = settings.read(settings.cases, context) if settings.cases else []
        self._named = {case.name: case for case in known}
        self._cases = cache(self._read)
        self.paths = listed(settings.cases or ())
        """The files and folders that cases are read from, as the spec gives them."""
        self.stimuli: list[Case] = []
        self.hashes: dict[str, str] = {}
        self.steps = {
            name: self._ordered(list(self._steps(trials)))
            for name, trials in settings.sequences().items()
        }

    def _steps(self, trials: list[CategoryTrial]) -> Iterator[Event]:
        pools: dict[str, None] = {}
        for trial in trials:
            if isinstance(trial, Learning):
                pools[trial.learn] = None
                cases = self._all(trial.examples)
                yield from (Example(trial.learn, case, trial.compare) for case in cases)
            elif isinstance(trial, Choosing):
                yield self._choice(trial, pools)
            else:
                yield from self._classifications(trial, pools)

    def _choice(self, trial: Choosing, pools: Collection[str]) -> Decision:
        self._require(trial.choose, pools, "a pool that has been learnt by then")
        cases = self._all(trial.choices)
        responses = {case.name: (trial.choose, case) for case in cases}
        if len(responses) < max(2, len(cases)):
            with self._context.about(listed(trial.choices)[0]):
                raise INVALID_VALUE.error("there must be two or more choices, with different names")
        return self._decision(trial.choose, responses, trial)

    def _classifications(self, trial: Classifying, pools: Collection[str]) -> Iterator[Decision]:
        for name in trial.pools or ():
            self._require(name, pools, "a pool that has been learnt by then")
        if len(set(trial.pools or pools)) < 2:
            with self._context.about(listed(trial.classify)[0]):
                raise INVALID_VALUE.error("two pools must have been learnt before classifying")
        for case in self._all(trial.classify):
            yield self._decision(case.name, {n: (n, case) for n in trial.pools or pools}, trial)

    def _decision(
        self, about: str, responses: dict[str, tuple[str, Case]], trial: ScoredTrial
    ) -> Decision:
        if trial.answer is not None:
            self._require(trial.answer, responses, f"one of {', '.join(responses)}")
        return Decision(about, responses, trial.group, trial.answer)

    def _require(self, word: str, known: Collection[str], what: str) -> None:
        if word not in known:
            with self._context.about(word):
                raise INVALID_VALUE.error(f"`{word}` is not {what}", fix=did_you_mean(word, known))

    def _all(self, written: str | list[str]) -> list[Case]:
        return [case for word in listed(written) for case in self._cases(word)]

    def _read(self, word: str) -> list[Case]:
        context = self._context
        if word in self._named:
            cases = [self._named[word]]
        elif (
            self._named
            and not {*word} & {*"./\\$"}
            and not os.path.lexists(context.spec.parent / word)
        ):
            with context.about(word):
                message = f"there is no case, file or folder `{word}`"
                raise codes.UNKNOWN_CASE.error(message, fix=did_you_mean(word, self._named))
        else:
            cases = self._settings.read(word, context)
            self.paths.append(word)
        self.stimuli += cases
        self.hashes[word] = digest(*(f"{case.name} {declared_digest(case)}" for case in cases))
        return [as_shown(case, context) for case in cases]

    def _ordered(self, steps: list[Event]) -> list[Event]:
        if self._settings.order == "given":
            return steps
        random, ordered = Random(self._context.seed or 0), list[Event]()
        for kind, run in groupby(steps, type):
            block = list(run)
            ordered += random.sample(block, len(block)) if kind is Example else block
        return ordered
