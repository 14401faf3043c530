"""Every screen of a game, for the accessibility sweep and for screenshots.

A tour makes a table and walks its lobby for real. Then it stands in for that table's socket, and
shows the page each moment that bots found, since no short live game would reach them all.
"""

import json

import msgspec

from tests.browser.support.moments import moments, whole_game

# Moments come from different games, so one's receipt would rightly cry foul at the next.
_FORGET = "code => localStorage.removeItem(`referee.receipt.${code}`)"
_REOPEN = "import('/core/router.js').then((router) => router.reopen())"
_ANNOUNCED = """async (moment) => {
  const [name, view] = JSON.parse(moment);
  const { announce } = (await import("/core/plugins.js")).pluginOf(view.game);
  return view.recent.at(-1).events.some((event) => event.type === name && announce?.(event, view));
}"""
_UNFOLD = "all => all.forEach((each) => (each.open = true))"


class Projector:
    """Puts any moment on one device's screen, as if it had just happened."""

    def __init__(self, device, route, code, recap):
        self.device, self._code, self._views = device, code, ()
        page, table = device.page, f"**/api/v1/tables/{code}"
        page.route(table, lambda request: request.fulfill(json=self._views[0]))
        page.route(f"{table}/history?*", lambda r: r.fulfill(json={"entries": [], "next": None}))
        page.route(
            f"{table}/recap", lambda request: request.fulfill(body=msgspec.json.encode(recap))
        )
        page.route_web_socket(f"{table}/live", self._connect)
        self._path = f"/{route}/{code}"

    def _connect(self, socket):
        def greet(_):
            for view in self._views:
                socket.send(json.dumps({"type": "view", "view": view}))

        socket.on_message(greet)

    def show(self, moment, news=False):
        shown = (moment.before, moment.view) if news else (moment.view,)
        loaded, self._views = self._views, [view | {"code": self._code} for view in shown]
        self.device.page.evaluate(_FORGET, self._code)
        if loaded:
            self.device.page.evaluate(_REOPEN)
        else:
            self.device.open(self._path)
        self.device.waits_for(seq=moment.view["seq"])
        if moment.view["winners"]:
            self.device(".recap").wait_for()
        return self.device


def _unfold(phone):
    phone("details").evaluate_all(_UNFOLD)


class Tour:
    """Each walk yields a screen's name while that screen is on the device."""

    def __init__(self, server, info, names):
        self._server, self._info, self._names = server, info, names
        self._asked, self._told = moments(info, names)
        self._whole, self._recap = whole_game(info, names)

    def _table(self):
        """A lobby with room for one more."""
        host = self._server.caller()
        host.make(self._info["id"])
        host.sit(self._names[0])
        for name in self._names[1 : self._info["players"]["max"] - 1]:
            self._server.caller().sit(name, host.code)
        return host

    def on_a_phone(self, phone):
        game, host = self._info["id"], self._table()
        phone.open(f"/t/{host.code}")
        yield "join"
        phone.open(f"/new/{game}")
        yield "make"
        _unfold(phone)
        yield "options"
        phone.become(host)
        yield "lobby"

        projector = Projector(phone, "t", host.code, self._recap)
        for moment in self._asked:
            projector.show(moment).prompt()
            yield moment.name
        for name, (moment, _) in self._whole.items():
            projector.show(moment)
            _unfold(phone)
            yield name

    def on_a_tv(self, tv):
        code = self._table().code
        tv.open(f"/tv/{code}").waits_for("lobby")
        yield "lobby"

        projector = Projector(tv, "tv", code, self._recap)
        for name, (_, moment) in self._whole.items():
            projector.show(moment)
            yield name
        seen = []
        for moment in self._told:
            announced = tv.page.evaluate(_ANNOUNCED, json.dumps([moment.name, moment.view]))
            if announced and moment.view not in seen:
                seen.append(moment.view)
                projector.show(moment, news=True)
                yield moment.name


def common_screens(server, phone, names):
    """Those that are the same whatever the game."""
    host = server.caller()
    host.make("tornado-rex")
    phone.open("/t/A0A0")
    yield "wrong-code"
    phone.open("/rules/tornado-rex#TR.cave")
    yield "rulebook"
    for name in names[:2]:
        host.sit(name)
    host.command("start")
    phone.become(host).tap(phone(".dock .rule-link")).sees("The whole rulebook")
    yield "rule"
    phone.tap("Close").tap("Menu").sees("Rulebook", "dialog")
    yield "menu"
    phone.tap("Players and seats").sees("Host from another device")
    yield "seats"
    phone.tap(f"Options for {names[1]}").sees("Rename")
    yield "seat"
    phone.tap("Move to another phone").sees("It works once")
    yield "pass"
    phone.tap("Close").menu("Show on a TV").sees("Open this address")
    yield "tv-address"
    phone.tap("Close").menu("Pause").waits_for("paused")("dialog").wait_for(state="detached")
    yield "paused"
    phone.menu("Home").sees("My tables")
    yield "home"
