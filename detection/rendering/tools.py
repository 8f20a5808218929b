"""Drawn tools, as RGBA cut-outs: for the demo and the tests, which may show no outside photo."""

from functools import cache

import cv2
import numpy as np

from detection.rendering.tool_photos import mottle

SIDE = 480
# Each is a colour, and strokes of points and a width, in hundredths of the side.
STROKES: dict[str, tuple[tuple[int, int, int], list[tuple[list[tuple[int, int]], int]]]] = {
    "glove": (
        (226, 112, 38),
        [
            ([(50, 82), (50, 54)], 31),
            ([(38, 48), (33, 17)], 9),
            ([(47, 46), (46, 9)], 9),
            ([(55, 46), (58, 11)], 9),
            ([(62, 50), (70, 22)], 8),
            ([(40, 66), (28, 56), (20, 44)], 10),
        ],
    ),
    "boot": ((222, 186, 44), [([(34, 18), (35, 72)], 30), ([(32, 78), (56, 76), (82, 81)], 20)]),
    "hook": (
        (168, 174, 182),
        [
            ([(48, 68), (34, 50), (30, 26), (38, 11), (56, 9), (69, 22), (69, 36)], 10),
            ([(68, 36), (54, 66)], 5),
            ([(50, 70), (39, 78), (40, 90), (50, 95), (60, 90), (61, 78), (50, 70)], 6),
        ],
    ),
    "harness": (
        (44, 98, 190),
        [
            ([(34, 8), (30, 40), (38, 62), (22, 80), (32, 94), (46, 82), (38, 62)], 7),
            ([(66, 8), (70, 40), (62, 62), (78, 80), (68, 94), (54, 82), (62, 62)], 7),
            ([(31, 32), (69, 32)], 6),
            ([(28, 60), (72, 60)], 9),
        ],
    ),
    "rope": ((214, 60, 52), [([(4, 70), (26, 44), (50, 40), (74, 54), (96, 36)], 15)]),
}


@cache
def drawn_tool(kind: str) -> np.ndarray:
    colour, strokes = STROKES[kind]
    cover = np.zeros((SIDE, SIDE), np.uint8)
    for points, width in strokes:
        cv2.polylines(cover, [np.array(points) * SIDE // 100], False, 255, width * SIDE // 100)
    cover = ((cv2.GaussianBlur(cover, (0, 0), 4) > 127) * 255).astype(np.uint8)
    height = 7 * np.sqrt(cv2.distanceTransform(cover, cv2.DIST_L2, 5))
    random = np.random.default_rng(len(kind))
    down, across = np.gradient(cv2.GaussianBlur(height + 1.5 * mottle(random, SIDE, SIDE, 12), (0, 0), 4))
    lit = (0.8 + 0.45 * across + 0.4 * down) / np.sqrt(1 + across**2 + down**2)
    shade = 0.35 + 0.7 * lit.clip(0) + 0.015 * mottle(random, SIDE, SIDE, 240)
    if kind in ("rope", "harness"):
        rows, columns = np.mgrid[:SIDE, :SIDE]
        shade *= 1 + 0.14 * np.sin((rows + columns) / 2.5) * np.sin((rows - columns) / 2.5)
    pixels = shade[..., None] * colour + 70 * lit.clip(0)[..., None] ** 40
    return np.dstack([pixels.clip(0, 255).astype(np.uint8), cv2.GaussianBlur(cover, (0, 0), 0.7)])
