"""The networks. All take uint8 RGB pictures as batch, height, width, channel."""

import math

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

from detection.labels import DAMAGE_PARTS, DETAILS, LOOKED_AT, PARTS, Parts, labels_of
from detection.runtime import spans, wires
from detection.runtime.detector import STRIDES

BACKBONE = "mobilenetv3_large_100.ra_in1k"
DENSE_BACKBONE = "mobilenetv4_conv_small.e2400_r224_in1k"


class Backbone(nn.Module):
    """MobileNetV3 without its last stage. The first stages stay as published, which saves a third of each step."""

    FROZEN_STAGES = 2
    CHANNELS = (40, 112, 160)

    def __init__(self, pretrained: bool) -> None:
        super().__init__()
        source = timm.create_model(BACKBONE, pretrained=pretrained)
        stages = list(source.get_submodule("blocks").children())
        stem = (source.get_submodule(name) for name in ("conv_stem", "bn1"))
        self.frozen = nn.Sequential(*stem, *stages[: self.FROZEN_STAGES]).requires_grad_(False).eval()
        self.stages = nn.ModuleList([stages[2], nn.Sequential(*stages[3:5]), stages[5]])
        self.mean = nn.Buffer(torch.tensor([123.7, 116.3, 103.5]).view(1, 3, 1, 1))
        self.spread = nn.Buffer(torch.tensor([58.4, 57.1, 57.4]).view(1, 3, 1, 1))

    def train(self, mode: bool = True) -> "Backbone":
        super().train(mode)
        self.frozen.eval()
        return self

    def forward(self, pictures: Tensor) -> list[Tensor]:
        features = self.frozen((pictures.permute(0, 3, 1, 2).float() - self.mean) / self.spread)
        levels = []
        for stage in self.stages:
            features = stage(features)
            levels.append(features)
        return levels


def _separable(width: int, kernel: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(width, width, kernel, padding=kernel // 2, groups=width, bias=False),
        nn.BatchNorm2d(width),
        nn.Conv2d(width, width, 1, bias=False),
        nn.BatchNorm2d(width),
        nn.ReLU(inplace=True),
    )


class DetectorNetwork(nn.Module):
    """For each anchor point: a logit per label, then per part the distances to its box's four edges.

    Each part has its own box, so a torso and its person never compete for a point.
    """

    WIDTH = 96

    def __init__(self, pretrained: bool = False, parts: Parts = PARTS) -> None:
        super().__init__()
        width, self.labels = self.WIDTH, len(labels_of(parts))
        self.backbone = Backbone(pretrained)
        self.laterals = nn.ModuleList(
            nn.Sequential(nn.Conv2d(channels, width, 1, bias=False), nn.BatchNorm2d(width))
            for channels in Backbone.CHANNELS
        )
        self.mixers = nn.ModuleList(_separable(width, 5) for _ in STRIDES)
        self.towers = nn.ModuleList(_separable(width, 3) for _ in STRIDES)
        outputs = [nn.Conv2d(width, self.labels + 4 * len(parts), 1) for _ in STRIDES]
        for output in outputs:
            assert output.bias is not None
            nn.init.normal_(output.weight, std=0.01)
            nn.init.constant_(output.bias[: self.labels], -5)
            nn.init.constant_(output.bias[self.labels :], math.log(2))
        self.outputs = nn.ModuleList(outputs)

    def forward(self, pictures: Tensor) -> Tensor:
        levels = self.backbone(pictures)
        rows: list[Tensor] = []
        above = None
        for index in reversed(range(len(STRIDES))):
            features = self.laterals[index](levels[index])
            if above is not None:
                features = features + functional.interpolate(above, scale_factor=2.0)
            above = self.mixers[index](features)
            raw = self.outputs[index](self.towers[index](above)).permute(0, 2, 3, 1).flatten(1, 2)
            reach = raw[..., self.labels :].clamp(max=5).exp() * STRIDES[index]
            rows.insert(0, torch.cat([raw[..., : self.labels], reach], -1))
        return torch.cat(rows, 1)


class LookNetwork(nn.Module):
    """The second look: for a crop, three logits (worn, missing, nothing) for each part in LOOKED_AT."""

    WIDTH = 480
    DESCRIPTION = 128

    def __init__(self, pretrained: bool = False) -> None:
        super().__init__()
        self.backbone = Backbone(pretrained)
        self.widen = nn.Sequential(
            nn.Conv2d(Backbone.CHANNELS[-1], self.WIDTH, 1, bias=False), nn.BatchNorm2d(self.WIDTH), nn.Hardswish()
        )
        self.answer = nn.Linear(2 * self.WIDTH, 3 * len(LOOKED_AT))
        self.describe = nn.Linear(2 * self.WIDTH, self.DESCRIPTION)

    def features(self, crops: Tensor) -> Tensor:
        # The centre apart from the whole, so that a neighbour's helmet is not credited to this head.
        grid = self.widen(self.backbone(crops)[-1])
        return torch.cat([grid.mean((2, 3)), grid[:, :, 1:-1, 1:-1].mean((2, 3))], 1)

    def forward(self, crops: Tensor) -> Tensor:
        return self.answer(self.features(crops))


class DenseNetwork(nn.Module):
    """Some numbers for each cell of a picture. It pools nothing globally, so a crop reads as the whole does."""

    def __init__(self, widths: tuple[int, ...], biases: list[float], pretrained: bool) -> None:
        """`widths` are those of its levels, from stride 32 down."""
        super().__init__()
        source = timm.create_model(DENSE_BACKBONE, pretrained=pretrained)
        stem = nn.Sequential(*(source.get_submodule(name) for name in ("conv_stem", "bn1")))
        self.backbone = nn.ModuleList([stem, *list(source.get_submodule("blocks").children())[:4]])
        self.laterals = nn.ModuleList(map(_pointwise, (128, 96, 64, 32), widths))
        self.narrowers = nn.ModuleList(map(_pointwise, widths, widths[1:]))
        self.mixers = nn.ModuleList(_full(width) if width < 96 else _separable(width, 5) for width in widths)
        self.output = nn.Conv2d(widths[-1], len(biases), 1)
        nn.init.normal_(self.output.weight, std=0.01)
        self.output.bias = nn.Parameter(torch.tensor(biases))

    def forward(self, pictures: Tensor) -> Tensor:
        levels = [(pictures.permute(0, 3, 1, 2).float() - 115) / 58]
        for stage in self.backbone:
            levels.append(stage(levels[-1]))
        above = self.mixers[0](self.laterals[0](levels.pop()))
        for narrower, lateral, mixer in zip(self.narrowers, self.laterals[1:], self.mixers[1:], strict=True):
            above = mixer((lateral(levels.pop()) + functional.interpolate(narrower(above), scale_factor=2.0)).relu())
        output: Tensor = self.output(above)
        return output.permute(0, 2, 3, 1)


def _pointwise(channels: int, width: int) -> nn.Sequential:
    return nn.Sequential(nn.Conv2d(channels, width, 1, bias=False), nn.BatchNorm2d(width))


def _full(width: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(width, width, 3, padding=1, bias=False), nn.BatchNorm2d(width), nn.ReLU(inplace=True)
    )


def new_network(name: str, pretrained: bool = False) -> nn.Module:
    if name == "spans":
        return DenseNetwork((160, 128, 80), [-4.0, *[0.0] * (spans.CHANNELS - 1)] * len(spans.LABELS), pretrained)
    if name == "wire":
        return DenseNetwork((96, 96, 48, 24), [-4.0] * len(wires.LABELS), pretrained)
    if name == "rope":
        return DenseNetwork((96, 96), [-2.0], pretrained)
    if name == "damage":
        return DetectorNetwork(pretrained, DAMAGE_PARTS)
    if name in DETAILS:
        return DetectorNetwork(pretrained, DETAILS[name])
    return {"detector": DetectorNetwork, "look": LookNetwork}[name](pretrained)
