"""Typed programs, enumerated from the shortest up and merged where they behave alike."""

import operator
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from ravenspec.rules.operations import FUNCTIONS, OPERATORS
from ravenspec.rules.values import ABSENT, UndefinedError, Value

NUMBER, TURN, SET, NAME = "number", "turn", "set", "name"
ANGLE, MIRROR, TRUTH = "angle", "mirror", "truth"
"""A number of degrees to turn by, the axis of a reflection, and the outcome of a comparison."""
SEQUENCE, PLACE, AMOUNT = "sequence", "place", "amount"
"""Tokens in order, a place among them, and how far a token is moved along its alphabet."""

# Programs are ordered by their lengths in steps of this many nats.
_GRAIN = 0.5


class Primitive(NamedTuple):
    name: str
    """Under which the catalogue gives its cost."""
    symbol: str
    """An operator or a function of the language of expressions."""
    takes: tuple[str, ...]
    gives: str
    commutes: bool = False


PRIMITIVES = (
    Primitive("add", "+", (NUMBER, NUMBER), NUMBER, commutes=True),
    Primitive("add", "+", (TURN, TURN), TURN, commutes=True),
    Primitive("add", "+", (TURN, ANGLE), TURN),
    Primitive("subtract", "-", (NUMBER, NUMBER), NUMBER),
    Primitive("subtract", "-", (TURN, TURN), TURN),
    Primitive("subtract", "-", (TURN, ANGLE), TURN),
    Primitive("multiply", "*", (NUMBER, NUMBER), NUMBER, commutes=True),
    Primitive("scale", "*", (NUMBER, ANGLE), ANGLE),
    Primitive("divide", "/", (NUMBER, NUMBER), NUMBER),
    Primitive("mean", "mean", (NUMBER, NUMBER), NUMBER, commutes=True),
    Primitive("mean", "mean", (TURN, TURN), TURN, commutes=True),
    Primitive("remainder", "%", (NUMBER, NUMBER), NUMBER),
    Primitive("least", "min", (NUMBER, NUMBER), NUMBER, commutes=True),
    Primitive("greatest", "max", (NUMBER, NUMBER), NUMBER, commutes=True),
    Primitive("magnitude", "abs", (NUMBER,), NUMBER),
    Primitive("square", "squared", (NUMBER,), NUMBER),
    Primitive("union", "|", (SET, SET), SET, commutes=True),
    Primitive("intersection", "&", (SET, SET), SET, commutes=True),
    Primitive("exclusive-or", "^", (SET, SET), SET, commutes=True),
    Primitive("without", "without", (SET, SET), SET),
    Primitive("turn", "turned", (SET, ANGLE), SET),
    Primitive("reflect", "reflected", (SET, MIRROR), SET),
    Primitive("turn", "turned", (SET, TURN), SET),
    Primitive("reflect", "reflected", (SET, TURN), SET),
    Primitive("advance", "advanced", (SET, TURN), SET),
    Primitive("fall", "fallen", (SET, TURN), SET),
    Primitive("fall", "fallen", (SET, ANGLE), SET),
    Primitive("circle", "circled", (SET, NUMBER), SET),
    Primitive("shift", "shifted", (SET, NUMBER), SET),
    Primitive("raise", "raised", (SEQUENCE, PLACE, AMOUNT), SEQUENCE),
    Primitive("lower", "lowered", (SEQUENCE, PLACE, AMOUNT), SEQUENCE),
    Primitive("extend", "extended", (SEQUENCE, PLACE), SEQUENCE),
    Primitive("drop", "dropped", (SEQUENCE, PLACE), SEQUENCE),
    Primitive("double", "doubled", (SEQUENCE, PLACE), SEQUENCE),
    Primitive("swap", "swapped", (SEQUENCE, PLACE, PLACE), SEQUENCE),
    Primitive("rotate", "rotated", (SEQUENCE, PLACE), SEQUENCE),
    Primitive("even", "evened", (SEQUENCE,), SEQUENCE),
    Primitive("sort", "sorted", (SEQUENCE,), SEQUENCE),
    Primitive("distinct", "distinct", (SEQUENCE,), SEQUENCE),
    Primitive("reverse", "reversed", (SEQUENCE,), SEQUENCE),
    Primitive("join", "joined", (SEQUENCE, SEQUENCE), SEQUENCE),
    Primitive("interleave", "interleaved", (SEQUENCE, SEQUENCE), SEQUENCE),
    *(Primitive("if", "if", (TRUTH, kind, kind), kind) for kind in (NUMBER, TURN, SET, NAME)),
)


# Where no value is absent, these do what the language's own do, several times as fast.
_BARE: dict[tuple[str, str], Callable[..., Value]] = {
    (NUMBER, "+"): operator.add,
    (NUMBER, "-"): operator.sub,
    (NUMBER, "*"): operator.mul,
    (NUMBER, "min"): min,
    (NUMBER, "max"): max,
    (SET, "|"): operator.or_,
    (SET, "&"): operator.and_,
    (SET, "^"): operator.xor,
    (SET, "without"): operator.sub,
}


class Term(NamedTuple):
    text: str
    type: str
    cost: float
    """Its description length in nats."""
    values: tuple[Value, ...]
    """Its behaviour: what it gives in each window."""
    choices: tuple[str, ...]
    """The names of the costs that it pays."""
    reads: frozenset[str] = frozenset()
    """The names in it."""
    operator: str = ""
    """The symbol between its two operands, if it is written so."""


_Bank = dict[str, dict[int, list[Term]]]
"""By type, and then by length."""


def enumerate_terms(
    leaves: Iterable[Term], goal: str, costs: Mapping[str, float], longest: float, most: int
) -> Iterator[Term]:
    """Terms of any type that can lead to the `goal`, until `most` have been evaluated."""
    waiting: dict[int, list[Term]] = defaultdict(list)
    for leaf in leaves:
        waiting[_level(leaf.cost)].append(leaf)
    primitives = _leading_to(goal, [each for each in PRIMITIVES if each.name in costs])
    bank: _Bank = defaultdict(dict)
    seen, last = set(), _level(longest)
    for level in range(1, last + 1):
        for term in waiting[level]:
            if (most := most - 1) < 0:
                return
            if (behaviour := (term.type, term.values)) not in seen:
                seen.add(behaviour)
                bank[term.type].setdefault(level, []).append(term)
                yield term
        for each in (each for each in primitives if each.gives == goal or level + 2 < last):
            for arguments in _arguments(each, bank, level - _level(costs[each.name])):
                if (most := most - 1) < 0:
                    return
                values = _behaviour(each, arguments)
                if values is not None and (each.gives, values) not in seen:
                    seen.add((each.gives, values))
                    term = _composed(each, arguments, costs[each.name], values)
                    bank[term.type].setdefault(level, []).append(term)
                    yield term


def written(symbol: str, arguments: Sequence[Term]) -> str:
    if symbol not in OPERATORS:
        return f"{symbol}({', '.join(each.text for each in arguments)})"
    left, right = arguments
    chained = left.operator == symbol or (symbol in "+-" and left.operator in "+-*/")
    return f"{left.text if chained else bracketed(left)} {symbol} {bracketed(right)}"


def bracketed(term: Term) -> str:
    return f"({term.text})" if term.operator else term.text


def _level(cost: float) -> int:
    return max(1, round(cost / _GRAIN))


def _leading_to(goal: str, primitives: Sequence[Primitive]) -> list[Primitive]:
    """Those that make the goal, or an angle for it. Other arguments are single names."""
    own = [each for each in primitives if each.gives == goal]
    angled = any(ANGLE in each.takes for each in own)
    return own + [each for each in primitives if angled and each.gives == ANGLE]


def _arguments(primitive: Primitive, bank: _Bank, levels: int) -> Iterator[tuple[Term, ...]]:
    """Every choice of arguments whose lengths come to so many levels."""
    *firsts, last = (bank[each] for each in primitive.takes)
    for shares in product(*firsts) if levels > len(firsts) else ():
        rest = levels - sum(shares)
        if rest not in last or (primitive.commutes and shares[0] > rest):
            continue
        some = [of[share] for of, share in zip(firsts, shares, strict=True)]
        is_even = primitive.commutes and shares[0] == rest
        choices = (
            combinations_with_replacement(last[rest], 2) if is_even else product(*some, last[rest])
        )
        yield from (each for each in choices if _is_telling(primitive, each))


def _is_telling(primitive: Primitive, arguments: Sequence[Term]) -> bool:
    """Whether it reads something, and does not merely cancel it."""
    # The lesser or the greater of two has a name of its own.
    if primitive.name == "if" and arguments[0].reads == {each.text for each in arguments[1:]}:
        return False
    is_twice = len(arguments) > 1 and arguments[-1] is arguments[-2]
    is_twice &= primitive.takes[-1] != SEQUENCE
    doubles = primitive.commutes and primitive.gives != SET
    return bool(arguments[0].reads or arguments[-1].reads) and (doubles or not is_twice)


def _behaviour(primitive: Primitive, arguments: Sequence[Term]) -> tuple[Value, ...] | None:
    """None where it has no meaning in some window."""
    symbol, columns = primitive.symbol, [each.values for each in arguments]
    try:
        return tuple(map(_BARE[primitive.gives, symbol], *columns))
    except (KeyError, TypeError, AttributeError):
        apply = OPERATORS.get(symbol) or FUNCTIONS[symbol][0]
    try:
        rows = zip(*columns, strict=True)
        return tuple([ABSENT if ABSENT in row else apply(0, *row) for row in rows])
    except UndefinedError:
        return None


def _composed(
    primitive: Primitive, arguments: Sequence[Term], cost: float, values: tuple[Value, ...]
) -> Term:
    return Term(
        written(primitive.symbol, arguments),
        primitive.gives,
        cost + sum(each.cost for each in arguments),
        values,
        sum((each.choices for each in arguments), (primitive.name,)),
        frozenset[str]().union(*(each.reads for each in arguments)),
        primitive.symbol if primitive.symbol in OPERATORS else "",
    )
