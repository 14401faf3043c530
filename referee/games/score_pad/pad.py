"""What is written on the pad."""

from referee.rules import (
    EVERYONE,
    Event,
    Object,
    Phrase,
    Seat,
    Setup,
    State,
    Value,
    Viewer,
    event,
    replace,
    say,
)


class Pad(Value):
    rounds: tuple[dict[Seat, int], ...] = ()
    on_points: bool = False
    """The totals named the winner, and not a player."""
    mid_turn: bool = False
    """The turn goes on in the next step."""


@event("sp.scored", Pad, seen_by=EVERYONE)
class Scored(Event):
    round: int
    points: dict[Seat, int]

    def apply(self, pad: Pad) -> Pad:
        before, after = pad.rounds[: self.round - 1], pad.rounds[self.round :]
        return replace(pad, rounds=(*before, self.points, *after))

    def told(self, setup: Setup) -> Phrase:
        seats = (seat for seat in setup.seats if seat in self.points)
        points = [say("sp.points", seat=seat, n=self.points[seat]) for seat in seats]
        return say(self.wire, round=self.round, points=points)


@event("sp.counted", Pad, seen_by=EVERYONE, silent=True)
class Counted(Event):
    on_points: bool

    def apply(self, pad: Pad) -> Pad:
        return replace(pad, on_points=self.on_points)


@event("sp.mid-turn", Pad, seen_by=EVERYONE, silent=True)
class MidTurn(Event):
    goes_on: bool

    def apply(self, pad: Pad) -> Pad:
        return replace(pad, mid_turn=self.goes_on)


def totals(state: State) -> dict[Seat, int]:
    rounds = state[Pad].rounds
    return {seat: sum(each.get(seat, 0) for each in rounds) for seat in state[Setup].seats}


def scores(state: State) -> dict[Seat, int] | None:
    return totals(state) if state[Pad].rounds else None


def progress(state: State) -> dict[Seat, int]:
    sign = -1 if state[Setup].options["lowest_wins"] else 1
    return {seat: sign * total for seat, total in totals(state).items()}


def leaders(state: State) -> tuple[Seat, ...]:
    """Of those who are playing, since nobody should win by scoring nothing while away."""
    standing, playing = progress(state), state[Setup].playing
    best = max(standing[seat] for seat in playing)
    return tuple(seat for seat in playing if standing[seat] == best)


def view(state: State, viewer: Viewer) -> Object:
    rounds = state[Pad].rounds
    return {"rounds": rounds, "totals": totals(state), "leaders": leaders(state) if rounds else ()}
