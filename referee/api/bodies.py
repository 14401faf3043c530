"""Reading a request's body: only so much of it, for only so long, and only so many at once."""

import time
from functools import cached_property
from typing import Any, ClassVar

import gevent
import gevent.lock
from flask import Request

from referee.api.problems import TooSlow
from referee.core.refusals import TooLarge, Unavailable
from referee.core.wording import because
from referee.runtime.heavy_work import give_way, paced
from referee.tables.access import limits

_PIECE = 16 * 1024
# Each byte may be a chunk of its own, and a piece is read without giving way.
_CHUNKED_PIECE = 256
_giving_up = gevent.lock.Semaphore()


class LimitedRequest(Request):
    bytes_read = 0
    _bytes_held = 0
    _held_by_all: ClassVar[int] = 0

    def get_data(self, *args: Any, **kwargs: Any) -> Any:
        return self._body

    @cached_property
    def _body(self) -> bytes:
        most = self.max_content_length
        assert most
        if (self.content_length or 0) <= most:
            # Werkzeug cuts a chunked body short at the limit without a word.
            self.max_content_length = most + 1
            if len(body := self._read(most + 1)) <= most:
                return body
        raise TooLarge(because("body-too-large", kib=most // 1024))

    def _read(self, most: int) -> bytes:
        body, began = bytearray(), time.monotonic()
        size = _PIECE if self.content_length else _CHUNKED_PIECE

        def next_piece() -> bytes:
            allowed = limits.BODY_SECONDS + len(body) / limits.SLOWEST_BYTES_PER_SECOND
            try:
                with gevent.Timeout(max(0, began + allowed - time.monotonic()), TooSlow):
                    return self.stream.read(size) if len(body) < most else b""
            except TooSlow:
                # Hundreds may run out of time together, and are answered one at a time.
                with _giving_up:
                    give_way()
                raise

        for piece in paced(iter(next_piece, b"")):
            body += piece
            self.bytes_read = len(body)
            if len(body) > limits.SMALL_BODY:
                self._hold(len(piece))
        return bytes(body)

    def _hold(self, count: int) -> None:
        self._bytes_held += count
        LimitedRequest._held_by_all += count
        if LimitedRequest._held_by_all > limits.LARGE_BODY_BYTES_AT_ONCE:
            raise Unavailable(because("too-many-uploads"))

    def close(self) -> None:
        LimitedRequest._held_by_all -= self._bytes_held
        self._bytes_held = 0
        super().close()
