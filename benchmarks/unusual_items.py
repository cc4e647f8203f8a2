"""Seeded items under rules that no catalogue lists, and items of random cells.

Each kind of item is a function from a random generator to its cells, written as an author would.
Distractors are other cells of the item, or the answer with a value or two taken from elsewhere.
"""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from ravenspec.findings import RavenspecError
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import Form, Puzzle
from ravenspec.pictures.declaring import checked, figure_of
from ravenspec.pictures.figures import Picture, as_seen

Keys = dict[str, Any]
Cell = list[Keys]
Kind = Callable[[Random], Sequence[Cell]]

SHAPES = ["circle", "square", "star", "heart", "cross", "drop", "house", "crescent", "hourglass"]
POLYGONS = dict(enumerate(["equilateral", "tetragon", "pentagon", "hexagon", "heptagon"], 3))
POINTED = ["arrow", "flag", "ell", "house", "drop", "chevron"]
COLOURS = ["red", "blue", "green", "yellow", "pink", "purple"]
TEXTURES = ["vertical", "horizontal", "dotted", "grid", "rising"]
GREYS = ["white", "grey", "black"]
SPOTS = ["top-left", "top", "top-right", "right", "bottom-right", "bottom", "bottom-left", "left"]
STROKES = [
    {"shape": "line", "size": size, "orientation": turn, "at": at}
    for size, turn, at in [
        *((0.8, turn, "centre") for turn in (0, 45, 90, 135)),
        *((0.8, 0, [x, 0.5]) for x in (0.1, 0.9)),
        *((0.8, 90, [0.5, y]) for y in (0.1, 0.9)),
    ]
]

KINDS: dict[str, tuple[Kind, Form, int | None]] = {}


def kind(form: Form = "matrix", blank: int | None = None) -> Callable[[Kind], Kind]:
    def register(function: Kind) -> Kind:
        KINDS[function.__name__.replace("_", "-")] = function, form, blank
        return function

    return register


def by_rows(row: Callable[[Random], Sequence[Cell]]) -> Kind:
    """A matrix whose three rows are drawn one by one, and differ."""

    def cells(random: Random) -> list[Cell]:
        rows: list[Sequence[Cell]] = []
        while len(rows) < 3:
            drawn = row(random)
            rows += [drawn] * (drawn not in rows and drawn[0] != drawn[1] and all(drawn))
        return [cell for each in rows for cell in each]

    cells.__name__ = row.__name__
    return kind()(cells)


def dots(number: int, shape: str = "circle", side: int = 3, **keys: Any) -> Cell:
    is_drawn = 0 < number <= side * side
    return [{"shape": shape, "number": number, "grid": side, "shading": "black", **keys}] * is_drawn


def tiles(places: set[int], side: int = 3) -> Cell:
    keys = {"shape": "square", "grid": side, "shading": "black"}
    return [keys | {"positions": [n + 1 for n in sorted(places)]}] * bool(places)


def bead(place: int, shape: str = "circle", ring: int = 8, **keys: Any) -> Keys:
    return {
        "shape": shape,
        "ring": ring,
        "positions": [place % ring + 1],
        "shading": "black",
        **keys,
    }


def nested(outer: str, inner: str) -> Cell:
    return [{"shape": outer, "size": 0.85}, {"shape": inner, "size": 0.3, "shading": "black"}]


def some(random: Random, count: int, most: int | None = None) -> set[int]:
    return set(random.sample(range(count), random.randint(2, most or count // 2 + 1)))


def counts(name: str, third: Callable[[int, int], float]) -> None:
    def row(random: Random) -> list[Cell]:
        a, b, shape = random.randint(1, 8), random.randint(1, 8), random.choice(SHAPES)
        c = third(a, b)
        return [dots(n, shape) for n in (a, b, int(c) * (c % 1 == 0))]

    row.__name__ = name
    by_rows(row)


def numbers(name: str, series: Callable[[Random], Sequence[int]]) -> None:
    KINDS[name] = (lambda random: [dots(n, side=5) for n in series(random)]), "series", None


counts("greater-count", max)
counts("mean-count", lambda a, b: (a + b) / 2)
counts("twice-and-once", lambda a, b: 2 * a + b)
counts("sum-less-one", lambda a, b: a + b - 1)
counts("gap-between", lambda a, b: abs(a - b))
counts("twelve-in-all", lambda a, b: 12 - a - b)
counts("middle-is-sum", lambda a, b: b - a)
numbers("fibonacci", lambda r: [1, 1, 2, 3, 5, 8, 13, 21][r.randrange(3) :][:6])
numbers(
    "growing-steps", lambda r: [s + n * (n + 1) // 2 for s in [r.randint(1, 9)] for n in range(6)]
)
numbers(
    "up-and-down",
    lambda r: [s + n // 2 * 2 + n % 2 * 3 for s in [r.randint(1, 9)] for n in range(7)],
)
numbers(
    "two-series",
    lambda r: [
        (a + n // 2, b - n + 1)[n % 2]
        for a, b in [(r.randint(1, 5), r.randint(9, 14))]
        for n in range(8)
    ],
)


@kind()
def magic_square(random: Random) -> list[Cell]:
    square = [2, 7, 6, 9, 5, 1, 4, 3, 8][:: random.choice([1, -1])]
    return [dots(n, "star") for n in square]


@kind()
def counting_on(random: Random) -> list[Cell]:
    shapes = random.sample(SHAPES, 2)
    return [dots(n + 1, shapes[n % 2]) for n in range(9)]


@by_rows
def dots_for_corners(random: Random) -> list[Cell]:
    return [
        [{"shape": POLYGONS[n], "size": 0.95}, *dots(n - 2, room=0.5)]
        for n in random.sample(list(POLYGONS), 3)
    ]


@by_rows
def corners_apart(random: Random) -> list[Cell]:
    a, b = sorted(random.sample(list(POLYGONS), 2), reverse=True)
    return [[{"shape": POLYGONS[a]}], [{"shape": POLYGONS[b]}], dots(a - b)]


@by_rows
def turned_by_the_dots(random: Random) -> list[Cell]:
    shape, start, steps = random.choice(POINTED), random.randrange(8), random.randint(1, 5)
    first, last = ({"shape": shape, "orientation": n % 8 * 45} for n in (start, start + steps))
    return [[first], dots(steps), [last]]


@by_rows
def black_if_even(random: Random) -> list[Cell]:
    start = random.randint(1, 5)
    return [dots(n, shading=GREYS[n % 2 * 2]) for n in (start, start + 1, start + 2)]


@by_rows
def shape_and_colour_inherited(random: Random) -> list[Cell]:
    shapes, colours = random.sample(SHAPES, 2), random.sample(COLOURS, 2)
    return [[{"shape": shapes[s], "colour": colours[c]}] for s, c in ((0, 0), (1, 1), (0, 1))]


@by_rows
def majority_wins(random: Random) -> list[Cell]:
    shapes, (a, b) = random.sample(SHAPES, 2), random.sample(range(1, 6), 2)
    return [dots(a, shapes[0]), dots(b, shapes[1]), dots(a + b, shapes[b > a])]


@by_rows
def frames_passed_on(random: Random) -> list[Cell]:
    a, b, c, d = random.sample(SHAPES, 4)
    return [nested(a, b), nested(c, d), nested(d, a)]


@by_rows
def one_inside_the_other(random: Random) -> list[Cell]:
    a, b = random.sample(SHAPES, 2)
    return [nested(a, b)[:1], nested(b, a)[:1], nested(b, a)]


@kind()
def arrow_finds_the_dot(random: Random) -> list[Cell]:
    ways = [random.randrange(8) for _ in range(9)]
    return [[{"shape": "arrow", "size": 0.35, "orientation": 45 * n}, bead(n)] for n in ways]


@kind()
def colour_goes_with_shape(random: Random) -> list[Cell]:
    pairs = list(zip(random.sample(SHAPES, 3), random.sample(COLOURS, 3), strict=True))
    drawn = [*pairs, *pairs, *random.choices(pairs, k=3)]
    return [[{"shape": shape, "colour": colour}] for shape, colour in random.sample(drawn, 9)]


@kind("series")
def inner_becomes_outer(random: Random) -> list[Cell]:
    shapes = random.sample(SHAPES, 5)
    return [nested(shapes[n % 5], shapes[(n + 1) % 5]) for n in range(5)]


@kind("series")
def growing_turns(random: Random) -> list[Cell]:
    shape, way = random.choice(POINTED), random.choice([45, -45, 30])
    return [[{"shape": shape, "orientation": way * n * (n + 1) // 2 % 360}] for n in range(6)]


@kind("series")
def beads_that_pass(random: Random) -> list[Cell]:
    a, b = random.sample([1, 2, 3], 2)
    return [[bead(a * n), bead(3 - b * n, "square", radius=0.2)] for n in range(5)]


@kind("series")
def bouncing_ball(random: Random) -> list[Cell]:
    start = random.randrange(4)
    places = [abs((n + start) % 4 - 2) + 1 for n in range(7)]
    return [[{"shape": "circle", "row": 3, "positions": [n]}] for n in places]


@kind("series")
def two_periods(random: Random) -> list[Cell]:
    shapes, textures = random.sample(SHAPES, 3), random.sample(TEXTURES, 2)
    return [[{"shape": shapes[n % 3], "texture": textures[n % 2]}] for n in range(7)]


@kind("series")
def one_more_stroke(random: Random) -> list[Cell]:
    start = random.randrange(8)
    spokes = [{"shape": "ray", "orientation": (start + n) % 8 * 45} for n in range(5)]
    return [spokes[: n + 1] for n in range(5)]


@kind("series")
def flip_then_turn(random: Random) -> list[Cell]:
    shape = random.choice(["flag", "ell", "bolt"])
    return [
        [{"shape": shape, "orientation": n * 90 % 360, "shading": GREYS[n // 2 % 2 * 2]}]
        for n in range(7)
    ]


@kind("series")
def queue(random: Random) -> list[Cell]:
    shapes = random.sample(SHAPES, 4)
    return [
        [{"shape": shapes[(at + n) % 4], "row": 4, "positions": [at + 1]} for at in range(4)]
        for n in range(4)
    ]


@by_rows
def moved_by_the_digit(random: Random) -> list[Cell]:
    place, step = random.randrange(8), random.randint(1, 4)
    return [[bead(place + n * step), {"shape": str(step), "size": 0.25}] for n in range(3)]


@by_rows
def a_pace_for_each_row(random: Random) -> list[Cell]:
    place, step = random.randrange(8), random.choice([1, 2, 3, -1, -2])
    return [[{"shape": "dot", "at": SPOTS[(place + n * step) % 8]}] for n in range(3)]


@by_rows
def across_and_down(random: Random) -> list[Cell]:
    (x, a), (b, y) = random.sample(range(4), 2), random.sample(range(4), 2)
    return [tiles({n}, 4) for n in (4 * b + x, 4 * y + a, 4 * y + x)]


@by_rows
def overlaid_then_turned(random: Random) -> list[Cell]:
    a, b = some(random, 9, 3), some(random, 9, 3)
    return [tiles(a), tiles(b), tiles({n % 3 * 3 + 2 - n // 3 for n in a | b})]


@by_rows
def mirrored_then_cancelled(random: Random) -> list[Cell]:
    a, b = some(random, 9), some(random, 9)
    return [tiles(a), tiles(b), tiles(a ^ {n // 3 * 3 + 2 - n % 3 for n in b})]


@by_rows
def what_neither_has(random: Random) -> list[Cell]:
    a, b = some(random, 9, 4), some(random, 9, 4)
    return [tiles(a), tiles(b), tiles(set(range(9)) - a - b)]


@by_rows
def strokes_shared_out(random: Random) -> list[Cell]:
    owners = [random.randrange(3) for _ in STROKES]
    return [[s for s, owner in zip(STROKES, owners, strict=True) if owner == n] for n in range(3)]


@by_rows
def halves_joined(random: Random) -> list[Cell]:
    a, b, c, d = random.sample(SHAPES, 4)
    return [
        [
            {"shape": shape, "size": 0.35, "at": at}
            for shape, at in zip(pair, ("top", "bottom"), strict=True)
        ]
        for pair in ((a, b), (c, d), (a, d))
    ]


@by_rows
def alike_makes_black(random: Random) -> list[Cell]:
    a, b = ([random.randrange(2) for _ in range(6)] for _ in "ab")
    cells = a, b, [int(x == y) for x, y in zip(a, b, strict=True)]
    return [[bead(n, ring=6, shading=GREYS[2 * v]) for n, v in enumerate(each)] for each in cells]


@by_rows
def lines_cancel_and_dots_stay(random: Random) -> list[Cell]:
    a, b, c, d = some(random, 4), some(random, 4), some(random, 8), some(random, 8)
    return [
        [*(STROKES[n] for n in lines), *(bead(n, radius=0.44, size=0.6) for n in beads)]
        for lines, beads in ((a, c), (b, d), (a ^ b, c & d))
    ]


@by_rows
def negative_image(random: Random) -> list[Cell]:
    a = some(random, 9)
    return [tiles(a), tiles(set(range(9)) - a), tiles({8 - n for n in a})]


@kind()
def mirrored_matrix(random: Random) -> list[Cell]:
    left = [
        {"shape": s, "orientation": random.choice([45, 90, 135])} for s in random.sample(POINTED, 3)
    ]
    middle = random.sample(["circle", "square", "cross"], 3)
    right = [{**f, "orientation": 360 - f["orientation"], "mirrored": True} for f in left]
    return [
        [f] for row in zip(left, ({"shape": s} for s in middle), right, strict=True) for f in row
    ]


@kind()
def round_the_middle(random: Random) -> list[Cell]:
    shape, turns = random.choice(POINTED), [0, 1, 2, 7, None, 3, 6, 5, 4]
    return [
        [{"shape": "circle"} if n is None else {"shape": shape, "orientation": 45 * n}]
        for n in turns
    ]


@kind(blank=4)
def latin_square_with_a_hole(random: Random) -> list[Cell]:
    shapes, colours = random.sample(SHAPES, 3), random.sample(COLOURS, 3)
    return [
        [{"shape": shapes[(n + n // 3) % 3], "colour": colours[(n - n // 3) % 3]}] for n in range(9)
    ]


@kind(blank=3)
def first_of_a_sum(random: Random) -> list[Cell]:
    pairs = random.sample([(a, b) for a in range(1, 6) for b in range(1, 5)], 3)
    return [dots(n) for a, b in pairs for n in (a, b, a + b)]


@kind("series", blank=2)
def gap_in_a_series(random: Random) -> list[Cell]:
    shape, step = random.choice(POINTED), random.choice([45, 90, -45])
    return [
        [{"shape": shape, "orientation": n * step % 360, "size": 0.3 + n / 10}] for n in range(5)
    ]


@kind("analogy")
def fills_exchanged(random: Random) -> list[Cell]:
    shapes, fills = random.sample(SHAPES, 4), random.sample(COLOURS, 4)
    return [
        [
            {"shape": shapes[n + k], "size": 0.85 - k / 2, "colour": fills[n + (k ^ swap)]}
            for k in (0, 1)
        ]
        for n in (0, 2)
        for swap in (0, 1)
    ]


@kind("analogy")
def doubled_and_filled(random: Random) -> list[Cell]:
    pairs = zip(random.sample(SHAPES, 2), random.sample([2, 3, 4], 2), strict=True)
    return [dots(n * k, shape, shading=GREYS[2 * k - 2]) for shape, n in pairs for k in (1, 2)]


@kind("analogy")
def inner_one_remains(random: Random) -> list[Cell]:
    a, b, c, d = random.sample(SHAPES, 4)
    return [nested(a, b), nested(b, a)[:1], nested(c, d), nested(d, c)[:1]]


@kind("analogy")
def three_move_up(random: Random) -> list[Cell]:
    shapes = random.sample(SHAPES, 6)
    return [
        [{"shape": shapes[n + (at + k) % 3], "column": 3, "positions": [at + 1]} for at in range(3)]
        for n in (0, 3)
        for k in (0, 1)
    ]


@kind("analogy")
def corners_become_copies(random: Random) -> list[Cell]:
    corners = random.sample(list(POLYGONS), 2)
    return [cell for n in corners for cell in ([{"shape": POLYGONS[n]}], dots(n))]


@kind("analogy")
def mirror_image(random: Random) -> list[Cell]:
    shapes, turns = random.sample(POINTED, 2), random.sample([20, 45, 60, 90, 110, 135], 2)
    return [
        [{"shape": shape, "orientation": way * turn % 360, "mirrored": way < 0}]
        for shape, turn in zip(shapes, turns, strict=True)
        for way in (1, -1)
    ]


@kind()
def three_in_any_order(random: Random) -> list[Cell]:
    shapes, colours = random.sample(SHAPES, 3), random.sample(COLOURS, 3)
    rows = (zip(random.sample(shapes, 3), random.sample(colours, 3), strict=True) for _ in "abc")
    return [[{"shape": shape, "colour": colour}] for row in rows for shape, colour in row]


def unusual_items(each: int, seed: int = 0) -> Iterator[MatrixItem]:
    """So many of each kind."""
    for name, (cells, form, blank) in KINDS.items():
        for number in range(each):
            random = Random(f"{name} {seed} {number}")
            given = list(cells(random))
            answer = given.pop(-1 if blank is None else blank)
            options = _options(answer, given, random)
            puzzle = Puzzle(tuple(map(_picture, given)), options, form, blank=blank)
            key = options.index(_picture(answer)) + 1
            yield MatrixItem(f"{name}-{number}", puzzle, key, tags={"kind": name})


def random_items(count: int, seed: int = 0) -> Iterator[MatrixItem]:
    """Every cell and option is drawn alike, so no key is better than another."""
    styles: list[Callable[[Random], Cell]] = [
        lambda r: dots(r.randint(1, 9)),
        lambda r: dots(r.randint(1, 5), r.choice(SHAPES[:3]), shading=r.choice(GREYS)),
        lambda r: tiles(some(r, 9)),
        lambda r: nested(*r.sample(SHAPES[:5], 2)),
        lambda r: [STROKES[n] for n in some(r, 8)],
        lambda r: [
            {
                "shape": r.choice(POINTED),
                "orientation": 45 * r.randrange(8),
                "size": r.choice([0.4, 0.7]),
            }
        ],
        lambda r: [
            {"shape": r.choice(SHAPES), "colour": r.choice(COLOURS), "size": 0.22, "at": at}
            for at in r.sample(SPOTS, r.randint(1, 3))
        ],
    ]
    for number in range(count):
        random, style = Random(f"random {seed} {number}"), styles[number % len(styles)]
        context = tuple(_picture(style(random)) for _ in range(8))
        drawn = (_picture(style(random)) for _ in range(100))
        options = tuple({as_seen(each): each for each in drawn}.values())[:8]
        yield MatrixItem(f"random-{number}", Puzzle(context, options), random.randint(1, 8))


def _picture(cell: Cell) -> Picture:
    return tuple(figure_of(checked(keys)) for keys in cell)


def _options(answer: Cell, given: Sequence[Cell], random: Random) -> tuple[Picture, ...]:
    found = {as_seen(_picture(answer)): _picture(answer)}
    for _ in range(200):
        cell = random.choice(given) if random.random() < 0.15 else _slipped(answer, given, random)
        cell = _slipped(cell, given, random) if random.random() < 0.3 else cell
        try:
            found.setdefault(as_seen(_picture(cell)), _picture(cell))
        except (ValueError, RavenspecError):
            continue
        if len(found) == 6:
            break
    return tuple(random.sample(list(found.values()), len(found)))


def _slipped(cell: Cell, given: Sequence[Cell], random: Random) -> Cell:
    at, other = random.randrange(len(cell)), random.choice(random.choice(given))
    own = dict(cell[at])
    key = random.choice(sorted(own))
    if key == "number":
        own[key] = max(1, own[key] + random.choice([-2, -1, 1, 2]))
    elif key == "positions" and "grid" in own:
        own[key] = sorted({*own[key]} ^ {random.randint(1, own["grid"] ** 2)}) or own[key]
    elif key in ("shape", "orientation", "colour", "shading", "texture", "positions", "at"):
        is_sole = len(cell) < 3 or key in ("colour", "shading", "shape")
        if not is_sole:
            return [*cell[:at], *cell[at + 1 :]] if other in cell else [*cell, other]
        own[key] = other.get(key, own[key])
    return [*cell[:at], own, *cell[at + 1 :]]
