"""Sharknado Mountain with everything at once: phones, a TV, the worker, a gadget and a webhook."""

import subprocess
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.support.checks import assert_accessible
from tests.browser.support.phone import eventually, play_out
from tests.support.clients import seated
from tests.support.receivers import Receiver
from tests.support.servers import REFEREE, ROOT, environment, run_referee

GAME = "sharknado-mountain"
# One cue, at the very start, so that no other can land on a different prompt in each run.
PACK = """
cues = [{ at = "0:00", who = "everyone", do = "fate", line = "Up you go, {player}." }]
fate = [
  { title = "Ace", text = "Play this for a card.", kind = "secret", do = "draw-weapon" },
  { title = "Deuce", text = "Play this for a card.", kind = "secret", do = "draw-weapon" },
]
"""
UNHURRIED = {"pace_ms": 0, "mover_seconds": 0, "duel_seconds": 600, "vote_seconds": 600}
SHORT = {"cards": "real", "trail": 9, "caves": [], "pack": PACK, **UNHURRIED}


@contextmanager
def stand_in(server, token, output):
    command = [*REFEREE, "device", "--server", server.url, f"--token={token}", "--every", "0.1"]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": output}
    env = environment(PYTHONUNBUFFERED="1")
    with subprocess.Popen(command, cwd=ROOT, env=env, **pipes) as device:
        try:
            yield
        finally:
            device.terminate()


def take_the_first_answer(phone):
    key = phone.prompt().get_attribute("data-key")
    if key == "duel.choose":
        phone.tap("Look at my cards")
    phone.answer({"tr.which-card": "move-10", "sm.fight": "run"}.get(key))


def play_until_the_next_draw(phones):
    """Returns the phone whose draw it is."""
    while True:
        phone = eventually(phones[0], lambda: next((p for p in phones if p.asked), None))
        if phone.asked == "tr.which-card":
            return phone
        take_the_first_answer(phone)


def test_a_whole_game_with_a_gadget_a_webhook_and_a_dispute_verifies(room, server, tmp_path):
    phones = ana, ben = room.phone(), room.phone()
    code = ana.make(GAME, "Ana", **SHORT)
    ben.join(code, "Ben")
    tv, host = room.tv(code), server.caller(ana.token)
    host.code, printed = code, tmp_path / "device.txt"
    token = host.post("/devices", {"name": "Servo"})["token"]
    assert server.processes("celery")

    with Receiver() as receiver, printed.open("w") as output, stand_in(server, token, output):
        secret = host.post("/webhooks", {"url": receiver.url})["secret"]
        eventually(ana, lambda: "Online" in printed.read_text())
        ana.start().sees("Up you go, Ana and Ben.", ".sm-tape")
        for phone in phones:
            phone.prompt("pit.write").locator("input, textarea").fill("Wet socks")
            phone.answer()

        # Ben taps the wrong card, and the table takes it back.
        ana.answer("move-3")
        ben.answer("move-1")
        ana.tap(ana("button.feed-text").filter(has_text="Ben draws Move 1.").first)
        ana.tap("Dispute it")
        tv.sees("Ana disputes turn 2", ".hearing")
        for phone in phones:
            phone.waits_for("disputed").answer("rewind")

        # The right one brings him to Ana's space.
        ben.answer("move-3", "tr.which-card").answer("s1", "sm.duel")
        expect(tv(".sm-duel .awaited-card")).to_have_count(2)

        play_until_the_next_draw(phones).answer("rex").prompt("release.go-ahead")
        assert not receiver.of("rex.release")
        ana.answer("release").sees("The gadget lets Rex go.", ".feed")

        play_out(phones, take_the_first_answer)
        over = receiver.wait_for("game.over").verified(secret)
        receiver.wait_for("rex.release").verified(secret)

    end = host.command("close")
    (winner,) = (seat["name"] for seat in end["seats"] if seat["id"] in end["winners"])
    tv.sees(f"{winner} wins!", ".winner")
    assert over["data"]["winners"] == end["winners"]
    assert printed.read_text().count("Released") == len(receiver.of("rex.release")) == 1
    told = {event["type"] for entry in host.history() for event in entry["events"]}
    assert {"tape.cue", "duel.decided", "sm.funnel", "game.rewound", "pit.drawn"} <= told

    (tmp_path / "game.jsonl").write_bytes(host.log())
    verified = run_referee(
        "verify", tmp_path / "game.jsonl", f"--receipt={end['seq']}:{end['head']}"
    )
    assert verified.returncode == 0, verified.stdout + verified.stderr


def test_the_storm_and_a_hand_are_drawn_and_every_screen_is_accessible(room, server):
    first, second = seated(server, game=GAME, **SHORT, pit="real")
    phone, tv = room.phone().become(first), room.tv(first.code)
    for fact, value in (("shark", 2), ("funnel", 5)):
        second.command("correct", fact=fact, value=value, note="")
    for screen in (phone, tv):
        expect(screen(".sm-shark")).to_have_attribute("data-space", "2")
        expect(screen(".sm-funnel")).to_have_attribute("data-lowest", "5")
        expect(screen(".weapon, .hand")).to_have_count(0)
        assert_accessible(screen)

    (card,) = first.view()["state"]["weapons"]["s1"]["cards"]
    phone.tap("My cards").sees(card["name"], ".hand")
    assert_accessible(phone)
    phone.tap(phone(".hand [data-answer]"))
    expect(tv(".player").first.get_by_label("Weapon cards: 2")).to_be_visible()


def test_switching_a_part_off_takes_its_options_and_its_drawings_away(room):
    phone = room.phone()
    phone.remember(f"options.{GAME}", {"pit": "real", "weapons": "real"})
    phone.open(f"/new/{GAME}").field("Your name").fill("Ana")
    assert_accessible(phone)
    for part in ("The storm:", "The tape:", "Duels:"):
        phone.tap(phone.page.get_by_text(part))
    phone.tap("Make the table").waits_for("lobby").share_with("Kid").start().prompt("tr.draw")
    expect(phone(".tr-mountain")).to_be_visible()
    expect(phone(".sm-funnel, .sm-tally, .mastiff, .game-clock")).to_have_count(0)
