// Putting the mountain right, on its picture.

import { control, h, iconButton } from "/sdk.js";
import { catchUp } from "./catch-up.js";
import { counting } from "./counting.js";
import { mountain } from "./mountain.js";
import { layOut, nearestSpace, pointOf } from "./trail.js";
import { t } from "./words.js";

/** @param {Correcting} correcting */
export function correction(correcting) {
  const { fact, value, set } = correcting;
  const [first] = fact.fields ?? [];
  if (fact.id === "mountain") return counting(first, first.text, value, set);
  if (fact.id === "catch-up") return catchUp(correcting);
  return fact.id.startsWith("hiker.") ? placeAHiker(correcting) : null;
}

/** @param {Correcting} correcting */
function placeAHiker({ fact, view, value, set }) {
  const { trail, hikers } = view.state;
  const { space, pose } = value;
  const layout = layOut(trail, false);
  const placed = { space, cave: pose === "cave", down: pose === "down" };
  const moved = hikers.map((/** @type {Json} */ each) =>
    `hiker.${each.id}` === fact.id ? { ...each, ...placed } : each,
  );
  const goTo = (/** @type {number} */ to) =>
    set({ space: to, pose: pose === "cave" ? "standing" : pose });
  const onclick = (/** @type {MouseEvent} */ event) => goTo(nearestSpace(layout, pointOf(event)));
  const { x, y } = layout.spaces[space];
  const drawn = { ...view, recent: [], state: { ...view.state, hikers: moved } };
  const ring = () => space > 0 && h("circle.tr-placing", { cx: x, cy: y - 6, r: 22 });
  const place =
    space === 0 ? t("base-camp") : space > trail ? t("lookout-point") : t("space", { space });
  const [, poses] = fact.fields ?? [];
  const options = poses.options?.filter(
    (each) => each.value !== "cave" || view.state.caves.includes(space),
  );
  return [
    h("p.muted", t("tap-the-place")),
    h(
      "div.tr-placer",
      { onclick },
      mountain({ view: drawn, mode: "replay", asks: [], table: null, seat: null }, { over: ring }),
    ),
    h(
      "div.tr-place-name",
      iconButton("minus", t("one-space-back"), {
        "aria-disabled": space === 0,
        onclick: () => goTo(space - 1),
      }),
      h("b", { role: "status" }, place),
      iconButton("plus", t("one-space-on"), {
        "aria-disabled": space > trail,
        onclick: () => goTo(space + 1),
      }),
    ),
    space > 0 &&
      space <= trail &&
      control({ ...poses, options }, pose, (given) => set({ space, pose: given })),
  ];
}
