"""Why a webhook or a gadget was not reached: a code and its values, worded only when it is read."""

from typing import TypeAlias

from referee.core.languages import ENGLISH, Language
from referee.core.values import Json
from referee.core.wording import Formatter, Phrase, say
from referee.integrations.catalogue import WORDS

Problem: TypeAlias = Phrase | str
"""Earlier releases stored an English sentence."""


def failed(code: str, **values: Json) -> Phrase:
    return say(f"delivery.{code}", **values)


def worded(problem: Problem | None, language: Language = ENGLISH) -> str | None:
    return Formatter(WORDS, language=language)(problem) if isinstance(problem, Phrase) else problem
