// "My box": the one pack that this device keeps for a game. It is saved with every change.

import { device, language, minutes } from "/sdk.js";
import { t } from "/games/soul-rangers/words.js";

const MOST_STEPS = 200;
/** Browsers give a site room for about five million. */
const MOST_UNDO_CHARACTERS = 1_000_000;

/** @typedef {{ from: number, to: number, was: string, length: number }} Step what a change replaced in the box's JSON */

/** Null until its owner has put something in it. @param {string} game @returns {Json} */
export const keptBox = (game) => device.get(`box.${game}`);

/** It adds to the built-in pack unless told not to. @param {string} game @returns {Json} */
export const boxOf = (game) => ({
  extends: true,
  ...(keptBox(game) ?? { title: t("our-box"), language: language() }),
});

/** "new" means that no table has had its latest changes. @param {string} game @returns {"new" | "played" | "aside"} */
export const useOf = (game) => device.get(`box-use.${game}`, "played");

/** @param {string} game @param {"new" | "played" | "aside"} use */
export const setUse = (game, use) => device.set(`box-use.${game}`, use);

/** @param {string} game */
export const hasContent = (game) =>
  ["rangers", "weapons", "fate", "cues"].some((section) => keptBox(game)?.[section]?.length);

/** @param {string} game */
export const isInUse = (game) => hasContent(game) && useOf(game) !== "aside";

/** @param {string} game @returns {Step[]} */
const steps = (game) => device.get(`undo.box.${game}`, []);

/** The field that was last typed in, so that its letters are undone together. */
let typing = "";

/** @param {string} game @param {Json} box null empties it @param {string} [field] */
export function keepBox(game, box, field = "") {
  const goesOn = field !== "" && field === typing && canUndo(game);
  const before = goesOn ? undone(game) : JSON.stringify(keptBox(game));
  const earlier = canUndo(game) ? steps(game).slice(0, goesOn ? -1 : undefined) : [];
  const after = JSON.stringify(box);
  save(game, box, before === after ? earlier : [...earlier, stepBetween(before, after)]);
  typing = before === after ? "" : field;
}

/** Not if storage had room for the steps and none for the box. @param {string} game */
export const canUndo = (game) =>
  steps(game).at(-1)?.length === JSON.stringify(keptBox(game)).length;

/** @param {string} game */
export function undo(game) {
  save(game, JSON.parse(undone(game)), steps(game).slice(0, -1));
  typing = "";
}

/** Adds a cue at that time, to be given its words later. @param {string} game @param {number} ms */
export function markCue(game, ms) {
  const box = boxOf(game);
  const cues = [...(box.cues ?? []), { at: minutes(ms), line: t("marked-line"), source: "tape" }];
  keepBox(game, { ...box, cues });
  return cues.length;
}

/** @param {string} game @param {Json} box @param {Step[]} all */
function save(game, box, all) {
  let room = MOST_UNDO_CHARACTERS;
  const first = all.findLastIndex(({ was }) => (room -= was.length) < 0) + 1;
  device.set(`box.${game}`, box);
  device.set(`undo.box.${game}`, all.slice(first).slice(-MOST_STEPS));
  setUse(game, "new");
}

/** @param {string} before @param {string} after @returns {Step} */
function stepBetween(before, after) {
  const most = Math.min(before.length, after.length);
  let [from, tail] = [0, 0];
  while (from < most && before[from] === after[from]) from++;
  while (from + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const was = before.slice(from, before.length - tail);
  return { from, to: after.length - tail, was, length: after.length };
}

/** @param {string} game */
function undone(game) {
  const [now, [{ from, to, was }]] = [JSON.stringify(keptBox(game)), steps(game).slice(-1)];
  return now.slice(0, from) + was + now.slice(to);
}
