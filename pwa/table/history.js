// The entries that this device knows of. A view brings the last few; the rest are fetched.

import { Problem } from "../core/api.js";
import { redraw } from "../core/redraw.js";
import { t } from "../core/words.js";
import { nameOf, playerOf } from "../ui/players.js";

const PAGE = 20;
const MOST_AT_ONCE = 10 * PAGE;
const REWINDS = new Set(["game.rewound", "step.restarted"]);

export class TableHistory {
  /** @type {Entry[]} Oldest first. */
  entries = [];
  /** How many of the latest entries the feed shows. */
  wanted = PAGE;
  #fetching = false;
  /** @type {Set<number>} Those in another language, which stay until they have come again. */
  #outdated = new Set();
  #table;

  /** @param {TableSession} table */
  constructor(table) {
    this.#table = table;
    this.#merge(table.view.recent);
  }

  get hasEarlier() {
    return this.#table.member && this.wanted < this.#table.view.seq;
  }

  showEarlier() {
    this.wanted += 2 * PAGE;
    this.follow(this.#table.view);
  }

  outdate() {
    this.#outdated = new Set(this.entries.map(({ seq }) => seq));
  }

  /** @param {View} view */
  follow(view) {
    // All that a rewind took back is kept for as long as it takes to play it again.
    for (const { type, data } of view.recent.flatMap(({ events }) => events))
      if (REWINDS.has(type))
        this.wanted = Math.max(this.wanted, Math.min(3 * (view.seq - data.seq), MOST_AT_ONCE));
    this.entries = this.entries.filter(
      ({ seq }) => seq <= view.seq && seq > view.seq - this.wanted,
    );
    this.#merge(view.recent);
    if (this.#table.member && !this.#fetching) this.#fillGaps(view.seq);
  }

  /** @param {number} latest */
  async #fillGaps(latest) {
    const known = new Set(this.entries.map(({ seq }) => seq));
    let after = Math.max(0, latest - this.wanted);
    while (known.has(after + 1) && !this.#outdated.has(after + 1)) after += 1;
    if (after >= latest) return;
    this.#fetching = true;
    try {
      const limit = Math.min(latest - after, MOST_AT_ONCE);
      this.#merge((await this.#table.get(`/history?after=${after}&limit=${limit}`)).entries);
      redraw();
    } catch (error) {
      // The next view tries again.
      if (!(error instanceof Problem)) throw error;
    } finally {
      this.#fetching = false;
    }
  }

  /** @param {Entry[]} more */
  #merge(more) {
    for (const { seq } of more) this.#outdated.delete(seq);
    const bySeq = new Map([...this.entries, ...more].map((entry) => [entry.seq, entry]));
    this.entries = [...bySeq.values()].sort((a, b) => a.seq - b.seq);
    markUndone(this.entries);
  }
}

/** @param {View} view @param {Entry} entry */
export const isPersonsMove = (view, { play, by }) => play && playerOf(view, by)?.bot === false;

/** A line for a person's answer that has none, such as a landing on nothing, so that it can be tapped. @param {View} view @param {Entry} entry */
export function playedOn(view, entry) {
  const { by, events } = entry;
  const told = events.some(({ type, text, secret }) => text && !secret && type !== "turn.started");
  return isPersonsMove(view, entry) && !told ? t("plays-on", { name: nameOf(view, by) }) : null;
}

/** From the latest rewind back, since one can itself have been taken back. @param {Entry[]} entries up to the latest */
export function markUndone(entries) {
  let undoneFrom = Infinity;
  for (const entry of [...entries].reverse()) {
    entry.undone = entry.play && entry.seq >= undoneFrom;
    const rewind = entry.events.find(({ type }) => REWINDS.has(type));
    if (rewind && entry.seq < undoneFrom) undoneFrom = rewind.data.seq;
  }
  return entries;
}
