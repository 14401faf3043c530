"""The public contract, against `referee serve`."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.clients import new_id, refused, seated, take_defaults
from tests.support.waiting import until

SHORT = {"trail": 8, "rex": "simulated"}


def test_a_game_is_played_to_its_win_and_its_history_tells_it(server):
    players = seated(server, 3, **SHORT)
    view = take_defaults(players)
    (winner,) = view["winners"]
    assert view["status"] == "over"
    assert [h["space"] for h in view["state"]["hikers"] if h["seat"] == winner] == [9, 9]
    assert [entry["seq"] for entry in players[0].history()] == list(range(1, view["seq"] + 1))
    assert players[1].events("game.over")[0]["text"] == f"Player {winner[1]} wins!"


def test_the_code_alone_gives_the_public_view_in_any_letter_case_and_no_past(server):
    host, _ = seated(server)
    stranger = server.caller()
    stranger.code = host.code.lower()
    view = stranger.view()
    assert (view["code"], view["you"], view["prompts"]) == (host.code, [], [])
    assert view["waiting_for"] == ["s1"]
    for path in ("{table}?at=1", "{table}/history", "{table}/log"):
        refused(stranger.request("GET", path), 401, "token")


def test_one_token_can_be_host_and_hold_several_seats_at_several_tables(server):
    phone = server.caller()
    first, token = phone.make(), phone.token
    phone.sit("Mum")
    phone.sit("Kid")
    assert (phone.view()["you"], phone.view()["is_host"]) == (["s1", "s2"], True)
    second = phone.make()
    assert phone.token == token
    assert [each["code"] for each in phone.get("/me/tables")["tables"]] == [second, first]


def test_a_command_sent_again_changes_nothing_even_when_the_phone_holds_the_next_seat(server):
    phone = server.caller()
    phone.make()
    phone.sit("Mum")
    phone.sit("Kid")
    seq = phone.command("start")["seq"]
    tap = {"id": "tap", "type": "answer", "prompt": phone.prompt()["id"], "value": "draw"}
    with ThreadPoolExecutor(4) as threads:
        views = list(threads.map(lambda _: phone.post("{table}/commands", tap), range(4)))
    assert {view["seq"] for view in views} == {seq + 1}
    refused(
        phone.request("POST", "{table}/commands", tap | {"id": "double"}), 409, "no longer open"
    )
    refused(phone.request("POST", "{table}/commands", tap | {"value": "x"}), 422, "already used")


def test_ids_are_each_callers_own(server):
    for caller in seated(server):
        rename = {"id": "1", "type": "rename", "seat": caller.view()["you"][0], "name": "Sam"}
        view = caller.post("{table}/commands", rename)
    assert [seat["label"] for seat in view["seats"]] == ["Sam", "Sam (2)"]


def test_a_lost_reply_leaves_no_ghost_table_or_seat(server):
    caller, table, seat = server.caller(), new_id(), new_id()
    made = [caller.post("/tables", {"game": "tornado-rex", "id": table}) for _ in range(2)]
    caller.code = made[0]["code"]
    taken = [caller.post("{table}/seats", {"name": "Ana", "id": seat}) for _ in range(2)]
    assert (made[0], taken[0]) == (made[1], taken[1])
    assert len(caller.view()["seats"]) == 1


def test_six_phones_at_once_each_land_once_or_are_refused(server):
    code = server.caller().make()

    def sit(number):
        return server.caller().request("POST", f"/tables/{code}/seats", {"name": f"P{number}"})

    with ThreadPoolExecutor(6) as threads:
        replies = list(threads.map(sit, range(6)))
    assert sorted(r.json()["seat"] for r in replies if r.ok) == ["s1", "s2", "s3", "s4"]
    assert [refused(r, 409, "full")["clause"] for r in replies if not r.ok] == ["TABLE.seats"] * 2


def test_bad_input_names_its_cause_and_leaves_the_log_unchanged(server):
    host, guest = seated(server)
    before, prompt = host.log(), host.prompt()["id"]
    commands = "{table}/commands"
    refused(host.request("POST", commands, data=b'{"id": '), 400, "not valid JSON")
    refused(host.request("POST", commands, data=b'{"id": "\\ud800"}'), 400, "not valid JSON")
    refused(host.request("POST", commands, []), 422, "A command is an object")
    refused(host.try_command("undo", seq="3"), 422, "seq: Not a valid integer")
    refused(host.try_command("answer", prompt="1.1.0", value="draw"), 409, "no longer open")
    refused(guest.try_command("answer", prompt=prompt, value="draw"), 403, "another player's")
    illegal = refused(host.try_command("answer", prompt=prompt, value="peek"), 422, "draw")
    refused(guest.try_command("pause"), 403, "Only the host")
    refused(guest.try_command("rename", seat="s1", name="Fool"), 403, "another player's")
    refused(host.try_command("start"), 409, "already started")
    refused(guest.request("POST", "{table}/seats", {"name": "Late"}), 409, "already started")
    refused(guest.request("POST", "{table}/seats", {"name": "  "}), 422, "A name needs")
    refused(guest.request("GET", "/tables/AEIOU"), 404, "no table AEIOU")
    refused(server.caller("made-up").request("GET", f"/tables/{host.code}"), 401, "not known")
    assert (illegal["clause"], host.log()) == ("TR.draw", before)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "game: Missing data"),
        ({"game": "chess"}, "no game 'chess'"),
        ({"game": "tornado-rex", "options": []}, "options: Not a valid mapping"),
        ({"game": "tornado-rex", "options": {"caves": [49]}}, "Space 49 is not on a trail"),
        ({"game": "tornado-rex", "options": {"card": "real"}}, "card: Unknown field"),
    ],
)
def test_an_impossible_table_is_refused(server, body, cause):
    refused(server.caller().request("POST", "/tables", body), 422, cause)


@pytest.mark.parametrize(
    "name", ["Zoë 👨‍👩‍👧‍👦", "<b>{seat}</b>", "مريم", "李\u0000\u2028\\", "text:" + "0" * 59]
)
def test_any_name_survives_joining_display_and_export(server, name):
    host = server.caller()
    host.make()
    host.sit(name)
    assert host.view()["seats"][0]["name"] == name
    isolated = f"\u2068{name}\u2069" if name == "مريم" else name
    assert host.events("seat.taken")[0]["text"] == f"{isolated} sits down."
    (leaf,) = json.loads(host.log().split(b"\n")[1])["texts"].values()
    assert leaf["text"] == name


def test_tokens_are_stored_only_as_hashes(server):
    host, guest = seated(server)
    stored = b"".join(path.read_bytes() for path in server.data.rglob("*.aof"))
    assert host.code.encode() in stored
    assert host.token.encode() not in stored
    assert guest.token.encode() not in stored


def test_the_seed_is_revealed_only_at_the_close(server):
    host, _ = seated(server)
    before = host.log()
    seed = host.command("close")["seed"].encode()
    assert (seed in before, seed in host.log()) == (False, True)


def test_the_past_is_the_view_as_it_was_without_prompts(server):
    players = seated(server, rex="simulated")
    then = take_defaults(players, moves=3)
    take_defaults(players, moves=3)
    past = players[0].view(at=then["seq"])
    same = ("seq", "head", "state", "turn", "recent")
    assert ([past[key] for key in same], past["prompts"]) == ([then[key] for key in same], [])


def test_bots_take_their_turns_by_themselves(server):
    host = server.caller()
    host.make(bot_ms=0, **SHORT)
    host.seat_bot("Ada")
    host.seat_bot("Bo")
    host.command("start")
    assert until(lambda: host.view()["winners"], every=0.1) in (["s1"], ["s2"])


def test_a_rematch_keeps_the_seats_the_phones_and_the_mountain(server):
    host, guest = players = seated(server, **SHORT)
    old = take_defaults(players)
    guest.code = host.code = host.command("rematch")["rematch"]
    new = guest.view()
    assert (new["status"], new["you"], new["options"]) == ("lobby", ["s2"], old["options"])
    assert new["commitment"] != old["commitment"]
    assert guest.command("entropy", seat="s2", entropy="fresh")["seats"][1]["entropy"] == "fresh"
    assert host.command("start")["turn"] == {"number": 1, "seat": "s1"}


def test_the_host_orders_the_seats_before_the_start(server):
    host, *_ = seated(server, 3, start=False)
    refused(host.try_command("order-seats", seats=["s1", "s1", "s2"]), 422, "each seat once")
    host.command("order-seats", seats=["s3", "s1", "s2"])
    assert host.command("start")["turn"]["seat"] == "s3"


def test_the_openapi_document_lists_the_contracts_routes(server):
    document = server.caller().get("/openapi.json")
    table = "/api/v1/tables/{code}"
    assert document["openapi"].startswith("3.1")
    assert {table, f"{table}/seats", f"{table}/commands", f"{table}/log"} < set(document["paths"])
