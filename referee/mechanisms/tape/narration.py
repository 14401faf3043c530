"""What the server's voice says for Dr Mastiff, and what a group's next table is told of it."""

from marshmallow import Schema

from referee.core.languages import choose
from referee.mechanisms.tape.cues import Remarked, Spoken, Tape, worded
from referee.rules import Event, Json, Narrator, Phrase, Setup, State
from referee.rules.options import spoken_language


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


def _language(setup: Setup) -> str:
    """A pack's own lines are in the language that it names, so the voice follows that."""
    language: str = setup.content.get("language") or choose(setup.options.get("voice"))
    return language


class VoiceOptions(Schema):
    voice = spoken_language("option.voice")


NARRATOR = Narrator(_says, _coming, _language)


def memory(state: State) -> Json:
    return list(state[Tape].heard)
