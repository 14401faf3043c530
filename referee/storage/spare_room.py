"""A file that holds some of the disk back, since deleting a table takes room before it gives any.

trim-torn-tail.sh keeps the same file for Redis.
"""

import os
import shutil
from contextlib import suppress
from pathlib import Path

_SPARE_BYTES = 8 * 2**20
_NEARLY_NOTHING = 2**20


class SpareRoom:
    def __init__(self, folder: Path) -> None:
        self._file = folder / "spare-room"

    def give_up_if_needed(self) -> None:
        with suppress(OSError):
            if self._free() < _NEARLY_NOTHING:
                self._file.unlink()

    def is_kept(self) -> bool:
        """Once it has been given up, it is taken again when the disk has as much besides."""
        self.give_up_if_needed()
        with suppress(OSError):
            if not self._file.exists() and self._free() >= 2 * _SPARE_BYTES:
                # A file system may keep zeros in no room at all.
                self._file.write_bytes(os.urandom(_SPARE_BYTES))
        return self._file.exists()

    def _free(self) -> int:
        return shutil.disk_usage(self._file.parent).free
