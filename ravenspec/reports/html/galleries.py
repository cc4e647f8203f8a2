"""Which of a result's exhibits a page draws, and in what order."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from ravenspec.analogy.sage.pools import Pool
from ravenspec.analogy.sme.matching import Match
from ravenspec.analogy.word_learning.cards import StimulusSet
from ravenspec.models.solving import Answer
from ravenspec.specs.checking import Failure
from ravenspec.specs.results import Result
from ravenspec.specs.tables import Record
from ravenspec.specs.task import Exhibit

_KINDS = {Answer: "items", Match: "mappings", StimulusSet: "cards", Pool: "generalisations"}


@dataclass(frozen=True, slots=True)
class Gallery:
    kind: str
    figures: list[list[Exhibit]]
    """The exhibits of one figure are several models' answers to an item, or else all alike."""
    is_whole: bool


def galleries(result: Result, most: int, failures: Iterable[Failure] = ()) -> list[Gallery]:
    """What a failure names comes first, and then the items that a model got wrong."""
    blamed = _Blamed(each.row for failure in failures for each in failure.mismatches)
    found = []
    for subject, kind in _KINDS.items():
        figures: dict[Hashable, list[Exhibit]] = {}
        for exhibit in result.exhibits:
            if isinstance(exhibit.subject, subject):
                figures.setdefault(_identity(exhibit), []).append(exhibit)
        ordered = sorted(
            figures.values(), key=lambda f: (not any(map(blamed.has, f)), not any(map(_missed, f)))
        )
        if ordered and most:
            found.append(Gallery(kind, ordered[:most], len(ordered) <= most))
    return found


def _identity(exhibit: Exhibit) -> Hashable:
    """Most points of a sweep show the same cards, and learn what other points learnt."""
    point = tuple(exhibit.point.items())
    match exhibit.subject:
        case Answer(item=item):
            return item.path, item.name, point
        case StimulusSet():
            return exhibit.title
        case Pool() as pool:
            learnt = (tuple(each.probabilities.items()) for each in pool.generalisations)
            return exhibit.title, *learnt, len(pool.outliers)
    return exhibit.title, point


def _missed(exhibit: Exhibit) -> bool:
    return isinstance(exhibit.subject, Answer) and exhibit.subject.missed


class _Blamed:
    """The rows that failed, by the item or word that each is about."""

    def __init__(self, rows: Iterable[Record]) -> None:
        self._rows: dict[str | None, list[Record]] = {}
        for row in rows:
            name = row.get("item") or row.get("word")
            self._rows.setdefault(str(name).rpartition("/")[2] if name else None, []).append(row)

    def has(self, exhibit: Exhibit) -> bool:
        return any(
            all(row.get(key, value) == value for key, value in exhibit.point.items())
            for row in self._rows.get(_name(exhibit.subject), ())
        )


def _name(subject: object) -> str | None:
    match subject:
        case Answer(item=item):
            return item.name
        case StimulusSet(word=name) | Pool(name=name):
            return name
    return None
