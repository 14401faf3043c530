// Making a table. A part that is switched off takes its options with it.

import { optionWidget } from "../../screens/make.js";
import { choiceField } from "../../ui/controls.js";
import { pack } from "../soul-rangers/options.js";
import { countYourMountain } from "../tornado-rex/counting.js";

const MINUTES = [20, 30, 45, 60, 90];

/** @type {Record<string, string[]>} */
const PARTS = {
  storm: ["shark_attack", "sharks_always_hit", "reroll_fours", "pace_ms", "mover_seconds"],
  tape: ["seconds", "pit", "pack"],
  duels: ["weapons", "duel_seconds"],
};

/** @param {Setting} setting */
function seconds({ value, set }) {
  const lengths = [...new Set([...MINUTES.map((each) => 60 * each), value ?? 60 * MINUTES[0]])];
  const choices = lengths.map((each) => ({
    value: String(each),
    label: each % 60 ? `${each} s` : `${each / 60} min`,
  }));
  return choiceField(
    "Length of the tape",
    [{ value: "", label: "To suit the players" }, ...choices],
    String(value ?? ""),
    (chosen) => set(chosen ? Number(chosen) : null),
  );
}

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
