"""DINOv2 as published, on timm's blocks."""

from pathlib import Path

import torch
from safetensors.torch import load_file
from timm.models.vision_transformer import Block
from torch import Tensor, nn
from torch.nn import functional

from detection.runtime.backbone import LAYERS, PATCH, WIDTH

HEADS, PUBLISHED_GRID = 6, 37


class PatchNetwork(nn.Module):
    def __init__(self, weights: Path) -> None:
        super().__init__()
        published = load_file(weights)
        places = published["embeddings.position_embeddings"]
        self.first = nn.Buffer(published["embeddings.cls_token"] + places[:, :1], persistent=False)
        grid = places[:, 1:].unflatten(1, (PUBLISHED_GRID, PUBLISHED_GRID)).permute(0, 3, 1, 2)
        self.places = nn.Buffer(grid.contiguous(), persistent=False)
        self.mean = nn.Buffer(torch.tensor([123.7, 116.3, 103.5]), persistent=False)
        self.spread = nn.Buffer(torch.tensor([58.4, 57.1, 57.4]), persistent=False)
        self.patches, self.norm = nn.Conv2d(3, WIDTH, PATCH, PATCH), nn.LayerNorm(WIDTH, 1e-6)
        self.blocks = nn.ModuleList(Block(WIDTH, HEADS, qkv_bias=True, init_values=1.0) for _ in range(LAYERS[-1]))
        self.load_state_dict(_renamed(published))

    def forward(self, pictures: Tensor) -> Tensor:
        grid = self.patches(((pictures.float() - self.mean) / self.spread).permute(0, 3, 1, 2))
        grid = grid + functional.interpolate(self.places, grid.shape[2:], mode="bicubic")
        tokens, kept = torch.cat([self.first, grid.flatten(2).transpose(1, 2)], 1), []
        for depth, block in enumerate(self.blocks, 1):
            tokens = block(tokens)
            if depth in LAYERS:
                kept.append(functional.normalize(self.norm(tokens[:, 1:]), dim=-1))
        return torch.stack(kept, 2)


def _renamed(published: dict[str, Tensor]) -> dict[str, Tensor]:
    state = {}
    for part in ("weight", "bias"):
        state[f"patches.{part}"] = published[f"embeddings.patch_embeddings.projection.{part}"]
        state[f"norm.{part}"] = published[f"layernorm.{part}"]
        for index in range(LAYERS[-1]):
            ours, theirs = f"blocks.{index}", f"encoder.layer.{index}"
            apart = [published[f"{theirs}.attention.attention.{name}.{part}"] for name in ("query", "key", "value")]
            state[f"{ours}.attn.qkv.{part}"] = torch.cat(apart)
            state[f"{ours}.attn.proj.{part}"] = published[f"{theirs}.attention.output.dense.{part}"]
            for name in ("norm1", "norm2", "mlp.fc1", "mlp.fc2"):
                state[f"{ours}.{name}.{part}"] = published[f"{theirs}.{name}.{part}"]
            for number in "12":
                state[f"{ours}.ls{number}.gamma"] = published[f"{theirs}.layer_scale{number}.lambda1"]
    return state
