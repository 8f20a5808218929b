"""Asks a camera for a snapshot or an MJPEG stream."""

from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import unquote, urlsplit

import requests
import urllib3
from requests.auth import HTTPDigestAuth

from detection.errors import BadInput
from detection.streams import faults

TIMEOUT_S = 4
LARGEST_PICTURE = 32 * 2**20


class HttpCamera:
    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        self._url = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
        self._login = unquote(parts.username or ""), unquote(parts.password or "")
        self._session = requests.Session()
        self._session.trust_env = False  # a proxy would see the password

    @contextmanager
    def answer(self) -> Iterator[requests.Response]:
        try:
            with self._ask() as response:
                if response.status_code != 200:
                    raise faults.fault_for(response.status_code)
                yield response
        except requests.exceptions.SSLError:
            raise BadInput(faults.UNTRUSTED) from None
        except (OSError, urllib3.exceptions.HTTPError):
            raise BadInput(faults.NO_ANSWER) from None

    def _ask(self) -> requests.Response:
        """The password goes out only in the way that the camera asks for it."""
        response = self._session.get(self._url, stream=True, timeout=TIMEOUT_S, allow_redirects=False)
        if response.status_code != 401 or self._session.auth:
            return response
        response.close()
        user, password = self._login
        digest = "digest" in response.headers.get("WWW-Authenticate", "").lower()
        self._session.auth = HTTPDigestAuth(user, password) if digest else (user.encode(), password.encode())  # type: ignore[assignment]
        return self._ask()


def picture_in(response: requests.Response) -> bytes:
    content: bytes = response.raw.read(LARGEST_PICTURE + 1, decode_content=True)
    if len(content) > LARGEST_PICTURE:
        raise BadInput(faults.TOO_LARGE)
    if not content.startswith(b"\xff\xd8"):
        raise BadInput(faults.NO_PICTURE)
    return content


def fetch_picture(url: str) -> bytes:
    with HttpCamera(url).answer() as response:
        return picture_in(response)
