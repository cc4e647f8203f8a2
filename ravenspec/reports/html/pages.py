"""The kinds of page."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

import ravenspec
from ravenspec.analogy.encoding.scene import scene_svg
from ravenspec.analogy.logic.terms import format_term
from ravenspec.analogy.sme.drawing import mapping_svg
from ravenspec.datasets.readers.walk import Paths
from ravenspec.experiments.specs.checking import MAX_EXPLAINED, Check
from ravenspec.experiments.specs.comparison import describe_draws
from ravenspec.experiments.specs.results import Result
from ravenspec.experiments.specs.tables import Record, is_number, show, show_row
from ravenspec.findings import StrPath
from ravenspec.findings.codes import catalogue
from ravenspec.models.solving import Answer
from ravenspec.psychometrics.analysis import Analysis
from ravenspec.reports.audit import summary_line
from ravenspec.reports.checks import OUTCOMES
from ravenspec.reports.html import embedding
from ravenspec.reports.html.faulty_items import faulty_items, twins
from ravenspec.reports.html.galleries import behind, galleries
from ravenspec.reports.html.heat_maps import heat_map
from ravenspec.reports.html.item_cards import item_cards
from ravenspec.reports.tables import interval, shown_columns
from ravenspec.validation import Audit

EXAMPLES = 12
"""How many items, matches or pools a page draws for each spec or finding code."""
MAX_ROWS = 200
"""How many rows of a table, or findings of a code, a page lists."""
MAX_PAIRS = 2000
"""How many correspondences of a mapping it lists."""
MAX_COMPLETIONS = 3
"""How many of a model's answers to a free response it draws."""
MAX_SUSPECTS = 20
"""How many of the items behind a failed row it lists before the rest are folded away."""


def check_page(checks: Sequence[Check], *, examples: int = EXAMPLES) -> str:
    """Failures come first. For drawings, the checks must be made with `Runner(exhibits=True)`."""
    ordered = sorted(checks, key=lambda check: not (check.errors or check.failures))
    counts = Counter(check.status for check in checks)
    return _page("check", checks=ordered, counts=counts, examples=examples)


def run_page(result: Result, *, examples: int = EXAMPLES) -> str:
    """For drawings, the result must come from `Runner(exhibits=True)`."""
    return _page("run", result=result, examples=examples)


def audit_page(audit: Audit, *, key: StrPath | None = None, examples: int = EXAMPLES) -> str:
    """The items at fault are read again, to be drawn. `key` is the one that the audit was given."""
    groups = audit.by_code()
    drawn = (each for findings in groups.values() for each in findings[:examples])
    return _page(
        "audit",
        audit=audit,
        summary=summary_line(audit),
        groups=groups,
        pictured=faulty_items(drawn, key),
        codes={code.name: code for subject in catalogue().values() for code in subject},
    )


def analysis_page(analysis: Analysis, items: Paths = (), *, key: StrPath | None = None) -> str:
    """The weak items come first. Those that are under `items` are drawn."""
    cards = item_cards(analysis, items, key)
    return _page("analysis", analysis=analysis, tables=analysis.tables, cards=cards)


def _page(kind: str, **content: object) -> str:
    return _environment().get_template(f"{kind}.html.jinja").render(content)


def _filled_columns(rows: Sequence[Record]) -> dict[str, bool]:
    """The columns that hold anything, each with whether that is all numbers."""
    values = {name: [row[name] for row in rows if row[name] is not None] for name in rows[0]}
    return {name: all(map(is_number, values[name])) for name in shown_columns(rows)}


def _choosers(answers: Iterable[Answer]) -> dict[int, str]:
    """By option, the models whose one top choice it is."""
    models: dict[int, list[str]] = {}
    for each in answers:
        if each.solution and len(each.solution.tied) == 1:
            models.setdefault(each.solution.choice, []).append(each.model)
    return {option: f"chosen by {', '.join(names)}" for option, names in models.items()}


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        finalize=embedding.printable,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {
        "version": ravenspec.__version__,
        "MAX_ROWS": MAX_ROWS,
        "MAX_PAIRS": MAX_PAIRS,
        "MAX_COMPLETIONS": MAX_COMPLETIONS,
        "MAX_SUSPECTS": MAX_SUSPECTS,
        "MAX_EXPLAINED": MAX_EXPLAINED,
        "OUTCOMES": OUTCOMES,
        "behind": behind,
        "twins": twins,
        "interval": interval,
        "describe_draws": describe_draws,
        "galleries": galleries,
        "filled_columns": _filled_columns,
    }
    environment.filters |= {
        "prose": embedding.prose,
        "cell_uri": embedding.cell_uri,
        "drawing_uri": embedding.drawing_uri,
        "choosers": _choosers,
        "plot_uris": embedding.plot_uris,
        "findings_html": embedding.findings_html,
        "mapping_svg": mapping_svg,
        "scene_svg": scene_svg,
        "heat_map": heat_map,
        "term": format_term,
        "show": show,
        "show_row": show_row,
        "commas": "{:,}".format,
        "percent": "{:.1%}".format,
        "json": lambda value: json.dumps(value, indent=2, ensure_ascii=False),
    }
    return environment
