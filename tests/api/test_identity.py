"""The cookie that keeps a token, and the code that moves one."""

import base64
import json

import pytest

from referee.api.app import create_app
from referee.services import Referee
from referee.settings import Settings
from referee.storage.sqlite_store import SqliteStore
from referee.tables.access.transfers import LIFE_MS

SESSION, OURS = "/api/v1/me/session", {"Origin": "http://localhost"}


class Home:
    def __init__(self):
        self.now = 1_800_000_000_000
        self.referee = Referee(SqliteStore(":memory:"), Settings(), lambda: self.now)
        self.code, self.token = self.referee.lobby.make(None, {"game": "tornado-rex"})
        self.client = create_app(self.referee).test_client()

    def session(self, token=None, headers=OURS):
        return self.client.post(SESSION, json={"token": token}, headers=headers)

    def offer(self):
        mine, body = {"Referee-Token": self.token}, {"belongings": "Zoë"}
        return self.client.post("/api/v1/me/transfers", json=body, headers=mine).json["code"]

    def take(self, code):
        return self.client.post("/api/v1/me/transfers/claims", json={"code": code})


@pytest.fixture
def home():
    return Home()


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Origin": "null"},
        {"Origin": "http://localhost:81"},
        {"Origin": "http://games.localhost"},
        OURS | {"Sec-Fetch-Site": "same-site"},
    ],
    ids=str,
)
def test_only_our_own_page_can_read_or_set_the_cookie(home, headers):
    assert "Set-Cookie" not in home.session(home.token, headers).headers
    home.session(home.token)
    assert home.session(headers=headers).json.get("token") is None
    assert home.session().json == {"token": home.token}


def test_the_cookie_is_no_token_anywhere_else_and_is_kept_from_scripts_and_other_sites(home):
    cookie = home.session(home.token).headers["Set-Cookie"]
    assert {"HttpOnly", "SameSite=Strict", f"Path={SESSION}"} < set(cookie.split("; "))
    named = {"Cookie": cookie.partition(";")[0]} | OURS
    bare = home.client.application.test_client(use_cookies=False)
    assert bare.get("/api/v1/me/tables", headers=named).status_code == 401
    secure = home.session(home.token, {"Origin": "https://localhost"}).headers["Set-Cookie"]
    assert secure.startswith("__Host-")
    assert {"Secure", "Path=/"} < set(secure.split("; "))


def test_a_code_works_once_however_it_is_typed_and_the_store_never_holds_the_token(home):
    code = home.offer()
    (kept,) = home.referee.store.items("transfers").values()
    assert home.token.encode() not in base64.b64decode(json.loads(kept)["sealed"]) + kept
    taken = home.take(code.lower().replace("-", " "))
    assert taken.json == {"token": home.token, "belongings": "Zoë"}
    assert home.take(code).status_code == 404


def test_a_code_ends_with_the_next_one_or_after_five_minutes(home):
    first, second = home.offer(), home.offer()
    assert home.take(first).status_code == 404
    home.now += LIFE_MS
    assert home.take(second).status_code == 404


def test_a_proxys_password_is_no_token(home):
    path, login = f"/api/v1/tables/{home.code}", ("ana", "secret")
    assert home.client.get(path, auth=login).json["is_host"] is False
    assert home.client.get(path, auth=login, headers={"Referee-Token": home.token}).json["is_host"]
