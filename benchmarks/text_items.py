"""Seeded items of text: series and matrices as in aptitude tests, analogies, and random cells.

Each kind is a function from a random generator to every cell, in reading order.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from operator import mul
from random import Random
from string import ascii_lowercase, ascii_uppercase

from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import Form, Puzzle

Kind = Callable[[Random], Sequence[object]]


def recurrence(first: Sequence[int], following: Callable[..., int], count: int = 7) -> list[int]:
    terms = list(first)
    while len(terms) < count:
        terms.append(following(len(terms), *terms[-len(first) :]))
    return terms


def stepping(random: Random, count: int = 6, most: int = 40) -> list[int]:
    start, step = random.randint(1, most), random.choice([-1, 1]) * random.randint(2, most // 3)
    return [start + n * step for n in range(count)]


def multiplying(random: Random, count: int = 6) -> list[int]:
    start, factor = random.randint(1, 9), random.choice([2, 3, 4, 5, -2, -3])
    return [start * factor**n for n in range(count)]


def woven(*series: Sequence[object]) -> list[object]:
    return [term for terms in zip(*series, strict=True) for term in terms]


def letters(ranks: Sequence[int], alphabet: str = ascii_uppercase) -> list[str]:
    return [alphabet[rank % len(alphabet)] for rank in ranks]


def with_two(make: Callable[[int, int], Sequence[object]]) -> Kind:
    """From a number of 1 to 12 and one of 2 to 5."""
    return lambda random: make(random.randint(1, 12), random.randint(2, 5))


SERIES: dict[str, Kind] = {
    "even-steps": stepping,
    "large-steps": lambda r: stepping(r, most=90_000),
    "ratio": multiplying,
    "dividing": lambda r: multiplying(r)[::-1],
    "second-differences": with_two(lambda s, k: [s + n + k * n * (n + 1) // 2 for n in range(7)]),
    "squares": with_two(lambda s, k: [(s + n) ** 2 - k for n in range(6)]),
    "cubes": with_two(lambda s, k: [(k + n) ** 3 + s for n in range(7)]),
    "times-and-plus": with_two(lambda s, k: recurrence([s], lambda _, a: k * a + 3, 6)),
    "times-plus-count": with_two(lambda s, _: recurrence([s], lambda n, a: 2 * a + n)),
    "growing-factor": with_two(lambda s, k: list(accumulate([s, *range(k - 1, k + 4)], mul))),
    "sum-of-two": with_two(lambda s, k: recurrence([k, s], lambda _, a, b: a + b)),
    "sum-of-two-and-more": with_two(lambda s, k: recurrence([k, s], lambda _, a, b: a + b + k)),
    "product-of-two": with_two(lambda s, k: recurrence([k, s + 1], lambda _, a, b: a * b, 6)),
    "up-and-down": with_two(lambda s, k: recurrence([s], lambda n, a: a + (-k, 7)[n % 2], 8)),
    "plus-then-times": with_two(
        lambda s, k: recurrence([s], lambda n, a: (a * 2, a + k)[n % 2], 9)
    ),
    "two-series": lambda r: woven(stepping(r, 4), stepping(r, 4)),
    "two-unlike-series": lambda r: woven(stepping(r, 5), multiplying(r, 5))[:9],
    "three-series": lambda r: woven(*(stepping(r, 4) for _ in range(3))),
    "letter-steps": with_two(lambda s, k: letters([2 * s + k * n for n in range(6)])),
    "letter-growing-steps": with_two(
        lambda s, _: letters(list(accumulate(range(7), initial=s))[1:])
    ),
    "two-letter-series": with_two(
        lambda s, k: letters([n // 2 * (2, -1)[n % 2] + (s, 20 + k)[n % 2] for n in range(8)])
    ),
    "letter-pairs": with_two(
        lambda s, k: ["".join(letters([s + n, 25 - k * n])) for n in range(5)]
    ),
    "letter-and-number": with_two(
        lambda s, k: [f"{ascii_uppercase[s + 2 * n]}{k * 2**n}" for n in range(5)]
    ),
    "growing-runs": with_two(lambda s, k: [" ".join(letters([s + n] * (n + 1))) for n in range(5)]),
    # No program says these, so they show what is made of a rule outside the language.
    "primes": lambda r: [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37][r.randrange(6) :][:7],
    "adding-digits": with_two(
        lambda s, k: recurrence([10 * k + s], lambda _, a: a + sum(map(int, str(a))))
    ),
}


def rows(third: Callable[[int, int], int], least: int = 2, most: int = 15) -> Kind:
    def cells(random: Random) -> list[int]:
        pairs = [random.sample(range(least, most + 1), 2) for _ in range(3)]
        return [number for a, b in pairs for number in (a, b, third(a, b))]

    return cells


MATRICES: dict[str, Kind] = {
    "sum": rows(lambda a, b: a + b, 100, 900),
    "difference": rows(lambda a, b: a - b, -40, 40),
    "product": rows(mul),
    "product-less-one": rows(lambda a, b: a * b - 1),
    "twice-the-sum": rows(lambda a, b: 2 * (a + b)),
    "product-and-first": rows(lambda a, b: a * b + a),
    "square-and-second": rows(lambda a, b: a * a + b),
    "sum-of-squares": rows(lambda a, b: a * a + b * b),
    "row-total": rows(lambda a, b: 50 - a - b, 2, 24),
    "row-ratio": lambda r: [s * 3**n for s in r.sample(range(1, 20), 3) for n in range(3)],
    "row-steps": lambda r: [term for _ in range(3) for term in stepping(r, 3)],
}


def analogy(change: Callable[[list[int]], list[int]]) -> Kind:
    def cells(random: Random) -> list[str]:
        words = [random.sample(range(1, 23), random.randint(4, 6)) for _ in range(2)]
        return [" ".join(letters(w, ascii_lowercase)) for one in words for w in (one, change(one))]

    return cells


ANALOGIES: dict[str, Kind] = {
    "reverse": analogy(lambda w: w[::-1]),
    "shift-all": analogy(lambda w: [n + 2 for n in w]),
    "swap-ends": analogy(lambda w: [w[-1], *w[1:-1], w[0]]),
    "rotate": analogy(lambda w: [*w[1:], w[0]]),
    "drop-first": analogy(lambda w: w[1:]),
    "double-each": analogy(lambda w: [n for n in w for _ in range(2)]),
    "mirror": analogy(lambda w: w + w[::-1]),
    "sort": analogy(sorted),
    "reverse-and-shift": analogy(lambda w: [n + 1 for n in w[::-1]]),
}

KINDS: dict[Form, dict[str, Kind]] = {"series": SERIES, "matrix": MATRICES, "analogy": ANALOGIES}


def text_items(form: Form, each: int, seed: int = 0) -> Iterator[MatrixItem]:
    """So many free responses of each kind. In every third series or matrix, the blank is inside."""
    for name, cells in KINDS[form].items():
        for number in range(each):
            random = Random(f"{name} {seed} {number}")
            given = list(map(str, cells(random)))
            is_inside = number % 3 == 2 and form != "analogy"
            blank = random.randrange(len(given) - 1) if is_inside else None
            key = given.pop(-1 if blank is None else blank)
            puzzle = Puzzle(tuple(given), (), form, blank=blank)
            yield MatrixItem(f"{name}-{number}", puzzle, None, answer_cell=key)


def random_text(count: int, seed: int = 0) -> Iterator[MatrixItem]:
    """Every cell and option is drawn alike. Every other item is a free response."""
    styles: list[Callable[[Random], Sequence[object]]] = [
        lambda r: [r.randrange(10)],
        lambda r: [r.randrange(100)],
        lambda r: r.choices(range(10), k=3),
        lambda r: r.sample(range(6), r.randint(1, 4)),
        lambda r: [r.choice(ascii_lowercase)],
        lambda r: r.choices(ascii_lowercase, k=r.randint(3, 5)),
        lambda r: r.choices("@%&§", k=2),
    ]
    forms: list[tuple[Form, int]] = [("matrix", 8), ("series", 6), ("analogy", 3)]
    for number in range(count):
        random, style = Random(f"random text {seed} {number}"), styles[number % len(styles)]
        form, given = forms[number % len(forms)]
        cells = [" ".join(map(str, style(random))) for _ in range(given + 100)]
        options = tuple(dict.fromkeys(cells[given:]))[:8]
        puzzle, name = (
            Puzzle(tuple(cells[:given]), options * (number % 2), form),
            f"random-{number}",
        )
        if puzzle.options:
            yield MatrixItem(name, puzzle, random.randint(1, len(options)))
        else:
            yield MatrixItem(name, puzzle, None, answer_cell=options[0])
