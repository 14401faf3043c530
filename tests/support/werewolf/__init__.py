"""A small game of hidden roles, as an outsider would write it: public names, and no drawings."""

from collections import Counter
from functools import partial
from pathlib import Path

from referee.rules import (
    EVERYONE,
    ITS_SEAT,
    ITS_SEATS,
    Event,
    Fact,
    Game,
    Pick,
    Prompt,
    Seat,
    TableOptions,
    Value,
    event,
    load_rulebook,
    load_words,
    option,
    replace,
    rule,
    say,
)

HERE = Path(__file__).parent
_ALIVE_OR_DEAD = [option(each, say(f"view.{each}")) for each in ("alive", "dead")]


class Village(Value):
    roles: dict[Seat, str] = {}  # noqa: RUF012 (msgspec copies these)
    learnt: dict[Seat, str] = {}  # noqa: RUF012
    votes: dict[Seat, Seat] = {}  # noqa: RUF012
    dead: tuple[Seat, ...] = ()
    nights: int = 0
    dark: bool = False

    @property
    def alive(self):
        return [seat for seat in self.roles if seat not in self.dead]

    @property
    def wolves(self):
        return tuple(seat for seat, role in self.roles.items() if role == "wolf")


@event("ww.dealt", Village, seen_by=ITS_SEAT)
class Dealt(Event):
    seat: Seat
    role: str

    def apply(self, village):
        return replace(village, roles=village.roles | {self.seat: self.role})


@event("ww.met", seen_by=ITS_SEATS)
class Met(Event):
    seats: tuple[Seat, ...]


@event("ww.saw", Village, seen_by=ITS_SEAT)
class Saw(Event):
    seat: Seat
    other: Seat
    role: str

    def apply(self, village):
        return replace(village, learnt=village.learnt | {self.other: self.role})


@event("ww.dusk", Village, seen_by=EVERYONE)
class Dusk(Event):
    night: int

    def apply(self, village):
        return replace(village, nights=self.night, dark=True)


@event("ww.dawn", Village, seen_by=EVERYONE)
class Dawn(Event):
    def apply(self, village):
        return replace(village, dark=False, votes={})


@event("ww.voted", Village, seen_by=EVERYONE)
class Voted(Event):
    seat: Seat
    other: Seat

    def apply(self, village):
        return replace(village, votes=village.votes | {self.seat: self.other})


@event("ww.died", Village, seen_by=EVERYONE)
class Died(Event):
    seat: Seat
    role: str

    def apply(self, village):
        return replace(village, dead=(*village.dead, self.seat))


@rule("WW.deal")
def deal(table):
    pack = ["wolf"] * max(2, len(table.seats) // 4)
    roles = [*pack, "seer", *["villager"] * len(table.seats)][: len(table.seats)]
    for seat, role in zip(table.seats, table.shuffle("roles", roles), strict=True):
        table.emit(Dealt(seat, role))
    table.emit(Met(table[Village].wolves))


def others(village, seat):
    named = (each for each in village.alive if each != seat)
    return Pick([option(each, say("just.name", seat=each)) for each in named])


def everybody_points(table, key):
    def prompts():
        village = table[Village]
        return [Prompt(s, say(key(village.roles[s])), others(village, s)) for s in village.alive]

    return ((prompt.seat, other) for prompt, other in table.answers(prompts))


@rule("WW.night")
def night(table):
    """Everybody points at somebody, so that nobody can tell whose choice counts."""
    table.emit(Dusk(table[Village].nights + 1))
    pointed = dict(everybody_points(table, lambda role: f"ww.ask.{role}"))
    village = table[Village]
    for seer in (seat for seat in village.alive if village.roles[seat] == "seer"):
        table.emit(Saw(seer, pointed[seer], village.roles[pointed[seer]]))
    table.emit(Dawn())
    kill(table, next(pointed[seat] for seat in village.wolves if seat in village.alive))


@rule("WW.day")
def day(table):
    for seat, other in everybody_points(table, lambda role: "ww.ask.vote"):
        table.emit(Voted(seat, other))
    kill(table, Counter(table[Village].votes.values()).most_common(1)[0][0])


def kill(table, seat):
    if seat not in table[Village].dead:
        table.emit(Died(seat, table[Village].roles[seat]))
    village = table[Village]
    hunting = [seat for seat in village.wolves if seat in village.alive]
    if not hunting:
        table.win(*(seat for seat in village.roles if seat not in village.wolves))
    if 2 * len(hunting) >= len(village.alive):
        table.win(*village.wolves)


def next_step(state):
    village = state[Village]
    if not village.roles:
        return deal
    return day if village.nights and not village.votes else night


def facts(state):
    def correct(table, now, seat):
        if now == "dead":
            kill(table, seat)

    return [
        Fact(seat, say("just.name", seat=seat), Pick(_ALIVE_OR_DEAD), partial(correct, seat=seat))
        for seat in state[Village].alive
    ]


def view(state, viewer):
    village = state[Village]
    mine = {village.roles.get(seat) for seat in viewer.seats}
    known = {*viewer.seats, *village.dead}
    known |= {*village.wolves} if "wolf" in mine else set()
    known |= {*village.learnt} if "seer" in mine else set()
    return {
        "phase": "night" if village.dark else "day",
        "nights": village.nights,
        "role": {seat: role for seat, role in village.roles.items() if seat in known},
        "dead": list(village.dead),
        "votes_for": village.votes,
    }


GAME = Game(
    id="werewolf",
    title="Werewolf",
    blurb="Find the wolves before they eat the village.",
    version=1,
    rulebook=load_rulebook(HERE),
    words=load_words(HERE),
    options=TableOptions,
    players=lambda options: range(5, 17),
    initial=lambda setup: [Village()],
    next_step=next_step,
    view=view,
    facts=facts,
)
