// Entries laid out step by step: who entered each and when, and every ruling with its clause.

import { h } from "../core/dom.js";
import { t } from "../core/words.js";
import { playedOn } from "../table/history.js";
import { dice } from "../ui/dice.js";
import { avatar, named, playerOf } from "../ui/players.js";
import { originTag, rulebookOf, ruleLink } from "../ui/rules.js";
import { timeOfDay } from "../ui/time.js";

/**
 * @typedef {object} Telling
 * @property {View} view for its names
 * @property {Map<string, Clause>} clauses
 * @property {Seat | null} seat whose secrets may be told
 * @property {boolean} [linked] whether a ruling has a button for its rule
 */

/** @param {string} game */
export async function clausesOf(game) {
  const { sections } = await rulebookOf(game);
  return new Map(sections.flatMap(({ clauses }) => clauses.map((each) => [each.id, each])));
}

/** The next turn's opening belongs under its own heading. @param {Entry} entry @param {Seat | null} seat */
export const told = (entry, seat) =>
  entry.events.filter(
    ({ type, text, secret, data }) =>
      text &&
      type !== "turn.started" &&
      (!secret || (seat !== null && (data.seats ?? [data.seat]).includes(seat))),
  );

/** All that everybody was told of it, on one line. @param {View} view @param {Entry} entry */
export const inWords = (view, entry) =>
  playedOn(view, entry) ??
  told(entry, null)
    .map(({ text }) => text)
    .join(" ");

/** Whether it is worth a line: it ruled something, or a player answered. @param {Entry} entry @param {Telling} telling */
export const isStep = (entry, { view, seat }) =>
  told(entry, seat).length > 0 || Boolean(playerOf(view, entry.by));

/**
 * A clause is given in full where it is first cited.
 * @param {Entry[]} entries @param {Telling} telling
 * @param {{ current?: number, disputed?: number[], sought?: boolean, choose?: (entry: Entry) => unknown }} [how]
 *   if `sought`, the list opens scrolled to the current step
 */
export function steps(entries, telling, { current, disputed = [], sought, choose } = {}) {
  /** @type {Set<string>} */
  const cited = new Set();
  const step = (/** @type {Entry} */ entry) => {
    const here = entry.seq === current;
    const events = told(entry, telling.seat);
    return h(
      "li.step",
      {
        key: entry.seq,
        "data-step": entry.seq,
        "aria-current": here ? "step" : null,
        class: { undone: entry.undone },
        mount: here && sought && bringIntoView,
      },
      h(
        choose ? "button.step-head" : "div.step-head",
        { onclick: choose && (() => choose(entry)) },
        author(entry, telling.view),
        disputed.includes(entry.seq) && h("span.tag.marked", t("disputed")),
        entry.undone && h("span.tag", t("undone")),
      ),
      events.length
        ? events.map((event) => ruling(event, telling, cited))
        : h("p.ruled.muted", t("silent-answer")),
    );
  };
  return h("ol.steps", entries.filter((entry) => isStep(entry, telling)).map(step));
}

/** A sheet is not laid out until it has opened. @param {HTMLElement} step */
const bringIntoView = (step) =>
  step.previousElementSibling && requestAnimationFrame(() => step.scrollIntoView());

/** @param {Entry} entry @param {View} view */
function author({ by, time }, view) {
  const when = new Date(time);
  return [
    playerOf(view, by) && avatar(view, by),
    h("b", by === "device" ? t("the-gadget") : named(view, by)),
    h("span.when", h("time", { datetime: when.toISOString() }, timeOfDay(time))),
  ];
}

/** @param {TableEvent} event @param {Telling} telling @param {Set<string>} cited */
function ruling(event, { view, clauses, linked }, cited) {
  const clause = clauses.get(event.clause);
  const first = !cited.has(event.clause);
  cited.add(event.clause);
  return h(
    "div.ruled",
    h(
      "div.grow",
      h("p.ruled-text", h("span", event.text), source(event)),
      clause &&
        h("p.ruled-clause", originTag(clause.origin), h("code", clause.id), first && clause.text),
    ),
    clause && linked && ruleLink(view.game, clause.id),
  );
}

/** Each card and die is either the app's or a real one that somebody read off. @param {TableEvent} event */
const source = ({ data }) => [
  data.faces && dice(data.faces, data.sides),
  typeof data.declared === "boolean" &&
    h("span.tag.source", data.declared ? t("declared") : t("from-the-app")),
];
