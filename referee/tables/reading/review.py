"""One turn laid out to be judged: its entries, and the board before and after."""

from referee.core.languages import Language
from referee.core.refusals import Illegal
from referee.core.values import Seat, replace
from referee.core.wording import because
from referee.engine.decide.disputes import amendable_prompt
from referee.engine.entry import Entry
from referee.engine.names import formatter_of
from referee.engine.open_prompts import OpenPrompt, fact_set_by
from referee.engine.table_state import TableState
from referee.rules.events import EVERYONE, ITS_SEAT
from referee.rules.flow import Answered, Corrected
from referee.rules.game import Fact
from referee.tables.loaded import LoadedTable
from referee.views import shapes
from referee.views.outbound import Outbound

# A turn can go on for as long as people keep entering things.
_MOST_EITHER_SIDE = 40
_MOST_REVEALED = 20


def review(
    loaded: LoadedTable, seats: frozenset[Seat], seq: int, language: Language = None
) -> shapes.Review:
    """`before` is where a rewind of that entry would go, and `after` is how its turn ended."""
    table = loaded.table
    if not (table.started and table.started < seq <= table.seq):
        raise Illegal(because("dispute-before-start"))
    turn = table.turn_of(seq)
    ends = (table.started, *table.turn_starts, table.seq)
    first = max(ends[turn] + 1, seq - _MOST_EITHER_SIDE)
    last = min(ends[turn + 1], seq + _MOST_EITHER_SIDE)
    entries = loaded.entries(first - 1, last - first + 1)
    stakes, shown_in_secret = _at_stake(loaded, language)
    return {
        "turn": turn,
        "played_turn": table.played_turn_of(seq).number,
        "entries": Outbound(table, seats, language=language).history(entries),
        "before": _board(loaded.at(seq - 1), language),
        "after": _board(loaded.at(last), language),
        "shown_in_secret": shown_in_secret,
        "stakes": stakes,
        "amendment": _amendment(loaded, seats, entries[seq - first], language),
    }


def _board(table: TableState, language: Language) -> shapes.View:
    bare = replace(table, recent=(), since_last_tap=())
    return Outbound(bare, language=language).past_view(table.time)


def _amendment(
    loaded: LoadedTable, seats: frozenset[Seat], entry: Entry, language: Language
) -> shapes.Amendment | None:
    table, given = loaded.table, entry.records[0].event
    if entry.by not in seats or table.is_undone(entry.seq) or table.closed:
        return None
    prompt = amendable_prompt(table, given, entry.seq, loaded.position_after)
    if prompt is None or not isinstance(given, Answered):
        return None
    outbound = Outbound(table, seats, language=language)
    fact = _fact_since(loaded, given, entry.seq)
    shown = outbound.prompt(
        OpenPrompt(f"amend.{entry.seq}", replace(prompt, timeout_ms=None), entry.by)
    )
    shown["default"] = given.value
    return {
        "prompt": shown,
        "secret": not prompt.tells(given.value),
        "needs_vote": not table.can_amend(entry.seq, entry.by),
        "fact": outbound.fact(fact) if fact else None,
    }


def _fact_since(loaded: LoadedTable, given: Answered, seq: int) -> Fact | None:
    """The one that this entry's answer set, followed through any corrections of it."""
    fact = fact_set_by(loaded.at(seq), given)
    for entry in loaded.each_entry(seq) if fact else ():
        later, stands = entry.records[0].event, not loaded.table.is_undone(entry.seq)
        if fact and stands and isinstance(later, Corrected) and later.fact == fact.id:
            given = replace(given, value=later.value)
            fact = fact_set_by(loaded.at(entry.seq), given)
    return fact and fact_set_by(loaded.table, given)


def _at_stake(loaded: LoadedTable, language: Language) -> tuple[shapes.Stakes | None, list[Seat]]:
    """Also who has seen a card since the entry in dispute. Voters may know that, but not which."""
    table = loaded.table
    if table.dispute is None:
        return None, []
    standing = set(table.standing_play(table.dispute.seq))
    entries = (each for each in loaded.each_entry(table.dispute.seq - 1) if each.seq in standing)
    shown = [each.event for entry in entries for each in entry.records if each.event.reveals()]
    public = [each for each in shown if each.audience is EVERYONE and not each.silent]
    secret = [each for each in shown if each.audience is ITS_SEAT]
    formatter = formatter_of(table, language)
    stakes: shapes.Stakes = {
        "moves": len(standing),
        "revealed": [formatter(each.told(table.setup)) for each in public[:_MOST_REVEALED]],
        "revealed_in_all": len(public),
    }
    return stakes, [seat for seat in table.seats if any(each.visible_to([seat]) for each in secret)]
