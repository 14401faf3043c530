// What never moves: the sky, the mountain, the trail and its caves.

import { h } from "/sdk.js";
import { at, CAVE, FLAG, PINE, shape, TENT } from "./figures.js";

/** @typedef {import("./trail.js").Layout} Layout */

/** Below this scale there is room only for every fifth number. */
const CROWDED = 0.62;
/** The skyline's left half, from the foot up: fractions of the width from the middle, and heights. */
const SLOPE = [
  [0.62, 380],
  [0.5, 292],
  [0.47, 240],
  [0.41, 205],
  [0.38, 160],
  [0.31, 126],
  [0.27, 88],
  [0.2, 56],
];

/** @type {WeakMap<Layout, { caves: string, drawn: Child }>} */
const painted = new WeakMap();

/** @param {Layout} layout @param {number[]} caves */
export function scenery(layout, caves) {
  if (painted.get(layout)?.caves !== caves.join()) {
    painted.set(layout, {
      caves: caves.join(),
      drawn: h("g", landscape(layout), trail(layout, caves)),
    });
  }
  return painted.get(layout)?.drawn;
}

/** The sky and the ground run past the picture's edges, to fill a box of any shape. @param {Layout} layout */
function landscape({ width, height }) {
  const middle = width / 2;
  const side = (/** @type {number} */ sign, /** @type {number[][]} */ points) =>
    points.map(([out, y]) => `${middle + sign * out * width} ${y}`);
  const outline = (/** @type {number[][]} */ points) =>
    `M${[...side(-1, points), ...side(1, points).reverse()].join("L")}`;
  const drifts = [0.22, 0.12, 0.02, -0.1, -0.2].map(
    (out, i) => `L${middle + out * width} ${i % 2 ? 112 : 136}`,
  );
  const cloud = shape("M0 0q0-11 13-11 5-13 20-7 12-3 15 7 11 1 11 11z", "var(--tr-cloud)", {
    stroke: "none",
  });
  const far = `M-600 ${height}V250l150-90 160 100 170-120 150 60 60-40L${middle} 260l${middle - 40}-110 90 70 130-90 170 130 150-80 150 90V${height}z`;
  return [
    h("circle", { cx: width - 42, cy: 40, r: 21, fill: "var(--tr-sun)", stroke: "none" }),
    at(width - 92, 66, 0.9, cloud),
    at(-110, 90, 1.1, cloud),
    shape(far, "var(--tr-far)", { stroke: "none" }),
    shape(`${outline(SLOPE)}z`, "var(--tr-rock)"),
    shape(
      `M${side(1, SLOPE).join("L")}L${middle + 0.1 * width} 56l24 110-14 70 50 144z`,
      "var(--tr-shade)",
      { stroke: "none" },
    ),
    shape(`${outline(SLOPE.slice(-3))}${drifts.join("")}z`, "var(--tr-snow)"),
    shape(
      `M-600 ${height - 50}H0q${middle / 2}-14 ${middle} 0t${middle} 0h600v400H-600z`,
      "var(--tr-grass)",
    ),
    [-70, -34, 12, width - 8, width + 30, width + 75].map((x, i) =>
      at(x, height - 44 - (i % 2) * 4, 1.2 + (i % 3) * 0.2, PINE),
    ),
  ];
}

/** @param {Layout} layout @param {number[]} caves */
function trail(layout, caves) {
  const { spaces, scale, width, height } = layout;
  const top = spaces.length - 1;
  const line = layout.path(0, top);
  // One scale for them all, since a browser paints and hit-tests each transform apart.
  const stone = (/** @type {{ x: number, y: number }} */ { x, y }, /** @type {number} */ space) =>
    space > 0 &&
    space < top && [
      h("circle.tr-space", {
        cx: x / scale,
        cy: y / scale,
        r: 10.5,
        class: { fifth: space % 5 === 0 },
      }),
      (scale > CROWDED || space % 5 === 0) &&
        h("text.tr-number", { x: x / scale, y: y / scale + 4.2 }, space),
    ];
  const camp = `M${spaces[0].x} ${spaces[0].y}H50`;
  return [
    caves.map(layout.nook).map(({ x, y }) => at(x, y, scale, CAVE)),
    [line, camp].map((d) =>
      shape(d, "none", { stroke: "var(--tr-verge)", "stroke-width": 19 * scale }),
    ),
    [line, camp].map((d) =>
      shape(d, "none", { stroke: "var(--tr-path)", "stroke-width": 15 * scale }),
    ),
    at(0, 0, scale, spaces.map(stone)),
    at(38, height - 13, 1.5, TENT),
    at(width / 2 - 4, 56, 1.5, FLAG),
    h("rect", { x: width * 0.34, y: 52, width: width * 0.32, height: 11, rx: 4, fill: "#c98a4b" }),
  ];
}
