"""Whether a photo is good enough to judge, and whether it has been seen before."""

import cv2
import numpy as np

from detection.runtime.detector import resized

EDGE = 512
MOST_BLUR = 2.2  # pixels at that size
REBLUR = 2.0
WAVES = 24  # each way, in a fingerprint
MOST_BITS_APART = 50  # of 576; 95% of the frames of a hand-held film are further than this from every other
FAINTEST_OUTLINE = 0.5


def fitted(pixels: np.ndarray, edge: int) -> np.ndarray:
    width, height = (max(1, round(side * edge / max(pixels.shape[:2]))) for side in pixels.shape[1::-1])
    return resized(pixels, width, height)


def grey_of(pixels: np.ndarray) -> np.ndarray:
    return cv2.cvtColor(fitted(pixels, EDGE), cv2.COLOR_RGB2GRAY).astype(np.float32)


def poor_exposure(grey: np.ndarray) -> str | None:
    dim, bright = np.quantile(grey[::4, ::4], [0.05, 0.98])
    return "dark" if bright < 50 else "glare" if dim > 245 else None


def outline_strength(pixels: np.ndarray) -> float:
    """Of the boldest thing in it, against the light. The median removes a surface's grain and joints."""
    plain = cv2.medianBlur(fitted(pixels, 128), 5).astype(np.float32)
    slopes = np.hypot(cv2.Sobel(plain, -1, 1, 0), cv2.Sobel(plain, -1, 0, 1)).max(2)
    return float(np.quantile(slopes, 0.99) / (plain.mean() + 30))


def blur_of(grey: np.ndarray, where: np.ndarray | None = None) -> float:
    """How wide the sharpest edges are, in the direction where they are widest: a shake spares those along it.

    Blurring again flattens a sharp edge more than a soft one, whatever its contrast.
    """
    cells = np.ones((1, 1), np.uint8) if where is None else cv2.dilate(where.astype(np.uint8), np.ones((3, 3)))
    chosen = cv2.resize(cells, grey.shape[::-1], interpolation=cv2.INTER_NEAREST)[::2, ::2] > 0

    def steepest(picture: np.ndarray) -> np.ndarray:
        across, down = (cv2.Sobel(picture, -1, *order)[::2, ::2][chosen] for order in ((1, 0), (0, 1)))
        slopes, count = np.abs([across, down, across + down, across - down]), max(1, len(across) // 100)
        return np.partition(slopes, -count)[:, -count:].mean(1)

    kept = (steepest(cv2.GaussianBlur(grey, (0, 0), REBLUR)) / (steepest(grey) + 1e-6)).clip(0, 0.995)
    return float(np.sort(REBLUR * kept / np.sqrt(1 - kept**2))[-2:].mean())


def fingerprint(grey: np.ndarray) -> str:
    """The signs of its coarsest waves, which outlast resizing, recompression and a change of brightness."""
    waves = cv2.dct(cv2.resize(grey, (64, 64), interpolation=cv2.INTER_AREA))[:WAVES, :WAVES]
    return np.packbits(waves > 0).tobytes().hex()


def is_among(one: str, others: list[str]) -> bool:
    """Turned or mirrored too: mirroring a picture flips its odd waves."""
    signs, odd = np.unpackbits(np.frombuffer(bytes.fromhex(one), np.uint8)).reshape(WAVES, WAVES), np.arange(WAVES) % 2
    views = [view ^ (a * odd) ^ (b * odd[:, None]) for view in (signs, signs.T) for a in (0, 1) for b in (0, 1)]
    packed = np.packbits(np.reshape(views, (len(views), -1)), 1)
    known = np.frombuffer(bytes.fromhex("".join(others)), np.uint8).reshape(-1, 1, packed.shape[1])
    return bool((np.bitwise_count(known ^ packed).sum(2) <= MOST_BITS_APART).any())
