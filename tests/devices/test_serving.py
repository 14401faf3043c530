"""Which table a token's gadgets and webhooks serve."""

import pytest

from referee.core.refusals import Forbidden
from referee.integrations.switchboard import Serving
from referee.ops.deletion import delete
from referee.tables.access.tokens import hashed
from tests.support.gadgets import REAL_CARDS, Den
from tests.support.receivers import Receiver

GO_AHEAD, NO_GADGET = "release.go-ahead", "tr.let-go"


def rematch(den):
    den.code = den.send("rematch").view()["rematch"]
    return den.send("start")


def with_a_guest():
    """A started game at which the host plays first, and the guest who holds s2."""
    den = Den()
    den.code, _ = den.referee.lobby.make(den.token, {"game": den.game, "options": REAL_CARDS})
    den.referee.lobby.sit(den.token, den.code, {"name": "Ana"})
    _, token = den.referee.lobby.sit(None, den.code, {"name": "Ben"})
    return den.send("start"), hashed(token)


@pytest.mark.parametrize("next_game", [rematch, Den.new_table])
def test_a_pairing_outlives_the_game(next_game):
    den = Den()
    gadget = den.pair()
    next_game(den).go_ahead()
    assert gadget.poll() == f"{den.code}-{den.seq}"


def test_a_gadget_is_sensed_only_at_the_table_that_it_serves():
    den = Den()
    den.pair()
    first = den.code
    den.new_table()
    den.code = first
    assert den.say("rex").asked == NO_GADGET
    den.referee.owners.pick(den.host, first)
    assert den.say("went", "rex").asked == GO_AHEAD


def test_a_revoked_gadget_is_not_sensed():
    den = Den()
    den.referee.devices.revoke(den.host, den.pair().id)
    assert den.say("rex").asked == NO_GADGET


@pytest.mark.parametrize(("events", "asked"), [("rex.release", GO_AHEAD), ("game.*", NO_GADGET)])
def test_only_a_webhook_that_wants_the_release_counts_as_a_gadget(events, asked):
    den = Den()
    with Receiver() as receiver:
        den.hook(receiver, events)
    assert den.say("rex").asked == asked


def test_a_guests_integrations_serve_once_they_are_picked_and_go_on_to_the_rematch():
    den, guest = with_a_guest()
    with Receiver() as receiver:
        gadget = den.pair(guest)
        den.hook(receiver, "game.started", "table.closed", owner=guest)
        assert not den.referee.releases.has_gadget(den.referee.tables.current(den.code))
        den.referee.owners.pick(guest, den.code)
        rematch(den).go_ahead().work()
    assert gadget.poll()
    assert sorted(receiver.types) == ["game.started", "table.closed"]


def test_a_guest_who_has_left_neither_hears_nor_presses():
    den, guest = with_a_guest()
    with Receiver() as receiver:
        den.pair()
        gadget = den.pair(guest, table=den.code)
        den.hook(receiver, "tr.drew", owner=guest)
        den.send("remove-seat", seat="s2").say("rex").work()
    gadget.report("pressed")
    assert (den.asked, receiver.types) == (GO_AHEAD, [])


def test_a_gadget_cannot_be_pointed_at_a_strangers_table():
    den = Den()
    stranger = Den(den.store)
    with pytest.raises(Forbidden):
        stranger.pair(table=den.code)


def test_a_gadget_at_a_deleted_table_has_nothing_to_do():
    den = Den()
    with Receiver() as receiver:
        gadget = den.pair()
        den.hook(receiver)
        delete(den.go_ahead().store, [den.code])
        den.work()
    gadget.report("armed")
    assert (gadget.poll(), receiver.types, den.store.due("errands", 2**50)) == (None, [], [])


def test_a_new_table_can_leave_them_with_the_running_game():
    den = Den()
    gadget, running = den.pair(), den.code
    with Receiver() as receiver:
        den.hook(receiver, "game.over")
        rematch(den.new_table(bring_integrations=False))
        den.code = running
        den.go_ahead()
        gadget.report("released", gadget.poll())
        den.say("move-1", "won").work()
    assert (den.endings, receiver.types) == (["released"], ["game.over"])


def test_a_webhook_can_follow_every_table_that_its_owner_hosts():
    den = Den()
    earlier, stranger = den.say("move-1").code, Den(den.store)
    served = den.new_table().code
    with Receiver() as receiver:
        den.hook(receiver, "game.over", table="*")
        later = den.new_table(bring_integrations=False).say("move-1", "won").code
        den.code = served
        den.say("move-1", "won").code = earlier
        den.say("won")
        stranger.say("move-1", "won")
        den.work()
    told = [each.json["data"]["table"] for each in receiver.arrivals]
    assert sorted(told) == sorted([earlier, served, later])


def test_the_host_sees_a_guests_webhook_and_can_switch_it_off_for_the_rematch_too():
    den, guest = with_a_guest()
    board, loaded = den.referee.switchboard, den.referee.tables.current(den.code)
    with Receiver() as receiver:
        hook = den.hook(receiver, owner=guest, table=den.code)
        assert board.listed(loaded) == [
            Serving(hook.id, "webhook", "127.0.0.1", ["s2"], True, True)
        ]
        with pytest.raises(Forbidden):
            board.switch(guest, loaded, hook.id, False)
        board.switch(den.host, loaded, hook.id, False)
        assert den.say("rex").asked == NO_GADGET
        assert (rematch(den).say("rex").work().asked, receiver.types) == (NO_GADGET, [])
        board.switch(den.host, den.referee.tables.current(den.code), hook.id, True)
        den.say("went").work()
    assert "turn.started" in receiver.types


def test_a_lost_hosts_gadget_holds_up_nobody_and_the_new_host_can_switch_it_off():
    den, guest = with_a_guest()
    gadget = den.pair()
    with Receiver() as old, Receiver() as new:
        den.hook(old, "tr.drew", table="*")
        den.hook(new, "tr.drew", owner=guest, table="*")
        den.host = guest
        den.send("claim-host").work(30_000).send("skip", seat="s1").go_ahead().work(7000)
    assert (den.endings, old.types, new.types) == (["expired"], [], ["tr.drew"])
    assert den.say("by-hand").view()["waiting_for"] == ["s1"]
    den.referee.switchboard.switch(guest, den.referee.tables.current(den.code), gadget.id, False)
    assert rematch(den).send("skip", seat="s1").say("rex").asked == NO_GADGET


def test_a_gadget_that_is_switched_off_neither_presses_nor_is_given_a_command():
    den = Den()
    off, on = den.pair(), den.pair()
    den.referee.switchboard.switch(den.host, den.referee.tables.current(den.code), off.id, False)
    den.say("rex")
    off.report("pressed")
    assert den.asked == GO_AHEAD
    assert (den.say("release") and off.poll(), bool(on.poll())) == (None, True)


def move(den, seat, by, to=None):
    letters = den.referee.passes.issue(by, den.code, seat)
    return hashed(den.referee.passes.claim(to, den.code, letters, None)[1])


@pytest.mark.parametrize("phone_is_lost", [False, True])
def test_they_go_with_their_owner_to_a_new_phone_with_what_was_queued(phone_is_lost):
    den, guest = with_a_guest()
    with Receiver() as receiver:
        gadget = den.pair(guest, table=den.code)
        hook = den.hook(receiver, "tr.drew", "seat.renamed", owner=guest)
        den.say("rex")
        new = move(den, "s2", den.host if phone_is_lost else guest)
        den.work().send("rename", seat="s1", name="Anna").work().say("release")
    assert (bool(gadget.poll()), receiver.types) == (True, ["tr.drew", "seat.renamed"])
    assert den.referee.webhooks.find(new, hook.id).concealed is phone_is_lost
    assert [len(den.referee.devices.of(each)) for each in (guest, new)] == [0, 1]


def test_they_stay_when_one_seat_leaves_a_shared_phone_or_the_host_takes_a_seat_over():
    den, guest = with_a_guest()
    den.pair()
    den.pair(guest, table=den.code)
    move(den, "s2", den.host, to=den.token)
    new = move(den, "s2", den.host)
    assert [len(den.referee.devices.of(each)) for each in (den.host, guest, new)] == [1, 1, 0]
