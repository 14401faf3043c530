// Slow, normal or quick. The server says which options each one sets.

import { t } from "../core/words.js";
import { choiceField } from "./controls.js";

/** The option that the choice is shown in place of, and read back from. */
export const PACE = "bot_ms";

/** The usual one, if a program has set something else. @param {GameInfo} game @param {Record<string, Json>} options */
export function paceOf({ paces }, options) {
  const setting = (/** @type {Json} */ ms) => paces.find((pace) => pace.options[PACE] === ms);
  return setting(options[PACE] ?? null) ?? setting(null) ?? paces[0];
}

/**
 * A time allowed that the pace does not give, which a program must have set. Players need to be told.
 * @param {GameInfo} game @param {string} name @param {Record<string, Json>} options
 */
export function isOffThePace(game, name, options) {
  const paced = paceOf(game, options).options[name] ?? null;
  return paced !== null && (options[name] ?? paced) !== paced;
}

/** @param {Setting} setting */
export function paceControl({ game, name, options, set }) {
  if (name !== PACE) return null;
  const choose = (/** @type {string} */ chosen) => {
    const pace = game.paces.find(({ value }) => value === chosen);
    for (const [option, value] of Object.entries(pace?.options ?? {})) set(value, option);
  };
  return choiceField(t("pace"), game.paces, paceOf(game, options).value, choose);
}
