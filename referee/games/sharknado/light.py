"""Light tracking: the players take their turns on the table, and the referee is only the storm."""

from functools import partial

from referee.games.sharknado.attacks import Combat
from referee.games.sharknado.bites import off_the_map
from referee.games.sharknado.figures import MOST_SHARKS_BESIDE, Belongings, Figure, Forces
from referee.games.sharknado.grid import Grid, around
from referee.games.sharknado.gusts import dice_due, exposed, suffer_the_storm
from referee.games.sharknado.options import storm_is_up
from referee.games.sharknado.rounds import FunnelFaced, PlayReached, Round, Staged, storm_hand
from referee.games.sharknado.sharks import SharksSighted
from referee.games.sharknado.solo import Bystanders, BystandersLeft
from referee.games.sharknado.zones import zone_of
from referee.rules import (
    EVERYONE,
    Event,
    Offer,
    Pick,
    Prompt,
    Seat,
    Setup,
    State,
    Table,
    event,
    option,
    replace,
    rule,
    say,
)

_STARTED_THERE = Pick([option(each, say(f"sn.started.{each}")) for each in ("moved", "there")])


@event("sn.sharks-forgotten", Forces, seen_by=EVERYONE, silent=True)
class SharksForgotten(Event):
    """Figures walk away from sharks, so last round's counts would only need taking back."""

    def apply(self, forces: Forces) -> Forces:
        return replace(forces, figures={n: replace(f, sharks=0) for n, f in forces.figures.items()})


@event("sn.lightened", Forces, seen_by=EVERYONE)
class Lightened(Event):
    zones: dict[str, str]
    sharks: dict[str, int]

    def apply(self, forces: Forces) -> Forces:
        gone = {"dial": (), "square": None, "damage": 0, "tokens": 0, "holding": False}
        figures = {
            n: replace(f, **gone, had=Belongings(), zone=self.zones[n], sharks=self.sharks[n])
            for n, f in forces.figures.items()
        }
        return replace(forces, figures=figures)


@rule("SN.light")
def play_the_round(table: Table) -> None:
    """Funnel rolls that nobody asked for are made before the storm moves on."""
    if not table[Round].storm_left_at:
        table.emit(SharksForgotten())
    table.emit(Staged("playing"))
    stormy = storm_is_up(table.options, table[Round].number)
    go = Pick([option("storm", say("sn.storm-now" if stormy else "sn.next-round"))])
    detail = {"see": ["SN.order", "SN.objects"] if stormy else ["SN.rounds"]}
    asking = partial(Prompt, text=say("sn.ask.round"), question=go, physical=True, detail=detail)
    began = table.state
    # It passes on if its player is knocked out meanwhile.
    next(table.answers(lambda: [asking(storm_hand(table.state))]))
    for player in table[Forces].players_left():
        for figure in exposed(table.state, player):
            _settle_its_start(table, began, figure)
        if exposed(table.state, player):
            suffer_the_storm(table, player)
    table.emit(PlayReached(table.seats[-1], "between"))


@rule("SN.put-right")
def _settle_its_start(table: Table, began: State, figure: Figure) -> None:
    """Only the players know whether it came nearer the funnel before its turn, or since."""
    was = began[Forces].figures.get(figure.id, figure)

    def extra_dice() -> int:
        now = (each for each in exposed(table.state, figure.seat) if each.id == figure.id)
        return sum(dice_due(table.state, each) - dice_due(table.state, was) for each in now)

    def question() -> Pick[str] | None:
        return _STARTED_THERE if extra_dice() > 0 else None

    text = say("sn.ask.started-there", name=figure.label)
    if table.ask_if(figure.seat, text, question, physical=True) == "moved":
        table.emit(FunnelFaced({figure.id: table[Round].rolled.get(figure.id, 0) + extra_dice()}))


def funnel_rolls(state: State, seat: Seat) -> list[Offer]:
    """For a player who has somebody there, as their turn starts."""
    if state[Round].stage != "playing" or not (figures := exposed(state, seat)):
        return []
    solo, names = state[Setup].options["solo"], [each.label for each in figures]
    label = say("sn.roll-for-wind" if solo else "sn.roll-at-funnel", seat=seat, names=names)
    clause = "SN.solo-wind" if solo else "SN.funnel-damage"
    prompt = Prompt(seat, say("sn.ask.gusts"), Pick([option("roll", label)]), clause, physical=True)
    return [Offer(prompt, partial(_roll_for, seat))]


def _roll_for(player: Seat, table: Table, _: str) -> None:
    suffer_the_storm(table, player)


@rule("SN.light")
def lighten(table: Table) -> None:
    """A storm that is under way goes on, with what the map knew as its zones and counts."""
    now, figures = table[Round], table[Forces].figures
    lying = table[Grid].shark_squares() if Grid in table.state else set()
    sharks = {
        n: min(MOST_SHARKS_BESIDE, len(lying.intersection(around(f.square))) + (n in now.incoming))
        if f.square and not f.ko
        else f.sharks
        for n, f in figures.items()
    }
    table.emit(Lightened({n: zone_of(table.state, f) for n, f in figures.items()}, sharks))
    if lying:
        table.emit(SharksSighted())
    if table[Bystanders].squares:
        table.emit(BystandersLeft(table[Bystanders].stranded, ()))
    if Grid in table.state or table[Combat].blow:
        off_the_map(table)
    if "landing" in (now.stage, now.storm_left_at):
        table.emit(Staged("counting"))
    if now.in_a_turn:
        table.close_turn()
        table.emit(PlayReached(None, "between"))
    table.end_step()
