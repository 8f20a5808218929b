"""A dome camera, as far as ONVIF is needed to aim it and take a picture."""

import logging
import re
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import SplitResult, unquote, urlsplit
from xml.sax.saxutils import escape

import cv2
import httpx
import numpy as np
from onveef import OnvifClient, OnvifCredentials, OnvifEndpoint, envelopes, exceptions, parsers

from detection.errors import BadInput, gettext_noop
from detection.pictures import read_picture
from detection.streams.http import fetch_picture

for talkative in ("httpx", "httpcore"):  # they log each address that they call
    logging.getLogger(talkative).setLevel(logging.WARNING)

SILENT_S, EXCHANGE_S, TRAVEL_S = 4.0, 10.0, 15.0
POLL_S, STALLED_S, BETWEEN_SNAPSHOTS_S = 0.04, 1.0, 0.1
NEAR = (0.01, 0.02, 0.06)  # in pan, tilt and zoom; many lenses zoom in steps
MOST_SNAPSHOTS, NOISE_GREYS = 8, 5
WALKERS = 0.15  # the share of a steady view that may change
LONGEST_EDGE = 1920
SPACE = "http://www.onvif.org/ver10/tptz/{}Spaces/PositionGenericSpace"

BAD_ADDRESS = gettext_noop("the dome's address should look like http://192.168.1.64:80")
NO_ANSWER = gettext_noop("the dome does not answer")
REFUSED = gettext_noop("the dome refused the user or the password")
NOT_ONVIF = gettext_noop("what answers at the dome's address does not speak ONVIF")
NO_ABSOLUTE_MOVES = gettext_noop("this camera cannot be sent to a given pan, tilt and zoom")
NO_SNAPSHOTS = gettext_noop("the dome gives no snapshots")
NOT_REACHED = gettext_noop("the dome did not go where it was sent")
RESTLESS = gettext_noop("the dome does not come to rest")


class Position(NamedTuple):
    """In ONVIF's generic spaces: pan and tilt from -1 to 1, zoom from 0 to 1."""

    pan: float
    tilt: float
    zoom: float


class OutOfReach(BadInput):
    pass


class _Client(OnvifClient):
    """The library sets its clock by the dome's after a refusal. These two make that work with more firmware."""

    def get_system_date_time(self) -> dict[str, Any]:
        """Unsigned, since a signature is what a dome with a wrong clock refuses."""
        request = envelopes.device_get_system_date_time()
        return parsers.parse_system_datetime(
            self.call(service="device", operation="GetSystemDateAndTime", body_inner=request, require_auth=False)
        )

    def _post_soap(self, **request: Any) -> tuple[int, str]:
        """A refusal is known by its code; the library goes by its wording, which each maker chooses."""
        status, text = super()._post_soap(**request)
        return 401 if status >= 400 and re.search("NotAuthorized|FailedAuthentication", text) else status, text


class Dome:
    def __init__(self, url: str) -> None:
        try:
            self._url = urlsplit(url)
            if self._url.scheme not in ("http", "https") or not self._url.hostname or self._url.port == 0:
                raise BadInput(BAD_ADDRESS)
        except ValueError:
            raise BadInput(BAD_ADDRESS) from None
        self._login, _, self._address = self._url.netloc.rpartition("@")
        path = self._url.path if self._url.path.strip("/") else "/onvif/device_service"
        endpoint = OnvifEndpoint(f"{self._url.scheme}://{self._address}{path}")
        # No connection is kept, so there is nothing to close.
        self._http = httpx.Client(trust_env=False, limits=httpx.Limits(max_keepalive_connections=0))
        self._client = _Client(
            endpoint=endpoint,
            credentials=OnvifCredentials(unquote(self._url.username or ""), unquote(self._url.password or "")),
            http_client=self._http,
            timeout_s=SILENT_S,
            retries=0,
            rewrite_host=False,  # `_pinned` does it, without exceptions
        )
        with self._exchange(BadInput(NOT_ONVIF)):
            services = self._client.discover_services()
            if not services:
                raise BadInput(NOT_ONVIF)
            self._own_port = urlsplit(services.get("device") or next(iter(services.values()))).port or 80
            endpoint.services = {
                name: self._pinned(services[name]).geturl() for name in services.keys() & {"media", "media2", "ptz"}
            }
        with self._exchange(BadInput(NO_ABSOLUTE_MOVES)):
            self._profile = self._steerable_profile()
        with self._exchange(BadInput(NO_SNAPSHOTS)):
            if not (advertised := self._client.get_snapshot_uri(profile_token=self._profile)):
                raise BadInput(NO_SNAPSHOTS)
            pinned = self._pinned(advertised)
            self._snapshot_url = pinned._replace(netloc=f"{self._login}@{pinned.netloc}".lstrip("@")).geturl()

    def look(self, position: Position) -> np.ndarray:
        """Some domes report that they have arrived before they have, so the picture has to hold still as well."""
        self.move(position)
        pixels = self.snapshot()
        for _ in range(MOST_SNAPSHOTS):
            time.sleep(BETWEEN_SNAPSHOTS_S)
            before, pixels = pixels, self.snapshot()
            if (cv2.absdiff(_thumbnail(before), _thumbnail(pixels)) > NOISE_GREYS).mean() < WALKERS:
                break
        return pixels  # in rain or in a crowd it never holds still

    def move(self, to: Position) -> None:
        """Returns once the dome says that it stands there."""
        request = (  # written out, because the client's own leaves the spaces to the dome's default
            f"<tptz:AbsoluteMove><tptz:ProfileToken>{escape(self._profile)}</tptz:ProfileToken><tptz:Position>"
            f'<tt:PanTilt x="{to.pan:.6f}" y="{to.tilt:.6f}" space="{SPACE.format("PanTilt")}"/>'
            f'<tt:Zoom x="{to.zoom:.6f}" space="{SPACE.format("Zoom")}"/></tptz:Position></tptz:AbsoluteMove>'
        )
        with self._exchange(OutOfReach(NOT_REACHED)):
            self._client.call(service="ptz", operation="AbsoluteMove", body_inner=request)
        began = changed = time.monotonic()
        before = None
        while (now := time.monotonic()) - began < TRAVEL_S:
            at, moving = self._status()
            there = at is None or _is_near(at, to)
            if at != before:
                before, changed = at, now
            elif there and not moving:
                return
            elif at and now - changed > STALLED_S:  # some say MOVING for ever
                if there:
                    return
                raise OutOfReach(NOT_REACHED)
            time.sleep(POLL_S)
        raise BadInput(RESTLESS)

    def snapshot(self) -> np.ndarray:
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, "snapshot")).write_bytes(fetch_picture(self._snapshot_url))
            try:
                return read_picture(path, longest_edge=LONGEST_EDGE).pixels
            except BadInput:
                raise BadInput(NO_SNAPSHOTS) from None

    def _status(self) -> tuple[Position | None, bool]:
        """Where it is and whether it moves; ONVIF lets a dome leave out either."""
        with self._exchange(BadInput(NO_ABSOLUTE_MOVES)):
            status = self._client.ptz_get_status(profile_token=self._profile)
        at = Position(*(status[axis] for axis in Position._fields)) if status.keys() >= {*Position._fields} else None
        return at, "MOVING" in status.get("move_status", {}).values()

    def _steerable_profile(self) -> str:
        absolute = {"absolute_pan_tilt", "absolute_zoom"}
        nodes = {node["token"] for node in self._client.ptz_get_nodes() if absolute <= node.get("ranges", {}).keys()}
        for profile in self._client.get_profiles():  # the main stream comes first
            if profile.get("ptz", {}).get("node_token") in nodes:
                return str(profile["token"])
        raise BadInput(NO_ABSOLUTE_MOVES)

    def _pinned(self, advertised: str) -> SplitResult:
        """On the configured host, whichever the dome names. It may serve snapshots from a second port."""
        parts, address = urlsplit(advertised), self._address
        if parts.scheme == self._url.scheme == "http" and (parts.port or 80) != self._own_port:
            address = f"{address.rpartition(':')[0] if self._url.port else address}:{parts.port or 80}"
        return SplitResult(self._url.scheme, address, parts.path, parts.query, "")

    @contextmanager
    def _exchange(self, otherwise: BadInput) -> Iterator[None]:
        """The client's errors quote addresses and replies, so none of them gets out."""
        deadline = threading.Timer(EXCHANGE_S, self._http.close)  # a reply that trickles in never times out
        deadline.start()
        try:
            yield
        except exceptions.OnvifAuthError:
            raise BadInput(REFUSED) from None
        except (exceptions.OnvifError, httpx.InvalidURL, ValueError, RuntimeError) as error:
            silent = self._http.is_closed or isinstance(error.__cause__, httpx.TransportError)
            raise (BadInput(NO_ANSWER) if silent else otherwise) from None
        finally:
            deadline.cancel()


def _is_near(at: Position, to: Position) -> bool:
    apart = np.abs(np.subtract(at, to))
    apart[0] = min(apart[0], abs(2 - apart[0]))  # on a full circle, -1 is 1
    return bool((apart <= NEAR).all())


def _thumbnail(pixels: np.ndarray) -> np.ndarray:
    return cv2.resize(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), (160, 90), interpolation=cv2.INTER_AREA)
