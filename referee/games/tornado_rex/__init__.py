"""Tornado Rex: two hikers each, one trail, and a spinning top."""

from pathlib import Path

from referee.games.tornado_rex import bot, corrections, light, setup, turn, view
from referee.games.tornado_rex.attendance import ATTENDANCE
from referee.games.tornado_rex.options import MountainOptions
from referee.rules import Game, load_guide, load_rulebook, load_words

HERE = Path(__file__).parent

GAME = Game(
    id="tornado-rex",
    title="Tornado Rex",
    blurb="game.blurb",
    version=3,
    order=1,
    rulebook=load_rulebook(HERE),
    words=load_words(HERE),
    guide=load_guide(HERE),
    colours=("red", "yellow", "green", "blue"),
    options=MountainOptions,
    players=lambda options: range(1, 5),
    initial=setup.initial,
    next_step=lambda state: turn.take_turn,
    view=view.view,
    has_hands=False,
    facts=corrections.facts,
    progress=view.progress,
    still_won=turn.still_won,
    rematch_options=corrections.recounted,
    attendance=ATTENDANCE,
    offers=light.offers,
    lighten=light.lighten,
    releases="release.subject",
    bot=bot.answer,
    offline={"rex": "simulated"},
)
