// A table's options, as controls and in words.

import { h } from "../core/dom.js";
import { listed, t } from "../core/words.js";
import { choiceField, numberField, switchField } from "./controls.js";
import { fileField } from "./files.js";
import { isOffThePace, PACE, paceControl, paceOf } from "./pace.js";
import { minutes } from "./time.js";

const TURN_SECONDS = [0, 30, 60, 120, 300];

/** @param {number} seconds */
const turnTime = (seconds) => (seconds ? minutes(1000 * seconds) : t("turn-clock-off"));

/** @param {string} title @param {number} now @param {(seconds: number) => unknown} set */
export function turnClockField(title, now, set) {
  const lengths = [...new Set([...TURN_SECONDS, now])].sort((a, b) => a - b);
  const choices = lengths.map((each) => ({ value: String(each), label: turnTime(each) }));
  return choiceField(title, choices, String(now), (seconds) => set(Number(seconds)));
}

/** An option of any other type needs the game's own widget. @param {Setting} setting */
export function optionWidget(setting) {
  const { name, about, value, set } = setting;
  if (about.file) return fileField(setting, about.file);
  if (name === "turn_seconds") return turnClockField(about.title, value ?? 0, set);
  if (about.choices) return choiceField(about.title, about.choices, value, set);
  if (about.type === "boolean") return switchField(about.title, value, set);
  if (about.type === "integer")
    return numberField(about.title, about, value, set, {
      required: false,
      placeholder: t("number-automatic"),
    });
  return null;
}

/**
 * Null for an option that has no control of its own.
 * @param {GameInfo} game @param {GamePlugin} plugin @param {string} name
 * @param {Record<string, Json>} options @param {(value: Json, name: string) => void} change
 */
export function optionControl(game, plugin, name, options, change) {
  const about = game.options[name];
  const set = (/** @type {Json} */ value, which = name) => change(value, which);
  const draw = about.paced ? paceControl : (plugin.options?.[name] ?? optionWidget);
  const drawn = draw({ game, name, about, options, value: options[name] ?? null, set });
  return drawn ? h("div", { key: name }, drawn) : null;
}

/** The game's main ones, the pace, its ways to play, its finer points, and those of every table. @param {GameInfo} game @param {GamePlugin} plugin */
export function optionsInOrder({ options }, { upfront = [] }) {
  const rank = (/** @type {string} */ name) => {
    const { common, choices } = options[name];
    return [upfront.includes(name), name === PACE, !common && !!choices, !common, true].indexOf(
      true,
    );
  };
  return Object.keys(options).sort((a, b) => rank(a) - rank(b));
}

/**
 * The game's ways to play, and anything else that is not the usual.
 * @param {GameInfo} game @param {GamePlugin} plugin @param {Record<string, Json>} options
 * @param {{ pack?: string, except?: string[] }} more the pack's title, and options that are on show already
 */
export function optionSummary(game, plugin, options, { pack, except = [] }) {
  const line = (/** @type {string} */ name) => {
    const about = game.options[name];
    const own = about.paced || plugin.options?.[name];
    const hidden = own && !optionControl(game, plugin, name, options, () => {});
    if (hidden && !isOffThePace(game, name, options)) return null;
    const value = options[name] ?? about.default;
    const unusual = JSON.stringify(value) !== JSON.stringify(about.default);
    const isFile = "file" in about;
    const isPack = about.file === "pack";
    if (isFile ? !((isPack && pack) || unusual) : !unusual && (about.common || !about.choices))
      return null;
    const said = name === PACE ? paceOf(game, options).label : inWords(name, about, value);
    const words = isFile ? (isPack && pack) || t("yes") : said;
    return h(
      "div",
      { key: name },
      h("dt", isPack && own ? t("pack") : name === PACE ? t("pace") : about.title),
      h("dd", h("bdi", words)),
    );
  };
  const names = optionsInOrder(game, plugin).filter((name) => !except.includes(name));
  return h("dl.option-summary", names.map(line));
}

/** @param {string} name @param {OptionInfo} about @param {Json} value */
function inWords(name, { choices }, value) {
  if (choices) return choices.find((each) => each.value === value)?.label ?? String(value);
  if (typeof value === "boolean") return value ? t("yes") : t("no");
  if (Array.isArray(value)) return value.length ? listed(value) : t("none");
  if (name === "turn_seconds") return turnTime(value);
  if (name !== "seconds") return String(value);
  return value % 60
    ? t("in-seconds", { seconds: value })
    : t("in-minutes", { minutes: value / 60 });
}
