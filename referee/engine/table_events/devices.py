"""What the log says of the gadgets and webhooks around a table."""

from referee.core.wording import Phrase, say
from referee.engine.table_events.base import Notice
from referee.rules.events import EVERYONE, event
from referee.rules.setup import Setup


class DeviceNotice(Notice):
    device: str
    name: str
    """A reference to the text."""


@event("device.armed", seen_by=EVERYONE)
class Armed(DeviceNotice):
    pass


@event("device.pressed", seen_by=EVERYONE)
class Pressed(DeviceNotice):
    pass


@event("device.test-fired", seen_by=EVERYONE)
class TestFired(DeviceNotice):
    command: str


@event("device.reported", seen_by=EVERYONE)
class Reported(DeviceNotice):
    """An outcome that the rules were not waiting for: a test's, or one that came too late."""

    command: str
    outcome: str

    def told(self, setup: Setup) -> Phrase:
        return say(f"device.reported.{self.outcome}", name=self.name)


@event("webhook.attached", seen_by=EVERYONE, silent=True)
class WebhookAttached(Notice):
    """From here on, the table's public events are told to another system."""
