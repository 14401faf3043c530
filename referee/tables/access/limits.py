"""Every stated limit, each well above real use. docs/security.md lists them."""

from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from referee.core.refusals import TooMany
from referee.core.values import Value
from referee.core.wording import because

# What a caller sends

LARGEST_BODY = 1024 * 1024
LARGEST_FILE = 8 * 1024 * 1024
DEEPEST_NESTING = 16
MOST_VALUES = 25_000
"""In one JSON body. The largest force that a game allows has 18,000."""
MOST_KEYS = 256
LONGEST_UNBOUNDED_LIST = 256
"""For a list whose schema sets no length."""
BODY_SECONDS = 10
SLOWEST_BYTES_PER_SECOND = 16 * 1024
"""A body has `BODY_SECONDS` to arrive, and a second more for each so many bytes that have."""
SMALL_BODY = 64 * 1024
LARGE_BODY_BYTES_AT_ONCE = 32 * 1024 * 1024
"""What one process holds of all bodies that are not small."""
LONGEST_NAME = 64
LONGEST_NOTE = 500
LONGEST_ID = 200
LONGEST_URL = 2000

# What a table holds

ENTRIES_PER_TABLE = 50_000
"""A full table can still be closed."""
GUESTS_ENTRIES_IN_A_LOBBY = 1000
"""Then only the host's phone can add to it, so that nobody with the code can fill its log."""
WEBHOOKS_PER_TOKEN = 10
"""A table is served only by the tokens of its host and its seats, so this bounds it too."""
DEVICES_PER_TOKEN = 10

# Sockets, counted in each web process

SOCKETS_PER_TABLE = 200
"""For those who only watch, so that a crowd with the code cannot keep a player out."""
SOCKETS_PER_PLAYER = 32
SOCKETS_PER_ADDRESS = 10_000
SOCKETS_PER_PUBLIC_ADDRESS = 400
UNANSWERED_MESSAGES = 256
"""A phone that gets further ahead of the server than this is dropped."""
STUCK_SECONDS = 10
"""So is one that leaves a message unread for this long."""
IDLE_SECONDS = 120
"""Then a table that nobody watches leaves memory. It stays in the store."""


class Rate(Value):
    """So many at once, and that many again over each period."""

    what: str
    most: int
    seconds: int


WRONG_PASSES = Rate("wrong-passes", 20, 600)
WRONG_KEYS = Rate("wrong-keys", 20, 600)
WRONG_TABLE_CODES = Rate("wrong-table-codes", 30, 600)
SAME_WRONG_CODE = Rate("same-wrong-code", 1, 600)
"""It counts only this often."""

# In public mode only. A household shares an address, so what can go by token does.

NEW_TABLES = Rate("new-tables", 60, 3600)
REQUESTS_PER_TOKEN = Rate("requests", 600, 30)
REQUESTS_WITHOUT_TOKEN = Rate("requests-without-a-token", 1200, 30)
REQUESTS_PER_ADDRESS = Rate("requests-from-this-address", 6000, 30)
"""With tokens, all together: ten phones' worth, since tokens cost nothing."""
BYTES_PER_REQUEST = 16 * 1024
"""A longer body counts as more requests, for the work of reading it."""


class ConcurrencyLimit:
    """How many of something each key may hold at once."""

    def __init__(self, most: int, code: str) -> None:
        self._most, self._code = most, code
        self._held: Counter[Hashable] = Counter()

    @contextmanager
    def hold(self, key: Hashable) -> Iterator[None]:
        if self._held[key] >= self._most:
            raise TooMany(because(self._code, most=self._most))
        self._held[key] += 1
        try:
            yield
        finally:
            self._held[key] -= 1
            if not self._held[key]:
                del self._held[key]
