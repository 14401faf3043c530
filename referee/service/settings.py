"""What an operator can set. Each field is a `REFEREE_*` variable."""

import os
from collections.abc import Mapping

import msgspec

from referee.kernel.refusals import Illegal
from referee.kernel.values import Value


class Settings(Value, rename=lambda name: f"REFEREE_{name.upper()}"):
    redis: str = ""
    """The store's URL. Without one, the store is an SQLite file in `data`."""
    data: str = ""
    url: str = ""
    """The address that phones should use, if it is not the one that a request came to."""
    lan_url: str = ""
    """The same, but only for requests to localhost. `referee serve` sets it."""
    public: bool = False
    webhook_allow_loopback: bool = False

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> "Settings":
        given = {name: value for name, value in environment.items() if value}
        try:
            return msgspec.convert(given, cls, strict=False)
        except msgspec.ValidationError as error:
            raise Illegal(f"A setting is wrong: {str(error).replace('$.', '')}.") from None
