"""Two things that happen on every real evening: a slip of the finger, and a phone that goes."""

import random
from collections.abc import Iterable, Iterator
from contextlib import suppress

from referee.core.refusals import Illegal, Refusal
from referee.core.values import HOST, Json, Seat
from referee.engine.authors import authors
from referee.engine.due import next_due
from referee.engine.entry import Entry
from referee.engine.open_prompts import OpenPrompt, fact_set_by, open_prompts, waited_on
from referee.engine.table_events import Closed, HostChanged, HostClaimed, SeatMoved
from referee.rules.events import Event
from referee.rules.flow import Answered, Skipped
from referee.rules.game import Fact
from referee.simulation.offline import OfflineTable

MOST_TAPS = 3
_SKIPS_BEFORE_A_BOT = 2
_TRIES = 12


def chances_to_slip(offline: OfflineTable) -> Iterator[tuple[int, OpenPrompt]]:
    """The first and the last time that each kind of prompt about the real board is open."""
    first: dict[str, tuple[int, OpenPrompt]] = {}
    last = {}
    for table in (each.table for each in offline.log if each.table.status == "playing"):
        for asked in open_prompts(table):
            if asked.prompt.amendable and asked.answerer in table.people:
                last[asked.prompt.key] = (table.seq, asked)
                first.setdefault(asked.prompt.key, (table.seq, asked))
    yield from [*first.values(), *last.values()]


def slip_and_mend(offline: OfflineTable, seq: int, asked: OpenPrompt, entries_later: int) -> bool:
    """Gives a wrong answer, notices so many entries later, and mends it as the page does.

    Says whether there was a wrong answer to give, and it still stood when it was noticed.
    """
    answers = _two_answers(offline, seq, asked)
    if answers is None:
        return False
    (right, careful), (wrong, clumsy) = answers
    slip = clumsy.log[-1].entry
    for _ in zip(range(entries_later), clumsy.moves(), strict=False):
        pass
    if clumsy.table.closed or clumsy.table.is_undone(slip.seq):
        return False
    prompt = asked.prompt
    # The line in the feed, and the cover over a secret.
    taps = 1 if prompt.tells(wrong) else 2
    try:
        if fact := fact_set_by(clumsy.table, Answered(prompt.seat, prompt.key, wrong)):
            _play_as(careful, clumsy.entries[slip.seq :])
            _correct(clumsy, fact, right, slip.by)
        else:
            taps += _amend(clumsy, slip, right)
    except Refusal as refusal:
        raise AssertionError(f"{prompt.key} cannot be mended: {refusal.detail}") from None
    assert taps <= MOST_TAPS, f"{prompt.key} takes {taps} taps to mend"
    assert clumsy.table.play.state == careful.table.play.state, (
        f"once mended, {prompt.key} does not end as the right answer does"
    )
    return True


def _amend(offline: OfflineTable, slip: Entry, right: Json) -> int:
    """Says how many more taps it takes: any vote, and each own answer that is asked again."""
    taps = sum(entry.by == slip.by for entry in offline.entries[slip.seq :])
    offline.amend(slip, right)
    while offline.table.dispute:
        ballot = open_prompts(offline.table)[0]
        taps += ballot.answerer == slip.by
        offline.answer(ballot, "rewind")
    offline.pass_time(0)
    return taps


def _correct(offline: OfflineTable, fact: Fact, right: Json, seat: Seat) -> None:
    offline.send(lambda writer: writer.correction(offline.table, fact, right, seat), seat)


def _play_as(offline: OfflineTable, entries: Iterable[Entry]) -> None:
    for entry in entries:
        offline.time = entry.time
        offline.send(entry.records[0].event, entry.by)


def _two_answers(
    offline: OfflineTable, seq: int, asked: OpenPrompt
) -> list[tuple[Json, OfflineTable]] | None:
    """Each with the table that it leads to, unless the prompt has only one."""
    rng, found = random.Random(seq), list[tuple[Json, OfflineTable]]()
    for _ in range(_TRIES):
        value, branch = asked.prompt.question.sample(rng), offline.branch(seq)
        due = next_due(branch.table)
        if all(value != other for other, _ in found) and not (due and due.time <= branch.time):
            with suppress(Illegal):  # Fields that are each legal may not be legal together.
                branch.answer(asked, value)
                found.append((value, branch))
        if len(found) == 2:
            return found
    return None


def finish_without(offline: OfflineTable, lost: Seat, hosting: bool) -> None:
    """The other phones finish the game and call a rematch, doing only what each of them may."""
    other = next(seat for seat in offline.table.people if seat != lost)
    by, skips = other if hosting else HOST, 0
    while offline.table.status == "playing":
        for _ in offline.moves(without=lost if lost in offline.table.people else None):
            pass
        if offline.table.status == "playing":
            skips += 1
            way_on = (
                Skipped(lost, hosting) if skips <= _SKIPS_BEFORE_A_BOT else SeatMoved(lost, True)
            )
            _once_allowed(offline, way_on, by, lost)
    assert offline.table.status == "over", "the game did not end"
    if hosting:
        _once_allowed(offline, HostClaimed(other), other, lost)
        offline.pass_time(offline.table.vote_ms)
        taken_over = offline.log[-1].entry.records[0].event == HostChanged(other)
        assert taken_over, "nobody can take over from the host"
    offline.send(Closed("NEXT"))


def _once_allowed(offline: OfflineTable, given: Event, by: Seat, lost: Seat) -> None:
    """Waits for the table's stall time, through whatever interrupts, and no longer."""
    waited, began = 1000 * offline.table.options["stall_seconds"], offline.table
    while by not in authors(given, offline.table, offline.time):
        assert waited > 0, f"{lost}'s lost phone holds up the table from entry {began.seq} on"
        before = offline.time
        if offline.pass_time(waited) and _asks_anew(offline, began.seq):
            return
        waited -= offline.time - before
    try:
        offline.send(given, by)
    except Refusal as refusal:
        raise AssertionError(f"the others cannot go on: {refusal.detail}") from None


def _asks_anew(offline: OfflineTable, since: int) -> bool:
    """Whether what fell due has ended the game, or put another question first."""
    then, now = offline.log[since - 1].table, offline.table
    return now.status != "playing" or [p.id for p in waited_on(now)] != [
        p.id for p in waited_on(then)
    ]
