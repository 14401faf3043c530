"""A small game of hidden roles, with a switch for each kind of leak. Its suite is given no help."""

import pytest

from referee.rules import (
    EVERYONE,
    ITS_SEAT,
    ITS_SEATS,
    Event,
    Flow,
    Game,
    Pick,
    Rulebook,
    TableOptions,
    Value,
    event,
    option,
    say,
)
from referee.simulation.offline import OfflineTable
from referee.testing import Case, Conformance
from referee.views.outbound import Outbound

CASE = Case("five", 5)
ROLES = ("mole", "mole", "guard", "guard", "guard")
NIGHTS = 4
_ON = Pick([option("on", say("table.wait"))])


class Roles(Value):
    of: dict[str, str]


@event("moles.dealt", Roles, seen_by=ITS_SEAT, silent=True)
class Dealt(Event):
    seat: str
    role: str

    def apply(self, roles):
        return Roles(roles.of | {self.seat: self.role})


@event("moles.whispered", seen_by=ITS_SEATS, silent=True)
class Whispered(Event):
    seats: tuple[str, ...]


@event("moles.stirred", seen_by=ITS_SEAT, silent=True)
class Stirred(Event):
    seat: str


@event("moles.night", seen_by=EVERYONE, silent=True)
class NightFell(Event):
    pass


def moles(leak=None, roles=ROLES):
    def deal(table):
        for seat, role in zip(table.seats, table.shuffle("roles", roles), strict=True):
            table.emit(Dealt(seat, role))

    def night(table):
        role = table[Roles].of
        table.open_turn("s1")
        table.emit(NightFell())
        if leak == "count" and role["s2"] == "mole":
            table.emit(Stirred("s2"))
        table.ask(min(role, key=role.get) if leak == "asked" else "s1", say("table.wait"), _ON)
        if table[Flow].turns == NIGHTS:
            table.emit(Whispered(tuple(seat for seat in role if role[seat] == "mole")))
            table.win("s1")

    def view(state, viewer):
        shows_all = leak == "view" or (leak == "tv" and not viewer.seats)
        return {s: role for s, role in state[Roles].of.items() if shows_all or s in viewer.seats}

    def progress(state):
        return {s: int(leak == "progress" and r == "mole") for s, r in state[Roles].of.items()}

    return Game(
        id="moles",
        title="Moles",
        blurb="",
        version=1,
        rulebook=Rulebook(()),
        words={},
        options=TableOptions,
        players=lambda options: range(5, 6),
        initial=lambda setup: [Roles({})],
        next_step=lambda state: night if state[Roles].of else deal,
        view=view,
        progress=progress,
    )


def check(played):
    class Suite(Conformance):
        game = played

    Suite().test_no_view_prompt_or_fact_depends_on_the_secrets_of_others(CASE)


def test_a_game_that_keeps_its_secrets_passes():
    check(moles())


@pytest.mark.parametrize(
    ("leak", "named"),
    [
        ("view", r"s\d's view"),
        ("tv", "the TV's view"),
        ("progress", "progress"),
        ("asked", "who is being asked|prompts"),
        ("count", "count of sealed records"),
    ],
)
def test_each_kind_of_leak_is_caught_and_named(leak, named):
    with pytest.raises(AssertionError, match=rf"({named}) can tell of a secret"):
        check(moles(leak))


def test_secrets_that_the_suite_cannot_change_fail_it_with_what_to_write():
    with pytest.raises(AssertionError, match=r"moles\.dealt.*Write `with_other_secrets"):
        check(moles(roles=("guard",) * 5))


def test_one_event_can_be_seen_by_several_seats():
    offline = OfflineTable(moles()).start(5).play_out()

    def hears(seat):
        (entry,) = Outbound(offline.table, frozenset([seat])).history(offline.entries[-1:])
        return any(each["type"] == Whispered.wire for each in entry["events"])

    roles = offline.table.play.state[Roles].of
    assert {seat: "mole" if hears(seat) else "guard" for seat in roles} == roles
