// The controls for the storm's checklist and a bite's verdict.

import { h } from "../../core/dom.js";
import { answerButton, answerForm } from "../../prompts/widgets.js";
import { icon, iconButton } from "../../ui/icons.js";
import { diceForm } from "./dice-form.js";
import { zoneButtons } from "./forces.js";
import { badge } from "./pieces.js";
import { figureOf, standing, stateOf } from "./state.js";
import { blowDice, probabilityControl } from "./weather.js";

const COMPASS = ["nw", "n", "ne", "w", "", "e", "sw", "s", "se"];
const CLOCKWISE = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];
const ARROW = h("path", { d: "M12 20V4M5 11l7-7 7 7" });
const DICE_PROMPTS = [
  "roll-off.roll",
  "storm.roll-sharks",
  "storm.reroll-sharks",
  "storm.roll-damage",
  "sn.ask.wind",
  "sn.ask.bite-dice",
  "sn.ask.attack-dice",
];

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
    return option
      ? answerButton(ask, way, { title: option.label }, arrow, way.toUpperCase())
      : h("span");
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

/** A row for each figure that the form asks about. @param {Ask} ask @param {(figure: Sharknado.Figure) => Child} controls */
function figureForm(ask, controls) {
  const row = (/** @type {Sharknado.Figure} */ figure) =>
    h(
      "li.sn-row",
      { key: figure.id, "data-figure": figure.id },
      h("div.sn-plate", badge(ask.view, figure), h("bdi.sn-name", figure.name)),
      controls(figure),
    );
  return answerForm(
    ask,
    h(
      "ul.sn-rolls",
      standing(ask.view)
        .filter(({ id }) => id in ask.value)
        .map(row),
    ),
  );
}

/** @param {Ask} ask @param {string} name */
const setter = (ask, name) => (/** @type {Json} */ value) =>
  ask.set({ ...ask.value, [name]: value });

/** @param {Ask} ask */
const zones = (ask) =>
  figureForm(ask, (figure) =>
    zoneButtons(ask.view, figure, ask.value[figure.id], setter(ask, figure.id)),
  );

/** In round 1 a shark bites only a figure that has stirred, so that is asked where it matters. @param {Ask} ask */
const count = (ask) => [
  stateOf(ask.view).round === 1 &&
    h("small.muted", "In round 1, only a figure that has acted or moved is bitten."),
  steppers(ask),
];

/** @param {Ask} ask */
const steppers = (ask) =>
  figureForm(ask, ({ id, name }) => {
    const [sharks, stirred] = [ask.value[id], ask.value[`${id}.stirred`]];
    const most = ask.prompt.fields?.find((field) => field.name === id)?.max;
    const step = (/** @type {number} */ to) => ({
      "aria-disabled": to < 0 || to > most,
      onclick: () => setter(ask, id)(to),
    });
    const toggle = () => setter(ask, `${id}.stirred`)(stirred === "yes" ? "no" : "yes");
    return [
      stirred &&
        sharks > 0 &&
        h(
          "button.chip.sn-small",
          {
            type: "button",
            "aria-pressed": stirred === "yes",
            "aria-label": `${name} has acted or moved`,
            onclick: toggle,
          },
          stirred === "yes" ? "Acted" : "Acted?",
        ),
      h(
        "div.sn-count",
        { class: { some: sharks > 0 } },
        iconButton("minus", `${name}: one shark fewer`, step(sharks - 1)),
        h("output", sharks),
        iconButton("plus", `${name}: one shark more`, step(sharks + 1)),
      ),
    ];
  });

/** With a dial, the ruling is one big tap. Without one, no answer is likelier than another. @param {Ask} ask */
function verdict(ask) {
  const { prompt, view, table } = ask;
  const { blow } = stateOf(view);
  const options = prompt.options ?? [];
  const sure = options.length === 1 || figureOf(view, prompt.figure)?.clicks;
  const ruled = sure ? options.find(({ value }) => value === prompt.default) : undefined;
  const other = (/** @type {Choice} */ { value, label }) =>
    answerButton(ask, value, { "aria-label": label }, /^\d/.test(value) ? value : label);
  return [
    blow && h("div.sn-blow-foot", blowDice(blow), probabilityControl(table)),
    ruled && answerButton(ask, ruled.value, { class: "primary big" }, icon("check"), ruled.label),
    h("div.sn-deeds.sn-verdicts", options.filter((option) => option !== ruled).map(other)),
  ];
}

/** @type {GamePlugin["widgets"]} */
export const widgets = {
  ...Object.fromEntries(DICE_PROMPTS.map((key) => [key, diceForm])),
  "sn.ask.direction": compass,
  "sn.ask.land": land,
  "sn.ask.zones": zones,
  "sn.ask.count": count,
  "sn.ask.verdict": verdict,
};
