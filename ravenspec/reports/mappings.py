"""A match as text and as JSON."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from textwrap import shorten
from typing import Any

from rich.console import Console
from rich.table import Table

from ravenspec.analogy.logic.terms import Term, format_term
from ravenspec.analogy.sme.exact import Proof
from ravenspec.analogy.sme.inferences import Inference
from ravenspec.analogy.sme.mappings import Correspondence, Mapping
from ravenspec.analogy.sme.matching import Match
from ravenspec.reports.terminal import plain

_BRIEF_ENTITIES, _BRIEF_INFERENCES, _BRIEF_LENGTH = 20, 5, 140


def match_json(result: Match) -> dict[str, Any]:
    return {
        "base": result.base.name,
        "target": result.target.name,
        "base_self_score": result.base_self_score,
        "target_self_score": result.target_self_score,
        "hypotheses": result.hypotheses,
        "proof": result.proof and asdict(result.proof),
        "mappings": list(map(mapping_json, result.mappings)),
        "parameters": result.parameters.model_dump(),
        "findings": list(map(asdict, result.warnings)),
    }


def mapping_json(mapping: Mapping) -> dict[str, Any]:
    return {
        "score": mapping.score,
        "normalised_score": mapping.normalised_score,
        "tied": mapping.tied,
        "entities": mapping.entities,
        "expressions": list(map(_pair_json, mapping.expression_correspondences)),
        "kernels": list(map(_pair_json, mapping.kernels)),
        "inferences": list(map(str, mapping.inferences)),
        "inference_scores": list(map(_inference_json, mapping.inferences)),
        "reverse_inferences": list(map(str, mapping.reverse_inferences)),
        "reverse_inference_scores": list(map(_inference_json, mapping.reverse_inferences)),
        "differences": [
            {
                "base": list(map(format_term, each.base)),
                "target": list(map(format_term, each.target)),
            }
            for each in mapping.differences
        ],
    }


def print_match(result: Match, out: Console, *, full: bool = False) -> None:
    """Unless `full`, the best mapping in brief and the others' scores."""
    out.print(plain(f"Base:   {result.base.name}, self-score {result.base_self_score:.6g}"))
    out.print(plain(f"Target: {result.target.name}, self-score {result.target_self_score:.6g}"))
    if not result.mappings:
        out.print("Nothing aligns.")
        return
    if result.proof:
        out.print(_verdict(result.proof))
    for number, mapping in enumerate(result.mappings, 1):
        scores = f"score {mapping.score:.6g}, normalised {mapping.normalised_score:.4g}"
        if full or number < 3:
            out.print()
        out.print(plain(f"Mapping {number}: {scores}{' (tied)' if mapping.tied else ''}", "bold"))
        if full:
            _print_in_full(mapping, out)
        elif number == 1:
            entities = list(mapping.entities.items())
            print_titled(out, "Entities", ("base", "target"), entities, _BRIEF_ENTITIES)
            print_inferences(out, "Inferences about the target", mapping.inferences, brief=True)
    if not full:
        out.print(
            "\n--full prints every mapping, with its expressions, kernels and differences.",
            style="dim",
        )


def print_inferences(
    out: Console, title: str, inferences: Iterable[Inference], *, brief: bool = False
) -> None:
    """The best supported first. In brief there are few, and each is cut to two lines or so."""
    ranked = sorted(inferences, key=lambda inference: -inference.support)
    rows = [
        (
            shorten(str(each), _BRIEF_LENGTH, placeholder=" ...") if brief else str(each),
            f"{each.support:.6g}",
            f"{each.extrapolation:.2g}",
        )
        for each in ranked
    ]
    headings = "inference", "support", "extrapolation"
    print_titled(out, title, headings, rows, _BRIEF_INFERENCES if brief else None)


def _verdict(proof: Proof) -> str:
    if proof.finished:
        status = "Exact: the first mapping is proven best."
    else:
        status = (
            f"Exact: the proof did not finish; the best score is at most {proof.upper_bound:.6g}."
        )
    if not proof.shortfall:
        return f"{status} Greedy merge scored the same."
    short = f"{100 * proof.shortfall:.3g}% short"
    return f"{status} Greedy merge scored {proof.greedy_score:.6g}, {short}."


def _print_in_full(mapping: Mapping, out: Console) -> None:
    print_titled(out, "Entities", ("base", "target"), list(mapping.entities.items()))
    for title, pairs in (
        ("Expressions", mapping.expression_correspondences),
        ("Score by kernel", mapping.kernels),
    ):
        rows = [(format_term(p.base), format_term(p.target), f"{p.score:.6g}") for p in pairs]
        print_titled(out, title, ("base", "target", "score"), rows)
    print_inferences(out, "Inferences about the target", mapping.inferences)
    print_inferences(out, "Inferences about the base", mapping.reverse_inferences)
    differences = [(_joined(each.base), _joined(each.target)) for each in mapping.differences]
    print_titled(out, "Alignable differences", ("base", "target"), differences)


def print_titled(
    out: Console,
    title: str,
    headings: Sequence[str],
    rows: Sequence[Sequence[str]],
    most: int | None = None,
) -> None:
    """A table under its title, unless it is empty. One that is cut says so."""
    if not rows:
        return
    table = Table(box=None, padding=(0, 0, 0, 2), header_style="dim")
    for heading in headings:
        table.add_column(plain(heading), overflow="fold")
    for row in rows[:most]:
        table.add_row(*map(plain, row))
    if title:
        cut = f" ({most} of {len(rows):,})" if most and len(rows) > most else ""
        out.print()
        out.print(plain(f"  {title}{cut}", "cyan"))
    out.print(table, soft_wrap=False)


def _joined(terms: Iterable[Term]) -> str:
    return "\n".join(map(format_term, terms))


def _pair_json(pair: Correspondence) -> dict[str, Any]:
    return {"base": format_term(pair.base), "target": format_term(pair.target), "score": pair.score}


def _inference_json(inference: Inference) -> dict[str, float]:
    return {"support": inference.support, "extrapolation": inference.extrapolation}
