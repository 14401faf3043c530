"""The storm's turn, which follows every round. Each stage of it is a step."""

from typing import Literal

from referee.games.sharknado.shared import storm
from referee.games.sharknado.shared.roll_off import roll_off
from referee.games.sharknado_mountain.funnel import steer
from referee.games.sharknado_mountain.sharks import let_sharks_bite, let_sharks_fly
from referee.games.sharknado_mountain.switches import is_on
from referee.games.soul_rangers.shared.owed_turns import Owed
from referee.rules import (
    EVERYONE,
    GAME,
    Event,
    Flow,
    Procedure,
    Seat,
    Setup,
    State,
    Table,
    Value,
    event,
    rule,
)


class StormTurn(Value):
    stage: Literal["calm", "due", "funnel", "sharks", "bites"] = "calm"
    mover: Seat = GAME
    """The storm itself, until somebody wins the roll-off."""

    @property
    def under_way(self) -> bool:
        return self.stage not in ("calm", "due")


@event("sm.stage", StormTurn, seen_by=EVERYONE, silent=True)
class Staged(Event):
    to: StormTurn

    def apply(self, _: StormTurn) -> StormTurn:
        return self.to


@event("sm.storm", seen_by=EVERYONE)
class StormBegan(Event):
    pass


@rule("SM.storm")
def gather(table: Table) -> None:
    """As play reaches the last seat, since its turn may yet be missed or skipped."""
    if is_on(table.state, "storm") and table[Flow].seat == table.seats[-1]:
        table.emit(Staged(StormTurn("due")))


def next_stage(state: State) -> Procedure | None:
    flow, last, out = state[Flow], state[Setup].seats[-1], state[Setup].out
    if flow.seat != last or (flow.open and last not in out and state[Owed].extra[last]):
        return None
    return _STAGES.get(state[StormTurn].stage)


@rule("SM.storm")
def _roll_off(table: Table) -> None:
    table.close_turn()
    table.emit(StormBegan())
    table.emit(Staged(StormTurn("funnel", roll_off(table, table.playing[-1], table.playing))))


@rule("SM.funnel-moves")
def _funnel(table: Table) -> None:
    mover = table[StormTurn].mover
    steer(table, mover)
    storm.let_people_follow(table)
    table.emit(Staged(StormTurn("sharks", mover)))


@rule("SM.storm")
def _sharks(table: Table) -> None:
    mover = table[StormTurn].mover
    if let_sharks_fly(table, mover):
        storm.let_people_follow(table)
    table.emit(Staged(StormTurn("bites", mover)))


@rule("SM.storm")
def _bites(table: Table) -> None:
    let_sharks_bite(table, table[StormTurn].mover)
    table.emit(Staged(StormTurn()))


_STAGES: dict[str, Procedure] = {
    "due": _roll_off,
    "funnel": _funnel,
    "sharks": _sharks,
    "bites": _bites,
}
