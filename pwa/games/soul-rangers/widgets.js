// The prompts that deserve more than a row of buttons.

import { h } from "../../core/dom.js";
import { answerButton } from "../../prompts/widgets.js";
import { dice } from "../../ui/dice.js";
import { avatar } from "../../ui/players.js";
import { pickARank, pickAWeapon } from "./hand.js";
import { keystone } from "./pieces.js";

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

/** @param {Ask} ask */
const nudges = (ask) =>
  h(
    "div.ranks",
    ask.prompt.options?.map(({ value, label }) =>
      answerButton(ask, value, { class: "option" }, label),
    ),
  );

/** Outside the question at the end, "still running" would say nothing. @param {Ask} ask */
const tapeEnded = (ask) => answerButton(ask, "ended", { class: "option" }, "The tape has ended");

export const widgets = {
  "sr.land": deeds,
  "sr.record": deeds,
  "duel.choose": pickAWeapon,
  "weapon.discard": pickAWeapon,
  "weapon.hand-over": pickAWeapon,
  "weapon.which": pickARank,
  "weapon.which-of-two": pickARank,
  "tape.nudge": nudges,
  "tape.end": tapeEnded,
};
