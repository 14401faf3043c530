// The controls for the storm's checklist and an attack's verdict.

import { answerButton, fold, genericWidget, h, icon, whyNot } from "/sdk.js";
import { biteSheet } from "./bites.js";
import { diceForm } from "./dice-form.js";
import { count, flyingSharks, zones } from "./roll-calls.js";
import { figureOf, offerOf, stateOf } from "./state.js";
import { attackDice, probabilityControl } from "./weather.js";
import { t } from "./words.js";

const COMPASS = ["nw", "n", "ne", "w", "", "e", "sw", "s", "se"];
const CLOCKWISE = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];
const ARROW = h("path", { d: "M12 20V4M5 11l7-7 7 7" });

/** Answers an offer that stands in for the prompt, and like it ignores a tap meant for the one before. @param {Ask} ask @param {Prompt} offer */
const instead = (ask, offer) => ({
  ...ask,
  answer: (/** @type {Json} */ value) =>
    document.querySelector(`[data-prompt="${ask.prompt.id}"][data-state=open]`) &&
    ask.table.answer(offer, value),
});

/** Who rolled highest is one tap, and the faces are there for whoever wants them on record. @param {Ask} ask */
function rollOff(ask) {
  const offer = offerOf(ask.view, "mover", ask.prompt.seat);
  if (!offer) return diceForm(ask);
  const button = (/** @type {Choice} */ { value, label }) =>
    answerButton(instead(ask, offer), value, { class: "primary" }, label);
  return [
    h("b", t("who-is-highest")),
    h("div.sn-deeds", offer.options?.map(button)),
    fold(t("enter-dice"), diceForm(ask)),
  ];
}

/** With light tracking, a tap for each of this phone's players who has somebody at the funnel. @param {TableSession} table */
export const funnelRolls = (table) =>
  table.view.prompts
    .filter(({ key }) => key === "sn.ask.gusts")
    .map((offer) =>
      h(
        "button.button",
        { key: offer.id, "data-gusts": true, onclick: () => table.answer(offer, "roll") },
        icon("dice"),
        h("span", offer.options?.[0].label),
      ),
    );

/** A zone that was changed as a turn began may have been a move after all. @param {Ask} ask */
function gust(ask) {
  const offer = offerOf(ask.view, "just-moved");
  return [offer && answerButton(instead(ask, offer), "moved", {}, offer.text), diceForm(ask)];
}

/** @param {Ask} ask */
function compass(ask) {
  const point = (/** @type {string} */ way) => {
    const option = ask.prompt.options?.find(({ value }) => value === way);
    const arrow = h(
      "svg.icon",
      {
        viewBox: "0 0 24 24",
        "aria-hidden": true,
        style: { rotate: `${45 * CLOCKWISE.indexOf(way)}deg` },
      },
      ARROW,
    );
    if (option) return answerButton(ask, way, { title: option.label }, arrow, t(`compass-${way}`));
    const clause = ask.prompt.barred?.[way];
    const onclick = () => clause && whyNot(ask.view.game, clause);
    return clause ? h("button.button.quiet", { type: "button", onclick }, t("no-room")) : h("span");
  };
  return h("div.sn-compass", COMPASS.map(point));
}

/** @param {Ask} ask */
function land(ask) {
  const options = ask.prompt.options ?? [];
  const [all, squares] = [
    options.find(({ squares }) => squares),
    options.filter((each) => "x" in each),
  ];
  return [
    all && answerButton(ask, all.value, { class: "primary" }, all.label),
    h(
      "div.sn-deeds.sn-squares",
      squares.map(({ value, label }) => answerButton(ask, value, {}, label)),
    ),
  ];
}

/** With a dial, the ruling is one big tap. Without one, no answer is likelier than another. @param {Ask} ask */
function verdict(ask) {
  const { prompt, view, table } = ask;
  const { blow: attack } = stateOf(view);
  const options = prompt.options ?? [];
  const sure = options.length === 1 || figureOf(view, prompt.figure)?.clicks;
  const ruled = sure ? options.find(({ value }) => value === prompt.default) : undefined;
  const other = (/** @type {Choice} */ { value, label }) =>
    answerButton(ask, value, { "aria-label": label }, /^\d/.test(value) ? value : label);
  return [
    attack && h("div.sn-attack-foot", attackDice(attack), probabilityControl(table)),
    ruled && answerButton(ask, ruled.value, { class: "primary big" }, icon("check"), ruled.label),
    !sure && prompt.dealt > 0 && h("small.muted", t("how-many-clicks")),
    h("div.sn-deeds", options.filter((option) => option !== ruled).map(other)),
  ];
}

/** @type {GamePlugin["widgets"]} */
export const widgets = {
  "roll-off.roll": rollOff,
  "sn.ask.round": (ask) => [funnelRolls(ask.table), genericWidget(ask)],
  "sn.ask.bites": (ask) => [biteSheet(ask.view, ask.table), h("div.confirm", genericWidget(ask))],
  "sn.ask.bite-dice": diceForm,
  "sn.ask.attack-dice": diceForm,
  "storm.roll-damage": gust,
  "sn.ask.wind": gust,
  "storm.roll-sharks": flyingSharks,
  "storm.reroll-sharks": flyingSharks,
  "sn.ask.direction": compass,
  "sn.ask.land": land,
  "sn.ask.zones": zones,
  "sn.ask.count": count,
  "sn.ask.verdict": verdict,
};
