"""Demands: the named player has a few seconds to answer him, or pays."""

from collections.abc import Sequence

from marshmallow import Schema

from referee.rules import (
    EVERYONE,
    Event,
    Phrase,
    Pick,
    Prompt,
    Seat,
    Setup,
    Table,
    event,
    number,
    option,
    pinned,
    rule,
    say,
    switch,
)

PROMPT = "tape.demand"
REPLY, SILENCE = "reply", "silence"


class DemandOptions(Schema):
    demands = switch("option.demands", True)
    demand_seconds = number("option.demand-seconds", 12, 2, 120)


@event("tape.replied", seen_by=EVERYONE)
class Replied(Event):
    seat: Seat
    reply: str | None

    def told(self, setup: Setup) -> Phrase:
        return say(self.wire if self.reply else "tape.unanswered", seat=self.seat, reply=self.reply)


@event("tape.heeded", seen_by=EVERYONE)
class Heeded(Event):
    reply: str | None

    def told(self, setup: Setup) -> Phrase:
        return say(self.wire if self.reply else "tape.unheard", reply=self.reply)


def _question(reply: str) -> Pick[str]:
    answers = [option(REPLY, pinned(reply)), option(SILENCE, say("tape.defy"))]
    return Pick(answers, preferred=SILENCE)


@rule("SR.demands")
def listen_for(table: Table, seats: Sequence[Seat], reply: str, *, on_any_screen: bool) -> None:
    """One answer does for all whom he named. He cannot tell who gave it, or who only shouted."""
    answer = table.ask(
        seats[0],
        say(PROMPT),
        _question(reply),
        timeout_ms=1000 * table.options["demand_seconds"],
        physical=True,
        acts=True,
        bots_answer=len(seats) == 1,
        for_the_room=True,
        detail={"screen": on_any_screen},
    )
    table.emit(Heeded(reply if answer == REPLY else None))


@rule("SR.demands")
def who_fails(table: Table, seats: Sequence[Seat], reply: str) -> list[Seat]:
    """Asks them all at once, and gives those who did not answer in time."""
    question, timeout_ms = _question(reply), 1000 * table.options["demand_seconds"]
    prompts = [Prompt(seat, say(PROMPT), question, timeout_ms=timeout_ms) for seat in seats]
    failed = []
    for prompt, answer in table.answers(lambda: prompts):
        table.emit(Replied(prompt.seat, reply if answer == REPLY else None))
        if answer != REPLY:
            failed.append(prompt.seat)
    return failed
