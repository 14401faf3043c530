// A prompt on screen: who is asked, what, under which rule, and the widget that answers.

import { h } from "../core/dom.js";
import { redraw } from "../core/redraw.js";
import { avatar, named } from "../ui/players.js";
import { ruleLink } from "../ui/rules.js";
import { countdown } from "../table/clock.js";
import { genericWidget } from "./widgets.js";

/** A prompt that takes another's place ignores taps for this long: they were meant for the last. */
const SETTLE_MS = 400;

/** @typedef {{ value: Json, shape: string, opensAt: number }} Draft */

/** @param {Table} table */
const draftsOf = (table) =>
  table.remember("drafts", () => {
    const drafts = { byId: /** @type {Map<string, Draft>} */ (new Map()), changedAt: -Infinity };
    table.on("view", (view, before) => {
      const open = new Set(view.prompts.map(({ id }) => id));
      if (before.prompts.some(({ id }) => !open.has(id))) drafts.changedAt = performance.now();
    });
    return drafts;
  });

/** @param {Table} table @param {Prompt} prompt @returns {Draft} */
function draftOf(table, prompt) {
  const drafts = draftsOf(table);
  const shape = JSON.stringify(prompt.default);
  const draft = drafts.byId.get(prompt.id) ?? { value: prompt.default, shape, opensAt: 0 };
  drafts.byId.set(prompt.id, draft);
  if (draft.shape !== shape) {
    draft.value = rebased(draft.value, JSON.parse(draft.shape), prompt.default);
    draft.shape = shape;
  }
  draft.opensAt = drafts.changedAt + SETTLE_MS;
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

/** @param {Table} table @param {Prompt} prompt @returns {Ask} */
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
      if (performance.now() >= draft.opensAt) table.answer(prompt, value, within);
    },
  };
}

/** @param {Table} table @param {Prompt} prompt */
function stateOf(table, prompt) {
  if (table.answered(prompt)) return "sent";
  const wait = draftOf(table, prompt).opensAt - performance.now();
  if (wait <= 0) return "open";
  const timer = table.remember("settling", () => ({ id: 0 }));
  clearTimeout(timer.id);
  timer.id = setTimeout(redraw, wait + 1);
  return "settling";
}

/** @param {Table} table @param {Prompt} prompt */
export function promptCard(table, prompt) {
  const { view } = table;
  const state = stateOf(table, prompt);
  const widget = table.plugin.widgets?.[prompt.key] ?? genericWidget;
  const whose = prompt.for
    ? ["For ", named(view, prompt.for)]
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
    state === "sent" &&
      table.away &&
      h("p.held", "Saved. It goes as soon as the connection is back."),
  );
}
