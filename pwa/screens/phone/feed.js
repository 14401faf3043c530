// What has happened, in plain words, the latest turn first. Tapping a line questions it.

import { h } from "../../core/dom.js";
import { rich, t } from "../../core/words.js";
import { openEntry } from "../../dispute/index.js";
import { playedOn } from "../../table/history.js";
import { avatar, named } from "../../ui/players.js";
import { ruleLink } from "../../ui/rules.js";

/** The events of an entry that this screen may tell. @param {TableSession} table @param {Entry} entry @returns {TableEvent[]} */
function toldEvents(table, entry) {
  const told = entry.events.filter(({ text, secret }) => text && !(secret && table.shared));
  const text = playedOn(table.view, entry);
  // Who corrects, and what changes, make one line.
  const at = told.findIndex(({ type }) => type === "record.changed");
  if (at > 0)
    told.splice(at - 1, 2, { ...told[at], text: `${told[at - 1].text} ${told[at].text}` });
  return text ? [{ type: "answered", text, clause: "", data: {} }, ...told] : told;
}

/** Nobody needs the rule behind "sits down". @param {TableEvent} event */
const citesTheGame = ({ clause }) => Boolean(clause) && !clause.startsWith("TABLE.");

/** @param {TableSession} table */
export function feed(table) {
  const { history } = table;
  return h(
    "section.feed",
    { "aria-labelledby": "feed-title" },
    h("h2", { id: "feed-title" }, t("what-happened")),
    table.member && h("p.muted", t("tap-a-line")),
    h("ol", turns(table).reverse()),
    history.hasEarlier &&
      h("button.button.quiet", { onclick: () => history.showEarlier() }, t("earlier")),
  );
}

/** @param {TableEvent} event */
const isRewind = ({ type }) => type === "game.rewound";

/** What still stands is never filed under a turn that was undone. @param {TableSession} table */
function turns(table) {
  /** @type {Child[][]} */
  const all = [[]];
  /** @type {Child[]} Lines that wait for the turn that play goes back to. */
  const held = [];
  let undone = false;
  const withoutATurn = () =>
    held.length > 0 && all.push([h("li.feed-turn.muted", t("play-goes-back")), held.splice(0)]);
  const { entries } = table.history;
  // A move that was run again as it was is told once, in its new place.
  const moved = new Set(entries.map(({ replaces }) => replaces));
  const amended = entries.flatMap(({ events }) =>
    events.filter(isRewind).map(({ data }) => data.seq),
  );
  for (const entry of entries.filter(({ seq }) => !moved.has(seq) || amended.includes(seq))) {
    for (const [i, event] of toldEvents(table, entry).entries()) {
      const told = line(table, entry, event, i);
      if (event.type !== "turn.started") {
        (undone && !entry.undone ? held : all[all.length - 1]).push(told);
        continue;
      }
      undone = entry.undone;
      if (!undone && !event.data.again) withoutATurn();
      all.push([told, undone ? [] : held.splice(0)]);
    }
  }
  withoutATurn();
  return all;
}

/** @param {TableSession} table @param {Entry} entry @param {TableEvent} event @param {number} index */
function line(table, entry, event, index) {
  const { view } = table;
  // A turn is opened by the last entry of the turn before it.
  const next = event.type === "turn.started";
  const heading = event.data.again
    ? rich("back-to-turn", { name: named(view, event.data.seat) })
    : event.text;
  const text = [
    next && avatar(view, event.data.seat),
    h("span", entry.undone ? rich("line-undone", { line: h("s", heading) }) : heading),
  ];
  return h(
    next ? "li.feed-turn" : "li.feed-line",
    { key: `${entry.seq}.${index}`, "data-seq": entry.seq, class: { undone: entry.undone } },
    table.member && (next || entry.play || entry.seq === view.rewind)
      ? h("button.feed-text", { onclick: () => openEntry(table, entry.seq + Number(next)) }, text)
      : h("span.feed-text", text),
    !next && citesTheGame(event) && ruleLink(view.game, event.clause),
  );
}
