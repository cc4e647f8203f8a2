"""The items behind a row of a result, for when a claim about that row fails."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from statistics import fmean
from typing import Any

from ravenspec.experiments.answering.answered import structure_kind
from ravenspec.experiments.specs.tables import Record, Table, grouped, show
from ravenspec.experiments.specs.task import Causes, Suspect
from ravenspec.experiments.tasks._items import blaming

_Draws = Sequence[Mapping[str, Any]]
"""The rows of one item and model: one for each seed."""


def behind(tables: Mapping[str, Table], row: Record, field: str, too_high: bool) -> Causes | None:
    """Those that pull the field the wrong way come first."""
    if "model" not in row or not (items := _members(tables, row, row["model"])):
        return None
    if "other" in row:
        return _disagreements(items, _members(tables, row, row["other"]), row, too_high)

    def rank(draws: _Draws) -> tuple[bool, float]:
        expected = _right(draws, "expected_accuracy")
        return expected is None, (expected or 0) * (-1 if too_high else 1)

    blame = partial(blaming, row, "item", sorted(items, key=rank), _suspect)
    if field in ("refused", "scored"):
        return blame("has no score for", lambda draws: _right(draws) is None)
    if too_high:
        return blame("was right on", _right)
    return blame("missed", lambda draws: _right(draws) not in (None, 1))


def _members(tables: Mapping[str, Table], row: Record, model: object) -> list[_Draws]:
    table, wanted = tables["items"], {**row, "model": model}
    rows = [each for each in table.rows if _agree(each, wanted, table.keys)]
    if "relations" in row:
        rows = [each for each in rows if structure_kind(str(each["structure"])) == row["relations"]]
    if "tag" in row:
        tags = tables["tags"]
        names = {each["item"] for each in tags.rows if _agree(each, row, tags.keys)}
        rows = [each for each in rows if each["item"] in names]
    return list(grouped(rows, table.keys_but_seed).values())


def _agree(row: Record, wanted: Mapping[str, object], keys: Sequence[str]) -> bool:
    return all(row[key] == wanted[key] for key in keys if key in wanted)


def _disagreements(own: list[_Draws], other: list[_Draws], row: Record, too_high: bool) -> Causes:
    def suspects() -> Iterator[tuple[float, Suspect]]:
        for mine, theirs in zip(own, other, strict=True):
            one, two = _right(mine), _right(theirs)
            if one is not None and two is not None and one != two:
                words = f"{row['model']} {_choice(mine)}, and {row['other']} {_words(theirs)}"
                keys = {"item": mine[0]["item"], "model": (str(row["model"]), str(row["other"]))}
                yield (two - one if too_high else one - two), Suspect(mine[0]["item"], keys, words)

    found = tuple(suspect for _, suspect in sorted(suspects(), key=lambda pair: pair[0]))
    return Causes(row, f"the two differ on {len(found):,} of {len(own):,} items", found, len(found))


def _right(draws: _Draws, measure: str = "top_choice_accuracy") -> float | None:
    values = [each[measure] for each in draws if each[measure] is not None]
    return fmean(values) if values else None


def _suspect(draws: _Draws) -> Suspect:
    name = draws[0]["item"]
    return Suspect(name, {"item": name, "model": draws[0]["model"]}, _words(draws))


def _choice(draws: _Draws) -> str:
    if draws[0]["refused"]:
        return "was refused"
    if len({each["tied"] for each in draws}) > 1:
        return "chose differently from seed to seed"
    tied = draws[0]["tied"]
    if not tied and draws[0]["choice_probability"] and not draws[0]["answer"]:
        return "filled the blank itself"
    if not tied:
        return "gave no answer that could be read"
    return f"tied {', '.join(map(str, tied))}" if tied[1:] else f"chose {tied[0]}"


def _words(draws: _Draws) -> str:
    if (expected := _right(draws, "expected_accuracy")) is None:
        return _choice(draws) if draws[0]["answer"] or draws[0]["refused"] else "has no key"
    key = f"the answer, {draws[0]['answer']}," if draws[0]["answer"] else "the answer"
    return f"{_choice(draws)}; {key} had the probability {show(expected, 2)}"
