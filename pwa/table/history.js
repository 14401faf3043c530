// The entries that this device knows of. A view brings the last few; the rest are fetched.

import { Problem } from "../core/api.js";
import { redraw } from "../core/redraw.js";
import { t } from "../core/words.js";
import { nameOf, playerOf } from "../ui/players.js";

const PAGE = 20;
const MOST_AT_ONCE = 10 * PAGE;

/** A revision or a new name changes how earlier entries are told. @param {View} view */
const tellingOf = ({ revised_at, seats }) =>
  [revised_at, ...seats.map(({ label }) => label)].join();

export class TableHistory {
  /** @type {Entry[]} Oldest first. */
  entries = [];
  /** How many of the latest entries the feed shows. */
  wanted = PAGE;
  #fetching = false;
  #telling;
  /** @type {Set<number>} Those that would be told otherwise now, which stay until they have come again. */
  #outdated = new Set();
  #table;

  /** @param {TableSession} table */
  constructor(table) {
    this.#table = table;
    this.#telling = tellingOf(table.view);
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
    if (tellingOf(view) !== this.#telling) this.outdate();
    this.#telling = tellingOf(view);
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
    const telling = this.#telling;
    this.#fetching = true;
    try {
      const limit = Math.min(latest - after, MOST_AT_ONCE);
      const { entries } = await this.#table.get(`/history?after=${after}&limit=${limit}`);
      if (telling === this.#telling) this.#merge(entries);
      redraw();
    } catch (error) {
      // The next view tries again.
      if (!(error instanceof Problem)) throw error;
    } finally {
      this.#fetching = false;
    }
    if (telling !== this.#telling) this.follow(this.#table.view);
  }

  /** @param {Entry[]} more */
  #merge(more) {
    for (const { seq } of more) this.#outdated.delete(seq);
    const bySeq = new Map([...this.entries, ...more].map((entry) => [entry.seq, entry]));
    this.entries = [...bySeq.values()].sort((a, b) => a.seq - b.seq);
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
