"""What a formula says of each picture: a truth, a count or a magnitude, or a likeness to others."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal, NamedTuple

import numpy as np

from ravenspec.analogy.encoding.measures import Column, Index
from ravenspec.concepts.terms import ANY_TWO, CONJUNCTION, LINK, NEGATION, Domain, Quantity, Terms

Kind = Literal["truth", "count", "magnitude", "likeness"]

# The most values that are gathered in one domain, which bounds the search by a count.
_EFFORT = 1_500_000
# What each adds to a description's length, in nats.
_EXTREME, _SPREAD, _MEAN, _COUNT, _MAJORITY, _ARRANGEMENT, _OF_PAIRS = (
    0.7,
    1.2,
    1.5,
    1.5,
    1.5,
    2,
    0.5,
)
# The most that a statement gains, in nats, by holding of many figures where it need not have.
_SUSPICIOUS = 3


class Block(NamedTuple):
    """Features of one form, a row for each."""

    kind: Kind
    values: Column
    """By picture, in tolerances; NaN where there is no such figure. For a likeness, by pair."""
    lengths: Column
    words: Callable[[int], tuple[str, ...]]
    """A noun phrase; or, for a truth, the sentences for false and for true."""


@dataclass(frozen=True)
class Features:
    """Of those that behave alike, only the shortest; and none that is the same in all pictures."""

    blocks: Sequence[Block]
    origins: Index
    """The block and the row of each."""
    values: Column
    lengths: Column
    is_discrete: Column
    is_truth: Column

    @classmethod
    def of(cls, blocks: Sequence[Block], shape: tuple[int, ...]) -> "Features":
        values = np.concatenate([np.zeros((0, *shape)), *(each.values for each in blocks)])
        lengths = np.concatenate([[], *(each.lengths for each in blocks)])
        sizes = [len(each.lengths) for each in blocks]
        block = np.repeat(np.arange(len(blocks)), sizes)
        row = np.arange(len(block)) - np.cumsum([0, *sizes])[block]
        is_discrete = np.array([each.kind in ("truth", "count") for each in blocks], bool)[block]
        is_truth = np.array([each.kind == "truth" for each in blocks], bool)[block]
        flat = values.reshape(len(values), int(np.prod(shape)))
        varies = np.fmax.reduce(flat, axis=1) - np.fmin.reduce(flat, axis=1) >= 1
        order = np.flatnonzero(varies)[np.argsort(lengths[varies], kind="stable")]
        lifted = flat[order] - np.fmin.reduce(flat[order], axis=1)[:, None]
        # A feature and its negative pass the same tests.
        keys = np.nan_to_num(np.abs(lifted - lifted.T[0][:, None]), nan=-1) + np.isnan(lifted)
        signs = np.sign(np.nan_to_num(lifted - lifted.T[0][:, None]))
        signs *= signs[np.arange(len(signs)), np.abs(signs).argmax(axis=1)][:, None]
        keys = np.where(np.isnan(lifted[:, :1]), np.nan_to_num(lifted, nan=-1), keys * signs)
        keys = np.ascontiguousarray(
            np.c_[
                keys.round(3) + 0.0,
                np.isnan(lifted),
                is_discrete[order],
                flat[order, 0] * is_truth[order] + is_truth[order],
            ]
        )
        _, first = np.unique(keys.view(f"V{keys.shape[1] * keys.itemsize}"), return_index=True)
        kept = order[np.sort(first)]
        return cls(
            blocks,
            np.c_[block, row][kept],
            values[kept],
            lengths[kept],
            is_discrete[kept],
            is_truth[kept],
        )

    def described(self, index: int) -> tuple[Kind, tuple[str, ...]]:
        block, row = self.origins[index]
        return self.blocks[block].kind, self.blocks[block].words(row)


def values_of(terms: Terms) -> Features:
    blocks = [each for domain in terms.domains() for each in _Gathered(domain, terms.pictures)]
    return Features.of([*blocks, *_counts(terms), *_arrangements(terms)], (terms.pictures,))


def likenesses_of(terms: Terms) -> Features:
    """How far the figures of one picture are from having their like in another, and back."""
    ways = [each._replace(words=f"the same {each.words}") for each in terms.differences]
    ways += [
        Quantity(f"{a.words} and {b.words}", a.length + b.length, np.maximum(a.values, b.values))
        for a, b in combinations(ways, 2)
    ]
    blocks, pictures = [], terms.pictures
    present, starts = np.unique(terms.picture, return_index=True)
    sets = [each for each in terms.sets if each.length <= 3][:20]
    for figures in sets if ways else ():
        apart = np.where(figures.values, np.array([each.values for each in ways]), np.inf)
        nearest = np.minimum.reduceat(apart, starts, axis=2)
        furthest = np.maximum.reduceat(
            np.where(figures.values[:, None], nearest, 0), starts, axis=1
        )
        values = np.full((len(ways), pictures, pictures), np.inf)
        values[:, present[:, None], present] = np.maximum(furthest, furthest.transpose(0, 2, 1))
        name = f"{figures.whole} has" if figures.whole else f"the figures{_plural(figures)} have"
        words = [(f"{name} {each.words}",) for each in ways]
        lengths = figures.length + np.array([each.length for each in ways])
        values[np.isinf(values)] = np.nan
        blocks.append(Block("likeness", values, lengths, words.__getitem__))
    return Features.of(blocks, (pictures, pictures))


class _Gathered:
    """Each set of a domain with each thing that can be said of its members."""

    def __init__(self, domain: Domain, pictures: int) -> None:
        self.domain, self.pictures = domain, pictures
        room = _EFFORT // max(1, len(domain.picture) * len(domain.numbers))
        self.sets = domain.sets[: max(room, 3)]
        self.members = np.array([each.values for each in self.sets], bool)
        self.present, self.starts = np.unique(domain.picture, return_index=True)

    def __iter__(self) -> Iterator[Block]:
        if self.sets and self.domain.truths:
            yield from self._quantified()
        for is_count in (True, False):
            numbers = [each for each in self.domain.numbers if (each.tolerance == 1) == is_count]
            if self.sets and numbers:
                yield from self._measured(numbers, "count" if is_count else "magnitude")

    def _block(
        self,
        kind: Kind,
        values: Column,
        said: Sequence[Quantity],
        cost: float | Column,
        words: Callable[[Quantity, Quantity], tuple[str, ...]],
    ) -> Block:
        own = np.array([[each.length] for each in self.sets]) + _OF_PAIRS * (self.domain.size > 1)
        lengths = own + [each.length for each in said] + cost
        return Block(
            kind,
            values.reshape(-1, self.pictures),
            lengths.ravel(),
            lambda row: words(self.sets[row // len(said)], said[row % len(said)]),
        )

    def _sums(self, values: Column) -> Column:
        """By set, term and picture."""
        sums = np.zeros((len(self.sets), len(values), self.pictures))
        ends = [*self.starts[1:], None]
        for picture, start, end in zip(self.present, self.starts, ends, strict=True):
            sums[..., picture] = self.members[:, start:end] @ values[:, start:end].T.astype(float)
        return sums

    def _quantified(self) -> Iterator[Block]:
        truths, size = self.domain.truths, self.domain.size
        held = self._sums(np.array([each.values for each in truths]))
        total = self._sums(np.ones((1, len(self.domain.picture))))
        every = np.where(total > 0, held == total, np.nan)
        rates = np.array([each.values.mean() for each in truths]).clip(0.05, 0.95)
        cases = (total / size) ** 0.75
        never, always = (
            np.clip(-np.log(rate) * np.median(cases * holds, axis=2) - 0.7, 0, _SUSPICIOUS)
            for rate, holds in ((1 - rates, held == 0), (rates, every == 1))
        )
        if size == 1:
            # Where a set has one member to a picture, that is one case, however rare the truth.
            never, always = (each * [[not s.whole] for s in self.sets] for each in (never, always))
        # What is true of every member in every picture says no more than that there is one.
        some = np.where((held == total).all(axis=2, keepdims=True), np.nan, held > 0)
        yield self._block("truth", some, truths, -never, lambda s, t: _some(s, t, size))
        yield self._block(
            "truth", every, truths, NEGATION / 2 - always, lambda s, t: _every(s, t, size)
        )
        if size == 2:
            yield self._block("count", held, truths, _COUNT, _how_many_pairs)

    def _measured(self, numbers: Sequence[Quantity], kind: Kind) -> Iterator[Block]:
        values = np.array([each.values / each.tolerance for each in numbers], np.float32)
        masked = np.where(self.members[:, None], values, np.float32(np.nan))
        least, most = np.full((2, len(self.sets), len(numbers), self.pictures), np.nan)
        least[..., self.present] = np.fmin.reduceat(masked, self.starts, axis=2)
        most[..., self.present] = np.fmax.reduceat(masked, self.starts, axis=2)
        counted = self._sums(~np.isnan(values))
        sums = self._sums(np.nan_to_num(values))
        # Where there is nothing to choose among, it takes no word to choose.
        is_one = ~(most - least > 1e-3).any(axis=2)

        def words(way: str) -> Callable[[Quantity, Quantity], tuple[str, ...]]:
            def worded(among: Quantity, number: Quantity) -> tuple[str, ...]:
                alone = is_one[[s is among for s in self.sets].index(True)]
                how = "" if alone[[n is number for n in numbers].index(True)] else f"{way} "
                if self.domain.size > 1:
                    return (f"the {how}{number.words} between {among.words}",)
                owner = among.whole or f"{'a' if how else 'each'} figure{among.words}"
                return (f"for {owner}, the {how}{number.words}",)

            return worded

        extreme = np.where(is_one, 0, _EXTREME)
        yield self._block(kind, least, numbers, extreme, words("least"))
        yield self._block(kind, most, numbers, extreme, words("greatest"))
        spread = np.where(counted > 1, most - least, np.nan)
        yield self._block(kind, spread, numbers, _SPREAD, words("variation in"))
        if kind == "count":
            yield self._block(kind, sums, numbers, _MEAN, words("total"))
        else:
            mean = sums / np.where(counted, counted, np.nan)
            yield self._block(kind, mean, numbers, _MEAN, words("mean"))


def _counts(terms: Terms) -> Iterator[Block]:
    def tally(members: Column) -> Column:
        return np.bincount(terms.picture[members], minlength=terms.pictures)

    sets, firsts = terms.sets, np.arange(len(terms.picture))
    counts = [
        Quantity(
            f"the number of figures{_plural(s)}",
            s.length + (0 if s.words else LINK),
            tally(s.values),
        )
        for s in sets
    ]
    counts += [
        Quantity(
            f"the number of groups of figures {g.words}", g.length + LINK, tally(g.values == firsts)
        )
        for g in terms.groupings
    ]
    for each in sets[1:]:
        words = f"the figures{_plural(each)}"
        excess = tally(each.values) - tally(~each.values)
        counts.append(
            Quantity(f"the excess of {words} over the rest", each.length + _MAJORITY, excess)
        )
    truths = [
        Quantity(each.words, each.length + CONJUNCTION, each.values % 2 == 1) for each in counts[:4]
    ]
    yield _listed("count", counts, terms.pictures, lambda words: (words,))
    yield _listed("truth", truths, terms.pictures, lambda w: (f"{w} is even", f"{w} is odd"))
    present = [Quantity(s.words, s.length, tally(s.values) > 0) for s in sets]
    yield _listed(
        "truth",
        present,
        terms.pictures,
        lambda w: (f"there is no figure{w}", f"there is a figure{w}"),
    )
    majorities = [
        Quantity(_plural(s), s.length + _MAJORITY, tally(s.values) > tally(~s.values))
        for s in sets[1:]
    ]
    sentences = "at most half are figures{}", "most are figures{}"
    yield _listed(
        "truth", majorities, terms.pictures, lambda w: tuple(s.format(w) for s in sentences)
    )


def _arrangements(terms: Terms) -> Iterator[Block]:
    """Of the centres of a set of figures."""
    found, centres = [], terms.centres
    of_picture = terms.picture[:, None] == np.arange(terms.pictures)
    for each in terms.sets:
        weights = of_picture * each.values[:, None]
        count = weights.sum(axis=0)
        count = np.where(count > 2, count, np.nan)
        offsets = centres[:, None] - (centres @ weights) / np.nan_to_num(count, nan=1)
        whole = (weights * np.abs(offsets) ** 2).sum(axis=0) / count
        moment = (weights * offsets**2).sum(axis=0) * (1 / count)
        for words, values in (
            ("departure from a line", np.sqrt(np.abs(whole - np.abs(moment)) / 2) / 0.012),
            ("scatter", np.sqrt(whole) / 0.02),
            ("elongation", np.abs(moment) / (whole + 1e-12) / 0.08),
            ("width for its height", moment.real / (whole + 1e-12) / 0.15),
        ):
            name = f"for the arrangement of the figures{_plural(each)}, the {words}"
            found.append(Quantity(name, each.length + _ARRANGEMENT, values))
    yield _listed("magnitude", found, terms.pictures, lambda words: (words,))


def _listed(
    kind: Kind, terms: Sequence[Quantity], pictures: int, words: Callable[[str], tuple[str, ...]]
) -> Block:
    values = np.array([each.values for each in terms], float).reshape(-1, pictures)
    lengths = np.array([each.length for each in terms])
    return Block(kind, values, lengths, lambda row: words(terms[row].words))


def _plural(figures: Quantity) -> str:
    return figures.words.replace("that is", "that are")


def _some(among: Quantity, truth: Quantity, size: int) -> tuple[str, str]:
    if among.words == ANY_TWO:
        return f"no figure is {truth.words} another", f"one figure is {truth.words} another"
    if size == 2:
        start = f"of {among.words}, the first is"
        return f"{start} never {truth.words} the second", f"{start} {truth.words} the second"
    if size == 3:
        rest = f"{truth.words} two others"
        return f"{among.words} is never {rest}", f"{among.words} is {rest}"
    if among.whole:
        return f"{among.whole} is not {truth.words}", f"{among.whole} is {truth.words}"
    return f"no figure{among.words} is {truth.words}", f"a figure{among.words} is {truth.words}"


def _every(among: Quantity, truth: Quantity, size: int) -> tuple[str, str]:
    if size == 1 and among.whole:
        return _some(among, truth, size)
    if size == 1:
        return (
            f"a figure{among.words} is not {truth.words}",
            f"every figure{among.words} is {truth.words}",
        )
    start, end = (
        (f"of {among.words}, the first", "the second") if size == 2 else (among.words, "two others")
    )
    return f"{start} is not always {truth.words} {end}", f"{start} is always {truth.words} {end}"


def _how_many_pairs(among: Quantity, truth: Quantity) -> tuple[str]:
    return (f"of {among.words}, how often the first is {truth.words} the second",)
