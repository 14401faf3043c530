"""The page behind a real nginx or Caddy."""

import json
import re
import subprocess

import pytest

from tests.browser.support.chromium import NAME, PHONE, launch_options
from tests.browser.support.phone import Phone, eventually
from tests.support.clients import seated
from tests.support.gadgets import REAL_CARDS
from tests.support.proxies import LOGIN, caddy, nginx, set_password
from tests.support.servers import ROOT, Server, environment, free_port, run_referee
from tests.support.waiting import until

# The hardest path, since the games' own drawings are at /games too.
BASE = "/games"


@pytest.fixture(scope="module")
def port():
    return free_port()


@pytest.fixture(scope="module")
def inside(tmp_path_factory, port):
    settings = {"REFEREE_URL": f"http://localhost:{port}{BASE}"}
    server = Server(tmp_path_factory.mktemp("inside"), "sqlite", env=settings)
    # Its banner names only the proxy's port.
    server.port = free_port()
    with server:
        yield server


def visitor(room, port, **settings):
    phone = room.phone(port, "localhost", service_workers="block", **settings)
    phone.origin += BASE
    return phone


def token_of(phone):
    return json.loads(phone.page.evaluate(f"localStorage['referee{BASE}.token'] ?? 'null'"))


def doctor_says(inside, port):
    options = ["--host", "127.0.0.1", "--port", inside.port, "--data", inside.data]
    settings = environment(REFEREE_URL=f"http://localhost:{port}{BASE}")
    return run_referee("doctor", *options, env=settings).stdout


@pytest.mark.parametrize("strips", [True, False], ids=["stripped", "passed on"])
def test_a_game_that_imports_three_others_plays_under_a_path(room, inside, port, tmp_path, strips):
    (host,) = seated(inside, 1, "sharknado-mountain", start=False, rex="simulated")
    with nginx(tmp_path, port, inside.port, BASE, strips):
        phone, replies = visitor(room, port), []
        phone.page.on("response", lambda reply: replies.append((reply.status, reply.url)))
        phone.join(host.code, "Ben").sees(f"localhost:{port}{BASE}", ".invitation")
        host.command("start")
        phone.waits_for("playing").menu("Rulebook")
        phone.page.wait_for_url(f"{phone.origin}/rules/sharknado-mountain")
        phone.page.go_back()
        phone.waits_for("playing").menu("Home").sees("My tables")
        assert [each for each in replies if each[0] >= 400] == []
        imported = rf"{phone.origin}/v/\w+/games/tornado-rex/index\.js"
        assert [status for status, url in replies if re.fullmatch(imported, url)] == [200]
        assert not [url for _, url in replies if "/next?" in url]


def test_it_installs_and_opens_offline_under_a_path_behind_a_password(
    playwright, inside, port, tmp_path
):
    settings = {**launch_options(whole=True), **PHONE, "http_credentials": LOGIN}
    with playwright.chromium.launch_persistent_context(tmp_path / "p", **settings) as profile:
        phone = Phone(profile, f"http://localhost:{port}{BASE}")
        with nginx(tmp_path, port, inside.port, BASE, password=LOGIN["password"]):
            phone.open().page.evaluate("caches.open('another app').then(() => {})")
            eventually(phone, lambda: phone.page.evaluate("!!navigator.serviceWorker.controller"))
            assert phone.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
            assert phone.devtools.send("Page.getAppId")["appId"] == f"{phone.origin}/"
        phone.open("/rules/tornado-rex").sees("Lookout Point")
        assert "another app" in phone.page.evaluate("caches.keys()")


def test_behind_a_password_the_tv_shows_and_no_refusal_costs_a_seat(room, inside, port, tmp_path):
    (host,) = seated(inside, 1, start=False)
    with nginx(tmp_path, port, inside.port, BASE, password=LOGIN["password"]):
        phone = visitor(room, port, http_credentials=LOGIN).join(host.code, "Ben")
        visitor(room, port, http_credentials=LOGIN).open(f"/tv/{host.code}").waits_for("lobby")
        token = token_of(phone)
        set_password(tmp_path, "another")
        phone.tap("Share this phone").field("Name").fill("Cy")
        phone.tap("Add player").sees("wants you to sign in")
        set_password(tmp_path, LOGIN["password"])
        assert token_of(phone.open(f"/t/{host.code}").waits_for("lobby")) == token


def test_without_websockets_play_goes_on_and_the_host_is_told_why(room, inside, port, tmp_path):
    with nginx(tmp_path, port, inside.port, BASE, sockets=False):
        phone = visitor(room, port)
        (host,) = seated(inside, 1, start=False, **REAL_CARDS)
        phone.open().page.evaluate(f"localStorage['referee{BASE}.token'] = '\"{host.token}\"'")
        phone.open(f"/t/{host.code}").waits_for("lobby").sees("blocks WebSockets")
        with host.live(hello={}) as onlooker:
            until(lambda: "s1" in onlooker.receive("ping")["here"])
        host.command("start")
        phone.waits_for("playing").answer("move-1").answer("won").sees("Player 1 wins!")
        assert "blocks WebSockets" in doctor_says(inside, port)


def test_the_doctor_tries_the_proxy(inside, port, tmp_path):
    with nginx(tmp_path, port, inside.port, BASE):
        assert "passes the page and WebSockets" in doctor_says(inside, port)
    assert "does not answer" in doctor_says(inside, port)


def test_the_caddyfile_serves_a_game_and_by_default_dials_this_machine(room, server, tmp_path):
    port, (ana,) = free_port(), seated(server, 1, **REAL_CARDS)
    with caddy(tmp_path, port, server.port):
        room.phone(port).become(ana).answer("move-1").answer("won").sees("Player 1 wins!")
    adapt = ["caddy", "adapt", "--config", ROOT / "infra/Caddyfile"]
    adapted = subprocess.check_output(adapt, env=environment(REFEREE_DOMAIN=NAME), text=True)
    assert '"dial":"127.0.0.1:8000"' in adapted
