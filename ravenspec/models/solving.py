"""Answering matrix items, a batch at a time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from os import PathLike

from ravenspec.datasets import read_items
from ravenspec.findings import Finding, StrPath
from ravenspec.findings.codes import specs as codes
from ravenspec.matrices.matrix import MatrixItem
from ravenspec.matrices.solution import Solution
from ravenspec.models.plugins.registry import Registry
from ravenspec.models.solvers import LoadedModel, ModelChoice
from ravenspec.parallel import batches
from ravenspec.seeing.cleaning import clean

BATCH = 32


@dataclass(frozen=True, slots=True)
class Answer:
    """What one model made of one item."""

    item: MatrixItem
    model: str
    solution: Solution | None
    """None where the model cannot take the item."""
    refusal: str | None = None
    untrained: bool = False
    """Whether the model answered an item of a family that it was not trained for."""

    @property
    def missed(self) -> bool:
        """Whether there is a key, and the model answered with anything but that option alone."""
        key = self.item.answer
        return bool(self.solution and key and self.solution.tied != (key,))

    @property
    def warning(self) -> Finding | None:
        message = f"`{self.model}` was not trained for items of the family `{self.item.family}`"
        return codes.UNTRAINED_FAMILY.finding(message) if self.untrained else None


def solve(
    items: StrPath | MatrixItem | Iterable[StrPath] | Iterable[MatrixItem],
    model: str | ModelChoice | LoadedModel | None = None,
    *,
    key: StrPath | None = None,
    registry: Registry | None = None,
) -> Iterator[Answer | Finding]:
    """An answer for each item, given or under a path, and a finding for what cannot be read.

    Memory does not grow with the number of items. `key` is a table of answers for Sandia sheets.
    """
    if not isinstance(model, LoadedModel):
        model = (model if isinstance(model, ModelChoice) else ModelChoice(model)).load(registry)
    given = [items] if isinstance(items, str | PathLike | MatrixItem) else items
    return _answers(_read(given, key), model)


def _read(
    given: Iterable[StrPath | MatrixItem], key: StrPath | None
) -> Iterator[MatrixItem | Finding]:
    paths = []
    for each in given:
        if isinstance(each, MatrixItem):
            yield each
        else:
            paths.append(each)
    anything = False
    for found in read_items(paths, key=key):
        anything |= isinstance(found, MatrixItem) or found.severity == "error"
        yield found
    if paths and not anything:
        yield codes.NOTHING_TO_CHECK.finding("no matrix item is here", paths[0])


def _answers(
    read: Iterable[MatrixItem | Finding], model: LoadedModel
) -> Iterator[Answer | Finding]:
    for batch in batches(read, BATCH):
        answers = iter(answer(model, [each for each in batch if isinstance(each, MatrixItem)]))
        yield from (next(answers) if isinstance(each, MatrixItem) else each for each in batch)


def answer(model: LoadedModel, items: Sequence[MatrixItem]) -> list[Answer]:
    """The model sees the puzzles and nothing else."""
    puzzles = [clean(item.puzzle) for item in items]
    refusals = list(map(model.solver.refusal, puzzles))
    taken = [puzzle for puzzle, refusal in zip(puzzles, refusals, strict=True) if not refusal]
    solutions = iter(model.solver.solve(taken) if taken else ())
    known = model.trained_for
    return [
        Answer(item, model.name, None, refusal)
        if refusal
        else Answer(
            item, model.name, next(solutions), None, not (known is None or item.family in known)
        )
        for item, refusal in zip(items, refusals, strict=True)
    ]
