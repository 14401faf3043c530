// Ending a game where it stands.

import { h } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { whenFetched } from "../../ui/fetching.js";
import { icon } from "../../ui/icons.js";
import { openSheet } from "../../ui/layers.js";
import { everybody, named, nameOf } from "../../ui/players.js";
import { sending } from "../seats/list.js";

/** @param {View} view */
export const canFinish = ({ status }) => status === "playing" || status === "paused";

/** @param {View} view */
const contenders = (view) => everybody(view).filter(({ conceded }) => !conceded);

/** Of those who are still playing. Nobody, while all are level. @param {View} view @param {Recap | null} recap */
function leaders({ seats }, recap) {
  const progress = recap?.race.at(-1)?.progress ?? {};
  const playing = seats.filter(({ id, out }) => !out && id in progress).map(({ id }) => id);
  const best = Math.max(...playing.map((seat) => progress[seat]));
  const isLevel = seats.every(({ id }) => (progress[id] ?? best) === best);
  return isLevel ? [] : playing.filter((seat) => progress[seat] === best);
}

/** @param {TableSession} table */
export function openFinish(table) {
  /** @type {() => Recap | null} */
  const recap = whenFetched(() => table.get("/recap"));
  /** @type {Seat[] | null} */
  let chosen = null;
  openSheet(t("finish-now"), () => {
    const { view } = table;
    const suggested = leaders(view, recap());
    const winners = chosen ?? suggested;
    const chip = (/** @type {Player} */ { id }) => {
      const wins = winners.includes(id);
      const onclick = () => (chosen = wins ? winners.filter((s) => s !== id) : [...winners, id]);
      return h(
        "button.chip",
        { key: id, "aria-pressed": wins, onclick },
        wins && icon("crown"),
        named(view, id),
        suggested.includes(id) && h("small", t("leading")),
      );
    };
    const name = winners.length === 1 ? nameOf(view, winners[0]) : "";
    const onclick = sending(table, { type: "finish", winners });
    const note = table.plugin.uncounted?.(view);
    return [
      note && h("p.complaint", note),
      h(
        "fieldset.field",
        h("legend.label", t("who-wins")),
        h("div.chips", contenders(view).map(chip)),
      ),
      !view.is_host && h("p.muted", t("finish-needs-vote")),
      h(
        "button.button.primary.big",
        // A quick tap must not finish with no result while the leader is still being fetched.
        { onclick, "aria-disabled": !chosen && !recap() },
        icon("flag"),
        t("finish-with", { count: winners.length, name }),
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
