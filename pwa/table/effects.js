// What every screen at a table does by itself, with nothing to draw.

import { get, randomId } from "../core/api.js";
import { notify } from "../core/notices.js";
import { go, reopen } from "../core/router.js";
import { keepEntropy, seatsHeld } from "../core/tables.js";
import { t } from "../core/words.js";
import { nameOf } from "../ui/players.js";
import { stayAwake } from "./awake.js";
import { chimeOnOwnTurn } from "./sound/chime.js";

const BUZZ_MS = [60, 60, 60];
const KEEP_VIEW_AFTER_MS = 1500;

/** @param {TableSession} table @param {boolean} [leads] whether the screen goes where the table goes */
export function startEffects(table, leads = true) {
  table.on("gone", reopen);
  if (leads) followRematch(table);
  stayAwake(table);
  keepPublicView(table);
  if (table.mode === "phone") {
    addEntropy(table);
    buzzWhenAsked(table);
    chimeOnOwnTurn(table);
    noticeLostSeats(table);
    explainSlowness(table);
  }
  table.plugin.watch?.(table);
}

/** @param {TableSession} table */
function followRematch(table) {
  table.on("view", (view, before) => {
    if (view.rematch && !before.rematch) go(`/${table.mode === "tv" ? "tv" : "t"}/${view.rematch}`);
  });
}

/** Each seat stirs its own randomness into the dice, in a rematch too. @param {TableSession} table */
function addEntropy(table) {
  const given = new Set();
  table.on("view", ({ seats, you }) => {
    for (const { id, entropy } of seats) {
      if (entropy !== "" || !you.includes(id) || given.has(id)) continue;
      given.add(id);
      const mine = randomId();
      table
        .send({ type: "entropy", seat: id, entropy: mine }, { quiet: true })
        .then((taken) => taken && keepEntropy(table.code, id, mine));
    }
  });
}

/** @param {TableSession} table */
function buzzWhenAsked(table) {
  const asked = (/** @type {View} */ view) => view.prompts.some((prompt) => !prompt.optional);
  table.on("view", (view, before) => {
    const tapped = navigator.userActivation?.hasBeenActive;
    if (tapped && asked(view) && !asked(before)) navigator.vibrate?.(BUZZ_MS);
  });
}

/** @param {TableSession} table */
function noticeLostSeats(table) {
  table.on("view", (view, before) => {
    const lost = seatsHeld(before).find((seat) => !seatsHeld(view).includes(seat));
    if (lost) notify(t("seat-left-device", { name: nameOf(before, lost) }));
    if (lost && view.status === "lobby" && !table.member) reopen();
  });
}

/** In the lobby, the invitation says it. @param {TableSession} table */
function explainSlowness(table) {
  let told = false;
  table.on("view", (view) => {
    if (told || !table.slower || !view.is_host) return;
    told = true;
    if (view.status !== "lobby") notify(t("slower"));
  });
}

/** The service worker keeps only replies that took no token, and so hold no secret. @param {TableSession} table */
function keepPublicView(table) {
  let timer = 0;
  const keep = () => {
    timer = 0;
    if (navigator.serviceWorker?.controller) get(table.path, null).catch(() => {});
  };
  table.on("view", () => (timer ||= setTimeout(keep, KEEP_VIEW_AFTER_MS)));
}
