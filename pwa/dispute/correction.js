// "The board is right": putting right anything that the referee tracks.

import { h } from "../core/dom.js";
import { notify } from "../core/notices.js";
import { redraw } from "../core/redraw.js";
import { t } from "../core/words.js";
import { control, finished } from "../prompts/fields.js";
import { secretly } from "../table/play/secrets.js";
import { menuItem, textField } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { closeSheetIf, openSheet } from "../ui/layers.js";
import { factAskedAgain } from "./asked-again.js";

export const LONGEST_NOTE = 500;
const FEW_FACTS = 12;

/** @param {TableSession} table @param {Fact} fact */
const maySee = (table, { secret_of: owner }) => !owner || owner === table.seat;

/** @param {TableSession} table @param {string} [id] the fact to go straight to */
export async function openCorrection(table, id) {
  /** @type {Fact[]} */
  const all = (await table.get("/facts")).facts;
  const facts = all.filter((fact) => maySee(table, fact) && (!fact.unlisted || fact.id === id));
  const asked = facts.find((fact) => fact.id === id);
  if (asked) return correct(table, asked);

  let sought = "";
  const matches = (/** @type {Fact} */ { text }) =>
    text.toLowerCase().includes(sought.trim().toLowerCase());
  const item = (/** @type {Fact} */ fact) =>
    menuItem("pencil", fact.text, { key: fact.id, onclick: () => correct(table, fact) });
  openSheet(t("what-is-wrong"), () => {
    const found = facts.filter(matches);
    return [
      h("p.muted", t("pick-a-fact")),
      facts.length > FEW_FACTS &&
        textField(t("find"), sought, (typed) => (sought = typed), { type: "search" }),
      found.length ? h("div.menu", found.map(item)) : h("p", t("no-such-fact")),
      all.some((fact) => !maySee(table, fact)) && h("p.muted", t("look-first")),
    ];
  });
}

/** @param {TableSession} table @param {Fact} fact */
function correct(table, fact) {
  const draw = fact.key ? factAskedAgain(table, fact) : correctionForm(table, fact);
  openSheet(
    fact.key ? t("i-meant") : fact.text,
    fact.secret_of ? secretly(table, fact.secret_of, draw, true) : draw,
  );
}

/** @param {TableSession} table @param {Fact} fact */
function correctionForm(table, fact) {
  let [value, note, touched] = [fact.default, "", false];
  const set = (/** @type {Json} */ given) => {
    [value, touched] = [given, true];
    redraw();
  };
  const send = () =>
    closeSheetIf(table.send({ type: "correct", fact: fact.id, value: changes(fact, value), note }));
  // Sent as it stands, it could restart a turn, or undo what was recorded since this was opened.
  const onsubmit = () => (touched ? send() : notify(t("nothing-changed")));
  return () =>
    h(
      "form.stack",
      { onsubmit },
      h(
        "div.stack",
        { class: { unlabelled: fact.kind !== "form" } },
        table.plugin.correction?.({ fact, view: table.view, table, value, set }) ??
          control(fact, value, set),
      ),
      h("p.muted", t("everybody-is-told")),
      textField(t("why"), note, (typed) => (note = typed), { maxlength: LONGEST_NOTE }),
      h("div.dispute-form", h("button.button.primary", icon("check"), t("correct-it"))),
    );
}

/** A field that is left out keeps whatever has been recorded since this was opened. @param {Fact} fact @param {Json} value */
function changes(fact, value) {
  const whole = finished(fact, value);
  if (fact.kind !== "form") return whole;
  const differs = (/** @type {[string, Json]} */ [name, given]) =>
    JSON.stringify(given) !== JSON.stringify(fact.default[name]);
  return Object.fromEntries(Object.entries(whole).filter(differs));
}
