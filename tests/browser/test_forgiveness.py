"""A careless evening, on the page: slips, a shared phone, and people who walk off."""

import json

from playwright.sync_api import expect

from tests.browser.support.checks import assert_accessible
from tests.browser.support.chromium import NARROW
from tests.browser.support.phone import eventually
from tests.support.clients import seated, take_defaults
from tests.support.waiting import until

REAL = {"cards": "real", "caves": [7]}
_RECEIPT = "(code) => localStorage.getItem(`referee.receipt.${code}`)"


def spaces(phone):
    return phone(".stage .tr-hiker").evaluate_all("all => all.map((each) => +each.dataset.space)")


def test_a_wrong_card_is_mended_in_two_taps_however_late_and_the_story_stays_straight(room, server):
    first, second, third = seated(server, 3, **REAL)
    ana, ben = room.phone().become(first), room.phone().become(second)
    ana.answer("move-3")
    ben.answer("move-1")
    third.answer("move-10")
    ana.prompt("tr.which-card")
    ana.taps = 0
    ana.tap("Player 1 draws Move 3.").sees("Later moves are kept", "dialog")
    assert_accessible(ana)
    ana.tap(ana("dialog [data-answer='move-4']"))
    expect(ben(".board-news li")).to_have_text(
        ["Player 1 meant: Move 4.", "Player 1's hiker at space 3. Place: from space 3 to space 4."]
    )
    assert (ana.taps, spaces(ben)) == (2, [4, 0, 1, 0, 10, 0])
    expect(ben(".feed-line:has-text('Player 2 draws Move 1.')")).to_have_count(1)
    expect(ben(".feed-line.undone").first).to_contain_text("Player 1 draws Move 3.")

    ana.tap("Player 1 draws Move 4.").tap(ana("dialog [data-answer='split-8']"))
    ben.sees("It should have been: Split 8", ".hearing")
    ben.sees("2 later moves wait for a new answer", ".ballot")
    expect(
        ben(".boards .showing .changed.tr-hiker, .boards .showing .tr-hiker .changed")
    ).to_be_in_viewport(ratio=1)
    third.answer("rewind")
    ben.answer("rewind").sees("Leave the board as it is", ".board-news")
    first.answer("red-1:6 red-2:2")
    ben.sees("from space 4 to space 6", ".board-news")
    ana.prompt("tr.which-card")
    assert spaces(ana) == [6, 2, 1, 0, 10, 0]
    expect(ben(".feed-line.undone")).not_to_contain_text(["votes"])


def test_one_move_is_disputed_alone_and_a_shared_phone_agrees_with_one_tap(room, server):
    both = server.caller()
    code = both.make(**REAL)
    for name in ("Ana", "Ben"):
        both.sit(name, code)
    both.command("start")
    both.answer("move-3")
    both.answer("move-4")
    phone = room.phone(**NARROW).become(both)
    phone.tap("Ana draws Move 3.").tap("Something else is wrong").tap("Only this move")
    phone.sees("A yes counts for everybody on this device.", ".ballot")
    phone.answer("rewind").waits_for("playing").answer("move-1")
    assert spaces(phone) == [1, 0, 4, 0]


def test_a_double_tap_undoes_one_move_and_a_mended_line_brings_back_the_board(room, server):
    first, second = seated(server, **REAL)
    for caller, value in [(first, "move-3"), (second, "move-4"), (first, "move-1")]:
        caller.answer(value)
    first.answer("red-1:4")
    ana = room.phone(**NARROW).become(first)
    undo = ana.button("Undo")
    undo.click()
    ana.prompt("tr.use")
    undo.dispatch_event("click", {"detail": 2})
    ana.answer("red-1:4").tap("Player 1 draws Move 1.")
    ana.tap(ana("dialog [data-answer='rex']"))
    expect(ana(".tr-storm")).to_be_in_viewport()
    ana.answer(key="tr.who-was-hit")
    assert (ana(".tr-count").count(), len(first.events("entry.undone"))) == (0, 1)


def test_a_landing_on_nothing_has_a_line_to_tap_and_no_move_is_out_of_reach(room, server):
    first, second = seated(server, 2, "soul-rangers", tape="real", pit="real", dice="real")
    for caller, value in [(first, [1]), (second, [2]), (first, "count-in"), (first, "nothing")]:
        until(caller.prompt)
        caller.answer(value)
    ana, tv = room.phone(**NARROW).become(first), room.tv(first.code)
    ana.tap("Player 1 plays on.").sees("What did it land on?", "dialog")
    ana.tap("Close")

    for colour in ("purple", "yellow", "orange", "blue", "red", "green"):
        move = {"colour": colour, "from": "slab:s1", "to": "slab:s2"}
        second.command("correct", fact="keystone", value=move, note="It fell off the Slab. " * 4)
    for screen in (ana, tv):
        screen.sees("Green Keystone", ".board-news")
    assert_accessible(ana)
    expect(ana.tap("All")("dialog li").first).to_be_in_viewport(ratio=1)
    ana.sees("Purple Keystone", "dialog li:first-child")
    # The TV starts at the first, and rolls on to the last by itself.
    expect(tv(".board-news li").first).to_be_in_viewport()
    expect(tv(".board-news li").last).to_be_in_viewport()


def ordered_to_draw(server, order, phones=(["Ana"], ["Ben"])):
    """The caller who holds Ben's seat, once he is asked which real card he has drawn."""
    callers = [server.caller() for _ in phones]
    code = callers[0].make("soul-rangers", cards="real", pit="real", demands=False)
    for caller, names in zip(callers, phones, strict=True):
        for name in names:
            caller.sit(name, code)
    callers[0].command("start")
    while not (offers := offered(callers, "tape.order")):
        take_defaults(callers, moves=1)
    keeper, prompt = offers[0]
    keeper.command("answer", prompt=prompt["id"], value={"who": "s2", "order": order})
    return callers


def offered(callers, key):
    return [(c, each) for c in callers for each in c.view()["prompts"] if each["key"] == key]


def ranks(caller):
    return caller.view()["state"]["weapons"]["s2"]["ranks"]


def test_a_secret_rank_is_mended_from_the_feed_or_the_hand_with_no_vote(room, server):
    first, second = ordered_to_draw(server, "draw-weapon")
    ben = room.phone(**NARROW)
    ben.page.clock.install()
    ben.become(second).answer("9", "weapon.which")
    first.command("correct", fact="turns.s1", value={"missed": 1})

    ben.taps = 0
    ben.tap("Ben draws a Weapon card.").sees("Later moves are kept", "dialog")
    expect(ben("dialog")).not_to_contain_text("9")
    ben.tap("Look in secret")
    assert_accessible(ben)
    ben.tap("Rank 8")("dialog").wait_for(state="detached")
    assert (ben.taps, ranks(second), ben.status) == (2 + 1, [8], "playing")

    expect(ben.tap("My cards").button("Not 8?")).to_be_in_viewport(ratio=0.9)
    ben.tap("Not 8?").sees("Not rank 8?", "dialog")
    ben.page.clock.fast_forward(15_000)
    expect(ben("dialog")).not_to_contain_text("8")
    ben.tap("Look in secret").tap("Rank 7")("dialog").wait_for(state="detached")
    assert ranks(second) == [7]


def test_a_secret_fate_card_is_mended_on_a_shared_phone_without_being_shown(room, server):
    (both,) = ordered_to_draw(server, "fate", [["Ana", "Ben"]])
    both.answer("card-13")
    phone = room.phone(**NARROW).become(both)
    phone.tap("Ben draws a Fate card, and keeps it secret.")
    phone.button("I am Ben").wait_for()
    assert "Toffee in the Pillow" not in phone.page.content()
    phone.tap("I am Ben").tap(phone("dialog summary")).tap(phone("dialog [data-answer='card-14']"))
    phone.sees("Ben meant: something else, which stays secret.", ".feed")
    assert [each["title"] for each in both.view()["state"]["fate"]["kept"]] == ["Hidden Cavity"]
    assert "Hidden Cavity" not in phone.page.content()


def test_a_hiker_is_put_right_on_the_picture_without_undoing_what_came_meanwhile(room, server):
    first, second = seated(server, **REAL)
    first.answer("move-3")
    ana = room.phone().become(first)
    ana.menu("The board is right: correct the app").tap("Player 1's hiker at space 3")
    ana.tap("Correct it").sees("You have not changed anything yet.")
    ana.tap("Knocked down")
    second.command("correct", fact="hiker.red-1", value={"space": 5})
    assert_accessible(ana)
    ana.tap("Correct it").sees("How it stands: from Standing to Knocked down", ".board-news")
    assert spaces(ana)[0] == 5

    ana.menu("The board is right: correct the app").tap("Player 1's hiker at space 5")
    picture = ana(".tr-placer")
    picture.click(position={"x": 150, "y": picture.bounding_box()["height"] - 6})
    ana.sees("Base Camp", ".tr-place-name")
    ana.page.go_back()
    ana("dialog").wait_for(state="detached")
    assert ana.status == "playing"


def test_the_others_get_past_a_lost_host_and_call_a_rematch(room, server):
    first, second = seated(server, stall_seconds=2, vote_seconds=3, **REAL)
    ben = room.phone().become(second)
    ben.tap("Skip Player 1").prompt("tr.which-card")
    for hiker in ("yellow-1", "yellow-2"):
        second.command("correct", fact=f"hiker.{hiker}", value={"space": 49})
    first.answer("rewind")
    ben.waits_for("over").tap("Has the host gone? Take over")
    ben(".idle[data-state=open]").wait_for()
    ben.tap("Rematch").waits_for("lobby")


def test_the_lobby_shows_the_set_up_and_a_host_who_leaves_hands_over(room):
    ana, ben = room.phone(), room.phone()
    ben.join(ana.make(trail=30, caves=[4], rex="simulated"), "Ben")
    ben.sees("Simulated", ".set-up")
    ana.tap("Change").tap("The real cards").tap("Save")
    ben.sees("The real cards", ".set-up")
    ben.sees("30", ".set-up")
    ana.tap("Options for Ana").tap("Leave the table").tap("Ben")
    ben.button("Start the game").wait_for()


def test_the_lobby_switches_a_part_off_and_on_with_the_options_that_go_with_it(room, server):
    host, _ = seated(server, 2, "sharknado-mountain", start=False, weapons="real", shark_attack=9)
    ana = room.phone().become(host)
    for on in (False, True):
        ana.tap("Change")
        for part in ("The storm", "The tape", "Duels"):
            ana.tap(ana.page.get_by_role("switch", name=part).first)
        ana.tap("Save")("dialog").wait_for(state="detached")
        options = host.view()["options"]
        assert [options[name] for name in ("storm", "tape", "duels")] == [on] * 3
        assert options["weapons"] == "app"
    ana.start().prompt("pit.write")


def test_back_to_the_usual_keeps_the_counted_caves_and_a_blank_name_makes_no_table(room):
    ana = room.phone()
    ana.remember("options.tornado-rex", {"trail": 30, "caves": [4, 9], "cards": "real"})
    ana.open("/new/tornado-rex").sees("The real cards", ".option-summary")
    ana.tap(ana("summary").get_by_text("Options")).tap("Back to the usual")
    ana.sees("The app's deck", ".option-summary")
    ana.sees("30 spaces, caves at 4, 9")
    ana.field("Your name").fill("   ")
    ana.tap("Make the table")
    assert (ana.token, ana("input.big:invalid").count()) == (None, 1)


def test_a_secret_on_a_shared_phone_hides_itself(room, server):
    host = server.caller()
    code = host.make("soul-rangers")
    for name in ("Ana", "Ben"):
        host.sit(name, code)
    host.command("start")
    phone = room.phone()
    phone.page.clock.install()
    phone.become(host).prompt()
    phone.page.clock.fast_forward(15_000)
    phone.sees("Pass the phone to Ana")
    expect(phone(".hand-over .countdown")).to_be_visible()
    assert host.view()["prompts"][1]["deadline"] is None


def test_a_ballot_reaches_the_rulebook_and_the_replay_follows_the_game(room, server):
    first, second = seated(server, 3, **REAL)[:2]
    moved = first.answer("move-3")["seq"]
    ben = room.phone().become(second)
    ben.go(f"/replay/{first.code}")(f".replay[data-at='{moved}']").wait_for()
    latest = second.answer("move-4")["seq"]
    ben(f".replay[data-at='{latest}']").wait_for()
    first.command("dispute", seq=moved)
    ben.sees("2 of the 3 votes are enough, if nobody is against", ".ballot")
    ben.go("/rules/tornado-rex").tap("More time")
    ben.answer("stand")
    ben(".hearing").wait_for(state="detached")
    ben.go(f"/replay/{first.code}")
    expect(ben(".marks .dispute")).to_have_count(1)
    ben.tap(ben(".incidents .menu-item"))(f".replay[data-at='{moved}']").wait_for()
    ben.sees("Disputed", ".step[aria-current]")


def won_by_corrections(first, second):
    for hiker in ("red-1", "red-2"):
        first.command("correct", fact=f"hiker.{hiker}", value={"space": 49})
    second.answer("rewind")


def test_after_a_win_a_wrong_hiker_is_corrected_with_the_winners_say(room, server):
    first, second = seated(server, **REAL)
    won_by_corrections(first, second)
    ana, ben = room.phone(**NARROW).become(first), room.phone().become(second)
    ben.menu("The board is right: correct the app")
    ben.tap(ben.button("Player 1's hiker at Lookout Point").first).tap("One space back")
    ben.tap("Correct it")
    ana.sees("The win would be taken from Player 1.", ".ballot")
    assert_accessible(ana)
    ana.answer("rewind").waits_for("playing").sees("not over after all", ".board-news")


def test_a_loser_checks_the_dice_and_keeps_the_log_of_a_deleted_table(room, server, tmp_path):
    first, second = seated(server, rex="simulated", vote_seconds=3)
    first.answer()
    won_by_corrections(first, second)
    ben = room.phone().become(second)
    ben.tap(ben("summary:has-text('The proof')")).tap("Check the dice")
    # A shuffle of 56 cards takes 55, and Rex on an empty trail takes two.
    numbers = 55 + 2 * (first.events("tr.drew")[0]["data"]["card"] == "rex")
    ben.sees(f"every die and shuffle of the app's: {numbers} numbers", ".proof")
    ben.sees("agrees with the receipt", ".proof")
    log = second.log()
    called = first.command("rematch")["seq"]
    ben.open(f"/t/{first.code}").waits_for(seq=called)
    eventually(ben, lambda: f'"seq":{called}' in ben.page.evaluate(_RECEIPT, first.code))
    ben.open(f"/t/{first.code}").sees("The record and the dice check out", ".proof")
    first.request("DELETE", "{table}")
    ben.sees("This phone has kept its log.")

    saved = tmp_path / "verify.html"
    saved.write_bytes(first.http.get(f"{server.url}/verify.html").content)
    laptop = room.phone(offline=True)
    laptop.page.goto(saved.as_uri())
    lines = [json.loads(line) for line in log.splitlines()]
    lines[4]["by"] = "<img src=x>"
    forged = "\n".join(map(json.dumps, lines)).encode()
    for content, verdict in [(log, "confirmed"), (forged, "tampered"), (log[:-9], "unreadable")]:
        laptop("#log").set_input_files(
            {"name": verdict, "mimeType": "text/plain", "buffer": content}
        )
        laptop(f"#result[data-verdict={verdict}]").wait_for()
    assert_accessible(laptop)

    chosen = tmp_path / "log.jsonl"
    chosen.write_bytes(log)
    laptop("#log").set_input_files(chosen)
    laptop("#result[data-verdict=confirmed]").wait_for()
    chosen.unlink()
    laptop("#receipts").fill(" ")
    laptop.sees("has changed or gone since it was chosen", "#result")
