"""Telling of a release as it happens, past every queue, so that lights can flash with it."""

from functools import partial

from referee.core.languages import ENGLISH
from referee.integrations.devices import orders
from referee.integrations.devices.carriers import release_message
from referee.integrations.devices.gadgets import Gadgets
from referee.integrations.mqtt.broker import Broker
from referee.integrations.mqtt.publisher import publications
from referee.integrations.webhooks.registry import Webhooks
from referee.integrations.webhooks.sender import HttpSender
from referee.rules.gadget import GONE
from referee.tables.loaded import LoadedTable
from referee.tables.repository import TableRepository


class Listeners:
    def __init__(
        self,
        tables: TableRepository,
        gadgets: Gadgets,
        webhooks: Webhooks,
        sender: HttpSender,
        broker: Broker | None,
    ) -> None:
        self._tables, self._gadgets, self._webhooks = tables, gadgets, webhooks
        self._sender, self._broker = sender, broker

    def tell(self, loaded: LoadedTable, seq: int) -> None:
        is_news = partial(self._is_news, loaded.code, seq)
        if not is_news():
            return
        for owner, hook in self._gadgets.listeners(loaded):
            told = release_message(loaded, seq, hook.language or ENGLISH)
            self._sender.in_background(partial(self._webhooks.attempt, owner, hook, told, is_news))
        if broker := self._broker:
            told = release_message(loaded, seq, broker.language or ENGLISH)
            self._sender.in_background(partial(broker.announce, publications(told), is_news))

    def _is_news(self, code: str, seq: int) -> bool:
        loaded = self._tables.current(code)
        # The gadget can be done before the others are told.
        happens = orders.awaited(loaded.table) == seq or orders.heard(loaded, seq).outcome in GONE
        return happens and orders.is_still_good(loaded, seq, self._tables.now())
