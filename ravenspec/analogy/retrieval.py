"""MAC/FAC: a cheap comparison of content vectors, then SME on the few cases that pass."""

import heapq
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from math import fsum, hypot

import numpy as np

from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.hierarchy import reach
from ravenspec.analogy.logic.terms import Expression, is_entity, name_key, split
from ravenspec.analogy.logic.vocabulary import Vocabulary
from ravenspec.analogy.parameters import MatchParameters, RetrievalParameters
from ravenspec.analogy.sme.matching import DEFAULTS, Match, match, match_as_given
from ravenspec.analogy.sme.scores import tidy
from ravenspec.analogy.stimuli import Stimulus, as_case

# MAC cannot tell apart cases with one content vector, so it leaves up to this many to FAC.
MAX_TIED = 20

_DEFAULTS = RetrievalParameters()
_DIGITS = 12

Judge = Callable[[Case, Case, Vocabulary], tuple[float, dict[str, str]] | None]
"""A matcher in SME's place: the normalised score and the entity pairs, if anything aligns."""


@dataclass(frozen=True, slots=True)
class Reminding:
    """A case that a probe brought to mind."""

    case: Case
    content_score: float
    """MAC's dot product."""
    match: Match
    """With the remembered case as base, so that its inferences are about the probe."""
    score: float
    """FAC's normalised score."""


def content_vector(
    case: Stimulus, vocabulary: Vocabulary | None = None, parameters: MatchParameters = DEFAULTS
) -> dict[str, float]:
    """How often each predicate and attribute that could pair occurs, scaled to unit length."""
    case = as_case(case)
    return _content(case, case.vocabulary | vocabulary, parameters)


def _content(case: Case, vocabulary: Vocabulary, parameters: MatchParameters) -> dict[str, float]:
    probabilities = case.probabilities if parameters.uses_probabilities else {}
    depth = parameters.ascension_depth if parameters.minimal_ascension else 0
    occurrences: dict[str, dict[Expression, float]] = defaultdict(dict)
    for fact in vocabulary.statements(case.facts):
        probability = probabilities.get(fact, 1.0)
        parts = [fact]
        for part in parts:
            if is_entity(part, vocabulary.atomic):
                continue
            predicate, arguments = split(part)
            parts += [argument for argument in arguments if isinstance(argument, tuple)]
            key = name_key(predicate)
            seen = occurrences[key]
            seen[arguments] = max(probability, seen.get(arguments, 0.0))
            if depth and part is not fact:  # An argument may pair by way of an ancestor.
                for ancestor, links in reach(vocabulary.parents, [key], depth).items():
                    share, seen = (
                        probability * parameters.ascension_decay**links,
                        occurrences[ancestor],
                    )
                    seen[arguments] = max(share, seen.get(arguments, 0.0))
    keys = sorted(occurrences.keys() - vocabulary.ubiquitous)
    counts = {key: fsum(occurrences[key].values()) for key in keys}
    length = hypot(*counts.values())
    return {key: count / length for key, count in counts.items() if count}


class CaseLibrary:
    """Cases indexed by their predicates, so that a probe reads only the columns it shares."""

    def __init__(
        self,
        cases: Iterable[Stimulus] = (),
        vocabulary: Vocabulary | None = None,
        parameters: RetrievalParameters = _DEFAULTS,
        judge: Judge | None = None,
    ) -> None:
        self._judge = judge
        self.vocabulary = vocabulary
        self.parameters = parameters
        self._cases = dict(enumerate(map(as_case, cases)))
        self._present = bytearray([True]) * len(self._cases)
        self._declared = Vocabulary.union([case.vocabulary for case in self])
        """What the cases' own files declare. All vectors must leave out the same predicates."""
        self._index(self._declared | vocabulary)

    def __len__(self) -> int:
        return len(self._cases)

    def __iter__(self) -> Iterator[Case]:
        return iter(self._cases.values())

    def add(self, case: Stimulus) -> None:
        row = len(self._present)
        self._cases[row] = case = as_case(case)
        self._present.append(True)
        self._declared |= case.vocabulary
        self._enter(row)

    def remove(self, case: Case) -> None:
        """Forgets this very object, as a reminding or iteration gave it."""
        row = next((row for row, held in self._cases.items() if held is case), None)
        if row is None:
            raise KeyError(case.name)
        del self._cases[row]
        self._present[row] = False

    def mac(self, probe: Stimulus) -> list[tuple[Case, float]]:
        """The cases whose content is most like the probe's, with their dot products."""
        wanted = self._probing(as_case(probe))
        products = np.zeros(len(self._present))
        for key, share in wanted.items():
            if key in self._columns:
                rows, shares = map(np.asarray, self._columns[key])
                products[rows] += share * shares
        products = (products * np.asarray(self._present)).round(_DIGITS)
        floor = round(products.max(initial=0) * (1 - self.parameters.mac_within), _DIGITS)
        close = np.flatnonzero((products >= floor) & (products > 0))
        most = self.parameters.mac_most
        if len(close) > most:
            close = close[products[close] >= np.partition(products[close], -most)[-most]]
        found = zip(
            map(self._cases.__getitem__, close.tolist()), products[close].tolist(), strict=True
        )
        return heapq.nsmallest(
            max(most, MAX_TIED), found, key=lambda each: (-each[1], each[0].name)
        )

    def retrieve(self, probe: Stimulus) -> list[Reminding]:
        """The best remindings first; none where no case shares structure with the probe."""
        return self.stages(probe)[1]

    def stages(self, probe: Stimulus) -> tuple[list[Reminding], list[Reminding]]:
        """What passes MAC, in MAC's order; and those of them that pass FAC, best first."""
        probe = as_case(probe)
        passed = [self._compared(case, probe, product) for case, product in self.mac(probe)]
        ranked = sorted(passed, key=lambda reminding: -reminding.score)
        floor = tidy(ranked[0].score * (1 - self.parameters.fac_within)) if ranked else 0.0
        close = [each for each in ranked if each.match.mappings and each.score >= floor]
        return passed, close[: self.parameters.fac_most]

    def compare(self, case: Case, probe: Case) -> Reminding:
        """What both stages make of one case, whether or not the probe would bring it to mind."""
        wanted = self._probing(probe)
        product = fsum(share * wanted.get(key, 0) for key, share in self._vector(case).items())
        return self._compared(case, probe, round(product, _DIGITS))

    def _compared(self, case: Case, probe: Case, product: float) -> Reminding:
        if self._judge is None:
            found = match(case, probe, self.vocabulary, parameters=self.parameters.match)
            return Reminding(case, product, found, found.normalised_score)
        vocabulary = case.vocabulary | probe.vocabulary | self.vocabulary
        verdict = self._judge(case, probe, vocabulary)
        score, entities = verdict or (0.0, {})
        found = match_as_given(case, probe, vocabulary, entities)
        return Reminding(case, product, found if verdict else replace(found, mappings=[]), score)

    def _probing(self, probe: Case) -> dict[str, float]:
        """The probe's vector. The index is made again if a declaration has outdated it."""
        vocabulary = self._declared | probe.vocabulary | self.vocabulary
        if self._bearing(vocabulary) != self._bearing(self._indexed_by):
            self._index(vocabulary)
        return self._vector(probe)

    def _index(self, vocabulary: Vocabulary) -> None:
        self._indexed_by = vocabulary
        self._columns: dict[str, tuple[array[int], array[float]]] = {}
        for row in self._cases:
            self._enter(row)

    def _enter(self, row: int) -> None:
        for key, share in self._vector(self._cases[row]).items():
            if key not in self._columns:
                self._columns[key] = array("q"), array("d")
            rows, shares = self._columns[key]
            rows.append(row)
            shares.append(share)

    def _vector(self, case: Case) -> dict[str, float]:
        return _content(case, self._indexed_by, self.parameters.match)

    def _bearing(self, vocabulary: Vocabulary) -> tuple[object, ...]:
        """All that a content vector depends on."""
        hierarchy = self.parameters.match.minimal_ascension and vocabulary.parents
        return vocabulary.ubiquitous, vocabulary.not_for_analogy, vocabulary.atomic, hierarchy
