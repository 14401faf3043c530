// Every die and shuffle, worked out again from the seed (docs/log-format.md).

import { canonical, fromHex, hmac } from "#pwa/proof/hashes.js";

const WORDS = 2 ** 32;

/** @typedef {{ counters: Record<string, number>, checkpoint: Record<string, number> }} Used */

export class Chance {
  outcomes = 0;
  /** @type {Uint8Array | null} */
  #key = null;
  /** @type {Map<Seat, Uint8Array>} */
  #lateKeys = new Map();
  /** @type {Used} How many outcomes each purpose and seat has had, now and when the step began. */
  #used = { counters: {}, checkpoint: {} };
  /** @type {Used[]} After each entry, for a rewind to go back to. */
  #after = [this.#used];

  /** @param {string} seed @param {string} game @param {[Seat, string][]} entropy in playing order */
  start(seed, game, entropy) {
    this.#key = hmac(fromHex(seed), canonical(["referee/luck/1", game, entropy]));
  }

  /** A latecomer's entropy goes into their own outcomes. @param {Seat} seat @param {string} entropy */
  join(seat, entropy) {
    if (this.#key)
      this.#lateKeys.set(seat, hmac(this.#key, canonical(["referee/late/1", seat, entropy])));
  }

  /** Whether the seed gives whatever this record drew. @param {string} type @param {Json} data */
  follow(type, data) {
    const { counters, checkpoint } = this.#used;
    if (type === "step") this.#used = { counters, checkpoint: counters };
    if (type === "step.restarted") this.#used = { counters: checkpoint, checkpoint };
    if (type === "game.rewound") this.#used = this.#after[data.seq - 1];
    if (type === "chance") return this.#gives(data, data.bounds, data.outcomes);
    if (!["dice.rolled", "dice.secret"].includes(type) || data.declared) return true;
    const outcomes = data.faces.map((/** @type {number} */ face) => face - 1);
    return this.#gives(
      data,
      outcomes.map(() => data.sides ?? 6),
      outcomes,
    );
  }

  endEntry() {
    this.#after.push(this.#used);
  }

  /** @param {{ purpose: string, seat: Seat }} draw @param {number[]} bounds @param {number[]} outcomes */
  #gives({ purpose, seat }, bounds, outcomes) {
    const name = JSON.stringify([purpose, seat]);
    const first = this.#used.counters[name] ?? 0;
    this.#used = {
      ...this.#used,
      counters: { ...this.#used.counters, [name]: first + bounds.length },
    };
    this.outcomes += bounds.length;
    const fits = (/** @type {number} */ bound, /** @type {number} */ i) =>
      bound >= 1 && bound <= WORDS && outcomes[i] === this.#below(bound, purpose, seat, first + i);
    return outcomes.length === bounds.length && bounds.every(fits);
  }

  /** @param {number} bound @param {string} purpose @param {Seat} seat @param {number} counter */
  #below(bound, purpose, seat, counter) {
    const key = this.#lateKeys.get(seat) ?? this.#key;
    for (let attempt = 0; key; attempt++) {
      const block = hmac(key, canonical([purpose, seat, counter, attempt]));
      const word = new DataView(block.buffer).getUint32(0);
      if (word < WORDS - (WORDS % bound)) return word % bound;
    }
    return null;
  }
}
