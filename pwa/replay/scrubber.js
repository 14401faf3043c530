// The replay's controls: a slider over every entry, with the undone stretches hatched.

import { h, withValue } from "../core/dom.js";
import { t } from "../core/words.js";
import { icon, iconButton } from "../ui/icons.js";
import { SIGNS } from "./recap.js";

/** A sign with its number is about this wide on the narrowest phone. */
const PERCENT_APART = 11;

/** @typedef {import("./timeline.js").Timeline} Timeline */

/** @param {Timeline} timeline */
export function scrubber(timeline) {
  const { first, last, seq, entry } = timeline;
  const move = (/** @type {number} */ to) => (timeline.pause(), timeline.show(to));
  /** @param {import("../ui/icons.js").IconName} name @param {string} label @param {1 | -1} way @param {() => number} to */
  const button = (name, label, way, to) =>
    iconButton(name, label, {
      class: { mirrored: name === "skip" && way < 0 },
      "aria-disabled": seq === (way < 0 ? first : last),
      onclick: () => move(to()),
    });
  const place = { turn: entry.played_turn, step: seq - first, steps: last - first };
  return h(
    "section.scrubber",
    { "aria-label": t("replay-controls") },
    h(
      "div.slider",
      h("div.rail", undoneStretches(timeline)),
      h("div.marks", { "aria-hidden": true }, marks(timeline)),
      h("input", {
        type: "range",
        "aria-label": t("entry"),
        "aria-valuetext": entry.undone ? t("replay-place-undone", place) : t("replay-place", place),
        min: first,
        max: last,
        value: seq,
        oninput: withValue((to) => move(Number(to))),
      }),
    ),
    h(
      "div.transport",
      button("skip", t("previous-turn"), -1, () => timeline.turnOn(-1)),
      button("back", t("previous-step"), -1, () => timeline.stepOn(-1)),
      iconButton(
        timeline.playing ? "pause" : "play",
        timeline.playing ? t("pause") : t("replay-play"),
        {
          class: "play-pause",
          onclick: () => (timeline.playing ? timeline.pause() : timeline.play()),
        },
      ),
      button("next", t("next-step"), 1, () => timeline.stepOn(1)),
      button("skip", t("next-turn"), 1, () => timeline.turnOn(1)),
    ),
  );
}

/** @param {Timeline} timeline */
function undoneStretches({ entries, first, last }) {
  /** @type {{ from: number, to: number }[]} */
  const stretches = [];
  for (const { seq } of entries.filter(({ undone }) => undone)) {
    const latest = stretches.at(-1);
    if (latest?.to === seq - 1) latest.to = seq;
    else stretches.push({ from: seq, to: seq });
  }
  const part = (/** @type {number} */ length) => `${(100 * length) / (last - first)}%`;
  return stretches.map(({ from, to }) =>
    h("i.undone", { style: { left: part(from - first - 0.5), width: part(to - from + 1) } }),
  );
}

/** A sign over each move that was disputed, taken back or corrected. Close ones share it. @param {Timeline} timeline */
function marks({ source, first, last }) {
  /** @type {{ kind: Incident["kind"], place: number, count: number }[]} */
  const signs = [];
  for (const { kind, about } of [...source.recap.incidents].sort((a, b) => a.about - b.about)) {
    const [place, near] = [(100 * (about - first)) / (last - first), signs.at(-1)];
    if (near && place - near.place < PERCENT_APART) near.count += 1;
    else signs.push({ kind, place, count: 1 });
  }
  return signs.map(({ kind, place, count }) =>
    h("i", { class: kind, style: { left: `${place}%` } }, icon(SIGNS[kind]), count > 1 && count),
  );
}
