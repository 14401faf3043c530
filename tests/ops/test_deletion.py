import pytest

from referee.ops.deletion import DAY_MS, Retention, delete, delete_as_host
from referee.settings import Settings
from referee.storage.store import StoredEntry, table_space
from referee.tables.access.tokens import hashed
from referee.tables.seating import idle_tokens
from tests.support.clients import new_id, seated
from tests.support.evening import Evening
from tests.support.gadgets import Den
from tests.support.servers import ALONE, Server, run_here, run_referee
from tests.support.waiting import until

MINUTE = 60_000


def test_the_host_deletes_a_table_and_its_phones_are_told(server):
    ann, bob = seated(server)
    with bob.live() as socket:
        socket.view()
        assert ann.request("DELETE", "{table}").status_code == 204
        assert socket.receive("refused")["problem"]["status"] == 404
    assert [bob.request("GET", p).status_code for p in ("{table}", "{table}/log")] == [404, 404]
    assert ann.try_command("pause").status_code == 404
    assert bob.get("/me/tables") == {"tables": []}


def test_a_late_repeat_of_the_request_that_made_it_does_not_bring_its_code_back(server):
    body = {"id": new_id(), "game": "tornado-rex"}
    made = server.caller().post("/tables", body)
    server.caller(made["token"]).request("DELETE", f"/tables/{made['code']}")
    assert server.caller().post("/tables", body)["code"] != made["code"]


def test_the_operator_deletes_all_of_the_tables_named_or_none(server):
    ann, _ = seated(server)
    refused = run_here("delete", ann.code, "nope", "--yes", "--data", server.data)
    assert (refused.returncode, "no table NOPE" in refused.stderr) == (1, True)
    assert ann.view()
    assert run_referee("delete", ann.code.lower(), "--yes", "--data", server.data).returncode == 0
    assert ann.request("GET", "{table}").status_code == 404


def test_a_deleted_table_leaves_no_pass_or_release_behind():
    den = Den()
    gadget = den.pair()
    den.referee.passes.issue(den.host, den.code, "s1")
    den.go_ahead()
    gadget.poll()
    assert {"passes", "aim"} <= den.store.items(table_space(den.code)).keys()
    delete(den.store, [den.code])
    assert [space for space in den.store.spaces() if den.code in space] == []


def test_nothing_of_a_deleted_table_is_left_but_its_code_and_for_a_while_its_tokens(monkeypatch):
    monkeypatch.setattr(idle_tokens, "KEPT_MS", MINUTE)
    evening = Evening()
    referee, store, host = evening.referee, evening.store, evening.holders["Ana"]
    other, token = referee.lobby.make(None, {"game": "tornado-rex", "id": new_id()})
    shares = {referee.tokens.share(evening.code, host) for _ in range(5)}
    assert len(shares | {referee.tokens.share(evening.code)}) == 2
    rematch = evening.send("Ana", "rematch")["rematch"]
    monkeypatch.setattr(store, "items", None)  # Nothing may be searched.
    for holder, code in [(host, evening.code), (host, rematch), (hashed(token), other)]:
        delete_as_host(referee, holder, code)
    monkeypatch.delattr(store, "items")
    assert store.spaces() == ["codes", "keys", "server", "tokens"]
    assert store.items("tokens").keys() == {*evening.holders.values(), hashed(token)}
    evening.code, _ = referee.lobby.make(token, {"game": "tornado-rex"})

    def tokens_kept():
        for job in store.due("timers", evening.now):
            referee.jobs.run(job)
        return set(store.items("tokens"))

    evening.now += DAY_MS
    assert len(tokens_kept()) == 3
    evening.wait(2 * MINUTE)
    assert tokens_kept() == {hashed(token)}
    assert store.due("timers", 2**50) == []


def test_retention_counts_from_the_last_entry_and_spares_what_it_cannot_read():
    evening = Evening(start=False)
    referee, store = evening.referee, evening.store
    quiet, _ = referee.lobby.make(None, {"game": "tornado-rex"})
    store.append("AAAA", [StoredEntry(1, b"damaged", b"{}")])
    retention = Retention(referee, days=MINUTE / DAY_MS)
    evening.wait(MINUTE)
    evening.send("Ana", "rename", seat="s1", name="Anna")
    retention.sweep()
    assert quiet in store.codes()
    evening.wait(MINUTE)
    retention.sweep()
    assert store.codes() == ["AAAA", evening.code]
    assert referee.lobby.reserve(quiet) != quiet


@pytest.mark.parametrize("noticed", ["not yet", "while running", "on restarting", "long ago"])
def test_retention_takes_no_jump_of_the_clock_for_quiet(noticed):
    evening = Evening(start=False)
    evening.now += 400 * DAY_MS
    if noticed == "while running":
        evening.wait(MINUTE)
    for _ in range({"on restarting": 1, "long ago": 150}.get(noticed, 0)):
        evening.restart(after_ms=MINUTE)
    Retention(evening.referee, days=30).sweep()
    assert evening.store.codes() == [evening.code]


def test_retention_runs_only_when_it_is_set(tmp_path):
    assert Settings.from_environment({}).retention_days == 0
    with Server(tmp_path, "sqlite", ALONE, env={"REFEREE_RETENTION_DAYS": "0.00001"}) as server:
        host = server.caller()
        host.make()
        until(lambda: host.request("GET", "{table}").status_code == 404, every=0.2)
        assert "Tables are deleted after" in server.output
