"""The start: the mountain, the funnel, Keystones and Weapons, the tape and the slips."""

from referee.games.sharknado_mountain import keystones
from referee.games.sharknado_mountain.orders import playable
from referee.games.sharknado_mountain.rex import Den
from referee.games.sharknado_mountain.storm_turn import StormTurn
from referee.games.sharknado_mountain.switches import is_on
from referee.games.sharknado_mountain.weather import Weather
from referee.games.soul_rangers.shared import fate, pit, tape, weapons
from referee.games.soul_rangers.shared.duels.record import Duels
from referee.games.soul_rangers.shared.fate.cards import Fate
from referee.games.soul_rangers.shared.nesting import Nesting
from referee.games.soul_rangers.shared.owed_turns import Owed
from referee.games.soul_rangers.shared.tape import remarks
from referee.games.soul_rangers.shared.tape.cues import Tape
from referee.games.soul_rangers.shared.weapons.cards import Armoury
from referee.games.tornado_rex.deck import Deck
from referee.games.tornado_rex.mountain import Mountain
from referee.rules import EVERYONE, Event, Json, Setup, State, Table, Value, event, replace, rule

# For each number of players, the length at which Dr Mastiff wins about one game in four.
TAPE_MINUTES = {2: 30, 3: 43, 4: 60}


class Camp(Value):
    ready: bool


@event("sm.ready", Camp, seen_by=EVERYONE, silent=True)
class Ready(Event):
    def apply(self, camp: Camp) -> Camp:
        return Camp(ready=True)


def initial(setup: Setup) -> list[Value]:
    """Every part is there, so that any procedure can run. One that is switched off stays empty."""

    def as_if(**changed: Json) -> Setup:
        return replace(setup, options=options | changed, content=setup.content | in_play)

    options = setup.options
    in_play = {
        section: [each for each in setup.content[section] if playable(each, options)]
        for section in ("cues", "fate")
    }
    return [
        Camp(ready=not (options["tape"] or options["duels"])),
        Mountain.set_up(setup),
        Deck(),
        Den(),
        Weather.set_up(setup),
        StormTurn(),
        keystones.set_up(setup),
        Armoury.set_up(as_if(cards=options["weapons"])),
        Duels(),
        Tape.set_up(as_if(seconds=options["seconds"] or 60 * TAPE_MINUTES[len(setup.seats)])),
        Fate.set_up(as_if(cards="app")),  # No box holds this board's Fate cards.
        pit.Pit.set_up(setup),
        Owed.set_up(setup),
        Nesting(),
    ]


def must_lay_the_tape(state: State) -> bool:
    return is_on(state, "tape") and not state[Tape].laid


@rule("SM.tape")
def lay_the_tape(table: Table) -> None:
    """A step of its own, so that the shuffling is not done again for every slip."""
    tape.lay(table)
    fate.shuffle(table)


@rule("SM.start")
def set_out(table: Table) -> None:
    if is_on(table.state, "duels"):
        for seat in table.seats:
            weapons.draw(table, seat)
    if is_on(table.state, "tape"):
        pit.fill(table, tape.time_limit(table.state))
        remarks.notice_last_winner(table)
    table.emit(Ready())
