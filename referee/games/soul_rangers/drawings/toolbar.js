// What a player may do at any time, each a tap away from the top of the screen.

import { closeSheet, h, icon, minutes, notify, openSheet, promptCard, videoClock } from "/sdk.js";
import { openBox } from "./box/editor.js";
import { markCue } from "./box/store.js";
import { hand, isLooking, lookButton } from "./hand.js";
import { t } from "./words.js";

/** @typedef {{ name: string, icon: Parameters<typeof icon>[0], keys: string[] }} Tool */

/** @type {Tool} */
const CLOCK = {
  name: "tape",
  icon: "clock",
  keys: ["tape.nudge", "tape.set", "tape.undo", "tape.restart", "tape.end"],
};
/** @type {Tool[]} */
const TOOLS = [
  { name: "record", icon: "pencil", keys: ["sr.record"] },
  { name: "booklet", icon: "book", keys: ["sr.booklet"] },
  { name: "segments", icon: "shuffle", keys: ["sr.segments"] },
  { name: "order", icon: "tv", keys: ["tape.order"] },
  { name: "penalty", icon: "flag", keys: ["sr.penalty"] },
  CLOCK,
];

/** @param {View} view @param {Tool} tool */
const promptsOf = (view, tool) => view.prompts.filter(({ key }) => tool.keys.includes(key));

/** @param {Scene} scene */
export function toolbar(scene) {
  const { view, table, seat } = scene;
  if (!table || view.you.length === 0) return null;
  const button = (/** @type {Tool} */ tool) =>
    promptsOf(view, tool).length > 0 &&
    h(
      "button.button",
      { key: tool.name, onclick: () => open(table, tool) },
      icon(tool.icon),
      t(`tool-${tool.name}`),
    );
  return [
    h(
      "div.toolbar",
      !table.shared && view.state.weapons && lookButton(table),
      TOOLS.map(button),
      markButton(table),
    ),
    seat && !table.shared && isLooking(table) && hand(scene, seat),
  ];
}

/** One evening of these makes a pack. @param {TableSession} table */
function markButton(table) {
  const { real, rolling } = table.view.state.tape;
  const onclick = () => {
    const ms = Math.max(0, table.clock);
    const number = markCue(table.game.id, ms);
    notify(t("cue-marked", { number, time: minutes(ms) }));
  };
  return real && rolling && h("button.button", { onclick }, icon("plus"), t("mark-cue"));
}

/** @param {TableSession} table @param {Tool} tool */
function open(table, tool) {
  const sheet = sheetOf(table);
  const edit = () => openBox(table.game.id, { note: t("for-next-game") });
  const cards = () =>
    tool === CLOCK
      ? [videoClock(table), h("button.button", { onclick: edit }, icon("pencil"), t("edit-box"))]
      : promptsOf(table.view, tool).map((each) => promptCard(table, each));
  openSheet(t(`tool-${tool.name}`), cards, () => (sheet.tool = null));
  sheet.tool = tool;
}

/** The sheet gets out of the way once it has been used, or its player is asked something. @param {TableSession} table */
const sheetOf = (table) =>
  table.remember("tool", () => {
    const sheet = { tool: /** @type {Tool | null} */ (null) };
    table.on("view", (view, before) => {
      if (!sheet.tool) return;
      const known = new Set(before.prompts.map(({ id }) => id));
      const fresh = (/** @type {Prompt} */ { id }) => !known.has(id);
      const left = promptsOf(view, sheet.tool);
      const used = sheet.tool === CLOCK ? view.clock.count_in_ms > 0 : left.some(fresh);
      const hurried = view.prompts.some((prompt) => fresh(prompt) && prompt.deadline !== null);
      if (used || hurried || left.length === 0) closeSheet();
    });
    return sheet;
  });

/** With no turns to call, the dock is where deeds are recorded. @param {TableSession} table */
export function freePlay(table) {
  const { view } = table;
  if (view.options.turns !== "free" || view.waiting_for.length > 0) return null;
  const mine = view.prompts.filter(({ key }) => key === "sr.record");
  return mine.length === 1 ? promptCard(table, mine[0]) : h("h2", t("free-play"));
}
