"""Learning a library from solved items, after DreamCoder (Ellis and others, 2021).

Each rule that was found is a series of choices: a path, a named rule or an equation, and the
equation's form and primitives. Costs are refitted to how often each choice was made where it could
have been, and an equation is given a name where that shortens the bank by more than its own length.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from ravenspec.induction.composed import type_of
from ravenspec.induction.paths import FIRST_TO_THIRD
from ravenspec.induction.posterior import Hypothesis, InducedRule
from ravenspec.induction.programs import NUMBER, PRIMITIVES
from ravenspec.induction.wording import predicate
from ravenspec.rules.catalogue import Catalogue
from ravenspec.rules.catalogue_document import MAX_ENTRIES, MAX_SETTINGS, RuleEntry, Type
from ravenspec.rules.rule import Rule
from ravenspec.rules.sequences import AXES, PATHS

PRIOR_USES = 20
"""How many uses the costs that are started from count for, in each kind of choice."""
MOST_RULES = 20
"""The most that are newly named."""

_FEWEST_USES = 2.5
_EQUATION, _PLAIN = "equation", "plain"
_FORMS = ("difference", "total", "ratio", "lookup")
_LEAVES = ("cell", "link", "counterpart", "selection")
_CONSTANT = re.compile(r"(?<![\w.])\d+(?:\.\d+)?")
_PARAMETERS = ("m", "n", "p")
_WORDS = {"=": "is", "+": "plus", "-": "minus", "*": "times", "/": "over", "%": "mod"}
_WORDS |= {"|": "or", "&": "and", "^": "xor", "<": "below"}


class Choice(NamedTuple):
    made: str
    among: tuple[str, ...]


class Use(NamedTuple):
    """One rule that was found in one item."""

    weight: float
    """Its posterior probability."""
    type: Type
    name: str | None
    """None for an equation that was composed."""
    entry: RuleEntry
    length: float
    """In nats, without its path."""
    path: Choice
    primitives: tuple[Choice, ...]


class Library(NamedTuple):
    costs: dict[str, float]
    """Of the paths and primitives whose costs moved."""
    refitted: dict[str, RuleEntry]
    named: dict[str, RuleEntry]
    uses: dict[str, float]
    """How often each of `named` was found."""


def uses_in(explanation: Hypothesis) -> list[Use]:
    return [_use(rule) for rule in explanation.leading]


def library_of(
    uses: Sequence[Use],
    base: Catalogue,
    named: Mapping[str, RuleEntry],
    prior: float = PRIOR_USES,
    most: int = MOST_RULES,
) -> Library:
    """`named` are the rules of an earlier round, which some of the `uses` are of."""
    named, uses = _abstracted(uses, base, dict(named), prior, most)
    counts: dict[str, float] = defaultdict(float)
    for use in uses:
        counts[use.name or _EQUATION] += use.weight
    rules = {rule.name: rule.entry.cost for rule in base.inferred if rule.fixes}
    rules |= _known(base, [_EQUATION])
    picks = ((u.weight, Choice(u.name or _EQUATION, _rivals(base, u.type))) for u in uses)
    rules = _refitted(rules, picks, prior)
    costs = _refitted(
        _known(base, (*PATHS, FIRST_TO_THIRD)), ((use.weight, use.path) for use in uses), prior
    )
    made = [(use.weight, choice) for use in uses for choice in use.primitives]
    for is_form in (True, False):
        some = [pair for pair in made if (_PLAIN in pair[1].among) == is_form]
        known = _known(base, dict.fromkeys(name for _, choice in some for name in choice.among))
        costs |= _refitted(known | {_PLAIN: 0} if is_form else known, some, prior)
    costs |= {name: rules.pop(name) for name in [_EQUATION] if name in rules}
    return Library(
        {name: cost for name, cost in costs.items() if cost != base.costs.get(name, cost)},
        {
            name: base.rules[name].entry.model_copy(update={"cost": cost})
            for name, cost in rules.items()
            if cost != base.rules[name].entry.cost
        },
        {
            name: entry.model_copy(update={"cost": _cost(counts[name], entry, uses, base, prior)})
            for name, entry in named.items()
            if counts[name] >= _FEWEST_USES
        },
        {name: counts[name] for name in named if counts[name] >= _FEWEST_USES},
    )


def _use(found: InducedRule) -> Use:
    fit, cells = found.fit, found.part.cells
    lane = fit.subject.lanes[0]
    return Use(
        found.probability,
        "set" if lane.is_mixed else lane.attribute.type,
        None if fit.is_composed else fit.rule.name,
        fit.rule.entry,
        fit.cost - cells.paths.get(fit.path, 0) - fit.subject.cost,
        Choice(cells.grid.cost_of(fit.path), tuple(map(cells.grid.cost_of, cells.paths))),
        tuple(_primitives(fit.choices, type_of(lane))) if fit.is_composed else (),
    )


def _primitives(choices: Sequence[str], kind: str) -> Iterator[Choice]:
    """An equation's form, and then each node of its term that gives a value of this kind."""
    form = next((name for name in reversed(choices) if name in _FORMS), _PLAIN)
    yield Choice(form, (_PLAIN, *_FORMS))
    own = dict.fromkeys(each.name for each in PRIMITIVES if each.gives == kind)
    among = (*_LEAVES, *(("index", "number") if kind == NUMBER else ()), *own)
    yield from (Choice(name, among) for name in choices if name in among)


def _known(base: Catalogue, names: Iterable[str]) -> dict[str, float]:
    return {name: base.costs[name] for name in names if name in base.costs}


def _rivals(base: Catalogue, kind: Type) -> tuple[str, ...]:
    return (_EQUATION, *(r.name for r in base.inferred if r.fixes and kind in r.entry.types))


def _refitted(
    costs: Mapping[str, float], choices: Iterable[tuple[float, Choice]], prior: float
) -> dict[str, float]:
    """The mean under a Dirichlet prior at the old costs.

    Their total probability is kept, so that rules as a whole are no likelier beside no rule.
    """
    weights = {name: math.exp(-cost) for name, cost in costs.items()}
    made, expected, possible = (defaultdict[str, float](float) for _ in range(3))
    for weight, choice in choices:
        among = [name for name in choice.among if name in weights]
        whole = sum(weights[name] for name in among)
        made[choice.made] += weight
        for name in among:
            expected[name] += weight * weights[name] / whole
            possible[name] += weight
    new = {
        name: weights[name] * (made[name] * count / expected[name] + prior) / (count + prior)
        for name, count in possible.items()
        if expected[name]
    }
    # No cost is below 0, so what one would have beyond that goes back to the others.
    spare = sum(max(0, each - 1) for each in new.values())
    scale = 1 + spare / (sum(each for each in new.values() if each < 1) or 1)
    return {name: round(max(0.0, -math.log(each * scale)), 1) for name, each in new.items()}


def _cost(
    count: float, entry: RuleEntry, uses: Sequence[Use], base: Catalogue, prior: float
) -> float:
    """Of a new rule: its share of the uses of its type, and so of their total probability."""
    rivals = _rivals(base, entry.types[0])[1:]
    whole = 1 + sum(math.exp(-base.rules[name].entry.cost) for name in rivals)
    possible = sum(use.weight for use in uses if use.type == entry.types[0])
    return round(max(0.0, -math.log(whole * count / (possible + prior))), 1)


def _abstracted(
    uses: Sequence[Use], base: Catalogue, named: dict[str, RuleEntry], prior: float, most: int
) -> tuple[dict[str, RuleEntry], list[Use]]:
    """Equations that differ only in their numbers are one rule, with those as its parameters."""
    alike: dict[tuple[str, str], list[int]] = defaultdict(list)
    for at, use in enumerate(uses):
        if use.name is None:
            rest = use.entry.model_dump_json(exclude={"holds"})
            alike[use.type, _CONSTANT.sub("#", use.entry.holds[0]) + rest].append(at)
    found = []
    for key, places in alike.items():
        some = [uses[at] for at in places]
        if (count := sum(use.weight for use in some)) >= _FEWEST_USES and (entry := _general(some)):
            each = _cost(count, entry, uses, base, prior) + Rule("", entry).cost - entry.cost
            saved = sum(use.weight * (use.length - each) for use in some)
            found.append((fmean(use.length for use in some) - saved, key, entry))
    room, renamed = min(most, MAX_ENTRIES - len(base.rules)) - len(named), list(uses)
    for loss, key, entry in sorted(found, key=lambda each: each[:2])[: max(0, room)]:
        if loss < 0:
            named[name := _name(entry, {*named, *base.rules})] = entry
            for at in alike[key]:
                renamed[at] = uses[at]._replace(name=name, primitives=())
    return named, renamed


def _general(uses: Sequence[Use]) -> RuleEntry | None:
    first = uses[0].entry
    columns = zip(*(map(float, _CONSTANT.findall(u.entry.holds[0])) for u in uses), strict=True)
    values, parameters = [sorted(set(column)) for column in columns], dict(first.parameters)
    if sum(len(each) > 1 for each in values) + len(parameters) > len(_PARAMETERS):
        return None
    if math.prod(map(len, values)) > MAX_SETTINGS or max(map(max, values), default=0) > 1e6:
        return None
    waiting = iter(values)

    def parameter(match: re.Match[str]) -> str:
        if len(seen := next(waiting)) == 1:
            return match[0]
        parameters[name := _PARAMETERS[len(parameters)]] = seen
        return name

    holds = _CONSTANT.sub(parameter, first.holds[0])
    paths = Counter(use.path.made for use in uses)
    keys = first.model_dump(exclude_defaults=True) | {"holds": [holds], "parameters": parameters}
    keys |= {"types": [uses[0].type], "axes": [a for a in AXES if a in (*AXES[:2], *paths)]}
    says = predicate(Rule(holds, RuleEntry.model_validate(keys | {"per": None})), {})
    return RuleEntry.model_validate(keys | {"says": says})


def _name(entry: RuleEntry, taken: set[str]) -> str:
    """The equation in words, such as `c-is-a-times-b-minus-1`."""
    text = " per ".join(filter(None, [entry.holds[0], entry.per]))
    words = (_WORDS.get(each, each) for each in re.findall(r"[a-z0-9]+|[-=+*/%|&^<]", text))
    stem = "-".join(words)[:54].strip("-")
    names = (stem + f"-{number}" * (number > 1) for number in range(1, MAX_ENTRIES + 2))
    return next(name for name in names if name not in taken)
