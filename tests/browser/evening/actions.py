"""What a player may do in an evening. A new feature adds a function here, under `@action`.

An action taps its way from the table's screen back to it, and returns once the server has answered.
"""

from tests.browser.evening.party import Action
from tests.browser.support.answering import ANSWER, MOST_TAPS, NEXT_TAPS, TEXT_BOX
from tests.browser.support.phone import eventually

ACTIONS = {}
_OTHER_NAMES = ["Zoë", "Maximiliane-Josephine", "مريم 🦖", "<b>Dev</b>", "Li"]
_LONGEST_FINISH = 24
_ROOM_FOR_A_LINE_PX = 80
_HEIGHT = "document.querySelector('main').getBoundingClientRect().height"


def action(offered, weight=1):
    """`offered` takes a phone's view and the phone, and says whether its screen offers this."""

    def add(do):
        ACTIONS[do.__name__] = Action(do, offered, weight)
        return do

    return add


def during(*statuses, host=False, showing=None):
    def offered(view, phone):
        may = view["status"] in statuses and (view["is_host"] or not host)
        return may and (showing is None or phone(showing).count() > 0)

    return offered


def _asked(view, _=None):
    waiting = view["status"] in ("playing", "disputed")
    return next((each for each in view["prompts"] if waiting and not each["optional"]), None)


def _moves_on(phone, target):
    """Taps it, and waits for the entry that it makes, or else for the refusal."""
    seq = phone.seq
    phone.tap(target)(f".table:not([data-seq='{seq}']), .notice").first.wait_for()


def _sheet_closes(phone):
    phone("body:not(:has(dialog)), .notice").first.wait_for()


def _fill_in(phone, card, choose):
    """Taps through a prompt as far as one of its answers."""
    for _ in range(MOST_TAPS):
        if card.locator(TEXT_BOX).count():
            card.locator(TEXT_BOX).first.fill("Wet socks")
        if card.locator(ANSWER).count():
            return phone.tap(choose(card.locator(ANSWER)))
        phone.tap(next(it for each in NEXT_TAPS if (it := card.locator(each)).count()).first)
    raise AssertionError(f"a player is stuck at: {card.inner_text()}")


def _answer(phone, choose):
    card = phone(f"[data-prompt='{phone.prompt().get_attribute('data-prompt')}']")
    _fill_in(phone, card, choose)
    eventually(phone, lambda: not card.count() or phone(".notice").count())


def _seat_options(party, phone, whose):
    view = party.views[whose]
    place = [seat["id"] for seat in view["seats"]].index(view["you"][0])
    phone.menu("Players and seats")
    return phone.tap(phone("dialog .seat").nth(place).get_by_role("button", name="Options for"))


# Playing


@action(during("lobby", host=True), weight=4)
def start(party, phone):
    phone.start()


@action(lambda view, _: view["status"] == "playing" and _asked(view), weight=8)
def play(party, phone):
    _answer(phone, party.any_of)


@action(during("playing", host=True), weight=0.3)
def pause(party, phone):
    phone.menu("Pause").waits_for("paused")
    _sheet_closes(phone)


@action(during("paused", showing=".dock button:has-text('Play on')"), weight=4)
def play_on(party, phone):
    _moves_on(phone, "Play on")


@action(lambda view, _: view["status"] == "playing" and view["turn"], weight=0.4)
def finish(party, _):
    """Everybody hurries. A game that is too long for that is finished by its host."""

    def next_to_tap():
        party.settle()
        if any(view["status"] == "over" for view in party.views.values()):
            return "nobody"
        return next((phone for phone, view in party.views.items() if _asked(view)), None)

    for _ in range(_LONGEST_FINISH):
        if (phone := eventually(party.tv, next_to_tap)) == "nobody":
            return
        _answer(phone, lambda answers: _longest_stride(phone, answers))
    (host,) = (phone for phone, view in party.views.items() if view["is_host"])
    host.menu("Close the table").tap("Finish now")
    _sheet_closes(host.tap(host(_FINISH)).waits_for("over"))


_FINISH = "dialog .primary.big:not([aria-disabled=true])"


@action(during("playing", "paused"), weight=0.3)
def finish_now(party, phone):
    phone.menu("Finish now").tap(party.any_of(phone("dialog .chip")))
    _moves_on(phone, phone(_FINISH))
    _sheet_closes(phone)


def _longest_stride(phone, answers):
    card = answers.and_(phone("[data-answer=move-10]"))
    return card if card.count() else answers.first


@action(during("over", "closed", host=True), weight=2)
def rematch(party, phone):
    phone(".idle[data-state=open]").wait_for()
    phone.tap("Rematch").waits_for("lobby")


@action(during("over", "closed", host=True))
def play_something_else(party, phone):
    """The other games have timers by default, which would move them on between look and tap."""
    phone(".idle[data-state=open]").wait_for()
    phone.tap("Play something else")
    if party.views[phone]["game"] == "tornado-rex":
        phone.tap("Score pad").field("Which game?").fill("Darts")
        phone.tap("Play this")
    else:
        phone.tap("Tornado Rex")
    _sheet_closes(phone.waits_for("lobby"))


def _can_lighten(view, _):
    return view["is_host"] and view["status"] == "playing" and "lighten" in view["allows"]


@action(_can_lighten, weight=0.15)
def stop_following_the_pieces(party, phone):
    _moves_on(phone.menu("Stop following the pieces"), "Stop following them")
    _sheet_closes(phone)


# Putting things right


@action(during("playing", "over", showing=".dock [aria-label=Undo]"))
def undo(party, phone):
    _moves_on(phone, "Undo")


def _own_move(view, phone):
    """The feed's line for this phone's latest move, if it can be answered afresh."""
    moves = (e for e in view["recent"] if e["play"] and not e["undone"] and e["by"] in view["you"])
    lines = (phone(f".feed-line[data-seq='{each['seq']}'] button:visible") for each in moves)
    return next((each.first for each in reversed([*lines]) if each.count()), None)


def _can_question(view, phone):
    """A tall question leaves no room for the feed until it is answered."""
    under_way = view["status"] in ("playing", "paused", "over")
    return under_way and phone.page.evaluate(_HEIGHT) > _ROOM_FOR_A_LINE_PX


@action(lambda view, phone: _can_question(view, phone) and _own_move(view, phone), weight=2)
def mend(party, phone):
    phone.tap(_own_move(party.views[phone], phone))("dialog").wait_for()
    if phone("dialog .amending").count():
        _fill_in(phone, phone("dialog .amending"), party.any_of)
    else:  # The app's own card or die, which nobody can have meant otherwise.
        phone.tap("Close")
    _sheet_closes(phone)


@action(during("playing", "paused", "over"))
def correct(party, phone):
    """One tap changes any fact."""
    phone.menu("The board is right: correct the app")
    phone("dialog:has-text('What is wrong') :is(.menu button, :text('tracked'))").first.wait_for()
    if phone("dialog .menu button").count():
        phone.tap(party.any_of(phone("dialog .menu button")))
        phone("dialog .menu").wait_for(state="detached")
    others = phone("dialog form [aria-pressed=false]:visible")
    if others.count():
        _moves_on(phone.tap(party.any_of(others)), "Correct it")
    else:
        phone.tap("Close")
    _sheet_closes(phone)


_STANDING_MOVE = ".feed-line:not(.undone) button.feed-text:visible"


@action(lambda view, phone: _can_question(view, phone) and phone(_STANDING_MOVE).count())
def dispute(party, phone):
    phone.tap(party.any_of(phone(_STANDING_MOVE)))("dialog").wait_for()
    if phone.button("Something else is wrong").count():
        phone.tap("Something else is wrong")
    _moves_on(phone, phone("dialog .dispute-form .primary"))
    _sheet_closes(phone)


@action(lambda view, _: view["status"] == "disputed" and _asked(view), weight=12)
def vote(party, phone):
    _answer(phone, lambda _: phone(f".ballot [data-answer={_mostly_yes(party)}]"))


def _mostly_yes(party):
    return "rewind" if party.rng.random() < 0.8 else "stand"


@action(during("over", showing=".proof button"), weight=2)
def check_the_proof(party, phone):
    """The others have until a vote would end to object, so the host closes the table for them."""
    if not phone.button("Check the dice").is_visible():
        phone.tap(phone("summary:has-text('The proof')"))
    _moves_on(phone, "Check the dice")
    party.settle()
    for each, view in party.views.items():
        if view["is_host"] and view["status"] != "closed":
            each.menu("Close the table").tap("Close the table")
            _sheet_closes(each)
    phone(".proof [data-verdict]").wait_for()


# People, phones and the server

_NO_VOTE = ("lobby", "playing", "paused", "over")


@action(lambda view, _: view["status"] in _NO_VOTE and view["you"])
def rename(party, phone):
    taken = [seat["name"] for seat in party.views[phone]["seats"]]
    name = party.rng.choice([each for each in _OTHER_NAMES if each not in taken])
    _seat_options(party, phone, phone).tap("Rename").field("Name").fill(name)
    _sheet_closes(phone.tap("Save"))


def _can_sit_out(view, _):
    playing = {seat["id"] for seat in view["seats"] if not seat.get("out")}
    return view["status"] in ("playing", "paused") and len(playing) > 1 and playing & {*view["you"]}


@action(_can_sit_out, weight=0.4)
def sit_out(party, phone):
    _sheet_closes(phone.menu("Sit out"))


@action(during("playing", "paused", showing=".dock button:has-text('Come back')"), weight=2)
def come_back(party, phone):
    _moves_on(phone, "Come back")


@action(
    lambda view, _: (
        view["status"] == "playing" and len(view["seats"] + view.get("arriving", [])) < 4
    ),
    weight=0.3,
)
def join_late(party, _):
    party.let_in_a_latecomer()


@action(during("playing", host=True), weight=0.3)
def set_the_turn_clock(party, phone):
    phone.tap("Menu")
    _moves_on(
        phone, party.any_of(phone("dialog fieldset:has-text('Turn clock') [aria-pressed=false]"))
    )
    phone.tap("Close")
    _sheet_closes(phone)


@action(during(*_NO_VOTE, host=True), weight=0.7)
def change_host(party, phone):
    heir = party.rng.choice(
        [each for each in party.phones if each is not phone and party.views[each]["you"]]
    )
    _sheet_closes(_seat_options(party, phone, heir).tap("Make them the host"))


@action(lambda *_: True, weight=0.5)
def reload(party, phone):
    party.rng.choice([phone, phone, party.tv]).page.reload()


@action(lambda *_: True, weight=0.15)
def restart_the_server(party, _):
    party.server.kill_everything()
    party.server.start()
