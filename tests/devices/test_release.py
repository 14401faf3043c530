"""Never unasked, never twice and never late."""

import hashlib
import socket
import ssl

import pytest

from referee.core.refusals import Illegal, Stale
from referee.integrations.devices.carriers import PROBE_EVERY_MS
from referee.integrations.devices.pairing import Trigger
from referee.integrations.problems import certificate_in, failed
from referee.rules.gadget import EXPIRES_MS, REPORT_MS
from referee.storage.store import Job
from tests.support.certificates import self_signed
from tests.support.gadgets import Den
from tests.support.receivers import Receiver, hang_up, status
from tests.support.servers import free_port

GO_AHEAD, WAITING, NEXT_TURN = "release.go-ahead", "release.waiting", "tr.which-card"


@pytest.fixture
def den():
    return Den()


@pytest.fixture
def gadget(den):
    return den.pair()


def test_without_a_gadget_light_tracking_says_how_to_let_rex_go_and_asks_nothing(den):
    assert (den.say("rex").asked, den.rex_waits_for, den.endings) == (NEXT_TURN, "push", [])


def test_a_rex_card_alone_releases_nothing(den, gadget):
    assert (den.say("rex").asked, gadget.poll()) == (GO_AHEAD, None)
    assert (den.say("by-hand").asked, gadget.poll(), den.endings) == (NEXT_TURN, None, ["by-hand"])


def test_only_the_gadgets_report_confirms_a_release(den, gadget):
    den.go_ahead()
    command = gadget.poll()
    assert (den.asked, den.endings) == (WAITING, [])
    gadget.report("released", command)
    assert (den.asked, den.endings) == (NEXT_TURN, ["released"])


def test_a_player_is_told_to_let_rex_go_only_if_no_gadget_has():
    den = Den(cards="real").say("move-3")
    gadget = den.pair()
    assert den.say("rex", "by-hand").prompt["text"].startswith("Let Rex go!")
    den.say({}).go_ahead()
    gadget.report("released", gadget.poll())
    assert den.prompt["text"].startswith("Rex is loose!")


def test_a_command_goes_once_and_only_to_the_gadget_that_the_table_chose(den, gadget):
    spare = den.pair()
    den.choose(gadget).go_ahead()
    with pytest.raises(Stale):
        den.choose(spare)
    assert [spare.poll(), bool(gadget.poll())] == [None, True]
    den.restart()
    assert [gadget.poll(), spare.poll()] == [None, None]


def test_a_command_does_not_pass_to_another_gadget_when_its_own_is_revoked(den, gadget):
    spare = den.pair()
    den.choose(gadget).go_ahead().referee.devices.revoke(den.host, gadget.id)
    assert (spare.poll(), den.work().endings, den.chosen) == (None, ["failed"], spare.id)


def test_a_dead_gadget_is_known_without_a_request_and_the_live_one_is_taken(den):
    with Receiver() as live:
        older = den.pair(trigger=Trigger(live.url), reports=False)
        newer = den.pair(trigger=Trigger(f"http://127.0.0.1:{free_port()}/"))
        assert [each.problem for each in den.look()] == [None, failed("refused")]
        assert (den.chosen, live.arrivals) == (older.id, [])
        assert (den.go_ahead().work().endings, len(live.arrivals)) == (["sent"], 1)
    assert newer.device.last_command is None


def test_a_gadget_that_is_back_is_no_longer_shown_as_dead(den):
    port = free_port()
    den.pair(trigger=Trigger(f"http://127.0.0.1:{port}/")).test_fire()
    assert den.look()[0].problem == failed("refused")
    with socket.create_server(("127.0.0.1", port)):
        (gadget,) = den.work(PROBE_EVERY_MS).look()
    assert (gadget.online, gadget.problem) == (True, None)


def test_a_go_ahead_that_is_run_again_fires_nothing():
    den = Den(cards="real")
    gadget, first = den.pair(), den.say("move-1").seq
    den.go_ahead().send("amend", seq=first, value="move-3")
    while den.view()["dispute"]:
        den.say("rewind")
    assert (den.asked, gadget.poll()) == (WAITING, None)
    assert (den.work().asked, gadget.poll(), den.endings[-1]) == (GO_AHEAD, None, "withdrawn")


@pytest.mark.parametrize(("ms", "given"), [(EXPIRES_MS - 1, True), (EXPIRES_MS, False)])
def test_a_command_expires_within_seconds(den, gadget, ms, given):
    den.go_ahead().work(ms)
    assert bool(gadget.poll()) is given


def test_a_lost_command_is_replaced_only_by_another_go_ahead(den, gadget):
    den.go_ahead()
    lost = gadget.poll()
    assert (den.work(REPORT_MS).asked, den.endings, gadget.poll()) == (GO_AHEAD, ["expired"], None)
    den.say("release")
    assert gadget.poll() not in (lost, None)


def test_after_a_jam_the_table_may_try_again_or_use_its_hands(den, gadget):
    den.go_ahead()
    gadget.report("jammed", gadget.poll())
    assert (den.asked, gadget.poll()) == (GO_AHEAD, None)
    assert den.say("by-hand").endings == ["jammed", "by-hand"]


def test_carrying_on_by_hand_withdraws_the_command(den, gadget):
    den.go_ahead().say("by-hand")
    assert gadget.poll() is None


def test_a_command_is_withheld_in_a_pause_and_expires_on_the_wall_clock(den, gadget):
    den.go_ahead().send("pause")
    assert gadget.poll() is None
    den.work(EXPIRES_MS).send("resume")
    assert (den.asked, gadget.poll()) == (WAITING, None)


def test_a_go_ahead_cannot_be_undone_without_a_vote(den, gadget):
    with pytest.raises(Stale):
        den.go_ahead().send("undo", seq=den.seq)


def test_an_undone_command_is_never_delivered(den, gadget):
    den.go_ahead().rewind(den.seq)
    assert (den.asked, gadget.poll()) == (GO_AHEAD, None)


def test_a_rewind_to_the_wait_does_not_revive_the_command(den, gadget):
    den.go_ahead().say("by-hand").send("undo", seq=den.seq)
    assert (den.asked, gadget.poll()) == (WAITING, None)
    assert (den.work().asked, gadget.poll(), den.endings[-1]) == (GO_AHEAD, None, "withdrawn")


def test_a_report_that_was_rewound_is_not_counted_again(den, gadget):
    den.go_ahead()
    gadget.report("released", command := gadget.poll())
    seq = den.rewind(den.seq).work().seq
    gadget.report("released", command)
    assert (den.asked, den.seq) == (GO_AHEAD, seq)


def test_rewinding_a_release_logs_no_failure(den, gadget):
    den.go_ahead()
    gadget.report("released", gadget.poll())
    assert den.rewind(den.seq).work().work(REPORT_MS).endings == ["released", "withdrawn"]


def test_a_report_in_a_pause_counts_once_play_goes_on(den, gadget):
    den.go_ahead()
    command = gadget.poll()
    den.send("pause")
    gadget.report("released", command)
    assert den.work(60_000).send("resume").work().endings == ["released"]


def test_a_late_report_is_logged_once_and_confirms_no_newer_command(den, gadget):
    den.go_ahead()
    old = gadget.poll()
    den.work(REPORT_MS).say("release")
    gadget.report("released", old)
    gadget.report("released", old)
    assert (den.work().asked, den.device_entries) == (WAITING, ["device.reported"])


@pytest.mark.parametrize("named", [True, False])
def test_a_repeated_report_changes_nothing(den, gadget, named):
    den.go_ahead()
    command = gadget.poll()
    gadget.report("released", command if named else None)
    seq = den.go_ahead().seq
    gadget.report("released", command if named else None)
    assert (den.seq, den.asked) == (seq, WAITING)
    assert gadget.poll()


@pytest.mark.parametrize("command", ["nonsense", "{code}-1", "{code}-999", "ZZZZ-7", "test-00"])
def test_an_unknown_command_is_refused(den, gadget, command):
    den.go_ahead()
    with pytest.raises(Illegal, match="Unknown command"):
        gadget.report("released", command.format(code=den.code))
    assert den.asked == WAITING


def test_a_bot_never_gives_a_go_ahead(den, gadget):
    den.say("rex").send("remove-seat", seat="s1")
    assert (den.work(60_000).asked, den.prompt["seat"]) == (GO_AHEAD, "s2")
    den.send("remove-seat", seat="s2").work(60_000)
    assert (den.endings, den.events("rex.release"), gadget.poll()) == (["by-hand"], [], None)


def test_a_skipped_player_gives_no_go_ahead(den, gadget):
    den.say("rex").send("skip", seat="s1")
    assert (den.asked, den.prompt["seat"], gadget.poll()) == (GO_AHEAD, "s2", None)


def test_a_skipped_report_goes_to_somebody_else():
    den = Den(cards="real").say("move-3", "rex")
    assert (den.send("skip", seat="s2").asked, den.prompt["seat"]) == ("tr.who-was-hit", "s1")
    assert [each["data"]["news"] for each in den.events("tr.rex")] == ["push"]


# The button


def test_the_button_gives_the_go_ahead_once(den, gadget):
    den.say("rex")
    gadget.report("pressed", id="a")
    seq = den.seq
    gadget.report("pressed", id="b")
    assert (den.seq, den.device_entries) == (seq, ["device.pressed", "answered"])
    assert gadget.poll()


def test_a_press_that_could_be_a_repeat_is_refused(den, gadget):
    den.say("rex")
    with pytest.raises(Illegal, match="go_ahead"):
        gadget.report("pressed")
    assert den.asked == GO_AHEAD


def test_a_press_before_the_rex_card_is_not_saved_up(den, gadget):
    gadget.report("pressed", id="c")
    gadget.report("pressed", id="d")
    assert (den.say("rex").asked, den.device_entries) == (GO_AHEAD, ["device.pressed"])


@pytest.mark.parametrize("tied_by", ["id", "go_ahead"])
def test_an_echo_of_a_press_gives_no_second_go_ahead(den, gadget, tied_by):
    den.say("rex")
    press = {tied_by: gadget.polled().go_ahead}
    gadget.report("pressed", **press)
    gadget.report("jammed", gadget.poll())
    gadget.report("pressed", **press)
    assert (den.asked, len(den.events("rex.release"))) == (GO_AHEAD, 1)


def test_a_press_that_was_held_up_on_the_way_releases_nothing(den, gadget):
    den.say("rex")
    ticket = gadget.polled().go_ahead
    den.work(EXPIRES_MS)
    gadget.report("pressed", go_ahead=ticket)
    assert (den.asked, den.device_entries) == (GO_AHEAD, [])


# Armed, and test fires


def test_armed_is_logged_when_it_is_news_and_ends_with_a_release(den, gadget):
    gadget.report("armed")
    den.go_ahead()
    gadget.report("armed")
    assert (gadget.device.armed, len(den.events("device.armed"))) == (True, 1)
    gadget.report("released", gadget.poll())
    assert gadget.device.armed is False


def test_a_test_fire_goes_once_to_its_own_gadget_and_leaves_the_game_alone(den, gadget):
    spare, prompt = den.pair(), den.prompt
    gadget.test_fire()
    assert spare.poll() is None
    gadget.report("released", command := gadget.poll())
    gadget.report("released", command)
    assert (gadget.poll(), den.prompt, den.device_entries) == (None, prompt, ["device.reported"])
    assert gadget.device.test.outcome == "released"


def test_a_double_tap_fires_one_test(den, relay):
    gadget = den.pair(trigger=Trigger(relay.url), reports=False)
    gadget.test_fire()
    with pytest.raises(Stale, match="a moment ago"):
        gadget.test_fire()
    assert len(relay.arrivals) == 1
    den.work(EXPIRES_MS)
    assert (gadget.test_fire().test.outcome, len(relay.arrivals)) == ("sent", 2)


def test_a_test_fire_expires_too(den, gadget):
    gadget.test_fire()
    den.work(EXPIRES_MS)
    assert (gadget.poll(), den.referee.releases.test_result(gadget.device)) == (None, "expired")


def test_there_is_no_test_fire_during_a_release(den, gadget):
    den.go_ahead()
    with pytest.raises(Stale):
        gadget.test_fire()


# Triggers and webhooks


@pytest.mark.parametrize(
    ("answer", "asked"), [(status(200), WAITING), (status(500), GO_AHEAD), (hang_up, GO_AHEAD)]
)
def test_a_trigger_is_never_retried_and_takes_the_command_from_a_poll(den, answer, asked):
    with Receiver(answer) as shelly:
        gadget = den.pair(trigger=Trigger(f"{shelly.url}?on=true"))
        den.go_ahead().work()
        assert (den.asked, gadget.poll()) == (asked, None)
        den.work(1000).work(3_600_000)
    assert [(each.method, each.path) for each in shelly.arrivals] == [("GET", "/hook?on=true")]


def test_a_command_that_was_polled_pulls_no_trigger(den):
    with Receiver() as shelly:
        gadget = den.pair(trigger=Trigger(shelly.url))
        den.go_ahead()
        assert gadget.poll()
        den.work()
    assert shelly.arrivals == []


def test_a_release_webhook_gets_one_attempt_even_if_two_processes_take_the_job(den):
    with Receiver(status(503, {"Retry-After": 1})) as receiver:
        den.hook(receiver, "rex.release")
        (job,) = den.go_ahead().store.due("errands", den.now)
        den.another_process().jobs.run(job)
        den.referee.jobs.run(job)
        den.work(1000).work(3_600_000)
    assert receiver.types == ["rex.release"]


def test_what_a_webhook_was_told_can_be_reported_by_the_gadget_behind_it(den, gadget):
    with Receiver() as receiver:
        den.hook(receiver, "rex.*", releases=True)
        den.go_ahead().work(40)
    told = receiver.of("rex.release")[0].json["data"]
    gadget.report("released", told["command"])
    assert (told["expires_in_ms"], den.endings) == (EXPIRES_MS - 40, ["released"])


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda den: setattr(den, "now", den.now + EXPIRES_MS),
        lambda den: den.say("by-hand"),
        lambda den: den.send("pause"),
        lambda den: den.rewind(den.seq),
        lambda den: den.say("by-hand").send("undo", seq=den.seq),
    ],
    ids=["late", "by-hand", "paused", "undone", "rewound-to-the-wait"],
)
@pytest.mark.parametrize("route", ["trigger", "webhook"])
@pytest.mark.parametrize("when", ["queued", "connecting"])
def test_a_release_that_has_been_overtaken_is_not_sent(den, meanwhile, route, when):
    with Receiver() as receiver:
        if route == "trigger":
            den.pair(trigger=Trigger(receiver.url))
        else:
            den.hook(receiver, "rex.release")
        den.go_ahead()
        if when == "queued":
            meanwhile(den)
        else:
            den.referee.sender.in_background = lambda task: (meanwhile(den), task())
        den.work()
    assert receiver.arrivals == []


# A gadget that cannot report


@pytest.fixture
def relay():
    with Receiver() as running:
        yield running


def test_a_2xx_ends_the_release_and_he_did_not_go_needs_a_new_go_ahead(relay):
    den = Den(cards="real").say("move-3")
    den.pair(trigger=Trigger(relay.url), reports=False)
    den.go_ahead().work().work(REPORT_MS)
    assert (den.asked, den.endings) == ("tr.who-was-hit", ["sent"])
    assert (den.say({"launch": "stayed"}).work().asked, len(relay.arrivals)) == (GO_AHEAD, 1)
    assert den.events("tr.rex")[-1]["text"] == "Rex did not go."
    assert (den.say("release").work().say({}).asked, len(relay.arrivals)) == (NEXT_TURN, 2)


def test_light_tracking_has_the_same_way_back(den, relay):
    den.pair(trigger=Trigger(relay.url), reports=False)
    assert den.go_ahead().work().say("stayed").asked == GO_AHEAD
    assert den.say("release").work().say("went").asked == NEXT_TURN


def test_a_trigger_that_fails_is_not_taken_for_sent(den, relay):
    relay.answer = status(401)
    den.pair(trigger=Trigger(relay.url), reports=False)
    assert (den.go_ahead().work().work(REPORT_MS).endings, len(relay.arrivals)) == (["failed"], 1)


def test_a_gadget_that_moved_although_its_call_failed_has_the_last_word(den, relay):
    relay.answer = hang_up
    gadget = den.pair(trigger=Trigger(relay.url))
    den.go_ahead().work()
    gadget.report("released")
    assert [each["data"]["outcome"] for each in den.events("device.reported")] == ["released"]


def test_a_command_that_a_pause_kept_back_is_not_blamed_on_the_gadget(den, relay):
    gadget = den.pair(trigger=Trigger(relay.url))
    den.go_ahead().send("pause").work()
    gadget.report("released")  # An echo: this command never left.
    den.send("resume").work()
    assert (den.endings, relay.arrivals, gadget.device.problem) == (["failed"], [], None)


def test_a_webhook_that_releases_hears_nothing_when_another_gadget_is_chosen(den, relay):
    with Receiver() as spare:
        den.hook(spare, "rex.release", releases=True)
        den.pair(trigger=Trigger(relay.url), reports=False)
        assert (den.go_ahead().work().endings, spare.arrivals) == (["sent"], [])


def tls_with_a_new_certificate(folder):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    pem, key = self_signed(folder, "shelly")
    tls.load_cert_chain(pem, key)
    return tls, hashlib.sha256(ssl.PEM_cert_to_DER_cert(pem.read_text())).hexdigest()


def test_a_relay_that_insists_on_https_works_once_its_certificate_is_trusted(den, relay, tmp_path):
    tls, fingerprint = tls_with_a_new_certificate(tmp_path)
    with Receiver(tls=tls) as secure:
        relay.answer = status(307, {"Location": secure.url})
        gadget = den.pair(trigger=Trigger(relay.url), reports=False)
        assert gadget.test_fire().trigger.url == secure.url
        assert (certificate_in(den.look()[0].problem), secure.arrivals) == (fingerprint, [])
        den.referee.devices.trust(den.host, gadget.id, fingerprint)
        assert (den.go_ahead().work().endings, len(secure.arrivals)) == (["sent"], 1)

        tls.load_cert_chain(*self_signed(tmp_path, "shelly"))
        assert (den.say("stayed", "release").work().endings[-1], len(secure.arrivals)) == (
            "failed",
            1,
        )
    assert gadget.device.problem.key == "delivery.other-certificate"


def test_the_lights_still_flash_once_the_trigger_has_answered(den, relay):
    with Receiver() as lights:
        den.pair(trigger=Trigger(relay.url), reports=False)
        den.hook(lights, "rex.release")
        assert (den.go_ahead().work().endings, lights.types) == (["sent"], ["rex.release"])
    assert "command" not in lights.arrivals[0].json["data"]


@pytest.mark.parametrize("reports", [False, True])
def test_a_test_fire_always_ends(den, relay, reports):
    gadget = den.pair(trigger=Trigger(relay.url), reports=reports)
    assert den.referee.releases.is_testing(gadget.test_fire()) is reports
    assert not den.work(REPORT_MS).referee.releases.is_testing(gadget.device)


def test_jobs_that_the_first_release_stored_still_run(den, relay):
    gadget = den.pair(trigger=Trigger(relay.url))
    hook = den.hook(relay, "tr.drew")
    drew = den.say("rex").seq
    den.say("release")
    for queue in ("errands", f"outbox:{hook.id}"):
        for job in den.store.due(queue, den.now):
            den.store.postpone(job, None)
    den.store.schedule(Job(f"outbox:{hook.id}", f"{den.code} {drew:09} 0000", den.now))
    for name in (
        f"outbox {den.host} {hook.id}",
        f"release {den.code} {den.seq}",
        f"held-report {den.code}",
    ):
        den.store.schedule(Job("errands", name, den.now))
    den.work()
    assert (relay.types, den.store.due("errands", 2**50)) == (["tr.drew", None], [])
    assert gadget.device.last_command == f"{den.code}-{den.seq}"
