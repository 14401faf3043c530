"""Child processes that are restarted when they die, and die when their parent does."""

import os
import signal
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

# The first shell becomes the child. The second waits on a pipe that only the parent holds,
# and kills the child's whole group when it closes, however the parent came to end.
_TETHERED = """exec {fd}<&0
(trap '' TERM INT; exec /bin/sh -c 'read -r _; kill -KILL 0' <&{fd}) >/dev/null 2>&1 &
exec "$@" </dev/null {fd}<&-"""
_IMPORTS_FROM = Path(__file__).parents[2]
_STEADY_SECONDS = 10
_LONGEST_BACKOFF_SECONDS = 5


class Child:
    def __init__(
        self,
        name: str,
        command: Sequence[str],
        environment: Mapping[str, str] | None = None,
        keep_open: Sequence[int] = (),
    ) -> None:
        self.name = name
        self._command, self._keep_open = command, keep_open
        self._environment = environment or {}
        self._process: subprocess.Popen[bytes] | None = None
        self._started = self._due = self._backoff = 0.0
        self._asked_to_stop = False

    def start(self) -> None:
        self._started, self._asked_to_stop = time.monotonic(), False
        spare = min({*range(3, 10)} - {*self._keep_open})
        self._process = subprocess.Popen(
            ["/bin/sh", "-c", _TETHERED.format(fd=spare), self.name, *self._command],
            stdin=subprocess.PIPE,
            env={**os.environ, **self._environment},
            cwd=_IMPORTS_FROM,
            pass_fds=self._keep_open,
            start_new_session=True,
        )

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def tend(self) -> int | None:
        """Restart it if it has died, less eagerly if it keeps dying. Returns a new exit status."""
        now = time.monotonic()
        if self._process is None:
            if now >= self._due:
                self.start()
            return None
        status = self._process.poll()
        if status is not None:
            self.stop()
            self._backoff = 0 if now - self._started > _STEADY_SECONDS else self._backoff
            self._due = now + self._backoff
            self._backoff = min(_LONGEST_BACKOFF_SECONDS, 2 * self._backoff or 0.25)
        return status

    def ask_to_stop(self) -> None:
        if self._process and not self._asked_to_stop:
            self._asked_to_stop = True
            self._process.terminate()

    def stop(self, patience: float = 5) -> None:
        if self._process is None:
            return
        self.ask_to_stop()
        # Leaving it closes the tether, and waits.
        with self._process as process:
            with suppress(subprocess.TimeoutExpired):
                process.wait(patience)
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
        self._process = None
