import gzip
import stat
from contextlib import closing
from pathlib import Path

import pytest

from referee.core.refusals import Illegal, Unavailable, Unreadable
from referee.integrations.webhooks.registry import outbox
from referee.ops.backups.file import read
from referee.ops.backups.moving import back_up, restore
from referee.runtime.clock import wall_clock
from referee.services import Referee
from referee.settings import Settings
from referee.storage.store import Job, StoredEntry
from referee.storage.whole_redis import WholeRedis
from referee.storage.whole_sqlite import WholeSqlite
from referee.storage.whole_store import Contents
from referee.tables.access.tokens import hashed
from tests.support.clients import new_id, seated, take_defaults
from tests.support.gadgets import Den
from tests.support.receivers import Receiver
from tests.support.servers import ALONE, RedisServer, Server, run_here, run_referee

FIRST_FORMAT = Path(__file__).with_name("format-1.backup")


def in_memory():
    return WholeSqlite(Path(":memory:"))


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as running:
        yield running


@pytest.fixture(params=["sqlite", "redis", "cluster"])
def store(request, redis):
    redis.client.flushall()
    url = (request.getfixturevalue("cluster") if request.param == "cluster" else redis).url
    with closing(in_memory() if request.param == "sqlite" else WholeRedis(url)) as empty:
        yield empty


def backup_of(store):
    return b"".join(back_up(store, store.snapshot()))


def restore_to(store, backup):
    return restore(store, read(backup), in_memory())


def filled(store, entries=3, mark=b""):
    """Odd bytes included: a damaged table is backed up as it is."""
    for code in ("BBBB", "CCCC"):
        lines = [f"Zoë\u2028{seq}\r\n".encode() + b"\xff\0" + mark for seq in range(entries)]
        store.append(code, [StoredEntry(seq, line, b"annex") for seq, line in enumerate(lines, 1)])
    store.schedule(Job("deliveries", "BBBB 2", 1_700_000_000_123))
    store.swap("tokens", "hash", None, b'{"tables":["BBBB"]}' + mark)
    return store


def test_a_game_moves_to_the_other_store_and_back_while_servers_run(tmp_path, server):
    ann, bob = seated(server)
    ann.post(
        "{table}/commands", rename := {"id": "1", "type": "rename", "seat": "s1", "name": "Zoë"}
    )
    take_defaults([ann, bob], 4)
    group = f"/groups/{ann.post('/groups', {'name': 'Club'})['code']}"
    bob.post(f"{group}/members", {"name": "Bob"})
    first, second, log = tmp_path / "first", tmp_path / "second", ann.log()
    assert run_here("backup", first, "--data", server.data).returncode == 0
    assert stat.S_IMODE(first.stat().st_mode) == 0o600
    assert ann.token not in first.read_text()
    with Server(tmp_path / "other", "sqlite", ALONE) as other:
        assert "Restored" in run_here("restore", first, "--data", other.data).stdout
        ann.url = bob.url = other.url
        assert ann.log() == log
        assert [each["name"] for each in bob.get(group)["members"]] == ["Bob"]
        assert ann.post("{table}/commands", rename)["seq"] == log.count(b"\n")
        further = take_defaults([ann, bob], 4)
        assert run_here("backup", second, "--data", other.data).returncode == 0
    # A folder with no server on it, and a backup that comes down a pipe.
    run_referee("restore", "-", "--data", tmp_path / "third", input=second.read_text())
    third = run_referee("backup", "-", "--data", tmp_path / "third").stdout.encode()
    assert further["head"].encode() in read(third).logs[ann.code][-1].line


def test_everything_comes_back_byte_for_byte(store):
    backup = backup_of(filled(in_memory()))
    assert restore_to(store, backup).written == ["BBBB", "CCCC"]
    assert store.read("CCCC") == filled(in_memory()).read("CCCC")
    assert store.due("deliveries", 2**50) == [Job("deliveries", "BBBB 2", 1_700_000_000_123)]
    assert store.items("tokens") == {"hash": b'{"tables":["BBBB"]}'}
    assert backup_of(store) == backup


def test_a_backup_in_the_first_format_opens_whole(store):
    restore_to(store, FIRST_FORMAT.read_bytes())
    referee = Referee(store, Settings())
    (table,) = referee.my_tables.rows(referee.groups.own(hashed("TOKEN")))
    names = [player.label for player in table.players]
    assert (names, table.status, table.is_host) == (["Zoë", "Bot"], "playing", True)


def test_a_backup_is_of_one_instant_however_play_goes_on(store):
    expected, lines = backup_of(filled(store)), back_up(store, store.snapshot())
    begun = next(lines)
    store.append("CCCC", [StoredEntry(4, b"later", b"")], [Job("timers", "CCCC", 5)])
    assert begun + b"".join(lines) == expected


def test_an_older_backup_takes_nothing_back_and_a_newer_one_adds_the_rest(store):
    before = backup_of(filled(store, 3))
    assert restore_to(store, backup_of(filled(in_memory(), 2))).kept == ["BBBB", "CCCC"]
    assert backup_of(store) == before
    restore_to(store, newer := backup_of(filled(in_memory(), 5)))
    assert backup_of(store) == newer


def test_a_side_value_is_never_overwritten(store):
    store.swap("tokens", "hash", None, b"newer")
    restore_to(store, backup_of(filled(in_memory())))
    assert store.get("tokens", "hash") == b"newer"


def test_a_different_table_under_the_same_code_stops_the_whole_restore(store):
    filled(store, mark=b"ours").delete("BBBB")
    before = backup_of(store)
    with pytest.raises(Illegal, match="different table under CCCC"):
        restore_to(store, backup_of(filled(in_memory())))
    assert backup_of(store) == before


def test_a_table_that_moves_on_at_the_last_moment_stops_it_too(store):
    before = backup_of(filled(store))
    logs = {"AAAA": [StoredEntry(1, b"new", b"")], "BBBB": [StoredEntry(3, b"late", b"")]}
    assert not store.add(Contents(logs, [Job("timers", "AAAA", 1)], {("a", "b"): b"c"}))
    assert backup_of(store) == before


def test_a_redis_without_room_for_all_of_it_takes_none_of_it(redis):
    redis.client.flushall()
    backup = backup_of(filled(in_memory(), 400, mark=b"x" * 5000))
    redis.client.config_set("maxmemory", redis.client.info()["used_memory"] + 1_500_000)
    try:
        with pytest.raises(Unavailable, match="is full"):
            restore_to(WholeRedis(redis.url), backup)
    finally:
        redis.client.config_set("maxmemory", 0)
    assert redis.client.keys() == []


def test_a_timed_game_comes_back_paused_with_the_time_that_it_had(store):
    now, old = wall_clock() - 7_200_000, in_memory()
    then = Referee(old, Settings(), lambda: now)
    code, token = then.lobby.make(None, {"game": "soul-rangers"})
    for name in ("Ann", "Bob"):
        then.lobby.sit(token, code, {"name": name})
    started = then.commands.send(hashed(token), code, {"id": new_id(), "type": "start"}).table
    then.tables.uptime.beat(now + 1000)
    running = Referee(store, Settings())
    running.tables.uptime.beat(wall_clock())
    restore_to(store, backup_of(old))
    table = running.tables.act(code, lambda *_: None).table
    assert (table.status, table.clock) == ("paused", started.clock + 1000)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_that_passed_through_windows_reads_the_same(encoding):
    backup = backup_of(filled(in_memory()))
    assert read(f"{backup.decode()}\n".replace("\n", "\r\n").encode(encoding)) == read(backup)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda backup: b"", "not a backup"),
        (lambda backup: b'{"seq": 1}\n', "referee import"),
        (gzip.compress, "unpack it"),
        (lambda backup: backup.replace(b",1]", b",2]", 1), "newer release"),
        (lambda backup: backup[: backup.index(b'["end')], "cut short"),
        (lambda backup: backup[:60], "damaged at line 2"),
        (lambda backup: backup.replace(b"annex", b"annexe", 1), "changed"),
        (lambda backup: backup * 2, "goes on after its end, at line 11"),
    ],
)
def test_a_spoilt_file_is_refused_with_the_cause(spoil, cause):
    with pytest.raises(Unreadable, match=cause):
        read(spoil(backup_of(filled(in_memory()))))


def test_a_backup_overwrites_no_file_and_is_not_fooled_by_a_wrong_folder(tmp_path):
    (file := tmp_path / "precious").write_text("mine")
    assert "exists already" in run_here("backup", file, "--data", tmp_path).stderr
    typo = run_here("backup", tmp_path / "new", REFEREE_DATA=f"{tmp_path}/typo")
    assert "holds no Referee data" in typo.stderr
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], "mine")


def test_a_restore_revives_no_gadget_or_webhook_that_was_revoked_since():
    den = Den(in_memory())
    with Receiver() as receiver:
        kept, revoked, hook = den.pair(), den.pair(), den.hook(receiver)
    backup = backup_of(den.say("rex").store)
    assert outbox(hook.id).encode() in backup
    den.referee.devices.revoke(den.host, revoked.id)
    den.referee.webhooks.remove(den.host, hook.id)
    restore_to(den.store, backup)
    assert list(den.store.items("devices")) == [kept.id]
    assert den.store.due(outbox(hook.id), 2**52) == []
    elsewhere = in_memory()
    restore_to(elsewhere, backup)
    assert elsewhere.items("devices").keys() == {kept.id, revoked.id}
