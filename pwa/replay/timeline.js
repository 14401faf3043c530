// A table's past, and the place in it that is on show.

import { get, Problem } from "../core/api.js";
import { report } from "../core/notices.js";
import { redraw } from "../core/redraw.js";
import { fetchView, isMember, tablePath } from "../core/tables.js";
import { t } from "../core/words.js";
import { clausesOf, isStep } from "../dispute/steps.js";
import { SECRET_MS } from "../table/play/secrets.js";

const PAGE = 1000;
const PLAYING_MS = 1100;

const shut = () => new Problem({ status: 403, detail: t("replay-shut") });

/** @param {string} code @param {string | null} share a link's read-only token */
export async function loadTimeline(code, share) {
  const view = await fetchView(code);
  const member = isMember(view);
  if (!member && !share) throw shut();
  const as = member ? undefined : share;
  const read = (/** @type {string} */ path) =>
    get(tablePath(code) + path, as).catch((error) => {
      throw [401, 403].includes(error.status) ? shut() : error;
    });
  const [clauses, recap, entries] = await Promise.all([
    clausesOf(view.game),
    read("/recap"),
    entriesAfter(0, view, read),
  ]);
  return new Timeline(view, entries, { clauses, recap, member, as, read });
}

/** @param {number} after @param {View} view @param {(path: string) => Promise<Json>} read @returns {Promise<Entry[]>} */
async function entriesAfter(after, { seq }, read) {
  const pages = Array.from({ length: Math.ceil((seq - after) / PAGE) }, (_, page) =>
    read(`/history?after=${after + page * PAGE}&limit=${PAGE}`),
  );
  return (await Promise.all(pages)).flatMap((page) => page.entries).slice(0, seq - after);
}

export class Timeline {
  /** @type {Seat | null} Whose secrets are on show. */
  side;
  /** The entry under the scrubber. `shown` follows as soon as the server has answered. */
  seq;
  /** @type {View | null} */
  shown = null;
  playing = 0;
  #asked = "";
  #fetching = false;
  #following = Promise.resolve();
  #covering = 0;

  /**
   * @param {View} view as it is now @param {Entry[]} entries
   * @param {{ clauses: Map<string, Clause>, recap: Recap, member: boolean,
   *   as: string | null | undefined, read: (path: string) => Promise<Json> }} source
   */
  constructor(view, entries, source) {
    this.view = view;
    this.entries = entries;
    this.source = source;
    const started = entries.find(({ events }) => events[0]?.type === "game.started");
    this.first = started?.seq ?? 1;
    this.seq = this.last = entries.length;
    this.side = view.status === "closed" && view.you.length === 1 ? view.you[0] : null;
  }

  /** Takes in what has been played since, and stays at the end if it was there. @param {View} view */
  follow(view) {
    const catchUp = async () => {
      if (view.seq <= this.last) return;
      const known = view.revised_at === this.view.revised_at ? this.entries : [];
      const [more, recap] = await Promise.all([
        entriesAfter(known.length, view, this.source.read),
        this.source.read("/recap"),
      ]);
      const wasAtTheEnd = this.seq === this.last && !this.playing;
      this.view = view;
      this.source.recap = recap;
      this.entries = [...known, ...more];
      this.last = this.entries.length;
      if (wasAtTheEnd) await this.show(this.last);
      redraw();
    };
    // The next view tries again.
    this.#following = this.#following.then(catchUp).catch(() => {});
  }

  /** While the game runs, a hand hides itself again. @param {Seat | null} side */
  lookFrom(side) {
    clearTimeout(this.#covering);
    if (side && this.view.status !== "closed")
      this.#covering = setTimeout(() => this.lookFrom(null), SECRET_MS);
    redraw();
    return this.show(this.seq, side);
  }

  get entry() {
    return this.entries[this.seq - 1];
  }

  get telling() {
    return { view: this.view, clauses: this.source.clauses, seat: this.side, linked: true };
  }

  /** @param {Seat} seat */
  maySee(seat) {
    return this.view.status === "closed" || this.view.you.includes(seat);
  }

  /** @param {number} turn */
  entriesOf(turn) {
    return this.entries.filter((entry) => entry.turn === turn && entry.seq >= this.first);
  }

  /** The next entry worth stopping at, that way. @param {1 | -1} way */
  stepOn(way) {
    let seq = this.seq + way;
    while (seq > this.first && seq < this.last && !isStep(this.entries[seq - 1], this.telling))
      seq += way;
    return seq;
  }

  /** The last entry of the next turn, that way. @param {1 | -1} way */
  turnOn(way) {
    const { turn } = this.entry;
    if (way < 0) return (this.entriesOf(turn)[0]?.seq ?? 0) - 1;
    const next = this.entries.find((entry) => entry.turn > turn);
    return next ? this.endOf(next.turn) : this.last;
  }

  /** A turn in which nothing was entered stands where the one before it ended. @param {number} turn */
  endOf(turn) {
    return this.entries.filter((entry) => entry.turn <= turn).length;
  }

  /** @param {number} seq @param {Seat | null} [side] */
  async show(seq, side = this.side) {
    this.seq = Math.max(this.first, Math.min(this.last, seq));
    this.side = side;
    // A drag outruns the network, so only the latest place is asked for.
    if (this.#fetching) return;
    this.#fetching = true;
    try {
      while (this.#asked !== this.#query) {
        const query = this.#query;
        this.shown = await this.source.read(query);
        this.#asked = query;
        redraw();
      }
    } catch (error) {
      this.pause();
      report(error);
    } finally {
      this.#fetching = false;
    }
  }

  get #query() {
    return `?at=${this.seq}&side=${encodeURIComponent(this.side ?? "public")}`;
  }

  play() {
    if (this.seq === this.last) this.show(this.first);
    this.playing = setInterval(() => {
      this.show(this.stepOn(1));
      if (this.seq === this.last) this.pause();
      redraw();
    }, PLAYING_MS);
  }

  pause() {
    clearInterval(this.playing);
    this.playing = 0;
  }
}
