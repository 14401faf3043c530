"""What a player can do just now: their Ranger's powers, as the lasting Fate cards amend them."""

from referee.games.soul_rangers.sewers import Sewers
from referee.games.soul_rangers.shared import fate
from referee.rules import EVERYONE, Event, Phrase, Seat, Setup, State, Table, event, say

POWERS = (
    "grunt",
    "double-dice",
    "weapons",
    "reroll",
    "super-grunt",
    "kidnap",
    "keen-eye",
    "tiebreaker",
    "long-arm",
    "thick-skin",
)

# Each law, and the power that it settles: one that bears the power's name grants it.
LAWS = {
    "double-dice": "double-dice",
    "one-die": "double-dice",
    "reroll": "reroll",
    "no-reroll": "reroll",
    "weapons": "weapons",
    "keen-eye": "keen-eye",
    "tiebreaker": "tiebreaker",
    "long-arm": "long-arm",
    "thick-skin": "thick-skin",
    "lowest-wins": "lowest-wins",
    "highest-wins": "lowest-wins",
}


@event("sr.power-used", seen_by=EVERYONE)
class PowerUsed(Event):
    seat: Seat
    power: str

    def told(self, setup: Setup) -> Phrase:
        return say(f"sr.used.{self.power}", seat=self.seat)


def powers(state: State, seat: Seat) -> list[str]:
    laws = fate.laws(state, seat, LAWS)
    settled = {LAWS[law] for law in laws}
    own = [power for power in state[Sewers].powers(seat) if power not in settled]
    return own + [law for law in laws if LAWS[law] == law]


def has(state: State, seat: Seat, power: str) -> bool:
    return power in powers(state, seat)


def announce(table: Table, seat: Seat, power: str) -> None:
    """Where an invented power bends a printed rule, the log must not leave it to the rulebook."""
    table.emit(PowerUsed(seat, power), "SR.house-powers")
