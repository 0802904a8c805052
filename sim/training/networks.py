"""The two networks, and their export as ONNX files that OpenCV 4.11 and 5 both load."""

import copy
import warnings
from pathlib import Path

import onnx
import torch
from examples import Part
from torch import Tensor, nn


def _layer(given: int, made: int, size: int = 3, stride: int = 1, spread: int = 1) -> nn.Sequential:
    padding = spread * ((size - stride + 1) // 2)
    convolution = nn.Conv2d(given, made, size, stride, padding, spread, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(made), nn.ReLU(inplace=True))


class _Residual(nn.Module):
    def __init__(self, channels: int, spread: int = 1) -> None:
        super().__init__()
        second = _layer(channels, channels, spread=spread)[:2]
        nn.init.constant_(second[1].weight, 0.3)
        self.layers = nn.Sequential(_layer(channels, channels), second)

    def forward(self, given: Tensor) -> Tensor:
        return (given + self.layers(given)).relu_()


class Finder(nn.Module):
    """For each 8x8 cell: is a die here, its offset (2) and log width, and is a hand here."""

    def __init__(self) -> None:
        super().__init__()
        self.near = nn.Sequential(_layer(3, 24, 4, 4), _layer(24, 32, 3, 2), _layer(32, 32))
        self.wide = nn.Sequential(
            _layer(32, 32, 3, 2), _Residual(32, spread=2), _layer(32, 32), nn.Upsample(None, 2)
        )
        self.head = nn.Sequential(_layer(32, 32, 1), nn.Conv2d(32, 5, 1))
        self.head[1].bias.data = torch.tensor([-4.0, 0, 0, 0, -3])  # dice and hands are rare

    def forward(self, pictures: Tensor) -> Tensor:
        near = self.near(pictures)
        return self.head(near + self.wide(near))

    def for_opencv(self) -> nn.Module:
        """With the same first layer, for a picture that comes as `finder.survey` cuts it up."""
        made = copy.deepcopy(self).eval()
        weights = made.near[0][0].weight.data.permute(0, 2, 3, 1)
        made.near[0][0] = nn.Conv2d(48, len(weights), 1, bias=False)
        made.near[0][0].weight.data = weights.reshape(-1, 48, 1, 1)
        return made


class Check(nn.Module):
    """For one close-up: no die or its face (7), faults (4), offset (2), log width, slant (2).

    In training it also names the Part in each 4x4 square, which teaches it a die's shape sooner.
    """

    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            _layer(3, 16, 4, 2),
            _layer(16, 32, 3, 2),
            _Residual(32),
            _layer(32, 64, 3, 2),
            _Residual(64),
        )
        self.head = nn.Sequential(
            _layer(64, 48, 3, 2),
            nn.Flatten(),
            nn.Linear(48 * 9, 104, bias=False),
            nn.BatchNorm1d(104),
            nn.ReLU(inplace=True),
            nn.Linear(104, 16),
        )
        self.parts = nn.Sequential(
            nn.Conv2d(64, 4 * len(Part), 1), nn.PixelShuffle(2), nn.Flatten()
        )

    def forward(self, close_ups: Tensor) -> Tensor:
        features = self.body(close_ups)
        return torch.cat([self.head(features), self.parts(features)], 1)

    def for_opencv(self) -> nn.Module:
        made = copy.deepcopy(self).eval()
        last, flatten, linear, norm, *rest = made.head
        linear = nn.utils.fuse_linear_bn_eval(linear, norm)
        return nn.Sequential(made.body, last, flatten, linear, *rest).eval()


def exported(network: Finder | Check, path: Path) -> Finder | Check:
    """With the weights of an exported file, where each batch norm is part of the layer before."""
    graph = onnx.load(path).graph
    stored = {one.name: torch.tensor(onnx.numpy_helper.to_array(one)) for one in graph.initializer}
    nodes = [node for node in graph.node if node.op_type in ("Conv", "Gemm")]
    modules = [one for name, one in network.named_modules() if not name.startswith("parts")]
    layers = [one for one in modules if isinstance(one, nn.Conv2d | nn.Linear)]
    norms = [one for one in modules if isinstance(one, nn.BatchNorm1d | nn.BatchNorm2d)]
    for node, layer, adder in zip(nodes, layers, [*norms, layers[-1]], strict=True):
        layer.weight.data, adder.bias.data = (stored[name] for name in node.input[1:])
    for norm in norms:
        nn.init.ones_(norm.weight)
    if isinstance(network, Finder):
        layers[0].weight.data = layers[0].weight.data.reshape(-1, 4, 4, 3).permute(0, 3, 1, 2)
    else:
        nn.init.zeros_(network.parts[0].weight)
    return network.eval()


def export(network: Finder | Check, path: Path) -> None:
    finds = isinstance(network, Finder)
    with warnings.catch_warnings(action="ignore"):  # the older exporter writes the plainer graph
        torch.onnx.export(
            network.for_opencv(),
            (torch.zeros(1, 48 if finds else 3, 48, 48),),
            path,
            input_names=["picture"],
            dynamic_axes={"picture": {2: "height", 3: "width"}} if finds else None,
            opset_version=13,
            dynamo=False,
        )
