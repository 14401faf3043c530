"""Table talk for Sharknado."""

from referee.core.values import replace
from referee.engine.open_prompts import waited_on
from referee.games.sharknado import GAME
from referee.games.sharknado.figures import Click, Figure, Forces
from referee.games.sharknado.grid import Grid, Shark
from referee.games.sharknado.rounds import Round
from referee.games.sharknado.sharks import Sightings
from referee.testing import Scene


def dial(*powers, clicks=9, defense=16):
    return (Click(8, 10, defense, 2, powers),) * clicks


def figure(name, seat="s1", points=100, **more):
    return Figure(name, seat, name, points, **{"stirred": True} | more)


class Storm(Scene):
    """These figures at one stage of a round. It is on a 16 by 24 map if they have squares.

    There the funnel covers (6, 10) to (9, 13). The storm's pauses pass by themselves.
    """

    def __init__(self, *figures, now=None, grid=None, sharks=(), points=None, **options):
        seats = sorted({each.seat for each in figures})
        on_a_map = figures[0].square is not None
        options = {"tracking": "map" if on_a_map else "zones"} | options
        super().__init__(GAME, len(seats), **options)
        self.parts = [
            Forces({each.id: each for each in figures}, points or dict.fromkeys(seats, 0)),
            now or Round(2, "between"),
            Sightings(),
        ]
        if on_a_map:
            placed = tuple(Shark(n, square) for n, square in enumerate(sharks, 1))
            changes = {"sharks": placed, "sharks_made": len(placed)} | (grid or {})
            self.parts.append(replace(self[Grid], **changes))

    def begin(self, **dice):
        """The app's dice are rigged by purpose."""
        for purpose, faces in dice.items():
            self.rig_dice(purpose.replace("_", "-"), *faces)
        return self.given(*self.parts).follow()

    def follow(self):
        while any(each.answerer == "referee" for each in waited_on(self.table)):
            self.pass_time(60_000)
        return self

    def say(self, value=None, seat=None, key=None):
        return super().say(value, seat, key).follow()

    def do(self, deed, seat="s1", **fields):
        return self.say(fields, seat, f"sn.ask.{deed}")

    @property
    def bites(self):
        return self.view()["state"]["bites"]

    def bite(self, result, row=0, seat="s1"):
        """Says that of one row of the sheet."""
        return self.do("bite", seat, bite=self.bites[row]["id"], result=result)

    def reroll(self, die, row=0, seat="s2"):
        return self.say(f"{self.bites[row]['id']} {die}", seat, "sn.ask.reroll-bite")

    @property
    def key(self):
        return self.asked().prompt.key

    def of(self, name):
        return self[Forces][name]

    @property
    def points(self):
        return self[Forces].points

    @property
    def sharks(self):
        return [shark.square for shark in self[Grid].sharks]


def at(stage, number=2, **more):
    """A stage of the storm's turn, with s1 as its mover."""
    return Round(number, stage, player="s2", mover="s1", **more)
