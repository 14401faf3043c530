"""What a table is asking just now, of whom, and until when."""

from typing import get_args

from referee.core.memo import once_for_each
from referee.core.refusals import Illegal
from referee.core.values import Seat, Value
from referee.core.wording import restored, say
from referee.engine.deadlines import deadlines, open_since
from referee.engine.steps import run
from referee.engine.table_state import Dispute, Subject, TableState
from referee.rules.flow import Answered, Input
from referee.rules.prompts import Asked, Moment, Prompt
from referee.rules.questions import Pick, option
from referee.rules.replay import Diverged, RunInputs
from referee.rules.table import Fact


class Ballot(Pick[str]):
    pass


_BALLOTS = {
    about: Ballot([option(each, say(f"verdict.{about}.{each}")) for each in ("stand", "rewind")])
    for about in get_args(Subject)
}
# Each interruption that is still asking deepens the stack on which its step is run again.
DEEPEST_OFFER = 12
DEEPEST_CORRECTION = 2 * DEEPEST_OFFER


class OpenPrompt(Value):
    id: str
    """Stays the same through interruptions, and is never used again after a rewind."""
    prompt: Prompt
    answerer: Seat
    deadline: int | None = None
    optional: bool = False
    since: int = 0
    """When it was asked, on the game clock."""


@once_for_each
def open_prompts(table: TableState) -> list[OpenPrompt]:
    match table.status:
        case "playing":
            return waited_on(table) + _offered_to_those_here(table)
        case "paused":
            return _offered_to_those_here(table)
        case "disputed" if table.dispute:
            return _ballots(table.dispute)
    return []


def shown_prompts(table: TableState) -> list[OpenPrompt]:
    """Empty between a rewind into a step of older rules and the entry that restarts that step."""
    try:
        return open_prompts(table)
    except Diverged:
        return []


@once_for_each
def waited_on(table: TableState) -> list[OpenPrompt]:
    rewinds, waits = len(table.rewinds), asked(table)
    answerers = [_answerer(table, each.prompt, each.skipped) for each in waits]
    return [
        OpenPrompt(
            f"{each.since.seq}.{each.number}.{rewinds}",
            each.prompt,
            answerer,
            deadline,
            since=open_since(table, each).clock,
        )
        for each, answerer, deadline in zip(
            waits, answerers, deadlines(table, waits, answerers), strict=True
        )
    ]


def offered(table: TableState) -> list[OpenPrompt]:
    offers = table.game.all_offers(table.play.state)
    if not offers or len(interruptions(table)) >= DEEPEST_OFFER:
        return []
    prompts = [offer.prompt for offer in offers if offer.while_paused or not table.pause]
    return [
        OpenPrompt(
            f"{each.key}.{each.seat}.{table.offers_taken.get(each.seat, 0)}.{len(table.rewinds)}",
            each,
            _answerer(table, each),
            optional=True,
        )
        for each in prompts
    ]


def _offered_to_those_here(table: TableState) -> list[OpenPrompt]:
    return [each for each in offered(table) if each.prompt.seat not in table.out]


def answered_by(table: TableState, given: Answered) -> OpenPrompt | None:
    """The open prompt that this is an answer to."""
    for each in offered(table) if given.how == "offered" else waited_on(table):
        if each.prompt.seat == given.seat and each.prompt.key == given.key:
            return each
    return None


def interruptions(table: TableState) -> tuple[Input, ...]:
    """Those that have begun and are still asking."""
    return next((each.within for each in asked(table)), ())


def first_sealed(table: TableState) -> int:
    return next((each.first_sealed for each in asked(table)), 0)


def offered_to(prompt_id: str) -> Seat | None:
    """The seat that an offer's id names, whether or not there is such an offer."""
    parts = prompt_id.rsplit(".", 3)
    return parts[1] if len(parts) == 4 else None


def asked(table: TableState) -> tuple[Asked, ...]:
    """Raises `Diverged` if the open step was recorded under other rules."""
    position = table.play
    if position.asked is None:
        assert table.random_source
        inputs = RunInputs(table.random_source, lambda fact: False, Moment(table.seq, table.clock))
        try:
            again = run(table.game, position.step, inputs)
        except Illegal as refusal:
            raise Diverged(f"the rules now refuse: {refusal.detail}") from None
        if again.records:
            raise Diverged(f"the rules now add {again.records[0]}")
        position.asked = again.asked
    return position.asked


def correctable(table: TableState, seats: frozenset[Seat]) -> list[Fact]:
    facts = table.game.facts(table.play.state)
    return [fact for fact in facts if fact.secret_of is None or fact.secret_of in seats]


def _answerer(table: TableState, prompt: Prompt, skipped: tuple[Seat, ...] = ()) -> Seat:
    """A bot cannot see the board and an absent player is not there, so another person looks."""
    if not (prompt.physical and prompt.seat in table.seats):
        return prompt.seat
    playing = table.setup.playing
    if prompt.bots_answer and table.player(prompt.seat).bot and prompt.seat in playing:
        return prompt.seat
    people = [seat for seat in table.people if seat in playing]
    nobody = prompt.seat if prompt.seat in playing else playing[0]
    return min(people, key=lambda seat: (skipped.count(seat), seat != prompt.seat), default=nobody)


def _ballots(dispute: Dispute) -> list[OpenPrompt]:
    key = "vote.ballot" if dispute.about == "move" else f"vote.on-a-{dispute.about}"
    meant = dispute.proposal and restored(dispute.proposal)
    text, ballot = say(key, seat=dispute.by, meant=meant), _BALLOTS[dispute.about]
    return [
        OpenPrompt(f"vote.{dispute.opened}.{seat}", Prompt(seat, text, ballot, "TABLE.vote"), seat)
        for seat in dispute.voters
        if seat not in dispute.votes
    ]
