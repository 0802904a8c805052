"""The two networks, and their export as ONNX files that OpenCV 4.11 and 5 both load."""

import warnings
from pathlib import Path

import onnx
import torch
from torch import nn


def _layer(given: int, made: int, size: int = 3, stride: int = 1, spread: int = 1) -> nn.Module:
    padding = spread * ((size - stride + 1) // 2)
    convolution = nn.Conv2d(given, made, size, stride, padding, spread, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(made), nn.ReLU(inplace=True))


class Finder(nn.Module):
    """For each 8x8 cell: is a die here, its offset (2) and log width, and is a hand here."""

    def __init__(self) -> None:
        super().__init__()
        self.near = nn.Sequential(_layer(3, 32, 4, 4), _layer(32, 32, 3, 2), _layer(32, 32))
        self.wide = nn.Sequential(
            _layer(32, 32, 3, 2), _layer(32, 32), _layer(32, 32, spread=2), nn.Upsample(None, 2)
        )
        self.head = nn.Sequential(_layer(32, 32), nn.Conv2d(32, 5, 1))
        self.head[1].bias.data = torch.tensor([-4.0, 0, 0, 0, -3])  # dice and hands are rare

    def forward(self, pictures: torch.Tensor) -> torch.Tensor:
        near = self.near(pictures)
        return self.head(near + self.wide(near))


class Check(nn.Module):
    """For one close-up: no die or its face (7), faults (4), offset (2), log width, slant (2)."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            _layer(3, 32, 4, 2),
            _layer(32, 48, 3, 2),
            _layer(48, 48),
            _layer(48, 64, 3, 2),
            _layer(64, 64),
            _layer(64, 56, 3, 2),
            nn.Flatten(),
            nn.Linear(56 * 9, 96),
            nn.ReLU(inplace=True),
            nn.Linear(96, 16),
        )

    def forward(self, close_ups: torch.Tensor) -> torch.Tensor:
        return self.layers(close_ups)


def _take_tiles(finder: Finder) -> None:
    """The same first layer, for a picture that comes as `finder.survey` cuts it up."""
    old, new = finder.near[0][0], nn.Conv2d(48, 32, 1, bias=False)
    new.bias = old.bias
    new.weight.data = old.weight.data.permute(0, 2, 3, 1).reshape(32, 48, 1, 1)
    finder.near[0][0] = new


def load(network: nn.Module, path: Path) -> None:
    """Takes the weights of an exported file, in which batch norm is part of each convolution."""
    graph = onnx.load(path).graph
    stored = {one.name: torch.tensor(onnx.numpy_helper.to_array(one)) for one in graph.initializer}
    nodes = [node for node in graph.node if node.op_type in ("Conv", "Gemm")]
    layers = [one for one in network.modules() if isinstance(one, nn.Conv2d | nn.Linear)]
    for node, layer in zip(nodes, layers, strict=True):
        weight, bias = (stored[name] for name in node.input[1:])
        if weight.shape != layer.weight.shape:  # as _take_tiles left it
            weight = weight.reshape(32, 4, 4, 3).permute(0, 3, 1, 2)
        layer.weight, layer.bias = nn.Parameter(weight.contiguous()), nn.Parameter(bias)
    for block in list(network.modules()):
        if isinstance(block, nn.Sequential) and isinstance(block[1], nn.BatchNorm2d):
            block[1] = nn.Identity()


def export(network: nn.Module, side: int, path: Path) -> None:
    example, any_size = torch.zeros(1, 3, side, side), None
    if isinstance(network, Finder):
        _take_tiles(network)
        example = torch.zeros(1, 48, side // 4, side // 4)
        any_size = {"picture": {2: "height", 3: "width"}}
    with warnings.catch_warnings(action="ignore"):  # the older exporter writes the plainer graph
        torch.onnx.export(
            network.cpu().eval(),
            (example,),
            path,
            input_names=["picture"],
            dynamic_axes=any_size,
            opset_version=13,
            dynamo=False,
        )
