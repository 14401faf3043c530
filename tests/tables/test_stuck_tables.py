"""Nothing blocks a table for good: not an upgrade, an outage, a wrong clock or a lost phone."""

from unittest.mock import Mock

import pytest

from referee.core.refusals import Forbidden, Stale, Unavailable, Unreadable
from referee.core.values import replace
from referee.core.wording import say
from referee.games.tornado_rex import turn
from referee.log.audit import audit
from referee.registry import GAMES
from referee.rules.prompts import Prompt
from referee.rules.questions import Number
from referee.rules.table import Alarm, Offer
from referee.tables.access.tokens import hashed
from referee.tables.reading.queries import export
from referee.views.secrets import PUBLIC
from tests.support.clients import new_id
from tests.tables.test_time import MINUTE, Night

REX = GAMES["tornado-rex"]


class Family(Night):
    """Ana, the host, and Ben play with the real cards. Entry 5 is Ana's first card."""

    def __init__(self, folder, first=()):
        super().__init__(folder)
        lobby = self.referee.lobby
        self.code, token = lobby.make(None, {"game": REX.id, "options": {"cards": "real"}})
        for seat in (*first, {"name": "Ana"}):
            lobby.sit(token, self.code, seat)
        self.host = hashed(token)
        self.guest = hashed(lobby.sit(None, self.code, {"name": "Ben"})[1])
        self.send("start")

    def send_as(self, holder, kind, **fields):
        command = {"id": new_id(), "type": kind, **fields}
        loaded = self.referee.commands.send(holder, self.code, command)
        return self.referee.queries.view(loaded, holder)

    def say(self, holder, value):
        view = self.referee.queries.view(self.referee.tables.current(self.code), holder)
        return self.send_as(holder, "answer", prompt=view["prompts"][0]["id"], value=value)

    def audit(self):
        self.send("close")
        log = b"".join(export(self.referee.tables.current(self.code), PUBLIC))
        return audit(log, GAMES)

    def choosing(self):
        """Ana has drawn her second card in entry 7, and has to say which hiker moves."""
        for holder, card in [(self.host, "move-3"), (self.guest, "move-4"), (self.host, "move-1")]:
            self.say(holder, card)
        return self


@pytest.fixture
def upgrade(monkeypatch):
    def install(family, stand_up):
        monkeypatch.setattr(turn, "stand_up", stand_up)
        monkeypatch.setitem(GAMES, REX.id, replace(REX, version=REX.version + 1))
        family.restart()

    return install


@pytest.fixture
def timed(monkeypatch):
    monkeypatch.setitem(GAMES, REX.id, replace(REX, time_limit=lambda state: 60 * MINUTE))


def test_an_upgrade_that_refuses_an_answer_of_the_open_step_asks_again(tmp_path, upgrade):
    family = Family(tmp_path).choosing()
    upgrade(family, lambda table, seat: table.refuse("Not any more."))
    assert family.view()["prompts"][0]["key"] == "tr.which-card"


def test_a_rewind_into_a_step_from_before_an_upgrade_asks_again(tmp_path, upgrade):
    family = Family(tmp_path).choosing()
    family.say(family.host, "red-1:4")
    upgrade(family, lambda table, seat: table.emit(turn.NoUse(seat, "rex")))
    views = []
    family.referee.tables.hooks.on_append.append(
        lambda loaded: views.append(family.referee.queries.view(loaded, None))
    )
    family.send("dispute", seq=8)
    family.say(family.guest, "rewind")
    view = family.say(family.host, "rewind")
    assert (view["prompts"][0]["key"], views[-1]["waiting_for"]) == ("tr.which-card", ["s1"])
    assert [(each.first, each.last) for each in family.audit().older] == [(1, 8)]


def test_an_older_release_leaves_a_table_under_newer_rules_alone(tmp_path, upgrade, monkeypatch):
    family = Family(tmp_path).choosing()
    upgrade(family, turn.stand_up)
    upgraded = family.view()["seq"]
    monkeypatch.setitem(GAMES, REX.id, REX)
    family.restart()
    with pytest.raises(Unreadable, match="newer Referee"):
        family.send("pause")
    assert len(family.store.read(family.code)) == upgraded == 8


@pytest.mark.usefixtures("timed")
def test_a_vote_that_runs_out_in_an_outage_does_not_start_the_clock(tmp_path):
    family = Family(tmp_path).choosing()
    family.send("dispute", seq=7)
    family.restart(after_ms=20 * MINUTE)
    assert family.tick()["status"] == "disputed"
    *_, view = (family.tick(10_000) for _ in range(3))
    assert (view["status"], view["paused_by"]) == ("paused", "outage")
    assert family.send_as(family.guest, "resume")["clock"]["elapsed_ms"] == 0
    assert family.audit().older == []


@pytest.mark.usefixtures("timed")
def test_an_outage_in_a_dispute_leaves_the_hosts_pause_the_hosts(tmp_path):
    family = Family(tmp_path).choosing()
    family.send("pause")
    family.send("dispute", seq=7)
    family.restart(after_ms=20 * MINUTE)
    assert family.tick()["paused_by"] == "host"


@pytest.mark.usefixtures("timed")
def test_a_game_can_be_resumed_after_the_machines_clock_is_put_back(tmp_path):
    night = Night(tmp_path)
    night.restart(after_ms=600 * MINUTE)
    assert night.tick()["paused_by"] == "outage"
    night.restart(after_ms=-700 * MINUTE)
    night.code, token = night.referee.lobby.make(None, {"game": REX.id})
    night.referee.lobby.sit(token, night.code, {"name": "Ana"})
    night.host = hashed(token)
    night.send("start")
    assert night.tick(1000)["status"] == "playing"


def test_when_whoever_reports_for_a_bot_is_skipped_the_next_person_does(tmp_path):
    family = Family(tmp_path, first=[{"name": "Bot", "bot": True}])
    assert (family.view()["turn"]["seat"], family.view()["waiting_for"]) == ("s1", ["s2"])
    view = family.send_as(family.host, "skip", seat="s2")
    assert (view["turn"]["seat"], view["waiting_for"]) == ("s1", ["s3"])


def test_an_entry_that_the_table_let_stand_cannot_be_undone_alone(tmp_path):
    family = Family(tmp_path).choosing()
    family.send("dispute", seq=7)
    assert family.say(family.guest, "stand")["status"] == "playing"
    assert family.view()["undo"] is None
    with pytest.raises(Stale, match="dispute it"):
        family.send("undo", seq=7)


def test_a_refusal_does_not_say_whether_another_seat_has_an_offer(tmp_path, monkeypatch):
    def refusals(offered_to):
        offer = Offer(Prompt(offered_to, say("tr.draw"), Number(1, 2), "TR.draw"), print)
        monkeypatch.setitem(GAMES, REX.id, replace(REX, offers=lambda state: [offer]))
        family = Family(tmp_path)
        with pytest.raises(Forbidden) as refused:
            family.send("answer", prompt="tr.draw.s2.0.0", value=1)
        return refused.value.detail, refused.value.clause

    assert refusals(offered_to="s2") == refusals(offered_to="s1")


def test_a_late_repeat_of_making_a_table_does_not_make_it_the_last_one_made(tmp_path):
    referee = Night(tmp_path).referee
    request = {"id": new_id(), "game": REX.id}
    _, token = referee.lobby.make(None, request)
    newer, _ = referee.lobby.make(token, {"game": REX.id})
    referee.lobby.make(None, request)
    assert referee.owners.integrations(hashed(token)).table == newer


@pytest.mark.parametrize(
    ("before", "command", "waiting_for"),
    [
        ("pause", {"kind": "resume"}, ["s1"]),
        (None, {"kind": "skip", "seat": "s1"}, ["s2"]),
        (None, {"kind": "remove-seat", "seat": "s1"}, ["s2"]),
    ],
)
def test_after_two_minutes_the_others_play_on_without_the_host(
    tmp_path, before, command, waiting_for
):
    family = Family(tmp_path)
    if before:
        family.send(before)
    family.now += 2 * MINUTE - 1
    with pytest.raises(Forbidden, match="waited longer"):
        family.send_as(family.guest, **command)
    family.now += 1
    view = family.send_as(family.guest, **command)
    assert (view["waiting_for"], view["recent"][-1]["by"]) == (waiting_for, "s2")
    assert family.audit().older == []


def test_a_stalled_table_gives_a_guest_none_of_the_hosts_other_powers(tmp_path):
    family = Family(tmp_path)
    family.now += 5 * MINUTE
    for command in ({"kind": "close"}, {"kind": "hand-over", "seat": "s2"}):
        with pytest.raises(Forbidden):
            family.send_as(family.guest, **command)


@pytest.mark.parametrize("fault", [lambda table: 1 / 0, lambda table: table.refuse("No.")])
def test_an_alarm_that_the_rules_fail_at_pauses_the_table(tmp_path, monkeypatch, caplog, fault):
    monkeypatch.setitem(GAMES, REX.id, replace(REX, alarm=lambda state: Alarm(1000, fault)))
    family = Family(tmp_path)
    view = family.tick(1000)
    assert view["paused_by"] == "outage"
    assert "a fault of its own" in view["recent"][-1]["events"][0]["text"]
    assert "the rules failed" in caplog.text
    assert family.audit().older == []


def test_phones_hear_of_an_entry_that_landed_though_the_store_timed_out(tmp_path, monkeypatch):
    family = Family(tmp_path)
    append, phone = family.store.append, Mock(holder=None)

    def lands_and_times_out(*entry):
        append(*entry)
        raise Unavailable("No reply.")

    subscribers = family.referee.subscribers
    with subscribers.joined(family.referee.tables.current(family.code), phone) as subscription:
        monkeypatch.setattr(family.store, "append", lands_and_times_out)
        with pytest.raises(Unavailable):
            family.send("pause")
        subscribers.ping_all()
        assert (phone.show.call_count, subscription.loaded.table.status) == (1, "paused")
