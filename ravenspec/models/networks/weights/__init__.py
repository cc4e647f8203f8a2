"""Weights files: safetensors that carry their own recipe and criteria. Reading needs no torch."""

import hashlib
import json
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, Literal

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray
from pydantic import ValidationError
from safetensors import SafetensorError

from ravenspec.files.disk import MEGABYTE, bundled_name, read_bytes
from ravenspec.files.models import Model
from ravenspec.findings import StrPath
from ravenspec.findings.codes.files import DAMAGED_FILE, UNKNOWN_FORMAT
from ravenspec.findings.codes.items import BAD_WEIGHTS
from ravenspec.models.networks.recipe import BUNDLED_WEIGHTS, Recipe
from ravenspec.rules.criteria import Criteria

MAX_WEIGHTS_BYTES = 200 * MEGABYTE

FORMAT: Literal["weights/1"] = "weights/1"
_KEY = "ravenspec"

Arrays = dict[str, NDArray[Any]]


class EpochScores(Model):
    expected_accuracy: float
    top_choice_accuracy: float
    cross_entropy: float


class EpochRecord(Model):
    epoch: int
    training: EpochScores
    unseen: EpochScores

    @property
    def scores(self) -> dict[str, EpochScores]:
        return {"training": self.training, "unseen": self.unseen}

    def __str__(self) -> str:
        return f"epoch {self.epoch}: " + "; ".join(
            f"{name} {of.expected_accuracy:.1%} expected, {of.top_choice_accuracy:.1%} top choice"
            for name, of in self.scores.items()
        )


class ModelCard(Model):
    """What a weights file says about itself."""

    format: Literal["weights/1"] = FORMAT
    recipe: Recipe
    criteria: Criteria | None = None
    """A slot reader has none."""
    family: str | None = None
    """The text of the family that it learned from, where that is not Sandia's."""
    curve: list[EpochRecord]


@dataclass(frozen=True)
class Weights:
    card: ModelCard
    arrays: Arrays
    path: str
    digest: str

    @property
    def reads_slots(self) -> bool:
        return self.card.recipe.network == "slots"

    @property
    def criteria(self) -> Criteria:
        if self.reads_slots or self.card.criteria is None:
            raise BAD_WEIGHTS.error("they read slots, not the features of sequences", self.path)
        return self.card.criteria


def encode_weights(card: ModelCard, arrays: Arrays) -> bytes:
    packed = {name: np.asarray(array, order="C") for name, array in arrays.items()}
    return bytes(safetensors.numpy.save(packed, {_KEY: card.model_dump_json(exclude_none=True)}))


def read_weights(name_or_path: StrPath) -> Weights:
    """Bundled weights by name, or a file."""
    path = str(name_or_path)
    if name := bundled_name(name_or_path, BUNDLED_WEIGHTS):
        path = str(files(__name__) / f"{name}.safetensors")
    data = read_bytes(path, MAX_WEIGHTS_BYTES)
    try:
        arrays = safetensors.numpy.load(data)
    except (SafetensorError, KeyError, TypeError, ValueError) as error:
        raise DAMAGED_FILE.error(f"it cannot be read as safetensors: {error}", path) from error
    if not all(np.isfinite(array).all() for array in arrays.values()):
        raise BAD_WEIGHTS.error("some weights are not finite numbers", path)
    return Weights(_card(data, path), arrays, path, hashlib.sha256(data).hexdigest())


def _card(data: bytes, path: str) -> ModelCard:
    # safetensors offers no metadata for bytes already read; its header is length-prefixed JSON.
    header = json.loads(data[8 : 8 + int.from_bytes(data[:8], "little")])
    try:
        card = json.loads(header["__metadata__"][_KEY])
        if card["format"] != FORMAT:
            message = f"this release reads `{FORMAT}`, not `{card['format']}`"
            raise UNKNOWN_FORMAT.error(message, path, fix="upgrade ravenspec")
        return ModelCard.model_validate(card)
    except (KeyError, TypeError, json.JSONDecodeError, RecursionError, ValidationError) as error:
        raise BAD_WEIGHTS.error(
            "it does not say which network and criteria it is for", path
        ) from error
