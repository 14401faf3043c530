// Ending a game where it stands.

import { h } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { whenFetched } from "../../ui/fetching.js";
import { icon } from "../../ui/icons.js";
import { openSheet } from "../../ui/layers.js";
import { everybody, nameOf } from "../../ui/players.js";
import { sending } from "../seats/list.js";

/** @param {View} view */
export const canFinish = ({ status }) => status === "playing" || status === "paused";

/** @param {View} view */
const contenders = (view) => everybody(view).filter(({ conceded }) => !conceded);

/** Of those who are still playing. Nobody, while all are level. @param {TableSession} table @param {Recap | null} recap */
function leaders({ view, plugin }, recap) {
  const progress = recap?.race.at(-1)?.progress ?? {};
  const seats = view.seats.filter(({ id }) => plugin.canLead?.(view, id) ?? true);
  const playing = seats.filter(({ id, out }) => !out && id in progress).map(({ id }) => id);
  const best = Math.max(...playing.map((seat) => progress[seat]));
  const isLevel = seats.every(({ id }) => (progress[id] ?? best) === best);
  return isLevel ? [] : playing.filter((seat) => progress[seat] === best);
}

/** Who can win: each player, or else the team and its foe. @param {TableSession} table */
function sidesOf({ view, plugin }) {
  const seats = contenders(view).map(({ id }) => id);
  if (!view.together) return seats.map((seat) => ({ name: nameOf(view, seat), seats: [seat] }));
  return [
    { name: t("the-team"), seats },
    { name: plugin.foe ?? t("the-game"), seats: ["game"] },
  ];
}

/** @param {TableSession} table */
export function openFinish(table) {
  /** @type {() => Recap | null} */
  const recap = whenFetched(() => table.get("/recap"));
  /** @type {Seat[] | null} */
  let chosen = null;
  openSheet(t("finish-now"), () => {
    const { view } = table;
    const [sides, suggested] = [sidesOf(table), leaders(table, recap())];
    const winning = sides.filter(({ seats }) => (chosen ?? suggested).includes(seats[0]));
    const winners = winning.flatMap(({ seats }) => seats);
    const chip = (/** @type {(typeof sides)[0]} */ side) => {
      const [wins, [first]] = [winning.includes(side), side.seats];
      const others = view.together ? [] : winners.filter((seat) => seat !== first);
      return h(
        "button.chip",
        {
          key: first,
          "aria-pressed": wins,
          onclick: () => (chosen = wins ? others : [...others, first]),
        },
        wins && icon("crown"),
        h("bdi", side.name),
        suggested.includes(first) && h("small", t("leading")),
      );
    };
    const onclick = sending(table, { type: "finish", winners });
    const note = table.plugin.uncounted?.(view);
    return [
      note && h("p.complaint", note),
      h("fieldset.field", h("legend.label", t("who-wins")), h("div.chips", sides.map(chip))),
      !view.is_host && h("p.muted", t("finish-needs-vote")),
      h(
        "button.button.primary.big",
        // A quick tap must not finish with no result while the leader is still being fetched.
        { onclick, "aria-disabled": !chosen && !recap() },
        icon("flag"),
        t("finish-with", { count: winning.length, name: winning[0]?.name ?? "" }),
      ),
      view.you.map((seat) => concession(table, seat)),
    ];
  });
}

/** With more than one rival, the others play on. @param {TableSession} table @param {Seat} seat */
function concession(table, seat) {
  const { view } = table;
  const others = contenders(view)
    .filter(({ id }) => id !== seat)
    .map(({ id }) => id);
  const name = nameOf(view, seat);
  const playOn = others.length > (view.together ? 0 : 1);
  const present = view.seats.filter(({ bot, out }) => !bot && !out).map(({ id }) => id);
  const canLeave = view.allows?.includes("sit-out") && present.includes(seat) && present.length > 1;
  if (playOn && !canLeave) return null;
  const command = playOn
    ? { type: "sit-out", seat, concede: true }
    : { type: "finish", winners: others.length ? others : ["game"], concede: true };
  return h(
    "button.button",
    { key: seat, onclick: sending(table, command) },
    playOn ? t("concede-and-leave", { name }) : t("concede", { name }),
  );
}
