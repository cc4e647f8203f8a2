"""Each item as it was put to the models."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from ravenspec.datasets.audit.guessing import guess
from ravenspec.datasets.audit.options import cell_digest
from ravenspec.datasets.scoring import item_id
from ravenspec.experiments.answering.solutions import checksums
from ravenspec.experiments.specs.task import digest
from ravenspec.findings import Finding, RavenspecError, first_of
from ravenspec.findings.codes import specs as codes
from ravenspec.items.item import MatrixItem, Norms
from ravenspec.items.solution import Solution
from ravenspec.items.structure import parse_structure
from ravenspec.models.accuracy import ItemScore, scores
from ravenspec.models.solvers import LoadedModel
from ravenspec.models.solving import Answer, answer, item_batches
from ravenspec.replies.questions import Question

UNDECLARED = "undeclared"


@dataclass(frozen=True, slots=True)
class Replies(Solution):
    """Each option's share of the answers. Those missing or unreadable go to no option."""

    @property
    def tied(self) -> tuple[int, ...]:
        return Solution(self.probabilities).tied if any(self.probabilities) else ()

    @property
    def choice(self) -> int:
        """0 where no option was ever chosen."""
        return self.tied[0] if self.tied else 0

    def top_choice_accuracy(self, answer: int) -> float:
        """Every answer is a top choice, so repeats are averaged and not put to a vote."""
        return self.expected_accuracy(answer)


@dataclass(frozen=True, slots=True)
class AnsweredItem:
    """An item without its cells, which may be large, and each model's solution."""

    name: str
    path: str | None
    """None for a generated item."""
    digest: str
    answer: int | None
    structure: str | None
    norms: Norms | None
    solutions: dict[str, Solution | None]
    untrained: frozenset[str]
    options: int
    tags: Mapping[str, str] = field(default_factory=dict)
    guesses: Mapping[str, int] = field(default_factory=dict)
    """The option that each way of guessing picks without the matrix."""
    identifier: str = ""
    """What an export calls it."""
    question: Question | None = None
    """What a reader of replies needs of it."""
    checksums: Mapping[str, dict[str, float]] = field(default_factory=dict)
    """By model, of the parts of its solution that are too long to keep."""
    has_key: bool = False
    free: MatrixItem | None = None
    """The item itself, where it is a free response with a key, which marking needs."""

    @classmethod
    def of(
        cls, item: MatrixItem, answers: Sequence[Answer] = (), *, guessing: bool = True
    ) -> "AnsweredItem":
        options = item.puzzle.options
        return cls(
            item.name,
            item.path,
            digest(item.puzzle.digest(), repr((item.answer, item.structure)), *_free_key(item)),
            item.answer,
            item.structure,
            item.norms,
            {each.model: each.solution and _brief(each.solution) for each in answers},
            frozenset(each.model for each in answers if each.untrained),
            len(options),
            item.tags,
            guess(item) if guessing and item.answer else {},
            item_id(item.puzzle),
            Question.of(item.puzzle),
            checksums={each.model: checksums(each.solution) for each in answers if each.solution},
            has_key=item.has_key,
            free=None if item.answer_cell is None else item,
        )

    @property
    def relations(self) -> str:
        return structure_kind(self.structure)

    def scores(self, model: str) -> ItemScore | None:
        return scores(self.solutions[model], self.answer)

    def near_ties(self, model: str, noise: float) -> list[int]:
        """The options that could be the top choice if each probability moved by `noise`."""
        solution = self.solutions[model]
        if solution is None or not noise or not self.options:
            return []
        floor = max(solution.probabilities) - 2 * noise
        rivals = [number for number, each in enumerate(solution.probabilities, 1) if each >= floor]
        return rivals if rivals[1:] else []

    def response(self, model: str, seed: int | None) -> int | None:
        """One draw from the model's probabilities; None too where it drew a missing answer."""
        solution = self.solutions[model]
        if solution is None or seed is None or not self.options:
            return None
        options: list[int | None] = [*range(1, len(solution.probabilities) + 1)]
        weights = list(solution.probabilities)
        if isinstance(solution, Replies):
            options, weights = [*options, None], [*weights, max(0, 1 - sum(weights))]
        return Random(f"{seed} {model} {self.name}").choices(options, weights)[0]

    def sampled_accuracy(self, model: str, seed: int | None) -> float | None:
        """Whether that draw, or one from the completions of a free response, is right."""
        scored = self.scores(model)
        if scored is None or seed is None:
            return None
        if self.options:
            return float(self.response(model, seed) == self.answer)
        return float(Random(f"{seed} {model} {self.name}").random() < scored.expected)


def tried(
    items: Iterable[MatrixItem],
    models: Sequence[LoadedModel],
    ask: Callable[[LoadedModel, list[MatrixItem]], list[Answer]] = answer,
    note: Callable[[int, list[Answer]], None] = lambda index, answers: None,
    guessing: bool = True,
) -> list[AnsweredItem]:
    trials: list[AnsweredItem] = []
    for batch in item_batches(items):
        for item, *answers in zip(batch, *(ask(model, batch) for model in models), strict=True):
            note(len(trials), answers)
            trials.append(AnsweredItem.of(item, answers, guessing=guessing))
    return trials


def _free_key(item: MatrixItem) -> list[str]:
    key = item.answer_cell
    return [] if key is None else [cell_digest(key).hex(), repr(item.ordered)]


def _brief(solution: Solution) -> Solution:
    return replace(solution, evidence=(), completions=solution.completions[:2])


def structure_kind(structure: str | None) -> str:
    try:
        return parse_structure(structure or "").kind
    except RavenspecError:
        return UNDECLARED


def unkeyed(trials: Sequence[AnsweredItem]) -> Iterator[Finding]:
    """A warning where an accuracy is over only some of the items."""
    names = [trial.name for trial in trials if not trial.has_key]
    if 0 < len(names) < len(trials):
        yield codes.ITEM_UNKEYED.finding(f"there is no key to {first_of(names)}")
