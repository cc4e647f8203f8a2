"""What a probe brought to mind, as text and as JSON."""

from collections.abc import Sequence
from typing import Any

from rich.console import Console

from ravenspec.analogy.retrieval import Reminding
from ravenspec.reports.mappings import print_inferences, print_titled
from ravenspec.reports.terminal import plain


def remindings_json(
    probe: str, mac: Sequence[Reminding], fac: Sequence[Reminding]
) -> dict[str, Any]:
    def scores(each: Reminding) -> dict[str, Any]:
        return {"name": each.case.name, "content_score": each.content_score, "score": each.score}

    def mapped(each: Reminding) -> dict[str, Any]:
        best = each.match.mappings[0]
        return {"entities": best.entities, "inferences": list(map(str, best.inferences))}

    return {
        "name": probe,
        "mac": list(map(scores, mac)),
        "fac": [scores(each) | mapped(each) for each in fac],
    }


def print_remindings(
    probe: str, mac: Sequence[Reminding], fac: Sequence[Reminding], stored: int, out: Console
) -> None:
    names = [each.case.name for each in fac]
    out.print(plain(f"{probe} recalls {', '.join(names) or 'nothing'}", "bold"))
    rows = [
        (
            each.case.name,
            f"{each.content_score:.4g}",
            f"{each.score:.4g}",
            "yes" if each.case.name in names else "no",
        )
        for each in mac
    ]
    print_titled(
        out, f"Passed MAC: {len(mac)} of {stored:,}", ("case", "MAC", "FAC", "retrieved"), rows
    )
    for best in fac[:1]:
        print_inferences(
            out, f"Inferences from {best.case.name}", best.match.mappings[0].inferences, brief=True
        )
    out.print()
