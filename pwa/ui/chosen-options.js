// The options that a new table starts from.

import { device } from "../core/storage.js";
import { memoryOf } from "../core/tables.js";

/** @param {GameInfo} game */
export const defaults = (game) =>
  Object.fromEntries(Object.entries(game.options).map(([name, about]) => [name, about.default]));

/** @param {Record<string, Json>} options @param {string[]} names */
export const only = (options, names) =>
  Object.fromEntries(Object.entries(options).filter(([name]) => names.includes(name)));

/** A file that the game brings is the game's to keep. @param {GameInfo} game @param {GamePlugin} plugin */
export const remembered = (game, { brings, firstOptions }) =>
  only(
    device.get(memoryOf(game), firstOptions?.(game) ?? {}),
    Object.keys(game.options).filter((name) => !(brings && "file" in game.options[name])),
  );
