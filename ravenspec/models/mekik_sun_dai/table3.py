"""The perceptual network of Mekik, Sun and Dai (2018), Table 3."""

import torch
from torch import Tensor, nn

# Output depth, kernel side, stride and padding of layers 1 to 5.
_CONVOLUTIONS = ((5, 7, 3, 3), (10, 2, 2, 0), (15, 3, 1, 0), (20, 2, 1, 0), (96, 2, 1, 0))
_HIDDEN = 96


class Table3(nn.Module):
    side = 28

    def __init__(self, outputs: int, *, linear: bool = False) -> None:
        """`linear` is the paper's variant without convolutional nonlinearities."""
        super().__init__()
        layers: list[nn.Module] = []
        depth = 1
        for deeper, kernel, stride, padding in _CONVOLUTIONS:
            layers += [nn.Conv2d(depth, deeper, kernel, stride, padding)]
            layers += [nn.Identity() if linear else nn.Tanh()]
            depth = deeper
        self.convolutions = nn.Sequential(*layers)
        self.layer6 = nn.Linear(3 * depth, _HIDDEN)
        self.layer7 = nn.Linear(_HIDDEN, outputs)
        for layer in self.modules():
            if isinstance(layer, nn.Conv2d | nn.Linear) and layer.bias is not None:
                nn.init.xavier_uniform_(layer.weight)
                nn.init.zeros_(layer.bias)

    def hidden_layers(self, cells: Tensor, lines: Tensor) -> tuple[Tensor, Tensor]:
        """The activations of layers 5 and 6 for each item and sequence."""
        figures = self.convolutions(cells.flatten(0, 1).unsqueeze(1) / 255 - 0.5)
        layer5 = figures.reshape(*cells.shape[:2], -1)[:, lines].flatten(2)
        return layer5, torch.tanh(self.layer6(layer5))

    def forward(self, cells: Tensor, lines: Tensor) -> Tensor:
        logits: Tensor = self.layer7(self.hidden_layers(cells, lines)[1])
        return logits
