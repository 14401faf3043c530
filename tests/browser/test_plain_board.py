"""Werewolf has no drawings, so the page draws it with the game's own words."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.evening.checks import nothing_is_covered_on_the_tv
from tests.browser.support.checks import assert_accessible
from tests.support.clients import take_defaults
from tests.support.servers import ALONE, ROOT, Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("werewolf")
    (about := folder / "werewolf-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: werewolf\nVersion: 1\n")
    (about / "entry_points.txt").write_text("[referee.games]\nww = tests.support.werewolf:GAME\n")
    with Server(folder, "sqlite", ALONE, env={"PYTHONPATH": f"{ROOT}:{folder}"}) as running:
        yield running


NAMES = [
    "Ana",
    "Ben",
    "Cy",
    "Dagmar",
    "Eli",
    "Fatima",
    "Gus",
    "Hildegard",
    "Ivo",
    "Jo",
    "Konstantin",
    "Lou",
    "Maximiliane",
    "Noor",
    "Otto",
    "Pia",
]
ROLES = {"wolf": "Werewolf", "seer": "Seer", "villager": "Villager"}
_CUT_OFF = """() => [...document.querySelectorAll(".plain-board, .plain-players > *")]
  .filter((each) => each.scrollHeight > each.clientHeight + 1).map((each) => each.textContent)"""


def village(server, players, on_the_first_phone=1):
    """The callers in a lobby. The first holds that many seats."""
    host = server.caller()
    host.make("werewolf")
    callers = [host, *(server.caller() for _ in range(players - on_the_first_phone))]
    for caller, name in zip([host] * (on_the_first_phone - 1) + callers, NAMES, strict=False):
        caller.sit(name, host.code)
    return callers


def card(screen, name):
    return screen(".plain-players > li").filter(has=screen(f".player-name:has-text('{name}')"))


def assert_nothing_is_covered(tv):
    assert not [*nothing_is_covered_on_the_tv(SimpleNamespace(tv=tv))]


def roles_shown(screen):
    return screen(".plain-players > li").filter(has_text="Role").locator(".player-name")


def test_a_shared_phone_shows_a_role_only_while_its_player_holds_it(room, server):
    host, *_ = village(server, 5, on_the_first_phone=5)
    host.command("start")
    role = host.view()["state"]["role"]
    phone = room.phone().become(host)
    phone.sees("It is Night", ".plain-board")

    for seat, name in [("s1", "Ana"), ("s2", "Ben")]:
        phone.sees(f"Pass the phone to {name}")
        expect(roles_shown(phone)).to_have_count(0)
        assert not [each for each in ROLES.values() if each in phone("main").inner_text()]
        phone.prompt()
        expect(card(phone, name)).to_contain_text(f"Role {ROLES[role[seat]]}")
        known = [each for each in role if each == seat or role[each] == role[seat] == "wolf"]
        assert sorted(roles_shown(phone).all_inner_texts()) == [
            NAMES[int(each[1:]) - 1] for each in known
        ]
        phone.answer()
    expect(roles_shown(phone)).to_have_count(0)


def test_sixteen_players_fit_on_a_tv_and_a_phone_in_the_games_own_words(room, server):
    callers = village(server, 16)
    tv, phone = room.tv(callers[0].code), room.phone().become(callers[-1])
    expect(tv(".chair")).to_have_count(16)
    assert_nothing_is_covered(tv)

    callers[0].command("start")
    expect(tv(".plain-players > li")).to_have_count(16)
    expect(roles_shown(tv)).to_have_count(0)
    expect(phone(".plain-players > li").first).to_contain_text("PiayouRole", ignore_case=True)
    assert_nothing_is_covered(tv)

    for caller in callers:
        caller.answer()
    view = callers[0].view()
    (dead,) = view["state"]["dead"]
    voters = [each for each in callers if each.prompt()]
    for caller in voters[:-1]:
        caller.answer()
    tv.waits_for(seq=callers[0].view()["seq"]).sees("It is Day", ".plain-board")
    was = ROLES[view["state"]["role"][dead]]
    expect(card(tv, NAMES[int(dead[1:]) - 1])).to_contain_text(f"Role {was}Dead")
    expect(tv(".plain-players > li").filter(has_text="Votes for")).to_have_count(14)
    assert tv.page.evaluate(_CUT_OFF) == []
    assert_accessible(tv)
    assert_accessible(phone)
    phone.menu("Language English").tap("Deutsch").sees("Es ist Day", ".plain-board")

    take_defaults(callers)
    tv.waits_for("over")
    assert_nothing_is_covered(tv)
