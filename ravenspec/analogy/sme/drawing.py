"""A mapping as SVG: the two cases face each other, and what corresponds shares a row."""

from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from typing import Literal, Protocol

from ravenspec.analogy.logic.terms import Term, format_term, split
from ravenspec.analogy.sme.inferences import Projection
from ravenspec.analogy.sme.nodes import Item

MAX_ROWS = 70

_Look = Literal["mapped", "unmapped", "inferred"]
# The line, fill and text of each.
_COLOURS = {
    "mapped": ("#0b62a4", "#ffffff", "#0b3a60"),
    "unmapped": ("#aab1ba", "#ffffff", "#667080"),
    "inferred": ("#c2560c", "#fff4ea", "#93400a"),
}
_BAND = "#e3effa"
_LABEL_LENGTH = 28
_TITLE_LENGTH = 300
# In pixels.
_LETTER, _ROW, _BOX, _PADDING, _TOP = 7.3, 26, 20, 8, 40
_GAP, _ENTITY_GAP, _MIDDLE, _LEAST_HALF = 26, 64, 44, 210


@dataclass(frozen=True, slots=True)
class _Node:
    term: Term
    label: str
    look: _Look
    row: int
    order: int
    """0 for an entity; otherwise one more than its highest argument's."""
    arguments: tuple["_Node", ...]


class TwoWayMapping(Protocol):
    """A mapping, as it reads in each direction."""

    @property
    def forward(self) -> Projection: ...

    @property
    def reverse(self) -> Projection: ...


def mapping_svg(mapping: TwoWayMapping) -> str:
    """The base is on the left. Candidate inferences are dashed, on the target's side."""
    graph = _Graph(mapping)
    left, right = _Side(graph.base, -1), _Side(graph.target, 1)
    bands = [
        f'<rect x="{left.outer(one):.0f}" y="{_level(one) - _BOX / 2:.0f}" height="{_BOX}" '
        f'width="{right.outer(other) - left.outer(one):.0f}" rx="5" fill="{_BAND}"/>'
        for one, other in graph.pairs
    ]
    foot = _TOP + graph.rows * _ROW + 18
    start, width, height = -left.width, left.width + right.width, foot + 12
    note = f"; {graph.left_out:,} more facts are not drawn" if graph.left_out else ""
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{start} 0 {width} {height}" role="img" font-family="monospace" font-size="12">',
        f'<rect x="{start}" width="{width}" height="{height}" fill="white"/>',
        *bands,
        *left.marks(f"base: {mapping.forward.source.case.name}"),
        *right.marks(f"target: {mapping.reverse.source.case.name}"),
        f'<text x="{start + width // 2}" y="{foot}" text-anchor="middle" font-family="sans-serif" '
        f'font-size="11" fill="#667080">banded: mapped; grey: unmapped; dashed: inferred{note}'
        "</text></svg>\n",
    ]
    return "\n".join(parts)


class _Graph:
    """Gives each item a row, after that of the first fact that holds it."""

    def __init__(self, mapping: TwoWayMapping) -> None:
        self._forward, self._reverse = mapping.forward, mapping.reverse
        base, target = self._forward.source, self._reverse.source
        self._rows: dict[Item, int] = {}
        self.rows = self.left_out = 0
        sources = {inference.source for inference in self._forward.inferences()}
        inferred = [fact for fact in base.top_level if fact.term in sources]
        facts = [*base.top_level, *target.top_level]
        mapped = self._forward.partners.keys() | self._reverse.partners.keys()
        for fact in sorted(facts, key=lambda fact: -len(mapped & {*fact.parts()})):
            self._place(fact)
            self.left_out += fact not in self._rows
        self._sink_entities()
        self._nodes: dict[tuple[Item, bool], _Node] = {}
        self.base = [self._node(item) for item in base.items if item in self._rows]
        self.target = [self._node(item) for item in target.items if item in self._rows]
        new = (part for fact in inferred if fact in self._rows for part in fact.parts())
        self.target += [self._carried(part) for part in dict.fromkeys(new) if part not in mapped]
        self.pairs = [
            (self._node(ours), self._node(theirs))
            for ours, theirs in self._forward.partners.items()
            if ours in self._rows
        ]

    def _place(self, item: Item) -> None:
        """An expression is drawn whole or, where it cannot be, those of its parts that fit."""
        if item in self._rows:
            return
        fits = self.rows + sum(part not in self._rows for part in item.parts()) <= MAX_ROWS
        if fits:
            partner = self._forward.partners.get(item) or self._reverse.partners.get(item) or item
            self._rows[item] = self._rows[partner] = self.rows
            self.rows += 1
        if self.rows < MAX_ROWS or fits:
            for argument in item.arguments:
                if fits or argument.arguments:
                    self._place(argument)

    def _sink_entities(self) -> None:
        """Moves each entity to the middle of the expressions that name it, to shorten lines."""
        users: dict[int, list[int]] = {}
        for item, row in self._rows.items():
            for argument in item.arguments:
                if argument.kind == "entity" and argument in self._rows:
                    users.setdefault(self._rows[argument], []).append(row)
        places = {row: sum(rows) / len(rows) + 0.1 for row, rows in users.items()}
        ordered = sorted(range(self.rows), key=lambda row: places.get(row, row))
        self._rows = {item: ordered.index(row) for item, row in self._rows.items()}

    def _node(self, item: Item) -> _Node:
        if (item, False) not in self._nodes:
            mapped = item in self._forward.partners or item in self._reverse.partners
            arguments = tuple(self._node(each) for each in item.arguments if each in self._rows)
            look: _Look = "mapped" if mapped else "unmapped"
            self._nodes[item, False] = self._made(item, item.term, look, arguments)
        return self._nodes[item, False]

    def _carried(self, item: Item) -> _Node:
        """What stands for a base item on the target's side."""
        if item in self._forward.partners:
            return self._node(self._forward.partners[item])
        if (item, True) not in self._nodes:
            term, arguments = self._forward.carry(item)[0], map(self._carried, item.arguments)
            self._nodes[item, True] = self._made(item, term, "inferred", tuple(arguments))
        return self._nodes[item, True]

    def _made(self, item: Item, term: Term, look: _Look, arguments: tuple[_Node, ...]) -> _Node:
        is_expression = item.predicate and isinstance(term, tuple)
        label = format_term(split(tuple(term))[0] if is_expression else term)
        order = max((each.order + 1 for each in arguments), default=0)
        return _Node(term, _cut(label, _LABEL_LENGTH), look, self._rows[item], order, arguments)


class _Side:
    """One case, in a column for each order, from the entities in the middle outwards."""

    def __init__(self, nodes: list[_Node], sign: int) -> None:
        self._nodes, self._sign = nodes, sign
        self._starts, self._ends = list[float](), list[float]()
        edge = float(_MIDDLE)
        for order in range(max((node.order + 1 for node in nodes), default=0)):
            widest = max(_width(node) for node in nodes if node.order == order)
            self._starts.append(edge)
            self._ends.append(edge + widest)
            edge += widest + (_GAP if order else _ENTITY_GAP)
        self.width = round(max([_LEAST_HALF, *self._ends])) + 2 * _PADDING

    def inner(self, node: _Node) -> float:
        return self._sign * self._starts[node.order]

    def outer(self, node: _Node) -> float:
        return self.inner(node) + self._sign * _width(node)

    def marks(self, heading: str) -> Iterator[str]:
        anchor = "start" if self._sign > 0 else "end"
        words = escape(_cut(heading, int((self.width - _MIDDLE) / _LETTER)))
        yield (
            f'<text x="{self._sign * _MIDDLE}" y="22" text-anchor="{anchor}" font-weight="bold" '
            f'fill="#1c2430">{words}</text>'
        )
        for node in sorted(self._nodes, key=lambda node: node.look == "mapped"):
            yield from (self._line(node, argument) for argument in node.arguments)
        yield from map(self._box, self._nodes)

    def _line(self, node: _Node, argument: _Node) -> str:
        """Along its own row, which is clear, and then across the gap before the argument."""
        start = self._sign * self._starts[argument.order + 1]
        end = self._sign * self._ends[argument.order]
        middle, y, to = (start + end) / 2, _level(node), _level(argument)
        return (
            f'<path d="M{self.inner(node):.0f} {y}H{start:.0f}C{middle:.0f} {y} {middle:.0f} {to} '
            f'{end:.0f} {to}H{self.outer(argument):.0f}" fill="none" {_pen(node)} opacity=".75"/>'
        )

    def _box(self, node: _Node) -> str:
        _, fill, ink = _COLOURS[node.look]
        x, y, width = min(self.inner(node), self.outer(node)), _level(node), _width(node)
        title = escape(_cut(format_term(node.term), _TITLE_LENGTH))
        return (
            f'<g class="{node.look}"><title>{title}</title><rect x="{x:.0f}" y="{y - _BOX // 2}" '
            f'width="{width:.0f}" height="{_BOX}" rx="{4 if node.order else _BOX // 2}" '
            f'fill="{fill}" {_pen(node)}/><text x="{x + width / 2:.0f}" y="{y + 4}" '
            f'text-anchor="middle" fill="{ink}">{escape(node.label)}</text></g>'
        )


def _level(node: _Node) -> int:
    return _TOP + node.row * _ROW + _BOX // 2


def _width(node: _Node) -> float:
    return len(node.label) * _LETTER + 2 * _PADDING


def _pen(node: _Node) -> str:
    dashes = ' stroke-dasharray="4 3"' if node.look == "inferred" else ""
    return f'stroke="{_COLOURS[node.look][0]}"{dashes}'


def _cut(text: str, length: int) -> str:
    """Short enough, and without the characters that XML cannot hold."""
    short = text if len(text) <= length else text[: length - 1] + "\u2026"
    return "".join(each if each.isprintable() else "\ufffd" for each in short)
