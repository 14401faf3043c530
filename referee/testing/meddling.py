"""What a table of people may do to a game at any prompt."""

import random
from contextlib import suppress

from referee.core.refusals import Illegal, Stale
from referee.core.values import Json, Seat
from referee.engine.decide.mending import amendable_prompt
from referee.engine.open_prompts import correctable, open_prompts, waited_on
from referee.engine.table_events import Disputed
from referee.engine.table_state import Subject
from referee.rules.flow import Skipped
from referee.rules.game import Sight, random_bot
from referee.simulation.bots import Bot
from referee.simulation.offline import OfflineTable


def erratic_bots(offline: OfflineTable) -> dict[Seat, Bot]:
    """Half sensible, so that the game gets somewhere, and half anything legal."""

    def bot(seen: Sight) -> Json:
        if seen.rng.random() < 0.5:
            return offline.table.game.bot(seen)
        return random_bot(seen)

    return dict.fromkeys(offline.table.seats, bot)


def meddle(offline: OfflineTable, rng: random.Random) -> None:
    """One of the things that a table can do at any prompt."""
    rng.choice([_correct, _correct, _skip, _take_offer, _wait, _rewind, _amend])(offline, rng)


def _correct(offline: OfflineTable, rng: random.Random) -> None:
    seat = rng.choice(offline.table.seats)
    facts = correctable(offline.table, frozenset([seat]))
    if not facts:
        return
    fact = rng.choice(facts)
    value = fact.question.sample(rng)
    with suppress(Illegal):  # Fields that are each legal may not be legal together.
        offline.send(lambda writer: writer.correction(offline.table, fact, value, seat), seat)
        offline.agree()


def _skip(offline: OfflineTable, rng: random.Random) -> None:
    seats = [each.prompt.seat for each in waited_on(offline.table)]
    if seats[0] in offline.table.seats:
        with suppress(Stale):  # A choice with a deadline cannot be skipped.
            offline.send(Skipped(seats[0]))


def _take_offer(offline: OfflineTable, rng: random.Random) -> None:
    if offers := [each for each in open_prompts(offline.table) if each.optional]:
        offer = rng.choice(offers)
        with suppress(Illegal):
            offline.answer(offer, offer.prompt.question.sample(rng))


def _wait(offline: OfflineTable, rng: random.Random) -> None:
    offline.pass_time(60_000)


def _rewind(offline: OfflineTable, rng: random.Random) -> None:
    table = offline.table
    if standing := list(table.standing_play(table.seq - 3)):
        rewind(offline, rng.choice(standing), rng.choice(["move", "one-move"]))


def rewind(offline: OfflineTable, seq: int, about: Subject = "move") -> None:
    offline.send(Disputed("s1", seq, "", about=about), "s1")
    offline.agree()


def _amend(offline: OfflineTable, rng: random.Random) -> None:
    table = offline.table
    for seq in reversed(list(table.standing_play(table.seq - 3))):
        entry = offline.entries[seq - 1]
        prompt = amendable_prompt(table, entry.records[0].event, seq, offline.position_after)
        if prompt and entry.by in table.people:
            with suppress(Illegal):
                offline.amend(entry, prompt.question.sample(rng))
            offline.agree()
            return
