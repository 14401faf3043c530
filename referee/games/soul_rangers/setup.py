"""The start: the tape, the slips, The Most Filthy One, and promotion from Numbskull to Ranger."""

from referee.games.soul_rangers import segments
from referee.games.soul_rangers.keystones import change
from referee.games.soul_rangers.real_tape import TAPE
from referee.games.soul_rangers.sewers import Filthiest, Promoted, Sewers
from referee.games.soul_rangers.shared import duels, fate, pit, tape
from referee.games.soul_rangers.shared.tape import remarks
from referee.games.soul_rangers.shared.tape.cues import Tape
from referee.rules import Seat, Table, play_from, rule, say


@rule("SR.tape")
def unpack(table: Table) -> None:
    """A step of its own, so that the shuffling is not done again for every slip."""
    tape.lay(table)
    with table.citing("SR.fate"):
        fate.shuffle(table)


@rule("SR.slips")
def set_out(table: Table) -> None:
    pit.fill(table, tape.time_limit(table.state))
    filthiest = find_the_filthiest(table)
    segments.lay_out(table, filthiest)
    remarks.notice_last_winner(table)
    if table[Tape].real:
        TAPE.count_in(table)
    # A correction during the count-in may have named somebody else.
    play_from(table, table[Sewers].filthiest or filthiest)


@rule("SR.filthiest")
def find_the_filthiest(table: Table) -> Seat:
    lowest = list(table.playing)
    while len(lowest) > 1:
        faces = duels.one_die_each(table, lowest, "filth", say("sr.roll-for-filth"))
        lowest = [seat for seat in lowest if faces[seat] == min(faces.values())]
    # The lowest may have left while the others rolled.
    filthiest = lowest[0] if lowest[0] in table.playing else table.playing[0]
    table.emit(Filthiest(filthiest))
    return filthiest


@rule("SR.promotion")
def promote(table: Table, seat: Seat, ranger: str) -> None:
    change(table, Promoted(seat, ranger))


def promote_at_random(table: Table, seat: Seat) -> None:
    promote(table, seat, table.one_of("ranger", table[Sewers].claimable(), seat).name)
