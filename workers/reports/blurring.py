"""Hides faces in pictures and clips that are already evidence."""

import io
from collections.abc import Mapping
from typing import Any

import av
import cv2
import numpy as np

from compliance.errors import Refused
from compliance.evidence.photos import upright
from detection.clips import RATE, encoded
from detection.errors import BadInput
from detection.frames import Frame
from detection.illustration import ANNOTATED_EDGE, blurred, clip_frame, jpeg
from detection.runtime.model import load_model
from detection.scene import Scene
from detection.video import Video

THUMBNAIL_EDGE, CLOSE_UP_BLOCKS = 560, 7


def blur(role: str, content: bytes, body: Mapping[str, Any]) -> tuple[bytes, str]:
    if role == "clip":
        return _clip(content), "video/mp4"
    pixels = upright(content, ANNOTATED_EDGE).pixels
    of_a_person = body.get("check") not in ("grounding", "boom")
    if role == "close-up" and of_a_person:  # it is mostly one head, closer than the model knows them
        blocks = cv2.resize(pixels, (CLOSE_UP_BLOCKS,) * 2, interpolation=cv2.INTER_AREA)
        return jpeg(cv2.resize(blocks, pixels.shape[1::-1], interpolation=cv2.INTER_LINEAR)), "image/jpeg"
    known = [np.array(body["box"]) * pixels.shape[1] / body["frame"][0]] if of_a_person and body.get("frame") else []
    scene, of_a_tool = Scene(load_model(), pixels), "views" in body or "readings" in body
    if of_a_tool and not scene.shows_somebody():  # a smudge would hide what was checked
        return jpeg(pixels), "image/jpeg"
    lying = known if body.get("check") == "fall" else []  # their head may be at either end
    return jpeg(blurred(pixels, np.vstack([scene.possible_heads(*known), *lying]))), "image/jpeg"


def _clip(content: bytes) -> bytes:
    """Each frame also hides where a head was just before and after, in case it is missed in between."""
    try:
        with av.open(io.BytesIO(content), "r", format="mp4") as container:
            decoded = Video(container).frames(RATE)
            frames = [clip_frame(frame) for frame in decoded if isinstance(frame, Frame)]
    except (av.FFmpegError, BadInput) as error:
        raise Refused(str(error)) from None
    heads = [Scene(load_model(), frame.pixels, still=False).possible_heads() for frame in frames]
    near = (np.vstack(heads[max(0, index - 1) : index + 2]) for index in range(len(frames)))
    return encoded([Frame(frame.time, blurred(frame.pixels, boxes)) for frame, boxes in zip(frames, near, strict=True)])


def thumbnail(content: bytes) -> bytes:
    return jpeg(upright(content, THUMBNAIL_EDGE).pixels, 80)
