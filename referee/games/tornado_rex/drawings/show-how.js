// A short moving picture of what each card does. Without motion, its arrows still show it.

import { h } from "/sdk.js";
import { COPTER } from "./cards.js";
import { at, hikerFigure, REX, shape, TENT } from "./figures.js";
import { t } from "./words.js";

/** How long a small hand takes over one space. */
export const STEP_MS = 900;
const GROUND = 62;

/** @param {string} card */
export const stepsOf = (card) => (card.startsWith("move-") ? Number(card.slice(5)) : 0);

/** @param {number} place @param {number} count */
const along = (place, count) => 120 + Math.min(34, 210 / count) * (place - count / 2);

/** @param {number} count the steps from the first stone to the last */
const stones = (count) =>
  Array.from({ length: count + 1 }, (_, place) =>
    h("ellipse.tr-space", { cx: along(place, count), cy: GROUND, rx: 9, ry: 5 }),
  );

/**
 * It is drawn where it starts, with an arrow to where it ends.
 * @param {Child} figure @param {number} from @param {number} to @param {number} hops @param {number} [lift]
 */
function travelling(figure, from, to, hops, lift = 0) {
  const back = Math.sign(from - to) * 6;
  const y = 76 + lift;
  const style = {
    "--far": `${to - from}px`,
    "--hops": hops,
    "--ms": `${STEP_MS * Math.max(hops, 2)}ms`,
  };
  return [
    shape(`M${from} ${y}H${to}m${back} -4L${to} ${y}l${back} 4`, "none", { "stroke-width": 2.4 }),
    at(
      from,
      GROUND,
      1,
      h("g.tr-travel", { style, class: { flies: !hops } }, at(0, 0, 1.25, figure)),
    ),
  ];
}

/** @typedef {(own: () => Child, rival: () => Child) => Child} Demonstration */

/** @type {Record<string, Demonstration>} */
const SPECIALS = {
  "back-5": (_, rival) => [stones(5), travelling(rival(), along(5, 5), along(0, 5), 5)],
  "split-8": (own) => [
    stones(9),
    travelling(own(), along(0, 9), along(3, 9), 3),
    travelling(own(), along(4, 9), along(9, 9), 5),
  ],
  "switch-11": (own, rival) => [
    stones(5),
    travelling(own(), along(0, 5), along(5, 5), 0),
    travelling(rival(), along(5, 5), along(0, 5), 0, 9),
  ],
  copter: (own, rival) => [
    stones(5),
    at(along(0, 5) - 16, GROUND, 0.9, TENT),
    at(along(5, 5) + 18, GROUND, 1.25, rival()),
    travelling([own(), at(-21, -58, 0.34, COPTER)], along(0, 5), along(5, 5), 0),
  ],
};

/** Push the button on the winder, and he whirls away. */
export const WINDER = [
  h("rect", { x: 22, y: 44, width: 46, height: 38, rx: 9, fill: "#7c62c0" }),
  h("g.tr-push", h("rect", { x: 35, y: 33, width: 20, height: 11, rx: 4, fill: "#f2594b" })),
  h("g.tr-push", shape("M45 4v20m-8-8l8 9 8-9", "none", { "stroke-width": 4 })),
];

/** @param {View} view @param {Seat} seat @param {string} card */
export function showHow(view, seat, card) {
  const other = view.seats.find(({ id, out }) => id !== seat && !out)?.id ?? seat;
  const [own, rival] = [seat, other].map((whose) => () => hikerFigure(view, whose));
  const steps = stepsOf(card);
  const picture = steps
    ? [stones(steps), travelling(own(), along(0, steps), along(steps, steps), steps)]
    : (SPECIALS[card]?.(own, rival) ?? [
        view.options.rex === "real" && WINDER,
        travelling(at(0, 0, 0.42, REX), 105, 210, 0),
      ]);
  const label = t(`do-${steps ? "move" : card}`, { steps });
  return h("svg.tr-ink", { viewBox: "0 0 240 90", role: "img", "aria-label": label }, picture);
}
