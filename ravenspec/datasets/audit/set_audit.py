"""The faults that show only across the items of a set, or between sets."""

import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from ravenspec.datasets.audit.chance import HitRate, favoured_positions, hit_rate
from ravenspec.datasets.audit.guessing import WAYS
from ravenspec.datasets.audit.item_audit import listed
from ravenspec.datasets.audit.ledger import Answered, Ledger, Placed
from ravenspec.findings import Code, Finding
from ravenspec.findings.codes import datasets as codes

FALSE_ALARM_RATE = 0.001
"""For each code, the chance that an audit of sound sets reports it, however many there are."""

LEAST_ADVANTAGE = 0.02
"""Guessing must beat chance by this much: in a million items, any trifle is significant."""

SMALL_SET = 20
"""Sets of fewer items are also tested together, as with a folder to each item or condition."""


@dataclass(frozen=True, slots=True)
class SetSummary:
    """What one set holds."""

    path: str
    items: int
    coverage: dict[str, dict[str, int]]
    """For each topic, such as `split` or `rule`, the number of items with each value."""
    guessing: dict[str, HitRate]
    """How each way of guessing without the matrix fares."""


def audit_sets(ledger: Ledger) -> tuple[list[Finding], list[SetSummary]]:
    answered = ledger.answered()
    summaries = [
        SetSummary(path, items, _coverage(ledger.coverage[path]), _guessing(answered.get(path)))
        for path, items in ledger.items.items()
    ]
    findings = [*_incomplete(ledger), *_repeats(ledger), *_biases(ledger, answered)]
    return findings, summaries


def _coverage(counts: Counter[tuple[str, str]]) -> dict[str, dict[str, int]]:
    table: dict[str, dict[str, int]] = {}
    for (topic, value), count in sorted(counts.items()):
        table.setdefault(topic, {})[value] = count
    return table


def _incomplete(ledger: Ledger) -> Iterator[Finding]:
    for path, (count, first) in ledger.unkeyed.items():
        others = f" and {count - 1:,} more have" if count > 1 else " has"
        yield codes.NO_KEY.finding(f"`{first}`{others} no answer", path)
    for item in ledger.without_xml():
        yield _at(item, codes.MISSING_RULES, "it has no .xml, though others in its set do")


def _repeats(ledger: Ledger) -> Iterator[Finding]:
    for item, first in ledger.repeats("dataset", "split", "name"):
        if item.answer and first.answer and item.answer != first.answer:
            message = f"`{item.name}` has the answer {item.answer} here, and {first.answer} at "
            yield _at(item, codes.CONFLICTING_KEY, message + _where(first))
    for item, first in ledger.repeats("dataset", "split", "content"):
        yield _at(item, codes.REPEATED_ITEM, f"`{item.name}` repeats {_where(first)}")
        if item.keyed and first.keyed and item.keyed != first.keyed and item.name != first.name:
            message = f"`{item.name}` is the same item as {_where(first)}, with another answer"
            yield _at(item, codes.CONFLICTING_KEY, message)
    for item, first in ledger.repeats("context"):
        if (item.dataset, item.split) != (first.dataset, first.split):
            other = "another set" if item.dataset != first.dataset else "another split"
            message = f"`{item.name}` has the same context as {_where(first)}, in {other}"
            yield _at(item, codes.SPLIT_OVERLAP, message)


def _at(item: Placed, code: Code, message: str) -> Finding:
    return code.finding(message, item.path, item.line)


def _where(item: Placed) -> str:
    return f"{item.path}:{item.line}" if item.line else item.path


def _biases(ledger: Ledger, answered: dict[str, Counter[Answered]]) -> Iterator[Finding]:
    small = [path for path, counts in answered.items() if counts.total() < SMALL_SET]
    pooling = len(small) > 1
    level = FALSE_ALARM_RATE / max(1, len(answered) + pooling)
    distinct = ledger.answered(across_sets=True) if pooling else {}
    for test in (_guessable, _unbalanced):
        found = {path: list(test(path, counts, level)) for path, counts in answered.items()}
        yield from (finding for findings in found.values() for finding in findings)
        pool: Counter[Answered] = Counter()
        passed = [path for path in small if path in distinct and not found[path]]
        for path in passed:
            pool.update(distinct[path])
        if len(passed) > 1:
            yield from test(_common_folder(passed), pool, level)


def _common_folder(paths: list[str]) -> str:
    try:
        return os.path.commonpath(paths) or os.curdir
    except ValueError:
        return os.curdir


def _guessing(answered: Counter[Answered] | None) -> dict[str, HitRate]:
    rates = {}
    for index, way in enumerate(WAYS):
        hits, trials = 0, Counter[float]()
        for item, count in (answered or {}).items():
            if guess := item.guesses[index]:
                hits += count * (guess == item.answer)
                trials[1 / item.options] += count
        if trials:
            rates[way] = hit_rate(hits, trials)
    return rates


def _guessable(path: str, answered: Counter[Answered], level: float) -> Iterator[Finding]:
    rates = _guessing(answered)
    evidence = [
        f"{WAYS[way]} in {rate}"
        for way, rate in rates.items()
        if rate.p_value < level / len(rates) and rate.rate > rate.chance + LEAST_ADVANTAGE
    ]
    if evidence:
        message = f"the answer is the option {', and '.join(evidence)}"
        yield codes.ANSWER_GUESSABLE.finding(message, path)


def _unbalanced(path: str, answered: Counter[Answered], level: float) -> Iterator[Finding]:
    answers: Counter[tuple[int, int]] = Counter()
    for item, count in answered.items():
        answers[item.answer, item.options] += count
    positions, rate = favoured_positions(answers)
    if rate.p_value < level:
        which = f"one of options {listed(positions)}" if positions[1:] else f"option {positions[0]}"
        yield codes.UNBALANCED_ANSWERS.finding(f"the answer is {which} in {rate}", path)
