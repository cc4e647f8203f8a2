"""The task `geometric-analogy`: A is to B as C is to which option?"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import chain
from operator import itemgetter
from statistics import fmean
from typing import Any

from pydantic import Field

from ravenspec.analogy.encoding.scene import Scene, scene_warnings
from ravenspec.analogy.logic.terms import format_term
from ravenspec.analogy.visual.parameters import AnalogyParameters
from ravenspec.analogy.visual.problems import analogy_scenes
from ravenspec.analogy.visual.two_stages import AnalogyAnswer, solve_analogy
from ravenspec.datasets.index import told_apart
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
from ravenspec.experiments.tasks._items import blaming, option_order, put_back
from ravenspec.experiments.tasks._matchers import with_matcher
from ravenspec.experiments.tasks._pictures import MapperSettings, documents_at, scene_digest
from ravenspec.files.gathering import each_loaded
from ravenspec.findings import Finding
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
    problems, encoding = _read(settings, context), settings.read_encoding(context)
    filters, (mapper, weights) = settings.read_filters(context), settings.mapper(context)
    rows, options, exhibits = [], list[dict[str, Any]](), []
    for item, (a, b, c, *offered) in problems.items():
        order = option_order(item.puzzle, context.trial)
        order = order if context.invariance else sorted(order)
        shown = [a, b, c, *(offered[index] for index in order)]
        found = solve_analogy(shown, settings, encoding, filters, mapper)
        scores, differences = put_back(found.scores, order), put_back(found.options, order)
        answer = replace(found, scores=scores, options=differences)
        rows.append(_row(item, answer))
        options += _options(item, answer)
        solved = Answer(item, _MODEL, solution_of(answer, settings))
        exhibits.append(Exhibit(item.name, solved, keys={"problem": item.name}))
    summary: dict[str, float] = {"problems": len(rows), "ties": sum(row["tied"] for row in rows)}
    summary["scored"] = len(keyed := [item for item in problems if item.answer])
    if keyed:
        summary["accuracy"] = fmean(row["accuracy"] for row in rows if row["answer"])
        summary["chance"] = fmean(1 / len(item.puzzle.options) for item in keyed)
    hashes = {p.name: digest(*map(scene_digest, its), str(p.answer)) for p, its in problems.items()}
    tables = {"summary": [summary], "problems": rows, "options": options}
    warnings = scene_warnings(chain(*problems.values()))
    return TaskOutput(tables, hashes, weights, exhibits if context.exhibits else [], warnings)


def audit(settings: GeometricAnalogySettings, context: Context) -> list[Finding]:
    settings.plugin(context)
    settings.read_filters(context)
    return scene_warnings(chain(*_read(settings, context).values()))


def behind(tables: Mapping[str, Table], row: Record, field: str, too_high: bool) -> Causes | None:
    table = tables["problems"]
    own = [each for each in table.rows if all(row.get(k, each[k]) == each[k] for k in table.keys)]
    blame = partial(blaming, row, "problem", own, _suspect)
    if field == "scored":
        return blame("has no key for", lambda each: not each["answer"])
    if field == "ties":
        return blame("tied on", itemgetter("tied"))
    if too_high:
        return blame("was right on", itemgetter("accuracy"))
    return blame("missed", lambda each: each["accuracy"] not in (None, 1))


def _suspect(row: Record) -> Suspect:
    choice = f"tied {row['choice']} with others" if row["tied"] else f"chose {row['choice']}"
    key = f"the answer is {row['answer']}" if row["answer"] else "it has no key"
    return Suspect(str(row["problem"]), {"problem": row["problem"]}, f"{choice}; {key}")


def _read(settings: GeometricAnalogySettings, context: Context) -> dict[MatrixItem, list[Scene]]:
    paths = documents_at(settings.problems, context, "geometric analogy")
    items = told_apart(each_loaded(load_item, paths))
    return dict(zip(items, each_loaded(analogy_scenes, items), strict=True))


def _row(problem: MatrixItem, answer: AnalogyAnswer) -> dict[str, Any]:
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


def _options(problem: MatrixItem, answer: AnalogyAnswer) -> Iterator[dict[str, Any]]:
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
