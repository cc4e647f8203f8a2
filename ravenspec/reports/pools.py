"""SAGE's pools and classifications, as text and as JSON."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from itertools import takewhile
from statistics import fmean
from typing import Any

from rich.console import Console

from ravenspec.analogy.logic.terms import Expression, Term, format_term, replace_entities, split
from ravenspec.analogy.sage.classifying import Classification
from ravenspec.analogy.sage.pools import Pool
from ravenspec.reports.mappings import print_titled
from ravenspec.reports.terminal import plain

_FEW_FACTS, _SOME, _SHOWN = 20, 6, 3

Classified = tuple[str, Classification, str | None]
"""A case's name, what became of it, and the right label if that is known."""


def pool_json(pool: Pool) -> dict[str, Any]:
    return {
        "name": pool.name,
        "generalisations": [
            {
                "examples": list(each.examples),
                "facts": [
                    {"fact": format_term(fact), "probability": p}
                    for fact, p in each.probabilities.items()
                ],
            }
            for each in pool.generalisations
        ],
        **{
            key: [
                {"name": each.name, "facts": list(map(format_term, each.facts))} for each in cases
            ]
            for key, cases in (("outliers", pool.outliers), ("near_misses", pool.near_misses))
        },
        "parameters": pool.parameters.model_dump(),
        "encoding": pool.encoding.model_dump(),
    }


def print_pool(pool: Pool, out: Console, *, every: bool = False) -> None:
    """Unless `every` fact is to have a line, a large generalisation has one for each predicate."""
    counts = (len(pool.generalisations), "generalisation"), (len(pool.outliers), "outlier")
    held = " and ".join(f"{count} {noun}{'s' * (count != 1)}" for count, noun in counts)
    out.print(plain(f"{pool.name}: {held}", "bold"))
    for each in pool.generalisations:
        title = f"Generalisation {each.number}, of {_some(each.examples, ', ', every)}"
        if every or len(each.counts) <= _FEW_FACTS:
            rows = [(f"{p:.3g}", format_term(fact)) for fact, p in each.probabilities.items()]
            print_titled(out, title, ("probability", "fact"), rows)
        else:
            headings = "probability", "predicate", "of"
            print_titled(out, title, headings, _by_predicate(each.probabilities), _FEW_FACTS)
    for title, cases in ("Outliers", pool.outliers), ("Near misses", pool.near_misses):
        rows = [(case.name, str(len(case.facts))) for case in cases]
        print_titled(out, title, ("case", "facts"), rows, None if every else _SOME)
    if len(pool.outliers) > 1 and not pool.generalisations:
        threshold = pool.parameters.assimilation_threshold
        out.print(f"\nNo example reached the assimilation threshold of {threshold:g} with another.")


def _by_predicate(probabilities: Mapping[Expression, float]) -> list[tuple[str, str, str]]:
    """Entities are numbered, and the likeliest facts come first."""
    numbers: dict[Term, str] = {}
    grouped: dict[Term, list[tuple[float, str]]] = defaultdict(list)
    for fact, share in probabilities.items():
        short = replace_entities(fact, lambda e: numbers.setdefault(e, str(len(numbers) + 1)))
        predicate, arguments = split(short)
        of = format_term(arguments if arguments[1:] or not arguments else arguments[0])
        grouped[predicate].append((share, of))
    rows = []
    for predicate, facts in grouped.items():
        shares = dict.fromkeys(f"{share:.2g}" for share in (facts[0][0], facts[-1][0]))
        rows.append((" to ".join(shares), format_term(predicate), _some([f for _, f in facts])))
    return rows


def _some(words: Sequence[str], between: str = " ", every: bool = False) -> str:
    if every or len(words) <= _SOME:
        return between.join(words)
    return f"{between.join(words[: _SOME - 2])} and {len(words) - _SOME + 2} more"


def classifications_json(found: Sequence[Classified]) -> dict[str, Any]:
    marks = [each.accuracy(answer) for _, each, answer in found if answer]
    return {
        "cases": [
            {
                "name": name,
                "label": each.label,
                "best": each.best,
                "scores": each.scores,
                "generalisation": each.label and each.verdicts[each.label].member,
                "deciding": each.deciding,
                "answer": answer,
                "verdicts": {pool: asdict(verdict) for pool, verdict in each.verdicts.items()},
            }
            for name, each, answer in found
        ],
        "scored": len(marks),
        "accuracy": fmean(marks) if marks else None,
    }


def print_classifications(found: Sequence[Classified], out: Console) -> None:
    for name, each, answer in found:
        if each.label:
            said = f"{each.label}, like {each.verdicts[each.label].member}"
        else:
            said = f"a tie of {', '.join(each.best)}" if each.best else "rejected"
        mark = f" (the answer is {answer})" if answer and each.accuracy(answer) < 1 else ""
        out.print(plain(f"{name}: {said}{mark}", "bold"))
        shown = list(each.verdicts.items())[:_SHOWN]
        out.print(plain(f"  scores: {', '.join(f'{p} {v.score:.4g}' for p, v in shown)}"))
        if each.deciding:
            out.print(plain(f"  by: {', '.join(each.deciding[:_SHOWN])}"))
        for pool, verdict in takewhile(lambda entry: not entry[1].accepts, shown):
            why = f"it breaks {', '.join(verdict.broken[:_SHOWN])}" if verdict.broken else None
            why = why or ("too unlike it" if verdict.score else "nothing aligns")
            out.print(plain(f"  not {pool}: {why}"))
    summary = classifications_json(found)
    if scored := summary["scored"]:
        out.print(
            f"\nAccuracy {summary['accuracy']:.1%}, on the {scored} of {len(found)} cases "
            "whose folder gives the answer."
        )
