"""What has to be true of anything that is released."""

import gettext
import os
import shutil
import site
import subprocess
import sys
import tarfile
import venv
from pathlib import Path

import pytest
import yaml
from django.core.management import call_command
from drf_spectacular.management.commands.spectacular import Command

from tests.support import product, records
from tests.support.product import PASSWORD, lines, serving, sitewarden
from tests.support.services import ROOT, program

LOCALE = Path("sitewarden/locale/zh_Hans/LC_MESSAGES")


def manage(*arguments, **options):
    return subprocess.run([sys.executable, "manage.py", *arguments], check=True, **({"cwd": ROOT} | options))


@pytest.mark.parametrize("archive", sorted((ROOT / "tests/fixtures").glob("home-*.tar.xz")), ids=lambda path: path.name)
def test_a_home_stored_by_an_earlier_release_opens_whole(archive, tmp_path, monkeypatch, page):
    with tarfile.open(archive) as stored:
        stored.extractall(tmp_path, filter="data")
    monkeypatch.setenv("SITEWARDEN_HOME", str(tmp_path / "home"))
    assert sitewarden("ledger", "dump").stdout.startswith((tmp_path / "dump.jsonl").read_text())
    for bundle in tmp_path.glob("*.zip"):
        said = sitewarden("verify", bundle, "--key", tmp_path / "key.txt", expect=3).stdout
        assert "GENUINE" in said and "retention" in said
    for _ in range(2):
        (report,) = lines(sitewarden("ledger", "verify", "--since", tmp_path / "checkpoint.txt", "--json"))
        assert report["evidence"] > 0
        sitewarden("ledger", "rebuild")
    with serving() as server:
        product.sign_in(page, server, "manager", PASSWORD)
        page.goto(f"{server.url}/violations/?status=dismissed")
        page.locator(".card").click()
        assert "参观通道" in page.content()


def test_models_and_migrations_agree(home):
    manage("makemigrations", "--check", "--dry-run")


def test_the_openapi_schema_is_valid(home, tmp_path):
    call_command(Command(), validate=True, fail_on_warn=True, file=str(tmp_path / "schema.yaml"))
    paths = yaml.safe_load((tmp_path / "schema.yaml").read_text())["paths"]
    ground = paths["/api/v1/bays/{id}/ground/"]["post"]["requestBody"]["content"]["application/json"]["schema"]
    assert (ground["required"], ground["properties"]["grounded"]["type"]) == (["grounded"], "boolean")
    assert "/Session'" in str(paths["/api/v1/bays/{id}/arrive/"]["post"]["responses"])


def test_every_string_is_translated_and_compiled(tmp_path):
    msgfmt = program("msgfmt")
    for name in ("sitewarden", "compliance", "detection", "workers", "verifier", "templates"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "manage.py", tmp_path)
    manage("makemessages", "--locale", "zh_Hans", cwd=tmp_path)
    command = [msgfmt, "--check", "--statistics", LOCALE / "django.po", "-o", "fresh.mo"]
    summary = subprocess.run(
        command, cwd=tmp_path, capture_output=True, text=True, env=os.environ | {"LC_ALL": "C"}
    ).stderr
    assert "untranslated" not in summary and "fuzzy" not in summary, summary
    with open(tmp_path / "fresh.mo", "rb") as fresh, open(ROOT / LOCALE / "django.mo", "rb") as shipped:
        assert gettext.GNUTranslations(fresh)._catalog | {"": ""} == gettext.GNUTranslations(shipped)._catalog | {
            "": ""
        }


def test_pages_follow_the_browsers_language(home):
    client = records.signed_in(records.person("manager"), headers={"Accept-Language": "zh-CN"})
    assert "待审核" in client.get("/").text


def test_the_wheel_works_outside_the_checkout(tmp_path, monkeypatch, clip, page):
    subprocess.run([sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, ROOT], check=True)
    venv.create(environment := tmp_path / "venv", with_pip=True)
    (wheel,) = tmp_path.glob("*.whl")
    subprocess.run([environment / "bin/pip", "install", "-q", "--no-deps", "--no-index", wheel], check=True)
    # The dependencies are borrowed. A borrowed folder's own .pth files are not read, so the checkout stays unseen.
    (next(environment.glob("lib/*/site-packages")) / "borrowed.pth").write_text(site.getsitepackages()[0])
    monkeypatch.setattr(product, "COMMAND", str(environment / "bin/sitewarden"))
    monkeypatch.setenv("SITEWARDEN_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    assert [line["kind"] for line in lines(sitewarden("audit", clip, "--checks", "helmet", "--json"))] == ["no_helmet"]
    with serving("demo", "--no-browser") as server:
        printed = dict(server.stdout.readline().split()[:2] for _ in range(7))
        product.sign_in(page, server, "manager", printed["manager"])
        assert page.locator(".card").count() >= 3
        assert "too dark" in page.content()
    assert len(lines(sitewarden("ledger", "dump"))) == 5  # the demo wrote nothing into the real home
