"""What could release at a table, how each is doing, and the one that the table's commands go to."""

from referee.core.refusals import Missing, Stale
from referee.core.values import Value, replace
from referee.core.wording import because
from referee.integrations.devices import orders
from referee.integrations.devices.orders import Command
from referee.integrations.devices.pairing import Device, Devices
from referee.integrations.owners import Integrations, Owners, Webhook
from referee.integrations.problems import Probe, Problem, standing
from referee.integrations.webhooks.messages import listens_for_release, takes_commands
from referee.integrations.webhooks.registry import Webhooks
from referee.runtime.clock import Clock
from referee.storage.records import TableRecords
from referee.storage.store import Store
from referee.tables.hooks import NewTable
from referee.tables.loaded import LoadedTable

ONLINE_MS = 12_000


class Gadget(Value):
    """A paired device, or a webhook that was set up to release."""

    owner: str
    part: Device | Webhook
    reports: bool
    is_called: bool
    """Otherwise it polls."""
    online: bool
    problem: Problem | None
    probe: Probe | None


class Aim(Value):
    """Where a table's commands go, and how far they have gone."""

    gadget: str = ""
    picked: bool = False
    """By a player. Otherwise the fittest is taken anew each time that a release falls due."""
    claimed: tuple[int, int] = (0, 0)
    """The expiry and the entry of the last command that was handed out."""


class Gadgets:
    def __init__(
        self, store: Store, owners: Owners, devices: Devices, webhooks: Webhooks, now: Clock
    ) -> None:
        self._owners, self._devices, self._webhooks, self._now = owners, devices, webhooks, now
        self._aims = TableRecords(store, "aim", Aim)

    def of_device(self, device: Device) -> Gadget:
        problem = standing(device.problem, device.probe)
        # That the broker is there says nothing of a gadget behind it.
        probed = device.probe.time if device.probe and device.trigger else 0
        online = not problem and self._is_recent(max(device.seen or 0, probed))
        return Gadget(
            device.owner, device, device.reports, device.is_called, online, problem, device.probe
        )

    def _of_webhook(self, owner: str, hook: Webhook, own: Integrations) -> Gadget:
        """It can report only by the credentials of a device that its owner paired for that."""
        log = self._webhooks.log(hook.id)
        problem = standing(log.attempts[0].problem if log.attempts else None, log.probe)
        online = not problem and log.probe is not None and self._is_recent(log.probe.time)
        reports = any(not (each.is_called or each.polls) for each in self._devices.listed(own))
        return Gadget(owner, hook, reports, True, online, problem, log.probe)

    def _is_recent(self, time: int) -> bool:
        return self._now() - time < ONLINE_MS

    def at(self, loaded: LoadedTable) -> list[Gadget]:
        found: dict[str, Gadget] = {}
        # By id, since one that is on its way to a new phone has two owners for a moment.
        for owner, own in self._trusting(loaded).items():
            found |= {each.id: self.of_device(each) for each in self._devices.listed(own)}
            for hook in filter(takes_commands, own.webhooks):
                found[hook.id] = self._of_webhook(owner, hook, own)
        return list(found.values())

    def listeners(self, loaded: LoadedTable) -> list[tuple[str, Webhook]]:
        """The webhooks that hear of a release without being given its command."""
        owned = self._trusting(loaded).items()
        by_id = {hook.id: (owner, hook) for owner, own in owned for hook in own.webhooks}
        by_id.pop(self.aim(loaded.code).gadget, None)
        return [(owner, hook) for owner, hook in by_id.values() if listens_for_release(hook)]

    def _trusting(self, loaded: LoadedTable) -> dict[str, Integrations]:
        serving = self._owners.at(loaded).items()
        return {owner: own for owner, own in serving if own.trusts(owner, loaded)}

    # Which one

    def aim(self, code: str) -> Aim:
        return self._aims.get(code) or Aim()

    def chosen(self, loaded: LoadedTable) -> Gadget | None:
        """Once a go-ahead names a gadget, only a person can make it another."""
        gadgets = self.at(loaded)
        if not gadgets:
            return None
        aim, asking = self.aim(loaded.code), orders.wants_go_ahead(loaded.table)
        kept = next((each for each in gadgets if each.part.id == aim.gadget), None)
        if orders.awaited(loaded.table) or (kept and (aim.picked or asking)):
            return kept
        return gadgets[0] if asking else max(reversed(gadgets), key=_fitness)

    def take_aim(self, loaded: LoadedTable) -> bool:
        """Fix the choice for the release at hand, and say whether there is any gadget."""
        chosen = self.chosen(loaded)
        gadget = chosen.part.id if chosen else ""

        def aimed(old: Aim | None) -> Aim | None:
            aim = old or Aim()
            return old if aim.gadget == gadget else replace(aim, gadget=gadget, picked=False)

        self._aims.update(loaded.code, aimed)
        return chosen is not None

    def pick(self, loaded: LoadedTable, gadget: str) -> None:
        if all(each.part.id != gadget for each in self.at(loaded)):
            raise Missing(because("no-such-gadget-here"))
        if orders.awaited(loaded.table):
            raise Stale(because("gadget-is-busy"))
        self._aims.update(
            loaded.code, lambda old: replace(old or Aim(), gadget=gadget, picked=True)
        )

    def follow(self, new: NewTable) -> None:
        if new.rematch_of and (aim := self.aim(new.rematch_of)).picked:
            self._aims.add(new.code, Aim(aim.gadget, picked=True))

    def claim(self, code: str, gadget: str, command: Command) -> bool:
        """True once for each command, and only for the gadget that it is meant for."""
        mark, won = (command.expires, command.seq or 0), False

        def claimed(aim: Aim | None) -> Aim | None:
            nonlocal won
            won = aim is not None and aim.gadget == gadget and aim.claimed < mark
            return replace(aim, claimed=mark) if aim and won else aim

        self._aims.update(code, claimed)
        return won


def _fitness(gadget: Gadget) -> tuple[bool, bool, bool]:
    """A device that has never polled may be there only to report for a webhook."""
    is_device = isinstance(gadget.part, Device)
    takes = gadget.is_called or (isinstance(gadget.part, Device) and gadget.part.polls)
    alive = not gadget.problem if gadget.is_called else gadget.online
    return takes and alive, takes, is_device
