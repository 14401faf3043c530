"""Sharknado Mountain: the race, the storm and the tape on one board.

The other games' procedures run here unchanged. They cite their own clause ids and say their own
phrases, and this folder's rulebook and catalogue word those for the mountain where they differ.
"""

from pathlib import Path

from referee.games import sharknado, soul_rangers, tornado_rex
from referee.games.sharknado.shared import dice_form, roll_off, storm
from referee.games.sharknado_mountain import bot, corrections, interruptions, turn, view, winning
from referee.games.sharknado_mountain.attendance import ATTENDANCE
from referee.games.sharknado_mountain.options import PACKS, CrossoverOptions
from referee.games.sharknado_mountain.setup import initial
from referee.games.soul_rangers.shared.tape import narration
from referee.rules import (
    TABLE_RULEBOOK,
    Game,
    Rulebook,
    load_guide,
    load_rulebook,
    load_words,
    replace,
)

HERE = Path(__file__).parent

_THE_RACE = Rulebook(
    tuple(
        replace(section, title=f"section.race.{number}")
        for number, section in enumerate(load_rulebook(tornado_rex.HERE).sections, 1)
    )
)
_WORDS = {
    **soul_rangers.GAME.words,
    **tornado_rex.GAME.words,
    **load_words(dice_form.WORDS, roll_off.WORDS, storm.WORDS, HERE),
}
_GUIDE = load_guide(HERE)
_HINTS = {
    **{key: hint for key, hint in sharknado.GAME.guide.hints.items() if key in _WORDS},
    **soul_rangers.GAME.guide.hints,
    **tornado_rex.GAME.guide.hints,
    **_GUIDE.hints,
}

GAME = Game(
    id="sharknado-mountain",
    title="Sharknado Mountain",
    blurb="game.blurb",
    version=3,
    order=4,
    rulebook=load_rulebook(HERE) + _THE_RACE + TABLE_RULEBOOK,
    words=_WORDS,
    guide=replace(_GUIDE, hints=_HINTS),
    colours=tornado_rex.GAME.colours,
    options=CrossoverOptions,
    players=lambda options: range(2, 5),
    initial=initial,
    next_step=turn.next_step,
    view=view.view,
    facts=corrections.facts,
    progress=winning.progress,
    still_won=winning.still_won,
    attendance=ATTENDANCE,
    bot=bot.answer,
    alarm=interruptions.alarm,
    offers=interruptions.offers,
    time_limit=interruptions.time_limit,
    readers=PACKS.readers(_WORDS),
    releases=tornado_rex.GAME.releases,
    offline=tornado_rex.GAME.offline,
    rematch_options=tornado_rex.GAME.rematch_options,
    narrator=narration.NARRATOR,
    memory=narration.memory,
    pace_ms=bot.pace_ms,
)
