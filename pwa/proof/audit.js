// The check: one pass over a log, which stops at the first entry that is wrong. It knows no rules.

import { headOf, NO_HEAD, openedRecords } from "#pwa/proof/chain.js";
import { Chance } from "#pwa/proof/chance.js";
import { message, Tampered, Unreadable } from "#pwa/proof/findings.js";
import { fromHex, sha256, toHex } from "#pwa/proof/hashes.js";

/** Between these the page gets a turn to draw, so that a long log does not freeze it. */
const ENTRIES_AT_ONCE = 500;
const REFERENCE = /^text:[0-9a-f]{64}$/;
const REMATCH = { type: "table.rematch", clause: "TABLE.close", data: {} };

/** @typedef {{ seq: number, head: string }} Receipt the head, or its start */

export class OlderThanReceipt extends Unreadable {}

class Auditor {
  chance = new Chance();
  /** @type {Json} */
  opened = null;
  seed = "";
  closed = false;
  declared = 0;
  tableRules = 1;
  /** @type {Set<string>} The names and notes that the records refer to, and the file lacks. */
  unnamed = new Set();
  /** Whether it is closed, and a rematch could still be called. */
  awaitsRematch = false;
  /** @type {Map<Seat, { name: string, entropy: string }>} In playing order. */
  seats = new Map();
  #head = NO_HEAD;
  #time = 0;
  /** @type {Map<string, string>} */
  #texts = new Map();

  /** @param {Json} entry @param {number} seq */
  take(entry, seq) {
    const records = openedRecords(entry, seq, this.#head);
    if (entry.time < this.#time) throw new Tampered(seq, message("entry-misdated"));
    [this.#head, this.#time] = [entry.head, entry.time];
    if (seq === 1) this.#open(entry, records);
    if (this.seed && records.includes(undefined))
      throw new Tampered(seq, message("entry-withholds-secret"));
    for (const [reference, { text }] of Object.entries(entry.texts ?? {}))
      this.#texts.set(reference, text);
    for (const { type, data } of records.filter(Boolean)) {
      this.#follow(type, data);
      if (this.seed && !this.chance.follow(type, data))
        throw new Tampered(seq, message("entry-wrong-roll"));
    }
    for (const { data } of records.filter(Boolean))
      for (const each of [data.name, data.note])
        if (REFERENCE.test(each) && !this.#texts.has(each)) this.unnamed.add(each);
    this.chance.endEntry();
  }

  /** @param {Json} entry @param {Json[]} records */
  #open(entry, [opened, seeded, ...more]) {
    const sealsItsSeed = entry.records[1]?.sealed && (!seeded || seeded.type === "table.seeded");
    if (opened?.type !== "table.opened" || !sealsItsSeed || more.length)
      throw new Tampered(1, message("entry-not-opening"));
    this.opened = opened.data;
    if (!(this.opened.format >= 1)) throw new Tampered(1, message("entry-unknown-format"));
    if (!seeded) return;
    this.seed = seeded.data.seed;
    if (
      !/^[0-9a-f]{64}$/.test(this.seed) ||
      toHex(sha256(fromHex(this.seed))) !== this.opened.commitment
    )
      throw new Tampered(1, message("entry-wrong-seed"));
  }

  /** @param {string} type @param {Json} data */
  #follow(type, data) {
    const { seats } = this;
    const player = (/** @type {Seat} */ seat) => seats.get(seat) ?? { name: seat, entropy: "" };
    const name = () => this.#texts.get(data.name) ?? data.seat;
    if (type === "seat.taken") seats.set(data.seat, { name: name(), entropy: data.entropy });
    if (type === "seat.taken") this.chance.join(data.seat, data.entropy);
    if (type === "seat.renamed" || type === "seat.given") player(data.seat).name = name();
    if (type === "seat.entropy") player(data.seat).entropy = data.entropy;
    if (type === "seat.removed") seats.delete(data.seat);
    if (type === "seat.ordered")
      this.seats = new Map(data.seats.map((/** @type {Seat} */ seat) => [seat, player(seat)]));
    if (type === "game.started" && this.seed)
      this.chance.start(
        this.seed,
        this.opened.game,
        [...seats].map(([seat, { entropy }]) => [seat, entropy]),
      );
    if (type === "table.opened" || type === "rules.changed")
      this.tableRules = data.table_rules ?? 1;
    this.awaitsRematch = type === "table.closed" && !data.rematch;
    if (type === "table.closed") this.closed = true;
    if (data.declared === true) this.declared += 1;
  }
}

/** Throws `Tampered` or `Unreadable`. @param {Json[]} entries @param {Receipt[]} receipts */
export async function audit(entries, receipts) {
  const auditor = new Auditor();
  for (const [i, entry] of entries.entries()) {
    if (i % ENTRIES_AT_ONCE === ENTRIES_AT_ONCE - 1) await new Promise((go) => setTimeout(go));
    try {
      auditor.take(entry, i + 1);
    } catch (error) {
      throw error instanceof Tampered ? error : new Tampered(i + 1, message("entry-impossible"));
    }
  }
  const { closed, seed } = auditor;
  for (const receipt of [...receipts].sort((a, b) => a.seq - b.seq))
    checkReceipt(receipt, entries, auditor);
  if (closed && !seed) throw new Tampered(1, message("entry-withholds-seed"));
  if (seed && !closed) throw new Unreadable(message("log-cut-short"));
  return auditor;
}

/** @param {Receipt} receipt @param {Json[]} entries @param {Auditor} found */
function checkReceipt({ seq, head }, entries, { closed, seed, awaitsRematch, tableRules }) {
  const older = new OlderThanReceipt(message("older-than-receipt"));
  const last = entries[entries.length - 1];
  let logged = entries[seq - 1]?.head;
  if (awaitsRematch && seq === last.seq + 1) {
    logged = headOf({ seq, time: last.time, by: "host", records: [REMATCH] }, last.head);
    // Until version 3 of the table's rules, that entry could not be worked out.
    if (tableRules < 3 && !logged.startsWith(head)) throw older;
  }
  if (!logged && !closed && !seed) throw older;
  if (!logged) throw new Tampered(entries.length + 1, message("entry-missing", { receipt: seq }));
  if (!logged.startsWith(head)) throw new Tampered(seq, message("entry-contradicts-receipt"));
}
