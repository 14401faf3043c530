"""One turn laid out to be judged: its entries, and the board before and after."""

from referee.core.languages import ENGLISH, Language
from referee.core.refusals import Illegal
from referee.core.values import Seat, replace
from referee.core.wording import because
from referee.engine.decide.mending import amendable_prompt
from referee.engine.entry import Entry
from referee.engine.open_prompts import OpenPrompt
from referee.engine.table_state import TableState
from referee.rules.flow import Answered
from referee.tables.loaded import LoadedTable
from referee.views import shapes
from referee.views.outbound import Outbound
from referee.views.stakes import shown_in_secret, stakes

# A turn can go on for as long as people keep entering things.
_MOST_EITHER_SIDE = 40


def review(
    loaded: LoadedTable, seats: frozenset[Seat], seq: int, language: Language = ENGLISH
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
    cost, _ = loaded.at_stake(table)
    return {
        "turn": turn,
        "played_turn": table.played_turn_of(seq).number,
        "entries": Outbound(table, seats, language=language).history(entries),
        "before": _board(loaded.at(seq - 1), language),
        "after": _board(loaded.at(last), language),
        "shown_in_secret": shown_in_secret(cost, table) if cost else [],
        "stakes": stakes(cost, table, language) if cost else None,
        "amendment": _amendment(loaded, seats, entries[seq - first], language),
    }


def _board(table: TableState, language: Language) -> shapes.View:
    bare = replace(table, recent=(), since_last_tap=(), revision=None)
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
    asked = OpenPrompt(f"amend.{entry.seq}", replace(prompt, timeout_ms=None), entry.by)
    shown = Outbound(table, seats, language=language).prompt(asked)
    shown["default"] = given.value
    return {"prompt": shown, "secret": not prompt.tells(given.value)}
