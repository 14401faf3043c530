// The row of players: whose turn it is, who is awaited, and who is connected.

import { h } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { icon } from "../../ui/icons.js";
import { avatar, lookOf, shortName, youMark } from "../../ui/players.js";

/** @param {TableSession} table @param {Player} player */
export const isAway = ({ away, absent, view }, { id, bot }) =>
  !away && !bot && view.status !== "closed" && absent.includes(id) && !view.you.includes(id);

/** @param {Player} player */
export const whyOut = ({ conceded }) => (conceded ? t("conceded") : t("sitting-out"));

export const awayMark = () =>
  h(
    "span.away-mark",
    { role: "img", "aria-label": t("not-connected-label"), title: t("not-connected") },
    icon("offline"),
  );

/** @param {TableSession} table */
export function playerRow(table) {
  const { view } = table;
  return h(
    "ul.players",
    { "aria-label": t("players"), "data-count": view.seats.length },
    view.seats.map((player) => playerItem(view, player, isAway(table, player))),
  );
}

/** @param {View} view @param {Player} player @param {boolean} away @param {Child} [more] */
export function playerItem(view, player, away, more) {
  const { note: usual, colour } = lookOf(view, player.id);
  const note = player.out ? whyOut(player) : usual;
  const current = view.turn?.seat === player.id && view.winners.length === 0;
  return h(
    "li.player",
    {
      key: player.id,
      "aria-current": current,
      style: { "--seat": colour },
      class: { mine: view.you.includes(player.id), out: player.out },
    },
    avatar(view, player.id),
    h("span.player-name", shortName(view, player.id)),
    note != null && h("span.player-note", note),
    youMark(view, player.id),
    away && awayMark(),
    more,
  );
}
