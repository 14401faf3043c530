"""What goes wrong at real tables, as the page meets it."""

from playwright.sync_api import expect

from tests.browser.support.phone import eventually, play_out
from tests.support.clients import seated
from tests.support.waiting import until

NO_CHOICES = {"tracking": "light", "cards": "real"}


def draws(caller):
    return len(caller.events("tr.drew"))


def test_six_phones_answer_at_once_and_each_answer_lands_once(room, server):
    callers = seated(server, 6, "soul-rangers", start=False)
    phones = [room.phone().become(caller) for caller in callers]
    callers[0].command("start")
    for phone in phones:
        phone.prompt("pit.write").locator("input, textarea").fill("wet socks")
    tap_at = "(done, at) => void setTimeout(() => done.click(), at - Date.now())"
    moment = phones[0].page.evaluate("Date.now() + 300")
    for phone in phones:
        phone(".dock [data-answer]").evaluate(tap_at, moment)

    for phone, caller in zip(phones, callers, strict=True):
        expect(phone("[data-key='pit.write']")).to_have_count(0)
        assert [e["data"]["key"] for e in caller.events("answered")] == ["pit.write"]
        expect(phone(".notice")).to_have_count(0)


def test_a_phone_fifty_entries_behind_catches_up_and_its_stale_tap_is_refused(room, server, wifi):
    (ana,) = seated(server, 1, **NO_CHOICES)
    phone = room.phone(wifi.port).become(ana)
    wifi.off()
    phone.tap("Copter")
    for _ in range(50):
        latest = ana.answer()

    wifi.on()
    phone.waits_for(seq=latest["seq"]).sees("no longer open", ".notice")
    assert ana.view()["head"] == latest["head"]


def test_a_connection_that_dies_silently_is_noticed_shown_and_resumed(room, server, wifi):
    (ana,) = seated(server, 1, **NO_CHOICES)
    phone = room.phone(wifi.port).become(ana)
    wifi.refuse_new()
    wifi.go_silent()
    missed = ana.answer()
    phone.sees("Reconnecting…", ".status-line")

    wifi.on()
    phone.waits_for(seq=missed["seq"])
    expect(phone(".status-line")).to_be_empty()


def test_a_phone_that_wakes_does_not_trust_its_old_connection(room, server, wifi):
    (ana,) = seated(server, 1, **NO_CHOICES)
    phone = room.phone(wifi.port).become(ana)
    wifi.go_silent()
    missed = ana.answer()
    wake = """async () => {
      await document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
      return document.querySelector("[data-live]") === null;
    }"""
    assert phone.page.evaluate(wake)
    phone.waits_for(seq=missed["seq"])


def test_cutting_the_connection_all_game_long_shows_no_dialog_and_loses_no_tap(room, server, wifi):
    (ana,) = seated(server, 1, trail=6, caves=[], cards="real")
    phone = room.phone(wifi.port).become(ana)
    dialogs, script = [], iter(["move-1", "move-4", "red-1:5", "move-7", "red-1:7", "move-7"])
    phone.page.on("dialog", dialogs.append)

    def answer_in_a_break(phone):
        wifi.cut()
        phone.answer(next(script))
        assert phone("dialog, .notice").count() == 0

    play_out([phone], answer_in_a_break)
    assert (dialogs, next(script, None), len(ana.events("answered"))) == ([], None, 6)


def test_a_tap_made_offline_is_sent_once_on_return(room, server, wifi):
    (ana,) = seated(server, 1, **NO_CHOICES)
    phone = room.phone(wifi.port).become(ana)
    wifi.off()
    phone.tap("Move 4").sees("It goes as soon as the connection is back.")
    assert draws(ana) == 0

    wifi.on()
    phone.sees("Climb 4 steps.", ".board-news")
    assert draws(ana) == 1


def test_a_tap_whose_reply_was_lost_draws_once_even_across_a_reload(room, server, wifi):
    (ana,) = seated(server, 1, **NO_CHOICES)
    phone = room.phone(wifi.port).become(ana)
    wifi.lose_replies()
    phone.tap("Tornado Rex")
    until(lambda: draws(ana))

    wifi.cut()
    phone.page.reload()
    phone.sees("Push the button", ".feed")
    kept = f"localStorage.getItem('referee.outbox.phone.{ana.code}')"
    eventually(phone, lambda: phone.page.evaluate(kept) is None)
    assert (draws(ana), phone(".notice").count()) == (1, 0)


def test_a_double_tap_draws_once_when_the_same_phone_holds_the_next_seat(room, server):
    (ana,) = seated(server, 1, start=False, cards="real")
    ana.sit("Kid")
    ana.command("start")
    phone = room.phone().become(ana)
    phone.prompt()
    phone.fumble("[data-answer=move-3]", "[data-answer=move-3]")
    phone.prompt("tr.which-card")
    phone.sees("Kid", ".whose")
    assert draws(ana) == 1


def test_a_double_tap_on_start_or_on_undo_draws_no_card(room, server):
    (ana,) = seated(server, 1, start=False, cards="real")
    phone = room.phone().become(ana).fumble(".lobby-dock button", "[data-answer=move-3]")
    phone.prompt("tr.which-card")
    assert draws(ana) == 0

    phone.answer("move-7").fumble("[aria-label=Undo]", "[data-answer=move-3]")
    phone.prompt("tr.which-card")
    assert draws(ana) == 1


def test_a_double_tap_on_the_winning_move_calls_no_rematch(room, server):
    (ana,) = seated(server, 1, **NO_CHOICES)
    phone = room.phone().become(ana).answer("move-7")
    phone.fumble(".tr-home", ".idle button")(".idle[data-state=open]").wait_for()
    assert ana.view()["status"] == "over"


def test_drawings_that_were_lost_on_the_way_do_not_leave_the_hands_uncovered(room, server):
    ana, _ = seated(server, 2, "soul-rangers")
    phone = room.phone()
    phone.remember("token", ana.token)
    phone.page.route("**/games/soul-rangers/index.js", lambda route: route.abort(), times=1)
    phone.open(f"/t/{ana.code}").sees("Part of the page did not arrive.")
    assert "Failed to fetch" in phone.faults.pop()
    phone.tap("Try again").prompt("pit.write")


def test_play_and_timers_go_on_without_the_hosts_phone(room, server):
    host, ben = seated(server, 2, start=False, cards="app", rex="simulated", bot_ms=0)
    bot = host.seat_bot()
    host.command("order-seats", seats=["s2", bot, "s1"])
    host.command("start")
    locked, phone = room.phone().become(host), room.phone().become(ben)
    locked.page.close()

    phone.answer()
    if phone.asked == "tr.use" or ben.prompt():
        phone.answer()
    phone.sees("Bot draws", ".feed")
    expect(phone(".player:has-text('Player 1')").get_by_label("not connected")).to_be_visible()


def test_a_go_ahead_that_cannot_get_through_is_never_sent_late(room, server, wifi):
    (ana,) = seated(server, 1, **NO_CHOICES)
    ana.post("/devices", {"name": "Servo"})
    phone = room.phone(wifi.port).become(ana).answer("rex")
    phone.prompt("release.go-ahead")
    wifi.off()
    phone.tap("Release Rex!").sees("will not be sent late", ".notice")

    wifi.on()
    phone.waits_for().answer("release")
    assert len(ana.events("rex.release")) == 1
    assert phone.taps == 3
