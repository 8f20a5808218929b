"""A bullet camera and a dome on one mast, in a painted world. The dome speaks ONVIF on loopback.

Its geometry shares neither code nor lens model with the product's. The world has x east, y north and z up, with the
dome at the origin; angles are in degrees.
"""

import base64
import hashlib
import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote
from urllib.request import parse_http_list, parse_keqv_list

import cv2
import numpy as np
from defusedxml import ElementTree

from detection.sample_media import street_photo

USER, PASSWORD = "guard", "p@ss:w/rd#1"
PX_PER_DEGREE, SKY = 24, 30  # the world's picture goes all round, from that far above the horizon to straight down
MAST_M, HORIZON_M = 7, 45
ONVIF = "http://www.onvif.org"
GENERIC = ONVIF + "/ver10/tptz/{}Spaces/PositionGenericSpace"
ENVELOPE = (
    f'<s:Envelope xmlns:s="http://www.w3.org/2003/05/soap-envelope" xmlns:tt="{ONVIF}/ver10/schema" '
    f'xmlns:tds="{ONVIF}/ver10/device/wsdl" xmlns:trt="{ONVIF}/ver10/media/wsdl" xmlns:tptz="{ONVIF}/ver20/ptz/wsdl" '
    f'xmlns:ter="{ONVIF}/ver10/error"><s:Body>{{}}</s:Body></s:Envelope>'
)
SERVICES = {"device": "ver10/device", "media": "ver10/media", "ptz": "ver20/ptz"}
PREFIXES = {"device": "tds", "media": "trt", "ptz": "tptz"}


@dataclass(frozen=True)
class Rig:
    seed: int = 0
    # The bullet
    heading: float = -140
    pitch: float = -24
    roll: float = 3
    field: float = 96
    barrel: float = 0.55  # 1 is a pinhole, and 0 a fisheye
    lens_centre: tuple = (0.008, -0.005)
    apart_m: tuple = (0.2, 0.1, -0.25)
    wide_size: tuple = (1280, 720)
    # The dome
    pan_degrees: float = 180  # per unit
    pan_zero: float = 0
    tilt_degrees: float = 50
    tilt_zero: float = -40
    lean: tuple = (2, -1.5)  # of its housing
    dome_field: float = 60
    most_zoom: float = 20
    zoom_curve: float = 0.5  # 0 is even in focal length, and 1 in its logarithm
    zoom_centre: tuple = (0.006, -0.004)
    slack: float = 0.03  # of each stop
    units_per_s: float = 12
    dome_size: tuple = (800, 450)
    # Its firmware
    clock_off_s: float = 0
    snapshot_auth: str = "digest"
    absolute: bool = True
    status: str = "honest"  # or "hasty": there at once; "restless": MOVING for ever; "vague": no position
    pan_limit: float = 1
    advertised: str | None = None  # the host and port that it believes it has

    @classmethod
    def random(cls, seed, **fixed):
        random = np.random.default_rng(seed)
        between, sign = random.uniform, lambda: random.choice([-1, 1])
        drawn = {
            "heading": between(-180, 180),
            "pitch": between(-35, -18),
            "roll": between(-6, 6),
            "field": between(75, 115),
            "barrel": between(0.2, 0.9),
            "lens_centre": between(-0.015, 0.015, 2),
            "apart_m": between(-0.3, 0.3, 3),
            "pan_degrees": sign() * random.choice([180, 180, 175]),
            "pan_zero": between(-180, 180),
            "tilt_degrees": sign() * (reach := between(50, 58)),
            "tilt_zero": reach - 90,
            "lean": between(-3, 3, 2),
            "dome_field": between(52, 68),
            "most_zoom": between(10, 32),
            "zoom_curve": between(0, 1),
            "zoom_centre": between(-0.01, 0.01, 2),
            "slack": between(0.02, 0.08),
        }
        return cls(seed, **drawn | fixed)


@cache
def painted_world(seed=0):
    """Overlapping shapes of every size, which is roughly what photographs are made of."""
    random = np.random.default_rng(seed)
    world = np.full(((SKY + 90) * PX_PER_DEGREE, 360 * PX_PER_DEGREE, 3), 120, np.uint8)
    sizes = np.sort(5 * random.uniform(0.0005, 1, 70_000) ** -0.55)[::-1, None, None]
    corners = random.uniform(0, world.shape[1::-1], (len(sizes), 1, 2)) + sizes * random.normal(size=(len(sizes), 3, 2))
    colours = random.uniform(50, 200, (len(sizes), 1)) + random.normal(0, 12, (len(sizes), 3))
    for shape, colour in zip(corners.astype(np.int32), colours.tolist(), strict=True):
        cv2.fillConvexPoly(world, shape, colour)
    return world


def passer_by():
    """With neither helmet nor vest."""
    return street_photo()[385:915, 40:250]


def _turn(axis, degrees):
    return cv2.Rodrigues(np.eye(3)["xyz".index(axis)] * np.radians(degrees))[0]


def _facing(heading, pitch, roll=0):
    """Its columns are a camera's right, forward and up."""
    return _turn("z", -heading) @ _turn("x", pitch) @ _turn("y", roll)


def _pixel_grid(size):
    return np.dstack(np.meshgrid(*((np.arange(side, dtype=np.float32) + 0.5) / side for side in size)))


class SimulatedDome:
    def __init__(self, rig, world, port):
        self.rig, self.port = rig, port
        self.url = f"http://{USER}:{quote(PASSWORD, safe='')}@127.0.0.1:{port}"
        self.people, self.moves = [], 0
        self._worlds = world, cv2.pyrDown(world)
        self._random, self._nonces = np.random.default_rng(rig.seed), set()
        self._from = self._to = np.zeros(3)
        self._slip, self._left_at, self._rendered = np.zeros(2), 0.0, (None, None)
        self._grain = self._random.integers(0, 7, (rig.dome_size[1] + 16, rig.dome_size[0], 3), np.uint8)

    def wide(self):
        """Softer, noisier and of another colour than the dome's picture."""
        size = self.rig.wide_size
        pixels = cv2.GaussianBlur(self._painted(self._spots(_pixel_grid(size)), self.rig.field / size[0]), (0, 0), 0.6)
        tinted = 255 * (pixels / 255) ** 1.2 * [1.08, 1, 0.88] + self._random.normal(0, 3, pixels.shape)
        return tinted.clip(0, 255).astype(np.uint8)

    def add_person(self, x, y, height, picture=None):
        """Centred at fractions of the wide picture, and that share of its height tall. Returns their box there."""
        picture = passer_by() if picture is None else picture
        top, middle, bottom = self._spots(np.array([[x, y - height / 2], [x, y], [x, y + height / 2]]))
        facing = _facing(*self._angles(middle))
        (_, far, high), (_, near, low) = top @ facing, bottom @ facing
        self.people.append((facing, high / far - low / near, picture))
        half = height / 2 * picture.shape[1] / len(picture) * self.rig.wide_size[1] / self.rig.wide_size[0]
        return np.array([x - half, y - height / 2, x + half, y + height / 2])

    def seen_at(self, x, y, position=None):
        """Where the dome shows that point of the wide picture: from its own picture's centre, in widths."""
        facing, focal = self._pose(self.position() if position is None else position)
        right, forward, up = self._spots(np.array([x, y])) @ facing
        return np.array([right, -up]) / max(forward, 1e-6) * focal + self.rig.zoom_centre

    def miss(self, x, y):
        return float(np.linalg.norm(self.seen_at(x, y)))

    def can_face(self, x, y):
        rig = self.rig
        heading, pitch = self._angles(self._spots(np.array([x, y])) @ _turn("x", rig.lean[0]) @ _turn("y", rig.lean[1]))
        turned = abs((heading - rig.pan_zero + 180) % 360 - 180)
        return bool(turned <= abs(rig.pan_degrees) and abs(pitch - rig.tilt_zero) <= abs(rig.tilt_degrees))

    def position(self):
        way = self._to - self._from
        share = (time.monotonic() - self._left_at) / (0.02 + abs(way).max() / self.rig.units_per_s)
        return self._to if share >= 1 else self._from + way * share

    def look(self, position):
        """Stands in for the product's `Dome` where a test has no need of the protocol or the wait."""
        self._set_off(np.array(position))
        self._left_at = 0.0
        return self.view()

    def view(self):
        position, rig = self.position(), self.rig
        if self._rendered[0] != (key := (*position, *self._slip, *map(id, self.people))):
            facing, focal = self._pose(position)
            flat = (_pixel_grid(rig.dome_size) - 0.5) * [1, rig.dome_size[1] / rig.dome_size[0]] - rig.zoom_centre
            flat = (flat / focal).astype(np.float32)
            x, y = flat[..., 0], flat[..., 1]
            bulge = 1 + 0.1 * (x * x + y * y)
            rays = cv2.transform(cv2.merge([x * bulge, np.ones_like(x), -y * bulge]), facing)
            self._rendered = key, self._painted(rays, np.degrees(1 / focal) / rig.dome_size[0]), [*self.people]
        return cv2.add(self._rendered[1], self._grain[self._random.integers(16) :][: rig.dome_size[1]])

    def _pose(self, position):
        (pan, tilt, zoom), rig = position, self.rig
        heading, pitch = self._slip + [rig.pan_zero + pan * rig.pan_degrees, rig.tilt_zero + tilt * rig.tilt_degrees]
        power = (1 + (rig.most_zoom - 1) * zoom) ** (1 - rig.zoom_curve) * rig.most_zoom ** (zoom * rig.zoom_curve)
        facing = _turn("x", rig.lean[0]) @ _turn("y", rig.lean[1]) @ _facing(heading, pitch, 0.4)
        return facing, power * 0.5 / np.tan(np.radians(rig.dome_field / 2))

    def _spots(self, fractions):
        """Where the bullet's rays meet the ground, or the buildings around."""
        rig = self.rig
        flat = (fractions - 0.5) * [1, rig.wide_size[1] / rig.wide_size[0]] - rig.lens_centre
        radius = np.hypot(flat[..., 0], flat[..., 1]) + 1e-9
        off_axis = np.arctan(2 * radius * np.tan(np.radians(rig.field / 2) * rig.barrel)) / rig.barrel
        outwards = np.sin(off_axis) / radius
        rays = np.stack([flat[..., 0] * outwards, np.cos(off_axis), -flat[..., 1] * outwards], -1)
        rays = rays @ _facing(rig.heading, rig.pitch, rig.roll).T
        reach = np.minimum((MAST_M + rig.apart_m[2]) / np.maximum(-rays[..., 2:], 1e-6), HORIZON_M)
        return (rays * reach + rig.apart_m).astype(np.float32)

    @staticmethod
    def _angles(rays):
        east, north, up = np.moveaxis(rays, -1, 0)
        return np.degrees(np.arctan2(east, north)), np.degrees(np.arctan2(up, np.sqrt(east**2 + north**2)))

    def _painted(self, rays, degrees_per_px):
        world, (heading, pitch) = self._worlds[bool(degrees_per_px * PX_PER_DEGREE > 2)], self._angles(rays)
        scale = world.shape[1] / 360
        x, y = (heading + 180) * scale, (SKY - pitch) * scale
        pixels = cv2.remap(world, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        for facing, tall, picture in self.people:
            shrink = min(1, 1.3 * np.degrees(tall) / degrees_per_px / len(picture))
            picture = cv2.resize(picture, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
            right, forward, up = cv2.split(cv2.transform(rays, facing.T))
            scale = np.float32(len(picture) / tall) / forward.clip(1e-3)
            x, y = right * scale + (picture.shape[1] - 1) / 2, (len(picture) - 1) / 2 - up * scale
            x[forward <= 0] = -9
            cv2.remap(picture, x, y, cv2.INTER_LINEAR, pixels, cv2.BORDER_TRANSPARENT)
        return pixels

    def answer(self, path, request):
        """An HTTP status, and the inside of a SOAP body."""
        envelope = ElementTree.fromstring(request)
        asked = envelope.find("{*}Body")[0]
        namespace, name = asked.tag[1:].split("}")
        service = path.removeprefix("/onvif/").removesuffix("_service")
        if namespace != f"{ONVIF}/{SERVICES.get(service)}/wsdl" or not hasattr(self, f"_{name}"):
            return _fault("ActionNotSupported")
        is_open = name == "GetSystemDateAndTime" and envelope.find(".//{*}UsernameToken") is None
        if not is_open and not self._is_signed(envelope):
            return _fault("NotAuthorized")
        if asked.findtext("{*}ProfileToken", "main") != "main":
            return _fault("NoProfile")
        if (inside := getattr(self, f"_{name}")(asked)) is None:
            return _fault("InvalidPosition")
        return 200, f"<{PREFIXES[service]}:{name}Response>{inside}</{PREFIXES[service]}:{name}Response>"

    def _now(self):
        return datetime.now(UTC) + timedelta(seconds=self.rig.clock_off_s)

    def _is_signed(self, envelope):
        user, digest, nonce, created = (
            envelope.findtext(f".//{{*}}UsernameToken/{{*}}{part}")
            for part in ("Username", "Password", "Nonce", "Created")
        )
        if not (nonce and created) or nonce in self._nonces:
            return False
        self._nonces.add(nonce)
        expected = base64.b64encode(hashlib.sha1(base64.b64decode(nonce) + (created + PASSWORD).encode()).digest())
        is_fresh = abs(datetime.fromisoformat(created) - self._now()) < timedelta(seconds=10)
        return is_fresh and (user, digest) == (USER, expected.decode())

    def _address(self, path):
        return f"http://{self.rig.advertised or f'127.0.0.1:{self.port}'}{path}"

    def _GetSystemDateAndTime(self, _):
        now = self._now()
        date, clock = (
            "".join(f"<tt:{part}>{getattr(now, part.lower())}</tt:{part}>" for part in parts)
            for parts in (("Year", "Month", "Day"), ("Hour", "Minute", "Second"))
        )
        utc = f"<tt:UTCDateTime><tt:Time>{clock}</tt:Time><tt:Date>{date}</tt:Date></tt:UTCDateTime>"
        return f"<tds:SystemDateAndTime>{utc}</tds:SystemDateAndTime>"

    def _GetServices(self, _):
        return "".join(
            f"<tds:Service><tds:Namespace>{ONVIF}/{namespace}/wsdl</tds:Namespace>"
            f"<tds:XAddr>{self._address(f'/onvif/{name}_service')}</tds:XAddr></tds:Service>"
            for name, namespace in SERVICES.items()
        )

    def _GetProfiles(self, _):
        ptz = '<tt:PTZConfiguration token="ptz"><tt:NodeToken>head</tt:NodeToken></tt:PTZConfiguration>'
        return f'<trt:Profiles token="fixed"/><trt:Profiles token="main">{ptz}</trt:Profiles>'

    def _GetSnapshotUri(self, _):
        return f"<trt:MediaUri><tt:Uri>{self._address('/snapshot?channel=1')}</tt:Uri></trt:MediaUri>"

    def _GetNodes(self, _):
        spaces = "".join(
            f"<tt:Absolute{axes}PositionSpace><tt:URI>{GENERIC.format(axes)}</tt:URI></tt:Absolute{axes}PositionSpace>"
            for axes in ("PanTilt", "Zoom") * self.rig.absolute
        )
        return f'<tptz:PTZNode token="head"><tt:SupportedPTZSpaces>{spaces}</tt:SupportedPTZSpaces></tptz:PTZNode>'

    def _AbsoluteMove(self, asked):
        turn, zoom = (asked.find(f"{{*}}Position/{{{ONVIF}/ver10/schema}}{axes}") for axes in ("PanTilt", "Zoom"))
        to = np.array([turn.get("x"), turn.get("y"), zoom.get("x")], float)
        if (turn.get("space"), zoom.get("space")) != (GENERIC.format("PanTilt"), GENERIC.format("Zoom")):
            return None
        if not (abs(to - [0, 0, 0.5]) <= [1, 1, 0.5]).all():
            return None
        to[0] = to[0].clip(-self.rig.pan_limit, self.rig.pan_limit)
        self._set_off(to)
        return ""

    def _set_off(self, to):
        if (to[:2] != self._to[:2]).any():
            self._slip = self._random.normal(0, self.rig.slack, 2)
        self._from, self._to, self._left_at = self.position(), to, time.monotonic()
        self.moves += 1

    def _GetStatus(self, _):
        kind = self.rig.status
        pan, tilt, zoom = at = self._to if kind == "hasty" else self.position()
        state = "MOVING" if kind == "restless" or at is not self._to else "IDLE"
        position = f'<tt:Position><tt:PanTilt x="{pan:.4f}" y="{tilt:.4f}"/><tt:Zoom x="{zoom:.4f}"/></tt:Position>'
        moving = f"<tt:MoveStatus><tt:PanTilt>{state}</tt:PanTilt><tt:Zoom>{state}</tt:Zoom></tt:MoveStatus>"
        return f"<tptz:PTZStatus>{position * (kind != 'vague')}{moving}</tptz:PTZStatus>"


def _fault(code):
    subcode = f"<s:Subcode><s:Value>ter:{code}</s:Value></s:Subcode>"
    reason = '<s:Reason><s:Text xml:lang="en">The request was refused</s:Text></s:Reason>'
    return 400, f"<s:Fault><s:Code><s:Value>s:Sender</s:Value>{subcode}</s:Code>{reason}</s:Fault>"


def _md5(*parts):
    return hashlib.md5(":".join(parts).encode()).hexdigest()


class Handler(BaseHTTPRequestHandler):
    def reply(self, status, body=b"", **headers):
        self.send_response(status)
        for name, value in {"Content_Length": len(body), **headers}.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(body)

    def body(self):
        return self.rfile.read(int(self.headers.get("Content-Length", 0)))

    def log_message(self, *_):
        pass


class _DomeHandler(Handler):
    def do_POST(self):
        status, inside = self.server.dome.answer(self.path, self.body())
        self.reply(status, ENVELOPE.format(inside).encode(), Content_Type="application/soap+xml")

    def do_GET(self):
        dome = self.server.dome
        if self.path != "/snapshot?channel=1":
            self.reply(404)
        elif self._is_signed(dome.rig.snapshot_auth):
            self.reply(200, cv2.imencode(".jpg", dome.view()[..., ::-1])[1].tobytes(), Content_Type="image/jpeg")
        else:
            digest = ', nonce="n0", qop="auth"' * (dome.rig.snapshot_auth == "digest")
            self.reply(401, WWW_Authenticate=f'{dome.rig.snapshot_auth.title()} realm="dome"{digest}')

    def _is_signed(self, scheme):
        offered, _, proof = self.headers.get("Authorization", "").partition(" ")
        if offered.lower() != scheme:
            return False
        if scheme == "basic":
            return base64.b64decode(proof).decode() == f"{USER}:{PASSWORD}"
        given = parse_keqv_list(parse_http_list(proof))
        secret, request = _md5(USER, "dome", PASSWORD), _md5("GET", self.path)
        return given["response"] == _md5(secret, "n0", given["nc"], given["cnonce"], "auth", request)


@contextmanager
def served(handler, host="127.0.0.1"):
    with ThreadingHTTPServer((host, 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def simulated_dome(rig=None, world=None, **differences):
    """`world` is a picture three times as wide as it is high; `differences` are fields of `Rig`."""
    rig = Rig(**vars(rig or Rig()) | differences)
    with served(_DomeHandler) as server:
        server.dome = SimulatedDome(rig, painted_world() if world is None else world, server.server_port)
        yield server.dome
