"""The task `geometric-analogy`: A is to B as C is to which option?"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random
from statistics import fmean
from typing import Any

from pydantic import Field

from ravenspec.analogy.logic.terms import format_term
from ravenspec.analogy.visual.parameters import AnalogyParameters
from ravenspec.analogy.visual.problems import Problem
from ravenspec.analogy.visual.two_stages import AnalogyAnswer, solve_analogy
from ravenspec.experiments.specs.tables import Record, Table, TableShape
from ravenspec.experiments.specs.task import (
    Causes,
    Context,
    Exhibit,
    Invariance,
    Suspect,
    Task,
    TaskOutput,
    digest,
)
from ravenspec.experiments.tasks._matchers import with_matcher
from ravenspec.experiments.tasks._pictures import MapperSettings, documents_at, scene_digest
from ravenspec.files.gathering import each_loaded
from ravenspec.findings import Finding
from ravenspec.findings.codes import files as file_codes
from ravenspec.items.item import MatrixItem
from ravenspec.items.loading import load_item
from ravenspec.models.solving import Answer
from ravenspec.models.visual_analogy import solution_of

_MODEL = "two-stage"


class GeometricAnalogySettings(AnalogyParameters, MapperSettings):
    """The two-stage model of Lovett, Tomai, Forbus and Usher answers geometric analogies."""

    problems: list[str] = Field(min_length=1)
    """Files of items of the form A:B::C:?, or folders of them."""


def run(settings: GeometricAnalogySettings, context: Context) -> TaskOutput:
    items = _read(settings, context)
    problems = each_loaded(Problem.of, items)
    filters, (mapper, weights) = settings.read_filters(context), settings.mapper(context)
    rows, options, exhibits = [], list[dict[str, Any]](), []
    for item, problem in zip(items, problems, strict=True):
        order = list(range(len(problem.options)))
        if context.invariance:
            Random(f"{context.trial} {problem.name}").shuffle(order)
        shown = replace(problem, options=tuple(problem.options[i] for i in order), answer=None)
        found = solve_analogy(shown, settings, settings.read_encoding(context), filters, mapper)
        back = [order.index(index) for index in range(len(order))]
        scores = tuple(found.scores[index] for index in back)
        answer = replace(found, scores=scores, options=tuple(found.options[i] for i in back))
        rows.append(_row(problem, answer))
        options += _options(problem, answer)
        solved = Answer(item, _MODEL, solution_of(answer, settings))
        exhibits.append(Exhibit(problem.name, solved, keys={"problem": problem.name}))
    scored = [row["accuracy"] for row in rows if row["answer"]]
    summary = {
        "problems": len(rows),
        "scored": len(scored),
        "accuracy": fmean(scored) if scored else None,
        "chance": fmean(1 / len(each.options) for each in problems if each.answer)
        if scored
        else None,
        "ties": sum(row["tied"] for row in rows),
    }
    hashes = {p.name: digest(*map(scene_digest, p.scenes), str(p.answer)) for p in problems}
    tables = {"summary": [summary], "problems": rows, "options": options}
    warnings = [each for problem in problems for each in problem.warnings]
    return TaskOutput(tables, hashes, weights, exhibits if context.exhibits else [], warnings)


def audit(settings: GeometricAnalogySettings, context: Context) -> list[Finding]:
    settings.plugin(context)
    settings.read_filters(context)
    problems = each_loaded(Problem.of, _read(settings, context))
    return [each for problem in problems for each in problem.warnings]


def behind(tables: Mapping[str, Table], row: Record, field: str, too_high: bool) -> Causes | None:
    """The problems that pull the field the wrong way come first."""
    table = tables["problems"]
    own = [each for each in table.rows if all(row.get(k, each[k]) == each[k] for k in table.keys)]
    if field == "scored":
        what, blamed = "has no key for", [each for each in own if not each["answer"]]
    elif field == "ties":
        what, blamed = "tied on", [each for each in own if each["tied"]]
    elif too_high:
        what, blamed = "was right on", [each for each in own if each["accuracy"]]
    else:
        what, blamed = "missed", [each for each in own if each["accuracy"] not in (None, 1)]
    first = set(map(id, blamed))
    suspects = map(_suspect, sorted(own, key=lambda each: id(each) not in first))
    heading = f"it {what} {len(blamed):,} of these {len(own):,} problems"
    return Causes(row, heading if own[1:] else "its one problem", tuple(suspects), len(blamed))


def _suspect(row: Record) -> Suspect:
    choice = f"tied {row['choice']} with others" if row["tied"] else f"chose {row['choice']}"
    key = f"the answer is {row['answer']}" if row["answer"] else "it has no key"
    return Suspect(str(row["problem"]), {"problem": row["problem"]}, f"{choice}; {key}")


def _read(settings: GeometricAnalogySettings, context: Context) -> list[MatrixItem]:
    paths = list(documents_at(settings.problems, context, "geometric analogy"))
    named: dict[str, MatrixItem] = {}
    for path, problem in zip(paths, each_loaded(load_item, paths), strict=True):
        if named.setdefault(problem.name, problem) is not problem:
            message = f"another problem is also named `{problem.name}`"
            raise file_codes.INVALID_VALUE.error(message, path, fix="rename one file")
    return list(named.values())


def _row(problem: Problem, answer: AnalogyAnswer) -> dict[str, Any]:
    first, second, *_ = sorted(answer.scores, reverse=True)
    return {
        "problem": problem.name,
        "answer": problem.answer,
        "choice": answer.choice,
        "tied": answer.tied,
        "accuracy": problem.answer and answer.shares[problem.answer - 1],
        "score": first,
        "margin": first - second,
        "reading": answer.reading,
    }


def _options(problem: Problem, answer: AnalogyAnswer) -> Iterator[dict[str, Any]]:
    cases = zip((answer.differences, *answer.options), (None, *answer.scores), strict=True)
    for number, (case, score) in enumerate(cases):
        facts = list(map(format_term, case.facts))
        yield {
            "problem": problem.name,
            "option": str(number or "B"),
            "score": score,
            "differences": facts,
        }


TASK = Task(
    GeometricAnalogySettings,
    {
        "summary": TableShape((), ("problems", "scored", "accuracy", "chance", "ties")),
        "problems": TableShape(
            ("problem",), ("answer", "choice", "tied", "accuracy", "score", "margin", "reading")
        ),
        "options": TableShape(("problem", "option"), ("score", "differences"), shown=False),
    },
    run,
    audit,
    {"option-order": Invariance(("summary", "problems"))},
    behind=behind,
    models=with_matcher(_MODEL),
)
