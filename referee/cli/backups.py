"""Backup files: one that is asked for, and the one that a data folder keeps of itself."""

import os
import tempfile
from collections.abc import Iterable
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import click

from referee.core.refusals import Illegal
from referee.settings import Settings
from referee.storage.opening import open_to_read

BEFORE_UPGRADE = "before-upgrade.backup"


def write_whole(file: Path, lines: Iterable[bytes]) -> None:
    """Readable by its owner alone, and under its name only once all of it is on disk."""
    handle, name = tempfile.mkstemp(dir=file.parent, prefix=".referee-backup-")
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as written:
            written.writelines(lines)
            written.flush()
            os.fsync(handle)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def keep_a_way_back(settings: Settings) -> None:
    """Before this release first writes to a data folder that another one has used."""
    marker, file = Path(settings.data, "release"), Path(settings.data, BEFORE_UPGRADE)
    release = f"{version('referee')}\n".encode()
    try:
        if marker.exists() and marker.read_bytes() == release:
            return
        with closing(open_to_read(settings)) as store:
            if store.codes():
                # It makes locks as it is imported, so not before `one_process.prepare`.
                from referee.ops.backups.moving import back_up

                write_whole(file, back_up(store, store.snapshot()))
                click.echo(f"The tables as they were before this release are in {file}.", err=True)
        write_whole(marker, [release])
    except OSError as error:
        raise Illegal(
            f"Cannot back up {settings.data} before upgrading it: {error.strerror}."
        ) from None
