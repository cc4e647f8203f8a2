"""An account of a matrix: its components, and the rules that each is seen to follow."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from ravenspec.pictures.figures import Picture
from ravenspec.rules.catalogue import Catalogue
from ravenspec.rules.components import Component, named_components, splits
from ravenspec.rules.regularities import RIVALRY, Regularity, is_mixed, regularities
from ravenspec.rules.sequences import AXES, Shape, lines

_DEPTH = 3
_SPLITS_PURSUED = 2


@dataclass(frozen=True, slots=True)
class Part:
    """What is seen to hold of one component."""

    component: Component
    regularities: tuple[Regularity, ...]
    covering: dict[str, tuple[Regularity, ...]]
    """For each basic attribute, the rival regularities that account for it."""
    unexplained: tuple[str, ...]
    """The basic attributes that need a rule and follow none."""
    spared: tuple[str, ...]
    """Those that follow none, and need none because another attribute varies by a rule."""
    frail: int
    """How many are spared, or have only an unconfirmed rule or one on a mixture of values."""

    def breaks(self, option: int) -> list[str]:
        """The attributes in which the option keeps none of the rivals."""
        return [
            name
            for name, rivals in self.covering.items()
            if rivals and not any(option in each.keepers for each in rivals)
        ]


@dataclass(frozen=True, slots=True)
class Account:
    parts: tuple[Part, ...]

    @property
    def regularities(self) -> list[Regularity]:
        return [each for part in self.parts for each in part.regularities]

    @property
    def unexplained(self) -> list[str]:
        return [_subject(name, part) for part in self.parts for name in part.unexplained]

    @property
    def shortfall(self) -> int:
        """How many values of figures it leaves without a rule."""
        return sum(len(part.unexplained) * part.component.figures for part in self.parts)

    @property
    def frailty(self) -> int:
        return sum(part.frail * part.component.figures for part in self.parts)

    def unruled_differences(self, options: Sequence[int], catalogue: Catalogue) -> list[str]:
        """What differs among these options by no rule, where an unknown one might choose."""
        return [
            _subject(name, part)
            for part in self.parts
            for name in part.spared
            for cells in [part.component.cells[part.component.given :]]
            if len({catalogue.attributes[name].read(cells[n - 1]) for n in options}) > 1
        ]

    @property
    def is_answerable(self) -> bool:
        first = self.parts[0].component
        return any(map(self.tolerates, range(1, len(first.cells) - first.given + 1)))

    def tolerates(self, option: int) -> bool:
        return not any(part.breaks(option) for part in self.parts)

    def leading(self) -> list[Regularity]:
        """Enough of the regularities to say what varies, the simplest first."""
        return [each for part in self.parts for each in _leading(part)]


def account_for(cells: Sequence[Picture], shape: Shape, catalogue: Catalogue) -> Account:
    """`cells` are the context, then the options."""
    whole = Component("", tuple(cells), shape[0] * shape[1] - 1)
    search = _Search(catalogue, shape)
    named = named_components(whole)
    if len(named) < 2:
        return search.best(replace(whole, name=named[0].name) if named else whole, _DEPTH)
    by_name = _joined(search.best(each, _DEPTH - 1) for each in named)
    # A rule can also bind components together, as when their copies add up.
    together = Account((search.part(whole),))
    return together if together.shortfall == 0 < by_name.shortfall else by_name


class _Search:
    def __init__(self, catalogue: Catalogue, shape: Shape) -> None:
        self.catalogue, self.shape = catalogue, shape
        self._parts: dict[Component, Part] = {}

    def best(self, component: Component, depth: int) -> Account:
        """The component as it is, or split further where that accounts for more."""
        own = Account((self.part(component),))
        if not depth or not (own.shortfall or own.frailty):
            return own
        ways = filter(self._is_plausible, splits(component, self.catalogue.splits))
        glanced = sorted((Account(tuple(map(self.part, way))) for way in ways), key=_order)
        pursued = (
            _joined(self.best(part.component, depth - 1) for part in each.parts)
            for each in glanced[:_SPLITS_PURSUED]
        )
        return min([own, *pursued], key=_order)

    def _is_plausible(self, parts: Sequence[Component]) -> bool:
        """Any rule can be read into the gaps of a component that is seldom there."""
        present = [{i for i, cell in enumerate(part.cells[: part.given]) if cell} for part in parts]
        present = list(filter(None, present))
        if self.shape[0] == 1:
            return all(len(cells) > 1 for cells in present)
        straight = [set(line) for axis in AXES[:2] for line in lines(axis, self.shape)]
        if self.shape[0] > 2:
            return not any(cells <= line for cells in present for line in straight)
        # One line is the example, and the other must begin with the same components.
        alike = (all((0 in cells) == (start in cells) for cells in present) for start in (1, 2))
        return {0, 1, 2} in present and any(alike)

    def part(self, component: Component) -> Part:
        if component not in self._parts:
            self._parts[component] = part_of(component, self.shape, self.catalogue)
        return self._parts[component]


def part_of(component: Component, shape: Shape, catalogue: Catalogue) -> Part:
    tables = {
        attribute.name: tuple(map(attribute.read, component.cells))
        for attribute in catalogue.attributes.values()
        if attribute.entry.role != "ignored"
    }
    found = [
        replace(each, component=component.name) if component.name else each
        for name, values in tables.items()
        for each in regularities(catalogue.attributes[name], catalogue.inferred, shape, values)
    ]
    kept = tuple(each for each in found if not any(_defeats(other, each) for other in found))
    variety = {name: len(set(values[: component.given])) for name, values in tables.items()}
    fixing = [each for each in kept if each.rule.fixes]
    covering = {
        name: _covering(name, fixing, variety)
        for name in tables
        if catalogue.attributes[name].entry.role == "basic"
    }
    freeing = [each for each in fixing if each.varies and each.attribute.entry.frees]
    freed = {name for each in freeing for name in each.attribute.entry.frees}
    unruled = [name for name, rivals in covering.items() if not rivals and name not in freed]
    # Figures that come and go by a rule bring their own sizes and fills with them.
    excused = [
        name
        for name in unruled
        if any(each.solid and each.attribute.entry.total for each in freeing)
        and is_mixed(catalogue.attributes[name], tables[name][: component.given])
    ]
    frail = (rivals for rivals in covering.values() if rivals and not any(r.solid for r in rivals))
    unexplained = tuple(name for name in unruled if name not in excused)
    spared = tuple(n for n, rivals in covering.items() if not rivals and n not in unexplained)
    return Part(component, kept, covering, unexplained, spared, len(spared) + len(list(frail)))


def _defeats(strong: Regularity, weak: Regularity) -> bool:
    """Whether two speak of the same thing and cannot both be kept, and one is much the surer."""
    if not strong.keepers or not strong.keepers.isdisjoint(weak.keepers):
        return False
    aside = weak.attribute.entry.role == "derived" and not weak.attribute.entry.implies
    if not aside and strong.attribute.covers.isdisjoint(weak.attribute.covers):
        return False
    # A confirmed rule of the whole figure needs no margin over one of a single aspect of it.
    wider = strong.checks > 1 and len(strong.attribute.covers) > 2 * len(weak.attribute.covers)
    return strong.strength > weak.strength + (0 if wider else RIVALRY)


def _covering(
    name: str, found: Sequence[Regularity], variety: dict[str, int]
) -> tuple[Regularity, ...]:
    own = [each for each in found if each.attribute.name == name]
    # A coarser reading, such as the corners of a shape, cannot stand in for a finer one.
    others = [
        each
        for each in found
        if name in each.attribute.entry.implies
        and (each.attribute.type == "set" or variety[each.attribute.name] >= variety[name])
        and not any(rule.keepers and rule.keepers < each.keepers for rule in own)
    ]
    # Under a rival account, such as one of number alone, it would have needed no rule.
    kept = frozenset().union(*(each.keepers for each in (*own, *others)))
    freeing = [
        each
        for each in found
        if name in each.attribute.entry.frees and each.varies and kept and not each.keepers & kept
    ]
    return (*own, *others, *freeing)


def _leading(part: Part) -> list[Regularity]:
    """For each attribute that varies, the surest regularity that accounts for it."""
    said = {each.attribute.name for each in part.regularities if not each.varies}
    varying = {name for name, rivals in part.covering.items() if rivals} - said
    freed = {
        name for each in part.regularities for name in each.attribute.entry.frees if each.varies
    }
    whole = [
        r for r in part.regularities if r.solid and r.keepers and varying <= r.attribute.covers
    ]
    if whole and len(varying - freed) > 1:
        surest = max(whole, key=lambda each: each.strength)
        own = (
            [r.strength for r in part.covering[n] if r.attribute.name == n] for n in varying - freed
        )
        if any(max(strengths, default=0) < surest.strength for strengths in own):
            return [surest]
    leading: list[Regularity] = []
    for name, rivals in part.covering.items():
        if rivals and name not in said:
            best = max(rivals, key=partial(_preference, name))
            leading.append(best)
            said.update(best.attribute.covers)
            said.update(
                other
                for other in best.attribute.entry.frees
                if not any(
                    r.solid and r.keepers and r.keepers < best.keepers
                    for r in part.covering.get(other, ())
                )
            )
    return leading


def _preference(name: str, rival: Regularity) -> tuple[bool, bool, float]:
    # A rule on the attribute itself is the plainer to read.
    plain = RIVALRY * 3 * (rival.attribute.name == name)
    return bool(rival.keepers), rival.solid, rival.strength + plain


def _subject(attribute: str, part: Part) -> str:
    return " of ".join(filter(None, [attribute, part.component.name]))


def _joined(accounts: Iterable[Account]) -> Account:
    return Account(tuple(part for account in accounts for part in account.parts))


def _order(account: Account) -> tuple[int, bool, int, float]:
    """The fuller account first, then one that some option satisfies, then the plainer."""
    doubt = sum(2 + each.rule.cost - each.checks / 4 for each in account.leading())
    return (
        account.shortfall,
        not account.is_answerable,
        account.frailty,
        2 * len(account.parts) + doubt,
    )
