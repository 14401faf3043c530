"""Who may read what of a table."""

from collections.abc import Iterator

from referee.core.languages import ENGLISH, Language
from referee.core.refusals import Forbidden, Illegal
from referee.core.values import Seat, replace
from referee.core.wording import because
from referee.runtime.heavy_work import paced
from referee.tables.access.tokens import Tokens
from referee.tables.loaded import LoadedTable
from referee.tables.repository import TableRepository
from referee.views.fallback import view_without_rules
from referee.views.outbound import Outbound
from referee.views.secrets import PUBLIC
from referee.views.shapes import History, View

_EXPORT_PAGE = 500


class Queries:
    def __init__(self, tables: TableRepository, tokens: Tokens) -> None:
        self._tables, self._tokens = tables, tokens

    def as_anyone(self, holder: str | None, code: str) -> tuple[LoadedTable, frozenset[Seat]]:
        """The code alone gives the public view; a token that is sent must be a real one."""
        loaded = self._tables.current(code)
        seats = loaded.seats_of(holder)
        if holder is not None and not seats:
            self._tokens.known(holder)
        return loaded, seats

    def as_reader(self, holder: str | None, code: str) -> tuple[LoadedTable, frozenset[Seat]]:
        loaded = self._tables.current(code)
        seats = loaded.seats_of(holder)
        if not seats and self._tokens.known(holder).reads != code:
            raise Forbidden(because("past-is-private"))
        return loaded, seats

    def as_player(self, holder: str | None, code: str) -> tuple[LoadedTable, frozenset[Seat]]:
        loaded = self._tables.current(code)
        return loaded, self.seated(holder, loaded)

    def seated(self, holder: str | None, loaded: LoadedTable) -> frozenset[Seat]:
        seats = loaded.seats_of(holder)
        if not seats:
            self._tokens.known(holder)
            raise Forbidden(because("not-seated"))
        return seats

    def view(self, loaded: LoadedTable, holder: str | None, language: Language = ENGLISH) -> View:
        table, seats = loaded.table, loaded.seats_of(holder)
        now, disputed = loaded.table_time(self._tables.now()), loaded.disputed(table)
        try:
            return Outbound(table, seats, language=language).view(now, disputed)
        except Exception:
            return view_without_rules(table, seats, now, language)

    def past(
        self,
        holder: str | None,
        code: str,
        seq: int,
        side: str | None = None,
        language: Language = ENGLISH,
    ) -> View:
        loaded, seats = self.as_reader(holder, code)
        if not 1 <= seq <= loaded.seq:
            raise Illegal(because("no-such-entry", last=loaded.seq))
        if side == "public":
            seats = PUBLIC
        elif side is not None:
            loaded.table.player(side)
            if side not in seats and not loaded.table.closed:
                raise Forbidden(because("secrets-not-open"))
            seats = frozenset([side])
        then = loaded.at(seq)
        if then.position:  # Marks what was undone later, too.
            then = replace(then, position=replace(then.position, undone=loaded.table.play.undone))
        return Outbound(then, seats, language=language).past_view(then.time)

    def history(
        self, holder: str | None, code: str, after: int, limit: int, language: Language = ENGLISH
    ) -> History:
        loaded, seats = self.as_reader(holder, code)
        entries = loaded.entries(after, limit)
        more = bool(entries) and entries[-1].seq < loaded.seq
        return {
            "entries": Outbound(loaded.table, seats, language=language).history(paced(entries)),
            "next": entries[-1].seq if more else None,
        }


def export(
    loaded: LoadedTable, seats: frozenset[Seat], private_texts: bool = False
) -> Iterator[bytes]:
    """The log as JSON Lines, as it stands now."""
    table = loaded.table
    outbound = Outbound(table, seats)
    for after in range(0, table.seq, _EXPORT_PAGE):
        page = loaded.stored(after, min(_EXPORT_PAGE, table.seq - after))
        yield b"".join(outbound.export(each.line, private_texts) + b"\n" for each in page)
