"""Why a webhook or a gadget was not reached: a code and its values, worded only when it is read."""

from typing import TypeAlias

from referee.core.languages import ENGLISH, Language
from referee.core.values import Json, Value
from referee.core.wording import Formatter, Phrase, say
from referee.integrations.catalogue import WORDS

Problem: TypeAlias = Phrase | str
"""Earlier releases stored an English sentence."""


def failed(code: str, **values: Json) -> Phrase:
    return say(f"delivery.{code}", **values)


# What a mere connection shows to be over. A wrong password, say, takes a real call.
_NO_CONNECTION = {
    failed(code).key
    for code in (
        "no-name",
        "refused",
        "unreachable",
        "broker-down",
        "certificate",
        "other-certificate",
    )
}


class Probe(Value):
    """A connection that was made since the last call, with nothing sent over it."""

    time: int
    problem: Phrase | None = None


def standing(last_call: Problem | None, probe: Probe | None) -> Problem | None:
    if probe is None:
        return last_call
    is_over = isinstance(last_call, Phrase) and last_call.key in _NO_CONNECTION
    return probe.problem or (None if is_over else last_call)


def certificate_in(problem: Problem | None) -> str | None:
    """The fingerprint of the certificate that was not trusted, if that was the problem."""
    return problem.values.get("fingerprint") if isinstance(problem, Phrase) else None


def worded(problem: Problem | None, language: Language = ENGLISH) -> str | None:
    return Formatter(WORDS, language=language)(problem) if isinstance(problem, Phrase) else problem
