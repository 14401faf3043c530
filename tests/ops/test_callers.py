"""Every route and command, as every kind of caller. One that has no row here fails the run."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, partial

import pytest
import websocket

from referee.api.schemas.requests import COMMANDS
from tests.support.clients import new_id
from tests.support.receivers import Receiver
from tests.support.routes import Routes

SEATED = {"the seat", "another seat"}
PLAYERS = SEATED | {"the host"}
READERS = PLAYERS | {"a share link"}
# A token whose seat has moved to another phone is still a token, but nothing to this table.
PHONES = PLAYERS | {"another table's seat", "a token that lost its seat"}
JOINERS = PHONES | {"nobody"}
EVERYONE = JOINERS | {"a share link", "a device", "a revoked device", "a made-up token"}
# Even with the host's token, which no such page would have.
PAGES = {
    "a foreign page": {"Origin": "https://evil.example"},
    "a rebound name": {"Host": "evil.example", "Origin": "http://evil.example"},
}
HOST, THE_SEAT, DEVICE = {"the host"}, {"the seat"}, {"a device"}


@dataclass(frozen=True)
class Row:
    allowed: set
    body: object = None
    query: str = ""
    stage: str = "playing"
    """How far the table has got."""
    uses_up: bool = False
    """Each caller who is allowed needs a fresh table."""
    owners: bool = False
    """The host may, but not a stranger who has claimed the role."""


TABLE = "/api/v1/tables/<code:code>"
GROUP = "/api/v1/groups/<code:group>"
MEMBERS = HOST | THE_SEAT
ROUTES = {
    "GET /healthz": Row(EVERYONE),
    "GET /readyz": Row(EVERYONE),
    "GET /metrics": Row(EVERYONE),
    "GET /verify.html": Row(EVERYONE),
    "GET /api/v1/openapi.json": Row(EVERYONE),
    "GET /api/v1/games": Row(EVERYONE),
    "GET /api/v1/games/<game>/rulebook": Row(EVERYONE),
    "POST /api/v1/games/<game>/files/<kind>": Row(EVERYONE, b"100 Captain Oar\n"),
    "POST /api/v1/tables": Row(JOINERS, {"game": "tornado-rex"}),
    "POST /api/v1/groups": Row(JOINERS, {"name": "Club"}),
    "GET /api/v1/me/groups": Row(PHONES | READERS),
    f"GET {GROUP}": Row(MEMBERS),
    f"GET {GROUP}/invite": Row(MEMBERS),
    f"GET {GROUP}/standings": Row(MEMBERS),
    f"GET {GROUP}/results.csv": Row(MEMBERS),
    f"POST {GROUP}/merges": Row(HOST, {"name": "Bobby", "into": "Bob"}, owners=True),
    f"POST {GROUP}/code": Row(HOST, owners=True),
    f"POST {GROUP}/members": Row(JOINERS, {"name": "Cy"}),
    f"PATCH {GROUP}/members/<member>": Row(MEMBERS, {"name": "Anna"}),
    f"DELETE {GROUP}/members/<member>": Row(MEMBERS, uses_up=True),
    "POST /api/v1/tables for the group": Row(
        MEMBERS, {"game": "score-pad", "group": "<code:group>"}
    ),
    f"GET {TABLE}/group": Row(JOINERS | READERS),
    "POST /api/v1/me/session": Row(EVERYONE, {}),
    "POST /api/v1/me/transfers": Row(PHONES, {}),
    # Only its code opens it.
    "POST /api/v1/me/transfers/claims": Row(set(), {"code": "BCDF"}),
    f"GET {TABLE}/next": Row(JOINERS | READERS),
    f"PUT {TABLE}/invite": Row(HOST, {"url": "<server>"}),
    "GET /api/v1/me/tables": Row(PHONES | READERS),
    "GET /api/v1/me/standings": Row(PHONES | READERS),
    "GET /api/v1/me/results.csv": Row(PHONES | READERS),
    "POST /api/v1/me/merges": Row(PHONES, {"name": "Bobby", "into": "Bob"}),
    "GET /api/v1/games/<game>/guide": Row(EVERYONE),
    f"GET {TABLE}/guide": Row(EVERYONE),
    f"GET {TABLE}/result": Row(JOINERS | READERS, stage="over"),
    f"GET {TABLE}/standings": Row(JOINERS | READERS),
    f"POST {TABLE}/requests": Row(JOINERS - SEATED, {"name": "Cy"}, uses_up=True),
    f"POST {TABLE}/requests/<request>/grant": Row(HOST, stage="a bot's seat is asked for"),
    f"DELETE {TABLE}/requests/<request>": Row(HOST, stage="a bot's seat is asked for"),
    f"GET {TABLE}": Row(JOINERS | READERS),
    f"GET {TABLE} in the past": Row(READERS, query="at=2"),
    f"GET {TABLE} from the seat's side": Row(THE_SEAT, query="at=4&side=s1"),
    f"DELETE {TABLE}": Row(HOST, owners=True),
    f"GET {TABLE}/invite": Row(EVERYONE),
    f"GET {TABLE}/qr.svg": Row(EVERYONE),
    f"GET {TABLE}/history": Row(READERS),
    f"GET {TABLE}/log": Row(READERS),
    f"GET {TABLE}/recap": Row(READERS),
    f"GET {TABLE}/review": Row(READERS, query="seq=<seq>", stage="answered"),
    f"GET {TABLE}/facts": Row(PLAYERS),
    f"GET {TABLE}/gadgets": Row(PLAYERS),
    f"GET {TABLE}/integrations": Row(PLAYERS),
    f"PUT {TABLE}/integrations/<integration>": Row(HOST, {"on": False}),
    f"GET {TABLE}/screen": Row(HOST),
    # The key stands for the host, whoever sends it, and no token stands in for the key.
    f"POST {TABLE}/screen": Row(EVERYONE, {"key": "<key>", "type": "hold"}, uses_up=True),
    f"POST {TABLE}/screen with a guess": Row(set(), {"key": "BCDFBC", "type": "hold"}),
    # Nothing is spoken at this table, so everybody gets 404.
    f"GET {TABLE}/speech/<int:seq>": Row(set()),
    f"POST {TABLE}/seats": Row(JOINERS, {"name": "Cy"}, stage="lobby", uses_up=True),
    f"POST {TABLE}/seats for a bot": Row(HOST, {"name": "Cy", "bot": True}, stage="lobby"),
    f"POST {TABLE}/shares": Row(PLAYERS),
    f"POST {TABLE}/passes": Row(HOST | THE_SEAT, {"seat": "s1"}),
    f"POST {TABLE}/passes for the host's role": Row(HOST, {"seat": "host"}),
    f"POST {TABLE}/claims": Row(JOINERS, {"pass": "<pass>"}, uses_up=True),
    f"POST {TABLE}/claims with a guess": Row(set(), {"pass": "BCDFBCDF"}),
    "POST /api/v1/devices": Row(PHONES, {"name": "Servo"}),
    "POST /api/v1/devices for this table": Row(PLAYERS, {"name": "Servo", "table": "<code>"}),
    "GET /api/v1/devices": Row(PHONES),
    "PATCH /api/v1/devices/<device>": Row(HOST, {"trigger": None}, owners=True),
    "DELETE /api/v1/devices/<device>": Row(HOST, owners=True),
    "POST /api/v1/devices/<device>/test": Row(HOST, owners=True),
    "GET /api/v1/me/served-table": Row(PHONES),
    "PUT /api/v1/me/served-table": Row(PLAYERS, {"table": "<code>"}),
    "GET /api/v1/device/command": Row(DEVICE),
    "POST /api/v1/device/events": Row(DEVICE, {"type": "armed"}),
    # These two go by a signature and by a key of their own, and no token stands in for either.
    "POST /api/v1/device/signed/<device>": Row(set(), {"type": "armed"}),
    "GET /api/v1/device/report/<any(armed, released, jammed):kind>": Row(set(), query="key="),
    "POST /api/v1/webhooks": Row(PHONES, {"url": "<url>"}),
    "POST /api/v1/webhooks for this table": Row(PLAYERS, {"url": "<url>", "table": "<code>"}),
    "GET /api/v1/webhooks": Row(PHONES),
    "GET /api/v1/webhook-events": Row(EVERYONE),
    "DELETE /api/v1/webhooks/<webhook>": Row(HOST, owners=True),
    "GET /api/v1/webhooks/<webhook>/deliveries": Row(HOST, owners=True),
    "POST /api/v1/webhooks/<webhook>/test": Row(HOST, owners=True),
    "POST /api/v1/webhooks/<webhook>/secret": Row(HOST, owners=True),
}
COMMAND_ROUTES = {f"POST {TABLE}/commands", f"GET {TABLE}/live"}
S1 = {"seat": "s1"}
COMMAND_ROWS = {
    "start": Row(HOST, {}, stage="lobby"),
    "order-seats": Row(HOST, {"shuffle": True}, stage="lobby"),
    "entropy": Row(THE_SEAT, S1 | {"entropy": "luck"}, stage="lobby"),
    "bring": Row(HOST | THE_SEAT, S1 | {"kit": None}, stage="sharknado's lobby"),
    "colour": Row(HOST | THE_SEAT, S1 | {"colour": "blue"}, stage="lobby"),
    "rename": Row(HOST | THE_SEAT, S1 | {"name": "Anna"}),
    "remove-seat": Row(HOST | THE_SEAT, S1, uses_up=True),
    "answer": Row(THE_SEAT, {"prompt": "<prompt>", "value": "<default>"}),
    "undo": Row(THE_SEAT, {"seq": "<seq>"}, stage="answered"),
    "dispute": Row(PLAYERS, {"seq": "<seq>"}, stage="answered", uses_up=True),
    "correct": Row(PLAYERS, {"fact": "<fact>", "value": "<its value>"}),
    "amend": Row(THE_SEAT, {"seq": "<seq>", "value": "move-4"}, stage="answered", uses_up=True),
    "configure": Row(HOST, {"options": {"trail": 60}}, stage="lobby"),
    "claim-host": Row(SEATED, {}, uses_up=True),
    "object": Row(PLAYERS, {}, stage="claimed", uses_up=True),
    "more-time": Row(PLAYERS, {}, stage="disputed"),
    "ask-to-close": Row(PLAYERS, {}, stage="over", uses_up=True),
    # It is taken only on a shared phone, which tests/tables/test_shared_phones.py has.
    "ready": Row(set(), {"seat": "s3"}, stage="a bot's table"),
    "skip": Row(HOST, S1),
    "sit-out": Row(HOST | THE_SEAT, S1, uses_up=True),
    "sit-in": Row(HOST | THE_SEAT, S1, stage="sitting out", uses_up=True),
    "finish": Row(PLAYERS, {"winners": []}, uses_up=True),
    "pause": Row(HOST, {}),
    "resume": Row(HOST, {}, stage="paused"),
    "hand-over": Row(HOST, S1),
    "close": Row(HOST, {}),
    "rematch": Row(HOST, {}),
}


class Scene:
    """A table with every kind of caller. It is s1's turn, and the host holds no seat."""

    def __init__(self, server, receiver, stage):
        self.callers = callers = {name: server.caller() for name in EVERYONE}
        self.host, seat = callers["the host"], callers["the seat"]
        host = self.host
        code = host.make("sharknado") if "shark" in stage else host.make(cards="real")
        loser, outsider = callers["a token that lost its seat"], callers["another table's seat"]
        loser.sit("Ann", code)
        callers["another seat"].sit("Bob", code)
        if "bot" in stage:
            host.seat_bot()
        outsider.sit("Out", outsider.make())
        for caller in callers.values():
            caller.code = code
        seat.token = seat.post("{table}/claims", {"pass": self._pass()})["token"]
        device, revoked = (host.post("/devices", {"name": "Servo"}) for _ in range(2))
        host.request("DELETE", f"/devices/{revoked['device']}")
        callers["a device"].token = device["token"]
        callers["a revoked device"].token = revoked["token"]
        callers["a share link"].token = host.post("{table}/shares")["token"]
        callers["a made-up token"].token = new_id()
        hook = host.post("/webhooks", {"url": receiver.url, "events": ["game.over"]})
        self.blanks = {"<code:code>": code, "<code>": code, "<url>": receiver.url}
        self.blanks["<server>"] = server.url
        self.blanks |= {"<device>": device["device"], "<webhook>": hook["id"]}
        self.blanks |= {"<game>": "sharknado", "<kind>": "roster", "<pass>": self._pass()}
        self.blanks["<any(armed, released, jammed):kind>"] = "armed"
        self.blanks |= {"<integration>": hook["id"], "<int:seq>": 1}
        self.blanks["<key>"] = host.get("{table}/screen")["key"]
        self.blanks["<code:group>"] = group = host.post("/groups", {"name": "Club"})["code"]
        self.blanks["<member>"] = seat.post(f"/groups/{group}/members", {"name": "Ann"})["member"]
        if "asked for" in stage:
            asked = server.caller().post(f"/tables/{code}/requests", {"name": "Cy", "seat": "s3"})
            self.blanks["<request>"] = asked["request"]
        if "lobby" not in stage:
            self._play(seat, stage)

    def _pass(self):
        return self.host.post("{table}/passes", S1)["pass"]

    def _play(self, seat, stage):
        self.host.command("start")
        prompt, fact = seat.prompt(), seat.get("{table}/facts")["facts"][0]
        self.blanks |= {"<prompt>": prompt["id"], "<default>": prompt["default"]}
        self.blanks |= {"<fact>": fact["id"], "<its value>": fact["default"]}
        if stage in ("answered", "disputed"):
            self.blanks["<seq>"] = seat.answer()["seq"]
        if stage == "disputed":
            seat.command("dispute", seq=self.blanks["<seq>"])
        if stage == "sitting out":
            seat.command("sit-out", **S1)
        if stage == "claimed":
            seat.command("claim-host")
        if stage == "over":
            for hiker in ("red-1", "red-2"):
                seat.command("correct", fact=f"hiker.{hiker}", value={"space": 49})
            for voter in (seat, self.callers["another seat"]):
                if voter.prompt():
                    voter.answer("rewind")
        if stage == "paused":
            self.host.command("pause")

    def filled(self, body):
        return {k: self.blanks.get(v, v) if isinstance(v, str) else v for k, v in body.items()}

    def what_there_is(self):
        devices = [(d["id"], d["armed"], d["test"]) for d in self.host.get("/devices")["devices"]]
        gadgets = len(self.callers["the seat"].get("{table}/gadgets")["gadgets"])
        return self.host.view()["head"], devices, gadgets, self.host.get("/webhooks")


@pytest.fixture(scope="module")
def receiver():
    with Receiver() as running:
        yield running


scene_to_read = cache(Scene)


def try_everyone(server, receiver, row, attempt, only_reads=False):
    scene = (scene_to_read if only_reads else Scene)(server, receiver, row.stage)
    before = scene.what_there_is()
    refused = {name: attempt(scene, scene.callers[name]) for name in EVERYONE - row.allowed}
    assert {name: s for name, s in refused.items() if s not in (401, 403, 404)} == {}
    assert scene.what_there_is() == before
    for number, name in enumerate(sorted(row.allowed)):
        scene = Scene(server, receiver, row.stage) if number and row.uses_up else scene
        assert (name, attempt(scene, scene.callers[name]) // 100) == (name, 2)


def test_every_route_and_command_has_a_row(routes):
    rules = [r for r in routes.app.url_map.iter_rules() if not r.endpoint.startswith("pages.")]
    served = {f"{m} {each.rule}" for each in rules for m in each.methods - {"HEAD", "OPTIONS"}}
    assert served - COMMAND_ROUTES == {route_of(name) for name in ROUTES}
    assert COMMANDS.keys() == COMMAND_ROWS.keys()


def route_of(name):
    return re.match(r"\w+ (?:<.*?>|\S)+", name)[0]


def call(name, scene, caller, **headers):
    row, (method, rule) = ROUTES[name], route_of(name).split(" ", 1)
    path = re.sub(r"<.*?>", lambda blank: str(scene.blanks[blank[0]]), f"{rule}?{row.query}")
    body = json.dumps(scene.filled(row.body)) if isinstance(row.body, dict) else row.body
    headers |= {"Authorization": f"Bearer {caller.token}"} if caller.token else {}
    return caller.http.request(method, caller.url + path, data=body, headers=headers).status_code


@pytest.mark.parametrize("name", ROUTES)
def test_a_route_serves_whom_it_should_and_nobody_else(routes, receiver, name):
    try_everyone(routes, receiver, ROUTES[name], partial(call, name), name.startswith("GET"))


@pytest.mark.parametrize("page", PAGES)
def test_no_route_serves_another_sites_page(routes, receiver, page):
    scene = Scene(routes, receiver, "playing")
    scene.blanks = defaultdict(lambda: "1", scene.blanks)
    before = scene.what_there_is()
    # A foreign page may ask, but its browser shows it no reply.
    tried = [name for name in ROUTES if page == "a rebound name" or not name.startswith("GET")]
    assert {call(name, scene, scene.host, **PAGES[page]) for name in tried} == {403}
    pause = {"id": new_id(), "type": "pause"}
    assert (
        scene.host.request("POST", "{table}/commands", pause, headers=PAGES[page]).status_code
        == 403
    )
    assert scene.what_there_is() == before


@pytest.mark.parametrize("page", PAGES)
def test_another_sites_page_gets_no_socket(server, page):
    host = server.caller()
    host.make()
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        host.live(**{name.lower(): value for name, value in PAGES[page].items()})


@pytest.mark.parametrize("name", [name for name, row in ROUTES.items() if row.allowed == HOST])
def test_a_stranger_who_claims_the_hosts_role_gets_nothing_of_the_owners(receiver, name):
    routes = Routes(webhook_allow_loopback=True)  # Its clock is moved.
    scene = Scene(routes, receiver, ROUTES[name].stage)
    stranger, referee = scene.callers["another seat"], routes.app.extensions["referee"]
    stranger.command("claim-host")
    referee.tables.now.reach(referee.tables.now() + 30_000)
    referee.scheduler.tick(stranger.code)
    assert stranger.view()["is_host"]
    if ROUTES[name].owners:
        before = scene.what_there_is()
        assert call(name, scene, stranger) in (403, 404)
        assert scene.what_there_is() == before
    assert call(name, scene, scene.host if ROUTES[name].owners else stranger) // 100 == 2


def by_http(caller, command):
    return caller.request("POST", "{table}/commands", command).status_code


def by_socket(caller, command):
    with caller.live() as socket:
        while True:
            message = json.loads(socket.ws.recv())
            if message["type"] == "refused":
                return message["problem"]["status"]
            if "done" in message:
                return 200
            if command:
                socket.send(command)
                command = None


@pytest.mark.parametrize("send", [by_http, by_socket])
@pytest.mark.parametrize("kind", COMMAND_ROWS)
def test_a_command_is_taken_from_whom_it_should_be_and_nobody_else(request, receiver, kind, send):
    row = COMMAND_ROWS[kind]
    server = request.getfixturevalue("server" if send is by_socket else "routes")

    def attempt(scene, caller):
        return send(caller, {"id": new_id(), "type": kind, **scene.filled(row.body)})

    try_everyone(server, receiver, row, attempt)


def test_whoever_may_only_watch_gets_no_prompt_and_no_seat(server, receiver):
    scene = Scene(server, receiver, "playing")
    for name in (JOINERS | READERS) - PLAYERS:
        with scene.callers[name].live() as socket:
            for view in (socket.view(), scene.callers[name].view()):
                assert (view["prompts"], view["you"], view["is_host"]) == ([], [], False)
