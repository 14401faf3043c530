"""Schemathesis against the server's own OpenAPI document: no 500, and no reply off its schema."""

import random

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from referee.registry import GAMES
from referee.rules.options import load
from tests.fuzz.mutations import LONGER
from tests.support.receivers import Receiver
from tests.support.routes import Routes

EXAMPLES = 12 * LONGER
CHECKS = [not_a_server_error, status_code_conformance]
CHECKS += [content_type_conformance, response_schema_conformance]

schema = schemathesis.openapi.from_dict(Routes().caller().get("/openapi.json"))
# Schemathesis's own parametrizer gives every operation one id, and xdist then runs only one.
OPERATIONS = {found.ok().label: found.ok() for found in schema.get_all_operations()}


@pytest.fixture(scope="module")
def receiver():
    with Receiver() as running:
        yield running


class Scenes:
    """For each game, a lobby and a game under way. Each is made when it is first wanted."""

    def __init__(self, server, receiver):
        self._server, self._receiver, self._made, self._changed = server, receiver, {}, set()

    def choose(self, rng):
        self._chosen = game, started = rng.choice([*GAMES]), rng.random() < 0.5
        if self._chosen not in self._made:
            self._made[self._chosen] = new_scene(self._server, self._receiver, GAMES[game], started)
        return self._made[self._chosen]

    def note_a_change(self):
        self._changed.add(self._chosen)

    def drop_the_changed(self):
        while self._changed:
            del self._made[self._changed.pop()]


@pytest.fixture(scope="module")
def all_scenes(server, receiver):
    return Scenes(server, receiver)


@pytest.fixture
def scenes(all_scenes):
    """An operation meets what it has changed itself, and nothing that another has."""
    all_scenes.drop_the_changed()
    return all_scenes


def new_scene(server, receiver, game, started):
    """A host's token, a device's, and real ids for the paths."""
    host = server.caller()
    ids = {"code": host.make(game.id, **game.offline), "game": game.id}
    for _ in range(game.players(load(game.options(), game.offline))[0]):
        host.sit("Ann")
    if started:
        host.command("start")
    device = host.post("/devices", {"name": "Servo"})
    ids |= {"device": device["device"], "kind": next(iter(game.readers), "pack")}
    ids["webhook"] = host.post("/webhooks", {"url": receiver.url, "events": ["game.over"]})["id"]
    ids |= {"integration": device["device"], "seq": host.view()["seq"], "request": "none"}
    ids["group"] = host.post("/groups", {"name": "Club"})["code"]
    ids["member"] = host.post(f"/groups/{ids['group']}/members", {"name": "Ann"})["member"]
    if started:
        asked = server.caller().post(f"/tables/{host.code}/requests", {"name": "Late"})
        ids["request"] = asked["request"]
    return host.token, device["token"], ids


def pinned(value, url):
    """The server calls the URLs that it is given, so it is given none but our own."""
    if isinstance(value, dict):
        return {key: url if key == "url" else pinned(each, url) for key, each in value.items()}
    if isinstance(value, list):
        return [pinned(each, url) for each in value]
    return "" if isinstance(value, str | bytes) and "url" in str(value) else value


@pytest.mark.parametrize("label", OPERATIONS)
@given(data=st.data())
@settings(
    max_examples=EXAMPLES,
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.explicit, Phase.generate],
    suppress_health_check=list(HealthCheck),
)
def test_no_request_gets_a_500_or_a_reply_that_breaks_the_schema(
    label, server, receiver, scenes, data
):
    modes = schemathesis.GenerationMode
    case = data.draw(st.one_of([OPERATIONS[label].as_strategy(mode) for mode in modes]))
    rng = random.Random(repr((case.path_parameters, case.query, case.body)))
    host, device, ids = scenes.choose(rng)
    case.body = pinned(case.body, receiver.url)
    # A made-up code or token stops at the door, so most requests get real ones.
    if rng.random() < 0.85:
        ids = ids | {"kind": "armed"} if "/report/" in case.path else ids
        case.path_parameters = {name: ids[name] for name in case.path_parameters or {}}
        case.headers["Authorization"] = f"Bearer {device if '/device/' in case.path else host}"
    reply = case.call_and_validate(
        base_url=server.url, session=server.caller().http, checks=CHECKS, allow_redirects=False
    )
    if case.method != "GET" and reply.status_code < 400:
        scenes.note_a_change()
