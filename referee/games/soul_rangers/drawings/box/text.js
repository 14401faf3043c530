// A box as the text of a pack, and a pack as a box.

import { minutes } from "/sdk.js";

/** @param {number} ms */
const time = (ms) => minutes(ms) + (ms % 1000 ? String((ms % 1000) / 1000).slice(1) : "");

/** A pack as the server read it, with its times as a person writes them. @param {Json} pack */
export function boxFrom(pack) {
  const timed = (/** @type {Json} */ { at_ms, left_ms, place, who, ...rest }) => {
    const cue = who === "anyone" ? rest : { ...rest, who };
    if (place !== undefined) return { at: `${place / 10}%`, ...cue };
    if (left_ms !== undefined) return { at: `-${time(left_ms)}`, ...cue };
    return at_ms === undefined ? cue : { at: time(at_ms), ...cue };
  };
  return pack.cues ? { ...pack, cues: pack.cues.map(timed) } : pack;
}

/** What was left blank is left out. @param {Json} entry */
const given = (entry) =>
  Object.entries(entry).filter(([, value]) => value != null && value.length !== 0);

/** @param {Json} entry */
export const isBlank = (entry) => given(entry).length === 0;

/** JSON's strings, numbers and lists are TOML's too. @param {Json} value @returns {string} */
const inline = (value) =>
  value.constructor === Object ? `{ ${pairs(value).join(", ")} }` : JSON.stringify(value);

/** @param {Json} entry */
const pairs = (entry) => given(entry).map(([key, value]) => `${key} = ${inline(value)}`);

/** @param {Json} box */
export function textOf({ rangers, fate, cues, ...settings }) {
  const entries = given({ rangers, fate, cues }).flatMap(([section, all]) =>
    all.map((/** @type {Json} */ entry) => [`[[${section}]]`, ...pairs(entry)]),
  );
  return `${[pairs(settings), ...entries].map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
