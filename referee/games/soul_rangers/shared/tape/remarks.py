"""What he notices. A remark takes no chance and changes nothing, and he does not make many."""

from referee.games.soul_rangers.shared.tape.cues import Cue, Remarked, Tape
from referee.rules import EVERYONE, Event, Seat, Table, event, replace, rule

OCCASIONS = ("duel-lost", "duel-won", "bad-luck", "failed-draw", "last-win")
MOST_FOR_AN_OCCASION = 2
_PARTS_BETWEEN_REMARKS = 20
"""He keeps quiet for this part of the tape after each: three minutes of an hour."""


@event("tape.luck", Tape, seen_by=EVERYONE, silent=True)
class LuckCounted(Event):
    seat: Seat
    setbacks: int

    def apply(self, tape: Tape) -> Tape:
        return replace(tape, setbacks=tape.setbacks | {self.seat: self.setbacks})


def _unsaid(tape: Tape, occasion: str) -> list[Cue]:
    """Nothing beside a real tape, nor where no tape is playing."""
    said = [each.line for each in tape.remarks if each.after == occasion]
    if tape.real or not tape.laid or len(said) >= MOST_FOR_AN_OCCASION:
        return []
    return [cue for cue in tape.cues if cue.after == occasion and tape.wording(cue) not in said]


@rule("SR.remarks")
def notice(table: Table, occasion: str, *seats: Seat) -> None:
    tape = table[Tape]
    left_ms = max(0, tape.length_ms - table.now)
    quiet_ms = tape.length_ms // _PARTS_BETWEEN_REMARKS
    if tape.remarks and tape.remarks[-1].left_ms - left_ms < quiet_ms:
        return
    if cues := _unsaid(tape, occasion):
        table.emit(Remarked(occasion, tape.wording(min(cues, key=tape.staleness)), seats, left_ms))


def notice_a_duel(table: Table, winner: Seat, loser: Seat) -> None:
    """He mocks a loser and flatters a winner by turns."""
    if sum(each.after.startswith("duel-") for each in table[Tape].remarks) % 2:
        notice(table, "duel-won", winner)
    else:
        notice(table, "duel-lost", loser)


@rule("SR.remarks")
def notice_last_winner(table: Table) -> None:
    if _unsaid(table[Tape], "last-win"):
        won = [seat for place, seat in enumerate(table.seats) if table.sense(f"won-last.{place}")]
        if won:
            notice(table, "last-win", *won)


@rule("SR.remarks")
def count_luck(table: Table, seat: Seat, *, bad: bool, run: int) -> None:
    """So many setbacks in a row are a `run` of bad luck."""
    before = table[Tape].setbacks.get(seat, 0)
    if not (bad or before) or not _unsaid(table[Tape], "bad-luck"):
        return
    table.emit(LuckCounted(seat, (before + 1) % run if bad else 0))
    if bad and before + 1 == run:
        notice(table, "bad-luck", seat)
