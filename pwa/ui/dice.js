import { h } from "../core/dom.js";

/** The cells of a three-by-three grid that each face fills. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face 0 is a die not yet rolled @param {Props} [props] */
export function die(face, props) {
  const pips = PIPS[face].map((cell) =>
    h("circle", { cx: 11 + 9 * (cell % 3), cy: 11 + 9 * Math.floor(cell / 3), r: 3.4 }),
  );
  const label = face ? String(face) : "not rolled";
  return h(
    "svg.die",
    { viewBox: "0 0 40 40", role: "img", "aria-label": label, class: { blank: !face }, ...props },
    h("rect", { x: 1.5, y: 1.5, width: 37, height: 37, rx: 9 }),
    pips,
  );
}

/** @param {number[]} faces */
export const dice = (faces) =>
  h(
    "span.dice",
    faces.map((face) => die(face)),
  );
