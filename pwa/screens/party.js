// The names of a table where nobody joins: one device seats them all.

import { h } from "../core/dom.js";
import { device } from "../core/storage.js";
import { takeSeat } from "../core/tables.js";
import { t } from "../core/words.js";
import { nameField } from "../ui/controls.js";

export class Party {
  /** @type {string[]} */
  #names = device.get("party", [device.get("name", "")]);
  #players;

  /** @param {GameInfo["players"]} players */
  constructor(players) {
    this.#players = players;
  }

  /** There is always a blank one for the next name, until the table is full. */
  fields() {
    const { min, max } = this.#players;
    const length = Math.min(max, Math.max(min, this.#names.findLastIndex(Boolean) + 2));
    const field = (/** @type {unknown} */ _, /** @type {number} */ n) =>
      nameField(
        t("party-name", { number: n + 1 }),
        this.#names[n] ?? "",
        (typed) => (this.#names[n] = typed),
        {
          required: n < min,
          enterkeyhint: "next",
          onkeydown: toTheNext,
        },
      );
    return h("div.party-names.stack.tight", Array.from({ length }, field));
  }

  /** @param {string} code */
  async sitAt(code) {
    const names = this.#names.filter((name) => name?.trim()).slice(0, this.#players.max);
    device.set("party", names);
    for (const name of names) await takeSeat(code, name);
  }
}

/** Enter after a name would start the game without the others. @param {KeyboardEvent} event */
function toTheNext(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const next = input.closest("label")?.nextElementSibling?.querySelector("input");
  if (event.key !== "Enter" || !input.value || !next) return;
  event.preventDefault();
  next.focus();
}
