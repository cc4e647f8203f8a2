"""Which options complete a declared item, by its rules rather than by any model."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ravenspec.items.puzzle import Puzzle
from ravenspec.pictures.figures import Picture, as_seen
from ravenspec.rules.accounts import Account, account_for
from ravenspec.rules.attributes import Attribute
from ravenspec.rules.catalogue import Catalogue, standard
from ravenspec.rules.catalogue_document import DeclaredRule
from ravenspec.rules.components import Component, named_components
from ravenspec.rules.regularities import RIVALRY, Regularity, readings_of, with_options
from ravenspec.rules.rule import Rule
from ravenspec.rules.sequences import Axis, Shape
from ravenspec.rules.values import Table

# With this many checks behind it, a regularity is no accident even where others are missing.
_BEYOND_DOUBT = 4


@dataclass(frozen=True, slots=True)
class RuleCheck:
    """Options count from 1."""

    rules: tuple[str, ...]
    """What holds of the matrix, in words."""
    fitting: tuple[int, ...]
    """The options that keep the rules best."""
    breaks: tuple[tuple[str, ...], ...]
    """For each option, the rules that it does not keep."""
    wrong: frozenset[int]
    """The options that are certainly not the answer."""
    unexplained: tuple[str, ...] = ()
    """The attributes that follow no known rule."""
    contradicted: tuple[str, ...] = ()
    """The declared rules that the given cells break."""

    def rivals(self, answer: int | None) -> tuple[int, ...]:
        """The options, if there are several, that no rule can choose between."""
        defensible = {*self.fitting, *([answer] if answer else [])}
        if self.unexplained or self.contradicted or answer in self.wrong or not self.fitting:
            return ()
        return tuple(sorted(defensible)) if len(defensible) > 1 else ()

    def no_verdict(self, answer: int | None) -> str | None:
        """Why the check neither upholds the key nor finds a fault, where that is so."""
        upheld = self.fitting == (answer,) if answer else len(self.fitting) == 1
        if upheld or answer in self.wrong or self.contradicted or self.rivals(answer):
            return None
        if self.unexplained:
            return f"no known rule accounts for the {', the '.join(self.unexplained)}"
        return "no option keeps the rules that the matrix seems to follow"


def check_rules(puzzle: Puzzle, declared: Sequence[DeclaredRule] = ()) -> RuleCheck | None:
    """Holds each option to the declared rules, and to those that the other attributes show.

    None unless the options are declared figures for the last cell.
    """
    cells = puzzle.figures
    if cells is None or not (puzzle.has_blank and puzzle.options) or puzzle.blank is not None:
        return None
    catalogue, shape = puzzle.catalogue or standard(), puzzle.shape
    figured = [n for n, option in enumerate(puzzle.options, 1) if not isinstance(option, str)]
    stated = {_words(each): _as_shown(each, cells, shape, catalogue) for each in declared}
    held = [each for each in stated.values() if each]
    left = [n for n in figured if all(n in each.keepers for each in held)]
    account = account_for(cells, shape, catalogue)
    found = account.regularities
    unexplained = [] if declared else account.unexplained
    needed = _checks_to_accuse(account, bool(declared))
    wrong = {n for n in figured if n not in left or _surely_breaks(account, n, needed)}
    # The author's word outweighs a doubtful regularity that no option of theirs keeps.
    spared = [n for n in left if n not in wrong] if declared else []
    fitting = _best(list(filter(account.tolerates, left)) or spared, found)
    if not declared:
        unexplained += account.unruled_differences(fitting, catalogue)
    worded = [n for n in range(1, len(puzzle.options) + 1) if n not in figured]
    if fitting and not unexplained:
        wrong.update(worded)
    elif not fitting and len(worded) == 1:
        fitting = worded
    telling = [*held, *(r for r in account.leading() if not any(_says(each, r) for each in held))]
    return RuleCheck(
        rules=tuple(map(str, telling)),
        fitting=tuple(fitting),
        breaks=tuple(
            () if n in (*fitting, *worded) else _broken(n, telling, found)
            for n in range(1, len(puzzle.options) + 1)
        ),
        wrong=frozenset(wrong),
        unexplained=tuple(unexplained),
        contradicted=tuple(words for words, each in stated.items() if not each),
    )


def _best(options: Sequence[int], found: Sequence[Regularity]) -> list[int]:
    """Those to which no other is superior, by keeping all that they keep and more."""
    kept = [{index for index, each in enumerate(found) if n in each.keepers} for n in options]
    return [n for n, own in zip(options, kept, strict=True) if not any(own < each for each in kept)]


def _checks_to_accuse(account: Account, declared: bool) -> int:
    if declared or account.unexplained:
        return _BEYOND_DOUBT
    # Among several figures, one coincidence is easy to find; it counts only in a sound account.
    several = len(account.parts) > 1 or any(len(c) > 1 for c in account.parts[0].component.cells)
    return 1 + several * (bool(account.frailty) + 2 * (not account.is_answerable))


def _surely_breaks(account: Account, option: int, needed: int) -> bool:
    broken = (r for part in account.parts for n in part.breaks(option) for r in part.covering[n])
    return any(_can_accuse(each, needed) for each in broken)


def _can_accuse(regularity: Regularity, needed: int) -> bool:
    if regularity.mixed or not regularity.keepers:
        return regularity.checks >= _BEYOND_DOUBT and regularity.strength > RIVALRY
    confirmed = regularity.checks > 1 and not regularity.rule.found
    return regularity.checks >= needed and (regularity.strength > 0 or confirmed)


def _broken(
    option: int, telling: Sequence[Regularity], found: Sequence[Regularity]
) -> tuple[str, ...]:
    """The rules that were named, and the plain attributes that should not have changed."""
    broken = [each for each in found if option not in each.keepers]
    steady = [each for each in broken if not each.varies and each.attribute.entry.role == "basic"]
    named = [each for each in telling if option not in each.keepers]
    return tuple(dict.fromkeys(map(str, [*named, *steady] or broken[:1])))


def _says(declared: Regularity, found: Regularity) -> bool:
    """Whether a declared rule already speaks of what a regularity does."""
    same_part = not declared.component or declared.component == found.component
    return same_part and not declared.attribute.covers.isdisjoint(found.attribute.covers)


def _as_shown(
    declared: DeclaredRule, cells: Sequence[Picture], shape: Shape, catalogue: Catalogue
) -> Regularity | None:
    """A declared rule as the context shows it, if it does, in any reading of its attribute."""
    rule = catalogue.rules[declared.rule]
    for component in _meant(declared.component, _whole(cells, shape)):
        for attribute in catalogue.readings(declared.attribute):
            values = tuple(map(attribute.read, component.cells))
            # Another reading in which nothing varies, such as no corners at all, is not meant.
            if attribute.name != declared.attribute and len(set(values[: component.given])) == 1:
                continue
            along = (
                _along(attribute, rule, axis, shape, values)
                for axis in declared.along or rule.entry.axes
            )
            # Without an axis, the first that shows the rule is the one meant.
            shown = list(along) if declared.along else [next(filter(None, along), None)]
            if held := all(shown) and list(filter(None, shown)):
                return replace(
                    held[0],
                    component=component.name,
                    axes=tuple(each.axes[0] for each in held),
                    keepers=frozenset.intersection(*(each.keepers for each in held)),
                )
    return None


def _along(
    attribute: Attribute, rule: Rule, axis: Axis, shape: Shape, values: Table
) -> Regularity | None:
    """An option keeps the rule if it does so under any setting that the context allows."""
    context = values[: shape[0] * shape[1] - 1]
    shown = [
        with_options(e, shape, values) for e in readings_of(attribute, rule, axis, shape, context)
    ]
    if len(shown) <= 1:
        return next(iter(shown), None)
    keepers = frozenset().union(*(each.keepers for each in shown))
    return replace(max(shown, key=lambda each: bool(each.keepers)), keepers=keepers)


def _meant(name: str | None, whole: Component) -> Iterator[Component]:
    if name:
        yield from (
            each for each in named_components(whole) if each.name.casefold() == name.casefold()
        )
        return
    yield whole
    # A frame that is in every cell is no part of a rule such as XOR.
    fixed = frozenset.intersection(*map(as_seen, whole.cells[: whole.given]))
    if fixed:
        rest = (tuple(f for f in cell if f.as_seen() not in fixed) for cell in whole.cells)
        yield replace(whole, cells=tuple(rest))


def _whole(cells: Sequence[Picture], shape: Shape) -> Component:
    return Component("", tuple(cells), shape[0] * shape[1] - 1)


def _words(declared: DeclaredRule) -> str:
    subject = " of ".join(filter(None, [declared.rule, declared.attribute, declared.component]))
    return subject + (
        f" along {' and '.join(f'{axis}s' for axis in declared.along)}" if declared.along else ""
    )
