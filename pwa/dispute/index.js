// Where the table's screens meet disputes, corrections and the proof.

import { h } from "../core/dom.js";
import { promptCard } from "../prompts/card.js";
import { control, finished } from "../prompts/fields.js";
import { countdown } from "../table/clock.js";
import { menuItem, textField } from "../ui/controls.js";
import { closeSheet, openSheet } from "../ui/layers.js";

/** Called once for each live table, phone or TV. @type {(table: Table) => void} */
export const watch = () => {};

/** Shown once the game is over, on phones and on the TV. @type {(table: Table) => Child} */
export const recap = () => null;

/** In the table's menu. @param {Table} table */
export const receipt = ({ view }) =>
  h("p.muted", `Receipt: entry ${view.seq}, `, h("code", view.head.slice(0, 12)));

/** A line of the feed was tapped. @param {Table} table @param {Entry} entry */
export function openEntry(table, entry) {
  const dispute = async () =>
    (await table.send({ type: "dispute", seq: entry.seq })) && closeSheet();
  openSheet(`Entry ${entry.seq}`, () => [
    entry.events.map(({ text, secret }) => text && !secret && h("p", text)),
    h("button.button.primary", { onclick: dispute }, "Dispute it"),
  ]);
}

/** Covers the table, which takes no taps meanwhile. Null when there is nothing to show. @param {Table} table */
export function overlay(table) {
  const { dispute, prompts } = table.view;
  if (!dispute) return null;
  return h(
    "section.overlay",
    { "aria-label": "Dispute" },
    h(
      "div.card.stack",
      h(
        "div.heading",
        h("h2", `Entry ${dispute.seq} is disputed`),
        countdown(dispute.closes_in_ms - table.age),
      ),
      prompts.slice(0, 1).map((ballot) => promptCard(table, ballot)),
    ),
  );
}

/** @param {Table} table @param {string} [id] the fact to go straight to */
export async function openCorrection(table, id) {
  /** @type {Question[]} */
  const facts = (await table.get("/facts")).facts;
  const named = facts.find((fact) => fact.id === id);
  if (named) return correct(table, named);
  const item = (/** @type {Question} */ fact) =>
    menuItem("pencil", fact.text, { onclick: () => correct(table, fact) });
  openSheet("What is wrong?", () => h("div.menu", facts.map(item)));
}

/** @param {Table} table @param {Question} fact */
function correct(table, fact) {
  let [value, note] = [fact.default, ""];
  const onsubmit = async () =>
    (await table.send({ type: "correct", fact: fact.id, value: finished(fact, value), note })) &&
    closeSheet();
  openSheet(fact.text, () =>
    h(
      "form.stack",
      { onsubmit },
      control(fact, value, (given) => (value = given)),
      textField("Why", note, (typed) => (note = typed)),
      h("button.button.primary", "Correct it"),
    ),
  );
}
