"""What the server's voice says for Dr Mastiff, and what a group's next table is told of it."""

from marshmallow import Schema

from referee.games.soul_rangers.shared.tape.cues import Remarked, Spoken, Tape, worded
from referee.rules import Event, Json, Narrator, Phrase, Setup, State, spoken_language


def _says(event: Event) -> bool:
    return isinstance(event, Remarked) or (isinstance(event, Spoken) and event.aloud)


def _coming(state: State) -> list[Phrase]:
    """The next cue, as it would fall on each player and on all of them."""
    tape, seats = state[Tape], state[Setup].playing
    if tape.real or tape.passed >= len(tape.slots):
        return []
    slot = tape.slots[tape.passed]
    cue = tape.cues[slot.cue]
    whom = [seats] if cue.who == "everyone" or cue.title else [(seat,) for seat in seats]
    line, left_ms = tape.wording(cue), tape.length_ms - slot.at_ms
    return [worded(line, each, left_ms, cue.title, cue.if_able) for each in whom]


class VoiceOptions(Schema):
    voice = spoken_language("option.voice")


NARRATOR = Narrator(_says, _coming)


def memory(state: State) -> Json:
    return list(state[Tape].heard)
