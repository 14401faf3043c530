"""Keeps what this release stores, in a new folder: python -m tests.frozen.freeze format-4"""

import gzip
import json
import random
import re
import sys
import tarfile
import tempfile
from pathlib import Path

import msgspec

from referee.engine.table_events import Configured
from referee.log.audit import audit
from referee.registry import GAMES
from referee.rules.events import event_types
from referee.testing import comings
from referee.testing.cases import play
from referee.views.outbound import Outbound
from tests.support.clients import new_id, seated, take_defaults
from tests.support.gadgets import REAL_CARDS, give_go_ahead
from tests.support.games import OURS, all_cases
from tests.support.receivers import Receiver
from tests.support.servers import Server, run_referee
from tests.support.waiting import until

KEPT = ("code", "game", "seq", "head", "commitment", "status", "you", "winners", "state")
# Not the lock, the socket or Redis's own log.
STORED = ("store", "appendonlydir", "referee.sqlite", "referee.sqlite-wal")


def kept(view):
    return {key: view[key] for key in KEPT}


def stored_fields(kind):
    """By its name in a log, whether each is required."""
    return {each.encode_name: each.required for each in msgspec.structs.fields(kind)}


def ways_to_play(game, case):
    sensible, erratic = play(game, case)
    rng = random.Random(case.name)
    coming, light, finished = (sensible.branch_anywhere(rng) for _ in range(3))
    ways = {"": sensible, "-meddled": erratic, "-finished": finished}
    comings.finish_and_take_it_back(finished, rng)
    if game.attendance:
        comings.come_and_go(coming, rng)
        ways["-comings"] = coming
    if game.lighten and light.table.options["tracking"] != "light":
        light.send(Configured(light.table.options | {"tracking": "light"}, None))
        ways["-lightened"] = light.play_out()
    return ways


def freeze_logs(release):
    """Of the conformance games, from the shortest up, each that has a new kind of event."""
    games = {
        re.sub(r"\W", "-", f"{game.id}/{case.name}") + manner: offline.close()
        for game, case in all_cases()
        for manner, offline in ways_to_play(game, case).items()
    }
    (release / "logs").mkdir()
    seen, views = set(), {}
    for name, offline in sorted(games.items(), key=lambda each: each[1].table.seq):
        kinds = {(offline.table.game.id, r.event.wire) for e in offline.entries for r in e.records}
        if kinds - seen:
            seen |= kinds
            log = offline.export()
            (release / f"logs/{name}.jsonl.gz").write_bytes(gzip.compress(log, mtime=0))
            # From the export, which leaves out slips.
            views[name] = kept(Outbound(audit(log, GAMES).table).past_view(0))
    (release / "logs.json").write_bytes(msgspec.json.format(msgspec.json.encode(views), indent=0))


def freeze_fields(release):
    """Of every kind of event, since the logs hold only those that the bots' games met."""
    kinds = {
        (wire, kind): game.id
        for game in OURS.values()
        for wire, kind in event_types(game.package).items()
    }
    rows = [[game, wire, [*stored_fields(kind)]] for (wire, kind), game in kinds.items()]
    lines = ",\n".join(map(json.dumps, sorted(rows)))
    (release / "events.json").write_text(f"[\n{lines}\n]\n")


def left_paused(players):
    view = players[0].command("pause")
    return {"tokens": [each.token for each in players], "view": kept(view)}


def a_table_of(server, game):
    players = seated(server, 2, game)
    take_defaults(players, moves=8)
    until(lambda: players[0].view()["waiting_for"])
    return left_paused(players)


def a_table_with_everything(server, receiver):
    """It uses every kind of record that is kept beside the logs."""
    made = server.caller().post(
        "/tables", {"id": new_id(), "game": "tornado-rex", "options": REAL_CARDS}
    )
    host, guest = server.caller(made["token"]), server.caller()
    host.sit("Zoë 🦈", made["code"])
    host.seat_bot()
    guest.code = host.code
    paired = host.post("/devices", {"name": "Servo", "report_url": True})
    webhook = host.post("/webhooks", {"url": receiver.url, "events": ["game.started"]})
    host.command("start")
    until(lambda: host.get(f"/webhooks/{webhook['id']}/deliveries")["deliveries"])
    claim = {"pass": host.post("{table}/passes", {"seat": "s2"})["pass"]}
    guest.token = guest.post("{table}/claims", claim)["token"]
    gadget = server.caller(paired["token"])
    gadget.post("/device/events", {"type": "armed", "id": new_id()})
    give_go_ahead(host)
    gadget.post(
        "/device/events", {"type": "released", "command": gadget.get("/device/command")["id"]}
    )
    take_defaults([host, guest], moves=2)
    return {
        "device": gadget.token,
        "webhook": webhook["id"],
        "owner": host.token,
        "share": host.post("{table}/shares")["token"],
        "tables": [left_paused([host, guest])],
    }


def a_club(server):
    """Ana has won a game against a guest, whose two names have been merged."""
    ana = server.caller()
    made = ana.post("/groups", {"name": "Club"})
    ana.token, path = made["token"], f"/groups/{made['code']}"
    member = ana.post(f"{path}/members", {"name": "Ana"})["member"]
    ana.code = ana.post("/tables", {"game": "score-pad", "group": made["code"]})["code"]
    ana.post("{table}/seats", {"member": member})
    ana.sit("Cy")
    ana.command("start"), ana.command("finish", winners=["s1"]), ana.command("close")
    ana.request("POST", f"{path}/merges", {"name": "Cy", "into": "Cyril"})
    return {"token": ana.token, "code": made["code"], "wins": {"Ana": 1, "Cyril": 0}}


def freeze_store(release, store, folder):
    loopback = {"REFEREE_WEBHOOK_ALLOW_LOOPBACK": "1"}
    with Server(folder, store, env=loopback) as server, Receiver() as receiver:
        stored = a_table_with_everything(server, receiver)
        stored["tables"] += [a_table_of(server, game) for game in OURS]
        stored["club"] = a_club(server)
        if store == "redis":
            run_referee("backup", release / "backup.jsonl", "--data", server.data, check=True)
    (release / f"{store}.json").write_text(json.dumps(stored) + "\n")
    with tarfile.open(release / f"{store}.tar.gz", "w:gz") as archive:
        for name in STORED:
            if (server.data / name).exists():
                archive.add(server.data / name, f"data/{name}")


def freeze(name):
    release = Path(__file__).with_name(name)
    if release.exists():
        sys.exit(f"{name} is frozen already. A new format gets a new folder.")
    release.mkdir()
    freeze_logs(release)
    freeze_fields(release)
    for store in ("redis", "sqlite"):
        with tempfile.TemporaryDirectory() as folder:
            freeze_store(release, store, Path(folder))


if __name__ == "__main__":
    freeze(*sys.argv[1:])
