"""A catalogue's expressions, parsed by the grammar into functions. None is run as Python."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter

from ravenspec.findings import did_you_mean
from ravenspec.rules.operations import FUNCTIONS, OPERATORS
from ravenspec.rules.syntax_trees import ExpressionError as ExpressionError
from ravenspec.rules.syntax_trees import Tree, syntax_tree
from ravenspec.rules.values import Value

MAX_LENGTH = 200
TOLERANCE = "tolerance"

Scope = Mapping[str, Value]
"""The value of each name, with the attribute's tolerance under `TOLERANCE`."""


@dataclass(frozen=True, slots=True)
class Expression:
    value: Callable[[Scope], Value]
    names: frozenset[str] = frozenset()
    name: str | None = None
    """Its one name, where it is nothing more."""
    operator: str | None = None
    operands: tuple["Expression", ...] = ()


@lru_cache(maxsize=1024)
def parse_expression(text: str, any_function: bool = False) -> Expression:
    """With `any_function` the caller checks the calls, and gives them their meaning."""
    if len(text) > MAX_LENGTH:
        raise ExpressionError(f"the expression is longer than the limit of {MAX_LENGTH} characters")
    return (_OpenCompiler() if any_function else _Compiler()).compiled(syntax_tree(text))


def _of(value: Callable[[Scope], Value], operator: str, *operands: Expression) -> Expression:
    names = frozenset().union(*(operand.names for operand in operands))
    return Expression(value, names, None, operator, operands)


class _Compiler:
    """It has a method for each rule of the grammar."""

    def compiled(self, tree: Tree) -> Expression:
        rule, *parts = (part if isinstance(part, str) else self.compiled(part) for part in tree)
        expression: Expression = getattr(self, str(rule))(*parts)
        return expression

    def number(self, digits: str) -> Expression:
        number = float(digits)
        return Expression(lambda _: number)

    def name(self, name: str) -> Expression:
        return Expression(itemgetter(str(name)), frozenset([str(name)]), str(name))

    def negation(self, minus: str, operand: Expression) -> Expression:
        return self.operation(self.number("0"), minus, operand)

    def operation(self, left: Expression, symbol: str, right: Expression) -> Expression:
        apply, a, b = OPERATORS[symbol], left.value, right.value
        return _of(lambda s: apply(s[TOLERANCE], a(s), b(s)), str(symbol), left, right)

    def call(self, name: str, *arguments: Expression) -> Expression:
        if name not in FUNCTIONS:
            fix = did_you_mean(name, FUNCTIONS) or f"the functions are {', '.join(FUNCTIONS)}"
            raise ExpressionError(f"there is no function `{name}`", fix)
        apply, least, most = FUNCTIONS[name]
        if not least <= len(arguments) <= most:
            wanted = least if least == most else f"{least} to {most}"
            raise ExpressionError(f"`{name}` takes {wanted} argument(s), not {len(arguments)}")
        values = [argument.value for argument in arguments]
        return _of(lambda s: apply(s[TOLERANCE], *[v(s) for v in values]), str(name), *arguments)

    def denial(self, operand: Expression) -> Expression:
        return _of(lambda s: not operand.value(s), "not", operand)

    def both(self, left: Expression, right: Expression) -> Expression:
        return _of(lambda s: left.value(s) and right.value(s), "and", left, right)

    def either(self, left: Expression, right: Expression) -> Expression:
        return _of(lambda s: left.value(s) or right.value(s), "or", left, right)


class _OpenCompiler(_Compiler):
    def call(self, name: str, *arguments: Expression) -> Expression:
        return _of(itemgetter(str(name)), str(name), *arguments)
