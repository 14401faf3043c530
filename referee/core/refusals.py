"""The ways to say no. Each carries a reason that a player can act on."""

import re

from referee.core.languages import ENGLISH, Language
from referee.core.wording import REFUSAL, Formatter, Phrase, verbatim


class Refusal(Exception):
    """Nothing was written. `clause` names the rule that refused, if one did.

    A reason in plain text is English in every language. It suits the command line.
    """

    def __init__(self, detail: str | Phrase, clause: str | None = None) -> None:
        super().__init__(detail)
        self.reason = verbatim(detail) if isinstance(detail, str) else detail
        self.clause = clause

    @property
    def code(self) -> str:
        """The same in every language and release. With no key, it names the kind of refusal."""
        kind = re.sub(r"(?<=.)(?=[A-Z])", "-", type(self).__name__).lower()
        return self.reason.key.removeprefix(REFUSAL) or kind

    @property
    def detail(self) -> str:
        return self.worded(ENGLISH)

    def worded(self, language: Language) -> str:
        return Formatter(language=language)(self.reason)

    def __str__(self) -> str:
        return self.detail


class Illegal(Refusal):
    """A value that the rules or the format do not allow."""


class Stale(Refusal):
    """The table has moved on, or has not got there yet."""


class Anonymous(Refusal):
    """The caller has no token, or one that nobody knows."""


class Forbidden(Refusal):
    """The caller is known, and this is somebody else's to do."""


class Missing(Refusal):
    """No such table, game or device."""


class TooLarge(Refusal):
    """Past a stated limit on size."""


class TooMany(Refusal):
    """Past a stated limit on number or rate."""


class Unavailable(Refusal):
    """The store cannot take this now; the same request may work later."""


class Unreadable(Refusal):
    """A log that is damaged, foreign, or written by a newer release."""


class NotInstalled(Unreadable):
    """A log that is whole, but whose game's package is not here."""


class RulesFailed(Refusal):
    """A game's own code raised an error while it was deciding."""
