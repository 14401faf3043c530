"""Keeping listeners right about a result, which can be taken back or changed."""

from referee.core.languages import Language
from referee.core.values import replace
from referee.engine.names import labels
from referee.integrations.webhooks.messages import Message
from referee.rules.flow import GameOver
from referee.tables.loaded import LoadedTable

TAKEN_BACK = "result.taken-back"
"""Only chats are sent it. A program has `game.rewound` and `game.reopened`."""


def is_repeat(message: Message, loaded: LoadedTable) -> bool:
    """Whether it gives the result that already stood before the revision that led to it."""
    if message.type != GameOver.wire:
        return False
    first = message.data["seq"]
    while loaded.entry(first).run_again:
        first -= 1
    return loaded.at(first - 1).result == tuple(message.data["winners"])


def is_overtaken(message: Message, loaded: LoadedTable) -> bool:
    """A chat has no `seq` to go by, so a delayed result must not have the last word."""
    return message.type == GameOver.wire and loaded.table.result != tuple(message.data["winners"])


def taken_back(loaded: LoadedTable, seq: int, language: Language) -> Message | None:
    """Of the result that stood at that entry, unless it stands again."""
    then = loaded.at(seq)
    if then.result == loaded.table.result:
        return None
    formatter = replace(then.game.formatter(language), names=labels(then))
    text = formatter(GameOver(then.winners).told(then.setup))
    about = {"table": then.code, "game": then.game.id, "text": text}
    return Message(f"msg_{then.code}_{seq}_back", TAKEN_BACK, loaded.entry(seq + 1).time, about)
