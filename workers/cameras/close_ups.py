"""Turns a camera's dome to a violation that has just begun, without holding up the watching."""

import logging
import threading
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from django.db import connection

from compliance.cameras.addresses import unseal
from compliance.cameras.models import Post
from compliance.cameras.takes import record_close_up
from compliance.errors import Refused
from compliance.violations.auditing import store_evidence
from compliance.violations.models import Violation
from detection import illustration
from detection.episodes import Episode
from detection.errors import BadInput
from detection.runtime.model import Model

logger = logging.getLogger(__name__)
_steering: dict[str, threading.Lock] = defaultdict(threading.Lock)  # two cameras may share a dome


class CloseUps:
    def __init__(self) -> None:
        self.fault: str | None = None
        self._turns = ThreadPoolExecutor(1)

    def ask(self, post: Post, violation: Violation, episode: Episode, model: Model) -> None:
        if post.camera.dome and not episode.best.subject.shapes:
            self._turns.submit(self._take, post, violation, episode, model)

    def close(self) -> None:
        self._turns.shutdown(wait=False, cancel_futures=True)

    def _take(self, post: Post, violation: Violation, episode: Episode, model: Model) -> None:
        from detection.dome.close_up import close_up
        from detection.dome.linkage import Linkage
        from detection.dome.onvif import Dome

        if episode.over:  # they left while the dome was busy
            return
        try:
            address, linkage = unseal(post.dome_address), Linkage.of(post.camera.dome or {})
            last, (height, width) = episode.path[-1], episode.frame.shape[:2]
            box = last.subject.box / last.width * np.tile([1, width / height], 2)
            with _steering[address]:
                seen, self.fault = close_up(Dome(address), linkage, box, violation.check_name, model), None
            # Without them in it, it may show a bystander.
            if seen.subject and (
                files := store_evidence({"dome": (illustration.snapshot(seen.pixels), "image/jpeg")}).stored
            ):
                found = {
                    "check": violation.check_name,
                    "verdict": str(seen.subject.verdict),
                    "box": seen.subject.box.round(1).tolist(),
                }
                record_close_up(violation, files, found | {"frame": list(seen.pixels.shape[1::-1])})
        except (BadInput, Refused) as error:
            self.fault = str(error)
        except Exception as error:
            logger.warning("No close-up was taken: %s", type(error).__name__)
        finally:
            connection.close()
