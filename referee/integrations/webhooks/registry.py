"""Registering, testing and removing webhooks, and each one's delivery log."""

import random
import secrets
from collections.abc import Callable, Sequence
from typing import Any

from referee.core.languages import ENGLISH, Language
from referee.core.refusals import Illegal, Missing, TooMany
from referee.core.values import Value, replace
from referee.core.wording import because
from referee.integrations.catalogue import require_known
from referee.integrations.delivery_jobs import DrainOutbox
from referee.integrations.drains import first_in
from referee.integrations.owners import Format, Integrations, Owners, Webhook
from referee.integrations.problems import Probe, Problem
from referee.integrations.webhooks import signing
from referee.integrations.webhooks.formats import body_of
from referee.integrations.webhooks.messages import TEST, Message
from referee.integrations.webhooks.sender import (
    PATIENCE_SECONDS,
    SHORT_SECONDS,
    HttpSender,
    OutboundRequest,
    Outcome,
)
from referee.rules.gadget import ReleaseRequested
from referee.runtime.clock import Clock
from referee.storage.records import Records
from referee.storage.store import Store
from referee.tables.access.limits import WEBHOOKS_PER_TOKEN

EVERY_TABLE = "*"
ATTEMPTS_KEPT = 50
SHORTEST_WAIT_MS = 2000
LONGEST_WAIT_MS = 60 * 60 * 1000
OLD_SECRET_MS = 24 * LONGEST_WAIT_MS
NOT_FOUND, GONE = 404, 410
OVERLOADED = (429, 502, 504)


def backoff_ms(age_ms: int) -> int:
    """Waiting as long again as it has already been doubles each gap, with no counter."""
    return round(min(max(age_ms, SHORTEST_WAIT_MS), LONGEST_WAIT_MS) * random.uniform(1, 1.25))


class Attempt(Value):
    id: str
    type: str
    time: int
    ms: int
    ok: bool
    status: int | None
    problem: Problem | None


class DeliveryLog(Value):
    attempts: tuple[Attempt, ...] = ()
    """Newest first."""
    held_until: int = 0
    """The receiver is sent nothing until then."""
    overloaded_since: int | None = None
    probe: Probe | None = None

    def after(self, attempt: Attempt, outcome: Outcome) -> "DeliveryLog":
        now, since = attempt.time + attempt.ms, None
        quiet_ms = min(outcome.retry_after_ms, LONGEST_WAIT_MS)
        if outcome.status in OVERLOADED:
            since = self.overloaded_since or now
            quiet_ms = max(quiet_ms, backoff_ms(now - since))
        held_until = 0 if attempt.ok else max(self.held_until, now + quiet_ms if quiet_ms else 0)
        return DeliveryLog((attempt, *self.attempts)[:ATTEMPTS_KEPT], held_until, since)


class Health(Value):
    problem: Problem | None
    """Why the latest attempt failed, if it did."""
    retry_in_ms: int | None
    """None unless it is failing and something is waiting to be sent."""


def outbox(hook: str) -> str:
    """The queue of one webhook's deliveries."""
    return f"outbox:{hook}"


class Webhooks:
    def __init__(self, store: Store, owners: Owners, sender: HttpSender, now: Clock) -> None:
        self._store, self._owners, self._sender, self._now = store, owners, sender, now
        self._logs = Records(store, "deliveries", DeliveryLog)

    def register(
        self,
        owner: str | None,
        url: str,
        events: Sequence[str],
        table: str | None = None,
        kind: Format = "standard",
        language: Language | None = None,
        releases: bool | None = None,
    ) -> Webhook:
        self._owners.integrations(owner)
        assert owner
        require_known(events)
        if releases and kind != "standard":
            raise Illegal(because("chat-releases-nothing"))
        self._sender.policy.require(url)
        if table and table != EVERY_TABLE:
            self._owners.pick(owner, table)
        hook = Webhook(
            secrets.token_hex(8),
            url,
            signing.new_secret(),
            tuple(events),
            format=kind,
            every_table=table == EVERY_TABLE,
            language=language,
            releases=releases,
        )

        def added(integrations: Integrations) -> Integrations:
            if len(integrations.webhooks) >= WEBHOOKS_PER_TOKEN:
                raise TooMany(because("too-many-webhooks", most=WEBHOOKS_PER_TOKEN))
            return replace(integrations, webhooks=(*integrations.webhooks, hook))

        self._owners.change(owner, added)
        self._announce(owner, hook)
        return hook

    def find(self, owner: str | None, hook_id: str) -> Webhook:
        for hook in self._owners.integrations(owner).webhooks:
            if hook.id == hook_id:
                return hook
        raise Missing(because("no-such-webhook"))

    def remove(self, owner: str | None, hook_id: str) -> None:
        hook = self.find(owner, hook_id)
        self._owners.change(owner, lambda own: own.only(lambda each: each != hook.id))
        self.empty_outbox(hook.id)
        self._logs.remove(hook.id)

    def rotate(self, owner: str | None, hook_id: str) -> str:
        """A new secret. For a day, deliveries are signed with the one before it too."""
        hook, secret = self.find(owner, hook_id), signing.new_secret()
        until = self._now() + OLD_SECRET_MS
        self._change(owner, hook, secret=secret, old_secret=hook.secret, old_secret_until=until)
        return secret

    def empty_outbox(self, hook_id: str) -> None:
        while waiting := self._store.due(outbox(hook_id), 2**52):
            for job in waiting:
                self._store.schedule(replace(job, due=None))

    def log(self, hook_id: str) -> DeliveryLog:
        return self._logs.get(hook_id) or DeliveryLog()

    def note_probe(self, hook_id: str, probe: Probe) -> None:
        self._logs.update(hook_id, lambda old: replace(old or DeliveryLog(), probe=probe))

    def health(self, hook_id: str) -> Health:
        log = self.log(hook_id)
        problem = log.attempts[0].problem if log.attempts else None
        waiting = first_in(self._store, outbox(hook_id)) if problem else None
        if waiting is None:
            return Health(problem, None)
        return Health(problem, max(0, max(waiting.due or 0, log.held_until) - self._now()))

    def test(self, owner: str | None, hook_id: str) -> Attempt:
        """If it gets through, a webhook that was gone is switched on again."""
        hook, about = self.find(owner, hook_id), {"table": self._owners.integrations(owner).table}
        assert owner
        message = Message(f"msg_test_{secrets.token_hex(6)}", TEST, self._now(), about)
        attempt = self.attempt(owner, hook, message)
        if attempt.ok and hook.gone:
            self._change(owner, hook, gone=False)
            self._announce(owner, hook)
        elif attempt.ok:
            self._store.schedule(DrainOutbox(owner, hook.id).job(self._now()))
        return attempt

    def attempt(
        self,
        owner: str,
        hook: Webhook,
        message: Message,
        still_wanted: Callable[[], bool] = lambda: True,
    ) -> Attempt:
        """Send it once, and note how that went."""
        began, body = self._now(), body_of(message, hook.format, hook.language or ENGLISH)
        # Two webhooks may lead to one receiver, which would take the second for a repeat.
        name = f"{message.id}_{hook.id}"
        keys = [hook.secret, *([hook.old_secret] if began < hook.old_secret_until else [])]
        signed = signing.signed_headers(keys, name, self._now.machine(), body.content)
        headers = {"Content-Type": body.content_type, **signed}
        is_awaited = message.type in (TEST, ReleaseRequested.wire)
        patience = SHORT_SECONDS if is_awaited else PATIENCE_SECONDS
        request = OutboundRequest(hook.url, "POST", headers, body.content, patience)
        outcome = self._sender.send(request, still_wanted)
        took, ok = self._now() - began, not outcome.problem
        attempt = Attempt(name, message.type, began, took, ok, outcome.status, outcome.problem)
        self._logs.update(hook.id, lambda old: (old or DeliveryLog()).after(attempt, outcome))
        # A chat that was deleted answers 404, and bans whoever goes on posting.
        if outcome.status == GONE or (outcome.status == NOT_FOUND and hook.format != "standard"):
            self._change(owner, hook, gone=True)
        return attempt

    def _change(self, owner: str | None, hook: Webhook, **changes: Any) -> None:
        def changed(own: Integrations) -> Integrations:
            hooks = (replace(h, **changes) if h.id == hook.id else h for h in own.webhooks)
            return replace(own, webhooks=tuple(hooks))

        self._owners.change(owner, changed)

    def _announce(self, owner: str, hook: Webhook) -> None:
        served = self._owners.integrations(owner).table
        for code in self._owners.hosted_by(owner) if hook.every_table else filter(None, [served]):
            self._owners.announce_webhooks(code)
