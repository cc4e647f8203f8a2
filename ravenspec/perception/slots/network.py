"""The network that reads a view."""

from collections.abc import Sequence

from torch import Tensor, nn

from ravenspec.perception.layers import convolution
from ravenspec.perception.slots.views import VIEW_SIDE

_HIDDEN = 192


class SlotNetwork(nn.Module):
    """Only `kinds` and `answers` depend on the family, so the rest carries over to another."""

    def __init__(self, kinds: int, widths: Sequence[int]) -> None:
        super().__init__()
        self.widths = list(widths)
        self.sight = nn.Sequential(
            convolution(3, 24, 2, kernel=4),
            convolution(24, 48, 2),
            convolution(48, 48),
            convolution(48, 64, 2),
            nn.Flatten(),
            nn.Linear(64 * (VIEW_SIDE // 8) ** 2, _HIDDEN, bias=False),
            nn.BatchNorm1d(_HIDDEN),
        )
        self.kinds = nn.Embedding(kinds, _HIDDEN)
        nn.init.normal_(self.kinds.weight, std=0.3)
        self.judge = nn.Sequential(nn.GELU(), nn.Linear(_HIDDEN, _HIDDEN), nn.GELU())
        self.answers = nn.Linear(_HIDDEN, sum(widths))

    def forward(self, views: Tensor, kinds: Tensor) -> list[Tensor]:
        """From views by row, column and channel, and what each is a view of, to the logits of the
        answers to each question."""
        ink = (1 - views / 255).expand(-1, -1, -1, 3).contiguous().permute(0, 3, 1, 2)
        logits = self.answers(self.judge(self.sight(ink) + self.kinds(kinds)))
        return list(logits.split(self.widths, 1))
