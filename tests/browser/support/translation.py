"""Reading a page in any language, and what the pseudo-language shows to be wrong with it."""

import re

from referee.core.catalogues import files
from referee.core.languages import ENGLISH
from referee.registry import GAMES
from tests.support.servers import ROOT

_PARTS = [path.stem for path in files(ROOT / "pwa", ENGLISH)]
# From a copy of its own, so that a page which forgets to load a part still fails.
_SAY = """async ([parts, key, args]) => {
  const { formatter } = await import("#pwa/core/language.js");
  const part = async (name) => (await fetch(`/locales/${formatter.language}/${name}.json`)).json();
  window.said ??= Object.assign(...(await Promise.all(parts.map(part))));
  return formatter.format(said[key], args).join("");
}"""

_TEXTS = """() => {
  const kept = (each) => each.closest("[translate=no], script, style, noscript");
  const labels = ["aria-label", "aria-valuetext", "title", "alt", "placeholder"];
  const shown = (each) => [
    ...[...each.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...labels.map((name) => each.getAttribute(name) ?? ""),
    ...["::before", "::after"].map((side) =>
      each instanceof HTMLElement && getComputedStyle(each, side).content.match(/"(.*)"/)?.[1] || ""
    ),
  ];
  const elements = [...document.querySelectorAll("title, body *")].filter((each) => !kept(each));
  return [...new Set(elements.flatMap(shown))];
}"""

_CLIPPED = """() => {
  const [found, range] = [[], new Range()];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const axes = [["overflowX", "left", "right"], ["overflowY", "top", "bottom"]];
  for (let text; (text = texts.nextNode()); ) {
    const parent = text.parentElement;
    // A long name is cut on purpose.
    if (!/\\p{L}{3}/u.test(text.data) || parent.closest(".unseen, bdi")) continue;
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    if (!parent.checkVisibility() || box.width < 2) continue;
    // A line's box is taller than its letters.
    const slack = { overflowX: 1, overflowY: parseFloat(getComputedStyle(parent).fontSize) / 3 };
    for (const [axis, start, end] of axes)
      for (let frame = parent; frame; frame = frame.parentElement) {
        const style = getComputedStyle(frame);
        if (["auto", "scroll"].includes(style[axis])) break;
        const edge = frame.getBoundingClientRect();
        const over = Math.max(edge[start] - box[start], box[end] - edge[end]);
        const drawn = axis === "overflowX" && frame.matches("button, .button, .tag, .player");
        const bounds = drawn || style[axis] !== "visible";
        if (bounds && over > slack[axis] && edge.width > 1)
          found.push(`${Math.round(over)} px of "${text.data}" in .${frame.getAttribute("class")}`);
        if (style.position === "fixed") break;
      }
  }
  return found;
}"""

_NOT_TRANSLATED = [
    *(game.title for game in GAMES.values()),
    *("Referee", "HeroClix", "English", "Deutsch", "Español"),
    *("Nof", "Ja", "Rott", "Sep", "Woks", "Zass"),
]
"""Names, which are the same in every language: of games, of languages and of the Rangers."""
_NO_WORD = re.compile(r"https?://\S+|\b[A-Z0-9]+\b")
"""Addresses, codes and the names of squares."""


def say(phone, key, **args):
    """One of the page's own messages, in the language that it is showing."""
    return phone.page.evaluate(_SAY, [_PARTS, key, args])


def untranslated(phone, names):
    """The pseudo-language has no plain letter, so any word with one did not go through it."""
    given = sorted([*names, *_NOT_TRANSLATED], key=len, reverse=True)
    known = re.compile("|".join([*map(re.escape, filter(None, given)), _NO_WORD.pattern]))
    texts = phone.page.evaluate(_TEXTS)
    return [f"untranslated: {_legible(t)}" for t in texts if re.search("[a-z]", known.sub("", t))]


def clipped(phone):
    return [f"clipped: {_legible(each)}" for each in phone.page.evaluate(_CLIPPED)]


def _legible(text):
    return re.sub("[\u200f\u202c\u202e\u2068\u2069]", "", text)
