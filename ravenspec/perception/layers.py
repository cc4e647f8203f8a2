"""What the convolutional networks share."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch
from torch import nn
from torch.nn.utils.fusion import fuse_conv_bn_eval


def convolution(inputs: int, outputs: int, stride: int = 1, kernel: int = 3) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, 1, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


def freeze(network: nn.Module) -> None:
    """Folds each normalisation into its convolution, which is faster but ends training."""
    for block in list(network.eval().modules()):
        match list(block.children()):
            case [nn.Conv2d() as layer, nn.BatchNorm2d() as normalisation, _]:
                fused = fuse_conv_bn_eval(layer, normalisation)
                fused.weight.data = fused.weight.contiguous(memory_format=torch.channels_last)
                block.add_module("0", fused)
                block.add_module("1", nn.Identity())


@contextmanager
def one_thread() -> Iterator[int]:
    """Gives how many threads torch had. More than one would change a result's last decimals."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield threads
    finally:
        torch.set_num_threads(threads)
