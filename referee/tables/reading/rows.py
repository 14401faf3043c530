"""A table in brief, which is all that lists and standings read. It is derived from the log."""

from referee.core.values import Seat, Value, replace
from referee.engine.names import labels, winner_names
from referee.engine.table_state import Player
from referee.tables.loaded import LoadedTable
from referee.views.results import minutes, own_title, placings


class Participant(Value, array_like=True, gc=False):
    label: str
    bot: bool
    won: bool
    place: int | None = None
    score: int | None = None
    member: str = ""
    began_as: str = ""
    """The name that they had at the start, if they have another now."""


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

    def participant(player: Player) -> Participant:
        seat, own, now = player.seat, placed.get(player.seat), table.player(player.seat)
        # Whoever has taken the seat since the end did not play.
        is_theirs = now.member == player.member
        name = now.name if is_theirs else player.name
        label = names[seat] if is_theirs else table.texts.get(name, seat)
        known = Participant(label, player.bot, seat in table.winners, member=player.member)
        if (first := first_names.get(player.member, name)) != name:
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
