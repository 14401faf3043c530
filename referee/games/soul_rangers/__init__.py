"""Atmosfear: The Soul Rangers. Six Keystones to lose, and an hour of Dr Mastiff."""

from pathlib import Path

from referee.games.soul_rangers import bot, corrections, interruptions, light, turn, view, winning
from referee.games.soul_rangers.attendance import ATTENDANCE
from referee.games.soul_rangers.options import PACKS, RANGERS, SewerOptions
from referee.games.soul_rangers.real_tape import TAPE
from referee.games.soul_rangers.sewers import Sewers
from referee.games.soul_rangers.shared import duels, effects, fate, owed_turns, pit, tape, weapons
from referee.games.soul_rangers.shared.duels.record import Duels
from referee.games.soul_rangers.shared.fate.cards import Fate
from referee.games.soul_rangers.shared.nesting import Nesting
from referee.games.soul_rangers.shared.tape import narration
from referee.games.soul_rangers.shared.tape.cues import Tape
from referee.games.soul_rangers.shared.weapons.cards import Armoury
from referee.rules import (
    Game,
    Setup,
    Value,
    load_guide,
    load_rulebook,
    load_words,
)

HERE = Path(__file__).parent
_SHARED = (duels, effects, fate, owed_turns, pit, tape, weapons)
_WORDS = load_words(*(each.WORDS for each in _SHARED), HERE)


def initial(setup: Setup) -> list[Value]:
    parts = (Sewers, Armoury, Fate, Tape, pit.Pit, owed_turns.Owed)
    return [*(part.set_up(setup) for part in parts), Duels(), Nesting()]


GAME = Game(
    id="soul-rangers",
    title="Soul Rangers",
    blurb="game.blurb",
    version=3,
    order=2,
    rulebook=load_rulebook(HERE),
    words=_WORDS,
    guide=load_guide(HERE),
    options=SewerOptions,
    players=lambda options: range(2, RANGERS + 1),
    initial=initial,
    next_step=turn.next_step,
    view=view.view,
    facts=corrections.facts,
    progress=winning.progress,
    still_won=winning.still_won,
    attendance=ATTENDANCE,
    lighten=light.lighten,
    bot=bot.answer,
    alarm=interruptions.alarm,
    offers=interruptions.offers,
    time_limit=tape.time_limit,
    readers=PACKS.readers(_WORDS),
    offline={"landings": "app"},
    video=TAPE,
    narrator=narration.NARRATOR,
    memory=narration.memory,
    pace_ms=bot.pace_ms,
)
