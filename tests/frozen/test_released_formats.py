"""What each release stored must open, whole, for ever. Never regenerate these files.

A release that changes a format adds a folder beside the others, with freeze.py. Views may gain
fields, so they are compared only on those that they had.
"""

import gzip
import json
import tarfile
from pathlib import Path

import msgspec
import pytest

from referee.log.audit import audit
from referee.ops.backups import file as backup_file
from referee.ops.deletion import delete
from referee.registry import GAMES
from referee.rules.events import event_types
from referee.storage.opening import SQLITE_FILE
from referee.storage.store import table_space
from referee.storage.whole_sqlite import WholeSqlite
from referee.views.outbound import Outbound
from tests.frozen.freeze import stored_fields
from tests.support.clients import take_defaults
from tests.support.games import OURS
from tests.support.routes import Routes
from tests.support.servers import ALONE, Server, run_here

RELEASES = sorted(Path(__file__).parent.glob("format-*"))
LOGS = [log for release in RELEASES for log in sorted(release.glob("logs/*.jsonl.gz"))]
every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda each: each.name)


def cut_to(then, now):
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: cut_to(then[key], now[key]) for key in then if key in now}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return [cut_to(*pair) for pair in zip(then, now, strict=True)]
    return now


def test_every_game_has_a_frozen_log():
    recorded = (json.loads((release / "logs.json").read_text()) for release in RELEASES)
    assert {view["game"] for views in recorded for view in views.values()} == set(OURS)


@pytest.mark.parametrize("log", LOGS, ids=lambda log: f"{log.parents[1].name}/{log.name}")
def test_a_released_log_is_intact_and_ends_as_it_did(log):
    then = json.loads((log.parents[1] / "logs.json").read_text())[log.name.partition(".")[0]]
    report = audit(gzip.decompress(log.read_bytes()), GAMES)
    outbound = Outbound(report.table)
    assert cut_to(then, json.loads(msgspec.json.encode(outbound.past_view(0)))) == then
    assert len(outbound.history(report.entries)) == then["seq"]


@pytest.mark.parametrize(
    "frozen", sorted(Path(__file__).parent.glob("*/events.json")), ids=lambda each: each.parent.name
)
def test_no_released_event_has_lost_a_field_or_needs_a_new_one(frozen):
    for game, wire, names in json.loads(frozen.read_text()):
        now = stored_fields(event_types(OURS[game].package)[wire])
        assert {name for name in now if now[name]} <= set(names) <= now.keys(), wire


def carries_on(server, stored):
    """Every table is as it was left, plays on with the same tokens, and then verifies."""
    for table in stored["tables"]:
        then, players = table["view"], [server.caller(token) for token in table["tokens"]]
        for player in players:
            player.code = then["code"]
        assert cut_to(then, players[0].view(at=then["seq"])) == then
        resumed = players[0].command("resume")["seq"]
        assert take_defaults(players, moves=1)["seq"] > resumed
        players[0].command("close")
        assert audit(players[0].log(), GAMES).table.closed
    assert server.caller(stored["device"]).request("GET", "/device/command").status_code == 204
    shared = stored["tables"][0]["view"]["code"]
    assert server.caller(stored["share"]).get(f"/tables/{shared}/history")["entries"]
    hooks = server.caller(stored["owner"]).get("/webhooks")["webhooks"]
    assert [hook["id"] for hook in hooks] == [stored["webhook"]]
    if club := stored.get("club"):
        standings = server.caller(club["token"]).get(f"/groups/{club['code']}/standings")
        assert {each["name"]: each["won"] for each in standings["players"]} == club["wins"]


def unpack(release, store, into):
    with tarfile.open(release / f"{store}.tar.gz") as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(into)
    return into / "data"


@every_release
@pytest.mark.parametrize("store", ["redis", "sqlite"])
def test_a_released_data_folder_carries_on(tmp_path, release, store):
    unpack(release, store, tmp_path)
    with Server(tmp_path, store, ALONE) as server:
        carries_on(server, json.loads((release / f"{store}.json").read_text()))


@every_release
def test_a_released_table_counts_with_new_ones_in_its_hosts_standings(tmp_path, release):
    table = json.loads((release / "sqlite.json").read_text())["tables"][0]
    host = Routes(unpack(release, "sqlite", tmp_path)).caller(table["tokens"][0])
    host.code = table["view"]["code"]
    first = host.view()["seats"][0]
    host.command("finish", winners=[first["id"]])
    host.make("score-pad")
    host.sit(first["name"].upper()), host.command("start")
    host.command("finish", winners=["s1"])
    leader = host.get("/me/standings")["players"][0]
    assert (leader["name"], leader["won"]) == (first["name"].upper(), 2)


@every_release
def test_a_released_backup_carries_on(tmp_path, release):
    backup, data = release / "backup.jsonl", tmp_path / "data"
    restored = run_here("restore", backup, "--data", data, PATH=str(tmp_path))
    assert restored.returncode == 0, restored.stderr
    carries_on(Routes(data), json.loads((release / "redis.json").read_text()))


@every_release
def test_a_released_table_is_deleted_with_all_its_records(tmp_path, release):
    stored = WholeSqlite(unpack(release, "sqlite", tmp_path) / SQLITE_FILE)
    restored = WholeSqlite(tmp_path / "db")
    restored.add(backup_file.read((release / "backup.jsonl").read_bytes()))
    for store in (stored, restored):
        codes = store.codes()
        assert any(store.get(table_space(code), "passes") for code in codes)
        delete(store, codes)
        left = {space for space, key in store.snapshot().side for c in codes if c in space + key}
        assert (store.codes(), left, store.items("requests")) == ([], {"codes"}, {})
        store.close()
