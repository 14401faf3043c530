// The owner's count of their own mountain. Nobody knows the real one's, so it is asked for once.

import { device, fold, h, listed, numberField } from "/sdk.js";
import { picture } from "./mountain.js";
import { scenery } from "./scenery.js";
import { layOut } from "./trail.js";
import { t } from "./words.js";

/** The `trail` option, and `caves` with it. @param {Setting} setting */
export function countYourMountain({ about, value, options, set }) {
  const trail = within(about, value ?? about.default);
  /** @type {number[] | null} */
  const caves = options.caves;
  const counted = caves !== null || trail !== about.default;
  const count =
    caves === null
      ? t("trail-evenly", { trail })
      : t("trail-with-caves", { trail, caves: listed(caves), count: caves.length });
  const summary = [count, !counted && [" ", t("trail-is-a-guess")]];
  return fold(
    [t("your-mountain"), h("small.muted", summary)],
    counting(about, about.title, { trail: value, caves }, (given) => {
      // Caves that nobody has touched follow the trail.
      if (given.trail !== value) set(given.trail);
      if (given.caves !== caves) set(given.caves, "caves");
    }),
  );
}

/**
 * The length and the caves together, over a picture of what has been counted.
 * @param {{ min?: number, max?: number }} bounds @param {string} title
 * @param {{ trail: number | null, caves: number[] | null }} count @param {(count: Json) => void} set
 */
export function counting(bounds, title, count, set) {
  const trail = within(bounds, count.trail);
  const caves = count.caves ?? [];
  const toggle = (/** @type {number} */ space) => {
    const on = caves.includes(space);
    const others = caves.filter((cave) => cave !== space);
    const onclick = () =>
      set({ ...count, caves: on ? others : [...others, space].sort((a, b) => a - b) });
    return h("button.chip", { type: "button", key: space, "aria-pressed": on, onclick }, space);
  };
  // A cave beyond the end stays listed, so that typing a length digit by digit loses none.
  const spaces = [
    ...Array.from({ length: trail }, (_, i) => i + 1),
    ...caves.filter((cave) => cave > trail),
  ];
  const layout = layOut(trail, false);
  return [
    numberField(title, bounds, count.trail, (typed) => set({ ...count, trail: typed })),
    h("fieldset.field", h("legend.label", t("tap-caves")), h("div.tr-spaces", spaces.map(toggle))),
    picture(
      layout,
      t("trail-picture", { trail }),
      scenery(
        layout,
        caves.filter((cave) => cave <= trail),
      ),
    ),
  ];
}

/** @param {{ min?: number, max?: number }} bounds @param {number | null} trail */
const within = ({ min = 1, max = 1 }, trail) =>
  Math.max(min, Math.min(max, Math.floor(trail ?? min)));

/** A recount in mid-game holds for the host's next table too. @param {TableSession} table */
export function rememberRecounts(table) {
  table.on("view", ({ game, is_host, state: { trail, caves } }, { state: before }) => {
    const changed =
      before.caves && (trail !== before.trail || caves.join() !== before.caves.join());
    if (is_host && changed)
      device.set(`options.${game}`, { ...device.get(`options.${game}`), trail, caves });
  });
}
