"""Each test gets a home of its own, with real commits. Those marked `storage` run on both databases."""

import atexit
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from datetime import UTC, datetime
from uuid import uuid4

import django
import environ
import psycopg
import pytest
import time_machine
from django.conf import settings
from django.contrib.auth.hashers import ScryptPasswordHasher
from django.db import connections
from django.test.utils import override_settings, setup_test_environment
from django.utils import translation
from hypothesis import settings as hypothesis_settings

from tests.support import services
from tests.support.product import SHARED

for name in ("DATABASE_URL", "REDIS_URL", "S3_ENDPOINT", "SITEWARDEN_URL", "SITEWARDEN_ENGINE", "EMAIL_URL"):
    os.environ.pop(name, None)
os.environ.update(SITEWARDEN_HOME=tempfile.mkdtemp(), DJANGO_SETTINGS_MODULE="sitewarden.settings", TZ="UTC")
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"  # Playwright keeps an event loop in the tests' thread
atexit.register(shutil.rmtree, os.environ["SITEWARDEN_HOME"])
django.setup()
setup_test_environment()
SQLITE = dict(settings.DATABASES["default"])
ScryptPasswordHasher.work_factor = 2
hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
hypothesis_settings.load_profile("seeded")


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("storage") and "database" in metafunc.fixturenames:
        metafunc.parametrize("database", ["sqlite", "postgresql"])


@pytest.fixture(scope="session")
def postgresql():
    with services.postgresql() as url:
        yield url


@pytest.fixture(scope="session")
def redis():
    with services.redis() as url:
        yield url


@pytest.fixture(scope="session")
def minio():
    with services.minio() as url:
        yield url


def _migrate(**environment):
    command = [sys.executable, services.ROOT / "manage.py", "migrate", "-v0"]
    subprocess.run(command, env=os.environ | environment, check=True)


def _administer(url, statement):
    with psycopg.connect(f"{url}/postgres", autocommit=True) as connection:
        connection.execute(statement)


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    _migrate(SITEWARDEN_HOME=str(folder := tmp_path_factory.mktemp("migrated")))
    return folder / "sitewarden.sqlite3"


@pytest.fixture(scope="session")
def migrated_postgresql(postgresql):
    _administer(postgresql, "CREATE DATABASE migrated")
    _migrate(DATABASE_URL=f"{postgresql}/migrated")
    return postgresql


@pytest.fixture
def database():
    return "sqlite"


@pytest.fixture
def home(database, request, tmp_path, monkeypatch):
    from compliance.ledger.services import create_ledger

    translation.deactivate()  # the test client leaves its last language active
    (folder := tmp_path / "home").mkdir()
    monkeypatch.setenv("SITEWARDEN_HOME", str(folder))
    shutil.copy(settings.HOME / "secret.key", folder)
    if database == "sqlite":
        shutil.copy(request.getfixturevalue("migrated_sqlite"), folder)
        configuration = SQLITE | {"NAME": folder / "sitewarden.sqlite3"}
    else:
        server, name = request.getfixturevalue("migrated_postgresql"), f"test_{uuid4().hex}"
        _administer(server, f"CREATE DATABASE {name} TEMPLATE migrated")
        request.addfinalizer(lambda: _administer(server, f"DROP DATABASE {name} WITH (FORCE)"))
        monkeypatch.setenv("DATABASE_URL", f"{server}/{name}")
        configuration = environ.Env().db_url()
    connections["default"].close()
    del connections["default"]
    connections.settings.update(connections.configure_settings({"default": configuration}))
    with override_settings(HOME=folder):
        create_ledger()
        yield folder
    connections["default"].close()


@pytest.fixture
def site(home):
    from compliance.sites.services import create_site

    return create_site(name="Depot", time_zone="Asia/Kolkata", is_default=True)


@pytest.fixture
def other_site(home):
    from compliance.sites.services import create_site

    return create_site(name="Elsewhere", time_zone="Europe/Berlin")


@pytest.fixture
def depot(site):
    from tests.support.depot import Depot

    return Depot(site)


@pytest.fixture
def kit(depot):
    from tests.support.kit import Kit, judged_at_once

    with judged_at_once():
        yield Kit(depot)


@pytest.fixture(scope="session")
def good_gloves():
    from detection.tools.enrolment import enrol
    from tests.support.kit import picture

    return enrol([picture("glove", seed) for seed in range(5)])[0]


@pytest.fixture
def compared_kit(kit, good_gloves):
    """Its gloves are compared with good ones."""
    from compliance.evidence.store import evidence_store
    from compliance.tools import events, examples

    archive = {"role": "model", "sha256": evidence_store().put(good_gloves.packed()), "media_type": "application/zip"}
    body = {"examples": [], "odd": [], "fingerprints": [], "evidence": [archive]}
    kit.kinds["glove"] = examples.record(events.CALIBRATED, kit.kinds["glove"], body, None)
    return kit


@pytest.fixture
def clock():
    """`clock.shift(seconds)` moves this process's time on."""
    with time_machine.travel(datetime.now(UTC)) as traveller:
        yield traveller


@pytest.fixture
def s3(minio, monkeypatch):
    values = services.S3_KEYS | {"S3_ENDPOINT": minio, "S3_BUCKET": f"test-{uuid4().hex}"}
    for name, value in values.items():
        monkeypatch.setenv(name, value)
    with override_settings(**values):
        yield


@pytest.fixture(scope="session")
def shared():
    return SHARED if SHARED.is_dir() else pytest.skip("needs ../shared")


@pytest.fixture(scope="session")
def passer_by():
    """One whole person with neither helmet nor vest."""
    from detection.sample_media import street_photo

    return street_photo()[370:930, 40:232].copy()


@pytest.fixture(scope="session")
def clip(passer_by, tmp_path_factory):
    """Two seconds of wall, then three of the passer-by."""
    from detection.sample_media import filmed, street_photo, write_video

    path = tmp_path_factory.mktemp("footage") / "gate.mp4"
    wall = street_photo()[:280, 420:516].repeat(2, 0).repeat(2, 1)
    write_video(path, [*filmed(wall, 2), *filmed(passer_by, 3)])
    return path


@pytest.fixture(scope="session")
def bay_scene():
    """Three cameras on one rendered bay, and a tanker's visit to it."""
    from detection.rendering.sample_sites import facades, sample_bay

    return sample_bay(1, facades(), shrink=0.6, cameras=3)


@pytest.fixture(scope="session")
def boom_scene():
    from detection.rendering.sample_sites import facades, sample_boom

    return sample_boom(1, facades(), shrink=0.5, roll=7)


@pytest.fixture(scope="session")
def film(tmp_path_factory):
    from detection.sample_media import write_video

    def film(frames, rate=5):
        write_video(path := tmp_path_factory.mktemp("film") / "film.mp4", frames, rate)
        return path

    return film


@pytest.fixture(scope="session")
def chromium():
    from playwright.sync_api import sync_playwright

    path = services.program("chromium")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path) as browser:
        yield browser


@pytest.fixture
def new_page(chromium):
    """Each a browser of its own. Fails its test on a script error, a blocked resource or a request to another host."""
    from playwright.sync_api import expect

    expect.set_options(timeout=30_000)
    faults, ours = [], ("http://127.0.0.1:", "data:", "file:")

    def new_page(**options):
        page = contexts.enter_context(chromium.new_context(locale="en", **options)).new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(ours) or faults.append(request.url))
        return page

    with ExitStack() as contexts:
        yield new_page
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()
