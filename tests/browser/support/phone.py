"""A phone or a TV, used as a person would use it."""

import json
from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.browser.support.device import PATIENCE_MS, Device
from tests.support.waiting import until

expect.set_options(timeout=PATIENCE_MS)

OPEN_PROMPT = ":is(.dock, .overlay) .prompt[data-state=open]"
TAKE_OVER = ".hand-over[data-state=open] button"

_UNTIL = """([selector, there, ms]) => new Promise((done) => {
  const stop = () => done(watch.disconnect());
  const look = () => Boolean(document.querySelector(selector)) === there && stop();
  const watch = new MutationObserver(look);
  watch.observe(document, { attributes: true, childList: true, subtree: true });
  setTimeout(stop, ms);
  look();
})"""

_TAP_AGAIN = """([first, second]) => new Promise((done) => {
  const pressed = document.querySelector(first);
  new MutationObserver((_, watch) => {
    const arrived = !pressed.isConnected && document.querySelector(second);
    if (arrived) done(arrived.click(), watch.disconnect());
  }).observe(document.body, { childList: true, subtree: true });
  pressed.click();
  pressed.click();
})"""


class Phone(Device):
    # Looking

    def __call__(self, selector):
        return self.page.locator(selector)

    def button(self, name):
        """The button or link that is called exactly that, in the open sheet if there is one."""
        within = self("dialog, body:not(:has(dialog))")
        named = {"name": name, "exact": True}
        return within.get_by_role("button", **named).or_(within.get_by_role("link", **named))

    def field(self, label):
        return self.page.get_by_label(label, exact=True).and_(self("input, select, textarea"))

    def sees(self, text, where="body"):
        expect(self(where)).to_contain_text(text)

    def _watch_for(self, selector, there=True):
        """Saves time before a wait of Playwright's, which soon looks only twice a second."""
        with suppress(Error):  # A reload cuts it short.
            self.page.evaluate(_UNTIL, [selector, there, 3000])

    def waits_for(self, status=None, seq=None):
        """Until the table is on screen and live, with that status or at that entry."""
        marks = f"[data-status={status}]" * bool(status) + f"[data-seq='{seq}']" * bool(seq)
        self._watch_for(f"[data-live]{marks}")
        self(f"[data-live]{marks}").wait_for()
        return self

    @property
    def code(self):
        return self.page.url.rpartition("/")[2]

    @property
    def status(self):
        return self("[data-status]").get_attribute("data-status")

    @property
    def seq(self):
        return int(self("[data-status]").get_attribute("data-seq"))

    @property
    def language(self):
        return self("html").get_attribute("lang")

    @property
    def token(self):
        return json.loads(self.page.evaluate("localStorage.getItem('referee.token')") or "null")

    @property
    def heard(self):
        """Since the page was loaded: each line of `speech`, its `languages`, and counts of
        `tones` and `buzzes`.
        """
        return self.page.evaluate("heard")

    @property
    def asked(self):
        """The key of the prompt that can be answered now, if there is one."""
        keys = self(OPEN_PROMPT).evaluate_all("all => all.map(each => each.dataset.key)")
        return next(iter(keys), None)

    # Doing

    def open(self, path="/"):
        self.page.goto(self.origin + path)
        self._watch_for(".visit")
        self(".visit").wait_for(state="attached")
        return self

    def go(self, path):
        """Like a link within the page, which is far quicker than loading it again."""
        if not self.has_the_page_open:
            return self.open(path)
        self.page.evaluate("async (path) => (await import('#pwa/core/router.js')).go(path)", path)
        return self

    def tap(self, target):
        """A button by its name, or any locator."""
        self.taps += 1
        (self.button(target) if isinstance(target, str) else target).click()
        return self

    def fumble(self, first, second):
        """Taps one selector twice, and again just as the other has taken its place."""
        self.page.evaluate(_TAP_AGAIN, [first, second])
        return self

    def menu(self, item):
        self.tap(self(".table > .bar > .icon-button"))
        self("dialog").wait_for()
        if not self("dialog").get_by_text(item, exact=True).count():
            self.tap(self("dialog .menu-item.more"))
        return self.tap(item)

    def make(self, game="tornado-rex", name="Ana", **options):
        """Makes a table, with `options` as if remembered from last time. Returns its code."""
        self.remember(f"options.{game}", options)
        self.open(f"/new/{game}").field("Your name").fill(name)
        return self.tap("Make the table").waits_for("lobby").code

    def join(self, code, name):
        self.open(f"/t/{code}").field("Your name").fill(name)
        return self.tap("Join the game").waits_for("lobby")

    def share_with(self, name):
        self.tap("Share this phone").field("Name").fill(name)
        self.tap("Add player")("dialog").wait_for(state="detached")
        return self

    def start(self):
        """Sharknado first asks about seats that have no roster."""
        self.tap("Start the game")(
            "[data-status]:not([data-status=lobby]), [data-start]"
        ).wait_for()
        if self("[data-start]").count():
            self.tap(self("[data-start]"))
        return self.waits_for("playing")

    def become(self, caller):
        """Opens the table of an API `Caller`, with its token: the quick way to a game in play."""
        self.remember("token", caller.token)
        return self.go(f"/t/{caller.code}").waits_for()

    def prompt(self, key=None):
        """The open prompt, once there is one. Takes the phone over first if it asks for that."""
        wanted = OPEN_PROMPT + (f"[data-key='{key}']" if key else "")
        self._watch_for(f"{wanted}, {TAKE_OVER}")
        self(f"{wanted}, {TAKE_OVER}").first.wait_for()
        # In one step, since the screen may be just about to follow an earlier tap.
        if self(TAKE_OVER).evaluate_all("all => all.map((each) => each.click()).length"):
            self.taps += 1
            return self.prompt(key)
        return self(wanted).first

    def answer(self, value=None, key=None):
        """Taps that option, or else the first answer on offer, and waits until it is taken."""
        if value == "won":
            return self.tap(self(".tr-home"))
        card = f"[data-prompt='{self.prompt(key).get_attribute('data-prompt')}']"
        name = value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))
        which = "[data-answer]" if value is None else f"[data-answer='{name}']"
        self.tap(self(f"{card} {which}").first)
        self._watch_for(card, there=False)
        self(card).wait_for(state="detached")
        return self


def eventually(phone, condition):
    """Like `until`, but the browser's events keep coming meanwhile."""
    return until(
        condition, PATIENCE_MS / 1000, sleep=lambda s: phone.page.wait_for_timeout(1000 * s)
    )


def play_out(phones, answer=Phone.answer):
    """Whichever phone is asked answers, until the game is over."""

    coming = ":is(.dock, .overlay) .prompt:not([data-state=sent]), .hand-over"
    looks = f"""() => document.querySelector("{coming}") ? "asked"
      : document.querySelector("[data-status]")?.dataset.status"""

    def asked_or_over():
        for phone in phones:
            seen = phone.page.evaluate(looks)
            if seen == "asked":
                phone._watch_for(f"{OPEN_PROMPT}, {TAKE_OVER}")
                return phone if phone.asked or phone(TAKE_OVER).count() else None
            if seen == "over":
                return True
        return None

    while (phone := eventually(phones[0], asked_or_over)) is not True:
        answer(phone)
