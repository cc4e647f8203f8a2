"""What an item asks of a person: the rules to apply, and the figures to keep in mind meanwhile."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from ravenspec.induction.posterior import InducedRule
from ravenspec.items.inducing import figured
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.solution import Evidence
from ravenspec.models.none_of_these import with_none_of_these
from ravenspec.models.people.rules_seen import rules_in
from ravenspec.perception.percept import Percept
from ravenspec.pictures.figures import Figure, Picture, Point
from ravenspec.rules.catalogue import standard
from ravenspec.rules.sequences import AXES, lines
from ravenspec.rules.values import Value, members

Theory = Literal["similarity", "structure-mapping"]


class Test(NamedTuple):
    """One way in which options can be told apart."""

    name: str
    axis: str
    misfits: tuple[float, ...]
    """For each option, 1 where it fails the test and 0 where it passes."""
    across: bool
    """Whether it takes rows and columns together to see, as a Latin square does."""
    measured: bool
    """Whether its values have to be measured or combined, and cannot simply be named."""


class Demands(NamedTuple):
    tests: tuple[Test, ...]
    rules: tuple[str, ...]
    """Those by which something varies, in words."""
    figures: int
    """How many different figures the matrix shows."""
    look_alikes: float
    """How many figures of a cell, on average, share a shape or a fill with another of it."""
    resemblances: tuple[float, ...]
    """From 0 to 1, how like each option is to the cells in line with the blank."""


def demands_of(seen: Percept, theory: Theory) -> Demands:
    puzzle = seen.puzzle
    context = (puzzle.figures or ())[: len(puzzle.context)]
    tests, rules = _by_similarity(seen) if theory == "similarity" else _by_mapping(puzzle)
    look_alikes = fmean(map(_look_alikes, context))
    return Demands(
        _with_words(tests, puzzle), rules, _held(context), look_alikes, _resemblances(puzzle)
    )


def _by_similarity(seen: Percept) -> tuple[list[Test], tuple[str, ...]]:
    found, options = rules_in(seen), range(1, len(seen.puzzle.options) + 1)
    cells = figured(seen.puzzle)
    varying = [each for each in found if each.varies and not each.fit.subject.needs]
    # That an option has something which no cell has is one observation, however it shows.
    steady = {each.keepers: each for each in found if each not in varying}.values()

    def test(rule: InducedRule) -> Test:
        misfits = tuple(
            float(n in cells and cells.index(n) + 1 not in rule.keepers) for n in options
        )
        # A rule whose parameter is a set of values is a distribution, in effect a diagonal.
        in_any_order = any(type(value) is tuple for value in rule.fit.setting.values())
        across = in_any_order or "diagonal" in rule.fit.path
        measured = rule.fit.subject.table.attribute.type != "nominal"
        return Test(rule.name, rule.fit.path, misfits, across, measured)

    tests = (test(each) for each in (*varying, *steady))
    return [each for each in tests if any(each.misfits)], tuple(map(str, varying))


def _by_mapping(puzzle: Puzzle) -> tuple[list[Test], tuple[str, ...]]:
    from ravenspec.models.structure_mapping.solver import SmeSolver

    (solution,) = SmeSolver().solve([puzzle])
    attributes = (puzzle.catalogue or standard()).attributes
    tests: dict[str, Test] = {}
    for each in solution.evidence[: -1 if puzzle.none_of_these else None]:
        least, most = min(each.divergences), max(each.divergences)
        misfits = tuple((misfit - least) / (most - least or 1) for misfit in each.divergences)
        measured = attributes[each.feature.partition(" of ")[0]].type != "nominal"
        tests.setdefault(each.feature, Test(each.feature, each.axis, misfits, False, measured))
    rules = tuple(f"the lines are alike in {name}" for name in tests)
    return [each for each in tests.values() if any(each.misfits)], rules


def _with_words(tests: Sequence[Test], puzzle: Puzzle) -> tuple[Test, ...]:
    """An option of words fails one test where some figure passes them all, and otherwise none."""
    evidence = [Evidence(each.name, each.axis, each.misfits) for each in tests]
    weighed = with_none_of_these(evidence, puzzle, lambda least: float(not least))
    spared = [t._replace(misfits=e.divergences) for t, e in zip(tests, weighed, strict=False)]
    added = (each for each in weighed[len(tests) :] if any(each.divergences))
    return (*spared, *(Test(e.feature, e.axis, e.divergences, False, False) for e in added))


def _held(context: Sequence[Picture]) -> int:
    """Figures drawn over one another look new in each combination, so each counts there again."""
    return max(1, sum(map(len, {stack for cell in context for stack in _stacks(cell)})))


def _stacks(cell: Picture) -> Iterator[frozenset[Figure]]:
    places: dict[tuple[Point, ...], set[Figure]] = defaultdict(set)
    for figure in map(Figure.as_seen, cell):
        places[figure.centres].add(figure)
    return map(frozenset, places.values())


def _look_alikes(cell: Picture) -> int:
    seen = [figure.as_seen() for figure in cell]
    return 2 * len(seen) - len({(f.shape, f.path) for f in seen}) - len({f.fill for f in seen})


def _resemblances(puzzle: Puzzle) -> tuple[float, ...]:
    cells, given = puzzle.figures or (), len(puzzle.context)
    in_line = [i for axis in AXES[:2] for line in lines(axis, puzzle.shape)[-1:] for i in line[:-1]]
    attributes = (puzzle.catalogue or standard()).attributes.values()
    tables = (list(map(each.read, cells)) for each in attributes if each.entry.role == "basic")
    varied = [table for table in tables if len(set(table)) > 1]
    return tuple(
        fmean([_overlap(table[option], table[cell]) for table in varied for cell in in_line] or [0])
        for option in range(given, len(cells))
    )


def _overlap(first: Value, second: Value) -> float:
    a, b = members(first), members(second)
    return len(a & b) / max(1, len(a | b))
