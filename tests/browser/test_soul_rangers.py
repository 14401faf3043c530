import re

from playwright.sync_api import expect

from tests.browser.support.checks import assert_accessible
from tests.browser.support.phone import eventually
from tests.support.clients import seated

# Taps the first answer of whatever is asked, as a player in a hurry would.
PLAY = """() => setInterval(() => {
  const prompt = document.querySelector(".dock .prompt[data-state=open]");
  (prompt?.querySelector("[data-answer]") ?? prompt?.querySelector(".prompt-body button"))?.click();
}, 250)"""


def timers_run_by_celery(server):
    metrics = server.caller().http.get(f"{server.url}/metrics").text
    counts = re.findall(r"referee_job_lateness_seconds_count\{(.*)\} (\S+)", metrics)
    return sum(float(count) for labels, count in counts if "worker" in labels)


def test_six_phones_play_a_short_generated_tape_to_its_end(room, server):
    before = timers_run_by_celery(server)
    callers = seated(server, 6, "soul-rangers", start=False, seconds=20, demands=False)
    phones = [room.phone().become(caller) for caller in callers]
    for phone in phones:
        phone.page.evaluate(PLAY)
    # The tape waits for nobody, so it is held while the speaker is chosen.
    callers[0].command("start")
    callers[0].command("pause")
    phones[0].tap("Dr Mastiff speaks from this phone").tap("Play on")
    for phone in phones:
        phone.waits_for("over").sees("Dr Mastiff wins!", ".winner")
    lines = [cue["text"] for cue in callers[0].events("tape.cue")]
    assert len(set(lines)) == len(lines) >= 4
    for phone in phones:
        phone.sees(lines[-1], ".mastiff")
    assert {entry["by"] for entry in callers[0].history()} >= {f"s{n}" for n in range(1, 7)}
    assert len(callers[0].events("turn.started")) > 1
    assert set(phones[0].heard["speech"]) & set(lines)
    assert [phone.heard["speech"] for phone in phones[1:]] == [[]] * 5
    eventually(phones[0], lambda: timers_run_by_celery(server) > before)


def order(phone, who, what):
    phone.tap("Order").tap(who)
    phone("dialog select").select_option(label=what)
    phone("dialog .prompt[data-state=open]").wait_for()
    phone.tap("Done")("dialog").wait_for(state="detached")


def test_with_the_real_tape_a_duel_is_a_tap_a_wait_and_a_joint_reveal_in_silence(room, server):
    callers = seated(server, 2, "soul-rangers", tape="real", pit="real")
    callers.sort(key=lambda caller: caller.prompt() is None)
    keeper, rival = (room.phone().become(caller) for caller in callers)
    tv = room.tv(callers[0].code).tap("Turn sound on")
    chime = tv.heard["tones"]
    expect(tv(".game-clock")).to_be_hidden()
    keeper.answer("count-in")
    rival.sees("Press Play in", ".mastiff")
    rival.tap("Tape").field("Minutes played").fill("12")
    expect(rival.button("The tape has ended")).to_be_hidden()
    rival("dialog [data-key='tape.set'][data-state=open]").wait_for()
    rival.tap("Set the clock to 12:00").tap("Close")
    tv.sees("47:5", ".game-clock")
    order(keeper, "Everybody", "Draw a Weapon card")
    mine, theirs = (
        next(
            hand["cards"][0]["name"]
            for hand in view["state"]["weapons"].values()
            if "cards" in hand
        )
        for view in (caller.view() for caller in callers)
    )
    assert mine not in keeper.page.content()
    keeper.tap("My cards").sees(mine, ".hand")
    assert_accessible(keeper)
    expect(keeper.tap("Hide")("body")).not_to_contain_text(mine)

    order(keeper, "Player 2", "Fight a Weapon duel")
    keeper.prompt("duel.choose")
    assert mine not in keeper.page.content()
    keeper.tap("Look at my cards").answer()
    for screen in (rival, tv):
        expect(screen(".duel .weapon.back")).to_have_count(1)
        assert mine not in screen.page.content()
    rival.tap("Look at my cards").answer()
    for screen in (keeper, rival, tv):
        screen.sees(mine, ".duel")
        screen.sees(theirs, ".duel")
    assert (tv.heard["speech"], tv.heard["tones"]) == ([], chime)
    assert_accessible(tv)
