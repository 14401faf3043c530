"""Flying sharks: who gets one, where each lands, and without a map, how many stand about."""

from referee.games.sharknado.events import SharksBeside, Stirred, listed, noted
from referee.games.sharknado.figures import MOST_SHARKS_BESIDE, Figure, Forces
from referee.games.sharknado.grid import Grid, Square, square_name
from referee.games.sharknado.objects import add_shark
from referee.games.sharknado.options import clause_for, is_light, on_a_map
from referee.games.sharknado.rounds import (
    Incoming,
    Round,
    SharkFor,
    Staged,
    storm_hand,
)
from referee.games.sharknado.shared import storm
from referee.games.sharknado.shared.dice_form import OpenForm
from referee.games.sharknado.solo import Bystanders
from referee.games.sharknado.zones import SOLO_ZONES, zone_of
from referee.rules import (
    EVERYONE,
    Event,
    Field,
    Form,
    Number,
    Option,
    Phrase,
    Pick,
    State,
    Table,
    Value,
    event,
    option,
    rule,
    say,
    verbatim,
)

_HAS_STIRRED = Pick([option(each, say(f"sn.stirred-or.{each}")) for each in ("no", "yes")])


class Sightings(Value):
    """Without a map, the counts go stale as figures move, but none is needed before a shark."""

    any_shark: bool = False


@event("sn.sharks-sighted", Sightings, seen_by=EVERYONE, silent=True)
class SharksSighted(Event):
    def apply(self, sightings: Sightings) -> Sightings:
        return Sightings(any_shark=True)


def let_sharks_fly(table: Table) -> None:
    solo = table.options["solo"]
    printed = "SN.solo-sharks" if solo else "SN.sharks"
    with table.citing(clause_for(table.options, "shark_face", printed)):
        _fly(table, SOLO_ZONES if solo else ("clear",))


def _fly(table: Table, zones: tuple[str, ...]) -> None:
    def exposed() -> dict[str, Phrase]:
        figures = table[Forces].standing()
        return {each.id: each.label for each in figures if zone_of(table.state, each) in zones}

    chosen = storm.flying_sharks(
        table, storm_hand(table.state), exposed, table.options["shark_face"]
    )
    if chosen:
        table.emit(listed([table[Forces][figure] for figure in chosen], "sharks-fly"))
    table.emit(Incoming(tuple(chosen)))
    if on_a_map(table.state):
        table.emit(Staged("landing"))
        return
    for figure in chosen:
        add_shark(table, table[Forces][figure], None)
    if chosen and not table[Sightings].any_shark:
        table.emit(SharksSighted())
    table.emit(Staged("counting"))


@rule("SN.shark-square")
def land_a_shark(table: Table) -> None:
    """The mover places the next one, or takes the suggested squares for all that are left."""
    incoming = table[Round].incoming
    if not incoming:
        table.emit(Staged("bites"))
        storm.let_people_follow(table)
        return
    plan = table.pick(
        storm_hand(table.state),
        say("sn.ask.land", name=table[Forces][incoming[0]].label),
        lambda: _ways_to_land(table.state),
        timeout_ms=storm.movers_time(table.options),
        detail={"figure": incoming[0], "see": ["SN.mover"]},
    ) or [None]
    for figure, square in zip(incoming, plan, strict=False):
        if square:
            add_shark(table, table[Forces][figure], square)
            table.emit(SharkFor(figure, square))
        elif table[Forces].in_play(table[Forces][figure]):
            table.emit(noted(table[Forces][figure], "no-room"))
    table.emit(Incoming(incoming[len(plan) :]))


def _ways_to_land(state: State) -> list[Option[list[Square | None]]]:
    grid, forces = state[Grid], state[Forces]
    taken = {*forces.occupied(), *state[Bystanders].squares}

    def landings(figure: Figure) -> list[Square]:
        return grid.landings(figure.square, taken) if figure.square and not figure.ko else []

    figures = [forces[each] for each in state[Round].incoming]
    ways: list[Option[list[Square | None]]] = [
        Option(name := square_name(each), verbatim(name), [each], {"x": each[0], "y": each[1]})
        for each in landings(figures[0])
    ]
    if not ways or len(figures) == 1:
        return ways
    plan: list[Square | None] = []
    for figure in figures:
        plan.append(square := next(iter(landings(figure)), None))
        if square:
            taken.add(square)
    squares = [each for each in plan if each]
    label = say("sn.land-all", squares=[square_name(each) for each in squares])
    detail = {"squares": [{"x": x, "y": y} for x, y in squares]}
    return [Option("all", label, plan, detail), *ways]


def _stirred(figures: list[Figure]) -> dict[str, Field]:
    asked = {each.id: say("sn.has-stirred", name=each.label) for each in figures}
    return {f"{figure}.stirred": Field(text, _HAS_STIRRED) for figure, text in asked.items()}


@rule("SN.zones")
def count_sharks(table: Table) -> None:
    def counts() -> Form | None:
        figures = table[Forces].standing()
        if not (table[Sightings].any_shark or any(each.sharks for each in figures)):
            return None
        numbers = {f.id: Field(f.label, Number(0, MOST_SHARKS_BESIDE, f.sharks)) for f in figures}
        immune = [each for each in figures if table[Round].protects(each)]
        immune = [] if is_light(table.state) else immune
        # Any other figure's count may be raised on this very form.
        return OpenForm(_stirred([f for f in immune if f.sharks]) | numbers, _stirred(immune))

    new = len(table[Round].incoming)
    text = say("sn.ask.count", new=new)
    found = table.ask_if(storm_hand(table.state), text, counts, physical=True) or {}
    for figure in table[Forces].standing():
        if found.get(figure.id, figure.sharks) != figure.sharks:
            table.emit(SharksBeside(figure.id, figure.name, found[figure.id]))
        if found.get(f"{figure.id}.stirred") == "yes":
            table.emit(Stirred(figure.id, figure.name), "SN.first-round")
    table.emit(Incoming(()))
    table.emit(Staged("bites"))
    if not found:
        storm.let_people_follow(table)
