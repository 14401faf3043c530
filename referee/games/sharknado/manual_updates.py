"""Keeping up with the real table: moves, zones, terrain, damage, tokens and KOs."""

from referee.games.sharknado.actions import give_action
from referee.games.sharknado.damage import heal, hurt, knock_out
from referee.games.sharknado.events import Moved, Tokens, Zoned
from referee.games.sharknado.figures import MOST_TOKENS, Cause, Figure, Forces
from referee.games.sharknado.grid import Grid, TerrainMarked, square_name
from referee.games.sharknado.hindsight import catch_up
from referee.games.sharknado.rounds import Round
from referee.games.sharknado.setup import in_a_starting_area
from referee.games.sharknado.solo import note_a_move
from referee.rules import Object, Seat, Setup, State, Table, because


def move(table: Table, answer: Object) -> None:
    """How far it may go is the players' business. A shift within a starting area is setting up."""
    figure: Figure = answer["figure"]
    to, now = (answer["x"], answer["y"]), table[Round]
    if table[Forces].occupied().get(to, figure).id != figure.id:
        table.refuse(because("square-taken", square=square_name(to)))
    starting = in_a_starting_area(table[Grid], table.seats.index(figure.seat), to)
    setting_up = starting and now.protects(figure) and answer["action"] == "no"
    table.emit(Moved(figure.id, figure.name, to, "placed" if setting_up else "moved"))
    if table.options["solo"]:
        note_a_move(table, figure, to)
    if answer["action"] == "yes":
        if (now.stage, now.player) != ("acting", figure.seat):
            table.refuse(because("action-out-of-turn"))
        give_action(table, figure)


def mark_terrain(table: Table, answer: Object) -> None:
    table.emit(TerrainMarked((answer["x"], answer["y"]), answer["terrain"]))


def change_zone(table: Table, answer: Object) -> None:
    before = table.state
    table.emit(Zoned(answer["figure"].id, answer["figure"].name, answer["zone"]))
    catch_up(table, before, surely=False)


def record(recorder: Seat, table: Table, answer: Object) -> None:
    figure, amount = answer["figure"], answer.get("amount", 0)
    named = answer["by"]
    cause, by = blame(
        likeliest_cause(table.state, recorder, figure.seat) if named == "turn" else named, figure
    )
    match answer["what"]:
        case "damage":
            hurt(table, figure.id, amount, cause, by)
        case "ko":
            knock_out(table, figure.id, cause, by)
        case "heal":
            heal(table, figure, amount)
        case "token":
            table.emit(Tokens(figure.id, figure.name, min(MOST_TOKENS, figure.tokens + 1), "given"))
        case "untoken":
            table.emit(Tokens(figure.id, figure.name, max(0, figure.tokens - 1), "taken"))


def likeliest_cause(state: State, recorder: Seat, owner: Seat) -> str:
    """The seat, the "storm" or the "funnel" behind damage to one of the owner's figures.

    People record a KO late, so it is whoever last acted, and not whose turn it has become.
    """
    now = state[Round]
    last, player = now.last_acted, now.player
    if state[Setup].options["solo"]:  # Those who play together do not hurt each other.
        last, player = last and owner, owner
    if now.stage == "playing":
        return owner if state[Setup].options["solo"] else recorder
    if now.storming:
        return "storm" if now.stage == "bites" else last or "storm"
    if (now.stage, now.player) == ("opening", owner) and (
        owner in now.begun or last in (None, owner)
    ):
        return "funnel"
    if last in (None, owner) or recorder == now.player != owner:
        return player or owner
    return last or owner


def blame(by: str, figure: Figure) -> tuple[Cause, Seat | None]:
    if by in ("storm", "funnel"):
        return ("storm" if by == "storm" else "funnel"), None
    return ("other" if by == figure.seat else "attack"), by
