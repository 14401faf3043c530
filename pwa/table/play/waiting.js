// Who the table is waiting for, and the ways on when they have gone.

import { h } from "../../core/dom.js";
import { redraw } from "../../core/redraw.js";
import { rich, t } from "../../core/words.js";
import { icon } from "../../ui/icons.js";
import { allNamed, avatar, named, nameOf } from "../../ui/players.js";
import { countdown, keepTicking, minutes } from "../../ui/time.js";
import { seatRequests } from "../seats/latecomers.js";
import { giveToABot, sending, skipping } from "../seats/list.js";
import { isAway } from "../seats/row.js";
import { turnLeft } from "./clock.js";

/** @param {TableSession} table */
export function waitingFor(table) {
  const { view } = table;
  const seats = view.waiting_for;
  if (view.status === "disputed") return h("h2", t("table-is-voting"));
  const own = table.plugin.idle?.(table);
  if (own) return own;
  const until = view.clock.waits_until_ms;
  if (seats.length === 0)
    return [
      until !== undefined && h("div.awaited", countdown(until - table.clock)),
      h("h2", t("one-moment")),
    ];
  const turn = seats.length === 1 && seats[0] === view.turn?.seat;
  return [
    h(
      "div.awaited",
      seats.map((seat) => avatar(view, seat)),
    ),
    h(
      "h2",
      turn
        ? rich("turn-of", { name: named(view, seats[0]) })
        : rich("waiting-for", { names: allNamed(view, seats) }),
    ),
  ];
}

/** Milliseconds until any player may get the table going. @param {TableSession} table */
export function untilStalled(table) {
  const left = (table.view.clock.stalls_in_ms ?? Infinity) - table.age;
  const alarm = table.remember("stall", () => ({ timer: 0 }));
  clearTimeout(alarm.timer);
  if (left > 0 && left < Infinity) alarm.timer = setTimeout(redraw, left);
  return left;
}

/** "1:59", counting down. @param {number} ms */
export function timeLeft(ms) {
  keepTicking();
  return minutes(ms + 999);
}

/** Shown once somebody has kept the table waiting, or their phone has gone. @param {TableSession} table */
export function wayOn(table) {
  const { view } = table;
  const player = view.seats.find(
    ({ id, bot }) => view.holding_up.includes(id) && !bot && !view.you.includes(id),
  );
  if (!player || !table.member) return null;
  const [left, away] = [untilStalled(table), isAway(table, player)];
  const name = named(view, player.id);
  const skip = h(
    "button.button",
    { onclick: skipping(table, player.id) },
    icon("skip"),
    t("skip-player", { name: nameOf(view, player.id) }),
  );
  if (left > 0 && view.turn?.seat === player.id && turnLeft(table) <= 0)
    return h("div.way-on.stack.tight", h("p", rich("out-of-time", { name })), skip);
  if (left > 0 && !away) return null;
  if (left > 0 && !view.is_host)
    return h("p.way-on.muted", rich("away-skip-later", { name, time: timeLeft(left) }));
  return h(
    "div.way-on.stack.tight",
    h("p", away ? rich("away", { name }) : rich("holding-up", { name })),
    h(
      "div.row",
      skip,
      view.allows?.includes("sit-out") &&
        h(
          "button.button",
          { onclick: sending(table, { type: "sit-out", seat: player.id }) },
          icon("pause"),
          t("sit-out"),
        ),
      h("button.button", { onclick: giveToABot(table, player) }, icon("bot"), t("bot-takes-over")),
    ),
  );
}

/** @param {TableSession} table @param {Player} player */
const comeBack = (table, { id, out, conceded }) =>
  out &&
  table.view.you.includes(id) &&
  h(
    "div.request",
    { key: `out ${id}` },
    h(
      "p",
      conceded
        ? rich("has-conceded", { name: named(table.view, id) })
        : rich("sits-out", { name: named(table.view, id) }),
    ),
    h("button.button", { onclick: () => table.send({ type: "sit-in", seat: id }) }, t("sit-in")),
  );

/** What a player has asked of the table, while it counts down. @param {TableSession} table */
export function requests(table) {
  const { view, age } = table;
  const { claim, closing } = view;
  const mine = claim && view.you.includes(claim.seat);
  const object = () => table.send({ type: "object" });
  return [
    claim &&
      h(
        "div.request",
        { role: "alert" },
        h("p", mine ? t("you-will-host") : rich("asks-to-host", { name: named(view, claim.seat) })),
        countdown(claim.closes_in_ms - age),
        table.member && h("button.button", { onclick: object }, mine ? t("cancel") : t("object")),
      ),
    closing &&
      h(
        "div.request",
        { role: "alert" },
        h("p", t("about-to-close")),
        countdown(closing.closes_in_ms - age),
      ),
    seatRequests(table),
    ["playing", "paused"].includes(view.status) && view.seats.map((each) => comeBack(table, each)),
    view.fault && h("p.request.complaint", { role: "alert" }, view.fault),
  ];
}
