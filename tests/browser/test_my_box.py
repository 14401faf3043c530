"""An owner makes Referee match their own copy, over two nights and two phones."""

import json
import re

from playwright.sync_api import expect

from tests.browser.support.checks import assert_accessible
from tests.browser.support.phone import eventually
from tests.support.clients import seated

SUBTITLES = "".join(
    f"{n}\r\n00:{n:02}:00,250 --> 00:{n:02}:02,000\r\nZoë says {n}\r\n\r\n" for n in range(1, 41)
)


def bring(phone, name, text):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    phone("input[type=file]").last.set_input_files(file)
    phone.sees(name, "dialog h2")
    return phone


def kept(phone):
    return json.loads(phone.page.evaluate("localStorage['referee.box.soul-rangers']"))


def played(server, phone):
    """The content that the phone's table has pinned."""
    caller = server.caller()
    caller.token, caller.code = phone.token, phone.code
    caller.command("close")
    lines = map(json.loads, caller.request("GET", "{table}/log").text.splitlines())
    found = [each for line in lines for each in _within(line) if each.get("content")]
    return found[-1]["content"]


def _within(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for each in value if isinstance(value, list) else ():
        yield from _within(each)


def test_all_that_an_owner_puts_in_their_box_is_played_next_night_and_on_a_new_phone(room, server):
    ana = room.phone().open("/new/soul-rangers").tap("The real tape").tap("Edit my box")
    ana.tap(ana("dialog .menu-item").first).field("Name").fill("Noff")
    ana.tap("Add a Fate card").field("Title").fill('The "Hop"')
    ana.sees("This is missing.", "[data-field=text]")
    assert_accessible(ana)
    ana.tap("Done").field("Your name").fill("Ana")
    ana.tap("Make the table").sees("This is missing.", "[data-field=text]")
    ana.field("What it says").fill("Hop, {player}!")

    bring(ana, "wrong.toml", "[[cues]]\nline = 'Hi'\ndo = 'fete'")
    ana.sees("line 3, cues #1, do #1: 'fete' is not known here.", "dialog")
    ana.tap("Leave my box as it is").button("Undo").wait_for()
    bring(ana, "tape.srt", f"{SUBTITLES}Subtitles by Bo")
    for words in ("#1 1:00.25 Zoë says 1", "#40 40:00.25 Zoë says 40", "Line 161 was not"):
        ana.sees(words, "dialog")
    assert_accessible(ana)
    ana.tap("Put it in my box").tap(ana("dialog summary")).tap("Yes, empty it")
    expect(ana("dialog")).not_to_contain_text("Noff")
    ana.tap("Undo").tap("Done").sees("Rangers: 6, Fate cards: 1, Cues: 40", ".pack")

    ana.tap("None: just Dr Mastiff").field("Player 2").fill("Ben")
    ana.field("Player 1").fill("Ana")
    ana.tap("Play").waits_for("playing").answer("count-in")
    ana.tap("Mark cue").sees("Cue 41 is marked at 0:00")
    ana.tap("Somebody has won").tap("Ben").waits_for("over")
    ana(".idle[data-state=open]").wait_for()
    ana.tap("Rematch").waits_for("lobby").sees("Our box", ".set-up")
    ana.tap("Use the built-in one").sees("Dr Mastiff's Surgery", ".set-up")
    ana.tap("Use “Our box”").sees("Our box", ".set-up dl")

    ana.open("/me").tap("Show a code for a new phone")
    code = eventually(ana, lambda: re.search(r"[A-Z]{4}(-[A-Z]{4}){3}", ana.page.content()))[0]
    new = room.phone()
    rangers = kept(ana)["rangers"]
    rangers[0]["name"] = "Own"
    mine = {"title": "New", "rangers": rangers, "fate": [{"title": "Skip", "text": "Skip."}]}
    new.remember("box.soul-rangers", mine)
    new.open(f"/me#code={code}").tap("Bring my tables")
    new(".game-box").first.wait_for()
    new.open("/new/soul-rangers").tap("Play").sees("Already in your box. Rangers: 6", "dialog")
    assert kept(new) == mine
    new.tap("Put it in my box").tap("Play").waits_for("playing")
    content = played(server, new)
    assert content["rangers"][0]["name"] == "Noff"
    assert [card["title"] for card in content["fate"][20:]] == ["Skip", 'The "Hop"']
    own = [(cue["at_ms"], cue["source"]) for cue in content["cues"] if "source" in cue]
    assert own == [*((60_000 * n + 250, "video") for n in range(1, 41)), (0, "tape")]
    assert len(content["cues"]) > 200, "Dr Mastiff has lost his own lines"


def test_a_rematch_has_the_cue_that_was_marked_in_the_last_game(room, server):
    host, _ = seated(server, 2, "soul-rangers", tracking="light", tape="real")
    ana = room.phone().become(host).answer("count-in").tap("Mark cue")
    host.command("finish", winners=["s1"])
    ana.go(f"/t/{host.command('rematch')['rematch']}").sees("Our box", ".set-up dl")
    assert played(server, ana)["cues"][-1]["line"] == "Dr Mastiff speaks."


def test_a_rematch_asks_about_a_box_from_another_phone_before_it_plays_this_ones(room, server):
    host, _ = seated(server, 2, "soul-rangers", tracking="light", tape="real")
    ana = room.phone().become(host).answer("count-in").tap("Mark cue")
    ana.remember("arrived.box.soul-rangers", {"fate": [{"title": "Skip", "text": "Skip."}]})
    host.command("finish", winners=["s1"])
    ana.go(f"/t/{host.command('rematch')['rematch']}").tap("Start the game")
    ana.tap("Put it in my box").start()
    assert "Skip" in [card["title"] for card in played(server, ana)["fate"]]


def test_a_game_is_not_started_with_an_older_box_while_this_one_has_a_mistake(room, server):
    host, _ = seated(server, 2, "soul-rangers", start=False)
    ana = room.phone().become(host).tap("Edit my box")
    ana.tap("Add a Fate card").field("Title").fill("Hop")
    ana.tap("Done").tap("Start the game").field("What it says").fill("Hop on one leg.")
    assert host.view()["status"] == "lobby"
    ana.tap("Done").start()
    assert played(server, ana)["fate"][-1]["text"] == "Hop on one leg."
