// The game clock, and the turn clock.

import { h } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { icon } from "../../ui/icons.js";
import { avatar, nameOf } from "../../ui/players.js";
import { keepTicking, minutes } from "../../ui/time.js";

const WARNING_MS = 10_000;

/** @param {TableSession} table */
export const clocks = (table) => [lastRound(table), turnClock(table), gameClock(table)];

/** Below zero once it has run out. @param {TableSession} table */
export function turnLeft({ view, age }) {
  const { turn_left_ms: left = Infinity, turn_runs: runs, running } = view.clock;
  return runs && running ? left - age : left;
}

/** @param {TableSession} table */
function turnClock(table) {
  const { view } = table;
  const left = turnLeft(table);
  if (left === Infinity || !view.turn) return null;
  const runs = view.clock.running && view.clock.turn_runs;
  if (runs) keepTicking();
  const time = left > 0 ? minutes(left + 999) : `+${minutes(-left)}`;
  const whose = { name: nameOf(view, view.turn.seat), time: minutes(Math.abs(left)) };
  const warning = left <= Math.min(WARNING_MS, view.options.turn_seconds * 500);
  return h(
    "span.game-clock.turn-clock",
    {
      role: "timer",
      "aria-label": left > 0 ? t("turn-time-left", whose) : t("turn-time-over", whose),
      class: { warning: warning && left > 0, urgent: left <= 0 },
    },
    runs ? avatar(view, view.turn.seat) : icon("pause"),
    time,
  );
}

/** @param {TableSession} table @returns {boolean} */
const isLastRound = ({ view, clock }) =>
  clock >= (view.clock.last_round_ms ?? Infinity) && !["over", "closed"].includes(view.status);

/** @param {TableSession} table */
const lastRound = (table) =>
  isLastRound(table) && h("span.game-clock.urgent", { role: "status" }, t("last-round"));

/** The time left in a timed game, and nothing in any other. @param {TableSession} table */
function gameClock(table) {
  const { limit_ms: limit, running, video } = table.view.clock;
  if (limit === null) return null;
  if (running) keepTicking();
  const left = video && !video.rolling ? limit : limit - table.clock;
  if (left <= 0 && isLastRound(table)) return null;
  const shown =
    table.clock < 0
      ? t("starts-in", { seconds: Math.ceil(-table.clock / 1000) })
      : minutes(left + 999);
  return h(
    "span.game-clock",
    {
      role: "timer",
      "aria-label": t("time-left", { time: shown }),
      class: { urgent: left < limit / 12 },
    },
    icon(running ? "clock" : "pause"),
    shown,
  );
}
