"""Werewolf with a switch for each kind of leak. Its suite has no help, unless a test gives it."""

import pytest

from referee.rules import (
    EVERYONE,
    ITS_SEAT,
    NOBODY,
    Event,
    Fact,
    Number,
    Prompt,
    Value,
    Viewer,
    event,
    next_player,
    replace,
    rule,
    say,
)
from referee.simulation.offline import OfflineTable
from referee.testing import Case, Conformance
from referee.views.outbound import Outbound
from tests.support import werewolf
from tests.support.werewolf import GAME, Dawn, Met, Village, others

CASE = Case("eight", 8)
LEAKS = {}


class Attic(Value):
    cards: tuple[int, ...] = ()
    key: int = 0


@event("ww.howled", seen_by=ITS_SEAT, silent=True)
class Howled(Event):
    seat: str


@event("ww.stacked", Attic, seen_by=NOBODY, silent=True)
class Stacked(Event):
    cards: tuple[int, ...]

    def apply(self, attic):
        return replace(attic, cards=self.cards)


@event("ww.stacked-openly", Attic, seen_by=EVERYONE, silent=True)
class StackedOpenly(Stacked):
    pass


@event("ww.handed-openly", Attic, seen_by=EVERYONE)
class HandedOpenly(Stacked):
    pass


@event("ww.hid", Attic, seen_by=NOBODY, silent=True)
class Hid(Event):
    key: int

    def apply(self, attic):
        return replace(attic, key=self.key)


def showing(extra):
    return replace(GAME, view=lambda state, viewer: GAME.view(state, viewer) | extra(state, viewer))


def after(step, more, game=GAME):
    """The game, with more to do at the end of that step."""

    def longer(table):
        step(table)
        more(table)

    return replace(
        game, next_step=lambda s: longer if GAME.next_step(s) is step else GAME.next_step(s)
    )


def asking(prompts):
    """The game, with more to ask once the roles are dealt."""
    return after(werewolf.deal, lambda table: list(table.answers(lambda: prompts(table[Village]))))


def dream(village, seat, **manner):
    return Prompt(seat, say("ww.ask.villager"), others(village, seat), **manner)


def leak(named):
    def register(make):
        LEAKS[make.__name__] = pytest.param(make, named, id=make.__name__)

    return register


@leak(r"'s view")
def every_role_in_the_view():
    return showing(lambda state, viewer: {"role": state[Village].roles})


@leak("the TV's view")
def every_role_on_the_tv():
    return showing(lambda state, viewer: {} if viewer.seats else {"role": state[Village].roles})


@leak(r"s\d's view")
def the_pack_to_the_seer():
    def extra(state, viewer):
        is_seer = any(state[Village].roles[seat] == "seer" for seat in viewer.seats)
        return {"pack": state[Village].wolves if is_seer else ()}

    return showing(extra)


@leak("view")
def the_pack_from_the_second_night_on():
    return showing(lambda state, _: {"pack": state[Village].nights > 1 and state[Village].wolves})


@leak("view")
def whom_the_seer_looked_at():
    return showing(lambda state, _: {"seen": list(state[Village].learnt)})


@leak("view")
def the_order_of_an_objects_keys():
    def extra(state, viewer):
        roles = state[Village].roles
        return {"here": dict.fromkeys(sorted(roles, key=roles.get), True)}

    return showing(extra)


@leak("view")
def a_shuffled_deck_in_the_view():
    game = showing(lambda state, _: {"deck": state[Attic].cards})
    return after(werewolf.deal, lambda t: t.emit(Stacked(t.shuffle("deck", range(9)))), game)


@leak("event ww.stacked-openly")
def a_shuffled_deck_in_a_public_event():
    return after(werewolf.deal, lambda t: t.emit(StackedOpenly(t.shuffle("deck", range(9)))))


@leak("progress")
def the_pack_in_the_recap():
    def progress(state):
        return {seat: int(role == "wolf") for seat, role in state[Village].roles.items()}

    return replace(GAME, progress=progress)


@leak("facts")
def a_fact_that_is_nobodys_secret():
    def facts(state):
        first_wolf = int(state[Village].wolves[0][1:])
        return [Fact("wolf", say("view.wolf"), Number(1, 16, first_wolf), lambda table, n: None)]

    return replace(GAME, facts=facts)


@leak("clock")
def a_time_limit_that_depends_on_a_role():
    return replace(GAME, time_limit=lambda state: 10**9 + int(state[Village].wolves[0][1:]))


@leak("who is being asked")
def only_the_wolves_are_asked():
    return asking(lambda village: [dream(village, seat) for seat in village.wolves])


@leak("who is being asked")
def the_wolves_are_asked_first():
    return asking(lambda v: [dream(v, seat) for seat in dict.fromkeys([*v.wolves, *v.alive])])


@leak("wait for an answer")
def longer_to_answer_for_a_wolf():
    def prompts(v):
        return [dream(v, s, timeout_ms=60_000 if s in v.wolves else 30_000) for s in v.alive]

    return asking(prompts)


@leak("prompts")
def the_pack_in_everybodys_prompt():
    return asking(lambda v: [dream(v, seat, detail={"pack": v.wolves}) for seat in v.alive])


@leak("prompts")
def an_earlier_sealed_answer_in_a_prompt():
    def ask(table):
        village, given = table[Village], []
        for _, other in table.answers(
            lambda: [dream(village, seat, detail={"so-far": [*given]}) for seat in village.alive]
        ):
            given.append(other)

    return after(werewolf.deal, ask)


@leak("count of sealed records")
def one_record_more_after_each_wolfs_vote():
    def ask(table):
        village = table[Village]
        for prompt, _ in table.answers(lambda: [dream(village, seat) for seat in village.alive]):
            if prompt.seat in village.wolves:
                table.emit(Howled(prompt.seat))

    return after(werewolf.deal, ask)


@leak("count of sealed records")
def one_record_more_as_a_step_ends():
    def howl(table):
        if "wolf" in table[Village].learnt.values():
            table.emit(Howled(table[Village].wolves[0]))

    return after(werewolf.night, howl)


@leak("count of sealed records")
def a_seats_place_among_the_sealed_records():
    def howl(table):
        for seat in dict.fromkeys([*table[Village].wolves, *table.seats]):
            table.emit(Howled(seat))

    return after(werewolf.deal, howl)


@leak("s1 and s2's view")
def every_role_on_a_shared_phone():
    return showing(lambda state, viewer: {"all": len(viewer.seats) > 1 and state[Village].roles})


@leak("clause for ww.dawn")
def a_clause_that_only_a_wolf_sets_off():
    def wake(table):
        table.emit(Dawn(), "WW.night" if "s1" in table[Village].wolves else "WW.day")

    return after(werewolf.deal, wake)


@leak("who is being asked")
def a_pause_before_the_next_turn_after_only_a_wolfs():
    def turn(table):
        table.open_turn(seat := next_player(table.state))
        table.ask(seat, say("ww.ask.villager"), others(table[Village], seat))
        if seat in table[Village].wolves:
            table.wait(1000)
        if seat == table.seats[-1]:
            table.win(seat)

    return replace(
        GAME, next_step=lambda s: rule("WW.day")(turn) if s[Village].roles else werewolf.deal
    )


@leak("event ww.handed-openly")
def a_hand_that_the_view_hides_and_its_event_tells():
    game = showing(lambda state, viewer: {"hand": "s1" in viewer.seats and state[Attic].cards})
    game = replace(game, words={**game.words, "ww.handed-openly": "You hold {cards}."})
    return after(werewolf.deal, lambda t: t.emit(HandedOpenly(t.shuffle("hand", range(9)))), game)


def check(played, **more):
    suite = type("Suite", (Conformance,), {"game": played, **more})()
    suite.test_no_view_prompt_or_fact_depends_on_the_secrets_of_others(CASE)


def test_a_pack_a_seer_and_roles_that_the_dead_show_are_no_leak():
    check(GAME)


def test_an_unseen_outcome_that_the_game_makes_no_secret_of_is_no_leak():
    def ask(table):
        seat = table.one_of("first", table.seats)
        table.ask(seat, say("ww.ask.villager"), others(table[Village], seat))

    def next_step(state):
        return lambda table: (ask(table), table.win("s1"))

    village = Village(dict.fromkeys((f"s{n}" for n in range(1, 9)), "villager"))
    check(replace(GAME, initial=lambda setup: [village], next_step=next_step, facts=lambda s: ()))


@pytest.mark.parametrize(("make", "named"), LEAKS.values())
def test_each_kind_of_leak_is_caught_and_named(make, named):
    with pytest.raises(AssertionError, match=rf"{named} can tell of a secret"):
        check(make())


def test_a_failure_shows_only_the_part_of_a_view_that_leaks():
    with pytest.raises(AssertionError, match=r"secret: \{'deck': [^{]*\} would be \{'deck': "):
        check(LEAKS["a_shuffled_deck_in_the_view"].values[0]())


def other_roles(suite, state, seat, rng):
    village = state[Village]
    known = GAME.view(state, Viewer(frozenset([seat]), GAME.formatter()))["role"]
    unknown = [each for each in village.roles if each not in known]
    roles = rng.sample([village.roles[each] for each in unknown], len(unknown))
    learnt = village.learnt if village.roles.get(seat) == "seer" else {}
    return [
        replace(
            village, roles=village.roles | dict(zip(unknown, roles, strict=True)), learnt=learnt
        )
    ]


def test_an_author_may_say_what_is_secret():
    check(GAME, with_other_secrets=other_roles)


@pytest.mark.parametrize(
    "name",
    [
        "every_role_on_the_tv",
        "the_pack_in_the_recap",
        "only_the_wolves_are_asked",
        "one_record_more_after_each_wolfs_vote",
    ],
)
def test_leaks_are_caught_then_too(name):
    make, named = LEAKS[name].values
    with pytest.raises(AssertionError, match=rf"{named} can tell of a secret"):
        check(make(), with_other_secrets=other_roles)


@pytest.mark.parametrize("more", [{}, {"with_other_secrets": other_roles}], ids=["alone", "helped"])
def test_one_secret_that_is_never_changed_fails_the_suite_with_what_to_write(more):
    game = after(werewolf.deal, lambda table: table.emit(Hid(7)))
    with pytest.raises(AssertionError, match=r"ww\.hid.*Attic\.key.*Write `with_other_secrets"):
        check(game, **more)


def test_one_event_can_be_seen_by_several_seats():
    offline = OfflineTable(GAME).start(8)

    def hears(seat):
        (entry,) = Outbound(offline.table, frozenset([seat])).history(offline.entries[-1:])
        return any(each["type"] == Met.wire for each in entry["events"])

    village = offline.table.play.state[Village]
    assert tuple(filter(hears, village.roles)) == village.wolves
