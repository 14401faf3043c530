"""Logs as JSON Lines on standard error, each with the request and table that it is about."""

import json
import logging
import re
from contextvars import ContextVar
from datetime import UTC, datetime

log_context: ContextVar[dict[str, str] | None] = ContextVar("log_context", default=None)
"""Ids that every line logged from this greenlet or thread carries."""

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime"}
# Our own lines name no secret, but a library's may quote a URL or a header.
_SECRETS = re.compile(
    r"(?<=//)[^/@\s\"]+(?=@)"
    r"|(?:(?<=password=)|(?<=pass=)|(?<=Bearer ))[\w.~+/%-]+"
    r"|\b(?:dev|rep)_[0-9a-f]{12}_\w+|whsec_[\w+/=]+"
)


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            "message": _scrubbed(record.getMessage()),
            **(log_context.get() or {}),
            **{name: value for name, value in vars(record).items() if name not in _STANDARD},
        }
        if record.exc_info:
            line["exception"] = _scrubbed(self.formatException(record.exc_info))
        return json.dumps(line, default=str)


def _scrubbed(text: str) -> str:
    return _SECRETS.sub("***", text)


def start_logging(level: str) -> None:
    """The level is for Referee's own lines. Libraries are heard from warnings up."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("referee").setLevel(level.upper())
    logging.captureWarnings(True)
