"""The browser under a phone or a TV: its settings, its storage, and what its page lets slip."""

import json
import re
from contextlib import ExitStack, suppress
from functools import cached_property

from playwright.sync_api import Error

PATIENCE_MS = 30_000

# The browser logs every refusal and broken connection; the page's job is to cope with those.
# A game may also come without drawings.
_EXPECTED = re.compile(r"/api/v1/|/games/[\w-]+/(index\.js|cover\.svg)$|net::ERR_")

# It has no script, and only a page of the same origin can empty a tab's storage.
_AT_REST = "/icons/icon.svg"

_REMEMBER = "([key, value]) => localStorage.setItem(key, value)"
# Only on the first page, so that a reload finds whatever the page has stored since.
_REMEMBER_ONCE = """if (location.host && !localStorage.getItem({mark})) {{
  localStorage.setItem({mark}, "true");
  localStorage.setItem(...{pair});
}}"""

# Records what the page says and how it buzzes, and passes both on to the browser.
_LISTEN = """
window.heard = { speech: [], languages: [], buzzes: 0, tones: 0 };
const speak = speechSynthesis.speak.bind(speechSynthesis);
speechSynthesis.speak = (said) => {
  if (said.text) heard.speech.push(said.text), heard.languages.push(said.lang);
  speak(said);
};
const vibrate = navigator.vibrate.bind(navigator);
navigator.vibrate = (pattern) => (heard.buzzes++, vibrate(pattern));
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { heard.tones++; start.call(this, at); };
"""

# Some parts measure themselves in one frame, and are drawn again in the next.
_LAID_OUT = """async (px) => {
  const frame = () => new Promise(requestAnimationFrame);
  const size = () => parseFloat(getComputedStyle(document.documentElement).fontSize);
  do await frame(); while (Math.abs(size() - px) > px / 4);
  await frame();
}"""

# What a test can do to a page and leave no trace once it has gone to another.
_PASSING = re.compile(
    r"content|evaluate|expect_\w+|get_by_\w+|go_back|goto|keyboard|locator|mouse|reload"
    r"|screenshot|touchscreen|url|wait_for_\w+"
)


class _Page:
    """Playwright's page. Anything else that is done to it counts as altering the device."""

    def __init__(self, device, page):
        self._device, self._page = device, page

    def __getattr__(self, name):
        self._device.is_altered |= not _PASSING.fullmatch(name)
        return getattr(self._page, name)


class Device:
    """`faults` gathers console errors, CSP violations and uncaught exceptions."""

    def __init__(self, context, origin):
        self.origin, self.faults, self.taps, self.is_altered = origin, [], 0, False
        self._looks, self._given = None, ExitStack()
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(_LISTEN)
        context.on("console", self._logged)
        context.on("weberror", lambda failure: self.faults.append(failure.error.stack))
        self._page = context.new_page()
        self.page = _Page(self, self._page)

    def _logged(self, message):
        network = message.text.startswith(("Failed to load resource", "WebSocket connection"))
        expected = network and _EXPECTED.search(f"{message.text} {message.location['url']}")
        if message.type == "error" and not expected:
            self.faults.append(f"{message.text} at {message.location['url']}")

    def last_faults(self):
        """With those that were still on their way from the page."""
        with suppress(Error):  # The test may have closed it.
            self._page.evaluate("0")
        return self.faults

    @property
    def context(self):
        return self.page.context

    @cached_property
    def _devtools(self):
        return self._page.context.new_cdp_session(self._page)

    @property
    def devtools(self):
        self.is_altered = True
        return self._devtools

    def run_script(self, source):
        """Whatever the page's Content-Security-Policy says."""
        self._devtools.send("Runtime.evaluate", {"expression": source})

    def set_up(self, size, colours, text_percent):
        """Makes it another phone, with the same screen open."""
        if self.page.viewport_size != size["viewport"] or self._looks != (colours, text_percent):
            self._looks = colours, text_percent
            self.page.set_viewport_size(size["viewport"])
            self.page.emulate_media(color_scheme=colours)
            # As the browser's own setting does it.
            sizes = {"standard": 16 * text_percent // 100, "fixed": 13 * text_percent // 100}
            self.devtools.send("Page.setFontSizes", {"fontSizes": sizes})
            self.page.evaluate(_LAID_OUT, sizes["standard"])

    def remember(self, key, value):
        """Puts it in the page's storage, as an earlier visit would have."""
        pair = [f"referee.{key}", json.dumps(value)]
        if self.page.url.startswith(self.origin):
            self.page.evaluate(_REMEMBER, pair)
        else:
            script = _REMEMBER_ONCE.format(mark=json.dumps(f"given.{key}"), pair=json.dumps(pair))
            self._given.enter_context(self._page.add_init_script(script))

    @property
    def has_the_page_open(self):
        return self.page.url.startswith(self.origin) and not self.page.url.endswith(_AT_REST)

    @property
    def can_be_wiped(self):
        return not self.is_altered and self._page.context.pages == [self._page]

    def wipe(self):
        """Of all but the files that it has fetched."""
        self._given.close()
        self._page.goto(self.origin + _AT_REST)
        self._page.evaluate("sessionStorage.clear(), (window.name = '')")
        everything = {"origin": self.origin, "storageTypes": "all"}
        self._devtools.send("Storage.clearDataForOrigin", everything)
        self._devtools.send("Page.resetNavigationHistory")
        return self

    def renew(self, viewport):
        self.faults, self.taps = [], 0
        if self._page.viewport_size != viewport:
            self._page.set_viewport_size(viewport)
        return self
