"""A token's gadgets and webhooks, and which table they serve."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal, TypeAlias

from referee.core.refusals import Forbidden, Missing, Unreadable
from referee.core.values import HOST, REFEREE, Value, replace
from referee.core.wording import because
from referee.engine.table_events.devices import WebhookAttached
from referee.integrations.webhooks.targets import Destination
from referee.log.writer import EntryWriter
from referee.storage.records import Records, TableRecords
from referee.storage.store import Store
from referee.tables.access.tokens import Holder, Tokens
from referee.tables.hooks import NewTable
from referee.tables.loaded import LoadedTable
from referee.tables.repository import PendingInput, TableRepository, no_input

UNDER_WAY = ("playing", "paused", "disputed")

Format: TypeAlias = Literal["standard", "discord", "slack", "text"]


class Webhook(Value):
    id: str
    url: str
    secret: str
    events: tuple[str, ...]
    """Types, or patterns such as `turn.*`."""
    gone: bool = False
    """It has said that it no longer exists, so it is sent nothing more."""
    format: Format = "standard"
    every_table: bool = False
    """It hears every table that its owner hosts, and not only the one that is served."""
    old_secret: str = ""
    old_secret_until: int = 0
    concealed: bool = False
    """It was moved to this token by somebody other than its owner, so its path is not shown."""
    language: str | None = None
    releases: bool | None = None
    """Whether it is a gadget. If that was never said, it is one if it names `rex.release`."""

    @property
    def name(self) -> str:
        """Only the host of its URL: the rest is often its password."""
        return Destination.of(self.url).host


class Integrations(Value):
    table: str | None
    guest: bool = False
    """It was picked and not made, so it is served only while the owner is at it."""
    devices: tuple[str, ...] = ()
    webhooks: tuple[Webhook, ...] = ()
    moved: dict[str, str] = {}  # noqa: RUF012 (msgspec copies it)
    """By webhook, the token that it has gone to. Its queued deliveries still name this one."""
    host: str = ""
    """Whom that table's hosts went back to, when the owner picked it."""

    def trusts(self, owner: str, loaded: LoadedTable) -> bool:
        """Anybody with a table's code can claim the host's role, and must move no gadget by it."""
        return loaded.hosts.first in (owner, self.host)

    @property
    def serve_one_table(self) -> bool:
        return bool(self.devices) or any(not hook.every_table for hook in self.webhooks)

    def only(self, keep: Callable[[str], bool]) -> "Integrations":
        """Those whose ids pass."""
        hooks = tuple(hook for hook in self.webhooks if keep(hook.id))
        return replace(self, devices=tuple(filter(keep, self.devices)), webhooks=hooks)


class Owners:
    """An owner is the hash of a phone's or a program's token."""

    def __init__(self, store: Store, tables: TableRepository, tokens: Tokens) -> None:
        self._store, self._tables, self._tokens = store, tables, tokens
        self._integrations = Records(store, "gear", Integrations)
        # Everyone whose integrations have been at a table, whether or not they still are.
        self._visitors = TableRecords(store, "gear-visitors", tuple[str, ...])
        self._switched_off = TableRecords(store, "switched-off", frozenset[str])

    def integrations(self, owner: str | None) -> Integrations:
        made = self._known(owner).made
        assert owner
        return self._integrations.get(owner) or Integrations(made)

    def change(
        self, owner: str | None, change: Callable[[Integrations], Integrations]
    ) -> Integrations:
        first = self.integrations(owner)
        assert owner
        changed = self._integrations.update(owner, lambda old: change(old or first))
        assert changed
        if changed.table:
            self._visit(changed.table, owner)
        return changed

    def owns_any(self, owner: str) -> bool:
        own = self._integrations.get(owner)
        return own is not None and bool(own.devices or own.webhooks or own.moved)

    def webhook(self, owner: str, hook_id: str) -> tuple[str, Webhook] | None:
        """With whoever owns it now."""
        own = self.integrations(owner)
        found = next(((owner, hook) for hook in own.webhooks if hook.id == hook_id), None)
        return found or (
            self.webhook(own.moved[hook_id], hook_id) if hook_id in own.moved else None
        )

    # What serves a table

    def offered(self, loaded: LoadedTable) -> dict[str, Integrations]:
        """By owner, what is at this table, even if it is switched off."""
        code, host = loaded.code, loaded.holders.get(HOST, "")
        found = {}
        for owner in dict.fromkeys([*(self._visitors.get(code) or ()), host]):
            if own := self._integrations.get(owner):
                here = own.table == code and not (own.guest and not loaded.seats_of(owner))
                hooks = (h for h in own.webhooks if (owner == host if h.every_table else here))
                found[owner] = replace(own, devices=own.devices * here, webhooks=tuple(hooks))
        return found

    def at(self, loaded: LoadedTable) -> dict[str, Integrations]:
        """The same, less what the host has switched off."""
        offered = self.offered(loaded)
        off = self.switched_off(loaded.code) if offered else frozenset()
        return {owner: own.only(lambda each: each not in off) for owner, own in offered.items()}

    def switched_off(self, code: str) -> frozenset[str]:
        return self._switched_off.get(code) or frozenset()

    def switch(self, code: str, integration: str, on: bool) -> None:
        def switched(old: frozenset[str] | None) -> frozenset[str] | None:
            off = old or frozenset()
            return (off - {integration} if on else off | {integration}) or None

        self._switched_off.update(code, switched)

    def served(self, owner: str, device: str) -> LoadedTable | None:
        """The table that a gadget serves, with everything that has fallen due."""
        own = self._integrations.get(owner)
        if own is None or own.table is None or device in self.switched_off(own.table):
            return None
        try:
            loaded = self._tables.act(own.table, no_input)
        except (Missing, Unreadable):
            return None
        has_left = own.guest and not loaded.seats_of(owner)
        return loaded if own.trusts(owner, loaded) and not has_left else None

    def status_served(self, own: Integrations) -> str | None:
        """That of the one table that these serve, if they do."""
        with suppress(Missing, Unreadable):
            if own.table and own.serve_one_table:
                # Without opening it: this is asked while another table is being opened.
                loaded = LoadedTable(self._store, own.table)
                loaded.catch_up()
                return loaded.table.status
        return None

    # Going to another table

    def pick(self, owner: str | None, code: str) -> None:
        made = self._known(owner).made
        assert owner
        loaded, guest = self._tables.current(code), code != made
        if guest and not loaded.seats_of(owner):
            raise Forbidden(because("not-your-table"))
        host = loaded.hosts.first
        if self.change(
            owner, lambda old: replace(old, table=code, guest=guest, host=host)
        ).webhooks:
            self.announce_webhooks(code)

    def hosted_by(self, owner: str) -> list[str]:
        hosted = []
        for code in self._known(owner).tables:
            with suppress(Missing, Unreadable):
                if HOST in self._tables.current(code).seats_of(owner):
                    hosted.append(code)
        return hosted

    def announce_webhooks(self, code: str) -> None:
        """Through the log, so that no process can append to the table without hearing of them."""

        def build_input(loaded: LoadedTable, writer: EntryWriter) -> PendingInput | None:
            return None if loaded.table.closed else PendingInput(WebhookAttached(), REFEREE)

        with suppress(Missing, Unreadable):
            self._tables.act(code, build_input)

    def follow(self, new: NewTable) -> None:
        """Take the host's integrations to a new table, and all of a table's to its rematch."""
        own = self._integrations.get(new.host)
        bring = new.bring_integrations
        if new.rematch_of is not None:
            old = self._tables.current(new.rematch_of)
            for owner in self._visitors.get(new.rematch_of) or ():
                theirs = self._integrations.get(owner)
                if owner != new.host and theirs and theirs.table == new.rematch_of:
                    host = new.host if theirs.trusts(owner, old) else theirs.host
                    self._move(owner, new.code, theirs.guest, host)
            if off := self.switched_off(new.rematch_of):
                self._switched_off.add(new.code, off)
            if own and own.table != new.rematch_of:
                bring = self.status_served(own) not in UNDER_WAY
        # A request to make a table can come again, long after they have left it.
        if own and bring and new.host not in (self._visitors.get(new.code) or ()):
            self._move(new.host, new.code, guest=False, host=new.host)

    def _move(self, owner: str, code: str, guest: bool, host: str) -> None:
        self._visit(code, owner)
        self._integrations.update(
            owner, lambda old: old and replace(old, table=code, guest=guest, host=host)
        )

    def _visit(self, code: str, owner: str) -> None:
        self._visitors.update(code, lambda old: tuple(dict.fromkeys([*(old or ()), owner])))

    def _known(self, owner: str | None) -> Holder:
        known = self._tokens.known(owner)
        if known.reads:
            raise Forbidden(because("share-link-only-reads"))
        return known
