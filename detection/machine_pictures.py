"""Marks on the evidence of grounding and boom checks. They carry figures and no words, so they read in any language."""

from collections.abc import Sequence

import cv2
import numpy as np

from detection.angles import Limits, angles_of
from detection.episodes import Episode
from detection.findings import Subject, Verdict
from detection.shapes import Shape, heading, turn_between

Colour = tuple[int, int, int]
RED, GREEN, WHITE, BLACK, GREY = (230, 30, 40), (40, 200, 90), (255, 255, 255), (0, 0, 0), (110, 118, 128)
AMBER = 255, 194, 26
COLOURS = {"lower": (0, 150, 255), "upper": (200, 90, 255), "between": (0, 185, 170)}
PLOT, PLOT_MARGINS = (1200, 260), (95, 20, 25, 42)


def _line(pixels: np.ndarray, points: np.ndarray, colour: Colour, weight: float, closed: bool = False) -> None:
    thickness, line = max(1, round(weight * max(pixels.shape) / 600)), [points.round().astype(np.int32)]
    cv2.polylines(pixels, line, closed, BLACK, thickness + 2, cv2.LINE_AA)
    cv2.polylines(pixels, line, closed, colour, thickness, cv2.LINE_AA)


def _arc(centre: np.ndarray, radius: float, start: float, turn: float) -> np.ndarray:
    angles = np.radians(np.linspace(start, start + turn, 32))
    return centre + radius * np.column_stack([np.cos(angles), -np.sin(angles)])


def _figure(
    pixels: np.ndarray,
    text: str,
    centre: Sequence[float],
    colour: Colour,
    size: float,
    plate: Colour | None = None,
    degrees: bool = True,
) -> None:
    weight = max(1, round(size * 2))
    (width, height), _ = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, size, weight)
    ring, pad = max(2, height // 6) * degrees, height // 3
    left = int(np.clip(centre[0] - width / 2, pad, pixels.shape[1] - width - 3 * ring - pad))
    bottom = int(np.clip(centre[1] + height / 2, height + pad, len(pixels) - pad))
    if plate:
        cv2.rectangle(
            pixels, (left - pad, bottom - height - pad), (left + width + 3 * ring + pad, bottom + pad), plate, -1
        )
    cv2.putText(pixels, text, (left, bottom), cv2.FONT_HERSHEY_SIMPLEX, size, colour, weight, cv2.LINE_AA)
    if degrees:
        cv2.circle(
            pixels,
            (left + width + 2 * ring - 1, bottom - height + 2 * ring),
            ring,
            colour,
            max(1, weight - 1),
            cv2.LINE_AA,
        )


def draw_machine(pixels: np.ndarray, subject: Subject, scale: float, limits: Limits | None = None) -> None:
    shapes = [shape.scaled(scale) for shape in subject.shapes]
    if subject.headings:
        _draw_boom(pixels, shapes, subject.headings, limits)
        return
    colour = {Verdict.OK: GREEN, Verdict.VIOLATION: RED}.get(subject.verdict, WHITE)
    for shape in shapes:
        if shape.label == "truck":
            _line(pixels, shape.box[[0, 1, 2, 1, 2, 3, 0, 3]].reshape(4, 2), WHITE, 0.8, closed=True)
        elif shape.label == "wire":  # beside it, so that the wire itself stays in view
            _line(pixels, shape.points + (0, len(pixels) / 110), colour, 0.7)
        else:
            ring = _arc(shape.points[0], max(pixels.shape) / 70, 0, 360)
            _line(pixels, ring, WHITE if shape.label == "earth" else colour, 1)


def _draw_boom(pixels: np.ndarray, arms: list[Shape], headings: tuple[float, float], limits: Limits | None) -> None:
    angles, radius = angles_of(*headings), min(arm.length for arm in arms) * 0.4
    excesses, places = limits.excesses(angles) if limits else {}, {}
    for name, arm, true_heading in zip(("lower", "upper"), arms, headings, strict=True):
        level = heading(arm) - true_heading + (0 if np.cos(np.radians(true_heading)) >= 0 else 180)
        sweep = turn_between(level, heading(arm))
        _line(pixels, np.vstack([arm.points[0], _arc(arm.points[0], radius * 1.3, level, 0)[0]]), WHITE, 0.5)
        _line(pixels, _arc(arm.points[0], radius, level, sweep), COLOURS[name], 0.8)
        _line(pixels, arm.corners, COLOURS[name], 0.8, closed=True)
        places[name] = _arc(arm.points[0], radius * 1.5, level, sweep)[10]
    inside = heading(arms[0]) + 180, turn_between(heading(arms[0]) + 180, heading(arms[1]))
    _line(pixels, _arc(arms[1].points[0], radius * 0.55, *inside), COLOURS["between"], 0.8)
    places["between"] = _arc(arms[1].points[0], -radius * 0.55, *inside)[16]
    for name, place in places.items():
        plate = RED if excesses.get(name, 0) > 0 else COLOURS[name]
        _figure(pixels, f"{round(angles[name])}", place.tolist(), WHITE, max(pixels.shape) / 1500, plate)


def plot(episode: Episode) -> np.ndarray:
    """A panel for each limited angle, in seconds of the footage: red is past the limit, amber the warning band."""
    assert episode.demand.limits
    limits = episode.demand.limits
    times = np.array([time for time, _ in episode.angles])
    series = {name: np.array([angles[name] for _, angles in episode.angles]) for name in limits.bounds}
    return np.vstack([_panel(name, times, values, limits, episode) for name, values in series.items()])


def _panel(name: str, times: np.ndarray, values: np.ndarray, limits: Limits, episode: Episode) -> np.ndarray:
    panel = np.full((PLOT[1], PLOT[0], 3), 255, np.uint8)
    left, top, right, bottom = np.add((0, 0, *PLOT), np.multiply(PLOT_MARGINS, (1, 1, -1, -1))).tolist()
    shown = [*values, *(bound for bound in limits.bounds[name] if bound is not None)]
    span = min(shown) - 6, max(shown) + 6

    def at(time: float | np.ndarray, value: float | np.ndarray) -> np.ndarray:
        across = np.interp(time, (times[0], times[-1] + 1e-6), (left, right))
        return np.stack([across, np.interp(value, span, (bottom, top))], -1).round().astype(np.int32)

    for way, bound in zip((-1, 1), limits.bounds[name], strict=True):
        if bound is not None:
            for edge, wash in ((bound - way * limits.band, (255, 236, 180)), (bound + way * 360, (255, 205, 205))):
                cv2.rectangle(panel, at(times[0], bound).tolist(), at(times[-1], edge).tolist(), wash, -1)
            cv2.line(panel, at(times[0], bound).tolist(), at(times[-1], bound).tolist(), RED, 2)
            _figure(panel, f"{bound:g}", (left - 48, at(0, bound)[1]), RED, 0.7)
    for value in (values.min(), values.max()):
        if all(abs(at(0, value)[1] - at(0, bound)[1]) > 24 for bound in limits.bounds[name] if bound is not None):
            _figure(panel, f"{round(value)}", (left - 48, at(0, value)[1]), GREY, 0.7)
    step = next((step for step in (1, 2, 5, 10, 30, 60, 300, 1800) if np.ptp(times) <= 9 * step), 14400)
    for time in np.arange(np.ceil(times[0] / step) * step, times[-1], step):
        _figure(
            panel, f"{int(time // 60)}:{int(time % 60):02}", (at(time, 0)[0], bottom + 20), GREY, 0.7, degrees=False
        )
    for time in (episode.start, episode.end):
        cv2.line(panel, at(time, span[0]).tolist(), at(time, span[1]).tolist(), GREY, 1)
    cv2.rectangle(panel, (left, top), (right, bottom), GREY, 1)
    unbroken = np.split(at(times, values), np.flatnonzero(np.diff(times) > 2.5) + 1)
    cv2.polylines(panel, unbroken, False, COLOURS[name], 3, cv2.LINE_AA)
    return panel
