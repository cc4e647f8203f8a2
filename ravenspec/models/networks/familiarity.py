"""Whether cells are of the kind that `rook` was trained on, judged from what it sees of them."""

from functools import cache
from importlib.resources import files

import torch
from safetensors.torch import load
from torch import Tensor, nn

from ravenspec.models.networks.rook import IMPRESSION

WEIGHTS = files("ravenspec.models.networks.weights") / "familiarity.safetensors"

_HIDDEN = 64
# No single cell decides for an item: a lone ellipse could come from any test.
_MOST_LOG_ODDS = 4


class Familiarity(nn.Module):
    """Gives the log odds that each cell is Sandia-style. scripts/train_familiarity.py trains it."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.BatchNorm1d(IMPRESSION),
            nn.Linear(IMPRESSION, _HIDDEN),
            nn.GELU(),
            nn.Linear(_HIDDEN, 1),
        )

    def forward(self, impressions: Tensor) -> Tensor:
        log_odds: Tensor = self.layers(impressions)[:, 0]
        return log_odds

    def of_item(self, impressions: Tensor) -> float:
        return float(self(impressions).clamp(-_MOST_LOG_ODDS, _MOST_LOG_ODDS).mean())


@cache
def load_familiarity() -> Familiarity:
    with torch.random.fork_rng(devices=[]):
        head = Familiarity()
    head.load_state_dict(load(WEIGHTS.read_bytes()))
    return head.eval()
