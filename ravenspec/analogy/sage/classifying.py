"""Classification: the most similar pool, among those whose criteria a case meets."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from ravenspec.analogy.encoding.settings import Encoding
from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.terms import format_term
from ravenspec.analogy.parameters import ClassifyParameters
from ravenspec.analogy.retrieval import Reminding
from ravenspec.analogy.sage.near_misses import Aligned, CriterialFact, fewest, hypotheses
from ravenspec.analogy.sage.pools import Pool
from ravenspec.analogy.stimuli import Stimulus, as_case
from ravenspec.findings.codes import files as file_codes

NO_POOL = "none"
"""The label of a case that should be rejected."""

# A criterion is tested on so many members of its pool, generalisations first.
_MOST_MEMBERS = 30
# In a rival pool of more members than this, MAC/FAC finds the near misses.
_FEW_MEMBERS = 10
_DEFAULTS = ClassifyParameters()


@dataclass(frozen=True, slots=True)
class PoolVerdict:
    """What one pool makes of a case."""

    member: str | None = None
    """The generalisation or outlier that the case is most like; `None` where nothing aligns."""
    score: float = 0.0
    accepts: bool = False
    met: tuple[str, ...] = ()
    """The criteria that the case meets: `+ FACT` is required, and `- FACT` forbidden."""
    broken: tuple[str, ...] = ()
    shared: tuple[str, ...] = ()
    """The member's facts that align with the case's."""


@dataclass(frozen=True, slots=True)
class Classification:
    verdicts: dict[str, PoolVerdict]
    """By pool, the most similar first."""

    @property
    def scores(self) -> dict[str, float]:
        return {name: each.score for name, each in self.verdicts.items()}

    @property
    def best(self) -> list[str]:
        """The most similar pools that accept it: several in a tie, none if it is rejected."""
        accepting = {name: each.score for name, each in self.verdicts.items() if each.accepts}
        return [name for name, score in accepting.items() if score == max(accepting.values())]

    @property
    def label(self) -> str | None:
        """The one best pool, if there is just one."""
        return self.best[0] if len(self.best) == 1 else None

    @property
    def deciding(self) -> tuple[str, ...]:
        """The winner's criteria or, where it has none, the facts that it shares with the case."""
        verdict = self.verdicts[self.label] if self.label else PoolVerdict()
        return verdict.met or verdict.shared

    def accuracy(self, answer: str) -> float:
        """1 or 0, but with a tie split evenly."""
        chosen = self.best or [NO_POOL]
        return (answer in chosen) / len(chosen)


@dataclass
class Classifier:
    """It keeps the criteria that it has learnt, so make another once a pool has changed."""

    pools: Sequence[Pool]
    parameters: ClassifyParameters = _DEFAULTS
    _learnt: dict[tuple[str, int], list[tuple[CriterialFact, ...]]] = field(
        default_factory=dict, init=False, repr=False
    )

    def __post_init__(self) -> None:
        names = [pool.name for pool in self.pools]
        if twice := [name for name in names if names.count(name) > 1]:
            raise file_codes.INVALID_VALUE.error(f"two pools are named `{twice[0]}`")

    def __call__(self, case: Stimulus) -> Classification:
        case = case if isinstance(case, Case) else as_case(case, common_encoding(self.pools))
        verdicts = [(pool.name, self._verdict(pool, case)) for pool in self.pools]
        return Classification(dict(sorted(verdicts, key=lambda each: (-each[1].score, each[0]))))

    def criteria(self, pool: Pool, member: Case) -> list[tuple[CriterialFact, ...]]:
        """What sets a member apart from its near misses. A case must meet half of each tuple."""
        key = pool.name, id(member)
        if key not in self._learnt:
            misses = [Aligned(pool, member, each) for each in self._near_misses(pool, member)]
            others = (Aligned(pool, member, each) for each in pool.members[:_MOST_MEMBERS])
            own = hypotheses([Aligned(pool, member, member)], misses)
            common = dict(own)
            for other in others if own else ():
                common = {c: ruled_out for c, ruled_out in common.items() if other.meets(c) == 1}
            # A concept may be a disjunction, but one example is too little to go by.
            self._learnt[key] = fewest(common, own if member.probabilities else {})
        return self._learnt[key]

    def _near_misses(self, pool: Pool, member: Case) -> list[Case]:
        if not self.parameters.near_misses:
            return []
        least = self.parameters.near_miss_threshold
        rivals = sorted((each for each in self.pools if each is not pool), key=lambda p: p.name)
        found = list(pool.near_misses)
        for rival in rivals:
            compared = (rival.compare(each, member) for each in rival.members)
            close = compared if len(rival.members) <= _FEW_MEMBERS else rival.retrieve(member)
            found += [each.case for each in close if each.score >= least]
        return found

    def _verdict(self, pool: Pool, case: Case) -> PoolVerdict:
        first = None
        for reminding in pool.retrieve(case):
            if (verdict := self._tested(pool, reminding, case)).accepts:
                return verdict
            first = first or verdict
        return first or PoolVerdict()

    def _tested(self, pool: Pool, reminding: Reminding, case: Case) -> PoolVerdict:
        member, mapping = reminding.case, reminding.match.mappings[0]
        aligned, groups = Aligned(pool, member, case), self.criteria(pool, member)
        meets = {each: aligned.meets(each) >= 0.5 for group in groups for each in group}
        is_alike = reminding.score > 0 and reminding.score >= self.parameters.least_score
        return PoolVerdict(
            member.name,
            reminding.score,
            is_alike and all(fmean(meets[each] for each in group) >= 0.5 for group in groups),
            tuple(str(each) for each, is_met in meets.items() if is_met),
            tuple(str(each) for each, is_met in meets.items() if not is_met),
            tuple(format_term(each.base) for each in mapping.kernels),
        )


def classify(
    case: Stimulus, pools: Iterable[Pool], parameters: ClassifyParameters = _DEFAULTS
) -> Classification:
    """For many cases, a `Classifier` is quicker."""
    return Classifier(list(pools), parameters)(case)


def common_encoding(pools: Sequence[Pool]) -> Encoding:
    """How a picture must be encoded for these pools' scores to be comparable."""
    for pool in pools:
        if pool.encoding != pools[0].encoding:
            raise file_codes.INVALID_VALUE.error(
                f"the pools `{pools[0].name}` and `{pool.name}` encode pictures differently",
                fix="build them with the same level, tolerances and relations",
            )
    return pools[0].encoding if pools else Encoding()
