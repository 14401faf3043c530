"""Host names, other sites' pages and wrong codes, on a home server."""

import pytest

from referee.api.app import create_app
from referee.services import Referee
from referee.settings import Settings
from referee.storage.sqlite_store import SqliteStore
from referee.tables.access import limits
from tests.support.routes import Routes


def page(host, headers=None, **settings):
    client = Routes(**settings).app.test_client()
    return client.get("/", headers={"Host": host, **(headers or {})})


@pytest.mark.parametrize(
    "host",
    ["192.168.1.5:8000", "[fd00::5]:8000", "localhost", "pi:8000", "Pi.local.", "pi.home.arpa"],
)
def test_an_address_or_a_name_of_the_home_needs_no_setting(host):
    assert page(host).status_code == 200


@pytest.mark.parametrize(
    "settings",
    [{"url": "https://Games.example/x"}, {"hosts": "a.example, games.example:80"}, {"hosts": "*"}],
    ids=str,
)
def test_a_name_that_is_set_is_served(settings):
    assert page("games.example:8000", **settings).status_code == 200


@pytest.mark.parametrize("host", ["evil.example", "pi.local.evil.example", "10.0.0.1.evil.example"])
def test_any_other_name_gets_a_page_that_says_what_to_set(host):
    refused = page(f"{host}:8000", {"Accept-Language": "de"}, url="https://games.example")
    assert (refused.status_code, refused.mimetype) == (403, "text/html")
    assert f"REFEREE_HOSTS={host} zu setzen" in refused.text


def test_a_page_cannot_hide_its_name_behind_a_proxys_header():
    assert page("evil.example", {"X-Forwarded-Host": "localhost"}, proxies=1).status_code == 403
    assert page("localhost", {"X-Forwarded-Host": "evil.example"}, proxies=1).status_code == 403


def test_a_name_stays_text():
    assert "<b>" not in page("<b>.example").text


def test_wrong_codes_are_counted_once_each_and_stop_no_player():
    routes = Routes()
    host, guesser = routes.caller(), routes.caller()
    code, deleted = host.make(), host.make()
    host.request("DELETE", "{table}")
    host.code, most = code, limits.WRONG_TABLE_CODES.most

    def statuses(codes):
        return [guesser.request("GET", f"/tables/{each}").status_code for each in codes]

    guesses = [f"AAAA{'B' * (number // 9)}{'C' * (number % 9)}" for number in range(most)]
    assert statuses([guesses[0], deleted] * most) == [404] * 2 * most
    assert statuses([*guesses[1:], "AAAZ", code]) == [404] * (most - 1) + [429, 429]
    assert host.sit("Ann")


def test_a_public_server_that_has_lost_its_settings_serves_no_table_until_it_is_told():
    store = SqliteStore(":memory:")

    def status(**environment):
        app = create_app(Referee(store, Settings.from_environment(environment)))
        return app.test_client().post("/api/v1/tables", json={"game": "tornado-rex"}).status_code

    assert (status(), status(REFEREE_PUBLIC="1"), status(REFEREE_PUBLIC="")) == (201, 201, 503)
    assert (status(REFEREE_PUBLIC="0"), status()) == (201, 201)
