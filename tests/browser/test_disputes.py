"""Disputes, corrections, receipts and the replay, on real phones and a TV."""

import json

from playwright.sync_api import expect

from referee.log.audit import Receipt, audit
from referee.registry import GAMES
from tests.browser.support.checks import assert_accessible
from tests.browser.support.phone import eventually, play_out
from tests.support.clients import seated, take_defaults

REAL_CARDS = {"cards": "real", "caves": [], "vote_seconds": 600}


def climbed(caller):
    return sorted(hiker["space"] for hiker in caller.view()["state"]["hikers"] if hiker["space"])


def dispute(phone, line, note=""):
    phone.tap(phone("button.feed-text").filter(has_text=line).first)
    phone.field("What is wrong? (optional)").fill(note)
    return phone.tap("Dispute it").waits_for("disputed")


def stored(phone, key):
    return json.loads(phone.page.evaluate("key => localStorage.getItem(key)", key) or "{}")


def test_a_turn_is_disputed_voted_on_and_rewound_and_the_game_is_finished(room, server):
    callers = seated(server, rex="simulated", trail=3, vote_seconds=600)
    take_defaults(callers, moves=1)
    (drawn,) = callers[0].events("tr.drew")
    anna, ben = (room.phone().become(caller) for caller in callers)
    tv = room.tv(anna.code)

    dispute(ben, drawn["text"], "That was <b>my</b> card")
    for screen in (anna, ben, tv):
        screen.sees("Player 2 disputes turn 1", ".hearing")
        screen.sees("That was <b>my</b> card", ".hearing")
        for said in ("Player 1", drawn["text"], "The app's", "Printed", "A turn is one card"):
            screen.sees(said, ".step[aria-current]")
        screen.sees(drawn["text"], ".revealed")
        screen.sees(drawn["text"], ".undoes")
    expect(tv(".boards figure .board:visible")).to_have_count(2)
    assert_accessible(anna)

    anna.answer("rewind")
    tv.sees("Player 1Rewind", ".votes")
    ben.answer("rewind")
    tv.waits_for("playing")
    ben.sees(f"{drawn['text']} (undone)", ".feed")
    anna.answer()
    assert [each["text"] for each in callers[0].events("tr.drew")][:2] == [drawn["text"]] * 2

    play_out([anna, ben])
    for screen in (anna, tv):
        screen.sees("1 dispute · 1 rewind", ".recap")
        expect(screen(".race svg[role=img]")).to_be_visible()
    callers[0].command("close")
    ben.waits_for("closed").menu("More").tap(ben(".receipt summary"))
    ben.sees(f"{ben.seq}:", ".receipt .copyable")
    receipt = Receipt.parse(ben(".receipt .copyable code").inner_text())
    assert audit(callers[1].log(), GAMES, [receipt]).table.closed


def duellists(server):
    """Two Rangers who hold the Weapons power and two cards each, with the tape running."""
    callers = seated(server, game="soul-rangers", seconds=14400, duel_seconds=600, vote_seconds=600)
    while callers[0].view()["turn"] is None:
        take_defaults(callers, moves=1)
    for caller, seat in zip(callers, ("s1", "s2"), strict=True):
        facts = {fact["id"]: fact for fact in caller.get("{table}/facts")["facts"]}
        ranger = facts[f"ranger.{seat}"]["options"][1]["value"]
        card = caller.command("correct", fact=f"ranger.{seat}", value=ranger)["state"]["players"]
        colour = next(c for c, power in card[seat]["card"].items() if power == "weapons")
        shed = {"colour": colour, "from": f"slab:{seat}", "to": "board"}
        caller.command("correct", fact="keystone", value=shed)
        for _ in range(2):
            caller.command("correct", fact=f"weapons.{seat}", value="draw")
    challenger, defender = callers if callers[0].prompt() else callers[::-1]
    challenger.answer(f"duel:{defender.view()['you'][0]}")
    return challenger, defender


def test_a_dispute_in_a_sealed_duel_stops_the_tape_and_shows_nobodys_card(room, server):
    challenger, defender = duellists(server)
    seat = challenger.view()["you"][0]
    hand = challenger.view()["state"]["weapons"][seat]
    names = [option["name"] for option in challenger.prompt()["options"]]
    anna, ben = room.phone().become(challenger), room.phone().become(defender)
    tv = room.tv(anna.code)
    anna.tap("Look at my cards").answer(key="duel.choose")
    assert challenger.view()["clock"]["running"]

    dispute(anna, "puts a card face down")
    stopped = challenger.view()["clock"]
    for screen in (ben, tv):
        screen.sees("puts a card face down", ".step[aria-current]")
        assert not [name for name in names if name in screen(".hearing").text_content()]
    ben.answer("rewind")
    assert (stopped["running"], challenger.view()["clock"]) == (False, stopped)
    anna.answer("rewind")

    view = challenger.view()
    assert (view["state"]["weapons"][seat], view["state"]["duel"]["open"]["down"]) == (hand, [])
    assert view["clock"]["running"]
    assert view["clock"]["elapsed_ms"] >= stopped["elapsed_ms"]
    anna.tap("Look at my cards").answer(key="duel.choose")
    ben.tap("Look at my cards").answer(key="duel.choose")
    assert len(challenger.events("duel.decided")) == 1
    assert take_defaults([challenger, defender], moves=4)["turn"]["number"] > view["turn"]["number"]
    next(each for each in (challenger, defender) if each.view()["is_host"]).command("close")
    assert audit(defender.log(), GAMES).table.closed


def test_a_correction_is_made_from_the_moves_own_sheet(room, server):
    caller, other = seated(server, **REAL_CARDS)
    caller.answer("move-7")
    anna = room.phone().become(caller)
    anna.tap("Player 1 draws Move 7.").tap("Something else is wrong")
    anna.sees("Declared", ".step[aria-current]")
    anna.tap("Just correct it")
    anna.tap("Player 1's hiker at space 7").tap("One space on")
    anna.field("Why").fill("We miscounted")
    assert_accessible(anna)
    anna.tap("Correct it").sees("Player 1 corrects the record: We miscounted", ".feed")
    assert climbed(other) == [8]


def test_the_replay_scrubs_marks_the_undone_and_is_shared_by_a_link_to_a_turn(room, server):
    caller, other = seated(server, votes="host", **REAL_CARDS)
    caller.answer("move-7")
    undone = other.answer("move-4")["seq"]
    other.command("dispute", seq=undone)
    caller.answer("rewind")
    other.answer("move-10")
    anna = room.phone().become(caller).menu("Replay")
    anna.sees("climbs from Base Camp to space 10", ".steps")
    expect(anna.button("Player 2")).to_be_disabled()
    expect(anna(".rail .undone")).to_have_count(1)
    anna.field("Entry").fill(str(undone))
    anna(f".replay[data-at='{undone}'] .step.undone[aria-current]").wait_for()
    anna.sees("Turn 2: Player 2Undone", ".replay-turn")
    assert_accessible(anna)

    anna.tap("Previous turn").sees("Turn 1: Player 1", ".replay-turn")
    link = anna.tap("Share or download")(".copyable code").inner_text()
    guest = room.phone().open(f"/replay/{caller.code}")
    guest.sees("Ask one of them for a link")
    caller.command("close")
    guest.open("/").open("/replay/" + link.partition("/replay/")[2])
    guest.sees("climbs from Base Camp to space 7", ".step[aria-current]")
    expect(guest.tap("Player 2").button("Player 2")).to_have_attribute("aria-pressed", "true")
    with guest.page.expect_download() as saving:
        guest.tap("Share or download").tap("Download the log")
    assert audit(saving.value.path().read_bytes(), GAMES).table.code == caller.code


def test_a_phone_warns_when_history_contradicts_its_receipt(room, server):
    caller, other = seated(server, **REAL_CARDS)
    anna, key = room.phone().become(caller), f"referee.receipt.{caller.code}"
    seen = caller.answer("move-7")
    eventually(anna, lambda: stored(anna, key).get("latest", {}).get("head") == seen["head"])
    anna.open("/")
    later = other.answer("move-4")
    anna.open(f"/t/{caller.code}")
    eventually(anna, lambda: stored(anna, key)["latest"]["seq"] == later["seq"])
    expect(anna(".receipt-warning")).to_have_count(0)

    # To the phone, a rewritten or shortened log and a receipt of another are the same thing.
    for seq in (seen["seq"], later["seq"] + 5):
        elsewhere = json.dumps({"latest": {"seq": seq, "head": "ab" * 32}})
        anna.open("/").page.evaluate("pair => localStorage.setItem(...pair)", [key, elsewhere])
        anna.open(f"/t/{caller.code}").sees(f"{seq}:{'ab' * 32}", ".receipt-warning")
    anna.tap("I understand").menu("More").sees("The record does not add up", ".receipt")


def test_a_phone_checks_that_its_own_entropy_went_in(room, server):
    host = server.caller()
    code = host.make()
    honest, cheated = room.phone().join(code, "Anna"), room.phone().join(code, "Ben")
    impostor = server.caller(cheated.token)
    impostor.code = code
    impostor.command("entropy", seat="s2", entropy="chosen by somebody else")
    host.command("start")
    cheated.sees("was left out of the dice", ".receipt-warning")
    honest.waits_for("playing").menu("More").sees("randomness went into the dice", ".receipt")
