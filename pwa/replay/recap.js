// The end-of-game recap: a chart of the race, and each player's dice against the expected.

import { h } from "../core/dom.js";
import { listed, t } from "../core/words.js";
import { minutes } from "../ui/time.js";
import { drift } from "../ui/fit-to-tv.js";
import { whenFetched } from "../ui/fetching.js";
import { menuItem } from "../ui/controls.js";
import { die } from "../ui/dice.js";
import { avatar, lookOf, named, nameOf, playerOf } from "../ui/players.js";

const CHART = { width: 320, height: 190, left: 34, right: 16, top: 12, bottom: 24 };
const FAIR_MEAN = 3.5;
const FAIR_VARIANCE = 35 / 12;

export const SIGNS = /** @type {const} */ ({
  dispute: "flag",
  rewind: "undo",
  correction: "pencil",
});

/** @typedef {(incident: Incident) => Props} Visit what makes an incident's line lead to it */

/** Shown once the game is over, on phones and on the TV. @param {TableSession} table */
export function tableRecap(table) {
  const { view } = table;
  if (!table.member && view.status !== "over" && view.winners.length === 0) return null;
  const kept = table.remember("recap", () => ({ seq: 0, fetched: () => null, shown: null }));
  if (kept.seq !== view.seq)
    Object.assign(kept, { seq: view.seq, fetched: whenFetched(() => table.get("/recap")) });
  kept.shown = kept.fetched() ?? kept.shown;
  /** @type {Visit} */
  const visit = ({ about }) => ({ href: `/replay/${view.code}#entry=${about}` });
  const how = table.mode === "tv" ? { mount: drift } : { visit: table.member ? visit : undefined };
  return kept.shown && recapCard(view, kept.shown, how);
}

/** @param {View} view @param {Recap} recap @param {{ visit?: Visit, mount?: typeof drift }} [how] */
export function recapCard(view, recap, { visit, mount } = {}) {
  const { race, dice, disputes, rewinds, corrections } = recap;
  const turns = race.filter(({ turn }) => turn > 0).length;
  const figures = Object.entries({ turns, disputes, rewinds, corrections })
    .filter(([, count]) => count > 0)
    .map(([what, count]) => t(`count-${what}`, { count }));
  const length = t("count-minutes", { count: Math.ceil(recap.played_ms / 60_000) });
  return h(
    "section.card.recap.stack",
    { "aria-label": t("recap"), tabindex: 0, mount },
    h("div", h("h2", t("how-it-went")), h("p.muted", [length, ...figures].join(" · "))),
    raceChart(view, race, recap.unit),
    timeTaken(view, recap),
    visit && incidentList(recap, visit),
    dice.length > 0 && [
      h("div", h("h3", t("dice-title")), h("p.muted", t("dice-about"))),
      h(
        "ul.tallies",
        dice.map((tally) => diceTally(view, tally)),
      ),
    ],
  );
}

/** @param {View} view @param {Recap} recap */
function timeTaken(view, { turn_ms: taken }) {
  const line = (/** @type {Player} */ { id }) =>
    h("li", { key: id }, named(view, id), " ", h("b", minutes(taken[id] ?? 0)));
  return (
    Object.values(taken).some(Boolean) &&
    h("div", h("h3", t("time-on-turns")), h("ul.time-taken", view.seats.map(line)))
  );
}

/** @param {Recap} recap @param {Visit} visit */
export function incidentList({ incidents }, visit) {
  const line = (/** @type {Incident} */ incident) =>
    menuItem(
      SIGNS[incident.kind],
      [
        incident.played_turn > 0 && h("b", t("incident-turn", { turn: incident.played_turn }), " "),
        incident.text,
      ],
      visit(incident),
    );
  return (
    incidents.length > 0 &&
    h("div.incidents", h("h3", t("incidents")), h("div.menu", incidents.map(line)))
  );
}

/** @param {View} view @param {RacePoint[]} race @param {string} unit */
function raceChart(view, race, unit) {
  const seats = Object.keys(race[0]?.progress ?? {});
  const scores = race.flatMap(({ progress }) => Object.values(progress));
  const low = scores.reduce((a, b) => Math.min(a, b), 0);
  const high = scores.reduce((a, b) => Math.max(a, b), 0);
  if (race.length < 2 || low === high) return null;

  const { width, height, left, right, top, bottom } = CHART;
  const x = (/** @type {number} */ i) => left + ((width - left - right) * i) / (race.length - 1);
  const y = (/** @type {number} */ score) =>
    top + ((height - top - bottom) * (high - score)) / (high - low);
  const final = race[race.length - 1];

  const level = (/** @type {number} */ score) => [
    h("path.level", { d: `M${left} ${y(score)}H${width - right}` }),
    h("text", { x: left - 6, y: y(score) + 4, "text-anchor": "end" }, score),
  ];
  const line = (/** @type {Seat} */ seat, /** @type {number} */ nth) => {
    const { colour, shape } = lookOf(view, seat);
    const points = race.map(({ progress }, i) => `${x(i)},${y(progress[seat])}`).join(" ");
    // Shapes along the way tell the lines apart without colour, and each has its own places.
    const along = [1, 2].map((part) => (part + (nth - seats.length / 2) / seats.length) / 3);
    const marks = [...along, 1].map((part) => Math.round(part * (race.length - 1)));
    const mark = (/** @type {number} */ i) =>
      h("path.race-mark", {
        d: shape,
        fill: colour,
        transform: `translate(${x(i)} ${y(race[i].progress[seat])}) scale(0.55)`,
      });
    return h(
      "g",
      h("polyline.casing", { points }),
      h("polyline", { points, stroke: colour }),
      marks.map(mark),
    );
  };
  const key = (/** @type {Seat} */ seat) => {
    const { colour, shape } = lookOf(view, seat);
    return h(
      "li",
      h("svg", { viewBox: "-13 -13 26 26" }, h("path.race-mark", { d: shape, fill: colour })),
      named(view, seat),
      h("b", final.progress[seat]),
    );
  };
  const ranked = [...seats].sort((a, b) => final.progress[b] - final.progress[a]);
  const label = listed(
    ranked.map((seat) =>
      t("race-score", { name: nameOf(view, seat), score: final.progress[seat] }),
    ),
  );
  return h(
    "figure.race",
    h("figcaption", h("h3", unit), h("p.muted", t("after-each-turn"))),
    h(
      "svg",
      {
        viewBox: `0 0 ${width} ${height}`,
        role: "img",
        "aria-label": t("race-ended", { scores: label }),
      },
      [...new Set([low, Math.round((low + high) / 2), high])].map(level),
      h("text", { x: left, y: height - 4 }, t("race-start")),
      h("text", { x: width - right, y: height - 4, "text-anchor": "end" }, t("race-finish")),
      seats.map(line),
    ),
    h("ul.race-key", { "aria-hidden": true }, ranked.map(key)),
  );
}

/** @param {View} view @param {DiceTally} tally */
function diceTally(view, { seat, declared, counts, expected, mean }) {
  const thrown = counts.reduce((a, b) => a + b);
  const most = Math.max(...counts);
  const bar = (/** @type {number} */ count, /** @type {number} */ i) =>
    h(
      "li",
      h("span.column", h("i", { style: { "--part": count / most } }, h("span", count))),
      die(i + 1),
    );
  return h(
    "li.tally",
    { style: { "--seat": playerOf(view, seat) ? lookOf(view, seat).colour : "var(--muted)" } },
    h(
      "p.tally-head",
      playerOf(view, seat) && avatar(view, seat),
      h("b", named(view, seat)),
      h("span.tag", declared ? t("real-dice") : t("app-dice")),
    ),
    h("ol.bars", { style: { "--fair": expected / most } }, counts.map(bar)),
    h("p.muted", t("dice-average", { thrown, mean, fair: FAIR_MEAN, luck: luck(mean, thrown) })),
  );
}

/** About 19 in 20 fair runs average within two standard errors. @param {number} mean @param {number} thrown */
function luck(mean, thrown) {
  const errors = (mean - FAIR_MEAN) / Math.sqrt(FAIR_VARIANCE / thrown);
  if (Math.abs(errors) <= 2) return t("luck-ordinary");
  return errors > 0 ? t("luck-high") : t("luck-low");
}
