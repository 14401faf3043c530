// The forces as lists: by player, with a tap for each zone, or across a room, by zone.

import { h, named } from "/sdk.js";
import { openFigure } from "./figure-sheet.js";
import { art, nameplate } from "./pieces.js";
import { segments } from "./segments.js";
import { offerOf, record, standing, stateOf } from "./state.js";
import { t } from "./words.js";

const CROWD = 12;
const LONG_FORCE = 8;
/** From the funnel outwards. */
const ZONES = ["inside", "adjacent", "clear"];
const SOLO_ZONES = ["near", "middle", "far"];

/** @param {View} view */
const zonesOf = (view) => (view.options.solo ? SOLO_ZONES : ZONES);

/** @param {View} view @param {Sharknado.Figure} figure @param {string} now @param {(zone: string) => unknown} set */
export const zoneButtons = (view, figure, now, set) =>
  segments(
    t("figures-zone", { name: figure.name }),
    zonesOf(view).map((zone, n, all) => ({
      label: t(`zone-${zone}-short`),
      on: zone === now,
      usual: n === all.length - 1,
      pick: () => set(zone),
      props: { title: t(`zone-${zone}`), "data-zone": zone },
    })),
  );

/** This device's own forces come first. @param {Scene} scene */
export function forces({ view, table, mode }) {
  const live = mode === "phone" && table?.member ? table : null;
  const { tracking, solo } = view.options;
  const zoned = (tracking !== "light" || solo) && offerOf(view, "zone");
  const row = (/** @type {Sharknado.Figure} */ figure) =>
    h(
      "li.sn-row",
      { key: figure.id, "data-figure": figure.id, class: rowClasses(view, figure) },
      live
        ? h(
            "button.sn-plate",
            { onclick: () => openFigure(live, figure.id) },
            nameplate(view, figure),
          )
        : h("div.sn-plate", nameplate(view, figure)),
      live &&
        !zoned &&
        tracking === "light" &&
        !figure.ko &&
        figure.zone !== "clear" &&
        h("span.tag", t(`zone-${figure.zone}`)),
      live &&
        zoned &&
        !figure.ko &&
        !figure.sheltered &&
        zoneButtons(view, figure, figure.zone, (zone) =>
          record(live, "zone", { figure: figure.id, zone }),
        ),
    );
  const mine = (/** @type {Player} */ { id }) => Number(view.you.includes(id));
  const force = (/** @type {Player} */ { id }) =>
    h(
      "section.sn-force",
      { key: id },
      h("h3", named(view, id)),
      h(
        "ul",
        stateOf(view)
          .figures.filter(({ seat }) => seat === id)
          .map(row),
      ),
    );
  const sizes = view.seats.map(
    ({ id }) => stateOf(view).figures.filter(({ seat }) => seat === id).length,
  );
  const crowded = Math.max(...sizes) > LONG_FORCE || (stateOf(view).map && sizes.length > 2);
  return h(
    "div.sn-forces",
    { class: { crowded } },
    [...view.seats].sort((a, b) => mine(b) - mine(a)).map(force),
  );
}

/** @param {View} view @param {Sharknado.Figure} figure */
const rowClasses = (view, figure) => ({
  ko: figure.ko,
  bitten:
    stateOf(view).blow?.target === figure.id ||
    stateOf(view).bites.some((bite) => bite.figure === figure.id),
});

/** @param {View} view */
export function lanes(view) {
  const card = (/** @type {Sharknado.Figure} */ figure) =>
    h("li.sn-plate", { key: figure.id, class: rowClasses(view, figure) }, nameplate(view, figure));
  return h(
    "div.sn-lanes",
    { class: { crowded: standing(view).length > CROWD } },
    zonesOf(view).map((zone, n) => {
      const figures = standing(view).filter((figure) => figure.zone === zone);
      return h(
        "section.sn-lane",
        { class: { empty: !figures.length } },
        n === 0 && h("img", { src: art("twister"), alt: "" }),
        h("h3", t(`zone-${zone}`)),
        h("ul", figures.map(card)),
      );
    }),
  );
}
