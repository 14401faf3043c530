// The link that lets a screen which plays a table's own film hold the clock and say when it ends.

import { api, get, Problem, token } from "../core/api.js";
import { device } from "../core/storage.js";

export class ScreenLink {
  #path;
  #code;

  /** @param {TableSession} table */
  constructor(table) {
    this.#path = `${table.path}/screen`;
    this.#code = table.code;
  }

  /** @returns {string | null} */
  get key() {
    const { code, key } = device.get("screen", {});
    return code === this.#code ? key : null;
  }

  set key(key) {
    device.set("screen", { code: this.#code, key });
  }

  /** Only the host's own browser is given the key. Any other has it typed in. */
  async fetchKey() {
    if (!this.key && token()) this.key = (await get(this.#path).catch(() => ({}))).key ?? null;
  }

  /** Throws a `Problem` if it is refused. @param {Json} report @returns {Promise<number>} the latest entry */
  async send(report) {
    try {
      return (await api("POST", this.#path, { body: { key: this.key, ...report }, as: null })).seq;
    } catch (error) {
      // So that a mistyped key can be typed again.
      if (error instanceof Problem && error.code === "screen-key-wrong") this.key = null;
      throw error;
    }
  }
}
