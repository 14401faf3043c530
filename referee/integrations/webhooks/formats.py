"""A message as its receiver wants it. In a chat, what players have typed stays text."""

import html
import re

import msgspec

from referee.core.languages import ENGLISH, Language
from referee.core.values import Value
from referee.core.wording import Formatter, Worded, say
from referee.integrations.catalogue import WORDS
from referee.integrations.owners import Format
from referee.integrations.webhooks.messages import TEST, Message
from referee.integrations.webhooks.results import TAKEN_BACK
from referee.registry import GAMES
from referee.rules.flow import GameOver

_JSON = "application/json"
# Escaping can double it, and Discord takes 2,000.
_LONGEST_LINE = 990
_DISCORD_MARKUP = re.compile(r"[\\*_~`|<>\[\]#]|:(?=\S)")
_NO_LINK_PREVIEWS = 1 << 2


class Body(Value):
    content_type: str
    content: bytes


def body_of(message: Message, kind: Format, language: Language = ENGLISH) -> Body:
    match kind:
        case "standard":
            return Body(_JSON, message.body())
        case "discord":
            content = _DISCORD_MARKUP.sub(r"\\\g<0>", _line(message, language))
            return _json(content=content, allowed_mentions={"parse": []}, flags=_NO_LINK_PREVIEWS)
        case "slack":
            text = html.escape(_line(message, language), quote=False)
            return _json(text=text, mrkdwn=False, parse="none", unfurl_links=False)
        case "text":
            return Body("text/plain; charset=utf-8", _line(message, language).encode())


def _json(**fields: object) -> Body:
    return Body(_JSON, msgspec.json.encode(fields))


def _line(message: Message, language: Language) -> str:
    formatter = Formatter(WORDS, language=language)
    if message.type == TEST:
        return formatter(say("chat.test"))
    data = message.data
    about = {
        "game": GAMES[data["game"]].title,
        "table": data["table"],
        "text": Worded(data["text"]),
    }
    if message.type == GameOver.wire:
        names = Worded(", ".join(map(formatter.word, data["names"].values())))
        line = formatter(say("chat.result", **about, names=names))
    elif message.type == TAKEN_BACK:
        line = formatter(say("chat.taken-back", **about))
    else:
        line = formatter(say("chat.line", **about))
    # One line, so that no name can pass for a message of its own.
    line = " ".join("".join(" " if c < " " else c for c in line).split())
    return line if len(line) <= _LONGEST_LINE else f"{line[: _LONGEST_LINE - 1]}…"
