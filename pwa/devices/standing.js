// How a table's gadgets and webhooks stand: the one thing that the page polls about them.

import { api } from "../core/api.js";
import { redraw } from "../core/redraw.js";

/**
 * @typedef {{ name: string, online: boolean, armed: boolean | null, triggered: boolean, problem: string | null }} Gadget
 * @typedef {object} Serving
 * @property {string} id
 * @property {string} kind
 * @property {string} name
 * @property {Seat[]} seats
 * @property {boolean} on
 * @property {boolean} held
 * @property {boolean} chosen
 * @property {Gadget | null} gadget
 * @typedef {import("./integrations.js").Device} Device @typedef {import("./integrations.js").Webhook} Webhook
 */

export const OFTEN_MS = 1000;

export class Standing {
  /** @type {string | null} This game's word for what a gadget releases. */
  subject = null;
  /** @type {Serving[]} Everybody's, at this table. */
  serving = [];
  /** @type {{ table: string | null, devices: Device[], webhooks: Webhook[], mqtt: boolean }} */
  own = { table: null, devices: [], webhooks: [], mqtt: false };
  /** Whether the last request was answered. */
  known = false;
  #asked = 0;
  #askedAtSeq = 0;
  #underWay = 0;
  #answeredAt = -Infinity;
  #timer = 0;
  #table;

  /** @param {TableSession} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {TableSession} table */
  static of = (table) => table.remember("standing", () => new Standing(table));

  get chosen() {
    return this.serving.find((each) => each.chosen);
  }

  /** Called from a drawing, so it goes on asking for as long as that is on screen. @param {number} ms */
  keepFresh(ms) {
    if (this.#underWay || !this.#table.member) return;
    // The gadget for a go-ahead is settled by the move that asks for one.
    const isBehind = ms === OFTEN_MS && this.#askedAtSeq !== this.#table.view.seq;
    const left = isBehind ? 0 : this.#answeredAt + ms - performance.now();
    clearTimeout(this.#timer);
    // The table already says when the server is out of reach.
    if (left <= 0) this.refresh().catch(() => {});
    else this.#timer = setTimeout(redraw, left + 1);
  }

  async refresh() {
    const asked = ++this.#asked;
    this.#askedAtSeq = this.#table.view.seq;
    this.#underWay++;
    try {
      const { subject, integrations, own, seq, clock_ms } = await this.#table.get("/integrations");
      this.#table.setClock(seq, clock_ms);
      if (asked === this.#asked)
        Object.assign(this, { subject, serving: integrations, own, known: true });
    } catch (problem) {
      this.known = false;
      throw problem;
    } finally {
      this.#underWay--;
      this.#answeredAt = performance.now();
      redraw();
    }
  }

  /** @param {Serving} serving @param {{ on: boolean } | { chosen: true }} body */
  async change({ id }, body) {
    await api("PUT", `${this.#table.path}/integrations/${id}`, { body });
    await this.refresh();
  }

  /** Has this phone's gadgets and webhooks serve this table, under its present host. */
  async useHere() {
    await api("PUT", "/me/served-table", { body: { table: this.#table.code } });
    await this.refresh();
  }
}
