"""When the game ends, and who has won."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from referee.games.sharknado.figures import Forces
from referee.games.sharknado.options import storm_is_up
from referee.games.sharknado.rounds import Round, RoundOver, StormPassed
from referee.games.sharknado.shared.roll_off import roll_off
from referee.games.sharknado.solo import Bystanders
from referee.rules import (
    EVERYONE,
    GAME,
    Event,
    Flow,
    Phrase,
    Pick,
    Prompt,
    Seat,
    Setup,
    State,
    Table,
    event,
    option,
    rule,
    say,
)

Reason: TypeAlias = Literal["survivor", "wiped-out", "rounds", "time", "rescued"]

_COUNT = Pick([option("count", say("sn.count-the-points"))])


@event("sn.ended", seen_by=EVERYONE)
class Ended(Event):
    reason: Reason

    def told(self, setup: Setup) -> Phrase:
        return say(f"sn.ended.{self.reason}")


def time_limit(state: State) -> int | None:
    minutes: int | None = state[Setup].options["minutes"]
    return minutes and minutes * 60_000


def last_round(state: State) -> int | None:
    rounds = state[Setup].options["rounds"]
    return 0 if rounds and state[Round].number >= rounds else time_limit(state)


def order_clause(table: Table) -> str:
    return "SN.order" if table.options["storm"] else "SN.rounds"


def end_the_round(table: Table) -> None:
    limit = time_limit(table.state)
    over = StormPassed if storm_is_up(table.options, table[Round].number) else RoundOver
    table.emit(over(time_up=limit is not None and table.now >= limit), order_clause(table))


def reason_to_end(state: State) -> Reason | None:
    now, options = state[Round], state[Setup].options
    if options["solo"] and not state[Bystanders].stranded:
        return "rescued"
    if now.stage == "bites":
        return None
    left = len(state[Forces].players_left())
    if left == 0:
        return "wiped-out"
    if left == 1 and not (options["solo"] or _may_come_back(state)):
        return "survivor"
    if now.stage == "calm" and options["rounds"] and now.number >= options["rounds"]:
        return "rounds"
    return "time" if now.time_up else None


def _may_come_back(state: State) -> bool:
    away = set(state[Forces].sheltered) - set(state[Setup].conceded)
    return any(not each.ko and each.seat in away for each in state[Forces].figures.values())


def stop_if_ended(table: Table) -> None:
    """After an offer or a correction, which may have come in the middle of anything."""
    if reason_to_end(table.state):
        table.end_step()


@rule("SN.win")
def end_the_game(table: Table) -> None:
    _take_a_last_look(table)
    reason, forces = reason_to_end(table.state), table[Forces]
    if reason is None:
        return
    if table.options["solo"]:
        _end_alone(table, reason)
    table.emit(Ended(reason), "SN.limits" if reason in ("rounds", "time") else "SN.win")
    winner = forces.players_left()[0] if reason == "survivor" else _on_points(table)
    # A correction during a roll-off may have put the game back on.
    if reason_to_end(table.state):
        table.win(winner)


@rule("SN.limits")
def _take_a_last_look(table: Table) -> None:
    """Where points decide, a KO that nobody has entered yet would crown the wrong player."""

    def prompts() -> Iterator[Prompt]:
        reason = reason_to_end(table.state)
        deserted = reason == "wiped-out" and _may_come_back(table.state)
        on_points = reason in ("rounds", "time") and not table.options["solo"]
        if on_points or deserted:
            score = [say("sn.has-points", seat=s, n=n) for s, n in table[Forces].points.items()]
            yield Prompt(
                table.seats[0], say("sn.ask.last-look", score=score), _COUNT, physical=True
            )

    next(table.answers(prompts), None)


@rule("SN.solo-bystanders")
def _end_alone(table: Table, reason: Reason) -> None:
    table.emit(Ended(reason))
    table.win(*table.seats if reason == "rescued" else [GAME])


def still_won(state: State) -> bool:
    reason, winners = reason_to_end(state), state[Flow].winners
    if reason is None:
        return False
    if state[Setup].options["solo"]:
        return (reason == "rescued") != (winners == (GAME,))
    return winners[0] in (state[Forces].players_left() if reason == "survivor" else _leaders(state))


def yet_to_score(forces: Forces) -> list[Seat]:
    """A latecomer's nought is no lead over those who have been through the storm."""
    return [seat for seat in forces.latecomers if forces.points[seat] <= 0]


def _leaders(state: State) -> list[Seat]:
    forces = state[Forces]
    barred = {*state[Setup].conceded, *yet_to_score(forces)}
    points = {seat: n for seat, n in forces.points.items() if seat not in barred} or forces.points
    return [seat for seat in points if points[seat] == max(points.values())]


def _on_points(table: Table) -> Seat:
    leaders = _leaders(table.state)
    return leaders[0] if len(leaders) == 1 else roll_off(table, leaders[0], leaders)
