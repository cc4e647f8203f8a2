"""A rule as a sentence that its author would recognise, and as a program to paste."""

import json
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from ravenspec.induction.components import key_of
from ravenspec.induction.fits import Fit
from ravenspec.induction.paths import Grid
from ravenspec.induction.programs import PLACE, PRIMITIVES
from ravenspec.induction.selections import SELECTIONS
from ravenspec.induction.tables import ValueTable
from ravenspec.rules.catalogue import Catalogue
from ravenspec.rules.catalogue_document import CELLS, INDEX, LINE, MOST, DeclaredRule
from ravenspec.rules.expressions import Expression, parse_expression
from ravenspec.rules.rule import Rule, Setting, cell_of, spelt
from ravenspec.rules.sequences import Path

_ALONG: dict[Path, str] = {
    "row": "along rows",
    "column": "along columns",
    "rising-diagonal": "along rising diagonals",
    "falling-diagonal": "along falling diagonals",
    "row-and-column": "along rows and columns",
    "reading-order": "in reading order",
    "every-second": "in every second cell",
    "every-third": "in every third cell",
    "opposite": "between opposite cells",
    "snake": "back and forth along the rows",
    "spiral": "clockwise round the matrix",
}

_PHRASES = {
    "+": "{} plus {}",
    "-": "{} minus {}",
    "*": "{} times {}",
    "/": "{} divided by {}",
    "%": "the remainder of {} over {}",
    "min": "the lesser of {} and {}",
    "max": "the greater of {} and {}",
    "mean": "halfway between {} and {}",
    "abs": "the absolute value of {}",
    "squared": "the square of {}",
    "|": "what is in {} or in {}",
    "&": "what is in both {} and {}",
    "^": "what is in just one of {} and {}",
    "without": "{} without {}",
    "turned": "{} turned by {} degrees",
    "reflected": "{} mirrored in a line {} degrees from upright",
    "circled": "{} moved {} clockwise round its layout",
    "shifted": "{} moved {} along its layout",
    "advanced": "{} moved one place towards {}",
    "step": "the step of {}",
    "raised": "{} with {} raised by {}",
    "lowered": "{} with {} lowered by {}",
    "extended": "{} continued by a step beyond {}",
    "dropped": "{} without {}",
    "doubled": "{} with {} written twice",
    "swapped": "{} with {} and {} exchanged",
    "rotated": "{} rotated to start at {}",
    "evened": "{} with its strays put back in step",
    "sorted": "{} in rising order",
    "distinct": "{} without repeats",
    "reversed": "{} reversed",
    "interleaved": "{} interleaved with {}",
    "fallen": "{} fallen as far as it can towards {}",
    "joined": "{} followed by {}",
    "if": "{1} if {0}, and otherwise {2}",
    "together": "{} and {}",
    "=": "{} is the same as {}",
    "<": "{} is less than {}",
}
# For the attributes whose names cannot be the subject of a singular verb.
_NOUNS = {
    "edges": "outline",
    "mirrored": "handedness",
    "place-across": "horizontal place",
    "place-down": "vertical place",
    "balance": "number of dark figures less that of light ones",
    "numeral": "binary number that the figures show",
    "order": "order of the figures",
    "kinds": "number of different shapes",
    "anchor": "way of setting out the copies",
    "presence": "choice of columns",
    "all-corners": "total number of corners",
    **{name: f"number of {name}" for name in ("corners", "crossings", "regions", "gaps", "parts")},
}
_BY_AN_ANGLE = {"turned": "{} turned by {}", "reflected": "{} mirrored in a line with {}"}
_MIRRORINGS = {"0": "left to right", "90": "top to bottom"}
_PLACES = {"0": "every token", "1": "its first token", "-1": "its last token"}
_PLACED = {each.symbol: each.takes for each in PRIMITIVES if PLACE in each.takes}
_ORDINALS = ("the first", "the second", "the third")
_PLURAL = re.compile(r"\w+[^isu]s")
_PLAIN_WORD = re.compile(r"[A-Za-z][\w-]*")


def name_of(fit: Fit) -> str:
    return f"{fit.rule.name} of {fit.subject.table}"


def along(paths: Sequence[Path]) -> str:
    return " and ".join(map(_ALONG.__getitem__, paths)).replace("and along ", "and ")


def sentence(fit: Fit, grid: Grid, paths: Sequence[Path] = ()) -> str:
    """`paths` are all along which it holds, if there are more than its own."""
    table, rule = fit.subject.table, fit.rule
    noun = _named(table.attribute.name)
    if table.is_whole and _PLURAL.fullmatch(noun):
        noun = f"number of {noun}"
    subject = " of ".join(filter(None, [noun, table.group.name]))
    if not fit.subject.varies:
        return f"the {subject} stays the same throughout"
    is_square = grid.shape[0] == table.distinct == 3
    if rule.entry.holds == ["b = a"] and "diagonal" in fit.path and is_square:
        return f"each {subject} occurs once in each row and column"
    where = "" if rule.span == 1 and not _counts(rule) else f" {along(paths or [fit.path])}"
    if grid.shape[0] == 1 and fit.path == "row":
        where = ""
    placewise = ", place by place" if fit.subject.places else ""
    said = predicate(rule, fit.setting)
    if len(paths) < 2 and fit.path in ("row", "column") and not placewise:
        total = re.fullmatch(r"adds up to (\d+)", said)
        if total and table.attribute.entry.reads == "number" and where:
            of = table.group.name and f" of {table.group.name}"
            return f"each {fit.path} has {total[1]} figures{of} in all"
        if rule.entry.holds == ["b = a"] and fit.path == "column":
            said = _trend(table, grid) + said
    if rule.entry.holds == ["c = a"] and max(map(len, grid.lines(fit.path))) > 3:
        said = "comes back after two steps"
    return f"the {subject} {said}{where}{placewise}"


def plainest(fit: Fit, fits: Sequence[Fit]) -> Fit:
    """Taking away what was never there is a copy, and is said as one if the options agree."""
    if not fit.keeps or fit.rule.entry.holds != ["c = without(a, b)"]:
        return fit
    own = fit.subject, fit.path, fit.keeps
    alike = (each for each in fits if (each.subject, each.path, each.keeps) == own)
    return next((each for each in alike if each.rule.entry.holds[0] == "c = a"), fit)


def _trend(table: ValueTable, grid: Grid) -> str:
    """Where all rows are alike, what they do is seen before what the columns keep."""
    rows = (line for line in grid.lines("row") if grid.given not in line)
    values = [table.values[cell] for cell in next(rows, ())]
    is_measured = all(type(each) in (int, float) for each in values)
    if table.attribute.type != "ordinal" or len(values) < 3 or not is_measured:
        return ""
    for verb, sign in (("increases", 1), ("decreases", -1)):
        if all(sign * (b - a) > table.attribute.tolerance for a, b in pairwise(values)):
            return f"{verb} along rows, and "
    return ""


def _named(attribute: str) -> str:
    return _NOUNS.get(attribute.replace(" ", "-"), attribute)


def predicate(rule: Rule, setting: Setting) -> str:
    """What a sentence says after the attribute."""
    per = rule.per and _key(rule.per, rule.span)
    if rule.entry.says and rule.entry.per == LINE:
        return f"{_unset(rule)}, differently in each line,"
    if rule.entry.says:
        return rule.words(setting) if not per else f"{_unset(rule)}, as {per} decides,"
    equation = parse_expression(rule.entry.holds[0])
    if rule.entry.holds[1:] or equation.operator != "=" or rule.name not in rule.entry.holds:
        return f"follows the rule `{rule.name}`"
    left, right = equation.operands
    if left.name != CELLS[rule.span - 1]:
        return f"keeps the same value of {_phrase(left, rule.span)}"
    if right.name in CELLS[:2] and rule.span == 3:
        return f"is the same in the third cell as in {_noun(right.name, rule.span)}"
    if per and right.name in rule.found:
        return f"goes with {per}"
    if right.operator == "-" and not right.operands[0].names and _is_sum(right.operands[1], rule):
        return f"adds up to {_phrase(right.operands[0], rule.span)}"
    amount = "set" if "^" in rule.entry.holds[0] else "amount"
    fixed = f"an amount that goes with {per}" if per else f"a fixed {amount}"
    return f"is {_phrase(right, rule.span, dict.fromkeys(rule.entry.parameters, fixed))}"


def as_declared(fit: Fit, catalogue: Catalogue) -> DeclaredRule:
    table, rule = fit.subject.table, fit.rule
    own = catalogue.rules.get(rule.name)
    entry = rule.entry.model_copy(update={"placewise": bool(fit.subject.places) or None})
    is_named = own is not None and (own.entry == entry or not fit.subject.varies)
    is_authors = key_of(table.group.name) == table.group.key
    return DeclaredRule(
        component=(table.group.name if is_authors else table.group.key) or None,
        attribute=table.attribute.name,
        rule=rule.name if is_named else entry,
        along=[fit.path],
    )


def program_text(declared: DeclaredRule) -> str:
    return _flow(declared.model_dump(exclude_defaults=True, exclude={"rule": {"cost", "says"}}))


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_flow(k)}: {_flow(each)}" for k, each in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    is_word = isinstance(value, str) and _PLAIN_WORD.fullmatch(value)
    if is_word and value.casefold() not in ("true", "false", "null"):
        return str(value)
    return json.dumps(int(value) if isinstance(value, float) and value.is_integer() else value)


def _counts(rule: Rule) -> bool:
    read = [*(each.expression for each in rule.conditions), *filter(None, [rule.per])]
    return any(not each.names.isdisjoint([INDEX, LINE]) for each in read)


def _unset(rule: Rule) -> str:
    return " ".join(re.sub(r"\$\w+", "so many", rule.entry.says or "").split())


def _is_sum(expression: Expression, rule: Rule) -> bool:
    """Whether it adds up all the cells before the last."""
    added = expression.operands if expression.operator == "+" else (expression,)
    return rule.span == 3 and [each.name for each in added] == list(CELLS[:2])


def _key(per: Expression, span: int) -> str:
    if per.operator == "%":
        return f"whether {_phrase(per.operands[0], span)} is even"
    if per.operator in ("|", "together"):
        return "the pair of values before it"
    return ("whether " if per.operator in ("=", "<") else "") + _phrase(per, span)


def _phrase(expression: Expression, span: int, known: dict[str, str] | None = None) -> str:
    if expression.name:
        return (known or {}).get(expression.name) or _noun(expression.name, span)
    if not expression.names:
        return spelt(expression.value({"tolerance": 0}), 6)
    phrases = [_phrase(each, span, known) for each in expression.operands]
    if expression.operator == "abs" and expression.operands[0].operator == "-":
        first, second = (_phrase(each, span, known) for each in expression.operands[0].operands)
        return f"the difference between {first} and {second}"
    for at, each in enumerate(expression.operands):
        is_chained = not at and {each.operator, expression.operator} <= {"+", "-"}
        if each.operator and each.names and not is_chained and expression.operator != "if":
            phrases[at] = f"({phrases[at]})"
    for at, kind in enumerate(_PLACED.get(expression.operator or "", ())):
        if kind == PLACE:
            end = " from the end" * phrases[at].startswith("-")
            phrases[at] = _PLACES.get(phrases[at], f"token {phrases[at].lstrip('-')}{end}")
    if expression.operator == "reflected" and phrases[-1] in _MIRRORINGS:
        return f"{phrases[0]} mirrored {_MIRRORINGS[phrases[-1]]}"
    if expression.operator in _BY_AN_ANGLE and expression.operands[1].name:
        return _BY_AN_ANGLE[expression.operator].format(*phrases)
    template = _PHRASES.get(expression.operator or "", "")
    if template.count("{") != len(phrases):
        return f"{expression.operator}({', '.join(phrases)})"
    return template.format(*phrases)


def _noun(name: str, span: int) -> str:
    if not (cell := cell_of(name)):
        return {INDEX: "the steps so far", LINE: "the line", MOST: "all that any cell has"}.get(
            name, name
        )
    at, (_, *rest) = CELLS.index(cell), name.replace("_", " ").split(".")
    which = "" if at == span - 1 else "the one before" if span == 2 else _ORDINALS[at]
    if not rest:
        return which or "this one"
    owner = f" of the {rest[0]} {'figure' if rest[0] in SELECTIONS else 'part'}" if rest[1:] else ""
    return f"the {_named(rest[-1])}{owner}{which and f' in {which}'}"
