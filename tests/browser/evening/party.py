"""Three phones, a latecomer and a TV, which do whatever their screens offer."""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from tests.browser.support.phone import eventually

NAMES = ["Ana", "Ben", "Cleo", "Dara"]
_WHERE = """() => {
  const table = document.querySelector("[data-live]");
  return table && [location.pathname.split("/").pop(), Number(table.dataset.seq)];
}"""


def own_seat(view):
    (seat,) = (
        (each for each in view["seats"] if each["id"] in view["you"])
        if view["you"]
        else view["arriving"]
    )
    return seat


@dataclass(frozen=True)
class Action:
    do: Callable
    offered: Callable
    weight: float


class Party:
    def __init__(self, room, server, seed, game, options):
        self.room, self.server, self.rng = room, server, random.Random(seed)
        self.phones = host, *guests = [room.phone() for _ in NAMES[:-1]]
        self.codes = [host.make(game, NAMES[0], **options)]
        """The evening's tables, oldest first."""
        for guest, name in zip(guests, NAMES[1:-1], strict=True):
            guest.join(host.code, name)
        self.tv = room.tv(host.code)
        self.screens = [*self.phones, self.tv]
        self.done, self.story = Counter(), []
        self.seats = {}
        """By table, the seat that each phone had."""
        self._tokens = {phone: phone.token for phone in self.phones}
        self.settle()

    def caller(self, phone, code=None):
        """For reading what the server has. Everything is done on the screens."""
        caller = self.server.caller(self._tokens[phone])
        caller.code = code or self.codes[-1]
        return caller

    def let_in_a_latecomer(self):
        (host,) = (phone for phone, view in self.views.items() if view["is_host"])
        late = self.room.phone()
        late.open(f"/t/{self.codes[-1]}").tap("Ask to play").field("Your name").fill(NAMES[-1])
        late.tap("Join this game")
        host.tap("Let them in")
        late("[data-live]:not(:has-text('The host decides'))").wait_for()
        self.phones.append(late)
        self.screens.append(late)
        self._tokens[late] = late.token

    def settle(self):
        """Until every screen shows the latest entry of the latest table."""

        def caught_up():
            view = self.caller(self.phones[0]).view()
            if view["rematch"]:
                self.codes.append(view["rematch"])
                return False
            where = [view["code"], view["seq"]]
            if any(screen.page.evaluate(_WHERE) != where for screen in self.screens):
                return False
            # The storm may have taken its next step meanwhile.
            self.views = {phone: self.caller(phone).view() for phone in self.phones}
            return all(each["seq"] == view["seq"] for each in self.views.values())

        eventually(self.tv, caught_up)
        self.seats[self.codes[-1]] = {
            phone: own_seat(view)["id"] for phone, view in self.views.items()
        }

    def step(self, actions):
        """One action on one phone. What has yet to be done this evening is likelier."""
        offers = {
            name: phones
            for name, action in actions.items()
            if (phones := [each for each in self.phones if action.offered(self.views[each], each)])
        }
        weights = [actions[name].weight * (1 if self.done[name] else 4) for name in offers]
        (name,) = self.rng.choices(list(offers), weights)
        phone = self.rng.choice(offers[name])
        self.story.append(f"{NAMES[self.phones.index(phone)]}: {name}")
        actions[name].do(self, phone)
        self.done[name] += 1
        self.settle()

    def any_of(self, locator):
        locator.first.wait_for()
        return locator.nth(self.rng.randrange(locator.count()))
