"""The tape: cues on the game clock that interrupt any prompt, and an end that beats everybody."""

from functools import partial
from pathlib import Path

from referee.games.soul_rangers.shared.effects import Order, Vocabulary
from referee.games.soul_rangers.shared.nesting import has_room, nested
from referee.games.soul_rangers.shared.tape import demands, layout
from referee.games.soul_rangers.shared.tape.cues import Cue, Laid, Passed, Remarked, Spoken, Tape
from referee.rules import GAME, Alarm, Object, Playback, Seat, Setup, State, Table, Viewer, rule

WORDS = Path(__file__).parent


def lay(table: Table) -> None:
    """Once, at set-up. A real tape gets only the cues that its owner has timed."""
    tape = table[Tape]
    table.emit(
        Laid(tuple(layout.timed(table.state) if tape.real else layout.generate(table, tape)))
    )


def alarm(state: State, vocabulary: Vocabulary, cue_clause: str, end_clause: str) -> Alarm | None:
    """The next cue, or else the end of a generated tape."""
    tape = state[Tape]
    if tape.real and not state[Playback].rolling:
        return None
    if tape.passed < len(tape.slots):
        cue = partial(rule(cue_clause)(_cue), vocabulary=vocabulary, end_clause=end_clause)
        return Alarm(tape.slots[tape.passed].at_ms, cue)
    return None if tape.real else Alarm(tape.length_ms, rule(end_clause)(run_out))


def _cue(table: Table, vocabulary: Vocabulary, end_clause: str) -> None:
    tape = table[Tape]
    slot, number = tape.slots[tape.passed], tape.passed + 1
    cue, left_ms = tape.cues[slot.cue], tape.length_ms - slot.at_ms
    asks = bool(cue.do or cue.reply)
    seats = _aim(table, vocabulary, cue) if has_room(table.state) or not asks else ()
    line = tape.wording(cue)
    spoken = Spoken(number, line, seats, left_ms, not tape.real, cue.title, cue.if_able)
    table.emit(spoken if seats else Passed(number))
    if not (left_ms or tape.real):
        with table.citing(end_clause):
            run_out(table)
    if seats and cue.reply and tape.blind:
        with nested(table):
            demands.listen_for(table, seats, cue.reply, on_any_screen=not tape.real)
    elif seats and asks and not tape.blind:
        with nested(table):
            victims = demands.who_fails(table, seats, cue.reply) if cue.reply else seats
            vocabulary.carry_out(table, cue, victims)


def _aim(table: Table, vocabulary: Vocabulary, cue: Cue) -> tuple[Seat, ...]:
    if cue.barred:
        return ()
    if table[Tape].blind:
        return vocabulary.aim(table, Order(who="everyone" if cue.title else cue.who))
    return vocabulary.aim(table, cue)


def run_out(table: Table) -> None:
    table.win(GAME)


def skip_to_the_end(table: Table) -> None:
    """For a game that is holding its cues back when the time is up. He still has the last word."""
    tape = table[Tape]
    if tape.slots and tape.slots[-1].at_ms == tape.length_ms:
        line = tape.wording(tape.cues[tape.slots[-1].cue])
        table.emit(Spoken(len(tape.slots), line, table.playing, 0, aloud=True))
    run_out(table)


def time_limit(state: State) -> int:
    return state[Playback].file_ms or state[Tape].length_ms


def view(state: State, viewer: Viewer) -> Object:
    def line(said: Spoken | Remarked) -> Object:
        named = "{player}" in said.line and not (isinstance(said, Spoken) and said.title)
        return {
            "at_ms": tape.length_ms - said.left_ms,
            "text": viewer.formatter(said.told(state[Setup])),
            "seats": said.seats if named else (),
        }

    tape, playback = state[Tape], state[Playback]
    return {
        "real": tape.real,
        "rolling": playback.rolling or not tape.real,
        "file_ms": playback.file_ms,
        "start_ms": playback.start_ms,
        "cue": tape.last and {"number": tape.last.number, **line(tape.last)},
        "remark": line(tape.remarks[-1]) if tape.remarks else None,
    }
