"""What can happen at any moment: a cue, the end of the tape, or a held Fate card."""

from referee.games.sharknado_mountain.orders import VOCABULARY
from referee.games.sharknado_mountain.rex import Den
from referee.games.sharknado_mountain.switches import is_on
from referee.games.soul_rangers.shared import fate, pit, tape
from referee.games.tornado_rex import light
from referee.rules import Alarm, Offer, State, rule


def time_limit(state: State) -> int | None:
    return tape.time_limit(state) if is_on(state, "tape") else None


def alarm(state: State) -> Alarm | None:
    if not is_on(state, "tape"):
        return None
    if state[Den].open:  # No order sends a hand onto the mountain while the top may be spinning.
        return Alarm(tape.time_limit(state), rule("SM.tape-end")(tape.skip_to_the_end))
    return tape.alarm(state, VOCABULARY, cue_clause="SM.tape", end_clause="SM.tape-end")


def offers(state: State) -> list[Offer]:
    if state[Den].open:
        return []
    return (
        fate.offers(state, VOCABULARY, "SM.fate")
        + pit.offers(state, "SM.tape")
        + light.offers(state)
    )
