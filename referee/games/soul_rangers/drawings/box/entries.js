// The forms for one Ranger, one Fate card and one cue. Each gives its fields by key,
// and reports the keys that change.

import { h, textField, withValue } from "/sdk.js";
import { COLOURS, keystone } from "/games/soul-rangers/pieces.js";
import { rich, t } from "/games/soul-rangers/words.js";

/** @typedef {(changes: Json) => void} Change */
/** @typedef {Record<string, Choice[]>} Words what a pack may say, by kind */
/** @typedef {Record<string, Child>} Fields */

const MOST_EFFECTS = 4;
const nothing = () => ({ value: "", label: t("only-read-out") });
const noMore = () => ({ value: "", label: t("nothing-more") });

/** @param {Child} label @param {Choice[]} options @param {string} value @param {(value: string) => void} set */
const listField = (label, options, value, set) =>
  h(
    "label.field",
    h("span.label", label),
    h(
      "select",
      { value, onchange: withValue(set) },
      options.map((each) => h("option", { key: each.value, value: each.value }, each.label)),
    ),
  );

/** @param {Json} ranger @param {Change} change @param {Words} words @returns {Fields} */
export function rangerForm({ name, powers }, change, words) {
  // Each colour needs its own power, so the colour that had this one takes the other's.
  const give = (/** @type {string} */ colour) => (/** @type {string} */ power) => {
    const had = Object.keys(powers).find((each) => powers[each] === power);
    change({ powers: { ...powers, ...(had && { [had]: powers[colour] }), [colour]: power } });
  };
  return {
    name: textField(t("ranger-name"), name, (typed) => change({ name: typed }), { maxlength: 20 }),
    powers: Object.keys(COLOURS).map((colour) =>
      listField(
        rich("stone-earns", { stone: keystone(colour) }),
        words.powers,
        powers[colour],
        give(colour),
      ),
    ),
  };
}

/** @param {Json} card @param {Change} change @param {Words} words @returns {Fields} */
export function fateForm(card, change, words) {
  const { kind = "immediate", who = "you" } = card;
  const lasts = kind === "lasting";
  const whom = words.targets.filter(({ value }) => !lasts || ["you", "everyone"].includes(value));
  const setKind = (/** @type {string} */ to) =>
    change(lasts === (to === "lasting") ? { kind: to } : { kind: to, who: "you", do: [], law: "" });
  return {
    title: textField(t("card-title"), card.title, (title) => change({ title }), { maxlength: 40 }),
    text: textField(t("card-text"), card.text, (text) => change({ text }), { maxlength: 240 }),
    kind: listField(t("card-kind"), words.kinds, kind, setKind),
    [lasts ? "law" : "do"]: lasts
      ? listField(t("card-rule"), [nothing(), ...words.laws], card.law ?? "", (law) =>
          change({ law }),
        )
      : effects(
          card,
          change,
          words.effects.filter(({ value }) => value !== "fate"),
        ),
    who: listField(t("who-for"), whom, who, (to) => change({ who: to })),
  };
}

/** @param {Json} cue @param {Change} change @param {Words} words @returns {Fields} */
export function cueForm(cue, change, words) {
  const whom = words.targets.filter(({ personal }) => !personal);
  // Only a cue with no time of its own has a part of the tape, a size of table or an occasion.
  const time = (/** @type {string} */ at) =>
    change({ at: at.trim(), when: null, players: null, after: null });
  const sources = ["", "tape", "video"].map((value) => ({
    value,
    label: t(`source-${value || "any"}`),
  }));
  return {
    at: [
      textField(t("cue-when"), cue.at ?? "", time, { placeholder: t("cue-any-time") }),
      h("p.muted", t("cue-times")),
    ],
    source:
      Boolean(cue.at) &&
      listField(t("cue-source"), sources, cue.source ?? "", (source) => change({ source })),
    line: textField(t("cue-line"), cue.line, (line) => change({ line }), { maxlength: 300 }),
    do: effects(cue, change, words.effects),
    who: listField(t("who-for"), whom, cue.who ?? "anyone", (who) => change({ who })),
    reply:
      cue.do?.length > 0 &&
      textField(t("cue-reply"), cue.reply ?? "", (reply) => change({ reply }), {
        maxlength: 40,
        placeholder: t("cue-no-reply"),
      }),
  };
}

/** @param {Json} entry @param {Change} change @param {Choice[]} known */
function effects(entry, change, known) {
  /** @type {string[]} */
  const shown = [...(entry.do ?? []), ""].slice(0, MOST_EFFECTS);
  const set = (/** @type {number} */ n) => (/** @type {string} */ effect) => {
    const chosen = shown.map((each, i) => (i === n ? effect : each)).filter(Boolean);
    change(chosen.length ? { do: chosen } : { do: chosen, reply: "" });
  };
  return shown.map((effect, n) =>
    listField(
      n ? t("and-then") : t("what-happens"),
      [n ? noMore() : nothing(), ...known],
      effect,
      set(n),
    ),
  );
}
