// This phone's gadgets and webhooks, kept fresh for as long as one of their sheets is open.

import { getOnce } from "../core/api.js";
import { redraw } from "../core/redraw.js";
import { t } from "../core/words.js";
import { keepSheet, openSheet, sheetIsOpen } from "../ui/layers.js";
import { OFTEN_MS, Standing } from "./standing.js";

/**
 * @typedef {{ url: string, method: string }} Trigger
 * @typedef {object} Owned
 * @property {string} id
 * @property {Trigger | null} trigger
 * @property {string | null} untrusted_certificate
 * @property {"waiting" | "sent" | "released" | "jammed" | "failed" | "expired" | null} test
 * @property {boolean} testing
 * @property {boolean} reports
 * @property {{ release: string, report: string } | null} topics
 * @typedef {import("./standing.js").Gadget & Owned} Device
 *
 * @typedef {object} Webhook
 * @property {string} id
 * @property {string} url
 * @property {string[]} events
 * @property {boolean} gone
 * @property {string} format
 * @property {string | null} language
 * @property {boolean} every_table
 * @property {boolean} releases
 * @property {string | null} problem
 * @property {number | null} retry_in_ms
 */

export class Integrations {
  /** @type {{ highlights: { id: string, label: string, events: string[] }[], catalogue: { type: string, description: string }[] }} */
  events = { highlights: [], catalogue: [] };

  /** @param {TableSession} table @param {() => void} list opens the sheet that lists them all */
  constructor(table, list) {
    this.table = table;
    this.list = list;
    this.standing = Standing.of(table);
  }

  get devices() {
    return this.standing.own.devices;
  }

  get webhooks() {
    return this.standing.own.webhooks;
  }

  get subject() {
    return this.standing.subject;
  }

  get areElsewhere() {
    const any = this.devices.length > 0 || this.webhooks.some((hook) => !hook.every_table);
    return any && this.standing.own.table !== this.table.code;
  }

  /** Naming a table would bring all the others too, and that is for the user to say. */
  get tableForNew() {
    return this.areElsewhere ? undefined : this.table.code;
  }

  /** @param {string} type */
  labelOf(type) {
    if (type === "*") return t("every-event");
    if (type === "webhook.test") return t("a-test");
    return this.events.highlights.find(({ events }) => events.includes(type))?.label ?? type;
  }

  async refresh() {
    this.events = await getOnce("/webhook-events");
    await this.standing.refresh();
  }

  /** Not if the sheet has been closed meanwhile. */
  async back() {
    await this.refresh();
    if (sheetIsOpen()) this.list();
  }

  /** @param {string} title @param {() => Child} draw @param {() => Promise<unknown>} [refresh] */
  show(title, draw, refresh = () => this.refresh()) {
    // It asks again each time that it is drawn, and so for just as long as it is on screen.
    let waiting = false;
    const again = async () => {
      // The table already says when the server is out of reach.
      await refresh().catch(() => {});
      waiting = false;
      redraw();
    };
    openSheet(title, () => {
      if (!waiting) setTimeout(again, OFTEN_MS);
      waiting = true;
      return draw();
    });
  }

  /** For what is shown only once: it comes back after a dispute. @param {string} title @param {() => Child} draw */
  showSecret(title, draw) {
    this.show(title, draw);
    keepSheet();
  }
}
