// The ten cards. Each has its own colour and its own picture, so nobody needs to read.

import { h } from "/sdk.js";
import { at, REX, shape } from "./figures.js";
import { t } from "./words.js";

const WHITE = "#fffdf8";

/** @param {number} count @param {number} y @param {number} size */
const numeral = (count, y, size) => h("text.tr-numeral", { x: 50, y, "font-size": size }, count);

/** Stepping stones to count along, in rows of these lengths. @param {number[]} rows @param {number} y */
function stones(rows, y) {
  const gap = Math.min(21, 78 / Math.max(...rows));
  const top = y - (gap * (rows.length - 1)) / 2;
  return rows.map((count, row) =>
    Array.from({ length: count }, (_, i) =>
      h("circle", {
        cx: 50 + gap * (i - (count - 1) / 2),
        cy: top + gap * row,
        r: gap * 0.38,
        fill: WHITE,
      }),
    ),
  );
}

/** An outlined line, for arrows. @param {string} d */
const ribbon = (d) => [
  shape(d, "none", { "stroke-width": 12 }),
  shape(d, "none", { stroke: WHITE, "stroke-width": 7 }),
];

/** @param {number} count @param {number[]} rows */
const climb = (count, rows) => [
  ribbon("M37 27l13-11 13 11"),
  numeral(count, 85, 66),
  stones(rows, 111),
];

export const COPTER = [
  shape("M12 122q0-8 9-8 4-9 13-4 9 0 9 12zM58 28q0-7 8-7 4-8 11-3 9 0 9 10z", WHITE, {
    stroke: "none",
  }),
  shape("M44 66L13 62l-2-11h7l4 7 26-1z", "#f2594b"),
  shape("M60 56V44M30 43h60M50 90v9M72 90v9M40 99h40q6 0 8-4", "none", { "stroke-width": 4 }),
  h("ellipse", { cx: 61, cy: 72, rx: 26, ry: 19, fill: "#f2594b" }),
  shape("M64 58q17 2 19 16H64z", WHITE),
];

/** @type {Record<string, { colour: string, picture: Child }>} */
const CARDS = {
  "move-1": { colour: "#c5e86c", picture: climb(1, [1]) },
  "move-3": { colour: "#4cc9a4", picture: climb(3, [3]) },
  "move-4": { colour: "#ffd23f", picture: climb(4, [2, 2]) },
  "move-7": { colour: "#ff9f4a", picture: climb(7, [3, 4]) },
  "move-10": { colour: "#4f9df5", picture: climb(10, [5, 5]) },
  "back-5": {
    colour: "#d63c30",
    picture: [numeral(5, 56, 54), stones([5], 71), ribbon("M50 90v33M33 107l17 17 17-17")],
  },
  "split-8": {
    colour: "#f79ac8",
    picture: [
      ribbon("M50 70V58Q50 46 24 22M50 58q0-12 26-36M22 37V20h17M78 37V20H61"),
      numeral(8, 126, 62),
    ],
  },
  "switch-11": {
    colour: "#a884ec",
    picture: [
      ribbon("M22 28h54M65 16l12 12-12 12"),
      ribbon("M78 58H24M35 46L23 58l12 12"),
      numeral(11, 125, 56),
    ],
  },
  copter: { colour: "#a8e4f7", picture: COPTER },
  rex: { colour: "#3a2a5c", picture: at(50, 122, 0.98, REX) },
};

const BACK = {
  colour: "#2f8f83",
  picture: [
    h("circle", { cx: 72, cy: 36, r: 11, fill: "#ffcf4a" }),
    shape("M12 112L42 46l15 30 8-12 23 48z", "#e9c08a"),
    shape("M42 46L31 70l8-4 5 7 9-4z", WHITE),
  ],
};

/** @param {string} card */
export const cardName = (card) => t(`card-${card}`);

/** 100 by 140. @param {string | null} card null is the back of the deck */
export function cardFace(card) {
  const { colour, picture } = (card && CARDS[card]) || BACK;
  return h(
    "g.tr-ink",
    { "stroke-width": 2.5 },
    h("rect", { x: 1.5, y: 1.5, width: 97, height: 137, rx: 12, fill: WHITE, "stroke-width": 3 }),
    h("rect", { x: 6, y: 6, width: 88, height: 128, rx: 8, fill: colour, stroke: "none" }),
    picture,
  );
}

/** @param {string | null} card @param {Props} [props] */
export function cardPicture(card, props) {
  const name = card && card in CARDS ? cardName(card) : t("deck");
  return h(
    "svg.tr-card",
    { viewBox: "0 0 100 140", role: "img", "aria-label": name, ...props },
    cardFace(card),
  );
}
