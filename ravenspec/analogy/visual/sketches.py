"""Pictures that are seen together, in the relations that the inducer has too, and in words.

SME takes no numbers. So a count is an attribute, and a magnitude becomes one of two attributes
where the figures of all the pictures fall apart into those with more of it and those with less.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ravenspec.analogy.encoding.entities import Entity
from ravenspec.analogy.encoding.measures import Column, Index
from ravenspec.analogy.encoding.relation_facts import Evaluator, tuples_of
from ravenspec.analogy.encoding.relations import Definition, MeasureEntry, Relations
from ravenspec.analogy.encoding.scene import Scene
from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.terms import Expression, name_key, split
from ravenspec.analogy.logic.vocabulary import Predicate, Vocabulary

MAX_FIGURES = 6
"""Of more in one picture, SME is given only the largest."""
MAX_COMPARED = 100
"""Among more figures in all, none is likened to those of other pictures."""
PICTURE = "picture"

# In tolerances: the least gap between more and less, and how far figures that are alike may differ.
_GAP, _ALIKE = 1.5, 2.0
# What each adds to an entry's cost: being traced, if it is fine; a threshold; and a quantifier.
_BLURRED, _THRESHOLD, _EVERY = 1.5, 4.0, 0.5
_DECLARED = 2.0
# Of relations that cost the same, one that pools have too is named first.
_AS_FACT = 0.1


class Meaning(NamedTuple):
    """Of a predicate."""

    cost: float
    """The catalogue's. The cheaper a difference, the more it stands out."""
    true: str
    """A sentence, with `{0}` and so on for its figures."""
    false: str


class _Stated(NamedTuple):
    name: str
    meaning: Meaning
    holds: Column
    figures: int
    is_symmetric: bool = False


@dataclass(frozen=True)
class Sketches:
    cases: tuple[Case, ...]
    """A picture's figures are `figure-1` and so on, from the largest down."""
    meanings: dict[str, Meaning]
    callings: tuple[dict[str, str], ...]
    """In each picture, what the figures that are easy to point out are called."""

    def meaning(self, fact: Expression) -> Meaning:
        return self.meanings[name_key(split(fact)[0])]

    def words(self, instances: Sequence[tuple[int, Expression]], holds: bool, bound: bool) -> str:
        """Of one fact, from its instances by picture. Unless `bound`, it is of any figures."""
        called = []
        for place in range(len(split(instances[0][1])[1])):
            names = {self.callings[n].get(str(split(fact)[1][place])) for n, fact in instances}
            name = names.pop() if len(names) == 1 else None
            called.append(name if holds or bound or name in ("the figure", PICTURE) else None)
        meaning = self.meaning(instances[0][1])
        vague = ["a certain figure" if bound else "a figure", "another", "a third"]
        if not (holds or bound or called[0]):
            holds, vague[0] = True, "no figure"
        named = [name or vague[place] for place, name in enumerate(called)]
        named[1:] = (each.replace(" figure", " one") for each in named[1:])
        sentence = (meaning.true if holds else meaning.false).format(*named)
        return sentence.replace("another and a third", "two others")


def sketches_of(scenes: Sequence[Scene], relations: Relations) -> Sketches:
    """What is true of every figure, pair or triple of all the pictures is left out."""
    kept = [sorted(each.entities, key=lambda e: -e.size)[:MAX_FIGURES] for each in scenes]
    seen = [replace(scene, entities=tuple(its)) for scene, its in zip(scenes, kept, strict=True)]
    evaluate, starts = Evaluator(seen, relations), np.cumsum([0, *map(len, kept)])
    tuples = {
        size: np.hstack([tuples_of(len(its), size) + starts[n] for n, its in enumerate(kept)])
        for size in (1, 2, 3)
    }
    picture = evaluate.figures.picture
    names = [f"figure-{n}" for its in kept for n in range(1, len(its) + 1)]
    facts: list[list[Expression]] = [[] for _ in scenes]
    meanings, symmetric = {}, []

    def of_picture(name: str, meaning: Meaning, numbers: Index) -> None:
        meanings[name_key(name)] = meaning
        for number in numbers if len(numbers) < len(scenes) else ():
            facts[number].append(("isa", PICTURE, name))

    derived = (s for d in relations.serving("concepts") for s in _stated(d, evaluate, tuples))
    for each in (*derived, *_declared([entity for its in kept for entity in its])):
        if each.holds.all() or not each.holds.any():
            continue
        meanings[name_key(each.name)], chosen = each.meaning, tuples[each.figures][:, each.holds]
        if each.figures < 3 and any(len(its) > each.figures for its in kept):
            is_every = np.bincount(picture[np.unique(chosen[0])], minlength=len(kept))
            every = _literal(each.meaning.true.format("every figure", "another"))
            meaning = Meaning(each.meaning.cost + _EVERY, every, f"not {every}")
            of_picture(f"every-{each.name}", meaning, np.flatnonzero(is_every == np.diff(starts)))
        if each.is_symmetric and each.figures == 2:
            symmetric.append(Predicate(each.name, "relation", 2, commutative=True))
            chosen = chosen[:, chosen[0] < chosen[1]]
        for index in chosen.T:
            of = [names[n] for n in index]
            fact = (each.name, *of) if of[1:] else ("isa", of[0], each.name)
            facts[picture[index[0]]].append(fact)
    counts = np.array([len(each.entities) for each in scenes])
    for count in np.unique(counts):
        said = (f"the number of figures is {no}{count}" for no in ("", "not "))
        of_picture(f"figures-{count}", Meaning(0, *said), np.flatnonzero(counts == count))
    vocabulary = Vocabulary.of(symmetric)
    return Sketches(
        tuple(Case(tuple(f), s.name, vocabulary) for f, s in zip(facts, scenes, strict=True)),
        meanings,
        tuple(_callings([entity.size for entity in its]) for its in kept),
    )


def _stated(each: Definition, evaluate: Evaluator, tuples: dict[int, Index]) -> Iterator[_Stated]:
    entry, among = each.entry, tuples[each.figures]
    cost = entry.cost + _BLURRED * bool(entry.fine and evaluate.figures.grain.any())
    cost -= _AS_FACT * each.serves("facts")
    says = _literal(each.says)

    def stated(name: str, more: float, sentence: str, holds: Column, figures: int) -> _Stated:
        said = (sentence.replace("\0", no) for no in ("", "not "))
        return _Stated(name, Meaning(cost + more, *said), holds, figures, entry.symmetric)

    if not isinstance(entry, MeasureEntry):
        sentence = f"{{0}} is \0{says}" + ("", " {1}", " {1} and {2}")[each.figures - 1]
        yield stated(each.name, 0, sentence, evaluate(each.expression, among), each.figures)
    elif entry.difference:
        count = len(evaluate.figures)
        if 0 < count <= MAX_COMPARED:
            apart = evaluate(each.expression, np.indices((count, count)).reshape(2, -1))
            kinds = _recurring(apart.reshape(count, count) / (entry.tolerance or 1), evaluate)
            for number, alike in enumerate(kinds, 1):
                sentence = f"{{0}} is \0of the usual {says}"
                yield stated(f"{each.name}-{number}", 0, sentence, alike, 1)
    elif among.size:
        values = evaluate(each.expression, among) / (entry.tolerance or 1)
        subject = f"the {says} " + ("of {0}", "between {0} and {1}")[each.figures - 1]
        if entry.tolerance == 1:
            for value in np.unique(values[~np.isnan(values)]):
                name, sentence = f"{each.name}-{value:g}", f"{subject} is \0{value:g}"
                yield stated(name, 0, sentence, values == value, each.figures)
        elif gap := _widest_gap(values):
            threshold, share = gap
            for way, holds in ("high", values > threshold), ("low", values < threshold):
                name, sentence = f"{each.name}-{way}", f"{subject} is \0{way}"
                yield stated(name, _THRESHOLD * (1.2 - share), sentence, holds, each.figures)


def _declared(entities: Sequence[Entity]) -> Iterator[_Stated]:
    for name in sorted({name for each in entities for name in each.attributes}):
        said = (f"{{0}} {verb} the attribute {_literal(name)}" for verb in ("has", "lacks"))
        holds = np.array([name in each.attributes for each in entities])
        yield _Stated(name, Meaning(_DECLARED, *said), holds, 1)


def _literal(words: str) -> str:
    return words.replace("{", "{{").replace("}", "}}")


def _widest_gap(values: Column) -> tuple[float, float] | None:
    """Its middle, and its share of the range; if it is wide enough to be seen."""
    ordered = np.sort(values[~np.isnan(values)])
    gaps = np.diff(ordered)
    if not gaps.size or gaps.max() < max(_GAP, np.ptp(ordered) / 4):
        return None
    return ordered[gaps.argmax()] + gaps.max() / 2, gaps.max() / np.ptp(ordered)


def _recurring(apart: Column, evaluate: Evaluator) -> Iterator[Column]:
    """Sets of figures that are all alike, and plainly unlike the rest, in half the pictures."""
    picture = evaluate.figures.picture
    for alike in np.unique(apart <= _ALIKE, axis=0):
        is_clear = alike.any() and not (apart[alike][:, ~alike] <= _ALIKE).any()
        if is_clear and len({*picture[alike]}) >= max(2, len({*picture}) / 2 - 1):
            yield alike


def _callings(sizes: Sequence[float]) -> dict[str, str]:
    if len(sizes) < 2:
        return {PICTURE: PICTURE, "figure-1": "the figure"}
    most = "est" if sizes[2:] else ""
    called = {PICTURE: PICTURE}
    if sizes[0] > 1.15 * sizes[1]:
        called["figure-1"] = f"the larg{most or 'e'} figure"
    if sizes[-2] > 1.15 * sizes[-1]:
        called[f"figure-{len(sizes)}"] = f"the small{most} figure"
    return called
