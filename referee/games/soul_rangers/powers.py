"""What a player can do just now: their Ranger's powers, as the lasting Fate cards amend them."""

from referee.games.soul_rangers.sewers import Sewers
from referee.kernel.state import State
from referee.kernel.values import Seat
from referee.mechanisms import fate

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


def powers(state: State, seat: Seat) -> list[str]:
    laws = fate.laws(state, seat, LAWS)
    settled = {LAWS[law] for law in laws}
    own = [power for power in state[Sewers].powers(seat) if power not in settled]
    return own + [law for law in laws if LAWS[law] == law]


def has(state: State, seat: Seat, power: str) -> bool:
    return power in powers(state, seat)
