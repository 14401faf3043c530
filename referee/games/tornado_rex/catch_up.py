"""Putting every hiker right at once, and whose turn it is, when the table has run ahead."""

from collections.abc import Callable
from functools import partial

from referee.games.tornado_rex.mountain import BASE_CAMP, Hiker, Mountain
from referee.rules import (
    EVERYONE,
    Event,
    Fact,
    Field,
    Flow,
    Form,
    Json,
    Number,
    Object,
    Phrase,
    Pick,
    State,
    Table,
    because,
    event,
    option,
    replace,
    say,
    turn_fact,
)

POSES = [option(each, say(f"tr.pose.{each}")) for each in ("standing", "down", "cave")]
_MOST_TURNS = 1_000_000


@event("tr.caught-up", Mountain, seen_by=EVERYONE, silent=True)
class CaughtUp(Event):
    hikers: tuple[Hiker, ...]

    def apply(self, mountain: Mountain) -> Mountain:
        return replace(mountain, hikers=self.hikers)


class _Everybody(Form):
    def kept_with(self, name: str) -> list[str]:
        return [f"{name}.pose"]

    def changed(self, label: Phrase, was: Json, now: Json) -> Phrase:
        """The board shows where they are, and eight lines would bury that."""
        moved = {name.partition(".")[0] for name in now if was[name] != now[name]}
        return say("tr.fact.caught-up", n=len(moved - {"turn", "played"}))


def pose_of(hiker: Hiker) -> str:
    return "cave" if hiker.cave else "down" if hiker.down else "standing"


def fact(state: State, then: Callable[[Table], None]) -> Fact:
    mountain, turn = state[Mountain], turn_fact(state)
    fields = {"turn": Field(turn.label, turn.question)}
    # A table that is a whole lap ahead has already played the card that is still open here.
    # It names that turn, so that a sheet which was left open cannot drop a later card.
    fields["played"] = Field(say("tr.fact.played"), Number(0, _MOST_TURNS, 0))
    for hiker in mountain.hikers:
        label = say("tr.hiker-at", seat=hiker.seat, place=mountain.place(hiker.space, hiker.cave))
        space = Number(BASE_CAMP, mountain.lookout, hiker.space, name=mountain.place)
        fields[hiker.id] = Field(label, space)
        fields[f"{hiker.id}.pose"] = Field(say("tr.fact.pose"), Pick(POSES, pose_of(hiker)))
    respond = partial(_catch_up, turn, then)
    return Fact("catch-up", say("tr.fact.catch-up"), _Everybody(fields), respond, listed=False)


def _catch_up(turn: Fact, then: Callable[[Table], None], table: Table, found: Object) -> None:
    mountain = table[Mountain]
    hikers = tuple(_as_found(mountain, hiker, found) for hiker in mountain.hikers)
    caves = [hiker.space for hiker in hikers if hiker.cave]
    for space in caves:
        if space not in mountain.caves or caves.count(space) > 1:
            table.refuse(because("no-empty-cave", space=space))
    table.emit(CaughtUp(hikers))
    then(table)
    if found["turn"] != turn.question.default() or found["played"] == table[Flow].turns:
        turn.then(table, found["turn"])


def _as_found(mountain: Mountain, hiker: Hiker, found: Object) -> Hiker:
    space = found[hiker.id]
    pose = "standing" if space in (BASE_CAMP, mountain.lookout) else found[f"{hiker.id}.pose"]
    return replace(hiker, space=space, cave=pose == "cave", down=pose == "down")
