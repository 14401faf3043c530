"""docker-compose.yml's own commands and settings, run as local processes."""

import configparser
import json
import re
import shlex
from contextlib import closing

import pytest
from prometheus_client.parser import text_string_to_metric_families

import worker
from referee.cli import starting
from referee.settings import Settings
from referee.storage.redis_store import RedisStore
from tests.support.clients import Caller
from tests.support.deployment import Deployment, compose_services
from tests.support.servers import ROOT, run_here
from tests.support.waiting import until

pytestmark = pytest.mark.cluster


@pytest.fixture(scope="module")
def deployment(tmp_path_factory):
    with Deployment(tmp_path_factory.mktemp("compose"), webs=2, REFEREE_WORKERS="1") as running:
        yield running


def two_phones_on_two_servers(deployment):
    ann, bob = map(Caller, deployment.urls)
    bob.sit("Bob", ann.make())
    ann.sit("Ann")
    return ann, bob


def samples(deployment, name):
    text = Caller("").http.get(f"{deployment.urls[0]}/metrics").text
    families = text_string_to_metric_families(text)
    return [each for family in families for each in family.samples if each.name == name]


def test_any_web_process_serves_any_table(deployment):
    ann, bob = two_phones_on_two_servers(deployment)
    with bob.live() as socket:
        started = ann.command("start")
        assert socket.view(lambda view: view["status"] == "playing")["head"] == started["head"]


def test_a_phone_is_here_whichever_process_it_is_connected_to(deployment):
    ann, bob = two_phones_on_two_servers(deployment)
    with ann.live() as hers:
        with bob.live():
            until(lambda: hers.receive("ping")["here"] == ["host", "s1", "s2"])
        until(lambda: hers.receive("ping")["here"] == ["host", "s2"])


def test_its_redis_keeps_every_move(deployment):
    with closing(RedisStore(deployment.redis_url)) as store:
        assert store.warnings() == []


def test_logs_are_json_with_the_request_and_table_and_no_secret(deployment):
    ann, _ = two_phones_on_two_servers(deployment)
    letters = ann.post("{table}/passes", {"seat": "host"})["pass"]
    ann.request("GET", "{table}/qr.svg", params={"pass": letters + "!"})
    request = ann.try_command("pause").headers["X-Request-Id"]
    output = deployment.webs[0].output
    (line,) = [each for each in map(json.loads, output.splitlines()) if request in each.values()]
    assert (line["request"], line["table"], line["status"]) == (request, ann.code, 409)
    assert ann.token not in output
    assert letters not in output
    assert ann.token.encode() not in ann.log()


def test_one_scrape_covers_every_process(deployment):
    ann, bob = two_phones_on_two_servers(deployment)
    ann.command("rename", seat=ann.view()["you"][0], name="Anna")
    bob.command("rename", seat=bob.view()["you"][0], name="Bobby")
    bots = Caller(deployment.urls[0])
    bots.make(rex="simulated")
    bots.seat_bot(), bots.seat_bot(), bots.command("start")

    def roles(name):
        counted = (each for each in samples(deployment, name) if each.value)
        return sorted(each.labels["process"].partition("@")[0] for each in counted)

    with bob.live() as socket:
        socket.view()
        until(lambda: roles("referee_sockets") == ["web"], every=0.2)
    until(lambda: roles("referee_command_seconds_count") == ["web", "web"], every=0.2)
    until(lambda: "worker" in roles("referee_job_lateness_seconds_count"), every=0.2)
    assert samples(deployment, "referee_failed_deliveries_total")


def test_the_health_checks_pass_and_then_fail_without_redis(deployment):
    checked = [deployment.redis, deployment.webs[0], deployment.workers[0]]
    for service in checked:
        until(service.is_healthy)
    deployment.redis.kill()
    assert [service.is_healthy() for service in checked] == [False] * 3
    deployment.redis.start()
    until(deployment.is_ready)


def test_containers_run_the_commands_that_referee_serve_does():
    services = compose_services()
    assert shlex.split(services["web"]["command"])[:3] == starting.WEB
    assert shlex.split(services["worker"]["command"]) == worker.COMMAND


def test_a_domain_turns_on_public_mode_and_closes_the_way_round_the_proxy():
    home, public = compose_services()["web"], compose_services(REFEREE_DOMAIN="a.example")["web"]
    settings = Settings.from_environment(public["environment"])
    assert (settings.public, settings.proxies, settings.url) == (True, 1, "https://a.example")
    assert public["ports"] == ["127.0.0.1:8000:8000"]
    settings = Settings.from_environment(home["environment"])
    assert (settings.public, settings.proxies, settings.retention_days) == (None, 0, 0)


def test_the_image_is_given_what_the_wheel_needs_and_does_not_run_as_root():
    given = re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    assert {"README.md", "pyproject.toml", "pwa", "referee", "worker"} <= set(given)
    assert [name for name in given if not (ROOT / name).exists()] == []
    assert re.findall(r"^USER (\d+)", (ROOT / "infra/Dockerfile").read_text(), re.M) == ["10001"]


def test_the_systemd_unit_runs_a_real_command_as_its_own_user():
    unit = configparser.ConfigParser()
    unit.read(ROOT / "infra/referee.service")
    _, *arguments = shlex.split(unit["Service"]["ExecStart"])
    assert run_here(*arguments, "--help").returncode == 0
    assert unit["Service"]["User"] == "referee"
