"""Frames: the same views in fewer bytes, for phones that ask."""

import json
import subprocess

import pytest
from msgspec.json import decode, encode

from referee.core.values import replace
from referee.registry import GAMES
from referee.simulation.offline import OfflineTable
from referee.views.frames import NOTHING, Broadcast, changes
from referee.views.outbound import Outbound
from tests.support import werewolf
from tests.support.clients import next_view, seated, take_defaults
from tests.support.servers import ROOT

ANA = frozenset(["s1"])


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ({"a": 1, "b": 2}, {"a": 1, "b": None}, {"b": [None]}),
        ({"a": [1, 2]}, {"a": [1, 3]}, {"a": {"1": [3]}}),
        ({"a": [1, 2]}, {"a": [1, 2, 3]}, {"a": [[1, 2, 3]]}),
        ({"a": {"b": 1, "c": {}}}, {"a": {"b": 1, "c": []}}, {"a": {"c": [[]]}}),
        ({"a": {"b": 1, "c": 1}}, {"a": {"b": 1}}, {"a": [{"b": 1}]}),
    ],
)
def test_only_what_changed_is_sent(old, new, expected):
    assert decode(encode(changes(old, new))) == expected


def sent_to_ana(tables, late_by=0):
    broadcast, last, messages = Broadcast("en"), NOTHING, []
    for table in tables:
        broadcast.next(table, frozenset(), table.time, (), NOTHING)
        sent, last = broadcast.next(table, ANA, table.time + late_by, (), last)
        messages.append(decode(sent + b"}"))
    return messages


@pytest.fixture(scope="module")
def tables():
    offline = OfflineTable(GAMES["soul-rangers"], {"landings": "app", "seconds": 300}).start(2)
    return [each.table for each in offline.play_out().log[offline.table.started :]]


def test_the_page_applies_them_as_the_docs_say(tables):
    script = """import { nextView } from "./pwa/core/frames.js";
    import { readFileSync } from "node:fs";
    let view;
    const next = (message) => (view = message.view ?? nextView(view, message));
    console.log(JSON.stringify(JSON.parse(readFileSync(0)).map(next)));"""
    messages = sent_to_ana(tables)
    assert any("secrets" in each for each in messages)
    node = ["node", "--input-type=module", "-e", script]
    views = json.loads(subprocess.check_output(node, cwd=ROOT, input=encode(messages)))
    assert views == [decode(encode(Outbound(each, ANA).view(each.time))) for each in tables]


def test_a_frame_tells_a_secret_to_each_of_the_seats_that_share_it_and_to_no_other():
    table = OfflineTable(werewolf.GAME, {}).start(5).table
    wolves, broadcast = table.play.state[werewolf.Village].wolves, Broadcast("en")
    # The same table an entry earlier, but already begun: a start is sent as a whole view.
    before = replace(table, seq=table.seq - 1)
    seats = [frozenset([seat]) for seat in table.seats]
    had = [broadcast.next(before, each, table.time, (), NOTHING)[1] for each in seats]
    for seat, each, last in zip(table.seats, seats, had, strict=True):
        frame = decode(broadcast.next(table, each, table.time, (), last)[0] + b"}")
        told = [event["type"] for _, _, event in frame["secrets"]]
        assert ("ww.met" in told) == (seat in wolves)


def test_a_phone_that_comes_late_to_a_frame_is_sent_the_view_with_the_right_time(tables):
    assert {each["type"] for each in sent_to_ana(tables[:20], late_by=1000)} == {"view"}


def test_only_a_phone_that_asks_gets_frames_and_they_give_the_same_views(server):
    players = seated(server, 2, rex="simulated", trail=200)
    hellos = ({"token": players[0].token, wanted: True} for wanted in ("frames", "patches"))
    with players[0].live(hello=next(hellos)) as asking, players[0].live(hello=next(hellos)) as old:
        view, framed = asking.view(), 0
        old.view()
        for _ in range(6):
            take_defaults(players, moves=1)
            while (message := json.loads(asking.ws.recv()))["type"] == "ping":
                pass
            view = message.get("view") or next_view(view, message)
            assert view | {"clock": None} == old.view() | {"clock": None}
            framed += message["type"] == "frame"
        assert framed
