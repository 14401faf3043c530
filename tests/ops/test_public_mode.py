"""A server on the internet, behind one proxy. Each household here has an address of its own."""

import itertools
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
import websocket

from referee.api.addresses import household
from referee.storage.buckets import Buckets
from referee.tables.access import limits
from referee.tables.access.rates import RateLimiter, TooFast
from referee.tables.access.tokens import random_letters
from tests.support.clients import new_id, seated
from tests.support.servers import Server

KEY = "sésame"
_addresses = (f"192.0.2.{number}" for number in itertools.count(1))


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    settings = {"PUBLIC": "1", "PROXIES": "1", "TABLE_KEY": KEY, "METRICS_KEY": "scrape"}
    settings |= {"ORIGINS": "https://friend.example", "HOSTS": "games.example"}
    env = {f"REFEREE_{name}": value for name, value in settings.items()}
    with Server(tmp_path_factory.mktemp("public"), "sqlite", env=env) as running:
        yield running


class Home:
    def __init__(self, server):
        self.server, self.headers = server, {"X-Forwarded-For": next(_addresses)}

    def phone(self, code=None):
        caller = self.server.caller()
        caller.http.headers.update(self.headers)
        caller.code = code
        return caller

    def host(self):
        host = self.phone()
        made = host.post("/tables", {"game": "tornado-rex", "key": KEY})
        host.code, host.token = made["code"], made["token"]
        return host

    def live(self, caller, **more):
        return caller.live(header=self.headers, **more)


def wrong_code():
    return f"A{random_letters(7)}"


def tries_until_refused(attempt, at_most):
    return next(number for number in range(at_most) if attempt().status_code == 429)


def test_making_a_table_needs_the_key_and_gives_a_longer_code(public):
    home = Home(public)
    for key in ({}, {"key": "sesame"}):
        refused = home.phone().request("POST", "/tables", {"game": "tornado-rex", **key})
        assert (refused.status_code, "key" in refused.json()["detail"]) == (403, True)
    host = home.host()
    assert len(host.code) == 8
    assert home.phone().sit("A guest needs no key", host.code)


def test_guessing_the_key_is_cut_short(public):
    phone = Home(public).phone()
    body = {"game": "tornado-rex", "key": "guess"}
    tries = tries_until_refused(lambda: phone.request("POST", "/tables", body), 40)
    assert tries == limits.WRONG_KEYS.most


def test_a_guesser_learns_nothing_more_and_locks_out_no_player_at_the_same_address(public):
    home = Home(public)
    host, guesser = home.host(), home.phone()
    tries = tries_until_refused(lambda: guesser.request("GET", f"/tables/{wrong_code()}"), 60)
    assert tries == limits.WRONG_TABLE_CODES.most
    right = home.phone(host.code).request("GET", "{table}")
    assert (right.status_code, 1 <= int(right.headers["Retry-After"]) <= 20) == (429, True)
    assert host.sit("Ann")
    with home.live(host) as socket:
        assert socket.view()["is_host"]
    assert Home(public).phone(host.code).view()["code"] == host.code


def test_guesses_over_sockets_count_too_even_when_sent_together(public):
    home = Home(public)

    def guess(_):
        with home.live(home.phone(wrong_code())) as socket:
            return socket.receive("refused")["problem"]["status"]

    with ThreadPoolExecutor(10) as pool:
        statuses = list(pool.map(guess, range(50)))
    assert (statuses.count(404), statuses.count(429)) == (limits.WRONG_TABLE_CODES.most, 20)


def test_a_token_from_elsewhere_does_not_excuse_guessing(public):
    host = Home(public).host()
    tries = tries_until_refused(lambda: host.request("GET", f"/tables/{wrong_code()}/history"), 60)
    assert tries == limits.WRONG_TABLE_CODES.most


def test_only_the_proxys_own_word_on_an_address_counts(public):
    phone, (real,) = public.caller(), Home(public).headers.values()

    def forging():
        forged = {"X-Forwarded-For": f"{next(_addresses)}, {real}"}
        return phone.request("GET", f"/tables/{wrong_code()}", headers=forged)

    assert tries_until_refused(forging, 40) == limits.WRONG_TABLE_CODES.most


def test_proxy_headers_count_only_when_a_proxy_is_configured(public, server):
    forwarded = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "games.example"}
    behind, bare = Home(public).host(), seated(server, start=False)[0]
    invited = [c.request("GET", "{table}/invite", headers=forwarded).json() for c in (behind, bare)]
    assert invited[0]["url"] == f"https://games.example/t/{behind.code}"
    assert invited[1]["url"] == f"{server.url}/t/{bare.code}"


def test_one_phone_that_floods_slows_nobody_else_in_the_house(public):
    home = Home(public)
    host = home.host()
    flooder = home.phone(host.code)
    flooder.sit("Flooder")
    with home.live(flooder) as socket:

        def refusal():
            socket.send({"id": new_id(), "type": "start"})
            return socket.receive("refused")["problem"]["status"]

        most = limits.REQUESTS_PER_TOKEN.most
        assert next(sent for sent in range(10 * most) if refusal() == 429) >= most - 1
    assert host.sit("Ann")
    assert home.phone(host.code).sit("A newcomer")


def test_a_long_body_counts_as_many_requests(public):
    phone, file = Home(public).phone(), b"PK\x03\x04".ljust(limits.LARGEST_FILE)
    path = "/games/sharknado/files/roster"
    # Each counts as 513 of the 1,200 requests that an address may send at once without a token.
    for _ in range(3):
        assert phone.request("POST", path, data=file).status_code == 413
    assert phone.request("GET", "/games").status_code == 429


def test_an_address_can_make_only_so_many_tables_and_a_rematch_is_one(public):
    home = Home(public)
    host, body = home.host(), {"game": "tornado-rex", "key": KEY}
    tries = tries_until_refused(lambda: host.request("POST", "/tables", body), 100)
    assert tries == limits.NEW_TABLES.most - 1
    assert host.try_command("rematch").status_code == 429


@pytest.mark.parametrize(
    "origin", ["https://evil.example", "null", "http://127.0.0.1:1", "http://["]
)
def test_a_page_from_another_site_gets_no_socket(public, origin):
    home = Home(public)
    with pytest.raises(websocket.WebSocketBadStatusException) as refused:
        home.live(home.host(), origin=origin)
    assert json.loads(refused.value.resp_body)["status"] == 403


def test_our_own_page_a_named_site_and_a_program_get_sockets(public):
    home = Home(public)
    host = home.host()
    origins = [{"origin": public.url}, {"origin": "https://friend.example"}]
    for how in [*origins, {"suppress_origin": True}]:
        with home.live(host, **how) as socket:
            assert socket.view()["is_host"]


def test_one_address_cannot_take_every_socket(public):
    home = Home(public)
    host = home.host()
    with ExitStack() as held:
        for code in (home.host().code, home.host().code):
            for _ in range(limits.SOCKETS_PER_PUBLIC_ADDRESS // 2):
                held.enter_context(home.live(home.phone(code))).view()
        problem = held.enter_context(home.live(host)).receive("refused")["problem"]
        assert (problem["status"], "one address" in problem["detail"]) == (429, True)
        assert held.enter_context(Home(public).live(host)).view()["is_host"]


def test_metrics_need_their_key(public):
    def scrape(key):
        headers = {"Authorization": f"Bearer {key}"}
        return public.caller().http.get(f"{public.url}/metrics", headers=headers).status_code

    assert (scrape("scrape"), scrape("guess")) == (200, 401)


def test_passes_cannot_be_guessed_even_at_home(server):
    ann, bob = seated(server)
    for _ in range(3):
        bob.post("{table}/claims", {"pass": bob.post("{table}/passes", {"seat": "s2"})["pass"]})
    guess = {"pass": "BCDFBCDF"}
    tries = tries_until_refused(lambda: bob.request("POST", "{table}/claims", guess), 40)
    assert tries == limits.WRONG_PASSES.most
    assert ann.command("pause")["status"] == "paused"


def test_an_allowance_comes_back_one_at_a_time():
    now = 1000
    allowance = RateLimiter(limits.Rate("new-tables", 3, 60), Buckets(lambda: now))
    for _ in range(3):
        allowance.spend("ann")
    with pytest.raises(TooFast, match=r"Too many new tables\. Try again in 20 s"):
        allowance.spend("ann")
    now += 20_000
    allowance.spend("ann")
    with pytest.raises(TooFast):
        allowance.spend("ann")


def test_a_homes_ipv6_addresses_are_one_household():
    assert household("2001:db8:0:1::7") == household("2001:db8:0:1:ffff::9") == "2001:db8:0:1::/64"
    assert household("::ffff:192.0.2.7") == household("192.0.2.7") == "192.0.2.7"
