"""Cameras on loopback: a real RTSP server that a file is played into, and an HTTP one."""

import json
import re
import tempfile
import threading
import time
from base64 import b64encode
from contextlib import ExitStack, contextmanager, suppress
from hashlib import md5
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path
from urllib.parse import quote

import av
import cv2
import numpy as np

from detection.illustration import jpeg
from detection.sample_media import street_photo
from tests.support.services import free_port, program, running

USER, PASSWORD = "viewer", "s3cr#t@Pw!"
LOGIN = f"{USER}:{quote(PASSWORD, '')}"


def wall():
    return cv2.resize(street_photo()[:230, 200:610], (640, 360))


def with_person(left=280, height=260, behind=None):
    pixels, person = wall() if behind is None else behind.copy(), street_photo()[370:930, 40:232]
    width, top = height * person.shape[1] // len(person), len(pixels) - height - 30
    pixels[top : top + height, left : left + width] = cv2.resize(person, (width, height), interpolation=cv2.INTER_AREA)
    return pixels


def noisy(pixels, seed):
    noise = np.random.default_rng(seed).integers(0, 12, pixels.shape[:2], np.uint8)
    return cv2.add(pixels, cv2.merge([noise] * 3))


class RtspCamera:
    """Plays `film` over and over. Setting another takes effect at the next keyframe."""

    def __init__(self, film, skip_s=0):
        self._skip_s = skip_s
        self.film, self.port, self._stack, self.switched_at = film, free_port(), ExitStack(), None
        self.address = f"rtsp://127.0.0.1:{self.port}/gate"
        self.url = self.address.replace("//", f"//{LOGIN}@")

    def __enter__(self):
        users = [
            {"user": USER, "pass": PASSWORD, "permissions": [{"action": "read"}]},
            {"user": "any", "permissions": [{"action": "publish"}]},
        ]
        settings = dict.fromkeys(("rtmp", "hls", "webrtc", "srt"), False) | {"paths": {"gate": {}}}
        settings |= {"rtspAddress": f"127.0.0.1:{self.port}", "rtspTransports": ["tcp"], "authInternalUsers": users}
        (path := Path(self._stack.enter_context(tempfile.TemporaryDirectory()), "server.yml")).write_text(
            json.dumps(settings | {"writeQueueSize": 4096, "rtspAuthMethods": ["digest"]})
        )
        self._stack.enter_context(running([program("mediamtx"), path], self.port))
        stop, playing = threading.Event(), threading.Event()
        self._stack.callback(stop.set)
        threading.Thread(target=self._play, args=[stop, playing], daemon=True).start()
        assert playing.wait(20)
        return self

    def __exit__(self, *error):
        self._stack.close()

    def _play(self, stop, playing):
        with suppress(av.FFmpegError), av.open(self.address, "w", "rtsp", {"rtsp_transport": "tcp"}) as output:
            with av.open(self.film) as first:
                stream, rate = (
                    output.add_stream_from_template(first.streams.video[0]),
                    first.streams.video[0].average_rate,
                )
            began = time.monotonic()
            for index, packet in enumerate(self._packets()):
                if stop.wait(max(0, began + index / rate - time.monotonic())):
                    return
                packet.pts, packet.dts, packet.duration, packet.time_base, packet.stream = (
                    index,
                    index,
                    1,
                    1 / rate,
                    stream,
                )
                output.mux(packet)
                playing.set()

    def _packets(self):
        while True:
            with av.open(film := self.film) as container:
                container.seek(self._skip_s * av.time_base)
                self.switched_at, self._skip_s = time.time(), 0
                for packet in container.demux(video=0):
                    if not packet.size or (packet.is_keyframe and film != self.film):
                        break
                    yield packet


def film_of(path, pictures, seconds=2, rate=10, **settings):
    """As a camera would encode it. `pictures` is one, or a function of the time."""
    parameters = ":".join(
        f"{name}={value}" for name, value in ({"keyint": 2 * rate, "scenecut": 0, "bframes": 0} | settings).items()
    )
    with av.open(path, "w") as container:
        stream = container.add_stream("libx264", rate=rate, options={"preset": "superfast", "x264-params": parameters})
        for index in range(round(seconds * rate)):
            pixels = noisy(pictures(index / rate) if callable(pictures) else pictures, index)
            if index == 0:
                stream.height, stream.width = pixels.shape[:2]
            container.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, "rgb24")))
        container.mux(stream.encode())
    return path


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def _answer(self, status, content=b"", **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(content)

    def _knows_the_password(self):
        given = self.headers.get("Authorization", "")
        if self.path == "/mjpeg":
            return given == f"Basic {b64encode(f'{USER}:{PASSWORD}'.encode()).decode()}"
        hashed = [md5(text.encode()).hexdigest() for text in (f"{USER}:camera:{PASSWORD}", f"GET:{self.path}")]
        return re.findall(r'response="(\w+)"', given) == [md5(":once:".join(hashed).encode()).hexdigest()]

    def _picture(self):
        camera = self.server
        return jpeg(noisy(camera.pixels, 0 if camera.frozen else next(camera.frames)))

    def do_GET(self):
        self.server.asked.append(self.path)
        if not self._knows_the_password():
            self._answer(
                401, WWW_Authenticate="Basic" if self.path == "/mjpeg" else 'Digest realm="camera", nonce="once"'
            )
        elif self.path == "/snapshot":
            self._answer(200, self._picture(), Content_Type="image/jpeg")
        elif self.path == "/mjpeg":
            self._answer(200, Content_Type="multipart/x-mixed-replace; boundary=frame")
            with suppress(OSError):
                while not self.server.stop.wait(0.1):
                    head = b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n"
                    self.wfile.write(head % len(picture := self._picture()) + picture + b"\r\n")
        elif self.path == "/moved":
            self._answer(302, Location="/snapshot")
        else:
            self._answer(200 if self.path == "/" else 404, b"<html>Sign in</html>")


@contextmanager
def http_camera(pixels):
    """Set its `pixels`, or make it `frozen`. It has /mjpeg behind basic and /snapshot behind digest authentication."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as camera:
        camera.pixels, camera.frozen, camera.frames, camera.stop, camera.asked = (
            pixels,
            False,
            count(),
            threading.Event(),
            [],
        )
        camera.url = f"http://{LOGIN}@127.0.0.1:{camera.server_port}"
        threading.Thread(target=camera.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield camera
        finally:
            camera.stop.set()
            camera.shutdown()
