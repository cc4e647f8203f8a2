"""SAGE: pools of generalisations and outliers, built one example at a time."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ravenspec.analogy.encoding.settings import Encoding
from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.vocabulary import NO_VOCABULARY, Vocabulary
from ravenspec.analogy.parameters import SageParameters
from ravenspec.analogy.retrieval import CaseLibrary, Judge, Reminding
from ravenspec.analogy.sage.generalisation import Generalisation
from ravenspec.analogy.stimuli import Stimulus, as_case
from ravenspec.findings.codes import files as file_codes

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

    @property
    def vocabulary(self) -> Vocabulary:
        """The one given, over all that the examples declared."""
        return self._library.vocabulary or NO_VOCABULARY

    @property
    def outliers(self) -> list[Case]:
        """The examples that have not been assimilated."""
        general = {id(each.case) for each in self.generalisations}
        return [case for case in self._library if id(case) not in general]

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
    pools = list(pools)
    case = case if isinstance(case, Case) else as_case(case, common_encoding(pools))
    scores: dict[str, float] = {}
    for pool in pools:
        if pool.name in scores:
            raise file_codes.INVALID_VALUE.error(f"two pools are named `{pool.name}`")
        scores[pool.name] = pool.similarity(case)
    return Classification(dict(sorted(scores.items(), key=lambda entry: (-entry[1], entry[0]))))


def common_encoding(pools: Sequence[Pool]) -> Encoding:
    """How a picture must be encoded for these pools' scores to be comparable."""
    for pool in pools:
        if pool.encoding != pools[0].encoding:
            raise file_codes.INVALID_VALUE.error(
                f"the pools `{pools[0].name}` and `{pool.name}` encode pictures differently",
                fix="build them with the same level and tolerances",
            )
    return pools[0].encoding if pools else _ENCODING
