"""What a webhook is told: a table's public events, and nothing that Outbound would not show."""

from datetime import UTC, datetime, timedelta
from fnmatch import fnmatchcase

import msgspec

from referee.core.languages import ENGLISH, Language
from referee.core.values import Object, Value
from referee.engine.names import labels
from referee.engine.table_state import TableState
from referee.integrations.catalogue import NEVER_SENT
from referee.integrations.owners import Webhook
from referee.rules.flow import GameOver, TurnStarted
from referee.rules.gadget import ReleaseRequested
from referee.views.outbound import Outbound

TEST = "webhook.test"
# Of what is only run again, a listener needs whose turn it has become, and the result.
_NEWS_AGAIN = (TurnStarted.wire, GameOver.wire)
_EPOCH = datetime.fromtimestamp(0, UTC)


class Message(Value):
    id: str
    """The same on every attempt."""
    type: str
    time: int
    data: Object

    def body(self) -> bytes:
        when = (_EPOCH + timedelta(milliseconds=self.time)).isoformat(timespec="milliseconds")
        sent = {"type": self.type, "timestamp": when.replace("+00:00", "Z"), "data": self.data}
        return msgspec.json.encode(sent)


def wants(hook: Webhook, kind: str) -> bool:
    return not hook.gone and any(fnmatchcase(kind, pattern) for pattern in hook.events)


def takes_commands(hook: Webhook) -> bool:
    """Whether it was set up as a gadget. A pattern that happens to match the release is not."""
    named = ReleaseRequested.wire in hook.events if hook.releases is None else hook.releases
    return named and hook.format == "standard" and not hook.gone


def listens_for_release(hook: Webhook) -> bool:
    """Whether it is told when another gadget has the command, so that lights can flash, say."""
    return hook.format == "standard" and not hook.releases and wants(hook, ReleaseRequested.wire)


def is_queued_for(hook: Webhook, message: Message) -> bool:
    if hook.format != "standard":
        return wants(hook, message.type) and bool(message.data["text"])
    return wants(hook, message.type) and message.type != ReleaseRequested.wire


def messages(table: TableState, language: Language = ENGLISH) -> list[Message]:
    """Those of the table's last entry. Pass the table as it was then: closing reveals secrets."""
    (entry,) = Outbound(table, language=language).history(table.recent[-1:])
    about = {
        "table": table.code,
        "game": table.game.id,
        "seq": table.seq,
        "turn": len(table.turn_starts),
        "played_turn": table.played_turn_of(table.seq + 1).number,
        "by": entry["by"],
        "names": labels(table),
    }
    return [
        Message(
            f"msg_{table.code}_{table.seq}_{number}",
            event["type"],
            table.time,
            _beside(about | {"text": event["text"], "clause": event["clause"]}, event["data"]),
        )
        for number, event in enumerate(entry["events"])
        if event["type"] not in NEVER_SENT and (not entry["again"] or event["type"] in _NEWS_AGAIN)
    ]


def _beside(about: Object, fields: Object) -> Object:
    """A dispute has a `seq` of its own, say, which must not pass for its entry's."""
    return about | {f"event_{k}" if k in about else k: value for k, value in fields.items()}
