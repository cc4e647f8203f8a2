"""SAGE's pools and classifications, as text and as JSON."""

from collections.abc import Mapping
from typing import Any

from rich.console import Console

from ravenspec.analogy.logic.terms import format_term
from ravenspec.analogy.sage.pools import Classification, Pool
from ravenspec.reports.mappings import print_rows
from ravenspec.reports.terminal import plain

_BRIEF_FACTS = 10
_POOLS_SHOWN = 3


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
        "outliers": [
            {"name": case.name, "facts": list(map(format_term, case.facts))}
            for case in pool.outliers
        ],
        "parameters": pool.parameters.model_dump(),
        "encoding": pool.encoding.model_dump(),
    }


def print_pool(pool: Pool, out: Console, *, full: bool) -> None:
    """Unless `full`, only the most probable facts of each generalisation."""
    counts = (len(pool.generalisations), "generalisation"), (len(pool.outliers), "outlier")
    held = " and ".join(f"{count} {noun}{'s' * (count != 1)}" for count, noun in counts)
    out.print(plain(f"{pool.name}: {held}", "bold"))
    for each in pool.generalisations:
        title = f"Generalisation {each.number}, of {', '.join(each.examples)}"
        rows = [(f"{p:.3g}", format_term(fact)) for fact, p in each.probabilities.items()]
        print_rows(out, title, ("probability", "fact"), rows, None if full else _BRIEF_FACTS)
    outliers = [(case.name, str(len(case.facts))) for case in pool.outliers]
    print_rows(out, "Outliers", ("example", "facts"), outliers)
    if len(outliers) > 1 and not pool.generalisations:
        threshold = pool.parameters.assimilation_threshold
        out.print(f"\nNo example reached the assimilation threshold of {threshold:g} with another.")


def print_classifications(found: Mapping[str, Classification], out: Console) -> None:
    rows = []
    for name, each in found.items():
        label = each.label or (f"a tie: {', '.join(each.best)}" if each.best else "nothing aligns")
        scores = [f"{pool} {score:.4g}" for pool, score in each.scores.items()]
        shown = scores[:_POOLS_SHOWN] + ["..."] * (len(scores) > _POOLS_SHOWN)
        rows.append((name, label, ", ".join(shown)))
    print_rows(out, "", ("case", "pool", "scores"), rows)
