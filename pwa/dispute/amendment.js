// "I meant…": the right card, die or report, in place of the one that this player gave.

import { h } from "../core/dom.js";
import { t } from "../core/words.js";
import { secretly } from "../table/play/secrets.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/layers.js";
import { askedAgain } from "./asked-again.js";
import { inWords } from "./steps.js";

/**
 * @param {TableSession} table @param {Review} review @param {Amendment} amendment
 * @param {() => void} somethingElse
 */
export function openAmendment(table, { before, entries }, amendment, somethingElse) {
  const { prompt, secret } = amendment;
  const seq = before.seq + 1;
  const entry = entries.find((each) => each.seq === seq);
  const question = askedAgain(table, before, prompt, (value) => ({ type: "amend", seq, value }));
  // The line that was tapped is public, so the tap did not ask to see a secret.
  const shown = secret ? secretly(table, prompt.seat, question, false) : question;
  openSheet(t("i-meant"), () => [
    entry && h("p.recorded", inWords(table.view, entry)),
    h("p.muted", t("amendment-about")),
    shown(),
    h("button.button.quiet", { onclick: somethingElse }, icon("flag"), t("something-else")),
  ]);
}
