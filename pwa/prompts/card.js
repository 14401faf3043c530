// A prompt on screen: who is asked, what, under which rule, and the widget that answers.

import { h } from "../core/dom.js";
import { redraw } from "../core/redraw.js";
import { rich, t } from "../core/words.js";
import { avatar, named } from "../ui/players.js";
import { ruleLink } from "../ui/rules.js";
import { countdown } from "../ui/time.js";
import { isSettling } from "./tap-guard.js";
import { genericWidget } from "./widgets.js";

/** @typedef {{ value: Json, shape: string }} Draft */

/** @param {TableSession} table @param {Prompt} prompt @returns {Draft} */
function draftOf(table, prompt) {
  const shape = JSON.stringify(prompt.default);
  const draft = table.remember(`draft ${prompt.id}`, () => ({ value: prompt.default, shape }));
  if (draft.shape !== shape) {
    draft.value = rebased(draft.value, JSON.parse(draft.shape), prompt.default);
    draft.shape = shape;
  }
  return draft;
}

/**
 * After an interruption changes the default, what the user entered stays and the rest follows.
 * @param {Json} value @param {Json} was @param {Json} now @returns {Json}
 */
function rebased(value, was, now) {
  if (now?.constructor !== Object) return value === was || value === undefined ? now : value;
  const field = (/** @type {string} */ name) => [
    name,
    rebased(value?.[name], was?.[name], now[name]),
  ];
  return Object.fromEntries(Object.keys(now).map(field));
}

/** @param {TableSession} table @param {Prompt} prompt @returns {Ask} */
export function askOf(table, prompt) {
  const draft = draftOf(table, prompt);
  return {
    prompt,
    table,
    view: table.view,
    get value() {
      return draft.value;
    },
    set(value) {
      draft.value = value;
      redraw();
    },
    answer(value, within) {
      if (!isSettling(table, prompt)) table.answer(prompt, value, within);
    },
  };
}

/** @param {TableSession} table @param {Prompt} prompt */
const stateOf = (table, prompt) =>
  table.answered(prompt) ? "sent" : isSettling(table, prompt) ? "settling" : "open";

/** @param {TableSession} table @param {Prompt} prompt @param {(ask: Ask) => Child} [usual] unless the game has its own */
export function promptCard(table, prompt, usual = genericWidget) {
  const { view } = table;
  const state = stateOf(table, prompt);
  const widget = table.plugin.widgets?.[prompt.key] ?? usual;
  const whose = prompt.for
    ? rich("prompt-for", { name: named(view, prompt.for) })
    : table.shared && named(view, prompt.seat);
  return h(
    "div.prompt",
    {
      key: prompt.id,
      role: "group",
      "aria-label": prompt.text,
      "data-prompt": prompt.id,
      "data-key": prompt.key,
      "data-state": state,
    },
    h(
      "div.prompt-head",
      avatar(view, prompt.for ?? prompt.seat),
      h("div.grow", whose && h("p.whose", whose), h("h2", prompt.text)),
      prompt.deadline !== null && countdown(prompt.deadline - table.clock),
      ruleLink(view.game, prompt.clause, ...(prompt.see ?? [])),
    ),
    h("div.prompt-body.stack.tight", widget(askOf(table, prompt))),
    state === "sent" && table.away && h("p.held", t("answer-held")),
  );
}
