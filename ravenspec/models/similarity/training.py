"""A training run in a folder: fresh examples, records, checkpoints and resuming."""

import csv
import io
import math
import re
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch

from ravenspec.files.disk import refuse_existing, write_atomically
from ravenspec.findings import RavenspecError, StrPath
from ravenspec.findings.codes.items import CANNOT_TRAIN
from ravenspec.models.similarity.examples import Examples, make_examples
from ravenspec.models.similarity.learner import Learner, Lesson
from ravenspec.models.similarity.recipe import Recipe, load_recipe
from ravenspec.models.similarity.weights import Card, Record, Scores, encode_weights, read_weights
from ravenspec.parallel import Workers
from ravenspec.rules.criteria import Criteria

WEIGHTS = "weights.safetensors"
CHECKPOINT = "checkpoint.safetensors"
CURVE = "curve.csv"

_RECORD = re.compile(r"epoch-(\d{5,})\.safetensors", re.IGNORECASE)
_ELSEWHERE = "choose another folder"


def train(
    source: StrPath | tuple[Recipe, Criteria],
    folder: StrPath,
    *,
    device: str = "auto",
    jobs: int | None = None,
    track: Callable[[range], Iterable[int]] = iter,
    report: Callable[[Record], object] = lambda _: None,
) -> Path:
    """Trains to the end, from the folder's checkpoint if it has one, and gives the weights file.

    `source` is a recipe: a file, a bundled one's name, or one already loaded. `track` wraps the
    epochs that remain, and `report` is given each record once it is on disk.
    """
    recipe, criteria = source if isinstance(source, tuple) else load_recipe(source)
    folder, workers = Path(folder), Workers(jobs)
    learner = Learner(recipe, criteria, _device(device))
    card = _resume(learner, Card(recipe=recipe, criteria=criteria, curve=[]), folder)
    epochs = range(card.curve[-1].epoch if card.curve else 0, recipe.epochs)

    def examples(numbers: range) -> Examples:
        return make_examples(recipe, criteria, learner.network.side, numbers, workers)

    if epochs:
        unseen = learner.lesson(examples(range(-recipe.unseen, 0)))
        for epoch, lesson in zip(track(epochs), _lessons(learner, epochs, examples), strict=True):
            learner.run_epoch(lesson, epoch)
            if (epoch + 1) % recipe.record_every == 0 or epoch + 1 == recipe.epochs:
                card.curve.append(_record(learner, epoch + 1, lesson, unseen))
                _save(learner, card, folder)
                report(card.curve[-1])
    write_atomically(folder / WEIGHTS, encode_weights(card, learner.arrays()), overwrite=True)
    return folder / WEIGHTS


def _device(name: str) -> torch.device:
    if name == "auto":
        name = "cuda" if torch.cuda.is_available() else "cpu"
    if name != "cpu" and not (name == "cuda" and torch.cuda.is_available()):
        raise CANNOT_TRAIN.error(f"torch has no `{name}` device here", fix="train on `cpu`")
    return torch.device(name)


def _resume(learner: Learner, card: Card, folder: Path) -> Card:
    """The card of the run so far. Nothing that the rest of the run will write may be in its way."""
    if not (folder / CHECKPOINT).exists():
        refuse_existing([folder / WEIGHTS, folder / CURVE], fix=_ELSEWHERE)
    else:
        checkpoint = read_weights(folder / CHECKPOINT)
        if not _same_run(checkpoint.card, card):
            message = "the folder holds a run of another recipe, or of other criteria"
            raise CANNOT_TRAIN.error(message, folder, fix=_ELSEWHERE)
        learner.resume(checkpoint)
        card = checkpoint.card
    done = card.curve[-1].epoch if card.curve else 0
    coming = [*_records(folder, after=done), folder / WEIGHTS]
    # A run that was stopped may have got further than its checkpoint says.
    refuse_existing((path for path in coming if not _is_of_run(path, card)), fix=_ELSEWHERE)
    return card


def _records(folder: Path, after: int) -> list[Path]:
    found = ((path, _RECORD.fullmatch(path.name)) for path in sorted(folder.glob("*")))
    return [path for path, name in found if name and int(name[1]) > after]


def _same_run(first: Card, second: Card) -> bool:
    return first.model_dump(exclude={"curve"}) == second.model_dump(exclude={"curve"})


def _is_of_run(path: Path, card: Card) -> bool:
    try:
        return _same_run(read_weights(path).card, card)
    except RavenspecError:
        return False


def _lessons(
    learner: Learner, epochs: range, examples: Callable[[range], Examples]
) -> Iterator[Lesson]:
    """The examples for each epoch. The next set is drawn while the current one is learned."""
    count = learner.recipe.items.count
    span = learner.recipe.items.renew_every or epochs.stop
    with ThreadPoolExecutor(1) as background:
        first, last = epochs.start // span, epochs[-1] // span
        coming = background.submit(examples, range(first * count, (first + 1) * count))
        for turn in range(first, last + 1):
            ready = coming.result()
            if turn < last:
                coming = background.submit(examples, range((turn + 1) * count, (turn + 2) * count))
            lesson = learner.lesson(ready)
            del ready
            for _ in range(max(epochs.start, turn * span), min(epochs.stop, (turn + 1) * span)):
                yield lesson


def _record(learner: Learner, epoch: int, training: Lesson, unseen: Lesson) -> Record:
    seen, fresh = (learner.scores(each, learner.recipe.unseen) for each in (training, unseen))
    if not math.isfinite(seen.cross_entropy + fresh.cross_entropy):
        raise CANNOT_TRAIN.error(
            f"the loss diverged by epoch {epoch}", fix="lower the learning rate"
        )
    return Record(epoch=epoch, training=seen, unseen=fresh)


def _save(learner: Learner, card: Card, folder: Path) -> None:
    table = io.StringIO()
    rows = csv.writer(table, lineterminator="\n")
    rows.writerow(["epoch", "items", *Scores.model_fields])
    for record in card.curve:
        for items, scores in record.scores.items():
            rows.writerow([record.epoch, items, *(f"{value:.5f}" for _, value in scores)])
    files: dict[str, str | bytes] = {
        f"epoch-{card.curve[-1].epoch:05}.safetensors": encode_weights(card, learner.arrays()),
        CHECKPOINT: encode_weights(card, learner.arrays(with_optimiser=True)),
        CURVE: table.getvalue(),
    }
    for name, content in files.items():
        write_atomically(folder / name, content, overwrite=True)
