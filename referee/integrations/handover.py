"""Gadgets and webhooks go with their owner to a new phone."""

from referee.core.values import HOST, replace
from referee.integrations.devices.pairing import Devices
from referee.integrations.owners import UNDER_WAY, Integrations, Owners
from referee.tables.access.limits import DEVICES_PER_TOKEN, WEBHOOKS_PER_TOKEN
from referee.tables.hooks import PhoneChange


class Handover:
    def __init__(self, owners: Owners, devices: Devices) -> None:
        self._owners, self._devices = owners, devices

    def follow(self, change: PhoneChange) -> None:
        """They are added before they are taken away, so if it is cut short it can be done again."""
        going = self._going(change)
        ids = {*going.devices, *(hook.id for hook in going.webhooks)}
        there = self._owners.integrations(change.new).only(lambda each: each not in ids)
        if not ids or _too_many(there, going):
            return
        # What the new phone already has is not taken from a game for the newcomers' sake.
        leader = there if self._owners.status_served(there) in UNDER_WAY else going

        def arrived(old: Integrations) -> Integrations:
            kept = old.only(lambda each: each not in ids)
            moved = {hook: to for hook, to in old.moved.items() if hook not in ids}
            devices, hooks = kept.devices + going.devices, kept.webhooks + going.webhooks
            is_own_table = not leader.host or change.loaded.hosts.first == change.old
            host = change.old if leader is going and is_own_table else leader.host
            return Integrations(leader.table, leader.guest, devices, hooks, moved, host)

        def left(old: Integrations) -> Integrations:
            moved = old.moved | {hook.id: change.new for hook in going.webhooks}
            return replace(old.only(lambda each: each not in ids), moved=moved)

        self._owners.change(change.new, arrived)
        for device in self._devices.of(change.new):
            self._devices.note(device, owner=change.new)
        self._owners.change(change.old, left)
        if going.webhooks:
            self._owners.announce_webhooks(change.loaded.code)

    def _going(self, change: PhoneChange) -> Integrations:
        loaded, own = change.loaded, self._owners.integrations(change.old)
        left_behind, others_there = loaded.seats_of(change.old), loaded.seats_of(change.new)
        # A phone that is shared, before or after, is not simply one person's.
        if left_behind - {HOST} or others_there - {HOST, *change.seats}:
            return Integrations(None)
        if not change.by_its_owner:
            # The host can move anybody's seat, and so may move only what was offered to the table.
            offered = own.table == loaded.code and own.trusts(change.old, loaded)
            if not offered or HOST in others_there:
                return Integrations(None)
            hooks = (replace(h, concealed=True) for h in own.webhooks if not h.every_table)
            return replace(own, webhooks=tuple(hooks))
        if HOST in left_behind:
            # These would stop hearing this table.
            return replace(own, webhooks=tuple(h for h in own.webhooks if not h.every_table))
        return own


def _too_many(there: Integrations, going: Integrations) -> bool:
    return (
        len(there.devices + going.devices) > DEVICES_PER_TOKEN
        or len(there.webhooks + going.webhooks) > WEBHOOKS_PER_TOKEN
    )
