// A player's own cards. A phone often lies face up on the table, so nothing shows unasked.

import { answerButton, askOf, h, icon, openCorrection, redraw, whyNot } from "/sdk.js";
import { fateCard, heldBy, weapon } from "./pieces.js";
import { t } from "./words.js";

const LOOK_MS = 15_000;

/** `at` is "hand", a prompt's id, or null. @param {TableSession} table */
const gaze = (table) =>
  table.remember("gaze", () => {
    const cover = () => look(table, null);
    document.addEventListener("visibilitychange", cover);
    table.on("close", () => document.removeEventListener("visibilitychange", cover));
    return { at: /** @type {string | null} */ (null), timer: 0 };
  });

/** @param {TableSession} table @param {string | null} at */
function look(table, at) {
  const now = gaze(table);
  clearTimeout(now.timer);
  now.at = at;
  if (at) now.timer = setTimeout(() => look(table, null), LOOK_MS);
  redraw();
}

/** @param {TableSession} table */
export const isLooking = (table) => gaze(table).at === "hand";

/** @param {TableSession} table */
export function lookButton(table) {
  const looking = isLooking(table);
  return h(
    "button.button",
    { "aria-expanded": looking, onclick: () => look(table, looking ? null : "hand") },
    icon(looking ? "lock" : "eye"),
    looking ? t("hide-cards") : t("my-cards"),
  );
}

/** The crossover may have no Weapon cards, or no Fate cards. @param {Scene} scene @param {Seat} seat */
export function hand({ view, table }, seat) {
  const { fate, weapons } = view.state;
  if (!fate && !weapons) return null;
  const cards = weapons?.[seat].cards ?? [];
  const held = fate ? heldBy(view, seat).filter((card) => card.title) : [];
  const play = view.prompts.find((each) => each.key === "fate.play" && each.seat === seat);
  const none = [t("no-cards"), weapons && [" ", t("how-to-earn-cards")]];
  const heldWeapon = (/** @type {{ rank: number, name: string }} */ card) =>
    h(
      "div.held-weapon",
      h(
        "div",
        { onclick: table && (() => whyNot(view.game, view.state.when_to_play.weapon)) },
        weapon(card),
      ),
      table && !card.name && wrongRank(table, seat, card.rank),
    );
  return h(
    "section.hand.stack.tight",
    { "aria-label": t("your-cards") },
    cards.length + held.length === 0 && h("p.muted", none),
    cards.length > 0 && h("div.weapons", cards.map(heldWeapon)),
    held.map((card) => heldCard(view, card, table && play ? askOf(table, play) : null)),
  );
}

/** A real card's rank may have been mis-tapped long ago. @param {TableSession} table @param {Seat} seat @param {number} rank */
const wrongRank = (table, seat, rank) =>
  ["playing", "paused"].includes(table.view.status) &&
  h(
    "button.button.quiet",
    { onclick: () => openCorrection(table, `weapon.${seat}.${rank}`) },
    t("not-this-rank", { rank }),
  );

/** The cards and powers that a seat has. @param {View} view @param {Seat | null} seat */
export function hints(view, seat) {
  const { players, weapons, fate } = view.state;
  if (!seat) return [];
  return [
    ...(players?.[seat]?.powers ?? []).map((/** @type {string} */ power) => `power.${power}`),
    weapons?.[seat].count > 0 && "card.weapon",
    fate && heldBy(view, seat).length > 0 && "card.fate",
  ].filter(Boolean);
}

/** With a button while playing it would do something. @param {View} view @param {Json} card @param {Ask | null} ask */
function heldCard(view, card, ask) {
  const option = ask?.prompt.options?.find(({ value }) => value === card.card);
  const props = { class: "primary", "aria-label": t("play-card", { title: card.title }) };
  return h(
    "div.held-card",
    {
      onclick: option ? null : () => whyNot(view.game, view.state.when_to_play.fate),
    },
    fateCard(card, card.kind === "secret" ? t("secret-fate-card") : t("fate-card")),
    ask && option && answerButton(ask, option.value, props, t("play")),
  );
}

/** On a shared device or in a replay. Otherwise it is behind a button. @param {Scene} scene @param {Seat} seat */
export const openHand = (scene, seat) => (!scene.table || scene.table.shared) && hand(scene, seat);

/** @param {Prompt} prompt */
export const isSecret = (prompt) => Boolean(prompt.secret) || prompt.key === "pit.write";

/** On a shared device, the hand-over screen has already asked. @param {Ask} ask */
export function pickAWeapon(ask) {
  const { table, prompt } = ask;
  if (!table.shared && gaze(table).at !== prompt.id && !isLooking(table)) {
    const onclick = () => look(table, prompt.id);
    return h("button.button.primary.big", { onclick }, icon("eye"), t("look-at-cards"));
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
