"""The two ways to install, each run from an empty folder."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.clients import seated
from tests.support.installing import environment_in, install
from tests.support.servers import ROOT, Server


def built_wheel(folder):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder],
        cwd=ROOT,
        check=True,
    )
    return next(folder.glob("*.whl"))


@pytest.mark.parametrize(
    ("source", "store"),
    # Git's has only the tracked files, so it takes the store that needs more of them.
    [(built_wheel, "sqlite"), (lambda _: f"git+file://{ROOT}", "redis")],
    ids=["wheel", "git"],
)
def test_an_installed_referee_serves_its_page_with_and_without_redis(
    tmp_path, monkeypatch, source, store
):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    python, empty = environment_in(tmp_path / "venv"), tmp_path / "empty"
    empty.mkdir()
    install(python, source(tmp_path))
    referee, packages = python.with_name("referee"), next(tmp_path.glob("venv/lib/*/site-packages"))
    with Server(tmp_path / store, store, command=[referee], cwd=empty) as server:
        host, _ = seated(server)
        assert host.answer()["seq"] == 5
        page = host.http.get(server.url, headers={"Accept-Language": "es"})
        assert "Referee necesita JavaScript." in page.text
        assert host.http.get(f"{server.url}/main.js").text == (ROOT / "pwa/main.js").read_text()
        assert Path(server.processes("gunicorn")[0].cwd()) == packages
