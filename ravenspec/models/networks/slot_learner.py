"""Learning to read a family's slots, from random panels."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from ravenspec.items.families.loading import family_from_text
from ravenspec.models.networks.building import slot_network
from ravenspec.models.networks.learner import Learner
from ravenspec.models.networks.recipe import Recipe
from ravenspec.models.networks.weights import EpochScores
from ravenspec.parallel import Workers
from ravenspec.perception.slots.panels import joined, panel_views
from ravenspec.perception.slots.questions import UNASKED, Questions

_CHUNK = 500
_VIEWS_IN_A_PANEL = 4


class SlotData(NamedTuple):
    pixels: Tensor
    kinds: Tensor
    answers: Tensor


class SlotLearner(Learner[SlotData]):
    def __init__(self, recipe: Recipe, family: str, device: torch.device) -> None:
        self.family, self.questions = family, Questions(family_from_text(family))
        super().__init__(recipe, slot_network(self.questions, recipe.seed), device)

    def lesson(self, numbers: range, workers: Workers) -> SlotData:
        chunks = [numbers[first : first + _CHUNK] for first in range(0, len(numbers), _CHUNK)]
        work = partial(panel_views, self.family, self.recipe.seed)
        views = joined(list((workers if len(chunks) > 1 else Workers(1)).map(work, chunks)))
        arrays = (views.pixels, views.kinds, views.answers)
        return SlotData(*(torch.from_numpy(each).to(self.device) for each in arrays))

    def errors(self, lesson: SlotData, epoch: int) -> Iterator[tuple[float, Tensor]]:
        for done, batch in self.batches(len(lesson.kinds), epoch, epoch):
            # Normalising needs more than one view.
            if len(batch) > 1:
                yield done, self._judged(lesson, batch)[0].sum(1)

    @torch.no_grad()
    def scores(self, lesson: SlotData) -> EpochScores:
        """A view is read rightly if every answer about it is right, but for those about noise."""
        self.network.eval()
        some = torch.arange(min(len(lesson.kinds), _VIEWS_IN_A_PANEL * self.recipe.unseen))
        parts = [self._judged(lesson, batch) for batch in some.split(_CHUNK)]
        counted = [n for n in range(len(self.questions.widths)) if n not in self.questions.noise]
        errors, right = (torch.cat(each)[:, counted] for each in zip(*parts, strict=True))
        return EpochScores.model_construct(
            expected_accuracy=float(errors.sum(1).neg().exp().mean()),
            top_choice_accuracy=float(right.all(1).double().mean()),
            cross_entropy=float(errors.sum(1).mean()),
        )

    def _judged(self, lesson: SlotData, batch: Tensor) -> tuple[Tensor, Tensor]:
        """By view and question: the cross-entropy, and whether the likeliest answer is right."""
        answers = lesson.answers[batch]
        logits = self.network(lesson.pixels[batch], lesson.kinds[batch])
        errors = [
            functional.cross_entropy(each, right, ignore_index=UNASKED, reduction="none")
            for each, right in zip(logits, answers.unbind(1), strict=True)
        ]
        chosen = torch.stack([each.argmax(1) for each in logits], 1)
        return torch.stack(errors, 1), (chosen == answers) | (answers == UNASKED)
