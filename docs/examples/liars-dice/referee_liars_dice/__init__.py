"""Liar's Dice: bid on dice that you cannot see."""

from functools import partial
from pathlib import Path

from referee.rules import (
    TABLE_RULEBOOK,
    TABLE_WORDS,
    Fact,
    Game,
    Json,
    Number,
    Object,
    Sight,
    State,
    TableOptions,
    Viewer,
    load_guide,
    load_rulebook,
    load_words,
    number,
    say,
)
from referee_liars_dice.cups import Cups
from referee_liars_dice.play import count_dice, next_step

HERE = Path(__file__).parent
MOST_DICE = 6


class Options(TableOptions):
    dice = number("option.dice", 5, 1, MOST_DICE)


def view(state: State, viewer: Viewer) -> Object:
    cups = state[Cups]
    own = {seat: faces for seat, faces in cups.faces.items() if seat in viewer.seats}
    return {"left": cups.left, "bid": cups.bid, "bidder": cups.bidder, "cups": own}


def facts(state: State) -> list[Fact]:
    return [
        Fact(
            seat,
            say("ld.fact", seat=seat),
            Number(0, MOST_DICE, dice),
            partial(count_dice, seat=seat),
        )
        for seat, dice in state[Cups].left.items()
    ]


def bot(seen: Sight) -> Json:
    """It calls any bid that needs more than a third of the dice that it cannot see."""
    table, seat = seen.view(), seen.prompt.seat
    if table["bid"]:
        count, face = table["bid"]
        unseen = sum(table["left"].values()) - table["left"][seat]
        if count - table["cups"][seat].count(face) > unseen / 3:
            return "call"
    return seen.prompt.question.default()


GAME = Game(
    id="liars-dice",
    title="Liar's Dice",
    blurb="game.blurb",
    version=1,
    rulebook=load_rulebook(HERE) + TABLE_RULEBOOK,
    words=TABLE_WORDS | load_words(HERE),
    guide=load_guide(HERE),
    options=Options,
    players=lambda options: range(2, 7),
    initial=lambda setup: [Cups(dict.fromkeys(setup.seats, setup.options["dice"]), {})],
    next_step=next_step,
    view=view,
    facts=facts,
    progress=lambda state: state[Cups].left,
    still_won=lambda state: len(state[Cups].playing()) < 2,
    bot=bot,
)
