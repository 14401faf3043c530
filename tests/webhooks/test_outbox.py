"""What is delivered, and when, on a clock that the test winds by hand."""

import json
from functools import cache
from itertools import pairwise
from unittest.mock import patch

import pytest
from jsonschema_rs import validator_for

from referee.core.refusals import Unavailable
from referee.integrations.drains import LEASE_MS
from referee.integrations.problems import worded
from referee.integrations.webhooks.messages import messages
from referee.integrations.webhooks.outbox import GIVE_UP_MS
from referee.integrations.webhooks.shapes import data_schema
from referee.rules.events import EVERYONE, event_types
from referee.testing.cases import begin
from referee.testing.meddling import rewind
from referee.views.outbound import Outbound
from tests.support.gadgets import Den
from tests.support.games import all_cases
from tests.support.receivers import Receiver, status

SECOND, HOUR = 1000, 3_600_000


@pytest.fixture
def den():
    return Den()


@pytest.fixture
def receiver():
    with Receiver() as running:
        yield running


def test_events_arrive_in_order_and_once(den, receiver):
    den.hook(receiver)
    den.say("move-1", "move-3", "won").work().work(HOUR)
    assert receiver.types == [*["tr.drew", "turn.started"] * 2, "game.over", "table.closed"]


def test_a_body_says_what_happened_where_and_to_whom(den, receiver):
    den.hook(receiver, "game.over")
    den.now = 1_900_000_000_123
    den.say("move-1", "won").work()
    assert receiver.arrivals[0].json == {
        "type": "game.over",
        "timestamp": "2030-03-17T17:46:40.123Z",
        "data": {
            "table": den.code,
            "game": "tornado-rex",
            "seq": 7,
            "turn": 2,
            "played_turn": 2,
            "by": "s1",
            "names": {"s1": "Player 1", "s2": "Player 2"},
            "winners": ["s1"],
            "text": den.events("game.over")[0]["text"],
            "clause": "TR.light",
        },
    }


def test_a_failure_is_retried_as_the_same_message_at_growing_gaps_for_a_day(den, receiver):
    receiver.answer = status(500)
    hook = den.hook(receiver, "tr.drew")
    began = den.say("move-1").now
    while waiting := den.store.due("errands", 2**50):
        den.work(waiting[0].due - den.now)
    times = sorted(each.time - began for each in den.referee.webhooks.log(hook.id).attempts)
    gaps = [later - earlier for earlier, later in pairwise(times)]
    assert 2 * SECOND <= gaps[0] <= 2.5 * SECOND
    assert all(later > 1.5 * earlier for earlier, later in pairwise(gaps[1:9]))
    assert GIVE_UP_MS - 1.25 * HOUR <= times[-1] <= GIVE_UP_MS
    assert len({(each.headers["webhook-id"], each.body) for each in receiver.arrivals}) == 1
    assert len({each.headers["webhook-timestamp"] for each in receiver.arrivals}) == len(times)


def test_a_message_that_keeps_failing_holds_up_no_other(den, receiver):
    receiver.next.append(status(400))
    den.hook(receiver)
    den.say("move-1").work()
    assert receiver.types == ["tr.drew", "turn.started"]


def test_retry_after_quietens_the_whole_webhook(den, receiver):
    receiver.next.append(status(429, {"Retry-After": 60}))
    den.hook(receiver)
    den.say("move-1").work().work(60 * SECOND - 1)
    assert receiver.types == ["tr.drew"]
    den.work(1)
    assert sorted(receiver.types) == ["tr.drew", "tr.drew", "turn.started"]


@pytest.mark.parametrize("code", [429, 502, 504])
def test_an_overloaded_receiver_is_slowed_as_a_whole_and_then_gets_all_in_order(
    den, receiver, code
):
    receiver.answer = status(code)
    hook = den.hook(receiver, "tr.drew")
    for _ in range(14):
        den.say("move-1").work(SECOND)
    # At 0 s, and after gaps of at least 2, 2, 4 and 8 s.
    assert len(receiver.arrivals) in (3, 4)
    health = den.referee.webhooks.health(hook.id)
    assert (worded(health.problem), health.retry_in_ms > 0) == (f"It answered {code}.", True)
    receiver.answer, receiver.arrivals = status(204), []
    den.work(health.retry_in_ms)
    seqs = [each.json["data"]["seq"] for each in receiver.arrivals]
    assert (len(seqs), seqs) == (14, sorted(seqs))
    assert den.referee.webhooks.health(hook.id).problem is None


def test_the_old_secret_signs_for_only_a_day(den, receiver):
    hook = den.hook(receiver, "tr.drew")
    den.referee.webhooks.rotate(den.host, hook.id)
    for wait in (24 * HOUR - 1, 1):
        den.work(wait).referee.webhooks.test(den.host, hook.id)
    assert [len(each.headers["webhook-signature"].split()) for each in receiver.arrivals] == [2, 1]


def test_410_switches_a_webhook_off_until_a_test_gets_through(den, receiver):
    receiver.next.append(status(410))
    hook = den.hook(receiver)
    den.say("move-1").work().say("rex").work(HOUR)
    assert (receiver.types, den.asked) == (["tr.drew"], "tr.which-card")
    den.referee.webhooks.test(den.host, hook.id)
    den.say("move-3").work()
    assert receiver.types == ["tr.drew", "webhook.test", "tr.drew", "turn.started"]


def test_a_removed_webhook_is_sent_nothing_more(den, receiver):
    hook = den.hook(receiver)
    den.say("move-1").referee.webhooks.remove(den.host, hook.id)
    den.say("move-3").work()
    assert (receiver.types, den.store.due("errands", 2**50)) == ([], [])


def test_what_a_process_was_sending_when_it_died_is_sent_by_another(den, receiver):
    den.hook(receiver, "tr.drew")
    with patch.object(den.referee.sender, "send", side_effect=Unavailable("")):
        den.referee.jobs.run(*den.say("move-1").store.due("errands", den.now))
    den.restart()
    den.work(LEASE_MS)
    assert receiver.types == ["tr.drew"]


def test_a_table_without_a_webhook_asks_the_store_nothing_for_a_move(den):
    den.pair()
    prompt = den.say("move-1").prompt["id"]
    with patch.object(den.store, "get", wraps=den.store.get) as get:
        den.send("answer", prompt=prompt, value="move-1")
    assert [call.args[0] for call in get.call_args_list if call.args[0] != "server"] == []


@pytest.mark.parametrize("moves_elsewhere", [0, 1, 6])
def test_a_webhook_from_another_process_misses_nothing(den, receiver, moves_elsewhere):
    here, prompt = den.referee, den.prompt["id"]
    den.restart()
    den.hook(receiver, "tr.drew")
    for _ in range(moves_elsewhere):
        den.send("rename", seat="s1", name="Ana")
    den.referee = here
    den.send("answer", prompt=prompt, value="move-1").work()
    assert receiver.types == ["tr.drew"]


def test_a_webhook_stops_hearing_a_table_that_its_owner_has_moved_on_from(den, receiver):
    den.hook(receiver, "tr.drew")
    first = den.say("move-1").code
    den.new_table().say("move-3")
    den.code = first
    den.say("move-4").work()
    assert sorted(each.json["data"]["card"] for each in receiver.arrivals) == ["move-1", "move-3"]


def test_reading_the_past_and_reloading_send_nothing(den, receiver):
    den.hook(receiver, "tr.drew", "rex.release")
    den.go_ahead().work().say("went").restart()
    den.referee.queries.past(den.host, den.code, den.seq - 1)
    den.send("undo", seq=den.seq).work().work(HOUR)
    assert sorted(receiver.types) == ["rex.release", "tr.drew"]


def test_a_cue_that_rings_again_after_a_rewind_is_not_sent_again():
    game, case = next((g, c) for g, c in all_cases() if g.id == "soul-rangers")
    offline = begin(game, case, seed=1)
    rang = next(e for e in offline.moves() if e.records[0].event.wire == "alarm.rang")
    assert messages(offline.table)
    rewind(offline, rang.seq)
    assert offline.pass_time(0)
    assert (offline.entries[-1].records[0].event.again, messages(offline.table)) == (True, [])


def test_secrets_stay_out_even_if_the_table_closes_before_the_delivery(receiver):
    den = Den(cards="app")
    den.hook(receiver)
    den.say("draw").send("close").work()
    assert "tr.shuffled" in receiver.types
    assert {event_types()[kind].audience for kind in receiver.types} == {EVERYONE}


@cache
def shape_of(wire):
    return validator_for(data_schema(event_types()[wire]) | {"additionalProperties": False})


FIRST_CASES = {game.id: (game, case) for game, case in reversed(all_cases())}


@pytest.mark.parametrize("game_id", FIRST_CASES)
def test_a_body_holds_only_what_a_stranger_could_read(game_id):
    offline = begin(*FIRST_CASES[game_id], seed=3).play_out().close()
    sent = 0
    for written in offline.log[1:]:
        table, records = written.table, written.entry.records
        public = Outbound(table).history([written.entry])[0]["events"]
        for message in messages(table):
            event = public[int(message.id.rpartition("_")[2])]
            about = ("table", "game", "seq", "turn", "played_turn", "by", "names", "text", "clause")
            fields = {
                k.removeprefix("event_"): v for k, v in message.data.items() if k not in about
            }
            assert (message.type, fields) == (event["type"], event["data"])
            assert message.type in {r.event.wire for r in records if r.event.visible_to(())}
            assert table.seed.encode() not in message.body()
            assert len(message.body()) < 20_000
            data, shape = json.loads(message.body())["data"], shape_of(message.type)
            shape.validate(data)
            sent += 1
    assert sent > 20
