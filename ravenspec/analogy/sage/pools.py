"""SAGE: pools of generalisations and outliers, built one example at a time."""

from collections.abc import Iterable
from dataclasses import dataclass

from ravenspec.analogy.parameters import SageParameters
from ravenspec.analogy.retrieval import CaseLibrary, Reminding
from ravenspec.analogy.sage.generalisation import Generalisation
from ravenspec.analogy.stimuli import Stimulus, as_case
from ravenspec.findings.codes import files as file_codes
from ravenspec.logic.cases import Case
from ravenspec.logic.vocabulary import NO_VOCABULARY, Vocabulary

_DEFAULTS = SageParameters()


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
    ) -> None:
        self.name = name
        self.parameters = parameters
        self.generalisations = list(generalisations)
        members = [*(each.case for each in self.generalisations), *map(as_case, outliers)]
        self._library = CaseLibrary(members, vocabulary, parameters.retrieval)
        for member in members:
            self._take_declarations(member)

    @property
    def vocabulary(self) -> Vocabulary:
        """The one given, over all that the examples declared."""
        return self._library.vocabulary or NO_VOCABULARY

    @property
    def outliers(self) -> list[Case]:
        """The examples that have not been assimilated."""
        general = {id(each.case) for each in self.generalisations}
        return [case for case in self._library if id(case) not in general]

    def add(self, example: Stimulus) -> Generalisation | None:
        """Returns the generalisation that the example made or joined; `None` for an outlier."""
        example = as_case(example)
        self._take_declarations(example)
        closest = next(iter(self.retrieve(example)), None)
        if closest is None or closest.score < self.parameters.assimilation_threshold:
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
        return self._library.retrieve(probe)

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


@dataclass(frozen=True, slots=True)
class Classification:
    scores: dict[str, float]
    """Each pool's similarity to the case, best first."""

    @property
    def best(self) -> list[str]:
        """The pools with the top score: several in a tie, none where nothing aligns."""
        top = max(self.scores.values(), default=0.0)
        return [name for name, score in self.scores.items() if score == top > 0]

    @property
    def label(self) -> str | None:
        """The one best pool, if there is just one."""
        return self.best[0] if len(self.best) == 1 else None


def classify(case: Stimulus, pools: Iterable[Pool]) -> Classification:
    """Asks each pool what it holds that is most like the case."""
    case = as_case(case)
    scores: dict[str, float] = {}
    for pool in pools:
        if pool.name in scores:
            raise file_codes.INVALID_VALUE.error(f"two pools are named `{pool.name}`")
        scores[pool.name] = pool.similarity(case)
    return Classification(dict(sorted(scores.items(), key=lambda entry: (-entry[1], entry[0]))))
