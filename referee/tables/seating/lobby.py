"""Making tables, and taking seats at them."""

import json
import re
import secrets
from contextlib import suppress

from referee.core.languages import ENGLISH, Language
from referee.core.refusals import Forbidden, Missing, Stale
from referee.core.values import HOST, Object, Seat, Value
from referee.core.wording import because
from referee.engine.decide.lobby import next_seat
from referee.engine.table_events import ColourChosen, KitBrought, SeatTaken
from referee.log.writer import EntryWriter, NewEntry
from referee.registry import game_named
from referee.rules.events import Event
from referee.rules.game import Game
from referee.rules.options import in_language
from referee.rules.table import SEATS
from referee.runtime.heavy_work import paced
from referee.storage.records import Records, TableRecords
from referee.storage.store import Store, StoreFull
from referee.tables.access.groups import Group, Groups, Member, guest_id
from referee.tables.access.tokens import Tokens, hashed, random_letters
from referee.tables.commands.validation import load_sent
from referee.tables.hooks import NewTable
from referee.tables.idempotency import Request
from referee.tables.loaded import EntryMetadata, LoadedTable
from referee.tables.repository import Opening, PendingInput, TableRepository
from referee.tables.seating.evenings import Evenings

CODE = re.compile(r"[A-Z]{4,16}")
"""Any that a table could have, one that was imported included."""
_TRIES_AT_EACH_LENGTH = 4


class Made(Value):
    code: str
    body: str


class Codes:
    """The codes that have been given out, and what they were given for."""

    def __init__(self, store: Store) -> None:
        self.live = Records(store, "codes", bool)
        """Every one, and whether its table has yet to be deleted."""
        self.made = Records(store, "requests", Made)
        """By the request that made a table."""
        self.requests = TableRecords(store, "request", str)
        self.rematches = TableRecords(store, "rematch", Made)
        self.promises = TableRecords(store, "promise", Made)
        """For a rematch that has yet to open, the table that promised it, and any other game."""

    def retire(self, code: str) -> None:
        """It stays reserved, so an old link never leads to somebody else's table."""
        with suppress(StoreFull):  # It is reserved either way, and the rest takes no room.
            self.live.update(code, lambda old: False)
        if request := self.requests.get(code):
            self.made.remove(request)
        if rematch := self.rematches.get(code):
            self.promises.remove(rematch.code)


class Lobby:
    def __init__(
        self,
        store: Store,
        tables: TableRepository,
        tokens: Tokens,
        groups: Groups,
        evenings: Evenings,
        code_length: int = 4,
    ) -> None:
        self._store, self._tables, self._tokens = store, tables, tokens
        self._groups, self._evenings, self._code_length = groups, evenings, code_length
        self._codes = Codes(store)
        tables.hooks.on_missing.append(self.open_rematch)

    def make(
        self, token: str | None, body: Object, language: Language = ENGLISH
    ) -> tuple[str, str]:
        """The new table's code, and its host's token."""
        game = game_named(body["game"])
        schema = game.options()
        options = load_sent(schema, in_language(schema, language) | (body.get("options") or {}))
        named = "group" in body and self._groups.for_member(token and hashed(token), body["group"])
        token = self._tokens.own_or_new(token, "table", body.get("id"))
        host = hashed(token)
        group = named or self._groups.with_id(host)
        request = Request.of(host, body["id"], body) if "id" in body else None
        code = self._code_for(request) if request else self.reserve()
        opening = self._first_entry(game, code, options, host, group)
        new = NewTable(code, host, group, None, body.get("bring_integrations", True))
        self._begin(new, [opening])
        return code, token

    def reserve(self, code: str | None = None) -> str:
        """A code that has never been used: this one, if it is free."""
        tries = 0
        while code is None or not self._codes.live.add(code, True):
            code = random_letters(self._code_length + tries // _TRIES_AT_EACH_LENGTH)
            tries += 1
        return code

    def _code_for(self, request: Request) -> str:
        def made_once(old: Made | None) -> Made:
            # A late repeat of the request must not bring a deleted table's code back.
            if old and self._codes.live.get(old.code):
                return old
            return Made(self.reserve(), request.body)

        made = self._codes.made.update(request.key, made_once)
        assert made
        request.require_same(made.body)
        self._codes.requests.add(made.code, request.key)
        return made.code

    def _first_entry(
        self, game: Game, code: str, options: Object, host: str, group: Group
    ) -> tuple[NewEntry, EntryMetadata]:
        self._tables.uptime.require_clock()
        options = self._evenings.remembering(game, options, group)
        # It is dated by the machine, though a jump of that clock may have left ours ahead.
        lag = self._tables.now.lead()
        written = EntryWriter(self._tables.now() - lag).open(
            game, code, options, secrets.token_hex(32)
        )
        return written, EntryMetadata(grants={HOST: host}, lag=lag)

    def _begin(self, new: NewTable, opening: Opening) -> None:
        """The log comes last, so that all of this is done again if it is cut short."""
        self._tokens.note(new.host, new.code, made=True)
        for holder in {holder for _, each in opening for holder in each.grants.values()} - {""}:
            self._tokens.note(holder, new.code)
        for listener in self._tables.hooks.on_create:
            listener(new)
        # Another process may have opened it meanwhile, and its host deleted it.
        if self._tables.begin(opening) and not self._codes.live.get(new.code):
            self._store.delete(new.code)

    def sit(self, token: str | None, code: str, body: Object) -> tuple[Seat, str | None]:
        """The seat, and the token that holds it. A bot's seat has none."""
        bot = body.get("bot", False)
        if bot:
            self._tokens.known(token and hashed(token))
        token = self._tokens.own_or_new(token, f"seat at {code}", body.get("id"))
        holder = hashed(token)
        request = Request.of(holder, body.get("id"), body)
        member = self._member(holder, code, body)
        phone = (member and member.holder) or holder

        def build_input(loaded: LoadedTable, writer: EntryWriter) -> PendingInput | None:
            if request.carried_out(loaded):
                return None
            table, hosting = loaded.table, HOST in loaded.seats_of(holder)
            if bot and not hosting:
                raise Forbidden(because("host-seats-bots"))
            if table.started and not (hosting or table.closed):
                raise Stale(because("seating-closed"), SEATS)
            if phone != holder and not hosting:
                raise Forbidden(because("member-sits-down"), SEATS)
            if member and member.id in (each.member for each in table.players):
                raise Stale(because("member-seated"), SEATS)
            seat, name = next_seat(table), writer.keep(member.name if member else body["name"])
            # Each phone adds its own.
            entropy = body.get("entropy", "") if phone == holder else ""
            who = member.id if member else "" if bot else guest_id()
            taken = SeatTaken(seat, name, bot, entropy, member=who)
            by = HOST if bot or table.started else seat
            return PendingInput(taken, by, request.metadata({} if bot else {seat: phone}))

        loaded = self._tables.act(code, build_input)
        self._tokens.note(phone, code)
        (entry,) = loaded.entries(loaded.requests[request.key][1] - 1, 1)
        taken = entry.records[0].event
        assert isinstance(taken, SeatTaken)
        return taken.seat, None if bot else token

    def _member(self, holder: str, code: str, body: Object) -> Member | None:
        if "member" not in body:
            return None
        group = self._groups.of_table(self._tables.current(code))
        if not group.admits(holder):
            raise Forbidden(because("members-only"))
        return group.member(body["member"])

    # A rematch is promised by the entry that closes the old table, and only then opened. So it is
    # built from seats that can no longer change, and a refused one leaves no lobby.

    def promise_rematch(self, old: LoadedTable, asked: Object) -> str:
        """The code for that entry to name. A table is only ever given one.

        The same people may have `asked` for another game, or for other options.
        """
        other: Object = {name: asked[name] for name in ("game", "options") if name in asked}
        # Whatever would refuse the new lobby must do so before the old table has closed.
        self._rematch_opening(old, old.code, other)
        code = self._codes.rematches.first(old.code, lambda: Made(self.reserve(), "")).code
        self._codes.promises.update(code, lambda _: Made(old.code, json.dumps(other)))
        return code

    def open_rematch(self, code: str) -> None:
        """Open this table, if a closed one has promised it. Whoever gets there first does."""
        promise = self._codes.promises.get(code)
        if promise is None or not self._codes.live.get(code):
            return
        try:
            old = self._tables.current(promise.code)
        except Missing:
            return
        if old.table.rematch == code:
            new = NewTable(code, old.holders[HOST], self._groups.of_rematch(old), old.code)
            self._begin(new, self._rematch_opening(old, code, json.loads(promise.body or "{}")))
            self._codes.promises.remove(code)

    def _rematch_opening(self, old: LoadedTable, code: str, other: Object) -> Opening:
        """A lobby with the same seats and phones."""
        table = old.table
        game = game_named(other["game"]) if "game" in other else table.game
        if is_same := game is table.game and "options" not in other:
            recounted = game.rematch_options(table.play.state)
            options = {**table.options, **recounted, "content": table.content}
        else:
            options = load_sent(game.options(), other.get("options", {}))
        group = self._groups.of_rematch(old)
        opening = [self._first_entry(game, code, options, old.holders[HOST], group)]
        opened = opening[0][0].table.time

        def add(writer: EntryWriter, given: Event, grants: dict[Seat, str]) -> None:
            (written,) = writer.write(opening[-1][0].table, given, HOST, lambda seq: None)
            opening.append((written, EntryMetadata(grants=grants)))

        line_up = [(player, old.holders.get(player.seat, "")) for player in table.players]
        for change in self._tables.hooks.line_ups:
            line_up = change(old, line_up)
        for player, holder in paced(line_up):
            writer, seat = EntryWriter(opened), next_seat(opening[-1][0].table)
            name = writer.keep(table.texts.get(player.name, player.seat))
            who = "" if player.bot else player.member or guest_id()
            # Entropy must come after the new seed's commitment, so each phone adds its own later.
            taken = SeatTaken(seat, name, player.bot, "", member=who)
            add(writer, taken, {seat: holder})
            if player.colour in game.colours:
                add(EntryWriter(opened), ColourChosen(seat, player.colour), {})
            if is_same and player.kit is not None:
                add(EntryWriter(opened), KitBrought(seat, player.kit), {})
        return opening
