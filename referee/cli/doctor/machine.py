"""Whether this machine can keep tables, time them and speak."""

import os
import re
import shutil
import tempfile
import time
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from referee.cli.data_folder import check_redis, has_data, opened, redis_program
from referee.cli.doctor.findings import Finding, Installation, problem
from referee.cli.stored_tables import stored_table
from referee.core.refusals import Refusal, Unreadable
from referee.core.values import replace
from referee.speech import voices

_SLACK_SECONDS = 120
_LEAST_MEGABYTES = 200
_TABLES_READ = 200
_SYNCED = re.compile("onedrive|dropbox|icloud|mobile documents|google drive", re.IGNORECASE)


def clock(here: Installation) -> Iterator[Finding]:
    """With no network to ask, a clock is known to be wrong only if it has gone back."""
    files = [Path(__file__), *here.data.glob("*"), *here.data.glob("appendonlydir/*")]
    latest = max(file.lstat().st_mtime for file in files)
    if latest > time.time() + _SLACK_SECONDS:
        yield problem(
            f"It says {_when(time.time())}, but Referee's files were written at {_when(latest)}.",
            "Set it, or turn on network time. Timers and webhooks' signatures depend on it.",
        )
    else:
        yield Finding(f"It says {_when(time.time())}.", "If that is wrong, set it before you play.")


def _when(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds):%Y-%m-%d %H:%M}"


def disk(here: Installation) -> Iterator[Finding]:
    folder = next(each for each in (here.data, *here.data.parents) if os.path.lexists(each))
    try:
        with tempfile.TemporaryFile(dir=folder, buffering=0) as trial:
            trial.write(b"referee")
            os.fsync(trial.fileno())
    except OSError as error:
        yield problem(
            f"Cannot write to {folder}: {error.strerror}.",
            "Run as the folder's owner, make room, or choose another with --data.",
        )
        return
    free = shutil.disk_usage(folder).free // 1_000_000
    if free < _LEAST_MEGABYTES:
        yield problem(f"Only {free} MB are free in {folder}.", "Make room: a full disk stops play.")
    else:
        yield Finding(f"{here.data} can be written, with {free:,} MB free.")
    if _SYNCED.search(str(here.data)):
        yield problem(
            "That folder seems to be synced to a cloud, which can damage a store that is in use.",
            "Keep --data elsewhere, and sync backups instead.",
        )


def store(here: Installation) -> Iterator[Finding]:
    if not (here.redis or has_data(here.data)):
        kind = "Redis" if redis_program() else "SQLite"
        yield Finding(f"There are no tables yet. They will be kept in {kind}.")
        return
    try:
        for warning in check_redis(here.redis) if here.redis else ():
            yield problem(warning, "Change that in Redis's own settings.")
        yield from _tables(here)
    except Refusal as refusal:
        yield problem(refusal.detail, "Check --data or --redis, or restore a backup elsewhere.")


def _tables(here: Installation) -> Iterator[Finding]:
    with opened(here.data, here.redis, to_write=False) as referee:
        codes, whole = referee.store.codes(), 0
        for code in codes[:_TABLES_READ]:
            try:
                stored_table(referee, code)
                whole += 1
            except Unreadable as refusal:
                yield problem(
                    f"Table {code} does not open. {refusal.detail}",
                    f"To give it up, or before restoring it: {here.command('delete', code)}",
                )
        kind = "Redis" if referee.settings.redis else "SQLite"
        yield Finding(f"{kind} holds {len(codes)} table(s), of which {whole} were read whole.")


def voice(here: Installation) -> Iterator[Finding]:
    installed = voices.Voices(replace(here.settings, data=str(here.data)))
    models = sorted(installed.folder.glob("*.onnx"))
    fetch = f"Run: {here.command('voice')}"
    if not models:
        advice = fetch if voices.has_piper() else voices.NEEDS_THE_EXTRA
        yield Finding("None is installed, so each browser speaks in its own.", advice)
    elif not voices.has_piper():
        yield problem("A voice is installed, but Piper is not.", voices.NEEDS_THE_EXTRA)
    else:
        for model in models:
            try:
                from piper import PiperVoice

                next(iter(PiperVoice.load(model).synthesize("Ready.")))
            except Exception as error:
                cause = str(error).partition("\n")[0]
                yield problem(f"{model} does not speak: {cause}", fetch)
            else:
                yield Finding(f"The voice for {model.stem!r} speaks.")
