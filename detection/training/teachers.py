"""Large published models that label and describe training pictures. None of them ships."""

from collections.abc import Sequence

import cv2
import numpy as np
import torch
from transformers import AutoModel, AutoModelForObjectDetection

MEAN, STD = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


def _normalised(pictures: Sequence[np.ndarray]) -> torch.Tensor:
    pixels = (torch.from_numpy(np.stack(pictures)) / 255 - torch.tensor(MEAN)) / torch.tensor(STD)
    return pixels.permute(0, 3, 1, 2).to(DEVICE)


class PeopleTeacher:
    """DETR finds the people in sets whose publishers labelled none."""

    SIDE = 448

    def __init__(self) -> None:
        self.model = AutoModelForObjectDetection.from_pretrained(
            "facebook/detr-resnet-50", revision="1d5f47bd3bdd2c4bbfa585418ffe6da5028b4c0b"
        )
        self.model.eval().to(DEVICE, memory_format=torch.channels_last)

    @torch.no_grad()
    def people(self, picture: np.ndarray) -> np.ndarray:
        """Rows of x1, y1, x2, y2, score."""
        height, width = picture.shape[:2]
        scale = self.SIDE / (height * width) ** 0.5
        size = round(width * scale / 32) * 32, round(height * scale / 32) * 32
        with torch.autocast(DEVICE, torch.bfloat16):
            found = self.model(pixel_values=_normalised([cv2.resize(picture, size)]))
        scores = found.logits[0].float().softmax(-1)[:, self.model.config.label2id["person"]].cpu().numpy()
        centres, sizes = np.split(found.pred_boxes[0].float().cpu().numpy(), 2, axis=1)
        boxes = np.hstack([centres - sizes / 2, centres + sizes / 2]).clip(0, 1) * [width, height, width, height]
        return np.column_stack([boxes, scores])[scores > 0.3]


class CropTeacher:
    """DINOv2 describes a crop by its class token and the mean of its central patches."""

    SIDE = 112

    def __init__(self) -> None:
        self.model = AutoModel.from_pretrained(
            "facebook/dinov2-small", revision="ed25f3a31f01632728cabb09d1542f84ab7b0056"
        )
        self.model.eval().to(DEVICE)

    @torch.no_grad()
    def describe(self, crops: Sequence[np.ndarray]) -> np.ndarray:
        with torch.autocast(DEVICE, torch.bfloat16):
            tokens = self.model(pixel_values=_normalised(crops)).last_hidden_state.float()
        centre = tokens[:, 1:].unflatten(1, (8, 8))[:, 2:6, 2:6].mean((1, 2))
        return torch.cat([tokens[:, 0], centre], 1).cpu().numpy()
