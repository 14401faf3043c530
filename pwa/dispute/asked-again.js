// A question that was answered wrongly, with the controls that it had the first time.

import { h } from "../core/dom.js";
import { redraw } from "../core/redraw.js";
import { genericWidget } from "../prompts/widgets.js";
import { closeSheet, closeSheetIf } from "../ui/layers.js";

/**
 * @param {TableSession} table @param {View} view as it was then
 * @param {Prompt} prompt with the answer that was given as its default
 * @param {(value: Json) => Json} command what mends it
 * @returns {() => Child} for a sheet, which it closes
 */
export function askedAgain(table, view, prompt, command) {
  // Dice are entered afresh, and a report starts from what was given.
  let value = prompt.kind === "roll" ? "roll" : prompt.default;
  /** @type {Ask} */
  const ask = {
    prompt,
    table,
    view,
    get value() {
      return value;
    },
    set(given) {
      value = given;
      redraw();
    },
    answer(meant) {
      if (JSON.stringify(meant) === JSON.stringify(prompt.default)) closeSheet();
      else closeSheetIf(table.send(command(meant)));
    },
  };
  const widget = table.plugin.widgets?.[prompt.key] ?? genericWidget;
  return () =>
    h(
      "div.prompt.amending",
      { role: "group", "aria-label": prompt.text, "data-key": prompt.key },
      h("h3", prompt.text),
      h("div.prompt-body.stack.tight", widget(ask)),
    );
}

/** For a fact that is all that an answer set. @param {TableSession} table @param {Fact} fact */
export function factAskedAgain(table, fact) {
  const [key, seat] = [fact.key ?? "", fact.secret_of ?? table.view.you[0]];
  const prompt = { ...fact, key, seat, clause: "", deadline: null, optional: false };
  const command = (/** @type {Json} */ value) => ({ type: "correct", fact: fact.id, value });
  return askedAgain(table, table.view, prompt, command);
}
