"""Stands in for one table's server inside a page, so that any moment can be put on its screen."""

import json

import msgspec

_STAND_IN = """([code, recap]) => {
  const [real, table] = [fetch, `/api/v1/tables/${code}`];
  window.fetch = async (address, ...more) => {
    if (address === table) return Response.json(views[0]);
    if (address === `${table}/recap`) return new Response(recap);
    if (address.startsWith(`${table}/history`)) return Response.json({ entries: [], next: null });
    return real(address, ...more);
  };
  window.WebSocket = class {
    constructor() { setTimeout(() => this.onopen?.()); }
    send() {
      for (const view of views) this.onmessage?.({ data: JSON.stringify({ type: "view", view }) });
      this.pings = setInterval(() => this.onmessage?.({ data: "{}" }), 2000);
    }
    close() { clearInterval(this.pings); }
  };
}"""

_SHOW = """async (views) => {
  window.views = JSON.parse(views);
  // Moments come from different games, so one's receipt would rightly cry foul at the next.
  localStorage.removeItem(`referee.receipt.${window.views[0].code}`);
  await (await import("#pwa/core/router.js")).reopen();
}"""


class Projector:
    """For a device that is already at that table."""

    def __init__(self, device, recap):
        self._device, self._code = device, device.code
        self._language = device.language
        looking_back = msgspec.json.encode(recap(self._language)).decode()
        device.page.evaluate(_STAND_IN, [self._code, looking_back])

    def show(self, moment, news=False):
        """As `news`, it has only just happened."""
        before, now = (view | {"code": self._code} for view in moment.views(self._language))
        self._device.page.evaluate(_SHOW, json.dumps([before, now] if news else [now]))
        self._device.waits_for(seq=now["seq"])
        if now["winners"]:
            self._device(".recap").wait_for()
        return self._device
