"""Every screen of a game, for the accessibility sweep and for screenshots.

A tour makes a table and walks its lobby for real. Then it stands in for that table's socket, and
shows the page each moment that bots found, since no short live game would reach them all.
"""

import json
from functools import cached_property
from itertools import chain

from tests.browser.support.moments import moments, whole_game
from tests.browser.support.projector import Projector

_ANNOUNCED = """async (moment) => {
  const [name, view] = JSON.parse(moment);
  const { announce } = (await import("#pwa/core/plugins.js")).pluginOf(view.game);
  return view.recent.at(-1).events.some((event) => event.type === name && announce?.(event, view));
}"""
_UNFOLD = "all => all.forEach((each) => (each.open = true))"

_SHEETS = {
    "options": {"my-box": ".pack button:has(.icon)"},
    "lobby": {"roster": ".sn-kit button"},
    "middle": {"figure": ".sn-row:not(.ko) button.sn-plate", "ranger": "button.slab"},
}
"""What opens a game's own sheets, on each screen that may have one."""


def _unfold(phone):
    phone("details").evaluate_all(_UNFOLD)


def _with_its_sheets(phone, screen):
    yield screen
    for name, opener in _SHEETS.get(screen, {}).items():
        if phone(opener).count():
            phone.tap(phone(opener).first)("dialog").wait_for()
            yield name
            phone.tap(phone("dialog > header button"))


class Tour:
    """Each walk yields a screen's name while that screen is on the device."""

    def __init__(self, server, info, names):
        self._server, self._info, self._names = server, info, names
        self._asked, self._told = moments(info, names)
        self._whole, self._recap = whole_game(info, names)

    @property
    def names(self):
        """All that is on its screens and is no language's."""
        whole = chain.from_iterable(self._whole.values())
        return set().union(*(each.names for each in (*self._asked, *self._told, *whole)))

    @cached_property
    def _host(self):
        """Of a lobby with room for one more. The phone and the TV share it, and so its code."""
        host = self._server.caller()
        host.make(self._info["id"])
        host.sit(self._names[0])
        for name in self._names[1 : self._info["players"]["max"] - 1]:
            self._server.caller().sit(name, host.code)
        return host

    def on_a_phone(self, phone):
        game, host = self._info["id"], self._host
        phone.open(f"/t/{host.code}")
        yield "join"
        phone.go(f"/new/{game}")
        yield "make"
        _unfold(phone)
        yield from _with_its_sheets(phone, "options")
        phone.become(host)
        yield from _with_its_sheets(phone, "lobby")

        projector = Projector(phone, self._recap)
        for moment in self._asked:
            projector.show(moment).prompt()
            yield moment.name
        for name, (moment, _) in self._whole.items():
            projector.show(moment)
            _unfold(phone)
            yield from _with_its_sheets(phone, name)

    def on_a_tv(self, tv):
        tv.open(f"/tv/{self._host.code}").waits_for("lobby")
        yield "lobby"

        projector = Projector(tv, self._recap)
        for name, (_, moment) in self._whole.items():
            projector.show(moment)
            yield name
        seen = []
        for moment in self._told:
            _, view = moment.views()
            if view not in seen and tv.page.evaluate(_ANNOUNCED, json.dumps([moment.name, view])):
                seen.append(view)
                projector.show(moment, news=True)
                yield moment.name
