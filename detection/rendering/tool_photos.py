"""Photographs a cut-out of a tool as a worker would: on some surface, a little askew, in whatever light."""

import cv2
import numpy as np
from numpy.random import Generator

HARMS = ("cut", "hole", "burn")
SURFACES = ((205, 205, 200), (150, 150, 148), (150, 112, 72), (84, 96, 108), (96, 116, 84), (226, 220, 204))
FINE = 6  # damage is drawn this much finer, then shrunk: it must be no sharper than the tool that it is on


def mottle(random: Generator, width: int, height: int, across: int, down: int | None = None) -> np.ndarray:
    """Smooth noise of about unit size, with so many blotches each way."""
    coarse = random.standard_normal((down or across, across), np.float32)
    return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)


def surface(random: Generator, width: int, height: int) -> np.ndarray:
    """A bench, a floor or a tarpaulin, with its grain and joints."""
    grain = 0.04 * mottle(random, width, height, 6) + 0.02 * mottle(random, width, height, 200)
    grain += random.uniform(0, 0.06) * mottle(random, width, height, 4, 90)
    for _ in range(random.integers(3)):
        left, right = random.integers(height, size=2).tolist()
        cv2.line(grain, (0, left), (width, right), -0.3, max(1, width // 250))
    colour = np.array(SURFACES[random.integers(len(SURFACES))]) * random.uniform(0.93, 1.07, 3)
    return ((1 + grain[..., None]) * colour).astype(np.float32)


def photographed(tool: np.ndarray, random: Generator, width: int = 640, height: int = 480) -> np.ndarray:
    """`tool` is RGBA."""
    size = np.array(tool.shape[1::-1])
    square = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) / 2
    angle = random.uniform(-0.45, 0.45)
    turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    scale = random.uniform(0.72, 0.98) * (np.array([width, height]) / size).min()
    corners = (square + random.uniform(-0.06, 0.06, (4, 2))) * size * scale @ turn
    corners += random.uniform(0.44, 0.56, 2) * (width, height)
    back = cv2.getPerspectiveTransform(corners.astype(np.float32), ((square + 0.5) * size).astype(np.float32))
    grid = np.mgrid[:height, :width][::-1].transpose(1, 2, 0).astype(np.float32)
    flexed = grid + np.dstack([mottle(random, width, height, 4) for _ in "xy"]) * np.float32(0.012 * width)
    placed = cv2.remap(tool, cv2.perspectiveTransform(flexed, back), None, cv2.INTER_CUBIC).astype(np.float32)
    cover = placed[..., 3:] / 255
    fallen = np.roll(cover, (random.uniform(-0.02, 0.02, 2) * width).astype(int), (0, 1))
    shadow = 1 - 0.35 * cv2.GaussianBlur(fallen, (0, 0), width / 100)[..., None]
    pixels = placed[..., :3] * cover + surface(random, width, height) * shadow * (1 - cover)
    light = (
        random.uniform(0.75, 1.15)
        * random.uniform(0.93, 1.07, 3)
        * (1 + 0.08 * mottle(random, width, height, 2))[..., None]
    )
    pixels = pixels * light + 2.5 * random.standard_normal((height, width, 1), np.float32)
    encoded = cv2.imencode(".jpg", pixels.clip(0, 255).astype(np.uint8), [cv2.IMWRITE_JPEG_QUALITY, 88])[1]
    return np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))


def harmed(tool: np.ndarray, harm: str, random: Generator) -> np.ndarray:
    """A cut 10 to 20% as long as the tool, a hole 3 to 6% as wide, or a burn 6 to 12%, anywhere within its outline."""
    height, width = tool.shape[:2]
    fine = max(1, min(FINE, 1200 // max(width, height)))
    length = max(width, height) * fine
    depth = cv2.distanceTransform(np.pad((tool[..., 3] > 128).astype(np.uint8), 1), cv2.DIST_L2, 3)[1:-1, 1:-1]
    spots = np.argwhere(depth >= min(0.06 * max(width, height), 0.6 * depth.max()))
    centre = (spots[random.integers(len(spots)), ::-1] + 0.5) * fine
    across = {"cut": (0.1, 0.2), "hole": (0.03, 0.06), "burn": (0.06, 0.12)}[harm]
    around = np.linspace(0, 2 * np.pi, 18, endpoint=False)
    outline = np.column_stack([np.cos(around), np.sin(around) * (0.12 if harm == "cut" else random.uniform(0.65, 1))])
    outline *= random.uniform(0.8, 1.15, (len(around), 1)) * random.uniform(*across) * length / 2
    angle = random.uniform(0, np.pi)
    outline = outline @ np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]]) + centre
    core = cv2.fillPoly(np.zeros((height * fine, width * fine), np.float32), [outline.astype(np.int32)], 1)
    rim = (2 * cv2.GaussianBlur(core, (0, 0), length * (0.014 if harm == "burn" else 0.005))).clip(0, 1)
    own = tool[int(centre[1] / fine), int(centre[0] / fine), :3].astype(float)
    if harm == "burn":  # on black rubber only the ash shows
        colours = np.array([96, 62, 30]), np.array([24, 18, 14] if own.max() > 60 else [92, 84, 76])
    else:  # the torn edge is paler; within is shade, or the lining
        colours = own * 0.7 + 60, own * 0.2 if own.max() > 80 and random.random() < 0.7 else np.array([176, 166, 146])
    pixels = tool[..., :3].astype(np.float32)
    for share, colour in zip((0.7 * rim, 0.92 * core), colours, strict=True):
        shrunk = cv2.resize(share, (width, height), interpolation=cv2.INTER_AREA)[..., None]
        pixels += shrunk * (colour - pixels)
    return np.dstack([pixels.clip(0, 255).astype(np.uint8), tool[..., 3]])
