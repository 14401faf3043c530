"""What the worst input to every route, socket command and reader does to a neighbouring table.

It finds them in the app's own routes, commands and games, so a new one is covered at once.
"""

import json
import re
import socket
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

import click
from flask_smorest.utils import resolve_schema_instance
from marshmallow import Schema
from werkzeug.routing import Rule

from infra.benchmarks import worst_inputs as worst
from infra.benchmarks.neighbour import Felt, Neighbour
from referee.api.app import create_app
from referee.api.schemas.requests import COMMANDS
from referee.core.languages import ENGLISH, shipped
from referee.registry import GAMES
from referee.rules.options import load
from referee.services import Referee
from referee.settings import Settings
from referee.storage.sqlite_store import SqliteStore
from referee.storage.whole_redis import WholeRedis
from referee.storage.whole_sqlite import WholeSqlite
from referee.storage.whole_store import Contents
from referee.tables.access.tokens import hashed
from tests.support.clients import Caller, new_id, seated
from tests.support.servers import RedisServer, Server

MOST_STALL_MS = MOST_MB = 100
_VIDEO = bytes(50 * 2**20)
_JSON = worst.PAST_THE_LIMITS | worst.WITHIN_THE_LIMITS

_READERS = [(game, kind) for game in GAMES.values() for kind in game.readers]

Case: TypeAlias = tuple[str, Callable[[], object]]


def _routes() -> Iterator[tuple[str, Rule, dict[str, Schema]]]:
    """Each method of each rule, with its schemas by location."""
    app = create_app(Referee(SqliteStore(Path(":memory:")), Settings()))
    for rule in app.url_map.iter_rules():
        # The page's files are a rule each, and one stands for all.
        if rule.defaults and "<" not in rule.rule and rule.rule != "/main.js":
            continue
        described = getattr(app.view_functions[rule.endpoint], "_apidoc", {})
        arguments = described.get("arguments", {}).get("parameters", ())
        schemas = {each["in"]: resolve_schema_instance(each["schema"]) for each in arguments}
        for method in sorted((rule.methods or set()) - {"HEAD", "OPTIONS"}):
            if not rule.websocket:
                yield method, rule, schemas


def _send(caller: Caller, method: str, rule: Rule, seq: int = 1, **more: Any) -> int:
    game, kind = _READERS[0]
    blanks = {"<code:code>": caller.code, "<int:seq>": seq, "<game>": game.id, "<kind>": kind}
    blanks["<language>"] = more.get("headers", {}).get("Accept-Language", ENGLISH)

    def filled(blank: re.Match[str]) -> str:
        choice = re.match(r"<any\((\w+)", blank[0])
        return str(choice[1] if choice else blanks.get(blank[0], "x"))

    headers = {"Authorization": f"Bearer {caller.token}"} | more.pop("headers", {})
    url = caller.url + re.sub("<.*?>", filled, rule.rule)
    return int(caller.http.request(method, url, headers=headers, **more).status_code)


def routes(server: Server) -> Iterator[Case]:
    hosts: dict[str, Caller] = {}
    for method, rule, schemas in _routes():
        is_new = rule.endpoint not in hosts
        if is_new:
            hosts[rule.endpoint] = seated(server, start=False)[0]
        send, name = partial(_send, hosts[rule.endpoint], method, rule), f"{method} {rule.rule}"
        yield name, send
        # The first caller in a language makes the server read its catalogues.
        for language in shipped()[1:] if method == "GET" else ():
            yield f"{name}: in {language}", partial(send, headers={"Accept-Language": language})
        # The page's catalogues are a rule each, and all served by one function.
        if not is_new:
            continue
        yield f"{name}: 50 MB", partial(send, data=_VIDEO)
        lists = dict.fromkeys(("Accept-Encoding", "If-None-Match", "Cookie"), "a," * 4000)
        headers = lists | {f"X-{n}": "x" * 8000 for n in range(38)}
        yield f"{name}: most headers", partial(send, headers=headers, params="a&" * 1900)
        for shape, text in _JSON.items() if method in ("POST", "PUT", "PATCH") else ():
            yield f"{name}: {shape}", partial(send, data=text.encode())
        if schema := schemas.get("json"):
            for place, body in _filled(schema, worst.plausible_body(schema)):
                yield f"{name}: {place}", partial(send, data=body)


def _filled(
    schema: Schema, body: dict[str, Any], wrap: Callable[[Any], object] = lambda body: body
) -> Iterator[tuple[str, bytes]]:
    for place, marked in worst.places(schema, body):
        for shape, text in worst.WITHIN_THE_LIMITS.items():
            yield f"{place} as the {shape}", worst.with_input(wrap(marked), text)


def _by_socket(caller: Caller, message: bytes) -> int:
    with caller.live(skip_utf8_validation=True, get_mask_key=bytes) as live:
        live.ws.send(message.replace(b"<id>", new_id().encode(), 1))
        while True:
            heard = json.loads(live.ws.recv())
            if heard["type"] == "refused" or "done" in heard:
                return int(heard.get("problem", {}).get("status", 200))


def commands(server: Server) -> Iterator[Case]:
    lobby = seated(server, start=False)[0]
    for shape, text in _JSON.items():
        yield f"socket: {shape}", partial(_by_socket, lobby, text.encode())
    for kind, schema in COMMANDS.items():
        body = worst.plausible_body(schema) | {"id": "<id>", "type": kind}
        for place, message in _filled(schema, body):
            if not place.startswith("type "):
                yield f"{kind}: {place}", partial(_by_socket, lobby, message)


def games(server: Server) -> Iterator[Case]:
    """What only a game's own code looks into: its options, its kit, and answers to it."""
    for game in GAMES.values():
        count = game.players(load(game.options(), {}))[0]
        players = seated(server, count, game.id, start=False)
        host = players[0]
        post = partial(_post, host, "/tables")
        for place, body in _filled(game.options(), {}, partial(_new_table, game.id)):
            yield f"{game.id} options: {place}", partial(post, body)
        if game.kit:
            schema = game.kit.schema()
            bring = partial(_command, "bring", "kit", seat="s1")
            for place, message in _filled(schema, worst.plausible_body(schema), bring):
                yield f"{game.id} kit: {place}", partial(_by_socket, host, message)
            largest = json.dumps(bring(worst.plausible_body(schema, longest=True))).encode()
            yield f"{game.id} kit: the largest", partial(_by_socket, host, largest)
        yield f"{game.id}: start", partial(_status_of, host, "start")
        for caller in players:
            for prompt in caller.view()["prompts"][:1]:
                yield from _values(f"{game.id} answer", caller, "answer", prompt=prompt["id"])
        facts = {each["kind"]: each["id"] for each in host.get("{table}/facts")["facts"]}
        for kind, fact in facts.items():
            yield from _values(f"{game.id} correction of a {kind}", host, "correct", fact=fact)
        yield f"{game.id}: rematch", partial(_status_of, host, "rematch")


def _status_of(caller: Caller, kind: str, **fields: int) -> int:
    return int(caller.try_command(kind, **fields).status_code)


def _new_table(game: str, options: object) -> object:
    return {"game": game, "options": options}


def _command(kind: str, field: str, value: object, **more: str) -> object:
    return {"id": "<id>", "type": kind, **more, field: value}


def _values(name: str, caller: Caller, kind: str, **more: str) -> Iterator[Case]:
    for shape, text in worst.WITHIN_THE_LIMITS.items():
        message = worst.with_input(_command(kind, "value", worst.HERE, **more), text)
        yield f"{name}: {shape}", partial(_by_socket, caller, message)


def _post(caller: Caller, path: str, data: bytes, statuses: list[int] | None = None) -> int:
    reply = caller.http.post(f"{caller.url}/api/v1{path}", data=data)
    if statuses is not None:
        statuses.append(reply.status_code)
    return int(reply.status_code)


def readers(server: Server) -> Iterator[Case]:
    """Each kind of file at each size, down to the first that is not refused as too large."""
    caller, others = server.caller(), list(worst.other_files())
    for game, kind in _READERS:
        post = partial(_post, caller, f"/games/{game.id}/files/{kind}")
        options = [n for n, f in game.options().fields.items() if f.metadata.get("file") == kind]
        statuses: dict[str, list[int]] = {}
        for size in worst.FILE_SIZES:
            for shape, data in worst.files(size).items():
                seen = statuses.setdefault(shape, [])
                if set(seen) - {413}:
                    continue
                name = f"{game.id} {kind}: {shape}, {size:,} bytes"
                yield name, partial(post, data, seen)
                for option in options if set(seen) - {413} else ():
                    table = _new_table(game.id, {option: data.decode(errors="ignore")})
                    body = json.dumps(table).encode()
                    yield f"{name}, as an option", partial(_post, caller, "/tables", body)
        for shape, data in others:
            yield f"{game.id} {kind}: {shape}", partial(post, data)


def long_table(server: Server, redis: str, entries: int) -> Iterator[Case]:
    host = server.caller()
    host.code, host.token = _play_long_game(redis, entries)
    yield f"the first opening of {entries:,} entries", lambda: host.view()["seq"]
    yield "a dispute of its first move", partial(_status_of, host, "dispute", seq=8)
    queries = {"seq": 8, "at": entries - 1, "limit": entries}
    # Its deletion last.
    for method, rule, schemas in sorted(_routes(), key=lambda route: route[0] == "DELETE"):
        if "<code:code>" in rule.rule and method in ("GET", "DELETE"):
            known = schemas["query"].fields if "query" in schemas else ()
            params = {name: value for name, value in queries.items() if name in known}
            send = partial(_send, host, method, rule, entries, params=params)
            yield f"{method} {rule.rule}, of {entries:,} entries", send


def _play_long_game(redis: str, entries: int) -> tuple[str, str]:
    """Away from the server. Rex knocks everybody off, so that nobody ever wins."""
    store = WholeSqlite(Path(":memory:"))
    referee = Referee(store, Settings())
    code, token = referee.lobby.make(None, {"game": "tornado-rex", "options": {"trail": 200}})
    for number in range(4):
        referee.lobby.sit(token, code, {"name": f"Player {number}"})
    send = partial(referee.commands.send, hashed(token), code)
    loaded = send({"id": new_id(), "type": "start"})
    while loaded.seq < entries:
        prompt: Any = referee.queries.view(loaded, hashed(token))["prompts"][0]
        value = prompt["default"]
        if prompt["kind"] == "form":
            value = {each["name"]: "off" for each in prompt["fields"] if each["kind"] == "pick"}
        send({"id": new_id(), "type": "answer", "prompt": prompt["id"], "value": value})
    with closing(WholeRedis(redis)) as served:
        assert served.add(Contents({code: store.read(code)}, [], store.snapshot().side))
    return code, token


def connections(server: Server) -> Iterator[Case]:
    head = b"POST /api/v1/tables HTTP/1.1\r\nHost: x\r\n"
    chunks = head + b"Transfer-Encoding: chunked\r\n\r\n" + b"1\r\n \r\n" * 200_000 + b"0\r\n\r\n"
    yield "a body of one-byte chunks", partial(_streams, server, [chunks])
    together = b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n" * 2000 + b"GET /healthz HTTP/1.0\r\n\r\n"
    yield "2,000 requests sent together", partial(_streams, server, [together])
    half = head + b"Content-Length: 1000\r\n\r\n{"
    yield "500 half-sent bodies", partial(_streams, server, [half] * 500)
    watcher = seated(server, start=False)[0]

    def pongs() -> object:
        with watcher.live() as live:
            live.view()
            live.ws.sock.sendall(b"\x8a\x80\0\0\0\0" * 100_000)
            live.send({})
            return live.receive("refused")["problem"]["status"]

    yield "100,000 empty frames on a socket", pongs


def _streams(server: Server, streams: list[bytes]) -> str:
    """The first status that each got. It returns once the server has closed them all."""
    with ExitStack() as held:
        opened = []
        for stream in streams:
            line = held.enter_context(socket.create_connection(("127.0.0.1", server.port), 60))
            threading.Thread(target=_send_all, args=(line, stream)).start()
            opened.append(line)
        return " ".join({line.makefile("rb").read()[9:12].decode() for line in opened})


def _send_all(line: socket.socket, stream: bytes) -> None:
    with suppress(OSError):
        line.sendall(stream)


def _row(felt: Felt) -> str:
    figures = (felt.cpu_ms, felt.stall_ms, felt.stall_cpu_ms, felt.peak_mb)
    return "".join(f"{each:10.0f}" for each in figures) + f"  {felt.outcome:>6}  {felt.name}"


_GROUPS = ("routes", "commands", "games", "readers", "connections", "long-table")


@click.command(context_settings={"show_default": True})
@click.option("--only", type=click.Choice(_GROUPS), multiple=True, help="Just these inputs.")
@click.option("--entries", default=20_000, help="The length of the long table.")
@click.option("--shown", default=5, help="How many of each group's worst to list.")
@click.option("--every", is_flag=True, help="Also list every input as it is tried.")
@click.option("--busy", is_flag=True, help="Judge stalls by processor time, on a busy machine.")
def main(only: tuple[str, ...], entries: int, shown: int, every: bool, busy: bool) -> None:
    """Exit 1 if any input gets a 500, stalls a table for 100 ms, or takes 100 MB."""

    def badness(felt: Felt) -> float:
        stall_ms = felt.stall_cpu_ms if busy else felt.stall_ms
        return max(stall_ms / MOST_STALL_MS, felt.peak_mb / MOST_MB, felt.outcome == "500")

    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        redis = stack.enter_context(RedisServer(folder / "redis")).url
        server = stack.enter_context(Server(folder, redis))
        web = server.processes("gunicorn")[1]
        neighbour = stack.enter_context(closing(Neighbour(server.url, web.pid)))
        finders = (routes, commands, games, readers, connections)
        groups = [*(find(server) for find in finders), long_table(server, redis, entries)]
        click.echo("    CPU ms  stall ms  stall CPU  peak MB  status  input")
        everything: list[Felt] = []
        for title, cases in zip(_GROUPS, groups, strict=True):
            if title in (only or _GROUPS):
                found = []
                for case in cases:
                    found.append(neighbour.during(*case))
                    if every:
                        click.echo(_row(found[-1]), err=True)
                found.sort(key=badness, reverse=True)
                click.echo("\n".join([f"{title}: {len(found)} inputs", *map(_row, found[:shown])]))
                everything += found
    failed, above_mb = (
        sum(badness(e) >= 1 for e in everything),
        neighbour.highest_mb - neighbour.rest_mb,
    )
    click.echo(
        f"{len(everything)} inputs, {failed} past a limit. "
        f"The worst stall was {max(each.stall_ms for each in everything):.0f} ms, or "
        f"{max(each.stall_cpu_ms for each in everything):.0f} ms of processor time. "
        f"Memory peaked {above_mb:.0f} MB above the {neighbour.rest_mb:.0f} MB at rest."
    )
    sys.exit(bool(failed) or above_mb >= MOST_MB)


if __name__ == "__main__":
    main()
