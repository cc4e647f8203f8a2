"""Which of a result's exhibits a page draws, and in what order."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest

from ravenspec.analogy.sage.pools import Pool
from ravenspec.analogy.sme.matching import Match
from ravenspec.analogy.word_learning.cards import StimulusSet
from ravenspec.experiments.specs.checking import Failure
from ravenspec.experiments.specs.results import Result
from ravenspec.experiments.specs.tables import Record, Value
from ravenspec.experiments.specs.task import Causes, Exhibit
from ravenspec.models.solving import Answer

_KINDS = {Answer: "items", Match: "mappings", StimulusSet: "cards", Pool: "generalisations"}
_DRAWS_ITSELF = "stimuli"
_MOST_ROWS = 1000


@dataclass(frozen=True, slots=True)
class Gallery:
    kind: str
    figures: list[list[Exhibit]]
    """The exhibits of one figure are several models' answers to an item, or else all alike."""
    is_whole: bool


def galleries(result: Result, most: int, failures: Sequence[Failure] = ()) -> list[Gallery]:
    """Without what is drawn under the failures. The misses of a model that they name come first."""
    above = (each for failure in failures for each in behind(failure, result, most))
    drawn = {_identity(figure[0]) for gallery in above for figure in gallery.figures}
    named = {each.row.get("model") for failure in failures for each in failure.mismatches}

    def rank(figure: list[Exhibit]) -> tuple[bool, bool]:
        missing = {each.keys.get("model") for each in figure if _missed(each)}
        return missing.isdisjoint(named), not missing

    rest = _figures(each for each in result.exhibits if _identity(each) not in drawn)
    return _galleries(sorted(rest, key=rank), most)


def behind(failure: Failure, result: Result, most: int) -> list[Gallery]:
    """What led to a failure, with the answers of only the models that it is about."""
    if failure.causes:
        # In turns, so that each row that failed has something drawn.
        turns = zip_longest(*(_suspected(each, result.exhibits) for each in failure.causes))
        exhibits = [each for figure in chain(*turns) for each in figure or ()]
    else:
        rows = [each.row for each in failure.mismatches[:_MOST_ROWS]]
        exhibits = [each for each in result.exhibits if any(_is_about(each, row) for row in rows)]
    return _galleries(_figures({id(each): each for each in exhibits}.values()), most)


def _suspected(causes: Causes, exhibits: Iterable[Exhibit]) -> Iterator[list[Exhibit]]:
    by_title: dict[str, list[Exhibit]] = {}
    for each in exhibits:
        if _is_at(each, causes.row):
            by_title.setdefault(each.title, []).append(each)
    for suspect in causes.suspects[: causes.blamed or None]:
        if own := [each for each in by_title.get(suspect.name, ()) if _has(each, suspect.keys)]:
            yield own


def _is_at(exhibit: Exhibit, row: Record) -> bool:
    return all(row.get(key, value) == value for key, value in exhibit.point.items())


def _has(exhibit: Exhibit, keys: Record) -> bool:
    def is_among(value: Value, wanted: Value) -> bool:
        return value in wanted if isinstance(wanted, tuple) else value == wanted

    return all(key in keys and is_among(value, keys[key]) for key, value in exhibit.keys.items())


def _is_about(exhibit: Exhibit, row: Record) -> bool:
    match exhibit.subject:
        case StimulusSet(word=word) | Pool(name=word) if not exhibit.keys:
            return _is_at(exhibit, row) and row.get("word") == word
    return _is_at(exhibit, row) and _has(exhibit, row)


def _figures(exhibits: Iterable[Exhibit]) -> list[list[Exhibit]]:
    figures: dict[Hashable, list[Exhibit]] = {}
    for each in exhibits:
        figures.setdefault(_identity(each), []).append(each)
    return list(figures.values())


def _galleries(figures: list[list[Exhibit]], most: int) -> list[Gallery]:
    return [
        Gallery(kind, own[:most], len(own) <= most)
        for kind in (*_KINDS.values(), _DRAWS_ITSELF)
        if most and (own := [each for each in figures if _kind(each[0].subject) == kind])
    ]


def _kind(subject: object) -> str | None:
    known = (kind for type_, kind in _KINDS.items() if isinstance(subject, type_))
    return next(known, _DRAWS_ITSELF if hasattr(subject, "_repr_svg_") else None)


def _identity(exhibit: Exhibit) -> Hashable:
    """Most points of a sweep show the same cards, and learn what other points learnt."""
    own = _kind(exhibit.subject), exhibit.title
    match exhibit.subject:
        case StimulusSet():
            return own
        case Pool() as pool:
            learnt = (tuple(each.probabilities.items()) for each in pool.generalisations)
            return *own, *learnt, len(pool.outliers)
    return *own, tuple(exhibit.point.items())


def _missed(exhibit: Exhibit) -> bool:
    return isinstance(exhibit.subject, Answer) and exhibit.subject.missed
