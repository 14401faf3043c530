"""A club's night: three tables, one code and one TV."""

import csv
import io

from playwright.sync_api import expect

from tests.api.test_groups import club, table
from tests.browser.support.checks import every_check
from tests.browser.support.phone import eventually

NAMES = ["Ana", "Ben", "Cleo", "Dev"]
IS_BEHIND_HIM = """(field) => {
  const { x, y, width, height } = field.getBoundingClientRect();
  document.querySelector(".takeover").style.pointerEvents = "auto";
  return Boolean(document.elementFromPoint(x + width / 2, y + height / 2).closest(".takeover"));
}"""
STANDINGS = ["BenWon 2 of 2", "DevWon 1 of 2", "AnaWon 0 of 1", "CleoWon 0 of 1"]


def start_a_table(phone, game):
    return phone.tap("Start a table").tap(game).tap("Make the table").waits_for("lobby").code


def sit_at(phone, code):
    phone.tap(phone(f".known-table:has-text('{code}')")).waits_for("lobby")


def finish(host, winner):
    host.menu("Finish now").tap(host(f"dialog .chip:has-text('{winner}')"))
    host.tap(f"Finish: {winner} wins").waits_for("over")


def test_a_night_of_three_tables(room, server):
    ana, ben, cleo, dev = phones = [room.phone() for _ in NAMES]
    ana.open().tap("Make a group").field("The group's name").fill("Tuesday Club")
    ana.tap(ana("dialog .primary")).tap("Join the group").field("Your name").fill("Ana")
    ana.tap(ana("dialog .primary"))("summary:has-text('Members')").wait_for()
    code = ana.page.url.rpartition("/")[2]
    for phone, name in zip(phones[1:], NAMES[1:], strict=True):
        phone.open(f"/g/{code}").field("Your name").fill(name)
        phone.tap("Join").sees("Tuesday Club")
    tv = room.screen().open("/tv")
    tv.field("Table code").fill(code)
    tv.tap("Join").sees("No table is open")

    sit_at(ben, start_a_table(ana, "Tornado Rex"))
    tv.sees("Ben", ".tv-lobby")
    sit_at(dev, start_a_table(cleo, "Score pad"))
    ana.start(), cleo.start()
    tv.sees("Cleo's turn", ".night-tables")
    ana.menu("Players and seats").tap("Options for Ben").tap("Make them the host")
    ben.menu("Players and seats").tap("Options for Ben").tap("Rename").field("Name").fill("Champ")
    ben.tap("Save").sees("Champ", ".players")
    finish(ben, "Champ")
    cleo(".sp-boxes input").last.fill("12")
    cleo.tap("Add and finish").waits_for("over")

    # Ben and Dev leave their tables for a third.
    sit_at(dev.go(f"/g/{code}"), start_a_table(ben.go(f"/g/{code}"), "Tornado Rex"))
    finish(ben.start(), "Ben")
    expect(tv(".night-tables > li")).to_have_count(3)
    expect(tv(".night aside li")).to_contain_text(STANDINGS)
    assert every_check(ana.go(f"/g/{code}").tap("Standings").tap("Tonight")) == []
    expect(ana("dialog li")).to_contain_text(STANDINGS)
    with ana.page.expect_download() as download:
        ana.tap("Download the results")
    rows = csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig")))
    won = [(r["counted_as"] or r["name"], r["score"]) for r in rows if r["won"] == "1"]
    assert won == [("Ben", ""), ("Dev", "12"), ("Ben", "")]

    ben.tap("Play something else").tap("Soul Rangers")
    dev.waits_for("lobby").sees("Soul Rangers", ".bar")


def test_dr_mastiff_takes_over_the_groups_tv_with_nothing_in_front_of_him(room, server):
    _, path, (ana, ben, *party) = club(server, *NAMES)
    table(path, ana, ben)
    wanted = {"game": "soul-rangers", "options": {"tracking": "light"}}
    code = party[0].post("/tables", wanted | {"group": path.rpartition("/")[2]})["code"]
    for each in party:
        each.code = code
        each.post("{table}/seats", {"member": each.member})
    tv = room.screen()
    with tv.page.expect_websocket(lambda socket: code in socket.url) as following:
        tv.open(path.replace("/groups/", "/tv/"))
    following.value.wait_for_event("framereceived")
    expect(tv(".night-tables li")).to_have_count(2)

    party[0].command("start")
    expect(tv(".takeover")).to_be_visible()
    assert tv(".party-bar input").evaluate(IS_BEHIND_HIM)


def test_a_new_code_takes_along_the_members_and_the_tv_but_not_whoever_was_removed(room, server):
    maker, path, members = club(server, "Ana", "Ben")
    owner, ana, ben = phones = [room.phone() for _ in range(3)]
    for phone, caller in zip(phones, (maker, *members), strict=True):
        phone.remember("token", caller.token)
        phone.open(path.replace("/groups/", "/g/")).sees("Start a table")
    tv = room.screen().open(f"/tv/{owner.code}")
    tv.sees("No table is open")
    old = owner.code
    ana.tap(ana("summary")).tap("Ana")("dialog input").fill("Anabel")

    owner.tap(owner("summary")).tap("Ben").tap("Remove from the group")
    owner.sees("could join again", "dialog")
    owner.tap("Change the code")
    eventually(tv, lambda: old != owner.code == ana.code == tv.code)
    ana.sees(owner.code, ".copyable")
    expect(ana("dialog input")).to_have_value("Anabel")
    ana.tap(ana("dialog .primary"))("dialog").wait_for(state="detached")

    def changed(code):
        new = maker.post(f"/groups/{code}/code")["code"]
        eventually(ana, lambda: ana.code == new)
        return new

    ana.go(f"/g/{owner.code}")
    code = changed(owner.code)
    ana.tap(ana("summary")).tap("Anabel")("dialog").wait_for()
    ana.page.go_back()
    ana("dialog").wait_for(state="detached")
    code = changed(code)
    expect(ana.button("Anabel")).to_be_visible()

    ana.tap("Start a table").tap("Tornado Rex").button("Make the table").wait_for()
    maker.post(f"/groups/{code}/code")
    ana.tap("Make the table").waits_for("lobby")
    tv.sees("Anabel", ".tv-lobby")
    ben.open(f"/g/{old}").sees("No group has that code")
