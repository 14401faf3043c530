"""Trapdoor: race down the hall before the video ends, and mind the middle of the floor."""

from functools import partial
from pathlib import Path

from referee.rules import (
    EVERYONE,
    Alarm,
    CueHeard,
    Cues,
    Event,
    Fact,
    Flow,
    Game,
    Narrator,
    Number,
    Object,
    Pack,
    ReleaseDue,
    Roll,
    Seat,
    Setup,
    State,
    Table,
    TableOptions,
    Value,
    Video,
    Viewer,
    event,
    next_player,
    release,
    rule,
    say,
    switch,
)  # fmt: skip
from referee.rules import GAME as THE_HOUSE

HERE = Path(__file__).parent
DOOR = 20
TRAPDOOR = range(6, 15)
LENGTH_MS = 5 * 60_000
CREAK_MS = 3000


class TrapdoorOptions(TableOptions):
    video = switch("option.video", True)
    pack = Pack(HERE / "butler.srt", title="option.subtitles")


class Hall(Value):
    squares: dict[Seat, int]


@event("trapdoor.moved", Hall, seen_by=EVERYONE)
class Moved(Event):
    seat: Seat
    square: int

    def apply(self, hall: Hall) -> Hall:
        return Hall(hall.squares | {self.seat: self.square})


@event("trapdoor.fell", Hall, seen_by=EVERYONE)
class Fell(Event):
    seats: tuple[Seat, ...]

    def apply(self, hall: Hall) -> Hall:
        return Hall(hall.squares | dict.fromkeys(self.seats, 0))


@rule("TD.move")
def take_turn(table: Table) -> None:
    player = next_player(table.state)
    table.open_turn(player)
    (face,) = table.ask(player, say("trapdoor.roll"), Roll(player, "step", real=True))
    # Read only now, since a cue may have dropped them while the die was in their hand.
    move(table, min(DOOR, table[Hall].squares[player] + face), player)


def move(table: Table, square: int, player: Seat) -> None:
    table.emit(Moved(player, square))
    if square == DOOR:
        with table.citing("TD.win"):
            table.win(player)


@rule("TD.trapdoor")
def obey(table: Table, cue: Object) -> None:
    if not cue["line"].endswith("!"):
        return
    opener = table[Flow].seat or table.playing[0]
    table.emit(ReleaseDue(opener))
    table.wait(CREAK_MS)
    release(table, opener)
    if fallen := tuple(seat for seat in table.playing if table[Hall].squares[seat] in TRAPDOOR):
        table.emit(Fell(fallen))


@rule("TD.win")
def lock_the_door(table: Table) -> None:
    table.win(THE_HOUSE)


def has_video(state: State) -> bool:
    return bool(state[Setup].options["video"])


def facts(state: State) -> list[Fact]:
    return [
        Fact(seat, say("trapdoor.fact", seat=seat), Number(0, DOOR, at), partial(move, player=seat))
        for seat, at in state[Hall].squares.items()
    ]


def view(state: State, viewer: Viewer) -> Object:
    squares = state[Hall].squares
    return {"square": squares, "at_risk": [seat for seat in squares if squares[seat] in TRAPDOOR]}


GAME = Game(
    id="trapdoor",
    title="Trapdoor",
    blurb="game.blurb",
    version=1,
    api=2,
    options=TrapdoorOptions,
    players=lambda options: range(2, 7),
    initial=lambda setup: [Hall(dict.fromkeys(setup.seats, 0))],
    next_step=lambda state: take_turn,
    view=view,
    has_hands=False,
    facts=facts,
    progress=lambda state: state[Hall].squares,
    cues=Cues("TD.cues", then=obey),
    releases="trapdoor.it",
    video=Video(
        clause="TD.video",
        length_ms=lambda state: LENGTH_MS if has_video(state) else None,
        end=lock_the_door,
    ),
    # With no video, Referee reads the cues aloud and ends the game by its own clock.
    narrator=Narrator(says=lambda event: isinstance(event, CueHeard)),
    time_limit=lambda state: LENGTH_MS,
    alarm=lambda state: None if has_video(state) else Alarm(LENGTH_MS, lock_the_door),
)
