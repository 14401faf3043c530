"""The heartbeat by which processes agree on the time, and downtime becomes a pause."""

from referee.core.values import Value
from referee.runtime.clock import Clock
from referee.storage.records import Records
from referee.storage.store import Store

BEAT_SECONDS = 2
LONGEST_HICCUP_MS = 15_000
_OUTAGES_KEPT = 100


class Heartbeat(Value):
    beat: int
    outages: tuple[tuple[int, int], ...] = ()
    """Stretches with no beat. A clock that jumps forward leaves one too, and looks just alike."""
    machine_behind: int = 0
    """How far the machine's clock was behind the referee's."""


class Uptime:
    def __init__(self, store: Store, clock: Clock) -> None:
        self.now = clock
        self._records = Records(store, "server", Heartbeat)
        self._known: Heartbeat | None = None
        self._clock_is_set = False

    def beat(self, now: int) -> None:
        def beaten(heartbeat: Heartbeat | None) -> Heartbeat:
            self._set_clock_by(heartbeat)
            time = self.now.reach(now)
            outages = _outages(heartbeat, time)[-_OUTAGES_KEPT:] if heartbeat else ((0, time),)
            return Heartbeat(time, outages, max(0, time - self.now.machine()))

        self._known = self._records.update("pulse", beaten)

    def listen(self) -> None:
        """For a process that does not beat, to keep time with those that do."""
        self._known = self._records.get("pulse")
        self._set_clock_by(self._known)

    def require_clock(self) -> None:
        """Before anything is dated. It asks the store only until it has had an answer."""
        if not self._clock_is_set:
            self.listen()

    def _set_clock_by(self, heartbeat: Heartbeat | None) -> None:
        if heartbeat:
            machine = self.now.machine()
            # A clock that is still wrong can yet tell how long the server was down.
            if not self._clock_is_set and machine < heartbeat.beat:
                self.now.reach(machine + heartbeat.machine_behind)
            self.now.reach(heartbeat.beat)
        self._clock_is_set = True

    def down_since(self, last_entry: int, now: int) -> int | None:
        """The last heartbeat before the first outage that a table has slept through."""
        # No outage can have begun and been noticed since a heartbeat that is this fresh.
        if self._known is None or abs(now - self._known.beat) > LONGEST_HICCUP_MS:
            self.listen()
        for start, end in _outages(self._known, now) if self._known else ():
            if last_entry <= start + LONGEST_HICCUP_MS and end <= now:
                return start
        return None

    def running_ms_since(self, then: int) -> int:
        """The time that the server has seen pass. Deletion goes by it, since no jump adds to it."""
        self.listen()
        heartbeat, now = self._known, self.now()
        if heartbeat is None:
            return 0
        if len(heartbeat.outages) >= _OUTAGES_KEPT:
            then = max(then, heartbeat.outages[0][0])
        unseen = (max(0, end - max(start, then)) for start, end in _outages(heartbeat, now))
        return now - then - sum(unseen)


def _outages(heartbeat: Heartbeat, now: int) -> tuple[tuple[int, int], ...]:
    if now - heartbeat.beat > LONGEST_HICCUP_MS:
        return (*heartbeat.outages, (heartbeat.beat, now))
    return heartbeat.outages
