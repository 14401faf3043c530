"""Everything that serves one table, whoever owns it, and the host's switch for each."""

from typing import Literal

from referee.core.refusals import Forbidden, Missing
from referee.core.values import HOST, Seat, Value
from referee.core.wording import because
from referee.integrations.devices.gadgets import Gadget, Gadgets
from referee.integrations.devices.pairing import Device, Devices
from referee.integrations.owners import Owners, Webhook
from referee.integrations.webhooks.messages import takes_commands
from referee.tables.loaded import LoadedTable


class Serving(Value):
    id: str
    kind: Literal["gadget", "webhook"]
    name: str
    seats: list[Seat]
    """Those that its owner holds."""
    on: bool
    held: bool
    """The host's role was claimed, and its owner has not picked the table since."""
    gadget: Gadget | None
    """If it could release here."""


class Switchboard:
    def __init__(self, owners: Owners, devices: Devices, gadgets: Gadgets) -> None:
        self._owners, self._devices, self._gadgets = owners, devices, gadgets

    def listed(self, loaded: LoadedTable) -> list[Serving]:
        off, rows = self._owners.switched_off(loaded.code), []
        gadgets = {each.part.id: each for each in self._gadgets.at(loaded)}
        for owner, own in self._owners.offered(loaded).items():
            seats = [each for each in (*loaded.table.seats, HOST) if each in loaded.seats_of(owner)]
            held = not own.trusts(owner, loaded)
            parts: list[Device | Webhook] = [*self._devices.listed(own), *own.webhooks]
            rows += [
                Serving(
                    part.id,
                    "gadget" if isinstance(part, Device) else "webhook",
                    part.name,
                    seats,
                    part.id not in off,
                    held and (isinstance(part, Device) or takes_commands(part)),
                    gadgets.get(part.id),
                )
                for part in parts
            ]
        return rows

    def switch(self, holder: str | None, loaded: LoadedTable, integration: str, on: bool) -> None:
        if HOST not in loaded.seats_of(holder):
            raise Forbidden(because("host-switches-integrations"))
        found = next((each for each in self.listed(loaded) if each.id == integration), None)
        if found is None:
            raise Missing(because("no-such-integration"))
        self._owners.switch(loaded.code, integration, on)
        if on and not found.on and found.kind == "webhook":
            self._owners.announce_webhooks(loaded.code)
