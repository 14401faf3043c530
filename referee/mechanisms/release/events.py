"""What the log says of a release, and of the gadgets and webhooks around a table."""

from referee.engine.table_events import Notice
from referee.rules import EVERYONE, Event, Phrase, Seat, Setup, event, say


@event("rex.due", seen_by=EVERYONE, silent=True)
class ReleaseDue(Event):
    """The game calls for a release, whether by a gadget, by hand or only in the app."""

    seat: Seat


@event("rex.release", seen_by=EVERYONE)
class ReleaseRequested(Event):
    """A person has given the go-ahead, so a gadget should move now."""

    seat: Seat

    def reveals(self) -> bool:
        return True


@event("rex.release-ended", seen_by=EVERYONE)
class ReleaseEnded(Event):
    """Its `outcome` is released, sent, jammed, failed, expired, withdrawn or by-hand."""

    outcome: str

    def told(self, setup: Setup) -> Phrase:
        return say(f"release.ended.{self.outcome}")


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
