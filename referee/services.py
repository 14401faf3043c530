"""The use cases, wired to one store."""

from collections.abc import Callable
from typing import Any

from referee.core.languages import choose
from referee.integrations import delivery_jobs
from referee.integrations.devices.carriers import Carriers
from referee.integrations.devices.gadgets import Gadgets
from referee.integrations.devices.listeners import Listeners
from referee.integrations.devices.outcomes import Outcomes
from referee.integrations.devices.pairing import Devices
from referee.integrations.devices.releases import Releases
from referee.integrations.devices.reports import DeviceReports
from referee.integrations.drains import Drains
from referee.integrations.handover import Handover
from referee.integrations.mqtt import topics
from referee.integrations.mqtt.broker import Broker
from referee.integrations.mqtt.publisher import Publisher
from referee.integrations.owners import Owners
from referee.integrations.switchboard import Switchboard
from referee.integrations.webhooks.outbox import Outbox
from referee.integrations.webhooks.registry import Webhooks
from referee.integrations.webhooks.sender import HttpSender
from referee.integrations.webhooks.targets import Policy
from referee.rules.gadget import GADGET
from referee.runtime.clock import Clock, steady_clock, wall_clock
from referee.runtime.runner import JobRunner
from referee.settings import Settings
from referee.speech.lines import Speech
from referee.storage.opening import open_store
from referee.storage.store import TIMERS, Job, Store
from referee.tables.access.groups import Groups
from referee.tables.access.tokens import Tokens
from referee.tables.commands.dispatch import Commands
from referee.tables.commands.screens import Screens
from referee.tables.reading import my_tables
from referee.tables.reading.nights import Nights
from referee.tables.reading.queries import Queries
from referee.tables.repository import TableRepository
from referee.tables.scheduler import Scheduler
from referee.tables.seating.evenings import Evenings
from referee.tables.seating.idle_tokens import IdleTokens, is_expiry
from referee.tables.seating.latecomers import Latecomers
from referee.tables.seating.lobby import Lobby
from referee.tables.seating.passes import Passes
from referee.tables.subscribers import Subscribers


class Referee:
    def __init__(
        self,
        store: Store,
        settings: Settings,
        now: Callable[[], int] = wall_clock,
        steady: Callable[[], int] = lambda: 0,
    ) -> None:
        self.store = store
        self.settings = settings
        self.tables = TableRepository(store, Clock(now, steady))
        self.scheduler = Scheduler(store, self.tables)
        self.tokens = Tokens(store)
        self.queries = Queries(self.tables, self.tokens)
        self.groups = Groups(store, self.tokens)
        self.my_tables = my_tables.MyTables(store, self.tables, self.groups)
        self.nights = Nights(self.tables, self.groups, self.my_tables)
        evenings = Evenings(self.tables.hooks, self.groups, self.my_tables)
        self.lobby = Lobby(
            store, self.tables, self.tokens, self.groups, evenings, 8 if settings.public else 4
        )
        self.passes = Passes(store, self.tables, self.tokens, self.queries, self.groups)
        self.commands = Commands(self.tables, self.queries, self.lobby)
        self.subscribers = Subscribers(store, self.tables)
        self.screens = Screens(self.tables, self.queries)
        self.latecomers = Latecomers(store, self.tables, self.tokens, self.groups)
        self.speech = Speech(store, settings)
        self.tables.hooks.job_producers.append(self.speech.order)
        self.jobs = JobRunner(store, self.tables.now)
        self.jobs.handlers[TIMERS] = self._on_timer
        self.jobs.handlers[my_tables.QUEUE] = self.my_tables.run
        self._wire_integrations()
        self._idle_tokens = IdleTokens(store, self.tokens, self.tables.uptime, self._is_needed)

    def _is_needed(self, holder: str) -> bool:
        return self.owners.owns_any(holder) or bool(self.groups.of_holder(holder))

    def _on_timer(self, job: Job) -> None:
        if is_expiry(job):
            self._idle_tokens.expire(job)
        else:
            self.scheduler.tick(job.name)

    def _wire_integrations(self) -> None:
        store, tables = self.store, self.tables
        policy = Policy(bool(self.settings.public), self.settings.webhook_allow_loopback)
        self.sender = sender = HttpSender(policy)
        self.owners = owners = Owners(store, tables, self.tokens)
        self.webhooks = Webhooks(store, owners, sender, tables.now)
        url, language = self.settings.mqtt, choose(self.settings.mqtt_language)
        self.broker = broker = Broker(url, language) if url else None
        self.devices = devices = Devices(store, owners, policy, broker is not None, tables.now)
        self.gadgets = gadgets = Gadgets(store, owners, devices, self.webhooks, tables.now)
        self.carriers = carriers = Carriers(devices, self.webhooks, sender, broker, tables.now)
        self.switchboard = Switchboard(owners, devices, gadgets)
        outcomes, drains = Outcomes(store, tables, devices), Drains(store, sender, tables.now)
        self.releases = Releases(
            store, tables, owners, devices, gadgets, carriers, outcomes, sender
        )
        listeners = Listeners(tables, gadgets, self.webhooks, sender, broker)
        self.releases.on_release.append(listeners.tell)
        self.reports = DeviceReports(tables, owners, devices, gadgets, outcomes)
        outbox = Outbox(store, tables, owners, self.webhooks, drains)
        tables.hooks.on_create += [owners.follow, gadgets.follow]
        tables.hooks.on_phone_change.append(Handover(owners, devices).follow)
        tables.hooks.senses[GADGET] = gadgets.take_aim
        tables.hooks.job_producers += [self.releases.follow, outcomes.follow, outbox.fill]
        handlers: dict[type, Callable[[Job, Any], object]] = {
            delivery_jobs.SendRelease: self.releases.send,
            delivery_jobs.SettleRelease: outcomes.settle,
            delivery_jobs.DrainOutbox: outbox.wake,
            # Left from a time when there was a broker.
            delivery_jobs.DrainMqtt: lambda job, _: store.postpone(job, None),
        }
        if broker:
            publisher = Publisher(store, tables, drains, broker)
            broker.on_connect.append(publisher.connected)
            broker.listen(topics.report("+"), self.reports.take_published)
            tables.hooks.job_producers.append(publisher.fill)
            handlers[delivery_jobs.DrainMqtt] = publisher.wake
        self.jobs.handlers[delivery_jobs.DELIVERIES] = delivery_jobs.by_kind(handlers)


def open_referee(settings: Settings) -> Referee:
    return Referee(open_store(settings), settings, wall_clock, steady_clock)
