"""Holding our scoring to the marks that a data file has of its own."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from ravenspec.datasets.scoring import ScoredItem
from ravenspec.findings import RavenspecError, first_of
from ravenspec.findings.codes import psychometrics as codes
from ravenspec.psychometrics.cells import choice_in, mark_in, order_in
from ravenspec.psychometrics.trials import Trial

_FEWEST_MARKS = 8
_FEWEST_CODES = 20
_OVERRULE = "--trust marks scores by the file's marks, and --trust key ignores them"


def are_marks(trials: Sequence[Trial], *, may_be_numbers: bool) -> bool:
    """Whether the responses of one program are themselves right and wrong, and no options."""
    given = [each for each in trials if each.text is not None]
    if given and all(each.columns.response == each.columns.mark for each in given):
        return True
    if not given or any(mark_in(each.text or "") is None for each in given):
        return False
    # TRUE and FALSE, or R's T and F. With two options, they could be the options.
    if all(each.item.options > 2 and (each.text or "").isalpha() for each in given):
        return not all(each.option(1) for each in given)
    if not any(each.item.options or each.item.answer_text for each in given):
        return True
    digits = {(each.text or "")[0] for each in given}
    # One person may press 1 throughout, but not everyone.
    is_perfect = len({each.participant for each in given}) > 1
    is_perfect &= not all(each.is_right(1) for each in given)
    return (
        may_be_numbers
        and len(given) >= _FEWEST_MARKS
        and (digits == {"0", "1"} or (digits == {"1"} and is_perfect))
        and all(each.mark is None and each.first is None for each in given)
        and any(each.item.options > 2 or len(each.item.answer_text) > 1 for each in given)
    )


def hold_to_marks(trials: Sequence[Trial], first: int) -> None:
    """Raises where a file's marks differ from ours, with the likeliest cause."""
    given = [each for each in trials if each.text is not None]
    marked = [each for each in given if each.mark is not None]
    if not (differing := [each for each in marked if each.is_right(first) != each.mark]):
        return
    cause, fix = next(_causes(marked, differing, first))
    one = differing[0]
    message = (
        f"`{one.columns.mark}` disagrees with our scoring on {len(differing):,} of "
        f"{len(marked):,} responses; {cause}"
    )
    raise RavenspecError(
        one.row.finding(codes.MARKS_DISAGREE, message, fix, column=one.columns.mark)
    )


def refuse_unused_order(trials: Sequence[Trial]) -> None:
    """With no marks to check by, a column of orders is the only sign of shuffling."""
    placed = [each for each in trials if each.choice and each.choice.written != "name"]
    if not placed or any(each.order or each.mark is not None for each in placed):
        return
    for heading in placed[0].row.cells:
        # Qualtrics lists a display order, but records the option itself.
        if heading.endswith("_do") or (placed[0].row[heading].isalnum() and "order" not in heading):
            continue
        ordered = _reordered(placed, heading)
        if ordered and any(list(each.order) != sorted(each.order) for each in ordered):
            fix = (
                f"if a response is a place on screen, pass --order-column {heading}; "
                "if it is the option itself, pass --trust key"
            )
            message = f"`{heading}` suggests that the options were shuffled"
            raise RavenspecError(placed[0].row.finding(codes.SHUFFLED_OPTIONS, message, fix))


def refuse_two_codes(trials: Sequence[Trial], first: int) -> None:
    """Right and wrong may be coded as 1 and 2. People do not all keep to two of many options."""
    given = [each for each in trials if each.choice and each.choice.written == "number"]
    used = {each.option(first) for each in given}
    never_right = {each.item for each in given if each.item.answer not in used}
    if (
        len(given) >= _FEWEST_CODES
        and len(used) == 2 <= len(never_right)
        and len({each.participant for each in given}) > 1
        and all(each.mark is None and each.first is None for each in given)
    ):
        written = " or ".join(map(str, sorted({e.choice.number for e in given if e.choice})))
        message = f"all {len(given):,} responses are {written}, though the key has other answers"
        fix = "if they are marks, write right as 1 and wrong as 0; if options, pass --trust key"
        raise RavenspecError(given[0].row.finding(codes.BAD_RESPONSE, message, fix))


def _causes(
    marked: Sequence[Trial], differing: Sequence[Trial], first: int
) -> Iterator[tuple[str, str]]:
    """What would explain every mark, and what to do then: the likeliest first."""
    if not any(each.mark for each in marked):
        yield "it marks nothing right, so the program probably had no key", "pass --trust key"
    if not marked[0].item.options:
        yield "the program judged what was typed by another key or rule", _OVERRULE
    if _agree(marked, 1 - first):
        yield f"they agree if options count from {1 - first}", f"pass --first-option {1 - first}"
    columns = marked[0].columns
    others = [h for h in marked[0].row.cells if h and h not in (columns.response, columns.mark)]
    for heading in others:
        ordered, chosen = _reordered(marked, heading), _rechosen(marked, heading)
        for start in (first, 1 - first):
            if ordered and _agree(ordered, start):
                fix = f"pass --order-column {heading} --first-option {start}"
                yield f"they agree if the options were shuffled as `{heading}` says", fix
            if chosen and _agree(chosen, start):
                fix = f"pass --column {heading} --first-option {start}"
                cause = "as when options are shuffled on screen"
                yield f"they agree if `{heading}` holds the option chosen, {cause}", fix
    if keys := _other_keys(marked, differing, first):
        yield f"the file has another key: {first_of(keys)}", f"correct the key; or {_OVERRULE}"
    if not any(each.mark for each in differing):
        yield "it marks right answers wrong, as for being too late", _OVERRULE
    fix = "name the option chosen with --column, or the order shown with --order-column"
    yield "the options were probably shuffled on screen", f"{fix}; or pass --trust marks"


def _agree(trials: Sequence[Trial], first: int) -> bool:
    return all(each.option(first) and each.is_right(first) == each.mark for each in trials)


def _changed(trials: Sequence[Trial], change: Callable[[Trial], Trial | None]) -> list[Trial]:
    """Empty unless every one can be."""
    changed = []
    for each in trials:
        if (own := change(each)) is None:
            return []
        changed.append(own)
    return changed


def _reordered(trials: Sequence[Trial], heading: str) -> list[Trial]:
    return _changed(
        trials, lambda t: replace(t, order=o) if (o := order_in(t.row[heading], t.item)) else None
    )


def _rechosen(trials: Sequence[Trial], heading: str) -> list[Trial]:
    return _changed(
        trials, lambda t: replace(t, choice=c) if (c := choice_in(t.row[heading], t.item)) else None
    )


def _other_keys(marked: Sequence[Trial], differing: Sequence[Trial], first: int) -> list[str]:
    """Empty unless one other answer to each disputed item explains its marks."""
    options: dict[tuple[ScoredItem, bool | None], list[int | None]] = defaultdict(list)
    for each in marked:
        options[each.item, each.mark].append(each.option(first))
    disputed = dict.fromkeys(each.item for each in differing)
    keys = []
    for item in disputed:
        right = set(options[item, True])
        if len(right) > 1 or right & set(options[item, False]):
            return []
        keys += [f"{item.name} is {option}, not {item.answer}" for option in right]
    # One response to each of many items could as well come from shuffling.
    is_few = 2 * len(disputed) <= len({each.item for each in marked})
    return keys if is_few or all(options[item, True][1:] for item in disputed) else []
