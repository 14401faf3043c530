"""Which table a token's gadgets and webhooks serve."""

import pytest

from referee.core.refusals import Forbidden, Missing
from referee.integrations.devices.pairing import Trigger
from referee.ops.deletion import delete
from referee.tables.access.tokens import hashed
from tests.support.gadgets import REAL_CARDS, Den
from tests.support.receivers import Receiver

GO_AHEAD, NO_GADGET = "release.go-ahead", "push"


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
    assert den.say("rex").rex_waits_for == NO_GADGET
    den.referee.owners.pick(den.host, first)
    assert den.say("rex").asked == GO_AHEAD


def test_a_revoked_gadget_is_not_sensed():
    den = Den()
    den.referee.devices.revoke(den.host, den.pair().id)
    assert den.say("rex").rex_waits_for == NO_GADGET


@pytest.mark.parametrize(
    ("events", "releases", "asked"),
    [
        ("rex.release", None, GO_AHEAD),
        ("game.over", True, GO_AHEAD),
        ("rex.release", False, NO_GADGET),
        ("rex.*", None, NO_GADGET),
        ("*", None, NO_GADGET),
    ],
)
def test_only_a_webhook_that_was_set_up_to_release_is_a_gadget(events, releases, asked):
    den = Den()
    with Receiver() as receiver:
        den.hook(receiver, events, releases=releases)
    assert den.say("rex").rex_waits_for == asked


def test_a_guests_integrations_serve_once_they_are_picked_and_go_on_to_the_rematch():
    den, guest = with_a_guest()
    with Receiver() as receiver:
        gadget = den.pair(guest)
        den.hook(receiver, "game.started", "table.closed", owner=guest)
        assert den.chosen is None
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
    gadget.report("pressed", id="1")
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
        hook = den.hook(receiver, owner=guest, table=den.code, releases=True)
        (row,) = board.listed(loaded)
        assert (row.id, row.name, row.seats, row.on) == (hook.id, "127.0.0.1", ["s2"], True)
        with pytest.raises(Forbidden):
            board.switch(guest, loaded, hook.id, False)
        board.switch(den.host, loaded, hook.id, False)
        assert den.say("rex").rex_waits_for == NO_GADGET
        assert (rematch(den).say("rex").work().rex_waits_for, receiver.types) == (NO_GADGET, [])
        board.switch(den.host, den.referee.tables.current(den.code), hook.id, True)
        den.send("skip", seat="s2").work()
    assert "turn.started" in receiver.types


def test_a_game_whose_host_is_lost_goes_on_by_hand():
    den, guest = with_a_guest()
    gadget = den.pair()
    with Receiver() as old, Receiver() as new:
        den.hook(old, "tr.drew", table="*")
        den.hook(new, "tr.drew", owner=guest, table="*")
        den.host = guest
        den.send("claim-host").work(30_000).send("skip", seat="s1").say("rex").work()
    assert (den.rex_waits_for, gadget.poll(), old.types, new.types) == (
        NO_GADGET,
        None,
        [],
        ["tr.drew"],
    )
    assert den.view()["waiting_for"] == ["s1"]


def taken_over(set_up):
    """A stranger has sat down in the lobby, claimed the host's role and started the game."""
    den = Den()
    owner = den.host
    den.code, _ = den.referee.lobby.make(den.token, {"game": den.game, "options": REAL_CARDS})
    made = set_up(den)
    den.host = hashed(den.referee.lobby.sit(None, den.code, {"name": "Eve"})[1])
    den.referee.lobby.sit(den.token, den.code, {"name": "Ana"})
    return den.send("claim-host").work(30_000).send("start"), owner, made


def test_a_stranger_who_claims_the_hosts_role_fires_nothing_of_the_owners():
    with Receiver() as receiver:

        def set_up(den):
            den.hook(receiver, "rex.release")
            return den.pair(trigger=Trigger(receiver.url)), den.pair()

        den, owner, (relay, poller) = taken_over(set_up)
        loaded = den.referee.tables.current(den.code)
        den.referee.switchboard.switch(den.host, loaded, relay.id, True)
        with pytest.raises(Missing):
            den.choose(relay)
        assert [each.held for each in den.referee.switchboard.listed(loaded)] == [True] * 3
        assert den.say("rex").work().rex_waits_for == NO_GADGET

        # Nor by a rematch, by a gadget of their own, or by moving the owner's seat to a phone.
        rematch(den).pair(table=den.code)
        den.go_ahead().work()
        accomplice = move(den, "s2", den.host)
    assert (receiver.arrivals, poller.poll(), den.referee.devices.of(accomplice)) == ([], None, [])
    assert len(den.referee.devices.of(owner)) == 2


def test_its_owner_can_allow_a_gadget_under_the_new_host():
    den, owner, gadget = taken_over(Den.pair)
    den.referee.owners.pick(owner, den.code)
    den.go_ahead()
    assert gadget.poll()


def test_a_host_who_hands_the_role_over_leaves_every_gadget_serving():
    den, guest = with_a_guest()
    hosts, guests = den.pair(), den.pair(guest, table=den.code)
    move(den, "host", den.host)
    assert {each.part.id for each in den.look()} == {hosts.id, guests.id}


def test_the_tables_choice_holds_for_the_rematch():
    den = Den()
    older, _ = den.pair(), den.pair()
    assert rematch(den.choose(older)).chosen == older.id


def test_a_gadget_that_is_switched_off_neither_presses_nor_is_given_a_command():
    den = Den()
    off, on = den.pair(), den.pair()
    den.referee.switchboard.switch(den.host, den.referee.tables.current(den.code), off.id, False)
    den.say("rex")
    off.report("pressed", id="1")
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


@pytest.mark.parametrize("by_a_rematch", [False, True])
def test_a_stranger_cannot_win_the_owners_trust_by_handing_the_role_back(by_a_rematch):
    den, owner, gadget = taken_over(Den.pair)
    if by_a_rematch:
        rematch(den)
    assert den.send("hand-over", seat="s2").say("rex").work().rex_waits_for == NO_GADGET
    assert gadget.poll() is None
    den.referee.owners.pick(owner, den.code)
    assert [each.part.id for each in den.look()] == [gadget.id]


def test_gadgets_serve_on_through_a_hand_over_and_the_new_hosts_rematch():
    den, guest = with_a_guest()
    gadget = den.pair()
    den.send("hand-over", seat="s2").host = guest
    assert [each.part.id for each in rematch(den).look()] == [gadget.id]
