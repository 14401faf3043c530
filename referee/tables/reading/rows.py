"""A table in brief, which is all that lists and standings read. It is derived from the log."""

from itertools import takewhile

from referee.core.texts import name_key
from referee.core.values import Seat, Value, replace
from referee.engine.names import labels, winner_names
from referee.engine.table_events import SeatMoved
from referee.engine.table_state import Player, TableState
from referee.runtime.heavy_work import paced
from referee.tables.loaded import LoadedTable
from referee.views.results import minutes, own_title, placings

_MOVED = SeatMoved.wire.encode()


class Participant(Value, array_like=True, gc=False):
    label: str
    bot: bool
    won: bool
    place: int | None = None
    score: int | None = None
    member: str = ""
    began_as: str = ""
    """The name that they had at the start, if they have another now."""
    earlier: tuple[str, ...] = ()
    """The ids, latest first, that left this seat to a bot under the name that it still has."""


class Row(Value, omit_defaults=True, gc=False):
    """A table as one group knows it. With `seq` 0, its log has yet to be read."""

    code: str
    seq: int = 0
    game: str = ""
    preset: str = ""
    """The tile that it goes by."""
    title: str = ""
    """Of the game that a score pad was for."""
    status: str = ""
    opened: int = 0
    started: int = 0
    time: int = 0
    minutes: int = 0
    """Once it is over. A row from before there were places and scores has none."""
    players: tuple[Participant, ...] = ()
    winners: tuple[str, ...] = ()
    demo: bool = False
    """Bots played each other, or one person practised against them with no real board."""
    rematch: str | None = None
    you: tuple[Seat, ...] = ()
    is_host: bool = False

    @property
    def cursor(self) -> str:
        """Sorts as text, oldest first."""
        return f"{self.opened:015}-{self.code}"


def row_of(loaded: LoadedTable) -> Row:
    table = loaded.table
    names, tile = labels(table), table.game.tile_for(table.options)
    start = loaded.at(table.started) if table.started else table
    placed = placings(table) if table.is_over else {}
    players = [each for each in table.finishers if each.seat in placed] or table.players
    people = max(len(start.people), sum(not each.bot for each in players))
    no_board = table.game.offline.items() <= table.options.items()
    first_names = {each.member: each.name for each in start.players if each.member}
    has_newcomers = any(each.member and each.member not in first_names for each in players)
    leavers = _leavers(loaded, start.seq, table.seq) if has_newcomers else []

    def participant(player: Player) -> Participant:
        seat, own, now = player.seat, placed.get(player.seat), table.player(player.seat)
        # Whoever has taken the seat since the end did not play.
        is_theirs = now.member == player.member
        name = now.name if is_theirs else player.name
        label = names[seat] if is_theirs else table.texts.get(name, seat)
        known = Participant(label, player.bot, seat in table.winners, member=player.member)
        if leavers:
            known = replace(known, earlier=_earlier(player, leavers, table))
        if (first := first_names.get((player.member, *known.earlier)[-1], name)) != name:
            known = replace(known, began_as=table.texts.get(first, ""))
        return replace(known, place=own.place, score=own.score) if own else known

    return Row(
        code=table.code,
        seq=table.seq,
        game=table.game.id,
        preset=tile.id if tile else "",
        status=table.status,
        opened=loaded.at(1).time,
        started=start.time,
        time=table.time,
        title=own_title(table),
        minutes=minutes(table) if table.is_over else 0,
        players=tuple(map(participant, players)),
        winners=winner_names(table),
        demo=people < min(2 if no_board else 1, len(players)),
        rematch=table.rematch,
    )


def _leavers(loaded: LoadedTable, after: int, until: int) -> list[Player]:
    """Each player who left their seat to a bot, as they were then."""
    # Decoding every entry of a long log would take far longer.
    moves = [each.seq for each in loaded.stored(after, until - after) if _MOVED in each.line]
    inputs = ((seq, loaded.entry(seq).records[0].event) for seq in paced(moves))
    return [
        loaded.at(seq).player(given.seat)
        for seq, given in inputs
        if isinstance(given, SeatMoved) and given.bot
    ]


def _earlier(player: Player, leavers: list[Player], table: TableState) -> tuple[str, ...]:
    def is_alike(other: Player) -> bool:
        one, two = (name_key(table.texts.get(each.name, "")) for each in (player, other))
        return one == two

    here = (each for each in leavers if each.seat == player.seat and each.member)
    before = list(takewhile(lambda each: each.member != player.member, here))
    return tuple(each.member for each in takewhile(is_alike, reversed(before)))
