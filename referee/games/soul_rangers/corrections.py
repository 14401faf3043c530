"""What the real board can overrule. A correction earns no Weapon card, but powers follow it."""

from collections.abc import Iterator
from functools import partial

from referee.games.soul_rangers.keystones import change, may_go_home, move
from referee.games.soul_rangers.orders import VOCABULARY
from referee.games.soul_rangers.sewers import (
    COLOURS,
    Filthiest,
    GruntOnSkull,
    Homed,
    Keystone,
    Kidnapped,
    Place,
    Promoted,
    Sewers,
    is_light,
)
from referee.games.soul_rangers.shared import fate, owed_turns, pit, weapons
from referee.games.soul_rangers.shared.choices import seat_options
from referee.games.soul_rangers.shared.nesting import is_calm
from referee.rules import (
    Fact,
    Field,
    Flow,
    Form,
    Json,
    Object,
    Option,
    Phrase,
    Pick,
    Seat,
    Setup,
    State,
    Table,
    because,
    option,
    say,
    turn_fact,
    verbatim,
)

_NO_RANGER = "numbskull"


def facts(state: State) -> list[Fact]:
    if is_light(state):
        return []
    seats, sewers = state[Setup].seats, state[Sewers]
    found = [
        _keystone_fact(sewers),
        *(fact for seat in seats for fact in _piece_facts(state, seat)),
        *owed_turns.facts(state),
        *weapons.facts(state),
        *fate.facts(state, VOCABULARY),
        *pit.facts(state),
    ]
    if sewers.filthiest:
        whom = Pick(seat_options(state[Setup].playing), sewers.filthiest)
        found.append(Fact("filthiest", say("sr.fact.filthiest"), whom, _appoint))
    if state[Flow].open and is_calm(state):
        found.append(turn_fact(state))
    return found


class _KeystoneMove(Form):
    def changed(self, label: Phrase, was: Json, now: Json) -> Phrase:
        """Its fields have no present values: together they are the change."""
        colour, start, end = (each.question.worded(now[name]) for name, each in self.fields.items())
        return say("sr.fact.keystone-moved", colour=colour, start=start, end=end)


def _keystone_fact(sewers: Sewers) -> Fact:
    def place(kind: Place, seat: Seat | None = None) -> Option[tuple[Place, Seat | None]]:
        name = f"{kind}:{seat}" if seat else kind
        return Option(name, say(f"sr.place.{kind}", seat=seat), (kind, seat))

    places = [
        *(place("slab", seat) for seat in sewers.players),
        place("board"),
        *(place("grunt", seat) for seat, player in sewers.players.items() if player.grunt),
    ]
    colours = [option(each, say(f"sr.colour-name.{each}"), colour=each) for each in COLOURS]
    form = {
        "colour": Field(say("sr.fact.colour"), Pick(colours)),
        "from": Field(say("sr.fact.from"), Pick(places)),
        "to": Field(say("sr.fact.to"), Pick(places)),
    }

    def held(found: Object) -> list[int]:
        """Of that colour, by the players at either end. Anybody's move changes the board's."""
        ends = (e.meaning for e in places if e.value in (found["from"], found["to"]))
        return [sewers.keystones.count(Keystone(found["colour"], *end)) for end in ends if end[1]]

    label = say("sr.fact.keystone")
    return Fact("keystone", label, _KeystoneMove(form), _move_keystone, basis=held)


def _move_keystone(table: Table, found: Object) -> None:
    if found["from"] == found["to"]:
        return
    keystone = Keystone(found["colour"], *found["from"])
    if keystone not in table[Sewers].keystones:
        table.refuse(because("no-keystone-there", colour=keystone.colour))
    move(table, keystone, *found["to"])


def _piece_facts(state: State, seat: Seat) -> Iterator[Fact]:
    sewers = state[Sewers]
    player = sewers.players[seat]
    names = [*filter(None, [player.ranger]), *(free.name for free in sewers.free_rangers())]
    rangers: list[Option[str | None]] = [Option(f"ranger:{n}", verbatim(n), n) for n in names]
    rangers.insert(
        len(names) if player.ranger else 0, Option(_NO_RANGER, say("sr.numbskull"), None)
    )
    label = say("sr.fact.ranger", seat=seat)
    yield Fact(f"ranger.{seat}", label, Pick(rangers), partial(_recast, seat))
    if may_go_home(state, seat):
        where = [Option(each, say(f"sr.fact.{each}"), each == "home") for each in ("home", "away")]
        question = Pick(where, "home" if player.home else "away")
        yield Fact(
            f"home.{seat}", say("sr.fact.is-home", seat=seat), question, partial(_home, seat)
        )
    if player.grunt:
        captors = [s for s in sewers.players if s != seat and "kidnap" in sewers.powers(s)]
        held = [option(each, say("sr.fact.held-by", seat=each)) for each in captors]
        whose = Pick([option("free", say("sr.fact.free")), *held], player.captor)
        yield Fact(f"grunt.{seat}", say("sr.fact.grunt", seat=seat), whose, partial(_hold, seat))


def _recast(seat: Seat, table: Table, ranger: str | None) -> None:
    if ranger != table[Sewers].players[seat].ranger:
        change(table, Promoted(seat, ranger, corrected=True))


def _home(seat: Seat, table: Table, home: bool) -> None:
    table.emit(Homed(seat, home, corrected=True))


def _hold(seat: Seat, table: Table, captor: str) -> None:
    table.emit(GruntOnSkull(seat) if captor == "free" else Kidnapped(seat, captor))


def _appoint(table: Table, seat: Seat) -> None:
    table.emit(Filthiest(seat))
