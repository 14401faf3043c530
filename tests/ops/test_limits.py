"""Past each stated limit, on a server whose memory and processor time are capped."""

import http.client
import json
import resource
import select
import socket
from contextlib import ExitStack, closing, suppress

import pytest
import websocket

from referee.core.refusals import TooMany, Unavailable
from referee.services import Referee
from referee.settings import Settings
from referee.storage.sqlite_store import SqliteStore
from referee.tables.access import limits
from referee.tables.access.tokens import hashed
from referee.tables.commands import dispatch
from tests.support.clients import new_id, seated
from tests.support.evening import Evening
from tests.support.servers import Server
from tests.support.waiting import until

MEGABYTE = 1024 * 1024
SPARE_MEMORY = 150 * MEGABYTE
PROCESSOR_SECONDS = 30


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("capped"), "sqlite") as running:
        _, worker = running.processes("gunicorn")
        worker.rlimit(resource.RLIMIT_AS, (worker.memory_info().vms + SPARE_MEMORY,) * 2)
        worker.rlimit(resource.RLIMIT_CPU, (PROCESSOR_SECONDS,) * 2)
        yield running
        assert running.processes("gunicorn")[1] == worker
        assert "MemoryError" not in running.output


def refusal(response):
    return response.status_code, response.json()["detail"]


def test_a_huge_body_is_refused_before_it_is_sent(capped):
    with closing(http.client.HTTPConnection("127.0.0.1", capped.port, timeout=30)) as connection:
        connection.request("POST", "/api/v1/tables", headers={"Content-Length": str(10**12)})
        reply = connection.getresponse()
        assert (reply.status, "1024 KiB" in json.load(reply)["detail"]) == (413, True)


def test_a_long_address_or_header_is_refused_as_a_problem_too(capped):
    for more, status in [
        ({"params": {"q": "x" * 5000}}, 414),
        ({"headers": {"X": "x" * 9000}}, 431),
    ]:
        refused = capped.caller().request("GET", "/games", **more)
        assert refused.headers["Content-Type"] == "application/problem+json"
        assert (refused.status_code, refused.json()["status"]) == (status, status)


def test_a_chunked_body_is_refused_and_not_cut_short(capped):
    table = b'{"game": "tornado-rex"}'.ljust(limits.LARGEST_BODY)
    assert capped.caller().request("POST", "/tables", data=iter([table])).status_code == 201
    assert capped.caller().request("POST", "/tables", data=iter([table, b"x"])).status_code == 413


@pytest.mark.parametrize("depth", [limits.DEEPEST_NESTING + 1, 400_000])
def test_deep_nesting_is_refused(capped, depth):
    status, detail = refusal(
        capped.caller().request("POST", "/tables", data="[" * depth + "]" * depth)
    )
    assert (status, "16 deep" in detail) == (422, True)


def test_a_body_of_nothing_but_mistakes_gets_a_short_answer(capped):
    body = {"game": "tornado-rex"} | {f"key-{n}": 0 for n in range(limits.MOST_KEYS - 1)}
    status, detail = refusal(capped.caller().request("POST", "/tables", body))
    assert (status, "Unknown field" in detail, len(detail) < 2100) == (422, True, True)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"caves": ["x"] * 200_000}, "at most 25,000 values"),
        ({"caves": ["x"] * 20_000}, "caves: Longer than maximum length"),
        (dict.fromkeys(map(str, range(20_000))), "at most 256 keys"),
    ],
    ids=["values", "items", "keys"],
)
def test_json_is_counted_before_its_items_are_checked(capped, options, cause):
    body = {"game": "tornado-rex", "options": options}
    status, detail = refusal(capped.caller().request("POST", "/tables", body))
    assert (status, cause in detail, len(detail) < 100) == (422, True, True)


@pytest.mark.parametrize(
    ("kit", "cause"),
    [
        ({"figures": [{}] * 20_000}, "A force has 1 to 40 figures."),
        ({"figures": [{"dial": [{}] * 20_000}]}, "figures.0.dial: Longer than maximum length 30."),
    ],
    ids=["figures", "clicks"],
)
def test_a_kit_is_counted_before_its_items_are_checked(capped, kit, cause):
    ann, _ = seated(capped, game="sharknado", start=False)
    status, detail = refusal(ann.try_command("bring", seat="s1", kit=kit))
    assert (status, detail.endswith(cause), len(detail) < 100) == (422, True, True)


def half_sent(server, path, length, sent):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    head = f"POST /api/v1{path} HTTP/1.1\r\nHost: x\r\nContent-Length: {length}\r\n\r\n"
    connection.sendall(head.encode() + sent)
    return connection


def test_a_video_sent_as_a_roster_is_refused_and_its_connection_closed(capped):
    path = "/games/sharknado/files/roster"
    with half_sent(capped, path, 50 * MEGABYTE, bytes(MEGABYTE)) as connection:
        everything = connection.makefile("rb").read()
    assert everything.startswith(b"HTTP/1.1 413")
    assert b"Connection: close" in everything
    assert capped.caller().request("POST", path, data=bytes(50 * MEGABYTE)).status_code == 413


def test_large_bodies_take_only_so_much_memory_between_them(capped):
    path, size = "/games/sharknado/files/roster", limits.LARGEST_FILE
    with ExitStack() as held:
        senders = [held.enter_context(half_sent(capped, path, size, b"")) for _ in range(5)]
        for sender in senders:
            with suppress(OSError):
                sender.sendall(bytes(size - 1))
        answered, _, _ = select.select(senders, [], [], 60)
        assert answered[0].recv(12) == b"HTTP/1.1 503"
        assert capped.caller().make()
    until(lambda: capped.caller().request("POST", path, data=bytes(size)).status_code == 413)


def test_names_and_notes_may_reach_their_limits_and_no_further(capped):
    ann, _ = seated(capped)
    name, note = "🦈" * limits.LONGEST_NAME, "é" * limits.LONGEST_NOTE
    seq = ann.command("rename", seat="s1", name=name)["seq"]
    for status, detail in [
        refusal(ann.try_command("rename", seat="s1", name=name + "x")),
        refusal(ann.try_command("dispute", seq=seq, note=note + "x")),
    ]:
        assert (status, "64" in detail or "500" in detail) == (422, True)
    assert ann.view()["seq"] == seq


def test_a_huge_message_closes_its_socket_and_no_other(capped):
    ann, bob = seated(capped)
    with ann.live() as hers, bob.live() as his:
        with suppress(OSError):
            his.ws.send("x" * (limits.LARGEST_BODY + 1))
            while his.ws.recv():
                pass
        hers.send({"id": "1", "type": "pause"})
        assert hers.view(lambda view: view["status"] == "paused")


def test_a_crowd_with_the_code_cannot_keep_a_player_out(capped):
    ann, _ = seated(capped)
    with ExitStack() as crowd:
        for _ in range(limits.SOCKETS_PER_TABLE):
            crowd.enter_context(ann.live(hello={})).view()
        problem = crowd.enter_context(ann.live(hello={})).receive("refused")["problem"]
        assert (problem["status"], "200" in problem["detail"]) == (429, True)
        for _ in range(limits.SOCKETS_PER_PLAYER):
            assert crowd.enter_context(ann.live()).view()["is_host"]
        assert crowd.enter_context(ann.live()).receive("refused")["problem"]["status"] == 429


def test_whoever_stops_sending_or_reading_is_dropped_while_the_others_play_on(capped):
    """Each is given ten seconds, so they are tried together."""
    ann, bob = seated(capped)
    _, worker = capped.processes("gunicorn")
    with (
        half_sent(capped, "/tables", 100, b'{"game":') as stalled,
        bob.live(sockopt=[(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)]) as deaf,
        ann.live() as hers,
    ):
        port = deaf.ws.sock.getsockname()[1]
        # Each refusal repeats its id, which soon fills every buffer on the way back.
        for _ in range(12):
            deaf.send({"id": "x" * 500_000})
            ann.command("rename", seat="s1", name=new_id())

        def dropped():
            name = new_id()
            hers.send({"id": name, "type": "rename", "seat": "s1", "name": name})
            hers.view(lambda view: view["seats"][0]["name"] == name)
            return all(c.raddr[1:] != (port,) for c in worker.net_connections("tcp"))

        until(dropped, every=0.5)
        assert stalled.makefile("rb").read().startswith(b"HTTP/1.1 408")


def test_a_phone_that_floods_is_dropped(capped):
    ann, bob = seated(capped)
    message = websocket.ABNF.create_frame("{}", websocket.ABNF.OPCODE_TEXT).format()
    sent, answers = 20 * limits.UNANSWERED_MESSAGES, 0
    with (
        bob.live() as flood,
        suppress(ConnectionError, websocket.WebSocketConnectionClosedException),
    ):
        flood.view()
        flood.ws.sock.sendall(message * sent)
        while answers < sent and flood.ws.recv():
            answers += 1
    assert answers < sent
    assert ann.command("pause")["status"] == "paused"


@pytest.fixture
def hosted(tmp_path):
    """A referee in this process, and a way for the host to send commands to a lobby."""
    referee = Referee(SqliteStore(tmp_path / "store"), Settings())
    code, token = referee.lobby.make(None, {"game": "tornado-rex"})
    referee.lobby.sit(token, code, {"name": "Ann"})

    def send(kind, **fields):
        return referee.commands.send(hashed(token), code, {"id": new_id(), "type": kind, **fields})

    return referee, send


def test_a_full_table_takes_nothing_but_its_close(hosted, monkeypatch):
    _, send = hosted
    monkeypatch.setattr(limits, "ENTRIES_PER_TABLE", 3)
    send("rename", seat="s1", name="Third")
    with pytest.raises(TooMany, match="at most 3 entries"):
        send("rename", seat="s1", name="Fourth")
    assert send("close").table.status == "closed"


def test_nobody_with_the_code_can_fill_a_lobby_before_it_starts(monkeypatch):
    monkeypatch.setattr(limits, "GUESTS_ENTRIES_IN_A_LOBBY", 5)
    evening = Evening(start=False)
    lobby, passes, code = evening.referee.lobby, evening.referee.passes, evening.code
    seat, token = lobby.sit(None, code, {"name": "Stranger"})
    evening.holders["Stranger"] = hashed(token)
    evening.send("Stranger", "remove-seat", seat=seat)
    for attempt in [
        lambda: lobby.sit(token, code, {"name": "Stranger"}),
        lambda: evening.send("Ben", "rename", seat="s2", name="Benny"),
        lambda: passes.issue(evening.holders["Ben"], code, "s2"),
    ]:
        with pytest.raises(TooMany, match="only its host"):
            attempt()
    evening.send("Ana", "rename", seat="s1", name="Anna")
    assert evening.send("Ana", "start")["status"] == "playing"
    assert evening.send("Ben", "rename", seat="s2", name="Benny")


@pytest.mark.parametrize("short", ["1", "table-1", "1700000000000", "1".zfill(32)])
def test_strangers_who_send_the_same_short_id_get_tokens_of_their_own(hosted, short):
    lobby = hosted[0].lobby
    made = [lobby.make(None, {"game": "tornado-rex", "id": short}) for _ in range(2)]
    seated = [lobby.sit(None, made[0][0], {"name": name, "id": short}) for name in ("Ann", "Bob")]
    assert len({part for pair in made + seated for part in pair}) == 8
    # With a token, the id is the caller's own, and a repeat is still known for one.
    assert lobby.make(made[0][1], {"game": "tornado-rex", "id": short}) == made[0]


def test_an_idle_table_leaves_memory_and_not_the_store(hosted):
    referee, send = hosted
    before = send("rename", seat="s1", name="Anna")
    referee.tables.cache.forget_idle(0)
    after = referee.tables.current(before.code)
    assert after is not before
    assert (after.table.head, after.holders) == (before.table.head, before.holders)


def test_past_saturation_a_command_is_refused_at_once(hosted, monkeypatch):
    referee, send = hosted
    monkeypatch.setattr(dispatch, "MOST_UNDER_WAY", 1)
    refusals = []

    def meanwhile(loaded):
        with pytest.raises(Unavailable, match="too much to do") as refused:
            send("rename", seat="s1", name="Second")
        refusals.append(refused)

    referee.tables.hooks.on_append.append(meanwhile)
    assert (send("rename", seat="s1", name="First").seq, len(refusals)) == (3, 1)
