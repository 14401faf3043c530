"""`referee serve`"""

from contextlib import closing
from pathlib import Path

import click

from referee.api.addresses import http_url, urls_for_phones
from referee.cli import banner, one_process, starting, system
from referee.cli.backups import keep_a_way_back
from referee.cli.data_folder import LINGER_SECONDS, DataFolder, check_redis, store_options
from referee.cli.listening import EVERYWHERE, USUAL_PORT, listening_options
from referee.cli.supervisor import Supervisor
from referee.core.refusals import Illegal
from referee.core.values import replace
from referee.runtime.logging import start_logging
from referee.settings import Settings, without_password
from referee.speech.voices import Voices
from referee.storage.opening import broker_url, open_store
from referee.tables.access.exposure import Exposure


@click.command(context_settings={"show_default": True})
@listening_options
@store_options
@click.option(
    "--workers",
    type=click.IntRange(1, 64),
    default=1,
    envvar="REFEREE_WORKERS",
    show_envvar=True,
    help="Web processes. More than one needs Redis.",
)
@click.option(
    "--one-process",
    "alone",
    is_flag=True,
    default=system.WINDOWS,
    help="Do without gunicorn and Celery, as Windows always does.",
)
def command(host: str, port: int, data: Path, redis: str, workers: int, alone: bool) -> None:
    """Run everything, and show the address for phones."""
    if alone := alone or system.WINDOWS:
        if workers > 1:
            raise Illegal("There is only one process here, so leave out --workers.")
        one_process.prepare()
    settings = Settings.from_environment()
    start_logging(settings.log_level)
    system.allow_many_sockets()
    data = data.expanduser().absolute()
    doctor = ["doctor", *["--host", host] * (host != EVERYWHERE)]
    with starting.listen(host, port) as listener, Supervisor() as running:
        port = listener.getsockname()[1]
        doctor += ["--port", str(port)] * (port != USUAL_PORT)
        commands = [
            f"If something is wrong:  {banner.as_typed(*doctor, data=data, redis=redis)}",
            f"To back up:  {banner.as_typed('backup', 'tables.backup', data=data, redis=redis)}",
        ]
        is_ours = not redis
        if redis:
            notes, has_broker = _reach(replace(settings, redis=redis, data=str(data)), alone)
        else:
            folder = DataFolder(data)
            notes = [_open(folder, running, workers, alone)]
            redis, has_broker = folder.redis_url, bool(folder.redis_url)
        _take_up(replace(settings, redis=redis, data=str(data)), is_ours)
        notes += _exposure(settings)
        listening = http_url(host or EVERYWHERE, port)
        voices = Voices(replace(settings, data=str(data)))
        environment = {"REFEREE_REDIS": redis, "REFEREE_DATA": str(data)}
        environment |= {"REFEREE_LAN_URL": listening, "REFEREE_VOICES": str(voices.folder)}
        if languages := voices.languages():
            notes.append(f"Voices: {', '.join(languages)}.")
        if alone:
            one_process.start(listener, environment, speaks=bool(languages))
        else:
            running.start(starting.web(listener, workers, environment))
            if has_broker:
                running.start(starting.worker(environment))
            if languages:
                running.start(starting.speech(environment))
        if starting.await_ready(running, listener):
            urls = {settings.url: ""} if settings.url else urls_for_phones(listening)
            banner.announce(urls, notes + commands)
            # Unlike the address for phones it never changes, and a browser's seats go by address.
            here = http_url(starting.from_here(host), port).replace("127.0.0.1:", "localhost:")
            running.chores += banner.offer_to_open(settings.url or here)
            running.run()


def _reach(settings: Settings, alone: bool) -> tuple[list[str], bool]:
    """What to say of a Redis that somebody else runs, and whether Celery has a broker."""
    warnings, has_broker = check_redis(settings.redis), bool(broker_url(settings))
    worker = _with_worker(has_broker and not alone)
    notes = [f"Store: Redis at {without_password(settings.redis)}{worker}."]
    notes += [f"Warning: {warning}" for warning in warnings]
    if not (has_broker or alone):
        notes.append("On a cluster, Celery needs a broker of its own: set REFEREE_BROKER.")
    if Path(settings.data, "store").exists():
        notes.append(f"The tables in {settings.data} are not in use: leave out --redis for those.")
    return notes, has_broker


def _open(folder: DataFolder, running: Supervisor, workers: int, alone: bool) -> str:
    if not folder.try_lock(LINGER_SECONDS):
        raise Illegal(f"The data folder {folder.path} is locked: another Referee is using it.")
    if folder.store == "redis":
        folder.await_redis(running.start(folder.private_redis()))
        running.chores += folder.chores()
        return f"Store: a private Redis in {folder.path}{_with_worker(not alone)}."
    if workers > 1:
        raise Illegal("SQLite serves one web process. Use Redis, or leave out --workers.")
    return f"Store: SQLite in {folder.path}{_with_worker(False)}."


def _take_up(settings: Settings, is_ours: bool) -> None:
    """Here, so that whatever refuses the store is said once and plainly."""
    if is_ours:
        keep_a_way_back(settings)
    with closing(open_store(settings)) as store:
        Exposure(store, settings.public).require_as_meant()


def _with_worker(has_one: bool) -> str:
    return ", with a Celery worker" if has_one else ", with no Celery worker"


def _exposure(settings: Settings) -> list[str]:
    notes = []
    if settings.public and not settings.proxies:
        notes.append("Public mode. Behind a proxy, set REFEREE_PROXIES, or all share one address.")
    if settings.retention_days:
        notes.append(f"Tables are deleted after {settings.retention_days:g} quiet days.")
    return notes
