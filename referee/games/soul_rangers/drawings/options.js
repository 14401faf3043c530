// Making a table: the tape, its length, and what only a tracked game needs.

import { choiceField, optionWidget } from "/sdk.js";
import { t } from "./words.js";

const MINUTES = [15, 30, 45, 60, 90];

const TRACKED = [
  "turns",
  "dice",
  "cards",
  "fate_cards",
  "pit",
  "duel_seconds",
  "landings",
  "house_kidnap",
  "house_ransom",
];

/** @param {Setting} setting */
const ifTracked = (setting) => setting.options.tracking !== "light" && optionWidget(setting);

export const TRACKED_OPTIONS = Object.fromEntries(TRACKED.map((name) => [name, ifTracked]));

/** Those who play to the real tape rarely want every turn called. @param {Setting} setting */
export function tape({ about, value, set }) {
  return choiceField(about.title, about.choices ?? [], value, (chosen) => {
    set(chosen);
    set(chosen === "real" ? "free" : "called", "turns");
  });
}

/** A game with no usual length fits it to the players. @param {Setting} setting */
export function seconds({ about, value, set }) {
  const usual = MINUTES.map((each) => 60 * each);
  const lengths = [...new Set([...usual, value ?? usual[0]])].sort((a, b) => a - b);
  const choices = lengths.map((each) => ({
    value: String(each),
    label: each % 60 ? t("seconds", { seconds: each }) : t("minutes", { minutes: each / 60 }),
  }));
  if (about.default === null) choices.unshift({ value: "", label: t("suit-the-players") });
  return choiceField(about.title, choices, String(value ?? ""), (chosen) =>
    set(chosen ? Number(chosen) : null),
  );
}
