// Making a table. A part that is switched off takes its options with it.

import { optionWidget } from "/sdk.js";
import { pack } from "/games/soul-rangers/box/playing.js";
import { seconds } from "/games/soul-rangers/options.js";
import { countYourMountain } from "/games/tornado-rex/counting.js";

/** @type {Record<string, string[]>} */
const PARTS = {
  storm: ["shark_attack", "sharks_always_hit", "reroll_fours"],
  tape: ["seconds", "pit", "demands", "voice", "pack"],
  duels: ["weapons"],
};

/** Leaves behind no hidden choice that the server would refuse. @param {Setting} setting */
const part = (setting) =>
  optionWidget({
    ...setting,
    set(on) {
      setting.set(on);
      for (const name of on ? ["tracking"] : PARTS[setting.name]) setting.set(null, name);
    },
  });

/** @type {Record<string, (setting: Setting) => Child>} */
const OWN = { seconds, pack };

/** @param {string} switched @param {string} name @returns {[string, (setting: Setting) => Child]} */
const needing = (switched, name) => [
  name,
  (setting) => setting.options[switched] && (OWN[name] ?? optionWidget)(withDefault(setting)),
];

/** @param {Setting} setting */
const withDefault = (setting) => ({ ...setting, value: setting.value ?? setting.about.default });

/** @type {GamePlugin["options"]} */
export const OPTIONS = {
  ...Object.fromEntries(
    Object.entries(PARTS).flatMap(([switched, names]) => [
      [switched, part],
      ...names.map((name) => needing(switched, name)),
    ]),
  ),
  tracking: (setting) =>
    !Object.keys(PARTS).some((name) => setting.options[name]) && optionWidget(withDefault(setting)),
  trail: countYourMountain,
};
