"""A 12-megapixel photo from its sending to its answer, against decoding it and one pass of the model."""

import io
import os
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import httpx
import numpy as np
from django.conf import settings
from PIL import ExifTags, Image

from benchmarks.timing import median_ms, print_table
from detection.pictures import read_picture
from detection.runtime.model import SHIPPED_TOOLS, load_model
from detection.sample_media import filmed, street_photo, write_video
from detection.tools.comparison import patches_of
from detection.tools.quality import fitted
from sitewarden.home import open_home
from tests.support.product import SHARED, serving

SIZE, ROUNDS = (4032, 3024), 11


def twelve_megapixels(pixels: np.ndarray, format: str, orientation: int = 6) -> bytes:
    """With a sensor's noise, so that the file is as large as a phone's."""
    large = cv2.resize(pixels, SIZE, interpolation=cv2.INTER_CUBIC)
    large = cv2.add(large, np.random.default_rng(0).normal(0, 3, (*SIZE[::-1], 1)).repeat(3, 2), dtype=cv2.CV_8U)
    (exif := Image.Exif())[ExifTags.Base.Orientation] = orientation
    options = (
        {"quality": 92}
        if format == "JPEG"
        else {"quality": 55, "enc_params": {"preset": "ultrafast"}, "tile_size": 512}
    )
    Image.fromarray(large).save(file := io.BytesIO(), format, exif=exif.tobytes(), **options)
    return file.getvalue()


def decode(content: bytes) -> None:
    Image.open(io.BytesIO(content)).load()


def answers(folder: Path, photos: dict[tuple[str, str], bytes]) -> None:
    open_home()
    from compliance.sites.services import site_called
    from compliance.tools.models import Tool, ToolKind
    from compliance.uploads.models import Upload
    from tests.support.depot import Depot
    from tests.support.kit import Kit, as_file, learn, picture

    settings.ALLOWED_HOSTS.append("testserver")
    kit = Kit(depot := Depot(site_called(None)))
    good = {"photos": [as_file(picture("glove", seed)) for seed in range(10)]}
    assert (
        depot.client("tester").post(f"/api/v1/tool-kinds/{kit.kinds['glove'].id}/good-photos/", good).status_code == 200
    )
    learn()
    ToolKind.objects.get(id=kit.kinds["glove"].id).edit(views=["One"], test_months=0)
    small = np.zeros((750, 1000, 3), np.uint8)
    one_way_up = partial(load_model(SHIPPED_TOOLS).network("damage"), np.zeros((1, 576, 448, 3), np.uint8))
    passes = {"wire_rope": one_way_up, "glove": partial(patches_of, small)}
    write_video(film := folder / "long.mp4", filmed(cv2.resize(street_photo()[380:836], (1920, 1080)), 20))
    with serving() as server, httpx.Client(base_url=f"{server.url}/api/v1/", timeout=60) as client:
        client.headers["Authorization"] = f"Bearer {depot.tokens['admin']}"

        def sender(kind: str, content: bytes) -> Callable[[], None]:
            """Each sending is of another tool. It is the same photo, which is judged in full before it is refused."""
            ids = [
                Tool.blank(depot.site).edit(name=os.urandom(6).hex(), kind=kit.kinds[kind]).id
                for _ in range(ROUNDS + 1)
            ]
            yes = {f"answer-{number + 1}": "yes" for number in range(len(kit.kinds[kind].questions))}

            def send() -> None:
                files = {"photo-1": ("photo", content + b"\0\0\0\x0cfree" + os.urandom(4))}  # so that it is stored anew
                reply = client.post(f"tools/{ids.pop()}/check/", data=yes, files=files).json()
                assert reply["photos"][0]["judged"] and reply["photos"][0]["fault"] in ("", "reused"), reply

            return send

        time.sleep(15)  # for the workers to load their models
        rows = {}
        for (kind, format), content in photos.items():
            ways = {"decode": partial(decode, content), "pass": passes[kind], "answer": sender(kind, content)}
            rows[kind, format] = list(median_ms(ways, ROUNDS).values())
        for number in range(60):
            files = {"file": (f"{number}.mp4", film.read_bytes() + b"\0\0\0\x0cfree" + number.to_bytes(4))}
            client.post("uploads/", data={"site": str(depot.site.id)}, files=files).raise_for_status()
        for (kind, format), content in photos.items():
            rows[kind, format] += median_ms({"busy": sender(kind, content)}, ROUNDS).values()
        assert Upload.undone().exists(), "the footage ran out too soon"
    print_table(
        "ms",
        ["Decoding", "One pass", "Answer", "Times the two", "Beside an audit", "Times the two"],
        {
            f"{kind}, {format}, {len(photos[kind, format]) / 2**20:.1f} MiB": [
                *two,
                idle,
                idle / sum(two),
                busy,
                busy / sum(two),
            ]
            for (kind, format), (*two, idle, busy) in rows.items()
        },
    )


def peers(folder: Path, photos: dict[tuple[str, str], bytes]) -> None:
    """From the file to the finding, in one process."""
    import contextlib
    import sys

    import torch

    import detection.training  # noqa: F401  (keeps ultralytics offline)
    from detection.patch_network import PatchNetwork
    from detection.runtime.backbone import published_weights
    from detection.tools.enrolment import enrol
    from detection.tools.examination import Examination
    from tests.support.kit import picture

    from ultralytics import YOLO  # isort: skip

    for kind in ("wire_rope", "glove"):
        (folder / f"{kind}.jpg").write_bytes(photos[kind, "JPEG"])
    with contextlib.chdir(folder), contextlib.redirect_stdout(sys.stderr):
        exported = Path(YOLO("yolo11n.yaml").export(format="openvino", imgsz=(640, 480))).absolute()
    models = {"torch": YOLO("yolo11n.yaml"), "OpenVINO": YOLO(exported, task="detect")}
    references, network = (
        enrol([picture("glove", seed) for seed in range(10)])[0],
        PatchNetwork(published_weights()).eval(),
    )
    bank = torch.from_numpy(references.good[-1])

    def ours(kind: str, **eyes: Any) -> object:
        return Examination(read_picture(folder / f"{kind}.jpg", longest_edge=1000).pixels, **eyes).damage

    @torch.inference_mode()
    def anomaly_dino() -> object:
        pixels = fitted(np.asarray(Image.open(folder / "glove.jpg")), 588)[:434].copy()
        return (network(torch.from_numpy(pixels)[None])[0, :, -1] @ bank.T).max(1)

    ways: dict[str, Callable[[], object]] = {
        "Sitewarden, wire rope": partial(ours, "wire_rope", model=load_model(SHIPPED_TOOLS))
    }
    for name, model in models.items():
        ways[f"YOLO11n, {name}"] = partial(
            model.predict, folder / "wire_rope.jpg", imgsz=(640, 480), verbose=False, device="cpu"
        )
    ways |= {
        "Sitewarden, comparison": partial(ours, "glove", references=references),
        "AnomalyDINO's method, torch": anomaly_dino,
    }
    print_table("One JPEG", ["ms"], {name: [taken] for name, taken in median_ms(ways, ROUNDS).items()})


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SITEWARDEN_HOME"] = scratch
        from detection.rendering.tool_photos import photographed
        from detection.rendering.tools import drawn_tool

        shown = {
            "wire_rope": read_picture(SHARED / "data/rope-damage/images/train/train-0015.webp").pixels,
            "glove": photographed(drawn_tool("glove"), np.random.default_rng(99)),
        }
        files = {
            (kind, format): twelve_megapixels(shown[kind], format) for kind in shown for format in ("JPEG", "HEIF")
        }
        answers(Path(scratch), files)
        peers(Path(scratch), files)
