"""Answers to items as text and as JSON, written as they arrive."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from itertools import zip_longest
from typing import TYPE_CHECKING, Any

from rich.console import Console
from rich.text import Text

import ravenspec
from ravenspec.experiments.specs.tables import Table
from ravenspec.findings import Finding, RavenspecError
from ravenspec.items.saving import cell_entry
from ravenspec.items.solution import Solution
from ravenspec.models.accuracy import Accuracy, scores
from ravenspec.models.solvers import LoadedModel
from ravenspec.models.solving import Answer
from ravenspec.pictures.cells import Cell
from ravenspec.reports.findings import print_findings
from ravenspec.reports.tables import print_table
from ravenspec.reports.terminal import plain

if TYPE_CHECKING:
    from ravenspec.experiments.answering.summaries import ByTag

_REASONS = 3
_COMPLETIONS = 3
_LONGEST_CELL = 160
# Less than this changes an option's odds by under 5% at the usual temperature.
_SLIGHT = 0.05
_BAR = 10


@dataclass(slots=True)
class Tally:
    """What a stream of answers came to."""

    groups: "ByTag | None"
    accuracy: Accuracy = field(default_factory=Accuracy)
    findings: dict[Finding, None] = field(default_factory=dict)

    def over(self, stream: Iterable[Answer | Finding]) -> Iterator[Answer]:
        for each in stream:
            if isinstance(each, Finding):
                self.findings[each] = None
                continue
            self.accuracy.add(each.solution, each.item.answer, each.untrained)
            if self.groups:
                self.groups.add(each)
            if each.warning:
                self.findings[each.warning] = None
            yield each

    def table(self) -> Table | None:
        """The accuracy in each group. A tag that no item has is one more finding."""
        try:
            return self.groups.table() if self.groups and self.accuracy.items else None
        except RavenspecError as error:
            self.findings.update(dict.fromkeys(error.findings))
            return None

    @property
    def complete(self) -> bool:
        """Whether everything could be read, and something was answered."""
        unread = any(finding.severity == "error" for finding in self.findings)
        return not unread and self.accuracy.items > self.accuracy.refused


def _by_tag(tags: Sequence[str]) -> "ByTag | None":
    if not tags:
        return None
    from ravenspec.experiments.answering.summaries import ByTag

    return ByTag(tags)


def write_answers_json(
    stream: Iterable[Answer | Finding],
    model: LoadedModel,
    write: Callable[[str], Any],
    by: Sequence[str] = (),
) -> Tally:
    """One document, an item to a line."""
    tally = Tally(_by_tag(by))
    head = {
        "format": "answers/1",
        "ravenspec": ravenspec.__version__,
        "model": model.name,
        "weights": model.digest,
        "settings": model.settings,
    }
    write(json.dumps(head)[:-1] + ', "items": [')
    for index, answer in enumerate(tally.over(stream)):
        write(("," if index else "") + "\n" + json.dumps(answer_json(answer), allow_nan=False))
    groups = tally.table()
    tail = {
        "summary": tally.accuracy.measures(),
        "groups": groups.rows if groups else [],
        "findings": list(map(asdict, tally.findings)),
    }
    write("\n], " + json.dumps(tail)[1:] + "\n")
    return tally


def answer_json(answer: Answer) -> dict[str, Any]:
    item, solution, completion = answer.item, answer.solution, answer.completion
    return {
        "name": item.name,
        "path": item.path,
        "hash": item.puzzle.digest(),
        "choice": (solution and solution.choice) or None,
        "probabilities": solution and solution.probabilities,
        "tied": solution and solution.tied,
        "completion": None if completion is None else cell_entry(completion),
        "answer": item.answer if item.answer_cell is None else cell_entry(item.answer_cell),
        "answer_probability": answer.answer_probability,
        "refusal": answer.refusal,
        "untrained": answer.untrained,
        "sight": solution and solution.sight,
        "rules": solution and solution.rules,
        "programs": solution and solution.programs,
        "caveat": solution and solution.caveat,
        "cost": solution and solution.cost,
        "against": solution and _all_reasons(solution),
    }


def _all_reasons(solution: Solution) -> list[list[dict[str, Any]]]:
    # Most features tell against no option, and need not be weighed again for each.
    telling = (e for e in solution.evidence if max(e.divergences) - min(e.divergences) >= _SLIGHT)
    brief = replace(solution, evidence=tuple(telling))
    return [_reasons(brief, number) for number in range(1, len(solution.probabilities) + 1)]


def _reasons(solution: Solution, option: int) -> list[dict[str, Any]]:
    return [
        {"feature": evidence.feature, "axis": evidence.axis, "divergence": round(excess, 4)}
        for evidence, excess in solution.against(option)[:_REASONS]
        if excess >= _SLIGHT
    ]


def print_answers(
    stream: Iterable[Answer | Finding], model: LoadedModel, out: Console, by: Sequence[str] = ()
) -> Tally:
    tally = Tally(_by_tag(by))
    for answer in tally.over(stream):
        out.print(_answer_text(answer))
    if groups := tally.table():
        print_table("groups", groups, out)
    print_findings(tally.findings, out)
    if tally.accuracy.items:
        out.print(plain(_summary(model.name, tally.accuracy), "bold"))
    return tally


def _answer_text(answer: Answer) -> Text:
    solution, expected = answer.solution, answer.answer_probability
    text = Text.assemble(plain(answer.item.name, "bold"), ": ")
    if solution is None:
        return text + plain(f"`{answer.model}` cannot take it: {answer.refusal}\n", "yellow")
    text.append(_verdict(answer, solution))
    if expected is not None and solution.cost is not None:
        text.append(f"\n  predicted difficulty: {1 - expected:.0%} get it wrong")
    if solution.sight:
        text.append(plain(f"\n  seen {solution.sight}"))
    for rule, program in zip_longest(solution.rules, solution.programs[: len(solution.rules)]):
        text.append(plain(f"\n  rule: {rule}"))
        text.append(plain(f"\n        {program}" if program else "", "dim"))
    if solution.caveat:
        text.append(plain(f"\n  but {solution.caveat}", "yellow"))
    for option, probability in enumerate(solution.probabilities, 1):
        bar = "#" * round(probability * _BAR)
        reasons = "; ".join(
            f"{each['feature']} by {each['axis']} {each['divergence']:.1f}"
            for each in _reasons(solution, option)
        )
        line = (
            f"\n  {option}  {probability:6.1%}  {bar:<{_BAR}}  {reasons and 'against: '}{reasons}"
        )
        text.append(plain(line.rstrip(), "bold" if option in solution.tied else ""))
    for cell, probability in () if solution.probabilities else solution.completions[:_COMPLETIONS]:
        text.append(plain(f"\n  {probability:6.1%}  {_in_words(cell)}"))
    return text.append("\n")


def _verdict(answer: Answer, solution: Solution) -> Text:
    item, tied = answer.item, ", ".join(map(str, solution.tied))
    if solution.tied:
        text = Text(f"a tie of options {tied}" if solution.tied[1:] else f"option {tied}")
    else:
        text = plain("no completion" if answer.completion is None else _in_words(answer.completion))
    scored = scores(solution, item.answer)
    if scored and scored.top_choice == 1:
        text.append(" (right)", "green")
    elif scored:
        key = item.answer if item.answer_cell is None else _in_words(item.answer_cell)
        text.append(plain(f" (the answer is {key})", "yellow" if scored.top_choice else "red"))
    return text


def _in_words(cell: Cell) -> str:
    if isinstance(cell, str):
        return cell
    entry = cell_entry(cell)
    written = "an image" if entry is None else json.dumps(entry, ensure_ascii=False)
    return written if len(written) <= _LONGEST_CELL else f"a cell of {len(cell)} figure(s)"


def _summary(model: str, accuracy: Accuracy) -> str:
    means = accuracy.measures()
    line = f"{model} answered {accuracy.items - accuracy.refused:,} of {accuracy.items:,} items."
    if accuracy.scored:
        line += (
            f" On the {accuracy.scored:,} with a key: top-choice accuracy"
            f" {means['top_choice_accuracy']:.1%}, expected accuracy"
            f" {means['expected_accuracy']:.1%}, chance {means['chance']:.1%}."
        )
    return line
