// Making a table: each option is shown only while it matters.

import {
  choiceField,
  h,
  icon,
  language,
  numberField,
  optionWidget,
  originTag,
  switchField,
} from "/sdk.js";
import { t } from "./words.js";

const TUNING = ["funnel_size", "funnel_speed", "storm_round", "shark_face", "funnel_damage"];
const POINTS_A_STEP = 50;
const STORMY = ["sharks_always_hit", "reroll_fours"];

export const tokenSheet = () =>
  h(
    "a.button.quiet",
    { href: `/games/sharknado/tokens.html?language=${language()}`, target: "_blank" },
    icon("download"),
    t("print-tokens"),
  );

/** @param {Setting} setting */
function tuning(setting) {
  const { value, about } = setting;
  return [
    optionWidget(setting),
    h(
      "p.muted",
      originTag((value ?? about.default) === about.default ? "printed" : "house"),
      " ",
      t("scenario-has", { value: about.default }),
    ),
  ];
}

/** Each sets a few options, which can then be changed one by one. @param {Setting} setting */
function editions({ game, options: chosen, set }) {
  const presets = game.presets.filter(({ tile }) => !tile);
  const inForce = presets.find((preset) =>
    Object.entries(preset.options).every(([name, value]) => chosen[name] === value),
  );
  const choose = (/** @type {string} */ id) =>
    Object.entries(presets.find((preset) => preset.id === id)?.options ?? {}).forEach(
      ([name, value]) => set(value, name),
    );
  const choices = presets.map(({ id, title }) => ({ value: id, label: title }));
  return [
    choiceField(t("edition"), choices, inForce?.id, choose),
    h("p.muted", inForce?.blurb ?? t("no-edition")),
  ];
}

/** @param {Json} options */
const usualActions = ({ storm, solo, points }) =>
  storm && !solo ? 4 : Math.max(1, Math.floor(points / 100));

/**
 * A table that has been made has its blanks filled in. Those that follow from this option are
 * blanked again when it changes, so that 300 points do not keep the five actions of 500.
 * @param {Setting} setting @returns {Setting}
 */
const followed = ({ set, ...setting }) => ({
  ...setting,
  set(value) {
    const { name, options: chosen } = setting;
    if (name === "tracking") set(null, "mover_seconds");
    else if (chosen.actions === usualActions(chosen)) set(null, "actions");
    set(value);
  },
});

/** @param {Setting} setting @returns {Setting} */
function lightFirst({ about, ...setting }) {
  const light = (/** @type {{ value: Json }} */ { value }) => Number(value === "light");
  const choices = [...(about.choices ?? [])].sort((a, b) => light(b) - light(a));
  return { ...setting, about: { ...about, choices } };
}

/** Blank is no limit. @param {Setting} setting */
const limit = ({ about, value, set }) =>
  numberField(about.title, about, value, set, { required: false, placeholder: "∞" });

/** @param {Setting} setting */
const buildTotal = ({ about, value, set }) =>
  numberField(about.title, { ...about, by: POINTS_A_STEP }, value, set);

/** The option is in seconds, which the page does not ask for. Blank gives its usual length. @param {Setting} setting */
const moverLimit = ({ options: chosen, set }) =>
  switchField(t("mover-limit"), chosen.mover_seconds !== 0, (on) =>
    set(on ? null : 0, "mover_seconds"),
  );

/** @param {(options: Json) => boolean} matters @param {(setting: Setting) => Child} [draw] */
const onlyIf =
  (matters, draw = optionWidget) =>
  (/** @type {Setting} */ setting) =>
    matters(setting.options) ? draw(setting) : null;

/** @param {Json} options */
const stormy = (options) => options.storm;

/** @type {GamePlugin["options"]} */
export const options = {
  ...Object.fromEntries(TUNING.map((name) => [name, onlyIf(stormy, tuning)])),
  ...Object.fromEntries(STORMY.map((name) => [name, onlyIf(stormy)])),
  points: (setting) => h("div.stack", editions(setting), buildTotal(followed(setting))),
  tracking: (setting) => optionWidget(lightFirst(followed(setting))),
  pushing: onlyIf(({ tracking }) => tracking !== "light"),
  turn_seconds: onlyIf(({ tracking }) => tracking !== "light"),
  rounds: limit,
  minutes: limit,
  storm: (setting) =>
    !setting.game.tile && !setting.options.solo ? optionWidget(followed(setting)) : null,
  solo: onlyIf(stormy, (setting) => [optionWidget(followed(setting)), tokenSheet()]),
  map_width: onlyIf(({ tracking }) => tracking === "map"),
  map_height: onlyIf(
    ({ tracking }) => tracking === "map",
    (setting) =>
      h("div.stack", optionWidget(setting), setting.options.storm && moverLimit(setting)),
  ),
  shark_attack: onlyIf((chosen) => chosen.storm && !chosen.sharks_always_hit),
};
