from playwright.sync_api import expect

from tests.support.clients import seated, take_defaults


def open_options(phone, name):
    return phone.menu("Players and seats").tap(f"Options for {name}")


def pass_shown(phone):
    return phone(".pass .code-tiles").text_content()


def test_a_seat_moves_by_its_pass_while_the_old_phone_lingers(room, server):
    (ana,) = seated(server, 1)
    old, new = room.phone().become(ana), room.phone().open(f"/t/{ana.code}")
    open_options(old, "Player 1").tap("Move to another phone")
    new.tap("I already have a seat").field("Pass").fill("AAAAAA")
    new.tap("Take the seat")
    expect(new(".notice")).to_be_visible()
    expect(new.field("Pass")).to_have_value("AAAAAA")

    new.field("Pass").fill(pass_shown(old).lower())
    prompt = new.tap("Take the seat").prompt().get_attribute("data-prompt")
    old.sees("The seat is on the other phone.")
    expect(old(".prompt")).to_have_count(0)
    assert ana.try_command("answer", prompt=prompt, value="draw").status_code == 403
    new.answer()


def test_a_bot_stands_in_for_a_leaver_until_the_host_lets_them_back(room, server):
    ana, _ = seated(server, 2)
    host = room.phone().become(ana)
    open_options(host, "Player 2").tap("Let a bot take over").tap("Let a bot play")
    host.sees("A bot takes over for Player 2.", ".feed")

    open_options(host, "Player 2").tap("Give this seat to a person")
    back = room.phone().open(f"/t/{ana.code}#pass={pass_shown(host)}").waits_for("playing")
    back.sees("Player 2", ".player.mine")
    assert "pass" not in back.page.url
    assert [seat["bot"] for seat in ana.view()["seats"]] == [False, False]


def test_the_host_hands_over_and_finds_the_table_again_under_my_tables(room, server):
    ana, ben = seated(server, 2, start=False)
    phone = room.phone().become(ana)
    phone.tap("Options for Player 2").tap("Make them the host").sees("The host starts the game.")
    ben.command("start")

    phone.waits_for("playing").menu("Home").sees("Player 1, Player 2", ".known-table")
    phone.tap(phone(".known-table")).prompt("tr.draw")


def test_a_shared_phone_is_handed_over_before_each_secret(room, server):
    (ana,) = seated(server, 1, "soul-rangers", start=False)
    ana.sit("Kid")
    phone = room.phone().become(ana).start()
    for name in ("Player 1", "Kid"):
        phone.sees(f"Pass the phone to {name}", ".hand-over")
        expect(phone(".prompt")).to_have_count(0)
        slip = phone.tap(f"I am {name}").prompt("pit.write").locator("input, textarea")
        expect(slip).to_have_value("")
        slip.fill(f"secret of {name}")
        phone.answer()
    assert "secret of" not in phone.page.content()


def test_a_double_tap_neither_plays_from_a_hand_nor_opens_the_next(room, server):
    (ana,) = seated(server, 1, "soul-rangers", start=False)
    ana.sit("Kid")
    ana.command("start")
    phone = room.phone().become(ana).fumble(".hand-over button", ".dock [data-answer]")
    phone.prompt("pit.write")
    assert ana.view()["waiting_for"] == ["s1", "s2"]

    phone.fumble(".dock [data-answer]", ".hand-over button")
    phone.sees("Pass the phone to Kid", ".hand-over[data-state=open]")


def test_the_correction_of_a_secret_is_covered_when_a_shared_phone_is_put_down(room, server):
    (ana,) = seated(server, 1, "soul-rangers", start=False, seconds=14400)
    ana.sit("Kid")
    ana.command("start")
    while ana.view()["turn"] is None:
        take_defaults([ana], moves=1)
    secret = next(f for f in ana.get("{table}/facts")["facts"] if f.get("secret_of") == "s2")
    phone = room.phone().become(ana)
    phone.tap(phone(".peeking").get_by_role("button", name="Kid"))
    phone.menu("The board is right: correct the app").tap(secret["text"]).sees("Correct it")

    for _ in range(2):
        phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(phone("dialog form")).to_have_count(0)
        phone.tap("I am Kid").sees("Correct it", "dialog")


def test_a_tv_sends_no_token_even_from_a_players_own_browser(room, server):
    ana, _ = seated(server, 2, "soul-rangers")
    ana.command("pause")
    phone, sent = room.phone(), []
    phone.remember("token", ana.token)
    phone.page.on("request", lambda request: sent.append(str(request.headers)))
    phone.page.on("websocket", lambda socket: socket.on("framesent", lambda f: sent.append(f)))
    phone.open(f"/tv/{ana.code}").waits_for("paused").sees("Player 2")
    assert [each for each in sent if '"token":null' in each]
    assert not [each for each in sent if ana.token in each]


def test_a_guest_who_tries_to_skip_the_host_too_soon_is_told_why_not(room, server):
    ana, ben = seated(server, 2)
    phone = open_options(room.phone().become(ben), "Player 1")
    refusal = ben.try_command("skip", seat="s1").json()["detail"]
    phone.tap("Skip them this time").sees(refusal, ".notice")
    expect(phone.button("Rename")).to_have_count(0)
    assert ana.view()["waiting_for"] == ["s1"]


def test_a_new_name_reaches_the_lines_that_are_already_in_the_feed(room, server):
    ana, ben = seated(server, 2, cards="real", caves=[])
    phone = room.phone().become(ben)
    ana.answer("move-4")
    for command in ["pause", "resume"] * 2:
        ana.command(command)
    line = phone(".feed-line").filter(has_text="Move 4").first
    expect(line).to_contain_text("Player 1")
    ana.command("rename", seat="s1", name="Zoe")
    expect(line).to_contain_text("Zoe")
