"""A wrong card, die or report, which is noticed some turns later and put right."""

import random
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from referee.core.refusals import Illegal, Refusal
from referee.core.values import Json, Seat
from referee.engine.due import next_due
from referee.engine.entry import Entry
from referee.engine.open_prompts import OpenPrompt, answered_by, open_prompts, waited_on
from referee.rules.flow import Answered, Flow
from referee.rules.prompts import Prompt
from referee.simulation.bots import bot_move
from referee.simulation.offline import OfflineTable

MOST_TAPS = 3
TURNS_LATE = (0, 1, 3)
_MOVES_IN_A_TURN = 8
_TRIES = 12


def chances_to_slip(offline: OfflineTable) -> Iterator[tuple[int, OpenPrompt]]:
    """The first and the last time that each kind of prompt about the real board could go wrong."""
    open_at: dict[str, list[tuple[int, OpenPrompt]]] = {}
    for table in (each.table for each in offline.log if each.table.status == "playing"):
        for asked in open_prompts(table):
            if asked.prompt.amendable and asked.answerer in table.people:
                open_at.setdefault(asked.prompt.key, []).append((table.seq, asked))
    for times in open_at.values():
        for order in (times, times[:0:-1]):
            possible = (each for each in order[:_TRIES] if _two_answers(offline, *each))
            yield from filter(None, [next(possible, None)])


def slip_and_mend(offline: OfflineTable, seq: int, asked: OpenPrompt, turns_late: int) -> None:
    """Gives a wrong answer, plays on for so many turns, and mends it as the page does."""
    (right, careful), (wrong, clumsy) = _two_answers(offline, seq, asked)
    slip, key = clumsy.entries[seq], asked.prompt.key
    noticed_in = _turn(offline, seq) + turns_late
    for _ in zip(range(turns_late * _MOVES_IN_A_TURN), clumsy.moves(), strict=False):
        if _turn(clumsy) > noticed_in:
            break
    later = clumsy.entries[slip.seq :]
    given = [each for entry in later if (each := _answer_in(clumsy, entry))]
    # The line in the feed, the right answer, and the cover over a secret.
    taps = 2 if asked.prompt.tells(wrong) else 3
    try:
        clumsy.amend(slip, right)
    except Refusal as refusal:
        raise AssertionError(f"{key} cannot be mended: {refusal.detail}") from None
    while clumsy.table.dispute:
        ballot = open_prompts(clumsy.table)[0]
        taps += ballot.answerer == slip.by
        clumsy.answer(ballot, "rewind")
    assert taps <= MOST_TAPS, f"{key} takes {taps} taps to mend"
    if _all_fit(careful, clumsy, later):
        assert clumsy.table.play.state == careful.table.play.state, (
            f"once mended, {key} does not end as the right answer does"
        )
    _catch_up(clumsy, slip.seq + len(later), given, key)


def _turn(offline: OfflineTable, seq: int = 0) -> int:
    return offline.log[seq - 1].table.play.state[Flow].turns


def _answer_in(offline: OfflineTable, entry: Entry) -> tuple[int, Prompt, Json] | None:
    """A person's answer to a question, with its turn."""
    given, before = entry.records[0].event, offline.log[entry.seq - 2].table
    if not (isinstance(given, Answered) and given.how == "asked" and entry.by in before.people):
        return None
    asked = answered_by(before, given)
    return (_turn(offline, entry.seq - 1), asked.prompt, given.value) if asked else None


def _all_fit(careful: OfflineTable, clumsy: OfflineTable, later: list[Entry]) -> bool:
    """Gives the careful table the same later inputs, for as long as it asks the very same."""
    for entry in later:
        was, now = clumsy.log[entry.seq - 2].table, careful.table
        if [_as_asked(each.prompt) for each in open_prompts(was)] != [
            _as_asked(each.prompt) for each in open_prompts(now)
        ]:
            return False
        if _turn(careful) != _turn(clumsy, entry.seq - 1):  # An answer is good only in its turn.
            return False
        careful.time = entry.time
        try:
            careful.send(entry.records[0].event, entry.by)
        except Refusal:
            return False
    return True


def _as_asked(prompt: Prompt) -> tuple[Seat, object, Json]:
    usual = prompt.question.default()
    return prompt.seat, prompt.text, usual if isinstance(usual, dict) else None


def _catch_up(
    offline: OfflineTable, mended_after: int, given: list[tuple[int, Prompt, Json]], key: str
) -> None:
    """Answers whatever is asked anew, until play is back where it was."""
    last_turn = max((turn for turn, _, _ in given), default=-1)
    for _ in given:
        waits = [each for each in waited_on(offline.table) if each.answerer in offline.table.seats]
        if offline.table.status != "playing" or _turn(offline) > last_turn or not waits:
            return
        since = filter(None, (_answer_in(offline, e) for e in offline.entries[mended_after:]))
        done = Counter((turn, prompt.seat, prompt.key) for turn, prompt, _ in since)
        asked = waits[0]
        slot = (_turn(offline), asked.prompt.seat, asked.prompt.key)
        same = [each for each in given if (each[0], each[1].seat, each[1].key) == slot]
        # What was chosen in secret together is chosen again together.
        for _, prompt, value in same[done[slot] :][:1] if len(waits) == 1 else ():
            assert _as_asked(prompt) != _as_asked(asked.prompt) or not _takes(
                offline, offline.table.seq, asked, value
            ), f"once {key} is mended, {prompt.key} is asked again, though its answer still fits"
        offline.answer(*bot_move(offline.table, asked, offline.table.game.bot, offline.rng))


def _two_answers(
    offline: OfflineTable, seq: int, asked: OpenPrompt
) -> list[tuple[Json, OfflineTable]]:
    """Each with the table that it leads to. None, if the prompt has only one."""
    rng, found = random.Random(seq), list[tuple[Json, OfflineTable]]()
    then = offline.log[seq - 1].table
    if (due := next_due(then)) and due.time <= then.time:
        return []
    for _ in range(_TRIES):
        value = asked.prompt.question.sample(rng)
        if all(value != other for other, _ in found) and (
            branch := _takes(offline, seq, asked, value)
        ):
            found.append((value, branch))
        if len(found) == 2:
            return found
    return []


def _takes(offline: OfflineTable, seq: int, asked: OpenPrompt, value: Json) -> OfflineTable | None:
    branch = offline.branch(seq)
    with suppress(Illegal):  # Fields that are each legal may not be legal together.
        branch.answer(asked, value)
        return branch
    return None
