"""What the real table can overrule: everything that the referee tracks."""

from collections.abc import Container, Iterator
from functools import partial
from typing import Any

from referee.games.sharknado.attendance import enlist
from referee.games.sharknado.damage import BY_THE_STORM, MOST_DAMAGE, knock_out
from referee.games.sharknado.ending import stop_if_ended
from referee.games.sharknado.events import (
    Adjusted,
    Dropped,
    Moved,
    Revived,
    Scored,
    SharksBeside,
    Zoned,
)
from referee.games.sharknado.figures import MOST_SHARKS_BESIDE, MOST_TOKENS, Figure, Forces
from referee.games.sharknado.forms import AnySquare, form, one_of, players, square_fields, square_in
from referee.games.sharknado.grid import (
    FunnelMoved,
    Grid,
    SharkGone,
    SharkLanded,
    Square,
    TerrainMarked,
    square_name,
)
from referee.games.sharknado.hindsight import catch_up
from referee.games.sharknado.manual_updates import blame
from referee.games.sharknado.options import is_light, on_a_map, storm_is_up
from referee.games.sharknado.rosters.kit import LONGEST_NAME, MOST_FIGURES, MOST_POINTS
from referee.games.sharknado.rounds import (
    ActionsUsed,
    MoverChosen,
    Round,
    RoundCorrected,
)
from referee.games.sharknado.solo import BYSTANDERS, Bystanders, BystandersLeft
from referee.games.sharknado.steps import give_turn
from referee.games.sharknado.zones import zone_pick
from referee.rules import (
    Fact,
    Form,
    Number,
    Object,
    Phrase,
    Pick,
    Question,
    Response,
    Seat,
    Setup,
    State,
    Table,
    Text,
    because,
    option,
    replace,
    say,
)

_MOST_VICTORY_POINTS = 10**6
_MOST_COUNTED = 999
_KEPT_WHEN_LIGHT = ("fate", "points", "zone", "sharks")


def facts(state: State) -> list[Fact]:
    forces = state[Forces]
    return [
        *(_figure_fact(state, figure) for figure in forces.figures.values()),
        *(_points_fact(seat, points) for seat, points in forces.points.items()),
        *_round_facts(state),
        *_board_facts(state),
    ]


def _fact(name: str, question: Question[Any], then: Response, label: Phrase | None = None) -> Fact:
    def correct(table: Table, found: Any) -> None:
        before = table.state
        then(table, found)
        stop_if_ended(table)
        catch_up(table, before, surely=True)

    return Fact(name, label or say(f"sn.fact.{name}"), question, correct)


def _points_fact(seat: Seat, points: int) -> Fact:
    most = max(_MOST_VICTORY_POINTS, abs(points))
    return _fact(
        f"points.{seat}",
        Number(-most, most, points),
        lambda table, found: table.emit(Scored(seat, found)),
        say("sn.fact.points", seat=seat),
    )


def _figure_fact(state: State, figure: Figure) -> Fact:
    """A fallen figure is described as it was, so that taking back its KO restores it."""
    storm, had = state[Setup].options["storm"], figure.had
    fates = [option(seat, say("sn.fate.ko-by", seat=seat)) for seat in state[Setup].seats]
    usual = one_of("fate", ["stands", "storm"] if storm else ["stands"]).options
    more: dict[str, Question[Any]] = dict(square_fields(state, figure.square or (0, 0)))
    if storm and not figure.square:
        more["zone"] = zone_pick(state[Setup].options, figure.zone)
        more["sharks"] = Number(0, MOST_SHARKS_BESIDE, figure.sharks or had.sharks)
    if storm:
        more["holding"] = _yes_or_no(figure.holding or had.holding)
    question = form(
        fate=Pick([*usual, *fates], _fate(figure)),
        damage=Number(0, len(figure.dial) - 1 if figure.dial else MOST_DAMAGE, figure.damage),
        tokens=Number(0, MOST_TOKENS, figure.tokens or had.tokens),
        points=Number(0, MOST_POINTS, figure.points),
        **more,
        stirred=_yes_or_no(figure.stirred),
    )
    if is_light(state):
        question = Form({n: each for n, each in question.fields.items() if n in _KEPT_WHEN_LIGHT})
    label = say("sn.fact.figure", name=figure.label, seat=figure.seat)
    fact = _fact(f"figure.{figure.id}", question, partial(_adjust, figure), label)
    return replace(fact, known_by=(figure.seat, figure.name))


def _yes_or_no(now: bool) -> Pick[str]:
    return one_of("yes-no", ["no", "yes"], "yes" if now else "no")


def _fate(figure: Figure) -> str:
    if not figure.ko:
        return "stands"
    if figure.ko in BY_THE_STORM:
        return "storm"
    return figure.scored[0][0] if len(figure.scored) == 1 else figure.seat


def _adjust(figure: Figure, table: Table, found: Object) -> None:
    """A KO that changes is taken back, points and all, and then scored again."""
    rescore = (found["fate"], found["points"]) != (_fate(figure), figure.points)
    stands = found["fate"] == "stands"
    if figure.ko and rescore:
        points = table[Forces].points
        totals = tuple((seat, points[seat] - share) for seat, share in figure.scored)
        table.emit(Revived(figure.id, figure.name, totals))
    holding = found.get("holding") == "yes"
    if stands and holding and (dropped := figure.had.dropped_on) and table[Grid].shark_at(dropped):
        table.emit(SharkGone(dropped))
    _place(table, figure, found, stands)
    stirred = found.get("stirred") == "yes"
    values = found["points"], found.get("damage", 0), found.get("tokens", 0), stirred
    table.emit(Adjusted(figure.id, figure.name, *values, stands and holding))
    if rescore and not stands:
        if figure.had.holding:
            table.emit(Dropped(figure.id, figure.name, figure.had.dropped_on))
        knock_out(table, figure.id, *blame(found["fate"], figure))


def _place(table: Table, figure: Figure, found: Object, stands: bool) -> None:
    if square := square_in(found):
        if stands and table[Forces].occupied().get(square, figure).id != figure.id:
            table.refuse(because("square-not-empty", square=square_name(square)))
        if square != figure.square:
            table.emit(Moved(figure.id, figure.name, square, "placed"))
        return
    if found.get("zone", figure.zone) != figure.zone:
        table.emit(Zoned(figure.id, figure.name, found["zone"]))
    if found.get("sharks", figure.sharks) != figure.sharks:
        table.emit(SharksBeside(figure.id, figure.name, found["sharks"]))


def _round_facts(state: State) -> Iterator[Fact]:
    now = state[Round]
    yield _fact("turn", _whose_turn(state), give_turn)
    rounds = Number(1, max(_MOST_COUNTED, now.number), now.number)
    yield _fact("round", rounds, lambda table, found: table.emit(RoundCorrected(found)))
    actions = Number(0, max(_MOST_COUNTED, now.actions), now.actions)
    if not is_light(state):
        yield _fact("actions", actions, lambda table, found: table.emit(ActionsUsed(found)))
    if now.mover and now.storming:
        yield _fact("mover", Pick(players(state[Setup].seats), now.mover), _change_mover)
    if len(state[Forces].figures) < MOST_FIGURES * len(state[Setup].seats):
        seat, name = Pick(players(state[Setup].seats)), Text(LONGEST_NAME, public=True)
        yield _fact("join", form(seat=seat, name=name, points=Number(0, MOST_POINTS)), _join)


def _whose_turn(state: State) -> Pick[str]:
    now, left = state[Round], state[Forces].players_left()
    later = ["storm"] * storm_is_up(state[Setup].options, now.number) + ["next-round"]
    if is_light(state):
        return one_of(
            "whose", ["players", *later], "players" if now.stage == "playing" else later[0]
        )
    whose = now.player if now.player in left and now.in_a_turn else later[0]
    played = now.begun - {whose}
    seats = [
        option(seat, say("sn.whose.back" if seat in played else "sn.whose.player", seat=seat))
        for seat in left
    ]
    return Pick([*seats, *one_of("whose", later).options], whose)


def _change_mover(table: Table, seat: Seat) -> None:
    """Whatever the old mover was being asked is put to the new one."""
    table.emit(MoverChosen(seat))
    if table[Round].stage in ("funnel", "landing", "counting"):
        table.end_step()


def _join(table: Table, found: Object) -> None:
    enlist(table, found["seat"], found["name"], found["points"])


def _board_facts(state: State) -> Iterator[Fact]:
    alone = state[Setup].options["solo"]
    if not on_a_map(state):
        if alone:
            left = Number(0, BYSTANDERS, state[Bystanders].stranded)
            yield _fact("bystanders", left, lambda table, n: table.emit(BystandersLeft(n, ())))
        return
    fields, grid = form(**square_fields(state, (0, 0))).fields, state[Grid]

    def toggle(name: str, marked: Container[Square], then: Response) -> Fact:
        fact = _fact(name, AnySquare(fields), then)
        return replace(fact, basis=lambda found: square_in(found) in marked)

    if state[Setup].options["storm"]:
        corner = form(**square_fields(state, grid.funnel, grid.funnel_size))
        yield _fact("funnel", corner, _put_funnel)
        yield toggle("shark", grid.shark_squares(), _add_or_remove_shark)
    yield toggle("blocking", grid.blocking, _block_or_open)
    if alone:
        yield toggle("bystander", state[Bystanders].squares, _add_or_remove_bystander)


def _put_funnel(table: Table, found: Object) -> None:
    table.emit(FunnelMoved((found["x"], found["y"])))


def _add_or_remove_shark(table: Table, found: Object) -> None:
    square, grid = (found["x"], found["y"]), table[Grid]
    gone = grid.shark_at(square)
    table.emit(SharkGone(square) if gone else SharkLanded(square, grid.sharks_made + 1))


def _block_or_open(table: Table, found: Object) -> None:
    square = found["x"], found["y"]
    table.emit(TerrainMarked(square, "open" if square in table[Grid].blocking else "blocking"))


def _add_or_remove_bystander(table: Table, found: Object) -> None:
    squares = tuple(sorted({*table[Bystanders].squares} ^ {(found["x"], found["y"])}))
    table.emit(BystandersLeft(len(squares), squares))
