// The prompts that deserve more than a row of buttons.

import { answerButton, avatar, dice, fold, genericWidget, h } from "/sdk.js";
import { pickARank, pickAWeapon } from "./hand.js";
import { keystone } from "./pieces.js";
import { demand } from "./takeover.js";
import { t } from "./words.js";

/** @type {Record<string, number[]>} */
const DICE_FOR = { ranger: [5], grunt: [5], "two-dice": [5, 3] };

/** @param {Choice} option @param {Ask} ask */
export function picture({ colour, seat, deed }, { view }) {
  if (deed in DICE_FOR) return h("span", { "aria-hidden": true }, dice(DICE_FOR[deed]));
  return colour ? keystone(colour) : seat && avatar(view, seat);
}

/** "Nothing" is the usual answer, so it is the biggest and nearest the thumb. @param {Ask} ask */
function deeds(ask) {
  const { options = [], faces = [] } = ask.prompt;
  const button = (/** @type {Choice} */ option) =>
    answerButton(
      ask,
      option.value,
      { class: "option" },
      picture(option, ask),
      h("span", option.label, option.power && h("small", ask.view.state.powers[option.power].name)),
    );
  const nothing = options.find(({ value }) => value === "nothing");
  return [
    h("div.deeds", options.filter((option) => option !== nothing).map(button)),
    nothing &&
      h(
        "div.confirm.usual",
        faces.length > 0 && dice(faces),
        answerButton(ask, nothing.value, { class: "primary big" }, nothing.label),
      ),
  ];
}

/** With no board, what was landed on is the likely answer. @param {Ask} ask */
function landed(ask) {
  const { options = [], faces = [] } = ask.prompt;
  const button = (/** @type {Choice} */ option, /** @type {number} */ n) =>
    answerButton(
      ask,
      option.value,
      { class: n ? "option" : "primary big" },
      picture(option, ask),
      option.value === "nothing" ? t("end-turn") : option.label,
    );
  const [likely, ...others] = options.map(button);
  return [h("div.deeds", others), h("div.confirm.usual", faces.length > 0 && dice(faces), likely)];
}

/** The real box has none of the referee's own cards, so those are folded away. @param {Ask} ask */
function realFateCard(ask) {
  if (!ask.view.state.house_fate) return genericWidget(ask);
  const [unlisted, ...options] = ask.prompt.options ?? [];
  return [
    answerButton(ask, unlisted.value, { class: "primary big" }, t("card-from-box")),
    fold(t("card-of-referee"), genericWidget({ ...ask, prompt: { ...ask.prompt, options } })),
  ];
}

export const widgets = {
  "sr.land": deeds,
  "sr.landed": landed,
  "sr.record": deeds,
  "sr.booklet": deeds,
  "tape.demand": demand,
  "duel.choose": pickAWeapon,
  "weapon.discard": pickAWeapon,
  "weapon.hand-over": pickAWeapon,
  "weapon.which": pickARank,
  "weapon.which-of-two": pickARank,
  "fate.which": realFateCard,
};
