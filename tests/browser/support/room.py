"""The phones and TVs of one test."""

from tests.browser.support.chromium import NAME, PHONE, TV
from tests.browser.support.phone import Phone

# The film that keeps a screen awake also keeps its compositor busy, on every phone of a test.
_NO_FILM = "delete HTMLCanvasElement.prototype.captureStream"


class Room:
    """The devices around one table.

    With `spares`, a device that differs only in its size is wiped and kept for the next test. Like
    a phone that has played before, it has the page's files, and opens it for a third of the work.
    """

    def __init__(self, browser, port, spares=None):
        self.browser, self.port, self._spares = browser, port, spares
        self._shelves = {}

    def phone(self, port=None, host=None, **settings):
        """`settings` are Playwright's, for a context. Motion is off unless they say otherwise."""
        return self._device("phones", PHONE, port, host, settings)

    def screen(self, port=None, host=None, **settings):
        return self._device("screens", TV, port, host, settings)

    def tv(self, code, **settings):
        return self.screen(**settings).open(f"/tv/{code}").waits_for()

    def _device(self, kind, usual, port, host, settings):
        is_plain = not (port or host or settings.keys() - {"viewport"})
        shelf = self._spares[self.port, kind] if is_plain and self._spares is not None else None
        origin, settings = f"http://{host or NAME}:{port or self.port}", usual | settings
        device = shelf.pop().renew(settings["viewport"]) if shelf else self._new(origin, **settings)
        self._shelves[device] = shelf
        return device

    def _new(self, origin, awake=False, **settings):
        context = self.browser.new_context(**{"reduced_motion": "reduce", **settings})
        if not awake:
            context.add_init_script(_NO_FILM)
        return Phone(context, origin)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        faults = dict.fromkeys(fault for device in self._shelves for fault in device.last_faults())
        for device, shelf in self._shelves.items():
            if shelf is None or not device.can_be_wiped:
                device.context.close()
            else:
                shelf.append(device.wipe())
        assert not faults, "\n".join(faults)
