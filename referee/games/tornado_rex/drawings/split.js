// Split 8, shared out by counting: a tap on a hiker gives it one more of the steps.

import { answerButton, h, icon } from "/sdk.js";
import { at, CAVE, hikerIcon, placeMark } from "./figures.js";
import { t } from "./words.js";

/** @typedef {import("./mountain.js").Hiker} Hiker */
/** @typedef {import("./mountain.js").Move} Move */
/** @typedef {{ steps: number, to: number, cave: boolean }} Share */
/** @typedef {{ option: Choice, shares: Share[] }} Way An option, as each hiker's share of it. */
/** @typedef {{ ways: Way[], chosen: Way, wanted: { front: number, caves: boolean[] } }} Split */

/** So few ways are quickest as a button each, with room for a picture. */
export const FEW_WAYS = 4;
const EVEN_SHARE = 4;
const HIDDEN = { "aria-hidden": true };

/** The two who share the steps, front one first. @param {Ask} ask @returns {Hiker[]} */
const hikersOf = ({ view, prompt }) =>
  view.state.hikers
    .filter((/** @type {Hiker} */ { seat }) => seat === prompt.options?.[0].moves[0].seat)
    .sort((/** @type {Hiker} */ a, /** @type {Hiker} */ b) => b.space - a.space);

/** @param {Ask} ask @returns {Way[]} */
function waysOf(ask) {
  const hikers = hikersOf(ask);
  const ways = (ask.prompt.options ?? []).map((option) => ({
    option,
    shares: hikers.map(({ id, space }) => {
      const move = option.moves.find((/** @type {Move} */ { hiker }) => hiker === id);
      return { steps: (move?.to ?? space) - space, to: move?.to ?? space, cave: !!move?.cave };
    }),
  }));
  // For two that stand together, the server lists 5 and 3 but not 3 and 5.
  const [a, b] = hikers;
  const mirrored = ways.map(({ option, shares }) => ({ option, shares: [shares[1], shares[0]] }));
  return a.space === b.space && a.cave === b.cave ? [...ways, ...mirrored] : ways;
}

/** What has been counted so far, if this prompt is answered by counting. @param {Ask} ask @returns {Split | null} */
export function splitOf(ask) {
  const { prompt, table } = ask;
  if (prompt.card !== "split-8" || (prompt.options?.length ?? 0) <= FEW_WAYS) return null;
  const wanted = table.remember(`split ${prompt.id}`, () => ({
    front: EVEN_SHARE,
    caves: [true, true],
  }));
  const ways = waysOf(ask);
  // An interruption can take a way away, so the nearest stands in for it.
  const off = (/** @type {Way} */ { shares }) => Math.abs(shares[0].steps - wanted.front);
  const unwanted = (/** @type {Way} */ { shares }) =>
    shares.filter(({ cave }, i) => cave !== wanted.caves[i]).length;
  const [chosen] = [...ways].sort((a, b) => off(a) - off(b) || unwanted(a) - unwanted(b));
  return { ways, chosen, wanted };
}

/** What a tap on a hiker does, if they can be given another step. @param {Ask} ask @param {Hiker} hiker */
export function oneMoreStep(ask, hiker) {
  const [split, i] = [splitOf(ask), hikersOf(ask).findIndex(({ id }) => id === hiker.id)];
  if (!split || i < 0) return null;
  const more = split.ways.find(
    ({ shares }) => shares[i].steps === split.chosen.shares[i].steps + 1,
  );
  return more ? () => (split.wanted.front = more.shares[0].steps) : null;
}

/**
 * Nothing in it moves as the count changes, so a quick tap never lands on Move.
 * @param {Ask} ask @param {Split} split
 */
export function shareTheSteps(ask, { ways, chosen, wanted }) {
  const [{ view }, hikers] = [ask, hikersOf(ask)];
  const [first, second] = hikers;
  const nameOf = (/** @type {Hiker} */ hiker) => {
    if (first.space !== second.space) return hiker === first ? t("front-hiker") : t("rear-hiker");
    if (first.cave !== second.cave) return hiker.cave ? t("cave-hiker") : t("trail-hiker");
    return hiker === first ? t("one-hiker") : t("other-hiker");
  };

  const counter = (/** @type {Hiker} */ hiker, /** @type {number} */ i) => {
    const { steps, to, cave } = chosen.shares[i];
    const onclick = oneMoreStep(ask, hiker);
    return h(
      "button.button.option.tr-share",
      { type: "button", "aria-disabled": !onclick, onclick },
      h("span", nameOf(hiker)),
      h("span.tr-steps", h("b", steps), icon("plus")),
      h("span.unseen", t("one-step-more")),
      h(
        "span.tr-walk",
        HIDDEN,
        hikerIcon(view, hiker.seat),
        placeMark(view.state.trail, hiker.space, hiker.cave),
        icon("arrow"),
        placeMark(view.state.trail, to, steps ? cave : hiker.cave),
      ),
    );
  };

  const caveSwitch = (/** @type {Hiker} */ hiker, /** @type {number} */ i) => {
    const { steps, cave } = chosen.shares[i];
    if (!ways.some(({ shares }) => shares[i].steps === steps && shares[i].cave)) return h("span");
    const onclick = () => {
      wanted.caves[i] = !cave;
      // Two who end at one cave cannot both have it.
      if (!cave && chosen.shares[0].to === chosen.shares[1].to) wanted.caves[1 - i] = false;
    };
    const label = t("into-the-cave", { hiker: nameOf(hiker) });
    return h(
      "button.chip.tr-duck",
      { type: "button", "aria-pressed": cave, "aria-label": label, title: label, onclick },
      h("svg.tr-ink.tr-icon", { viewBox: "-18 -29 36 32", ...HIDDEN }, at(0, 0, 1, CAVE)),
      cave && icon("check"),
    );
  };

  const { value, label } = chosen.option;
  const move = answerButton(
    ask,
    value,
    { class: "primary big", key: "move" },
    t("move"),
    h("span.unseen", { "aria-live": "polite" }, label),
  );
  const [left, right] = hikers.map(caveSwitch);
  const caves = ways.some(({ shares }) => shares.some(({ cave }) => cave));
  return [
    h("div.tr-shares", hikers.map(counter)),
    h("div.tr-go.confirm", { class: { caves } }, caves ? [left, move, right] : move),
  ];
}
