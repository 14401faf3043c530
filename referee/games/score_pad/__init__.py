"""A score pad, for any game that has no referee of its own."""

from pathlib import Path

from marshmallow import fields, validate

from referee.games.score_pad import pad, play
from referee.rules import (
    Attendance,
    Game,
    TableOptions,
    load_guide,
    load_rulebook,
    load_words,
    switch,
)

HERE = Path(__file__).parent
MOST_PLAYERS = 16
LONGEST_TITLE = 80


class PadOptions(TableOptions):
    title = fields.String(
        load_default="",
        validate=validate.Length(max=LONGEST_TITLE),
        metadata={"title": "option.title", "longest": LONGEST_TITLE},
    )
    lowest_wins = switch("option.lowest-wins", False)


GAME = Game(
    id="score-pad",
    title="Score pad",
    blurb="game.blurb",
    version=1,
    order=5,
    rulebook=load_rulebook(HERE),
    words=load_words(HERE),
    guide=load_guide(HERE),
    options=PadOptions,
    players=lambda options: range(1, MOST_PLAYERS + 1),
    initial=lambda setup: [pad.Pad()],
    next_step=lambda state: play.take_turn,
    view=pad.view,
    has_hands=False,
    facts=play.facts,
    progress=pad.progress,
    scores=pad.scores,
    still_won=play.still_won,
    attendance=Attendance("SP.comings-and-goings", join=lambda table, seat: None),
    offers=play.offers,
    bot=play.bot,
)
