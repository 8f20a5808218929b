"""Where a person's head and torso are, and whose they are."""

import numpy as np

from detection.boxes import inside


def _centres(boxes: np.ndarray) -> np.ndarray:
    return (boxes[:, :2] + boxes[:, 2:]) / 2


def _place_in(people: np.ndarray, parts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each part's centre across and down each person's box, as fractions."""
    place = (_centres(parts) - people[:, None, :2]) / (people[:, None, 2:] - people[:, None, :2] + 1e-9)
    return place[..., 0], place[..., 1]


def head_fit(people: np.ndarray, heads: np.ndarray) -> np.ndarray:
    """0 to 1 for each person and head. 0 for a helmet held at the waist or lying beside them."""
    across, _ = _place_in(people, heads)
    widths, heights = (people[:, 2:] - people[:, :2]).T[..., None] + 1e-9
    below_top = (heads[:, 1] - people[:, 1:2]) / heights
    # Only someone who bends or lies, and so has a squat box, carries their head far down it.
    lowest = np.interp(heights / widths, [0.7, 1.6], [0.6, 0.16])
    plausible = (inside(heads, people).T > 0.55) & (below_top < lowest) & (heads[:, 3] - heads[:, 1] > heights / 16)
    return plausible * (1 - 0.7 * abs(below_top) / lowest).clip(0.1) * (1 - abs(across - 0.5)).clip(0)


def leaning_fit(people: np.ndarray, heads: np.ndarray) -> np.ndarray:
    """Looser than `head_fit`, for the head of someone who leans out of their own box."""
    _, down = _place_in(people, heads)
    touching = inside(heads, people).T
    sized = heads[:, 3] - heads[:, 1] > (people[:, 3:] - people[:, 1:2]) / 12
    return ((touching > 0.1) & (down < 0.45) & sized) * (1 + touching) / 2


def torso_fit(people: np.ndarray, torsos: np.ndarray) -> np.ndarray:
    across, down = _place_in(people, torsos)
    cover = inside(people, torsos)
    plausible = (inside(torsos, people).T > 0.7) & (cover > 0.08)
    return plausible * (1 - abs(across - 0.5)) * (1 - abs(down - 0.45)) * (0.6 + cover.clip(max=0.4))


def guess_head(person: np.ndarray) -> np.ndarray:
    left, top, right, bottom = person
    height = min(0.65 * (right - left), max(0.19 * (bottom - top), 0.45 * (right - left)), 0.7 * (bottom - top))
    middle = (left + right) / 2
    return np.array([middle - 0.42 * height, top, middle + 0.42 * height, top + height])


def guess_torso(person: np.ndarray, head: np.ndarray) -> np.ndarray:
    """May reach below the person's box, and the picture, when only their head and shoulders show."""
    height = head[3] - head[1]
    middle = (head[0] + head[2] + person[0] + person[2]) / 4
    return np.array([middle - 0.85 * height, head[3], middle + 0.85 * height, head[3] + 2 * height])
