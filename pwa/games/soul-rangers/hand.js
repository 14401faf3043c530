// A player's own cards. A phone often lies face up on the table, so nothing shows unasked.

import { h } from "../../core/dom.js";
import { redraw } from "../../core/redraw.js";
import { promptCard } from "../../prompts/card.js";
import { answerButton } from "../../prompts/widgets.js";
import { icon } from "../../ui/icons.js";
import { fateCard, heldBy, weapon } from "./pieces.js";

const LOOK_MS = 15_000;

/** `at` is "hand", a prompt's id, or null. @param {Table} table */
const gaze = (table) =>
  table.remember("gaze", () => {
    const cover = () => look(table, null);
    document.addEventListener("visibilitychange", cover);
    table.on("close", () => document.removeEventListener("visibilitychange", cover));
    return { at: /** @type {string | null} */ (null), timer: 0 };
  });

/** @param {Table} table @param {string | null} at */
function look(table, at) {
  const now = gaze(table);
  clearTimeout(now.timer);
  now.at = at;
  if (at === "hand") now.timer = setTimeout(() => look(table, null), LOOK_MS);
  redraw();
}

/** @param {Table} table */
export const isLooking = (table) => gaze(table).at === "hand";

/** @param {Table} table */
export function lookButton(table) {
  const looking = isLooking(table);
  return h(
    "button.button",
    { "aria-expanded": looking, onclick: () => look(table, looking ? null : "hand") },
    icon(looking ? "lock" : "eye"),
    looking ? "Hide" : "My cards",
  );
}

/** @param {Scene} scene @param {Seat} seat */
export function hand({ view, table }, seat) {
  const { cards = [] } = view.state.weapons[seat];
  const held = heldBy(view, seat).filter((card) => card.title);
  const play = view.prompts.find((each) => each.key === "fate.play" && each.seat === seat);
  return h(
    "section.hand.stack.tight",
    { "aria-label": "Your cards" },
    cards.length
      ? h("div.weapons", cards.map(weapon))
      : h("p.muted", "No Weapon cards yet. You draw one for each Keystone that you get rid of."),
    held.map((card) => fateCard(card, card.kind === "secret" ? "Secret Fate card" : "Fate card")),
    table && play && promptCard(table, play),
  );
}

/** On a shared device, the hand-over screen has already asked. @param {Ask} ask */
export function pickAWeapon(ask) {
  const { table, prompt } = ask;
  if (!table.shared && gaze(table).at !== prompt.id && !isLooking(table)) {
    const onclick = () => look(table, prompt.id);
    return h("button.button.primary.big", { onclick }, icon("eye"), "Look at my cards");
  }
  const card = (/** @type {Choice} */ { value, rank, name }) =>
    answerButton(ask, value, { class: "bare" }, weapon({ rank, name }));
  return h("div.weapons", prompt.options?.map(card));
}

/** @param {Ask} ask */
export function pickARank(ask) {
  const rank = (/** @type {Choice} */ { value, label }) =>
    answerButton(ask, value, { class: "option", "aria-label": label }, value);
  return h("div.ranks", ask.prompt.options?.map(rank));
}
