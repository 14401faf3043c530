"""Prompts: a question put to one seat, as data."""

from collections.abc import Callable, Mapping
from typing import Any, TypedDict

from referee.core.values import Json, Object, Seat, Value, replace
from referee.core.wording import Phrase
from referee.rules.flow import Input
from referee.rules.questions import Draw, Question, Roll


class Prompt(Value):
    """A question put to one seat. `table.ask` takes its optional fields as keywords."""

    seat: Seat
    text: Phrase
    """Its key also names the prompt, in the log and for bots and pages."""
    question: Question[Any]
    clause: str = ""
    """By default, the clause of the rule that asks."""
    timeout_ms: int | None = None
    """On the game clock; the default is played when it runs out."""
    physical: bool = False
    """A public fact about the real board, which a person reports for a bot or a skipped player."""
    detail: Object | None = None
    """What a drawing or a bot needs to know about it."""
    acts: bool = False
    """Its answer sets off or marks something real at that moment, so no amendment may give it."""

    bots_answer: bool = False
    """It is `physical`, but a bot makes up its own answer, so that nobody has to play its piece."""
    barred: Callable[[], Mapping[str, str]] | None = None
    """The pieces that it does not offer, each with the clause that bars it. Only a view asks."""
    for_the_room: bool = False
    """Its seat only answers for whoever is there, so nobody is named when its time runs out."""

    @property
    def amendable(self) -> bool:
        """Whether it asks a person to copy down something real."""
        question = self.question
        real = isinstance(question, Draw) or (isinstance(question, Roll) and question.real)
        return (self.physical or real) and not self.acts

    @property
    def sealed(self) -> bool:
        """Whether it is a player's own choice, which others asked with it must not know first."""
        return not (self.physical or self.acts or self.amendable)

    def tells(self, value: Json) -> bool:
        """Whether everybody may know that answer, if the prompt is `amendable`."""
        if isinstance(self.question, Roll):
            return not self.question.secret
        return self.physical or (isinstance(self.question, Draw) and value in self.question.face_up)

    @property
    def key(self) -> str:
        return self.text.key


class Manner(TypedDict, total=False):
    """How a question is asked: the other fields of its `Prompt`."""

    clause: str
    timeout_ms: int | None
    physical: bool
    detail: Object | None
    acts: bool
    bots_answer: bool
    barred: Callable[[], Mapping[str, str]] | None
    for_the_room: bool


class Moment(Value):
    seq: int
    clock: int


class Asked(Value):
    """A prompt that a step is waiting on."""

    prompt: Prompt
    since: Moment
    number: int
    """Tells apart the prompts of one step."""
    within: tuple[Input, ...] = ()
    """The alarms, offers and corrections that it is nested in, outermost first."""
    skipped: tuple[Seat, ...] = ()
    """Those who have been skipped in this step, once for each time."""
    first_sealed: int = 0
    """While several players are choosing in secret, the entry with the first of their choices."""

    def later_by(self, ms: int) -> "Asked":
        return replace(self, since=Moment(self.since.seq, self.since.clock + ms))
