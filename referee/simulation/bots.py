"""Bots' moves: the same prompts as a person's, answered from the same view."""

import random
from collections.abc import Callable

from referee.core.values import Json
from referee.engine.open_prompts import OpenPrompt, interruptions, offered, waited_on
from referee.engine.table_state import TableState
from referee.rules.flow import Answered
from referee.rules.game import Sight
from referee.views.outbound import sight

Bot = Callable[[Sight], Json]

# Long enough for people to move the bot's pieces; with nobody seated there are none to move.
_THINKING_MS = 1200
_UNWATCHED_MS = 50


def waiting_bot(table: TableState) -> OpenPrompt | None:
    """The first prompt that a bot is holding the table up with."""
    bots = [player.seat for player in table.players if player.bot]
    if not bots or table.status != "playing":
        return None
    return next((each for each in waited_on(table) if each.answerer in bots), None)


def thinking_ms(table: TableState) -> int:
    chosen: int | None = table.options["bot_ms"]
    if chosen is not None:
        return chosen
    return _THINKING_MS if table.people else _UNWATCHED_MS


def bot_move(
    table: TableState, waiting: OpenPrompt, bot: Bot, rng: random.Random
) -> tuple[OpenPrompt, Json]:
    """A bot looks at what it may do at any time only when it has to do something anyway."""
    in_an_offer = any(isinstance(each, Answered) for each in interruptions(table))
    for offer in () if in_an_offer else offered(table):
        if offer.answerer == waiting.answerer:
            value = bot(sight(table, offer, rng))
            if value is not None:
                return offer, value
    return waiting, bot(sight(table, waiting, rng))
