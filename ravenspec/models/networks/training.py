"""A training run in a folder: fresh examples, records, checkpoints and resuming."""

import csv
import io
import math
import re
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import torch

from ravenspec.files.disk import refuse_existing, write_atomically
from ravenspec.findings import RavenspecError, StrPath
from ravenspec.findings.codes.items import CANNOT_TRAIN
from ravenspec.items.families.loading import load_family
from ravenspec.models.networks.learner import L, Learner
from ravenspec.models.networks.recipe import Recipe, load_recipe
from ravenspec.models.networks.sequence_learner import SequenceLearner
from ravenspec.models.networks.slot_learner import SlotLearner
from ravenspec.models.networks.weights import (
    EpochRecord,
    EpochScores,
    ModelCard,
    encode_weights,
    read_weights,
)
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
    report: Callable[[EpochRecord], object] = lambda _: None,
) -> Path:
    """Trains to the end, from the folder's checkpoint if it has one, and gives the weights file.

    `source` is a recipe: a file, a bundled one's name, or one already loaded. `track` wraps the
    epochs that remain, and `report` is given each record once it is on disk.
    """
    recipe, criteria = source if isinstance(source, tuple) else load_recipe(source)
    folder, workers = Path(folder), Workers(jobs)
    learner, card = _begin(recipe, criteria, _device(device))
    card = _resume(learner, card, folder)
    epochs = range(card.curve[-1].epoch if card.curve else 0, recipe.epochs)
    if epochs:
        unseen = learner.lesson(range(-recipe.unseen, 0), workers)
        for epoch, lesson in zip(track(epochs), _lessons(learner, epochs, workers), strict=True):
            learner.run_epoch(lesson, epoch)
            if (epoch + 1) % recipe.record_every == 0 or epoch + 1 == recipe.epochs:
                card.curve.append(_record(learner, epoch + 1, lesson, unseen))
                _save(learner, card, folder)
                report(card.curve[-1])
    write_atomically(folder / WEIGHTS, encode_weights(card, learner.arrays()), overwrite=True)
    return folder / WEIGHTS


def _begin(
    recipe: Recipe, criteria: Criteria, device: torch.device
) -> tuple[Learner[Any], ModelCard]:
    """The card says what the recipe's files held, not where they lay."""
    family = load_family(recipe.family) if recipe.family else None
    text, start = family.text if family else None, None
    learner: Learner[Any]
    if text and recipe.network == "slots":
        learner = SlotLearner(recipe, text, device)
    else:
        learner = SequenceLearner(recipe, criteria, text, device)
    if recipe.start_from:
        start = read_weights(recipe.start_from)
        learner.start_from(start)
    names = {"family": family and family.name, "start_from": start and f"sha256:{start.digest}"}
    return learner, ModelCard(
        recipe=recipe.model_copy(update=names),
        criteria=criteria if isinstance(learner, SequenceLearner) else None,
        family=text,
        curve=[],
    )


def _device(name: str) -> torch.device:
    if name == "auto":
        name = "cuda" if torch.cuda.is_available() else "cpu"
    if name != "cpu" and not (name == "cuda" and torch.cuda.is_available()):
        raise CANNOT_TRAIN.error(f"torch has no `{name}` device here", fix="train on `cpu`")
    return torch.device(name)


def _resume(learner: Learner[L], card: ModelCard, folder: Path) -> ModelCard:
    """The card of the run so far. Nothing that the rest of the run will write may be in its way."""
    if not (folder / CHECKPOINT).exists():
        refuse_existing([folder / WEIGHTS, folder / CURVE], fix=_ELSEWHERE)
    else:
        checkpoint = read_weights(folder / CHECKPOINT)
        if not _same_run(checkpoint.card, card):
            message = "the folder holds a run of another recipe, family or criteria"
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


def _same_run(first: ModelCard, second: ModelCard) -> bool:
    return first.model_dump(exclude={"curve"}) == second.model_dump(exclude={"curve"})


def _is_of_run(path: Path, card: ModelCard) -> bool:
    try:
        return _same_run(read_weights(path).card, card)
    except RavenspecError:
        return False


def _lessons(learner: Learner[L], epochs: range, workers: Workers) -> Iterator[L]:
    """The examples for each epoch. The next set is drawn while the current one is learned."""
    count = learner.recipe.items.count
    span = learner.recipe.items.renew_every or epochs.stop

    def lesson_of(turn: int) -> L:
        return learner.lesson(range(turn * count, (turn + 1) * count), workers)

    with ThreadPoolExecutor(1) as background:
        first, last = epochs.start // span, epochs[-1] // span
        coming = background.submit(lesson_of, first)
        for turn in range(first, last + 1):
            lesson = coming.result()
            if turn < last:
                coming = background.submit(lesson_of, turn + 1)
            for _ in range(max(epochs.start, turn * span), min(epochs.stop, (turn + 1) * span)):
                yield lesson


def _record(learner: Learner[L], epoch: int, training: L, unseen: L) -> EpochRecord:
    seen, fresh = learner.scores(training), learner.scores(unseen)
    if not math.isfinite(seen.cross_entropy + fresh.cross_entropy):
        raise CANNOT_TRAIN.error(
            f"the loss diverged by epoch {epoch}", fix="lower the learning rate"
        )
    return EpochRecord(epoch=epoch, training=seen, unseen=fresh)


def _save(learner: Learner[L], card: ModelCard, folder: Path) -> None:
    table = io.StringIO()
    rows = csv.writer(table, lineterminator="\n")
    rows.writerow(["epoch", "items", *EpochScores.model_fields])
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
