// Catching up: drag every hiker to where it really is, tap whose turn it is, and confirm once.

import { control, h, icon, openCorrection, switchField } from "/sdk.js";
import { footing, mountain } from "./mountain.js";
import { layOut, nearestSpace, pointOf } from "./trail.js";
import { t } from "./words.js";

/** @typedef {import("./mountain.js").Hiker} Hiker */

/** In the picture's units. A touch any further from every hiker moves the last one there. */
const REACH = 26;

/** @param {Scene} scene */
export const catchUpButton = ({ table, mode, view }) =>
  mode === "phone" &&
  table?.member &&
  ["playing", "paused"].includes(view.status) &&
  h(
    "button.button.tr-catch-up",
    { onclick: () => openCorrection(table, "catch-up") },
    icon("pencil"),
    t("catch-up"),
  );

/** @param {Correcting} correcting */
export function catchUp({ fact, view, table, value, set }) {
  const { trail, caves } = view.state;
  const layout = layOut(trail, false);
  const held = table.remember("catching up", () => ({ id: "", dragging: false }));
  /** @type {Hiker[]} */
  const hikers = view.state.hikers
    .filter((/** @type {Hiker} */ { id }) => id in value)
    .map((/** @type {Hiker} */ each) => {
      const pose = value[`${each.id}.pose`];
      return { ...each, space: value[each.id], cave: pose === "cave", down: pose === "down" };
    });
  const away = (/** @type {DOMPoint} */ point, /** @type {Hiker} */ hiker) => {
    const { x, y, scale } = footing(layout, hikers, hiker);
    return Math.hypot(x - point.x, y - 14 * scale - point.y);
  };
  const moveTo = (/** @type {DOMPoint} */ point) => {
    const space = nearestSpace(layout, point);
    if (held.id && space !== value[held.id])
      set({ ...value, [held.id]: space, [`${held.id}.pose`]: "standing" });
  };
  const onpointerdown = (/** @type {PointerEvent} */ event) => {
    const point = pointOf(event);
    const [nearest] = [...hikers].sort((a, b) => away(point, a) - away(point, b));
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    held.dragging = true;
    if (away(point, nearest) < REACH) held.id = nearest.id;
    else moveTo(point);
  };
  // A finger that only taps a hiker must not nudge it.
  const onpointermove = (/** @type {PointerEvent} */ event) =>
    held.dragging && Math.hypot(event.movementX, event.movementY) > 0 && moveTo(pointOf(event));
  const drop = () => (held.dragging = false);

  const hiker = hikers.find(({ id }) => id === held.id);
  const field = (/** @type {string} */ name, /** @type {Props} */ changes = {}) => {
    const found = fact.fields?.find((each) => each.name === name);
    return (
      found &&
      control({ ...found, ...changes }, value[name], (given) => set({ ...value, [name]: given }))
    );
  };
  const ring = () => {
    const feet = hiker && footing(layout, hikers, hiker);
    return feet && h("circle.tr-placing", { cx: feet.x, cy: feet.y - 12, r: 22 });
  };
  const poses = (/** @type {Hiker} */ { id, space }) => {
    const all = fact.fields?.find(({ name }) => name === `${id}.pose`)?.options;
    const options = all?.filter((each) => each.value !== "cave" || caves.includes(space));
    return space > 0 && space <= trail && field(`${id}.pose`, { options });
  };
  const drawn = { ...view, recent: [], state: { ...view.state, hikers } };
  return [
    h("p.muted", t("drag-the-hikers")),
    h(
      "div.tr-placer.tr-dragging",
      { onpointerdown, onpointermove, onpointerup: drop, onpointercancel: drop },
      mountain({ view: drawn, mode: "replay", asks: [], table: null, seat: null }, { over: ring }),
    ),
    field("turn"),
    [view.turn?.seat, view.state.drawn_by].every((seat) => seat === value.turn) &&
      switchField(t("card-was-played"), value.played === view.played_turn, (on) =>
        set({ ...value, played: on ? view.played_turn : 0 }),
      ),
    hiker && poses(hiker),
  ];
}
