"""What an operator can set. Each field is a `REFEREE_*` variable."""

import os
import re
from collections.abc import Mapping
from typing import Annotated, Literal
from urllib.parse import quote, unquote, urlsplit

import msgspec

from referee.core.refusals import Illegal
from referee.core.values import Value

_WORDS = {"REFEREE_PUBLIC", "REFEREE_WEBHOOK_ALLOW_LOOPBACK", "REFEREE_LOG_LEVEL"}
_SPELLINGS = {"yes": "1", "on": "1", "no": "0", "off": "0"}
_SITE = re.compile(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:\d+)?(/\S*)?", re.IGNORECASE)
_BROKER = re.compile(r"mqtts?://([^\s/?#]*@)?([\w.-]+|\[[0-9a-f:]+\])(:(?P<port>\d{1,5}))?/?")


def without_password(url: str) -> str:
    return re.sub(r"(?<=//)[^/]*@|(?<=password=)[^&]*", "", url)


class Settings(Value, rename=lambda name: f"REFEREE_{name.upper()}"):
    redis: str = ""
    """The store's URL. Without one, the store is an SQLite file in `data`."""
    broker: str = ""
    """Where Celery's wake-ups go, if not to that Redis. A cluster needs one, to have a worker."""
    data: str = ""
    voices: str = ""
    """The folder of voices, and of what they have said. By default, `voices` in `data`."""
    url: str = ""
    """The address that phones should use, if it is not the one that a request came to."""
    lan_url: str = ""
    """The same, but only for requests to localhost. `referee serve` sets it.

    The host 0.0.0.0 stands for whichever addresses this machine has at the time.
    """
    hosts: str = ""
    """Further host names that the server answers to, separated by commas. * is any."""
    public: bool | None = None
    """On the internet: longer codes and rate limits. Once it was on, it cannot be left unsaid."""
    proxies: Annotated[int, msgspec.Meta(ge=0, le=8)] = 0
    """How many proxies stand in front. With none, `X-Forwarded-*` headers are ignored."""
    table_key: str = ""
    """If set, making a table needs it."""
    origins: str = ""
    """Other sites whose pages may send requests and open sockets, separated by commas."""
    metrics_key: str = ""
    """If set, /metrics needs it. Public mode has no /metrics without one."""
    retention_days: Annotated[float, msgspec.Meta(ge=0, le=36_500)] = 0
    """Delete tables that have been quiet for this long. 0 keeps them for ever."""
    log_level: Literal["debug", "info", "warning", "error"] = "warning"
    webhook_allow_loopback: bool = False
    mqtt: str = ""
    """An MQTT broker's URL, for every table's public events and for gadgets."""
    mqtt_language: str = ""
    """The language of the texts that are published there."""

    @property
    def base(self) -> str:
        """The path of `url`, such as /referee, or nothing."""
        return quote(unquote(urlsplit(self.url).path)).rstrip("/")

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> "Settings":
        given = {name: value.strip() for name, value in environment.items() if value.strip()}
        for name in given.keys() & _WORDS:
            given[name] = _SPELLINGS.get(given[name].lower(), given[name].lower())
        for name in ("REFEREE_URL", "REFEREE_ORIGINS"):
            for url in filter(None, map(str.strip, given.get(name, "").split(","))):
                if not _SITE.fullmatch(url):
                    raise Illegal(f"{name} must be like https://games.example.org, not {url!r}.")
        if url := given.get("REFEREE_MQTT", ""):
            broker = _BROKER.fullmatch(url)
            if not (broker and 0 < int(broker["port"] or 1) < 2**16):
                # Without the value, which may hold a password.
                raise Illegal("REFEREE_MQTT must be like mqtt://user:password@192.168.1.5:1883.")
        if "://" not in given.get("REFEREE_BROKER", "://"):
            raise Illegal("REFEREE_BROKER must be like redis://192.168.1.5:6379/0.")
        try:
            return msgspec.convert(given, cls, strict=False)
        except msgspec.ValidationError as error:
            raise Illegal(f"A setting is wrong: {str(error).replace('$.', '')}.") from None
