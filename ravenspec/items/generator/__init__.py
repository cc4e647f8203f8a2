"""Seeded matrix items of any family."""

import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import islice
from random import Random
from typing import Literal

from ravenspec.findings import StrPath, did_you_mean
from ravenspec.findings.codes.families import CANNOT_GENERATE
from ravenspec.items.families.coded import CodedEntry
from ravenspec.items.families.document import FILE_NAME, MAX_SPLITS
from ravenspec.items.families.family import Family, Layout
from ravenspec.items.families.loading import load_family
from ravenspec.items.generator import balanced, sandia
from ravenspec.items.generator.crossed import Crossing, SplitShare
from ravenspec.items.generator.draft import Draft, draft_of
from ravenspec.items.generator.holdout import parse_held
from ravenspec.items.generator.tables import is_entangled
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.rule_check import check_rules
from ravenspec.items.structure import STRUCTURE_CODES, Structure, structures_named
from ravenspec.pictures.figures import as_seen
from ravenspec.rules.catalogue import Catalogue, standard
from ravenspec.rules.expressions import ExpressionError
from ravenspec.rules.values import UndefinedError

Design = Literal["balanced", "sandia"]
"""`balanced` options give nothing away; `sandia` items vary as widely as the published ones."""

ItemCheck = Callable[[MatrixItem], str | None]
"""Says what is wrong with an item, if anything is."""

_MOST_REDRAWS = 100
_MISFITS = (
    ArithmeticError,
    LookupError,
    RuntimeError,
    StopIteration,
    TypeError,
    ValueError,
    ExpressionError,
    UndefinedError,
)
_FAR = 1_000_000


def generate_items(
    count: int,
    seed: int = 0,
    structures: Sequence[str] | None = None,
    options: Design = "balanced",
    start: int = 0,
    *,
    family: StrPath | Family = "sandia",
    splits: Mapping[str, int] | None = None,
    hold_out: Sequence[str] = (),
    check: ItemCheck | None = None,
) -> Iterator[MatrixItem]:
    """Items `start` to `start + count` of the endless series that the other arguments define.

    `structures` are layouts of the family or, for Sandia's, structure codes or kinds of them, such
    as `logic`. Each is used equally often, and so is each position of the answer. `splits` replace
    the family's own. The rules and values in `hold_out` appear in no split but the last, and one
    of them appears in every item of that. An item that `check` finds fault with is drawn again,
    which leaves the others as they were.
    """
    series = Series(family, seed, structures, options, splits, hold_out)
    return (series.item(number, check) for number in range(start, start + count))


def item_name(number: int) -> str:
    return f"item{number + 1:05}"


class Series:
    """Each of its items depends on the seed and on its own number alone."""

    def __init__(
        self,
        family: StrPath | Family,
        seed: int,
        structures: Sequence[str] | None,
        options: Design,
        splits: Mapping[str, int] | None,
        hold_out: Sequence[str],
    ) -> None:
        self.family = family if isinstance(family, Family) else load_family(family)
        self.seed, self.options, self.coded = seed, options, self.family.document.coded
        self._turns = [""]
        if self.coded:
            if splits or hold_out:
                raise CANNOT_GENERATE.error("only a family of layouts has splits, or holds out")
            self._kinds = [structures_named(name) for name in structures or STRUCTURE_CODES]
            return
        if options != "balanced":
            raise CANNOT_GENERATE.error(
                f"the family `{self.family.name}` has only balanced options"
            )
        shares = self.family.document.splits if splits is None else splits
        if not all(re.fullmatch(FILE_NAME, name) and 1 <= n <= 1000 for name, n in shares.items()):
            message = "a split has a name of letters and digits, and a share from 1 to 1000"
            raise CANNOT_GENERATE.error(message)
        if len(shares) > MAX_SPLITS:
            raise CANNOT_GENERATE.error(f"there can be at most {MAX_SPLITS} splits")
        unit = math.gcd(*shares.values())
        # Shares that make ten are left so, as RAVEN's loaders may count on it.
        unit = 1 if sum(shares.values()) == 10 else unit
        self._turns = [name for name, share in shares.items() for _ in range(share // unit)] or [""]
        self._held, self._layouts = (
            parse_held(self.family, hold_out),
            _layouts(self.family, structures),
        )
        # A layout can take a second to plan, so each is planned when its first item is made.
        self._planned = cache(self._plan)
        self._splits = dict.fromkeys(self._turns, self._layouts)
        *others, last = self._splits
        if self._held and others:
            # A layout that cannot show what is held out is left out of the split that must.
            able = [each for each in self._layouts if not self._planned(last, each).obstacle]
            self._splits[last] = able or self._layouts
        for split in (self._turns[0], *([last] if self._held else [])):
            self._planned(split, self._splits[split][0]).require_possible()

    @property
    def splits(self) -> list[str]:
        return [] if self.coded else list(self._splits)

    def tags(self, number: int) -> dict[str, str]:
        """Those that are known before the item is made."""
        if self.coded:
            return {}
        split, layout = self._turn(number)
        return {"configuration": layout.name} | ({"split": split} if split else {})

    def item(self, number: int, check: ItemCheck | None = None) -> MatrixItem:
        for item in islice(self.drafts(number), _MOST_REDRAWS):
            if not (fault := self.fault(item) or (check and check(item))):
                return item
        message = f"{_MOST_REDRAWS} drafts of {item_name(number)} failed, the last as {fault}"
        raise CANNOT_GENERATE.error(message)

    def drafts(self, number: int, roaming: bool = False) -> Iterator[MatrixItem]:
        """Without end. All have the number's name, split and position of the answer; unless
        `roaming`, all have its structure or layout too."""
        count, random = self.family.document.options, Random(f"item {self.seed} {number}")
        position, turn = _in_turn(count, f"answers {self.seed}", number), number
        own = self.family.catalogue
        catalogue = None if self.coded or own is standard() else own
        while True:
            structure = self._structure(turn) if self.coded else None
            if self.coded and structure:
                draft = _coded_draft(self.coded, own, self.options, structure, random)
            else:
                draft = self._planned(*self._turn(turn)).draft(random)
            cells = random.sample(draft.distractors, count - 1)
            cells.insert(position, (draft.answer, ()))
            yield MatrixItem(
                name=item_name(number),
                puzzle=Puzzle(draft.context, tuple(cell for cell, _ in cells), catalogue=catalogue),
                answer=position + 1,
                structure=structure.code if structure else None,
                rules=draft.rules,
                faults=tuple(faults for _, faults in cells),
                source=f"ravenspec generator, seed {self.seed}",
                tags=self.tags(turn) | dict(draft.tags),
            )
            if roaming:
                turn = number + len(self._turns) * random.randrange(_FAR)

    def fault(self, item: MatrixItem) -> str | None:
        """Attributes are drawn one by one, so where one can hide or read another all is checked."""
        if not self._is_entangled:
            return None
        options = (item.puzzle.figures or ())[len(item.puzzle.context) :]
        if len(set(map(as_seen, options))) < len(options):
            return "two options looked the same"
        check = check_rules(item.puzzle, item.rules)
        is_sound = check and not check.contradicted and check.fitting == (item.answer,)
        return None if is_sound else "one attribute hid the rule of another"

    def _structure(self, number: int) -> Structure:
        turn = _in_turn(len(self._kinds), f"structures {self.seed}", number)
        kind = self._kinds[turn]
        return kind[_in_turn(len(kind), f"codes {self.seed} {turn}", number // len(self._kinds))]

    def _turn(self, number: int) -> tuple[str, Layout]:
        split = self._turns[number % len(self._turns)]
        layouts = self._splits[split]
        # Slipping by one gives each layout a part in each split, whatever their numbers.
        slip = number // math.lcm(len(layouts), len(self._turns))
        return split, layouts[(number + slip) % len(layouts)]

    def _plan(self, split: str, layout: Layout) -> Crossing:
        index, count = list(self._splits).index(split), len(self._splits)
        return Crossing(
            self.family, layout, SplitShare(index, count), self._held, 0 < index == count - 1
        )

    @cached_property
    def _is_entangled(self) -> bool:
        return not self.coded and any(
            (look in component.looks and is_entangled(component, look))
            or not all(rule.is_plain for kind in look.kinds for rule in kind.rules)
            for layout in self._layouts
            for component in layout.components
            for look in (*component.looks, *component.placings)
            if look.kinds
        )


def _coded_draft(
    coded: CodedEntry, catalogue: Catalogue, options: Design, structure: Structure, random: Random
) -> Draft:
    try:
        if options == "balanced":
            cells = balanced.cells(coded.balanced, structure, random)
        else:
            cells = sandia.cells(coded.sandia, structure, random)
        return draft_of(cells, coded.faults, catalogue)
    # Only making an item shows whether the numbers in an edited file work together.
    except _MISFITS as error:
        message = f"the family's numbers under `{options}` give no item of {structure.code}"
        raise CANNOT_GENERATE.error(f"{message}: {error!r}") from error


def _layouts(family: Family, names: Sequence[str] | None) -> list[Layout]:
    known = {layout.name.casefold(): layout for layout in family.layouts}
    for name in names or ():
        if name.casefold() not in known:
            fix = did_you_mean(name, known) or f"its layouts are {', '.join(known)}"
            raise CANNOT_GENERATE.error(
                f"the family `{family.name}` has no layout `{name}`", fix=fix
            )
    return [known[name.casefold()] for name in names or known]


def _in_turn(choices: int, seed: str, number: int) -> int:
    """Whose turn it is, where every round gives each of the choices one, in a new order."""
    round_number, place = divmod(number, choices)
    return _order(choices, f"{seed} {round_number}")[place]


@lru_cache(maxsize=32)
def _order(choices: int, seed: str) -> list[int]:
    return Random(seed).sample(range(choices), choices)
