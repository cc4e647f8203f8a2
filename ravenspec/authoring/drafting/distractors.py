"""Options for an item, by attribute bisection.

A few attributes of the answer are each given other values, and the options are all the
combinations. Every value is then as common among them as the right one.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from random import Random

from ravenspec.authoring.drafting.checks import (
    any_alike,
    as_draft,
    as_written,
    finding_codes,
    rule_check,
)
from ravenspec.authoring.drafting.factors import (
    EXTRA,
    MISSING,
    Change,
    Factor,
    FactoredAnswer,
    merged,
    of_figures,
    singles,
)
from ravenspec.authoring.drafting.text_factors import of_text
from ravenspec.files.yaml_text import format_yaml
from ravenspec.findings.codes.authoring import NO_RULE_FOUND, NO_SOUND_DRAFT
from ravenspec.findings.codes.files import INVALID_VALUE
from ravenspec.items.generator.draft import bisection
from ravenspec.items.inducing import posterior_of
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import MAX_OPTIONS
from ravenspec.items.rule_check import RULED_OUT, SURE
from ravenspec.items.saving import cell_entry
from ravenspec.models.inducer import InducerSolver
from ravenspec.parallel import batches
from ravenspec.pictures.cells import Cell
from ravenspec.pictures.drawing import draw_cell
from ravenspec.pictures.likeness import distances

COUNTS = (8, 6, 4)
"""The numbers of options that are tried, where none is asked for."""

_DRAFTS, _BATCH = 15, 5
_GLANCE = 50
# Fewer cells than a 3 x 3 matrix has can hardly make a rule sure. The answer must then be likelier
# than not, and so many times as likely as any other cell.
_CLEAR_LEAD = 5


def with_distractors(item: MatrixItem, options: int | None = None, seed: int = 0) -> MatrixItem:
    """The item with new options, its answer among them, and the `faults` of each.

    Without a key, the answer is the cell that its rules call for. The rule check upholds the answer
    and rules out every other option; where that cannot be, a `RavenspecError` says why.
    """
    if options is not None and not 2 <= options <= MAX_OPTIONS:
        raise INVALID_VALUE.error(f"an item has 2 to {MAX_OPTIONS} options")
    item = as_draft(item)
    declared = item.puzzle
    key = declared.options[item.answer - 1] if item.answer else item.answer_cell
    is_worded = item.answer in declared.none_of_these
    bare = replace(item, puzzle=replace(declared, options=()), answer=None, answer_cell=None)
    rule_check(bare, bare.puzzle.context[:1])
    cell = _found_answer(bare) if key is None or is_worded else key
    random = Random(f"{seed} {bare.puzzle.digest()}")
    answer = _screened(bare, _answer(bare, cell, random))
    # What `validate` says of the given cells alone is no fault of the options.
    known = finding_codes(replace(bare, answer_cell=cell))
    for count in [options] if options else COUNTS:
        rank = random.randrange(count)
        for batch in batches(_drafts(bare, answer, count, random), _BATCH):
            batch.sort(key=lambda draft: abs(_rank_by_likeness(draft, random) - rank))
            for draft in filter(None, map(as_written, batch)):
                if _is_sound(draft, known):
                    return draft
    message = f"`{item.name}` did not give {count} options that look different and have one answer"
    raise NO_SOUND_DRAFT.error(message, item.path, fix="declare its `rules`, or ask for fewer")


def _found_answer(item: MatrixItem) -> Cell:
    (solution,) = InducerSolver().solve([item.puzzle])
    found = [(_as_its_author_would(item, cell), share) for cell, share in solution.completions]
    if solution.caveat or not solution.rules or not found:
        message = f"no answer to `{item.name}` is found: {solution.caveat or 'it shows no rule'}"
        raise NO_RULE_FOUND.error(message, item.path, fix="give its `answer` and its `rules`")
    (cell, share), *others = found
    is_clear = share > max([0.5, *(_CLEAR_LEAD * other for _, other in others)])
    if share < SURE and not (is_clear and len(item.puzzle.context) < 8):
        entry = " ".join(format_yaml({"answer": cell_entry(cell)}).split())
        message = (
            f"no answer to `{item.name}` is sure: the likeliest has a probability of {share:.0%}"
        )
        raise NO_RULE_FOUND.error(message, item.path, fix=f"give the right cell; is it `{entry}`?")
    return cell


def _as_its_author_would(item: MatrixItem, cell: Cell) -> Cell:
    """With each figure that a given cell has too, written as it is there."""
    if not isinstance(cell, tuple) or item.puzzle.is_text:
        return cell
    known = {each.as_seen(): each for given in item.puzzle.figures or () for each in singles(given)}
    return merged(known.get(each.as_seen(), each) for each in singles(cell))


def _answer(item: MatrixItem, cell: Cell, random: Random) -> FactoredAnswer:
    posterior = posterior_of(replace(item.puzzle, options=(cell,)))
    explanation = posterior.explanation(0)
    # A rule that was missed could make a second option right, unless the author has said them all.
    if (explanation.unexplained or not explanation.leading) and not (item.rules or item.structure):
        broken = [rule for rule in posterior.explanation().leading if not rule.consistent]
        what = ", the ".join(explanation.unexplained) or "answer"
        message = f"no rule is found in `{item.name}` for the {what}"
        message += f": its answer breaks the rule that {broken[0]}" if broken else ""
        fix = "check the answer, or declare the item's `rules`"
        raise NO_RULE_FOUND.error(message, item.path, fix=fix)
    if not item.puzzle.is_text:
        return of_figures(explanation, random)
    is_set = any(rule.fit.subject.table.attribute.type == "set" for rule in explanation.leading)
    return of_text(item.puzzle, cell, is_set or not item.ordered, random)


def _screened(item: MatrixItem, answer: FactoredAnswer) -> FactoredAnswer:
    """With only the changes that can be seen, and that the rules speak against."""
    right = answer.changed([])
    assert right is not None
    tried: list[tuple[Factor, Change]] = []
    cells = [right]
    for factor in answer.factors:
        own = [right]
        for change in factor.changes:
            cell = answer.changed([(factor, change)])
            if cell is not None and cell not in own and not any_alike([right, cell]):
                own.append(cell)
                tried.append((factor, change))
        cells += own[1:]
    check = rule_check(item, cells)
    if 1 in check.wrong:
        broken = f"the rule that {check.breaks[0][0]}" if check.breaks[0] else "the rules found"
        message = f"the answer to `{item.name}` breaks {broken}"
        raise NO_RULE_FOUND.error(message, item.path, fix="mend it, or declare the item's `rules`")
    best, *others = check.probabilities
    wrong = [pair for pair, p in zip(tried, others, strict=True) if p <= RULED_OUT * best]
    factors = (replace(f, changes=[c for of, c in wrong if of is f]) for f in answer.factors)
    return answer._replace(factors=[factor for factor in factors if factor.changes])


def _drafts(
    item: MatrixItem, answer: FactoredAnswer, count: int, random: Random
) -> Iterator[MatrixItem]:
    """What is the same in every given cell is changed only where the rest gives too few."""
    position = random.randrange(count)
    for attempt in range(_DRAFTS):
        queue = _in_turn(answer.factors, random)
        ruled = sum(factor.is_ruled for factor in queue)
        least = min(ruled, (count - 1).bit_length()) + (attempt >= _DRAFTS * 2 / 3)
        for taken in range(min(least, len(queue)), len(queue) + 1):
            factors = [each for each in answer.factors if each in queue[:taken]]
            is_last = taken == len(queue) and attempt > 0
            if counts := bisection([_most_values(f, is_last) for f in factors], count, random):
                break
        else:
            continue
        values = [
            [None, *((factor, change) for change in _chosen(factor, n - 1, attempt, random))]
            for factor, n in zip(factors, counts, strict=True)
        ]
        right, *wrong = ([*filter(None, way)] for way in product(*values))
        ways = random.sample(wrong, count - 1)
        ways.insert(position, right)
        cells = [cell for cell in map(answer.changed, ways) if cell is not None]
        if len(cells) < count:
            continue
        faults = tuple(tuple(dict.fromkeys(factor.fault for factor, _ in way)) for way in ways)
        puzzle = replace(item.puzzle, options=tuple(cells))
        yield replace(item, puzzle=puzzle, answer=position + 1, faults=faults)


def _rank_by_likeness(draft: MatrixItem, random: Random) -> int:
    """How many options are more like the rest, by their pixels, than the answer is.

    Crossing evens out the attributes but not the ink, so this rank is drawn at random and aimed at.
    """
    if draft.puzzle.is_text or draft.answer is None:
        return 0
    table = distances([draw_cell(option, _GLANCE) for option in draft.puzzle.options])
    totals = [(sum(row), random.random()) for row in table]
    return sorted(totals).index(totals[draft.answer - 1])


def _in_turn(factors: Sequence[Factor], random: Random) -> list[Factor]:
    """Every rule has its turn before one that combines parts has another."""
    turns: Counter[Hashable] = Counter()
    ranks = {}
    for factor in random.sample(factors, len(factors)):
        rule = factor.piece if factor.fault in (MISSING, EXTRA) else factor
        ranks[factor] = not factor.is_ruled, turns[rule]
        turns[rule] += 1
    return sorted(ranks, key=ranks.__getitem__)


def _most_values(factor: Factor, is_last: bool) -> int:
    """Many values to one side of the answer's would show it up as the extreme."""
    above = sum(change.step > 0 for change in factor.changes)
    below = sum(change.step < 0 for change in factor.changes)
    most = 1 + len(factor.changes)
    if is_last:
        return most
    return min(most, 2 + 2 * min(above, below)) if above or below or not factor.is_ruled else most


def _chosen(factor: Factor, count: int, attempt: int, random: Random) -> Sequence[Change]:
    """On an ordered attribute, the answer is as likely to have one rank as another."""
    above = [change for change in factor.changes if change.step > 0]
    below = [change for change in factor.changes if change.step < 0]
    if not above and not below:
        return random.sample(factor.changes[: count + attempt // 2], count)
    rank = random.randint(max(0, count - len(above)), min(count, len(below)))
    return [*below[:rank], *above[: count - rank]]


def _is_sound(draft: MatrixItem, known: set[str]) -> bool:
    options = draft.puzzle.options
    if any_alike(options):
        return False
    check = rule_check(draft, options)
    is_sole = check.verdict(draft.answer).kind == "upheld" and len(check.wrong) == len(options) - 1
    return is_sole and finding_codes(draft) <= known
