"""Sharknado: a HeroClix scenario in which a storm full of sharks takes a turn of its own."""

from pathlib import Path

from referee.games.sharknado import (
    bot,
    corrections,
    ending,
    light,
    offers,
    rosters,
    setup,
    steps,
    view,
)
from referee.games.sharknado.attendance import ATTENDANCE
from referee.games.sharknado.options import SharknadoOptions
from referee.games.sharknado.presets import PRESETS
from referee.games.sharknado.rosters.kit import Roster, summary
from referee.games.sharknado.shared import dice_form, roll_off, storm
from referee.rules import (
    Game,
    Kit,
    load_guide,
    load_rulebook,
    load_words,
)

HERE = Path(__file__).parent

GAME = Game(
    id="sharknado",
    title="Sharknado",
    blurb="game.blurb",
    version=3,
    order=3,
    rulebook=load_rulebook(HERE),
    words=load_words(dice_form.WORDS, roll_off.WORDS, storm.WORDS, HERE),
    guide=load_guide(HERE),
    options=SharknadoOptions,
    players=lambda options: range(1 if options["solo"] else 2, 5),
    initial=setup.initial,
    next_step=steps.next_step,
    view=view.view,
    has_hands=False,
    facts=corrections.facts,
    progress=view.progress,
    scores=view.scores,
    still_won=ending.still_won,
    together=lambda options: options["solo"],
    attendance=ATTENDANCE,
    lighten=light.lighten,
    bot=bot.answer,
    offers=offers.offers,
    time_limit=ending.time_limit,
    last_round=ending.last_round,
    presets=PRESETS,
    kit=Kit(Roster, summary),
    readers={"roster": rosters.read_roster},
    reader_options=("points",),
)
