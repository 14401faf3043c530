// The cast: hikers, Rex, and the landmarks. Each stands on the origin.

import { h, lookOf } from "/sdk.js";

/** @param {string} d @param {string} [fill] @param {Props} [props] */
export const shape = (d, fill = "none", props = {}) => h("path", { d, fill, ...props });

/** @param {number} x @param {number} y @param {number} scale @param {Child[]} content */
export const at = (x, y, scale, ...content) =>
  h("g", { transform: `translate(${x} ${y}) scale(${scale})` }, content);

/** A player's own shape and colour, on boots. @param {View} view @param {Seat} seat */
export function hikerFigure(view, seat, down = false) {
  const look = lookOf(view, seat);
  const awake = "M-2.6-1v1M2.6-1v1M-2.4 3q2.4 2 4.8 0";
  const dazed = "M-4.4-2l3 3m0-3l-3 3M1.4-2l3 3m0-3l-3 3M-1.5 4.5h3";
  return h(
    "g.tr-figure",
    {
      class: { down },
      opacity: view.seats.some(({ id, out }) => out && id === seat) ? 0.45 : null,
    },
    shape("M-3.5-8v7h-3M3.5-8v7h3", "none", { "stroke-width": 2.6 }),
    at(
      0,
      -15,
      1.05,
      shape(look.shape, look.colour),
      shape(down ? dazed : awake, "none", { "stroke-width": 1.3 }),
    ),
  );
}

/** @param {View} view @param {Seat} seat */
export const hikerIcon = (view, seat, down = false) =>
  h(
    "svg.tr-ink.tr-icon",
    { viewBox: "-15 -29 30 31", "aria-hidden": true },
    hikerFigure(view, seat, down),
  );

/** About 80 wide and 100 tall. */
export const REX = h(
  "g",
  { "stroke-width": 2.6 },
  shape("M-38-82Q-35-50-16-34-2-22-4 0 14-14 14-34 34-52 38-82z", "#b9a4e8"),
  shape("M-17-35q14 5 28 1M-6-22q8 2 15-1", "none", { stroke: "#7c62c0" }),
  h("ellipse", { cy: -83, rx: 38, ry: 11, fill: "#d9ccf7" }),
  shape("M-20-84q18-8 34 0-10 6-22 1", "none", { stroke: "#7c62c0" }),
  shape("M-21-67l17 5q-2 8-9 7t-8-12zM21-67L4-62q2 8 9 7t8-12z", "#fff", { "stroke-width": 2 }),
  shape("M-11-60h0M11-60h0", "none", { "stroke-width": 5 }),
  shape("M-17-50q17 5 34 0Q12-38 0-38t-17-12z", "#fff", { "stroke-width": 2 }),
  shape("M-12-48l4 7 4-6 4 8 4-8 4 6 4-7", "none", { "stroke-width": 1.4 }),
  shape("M-46-62q2 12 12 20M46-62q-2 12-12 20M-26-22q4 7 11 10M28-24q-2 7-8 11", "none", {
    stroke: "#b9a4e8",
  }),
);

export const TENT = h(
  "g",
  shape("M-17 0L0-25 17 0z", "#ff9445"),
  shape("M-6 0l6-13 6 13z", "#2d2238"),
);
export const FLAG = h("g", shape("M0 0v-27"), shape("M0-27l19 6-19 7z", "#f2594b"));
export const CAVE = h(
  "g",
  shape("M-16 0q-2-24 16-25T16 0z", "#8d8494"),
  shape("M-10.5 0q-1-18 10.5-19T10.5 0z", "#2d2238"),
);
export const PINE = h(
  "g.tr-pine",
  shape("M0 0v-6", "none", { "stroke-width": 3 }),
  shape("M-11-5l6-10h-3l8-15 8 15h-3l6 10z", "var(--tr-pine)"),
);

/** A place as a child would know it: a tent, a flag, a cave or a number. @param {number} trail @param {number} space */
export function placeMark(trail, space, cave = false) {
  const picture = (/** @type {Child} */ figure, /** @type {string} */ viewBox) =>
    h("svg.tr-ink.tr-icon", { viewBox, "aria-hidden": true }, figure);
  if (space === 0) return picture(TENT, "-19 -31 38 36");
  if (space > trail) return picture(FLAG, "-8 -30 32 32");
  if (!cave) return h("b.tr-place", space);
  const number = h("text.tr-number.cave", { y: -5 }, space);
  return picture(
    [
      shape("M-15 0q-2-28 15-29T15 0z", "#2d2238", { stroke: "#8d8494", "stroke-width": 2 }),
      number,
    ],
    "-16 -30 32 32",
  );
}
