// A file that is brought to the box: what was read from it, and where each part is to go.

import {
  choiceField,
  closeSheet,
  device,
  h,
  listed,
  openSheet,
  Problem,
  readFile,
  switchField,
} from "/sdk.js";
import { t } from "/games/soul-rangers/words.js";
import { boxOf, keepBox, keptBox } from "./store.js";
import { boxFrom } from "./text.js";

const FIRST_CUES = 3;
/** What makes two entries the same, in the sections that can be added to. @type {Record<string, (entry: Json) => string>} */
const SAME = {
  fate: ({ title, text }) => `${title}\n${text}`,
  cues: ({ at, line }) => `${at}\n${line}`,
};

/** "Rangers: 6 and Cues: 2". @param {Json} box */
export const contents = (box) =>
  listed(sectionsOf(box).map((name) => t(`packed-${name}`, { count: box[name].flat().length })));

/** @param {Json} box */
const sectionsOf = (box) =>
  ["rangers", "weapons", "fate", "cues"].filter((name) => box[name]?.length);

/** @param {string} game @param {File} file @param {() => unknown} [then] */
export async function bringFile(game, file, then = closeSheet) {
  try {
    const reading = await readFile(game, "pack", file);
    offer(game, file.name, boxFrom(reading.pack), then, reading);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    openSheet(file.name, () => [
      complaints(error.message.split("\n")),
      h("p", t("pack-not-loaded")),
      leaveButton(then),
    ]);
  }
}

/** @param {() => unknown} onclick */
const leaveButton = (onclick) => h("button.button", { onclick }, t("leave-box"));

/**
 * Nothing changes until its owner says so.
 * @param {string} game @param {string} title @param {Json} brought @param {() => unknown} then
 * @param {Json} [reading] what the server made of a file
 */
function offer(game, title, brought, then, reading = { unread: [] }) {
  const plan = planFor(game, brought);
  const onclick = () => {
    keepBox(game, carriedOut(game, plan));
    return then();
  };
  openSheet(title, () => [
    understood(reading, brought),
    questions(game, plan),
    h("button.button.primary.big", { onclick }, t("put-in-box")),
    leaveButton(then),
  ]);
}

/** The boxes that came while this phone had its own. An earlier release kept one, in no list. @param {string} game @returns {Json[]} */
export const arrivals = (game) =>
  [device.get(`arrived.box.${game}`, [])].flat().filter((box) => sectionsOf(box).length > 0);

/** Asks about the first of them, if there is one. @param {string} game */
export function offerArrival(game) {
  const [first, ...rest] = arrivals(game);
  const answered = () => {
    device.set(`arrived.box.${game}`, rest.length ? rest : null);
    closeSheet();
  };
  if (first) offer(game, t("box-arrived"), { extends: true, ...first }, answered);
  return Boolean(first);
}

/** Takes in a pack that was remembered among the options. @param {string} game */
export async function gatherStray(game) {
  const remembered = () => device.get(`options.${game}`, {});
  if (!remembered().pack) return;
  const read = boxFrom((await readFile(game, "pack", remembered().pack)).pack);
  const { pack, ...options } = remembered();
  // Another call may have taken it meanwhile.
  if (!pack) return;
  const brought = { ...read, extends: Boolean(read.extends) };
  if (keptBox(game)) device.set(`arrived.box.${game}`, [...arrivals(game), brought]);
  else keepBox(game, carriedOut(game, { ...planFor(game, brought), extends: brought.extends }));
  device.set(`options.${game}`, options);
}

/** @typedef {{ brought: Json, ways: Record<string, string>, extends: boolean }} Plan */

/** Captions have no say in whether the built-in lines stay. @param {string} game @param {Json} brought @returns {Plan} */
function planFor(game, brought) {
  const hasASay = brought.fate || brought.cues?.some((/** @type {Json} */ cue) => !cue.source);
  const ways = sectionsOf(brought).map((name) => [name, name in SAME ? "add" : "replace"]);
  return {
    brought,
    ways: Object.fromEntries(ways),
    extends: hasASay ? Boolean(brought.extends) : boxOf(game).extends,
  };
}

/** @param {string} game @param {Plan} plan */
function carriedOut(game, { brought, ways, extends: adds }) {
  const box = { ...boxOf(game), extends: adds };
  if (!keptBox(game) && brought.title !== "Untitled pack")
    Object.assign(box, { title: brought.title, language: brought.language });
  for (const [name, way] of Object.entries(ways)) {
    if (way === "replace") box[name] = brought[name];
    if (way !== "add") continue;
    const known = new Set(box[name]?.map(SAME[name]));
    const fresh = brought[name].filter((/** @type {Json} */ each) => !known.has(SAME[name](each)));
    box[name] = [...(box[name] ?? []), ...fresh];
  }
  return box;
}

/** @param {string[]} lines */
const complaints = (lines) =>
  h(
    "div.complaints",
    { role: "alert" },
    lines.map((each) => h("p", each)),
  );

/** @param {Json} reading @param {Json} brought */
function understood({ unread, more_unread: more, counts_down: down }, brought) {
  /** @type {Json[]} */
  const cues = brought.cues ?? [];
  const sample = cues.map(
    ({ at, line }, n) =>
      (n < FIRST_CUES || n === cues.length - 1) &&
      h("li", h("b", `#${n + 1} ${at ?? ""}`), " ", h("bdi", line)),
  );
  return [
    h("p", h("b", contents(brought))),
    cues.length > 0 && h("ul.sample.stack.tight", sample),
    down && h("p", t("pack-counts-down")),
    complaints([
      ...unread.map((/** @type {Json} */ each) => t("line-left-out", each)),
      ...(more ? [t("more-left-out", { count: more })] : []),
    ]),
  ];
}

/** @param {string} game @param {Plan} plan */
function questions(game, plan) {
  const box = boxOf(game);
  const question = (/** @type {string} */ name) =>
    box[name]?.length > 0 &&
    choiceField(
      t("box-has", { contents: contents({ [name]: box[name] }) }),
      [...(name in SAME ? ["add"] : []), "replace", "keep"].map((value) => ({
        value,
        label: t(`way-${value}`),
      })),
      plan.ways[name],
      (way) => (plan.ways[name] = way),
    );
  return [
    Object.keys(plan.ways).map(question),
    switchField(t("keep-built-in"), plan.extends, (on) => (plan.extends = on)),
  ];
}
