"""The task `category-learning`: SAGE's pools grow over a sequence of trials, and are tested."""

from collections.abc import Iterator
from statistics import fmean
from typing import Any

from ravenspec.analogy.case_files import warnings_of
from ravenspec.analogy.choices import ForcedChoice
from ravenspec.analogy.logic.terms import format_term
from ravenspec.analogy.retrieval import Judge
from ravenspec.analogy.sage.pools import Pool
from ravenspec.experiments.specs.tables import TableShape, grouped
from ravenspec.experiments.specs.task import Context, Exhibit, Invariance, Task, TaskOutput
from ravenspec.experiments.tasks._cases import INVARIANCES
from ravenspec.experiments.tasks._matchers import as_judge, with_matcher
from ravenspec.experiments.tasks.category_learning.settings import CategoryLearningSettings
from ravenspec.experiments.tasks.category_learning.steps import Decision, Example, Plan
from ravenspec.findings import Finding

_Tables = dict[str, list[dict[str, Any]]]


def run(settings: CategoryLearningSettings, context: Context) -> TaskOutput:
    plan = Plan(settings, context)
    matcher, weights = settings.own_matcher(context)
    tables: _Tables = {name: [] for name in TASK.tables}
    exhibits = []
    for condition, steps in plan.steps.items():
        learner = _Learner(condition, settings, as_judge(matcher), tables)
        for step in steps:
            if isinstance(step, Example):
                learner.learn(step)
            else:
                learner.decide(step)
        tables["generalisations"] += learner.generalisations()
        for name, pool in learner.pools.items():
            if context.exhibits and pool.generalisations:
                title = f"{name}, {condition}: what was learnt"
                exhibits.append(
                    Exhibit(title, _learnt(pool), {"condition": condition, "pool": name})
                )
    alike = grouped(tables["trials"], ["condition", "group"])
    tables["summary"] = list(map(_summary, alike.values()))
    return TaskOutput(tables, plan.hashes, weights, exhibits, warnings_of(plan.stimuli))


def audit(settings: CategoryLearningSettings, context: Context) -> list[Finding]:
    settings.plugin(context)
    plan = Plan(settings, context)
    return settings.errors(plan.paths, context) + warnings_of(plan.stimuli)


class _Learner:
    """One condition's pools, which write what happens to them into the tables."""

    def __init__(
        self,
        condition: str,
        settings: CategoryLearningSettings,
        judge: Judge | None,
        tables: _Tables,
    ) -> None:
        self.pools: dict[str, Pool] = {}
        self._keys = {"condition": condition}
        self._settings, self._judge, self._tables = settings, judge, tables
        self._examples = self._questions = 0

    def learn(self, example: Example) -> None:
        settings = self._settings
        if example.pool not in self.pools:
            self.pools[example.pool] = Pool(example.pool, parameters=settings, judge=self._judge)
        threshold = settings.comparison_threshold if example.compared else None
        joined = self.pools[example.pool].add(example.case, threshold)
        self._examples += 1
        row = {"step": self._examples, "pool": example.pool, "example": example.case.name}
        self._tables["learning"].append(
            self._keys | row | {"generalisation": joined and joined.number}
        )

    def decide(self, decision: Decision) -> None:
        scores = {
            name: self.pools[pool].similarity(case)
            for name, (pool, case) in decision.responses.items()
        }
        shares = dict(zip(scores, ForcedChoice(tuple(scores.values())).shares, strict=True))
        self._questions += 1
        keys = self._keys | {"trial": self._questions}
        self._tables["trials"].append(
            keys
            | {
                "group": decision.group,
                "about": decision.about,
                "examples_seen": self._examples,
                "chosen": [name for name, share in shares.items() if share],
                "answer": decision.answer,
                "accuracy": None if decision.answer is None else shares[decision.answer],
                "chance": 1 / len(shares),
            }
        )
        self._tables["choices"] += (
            keys | {"choice": name, "score": score, "probability": shares[name]}
            for name, score in scores.items()
        )

    def generalisations(self) -> Iterator[dict[str, Any]]:
        for name, pool in self.pools.items():
            for each in pool.generalisations:
                yield self._keys | {
                    "pool": name,
                    "generalisation": each.number,
                    "examples": list(each.examples),
                    "facts": list(map(format_term, each.counts)),
                }


def _learnt(pool: Pool) -> Pool:
    """Without a user's matcher, which could not be sent back from a worker."""
    return Pool(pool.name, generalisations=pool.generalisations, outliers=pool.outliers)


def _summary(trials: list[dict[str, Any]]) -> dict[str, Any]:
    scored = [trial for trial in trials if trial["answer"] is not None]
    return {
        "condition": trials[0]["condition"],
        "group": trials[0]["group"],
        "trials": len(trials),
        "scored": len(scored),
        "ties": sum(len(trial["chosen"]) > 1 for trial in trials),
        **{
            name: fmean(trial[name] for trial in scored)
            for name in ("accuracy", "chance")
            if scored
        },
    }


_OF_TRIAL = ("group", "about", "examples_seen", "chosen", "answer", "accuracy", "chance")
TASK: Task[CategoryLearningSettings] = Task(
    CategoryLearningSettings,
    {
        "summary": TableShape(
            ("condition", "group"), ("accuracy", "chance", "trials", "scored", "ties")
        ),
        "trials": TableShape(("condition", "trial"), _OF_TRIAL),
        "choices": TableShape(("condition", "trial", "choice"), ("score", "probability")),
        "learning": TableShape(
            ("condition", "step"), ("pool", "example", "generalisation"), shown=False
        ),
        "generalisations": TableShape(
            ("condition", "pool", "generalisation"), ("examples", "facts"), shown=False
        ),
    },
    run,
    audit,
    dict.fromkeys(INVARIANCES, Invariance(("summary", "trials", "choices"), trials=2)),
    models=with_matcher("sage"),
)
