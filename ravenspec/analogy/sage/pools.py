"""SAGE: pools of generalisations and outliers, built one example at a time."""

from collections.abc import Iterable

from ravenspec.analogy.encoding.settings import Encoding
from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.vocabulary import NO_VOCABULARY, Vocabulary
from ravenspec.analogy.parameters import SageParameters
from ravenspec.analogy.retrieval import CaseLibrary, Judge, Reminding
from ravenspec.analogy.sage.generalisation import Generalisation
from ravenspec.analogy.stimuli import Stimulus, as_case

_DEFAULTS, _ENCODING = SageParameters(), Encoding()


class Pool:
    """What is known of one concept: the paper's generalisation context."""

    def __init__(
        self,
        name: str,
        vocabulary: Vocabulary | None = None,
        parameters: SageParameters = _DEFAULTS,
        *,
        generalisations: Iterable[Generalisation] = (),
        outliers: Iterable[Stimulus] = (),
        near_misses: Iterable[Stimulus] = (),
        encoding: Encoding | None = None,
        judge: Judge | None = None,
    ) -> None:
        self.name = name
        self.parameters = parameters
        self.encoding = encoding or _ENCODING
        """How its pictures become facts. It must be the same for all, or none would align."""
        self.generalisations = list(generalisations)
        members = [
            *(each.case for each in self.generalisations),
            *(as_case(each, encoding) for each in outliers),
        ]
        self._library = CaseLibrary(members, vocabulary, parameters.retrieval, judge)
        for member in members:
            self._take_declarations(member)
        self.near_misses: list[Case] = []
        """Cases that are no examples, from which `classify` learns what the concept excludes."""
        for each in near_misses:
            self.add_near_miss(each)

    @property
    def vocabulary(self) -> Vocabulary:
        """The one given, over all that the examples declared."""
        return self._library.vocabulary or NO_VOCABULARY

    @property
    def outliers(self) -> list[Case]:
        """The examples that have not been assimilated."""
        general = {id(each.case) for each in self.generalisations}
        return [case for case in self._library if id(case) not in general]

    @property
    def members(self) -> list[Case]:
        return [*(each.case for each in self.generalisations), *self.outliers]

    def add_near_miss(self, case: Stimulus) -> None:
        self.near_misses.append(as_case(case, self.encoding))
        self._take_declarations(self.near_misses[-1])

    def add(self, example: Stimulus, threshold: float | None = None) -> Generalisation | None:
        """Returns the generalisation that the example made or joined; `None` for an outlier.

        `threshold` takes the place of the assimilation threshold, as when a comparison is invited.
        """
        example = as_case(example, self.encoding)
        least = self.parameters.assimilation_threshold if threshold is None else threshold
        self._take_declarations(example)
        closest = next(iter(self.retrieve(example)), None)
        if closest is None or closest.score < least:
            self._library.add(example)
            return None
        before = self._as_generalisation(closest.case)
        after = before.assimilated(closest.match.mappings[0], self.parameters)
        self.generalisations[after.number : after.number + 1] = [after]
        self._library.remove(closest.case)
        self._library.add(after.case)
        return after

    def retrieve(self, probe: Stimulus) -> list[Reminding]:
        """The generalisations and outliers most like the probe, by MAC/FAC."""
        return self._library.retrieve(as_case(probe, self.encoding))

    def compare(self, member: Case, probe: Case) -> Reminding:
        """One member with the probe, whether or not the probe would bring it to mind."""
        return self._library.compare(member, probe)

    def similarity(self, probe: Stimulus) -> float:
        """The normalised score of the best reminding, or 0."""
        return max((reminding.score for reminding in self.retrieve(probe)), default=0.0)

    def _take_declarations(self, case: Case) -> None:
        """They must outlast the case, once it is assimilated or the pool is saved."""
        self._library.vocabulary = case.vocabulary | self.vocabulary

    def _as_generalisation(self, member: Case) -> Generalisation:
        for generalisation in self.generalisations:
            if generalisation.case is member:
                return generalisation
        number = len(self.generalisations)
        return Generalisation(self.name, number, (member.name,), dict.fromkeys(member.facts, 1))
