"""What a lasting Fate card can decree on this board."""

from referee.games.soul_rangers import powers
from referee.games.soul_rangers.shared import fate
from referee.rules import Seat, State

OF_THE_STORM = {law: law for law in ("sure-footed", "shark-proof")}
# Soul Rangers' own procedures obey these.
OF_DUELS = {law: powers.LAWS[law] for law in ("keen-eye", "tiebreaker", "lowest-wins")}
OF_THE_PIT = {"long-arm": powers.LAWS["long-arm"]}
LAWS = OF_THE_STORM | OF_DUELS | OF_THE_PIT


def laws(state: State, seat: Seat) -> list[str]:
    return fate.laws(state, seat, LAWS)
