"""What must hold after every step of an evening. Each check yields its complaints."""

from collections import Counter
from functools import lru_cache

from referee.log.audit import audit
from referee.registry import GAMES
from tests.browser.evening.party import own_seat

_ALARMS = """() => [...document.querySelectorAll(`.notice, .complaint, .receipt-warning, .away-mark,
  .reconnecting, [data-verdict]:not([data-verdict=confirmed])`)]
  .map((each) => each.textContent || each.title)"""

_PUBLIC = """() => {
  const all = (selector, read = (each) => each.textContent) =>
    [...document.querySelectorAll(selector)].map(read);
  return {
    status: all("[data-status]", (each) => each.dataset.status),
    players: all(".player-name, .seat-name"),
    turn: all(".player[aria-current] .player-name"),
    winner: all(".winner h2"),
    pieces: all(".stage [data-hiker]", ({ dataset }) => [dataset.hiker, dataset.space]).sort(),
    votes: all(".hearing-head h2, .voter"),
  };
}"""
_UNDONE = """all => all.map((line) => [line.dataset.seq, line.classList.contains("undone")])"""

_SCORE = """all => all.map((each) =>
  [each.querySelector("bdi").textContent, Number(each.querySelector("b").textContent)])"""

_TV_PARTS = """.tv > .bar > *, .tv-lobby > *, .stage > .board, .tv-standings, .tv-side > *,
  .tv .board-news, .status-line > *"""
_BALLOT_PARTS = ".hearing-head > *, .boards figure:not(figure *), .hearing-side > *, .ballot > *"
_OVERLAPS = """(parts) => {
  const name = (part) => part.className || part.tagName;
  const boxes = [...document.querySelectorAll(parts)]
    .filter((part) => part.checkVisibility())
    .map((part) => [name(part), part.getBoundingClientRect()]);
  const shared = (a, b) => Math.min(
    Math.min(a.right, b.right) - Math.max(a.left, b.left),
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
  );
  return boxes.flatMap(([one, a], i) => [
    ...(a.bottom > innerHeight + 2 || a.right > innerWidth + 2 ? [`${one} runs off it`] : []),
    ...boxes.slice(0, i).filter(([, b]) => shared(a, b) > 2).map(([b]) => `${one} covers ${b}`),
  ]);
}"""


def no_alarms(party):
    for screen in party.screens:
        yield from screen.faults
        yield from (f"a screen says: {each}" for each in screen.page.evaluate(_ALARMS))


def phones_agree(party):
    first, *others = (phone.page.evaluate(_PUBLIC) for phone in party.phones)
    for other in others:
        yield from (f"{k}: {first[k]} or {other[k]}" for k in first if first[k] != other[k])
    # A phone that was reloaded has a shorter feed.
    lines = {
        tuple(line) for phone in party.phones for line in phone(".feed-line").evaluate_all(_UNDONE)
    }
    kinds = Counter(seq for seq, _ in lines)
    yield from (f"entry {seq} is undone on some phones only" for seq in kinds if kinds[seq] > 1)


@lru_cache
def _winners(log):
    return audit(log, GAMES).table.winners


def score_equals_the_logs(party):
    """A win belongs to the person, whatever they were called then and whoever was the host."""
    wins, earlier_games = Counter(), 0
    for code in party.codes:
        winners = _winners(party.caller(party.phones[0], code).log())
        earlier_games += bool(winners) and code != party.codes[-1]
        for phone, view in party.views.items():
            if winners and phone in party.seats[code]:
                wins[own_seat(view)["label"]] += party.seats[code][phone] in winners
    wanted = dict(wins) if earlier_games else {}
    for screen in party.screens:
        if (shown := dict(screen(".evening > span").evaluate_all(_SCORE))) != wanted:
            yield f"a screen has the score as {shown}, and the logs as {wanted}"


def nothing_is_covered_on_the_tv(party):
    parts = _BALLOT_PARTS if party.tv(".hearing").count() else _TV_PARTS
    yield from (f"on the TV, {each}" for each in party.tv.page.evaluate(_OVERLAPS, parts))


CHECKS = [no_alarms, phones_agree, score_equals_the_logs, nothing_is_covered_on_the_tv]
